//! One decision's search: sample a world, try the tree's moves in it, and play each game out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use winrate_engine::{
    Bot, BotFault, BySeat, Entrant, Fault, Game, Moves, Next, Outcome, Rng, Seat,
};

use super::parameters::Parameters;
use super::tree::{Edge, Tree};
use crate::hints::SearchHints;

/// Below the root, a node follows the rollout bot until it has been met this often.
const VISITS_TO_EXPAND: u32 = 64;
/// A rollout that is still going after this many moves is judged as it stands.
const MAX_ROLLOUT_MOVES: u32 = 100_000;

pub(super) struct Searcher<G: Game> {
    parameters: Parameters,
    hints: SearchHints<G>,
    stop: Arc<AtomicBool>,
    players: usize,
    seat: Seat,
    /// The rollout bot, in the real game.
    adviser: Box<dyn Bot<G>>,
    /// The rollout bot, in each seat of the imagined ones.
    stand_ins: Vec<Box<dyn Bot<G>>>,
    tree: Tree<G::Move>,
    /// Room for the moves of one node.
    candidates: Vec<G::Move>,
    games_left: usize,
}

/// A sampled position, and the luck that each seat's bot will have in it.
struct World<G: Game> {
    state: G::State,
    luck: BySeat<Rng>,
}

impl<G: Game> World<G> {
    fn sample(game: &G, view: &G::View<'_>, rng: &mut Rng) -> World<G> {
        World { state: game.sample(view, rng), luck: BySeat::from_fn(|_| rng.fork()) }
    }

    fn copy(&self) -> World<G> {
        World { state: self.state.clone(), luck: self.luck.clone() }
    }
}

impl<G: Game> Searcher<G> {
    pub(super) fn new(
        parameters: Parameters,
        hints: SearchHints<G>,
        players: usize,
        rollout: &Entrant<G>,
        stop: Arc<AtomicBool>,
    ) -> Searcher<G> {
        Searcher {
            parameters,
            hints,
            stop,
            players,
            seat: Seat::FIRST,
            adviser: rollout.bot(),
            stand_ins: (0..players).map(|_| rollout.bot()).collect(),
            tree: Tree::new(),
            candidates: Vec::new(),
            games_left: 0,
        }
    }

    /// Lists the moves worth trying, the advised one first. Says whether there is a choice.
    fn list_candidates(&mut self, game: &G, view: &G::View<'_>, advised: G::Move) -> bool {
        let skip_trivial = self.parameters.skip_trivial;
        let mut legal = Moves::new();
        game.moves(view, &mut legal);
        let is_rival = |&other: &G::Move| {
            other != advised
                && (!skip_trivial || (self.hints.is_worth_trying)(view, advised, other))
        };
        self.candidates.clear();
        self.candidates.push(advised);
        self.candidates.extend(legal.iter().copied().filter(is_rival));
        self.candidates.len() > 1
    }

    /// Tries a node's remaining moves, each in the world that `next_world` gives. The node is worth
    /// what its leader gets: the other tries are for learning, and no player would make them.
    fn race(
        &mut self,
        game: &G,
        node: usize,
        depth: u32,
        next_world: &mut dyn FnMut() -> World<G>,
    ) -> Result<f64, BotFault> {
        let (race, span) = (self.tree.nodes[node].race, self.tree.nodes[node].span.clone());
        let (mut of_advised, mut of_leader) = (0.0, 0.0);
        for position in 0..race.running {
            let (chosen, edge) = self.tree.runner(node, position);
            let below = (depth < self.parameters.depth).then_some((edge, depth + 1));
            let worth = self.play_on(game, &mut next_world(), chosen, below)?;
            if position == 0 {
                of_advised = worth;
            }
            if position == race.leader {
                of_leader = worth;
            }
            self.tree.runners[span.start + position].add(worth - of_advised);
        }
        self.tree.nodes[node].race.close_world(&mut self.tree.runners[span], &self.parameters);
        Ok(of_leader)
    }

    /// Makes a move and plays the game out. While `below` is an edge of the tree, with the depth
    /// under it, the searcher's next real choice in this turn is a node.
    fn play_on(
        &mut self,
        game: &G,
        world: &mut World<G>,
        mut chosen: G::Move,
        mut below: Option<(Edge, u32)>,
    ) -> Result<f64, BotFault> {
        let turn = game.turns(&world.state);
        for _ in 0..MAX_ROLLOUT_MOVES {
            game.apply(&mut world.state, chosen, &mut ()).map_err(|fault| match fault {
                Fault::Illegal => BotFault::forfeit("its rollout bot made an illegal move"),
                fatal => BotFault::fatal(fatal.to_string()),
            })?;
            let seat = match game.next(&world.state) {
                Next::Decide(seat) => seat,
                Next::Over(outcome) => return Ok(self.score(game, &world.state, Some(outcome))),
            };
            let view = game.view(&world.state, seat);
            if self.parameters.horizon.is_some_and(|turns| game.turns(&world.state) >= turn + turns)
            {
                if !self.hints.trusts_rollout {
                    break;
                }
                if seat == self.seat
                    && let Some(chance) = self.stand_ins[seat.index()].win_chance(game, &view)
                {
                    return Ok(chance);
                }
            }
            chosen = self.stand_ins[seat.index()].choose(game, &view, &mut world.luck[seat])?;

            let Some((edge, depth)) = below.filter(|_| seat == self.seat) else { continue };
            if game.turns(&world.state) != turn {
                below = None;
            } else if self.list_candidates(game, &view, chosen) {
                below = None;
                let Some(node) = self.tree.child(edge, &self.candidates) else { continue };
                self.tree.nodes[node].visits += 1;
                let (visits, race) = (self.tree.nodes[node].visits, self.tree.nodes[node].race);
                if visits > VISITS_TO_EXPAND && self.games_left >= race.running - 1 {
                    // The game in progress has been counted.
                    self.games_left -= race.running - 1;
                    return self.race(game, node, depth, &mut || world.copy());
                }
                chosen = self.tree.runner(node, race.leader).0;
            }
        }
        Ok(self.score(game, &world.state, None))
    }

    /// What the end of a rollout is worth to the searcher, from 0 to 1.
    fn score(&self, game: &G, state: &G::State, outcome: Option<Outcome>) -> f64 {
        let standing = |seat| (self.hints.standing)(game, state, seat);
        let best_other = self.seat.others(self.players).map(standing).fold(f64::MIN, f64::max);
        let lead = (standing(self.seat) - best_other) / self.hints.clear_lead;
        let by_lead = 0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt();
        let share = match outcome.map(Outcome::winners) {
            Some(winners) if winners.contains(self.seat) => 1.0 / winners.count() as f64,
            Some(_) => 0.0,
            None => by_lead,
        };
        share + self.parameters.margin * (by_lead - share)
    }
}

impl<G: Game> Bot<G> for Searcher<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let advised = self.adviser.choose(game, view, rng)?;
        if !self.list_candidates(game, view, advised) {
            return Ok(advised);
        }
        self.tree.replant(&self.candidates);
        self.games_left = self.parameters.iterations as usize;
        let root = Tree::<G::Move>::ROOT;
        while let running @ 2.. = self.tree.nodes[root].race.running
            && running <= self.games_left
        {
            self.games_left -= running;
            if self.stop.load(Ordering::Relaxed) {
                return Err(BotFault::fatal("the run was interrupted"));
            }
            if self.parameters.same_worlds {
                let world = World::sample(game, view, rng);
                self.race(game, root, 1, &mut || world.copy())?;
            } else {
                self.race(game, root, 1, &mut || World::sample(game, view, rng))?;
            }
        }
        Ok(self.tree.runner(root, self.tree.nodes[root].race.leader).0)
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        self.seat = seat;
        self.adviser.begin(game, seat);
        for (seat, stand_in) in Seat::all(self.players).zip(&mut self.stand_ins) {
            stand_in.begin(game, seat);
        }
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.adviser.end(game, view, outcome);
    }
}

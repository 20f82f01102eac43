//! Plays one game between minds and the bots that they practise against.

use std::sync::Arc;

use winrate_engine::internal::MAX_PLAYERS;
use winrate_engine::internal::{RulesExt, apply_unheard};
use winrate_engine::{Asking, Deal, Entrant, InputError, Next, Rng, Rules, Seat, Seating};

use crate::bots::learned::mind::Mind;
use crate::bots::learned::network::Network;
use crate::bots::learned::shape::Shape;
use crate::bots::learned::{Learnable, Senses};

/// Past this many moves, a game is judged as it stands.
const MAX_MOVES: u32 = 100_000;
/// The first of a deal's shared streams that no game uses.
const FIRST_STREAM: u8 = 200;

/// One game to play.
pub struct Fixture<'a> {
    pub deal: Deal,
    /// The seat of the first mind.
    pub seat: usize,
    /// The network of that mind, and of those in the other seats.
    pub networks: [&'a Network; 2],
    /// The bot that takes the other seats in their place.
    pub rival: Option<usize>,
    /// After so many turns, all tie.
    pub max_turns: u32,
}

/// How a game went.
#[derive(Default)]
pub struct Standing {
    /// Each seat's share of the win.
    pub shares: [f32; MAX_PLAYERS],
    /// Each seat's points less the best other's.
    pub leads: [f32; MAX_PLAYERS],
    pub turns: u32,
}

/// All that training needs of a game under some rules.
pub trait Gym: Sync {
    fn shape(&self) -> &Arc<Shape>;

    /// Plays a game with a mind for each seat, which has begun. Fails with what has gone wrong.
    fn play(&self, fixture: &Fixture<'_>, minds: &mut [Mind]) -> Result<Standing, String>;
}

struct GymOf<G: Learnable> {
    senses: Senses<G>,
    habits: Entrant<G>,
    mirror: G,
    /// Each rival, with the rules for each seat that the learner can have.
    rivals: Vec<(Entrant<G>, Vec<G>)>,
}

/// The gym of a learner with these `habits`, who brings what they do.
pub fn gym<G: Learnable>(
    rules: &Rules<G>,
    habits: Entrant<G>,
    rivals: Vec<Entrant<G>>,
) -> Result<Box<dyn Gym>, InputError> {
    let (own, players) = (habits.entry(), rules.players());
    let game = |other: &Entrant<G>, seat: usize| {
        let entrants = (0..players).map(|at| if at == seat { &habits } else { other });
        rules.game(&Vec::from_iter(entrants), Asking::RealChoices)
    };
    let mut met = Vec::new();
    for rival in rivals {
        let games = (0..players).map(|seat| game(&rival, seat)).collect::<Result<_, _>>()?;
        met.push((rival, games));
    }
    let (senses, mirror) = (Senses::new(rules, own)?, game(&habits, 0)?);
    Ok(Box::new(GymOf { senses, habits, mirror, rivals: met }))
}

impl<G: Learnable> Gym for GymOf<G> {
    fn shape(&self) -> &Arc<Shape> {
        &self.senses.shape
    }

    fn play(&self, fixture: &Fixture<'_>, minds: &mut [Mind]) -> Result<Standing, String> {
        let (rival, players) = (fixture.rival.map(|rival| &self.rivals[rival]), minds.len());
        let game = rival.map_or(&self.mirror, |(_, games)| &games[fixture.seat]);
        let rival_in = |seat: usize| rival.filter(|_| seat != fixture.seat).map(|it| &it.0);
        let mut bots: Vec<(_, Rng)> = Vec::with_capacity(players);
        for seat in Seat::all(players) {
            let mut bot = rival_in(seat.index()).unwrap_or(&self.habits).bot();
            bot.begin(game, seat);
            bots.push((bot, fixture.deal.shared(FIRST_STREAM + seat.index() as u8)));
        }

        let mut state = game.start(fixture.deal, Seating::default(), &mut ());
        for _ in 0..MAX_MOVES {
            let Next::Decide(seat) = game.next(&state) else { break };
            if game.turns(&state) > fixture.max_turns {
                break;
            }
            let (view, at) = (game.view(&state, seat), seat.index());
            let (bot, rng) = &mut bots[at];
            let chosen = if rival_in(at).is_some() {
                bot.choose(game, &view, rng)
            } else {
                let mind = (&mut minds[at], fixture.networks[usize::from(at != fixture.seat)]);
                self.senses.choose(game, &view, mind, &mut **bot, rng).map(|(chosen, _)| chosen)
            };
            let chosen = chosen.map_err(|fault| fault.to_string())?;
            apply_unheard(game, &mut state, chosen).map_err(|fault| fault.to_string())?;
        }

        let winners = match game.next(&state) {
            Next::Over(outcome) => outcome.winners(),
            Next::Decide(_) => Seat::all(players).collect(),
        };
        let mut standing = Standing { turns: game.turns(&state), ..Standing::default() };
        for seat in Seat::all(players) {
            let best_other = seat.others(players).map(|other| game.points(&state, other)).max();
            let lead = game.points(&state, seat) as f32 - best_other.unwrap_or(0) as f32;
            standing.leads[seat.index()] = lead;
            standing.shares[seat.index()] =
                f32::from(winners.contains(seat)) / winners.count() as f32;
        }
        Ok(standing)
    }
}

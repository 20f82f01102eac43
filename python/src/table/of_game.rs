//! The part of a table that is compiled for each game.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fragile::Sticky;
use winrate_engine::internal::{Cast, Encode, Finish, RulesExt, luck_of_bot};
use winrate_engine::scene::Scene;
use winrate_engine::{
    Bot, BotFault, BySeat, Deal, Fault, InputError, Next, Outcome, PositionFile, Rng, Seat,
    Seating, Seats,
};

use super::{Matchup, Player, Table, Watch};
use crate::guest::json;
use crate::senses::{Legal, NO_ACTION, Senses, Shape};

struct MatchupOf<G: Encode> {
    cast: Cast<G>,
    /// By entry.
    players: Vec<Player>,
    /// By entry too, unless the games start in the middle, where a seat keeps what it has.
    senses: Vec<Senses<G>>,
    has_outset: bool,
    stop: Arc<AtomicBool>,
}

/// Takes the `cast`, if it is of this game.
pub(super) fn matchup_of<G: Encode>(
    cast: &mut Option<Box<dyn Any>>,
    players: &[Player],
    has_outset: bool,
    stop: &Arc<AtomicBool>,
) -> Option<Result<Arc<dyn Matchup>, InputError>> {
    let cast = *cast.take_if(|cast| cast.is::<Cast<G>>())?.downcast::<Cast<G>>().ok()?;
    let entries = cast.entries().into_iter().zip(Seat::all(players.len()));
    // What Python plays keeps its layout against any opponent. A bot's has all the cards in play.
    let amended = cast.amended();
    let senses = entries.zip(players).map(|((entry, seat), player)| {
        Senses::new(if matches!(player, Player::Bot) { &amended } else { &cast.rules }, entry, seat)
    });
    Some(senses.collect::<Result<_, _>>().map(|senses| {
        let (players, stop) = (players.to_vec(), Arc::clone(stop));
        Arc::new(MatchupOf { cast, players, senses, has_outset, stop }) as Arc<dyn Matchup>
    }))
}

impl<G: Encode> MatchupOf<G> {
    fn senses(&self, seating: Seating, seat: Seat) -> &Senses<G> {
        &self.senses[if self.has_outset { seat.index() } else { seating.entry(seat) }]
    }
}

impl<G: Encode> Matchup for MatchupOf<G> {
    fn players(&self) -> &[Player] {
        &self.players
    }

    fn shape(&self, entry: usize) -> &Shape {
        &self.senses[entry].shape
    }

    fn warnings(&self) -> Vec<String> {
        let (cast, mut all) = (&self.cast, self.cast.game.warnings());
        for (entrant, entry) in cast.entrants.iter().zip(cast.entries()) {
            let own = cast.rules.shortfall(entrant).into_iter();
            let own = own.chain(G::caveats(cast.rules.settings(), entry));
            all.extend(own.map(|words| format!("{} {words}", entrant.name())));
        }
        all
    }

    fn table(
        self: Arc<Self>,
        deal: Deal,
        seating: Seating,
        keeps_moves: bool,
    ) -> Result<Box<dyn Table>, String> {
        let play = Play::new(&self, deal, seating)?;
        let (legal, made) = (Legal::default(), keeps_moves.then(Vec::new));
        Ok(Box::new(TableOf { of: self, play, legal, made, bots: None, have_begun: false }))
    }
}

/// One game.
struct Play<G: Encode> {
    state: G::State,
    deal: Deal,
    seating: Seating,
    luck: BySeat<Rng>,
    moves_left: u64,
    forfeit: Option<Box<str>>,
    next: Next,
}

impl<G: Encode> Play<G> {
    fn new(of: &MatchupOf<G>, deal: Deal, seating: Seating) -> Result<Play<G>, String> {
        let cast = &of.cast;
        let state = (cast.start)(cast, deal, seating).map_err(|fault| fault.to_string())?;
        let (luck, next) =
            (BySeat::from_fn(|seat| luck_of_bot(deal, seat)), cast.game.next(&state));
        Ok(Play { state, deal, seating, luck, moves_left: cast.max_moves(), forfeit: None, next })
    }
}

/// By entry.
type Bots<G> = Vec<Option<Box<dyn Bot<G>>>>;

struct TableOf<G: Encode> {
    of: Arc<MatchupOf<G>>,
    play: Play<G>,
    legal: Legal<G::Move>,
    made: Option<Vec<G::Move>>,
    /// A bot cannot leave its thread. On another, new ones take the game over.
    bots: Option<Sticky<Bots<G>>>,
    /// Whether they have been told of this game.
    have_begun: bool,
}

impl<G: Encode> TableOf<G> {
    fn game(&self) -> &G {
        &self.of.cast.game
    }

    fn view(&self, seat: Seat) -> G::View<'_> {
        self.game().view(&self.play.state, seat)
    }

    fn senses(&self, seat: Seat) -> &Senses<G> {
        self.of.senses(self.play.seating, seat)
    }

    /// Lists a seat's moves, and gives whether they leave a choice.
    fn list(&mut self, seat: Seat) -> bool {
        let (game, senses) = (&self.of.cast.game, self.of.senses(self.play.seating, seat));
        senses.list(game, &game.view(&self.play.state, seat), &mut self.legal)
    }

    fn apply(&mut self, chosen: G::Move) -> Result<(), Fault> {
        let (cast, play) = (&self.of.cast, &mut self.play);
        (cast.apply)(&cast.game, &mut play.state, chosen)?;
        self.made.iter_mut().for_each(|made| made.push(chosen));
        play.moves_left -= 1;
        play.next = match play.moves_left {
            0 => Next::Over(cast.outcome(&play.state, None)),
            _ => cast.game.next(&play.state),
        };
        Ok(())
    }

    fn play_on(&mut self, bots: &mut Bots<G>, mut watch: Option<Watch<'_>>) -> Result<(), String> {
        if !std::mem::replace(&mut self.have_begun, true) {
            for seat in Seat::all(bots.len()) {
                let bot = &mut bots[self.play.seating.entry(seat)];
                bot.iter_mut().for_each(|bot| bot.begin(self.game(), seat));
            }
        }
        let outcome = loop {
            let seat = match self.play.next {
                Next::Decide(seat) => seat,
                Next::Over(outcome) => break outcome,
            };
            if self.of.stop.load(Ordering::Relaxed) {
                return Err("it was interrupted".to_owned());
            }
            let Some(bot) = &mut bots[self.play.seating.entry(seat)] else {
                if self.list(seat) {
                    return Ok(());
                }
                self.make(0)?;
                continue;
            };
            let (game, play) = (&self.of.cast.game, &mut self.play);
            let choice = bot.choose(game, &game.view(&play.state, seat), &mut play.luck[seat]);
            if let (Some(watch), Ok(chosen)) = (&mut watch, &choice) {
                self.show(seat, *chosen, watch);
            }
            if let Err(fault) = choice.as_ref().map_or(Err(Fault::Illegal), |&it| self.apply(it)) {
                self.rule_on(seat, &choice, fault)?;
            }
        };
        self.legal.moves.clear();
        self.legal.actions.clear();
        for seat in Seat::all(bots.len()) {
            let bot = &mut bots[self.play.seating.entry(seat)];
            bot.iter_mut().for_each(|bot| bot.end(self.game(), &self.view(seat), outcome));
        }
        Ok(())
    }

    fn show(&mut self, seat: Seat, chosen: G::Move, watch: Watch<'_>) {
        let is_choice = self.list(seat);
        let listed = self.legal.moves.iter().position(|&legal| is_choice && legal == chosen);
        let action = listed.map(|at| self.legal.actions[at]).filter(|&it| it != NO_ACTION);
        action.into_iter().for_each(|action| watch(self, seat, action));
    }

    #[cold]
    fn rule_on(
        &mut self,
        seat: Seat,
        choice: &Result<G::Move, BotFault>,
        fault: Fault,
    ) -> Result<(), String> {
        let entry = self.play.seating.entry(seat);
        let cause =
            self.of.cast.cause_of_forfeit(&self.play.state, (seat, entry), choice, fault)?;
        self.forfeit(cause);
        Ok(())
    }

    fn deciding(&self) -> Result<Seat, InputError> {
        (self as &dyn Table).seat().ok_or_else(|| InputError::new("the game is over"))
    }
}

impl<G: Encode> Table for TableOf<G> {
    fn deal(&mut self, deal: Deal, seating: Seating) -> Result<(), String> {
        (self.play, self.have_begun) = (Play::new(&self.of, deal, seating)?, false);
        self.made.iter_mut().for_each(Vec::clear);
        Ok(())
    }

    fn advance(&mut self, watch: Option<Watch<'_>>) -> Result<(), String> {
        let mut bots = self.bots.take().filter(Sticky::is_valid).unwrap_or_else(|| {
            let players = self.of.players.iter().zip(&self.of.cast.entrants);
            let bots = players.map(|(player, it)| matches!(player, Player::Bot).then(|| it.bot()));
            self.have_begun = false;
            Sticky::new(bots.collect())
        });
        fragile::stack_token!(token);
        let played = self.play_on(bots.get_mut(token), watch);
        self.bots = Some(bots);
        played
    }

    fn next(&self) -> Next {
        self.play.next
    }

    fn entry(&self, seat: Seat) -> usize {
        self.play.seating.entry(seat)
    }

    fn shape(&self, seat: Seat) -> &Shape {
        &self.senses(seat).shape
    }

    fn actions(&self) -> &[u32] {
        &self.legal.actions
    }

    fn make(&mut self, legal: usize) -> Result<(), String> {
        self.apply(self.legal.moves[legal]).map_err(|fault| fault.to_string())
    }

    fn forfeit(&mut self, cause: String) {
        let Next::Decide(seat) = self.play.next else { return };
        self.play.next = Next::Over(self.of.cast.outcome(&self.play.state, Some(seat)));
        self.play.forfeit = Some(cause.into());
    }

    fn look<'a>(&self, seat: Seat, room: &'a mut Vec<i16>) -> &'a [i16] {
        self.senses(seat).look(&self.view(seat), room)
    }

    fn still_in(&self) -> Seats {
        self.of.cast.still_in(&self.play.state)
    }

    fn finish(&self, outcome: Outcome) -> Finish {
        let mut points = BySeat::default();
        Seat::all(self.of.players.len()).for_each(|seat| points[seat] = self.points(seat));
        let forfeit = self.play.forfeit.clone();
        Finish { outcome, points, turns: self.turns(), forfeit }
    }

    fn points(&self, seat: Seat) -> i32 {
        self.game().points(&self.play.state, seat)
    }

    fn turns(&self) -> u32 {
        self.game().turns(&self.play.state)
    }

    fn words(&self, legal: usize) -> String {
        let seat = self.deciding().expect("a game that is over has no legal move");
        self.game().write_move(&self.view(seat), self.legal.moves[legal])
    }

    fn parse(&self, words: &str) -> Result<usize, InputError> {
        let chosen = self.game().parse_move(&self.view(self.deciding()?), words)?;
        let listed = self.legal.moves.iter().position(|&legal| legal == chosen);
        listed.ok_or_else(|| InputError::new(format!("`{words}` is not a legal move now")))
    }

    fn moves_made(&self) -> Vec<String> {
        let (cast, mut all) = (&self.of.cast, Vec::new());
        let Ok(mut state) = (cast.start)(cast, self.play.deal, self.play.seating) else {
            return all;
        };
        for &chosen in self.made.iter().flatten() {
            let Next::Decide(seat) = cast.game.next(&state) else { break };
            all.push(cast.game.write_move(&cast.game.view(&state, seat), chosen));
            (cast.apply)(&cast.game, &mut state, chosen)
                .expect("the same deal takes the same moves");
        }
        all
    }

    fn json(&self, seat: Seat) -> String {
        json::<G>(&self.view(seat))
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.of.cast.scene(&self.play.state, seat)
    }

    fn write_position(&self, seat: Seat) -> Result<PositionFile, InputError> {
        (self.of.cast.extras.write_position)(self.game(), &self.play.state, seat)
    }

    fn copy(&self) -> Box<dyn Table> {
        let Play { state, luck, forfeit, .. } = &self.play;
        let play = Play {
            state: state.clone(),
            luck: luck.clone(),
            forfeit: forfeit.clone(),
            ..self.play
        };
        let (of, legal, made) = (Arc::clone(&self.of), self.legal.clone(), self.made.clone());
        Box::new(TableOf { of, play, legal, made, bots: None, have_begun: false })
    }

    fn sample(&mut self, seat: Seat, rng: &mut Rng) {
        self.play.state = self.game().sample(&self.view(seat), rng);
        self.play.next = self.game().next(&self.play.state);
        if let Next::Decide(seat) = self.play.next {
            self.list(seat);
        }
    }
}

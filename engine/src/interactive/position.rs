//! The part of a table that is compiled for each game.

use crate::core::game::still_in;
use crate::core::observer::Listener;
use crate::core::outset::Known;
use crate::extras::Extras;
use crate::scene::Scene;
use crate::{
    Bot, BotFault, BySeat, Deal, Entrant, Fault, Game, InputError, Narration, Next, Outcome,
    PositionFile, Rng, Seat, Seating, Seats,
};

/// A move in words, and whether the rules took it.
pub(super) type Attempt = (String, Result<(), Fault>);

/// A game in progress and its bots, in terms that name no game.
pub(super) trait Position {
    fn seat_name(&self, seat: Seat) -> Option<&str>;

    fn next(&self) -> Next;

    fn still_in(&self) -> Seats;

    fn scene(&self, seat: Seat) -> Scene;

    fn points(&self, seat: Seat) -> i32;

    fn turns(&self) -> u32;

    fn write(&self, seat: Seat) -> Result<PositionFile, InputError>;

    fn events(&self) -> usize;

    /// The event at this position, unless the watcher saw nothing of it.
    fn narrate(&self, event: usize, watcher: Option<Seat>) -> Option<Narration>;

    fn routine_move(&self, seat: Seat) -> Option<String>;

    fn hint(&mut self, seat: Seat, rng: &mut Rng) -> Result<String, BotFault>;

    fn play(&mut self, seat: Seat, words: &str) -> Result<Attempt, InputError>;

    fn ask_bot(&mut self, seat: Seat, rng: &mut Rng) -> Result<Attempt, BotFault>;

    fn dismiss_bots(&mut self, outcome: Outcome);

    /// Deals again, and makes the first `kept` moves again.
    fn rewind(&mut self, kept: usize);
}

pub(super) struct PositionOf<G: Game> {
    game: G,
    extras: Extras<G>,
    entrants: Vec<Entrant<G>>,
    deal: Deal,
    seating: Seating,
    /// Made when first asked, so that looking at a stored game starts no program.
    bots: BySeat<Option<Box<dyn Bot<G>>>>,
    pub(super) state: G::State,
    /// The saved game that it goes on from.
    known: Option<Known<G>>,
    events: Vec<G::Event>,
    chosen: Vec<G::Move>,
}

fn first_state<G: Game>(
    game: &G,
    known: Option<&Known<G>>,
    (deal, seating): (Deal, Seating),
    listener: &mut Listener<'_, G>,
) -> G::State {
    known.map_or_else(|| listener.start(game, deal, seating), |known| known.world(game, deal))
}

impl<G: Game> PositionOf<G> {
    pub(super) fn new(
        game: G,
        extras: Extras<G>,
        entrants: Vec<Entrant<G>>,
        deal: Deal,
        seating: Seating,
        known: Option<Known<G>>,
    ) -> PositionOf<G> {
        let (bots, mut events, chosen) = (BySeat::default(), Vec::new(), Vec::new());
        let listener = &mut Listener(&mut |event| events.push(event));
        let state = first_state(&game, known.as_ref(), (deal, seating), listener);
        PositionOf { game, extras, entrants, deal, seating, bots, state, known, events, chosen }
    }

    fn bot_move(&mut self, seat: Seat, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let view = self.game.view(&self.state, seat);
        if let Some(routine) = self.game.routine_move(&view) {
            return Ok(routine);
        }
        let bot = self.bots[seat].get_or_insert_with(|| {
            let mut bot = self.entrants[self.seating.entry(seat)].bot();
            bot.begin(&self.game, seat);
            bot
        });
        bot.choose(&self.game, &view, rng)
    }

    fn words(&self, seat: Seat, chosen: G::Move) -> String {
        self.game.write_move(&self.game.view(&self.state, seat), chosen)
    }

    fn attempt(&mut self, seat: Seat, chosen: G::Move) -> Attempt {
        let words = self.words(seat, chosen);
        let hear = &mut |event| self.events.push(event);
        let made = Listener(hear).apply(&self.game, &mut self.state, chosen);
        if made.is_ok() {
            self.chosen.push(chosen);
        }
        (words, made)
    }
}

impl<G: Game> Position for PositionOf<G> {
    fn seat_name(&self, seat: Seat) -> Option<&str> {
        (self.extras.seat_name)(&self.game, seat)
    }

    fn next(&self) -> Next {
        self.game.next(&self.state)
    }

    fn still_in(&self) -> Seats {
        still_in(&self.game, &self.state, self.entrants.len())
    }

    fn scene(&self, seat: Seat) -> Scene {
        (self.extras.scene)(&self.game, &self.state, seat)
    }

    fn points(&self, seat: Seat) -> i32 {
        self.game.points(&self.state, seat)
    }

    fn turns(&self) -> u32 {
        self.game.turns(&self.state)
    }

    fn write(&self, seat: Seat) -> Result<PositionFile, InputError> {
        (self.extras.write_position)(&self.game, &self.state, seat)
    }

    fn events(&self) -> usize {
        self.events.len()
    }

    fn narrate(&self, event: usize, watcher: Option<Seat>) -> Option<Narration> {
        let event = &self.events[event];
        match watcher {
            Some(seat) => Some(self.game.narrate(&self.game.seen_by(event, seat)?)),
            None => Some(self.game.narrate(event)),
        }
    }

    fn routine_move(&self, seat: Seat) -> Option<String> {
        Some(self.words(seat, self.game.routine_move(&self.game.view(&self.state, seat))?))
    }

    fn hint(&mut self, seat: Seat, rng: &mut Rng) -> Result<String, BotFault> {
        self.bot_move(seat, rng).map(|chosen| self.words(seat, chosen))
    }

    fn play(&mut self, seat: Seat, words: &str) -> Result<Attempt, InputError> {
        let chosen = self.game.parse_move(&self.game.view(&self.state, seat), words)?;
        Ok(self.attempt(seat, chosen))
    }

    fn ask_bot(&mut self, seat: Seat, rng: &mut Rng) -> Result<Attempt, BotFault> {
        self.bot_move(seat, rng).map(|chosen| self.attempt(seat, chosen))
    }

    fn dismiss_bots(&mut self, outcome: Outcome) {
        for seat in Seat::all(self.entrants.len()) {
            if let Some(mut bot) = self.bots[seat].take() {
                bot.end(&self.game, &self.game.view(&self.state, seat), outcome);
            }
        }
    }

    fn rewind(&mut self, kept: usize) {
        self.chosen.truncate(kept);
        self.events.clear();
        // A program that stayed would know what is to come.
        self.bots = BySeat::default();
        let mut listener = Listener(&mut |event| self.events.push(event));
        self.state =
            first_state(&self.game, self.known.as_ref(), (self.deal, self.seating), &mut listener);
        for &chosen in &self.chosen {
            let made = listener.apply(&self.game, &mut self.state, chosen);
            made.expect("the same deal takes the same moves");
        }
    }
}

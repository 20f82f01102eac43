//! The part of an assay that is compiled for each game: one game, with or without a treatment.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use super::minder::{Minder, Orders};
use crate::core::assay::{Arm, Assayable, Specimen, Supply, Treatment};
use crate::core::observer::Listener;
use crate::core::rules::RulesExt;
use crate::core::sitting::{Sitting, Stop};
use crate::runner::bout::{Bout, Hearing, outcome};
use crate::statistics::CardTally;
use crate::{
    Asking, Bot, BySeat, Deal, Entrant, Fault, InputError, Next, Outcome, Rules, Seat, Seating,
};

/// One bot in every seat, and the cards to try on it, in terms that name no game.
pub trait Bench: Sync {
    /// The cards.
    fn specimens(&self) -> &[Specimen];

    /// What belongs beside the figures.
    fn notices(&self) -> &[String];

    /// How it must be played.
    fn design(&self) -> Design;

    /// Makes the bots for one thread.
    fn player(&self) -> Box<dyn Player + '_>;

    /// A tally of no games.
    fn empty_tally(&self) -> CardTally {
        CardTally::empty(self.specimens().len(), self.design().supply == Supply::Brought)
    }
}

/// What decides which games a deal takes.
#[derive(Clone, Copy)]
pub struct Design {
    pub(super) players: usize,
    pub(super) supply: Supply,
    /// Whether the bot may remember a deal, and so must not be shown one twice.
    pub(super) is_program: bool,
}

/// An arm of the card at a place among the specimens, on one seat.
#[derive(Clone, Copy)]
pub struct Trial {
    pub(super) place: usize,
    pub(super) arm: Arm,
    pub(super) seat: Seat,
}

/// Plays on one thread.
pub trait Player {
    /// Plays a game. Gives `None` if `halt` is raised first, and the cause if it cannot go on.
    fn play(
        &mut self,
        deal: Deal,
        trial: Option<Trial>,
        halt: &AtomicBool,
    ) -> Result<Option<Outcome>, String>;

    /// The cards that each seat chose in the last game, if that had no trial.
    fn taken(&mut self) -> Vec<Treatment>;
}

/// Makes the assay's bot again, to play with another entry.
pub type Recruit<'a, G> = &'a dyn Fn(&<G as crate::Game>::Entry) -> Result<Entrant<G>, InputError>;

/// How one arm of one card differs from an ordinary game.
struct Variant<G: Assayable> {
    /// For each treated seat, or none.
    games: Vec<G>,
    /// The place among the entrants of whoever takes that seat, or 0.
    entrant: usize,
}

struct BenchOf<G: Assayable> {
    design: Design,
    max_moves: u64,
    specimens: Vec<Specimen>,
    notices: Vec<String>,
    quick: G,
    thorough: G,
    /// The bot, and then the same with each deck that has blanks.
    entrants: Vec<Entrant<G>>,
    /// For each specimen, by arm.
    variants: Vec<[Variant<G>; 2]>,
}

/// The cards that can be in a game of an entrant against itself.
pub fn specimens<G: Assayable>(rules: &Rules<G>, entrant: &Entrant<G>) -> Vec<Specimen> {
    G::specimens(rules.amended_by(&[entrant]).settings(), entrant.entry())
}

/// Checks every game that an assay of `entrant` takes. `notices` are added to the game's own.
pub fn bench<G: Assayable>(
    rules: &Rules<G>,
    entrant: Entrant<G>,
    recruit: Recruit<'_, G>,
    mut notices: Vec<String>,
) -> Result<Box<dyn Bench>, InputError> {
    let (players, entry) = (rules.players(), entrant.entry());
    let (table, specimens) = (vec![&entrant; players], specimens(rules, &entrant));
    let (quick, thorough) =
        (rules.game(&table, Asking::RealChoices)?, rules.game(&table, Asking::Everything)?);
    let amended = rules.amended_by(&table);
    let (settings, mut entrants) = (amended.settings(), vec![entrant.clone()]);

    let mut variant = |specimen: &Specimen, arm: Arm| {
        let (card, mut variant) = (specimen.id, Variant { games: Vec::new(), entrant: 0 });
        let blanked =
            (G::SUPPLY == Supply::Brought).then(|| G::blanked(settings, entry, card, arm));
        if let Some(blanked) = blanked.as_ref().filter(|_| !entrant.is_program) {
            variant.entrant = entrants.len();
            entrants.push(recruit(blanked)?);
        }
        for seat in Seat::all(players) {
            let mut entries = vec![entry; players];
            if let Some(blanked) = &blanked {
                entries[seat.index()] = blanked;
                variant.games.push(G::new(settings, &entries, Asking::RealChoices)?);
            } else if arm == Arm::Gift
                && specimen.can_be_given
                && let Some(gifted) = G::gifted(settings, Treatment { card, seat })?
            {
                variant.games.push(G::new(&gifted, &entries, Asking::RealChoices)?);
            }
        }
        Ok::<_, InputError>(variant)
    };
    let both = |card| Ok([variant(card, Arm::Gift)?, variant(card, Arm::Ban)?]);
    let variants = specimens.iter().map(both).collect::<Result<_, InputError>>()?;

    let of_bot = rules.shortfall(&entrant).into_iter().chain(G::caveats(settings, entry));
    notices.extend(quick.warnings());
    notices.extend(of_bot.map(|words| format!("{} {words}", entrant.name())));
    let design = Design { players, supply: G::SUPPLY, is_program: entrant.is_program };
    let max_moves = rules.max_moves();
    Ok(Box::new(BenchOf {
        design,
        max_moves,
        specimens,
        notices,
        quick,
        thorough,
        entrants,
        variants,
    }))
}

impl<G: Assayable> Bench for BenchOf<G> {
    fn specimens(&self) -> &[Specimen] {
        &self.specimens
    }

    fn notices(&self) -> &[String] {
        &self.notices
    }

    fn design(&self) -> Design {
        self.design
    }

    fn player(&self) -> Box<dyn Player + '_> {
        let orders = Rc::default();
        let minded = Seat::all(self.design.players).map(|seat| {
            let minder = Minder { bot: self.entrants[0].bot(), seat, orders: Rc::clone(&orders) };
            Box::new(minder) as Box<dyn Bot<G>>
        });
        let bots = minded.chain(self.entrants[1..].iter().map(Entrant::bot)).collect();
        Box::new(PlayerOf { of: self, bots, orders })
    }
}

struct PlayerOf<'a, G: Assayable> {
    of: &'a BenchOf<G>,
    /// One for each seat, and then one for each further entrant.
    bots: Vec<Box<dyn Bot<G>>>,
    orders: Rc<RefCell<Orders>>,
}

/// Makes the moves of a game one step at a time, so that a ban sees each.
struct Interception<'a, G> {
    thorough: &'a G,
    ban: Treatment,
}

impl<G: Assayable> Hearing<G> for Interception<'_, G> {
    fn apply(&mut self, _: &G, state: &mut G::State, mut chosen: G::Move) -> Result<(), Fault> {
        let game = self.thorough;
        loop {
            G::intercept(state, self.ban, chosen, |state| {
                Listener(&mut drop).apply(game, state, chosen)
            })?;
            let Next::Decide(seat) = game.next(state) else { return Ok(()) };
            let Some(routine) = game.routine_move(&game.view(state, seat)) else { return Ok(()) };
            chosen = routine;
        }
    }
}

impl<G: Assayable> Player for PlayerOf<'_, G> {
    fn play(
        &mut self,
        deal: Deal,
        trial: Option<Trial>,
        halt: &AtomicBool,
    ) -> Result<Option<Outcome>, String> {
        let (of, players) = (self.of, self.of.design.players);
        let (mut game, mut seated) = (&of.quick, BySeat::from_fn(Seat::index));
        let (mut gift, mut ban) = (None, None);
        if let Some(Trial { place, arm, seat }) = trial {
            let Variant { games, entrant } = &of.variants[place][arm as usize];
            game = games.get(seat.index()).unwrap_or(game);
            if *entrant > 0 {
                seated[seat] = players + entrant - 1;
            }
            let treatment = Treatment { card: of.specimens[place].id, seat };
            *if arm == Arm::Gift { &mut gift } else { &mut ban } = Some(treatment);
        }
        *self.orders.borrow_mut() = Orders { ban, taken: trial.is_none().then(Vec::new) };

        let mut state = Listener(&mut drop).start(game, deal, Seating::default());
        gift.into_iter().for_each(|gift| G::endow(&mut state, gift));
        Seat::all(players).for_each(|seat| self.bots[seated[seat]].begin(game, seat));
        let sitting = Sitting { game, players, deal, max_moves: of.max_moves, halt };
        let bout = Bout { sitting, bots: &mut self.bots, seated };
        let played = match ban {
            Some(ban) if G::SUPPLY == Supply::Dealt => {
                bout.play_on(&mut state, &mut Interception { thorough: &of.thorough, ban })
            }
            _ => bout.play_on(&mut state, &mut ()),
        };
        let forfeit = match played {
            Ok(()) => None,
            Err(Stop::Forfeit(seat, _)) => Some(seat),
            Err(Stop::Halted) => return Ok(None),
            Err(Stop::RulesFailed(cause)) => return Err(cause.into()),
            Err(Stop::BotFailed(_, fault)) => {
                return Err(format!("{} failed: {fault}", of.entrants[0].name()));
            }
        };
        let outcome = outcome(game, &state, players, forfeit);
        for seat in Seat::all(players) {
            self.bots[seated[seat]].end(game, &game.view(&state, seat), outcome);
        }
        Ok(Some(outcome))
    }

    fn taken(&mut self) -> Vec<Treatment> {
        self.orders.borrow_mut().taken.take().unwrap_or_default()
    }
}

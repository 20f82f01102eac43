//! What a game that can be learnt adds to its listing.

use winrate_engine::internal::{Encoder, RulesExt};
use winrate_engine::{Asking, Deal, Entrant, Game, InputError, Rules, Seat, Seating, Source};

use crate::bots::learned::{self, BotFile, Course, Learnable, Pedigree, Senses};
use crate::train::{self, Gym};

type Checked<T> = Result<T, InputError>;
/// A bot, and why it may play worse than it did.
pub(super) type Graduate<G> = (Entrant<G>, Vec<String>);
type MakeBot<G> = fn(&Rules<G>, &Source, &Pedigree, Entrant<G>) -> Checked<Graduate<G>>;
type MakeGym<G> = fn(&Rules<G>, Entrant<G>, Vec<Entrant<G>>) -> Checked<Box<dyn Gym>>;

/// The functions of a [`Learnable`] game.
pub(super) struct School<G: Game> {
    pub(super) course: &'static Course,
    pub(super) layout: u32,
    pub(super) graduate: MakeBot<G>,
    pub(super) gym: MakeGym<G>,
    pub(super) is_at_home: fn(&Rules<G>, &Entrant<G>) -> Checked<bool>,
}

impl<G: Learnable> School<G> {
    pub(super) fn new() -> School<G> {
        School {
            course: G::COURSE,
            layout: G::Encoder::VERSION,
            graduate,
            gym: train::gym,
            is_at_home,
        }
    }
}

fn graduate<G: Learnable>(
    rules: &Rules<G>,
    source: &Source,
    wanted: &Pedigree,
    habits: Entrant<G>,
) -> Checked<Graduate<G>> {
    let (file, senses) = (BotFile::read(source)?, Senses::new(rules, habits.entry())?);
    let doubts = file.check(habits.name(), wanted, &senses.shape)?;
    let network = file.network(source.name(), &senses.shape)?;
    Ok((learned::entrant(senses, network, habits), doubts))
}

/// Whether a bot would have what it brings in every seat. A position may deal other decks.
fn is_at_home<G: Learnable>(rules: &Rules<G>, bot: &Entrant<G>) -> Checked<bool> {
    let (senses, players) = (Senses::new(rules, bot.entry())?, rules.players());
    let game = rules.game(&vec![bot; players], Asking::RealChoices)?;
    let state = game.start(Deal::new(0, 0), Seating::default(), &mut ());
    Ok(Seat::all(players).all(|seat| senses.suit(&game.view(&state, seat))))
}

//! What every game is: one state machine, used by tournaments, search and people alike.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::input::{did_you_mean, names::same_name};
use crate::{
    Deal, InputError, Moves, Narration, Outcome, Rng, Seat, Seating, Seats, Setting, Sheet,
};

/// The rules of one match-up.
///
/// Nothing from [`start`](Game::start) to the outcome may allocate. A game may also opt into
/// [`Presentation`](crate::Presentation), [`Measures`](crate::Measures) and [`Files`](crate::Files).
pub trait Game: Sized + Send + Sync + 'static {
    /// The game's name on the command line.
    const NAME: &'static str;
    /// Changes whenever the same seed would give other games.
    const REVISION: u32 = 1;
    /// How many may play: 4 at most.
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    /// How many play unless the user says.
    const DEFAULT_PLAYERS: usize = 2;
    /// How many games a run plays in all unless the user says: a few seconds' worth.
    const DEFAULT_GAMES: u64 = 1_000_000;
    /// A word for each way in which the rules end a game.
    const ENDINGS: &'static [&'static str];
    /// The keys that a rules file may set, besides those of every game.
    const SETTINGS: &'static [Setting] = &[];
    /// A rules file with every default. What the user sets is laid over it.
    const DEFAULT_RULES: &'static str = "";

    /// The checked settings, and all that can be prepared from them alone.
    type Settings: Send + Sync;
    /// What a bot brings to the table, such as a deck or the cards that it needs.
    type Entry: Clone + Default + Send + Sync;
    /// A position, hidden parts included. Fixed in size, with nothing on the heap.
    type State: Clone + Send;
    /// One answer to one question.
    type Move: Copy + Debug + PartialEq + Send + Sync;
    /// What one seat may know of a position.
    type View<'a>: Copy + serde::Serialize;
    /// Something that happened.
    type Event: Clone + Debug + PartialEq;

    /// Reads the settings.
    ///
    /// # Errors
    /// If they cannot make a game.
    fn settings(sheet: &Sheet) -> Result<Self::Settings, InputError>;

    /// The rules for a match-up, which has one entry for each seat.
    ///
    /// # Errors
    /// If these entries cannot play under these settings.
    fn new(
        settings: &Self::Settings,
        entries: &[&Self::Entry],
        asking: Asking,
    ) -> Result<Self, InputError>;

    /// What an entry needs that the settings rule out, in words that follow the bot's name.
    fn shortfall(_settings: &Self::Settings, _entry: &Self::Entry) -> Option<String> {
        None
    }

    /// What every reader of the results must know about an entry, such as an ability that is
    /// ignored, in words that follow the bot's name.
    fn caveats(_settings: &Self::Settings, _entry: &Self::Entry) -> Vec<String> {
        Vec::new()
    }

    /// What the user should hear about this match-up before it is played.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// Deals a game, and plays it up to the first choice.
    fn start(
        &self,
        deal: Deal,
        seating: Seating,
        observer: &mut impl Observer<Self>,
    ) -> Self::State;

    /// The same as [`start`](Game::start), in the place of any earlier state of this game. Worth
    /// writing when a state is large and little of it is used.
    #[inline]
    fn restart(
        &self,
        state: &mut Self::State,
        deal: Deal,
        seating: Seating,
        observer: &mut impl Observer<Self>,
    ) {
        *state = self.start(deal, seating, observer);
    }

    /// Who must decide, or how the game ended.
    fn next(&self, state: &Self::State) -> Next;

    /// What `seat` may know.
    fn view<'a>(&'a self, state: &'a Self::State, seat: Seat) -> Self::View<'a>;

    /// Adds the legal moves to `moves`: none, unless it is the view's seat that must decide.
    fn moves(&self, view: &Self::View<'_>, moves: &mut Moves<Self::Move>);

    /// Under [`Asking::Everything`], the move that a tournament would make without asking.
    fn routine_move(&self, _view: &Self::View<'_>) -> Option<Self::Move> {
        None
    }

    /// Makes a move for the seat that must decide, and plays on to the next choice.
    ///
    /// # Errors
    /// [`Fault::Illegal`], with the state unchanged, for a move that is not listed.
    /// [`Fault::Fatal`] if the game cannot go on.
    fn apply(
        &self,
        state: &mut Self::State,
        chosen: Self::Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault>;

    /// A position that fits what the view's seat knows, with new streams of luck.
    fn sample(&self, view: &Self::View<'_>, rng: &mut Rng) -> Self::State;

    /// A seat's score, in the game's own measure.
    fn points(&self, state: &Self::State, seat: Seat) -> i32;

    /// The turns of all players together, the one in progress included.
    fn turns(&self, state: &Self::State) -> u32;

    /// The seats that have been knocked out, and so share no tie or forfeit.
    fn knocked_out(&self, _state: &Self::State) -> Seats {
        Seats::default()
    }

    /// A move in words, such as `buy Smithy`. No two legal moves have the same words.
    fn write_move(&self, view: &Self::View<'_>, chosen: Self::Move) -> String;

    /// The legal move with these words, in any letter case.
    ///
    /// # Errors
    /// If no legal move has them.
    fn parse_move(&self, view: &Self::View<'_>, words: &str) -> Result<Self::Move, InputError> {
        move_with_words(self, view, words)
    }

    /// An event, cut down to what `seat` saw of it.
    fn seen_by(&self, event: &Self::Event, _seat: Seat) -> Option<Self::Event> {
        Some(event.clone())
    }

    /// An event in the words of the game's players. One of the kind `turn` opens each turn.
    fn narrate(&self, event: &Self::Event) -> Narration;
}

/// Hears what happens in a game. `()` hears nothing and costs nothing; a `Vec` keeps it all.
pub trait Observer<G: Game> {
    /// Called for each event, hidden ones included.
    fn hear(&mut self, event: G::Event);

    /// Whether it wants events at all. A game may skip the work of making them if not.
    #[inline]
    fn is_listening(&self) -> bool {
        true
    }
}

/// The legal move that prints as `words`.
pub(crate) fn move_with_words<G: Game>(
    game: &G,
    view: &G::View<'_>,
    words: &str,
) -> Result<G::Move, InputError> {
    let mut moves = Moves::new();
    game.moves(view, &mut moves);
    let written: Vec<String> = moves.iter().map(|&m| game.write_move(view, m)).collect();
    position_of(words, &written).map(|index| moves[index])
}

fn position_of(words: &str, written: &[String]) -> Result<usize, InputError> {
    // An exact match goes first, since spaces and hyphens may tell two moves apart.
    let exact = written.iter().position(|legal| legal == words);
    match exact.or_else(|| written.iter().position(|legal| same_name(legal, words))) {
        Some(index) => Ok(index),
        None => Err(InputError::new(format!("`{words}` is not a legal move now"))
            .with_help(did_you_mean(words, written))),
    }
}

/// Which questions a game puts to its players. The same choices give the same game either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Asking {
    /// Forced and harmless moves are made without asking, as in a tournament.
    RealChoices,
    /// Every step is asked. People can follow that, and not being asked gives no secret away.
    Everything,
}

/// What a position waits for. There will be no third case: a game settles its own luck, and asks
/// one seat at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// This seat must decide. It need not be the one whose turn it is.
    Decide(Seat),
    /// Nothing: the game is over.
    Over(Outcome),
}

impl Next {
    /// The `outcome`, if there is one. As a branch, this spares the move loop ten instructions.
    #[inline(always)]
    pub(crate) fn of(outcome: Option<Outcome>, seat: Seat) -> Next {
        let Some(outcome) = outcome else { return Next::Decide(seat) };
        std::hint::cold_path();
        Next::Over(outcome)
    }
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The move is not legal now. In a tournament it forfeits the game.
    #[error("the move is not legal")]
    Illegal,
    /// The rules cannot go on, as when a custom card loops. This stops a run.
    #[error("{0}")]
    Fatal(Box<str>),
}

/// The seats that share a tie or a forfeit.
pub(crate) fn still_in<G: Game>(game: &G, state: &G::State, players: usize) -> Seats {
    let out = game.knocked_out(state);
    Seat::all(players).filter(|&seat| !out.contains(seat)).collect()
}

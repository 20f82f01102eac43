//! A seat's view as numbers, and its moves as a fixed list, for whatever learns to play.

use std::ops::RangeInclusive;

use crate::{Game, InputError, Moves, Seat};

/// A game that can be put into numbers.
pub trait Encode: Game {
    /// What does it.
    type Encoder: Encoder<Self>;
}

/// Puts the views and moves of one player into numbers, under one set of rules. It sees nothing but
/// a view, and allocates nothing once it is made. Opponents count in turn order from the viewer, so
/// that all seats have one [`Layout`].
pub trait Encoder<G: Game>: Send + Sync + Sized + 'static {
    /// Rises whenever a name of the layout comes to mean something else.
    const VERSION: u32;

    /// The encoder of a player who brings `entry`.
    fn new(settings: &G::Settings, entry: &G::Entry) -> Result<Self, InputError>;

    /// The same for the player in a seat, which a position may give another entry.
    fn in_seat(settings: &G::Settings, entry: &G::Entry, _seat: Seat) -> Result<Self, InputError> {
        Self::new(settings, entry)
    }

    /// What its numbers mean.
    fn layout(&self) -> &Layout;

    /// Whether the viewer has what it was made for. A position can give a seat another entry.
    fn suits(&self, _view: &G::View<'_>) -> bool {
        true
    }

    /// Writes the inputs that matter most, the first [`Layout::glanced`], over zeros.
    fn glance(&self, view: &G::View<'_>, inputs: &mut [i16]);

    /// Writes the other inputs over zeros. The slice starts with the first of them.
    fn look_closer(&self, view: &G::View<'_>, inputs: &mut [i16]);

    /// The place of a legal move among the actions. No two legal moves share one. `None` is
    /// for a card that only another player's entry has brought into the game.
    fn action(&self, view: &G::View<'_>, legal: G::Move) -> Option<usize>;

    /// Tells what a legal move would do in this position, by places among [`Layout::details`].
    #[inline]
    fn details(&self, _view: &G::View<'_>, _legal: G::Move, _tell: &mut impl FnMut(usize, f32)) {}

    /// Writes all the inputs, each within its range.
    fn observe(&self, view: &G::View<'_>, inputs: &mut [i16]) {
        inputs.fill(0);
        let (first, rest) = inputs.split_at_mut(self.layout().glanced);
        self.glance(view, first);
        self.look_closer(view, rest);
        for (value, input) in inputs.iter_mut().zip(&self.layout().inputs) {
            *value = (*value).clamp(input.low, input.high);
        }
    }

    /// Marks the actions that are legal, and no others.
    fn mask(&self, game: &G, view: &G::View<'_>, mask: &mut [bool]) {
        let mut moves = Moves::new();
        game.moves(view, &mut moves);
        mask.fill(false);
        moves.iter().filter_map(|&legal| self.action(view, legal)).for_each(|at| mask[at] = true);
    }

    /// The move that an action stands for, if it is legal.
    fn move_of(&self, game: &G, view: &G::View<'_>, action: usize) -> Option<G::Move> {
        let mut moves = Moves::new();
        game.moves(view, &mut moves);
        moves.iter().copied().find(|&legal| self.action(view, legal) == Some(action))
    }
}

/// The names of an encoder's numbers. They carry over to other rules, and the places do not.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The entries of an observation.
    pub inputs: Vec<Input>,
    /// How many of them a glance takes in.
    pub glanced: usize,
    /// Every move that could ever be legal.
    pub actions: Vec<Action>,
    /// What can be told of a move.
    pub details: &'static [&'static str],
    /// The cards that can be in a game.
    pub cards: Vec<CardFeatures>,
    /// Whether each game has only some of them, drawn at random.
    pub draws_cards: bool,
    /// Those of them that change the rules, and that no move is about.
    pub provisos: Vec<Proviso>,
}

/// A card that only changes the rules, such as a Landmark. Its features do not tell how.
#[derive(Clone, Debug)]
pub struct Proviso {
    /// The card's name.
    pub name: String,
    /// Whether every game has it.
    pub is_certain: bool,
}

/// One whole number of an observation.
#[derive(Clone, Debug)]
pub struct Input {
    /// Its name, such as `own Smithy`.
    pub name: String,
    /// Lower values count as this one.
    pub low: i16,
    /// Higher values count as this one.
    pub high: i16,
    /// A common value.
    pub usual: i16,
    /// How much a step of 1 matters beside other inputs. It is 0 if the values have no order.
    pub scale: f32,
}

/// One move, of all that a game has.
#[derive(Clone, Debug)]
pub struct Action {
    /// Its name, such as `buy Smithy`.
    pub name: String,
    /// What it does, such as `buy`.
    pub kind: &'static str,
    /// What it does that to, such as `Smithy`. A place, which differs from game to game, is none.
    pub subject: String,
}

/// What a card does, roughly.
#[derive(Clone, Debug)]
pub struct CardFeatures {
    /// The card's name.
    pub name: String,
    /// Its features that are not 0.
    pub features: Vec<(&'static str, i16)>,
}

/// An input's name, range, usual value and scale.
pub(crate) type Declared = (&'static str, RangeInclusive<i16>, i16, f32);

impl Layout {
    pub(crate) fn input(&mut self, name: &str, range: RangeInclusive<i16>, usual: i16, scale: f32) {
        let (low, high) = range.into_inner();
        let (name, usual) = (name.trim().to_owned(), usual.clamp(low, high));
        self.inputs.push(Input { name, low, high, usual, scale });
    }

    /// Adds inputs whose names start with `whose`.
    pub(crate) fn inputs(&mut self, whose: &str, all: &[Declared]) {
        for (name, range, usual, scale) in all {
            self.input(&format!("{whose} {name}"), range.clone(), *usual, *scale);
        }
    }

    /// Ends the inputs of a glance.
    pub(crate) fn end_glance(&mut self) {
        self.glanced = self.inputs.len();
    }

    /// Adds an action for each subject, named `KIND SUBJECT PLACE`.
    pub(crate) fn actions(&mut self, kind: &'static str, subjects: &[&str], place: &str) {
        for &subject in subjects {
            let words = [kind, subject, place].into_iter().filter(|word| !word.is_empty());
            let name = words.collect::<Vec<_>>().join(" ");
            self.actions.push(Action { name, kind, subject: subject.to_owned() });
        }
    }

    /// Adds an action without a subject for each place.
    pub(crate) fn places(&mut self, kind: &'static str, places: impl Iterator<Item: ToString>) {
        places.for_each(|place| self.actions(kind, &[""], &place.to_string()));
    }

    pub(crate) fn card(&mut self, name: &str, names: &[&'static str], values: &[i16]) {
        let features = names.iter().copied().zip(values.iter().copied());
        let features = features.filter(|&(_, value)| value != 0).collect();
        self.cards.push(CardFeatures { name: name.to_owned(), features });
    }
}

/// What a layout calls the players, in turn order from the viewer.
pub(crate) fn sides(players: usize) -> &'static [&'static str] {
    &["own", "opponent 1", "opponent 2", "opponent 3"][..players]
}

/// How many seats after the viewer another one sits.
#[inline]
pub(crate) fn side_of(viewer: Seat, seat: Seat, players: usize) -> usize {
    (seat.index() + players - viewer.index()) % players
}

/// A number as an input holds it.
#[inline(always)]
pub(crate) fn small(number: impl Into<i64>) -> i16 {
    number.into().clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// Writes `values` at the start of `inputs`, and moves on past them.
#[inline(always)]
pub(crate) fn write<const N: usize>(inputs: &mut &mut [i16], values: [i16; N]) {
    let (first, rest) = std::mem::take(inputs).split_at_mut(N);
    first.copy_from_slice(&values);
    *inputs = rest;
}

/// Adds the first features of some copies of a card to those of a deck.
#[inline(always)]
pub(crate) fn add_copies<const N: usize>(sums: &mut [i16; N], features: &[i16], copies: i16) {
    for (sum, feature) in sums.iter_mut().zip(&features[..N]) {
        *sum = sum.saturating_add(feature.wrapping_mul(copies));
    }
}

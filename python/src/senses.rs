//! One player's encoder, and the arrays that are made with it.

use std::hash::{DefaultHasher, Hash, Hasher};

use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray2};
use pyo3::prelude::*;
use winrate_engine::internal::{Encode, Encoder, Layout};
use winrate_engine::{InputError, Moves, Rules, Seat};

/// Stands for the action of a move that has none: one with a card that another player has brought.
pub const NO_ACTION: u32 = u32::MAX;

/// A layout, with its ranges side by side.
pub struct Shape {
    pub layout: Layout,
    /// Equal for two in which each place means the same.
    pub meaning: u64,
    version: u32,
    low: Vec<i16>,
    high: Vec<i16>,
}

/// A layout as Python gets it: its version, each input's name, range, usual value and scale, and
/// the actions' names.
pub type Described = (u32, Vec<(String, i16, i16, i16, f32)>, Vec<String>);

impl Shape {
    fn new(layout: &Layout, version: u32) -> Shape {
        let (low, high) = layout.inputs.iter().map(|input| (input.low, input.high)).unzip();
        let mut hasher = DefaultHasher::new();
        layout.inputs.iter().for_each(|it| (&it.name, it.low, it.high).hash(&mut hasher));
        layout.actions.iter().for_each(|it| it.name.hash(&mut hasher));
        Shape { layout: layout.clone(), meaning: hasher.finish(), version, low, high }
    }

    pub fn inputs(&self) -> usize {
        self.low.len()
    }

    pub fn actions(&self) -> usize {
        self.layout.actions.len()
    }

    /// Writes an observation: the inputs that a look has given, each within its range.
    #[inline]
    pub fn clamp<T: From<i16>>(&self, looked: &[i16], observation: &mut [T]) {
        let ranges = self.low.iter().zip(&self.high);
        for ((number, &value), (&low, &high)) in observation.iter_mut().zip(looked).zip(ranges) {
            *number = value.max(low).min(high).into();
        }
    }

    pub fn describe(&self) -> Described {
        let inputs = self.layout.inputs.iter();
        let inputs = inputs.map(|it| (it.name.clone(), it.low, it.high, it.usual, it.scale));
        let actions = self.layout.actions.iter().map(|action| action.name.clone());
        (self.version, inputs.collect(), actions.collect())
    }

    /// Why a seat forfeits that has chosen this action.
    pub fn illegal(&self, action: i64) -> String {
        match usize::try_from(action).ok().and_then(|at| self.layout.actions.get(at)) {
            Some(known) => {
                format!("action {action}, `{}`, is not legal; heed the mask", known.name)
            }
            None => format!("there is no action {action}: they are 0 to {}", self.actions() - 1),
        }
    }
}

pub struct Senses<G: Encode> {
    pub encoder: G::Encoder,
    pub shape: Shape,
}

impl<G: Encode> Senses<G> {
    pub fn new(rules: &Rules<G>, entry: &G::Entry, seat: Seat) -> Result<Senses<G>, InputError> {
        let encoder = G::Encoder::in_seat(rules.settings(), entry, seat)?;
        Ok(Senses { shape: Shape::new(encoder.layout(), G::Encoder::VERSION), encoder })
    }

    /// Gives the inputs, which may be out of their ranges.
    pub fn look<'a>(&self, view: &G::View<'_>, room: &'a mut Vec<i16>) -> &'a [i16] {
        room.clear();
        room.resize(self.shape.inputs(), 0);
        let (first, rest) = room.split_at_mut(self.shape.layout.glanced);
        self.encoder.glance(view, first);
        self.encoder.look_closer(view, rest);
        room
    }

    pub fn action(&self, view: &G::View<'_>, legal: G::Move) -> u32 {
        self.encoder.action(view, legal).map_or(NO_ACTION, |action| action as u32)
    }

    /// Lists the legal moves and their actions. Gives whether they leave a choice that can be put
    /// to a network.
    pub fn list(&self, game: &G, view: &G::View<'_>, legal: &mut Legal<G::Move>) -> bool {
        let mut moves = Moves::new();
        game.moves(view, &mut moves);
        legal.moves.clear();
        legal.moves.extend_from_slice(&moves);
        legal.actions.clear();
        legal.actions.extend(moves.iter().map(|&it| self.action(view, it)));
        moves.len() > 1 && legal.actions.iter().any(|&action| action != NO_ACTION)
    }
}

/// The legal moves, each with its action.
#[derive(Clone)]
pub struct Legal<M> {
    pub moves: Vec<M>,
    pub actions: Vec<u32>,
}

impl<M> Default for Legal<M> {
    fn default() -> Legal<M> {
        Legal { moves: Vec::new(), actions: Vec::new() }
    }
}

/// Where an action is among the legal ones.
pub fn position_of(action: i64, legal: &[u32]) -> Option<usize> {
    legal.iter().position(|&known| known != NO_ACTION && i64::from(known) == action)
}

/// Marks the legal actions in a mask of none.
pub fn mark(legal: &[u32], mask: &mut [bool]) {
    legal.iter().filter(|&&action| action != NO_ACTION).for_each(|&at| mask[at as usize] = true);
}

/// Rows of `width` numbers each as one array, which takes them over.
pub fn matrix<T: Element>(py: Python<'_>, numbers: Vec<T>, width: usize) -> Bound<'_, PyArray2<T>> {
    let rows = Array2::from_shape_vec((numbers.len() / width, width), numbers);
    rows.expect("the rows are whole").into_pyarray(py)
}

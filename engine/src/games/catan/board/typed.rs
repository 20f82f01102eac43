//! A real board, as people type it.

use super::geometry::HEXES;
use super::{BEGINNERS_NUMBERS, BEGINNERS_TERRAIN, Board, FRAME, Harbour, Layout};
use crate::games::catan::{Hexes, Resource};
use crate::input::names::same_name;
use crate::{InputError, Place, Rng, Value};

pub(crate) type Harbours = [Harbour; FRAME.len()];

/// The items of a list with commas. Rows may also end in a line break, `/` or `;`.
pub(crate) fn items(value: &Value) -> Result<Vec<(String, Place)>, InputError> {
    let parts = value.split(&[',', '\n', '/', ';'])?;
    parts.iter().map(|part| Ok((part.text()?.to_owned(), part.place().clone()))).collect()
}

/// The resource with any of its names, or that of its terrain.
pub(crate) fn resource(name: &str) -> Result<Resource, InputError> {
    let terrains = ["forest", "hill", "pasture", "field", "mountain"];
    let stem = name.strip_suffix(['s', 'S']).unwrap_or(name);
    let of_terrain = terrains.iter().position(|it| same_name(it, stem)).map(|it| Resource::ALL[it]);
    Resource::named(name).or(Resource::named(stem)).or(of_terrain).ok_or_else(|| {
        let known = ["lumber", "wood", "brick", "wool", "sheep", "grain", "wheat", "ore"];
        InputError::unknown("resource", name, &known)
    })
}

/// `ore 10`, `10 ore`, `ore (10)`, `ore: 10` or `desert`.
fn hex(text: &str) -> Result<(Option<Resource>, u8), InputError> {
    let is_apart = |c: char| c.is_ascii_digit() || c.is_whitespace() || "():".contains(c);
    let (name, number) =
        (text.trim_matches(is_apart), text.trim_matches(|c: char| !c.is_ascii_digit()));
    match (same_name(name, "desert"), number.parse()) {
        (true, _) if ["", "0", "7"].contains(&number) => Ok((None, 0)),
        (true, _) => Err(InputError::new("the desert has no number")),
        (_, Ok(number @ (2..=6 | 8..=12))) => Ok((Some(resource(name)?), number)),
        _ => {
            resource(name)?;
            Err(InputError::new(format!("`{text}` needs a number from 2 to 12, but not 7")))
        }
    }
}

/// Refuses a list that does not have the pieces that the box has, and points at the first too many.
fn check_pieces<T: PartialEq>(
    typed: &[T],
    in_box: &[T],
    places: &[(String, Place)],
    name: &dyn Fn(&T) -> String,
) -> Result<(), InputError> {
    let count = |all: &[T], piece| all.iter().filter(|&other| other == piece).count();
    let Some(at) =
        (0..typed.len()).find(|&at| count(&typed[..=at], &typed[at]) > count(in_box, &typed[at]))
    else {
        return Ok(());
    };
    let cause = format!("the game has only {} of {}", count(in_box, &typed[at]), name(&typed[at]));
    let lacking = in_box.iter().find(|piece| count(typed, piece) < count(in_box, piece));
    Err(places[at]
        .1
        .error(cause)
        .with_help(format!("the list is short of {}", lacking.map(name).unwrap_or_default())))
}

fn exactly(value: &Value, count: usize, things: &str) -> Result<Vec<(String, Place)>, InputError> {
    let items = items(value)?;
    if items.len() != count {
        return Err(
            value.error(format!("a board has {count} {things}, and this lists {}", items.len()))
        );
    }
    Ok(items)
}

/// Reads nine kinds, such as `3:1` or `ore`.
pub(crate) fn harbours(value: &Value) -> Result<Harbours, InputError> {
    let (items, mut harbours) =
        (exactly(value, FRAME.len(), "harbours")?, [Harbour::Any; FRAME.len()]);
    for (harbour, (text, place)) in harbours.iter_mut().zip(&items) {
        if !["3:1", "3", "any", "generic", "?"].iter().any(|name| same_name(name, text)) {
            *harbour =
                Harbour::Of(resource(text.replace("2:1", "").trim()).map_err(|it| it.at(place))?);
        }
    }
    check_pieces(&harbours, &FRAME.map(|it| it.1), &items, &|harbour| {
        format!("the harbour {harbour}")
    })?;
    Ok(harbours)
}

impl Board {
    /// Reads the hexes in reading order. The harbours are the beginners'.
    pub(crate) fn typed(value: &Value) -> Result<Board, InputError> {
        let (items, mut board) =
            (exactly(value, HEXES, "hexes")?, Board::laid_out(Layout::Beginner, &mut Rng::new(0)));
        for (index, (text, place)) in items.iter().enumerate() {
            (board.terrain[index], board.numbers[index]) = hex(text).map_err(|it| it.at(place))?;
        }
        let terrain = |it: &Option<Resource>| it.map_or("desert", Resource::name).to_owned();
        check_pieces(&board.terrain, &BEGINNERS_TERRAIN, &items, &terrain)?;
        check_pieces(&board.numbers, &BEGINNERS_NUMBERS, &items, &|it| format!("the number {it}"))?;
        Ok(board.completed())
    }

    pub(crate) fn with_harbours(self, harbours: Option<Harbours>) -> Board {
        let Some(harbours) = harbours else { return self };
        Board { harbours, ..self }.completed()
    }

    /// The settings `board` and `harbours` that give it.
    pub(crate) fn in_words(&self) -> [String; 2] {
        let hexes = Hexes::ALL.iter().map(|hex| match self.resource(hex).zip(self.number(hex)) {
            Some((resource, number)) => format!("{resource} {number}"),
            None => "desert".to_owned(),
        });
        let harbours = self.harbours.map(|it| it.to_string().replace("2:1 ", ""));
        [Vec::from_iter(hexes).join(", "), harbours.join(", ")]
    }
}

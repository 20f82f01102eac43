//! A position as a user wrote it, not yet checked.

use crate::input::{Place, Table};
use crate::{BySeat, InputError, Seat, Seats, Value};

/// The keys of every game's `[position]`.
const COMMON_KEYS: [&str; 3] = ["players", "to_move", "seat"];

/// The `[position]` table of a rules file, from [`Sheet::position`](crate::Sheet::position). A game
/// reads its own keys from it, and refuses what cannot be.
#[derive(Clone, Debug)]
pub struct Description {
    keys: Table,
    place: Place,
    seats: BySeat<Table>,
    places: BySeat<Option<Place>>,
    players: usize,
    max_turns: u32,
    to_move: Seat,
    /// A scenario test shows only the cards that matter to it, which no real game would have.
    is_sketch: bool,
}

impl Description {
    pub(super) fn read(
        value: &Value,
        players: usize,
        max_turns: u32,
    ) -> Result<Description, InputError> {
        let keys = value.table()?.clone();
        if let Some(given) = keys.get("players")
            && given.integer(1..=super::seat::MAX_PLAYERS)? != players
        {
            let cause = format!("this position is for {} players, not {players}", given.text()?);
            return Err(given.error(cause).with_help("leave out --players"));
        }
        let (mut seats, mut places) = (BySeat::default(), BySeat::default());
        for (number, own) in keys.read("seat", Value::table)?.into_iter().flat_map(Table::iter) {
            let seat = seat_named(number.name(), number.place(), players)?;
            (seats[seat], places[seat]) = (own.table()?.clone(), Some(number.place().clone()));
        }
        let to_move = keys.read("to_move", |it| seat_named(it.text()?, it.place(), players))?;
        Ok(Description {
            is_sketch: cfg!(test) && keys.get("sketch").is_some(),
            to_move: to_move.unwrap_or_default(),
            place: value.place().clone(),
            keys,
            seats,
            places,
            players,
            max_turns,
        })
    }

    /// Refuses any key but those of every game, the game's own, and those of its seats.
    ///
    /// # Errors
    /// For the first other key, with the nearest.
    pub fn allow_only(&self, own: &[&str], of_seats: &[&str]) -> Result<(), InputError> {
        let sketch = if self.is_sketch { &["sketch"][..] } else { &[] };
        if let Some((key, _)) = self.keys.iter().find(|(key, _)| {
            key.among("", of_seats).is_ok() && key.among("", &[own, &COMMON_KEYS].concat()).is_err()
        }) {
            let error = key.place().error(format!("`{}` belongs to a seat", key.name()));
            return Err(error.with_help("put it under [position.seat.1], or another seat"));
        }
        self.keys.allow_only("key of a position", &[own, &COMMON_KEYS, sketch].concat())?;
        self.all_seats().try_for_each(|seat| self.seats[seat].allow_only("key of a seat", of_seats))
    }

    /// Its keys.
    pub fn keys(&self) -> &Table {
        &self.keys
    }

    /// The keys under `[position.seat.N]`, which may be none.
    pub fn seat(&self, seat: Seat) -> &Table {
        &self.seats[seat]
    }

    /// The seats of the table, in turn order.
    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players)
    }

    /// The seat whose turn it is.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The seat with the number that `value` holds.
    ///
    /// # Errors
    /// If the table has none.
    pub fn seat_in(&self, value: &Value) -> Result<Seat, InputError> {
        seat_named(value.text()?, value.place(), self.players)
    }

    /// An error that points at a key, or at the position if the key is left out.
    pub fn error(&self, key: &str, message: impl Into<String>) -> InputError {
        self.keys.get(key).map_or(&self.place, Value::place).error(message)
    }

    /// An error that points at the first of a seat's `keys` that is given, or else at the seat.
    pub fn error_of(&self, seat: Seat, keys: &[&str], message: impl Into<String>) -> InputError {
        let given = keys.iter().find_map(|key| self.seats[seat].get(key)).map(Value::place);
        given.or(self.places[seat].as_ref()).unwrap_or(&self.place).error(message)
    }

    /// The same keys, read as if it were this seat's turn.
    pub(crate) fn in_turn_of(&self, to_move: Seat) -> Description {
        Description { to_move, ..self.clone() }
    }

    pub(crate) fn is_sketch(&self) -> bool {
        self.is_sketch
    }

    /// Refuses a position that could be played on from, but that no game could have led to.
    pub(crate) fn require(
        &self,
        holds: bool,
        error: impl FnOnce() -> InputError,
    ) -> Result<(), InputError> {
        if holds || self.is_sketch { Ok(()) } else { Err(error()) }
    }

    /// The turns that each seat has begun, this one included. One seat's gives the others', but for
    /// those that `are_out`.
    pub(crate) fn turns(&self, are_out: Seats) -> Result<BySeat<u32>, InputError> {
        self.turns_or(1, are_out)
    }

    /// The same, with the seat to move in its `usual` turn unless some seat's are given.
    pub(crate) fn turns_or(&self, usual: u32, are_out: Seats) -> Result<BySeat<u32>, InputError> {
        let mut given = BySeat::default();
        for seat in self.all_seats() {
            let least = u32::from(seat <= self.to_move && !are_out.contains(seat));
            given[seat] =
                self.seats[seat].read("turns", |it| it.integer(least..=self.max_turns))?;
        }
        let lag = |seat| u32::from(seat > self.to_move);
        let playing = || self.all_seats().filter(|&seat| !are_out.contains(seat));
        let round = playing().find_map(|seat| Some((seat, given[seat]? + lag(seat))));
        let (first, round) = round.unwrap_or((self.to_move, usual));
        let turns = BySeat::from_fn(|seat| given[seat].unwrap_or(round - lag(seat)));
        for seat in playing() {
            self.require(turns[seat] == round - lag(seat), || {
                let cause = format!(
                    "seat {seat} must have begun {} turns, since seat {first} has begun {} and seat {} is to move",
                    round - lag(seat),
                    turns[first],
                    self.to_move
                );
                self.error_of(seat, &["turns"], cause).with_help("give `turns` for one seat only")
            })?;
        }
        if self.all_seats().map(|seat| turns[seat]).sum::<u32>() > self.max_turns {
            let cause = format!("the game has gone past `max_turns`, which is {}", self.max_turns);
            return Err(self.error_of(first, &["turns"], cause));
        }
        Ok(turns)
    }
}

/// The seat with this number.
pub(super) fn seat_named(number: &str, place: &Place, players: usize) -> Result<Seat, InputError> {
    Seat::all(players).find(|seat| seat.to_string() == number).ok_or_else(|| {
        let error = place.error(format!("there is no seat {number}"));
        error.with_help(format!("the seats are 1 to {players}; see --players"))
    })
}

/// The players that a `[position]` says it has, or else its highest seat. Mistakes in it are left
/// for later.
pub(super) fn players_of(position: &Table) -> (Option<usize>, usize) {
    let number =
        |text: &str| text.parse().ok().filter(|n| (1..=super::seat::MAX_PLAYERS).contains(n));
    let of_key = |key| number(position.get(key)?.text().ok()?);
    let seats = position.get("seat").and_then(|seats| seats.table().ok());
    let described = seats.into_iter().flat_map(Table::iter).filter_map(|it| number(it.0.name()));
    (of_key("players"), described.chain(of_key("to_move")).max().unwrap_or(0))
}

/// Where a `[position]` asks for so many players.
pub(super) fn place_of_players(position: &Table, players: usize) -> Option<&Place> {
    let is_it = |text: &str| text.parse() == Ok(players);
    let of_key = |key| position.get(key).filter(|it| it.text().is_ok_and(is_it)).map(Value::place);
    let mut seats =
        position.get("seat").and_then(|it| it.table().ok()).into_iter().flat_map(Table::iter);
    let described = seats.find(|(number, _)| is_it(number.name())).map(|it| it.0.place());
    of_key("players").or(described).or(of_key("to_move"))
}

#[cfg(test)]
impl Description {
    /// That of a scenario test, from the keys of a `[position]`.
    pub(crate) fn sketch(keys: &str, players: usize) -> Description {
        let source =
            crate::Source::new("the scenario", &format!("[position]\nsketch = true\n{keys}"));
        let file = Table::parse(&source).unwrap();
        Description::read(file.get("position").unwrap(), players, 1000).unwrap()
    }
}

//! Games say `seat 2`, and people read a name.

use serde::Serialize;
use winrate_engine::internal::{GameTable, listed};
use winrate_engine::scene::Scene;
use winrate_engine::{Ending, Narration, Next, Outcome, Seat};

/// The players' names, by seat.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Names(Vec<String>);

/// How a game ended, in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Conclusion {
    /// Who won.
    pub headline: String,
    /// Why it is over, in whole sentences.
    pub ending: String,
    /// The seats that share the win.
    pub winners: Vec<Seat>,
    /// Each seat's score.
    pub points: Vec<i32>,
}

impl Names {
    /// A name that several have gets its seat's number.
    pub fn new<'a>(players: usize, name: impl Fn(Seat) -> &'a str) -> Names {
        let seats = Seat::all(players);
        let own = |seat| match seats.clone().filter(|&other| name(other) == name(seat)).count() {
            1 => name(seat).to_owned(),
            _ => format!("{} ({seat})", name(seat)),
        };
        Names(seats.clone().map(own).collect())
    }

    /// The seats that have a player.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.0.len())
    }

    /// The name of the player in a seat.
    pub fn of(&self, seat: Seat) -> &str {
        &self.0[seat.index()]
    }

    /// `words`, with a name for each `seat N`.
    pub fn put_in(&self, words: &str) -> String {
        let mut pieces = words.split("seat ");
        let mut named: String = pieces.next().into_iter().collect();
        for piece in pieces {
            let player = self.seats().find_map(|seat| {
                piece.strip_prefix(&seat.to_string()).map(|rest| self.of(seat).to_owned() + rest)
            });
            named += &player.unwrap_or_else(|| format!("seat {piece}"));
        }
        named
    }

    /// An event as a whole sentence.
    pub fn sentence(&self, narration: &Narration) -> String {
        let words = self.put_in(&narration.to_string());
        narration.seat.map(|seat| format!("{} {words}", self.of(seat))).unwrap_or(words)
    }

    /// A scene with names in all that people read. The words of its moves stay as they are typed.
    pub fn put_in_scene(&self, mut scene: Scene) -> Scene {
        let offers =
            scene.moves.iter_mut().flat_map(|it| it.menus.iter_mut().chain([&mut it.label]));
        let counters = scene.counters.iter_mut().flat_map(|it| [&mut it.name, &mut it.value]);
        for text in offers.chain(counters).chain([&mut scene.prompt, &mut scene.phase]) {
            *text = self.put_in(text);
        }
        scene
    }

    /// How a table's game ended, if it has.
    pub fn conclusion(&self, table: &GameTable) -> Option<Conclusion> {
        let Next::Over(outcome) = table.next() else { return None };
        Some(self.conclusion_of(table, outcome, table.forfeit()))
    }

    /// Why a game is over, in whole sentences, given its `last` scene and the cause of any forfeit.
    pub fn ending(&self, ending: Ending, last: &Scene, forfeit: Option<&str>) -> String {
        match (ending, &last.ending) {
            (Ending::Forfeit(seat), _) => {
                format!("{} forfeits: {}.", self.of(seat), forfeit.unwrap_or_default())
            }
            (Ending::Unfinished, _) => "The game has reached its limit, unfinished.".to_owned(),
            (_, Some(sentences)) => self.put_in(sentences),
            (_, None) => "The rules have ended the game.".to_owned(),
        }
    }

    /// An outcome in words, with the table's scores.
    pub fn conclusion_of(
        &self,
        table: &GameTable,
        outcome: Outcome,
        forfeit: Option<&str>,
    ) -> Conclusion {
        let winners: Vec<Seat> = outcome.winners().iter().collect();
        let named = listed(winners.iter().map(|&seat| self.of(seat)), "and");
        Conclusion {
            headline: format!("{named} {}", if winners.len() == 1 { "wins" } else { "tie" }),
            ending: self.ending(outcome.ending(), &table.scene(Seat::FIRST), forfeit),
            winners,
            points: self.seats().map(|seat| table.points(seat)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_a_seat_is_not_replaced_again() {
        let names = Names::new(3, |seat| ["seat 2", "bot", "bot"][seat.index()]);
        assert_eq!(
            names.put_in("seat 1 robs seat 3, not seat 4"),
            "seat 2 robs bot (3), not seat 4"
        );
    }
}

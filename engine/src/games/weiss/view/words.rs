//! Moves in words.

use super::sight::Sight;
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::{Label, Zone};
use crate::games::weiss::compile::program::detail;
use crate::games::weiss::compile::table;
use crate::games::weiss::moves::{Move, Spot};

impl Sight<'_> {
    /// The card's label, with its zone where the options lie in several.
    fn spot_in_words(&self, spot: Spot, options: Pieces) -> String {
        match spot {
            Spot::Own(slot) => slot.name().to_owned(),
            Spot::Opposing(slot) => format!("opposing {}", slot.name()),
            Spot::FaceDown => "a face-down card".to_owned(),
            Spot::Card(card, zone) => {
                let whose = if card.owner() == self.me { "" } else { "opposing " };
                match (options - self.state.all_in(zone)).is_empty() {
                    true => format!("{whose}{}", self.name_of(card)),
                    false => format!("{whose}{} in the {}", self.name_of(card), zone.name()),
                }
            }
        }
    }

    /// An illegal move can name a piece that the match-up lacks.
    fn name_of(&self, card: Piece) -> &str {
        Some(self.label(card)).filter(|label| !label.is_empty()).unwrap_or("no card")
    }

    /// Words for a waiting ability, but for its number among those with the same words.
    fn resolution_in_words(&self, answer: Move) -> Option<String> {
        let (card, ability) = self.holder(answer)?;
        let labels = self.game.table.program(ability?).labels;
        let which = match ability {
            Some(table::RULES_ENCORE) => "the standard encore of ",
            Some(table::SHOT) => "the shot of ",
            _ if labels & detail::label(Label::Encore) != 0 => "the encore of ",
            _ => "",
        };
        Some(format!("resolve {which}{}", self.label(card)))
    }

    pub(crate) fn write_move(&self, chosen: Move) -> String {
        let numbered = |words: String, earlier: usize| match earlier {
            0 => words,
            _ => format!("{words} #{}", earlier + 1),
        };
        let options = self.question().map_or(Pieces::NONE, |question| question.cards);
        match chosen {
            Move::Pass => "pass".to_owned(),
            Move::Mulligan(card) => format!("mulligan {}", self.name_of(card)),
            Move::Clock(card) => format!("clock {}", self.name_of(card)),
            Move::Place(card, slot) => format!("play {} on {}", self.name_of(card), slot.name()),
            Move::Play(card) => format!("play {}", self.name_of(card)),
            Move::Swap(a, b) => format!("swap {} and {}", a.name(), b.name()),
            Move::Use(spot, earlier) => {
                let elsewhere = !self.state.all_in(Zone::Hand);
                let options = elsewhere.when(!matches!(spot, Spot::Card(_, Zone::Hand)));
                numbered(format!("use {}", self.spot_in_words(spot, options)), earlier.into())
            }
            Move::Attack(slot, way) => format!("attack {way} with {}", slot.name()),
            Move::Retire(slot) => format!("retire {}", slot.name()),
            Move::Discard(card) => format!("discard {}", self.name_of(card)),
            Move::LevelUp(card) => format!("level {}", self.name_of(card)),
            Move::LevelUpFirst => "level up first".to_owned(),
            Move::RefreshFirst => "refresh first".to_owned(),
            Move::Resolve(number) => {
                let words = self.resolution_in_words(chosen);
                let alike =
                    |&earlier: &u8| self.resolution_in_words(Move::Resolve(earlier)) == words;
                let earlier = (0..number).filter(alike).count();
                numbered(words.unwrap_or("resolve".to_owned()), earlier)
            }
            Move::Accept => "accept".to_owned(),
            Move::Branch(number) => format!("option {}", u32::from(number) + 1),
            Move::Choose(spot) => format!("choose {}", self.spot_in_words(spot, options)),
            Move::Slot(slot) => format!("to {}", slot.name()),
        }
    }
}

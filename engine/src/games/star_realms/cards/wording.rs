//! A card's abilities in words, made from its data.

use super::effect::Effect;
use crate::games::star_realms::{Cards, Timing};
use crate::input::names::listed;
use crate::wording::counted;
use crate::{Card, CardSet};

impl Cards {
    /// A line for each plain gain of the primary ability, and one for all else that an ability does.
    pub(crate) fn abilities_in_words(&self, card: Card) -> Vec<String> {
        let lines = Timing::ALL.into_iter().flat_map(|timing| {
            let sides = &self.wordings[card][timing as usize].0;
            let each = sides.iter().map(|(_, effects)| self.effects_in_words(effects));
            match (timing, &sides[..]) {
                (_, []) => Vec::new(),
                (Timing::Primary, [(_, effects)]) => {
                    effects.iter().map(|&effect| self.effect_in_words(effect)).collect()
                }
                (Timing::Primary, _) => vec![listed(each, "OR")],
                (Timing::Ally, _) => vec![format!("Ally: {}", listed(each, "OR"))],
                (Timing::Scrap, _) => vec![format!("Scrap: {}", listed(each, "OR"))],
            }
        });
        lines.collect()
    }

    pub(crate) fn effects_in_words(&self, effects: &[Effect]) -> String {
        Vec::from_iter(effects.iter().map(|&effect| self.effect_in_words(effect))).join(", ")
    }

    fn effect_in_words(&self, effect: Effect) -> String {
        match effect {
            Effect::Trade(amount) => format!("+{amount} Trade"),
            Effect::Combat(amount) => format!("+{amount} Combat"),
            Effect::Authority(amount) => format!("+{amount} Authority"),
            Effect::Draw(count) => format!("+{}", counted(count, "Card")),
            Effect::NextShipTop(count) => {
                format!("May buy {} onto the deck", counted(count, "ship"))
            }
            Effect::OpponentDiscard(count) => format!("An opponent discards {count}"),
            Effect::DrawIfTwoBases(count) => format!("With two bases, +{}", counted(count, "Card")),
            Effect::DrawPerPlayed(cards) => {
                format!("+1 Card per {} played", self.kind_in_words(cards))
            }
            Effect::ScrapOwn(most) => format!("May scrap {most} from hand or discards"),
            Effect::ScrapThenDraw(most) => {
                format!("May scrap {most} from hand or discards, to draw as many")
            }
            Effect::MustScrapHand(count) => format!("Must scrap {count} from hand"),
            Effect::DiscardThenDraw(most) => format!("May discard {most}, to draw as many"),
            Effect::ScrapRow(most) => format!("May scrap {most} in the row"),
            Effect::DestroyBase(most) => format!("May destroy {}", counted(most, "base")),
            Effect::FreeShip(count) => {
                format!("Take {} onto the deck", counted(count, "free ship"))
            }
            Effect::CopyShip => "Becomes a ship played this turn".to_owned(),
            Effect::AllyAll => "An ally of every faction".to_owned(),
            Effect::ShipCombat(amount) => format!("+{amount} Combat per ship played"),
        }
    }

    fn kind_in_words(&self, cards: CardSet) -> String {
        let kinds = self.catalogue.kind_names().map(|kind| (kind, self.of_kind(kind)));
        match kinds.chain([("card", self.catalogue.all())]).find(|&(_, own)| own == cards) {
            Some((kind, _)) => kind.to_owned(),
            None => listed(self.catalogue.names(cards.iter()), "or"),
        }
    }
}

//! Phrases that say where cards go.

use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{Cards, Condition, Slots, To, Who, Zone};

impl Parser<'_> {
    /// Where cards go, from the preposition on. It is always their owner's zone.
    pub(super) fn destination(&mut self) -> Option<To> {
        self.eat("in any order");
        let to =
            self.first(&[Self::onto_stage, Self::under_a_character, Self::bound_for_a_zone])?;
        // The engine asks for the order of known cards anyway.
        self.eat("in any order");
        Some(to)
    }

    /// `on the top or at the bottom of your deck`: the top, and the bottom.
    pub(super) fn either_end(&mut self) -> Option<[To; 2]> {
        self.want("?back on|to|at top or ?on|to|at bottom of|or")?;
        self.owner()?;
        self.pick(&[
            ("deck", [To::DeckTop, To::DeckBottom]),
            ("stock", [To::Stock, To::StockBottom]),
            ("clock", [To::Clock, To::ClockBottom]),
        ])
    }

    fn bound_for_a_zone(&mut self) -> Option<To> {
        let is_face_down = self.eat("face down");
        self.want("into|in|to|on|at|onto")?;
        let is_bottom = self.pick(&[("top of", false), ("bottom ?of", true)]);
        let _ = self.eat("its|their owner's")
            || self.eat("their respective player's")
            || self.owner().is_some();
        let zone = self.zone()?;
        Some(match (zone, is_bottom, is_face_down || self.eat("face down")) {
            (Zone::Memory, None, true) => To::MemoryFaceDown,
            (_, _, true) => return None,
            (Zone::Deck, None, _) => To::Deck,
            (Zone::Deck, Some(false), _) => To::DeckTop,
            (Zone::Deck, Some(true), _) => To::DeckBottom,
            (Zone::Stock, Some(true), _) => To::StockBottom,
            (Zone::Stock, ..) => To::Stock,
            (Zone::Clock, Some(true), _) => To::ClockBottom,
            (Zone::Clock, ..) => To::Clock,
            (Zone::Hand, None, _) => To::Hand,
            (Zone::WaitingRoom, None, _) => To::WaitingRoom,
            (Zone::Level, None, _) => To::Level,
            (Zone::Memory, None, _) => To::Memory,
            (Zone::ClimaxArea, None, _) => To::ClimaxArea,
            _ => return None,
        })
    }

    fn under_a_character(&mut self) -> Option<To> {
        let facing = [("face up", true), ("face down", false)];
        let early = self.pick(&facing);
        let host = self.after("?in ?any ?order underneath", |p| {
            let by_name = |p: &mut Self| p.after("card named", Self::name).and_then(|_| p.chosen());
            p.first(&[Self::card, by_name, |p| {
                let group = p
                    .after("?1 ?of", Self::group)
                    .filter(|it| it.zone.is_none_or(|zone| zone == Zone::Stage))?;
                group.among.is_none().then(|| group.of(Who::Me))?
            }])
        })?;
        let is_face_up = early.or_else(|| self.after("?on ?stage", |p| p.pick(&facing)));
        let is_ordered = self.eat("in any order");
        (self.eat("?on ?stage as ?1 marker") || is_ordered).then_some(())?;
        Some(if is_face_up == Some(true) { To::UnderFaceUp(host) } else { To::Under(host) })
    }

    fn onto_stage(&mut self) -> Option<To> {
        let slots = self.after("on|in|to|into|onto", Self::slots)?;
        Some(if self.eat("as #rest") { To::StageRested(slots) } else { To::Stage(slots) })
    }

    /// `that character was on`, after "the position": where another card was than the one being put.
    fn slot_of_another(&mut self) -> Option<Slots> {
        if self.eat("character put into waiting-room by this ability's cost was in|on") {
            return Some(Slots::OfPaid);
        }
        let is_itself = self.eat("it");
        (is_itself || self.eat("?that|their character|card")).then_some(())?;
        let is_buried = self.eat("put into your waiting-room by this effect");
        self.want("was on|in")?;
        // What was chosen and has been sent away is the card that "was" somewhere.
        let is_sent =
            |noun, it: Option<&Cards>| matches!(noun, Noun::Sent(_)) && it == Some(&Cards::Chosen);
        if !is_buried && self.recall_where(is_sent).is_some() {
            return Some(Slots::OfChosen);
        }
        let mut others =
            [(Cards::Earlier, Slots::OfEarlier), (Cards::That, Slots::OfThat)].into_iter();
        others.find_map(|(cards, slot)| {
            let fits = if cards == Cards::That { !is_buried } else { !is_itself };
            self.recall_where(|noun, it| fits && noun == Noun::Character && it == Some(&cards))
                .map(|_| slot)
        })
    }

    /// `any position of your back stage`, `the stage position that this card was on`.
    pub(super) fn slots(&mut self) -> Option<Vec<Slots>> {
        if self.eat("?stage position ?that this card was|is on|in")
            || self.eat("this card's ?previous ?stage position")
        {
            return Some(vec![Slots::OfThis]);
        }
        if self.eat("?stage position facing this card") {
            return Some(vec![Slots::FacingThis]);
        }
        if let Some(slot) = self.after("?stage position ?that", Self::slot_of_another) {
            return Some(vec![slot]);
        }
        if self.eat("its previous ?stage position") {
            let is_this = self.mentions_of(&[Noun::Card, Noun::Character]) == 0;
            let is_that = !is_this && self.recall(&[Noun::Card, Noun::Character])? == Cards::That;
            return (is_this || is_that)
                .then(|| vec![if is_this { Slots::OfThis } else { Slots::OfThat }]);
        }
        self.eat("any|1|another|separate|different");
        let mut slots = Vec::from_iter(self.eat("open|empty").then_some(Slots::Open));
        match self.attempt(Self::slot) {
            Some(slot) => slots.push(Slots::At(slot)),
            None if self.eat("?stage position of|on|in") => {}
            None => return self.eat("stage position").then_some(slots),
        }
        let is_exact = matches!(slots.last(), Some(Slots::At(_)));
        match self.area().filter(|area| area.zone == Some(Zone::Stage))?.tests.as_slice() {
            [Condition::Center] if is_exact => {}
            [Condition::Center] => slots.push(Slots::Center),
            [Condition::Back] if !is_exact => slots.push(Slots::Back),
            [] if !is_exact => {}
            _ => return None,
        }
        slots.extend(
            self.eat("with 1 ?opponent character facing this|it|that ?card|stage ?position")
                .then_some(Slots::Faced),
        );
        Some(slots)
    }
}

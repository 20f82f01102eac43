//! Phrases for cards that need no search: "this card", "it", "those characters".

use super::cards::only;
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{Cards, Condition, Who, Zone};

impl Parser<'_> {
    /// `them`, of cards that came off a pile.
    pub(super) fn batch(&mut self) -> Option<Cards> {
        let is_meant = self.eat("card revealed ?by ?this ?effect")
            || self.eat("them")
            || self.eat("?those|these ?revealed card");
        is_meant.then(|| self.last_batch())?
    }

    /// The cards that last came off a pile, which may be just one.
    pub(super) fn last_batch(&mut self) -> Option<Cards> {
        match self.mentions_of(&[Noun::Batch]) {
            0 => self.seen(),
            _ => self.recall(&[Noun::Batch]),
        }
    }

    /// Those of the last batch that have not been put anywhere.
    pub(super) fn the_rest(&mut self) -> Option<Cards> {
        (self.last_batch()? == Cards::Seen).then_some(Cards::Rest)
    }

    fn seen(&mut self) -> Option<Cards> {
        self.recall_where(|_, cards| cards == Some(&Cards::Seen))
    }

    pub(super) fn chosen(&mut self) -> Option<Cards> {
        self.recall_where(|_, cards| cards == Some(&Cards::Chosen))
    }

    /// A card or cards that need no search: `this card`, `it`, `that character`.
    pub(super) fn card(&mut self) -> Option<Cards> {
        let known = [
            ("this card's battle opponent", Cards::BattleOpponent),
            ("battle opponent of this card", Cards::BattleOpponent),
            ("your battle opponent", Cards::BattleOpponent),
            ("character facing this card", Cards::Facing),
            ("?that attacking character", Cards::Attacker),
        ];
        if let Some(cards) = self.pick(&known) {
            self.mention(Noun::Character, cards.clone());
            return Some(cards);
        }
        if self.eat("this card") {
            Some(Cards::This)
        } else if self.eat("it|them|they") {
            self.recall(&[Noun::Card, Noun::Character, Noun::Batch, Noun::Climax, Noun::Itself])
        } else if self.eat("that|those|both ?chosen character") || self.eat("that battle opponent")
        {
            match self.mentions_of(&[Noun::Character]) {
                0 => self.recall(&[Noun::Card, Noun::Batch]),
                _ => self.recall(&[Noun::Character]),
            }
        } else if self.eat("that card") {
            self.that_card()
        } else if self.eat("those card") {
            match self.mentions_of(&[Noun::Card, Noun::Batch]) {
                0 => self.recall(&[Noun::Character]),
                _ => self.recall(&[Noun::Card, Noun::Batch]),
            }
        } else {
            self.first(&[Self::described_card, Self::card_by_its_past])
        }
    }

    /// `that "Name"`, `that 《Trait》 character`: the one that was chosen.
    fn described_card(&mut self) -> Option<Cards> {
        self.want("that")?;
        if self.after("?card ?named", Self::name).is_none() {
            self.trait_name().filter(|_| self.eat("character"))?;
        }
        self.chosen()
    }

    /// `the revealed card`, `the character you chose`.
    fn card_by_its_past(&mut self) -> Option<Cards> {
        if self.state.saw_both
            && let Some(owner) = self.owner()
        {
            self.want("?revealed card ?revealed ?by ?this ?effect")?;
            return Some(only(self.seen()?, vec![Condition::Of(owner)]));
        }
        if self.eat("revealed card|character") || self.eat("card revealed ?by ?this ?effect") {
            return self.seen().or_else(|| self.recall(&[Noun::Revealed]));
        }
        if self.eat("character|card ?you chose|chosen") || self.eat("chosen character|card") {
            let _ = self.eat("by this effect") || self.eat("by this card's effect");
            return self.chosen();
        }
        if self.eat("climax placed") {
            return self.recall(&[Noun::Climax]);
        }
        self.want("character|card|climax")?;
        self.first(&[Self::buried, |p| {
            let zone = p.after("?you returned|put to|into your", Self::zone)?;
            p.eat("by this effect");
            (zone != Zone::WaitingRoom).then(|| p.recall(&[Noun::Sent(zone)]))?
        }])
    }

    /// As [`card`](Parser::card), within a test of another card, which is then `it`.
    pub(super) fn other_card(&mut self) -> Option<Cards> {
        self.card().filter(|cards| *cards != Cards::It)
    }

    /// With two cards to choose from, it is no longer plain which is meant.
    pub(super) fn that_card(&mut self) -> Option<Cards> {
        match self.mentions_of(&[Noun::Card]) {
            0 => self.recall(&[Noun::Character, Noun::Climax]),
            1 => self.recall(&[Noun::Card]),
            _ => self.recall(&[Noun::Card]).filter(|cards| *cards == Cards::Seen),
        }
    }

    /// `your opponent's character in battle`, where only one can be meant.
    pub(super) fn fighter(&mut self) -> Option<Cards> {
        let owner = self.owner().filter(|_| self.eat("character in battle"))?;
        let tests = vec![Condition::InBattle];
        Some(if owner == Who::Me { Cards::My } else { Cards::Their }(Zone::Stage, tests))
    }
}

//! What a game keeps of the turn in progress.

use crate::deckbuilding::{ByCard, CardCounts};
use crate::games::dominion::cards::code::Gift;
use crate::games::dominion::cards::cost::Cost;
use crate::{BySeat, CardSet, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Actions,
    Treasures,
    Buys,
    /// The Buy phase has ended, or Clean-up started, and abilities answer that.
    Bought,
    CleanUp,
    /// The next hand has been drawn.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) phase: Phase,
    pub(crate) actions: u32,
    pub(crate) buys: u32,
    pub(crate) coins: u32,
    pub(crate) plays: u32,
    pub(crate) gained: u32,
}

impl Turn {
    #[inline]
    pub(crate) fn of(seat: Seat) -> Turn {
        Turn { seat, phase: Phase::Actions, actions: 1, buys: 1, coins: 0, plays: 0, gained: 0 }
    }

    /// Takes all of a gift but its cards.
    #[inline(always)]
    pub(crate) fn receive(&mut self, gift: Gift) {
        self.actions = self.actions.saturating_add(gift.actions.into());
        self.buys = self.buys.saturating_add(gift.buys.into());
        self.coins = self.coins.saturating_add(gift.coins.into());
    }

    #[inline]
    pub(crate) fn is_buying(&self) -> bool {
        matches!(self.phase, Phase::Treasures | Phase::Buys | Phase::Bought)
    }
}

/// What only lively games note of a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub(crate) is_extra_turn: bool,
    /// Whether the player has just had a steered turn, so that one more would be the third in a row.
    pub(crate) follows_steered_turn: bool,
    /// Whether only Events can be bought.
    pub(crate) bars_cards: bool,
    /// Who steers this turn, and who is to steer one of the next player's.
    pub(crate) possessor: Option<Seat>,
    pub(crate) next_possessor: Option<Seat>,
    /// Whose ordinary turn comes next, once a steered one has come between.
    pub(crate) resumes: Option<Seat>,
    pub(crate) returns_to_actions: bool,
    /// For the latest card that could be.
    pub(crate) overpaid: Cost,
    /// Whether a card may lie in play that no turn of its owner's will discard.
    pub(crate) has_strays: bool,
    /// Whether `play all` has been interrupted, and is to go on.
    pub(crate) is_playing_all: bool,
    pub(crate) next_hand: Option<u8>,
    pub(crate) extra_cards: u32,
    /// The cards that a player is to draw once their Stashes are placed.
    pub(crate) undrawn: BySeat<u16>,
    pub(crate) potions: u32,
    pub(crate) barred: CardSet,
    pub(crate) named: CardSet,
    pub(crate) played: CardCounts,
    pub(crate) gained: CardCounts,
    pub(crate) gained_buying: CardCounts,
    /// The coins off each card.
    pub(crate) discounts: CardCounts,
}

impl Ledger {
    /// Forgets a game.
    #[inline]
    pub(crate) fn reset(&mut self) {
        self.clear();
        (self.is_extra_turn, self.has_strays, self.bars_cards) = (false, false, false);
        (self.possessor, self.next_possessor, self.resumes) = (None, None, None);
        (self.follows_steered_turn, self.undrawn) = (false, BySeat::default());
    }

    /// Forgets a turn.
    #[inline]
    pub(crate) fn clear(&mut self) {
        (self.returns_to_actions, self.overpaid) = (false, Cost::default());
        (self.next_hand, self.extra_cards, self.potions) = (None, 0, 0);
        (self.barred, self.named, self.is_playing_all) = (CardSet::NONE, CardSet::NONE, false);
        for counts in
            [&mut self.played, &mut self.gained, &mut self.gained_buying, &mut self.discounts]
        {
            counts.clear();
        }
    }
}

/// Coins promised for the first of each Treasure this turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bonuses {
    pub(crate) on: CardSet,
    pub(crate) coins: ByCard<u32>,
}

impl Bonuses {
    #[inline]
    pub(crate) fn clear(&mut self) {
        std::mem::take(&mut self.on).iter().for_each(|card| self.coins[card] = 0);
    }
}

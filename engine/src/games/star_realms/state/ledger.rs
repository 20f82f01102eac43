//! What a turn has to remember for the cards of the expansions. A plain game leaves it empty.

use arrayvec::ArrayVec;

use crate::deckbuilding::WideCounts;
use crate::games::star_realms::cards::grammar::MAX_LOOK;
use crate::games::star_realms::cards::{Factions, MAX_FACTIONS, MAX_RIGHTS, each_of};
use crate::{BySeat, Card};

/// Any more are forgotten.
const MAX_SHOWN: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// How many are left of each of the table's rights.
    pub(crate) rights: [u8; MAX_RIGHTS],
    /// The next four are kept only in a game with a card that asks.
    pub(crate) scrapped_own: u16,
    pub(crate) scrapped_from_play: u16,
    pub(crate) allies_used: Variety,
    pub(crate) played_with_base: Factions,
    pub(crate) has_completed_a_mission: bool,
    /// The damage that each seat's shields have blocked.
    pub(crate) blocked: BySeat<u32>,
    /// The cards that everyone knows to be in the hand.
    pub(crate) shown: ArrayVec<Card, MAX_SHOWN>,
    /// The other cards of the hand that were just drawn to pick among, and whether all saw them.
    pub(crate) look: ArrayVec<Card, MAX_LOOK>,
    pub(crate) is_look_open: bool,
    /// Scrapped cards that join the discard pile as the turn ends.
    pub(crate) returning: WideCounts,
}

/// Takes one copy out of a list, if it has any.
#[inline(always)]
pub(crate) fn strike<const N: usize>(list: &mut ArrayVec<Card, N>, card: Card) {
    if let Some(place) = list.iter().position(|&it| it == card) {
        list.remove(place);
    }
}

/// Counts the different factions of some cards, of which each may stand for any one of its own.
/// Each faction holds the factions of the card that stands for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Variety([Factions; MAX_FACTIONS]);

impl Variety {
    pub(crate) fn add(&mut self, card: Factions) {
        self.seat(card, &mut 0);
    }

    /// Finds a card a faction, if need be by moving another card on.
    fn seat(&mut self, card: Factions, tried: &mut Factions) -> bool {
        each_of(card).any(|faction| {
            let is_untried = *tried >> faction & 1 == 0;
            *tried |= 1 << faction;
            let is_free = is_untried && (self.0[faction] == 0 || self.seat(self.0[faction], tried));
            if is_free {
                self.0[faction] = card;
            }
            is_free
        })
    }

    pub(crate) fn count(self) -> u32 {
        self.0.iter().map(|&card| u32::from(card != 0)).sum()
    }
}

impl FromIterator<Factions> for Variety {
    fn from_iter<I: IntoIterator<Item = Factions>>(cards: I) -> Variety {
        let mut variety = Variety::default();
        cards.into_iter().for_each(|card| variety.add(card));
        variety
    }
}

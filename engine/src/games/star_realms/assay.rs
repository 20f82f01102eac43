//! Gifts and bans in Star Realms.

use super::{Move, Settings, StarRealms, State, View};
use crate::core::assay::{Assayable, Specimen, Supply, Treatment};
use crate::{Card, InputError};

impl Assayable for StarRealms {
    const SUPPLY: Supply = Supply::Chosen;

    fn specimens(settings: &Settings, (): &()) -> Vec<Specimen> {
        let starters = settings.seats.iter().flat_map(|seat| seat.starters.owned.kinds().iter());
        let cards = settings.cards();
        settings.wares.specimens(starters.collect(), &cards.catalogue, |card| cards.cost(card))
    }

    fn gifted(settings: &Settings, gift: Treatment) -> Result<Option<Settings>, InputError> {
        let mut settings = settings.clone();
        // Starters of a pile's kind can pass to another player.
        let all: u32 = settings.seats.iter().map(|seat| seat.starters.owned.total()).sum();
        settings.wares.check_size(all as usize + 1, "`deck`, `piles` or the trade deck")?;
        let starters = &mut settings.seats[gift.seat.index()].starters;
        *starters = starters.with_gift(Card::at(gift.card));
        Ok(Some(settings))
    }

    #[inline]
    fn acquisitions(_: &View<'_>, chosen: Move, mut note: impl FnMut(usize)) {
        if let Move::Buy(card) | Move::BuyToTop(card) | Move::Take(card) = chosen {
            note(card.index());
        }
    }

    fn withholding(view: &View<'_>, card: usize) -> State {
        let mut state = view.state.clone();
        state.stock.withdraw(Card::at(card));
        state
    }
}

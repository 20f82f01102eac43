//! Gifts and bans in the duel.

use super::cards::STARTER;
use super::settings::Need;
use super::{Duel, Move, Settings, State, View};
use crate::core::assay::{Assayable, Specimen, Supply, Treatment};
use crate::{Card, CardSet, InputError};

impl Assayable for Duel {
    const SUPPLY: Supply = Supply::Chosen;

    fn specimens(settings: &Settings, _: &Need) -> Vec<Specimen> {
        let cards = settings.cards();
        let starters = cards.catalogue.wide_kind(STARTER).unwrap_or_default();
        settings.wares.specimens(starters, &cards.catalogue, |it| cards.cost(it))
    }

    fn gifted(settings: &Settings, gift: Treatment) -> Result<Option<Settings>, InputError> {
        let mut settings = settings.clone();
        let starters = &mut settings.seats[gift.seat.index()].starters;
        let size = starters.owned.total() as usize + 1;
        settings.wares.check_size(size, "`deck`, `supplements` or the central deck")?;
        *starters = starters.with_gift(Card::at(gift.card));
        Ok(Some(settings))
    }

    #[inline]
    fn acquisitions(_: &View<'_>, chosen: Move, mut note: impl FnMut(usize)) {
        if let Move::Buy(card) = chosen {
            note(card.index());
        }
    }

    fn withholding(view: &View<'_>, card: usize) -> State {
        let mut state = view.state.clone();
        state.affordable = state.affordable - CardSet::of(Card::at(card));
        state
    }
}

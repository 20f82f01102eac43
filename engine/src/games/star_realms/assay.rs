//! Gifts and bans in Star Realms.

use super::cards::Type;
use super::{Move, Settings, StarRealms, State, View};
use crate::core::assay::{Assayable, Specimen, Supply, Treatment};
use crate::{Card, InputError};

impl Assayable for StarRealms {
    const SUPPLY: Supply = Supply::Chosen;

    fn specimens(settings: &Settings, (): &()) -> Vec<Specimen> {
        let starters = settings.seats.iter().flat_map(|seat| seat.starters.owned.kinds().iter());
        let cards = settings.cards();
        let others = starters.chain(cards.gambits.iter().chain(&cards.missions).copied());
        let mut all =
            settings.wares.specimens(others.collect(), &cards.catalogue, |it| cards.cost(it));
        for specimen in &mut all {
            let kind = cards.facts[Card::at(specimen.id)].kind;
            specimen.cost = specimen.cost.filter(|_| kind.has_price());
            specimen.is_for_sale &= kind.has_price();
            specimen.can_be_given = kind.has_price() || kind == Type::Gambit;
        }
        all
    }

    fn gifted(settings: &Settings, gift: Treatment) -> Result<Option<Settings>, InputError> {
        let mut settings = settings.clone();
        // Starters of a pile's kind can pass to another player.
        let all: u32 = settings.seats.iter().map(|seat| seat.starters.owned.total()).sum();
        settings.wares.check_size(all as usize + 1, "`deck`, `piles` or the trade deck")?;
        let (card, start) = (Card::at(gift.card), &mut settings.seats[gift.seat.index()]);
        match settings.cards.facts[card].kind.is_shuffled() {
            true => start.starters = start.starters.with_gift(card),
            false => start.gift = Some(card),
        }
        Ok(Some(settings))
    }

    #[inline]
    fn acquisitions(_: &View<'_>, chosen: Move, mut note: impl FnMut(usize)) {
        if let Some(card) = chosen.acquired() {
            note(card.index());
        }
    }

    fn withholding(view: &View<'_>, card: usize) -> State {
        let mut state = view.state.clone();
        state.stock.withdraw(Card::at(card));
        state
    }
}

//! Gifts and bans in Dominion. Cards go by their places in the library, which no deal changes.

use super::cards::CardsExt;
use super::cards::definition::Role;
use super::cards::kinds::{Id, Type};
use super::settings::Wish;
use super::settings::start::OwnStart;
use super::{Decision, Dominion, Move, Settings, State, View};
use crate::core::assay::{Assayable, Specimen, Supply, Treatment};
use crate::{CardSet, InputError, Seat};

impl Assayable for Dominion {
    const SUPPLY: Supply = Supply::Chosen;

    fn specimens(settings: &Settings, wanted: &CardSet) -> Vec<Specimen> {
        let library = settings.library();
        let specimen = |id: Id| Specimen {
            id: id.index(),
            name: library.names.of(id).to_owned(),
            cost: library[id].cost.is_in_coins().then_some(library[id].cost.coins as u32),
            can_be_given: library[id].role != Role::Landscape,
            is_for_sale: !library[id].role.is_outside(),
            is_starter: library[id].start > 0,
        };
        settings
            .kingdom(&[wanted])
            .all_cards(library)
            .into_iter()
            .filter(|&id| !library[id].types.has(Type::Landmark))
            .map(specimen)
            .collect()
    }

    fn gifted(settings: &Settings, gift: Treatment) -> Result<Option<Settings>, InputError> {
        if Seat::all(settings.players).any(|seat| settings.openings[seat].is_some()) {
            return Err(InputError::new("a seat that is given a card cannot take an opening")
                .with_help("leave `opening` random"));
        }
        let (mut gifted, library) = (settings.clone(), settings.library());
        gifted.wishes.resize(settings.players, Wish::default());
        let start = &mut gifted.wishes[gift.seat.index()].start;
        start.get_or_insert_with(|| OwnStart::usual(library)).add(Id::at(gift.card));
        Ok(Some(gifted))
    }

    #[inline]
    fn acquisitions(view: &View<'_>, chosen: Move, mut note: impl FnMut(usize)) {
        if let Move::Buy(card) | Move::Gain(card) = chosen
            && view.decision() != Some(Decision::Inflict)
        {
            // As it is in a game where no other card changes it.
            note(view.cards.definition(card).brings[0].index());
        }
    }

    fn withholding(view: &View<'_>, card: usize) -> State {
        let mut board = view.state.clone();
        board.options = board.options - view.cards.find(Id::at(card)).into_iter().collect();
        State { board, cards: view.game.deals_cards.then(|| view.cards.clone()) }
    }
}

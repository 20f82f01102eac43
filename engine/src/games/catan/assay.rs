//! Gifts and bans in Catan. The five resources are numbered first, and then the development cards.

use super::{
    Build, Catan, Development, Developments, Move, Resource, Resources, Settings, State, View,
};
use crate::Fault;
use crate::core::assay::{Assayable, Specimen, Supply, Treatment};

const RESOURCES: usize = Resource::ALL.len();

/// The card with this number, as a count of each kind.
fn card(id: usize) -> (Resources, Developments) {
    match Resource::ALL.get(id) {
        Some(&resource) => (Resources::of(resource, 1), Developments::default()),
        None => (Resources::default(), Developments::of(Development::ALL[id - RESOURCES], 1)),
    }
}

impl Assayable for Catan {
    const SUPPLY: Supply = Supply::Dealt;

    /// Costs are in resource cards.
    fn specimens(_: &Settings, (): &()) -> Vec<Specimen> {
        let resources = Resource::ALL.map(|it| (it.name(), 1, false));
        let price = Build::Development.cost().total();
        let developments = Development::ALL.map(|it| (it.name(), price, true));
        let specimen = |(id, (name, cost, is_for_sale)): (usize, (&str, u32, bool))| Specimen {
            id,
            name: name.to_owned(),
            cost: Some(cost),
            can_be_given: true,
            is_for_sale,
            is_starter: false,
        };
        resources.into_iter().chain(developments).enumerate().map(specimen).collect()
    }

    fn endow(state: &mut State, gift: Treatment) {
        let (resources, developments) = card(gift.card);
        state.take_from_bank(gift.seat, resources);
        state.deck -= developments;
        state.players[gift.seat].developments += developments;
    }

    #[inline]
    fn acquisitions(view: &View<'_>, chosen: Move, mut note: impl FnMut(usize)) {
        let taken = match chosen {
            Move::Exchange(_, resource) | Move::Monopoly(resource) => Resources::of(resource, 1),
            Move::YearOfPlenty(bundle) => bundle.cards(),
            Move::Offer(offer) => offer.wants(),
            Move::Accept => view.state.turn.offer.gives(),
            Move::BuyDevelopment if view.state.deck.kinds().count() == 1 => {
                return view.state.deck.kinds().for_each(|only| note(RESOURCES + only as usize));
            }
            _ => return,
        };
        taken.kinds().for_each(|resource| note(resource as usize));
    }

    fn withholding(view: &View<'_>, id: usize) -> State {
        // The deck stays as it is: a bot that samples it counts on every card being somewhere.
        let mut state = view.state.clone();
        state.bank -= state.bank.of_kinds(card(id).0);
        state.turn.offers_made = view.settings.offers;
        state
    }

    /// The seat draws among the other development cards, and its resource goes to the bank.
    fn intercept(
        state: &mut State,
        Treatment { card: id, seat }: Treatment,
        chosen: Move,
        apply: impl FnOnce(&mut State) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (resources, developments) = card(id);
        let draws = chosen == Move::BuyDevelopment && state.turn.seat == seat;
        let aside = if draws { state.deck.of_kinds(developments) } else { Developments::default() };
        state.deck -= aside;
        let applied = apply(state);
        state.deck += aside;
        state.pay_bank(seat, state.players[seat].hand.of_kinds(resources));
        applied
    }
}

//! What `value` offers to other players, and accepts from them.

use std::sync::LazyLock;

use winrate_engine::Seat;
use winrate_engine::catan::{Move, Offer, Offers, View};

use super::appraisal::Appraisal;
use super::best;
use super::robber::threat;
use super::weights::TRADE_MARGIN;

/// It accepts nothing from a player who shows so few points short of the win.
const TOO_CLOSE: u32 = 2;

fn is_about_to_win(view: &View<'_>, seat: Seat) -> bool {
    view.points(seat) + TOO_CLOSE >= view.settings().points_to_win()
}

pub(super) fn answer(view: &View<'_>) -> Move {
    let offerer = view.active_seat();
    let is_worth_it = |offer: Offer| {
        let appraisal = Appraisal::of(view);
        let gain = appraisal.with(view.hand() - offer.wants() + offer.gives())
            - appraisal.with(view.hand());
        gain > 0.0 && gain > TRADE_MARGIN * threat(view, offerer)
    };
    let is_open = view.may_accept() && !is_about_to_win(view, offerer);
    if is_open && view.offer().is_some_and(is_worth_it) { Move::Accept } else { Move::Decline }
}

/// The best offer for one card that an opponent holds. Few would give two.
pub(super) fn offer(view: &View<'_>, appraisal: &Appraisal) -> Option<Move> {
    static FOR_ONE_CARD: LazyLock<Offers> =
        LazyLock::new(|| Offers::ALL.iter().filter(|offer| offer.wants().total() == 1).collect());
    let plausible = *FOR_ONE_CARD & Offers::wanting(view.opponents_cards());
    let offers = (view.offer_options() - view.declined_offers()) & plausible;
    let after = |offer: Offer| (offer, appraisal.with(view.hand() - offer.gives() + offer.wants()));
    let (offer, worth) = best(offers.iter().map(after))?;
    (worth > appraisal.with(view.hand()) + TRADE_MARGIN).then_some(Move::Offer(offer))
}

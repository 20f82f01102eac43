//! What `value` offers to other players, and accepts from them.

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
        gain > TRADE_MARGIN * threat(view, offerer)
    };
    let is_open = view.may_accept() && !is_about_to_win(view, offerer);
    if is_open && view.offer().is_some_and(is_worth_it) { Move::Accept } else { Move::Decline }
}

/// The best offer for one card that an opponent holds. Few would give two.
pub(super) fn offer(view: &View<'_>, appraisal: &Appraisal) -> Option<Move> {
    let offers =
        (view.offer_options() - view.declined_offers()) & Offers::wanting(view.opponents_cards());
    if offers.is_empty() {
        return None;
    }
    let is_plausible = |offer: &Offer| offer.wants().total() == 1;
    let after = |offer: Offer| (offer, appraisal.with(view.hand() - offer.gives() + offer.wants()));
    let (offer, worth) = best(offers.iter().filter(is_plausible).map(after))?;
    (worth > appraisal.with(view.hand()) + TRADE_MARGIN).then_some(Move::Offer(offer))
}

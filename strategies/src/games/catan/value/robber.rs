//! What `value` does about the robber: its Knights, its discards and its thefts.

use winrate_engine::catan::{Development, Hex, Move, Resource, Resources, View};
use winrate_engine::{BySeat, Seat};

use super::appraisal::Appraisal;
use super::best;
use super::weights::{BLOCKED, BLOCKING};

pub(super) fn pips_at(view: &View<'_>, seat: Seat, hex: Hex) -> f32 {
    (view.share_of(seat, hex) * view.board().hex_pips(hex).total()) as f32
}

/// A Knight goes first only to free a hex for this roll.
pub(super) fn before_the_roll(view: &View<'_>) -> Move {
    let is_blocked = pips_at(view, view.seat(), view.robber()) > 0.0;
    if is_blocked && view.playable().get(Development::Knight) > 0 {
        Move::Knight
    } else {
        Move::Roll
    }
}

pub(super) fn discard(view: &View<'_>) -> Option<Move> {
    let appraisal = Appraisal::of(view);
    let without = |card| (card, appraisal.with(view.hand() - Resources::of(card, 1)));
    Some(Move::Discard(best(view.hand().kinds().map(without))?.0))
}

/// How much an opponent's progress matters: 1 for the average of them.
pub(super) fn threat(view: &View<'_>, opponent: Seat) -> f32 {
    let strength = |seat| {
        let points = view.points(seat) as f32 + view.development_count(seat) as f32 / 2.0;
        let strength = points + view.production(seat).total() as f32 / 8.0;
        strength * strength * strength
    };
    strength(opponent) * view.opponents().count() as f32
        / view.opponents().map(strength).sum::<f32>()
}

pub(super) fn robbery(view: &View<'_>) -> Option<Move> {
    let appraisal = Appraisal::of(view);
    let now = appraisal.with(view.hand());
    let gains = Resource::ALL.map(|r| appraisal.with(view.hand() + Resources::of(r, 1)) - now);
    let gain_of = |cards: Resources| cards.iter().map(|card| gains[card as usize]).sum::<f32>();
    let unplaced =
        view.opponents().fold(view.opponents_cards(), |left, seat| left - view.known_cards(seat));
    let mean_unplaced = gain_of(unplaced) / unplaced.total().max(1) as f32;
    let threats = BySeat::from_fn(|seat| threat(view, seat));
    let thefts = BySeat::from_fn(|seat| {
        let (known, size) = (view.known_cards(seat), view.hand_size(seat));
        let all = gain_of(known) + mean_unplaced * (size - known.total()) as f32;
        all / size.max(1) as f32 + BLOCKED * threats[seat]
    });
    let rated = view.robber_options().iter().map(|hex| {
        let blocking: f32 =
            view.opponents().map(|seat| threats[seat] * pips_at(view, seat, hex)).sum();
        let theft = best(view.victims(hex).iter().map(|seat| (seat, thefts[seat])));
        let worth = BLOCKING * blocking - BLOCKED * pips_at(view, view.seat(), hex);
        (
            Move::Robber(hex, theft.map(|(seat, _)| seat)),
            worth + theft.map_or(0.0, |(_, gain)| gain),
        )
    });
    Some(best(rated)?.0)
}

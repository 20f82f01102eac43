//! One seat's cards, so far as they are known.

use super::words;
use crate::games::catan::cards::counts::{Counts, Kind};
use crate::games::catan::{Development, Developments, Resources};
use crate::{BySeat, Description, InputError, Seat};

#[derive(Clone, Debug, Default)]
pub(super) struct Holdings {
    /// Left out in the set-up, it is what the second settlement has brought.
    pub(super) hand: Option<Resources>,
    /// The part of it that everyone knows of.
    pub(super) known: Resources,
    pub(super) unknown_cards: u32,
    pub(super) developments: Developments,
    pub(super) unknown_developments: u32,
    pub(super) new_developments: Developments,
    pub(super) played: Developments,
}

impl Holdings {
    pub(super) fn read(described: &Description, seat: Seat) -> Result<Holdings, InputError> {
        let keys = described.seat(seat);
        let of = |key| keys.read(key, words::developments).map(Option::unwrap_or_default);
        let beyond = |key, listed: u32, most| {
            Ok::<_, InputError>(
                keys.read(key, |it| it.integer(listed..=most))?.map_or(0, |all| all - listed),
            )
        };
        let (hand, developments) = (keys.read("hand", words::resources)?, of("developments")?);
        let listed = hand.unwrap_or_default();
        let holdings = Holdings {
            hand,
            known: keys.read("known", words::resources)?.unwrap_or(listed),
            unknown_cards: beyond("hand_size", listed.total(), super::FULL_BANK.total())?,
            developments,
            unknown_developments: beyond(
                "development_count",
                developments.total(),
                super::FULL_DECK.total(),
            )?,
            new_developments: of("new_developments")?,
            played: of("played")?,
        };
        let is_to_move = seat == described.to_move();
        let faults = [
            (!listed.covers(holdings.known), "known", "these are not all in `hand`"),
            (
                !developments.covers(holdings.new_developments),
                "new_developments",
                "these are not all in `developments`",
            ),
            (
                !is_to_move && !holdings.new_developments.is_empty(),
                "new_developments",
                "only the seat to move has any",
            ),
            (
                holdings.played.get(Development::VictoryPoint) > 0,
                "played",
                "a Victory Point card is never played",
            ),
        ];
        match faults.into_iter().find(|fault| fault.0) {
            Some((_, key, cause)) => Err(described.error_of(seat, &[key], cause)),
            None => Ok(holdings),
        }
    }

    pub(super) fn hand_size(&self) -> u32 {
        self.hand.unwrap_or_default().total() + self.unknown_cards
    }
}

/// Takes `cards` from those that are `left`, or says which there are too many of.
fn take<K: Kind>(left: &mut Counts<K>, cards: Counts<K>) -> Result<(), String> {
    if !left.covers(cards) {
        return Err(format!("this position has {} more than the game has", cards.beyond(*left)));
    }
    *left -= cards;
    Ok(())
}

/// What is left of `all` the cards for the places that the position does not know.
pub(super) fn unseen(
    described: &Description,
    holdings: &BySeat<Holdings>,
    all: (Resources, Developments),
) -> Result<(Resources, Developments), InputError> {
    let ((mut cards, mut developments), mut unknown) = (all, (0, 0));
    for seat in described.all_seats() {
        let (own, at) =
            (&holdings[seat], |key| move |cause| described.error_of(seat, &[key], cause));
        take(&mut cards, own.hand.unwrap_or_default()).map_err(at("hand"))?;
        take(&mut developments, own.developments).map_err(at("developments"))?;
        take(&mut developments, own.played).map_err(at("played"))?;
        unknown = (unknown.0 + own.unknown_cards, unknown.1 + own.unknown_developments);
    }
    for (key, wanted, left) in [
        ("hand_size", unknown.0, cards.total()),
        ("development_count", unknown.1, developments.total()),
    ] {
        let last =
            described.all_seats().filter(|&seat| described.seat(seat).get(key).is_some()).last();
        if let Some(seat) = last.filter(|_| wanted > left) {
            let cause = format!("the hands have {wanted} unknown cards, and only {left} are left");
            return Err(described.error_of(seat, &[key], cause));
        }
    }
    if let Some(bank) = described.keys().read("bank", words::resources)? {
        take(&mut cards, bank).map_err(|cause| described.error("bank", cause))?;
        if cards.total() != unknown.0 {
            let cause = format!(
                "the bank leaves {} cards for the hands' {} unknown ones",
                cards.total(),
                unknown.0
            );
            return Err(described.error("bank", cause));
        }
    }
    Ok((cards, developments))
}

//! What every deck-builder with a market shows.

use super::{Card, Market, Origin, Possessions, WideSet};
use crate::scene::{Candidate, Choice, Face, Look, Side, Zone};

/// The setting `key` of the market's deck: all of `by_copies`, or every copy of some of its cards.
pub(crate) fn deck_choice(
    key: &'static str,
    by_copies: &[Card],
    face: impl Fn(Card) -> Face,
) -> Choice {
    let candidate = |copies: &[Card]| {
        let face = face(copies[0]).times(copies.len() as u32);
        Candidate { item: format!("{} {}", copies.len(), face.name), face }
    };
    let cards: Vec<Candidate> = by_copies.chunk_by(|a, b| a == b).map(candidate).collect();
    Choice::new(key, ["by-copies"]).or_cards(cards.len(), cards)
}

impl Market<'_> {
    /// The deck, and what is for sale: the row, then the `piles`.
    pub(crate) fn zones(
        self,
        [deck, shop]: [&str; 2],
        piles: WideSet,
        face: impl Fn(Card) -> Face,
    ) -> Vec<Zone> {
        let row = self.row().map(&face);
        let piles = piles.iter().map(|card| face(card).times(self.pile_size(card)));
        vec![
            Zone::face_down(deck, self.deck_size()).at(0, Side::Left),
            Zone::new(shop, Look::Cards, row.chain(piles)),
        ]
    }
}

impl Possessions<'_> {
    /// The draw pile, the hand and the discard pile, as a row. Only the owner has a `hand` to give.
    pub(crate) fn zones(
        self,
        row: u8,
        hand: Option<impl Iterator<Item = Card>>,
        face: impl Fn(Card, Option<Origin>) -> Face,
    ) -> [Zone; 3] {
        let sorted = |cards: &mut dyn Iterator<Item = Card>, origin| {
            let mut cards: Vec<Card> = cards.collect();
            cards.sort_unstable_by(|a, b| b.cmp(a));
            cards.into_iter().map(|card| face(card, Some(origin))).collect::<Vec<Face>>()
        };
        let known = self.top_as_known(hand.is_some()).map(|card| face(card, None));
        let hand = match hand {
            Some(mut hand) => Zone::new("Hand", Look::Cards, sorted(&mut hand, Origin::Hand)),
            None => Zone::new("Hand", Look::Tiles, []).with_hidden(self.hand_size()),
        };
        let pile = Zone::new("Draw pile", Look::Pile, known);
        let unknown = self.draw_pile_size() - pile.size();
        let discards = Face::stacked(sorted(&mut self.discard_pile(), Origin::Discards));
        [
            pile.with_hidden(unknown).at(row, Side::Left),
            hand.at(row, Side::Middle),
            Zone::new("Discard pile", Look::Pile, discards).at(row, Side::Right),
        ]
    }
}

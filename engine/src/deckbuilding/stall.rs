//! The market of a position: what is left for sale once the players have their cards.

use std::collections::BTreeMap;

use super::zones::{Zones, cards_of, error_at_card, write_heap};
use super::{Card, CardCounts, Catalogue, MAX_OWNED, Market, Stock, Wares};
use crate::wording::counted;
use crate::{Description, InputError, PositionFile, Rng, Seat, Value};

/// What a game calls its market's deck, that deck's size, and its piles.
pub(crate) type MarketKeys = [&'static str; 3];

/// A checked market.
#[derive(Clone, Debug)]
pub(crate) struct Stall {
    row: Vec<Card>,
    /// Its `row_size` is what is still to be turned up.
    wares: Wares,
    deck_size: usize,
    scrapped: CardCounts,
}

impl Stall {
    /// Reads `row`, `scrapped` and the game's own keys. Of `wares` and the `starters`, the players
    /// have taken `owned`.
    pub(crate) fn read(
        position: &Description,
        [deck_key, size_key, piles_key]: MarketKeys,
        (catalogue, wares): (&Catalogue, &Wares),
        starters: &CardCounts,
        owned: &[CardCounts],
    ) -> Result<Stall, InputError> {
        let keys = position.keys();
        let (row, scrapped) =
            (cards_of(keys, "row", catalogue)?, cards_of(keys, "scrapped", catalogue)?);
        let listed: CardCounts = cards_of(keys, deck_key, catalogue)?.into_iter().collect();
        let mut given = BTreeMap::new();
        for (name, left) in keys.read(piles_key, Value::table)?.into_iter().flat_map(|it| it.iter())
        {
            let card = catalogue.card(name.name()).map_err(|error| error.at(name.place()))?;
            if wares.piles.of(card) == 0 {
                return Err(name.place().error(format!("{} has no pile", catalogue.name(card))));
            }
            given.insert(card, left.integer(0..=MAX_OWNED as u32)?);
        }

        let in_deck: CardCounts = wares.deck.iter().copied().collect();
        let (mut deck, mut piles) = (Vec::new(), CardCounts::default());
        for card in catalogue.all().iter() {
            let in_game = in_deck.of(card) + wares.piles.of(card) + starters.of(card);
            let on_offer = row.iter().filter(|&&it| it == card).count() as u32 + listed.of(card);
            let out = owned.iter().map(|it| it.of(card)).sum::<u32>()
                + scrapped.iter().filter(|&&it| it == card).count() as u32
                + on_offer;
            let (pile, name) = (given.get(&card).copied(), catalogue.name(card));
            position.require(on_offer <= in_deck.of(card), || {
                let cause = format!(
                    "the row and its deck have {on_offer} of {name}, and began with {}",
                    in_deck.of(card)
                );
                position.error(if row.contains(&card) { "row" } else { deck_key }, cause)
            })?;
            let all = out + pile.unwrap_or(0);
            position.require(all <= in_game, || {
                let cause =
                    format!("this position has {all} of {name}, and the game has {in_game}");
                error_at_card(
                    position,
                    (card, catalogue),
                    if pile.is_some() { piles_key } else { "scrapped" },
                    cause,
                )
            })?;
            let left = in_game.saturating_sub(out);
            let pile = pile.unwrap_or(left.min(wares.piles.of(card)));
            piles.set(card, pile as u16);
            let unlisted = left.saturating_sub(pile).min(in_deck.of(card).saturating_sub(on_offer));
            let copies = if keys.get(deck_key).is_some() { listed.of(card) } else { unlisted };
            deck.extend(std::iter::repeat_n(card, copies as usize));
        }

        let row_size = if keys.get("row").is_some() { 0 } else { wares.row_size.min(deck.len()) };
        let most = deck.len() - row_size;
        let deck_size = keys.read(size_key, |size| size.integer(0..=most))?.unwrap_or(most);
        let (size, shown) = (wares.row_size, counted(row.len() as i64, "card"));
        let misfit =
            || position.error("row", format!("the row has {shown}, and `row_size` is {size}"));
        if row.len() > size {
            return Err(misfit());
        }
        position.require(row.len() + row_size == size || deck_size == 0, || {
            misfit().with_help(format!("list them all, or give `{size_key} = 0`"))
        })?;
        let for_sale = row.len() + deck.len() + piles.total() as usize;
        for (seat, own) in position.all_seats().zip(owned) {
            let passed_on = owned.iter().map(|it| it.among(wares.piles.kinds())).sum::<u32>();
            let most =
                (own.total() + passed_on - own.among(wares.piles.kinds())) as usize + for_sale;
            if most > MAX_OWNED {
                let cause = format!("seat {seat} could come to own more than {MAX_OWNED} cards");
                return Err(position.error_of(seat, &["cards"], cause));
            }
        }
        Ok(Stall {
            row,
            wares: Wares { deck, piles, row_size },
            deck_size,
            scrapped: scrapped.into_iter().collect(),
        })
    }

    /// Fills a game's market, and its heap of scrapped cards.
    pub(crate) fn lay_out(&self, stock: &mut Stock, scrapped: &mut CardCounts, rng: Rng) {
        scrapped.clone_from(&self.scrapped);
        stock.lay_out((&self.row, &self.wares, self.deck_size), rng, |card| scrapped.add(card));
    }

    /// Writes the keys that [`read`](Stall::read) reads. The deck follows from them.
    pub(crate) fn write(
        file: &mut PositionFile,
        [_, size_key, piles_key]: MarketKeys,
        (catalogue, wares): (&Catalogue, &Wares),
        (market, scrapped): (Market<'_>, &CardCounts),
    ) {
        file.set("row", catalogue.names(market.row()).join(", "));
        file.set(size_key, market.deck_size());
        let piles = wares.piles.kinds().iter().map(|it| (catalogue.name(it), market.pile_size(it)));
        file.add(piles_key, BTreeMap::from_iter(piles));
        file.add("scrapped", write_heap(catalogue, scrapped.iter()));
    }
}

/// Refuses what a game with open discard piles cannot hide.
pub(crate) fn check_open(
    position: &Description,
    seat: Seat,
    zones: &Zones,
) -> Result<(), InputError> {
    if zones.top.contains(&None) {
        let error = position.error_of(seat, &["top"], "in this game no card goes on top unseen");
        return Err(error.with_help("leave out the `?`"));
    }
    Ok(())
}

/// The cards that a key lists, which only the seat to move may have.
pub(crate) fn of_mover(
    position: &Description,
    key: &str,
    names: &Catalogue,
) -> Result<Vec<Card>, InputError> {
    let mover = position.to_move();
    for seat in position.all_seats().filter(|&seat| seat != mover) {
        if !cards_of(position.seat(seat), key, names)?.is_empty() {
            return Err(position.error_of(
                seat,
                &[key],
                format!("only seat {mover}, to move, has `{key}`"),
            ));
        }
    }
    cards_of(position.seat(mover), key, names)
}

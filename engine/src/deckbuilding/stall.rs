//! The market of a position: what is left for sale once the players have their cards.

use std::collections::BTreeMap;

use super::list::read_counted_up_to;
use super::zones::{Zones, cards_of, error_at_card, write_heap};
use super::{Card, Catalogue, Census, MAX_OWNED, Market, Stock, Wares, WideCounts};
use crate::wording::counted;
use crate::{Description, InputError, PositionFile, Rng, Seat, Value, sorting};

/// What a game calls its market's deck, that deck's size, and its piles.
pub(crate) type MarketKeys = [&'static str; 3];

/// A checked market.
#[derive(Clone, Debug)]
pub(crate) struct Stall {
    row: Vec<Card>,
    /// Its `row_size` is what is still to be turned up.
    wares: Wares,
    deck_size: usize,
    scrapped: Vec<Card>,
}

impl Stall {
    /// Reads `row`, `scrapped` and the game's own keys. Of `wares` and the `starters`, the players
    /// have taken `owned`.
    pub(crate) fn read(
        position: &Description,
        [deck_key, size_key, piles_key]: MarketKeys,
        (catalogue, wares): (&Catalogue, &Wares),
        starters: &Census,
        owned: &[Census],
    ) -> Result<Stall, InputError> {
        let keys = position.keys();
        let long_list = |key| {
            let most = MAX_OWNED.max(wares.deck.len() + starters.total() as usize);
            let read = |list| read_counted_up_to(most, list, |name| catalogue.listed_card(name));
            keys.read(key, read).map(Option::unwrap_or_default)
        };
        let (row, scrapped) = (cards_of(keys, "row", catalogue)?, long_list("scrapped")?);
        let listed: Census = long_list(deck_key)?.into_iter().collect();
        if let Some(&card) = row.iter().find(|&&card| wares.held_back.0.contains(card)) {
            let cause = format!("{} never stays in the row", catalogue.name(card));
            return Err(position.error("row", cause));
        }
        let mut given = BTreeMap::new();
        for (name, left) in keys.read(piles_key, Value::table)?.into_iter().flat_map(|it| it.iter())
        {
            let card = catalogue.card(name.name()).map_err(|error| error.at(name.place()))?;
            if wares.piles.of(card) == 0 {
                return Err(name.place().error(format!("{} has no pile", catalogue.name(card))));
            }
            given.insert(card, left.integer(0..=MAX_OWNED as u32)?);
        }

        let in_deck: Census = wares.deck.iter().copied().collect();
        let (mut deck, mut piles) = (Vec::new(), WideCounts::default());
        for card in catalogue.every().iter() {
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
            (0..pile).for_each(|_| piles.add(card));
            let unlisted = left.saturating_sub(pile).min(in_deck.of(card).saturating_sub(on_offer));
            let copies = if keys.get(deck_key).is_some() { listed.of(card) } else { unlisted };
            deck.extend(std::iter::repeat_n(card, copies as usize));
        }

        let mut left = Wares { deck, piles, ..wares.clone() };
        left.hold_back(wares.held_back.0);
        let dealt = if keys.get("row").is_some() { 0 } else { left.deck.len() - left.held_back.1 };
        let row_size = wares.row_size.min(dealt);
        let most = left.deck.len() - row_size;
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
        let from_deck = if wares.is_rationed { 0 } else { row.len() + left.deck.len() };
        let (for_sale, piled) = (from_deck + left.piles.total() as usize, *wares.piles.kinds());
        for (seat, own) in position.all_seats().zip(owned) {
            let passed_on = owned.iter().map(|it| it.among(piled)).sum::<u32>();
            let most = (own.total() + passed_on - own.among(piled)) as usize + for_sale;
            if most > MAX_OWNED {
                let cause = format!("seat {seat} could come to own more than {MAX_OWNED} cards");
                return Err(position.error_of(seat, &["cards"], cause));
            }
        }
        Ok(Stall { row, wares: Wares { row_size, ..left }, deck_size, scrapped })
    }

    pub(crate) fn scrapped(&self) -> &[Card] {
        &self.scrapped
    }

    /// Fills a game's market, and hands over each card that has been scrapped.
    pub(crate) fn lay_out<const N: usize>(
        &self,
        stock: &mut Stock<N>,
        rng: Rng,
        mut scrap: impl FnMut(Card),
    ) {
        self.scrapped.iter().copied().for_each(&mut scrap);
        stock.lay_out((&self.row, &self.wares, self.deck_size), rng, scrap);
    }

    /// Writes the keys that [`read`](Stall::read) reads. The deck follows from them.
    pub(crate) fn write(
        file: &mut PositionFile,
        [_, size_key, piles_key]: MarketKeys,
        (catalogue, wares): (&Catalogue, &Wares),
        (market, scrapped): (Market<'_>, impl Iterator<Item = Card>),
    ) {
        file.set("row", catalogue.names(market.row()).join(", "));
        file.set(size_key, market.deck_size());
        let piles = wares.piles.kinds().iter().map(|it| (catalogue.name(it), market.pile_size(it)));
        file.add(piles_key, sorting::map(piles));
        file.add("scrapped", write_heap(catalogue, scrapped));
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

//! Which kingdom cards are in the supply.

use crate::core::random::take_below;
use crate::deckbuilding::MAX_CARDS;
use crate::games::dominion::Cards;
use crate::input::names::{nearest, same_name};
use crate::{Card, CardSet, InputError, Rng, Value};

pub(crate) const KINGDOM_SIZE: usize = 10;

#[rustfmt::skip]
pub(crate) const RECOMMENDED: [(&str, &str); 11] = [
    ("first-game", "Cellar, Market, Merchant, Militia, Mine, Moat, Remodel, Smithy, Village, Workshop"),
    ("size-distortion", "Artisan, Bandit, Bureaucrat, Chapel, Festival, Gardens, Sentry, Throne Room, Witch, Workshop"),
    ("deck-top", "Artisan, Bureaucrat, Council Room, Festival, Harbinger, Laboratory, Moneylender, Sentry, Vassal, Village"),
    ("sleight-of-hand", "Cellar, Council Room, Festival, Gardens, Harbinger, Library, Militia, Poacher, Smithy, Throne Room"),
    ("improvements", "Artisan, Cellar, Market, Merchant, Mine, Moat, Moneylender, Poacher, Remodel, Witch"),
    ("silver-and-gold", "Bandit, Bureaucrat, Chapel, Harbinger, Laboratory, Merchant, Mine, Moneylender, Throne Room, Vassal"),
    ("first-game-1e", "Cellar, Market, Militia, Mine, Moat, Remodel, Smithy, Village, Woodcutter, Workshop"),
    ("big-money", "Adventurer, Bureaucrat, Chancellor, Chapel, Feast, Laboratory, Market, Mine, Moneylender, Throne Room"),
    ("interaction", "Bureaucrat, Chancellor, Council Room, Festival, Library, Militia, Moat, Spy, Thief, Village"),
    ("size-distortion-1e", "Cellar, Chapel, Feast, Gardens, Laboratory, Thief, Village, Witch, Woodcutter, Workshop"),
    ("village-square", "Bureaucrat, Cellar, Festival, Library, Market, Remodel, Smithy, Throne Room, Village, Woodcutter"),
];

/// The kingdom cards that the user asks for: none, a recommended ten, or a list.
pub(crate) fn read_listed(value: &Value, cards: &Cards) -> Result<CardSet, InputError> {
    let items = value.list()?;
    if let [only] = &items[..]
        && let name = only.text()?
        && cards.catalogue.find(name).is_none()
    {
        if same_name(name, "random") {
            return Ok(CardSet::NONE);
        }
        if let Some((_, list)) = RECOMMENDED.iter().find(|(known, _)| same_name(known, name)) {
            let listed = list.split(',').map(|name| cards.named(name));
            return Ok(listed.collect::<Result<CardSet, _>>()? - cards.basic);
        }
        let mut known = RECOMMENDED.map(|(name, _)| name).to_vec();
        known.push("random");
        if nearest(name, &cards.catalogue.names(cards.catalogue.all().iter())).is_none() {
            return Err(InputError::unknown("kingdom", name, &known).at(only.place()));
        }
    }

    let mut listed = CardSet::NONE;
    for item in &items {
        let card = cards.named(item.text()?).map_err(|error| error.at(item.place()))?;
        let fault = if cards.basic.contains(card) {
            "is in every supply, and is no kingdom card"
        } else if listed.contains(card) {
            "is listed twice"
        } else {
            listed |= CardSet::of(card);
            continue;
        };
        return Err(item.error(format!("{} {fault}", cards.name(card))).with_help("leave it out"));
    }
    if listed.len() > KINGDOM_SIZE {
        let cause = format!("a kingdom has {KINGDOM_SIZE} cards, and this lists {}", listed.len());
        return Err(value
            .error(cause)
            .with_help(format!("leave out {}", listed.len() - KINGDOM_SIZE)));
    }
    Ok(listed)
}

/// The cards with which a kingdom is filled up.
#[derive(Clone, Debug)]
pub(crate) struct Pool {
    cards: [Card; MAX_CARDS],
    size: usize,
}

impl Pool {
    pub(crate) fn new(set: CardSet) -> Pool {
        let mut cards = set.iter();
        Pool { cards: std::array::from_fn(|_| cards.next().unwrap_or_default()), size: set.len() }
    }

    /// Picks `missing` cards at random, passing over those `present`.
    ///
    /// The pool is gone through in an order that depends on `rng` alone, so that on one deal all
    /// match-ups share as much of their kingdoms as they can.
    #[inline]
    pub(crate) fn pick(&self, mut missing: usize, present: CardSet, mut rng: Rng) -> CardSet {
        const PICKS_PER_WORD: usize = 5;
        let (mut cards, mut picked, mut bits) = (self.cards, CardSet::NONE, 0);
        for taken in 0..self.size.min(MAX_CARDS) {
            if missing == 0 {
                break;
            }
            if taken % PICKS_PER_WORD == 0 {
                bits = rng.word();
            }
            let at = (taken + take_below(&mut bits, self.size - taken)) % MAX_CARDS;
            let card = cards[at];
            cards[at] = cards[taken];
            picked |= CardSet::of(card);
            missing -= usize::from(!present.contains(card));
        }
        picked - present
    }
}

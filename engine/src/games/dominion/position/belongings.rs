//! What a player of a position has beyond a deck and this turn's plays.

use super::MOST_OF_A_COUNTER;
use crate::deckbuilding::read_counted;
use crate::deckbuilding::zones::{Zones, cards_of};
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::Label;
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::state::Board;
use crate::input::Key;
use crate::{Card, Description, InputError, Seat, Table, Value};

pub(super) const KEYS: [&str; 8] =
    ["lasting", "aside", "mats", "victory_tokens", "tokens", "placed", "debt", "gained"];

/// A card that is `None` is one of the player's whose place is not known.
#[derive(Clone, Debug, Default)]
pub(super) struct Belongings {
    pub(super) lasting: Vec<Card>,
    pub(super) aside: Vec<Option<Card>>,
    pub(super) mats: Vec<(Label, Option<Card>)>,
    pub(super) victory_tokens: u32,
    pub(super) tokens: Vec<(Label, u16)>,
    pub(super) placed: Vec<(Label, Card)>,
    pub(super) debt: u32,
    pub(super) gained: Vec<Card>,
}

fn label(name: &Key, cards: &Cards) -> Result<Label, InputError> {
    let (names, labels): (Vec<String>, Vec<Label>) =
        cards.library.names.labels().into_iter().unzip();
    Ok(labels[name.among("mat or token", &names)?])
}

pub(super) fn read_tokens(value: &Value, cards: &Cards) -> Result<Vec<(Label, u16)>, InputError> {
    let read = |(name, count): (&Key, &Value)| Ok((label(name, cards)?, count.integer(0..=1000)?));
    value.table()?.iter().map(read).collect()
}

impl Belongings {
    pub(super) fn read(
        described: &Description,
        seat: Seat,
        cards: &Cards,
    ) -> Result<Belongings, InputError> {
        let (keys, catalogue) = (described.seat(seat), &cards.catalogue());
        let counter = |key| {
            Ok::<_, InputError>(
                keys.read(key, |it| it.integer(0..=MOST_OF_A_COUNTER))?.unwrap_or(0),
            )
        };
        let partly_seen = |value| {
            read_counted(
                value,
                |name| if name == "?" { Ok(None) } else { catalogue.card(name).map(Some) },
            )
        };
        let mut mats = Vec::new();
        for (name, value) in keys.read("mats", Value::table)?.into_iter().flat_map(Table::iter) {
            let mat = label(name, cards)?;
            mats.extend(partly_seen(value)?.into_iter().map(|card| (mat, card)));
        }
        let mut placed = Vec::new();
        for (name, pile) in keys.read("placed", Value::table)?.into_iter().flat_map(Table::iter) {
            let card = cards.named(pile.text()?).map_err(|error| error.at(pile.place()))?;
            placed.push((label(name, cards)?, Board::head_of(card, cards)));
        }
        let belongings = Belongings {
            placed,
            lasting: cards_of(keys, "lasting", catalogue)?,
            aside: keys.read("aside", partly_seen)?.unwrap_or_default(),
            mats,
            victory_tokens: counter("victory_tokens")?,
            tokens: keys.read("tokens", |value| read_tokens(value, cards))?.unwrap_or_default(),
            debt: counter("debt")?,
            gained: cards_of(keys, "gained", catalogue)?,
        };
        let can_last = |card| {
            cards.of(Type::Duration).contains(card)
                || seat == described.to_move()
                    && (cards.gist(card).repeats > 0 || cards.of(Type::Reserve).contains(card))
        };
        if let Some(&card) = belongings.lasting.iter().find(|&&card| !can_last(card)) {
            return Err(described.error_of(
                seat,
                &["lasting"],
                format!("{} is no Duration", cards.name(card)),
            ));
        }
        Ok(belongings)
    }

    fn loose(&self) -> impl Iterator<Item = Option<Card>> {
        self.aside.iter().copied().chain(self.mats.iter().map(|it| it.1))
    }

    /// Its cards that are named.
    pub(super) fn cards(&self) -> impl Iterator<Item = Card> {
        self.lasting.iter().copied().chain(self.loose().flatten())
    }

    pub(super) fn unseen(&self) -> usize {
        self.loose().filter(Option::is_none).count()
    }

    /// Has its unseen cards dealt with the hand, in place of the draw pile.
    pub(super) fn claim_unseen(&self, zones: &mut Zones) -> Result<(), &'static str> {
        zones.rest_in_hand += self.unseen();
        let on_top = zones.top.iter().filter(|card| card.is_none()).count();
        let has_room = zones.rest_in_hand + zones.rest_in_discards + on_top <= zones.rest.len();
        has_room.then_some(()).ok_or("`cards` has too few left for each `?`")
    }
}

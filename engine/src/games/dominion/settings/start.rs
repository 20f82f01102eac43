//! The cards with which a player starts.

use crate::deckbuilding::read_counted;
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::definition::Role;
use crate::games::dominion::cards::kinds::Id;
use crate::games::dominion::cards::library::Library;
use crate::games::dominion::state::{HAND_SIZE, Totals};
use crate::{Card, InputError, Value};

/// A start that a bot brings, in place of the usual one.
#[derive(Clone, Debug, Default)]
pub(crate) struct OwnStart {
    /// With none, five are drawn.
    hand: Vec<Id>,
    top: Vec<Id>,
    draw_pile: Vec<Id>,
    discard_pile: Vec<Id>,
    /// Whether Shelters replace some of its cards, in a game that has them.
    is_usual: bool,
}

impl OwnStart {
    pub(super) fn read(value: &Value, library: &Library) -> Result<OwnStart, InputError> {
        let zones = value.table()?;
        zones.allow_only("zone", &["hand", "top", "draw_pile", "discard_pile"])?;
        let find = |name: &str| library.names.card(name);
        let zone = |key| {
            Ok::<_, InputError>(zones.read(key, |it| read_counted(it, find))?.unwrap_or_default())
        };
        Ok(OwnStart {
            hand: zone("hand")?,
            top: zone("top")?,
            draw_pile: zone("draw_pile")?,
            discard_pile: zone("discard_pile")?,
            is_usual: false,
        })
    }

    /// The start of a bot that brings none.
    pub(crate) fn usual(library: &Library) -> OwnStart {
        let copies = |id: Id| std::iter::repeat_n(id, library[id].start);
        OwnStart {
            draw_pile: library.ids().flat_map(copies).collect(),
            is_usual: true,
            ..OwnStart::default()
        }
    }

    fn take_shelter(&mut self, library: &Library) {
        for id in library.ids().filter(|_| self.is_usual) {
            let replaced =
                self.draw_pile.iter_mut().find(|it| library[id].role == Role::Shelter(**it));
            replaced.into_iter().for_each(|card| *card = id);
        }
    }

    /// Shuffles one more card into the draw pile.
    pub(crate) fn add(&mut self, id: Id) {
        self.draw_pile.push(id);
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = Id> {
        [&self.hand, &self.top, &self.draw_pile, &self.discard_pile].into_iter().flatten().copied()
    }
}

/// A start, in the numbers of one match-up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    /// The hand is among these.
    pub(crate) deck: Vec<Card>,
    pub(crate) hand: Vec<Card>,
    pub(crate) top: Vec<Card>,
    pub(crate) discards: Vec<Card>,
    pub(crate) totals: Totals,
}

impl Start {
    pub(crate) fn new(own: Option<&OwnStart>, has_shelters: bool, cards: &Cards) -> Start {
        let mut own = own.cloned().unwrap_or_else(|| OwnStart::usual(&cards.library));
        if has_shelters {
            own.take_shelter(&cards.library);
        }
        let number = |id| cards.find(id).expect("a match-up's table has its starting cards");
        let numbered = |ids: &[Id]| Vec::from_iter(ids.iter().copied().map(number));
        let mut totals = Totals::default();
        own.cards().for_each(|id| totals.add(number(id), cards));
        Start {
            deck: [numbered(&own.hand), numbered(&own.draw_pile)].concat(),
            hand: numbered(&own.hand),
            top: numbered(&own.top),
            discards: numbered(&own.discard_pile),
            totals,
        }
    }

    /// The first hand with so many coins, if this is a start of the usual kind.
    pub(crate) fn opening(&self, coins: usize, cards: &Cards) -> Result<Vec<Card>, InputError> {
        let paying = |money| self.deck.iter().copied().filter(move |&it| cards.money(it) == money);
        let is_usual = |money, copies| {
            paying(money).count() == copies
                && paying(money).all(|it| Some(it) == paying(money).next())
        };
        if self.totals.size != 10 || !self.hand.is_empty() || !is_usual(1, 7) || !is_usual(0, 3) {
            let cause = "a forced opening needs a starting deck of 7 cards that pay 1, and 3 that pay nothing";
            return Err(InputError::new(cause)
                .with_help("use `random`, or leave the starting deck as it is"));
        }
        Ok(paying(1).take(coins).chain(paying(0)).take(HAND_SIZE).collect())
    }
}

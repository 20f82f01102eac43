//! The words of the duel's rules, and their values in a position.

use winrate_engine::duel::{Cards, Settings, View};
use winrate_engine::internal::Catalogued;
use winrate_engine::{Card, CardSet, InputError};

use crate::deckbuilding::{DeckFact, DeckView, Size, Sizes, count, is_second, with_deck_words};
use crate::language::{self, Facts, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Kept(Kept),
    Deck(DeckFact),
    InDiscards(CardSet),
    Health,
    OpponentHealth,
    Lead,
    MoneyInDeck,
    AttackInDeck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kept {
    Size(Size),
    Owned(Card),
    CentralDeck,
    Money,
}

impl language::Fact for Fact {
    type Kept = Kept;

    const SORTS: usize = 4;

    #[inline(always)]
    fn sort(count: Kept) -> usize {
        match count {
            Kept::Size(_) => 0,
            Kept::Owned(_) => 1,
            Kept::CentralDeck => 2,
            Kept::Money => 3,
        }
    }

    fn as_kept(self) -> Option<Kept> {
        match self {
            Fact::Kept(count) => Some(count),
            Fact::Deck(DeckFact::Size(size)) => Some(Kept::Size(size)),
            Fact::Deck(DeckFact::Owned(cards)) => cards.single().map(Kept::Owned),
            _ => None,
        }
    }
}

fn cards_named(settings: &Settings, name: &str) -> Result<CardSet, InputError> {
    settings.cards().catalogue().cards(name)
}

#[rustfmt::skip]
pub(super) const WORDS: &[Word<Settings, Fact>] = with_deck_words!(Fact::Deck, cards_named, [
    Word::live_of("in_discard_pile(X)", "in your discard pile", |s, x| cards_named(s, x).map(Fact::InDiscards)),
    Word::live("money", "left this turn", Fact::Kept(Kept::Money)),
    Word::live("health", "yours", Fact::Health),
    Word::live("opponent_health", "the opponent's; when you buy, you have already attacked", Fact::OpponentHealth),
    Word::live("lead", "your health less the opponent's", Fact::Lead),
    Word::live("money_in_deck", "the money of all your cards together", Fact::MoneyInDeck),
    Word::live("attack_in_deck", "the attack of all your cards together", Fact::AttackInDeck),
    Word::live("central_deck", "cards left to refill the row", Fact::Kept(Kept::CentralDeck)),
    Word::printed("card.attack", "the attack that it gives", |s, c| s.cards().attack(card_of(c)).into()),
    Word::printed("card.money", "the money that it gives", |s, c| s.cards().money(card_of(c)).into()),
    Word::printed("card.scrap", "how many cards it lets you scrap", |s, c| s.cards().scrap(card_of(c)).into()),
    Word::printed("card.from_hand", "1 if it would be scrapped from your hand", |_, c| is_second(c).into()),
]);

impl DeckView for View<'_> {
    #[inline]
    fn sizes(&self) -> Sizes {
        self.possessions(self.seat()).into()
    }

    #[inline]
    fn count_owned(&self, cards: CardSet) -> u32 {
        self.possessions(self.seat()).owned_among(cards)
    }

    #[inline]
    fn count_of_opponents(&self, cards: CardSet) -> u32 {
        self.possessions(self.opponent()).owned_among(cards)
    }

    #[inline]
    fn count_in_hand(&self, cards: CardSet) -> u32 {
        count(self.hand(), cards)
    }

    #[inline]
    fn count_in_play(&self, cards: CardSet) -> u32 {
        count(self.in_play(), cards)
    }

    #[inline]
    fn count_for_sale(&self, cards: CardSet) -> u32 {
        self.market().supply(cards)
    }
}

impl Facts<Fact> for View<'_> {
    #[inline(always)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        value(self, fact, option)
    }

    #[inline(always)]
    fn kept(&self, count: Kept) -> u32 {
        match count {
            Kept::Size(size) => size.of(&self.sizes()),
            Kept::Owned(card) => self.possessions(self.seat()).owned(card),
            Kept::CentralDeck => self.market().deck_size(),
            Kept::Money => self.money(),
        }
    }
}

#[inline(never)]
fn value(view: &View<'_>, fact: Fact, option: usize) -> f64 {
    let (me, opponent) = (view.seat(), view.opponent());
    let own = view.possessions(me);
    let total = |amount: fn(&Cards, Card) -> u32| -> u32 {
        own.owned_kinds().iter().map(|card| own.owned(card) * amount(view.cards(), card)).sum()
    };
    match fact {
        Fact::InDiscards(cards) => count(own.discard_pile(), cards).into(),
        Fact::Kept(count) => view.kept(count).into(),
        Fact::Deck(fact) => fact.value(view, option).into(),
        Fact::Health => view.health(me).into(),
        Fact::OpponentHealth => view.health(opponent).into(),
        Fact::Lead => (view.health(me) - view.health(opponent)).into(),
        Fact::MoneyInDeck => total(Cards::money).into(),
        Fact::AttackInDeck => total(Cards::attack).into(),
    }
}

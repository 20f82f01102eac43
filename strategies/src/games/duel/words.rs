//! The words of the duel's rules, and their values in a position.

use winrate_engine::duel::{Settings, View};
use winrate_engine::{Card, CardSet, Market, Possessions};

use crate::deckbuilding::{DeckFact, DeckView, count, is_second, total, with_deck_words};
use crate::language::Word;

#[derive(Clone, Copy, Debug)]
pub enum Fact {
    Deck(DeckFact),
    Money,
    Health,
    OpponentHealth,
    Lead,
    MoneyInDeck,
    AttackInDeck,
}

#[rustfmt::skip]
pub(super) const WORDS: &[Word<Settings, Fact>] = with_deck_words!(Fact::Deck, [
    Word::printed("card.attack", "the attack that it gives", |s, c| s.cards().attack(card_of(c)).into()),
    Word::printed("card.money", "the money that it gives", |s, c| s.cards().money(card_of(c)).into()),
    Word::printed("card.scrap", "how many cards it lets you scrap", |s, c| s.cards().scrap(card_of(c)).into()),
    Word::printed("card.from_hand", "1 if it would be scrapped from your hand", |_, c| is_second(c).into()),
    Word::live("money", "left this turn", Fact::Money),
    Word::live("health", "yours", Fact::Health),
    Word::live("opponent_health", "the opponent's; when you buy, you have already attacked", Fact::OpponentHealth),
    Word::live("lead", "your health less the opponent's", Fact::Lead),
    Word::live("money_in_deck", "the money of all your cards together", Fact::MoneyInDeck),
    Word::live("attack_in_deck", "the attack of all your cards together", Fact::AttackInDeck),
    Word::live("central_deck", "cards left to refill the row", Fact::Deck(DeckFact::MarketDeck)),
]);

impl DeckView for View<'_> {
    #[inline]
    fn own(&self) -> Possessions<'_> {
        self.possessions(self.seat())
    }

    fn of_opponents(&self) -> impl Iterator<Item = Possessions<'_>> {
        std::iter::once(self.possessions(self.opponent()))
    }

    fn in_hand(&self, cards: CardSet) -> u32 {
        count(self.hand(), cards)
    }

    fn in_play(&self) -> impl Iterator<Item = Card> {
        View::in_play(self)
    }

    fn market(&self) -> Market<'_> {
        View::market(self)
    }
}

pub(super) fn value(view: &View<'_>, fact: Fact, option: usize) -> f64 {
    let (me, opponent) = (view.seat(), view.opponent());
    match fact {
        Fact::Deck(fact) => fact.value(view, option).into(),
        Fact::Money => view.money().into(),
        Fact::Health => view.health(me).into(),
        Fact::OpponentHealth => view.health(opponent).into(),
        Fact::Lead => (view.health(me) - view.health(opponent)).into(),
        Fact::MoneyInDeck => total(view.own(), |card| view.cards().money(card)).into(),
        Fact::AttackInDeck => total(view.own(), |card| view.cards().attack(card)).into(),
    }
}

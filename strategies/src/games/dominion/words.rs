//! The words of Dominion's rules, and their values in a position.

use std::hint::{cold_path, select_unpredictable};

use winrate_engine::dominion::{Decision, Settings, View};
use winrate_engine::internal::dominion::{CardsExt, Gist};
use winrate_engine::internal::{Catalogued, same_name};
use winrate_engine::{Card, CardSet, InputError};

use crate::deckbuilding::{DeckFact, DeckView, Size, Sizes, count, with_deck_words};
use crate::language::{self, Facts, Strategy, Word};

// A plain tag is quicker to test than one packed into a field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Fact {
    Count(Count, Card),
    Deck(DeckFact),
    Resolving(CardSet),
    Coins,
    Buys,
    Actions,
    EmptyPiles,
    MoneyInHand,
    Points,
    Lead,
    GainsToEnd,
    MustChoose,
    ActionPhase,
    Gained,
    TotalMoney,
    NextDeckSize,
    SmallestPile,
    CardPoints,
    CardFromHand,
    CardWorth,
    CardUpgrade,
}

/// The commonest words. The first two are of one card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Owned,
    Supply,
    MoneyInDeck,
    DeckSize,
    Turn,
}

impl Fact {
    const fn of(fact: DeckFact) -> Fact {
        match fact {
            DeckFact::Owned(cards) if cards.bits().is_power_of_two() => {
                Fact::Count(Count::Owned, only(cards))
            }
            DeckFact::Supply(cards) if cards.bits().is_power_of_two() => {
                Fact::Count(Count::Supply, only(cards))
            }
            DeckFact::Size(Size::Deck) => Fact::count(Count::DeckSize),
            DeckFact::Size(Size::Turn) => Fact::count(Count::Turn),
            _ => Fact::Deck(fact),
        }
    }

    const fn count(count: Count) -> Fact {
        Fact::Count(count, Card::at(0))
    }
}

impl language::Fact for Fact {
    type Kept = Fact;

    fn as_kept(self) -> Option<Fact> {
        matches!(
            self,
            Fact::Count(..) | Fact::Coins | Fact::Buys | Fact::Actions | Fact::EmptyPiles
        )
        .then_some(self)
    }
}

const fn only(cards: CardSet) -> Card {
    Card::at(cards.bits().trailing_zeros() as usize)
}

impl DeckView for View<'_> {
    #[inline]
    fn sizes(&self) -> Sizes {
        let me = self.seat();
        Sizes {
            turns: self.turns(me),
            deck: self.deck_size(me),
            draw_pile: self.draw_pile_size(me),
            discard_pile: self.discard_pile_size(me),
            shuffles: self.shuffles(me),
        }
    }

    #[inline]
    fn count_owned(&self, cards: CardSet) -> u32 {
        self.owned_among(self.seat(), cards)
    }

    #[inline]
    fn count_of_opponents(&self, cards: CardSet) -> u32 {
        self.opponents().map(|seat| self.owned_among(seat, cards)).sum()
    }

    #[inline]
    fn count_in_hand(&self, cards: CardSet) -> u32 {
        count(self.hand(), cards)
    }

    #[inline]
    fn count_in_play(&self, cards: CardSet) -> u32 {
        if self.active_seat() == self.seat() { count(self.in_play(), cards) } else { 0 }
    }

    #[inline]
    fn count_for_sale(&self, cards: CardSet) -> u32 {
        (cards & self.in_stock()).iter().map(|card| self.supply(card)).sum()
    }
}

/// The cards that a name stands for. Besides the printed types, a `Terminal` is an Action after
/// which no other is played.
pub(super) fn cards_named(settings: &Settings, name: &str) -> Result<CardSet, InputError> {
    let cards = settings.cards();
    if same_name(name, "Terminal") && cards.catalogue().find(name).is_none() {
        let is_terminal = |&card: &Card| cards.gist(card).actions + cards.gist(card).repeats == 0;
        return Ok(cards.actions().iter().filter(is_terminal).collect());
    }
    cards.catalogue().cards(name)
}

fn gist(settings: &Settings, option: usize) -> &Gist {
    settings.cards().gist(Card::at(option))
}

#[rustfmt::skip]
pub(super) const WORDS: &[Word<Settings, Fact>] = with_deck_words!(Fact::of, cards_named, [
    Word::live_of("resolving(X)", "1 if the card that asks this question is X",
        |s, x| cards_named(s, x).map(Fact::Resolving)),
    Word::live("coins", "left this turn; Treasures count once you buy; 0 in another's turn", Fact::Coins),
    Word::live("buys", "left this turn, the one being decided included; 1 in another's turn", Fact::Buys),
    Word::live("actions", "left this turn; 1 in another's turn", Fact::Actions),
    Word::live("action_phase", "0 while you buy, and else 1: it tells a gain from a buy", Fact::ActionPhase),
    Word::live("gained", "cards that you have bought or gained this turn; 0 in another's turn", Fact::Gained),
    Word::live("next_deck_size", "all the cards that the next player owns", Fact::NextDeckSize),
    Word::live("money_in_deck", "what all your Treasures pay together", Fact::count(Count::MoneyInDeck)),
    Word::live("total_money", "that, with the +$ of your Actions, and 1 for a Moneylender", Fact::TotalMoney),
    Word::live("money_in_hand", "what the Treasures in your hand pay", Fact::MoneyInHand),
    Word::live("points", "yours, were the game to end now", Fact::Points),
    Word::live("lead", "your points less the best opponent's", Fact::Lead),
    Word::live("empty_piles", "supply piles that are empty", Fact::EmptyPiles),
    Word::live("smallest_pile", "cards in the smallest pile that is not empty", Fact::SmallestPile),
    Word::live("gains_to_end", "the Provinces left, or the three smallest other piles if less", Fact::GainsToEnd),
    Word::live("must_choose", "1 if this question cannot be declined", Fact::MustChoose),
    Word::constant("players", "at the table", |s| s.players() as f64),
    Word::printed("card.cards", "its +Cards", |s, c| gist(s, c).cards.into()),
    Word::printed("card.actions", "its +Actions", |s, c| gist(s, c).actions.into()),
    Word::printed("card.buys", "its +Buys", |s, c| gist(s, c).buys.into()),
    Word::printed("card.coins", "its +$, or what it pays as a Treasure", |s, c| gist(s, c).coins.into()),
    Word::printed("card.repeats", "how often it plays another Action", |s, c| gist(s, c).repeats.into()),
    Word::live("card.points", "what it scores in your deck", Fact::CardPoints),
    Word::live("card.from_hand", "1 if it would come from your hand", Fact::CardFromHand),
    Word::live("card.worth", "an estimate, in coins, of playing it now; below 0 if that would do harm", Fact::CardWorth),
    Word::live("card.upgrade", "how much more the card costs that you would gain for trashing it", Fact::CardUpgrade),
]);

/// A position as a strategy sees it, or as it would be if a card were played.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) strategy: &'a Strategy<Fact>,
    pub(super) view: &'a View<'a>,
    pub(super) is_purchase: bool,
    pub(super) supposed: Option<Supposition>,
}

/// A question that is only being imagined.
#[derive(Clone, Copy)]
pub(super) struct Supposition {
    pub(super) asker: Card,
    /// Whether it is what to gain, from which there is no looking further ahead.
    pub(super) is_gain: bool,
}

impl<'a> Position<'a> {
    #[inline]
    pub(super) fn new(
        strategy: &'a Strategy<Fact>,
        view: &'a View<'a>,
        decision: Decision,
    ) -> Position<'a> {
        Position { strategy, view, is_purchase: decision == Decision::Buy, supposed: None }
    }

    pub(super) fn asker(&self) -> Option<Card> {
        self.supposed.map(|supposed| supposed.asker).or_else(|| self.view.resolving())
    }

    #[inline(always)]
    fn this_turn(&self, now: u32, at_start: u32) -> u32 {
        if self.view.active_seat() == self.view.seat() { now } else { at_start }
    }

    #[inline(never)]
    fn any_value(&self, fact: Fact, card: Card) -> f64 {
        let (view, me) = (self.view, self.view.seat());
        let count = match fact {
            Fact::Deck(fact) => fact.value(view, card.index()),
            Fact::Count(..) | Fact::Coins | Fact::Buys | Fact::Actions | Fact::EmptyPiles => {
                self.kept(fact)
            }
            Fact::Resolving(cards) => {
                self.asker().is_some_and(|asker| cards.contains(asker)).into()
            }
            Fact::MoneyInHand => view.hand().map(|held| view.cards().money(held)).sum(),
            Fact::TotalMoney => {
                let actions = view.owned_kinds(me) & view.cards().actions();
                let pays = |card| {
                    let gist = view.cards().gist(card);
                    view.owned(me, card) * (gist.coins + u32::from(gist.cash_in.is_some()))
                };
                view.money_in_deck(me) + actions.iter().map(pays).sum::<u32>()
            }
            Fact::ActionPhase => (!view.is_buying()).into(),
            Fact::Gained => self.this_turn(view.gained(), 0),
            Fact::NextDeckSize => view.opponents().next().map_or(0, |seat| view.deck_size(seat)),
            Fact::SmallestPile => {
                view.in_stock().iter().map(|card| view.supply(card)).min().unwrap_or(0)
            }
            Fact::GainsToEnd => view.gains_to_end(),
            Fact::MustChoose => {
                self.supposed.map_or(!view.may_pass(), |supposed| supposed.is_gain).into()
            }
            Fact::CardFromHand => self
                .supposed
                .map_or(view.options_are_in_hand(), |supposed| !supposed.is_gain)
                .into(),
            Fact::Points => return view.points(me).into(),
            Fact::Lead => {
                let best = view.opponents().map(|seat| view.points(seat)).max().unwrap_or(0);
                return (view.points(me) - best).into();
            }
            Fact::CardPoints => return view.cards().points(card, view.deck_size(me)).into(),
            Fact::CardWorth => return self.worth(card),
            Fact::CardUpgrade => return self.upgrade(card),
        };
        count.into()
    }
}

impl Facts<Fact> for Position<'_> {
    #[inline(always)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Count(..) => self.kept(fact).into(),
            Fact::GainsToEnd => self.view.gains_to_end().into(),
            _ => self.any_value(fact, Card::at(option)),
        }
    }

    #[inline(always)]
    fn kept(&self, fact: Fact) -> u32 {
        let (view, me) = (self.view, self.view.seat());
        let Fact::Count(count, card) = fact else {
            cold_path();
            return match fact {
                Fact::Coins => self.this_turn(view.coins(), 0),
                Fact::Buys => self.this_turn(view.buys(), 1),
                Fact::Actions => self.this_turn(view.actions(), 1),
                _ => view.empty_piles(),
            };
        };
        // Which comes next is hard to predict, so all are read.
        let mut value = view.owned(me, card);
        for (other, its_value) in [
            (Count::Supply, view.supply(card)),
            (Count::MoneyInDeck, view.money_in_deck(me)),
            (Count::DeckSize, view.deck_size(me)),
            (Count::Turn, view.turns(me)),
        ] {
            value = select_unpredictable(count == other, its_value, value);
        }
        value
    }

    #[inline(always)]
    fn purse(&self) -> Option<u32> {
        self.is_purchase.then(|| self.view.coins())
    }
}

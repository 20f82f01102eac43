//! The values of Dominion's words in a position.

use winrate_engine::dominion::{Decision, View};
use winrate_engine::internal::dominion::effect::{Effect, Label, Selection, Source, Verb};
use winrate_engine::internal::dominion::{Asked, CardsExt, Id, Outlook, Type, ViewExt};
use winrate_engine::{Card, CardSet, Seat};

use super::words::{Fact, Kept, Place, Printed};
use crate::deckbuilding::{DeckView, Sizes, count};
use crate::language::{FIRST_KEYED, Facts, Options, Scan, Strategy, scan_apart};

/// The seats that a strategy plays against. It keeps to its own deck while it steers another's turn.
#[inline]
fn rivals(view: &View<'_>) -> impl Iterator<Item = Seat> {
    let (seat, me) = (view.seat(), view.gainer());
    view.opponents().map(move |other| if other == me { seat } else { other })
}

fn count_seen(outlook: Outlook<'_>, source: Source, cards: CardSet) -> u32 {
    let mut count = 0;
    outlook.each_in(source, |card, copies| count += copies * u32::from(cards.contains(card)));
    count
}

impl DeckView for View<'_> {
    #[inline]
    fn sizes(&self) -> Sizes {
        let me = self.seat();
        Sizes {
            turns: self.turns(self.gainer()),
            deck: self.deck_size(self.gainer()),
            draw_pile: self.draw_pile_size(me),
            discard_pile: self.discard_pile_size(me),
            shuffles: self.shuffles(me),
        }
    }

    #[inline]
    fn count_owned(&self, cards: CardSet) -> u32 {
        self.owned_among(self.gainer(), cards)
    }

    #[inline]
    fn count_of_opponents(&self, cards: CardSet) -> u32 {
        rivals(self).map(|seat| self.owned_among(seat, cards)).sum()
    }

    #[inline]
    fn count_in_hand(&self, cards: CardSet) -> u32 {
        if (self.hand_kinds() & cards).is_empty() { 0 } else { count(self.hand(), cards) }
    }

    #[inline]
    fn count_in_play(&self, cards: CardSet) -> u32 {
        self.in_play_of(self.seat(), cards)
    }

    #[inline]
    fn count_for_sale(&self, cards: CardSet) -> u32 {
        (cards & self.in_stock()).iter().map(|card| self.supply(card)).sum()
    }
}

/// A position as a strategy sees it, or as it would be if a card were played.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) strategy: &'a Strategy<Fact>,
    pub(super) view: &'a View<'a>,
    pub(super) decision: Decision,
    pub(super) supposed: Option<&'a Supposition<'a>>,
}

/// A question that is only being imagined.
#[derive(Clone, Copy, Default)]
pub(super) struct Supposition<'a> {
    pub(super) asker: Option<Card>,
    /// What follows from the answer.
    pub(super) reward: Option<&'a Effect>,
    pub(super) picks: u32,
    /// Of a purchase.
    pub(super) coins: u32,
}

impl<'a> Position<'a> {
    #[inline]
    pub(super) fn new(
        strategy: &'a Strategy<Fact>,
        view: &'a View<'a>,
        decision: Decision,
    ) -> Position<'a> {
        Position { strategy, view, decision, supposed: None }
    }

    /// Some cards, by the strategy's numbers.
    #[inline(always)]
    pub(super) fn options(&self, cards: CardSet) -> Options {
        if self.view.has_usual_cards() {
            return cards.into();
        }
        // The first card has no key, and so can stand in for any that the table lacks.
        let later = cards - CardSet::of(Card::default());
        let (mut keyed, mut taken) = (0_u64, CardSet::NONE);
        for &key in self.strategy.keys().iter().rev() {
            let card = self.view.cards().find(Id::at(key)).unwrap_or_default();
            keyed = keyed << 1 | u64::from(later.contains(card));
            taken |= CardSet::of(card);
        }
        Options::from(cards - (taken & later)) | Options::from_bits(keyed).moved_up(FIRST_KEYED)
    }

    /// The card that a legal option is.
    #[inline(always)]
    pub(super) fn card(&self, option: usize) -> Card {
        match option.checked_sub(FIRST_KEYED) {
            None => Card::at(option),
            Some(number) => {
                self.view.cards().find(Id::at(self.strategy.keys()[number])).unwrap_or_default()
            }
        }
    }

    fn asker(&self) -> Option<Card> {
        self.supposed.map_or_else(|| self.view.resolving(), |supposed| supposed.asker)
    }

    #[inline(always)]
    pub(super) fn is_own_turn(&self) -> bool {
        self.view.active_seat() == self.view.seat()
    }

    #[inline(always)]
    pub(super) fn this_turn(&self, now: u32, at_start: u32) -> u32 {
        if self.is_own_turn() { now } else { at_start }
    }

    #[inline(always)]
    fn coins(&self) -> u32 {
        match self.supposed {
            Some(supposed) if self.decision == Decision::Buy => supposed.coins,
            _ => self.this_turn(self.view.means(), 0),
        }
    }

    fn count_in(&self, place: Place, cards: CardSet, option: Card) -> u32 {
        let (view, is_meant) =
            (self.view, |card: Option<Card>| card.is_some_and(|it| cards.contains(it)).into());
        match place {
            Place::Owned => view.count_owned(cards),
            Place::OpponentOwned => view.count_of_opponents(cards),
            Place::Hand => view.count_in_hand(cards),
            Place::Play => view.count_in_play(cards),
            Place::OpponentPlay => rivals(view).map(|seat| view.in_play_of(seat, cards)).sum(),
            Place::Supply => view.count_for_sale(cards),
            Place::Returned => view.returned(cards),
            Place::Mats => view.on_mats(cards),
            Place::Revealed => {
                view.outlook().map_or(0, |it| count_seen(it, Source::Revealed, cards))
            }
            Place::Tavern => count_seen(view.outlook_of(option), Source::Mat(Label::TAVERN), cards),
            Place::UnderToken => (!(view.placed_on() & cards).is_empty()).into(),
            Place::PilePoints => {
                cards.iter().map(|it| view.tokens_on(it, Label::VICTORY)).max().unwrap_or(0)
            }
            Place::EventsBought => {
                self.this_turn(view.played(cards & view.cards().of(Type::Event)), 0)
            }
            Place::KnownTop => is_meant(view.next_draws(|_| {})),
            Place::Resolving => is_meant(self.asker()),
            Place::Subject => is_meant(view.outlook().and_then(|outlook| outlook.it())),
            Place::Option => is_meant(Some(option)),
        }
    }

    /// How many cards the selection that asks has picked, and how many it may in all.
    fn picks(&self) -> [u32; 2] {
        match (self.supposed, self.view.asked(), self.view.picks()) {
            (Some(supposed), ..) => [0, supposed.picks],
            (_, Asked::Selection(..), [picked, left]) => [picked, picked + left],
            _ => [0, 1],
        }
    }

    /// Its points, less those of the best of the others.
    pub(super) fn lead(&self) -> i32 {
        let view = self.view;
        view.points(view.gainer()) - rivals(view).map(|seat| view.points(seat)).max().unwrap_or(0)
    }

    #[inline(always)]
    fn printed(&self, printed: Printed, card: Card) -> u32 {
        use Printed::{Actions, Buys, Cards, Coins, Repeats};
        let is_lent = matches!(printed, Cards | Actions | Buys | Coins | Repeats);
        printed.of(if is_lent { self.view.stands_for(card) } else { card }, self.view.cards())
    }

    #[inline(always)]
    fn scanned(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Printed(printed) => self.printed(printed, self.card(option)).into(),
            _ => self.value(fact, option),
        }
    }

    #[inline(never)]
    fn any_value(&self, fact: Fact, card: Card) -> f64 {
        let (view, me, cards) = (self.view, self.view.gainer(), self.view.cards());
        let is_a_gain = self.decision == Decision::Gain;
        let count = match fact {
            Fact::Deck(fact) => fact.value(view, card.index()),
            Fact::Of(place, named) => self.count_in(place, named.cards(cards), card),
            Fact::Printed(printed) => self.printed(printed, card),
            Fact::Kept(count) => self.kept(count),
            Fact::EmptyPiles => view.empty_piles(),
            Fact::MoneyInHand => view.money_in_hand(),
            Fact::MoneyThisTurn => self.means(),
            Fact::MoneyOnMats => view
                .owned_kinds(me)
                .iter()
                .map(|it| view.on_mats(CardSet::of(it)) * cards.total_money(it))
                .sum(),
            Fact::ActionPhase => (!view.is_buying() && self.decision != Decision::Buy).into(),
            Fact::OwnTurn => self.is_own_turn().into(),
            Fact::Gained => self.this_turn(view.gained(), 0),
            Fact::NextDeckSize => rivals(view).next().map_or(0, |seat| view.deck_size(seat)),
            Fact::SmallestPile => view.smallest_pile(),
            Fact::VictoryTokens => view.victory_tokens(me),
            Fact::Debt => view.debt(me),
            Fact::Potions => self.this_turn(view.potions(), 0),
            Fact::Tokens(label) => view.tokens_of(label),
            Fact::Placing(label) => {
                matches!(view.asked(), Asked::Selection(it, _) if it.verb == Verb::Place(label))
                    .into()
            }
            Fact::Picked => self.picks()[0],
            Fact::Picks => self.picks()[1],
            Fact::ForGood => {
                matches!(view.asked(), Asked::Selection(Selection { verb: Verb::Stow(..), .. }, _))
                    .into()
            }
            Fact::MustChoose => self.supposed.map_or(!view.may_pass(), |_| is_a_gain).into(),
            Fact::CardFromHand => {
                self.supposed.map_or(view.options_are_in_hand(), |_| !is_a_gain).into()
            }
            Fact::CardPrice => view.cost(card),
            Fact::CardSpare => self.is_spare(card).into(),
            Fact::Points => return view.points(me).into(),
            Fact::Lead => return self.lead().into(),
            Fact::CardPoints => return view.points_of(card).into(),
            Fact::CardWorth => return self.worth(card),
            Fact::CardUpgrade => return self.upgrade(card),
            Fact::CardUse => return self.use_of(card),
            Fact::Choice(word) => return self.of_choice(word, card.index()),
        };
        count.into()
    }
}

impl Facts<Fact> for Position<'_> {
    #[inline(always)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Kept(count) => self.kept(count).into(),
            _ => self.any_value(fact, self.card(option)),
        }
    }

    /// A late twin reads these of every option.
    #[inline(always)]
    fn scan(&self, fact: Fact, scan: impl Scan) -> Options {
        scan_apart!(
            self.scanned,
            fact,
            scan,
            [
                Fact::Printed(Printed::Cost),
                Fact::Printed(Printed::Value),
                Fact::Printed(Printed::Cards),
                Fact::Printed(Printed::Actions),
            ]
        )
    }

    #[inline(always)]
    fn kept(&self, kept: Kept) -> u32 {
        let (view, me) = (self.view, self.view.gainer());
        match kept {
            Kept::Supply(card) => view.supply(card),
            Kept::Owned(card) => view.owned(me, card),
            Kept::Actions => self.this_turn(view.actions(), 1),
            Kept::GainsToEnd => view.gains_to_end(),
            Kept::MoneyInDeck => view.money_in_deck(me),
            Kept::TotalMoney => view.total_money(),
            Kept::Turn => view.turns(me),
            Kept::DeckSize => view.deck_size(me),
            Kept::LateOwned(id) if let Some(card) = view.cards().find(id) => view.owned(me, card),
            Kept::LateSupply(id) if let Some(card) = view.cards().find(id) => view.supply(card),
            Kept::LateOwned(_) | Kept::LateSupply(_) => 0,
            Kept::Coins => self.coins(),
            Kept::Buys => self.this_turn(view.buys(), 1),
        }
    }

    #[inline(always)]
    fn purse(&self) -> Option<u32> {
        (self.decision == Decision::Buy)
            .then(|| self.supposed.map_or(self.view.coins(), |it| it.coins))
    }
}

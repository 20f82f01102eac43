//! Works out what a card's words come to in a position: amounts, costs, and which cards qualify.

use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::cost::Cost;
use crate::games::dominion::cards::effect::{Amount, Counter, Filter, Heap, Price, Term};
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::state::{Board, Frame, Holder, Spot, Task, Tracked, Zone};
use crate::{Card, CardSet, Seat};

/// A position as one frame sees it.
#[derive(Clone, Copy)]
pub(crate) struct Reckoning<'a> {
    pub(crate) cards: &'a Cards,
    pub(crate) state: &'a Board,
    pub(crate) frame: &'a Frame,
    /// The frame's place in the stack.
    pub(crate) depth: u8,
    pub(crate) players: usize,
}

impl Board {
    /// What a card costs now.
    #[inline(always)]
    pub(crate) fn cost(&self, card: Card, cards: &Cards, players: usize) -> Cost {
        let coins = cards.cost(card).saturating_sub(self.ledger.discounts.of(card)) as i32;
        match cards.with(Trait::Irregular).contains(card) {
            true => self.irregular_cost(card, coins, cards, players),
            false => Cost { coins, ..Cost::default() },
        }
    }

    #[inline(never)]
    fn irregular_cost(&self, card: Card, coins: i32, cards: &Cards, players: usize) -> Cost {
        let definition = cards.definition(card);
        let own = definition.discount.as_ref();
        let off = own.map_or(0, |own| self.as_played(card, cards, players, |it| it.amount(own)));
        Cost { coins: (coins - off.max(0)).max(0), ..definition.cost }
    }

    /// Reckons as if the active player had just played `card`.
    pub(crate) fn as_played<T>(
        &self,
        card: Card,
        cards: &Cards,
        players: usize,
        reckon: impl FnOnce(Reckoning<'_>) -> T,
    ) -> T {
        let frame = &Frame::new(Task::Ability, 0, self.turn.seat, Tracked::nowhere(card));
        reckon(Reckoning { cards, state: self, frame, depth: u8::MAX, players })
    }

    /// Whether the price list holds for all cards of the game.
    #[inline]
    pub(crate) fn has_list_prices(&self, cards: &Cards) -> bool {
        (self.ledger.discounts.kinds() | (cards.with(Trait::Irregular) & self.in_game)).is_empty()
    }

    /// The card by which tokens know the pile of this one.
    pub(crate) fn pile_holder(card: Card, cards: &Cards) -> Holder {
        Holder::Pile(cards.find(cards.definition(card).head).unwrap_or(card))
    }
}

impl Reckoning<'_> {
    #[inline]
    pub(crate) fn amount(&self, amount: &Amount) -> i32 {
        match amount {
            Amount::Number(number) => *number,
            _ => amount.value(&|leaf| self.leaf(leaf)),
        }
    }

    /// An amount that cannot be below 0.
    #[inline]
    pub(crate) fn count(&self, amount: &Amount) -> u32 {
        self.amount(amount).max(0) as u32
    }

    #[inline]
    pub(crate) fn cost(&self, card: Card) -> Cost {
        self.state.cost(card, self.cards, self.players)
    }

    pub(crate) fn leaf(&self, leaf: &Amount) -> i32 {
        (match leaf {
            Amount::Counter(counter) => self.counter(*counter),
            Amount::Cards(heap, false, filter) => self.copies(*heap, self.matching(filter)),
            Amount::Cards(heap, true, filter) => {
                let is_there = |&card: &Card| self.copies(*heap, CardSet::of(card)) > 0;
                (self.matching(filter) & self.state.in_game).iter().filter(is_there).count() as u32
            }
            Amount::Number(_) | Amount::Binary(..) => 0,
        }) as i32
    }

    fn counter(&self, counter: Counter) -> u32 {
        let Reckoning { cards, state, frame, .. } = *self;
        let of_basis = |value: &dyn Fn(Card) -> u32| frame.basis.map_or(0, value);
        match counter {
            Counter::Hand => state.players[frame.target].deck.hand().len() as u32,
            Counter::Count => frame.count.into(),
            Counter::Cost => of_basis(&|card| self.cost(card).coins as u32),
            Counter::TotalCost => frame.total_cost.into(),
            Counter::ThisCost => self.cost(frame.this.card).coins as u32,
            Counter::Types => of_basis(&|card| cards.type_count(card)),
            Counter::EmptyPiles => state.empty_piles,
            Counter::Buying => state.turn.is_buying().into(),
            Counter::Bought => frame.is_bought.into(),
            Counter::TheirTurn => (frame.actor == state.turn.seat).into(),
            Counter::Tokens(label) => state.tokens_of(Holder::Seat(frame.target), label),
            Counter::PileTokens(label) => {
                of_basis(&|it| state.tokens_of(Board::pile_holder(it, cards), label))
            }
        }
    }

    fn copies(&self, heap: Heap, among: CardSet) -> u32 {
        let (Reckoning { state, frame, .. }, seat) = (*self, self.frame.target);
        let (player, names) = (&state.players[seat], |set: CardSet| (set & among).len() as u32);
        match heap {
            Heap::Hand => player.deck.hand().filter(|&card| among.contains(card)).count() as u32,
            Heap::Play => state.count_in_play(seat, among, self.cards),
            Heap::Owned => player.totals.owned.among(among),
            Heap::Revealed => state.loose.count(seat, Spot::Revealed(self.depth), among),
            Heap::Aside => state.loose.count(seat, Spot::Aside(frame.aside), among),
            Heap::Played => state.ledger.played.among(among),
            Heap::Gained => state.ledger.gained.among(among),
            Heap::GainedBuying => state.ledger.gained_buying.among(among),
            Heap::Moved => names(frame.moved),
            Heap::Lost => names(frame.lost),
            Heap::Tapped => names(state.stock.tapped),
            Heap::It => names(frame.it.iter().map(|it| it.card).collect()),
        }
    }

    /// The cards that qualify. That is never a secret.
    #[inline]
    pub(crate) fn matching(&self, filter: &Filter) -> CardSet {
        if filter.is_any() { CardSet::ALL } else { self.filtered(filter) }
    }

    fn filtered(&self, filter: &Filter) -> CardSet {
        let union =
            |terms: &[Term]| terms.iter().fold(CardSet::NONE, |set, &it| set | self.term(it));
        let among = if filter.among.is_empty() { self.cards.all() } else { union(&filter.among) };
        let among = among - union(&filter.except);
        filter.price.as_deref().map_or(among, |price| self.priced(among, price))
    }

    fn term(&self, term: Term) -> CardSet {
        let Reckoning { state, frame, .. } = *self;
        match term {
            Term::Kind(kind) => self.cards.of_kind(kind),
            Term::Same => frame.basis.into_iter().collect(),
            Term::This => CardSet::of(frame.this.card),
            Term::Named => state.ledger.named,
            Term::InPlay => state.kinds_in(frame.target, Zone::Play),
            Term::RightGained => state.players[right_of(frame.target, self.players)].gained,
        }
    }

    /// The limit of a price. One that goes by a card's cost has that card's Potions and Debt.
    pub(crate) fn limit(&self, amount: &Amount) -> Cost {
        let model = match (amount.reads(Counter::Cost), amount.reads(Counter::ThisCost)) {
            (true, _) => self.frame.basis,
            (_, true) => Some(self.frame.this.card),
            _ => None,
        };
        Cost {
            coins: self.amount(amount),
            ..model.map_or_else(Cost::default, |card| self.cost(card))
        }
    }

    fn priced(&self, among: CardSet, price: &Price) -> CardSet {
        if let Price::UpTo(most) = price
            && self.state.has_list_prices(self.cards)
            && let Ok(most) = u32::try_from(self.amount(most))
        {
            return among & self.cards.costing_up_to(most);
        }
        let limit = self.limit(price.limit());
        let fits = |cost: Cost| match price {
            Price::UpTo(_) => cost.is_up_to(limit),
            Price::Below(_) => cost.is_up_to(limit) && cost != limit,
            Price::Exactly(_) => cost == limit,
            Price::AtLeast(_) => cost.coins >= limit.coins,
            Price::Between(least, _) => cost.is_up_to(limit) && cost.coins >= self.amount(least),
        };
        (among & self.state.in_game).iter().filter(|&card| fits(self.cost(card))).collect()
    }
}

/// The seat that plays before this one.
pub(crate) fn right_of(seat: Seat, players: usize) -> Seat {
    seat.others(players).last().unwrap_or(seat)
}

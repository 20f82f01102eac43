//! Works out what a card's words come to in a position: amounts, costs, and which cards qualify.

use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::cost::Cost;
use crate::games::dominion::cards::effect::{
    Amount, Counter, Filter, Heap, LARGEST, Label, Pile, Price, Tally, Term,
};
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::state::{
    Board, Cause, Frame, Holder, Phase, Spot, Task, Tracked, Zone,
};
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
    /// An overpayment that is only being imagined.
    pub(crate) overpaid: Option<u16>,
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
        reckon(Reckoning { cards, state: self, frame, depth: u8::MAX, players, overpaid: None })
    }

    /// Whether the price list holds for all cards of the game.
    #[inline]
    pub(crate) fn has_list_prices(&self, cards: &Cards) -> bool {
        (self.ledger.discounts.kinds() | (cards.with(Trait::Irregular) & self.in_game)).is_empty()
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
            Amount::Cards(heap, Tally::Copies, filter) => self.copies(*heap, self.matching(filter)),
            Amount::Cards(heap, tally, filter) => {
                let others =
                    self.frame.target.others(self.players).filter(|_| *heap == Heap::Owned);
                let most = |card| {
                    others.clone().map(|it| self.state.players[it].totals.owned.of(card)).max()
                };
                let copies =
                    |card| (self.copies(*heap, CardSet::of(card)), most(card).unwrap_or(0));
                tally.of((self.matching(filter) & self.state.in_game).iter().map(copies))
            }
            Amount::Number(_) | Amount::Binary(..) => 0,
        }) as i32
    }

    fn counter(&self, counter: Counter) -> u32 {
        let Reckoning { cards, state, frame, .. } = *self;
        let of_basis = |value: &dyn Fn(Card) -> u32| frame.basis.map_or(0, value);
        let player = &state.players[frame.target];
        let in_own_turn =
            |left: u32| left.min(LARGEST as u32) * u32::from(frame.target == state.turn.seat);
        match counter {
            Counter::Hand => player.deck.hand().len() as u32,
            Counter::Count => frame.count.into(),
            Counter::Cost => of_basis(&|card| self.cost(card).coins as u32),
            Counter::TotalCost => frame.total_cost.into(),
            Counter::ThisCost => self.cost(frame.this.card).coins as u32,
            Counter::Types => of_basis(&|card| cards.type_count(card)),
            Counter::EmptyPiles => state.empty_piles,
            Counter::Buying => state.turn.is_buying().into(),
            Counter::ActionPhase => (state.turn.phase == Phase::Actions).into(),
            // What a steered player buys, another gains.
            Counter::Bought => {
                (frame.cause == Cause::Bought && frame.actor == state.turn.seat).into()
            }
            Counter::Echoed => (frame.cause == Cause::Echoed).into(),
            Counter::FromSupply => (frame.cause == Cause::TrashedFromSupply).into(),
            Counter::TheirTurn => (frame.actor == state.turn.seat).into(),
            Counter::There => frame.it.is_some_and(|it| state.still_has(it)).into(),
            Counter::Tokens(Label::VICTORY) => player.totals.tokens,
            Counter::Tokens(Label::DEBT) => player.debt,
            Counter::Tokens(label) => state.tokens.of(Holder::Seat(frame.target), label),
            Counter::PileTokens(label, pile) => {
                self.pile(pile).map_or(0, |it| state.tokens.of(it, label))
            }
            Counter::Placed(label) => of_basis(&|it| {
                state.tokens.of(Holder::Placed(frame.target, Board::head_of(it, cards)), label)
            }),
            Counter::Number => frame.number.into(),
            Counter::Overpaid => self.overpaid().coins as u32,
            Counter::OverpaidPotions => self.overpaid().potions.into(),
            Counter::PotionCost => of_basis(&|card| self.cost(card).potions.into()),
            Counter::CoinsLeft => in_own_turn(state.turn.coins),
            Counter::ActionsLeft => in_own_turn(state.turn.actions),
            Counter::Undrawn => (player.deck.pile().len() + player.deck.discards().len()) as u32,
        }
    }

    fn overpaid(&self) -> Cost {
        let is_own = self.frame.cause == Cause::Bought
            && self.cards.definition(self.frame.this.card).can_be_overpaid;
        let real = if is_own { self.state.ledger.overpaid } else { Cost::default() };
        self.overpaid.map_or(real, |coins| Cost { coins: coins.into(), ..real })
    }

    /// A card from the market deck has none.
    pub(crate) fn pile(&self, pile: Pile) -> Option<Holder> {
        let card = if pile == Pile::This { Some(self.frame.this.card) } else { self.frame.basis };
        let has_one = |&card: &Card| {
            self.state.has_pile(card, self.cards) || self.state.stock.landscapes.contains(card)
        };
        card.filter(has_one).map(|card| Board::pile_holder(card, self.cards))
    }

    fn copies(&self, heap: Heap, among: CardSet) -> u32 {
        let (Reckoning { state, frame, .. }, seat) = (*self, self.frame.target);
        let (player, names) = (&state.players[seat], |set: CardSet| (set & among).len() as u32);
        match heap {
            Heap::Hand => player.deck.hand().filter(|&card| among.contains(card)).count() as u32,
            Heap::Play => state.count_in_play(seat, among, self.cards),
            Heap::OtherPlay => {
                let is_counted = frame.this.zone == Zone::Play && among.contains(frame.this.card);
                state.count_in_play(seat, among, self.cards).saturating_sub(is_counted.into())
            }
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
            Heap::Was => names(frame.basis.into_iter().collect()),
            Heap::Trash => state.trash.among(among),
            Heap::AnyPlay => {
                Seat::all(self.players).map(|it| state.count_in_play(it, among, self.cards)).sum()
            }
            Heap::Leaving => state.count_leaving(seat, among, self.cards),
            Heap::Tavern => state.loose.count(seat, Spot::Mat(Label::TAVERN), among),
            Heap::RightGained => state.players[right_of(seat, self.players)].gained.among(among),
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
            Term::RightGained => state.players[right_of(frame.target, self.players)].gained.kinds(),
            Term::Marked(label) => state.marked_with(label, self.cards),
            Term::Placed => state.marked(
                |it, _| matches!(it, Holder::Placed(seat, _) if seat == frame.target),
                self.cards,
            ),
            Term::Emptied => state.emptied(CardSet::NONE, self.cards),
            Term::InHand => state.kinds_in(frame.target, Zone::Hand),
        }
    }

    /// The limit of a price. One that goes by a card's cost has that card's Potions and Debt.
    pub(crate) fn limit(&self, amount: &Amount) -> Cost {
        let model = match (amount.reads(Counter::Cost), amount.reads(Counter::ThisCost)) {
            (true, _) => self.frame.basis,
            (_, true) => Some(self.frame.this.card),
            _ => None,
        };
        let usual = if amount.reads(Counter::Overpaid) { self.overpaid() } else { Cost::default() };
        Cost { coins: self.amount(amount), ..model.map_or(usual, |card| self.cost(card)) }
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

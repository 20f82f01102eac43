//! What the built-in bots need to judge a card's effects before they happen.

use super::View;
use crate::deckbuilding::CardCounts;
use crate::games::dominion::Decision;
use crate::games::dominion::cards::code::Op;
use crate::games::dominion::cards::effect::{
    Act, Amount, Effect, Filter, Label, Menu, Occasion, Selection, Source,
};
use crate::games::dominion::rules::reckoning::Reckoning;
use crate::games::dominion::state::{Board, Frame, Holder, Spot, Task, Tracked, Wait, Zone};
use crate::{Card, CardSet, Seat};

/// What is behind a question.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Asked<'a> {
    /// A phase of the turn, or nothing.
    Turn,
    /// With what follows if it is done in full.
    Selection(&'a Selection, &'a Effect),
    Menu(&'a Menu),
    Act(&'a Act),
    /// A number, for this.
    Number(&'a Effect),
    /// In Potions if so.
    Overpayment(bool),
    Reaction(Occasion),
    Order,
}

/// A position as an effect would find it that is done to the view's seat.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    view: &'a View<'a>,
    this: Card,
    /// The frame of the question at hand, unless the card is only imagined to be played.
    frame: Option<&'a Frame>,
    basis: Option<Card>,
    count: Option<u16>,
    number: Option<u16>,
}

impl<'a> Outlook<'a> {
    /// The card whose effect it is.
    #[inline]
    pub fn this(&self) -> Card {
        self.this
    }

    /// The card that `it` means.
    #[inline]
    pub fn it(&self) -> Option<Card> {
        self.basis.or_else(|| Some(self.frame?.it?.card))
    }

    /// The same, just after so many cards were picked, of which this was the last.
    #[inline]
    pub fn after_picking(self, count: u32, last: Option<Card>) -> Outlook<'a> {
        Outlook { basis: last.or(self.basis), count: Some(count as u16), ..self }
    }

    /// The same, with this as the number that was remembered, picked or overpaid.
    #[inline]
    pub fn with_number(self, number: u32) -> Outlook<'a> {
        Outlook { number: Some(number as u16), ..self }
    }

    fn reckon<T>(&self, reckon: impl FnOnce(Reckoning<'_>) -> T) -> T {
        let View { game, cards, state, seat, .. } = *self.view;
        let imagined = || Frame::new(Task::Ability, 0, seat, Tracked::nowhere(self.this));
        let mut frame = Frame { target: seat, ..self.frame.copied().unwrap_or_else(imagined) };
        frame.count = self.count.unwrap_or(frame.count);
        frame.number = self.number.unwrap_or(frame.number);
        if let Some(card) = self.basis {
            (frame.basis, frame.it) = (Some(card), Some(Tracked::nowhere(card)));
            (frame.moved, frame.total_cost) =
                (CardSet::of(card), self.view.cost(card) as u16 * frame.count);
        }
        let depth = if self.frame.is_some() { state.stack.len() as u8 - 1 } else { u8::MAX };
        let players = game.settings.players;
        reckon(Reckoning { cards, state, frame: &frame, depth, players, overpaid: self.number })
    }

    /// The value of an amount that is neither a number nor a sum.
    pub fn leaf(&self, leaf: &Amount) -> i32 {
        self.reckon(|now| now.leaf(leaf))
    }

    /// The cards that qualify.
    #[inline]
    pub fn matching(&self, filter: &Filter) -> CardSet {
        if filter.is_any() { CardSet::ALL } else { self.reckon(|now| now.matching(filter)) }
    }

    /// The cards that the seat can see in a zone other than its hand.
    pub fn each_in(&self, source: Source, mut take: impl FnMut(Card, u32)) {
        let (view, state) = (self.view, self.view.state);
        let holder = self.frame.map_or(view.seat, |frame| frame.target);
        let spot = match (source, self.frame) {
            (Source::Revealed, Some(_)) => Spot::Revealed(state.stack.len() as u8 - 1),
            (Source::Aside, Some(frame)) => Spot::Aside(frame.aside),
            (Source::Mat(mat), _) => Spot::Mat(mat),
            (Source::Discards, _) => {
                return state.players[view.seat].deck.discards().for_each(|it| take(it, 1));
            }
            (Source::Play | Source::Leaving, _) => {
                return view.in_play().for_each(|card| take(card, 1));
            }
            (Source::Trash, _) => {
                return state.trash.kinds().iter().for_each(|it| take(it, state.trash.of(it)));
            }
            (Source::Supply, _) => {
                return state.on_piles().iter().for_each(|it| take(it, view.supply(it).max(1)));
            }
            (Source::It, _) => return self.it().into_iter().for_each(|card| take(card, 1)),
            (Source::This, _) => return take(self.this, 1),
            _ => return,
        };
        state
            .loose
            .at(holder, spot)
            .filter(|it| view.sees(it))
            .for_each(|it| take(it.card, it.copies.into()));
    }
}

/// For the built-in bots.
pub trait ViewExt<'a> {
    /// A copy for a call that is not inlined, so that this one can stay in registers.
    fn aside(&self) -> View<'a>;
    /// What is behind the question at hand.
    fn asked(&self) -> Asked<'a>;
    /// The outlook of the effect that asks, if one does.
    fn outlook(&'a self) -> Option<Outlook<'a>>;
    /// That of a card that is not being resolved.
    fn outlook_of(&'a self, card: Card) -> Outlook<'a>;
    /// To whom the effect that asks is being done.
    fn target(&self) -> Seat;
    /// How many cards the selection that asks has picked, and how many more it can.
    fn picks(&self) -> [u32; 2];
    /// The Reactions that this seat has already revealed to the occasion at hand.
    fn reacted(&self) -> CardSet;
    /// The cards that can be taken from a pile, in the supply or outside it.
    fn on_piles(&self) -> CardSet;
    /// The top cards of the supply, and the Events.
    fn for_sale(&self) -> CardSet;
    /// What the seat's card does that is due, if the order of several is asked.
    fn due(&self, card: Card) -> Option<&'a Effect>;
    /// The cards of the seat's draw pile, or with none there its discards, and the top one if known.
    fn next_draws(&self, take: impl FnMut(Card)) -> Option<Card>;
    /// How many of these cards the seat has on mats.
    fn on_mats(&self, among: CardSet) -> u32;
    /// How many of these cards a seat has in play, in any turn.
    fn in_play_of(&self, seat: Seat, among: CardSet) -> u32;
    /// The kinds of card in the seat's hand.
    fn hand_kinds(&self) -> CardSet;
    /// What the seat's Treasures in hand pay.
    fn money_in_hand(&self) -> u32;
    /// What all the seat's cards count for in `total_money`.
    fn total_money(&self) -> u32;
    /// The seat that gets what this one gains: itself, unless its turn is steered.
    fn gainer(&self) -> Seat;
    /// The owner of the card that asks.
    fn owner(&self) -> Seat;
    /// The coins that the active player can spend, with Coffers and less Debt.
    fn means(&self) -> u32;
    /// The gainer's tokens of one name, held or on a pile.
    fn tokens_of(&self, label: Label) -> u32;
    /// The cards on whose pile a token of the seat's own lies.
    fn placed_on(&self) -> CardSet;
    /// The tokens of one name on a card's pile.
    fn tokens_on(&self, card: Card, label: Label) -> u32;
    /// The cards that are left in the pile that a card belongs on.
    fn left_in_pile(&self, card: Card) -> u32;
    /// How many of these cards have gone back to their piles.
    fn returned(&self, among: CardSet) -> u32;
    /// How many of these cards the active player has played, or as Events bought, in this turn.
    fn played(&self, among: CardSet) -> u32;
    /// The card that playing this one comes to: itself, unless it is an inherited Estate.
    fn stands_for(&self, card: Card) -> Card;
    /// Whether this game's table is that of the settings.
    fn has_usual_cards(&self) -> bool;
    /// Whether this is an extra turn, or one is to follow.
    fn has_extra_turn(&self) -> bool;
}

impl<'a> ViewExt<'a> for View<'a> {
    #[inline(always)]
    fn aside(&self) -> View<'a> {
        View { seat: self.state.played_by(self.viewer), ..*self }
    }

    #[inline]
    fn asked(&self) -> Asked<'a> {
        let Some(frame) = self.state.stack.last() else { return Asked::Turn };
        match (frame.task, self.state.question.decision) {
            (Task::Occasion(occasion), Decision::React) => Asked::Reaction(occasion),
            (Task::Occasion(Occasion::Shuffles), _) => Asked::Act(&Act::Insert),
            (Task::Occasion(_), _) => Asked::Order,
            (_, decision) => match &self.cards.library.code.ops[usize::from(frame.place)] {
                Op::Select(_)
                    if self.state.question.zone == Zone::Loose(Spot::Discarding)
                        && decision == Decision::React =>
                {
                    Asked::Reaction(Occasion::Discards)
                }
                Op::Select(it) => Asked::Selection(&it.selection, &it.reward),
                Op::Choose(fork) => Asked::Menu(&fork.menu),
                Op::Act(act) => Asked::Act(act),
                Op::PickNumber(it) => Asked::Number(&it.1),
                Op::Overpay(is_in_potions) => Asked::Overpayment(*is_in_potions),
                _ => Asked::Turn,
            },
        }
    }

    #[inline]
    fn outlook(&'a self) -> Option<Outlook<'a>> {
        let frame = self.state.stack.last()?;
        Some(Outlook { frame: Some(frame), ..self.outlook_of(frame.this.card) })
    }

    #[inline]
    fn outlook_of(&'a self, card: Card) -> Outlook<'a> {
        Outlook { view: self, this: card, frame: None, basis: None, count: None, number: None }
    }

    #[inline]
    fn target(&self) -> Seat {
        self.state.stack.last().map_or(self.seat, |frame| frame.target)
    }

    #[inline]
    fn picks(&self) -> [u32; 2] {
        let picks = |it: &Frame| [it.count, it.wanted.saturating_sub(it.count)].map(u32::from);
        self.state.stack.last().map_or([0, 0], picks)
    }

    fn reacted(&self) -> CardSet {
        let occasion = self.state.stack.last().filter(|it| matches!(it.task, Task::Occasion(_)));
        occasion.map_or(CardSet::NONE, |frame| frame.moved)
    }

    #[inline]
    fn on_piles(&self) -> CardSet {
        self.state.on_piles()
    }

    #[inline]
    fn for_sale(&self) -> CardSet {
        self.state.for_sale(self.cards)
    }

    fn due(&self, card: Card) -> Option<&'a Effect> {
        let wait = Wait::Due(self.state.stack.len().checked_sub(1)? as u8);
        let due = self.state.waiting.iter().find(|it| it.wait == wait && it.this.card == card)?;
        Some(&self.cards.ability(due.ability).effect)
    }

    fn next_draws(&self, mut take: impl FnMut(Card)) -> Option<Card> {
        let deck = &self.state.players[self.seat].deck;
        let pile: CardCounts =
            if deck.pile().len() > 0 { deck.pile().collect() } else { deck.discards().collect() };
        pile.iter().for_each(&mut take);
        self.placed(self.seat).next()?.0
    }

    fn on_mats(&self, among: CardSet) -> u32 {
        let own = self
            .state
            .loose
            .all()
            .iter()
            .filter(|it| it.owner == self.seat && among.contains(it.card));
        own.filter(|it| matches!(it.spot, Spot::Mat(_))).map(|it| u32::from(it.copies)).sum()
    }

    #[inline]
    fn in_play_of(&self, seat: Seat, among: CardSet) -> u32 {
        self.state.count_in_play(seat, among, self.cards)
    }

    #[inline]
    fn hand_kinds(&self) -> CardSet {
        let played = self.state.played_treasures(self.seat, self.cards);
        self.state.players[self.seat].hand_value.kinds - played
    }

    #[inline]
    fn money_in_hand(&self) -> u32 {
        let is_held = self.state.played_treasures(self.seat, self.cards).is_empty();
        self.state.players[self.seat].hand_value.money * u32::from(is_held)
    }

    #[inline(always)]
    fn total_money(&self) -> u32 {
        self.state.players[self.viewer].totals.total_money
    }

    #[inline(always)]
    fn gainer(&self) -> Seat {
        self.viewer
    }

    fn owner(&self) -> Seat {
        self.state.stack.last().map_or(self.seat, |frame| frame.owner)
    }

    #[inline(always)]
    fn means(&self) -> u32 {
        self.state.means().unwrap_or(0)
    }

    fn tokens_of(&self, label: Label) -> u32 {
        let (me, tokens) = (self.viewer, &self.state.tokens);
        match label {
            Label::VICTORY => self.victory_tokens(me),
            Label::DEBT => self.debt(me),
            _ => tokens.of(Holder::Seat(me), label) + u32::from(tokens.placed(me, label).is_some()),
        }
    }

    fn placed_on(&self) -> CardSet {
        let is_own = |holder| matches!(holder, Holder::Placed(seat, _) if seat == self.seat);
        self.state.marked(|holder, _| is_own(holder), self.cards)
    }

    fn tokens_on(&self, card: Card, label: Label) -> u32 {
        self.state.tokens.of(Board::pile_holder(card, self.cards), label)
    }

    #[inline]
    fn left_in_pile(&self, card: Card) -> u32 {
        self.state.left_in_pile(card, self.cards)
    }

    fn returned(&self, among: CardSet) -> u32 {
        self.state.stock.returned.among(among)
    }

    fn played(&self, among: CardSet) -> u32 {
        self.state.ledger.played.among(among)
    }

    #[inline(always)]
    fn stands_for(&self, card: Card) -> Card {
        if self.state.lending.is_empty() { card } else { self.state.lent_to(card, self.cards) }
    }

    #[inline(always)]
    fn has_usual_cards(&self) -> bool {
        self.game.has_usual_cards
    }

    fn has_extra_turn(&self) -> bool {
        self.state.ledger.is_extra_turn
            || self.state.waiting.iter().any(|it| matches!(it.wait, Wait::ExtraTurn(_)))
    }
}

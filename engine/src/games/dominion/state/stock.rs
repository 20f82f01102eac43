//! The cards that nobody has gained yet, beyond the plain piles of the supply.

use arrayvec::ArrayVec;

use super::{Board, Nearness};
use crate::deckbuilding::CardCounts;
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::definition::{MAX_MARKET, Role};
use crate::games::dominion::cards::kinds::{Id, Kind};
use crate::games::dominion::cards::traits::Trait;
use crate::{Card, CardSet, Rng};

/// A mixed pile remembers the order of so many cards under those that were put back on it.
const MAX_COVERED: usize = 64;

/// The supply counts a mixed pile as so many of its top card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    /// The piles outside the supply, and the cards of mixed piles that have not been seen.
    pub(crate) reserve: CardCounts,
    /// Cards of mixed piles that were seen and then covered, the topmost last.
    pub(crate) covered: ArrayVec<Card, MAX_COVERED>,
    /// The piles outside the supply, each by the card that is or was last on top.
    pub(crate) apart: CardSet,
    pub(crate) landscapes: CardSet,
    /// Of the market deck: the cards that nobody has seen, those that were put under them, the
    /// topmost first, and those that are revealed.
    pub(crate) market: CardSet,
    pub(crate) under_market: ArrayVec<Card, MAX_MARKET>,
    pub(crate) offered: CardSet,
    /// The supply piles from which anyone has gained.
    pub(crate) tapped: CardSet,
    /// The cards that have gone back to their piles, for the bots.
    pub(crate) returned: CardCounts,
    /// A shuffled pile is never put in order: its next card is drawn when it is turned up.
    pub(crate) luck: Rng,
}

impl Stock {
    pub(crate) fn blank() -> Stock {
        Stock {
            reserve: CardCounts::default(),
            covered: ArrayVec::new(),
            apart: CardSet::NONE,
            landscapes: CardSet::NONE,
            market: CardSet::NONE,
            under_market: ArrayVec::new(),
            offered: CardSet::NONE,
            tapped: CardSet::NONE,
            returned: CardCounts::default(),
            luck: Rng::new(0),
        }
    }

    pub(crate) fn reset(&mut self, luck: Rng) {
        *self = Stock { luck, ..Stock::blank() };
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        (self.kinds() | self.apart | self.returned.kinds()).is_empty() && self.covered.is_empty()
    }

    #[inline]
    pub(crate) fn kinds(&self) -> CardSet {
        self.reserve.kinds() | self.landscapes | self.in_market()
    }

    #[inline]
    pub(crate) fn in_market(&self) -> CardSet {
        self.market | self.offered | self.under_market.iter().copied().collect()
    }

    /// Reveals the top card of the market deck, if it has one.
    pub(crate) fn offer(&mut self) -> Option<Card> {
        let card = match self.market.len() {
            0 => self.under_market.pop_at(0)?,
            unseen => self.market.iter().nth(self.luck.below(unseen))?,
        };
        self.market = self.market - CardSet::of(card);
        self.offered |= CardSet::of(card);
        Some(card)
    }

    pub(crate) fn put_apart(&mut self, card: Card, size: u16) {
        self.apart |= CardSet::of(card);
        self.reserve.set(card, size);
    }
}

impl Board {
    /// Adds a card's copies to the game, unless it has them. Mixed piles are then still face down.
    pub(crate) fn lay_out(&mut self, id: Id, cards: &Cards) {
        let card = cards.find(id).expect("a game's table has all its cards");
        let is_for_market = !(self.pile_of(card, cards) & self.stock.market).is_empty();
        let (definition, stock) = (cards.definition(card), &mut self.stock);
        let laid = self.supply.kinds() | stock.kinds();
        match definition.role {
            _ if laid.contains(card) || is_for_market => {}
            Role::Landscape => stock.landscapes |= CardSet::of(card),
            Role::Apart => stock.put_apart(card, definition.pile),
            Role::Shelter(_) => {}
            _ if definition.traits.has(Trait::Mixed) => stock.reserve.set(card, definition.pile),
            _ => self.supply.set(card, definition.pile),
        }
    }

    /// How many cards of a mixed pile are not in the game.
    pub(crate) fn left_out(members: CardSet, cards: &Cards) -> u32 {
        let all = members.iter().map(|card| u32::from(cards.facts[card].pile)).sum::<u32>();
        let limit = members.iter().find_map(|card| cards.definition(card).pile_limit);
        limit.map_or(0, |limit| all.saturating_sub(limit.into()))
    }

    /// Turns up the top card of each mixed pile that lies face down: one of `chosen`, if it has one.
    pub(crate) fn turn_up_mixed_piles(&mut self, chosen: CardSet, cards: &Cards) {
        let mut face_down = self.stock.reserve.kinds() & cards.with(Trait::Mixed);
        while let Some(first) = face_down.first() {
            let members = self.pile_of(first, cards);
            let size =
                self.stock.reserve.among(members).saturating_sub(Board::left_out(members, cards));
            face_down = face_down - members;
            if let Some(top) = (chosen & members & self.stock.reserve.kinds()).first() {
                self.stock.reserve.remove(top);
                self.show_on_top(top, members, size);
            } else if self.supply.among(members) == 0 && size > 0 {
                self.turn_up(members, size, cards);
            }
        }
    }

    /// Puts the top card of a card's mixed pile back among the unseen ones.
    pub(crate) fn turn_face_down(&mut self, card: Card, cards: &Cards) {
        if let Some(top) = (self.supply.kinds() & self.pile_of(card, cards)).first() {
            self.supply.set(top, 0);
            self.stock.reserve.add(top);
        }
    }

    /// The cards that belong on the same pile as this one.
    #[inline]
    pub(crate) fn pile_of(&self, card: Card, cards: &Cards) -> CardSet {
        match cards.with(Trait::Mixed).contains(card) {
            true => cards.of_kind(Kind::Pile(cards.definition(card).head)),
            false => CardSet::of(card),
        }
    }

    /// The piles and the landscapes that are not in every game, and that no other card brings.
    pub(crate) fn notable(&self, cards: &Cards) -> CardSet {
        let usual = cards.basic().iter().filter(|&card| !cards.definition(card).is_colonial);
        (self.piles | self.stock.landscapes) - usual.collect()
    }

    /// The cards of the empty supply piles, and of some `more`.
    pub(crate) fn emptied(&self, more: CardSet, cards: &Cards) -> CardSet {
        let tops = (self.piles - self.supply.kinds()) | more;
        tops.iter().fold(CardSet::NONE, |all, top| all | self.pile_of(top, cards))
    }

    /// Finds the top card of a mixed pile of so many.
    fn turn_up(&mut self, members: CardSet, size: u32, cards: &Cards) {
        let Stock { reserve, covered, luck, .. } = &mut self.stock;
        let top = match covered.iter().rposition(|&card| members.contains(card)) {
            Some(place) => covered.remove(place),
            None => {
                let is_shuffled = members.iter().any(|card| cards.definition(card).is_shuffled);
                let depth =
                    if is_shuffled { luck.below(reserve.among(members) as usize) } else { 0 };
                let top = reserve.iter().filter(|&card| members.contains(card)).nth(depth);
                top.inspect(|&top| reserve.remove(top)).expect("the pile is not empty")
            }
        };
        self.show_on_top(top, members, size);
    }

    fn show_on_top(&mut self, top: Card, members: CardSet, size: u32) {
        if self.is_apart(members) {
            self.stock.reserve.add(top);
        } else {
            (self.supply.kinds() & members).iter().for_each(|card| self.supply.set(card, 0));
            self.supply.set(top, size as u16);
        }
        self.name_pile(members, top);
    }

    /// Lets the pile of these cards go by one of them.
    pub(crate) fn name_pile(&mut self, members: CardSet, top: Card) {
        let tops = if self.is_apart(members) { &mut self.stock.apart } else { &mut self.piles };
        *tops = (*tops - members) | CardSet::of(top);
    }

    #[inline]
    fn is_apart(&self, members: CardSet) -> bool {
        !(self.stock.apart & members).is_empty()
    }

    /// The cards that are left in the pile that a card belongs on.
    #[inline]
    pub(crate) fn left_in_pile(&self, card: Card, cards: &Cards) -> u32 {
        let members = self.pile_of(card, cards);
        if !self.is_apart(members) {
            return self.supply.among(members);
        }
        let covered = self.stock.covered.iter().filter(|&&it| members.contains(it));
        self.stock.reserve.among(members) + covered.count() as u32
    }

    /// Works out afresh what is kept about the piles' sizes.
    #[inline]
    pub(crate) fn size_up_piles(&mut self, cards: &Cards) {
        let sizes = |piles: CardSet| piles.iter().map(|card| self.supply.of(card));
        let enders = self.piles & cards.game_enders();
        self.nearness = Nearness::of(sizes(enders), sizes(self.piles - enders));
        self.empty_piles = (self.piles - self.supply.kinds()).len() as u32;
    }

    /// Takes a card from a plain pile that has one.
    #[inline(always)]
    pub(crate) fn take_from_plain_pile(&mut self, card: Card, cards: &Cards) {
        self.nearness.shrink_pile(self.supply.of(card), cards.game_enders().contains(card));
        self.supply.remove(card);
        if self.supply.of(card) == 0 {
            self.empty_piles += 1;
        }
    }

    /// The cards that can be taken from a pile, in the supply or outside it.
    #[inline]
    pub(crate) fn on_piles(&self) -> CardSet {
        self.supply.kinds() | (self.stock.reserve.kinds() & self.stock.apart)
    }

    /// Takes one of the cards that are [on piles](Board::on_piles).
    #[inline]
    pub(crate) fn take_from_pile(&mut self, card: Card, cards: &Cards) {
        match self.stock.apart.contains(card) {
            true => self.stock.reserve.remove(card),
            false => self.take_from_plain_pile(card, cards),
        }
        if cards.with(Trait::Mixed).contains(card)
            && let left @ 1.. = self.left_in_pile(card, cards)
        {
            self.turn_up(self.pile_of(card, cards), left, cards);
            self.size_up_piles(cards);
        }
    }

    /// Whether there is a pile that this card can go back to.
    pub(crate) fn has_pile(&self, card: Card, cards: &Cards) -> bool {
        !((self.piles | self.stock.apart) & self.pile_of(card, cards)).is_empty()
    }

    /// Puts a card on its pile, which it must have.
    pub(crate) fn return_to_pile(&mut self, card: Card, cards: &Cards) {
        let (members, size) = (self.pile_of(card, cards), self.left_in_pile(card, cards));
        if let Some(top) = (self.on_piles() & members & cards.with(Trait::Mixed)).first() {
            if self.is_apart(members) {
                self.stock.reserve.remove(top);
            }
            if self.stock.covered.try_push(top).is_err() {
                self.stock.reserve.add(top);
            }
        }
        self.stock.returned.set(card, (self.stock.returned.of(card) as u16).saturating_add(1));
        self.show_on_top(card, members, size + 1);
        self.size_up_piles(cards);
    }
}

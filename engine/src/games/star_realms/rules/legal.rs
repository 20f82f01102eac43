//! Which moves are legal.

use crate::core::moves::MAX_MOVES;
use crate::deckbuilding::MAX_OWNED;
use crate::games::star_realms::cards::code::Step;
use crate::games::star_realms::cards::effect::{Pick, Verb};
use crate::games::star_realms::{Decision, Destination, Move, Piece, Side, Timing, View};
use crate::{Card, CardSet, Moves, Origin, Seat, WideSet};

impl<'a> View<'a> {
    /// The pick that asks the question.
    #[inline(always)]
    pub(crate) fn pick(&self) -> Option<&'a Pick> {
        let frame = self.state.frames.last()?;
        match &self.cards().details(frame.card).steps[usize::from(frame.step)] {
            Step::Pick { pick, .. } => Some(pick),
            _ => None,
        }
    }

    /// The cards that the pick in progress could take from a place, were they there.
    #[inline(always)]
    pub(crate) fn scrappable_from(&self, origin: Origin) -> WideSet {
        match (self.pick(), origin) {
            (Some(&Pick { verb: Verb::ScrapOwn { hand: true, .. }, among, .. }), Origin::Hand) => {
                among
            }
            (
                Some(&Pick { verb: Verb::ScrapOwn { discards: true, .. }, among, .. }),
                Origin::Discards,
            ) => among,
            _ => WideSet::NONE,
        }
    }

    #[inline(always)]
    pub(crate) fn options_of(&self, decision: Decision) -> WideSet {
        match decision {
            Decision::MustScrap | Decision::Cycle => *self.state.hand.kinds(),
            Decision::Discard if self.state.ledger.look.is_empty() => *self.state.hand.kinds(),
            Decision::ScrapRow | Decision::MustScrapRow => self.market().all_in_row(),
            _ => self.other_options_of(decision),
        }
    }

    #[inline(never)]
    fn other_options_of(&self, decision: Decision) -> WideSet {
        let (among, own) = (self.pick().map_or(WideSet::NONE, |it| it.among), self.state.active());
        match decision {
            Decision::FreeShip if self.has_room() => self.market().all_for_sale() & among,
            Decision::Recall => own.cards.deck.discards().collect::<WideSet>() & among,
            Decision::CopyShip => self.ships_to_copy(),
            Decision::CopyBase => self.bases_to_copy(),
            Decision::GiveUpBase => *own.fixtures.kinds() & self.cards().bases,
            Decision::Discard | Decision::PutBack | Decision::Keep => {
                self.state.ledger.look.iter().copied().collect()
            }
            Decision::Reveal => self.revealable(),
            _ => WideSet::NONE,
        }
    }

    #[inline(never)]
    pub(super) fn ships_to_copy(&self) -> WideSet {
        self.played().collect::<WideSet>() & (self.cards().ships - self.cards().copiers)
    }

    /// Whether the pick in progress is worth asking. That tells nothing of what the hand holds.
    #[inline(always)]
    pub(super) fn has_answer(&self, pick: &Pick) -> bool {
        match pick.verb {
            Verb::ScrapOwn { hand, discards } => {
                let has_discards = self.possessions(self.seat).discard_pile().len() > 0;
                hand && self.hand_size() > 0 || discards && has_discards
            }
            Verb::Destroy => self.opponents().any(|seat| !self.all_exposed_bases(seat).is_empty()),
            Verb::ReturnBase => self.seats_in().any(|seat| !self.returnable_bases(seat).is_empty()),
            Verb::DiscardDrawn => !self.state.ledger.look.is_empty(),
            _ => !self.options_of(pick.decision()).is_empty(),
        }
    }

    fn seats_in(&self) -> impl Iterator<Item = Seat> {
        std::iter::once(self.seat).chain(self.opponents())
    }

    /// Whether the active seat may own another card.
    #[inline(always)]
    pub(crate) fn has_room(&self) -> bool {
        (self.possessions(self.active_seat()).deck_size() as usize) < MAX_OWNED
    }

    #[inline(always)]
    pub(super) fn can_afford(&self, card: Card) -> bool {
        self.all_affordable().contains(card)
    }

    /// Those of the first 64 cards that are for sale at a price within the trade.
    #[inline(always)]
    pub(crate) fn within_the_trade(&self) -> CardSet {
        self.cards().prices.up_to(self.trade()).narrow() & self.market().for_sale()
    }

    #[inline]
    fn is_opponent(&self, seat: Seat) -> bool {
        self.state.still_in.without(self.seat).contains(seat)
    }

    #[inline(always)]
    pub(super) fn may_attack(&self, seat: Seat) -> bool {
        self.is_opponent(seat) && self.combat() > 0 && !self.is_shielded(seat)
    }

    #[inline(always)]
    pub(super) fn may_attack_base(&self, owner: Seat, base: Card) -> bool {
        let cards = self.cards();
        self.is_opponent(owner)
            && self.state.players[owner].fixtures.kinds().contains(base)
            && (1..=self.combat()).contains(&cards.defense(base))
            && (cards.outposts.contains(base) | !self.is_shielded(owner))
    }

    pub(super) fn may_split_attack(&self, seat: Seat) -> bool {
        self.may_attack(seat)
            && self.state.still_in.count() > 2
            && self.combat() > 1
            && self.authority(seat) > 1
    }

    #[inline(always)]
    pub(super) fn may_play_all(&self) -> bool {
        self.hand_size() > 1 && (*self.state.hand.kinds() - self.cards().quiet_ships).is_empty()
    }

    #[inline(always)]
    pub(crate) fn offers(&self, piece: Piece, timing: Timing) -> bool {
        self.pieces_offering(timing).any(|offered| offered == piece)
    }

    /// Whether the card that is being taken for nothing may go to this place instead.
    pub fn may_take_to(&self, card: Card, to: Destination) -> bool {
        matches!(self.pick(), Some(&Pick { verb: Verb::Free(usual), .. }) if self.may_divert(card, usual, to))
    }

    /// Whether a move answers a question that is not the main phase's.
    #[inline(always)]
    pub(super) fn allows_as_answer(&self, decision: Decision, chosen: Move) -> bool {
        match (decision, chosen) {
            (_, Move::Pass) => decision.may_pass(),
            (Decision::Or, Move::Choose(side)) => self.has_side(side),
            (Decision::ScrapOwn | Decision::MustScrapOwn, Move::ScrapOwn(card, from)) => {
                let is_there = match from {
                    Origin::Hand => self.state.hand.kinds().contains(card),
                    _ => self
                        .possessions(self.seat)
                        .discard_pile()
                        .fold(false, |is, it| is | (it == card)),
                };
                is_there && (self.cards().is_plain || self.scrappable_from(from).contains(card))
            }
            (Decision::DestroyBase, Move::Destroy(seat, base)) => {
                self.is_opponent(seat) && self.all_exposed_bases(seat).contains(base)
            }
            (Decision::ReturnBase, Move::Return(seat, base)) => {
                self.state.still_in.contains(seat) && self.returnable_bases(seat).contains(base)
            }
            (Decision::Opponent, Move::Target(seat)) => self.is_opponent(seat),
            (Decision::Faction, Move::Join(faction)) => {
                usize::from(faction) < self.cards().factions.len()
            }
            (Decision::FreeShip, Move::TakeTo(card, to)) => {
                self.options_of(decision).contains(card) && self.may_take_to(card, to)
            }
            (Decision::Discard | Decision::Cycle, Move::Discard(card))
            | (Decision::ScrapRow | Decision::MustScrapRow, Move::ScrapRow(card)) => {
                self.options_of(decision).contains(card)
            }
            _ => self.allows_as_card(decision, chosen),
        }
    }

    #[inline(never)]
    fn allows_as_card(self, decision: Decision, chosen: Move) -> bool {
        chosen.card().is_some_and(|card| {
            decision.with(card) == Some(chosen) && self.options_of(decision).contains(card)
        })
    }

    /// Whether the choice that is asked has this side. What a card `may` do has only the first.
    #[inline]
    pub fn has_side(&self, side: Side) -> bool {
        self.resolving().is_some_and(|card| (side as u8) < self.cards().facts[card].sides)
    }

    /// The only move that there is, if there is just one.
    #[inline]
    pub(crate) fn forced_move(&self) -> Option<Move> {
        match self.decision()? {
            Decision::Main => self.has_nothing_left().then_some(Move::EndTurn),
            decision if decision.may_pass() => None,
            Decision::Opponent => self.only_opponent().map(Move::Target),
            // The order in which a whole hand goes is no choice.
            Decision::Discard
                if self.state.frames.is_empty()
                    && self.state.active().discards_now() >= self.hand_size() =>
            {
                self.state.hand.kinds().first().map(Move::Discard)
            }
            decision => {
                let card = self.options_of(decision).single()?;
                let has_other_way =
                    Destination::ALL.into_iter().any(|to| self.may_take_to(card, to));
                decision.with(card).filter(|_| !has_other_way)
            }
        }
    }

    /// A quick test that rules out a [`forced_move`](View::forced_move) for the active seat. In the
    /// main phase it is exact.
    #[inline(always)]
    pub(super) fn may_be_forced(&self) -> bool {
        let question = self.state.question;
        if question == Decision::Main { self.has_nothing_left() } else { !question.may_pass() }
    }

    #[inline(always)]
    fn has_nothing_left(&self) -> bool {
        let [primaries, allies, scraps] = self.state.fleet.summary.offering;
        let (hand, affordable) = (self.state.hand.kinds().narrow(), self.within_the_trade());
        if !(hand | primaries | allies | scraps | affordable).is_empty() {
            return false;
        }
        let is_safe = |seat| self.is_shielded(seat) && self.all_bases_in_reach(seat).is_empty();
        let cannot_attack = match self.only_opponent() {
            _ if self.combat() == 0 => true,
            Some(seat) => is_safe(seat),
            None => self.opponents().all(is_safe),
        };
        cannot_attack && (self.cards().is_plain || self.has_nothing_else())
    }

    #[inline(never)]
    fn has_nothing_else(self) -> bool {
        (*self.state.hand.kinds() | self.all_affordable() | self.revealable()).is_empty()
    }

    pub(crate) fn list_moves(&self, moves: &mut Moves<Move>) {
        let Some(decision) = self.decision() else { return };
        // Only a table of hundreds of custom bases could fill the list. The last place is for a way out.
        let mut add = |legal| moves.extend((moves.len() + 1 < MAX_MOVES).then_some(legal));
        match decision {
            Decision::Main => self.list_main_phase(&mut add),
            Decision::Or => {
                let sides = Side::ALL.into_iter().filter(|&it| self.has_side(it));
                sides.map(Move::Choose).for_each(add);
            }
            Decision::ScrapOwn | Decision::MustScrapOwn => {
                Origin::BOTH.into_iter().for_each(|from| {
                    self.scrappable(from).iter().for_each(|card| add(Move::ScrapOwn(card, from)));
                })
            }
            Decision::DestroyBase => self.opponents().for_each(|seat| {
                self.all_exposed_bases(seat).iter().for_each(|base| add(Move::Destroy(seat, base)));
            }),
            Decision::ReturnBase => self.seats_in().for_each(|seat| {
                self.returnable_bases(seat).iter().for_each(|base| add(Move::Return(seat, base)));
            }),
            Decision::Opponent => self.opponents().map(Move::Target).for_each(add),
            Decision::Faction => {
                (0..self.cards().factions.len() as u8).map(Move::Join).for_each(add)
            }
            _ => self.options_of(decision).iter().for_each(|card| {
                decision.with(card).map(&mut add);
                if decision == Decision::FreeShip {
                    let places =
                        Destination::ALL.into_iter().filter(|&to| self.may_take_to(card, to));
                    places.for_each(|to| add(Move::TakeTo(card, to)));
                }
            }),
        }
        moves.extend(decision.may_pass().then_some(Move::Pass));
        moves.extend((decision == Decision::Main).then_some(Move::EndTurn));
    }

    fn list_main_phase(&self, add: &mut impl FnMut(Move)) {
        let is_plain = self.cards().is_plain;
        self.may_play_all().then(|| add(Move::PlayAll));
        self.state.hand.kinds().iter().for_each(|card| add(Move::Play(card)));
        self.all_offering(Timing::Primary).iter().for_each(|card| add(Move::Use(card)));
        let timings = if is_plain { &[Timing::Ally, Timing::Scrap] } else { &Timing::ALL[1..] };
        for &timing in timings {
            for (place, piece) in self.pieces_offering(timing).enumerate() {
                if !self.pieces_offering(timing).take(place).any(|earlier| earlier == piece) {
                    add(Move::using(piece, timing));
                }
            }
        }
        if !is_plain {
            self.revealable().iter().for_each(|card| add(Move::Reveal(card)));
        }
        let places = &Destination::ALL[..if is_plain { 2 } else { 4 }];
        for card in self.all_affordable().iter() {
            let places = places.iter().filter(|&&to| self.may_send(card, to));
            places.for_each(|&to| add(Move::buying(card, to)));
        }
        for seat in self.opponents() {
            self.all_bases_in_reach(seat).iter().for_each(|base| add(Move::AttackBase(seat, base)));
            if self.may_attack(seat) {
                add(Move::Attack(seat));
                self.may_split_attack(seat).then(|| add(Move::AttackForOne(seat)));
            }
        }
    }
}

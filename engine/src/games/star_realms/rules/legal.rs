//! Which moves are legal.

use crate::games::star_realms::{Decision, Move, Piece, Side, Timing, View};
use crate::{Card, CardSet, Moves, Origin, Seat};

impl View<'_> {
    #[inline(always)]
    pub(crate) fn options_of(&self, decision: Decision) -> CardSet {
        let cards = self.cards();
        match decision {
            Decision::MustScrap | Decision::Discard | Decision::Cycle => self.state.hand.kinds(),
            Decision::ScrapRow => self.market().in_row(),
            Decision::FreeShip => self.market().for_sale() & cards.ships,
            Decision::CopyShip => self.ships_to_copy(),
            _ => CardSet::NONE,
        }
    }

    #[inline(never)]
    fn ships_to_copy(&self) -> CardSet {
        self.played().collect::<CardSet>() & (self.cards().ships - self.cards().copiers)
    }

    /// Whether an ability's question would have an answer other than a pass.
    #[inline(always)]
    pub(super) fn has_answer(&self, decision: Decision) -> bool {
        match decision {
            Decision::Main | Decision::Or | Decision::Opponent => true,
            Decision::ScrapOwn => {
                self.hand_size() > 0 || self.possessions(self.seat).discard_pile().len() > 0
            }
            Decision::DestroyBase => {
                self.opponents().any(|seat| !self.exposed_bases(seat).is_empty())
            }
            _ => !self.options_of(decision).is_empty(),
        }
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
        self.is_opponent(owner) && self.bases_in_reach(owner).contains(base)
    }

    pub(super) fn may_split_attack(&self, seat: Seat) -> bool {
        self.may_attack(seat)
            && self.state.still_in.count() > 2
            && self.combat() > 1
            && self.authority(seat) > 1
    }

    #[inline(always)]
    pub(super) fn may_play_all(&self) -> bool {
        self.hand_size() > 1 && (self.state.hand.kinds() - self.cards().quiet_ships).is_empty()
    }

    #[inline(always)]
    pub(crate) fn offers(&self, piece: Piece, timing: Timing) -> bool {
        self.pieces_offering(timing).any(|offered| offered == piece)
    }

    /// Whether a move answers a question that is not the main phase's.
    #[inline(always)]
    pub(super) fn allows_as_answer(&self, decision: Decision, chosen: Move) -> bool {
        match (decision, chosen) {
            (_, Move::Pass) => decision.may_pass(),
            (Decision::Or, Move::Choose(_)) => true,
            (Decision::ScrapOwn, Move::ScrapOwn(card, from)) => self.kinds_in(from).contains(card),
            (Decision::DestroyBase, Move::Destroy(seat, base)) => {
                self.is_opponent(seat) && self.exposed_bases(seat).contains(base)
            }
            (Decision::Opponent, Move::Target(seat)) => self.is_opponent(seat),
            (
                _,
                Move::ScrapOwn(card, _)
                | Move::ScrapRow(card)
                | Move::Copy(card)
                | Move::Discard(card)
                | Move::Take(card),
            ) => decision.with(card) == Some(chosen) && self.options_of(decision).contains(card),
            _ => false,
        }
    }

    /// The only move that there is, if there is just one.
    #[inline]
    pub(crate) fn forced_move(&self) -> Option<Move> {
        match self.decision()? {
            Decision::Main => self.has_nothing_left().then_some(Move::EndTurn),
            decision if decision.may_pass() => None,
            Decision::Opponent => self.only_opponent().map(Move::Target),
            // The order in which a whole hand goes is no choice.
            Decision::Discard if self.discards_due(self.seat) >= self.hand_size() => {
                self.state.hand.kinds().first().map(Move::Discard)
            }
            decision => decision.with(self.options_of(decision).single()?),
        }
    }

    /// A quick test that rules out a [`forced_move`](View::forced_move) for the active seat. In the
    /// main phase it is exact.
    #[inline(always)]
    pub(super) fn may_be_forced(&self) -> bool {
        match self.state.question {
            Decision::Main => self.has_nothing_left(),
            question => !question.may_pass(),
        }
    }

    #[inline(always)]
    fn has_nothing_left(&self) -> bool {
        let [primaries, allies, scraps] = self.state.fleet.summary.offering;
        if !(self.state.hand.kinds() | primaries | allies | scraps | self.affordable()).is_empty() {
            return false;
        }
        let is_safe = |seat| self.is_shielded(seat) && self.bases_in_reach(seat).is_empty();
        match self.only_opponent() {
            _ if self.combat() == 0 => true,
            Some(seat) => is_safe(seat),
            None => self.opponents().all(is_safe),
        }
    }

    pub(crate) fn list_moves(&self, moves: &mut Moves<Move>) {
        let Some(decision) = self.decision() else { return };
        match decision {
            Decision::Main => self.list_main_phase(moves),
            Decision::Or => moves.extend([Side::First, Side::Second].map(Move::Choose)),
            Decision::ScrapOwn => Origin::BOTH.into_iter().for_each(|origin| {
                moves.extend(self.kinds_in(origin).iter().map(|c| Move::ScrapOwn(c, origin)));
            }),
            Decision::DestroyBase => self.opponents().for_each(|seat| {
                moves.extend(self.exposed_bases(seat).iter().map(|base| Move::Destroy(seat, base)));
            }),
            Decision::Opponent => moves.extend(self.opponents().map(Move::Target)),
            _ => moves.extend(self.options_of(decision).iter().filter_map(|c| decision.with(c))),
        }
        moves.extend(decision.may_pass().then_some(Move::Pass));
    }

    fn list_main_phase(&self, moves: &mut Moves<Move>) {
        moves.extend(self.may_play_all().then_some(Move::PlayAll));
        moves.extend(self.state.hand.kinds().iter().map(Move::Play));
        moves.extend(self.offering(Timing::Primary).iter().map(Move::Use));
        let allies = self.pieces_offering(Timing::Ally).map(Move::UseAlly);
        for offered in allies.chain(self.pieces_offering(Timing::Scrap).map(Move::Scrap)) {
            if !moves.contains(&offered) {
                moves.push(offered);
            }
        }
        for card in self.affordable().iter() {
            moves.push(Move::Buy(card));
            moves.extend(self.may_buy_to_top(card).then_some(Move::BuyToTop(card)));
        }
        for seat in self.opponents() {
            moves.extend(self.bases_in_reach(seat).iter().map(|base| Move::AttackBase(seat, base)));
            if self.may_attack(seat) {
                moves.push(Move::Attack(seat));
                moves.extend(self.may_split_attack(seat).then_some(Move::AttackForOne(seat)));
            }
        }
        moves.push(Move::EndTurn);
    }
}

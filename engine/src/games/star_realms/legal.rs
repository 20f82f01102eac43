//! Which moves are legal.

use super::{Decision, Move, Piece, Side, Timing, View};
use crate::{CardSet, Moves, Origin, Seat};

impl View<'_> {
    #[inline]
    pub(super) fn options_of(&self, decision: Decision) -> CardSet {
        let cards = self.cards();
        match decision {
            Decision::MustScrap | Decision::Discard | Decision::Cycle => self.state.hand.kinds(),
            Decision::ScrapRow => self.market().in_row(),
            Decision::FreeShip => self.market().for_sale() & cards.ships,
            Decision::CopyShip => {
                self.played().collect::<CardSet>() & (cards.ships - cards.copiers)
            }
            _ => CardSet::EMPTY,
        }
    }

    /// Whether an ability's question would have an answer other than a pass.
    #[inline]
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

    #[inline]
    fn may_attack(&self, seat: Seat) -> bool {
        self.combat() > 0 && !self.is_shielded(seat)
    }

    fn may_split_attack(&self, seat: Seat) -> bool {
        self.state.still_in.count() > 2 && self.combat() > 1 && self.authority(seat) > 1
    }

    #[inline]
    fn may_play_all(&self) -> bool {
        self.hand_size() > 1 && (self.state.hand.kinds() - self.cards().quiet_ships).is_empty()
    }

    #[inline]
    fn offers(&self, piece: Piece, timing: Timing) -> bool {
        self.pieces_offering(timing).any(|offered| offered == piece)
    }

    /// Whether a move is legal in the main phase.
    #[inline(always)]
    pub(super) fn allows_in_main_phase(&self, chosen: Move) -> bool {
        match chosen {
            Move::Play(card) => self.state.hand.kinds().contains(card),
            Move::PlayAll => self.may_play_all(),
            Move::Use(card) => self.offering(Timing::Primary).contains(card),
            Move::UseAlly(piece) => self.offers(piece, Timing::Ally),
            Move::Scrap(piece) => self.offers(piece, Timing::Scrap),
            Move::Buy(card) => self.affordable().contains(card),
            Move::BuyToTop(card) => self.affordable().contains(card) && self.may_buy_to_top(card),
            Move::AttackBase(seat, base) => {
                self.is_opponent(seat) && self.bases_in_reach(seat).contains(base)
            }
            Move::Attack(seat) => self.is_opponent(seat) && self.may_attack(seat),
            Move::AttackForOne(seat) => {
                self.is_opponent(seat) && self.may_attack(seat) && self.may_split_attack(seat)
            }
            Move::EndTurn => true,
            _ => false,
        }
    }

    /// Whether a move answers any other question.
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
    pub(super) fn forced_move(&self) -> Option<Move> {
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

    #[inline(always)]
    pub(super) fn has_nothing_left(&self) -> bool {
        let [primaries, allies, scraps] = self.state.fleet.summary.offering;
        let is_safe = |seat| self.is_shielded(seat) && self.bases_in_reach(seat).is_empty();
        (self.state.hand.kinds() | primaries | allies | scraps).is_empty()
            && self.affordable().is_empty()
            && (self.combat() == 0
                || self.only_opponent().map_or_else(|| self.opponents().all(is_safe), is_safe))
    }

    pub(super) fn list_moves(&self, moves: &mut Moves<Move>) {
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

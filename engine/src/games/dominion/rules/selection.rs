//! Picks cards in one zone, one at a time, and moves each.

use super::dealer::Dealer;
use super::resolve::{Flow, Reply};
use crate::deckbuilding::Visibility::{self, Private, Public};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::{
    Home, Occasion, Quantity, Selection, Source, Term, Verb,
};
use crate::games::dominion::cards::kinds::Kind;
use crate::games::dominion::event::Deed;
use crate::games::dominion::state::{
    Board, Frame, MAX_CARDS_IN_GAME, Question, Raised, Spot, Tracked, Zone,
};
use crate::games::dominion::{Decision, Dominion};
use crate::{Card, CardSet, Observer, Seat};

const STARTING: u8 = 0;
const PICKING: u8 = 1;
const REACTING: u8 = 2;
const DISCARDING: Zone = Zone::Loose(Spot::Discarding);

impl<O: Observer<Dominion>> Dealer<'_, O> {
    #[inline(never)]
    pub(super) fn select(
        &mut self,
        selection: &Selection,
        frame: &mut Frame,
        mut reply: Reply,
    ) -> Flow {
        match frame.stage {
            STARTING => self.begin_selection(selection, frame),
            REACTING => return self.finish_discarding(frame, reply),
            _ => {}
        }
        loop {
            match reply {
                Reply::Card(card) => {
                    frame.count += 1;
                    if let Some(flow) = self.move_picked(selection, frame, card) {
                        return flow;
                    }
                }
                Reply::Pass => break,
                Reply::NotAsked => {}
            }
            if frame.count >= frame.wanted {
                break;
            }
            let question = self.question_for(selection, frame);
            let is_exhausted = || {
                let is_unbounded = selection.quantity.amount().is_none();
                is_unbounded
                    && selection.source == Source::Revealed
                    && self.state.kinds_in(frame.target, question.zone).is_empty()
            };
            if selection.is_asked() && !is_exhausted() {
                return Flow::Ask(question);
            }
            reply = match selection.source {
                Source::Top => self.take_top(frame.target),
                _ => self.state.options_of(question).first(),
            }
            .map_or(Reply::Pass, Reply::Card);
        }
        self.end_selection(selection, frame)
    }

    fn begin_selection(&mut self, selection: &Selection, frame: &mut Frame) {
        let wanted = selection.quantity.amount().map(|it| self.reckon(frame).count(it) as u16);
        // Cards that come back as fast as they go must not be picked for ever.
        frame.wanted = wanted.unwrap_or(MAX_CARDS_IN_GAME as u16);
        (frame.stage, frame.count, frame.moved) = (PICKING, 0, CardSet::NONE);
        if !matches!(selection.verb, Verb::Gain(_)) {
            frame.total_cost = 0;
        }
        if selection.source != Source::It {
            frame.it = None;
        }
        if (selection.verb, selection.source) == (Verb::Topdeck, Source::Revealed) {
            self.cover_revealed(frame.target);
        }
    }

    fn end_selection(&mut self, selection: &Selection, frame: &mut Frame) -> Flow {
        frame.is_done = match selection.quantity.amount() {
            Some(_) => frame.count >= frame.wanted,
            None => !selection.is_optional || frame.count > 0,
        };
        let is_forced =
            !selection.is_optional && matches!(selection.quantity, Quantity::Exactly(_));
        let needs_proof =
            matches!(selection.verb, Verb::Discard | Verb::Topdeck) && !selection.filter.is_any();
        if !frame.is_done && is_forced && needs_proof && selection.source == Source::Hand {
            self.tell_of_hand(frame.target, Deed::Show(Public), |_| true);
        }
        if selection.verb == Verb::Discard && self.state.pace.is_lively {
            frame.stage = REACTING;
            return self.finish_discarding(frame, Reply::NotAsked);
        }
        Flow::Done
    }

    /// Lets a player reveal discarded cards that answer that, before the rest reach the pile.
    fn finish_discarding(&mut self, frame: &mut Frame, reply: Reply) -> Flow {
        let seat = frame.target;
        let mut land = |dealer: &mut Self, card, visibility| {
            let visibility = dealer.withdraw(seat, card, DISCARDING, visibility);
            let it = dealer.deposit(seat, card, Zone::Discards, visibility);
            frame.it = Some(it).filter(|_| visibility == Public);
            it
        };
        if let Reply::Card(card) = reply {
            self.tell(seat, Deed::Show(Public), card);
            let it = Some(land(self, card, Public));
            let raised = Raised { occasion: Occasion::Discards, actor: seat, it, is_bought: false };
            self.state.has_overflowed |= self.state.raised.try_push(raised).is_err();
        }
        if reply != Reply::Pass && !self.state.kinds_in(seat, DISCARDING).is_empty() {
            return Flow::Ask(Question::may(
                seat,
                Decision::React,
                DISCARDING,
                self.answering_discards(seat),
            ));
        }
        while let Some(card) = self.state.kinds_in(seat, DISCARDING).first() {
            land(self, card, Private);
        }
        Flow::Done
    }

    fn answering_discards(&self, seat: Seat) -> CardSet {
        self.cards.hearing(Home::Hand, Occasion::Discards) & self.perhaps_owned(seat)
    }

    /// The cards of which the others cannot rule out that a player has one.
    pub(super) fn perhaps_owned(&self, seat: Seat) -> CardSet {
        match self.state.apparent {
            Some(_) => self.state.in_game,
            None => self.state.players[seat].totals.owned.kinds(),
        }
    }

    /// Where a selection's cards lie, and whose they are.
    fn zone_of(&self, selection: &Selection, frame: &Frame) -> (Seat, Zone) {
        let zone = match selection.source {
            Source::Hand => Zone::Hand,
            Source::Discards => Zone::Discards,
            Source::Revealed => Zone::Loose(Spot::Revealed(self.depth())),
            Source::Aside => Zone::Loose(Spot::Aside(frame.aside)),
            Source::Mat(label) => Zone::Loose(Spot::Mat(label)),
            Source::Play | Source::Leaving => Zone::Play,
            Source::Supply => Zone::Supply,
            Source::Trash | Source::Trashed => Zone::Trash,
            Source::Top => Zone::Nowhere,
            Source::It | Source::This => {
                let it = frame.tracked(selection.source).flatten();
                return it.map_or((frame.target, Zone::Nowhere), |it| (it.holder, it.zone));
            }
        };
        (frame.target, zone)
    }

    fn question_for(&self, selection: &Selection, frame: &Frame) -> Question {
        let (state, cards) = (&*self.state, self.cards);
        let seat = if selection.is_by_owner { frame.owner } else { frame.target };
        let (holder, mut zone) = self.zone_of(selection, frame);
        let mut among = self.reckon(frame).matching(&selection.filter);
        match (selection.source, selection.verb, zone) {
            (Source::It | Source::This, ..) => {
                let it = frame.tracked(selection.source).flatten();
                let is_there = |it: &Tracked| frame.count == 0 && state.still_has(*it);
                (zone, among) =
                    (Zone::Nowhere, among & it.filter(is_there).iter().map(|it| it.card).collect());
            }
            (Source::Trashed, ..) => among = among & state.just_trashed.kinds(),
            (Source::Leaving, ..) => {
                let staying = |card| state.held(holder).filter(|&held| held == card).count() as u32;
                let leaves = |&card: &Card| {
                    state.count_in_play(holder, CardSet::of(card), cards) > staying(card)
                };
                among = (among & state.kinds_in(holder, zone)).iter().filter(leaves).collect();
            }
            (Source::Supply, Verb::Mark(_), _) => {
                (zone, among) = (Zone::Nowhere, among & state.piles)
            }
            (Source::Supply, Verb::Gain(_), _) if !(among & state.stock.apart).is_empty() => {
                // A pile outside the supply is open only to a card that names it.
                let named =
                    selection.filter.among.iter().fold(CardSet::NONE, |named, term| match *term {
                        Term::Kind(kind @ (Kind::Card(_) | Kind::Pile(_))) => {
                            named | cards.of_kind(kind)
                        }
                        _ => named,
                    });
                (zone, among) =
                    (Zone::Nowhere, among & state.on_piles() & (named | state.supply.kinds()));
            }
            (.., Zone::Loose(spot)) if seat != holder => {
                let hidden = state.loose.at(holder, spot).filter(|bunch| !bunch.is_open);
                among = if hidden.count() > 0 { CardSet::NONE } else { among };
            }
            _ => {}
        }
        match selection.verb {
            Verb::Return => {
                among =
                    (among & state.in_game).iter().filter(|&it| state.has_pile(it, cards)).collect()
            }
            Verb::Reveal => among = among - frame.moved,
            _ => {}
        }
        let is_optional = selection.is_optional && frame.count == 0
            || matches!(selection.quantity, Quantity::AtMost(_) | Quantity::AnyNumber);
        Question {
            seat,
            decision: selection.decision(seat != frame.target),
            is_optional,
            holder,
            zone,
            among,
        }
    }

    /// Gives what must happen before the next pick, if anything.
    fn move_picked(
        &mut self,
        selection: &Selection,
        frame: &mut Frame,
        card: Card,
    ) -> Option<Flow> {
        let (holder, from) = self.zone_of(selection, frame);
        let was = frame.tracked(selection.source).flatten();
        if from == Zone::Discards && was.is_none() {
            self.lose_track(|it| (it.card, it.holder, it.zone) == (card, holder, from));
        }
        let (visibility, now) = self.carry(selection, frame, card, (holder, from));
        if let Some(was) = was.filter(|_| selection.verb != Verb::Reveal) {
            self.note_moved(frame, was);
        }
        if visibility == Public {
            frame.it = Some(now);
            frame.moved |= CardSet::of(card);
            if !matches!(selection.verb, Verb::Gain(_)) {
                frame.basis = Some(card);
                frame.total_cost =
                    frame.total_cost.saturating_add(self.reckon(frame).cost(card).coins as u16);
            }
        } else {
            frame.it = None;
        }
        match selection.verb {
            Verb::Play(times) => Some(Flow::Play(now, times)),
            Verb::Gain(_) if !self.state.raised.is_empty() => Some(Flow::Pause),
            _ => None,
        }
    }

    /// Does the verb. Gives who saw the card, and where it is now.
    fn carry(
        &mut self,
        selection: &Selection,
        frame: &mut Frame,
        card: Card,
        (holder, from): (Seat, Zone),
    ) -> (Visibility, Tracked) {
        let seat = frame.target;
        match selection.verb {
            Verb::Reveal => {
                self.tell(seat, Deed::Show(Public), card);
                // The others do not keep in mind where it is.
                return (Public, Tracked::nowhere(card));
            }
            Verb::Mark(label) => {
                self.state.add_tokens(Board::pile_holder(card, self.cards), label, 1);
                self.tell(seat, Deed::Mark(label), card);
                return (Public, Tracked::nowhere(card));
            }
            Verb::Gain(to) => {
                if from == Zone::Supply && self.state.pace.is_lively {
                    self.tap(card);
                }
                self.withdraw(holder, card, from, Public);
                return (Public, self.gain(seat, card, (to, frame.aside), false));
            }
            _ => {}
        }
        let visibility = self.withdraw(holder, card, from, visibility_of(selection));
        let (to, deed) = match selection.verb {
            Verb::Trash => (Zone::Trash, Some(Deed::Trash)),
            Verb::Return => (Zone::Supply, Some(Deed::Return)),
            Verb::Discard
                if self.state.pace.is_lively && !self.answering_discards(seat).is_empty() =>
            {
                (DISCARDING, Some(Deed::Discard(visibility)))
            }
            Verb::Discard => (Zone::Discards, Some(Deed::Discard(visibility))),
            Verb::Topdeck => (Zone::Deck, Some(Deed::Topdeck(visibility))),
            Verb::Bottom => (Zone::Nowhere, Some(Deed::Bottom(visibility))),
            Verb::Hold => (Zone::Loose(Spot::Revealed(self.depth())), None),
            Verb::Take => (Zone::Hand, Some(Deed::TakeInHand(visibility))),
            Verb::SetAside => {
                (Zone::Loose(Spot::Aside(frame.aside)), Some(Deed::SetAside(visibility)))
            }
            Verb::Stow(mat, _) => (Zone::Loose(Spot::Mat(mat)), Some(Deed::Stow(mat, visibility))),
            _ => (Zone::Play, None),
        };
        let is_common = |zone| matches!(zone, Zone::Trash | Zone::Supply);
        if !is_common(from) && (is_common(to) || holder != seat) {
            self.disown(holder, card);
        }
        if !is_common(to) && (is_common(from) || holder != seat) {
            self.own(seat, card);
        }
        let now = self.deposit(seat, card, to, visibility);
        deed.into_iter().for_each(|deed| self.tell(seat, deed, card));
        match selection.verb {
            Verb::Bottom => {
                self.state.players[seat].edit_draw_pile(|pile| pile.push((card, Some(visibility))))
            }
            Verb::Trash => {
                if frame.notes_trashed {
                    self.state.just_trashed.add(card);
                }
                frame.lost.add_if(card, seat != frame.owner);
                self.raise_about(Occasion::Trashes, seat, Some(now));
            }
            _ => {}
        }
        (visibility, now)
    }
}

/// Who sees a card that is not lying face up already.
fn visibility_of(selection: &Selection) -> Visibility {
    let is_seen = match (selection.verb, selection.source) {
        (Verb::Trash | Verb::Return | Verb::Play(_) | Verb::Stow(_, true), _) => true,
        (Verb::Discard, Source::Top) => true,
        (_, Source::Hand | Source::Discards) => !selection.filter.is_any(),
        (_, Source::Revealed | Source::Aside | Source::Mat(_) | Source::Top) => false,
        _ => true,
    };
    if is_seen || selection.is_shown { Public } else { Private }
}

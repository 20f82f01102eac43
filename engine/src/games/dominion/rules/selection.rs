//! Picks cards in one zone, one at a time, and moves each.

use super::dealer::Dealer;
use super::resolve::{Flow, Reply};
use crate::deckbuilding::Visibility::{self, Private, Public};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::Picking;
use crate::games::dominion::cards::effect::{
    Chooser, Destination, Filter, Home, Label, Occasion, Quantity, Selection, Source, Term, Verb,
};
use crate::games::dominion::cards::kinds::{Kind, Type};
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::Deed;
use crate::games::dominion::state::{
    Board, Cause, Frame, MAX_CARDS_IN_GAME, MAX_RAISED, Question, Raised, Spot, Task, Tracked, Zone,
};
use crate::games::dominion::{Decision, Dominion};
use crate::{Card, CardSet, Observer, Seat};

const STARTING: u8 = 0;
const PICKING: u8 = 1;
const REACTING: u8 = 2;
const DISCARDING: Zone = Zone::Loose(Spot::Discarding);

/// A selection, with copies of its verb and its source that the compiler may know.
#[derive(Clone, Copy)]
struct Errand<'a> {
    picking: &'a Picking,
    selection: &'a Selection,
    verb: Verb,
    source: Source,
}

impl<'a> Errand<'a> {
    #[inline(always)]
    fn new(picking: &'a Picking, verb: Verb, source: Source) -> Errand<'a> {
        Errand { picking, selection: &picking.selection, verb, source }
    }
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Where nobody listens, the commonest selections run in copies of their own.
    #[inline(always)]
    pub(super) fn select(&mut self, it: &Picking, frame: &mut Frame, reply: Reply) -> Flow {
        match (it.selection.verb, it.selection.source) {
            _ if self.is_heard() => self.select_any(it, frame, reply),
            (Verb::Trash, Source::Hand) => self.select_to_trash(it, frame, reply),
            (Verb::Discard, Source::Hand) => self.select_to_discard(it, frame, reply),
            (Verb::Gain(to), Source::Supply) => self.select_to_gain(it, to, frame, reply),
            _ => self.select_any(it, frame, reply),
        }
    }

    #[inline(never)]
    fn select_any(&mut self, it: &Picking, frame: &mut Frame, reply: Reply) -> Flow {
        self.run(Errand::new(it, it.selection.verb, it.selection.source), frame, reply)
    }

    #[inline(never)]
    fn select_to_trash(&mut self, it: &Picking, frame: &mut Frame, reply: Reply) -> Flow {
        self.run(Errand::new(it, Verb::Trash, Source::Hand), frame, reply)
    }

    #[inline(never)]
    fn select_to_discard(&mut self, it: &Picking, frame: &mut Frame, reply: Reply) -> Flow {
        self.run(Errand::new(it, Verb::Discard, Source::Hand), frame, reply)
    }

    #[inline(never)]
    fn select_to_gain(
        &mut self,
        it: &Picking,
        to: Destination,
        frame: &mut Frame,
        reply: Reply,
    ) -> Flow {
        self.run(Errand::new(it, Verb::Gain(to), Source::Supply), frame, reply)
    }

    /// Moves one card at most. It has no loop, for which the compiler would load all that any pick
    /// could need.
    #[inline(always)]
    fn run(&mut self, errand: Errand<'_>, frame: &mut Frame, mut reply: Reply) -> Flow {
        match frame.stage {
            STARTING => self.begin_selection(errand, frame),
            REACTING => return self.finish_discarding(frame, reply),
            _ => {}
        }
        let is_asked = errand.picking.is_asked;
        if !is_asked && frame.count < frame.wanted {
            if errand.source == Source::Top && self.awaits_shuffle(frame.target) {
                return Flow::Pause;
            }
            reply = self.next_unasked(errand, frame).map_or(Reply::Pass, Reply::Card);
        }
        if let Reply::Card(card) = reply {
            frame.count += 1;
            if let Some(flow) = self.move_picked(errand, frame, card) {
                return flow;
            }
        }
        if reply == Reply::Pass || frame.count >= frame.wanted {
            return self.end_selection(errand, frame);
        }
        if !is_asked {
            return Flow::Again;
        }
        let question = self.question_for(errand, frame);
        let is_exhausted = errand.source == Source::Revealed
            && errand.selection.quantity.amount().is_none()
            && self.state.kinds_in(frame.target, question.zone).is_empty();
        if is_exhausted { self.end_selection(errand, frame) } else { self.ask(question) }
    }

    #[inline(always)]
    fn next_unasked(&mut self, errand: Errand<'_>, frame: &Frame) -> Option<Card> {
        match errand.source {
            Source::Top => self.take_top(frame.target),
            _ => self.state.options_of(self.question_for(errand, frame)).first(),
        }
    }

    #[inline(always)]
    fn begin_selection(&mut self, errand: Errand<'_>, frame: &mut Frame) {
        let Errand { selection, verb, source, .. } = errand;
        let wanted = selection.quantity.amount().map(|it| self.reckon(frame).count(it) as u16);
        // Cards that come back as fast as they go must not be picked for ever.
        frame.wanted = wanted.unwrap_or(MAX_CARDS_IN_GAME as u16);
        (frame.stage, frame.count, frame.moved) = (PICKING, 0, CardSet::NONE);
        if !matches!(verb, Verb::Gain(_)) {
            frame.total_cost = 0;
        }
        if source != Source::It {
            frame.it = None;
        }
        if (verb, source) == (Verb::Topdeck, Source::Revealed) {
            self.cover_revealed(frame.target);
        }
    }

    #[inline(always)]
    fn end_selection(&mut self, errand: Errand<'_>, frame: &mut Frame) -> Flow {
        let Errand { selection, verb, source, .. } = errand;
        frame.is_done = match selection.quantity.amount() {
            Some(_) => frame.count >= frame.wanted,
            None => !selection.is_optional || frame.count > 0,
        };
        if matches!(verb, Verb::Gain(_)) {
            frame.is_done &= self.state.gainer(frame.target) == frame.target;
        }
        let is_forced =
            !selection.is_optional && matches!(selection.quantity, Quantity::Exactly(_));
        let needs_proof =
            matches!(verb, Verb::Discard | Verb::Topdeck) && !selection.filter.is_any();
        if !frame.is_done && is_forced && needs_proof && source == Source::Hand {
            self.tell_of_hand(frame.target, Deed::Show(Public), |_| true);
        }
        if verb == Verb::Discard && self.state.pace.is_lively {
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
            let raised =
                Raised { occasion: Occasion::Discards, actor: seat, it, cause: Cause::Other };
            self.state.has_overflowed |= self.state.raised.try_push(raised).is_err();
        }
        if reply != Reply::Pass && !self.state.kinds_in(seat, DISCARDING).is_empty() {
            return self.ask(Question::may(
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
    #[inline(always)]
    fn zone_of(&self, errand: Errand<'_>, frame: &Frame) -> (Seat, Zone) {
        let zone = match errand.source {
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
                let it = frame.tracked(errand.source).flatten();
                return it.map_or((frame.target, Zone::Nowhere), |it| (it.holder, it.zone));
            }
        };
        (frame.target, zone)
    }

    #[inline(always)]
    fn question_for(&self, errand: Errand<'_>, frame: &Frame) -> Question {
        let (state, cards, selection) = (&*self.state, self.cards, errand.selection);
        let seat = match selection.chooser {
            Chooser::Holder => frame.target,
            Chooser::Owner => frame.owner,
            Chooser::Left => frame.target.next(self.players()),
        };
        let (holder, mut zone) = self.zone_of(errand, frame);
        let mut among = self.reckon(frame).matching(&selection.filter);
        match (errand.source, errand.verb, zone) {
            (Source::It | Source::This, ..) => {
                let it = frame.tracked(errand.source).flatten();
                let is_there = |it: &Tracked| frame.count == 0 && state.still_has(*it);
                (zone, among) =
                    (Zone::Nowhere, among & it.filter(is_there).iter().map(|it| it.card).collect());
            }
            (Source::Trashed, ..) => among = among & state.just_trashed.kinds(),
            (Source::Leaving, ..) => {
                let leaves =
                    |&card: &Card| state.count_leaving(holder, CardSet::of(card), cards) > 0;
                among = (among & state.kinds_in(holder, zone)).iter().filter(leaves).collect();
            }
            (Source::Supply, Verb::Mark(..) | Verb::Place(_), _) => {
                let heads = || among.iter().map(|card| Board::head_of(card, cards)).collect();
                let heads = match selection.filter.is_one_name() {
                    true => heads(),
                    // A type that a card has only in some turns is not its pile's.
                    false if matches!(errand.verb, Verb::Place(_)) => {
                        among - cards.with(Trait::Borrows)
                    }
                    false => among,
                };
                (zone, among) = (Zone::Nowhere, self.piles_among(heads) - frame.moved);
            }
            (Source::Supply, Verb::Gain(_), _) if !(among & state.stock.apart).is_empty() => {
                let open = self.named_apart(&selection.filter) | state.supply.kinds();
                (zone, among) = (Zone::Nowhere, among & state.on_piles() & open);
            }
            (.., Zone::Loose(spot)) if seat != holder => {
                let hidden = state.loose.at(holder, spot).filter(|bunch| !bunch.is_open);
                among = if hidden.count() > 0 { CardSet::NONE } else { among };
            }
            _ => {}
        }
        match errand.verb {
            Verb::Return => {
                among =
                    (among & state.in_game).iter().filter(|&it| state.has_pile(it, cards)).collect()
            }
            Verb::Reveal => among = among - frame.moved,
            _ if selection.is_distinct => among = among - frame.moved,
            _ => {}
        }
        let is_optional =
            if frame.count == 0 { selection.may_decline() } else { selection.quantity.may_stop() };
        Question {
            seat,
            decision: errand.picking.decisions[usize::from(seat != frame.target)],
            is_optional,
            holder,
            zone,
            among,
        }
    }

    /// A pile outside the supply is open only to a filter that names it.
    fn named_apart(&self, filter: &Filter) -> CardSet {
        let (state, cards) = (&*self.state, self.cards);
        filter.among.iter().fold(CardSet::NONE, |named, term| match *term {
            Term::Marked(label) => named | state.marked_with(label, cards),
            Term::Kind(
                kind @ (Kind::Card(_) | Kind::Pile(_) | Kind::Type(Type::Prize | Type::Reward)),
            ) => named | cards.of_kind(kind).iter().filter(|&it| cards.is_outside(it)).collect(),
            _ => named,
        })
    }

    /// Gives what must happen before the next pick, if anything.
    #[inline(always)]
    fn move_picked(&mut self, errand: Errand<'_>, frame: &mut Frame, card: Card) -> Option<Flow> {
        let (holder, from) = self.zone_of(errand, frame);
        let was = frame.tracked(errand.source).flatten();
        if from == Zone::Discards && was.is_none() {
            self.lose_track(|it| (it.card, it.holder, it.zone) == (card, holder, from));
        }
        let (visibility, now) = self.carry(errand, frame, card, (holder, from));
        if let Some(was) = was.filter(|_| !matches!(errand.verb, Verb::Reveal | Verb::Replay)) {
            self.note_moved(frame, was);
        }
        if visibility == Public {
            let is_taken_over = matches!(errand.verb, Verb::Gain(_)) && now.holder != frame.target;
            frame.it = Some(now).filter(|_| !is_taken_over);
            frame.moved |= CardSet::of(card);
            if !matches!(errand.verb, Verb::Gain(_)) {
                frame.basis = Some(card);
                frame.total_cost =
                    frame.total_cost.saturating_add(self.reckon(frame).cost(card).coins as u16);
            }
        } else {
            frame.it = None;
        }
        match errand.verb {
            Verb::Play(times) => Some(Flow::Play(now, times)),
            Verb::Command => Some(Flow::Play(now, 1)),
            Verb::Replay => Some(Flow::Replay(now)),
            Verb::Gain(_) if !self.state.raised.is_empty() => Some(Flow::Pause),
            // Cards that are trashed together all move first, as far as there is room.
            Verb::Trash if self.state.raised.len() > MAX_RAISED / 2 => Some(Flow::Pause),
            _ => None,
        }
    }

    /// Does the verb. Gives who saw the card, and where it is now.
    #[inline(always)]
    fn carry(
        &mut self,
        errand: Errand<'_>,
        frame: &mut Frame,
        card: Card,
        (holder, from): (Seat, Zone),
    ) -> (Visibility, Tracked) {
        let seat = frame.target;
        match errand.verb {
            Verb::Reveal => {
                self.tell(seat, Deed::Show(Public), card);
                // The others do not keep in mind where it is.
                return (Public, Tracked::nowhere(card));
            }
            Verb::Mark(label, count) => {
                self.state.add_tokens(Board::pile_holder(card, self.cards), label, count.into());
                self.tell(seat, Deed::Mark(label, count), card);
                return (Public, Tracked::nowhere(card));
            }
            Verb::Place(label) => {
                self.place_token(seat, label, card);
                return (Public, Tracked::nowhere(card));
            }
            Verb::Command => return (Public, Tracked { holder: seat, ..Tracked::nowhere(card) }),
            Verb::Replay => return (Public, frame.it.unwrap_or(Tracked::nowhere(card))),
            Verb::Gain(to) => {
                if from == Zone::Supply && self.state.pace.is_lively {
                    self.tap(card);
                }
                self.withdraw_in_line(holder, card, from, Public);
                let gainer = if errand.selection.is_for_owner { frame.owner } else { seat };
                let is_an_echo = frame.task == Task::Ability && frame.this.card == card;
                let cause = if is_an_echo { Cause::Echoed } else { Cause::Other };
                return (Public, self.gain(gainer, card, (to, frame.aside), cause));
            }
            _ => {}
        }
        let visibility = self.withdraw_in_line(holder, card, from, errand.picking.visibility);
        let (to, deed) = match errand.verb {
            Verb::Trash if from != Zone::Supply && self.state.gainer(holder) != holder => {
                (Zone::Loose(Spot::Mat(Label::TRASHED)), Some(Deed::Trash))
            }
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
            Verb::Hold => {
                let shown = Some(Deed::Show(Public)).filter(|_| visibility == Public);
                (Zone::Loose(Spot::Revealed(self.depth())), shown)
            }
            Verb::ShuffleIn => (Zone::Deck, Some(Deed::ShuffleIn(visibility))),
            Verb::Leave => (Zone::Discards, Some(Deed::Leave(visibility))),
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
        let now = self.deposit_in_line(seat, card, to, visibility);
        deed.into_iter().for_each(|deed| self.tell(seat, deed, card));
        match errand.verb {
            Verb::Bottom => {
                self.state.players[seat].edit_draw_pile(|pile| pile.push((card, Some(visibility))))
            }
            Verb::Stow(Label::TAVERN, _) => self.note_on_tavern(now),
            Verb::Trash => {
                if frame.notes_trashed {
                    self.state.just_trashed.add(card);
                }
                frame.lost.add_if(card, seat != frame.owner);
                if self.state.pace.is_lively {
                    let cause =
                        if from == Zone::Supply { Cause::TrashedFromSupply } else { Cause::Other };
                    self.raise(Raised {
                        occasion: Occasion::Trashes,
                        actor: seat,
                        it: Some(now),
                        cause,
                    });
                }
            }
            _ => {}
        }
        (visibility, now)
    }
}

//! Abilities: how they are set up, what sets them off, and in which order they are done.

use super::dealer::Dealer;
use super::reckoning::right_of;
use super::resolve::{Flow, Reply};
use crate::deckbuilding::Visibility::Public;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::Place;
use crate::games::dominion::cards::effect::{Home, Label, Occasion, Until, Whose};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::Deed;
use crate::games::dominion::state::{Frame, Question, Spot, Task, Tracked, Wait, Waiting, Zone};
use crate::games::dominion::{Decision, Dominion};
use crate::{Card, CardSet, Observer, Seat, Seats};

const GATHERING: u8 = 0;
const REACTING: u8 = 1;
const ORDERING: u8 = 2;
/// A Reaction that stays in hand may be revealed again, but not for ever.
const MAX_REACTIONS: u16 = 16;

impl<O: Observer<Dominion>> Dealer<'_, O> {
    fn wait(&mut self, waiting: Waiting) {
        self.state.has_overflowed |= self.state.waiting.try_push(waiting).is_err();
    }

    /// What a frame leaves to be done later.
    fn left_by(&mut self, frame: &Frame, wait: Wait, ability: Place) -> Waiting {
        let in_play = |it: Tracked| (it.zone == Zone::Play).then_some((it.card, it.serial));
        let lasts = !matches!(wait, Wait::For(_, Until::TurnEnds))
            && frame.target == frame.owner
            && self.cards.of(Type::Duration).contains(frame.this.card);
        let duration = in_play(frame.this).filter(|_| lasts);
        let is_repeated = matches!(frame.task, Task::Play { is_repeated: true, .. });
        let player = self.state.stack.last().filter(|_| is_repeated && duration.is_some());
        Waiting {
            wait,
            ability,
            owner: frame.target,
            blocked: frame.blocked,
            this: frame.this,
            holds: [duration, player.and_then(|player| in_play(player.this))],
            basis: frame.it.map(|it| it.card),
            aside: frame.aside,
            serial: self.state.new_serial(),
        }
    }

    pub(crate) fn set_up_ability(&mut self, until: Until, ability: Place, frame: &Frame) {
        if let Some(trigger) = &self.cards.ability(ability).trigger {
            let waiting = self.left_by(frame, Wait::For(trigger.occasion, until), ability);
            self.wait(waiting);
            if until == Until::GameEnds
                && let Some((start, due)) = self.start_of_turn(frame.target)
                && self.is_set_off(&waiting, &start)
            {
                self.wait(Waiting { wait: due, holds: [None; 2], ..waiting });
            }
        }
    }

    /// The start of a turn, while a player answers it, and the wait of what is due then. What
    /// comes into force meanwhile is in time for it.
    fn start_of_turn(&self, seat: Seat) -> Option<(Frame, Wait)> {
        let is_it =
            |it: &Frame| (it.task, it.target) == (Task::Occasion(Occasion::TurnStarts), seat);
        let depth = self.state.stack.iter().position(is_it)?;
        Some((self.state.stack[depth], Wait::Due(depth as u8)))
    }

    /// Lets a card that has just reached the Tavern mat answer the start of the turn.
    pub(super) fn note_on_tavern(&mut self, this: Tracked) {
        if let Some((start, due)) = self.start_of_turn(this.holder) {
            self.add_due(this, Home::Tavern, &start, due);
        }
    }

    pub(super) fn await_extra_turn(&mut self, buys_cards: bool, frame: &Frame) {
        let waiting = self.left_by(frame, Wait::ExtraTurn(buys_cards), 0);
        self.wait(waiting);
    }

    /// Spares the frame's owner the Attack that is being answered.
    pub(super) fn block(&mut self, frame: &Frame) {
        if let Some(attack) = self.play_behind(Occasion::Attack) {
            attack.blocked = attack.blocked.with(frame.owner);
            self.tell(frame.owner, Deed::Block, frame.this.card);
        }
    }

    /// Makes the play that is about to begin follow an ability, in place of its card.
    pub(super) fn divert_play(&mut self, ability: Place) {
        let start = self.cards.ability(ability).start;
        self.play_behind(Occasion::Begins).into_iter().for_each(|play| play.place = start);
    }

    /// The play that has raised the latest such occasion.
    fn play_behind(&mut self, occasion: Occasion) -> Option<&mut Frame> {
        let place = self.state.stack.iter().rposition(|it| it.task == Task::Occasion(occasion))?;
        self.state.stack.get_mut(place.checked_sub(1)?)
    }

    /// The start of an ability that answers an `occasion`.
    pub(super) fn ability_frame(&self, due: &Waiting, occasion: &Frame) -> Frame {
        let start = self.cards.ability(due.ability).start;
        let is_it = |it: &Tracked| it.serial == due.this.serial;
        Frame {
            actor: occasion.actor,
            blocked: due.blocked,
            it: occasion.it,
            basis: occasion.it.map(|it| it.card).or(due.basis),
            aside: due.aside,
            origin: due.serial,
            cause: occasion.cause,
            ..Frame::new(
                Task::Ability,
                start,
                due.owner,
                occasion.it.filter(is_it).unwrap_or(due.this),
            )
        }
    }

    fn is_set_off(&self, waiting: &Waiting, occasion: &Frame) -> bool {
        let Some(trigger) = &self.cards.ability(waiting.ability).trigger else { return false };
        let is_theirs = match trigger.whose {
            Whose::Own => occasion.actor == waiting.owner,
            Whose::Other => occasion.actor != waiting.owner,
            Whose::Anyone => true,
            Whose::Right => occasion.actor == right_of(waiting.owner, self.players()),
        };
        if !is_theirs
            || occasion.task != Task::Occasion(trigger.occasion)
            || waiting.blocked.contains(occasion.actor)
        {
            return false;
        }
        if trigger.filter.is_any() && trigger.condition.is_none() {
            return true;
        }
        let frame = self.ability_frame(waiting, occasion);
        let frame = Frame { basis: waiting.basis.or(frame.basis), ..frame };
        let reckoning = self.reckon(&frame);
        occasion.it.is_none_or(|it| reckoning.matching(&trigger.filter).contains(it.card))
            && trigger.condition.as_ref().is_none_or(|it| reckoning.amount(it) != 0)
    }

    /// A printed ability of a card, as it would wait for this occasion.
    fn printed(&self, ability: Place, this: Tracked, occasion: &Frame) -> Waiting {
        let (owner, wait) = (occasion.target, Wait::Due(self.depth()));
        let (blocked, aside) = (Seats::default(), this.serial);
        Waiting {
            wait,
            ability,
            owner,
            blocked,
            this,
            holds: [None; 2],
            basis: None,
            aside,
            serial: 0,
        }
    }

    /// The abilities of a card at home there that an occasion sets off.
    fn answering(
        &self,
        this: Tracked,
        home: Home,
        occasion: &Frame,
    ) -> impl Iterator<Item = Waiting> {
        let abilities =
            self.cards.definition(this.card).abilities.iter().filter(move |it| it.0 == home);
        abilities
            .map(move |it| self.printed(it.1, this, occasion))
            .filter(|it| self.is_set_off(it, occasion))
    }

    /// Makes due all that one player must do about an occasion.
    fn gather(&mut self, occasion: Occasion, frame: &Frame) {
        let (seat, cards, due) = (frame.target, self.cards, Wait::Due(self.depth()));
        let own_home = if occasion == Occasion::Discards { Home::Hand } else { Home::This };
        if let Some(it) = frame.it.filter(|it| cards.hearing(own_home, occasion).contains(it.card))
        {
            self.add_due(it, own_home, frame, due);
        }
        for card in (cards.hearing(Home::Game, occasion) & self.state.in_game).iter() {
            self.add_due(Tracked::nowhere(card), Home::Game, frame, due);
        }
        for card in (cards.hearing(Home::Play, occasion) & self.state.in_game).iter() {
            // A card does not answer the beginning of its own play.
            let is_itself = |it: Tracked| (it.card, it.holder, it.zone) == (card, seat, Zone::Play);
            let own = u32::from(occasion == Occasion::Begins && frame.it.is_some_and(is_itself));
            for _ in own..self.state.count_in_play(seat, CardSet::of(card), cards) {
                let this = self.track(seat, card, Zone::Play);
                self.add_due(this, Home::Play, frame, due);
            }
        }
        let tavern = Spot::Mat(Label::TAVERN);
        for card in (cards.hearing(Home::Tavern, occasion) & self.state.in_game).iter() {
            for _ in 0..self.state.loose.count(seat, tavern, CardSet::of(card)) {
                let this = self.track(seat, card, Zone::Loose(tavern));
                self.add_due(this, Home::Tavern, frame, due);
            }
        }
        for place in 0..self.state.waiting.len() {
            let waiting = self.state.waiting[place];
            let is_once =
                || cards.ability(waiting.ability).trigger.as_ref().is_some_and(|it| it.is_once);
            match waiting.wait {
                Wait::For(awaited, _) if awaited != occasion || waiting.owner != seat => {}
                Wait::For(..) if !self.is_set_off(&waiting, frame) => {}
                Wait::For(_, Until::SecondTurn) => {
                    self.state.waiting[place].wait = Wait::For(occasion, Until::NextTurn)
                }
                Wait::For(Occasion::TurnStarts, Until::NextTurn) if frame.actor == seat => {
                    self.state.waiting[place].wait = due
                }
                Wait::For(..) if is_once() => self.state.waiting[place].wait = due,
                Wait::For(..) => self.wait(Waiting { wait: due, holds: [None; 2], ..waiting }),
                Wait::Due(_) | Wait::ExtraTurn(_) => {}
            }
        }
    }

    fn add_due(&mut self, this: Tracked, home: Home, occasion: &Frame, due: Wait) {
        let mut place = 0;
        while let Some(waiting) = { self.answering(this, home, occasion).nth(place) } {
            self.wait(Waiting { wait: due, ..waiting });
            place += 1;
        }
    }

    /// The Reactions that a player could reveal, for all that the others know.
    fn possible_reactions(&self, occasion: Occasion, frame: &Frame) -> CardSet {
        let (seat, cards) = (frame.target, self.cards);
        let hearing = cards.hearing(Home::Hand, occasion) & self.state.in_game;
        let candidates = match occasion {
            _ if hearing.is_empty() || frame.count >= MAX_REACTIONS => return CardSet::NONE,
            Occasion::Discards => return CardSet::NONE,
            Occasion::Attack
                if self.state.stack.last().is_some_and(|it| it.blocked.contains(seat)) =>
            {
                hearing - cards.with(Trait::Blocker)
            }
            Occasion::Attack => hearing,
            _ => hearing & self.perhaps_owned(seat),
        };
        let is_lost = frame.it.is_none_or(|it| !self.state.still_has(it));
        let has_a_point = |it: Waiting| !is_lost || !cards.ability(it.ability).moves_it;
        let answers = |&card: &Card| {
            self.answering(Tracked::nowhere(card), Home::Hand, frame).any(has_a_point)
        };
        candidates.iter().filter(answers).collect()
    }

    fn react(&mut self, card: Card, frame: &mut Frame) -> Flow {
        let this = self.track(frame.target, card, Zone::Hand);
        frame.count += 1;
        frame.moved |= CardSet::of(card);
        let Some(due) = self.answering(this, Home::Hand, frame).next() else { return Flow::Pause };
        if !self.cards.ability(due.ability).only_blocks() {
            self.tell(frame.target, Deed::Show(Public), card);
        }
        self.wait(due);
        if self.state.has_overflowed {
            Flow::Pause
        } else {
            Flow::Call(self.state.waiting.len() - 1)
        }
    }

    /// Lets each player in turn, from the active one, react and do what is due, in their own order.
    #[inline(never)]
    pub(super) fn answer_occasion(
        &mut self,
        occasion: Occasion,
        frame: &mut Frame,
        mut reply: Reply,
    ) -> Flow {
        if occasion == Occasion::Shuffles {
            return self.place_stashes(frame, reply);
        }
        loop {
            let seat = frame.target;
            match (frame.stage, std::mem::replace(&mut reply, Reply::NotAsked)) {
                (GATHERING, _) => {
                    self.gather(occasion, frame);
                    (frame.stage, frame.count, frame.moved) = (REACTING, 0, CardSet::NONE);
                }
                (REACTING, Reply::Card(card)) => return self.react(card, frame),
                (REACTING, Reply::Pass) => frame.stage = ORDERING,
                (REACTING, Reply::NotAsked) if let Some(place) = self.first_due() => {
                    return Flow::Call(place);
                }
                (REACTING, Reply::NotAsked) => match self.possible_reactions(occasion, frame) {
                    CardSet::NONE => frame.stage = ORDERING,
                    cards => {
                        return self.ask(Question::may(seat, Decision::React, Zone::Hand, cards));
                    }
                },
                (_, reply) => {
                    if let Some(flow) = self.next_due(frame, reply) {
                        return flow;
                    }
                    (frame.stage, frame.target) = (GATHERING, seat.next(self.players()));
                    if frame.target == frame.owner {
                        return Flow::Done;
                    }
                }
            }
        }
    }

    /// The place of a due ability that comes before all else.
    fn first_due(&self) -> Option<usize> {
        let is_first = |it: &Waiting| {
            self.cards.ability(it.ability).trigger.as_ref().is_some_and(|it| it.is_first)
        };
        self.state.waiting.iter().position(|it| it.wait == Wait::Due(self.depth()) && is_first(it))
    }

    fn next_due(&mut self, frame: &mut Frame, reply: Reply) -> Option<Flow> {
        let all = self
            .state
            .waiting
            .iter()
            .enumerate()
            .filter(|(_, it)| it.wait == Wait::Due(self.depth()));
        let (mut place, _) = all.clone().next()?;
        let cards: CardSet = all.clone().map(|(_, it)| it.this.card).collect();
        if let Reply::Card(card) = reply {
            (place, _) = all.clone().find(|(_, it)| it.this.card == card)?;
        } else if cards.len() > 1
            && !all.clone().all(|(_, it)| self.cards.ability(it.ability).is_plain)
        {
            return Some(self.ask(Question::must(
                frame.target,
                Decision::Resolve,
                Zone::Nowhere,
                cards,
            )));
        }
        frame.stage = REACTING;
        Some(Flow::Call(place))
    }
}

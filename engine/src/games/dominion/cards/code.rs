//! Effects laid flat, so that a game can stop at any question and go on from there.

use std::ops::Range;

use super::effect::{
    Act, Amount, Effect, Menu, Occasion, Selection, Source, Trigger, Until, Verb, Whom,
};
use crate::deckbuilding::Visibility;
use crate::games::dominion::Decision;

/// A place in the code, or the number of an ability.
pub(crate) type Place = u16;

// A plain tag is quicker to test than one packed into a field.
#[derive(Debug)]
#[repr(u8)]
pub(crate) enum Op {
    Act(Act),
    /// Several acts that give the player fixed numbers.
    Give(Gift),
    Select(Box<Picking>),
    Choose(Box<Fork>),
    /// Goes to the next branch picked of the choice at this place.
    NextBranch(Place),
    Jump(Place),
    JumpUnless(Amount, Place),
    JumpUnlessDone(Place),
    /// Turns to the first of these players, or with none jumps.
    Aim(Whom, Place),
    /// Turns to the next of them and jumps, or with none goes on.
    AimOn(Whom, Place),
    Repeat(Amount, Place),
    Again(Place),
    /// Sets up the ability with this number.
    Later(Until, Place),
    /// Lets the others react to an Attack.
    Announce,
    /// Starts to keep count of what this ability trashes.
    NoteTrashed,
    /// Asks for a number up to this, for what follows.
    PickNumber(Box<(Amount, Effect)>),
    /// Sends the play that is about to begin to the ability with this number.
    Instead(Place),
    /// Asks how many more coins are paid for the card that is being bought, or if so Potions.
    Overpay(bool),
    /// Lets abilities answer its purchase.
    Bought,
    /// Gains it.
    Deliver,
    End,
}

/// +Cards, +Actions, +Buys and +Coins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gift {
    pub(crate) cards: u16,
    pub(crate) actions: u16,
    pub(crate) buys: u16,
    pub(crate) coins: u16,
}

impl Gift {
    /// Itself with one act more, if that can join it. Two draws use other luck than one.
    fn with(mut self, act: &Act) -> Option<Gift> {
        let (total, amount) = match act {
            Act::Cards(amount) if self.cards == 0 => (&mut self.cards, amount),
            Act::Actions(amount) => (&mut self.actions, amount),
            Act::Buys(amount) => (&mut self.buys, amount),
            Act::Coins(amount) => (&mut self.coins, amount),
            _ => return None,
        };
        let Amount::Number(number) = *amount else { return None };
        *total = total.checked_add(number.try_into().ok()?)?;
        Some(self)
    }
}

/// A selection, with what no position can change about it.
#[derive(Debug)]
pub(crate) struct Picking {
    pub(crate) selection: Selection,
    /// What follows if it is done in full, for those who must decide.
    pub(crate) reward: Effect,
    pub(crate) is_asked: bool,
    /// As it is asked of the cards' holder, and of another.
    pub(crate) decisions: [Decision; 2],
    pub(crate) visibility: Visibility,
}

impl Picking {
    fn new(selection: &Selection, reward: &Effect) -> Picking {
        Picking {
            selection: selection.clone(),
            reward: reward.clone(),
            is_asked: selection.is_asked(),
            decisions: [false, true].map(|is_for_another| selection.decision(is_for_another)),
            visibility: selection.visibility(),
        }
    }
}

/// A choice between effects.
#[derive(Debug)]
pub(crate) struct Fork {
    /// Each branch holds what follows from taking it, for those who must decide.
    pub(crate) menu: Menu,
    pub(crate) starts: Vec<Place>,
    pub(crate) end: Place,
}

/// What a card does when it is played, or when something sets it off.
#[derive(Debug)]
pub(crate) struct Ability {
    pub(crate) trigger: Option<Trigger>,
    pub(crate) effect: Effect,
    pub(crate) start: Place,
    /// Whether no order of it and others of its like can matter.
    pub(crate) is_plain: bool,
    /// Whether it moves the card that set it off.
    pub(crate) moves_it: bool,
}

impl Ability {
    pub(crate) fn only_blocks(&self) -> bool {
        matches!(self.effect, Effect::Act(Act::Block))
    }
}

/// The abilities of all the cards of a library.
#[derive(Debug)]
pub(crate) struct Code {
    pub(crate) ops: Vec<Op>,
    pub(crate) abilities: Vec<Ability>,
}

/// Where the code starts that finishes a purchase.
pub(crate) const DELIVERY: Place = 0;
/// The most ops. One card has far fewer than are left above this.
pub(super) const MAX_OPS: usize = 50_000;

impl Code {
    pub(super) fn new() -> Code {
        let (effect, is_plain, moves_it) = (Effect::NOTHING, false, false);
        let delivery = Ability { trigger: None, effect, start: 0, is_plain, moves_it };
        Code {
            ops: vec![Op::Overpay(false), Op::Overpay(true), Op::Bought, Op::Deliver, Op::End],
            abilities: vec![delivery],
        }
    }

    #[inline]
    pub(crate) fn ability(&self, number: Place) -> &Ability {
        &self.abilities[usize::from(number)]
    }

    /// Adds an ability. Gives its number, and then those of the abilities that it sets up.
    pub(super) fn add(
        &mut self,
        trigger: Option<Trigger>,
        effect: Effect,
        attacks: bool,
    ) -> Range<Place> {
        let first = self.abilities.len();
        self.declare(trigger, effect);
        let mut next = first;
        while next < self.abilities.len() {
            self.abilities[next].start = self.here();
            // What takes the place of an Attack is one too.
            let may_attack =
                if next == first { attacks } else { self.abilities[next].trigger.is_none() };
            self.ops.extend(may_attack.then_some(Op::Announce));
            let effect = self.abilities[next].effect.clone();
            self.ops.extend(
                effect.selects(|it| it.source == Source::Trashed).then_some(Op::NoteTrashed),
            );
            self.lay(&effect, &Effect::NOTHING);
            self.ops.push(Op::End);
            next += 1;
        }
        first as Place..next as Place
    }

    fn declare(&mut self, trigger: Option<Trigger>, effect: Effect) -> Place {
        let is_set_up = trigger.as_ref().is_some_and(|it| it.occasion == Occasion::SetUp);
        let is_plain = is_set_up
            || !effect.has(&|part| match part {
                Effect::Act(act) => {
                    use Act::*;
                    let (Cards(amount)
                    | Actions(amount)
                    | Buys(amount)
                    | Coins(amount)
                    | Points(amount)
                    | Tokens(amount, _)
                    | PileTokens(amount, ..)) = act
                    else {
                        return !matches!(act, Block | Collect(..));
                    };
                    amount.has(&|it| matches!(it, Amount::Counter(_) | Amount::Cards(..)))
                }
                Effect::Select(it) => {
                    (it.verb, it.source) != (Verb::Take, Source::Aside) || it.is_asked()
                }
                other => !matches!(other, Effect::All(_)),
            });
        let is_about_a_card = trigger.as_ref().is_some_and(|it| it.occasion != Occasion::Attack);
        let moves_it = is_about_a_card
            && (effect.selects(|it| it.source == Source::It)
                || effect.has(&|it| matches!(it, Effect::Act(Act::Exchange(Source::It, _)))));
        self.abilities.push(Ability { trigger, effect, start: 0, is_plain, moves_it });
        (self.abilities.len() - 1) as Place
    }

    fn here(&self) -> Place {
        self.ops.len() as Place
    }

    /// Leaves a gap for an op that must know what comes after it.
    fn gap(&mut self) -> usize {
        self.ops.push(Op::End);
        self.ops.len() - 1
    }

    fn lay(&mut self, effect: &Effect, reward: &Effect) {
        match effect {
            Effect::Act(act) => {
                self.ops.push(Gift::default().with(act).map_or(Op::Act(act.clone()), Op::Give))
            }
            Effect::Select(it) => self.ops.push(Op::Select(Box::new(Picking::new(it, reward)))),
            Effect::All(parts) => self.sequence(parts),
            Effect::If(condition, parts) => {
                self.either(&parts[0], &parts[1], |other| Op::JumpUnless(condition.clone(), other));
            }
            Effect::Then(parts) => {
                self.lay(&parts[0], &parts[1]);
                self.either(&parts[1], &parts[2], Op::JumpUnlessDone);
            }
            Effect::Choose(menu) => self.fork(menu, reward),
            Effect::For(whom, inner) => {
                let head = self.gap();
                self.lay(inner, &Effect::NOTHING);
                self.ops.push(Op::AimOn(*whom, head as Place + 1));
                self.ops[head] = Op::Aim(*whom, self.here());
            }
            Effect::Repeat(times, inner) => {
                let head = self.gap();
                self.lay(inner, &Effect::NOTHING);
                self.ops.push(Op::Again(head as Place + 1));
                self.ops[head] = Op::Repeat(times.clone(), self.here());
            }
            Effect::Later(until, trigger, inner) => {
                let ability = self.declare(Some(trigger.clone()), Effect::clone(inner));
                self.ops.push(Op::Later(*until, ability));
            }
            Effect::WithNumber(most, inner) => {
                self.ops.push(Op::PickNumber(Box::new((most.clone(), Effect::clone(inner)))));
                self.lay(inner, &Effect::NOTHING);
            }
            Effect::Instead(inner) => {
                let ability = self.declare(None, Effect::clone(inner));
                self.ops.push(Op::Instead(ability));
            }
        }
    }

    fn sequence(&mut self, parts: &[Effect]) {
        let mut follows_an_act = false;
        for part in parts {
            if let (true, Some(Op::Give(gift)), Effect::Act(act)) =
                (follows_an_act, self.ops.last_mut(), part)
                && let Some(larger) = gift.with(act)
            {
                *gift = larger;
            } else {
                self.lay(part, &Effect::NOTHING);
            }
            // After anything else, a jump may land here.
            follows_an_act = matches!(part, Effect::Act(_));
        }
    }

    fn either(&mut self, first: &Effect, second: &Effect, test: impl FnOnce(Place) -> Op) {
        let head = self.gap();
        self.lay(first, &Effect::NOTHING);
        let skip = (*second != Effect::NOTHING).then(|| self.gap());
        self.ops[head] = test(self.here());
        if let Some(skip) = skip {
            self.lay(second, &Effect::NOTHING);
            self.ops[skip] = Op::Jump(self.here());
        }
    }

    fn fork(&mut self, menu: &Menu, reward: &Effect) {
        let (head, mut starts, mut whole) = (self.gap(), Vec::new(), menu.clone());
        for branch in &menu.branches {
            starts.push(self.here());
            self.lay(branch, reward);
            self.ops.push(Op::NextBranch(head as Place));
        }
        if *reward != Effect::NOTHING {
            whole.branches =
                menu.branches.iter().map(|it| it.clone().then(reward.clone())).collect();
        }
        self.ops[head] = Op::Choose(Box::new(Fork { menu: whole, starts, end: self.here() }));
    }
}

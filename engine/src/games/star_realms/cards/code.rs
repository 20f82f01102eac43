//! Compiles a card's effects to flat steps.

use super::Factions;
use super::ability::{Ability, Gain, Opening};
use super::effect::{Branch, Count, Effect, Pick, Right, Sequel, Test, Verb, all_within};
use crate::WideSet;

#[derive(Clone, Debug)]
pub(crate) enum Step {
    End,
    Jump(u16),
    Unless(Test, u16),
    Give(Gain, u16),
    Per(Count, Gain, u16),
    /// What follows each card comes next, and jumps back. Here and below, an `after` of 0 is the end.
    Pick {
        pick: Pick,
        after: u16,
    },
    /// Each side ends by jumping past the others.
    Choose {
        sides: [Ability; 3],
        after: u16,
    },
    Target(u8),
    CopyShip,
    CopyBase,
    ChooseFaction,
    Lose(u8),
    CombatOfCost,
    /// By its place among the table's rights.
    Right(u8),
    GainAlly(Factions),
    ClearRow,
    /// Draws cards to pick among.
    Look {
        cards: u8,
        is_open: bool,
    },
    StopLooking,
    /// The part of each other player comes next, and has an end of its own.
    Others {
        after: u16,
    },
}

/// The steps of one card. The first is an end, so that 0 stands for nothing to do.
pub(super) struct Compiler<'a> {
    pub(super) steps: Vec<Step>,
    pub(super) players: usize,
    /// Those of all the cards so far.
    pub(super) rights: &'a mut Vec<Right>,
    /// The cards that it may not take for nothing.
    pub(super) barred: WideSet,
}

impl Compiler<'_> {
    /// Also gives where the whole of it starts.
    pub(super) fn ability(&mut self, effects: &[Effect]) -> (Ability, u16) {
        let start = self.here();
        self.sequence(effects);
        self.steps.push(Step::End);
        // From the back, since a side looks at the steps within it.
        for at in (usize::from(start)..self.steps.len()).rev() {
            let mut step = std::mem::replace(&mut self.steps[at], Step::End);
            if let Step::Choose { sides, .. } = &mut step {
                sides
                    .iter_mut()
                    .filter(|it| !it.waits)
                    .for_each(|it| *it = Ability { waits: true, ..self.head(it.rest) });
            }
            if let Step::Pick { after, .. } | Step::Choose { after, .. } = &mut step {
                *after = self.landing(*after);
            }
            self.steps[at] = step;
        }
        (self.head(start), start)
    }

    /// Takes the gains and the draws off the steps from `start` on.
    fn head(&self, start: u16) -> Ability {
        let (gain, draws, rest) = match self.steps[usize::from(start)] {
            Step::Give(gain, draws) => (gain, draws, self.landing(start + 1)),
            _ => (Gain::default(), 0, self.landing(start)),
        };
        let opening = match self.steps[usize::from(rest)] {
            Step::Choose { .. } => Opening::Choice,
            Step::Pick {
                pick:
                    Pick {
                        verb: Verb::ScrapOwn { hand: true, discards: true }, is_optional: true, ..
                    },
                ..
            } => Opening::ScrapOwn,
            _ => Opening::Other,
        };
        let waits = draws > 0 || rest > 0;
        Ability {
            waits,
            unasked: if waits { Gain::default() } else { gain },
            gain,
            draws,
            rest,
            opening,
        }
    }

    /// The next step from `at` on that does anything, or 0.
    fn landing(&self, at: u16) -> u16 {
        match self.steps[usize::from(at)] {
            Step::End => 0,
            Step::Jump(to) if to > at => self.landing(to),
            _ => at,
        }
    }

    fn here(&self) -> u16 {
        self.steps.len() as u16
    }

    /// Gains go first, but never before an effect that they would change.
    fn sequence(&mut self, effects: &[Effect]) {
        for run in effects.split_inclusive(depends_on_gains) {
            let (gain, draws, rest) = sum_up(run, self.players);
            if gain != Gain::default() || draws > 0 {
                self.steps.push(Step::Give(gain, draws));
            }
            rest.into_iter().for_each(|effect| self.effect(effect));
        }
    }

    /// Adds a step that needs to know where the steps that `within` adds have ended.
    fn around<T>(
        &mut self,
        within: impl FnOnce(&mut Self) -> T,
        step: impl FnOnce(T, u16) -> Step,
    ) {
        let at = self.steps.len();
        self.steps.push(Step::End);
        let made = within(self);
        self.steps[at] = step(made, self.here());
    }

    fn effect(&mut self, effect: &Effect) {
        let step = match effect {
            Effect::Pick(pick) => return self.pick(pick.clone()),
            Effect::If(test, all) => {
                return self.around(|it| it.sequence(all), |(), to| Step::Unless(test.clone(), to));
            }
            Effect::Choice(sides) => {
                let all = |code: &mut Self| code.sides(sides);
                return self.around(all, |sides, after| Step::Choose { sides, after });
            }
            Effect::Everyone(all) | Effect::Others(all) => {
                if matches!(effect, Effect::Everyone(_)) {
                    self.sequence(all);
                }
                return self.around(|it| it.ability(all), |_, after| Step::Others { after });
            }
            Effect::DrawPutBack(cards, back) => {
                return self.look(*cards, false, &[(Verb::PutBack, *back)]);
            }
            Effect::SplitThree => {
                let verbs = [(Verb::Keep, 1), (Verb::DiscardDrawn, 1), (Verb::PutBack, 1)];
                return self.look(3, true, &verbs);
            }
            Effect::Per(count, all) => {
                let (gain, draws, _) = sum_up(all, self.players);
                Step::Per(count.clone(), gain, draws)
            }
            Effect::Next(right) => {
                let known = self.rights.iter().position(|it| it == right);
                self.rights.extend(known.is_none().then(|| right.clone()));
                Step::Right(known.unwrap_or(self.rights.len() - 1) as u8)
            }
            Effect::Draw(cards) => Step::Give(Gain::default(), (*cards).into()),
            Effect::OpponentDiscard(cards) => Step::Target(*cards),
            Effect::Lose(authority) => Step::Lose(*authority),
            Effect::CombatOfCost => Step::CombatOfCost,
            Effect::GainAlly(faction) => Step::GainAlly(faction.factions),
            Effect::ChooseFaction => Step::ChooseFaction,
            Effect::CopyShip => Step::CopyShip,
            Effect::CopyBase => Step::CopyBase,
            Effect::ClearRow => Step::ClearRow,
            _ => unreachable!("{effect:?} is a gain, a property or a lock"),
        };
        self.steps.push(step);
    }

    /// Gives each with all its steps as the rest, until [`ability`](Compiler::ability) knows better.
    fn sides(&mut self, sides: &[Branch]) -> [Ability; 3] {
        let mut starts = [0; 3];
        for (start, side) in starts.iter_mut().zip(sides) {
            *start = self.here();
            self.sequence(&side.effects);
            self.steps.push(Step::End);
        }
        let end = self.here();
        for next in starts[1..sides.len()].iter().chain([&end]) {
            self.steps[usize::from(next - 1)] = Step::Jump(end);
        }
        starts.map(|rest| Ability { rest, ..Ability::default() })
    }

    fn pick(&mut self, mut pick: Pick) {
        if let Verb::Free(_) = pick.verb {
            pick.among = pick.among - self.barred;
        }
        let (at, each) = (self.here(), pick.each.clone());
        let body = |code: &mut Self| {
            code.sequence(&each);
            code.steps.extend((!each.is_empty()).then_some(Step::Jump(at)));
        };
        self.around(body, |(), after| Step::Pick { pick, after });
    }

    fn look(&mut self, cards: u8, is_open: bool, verbs: &[(Verb, u8)]) {
        self.steps.push(Step::Look { cards, is_open });
        verbs.iter().for_each(|&(verb, most)| self.pick(Pick::must(verb, most)));
        self.steps.push(Step::StopLooking);
    }
}

fn depends_on_gains(effect: &Effect) -> bool {
    use Count::*;
    let is_gained = |count: &Count| matches!(count, TradeGained | CombatGained | AuthorityGained);
    all_within(std::slice::from_ref(effect)).into_iter().any(|part| match part {
        Effect::Pick(pick) => matches!(pick.sequel, Sequel::LoseForTheRest(_)),
        Effect::Lose(_) => true,
        _ => part.counts().into_iter().any(is_gained),
    })
}

/// The gains, the cards drawn before any other step, and those other steps.
pub(super) fn sum_up(effects: &[Effect], players: usize) -> (Gain, u16, Vec<&Effect>) {
    let (mut gain, mut draws, mut rest) = (Gain::default(), 0, Vec::new());
    for effect in effects {
        match *effect {
            Effect::Trade(n) => gain.trade += u32::from(n),
            Effect::Combat(n) => gain.combat += u32::from(n),
            Effect::Authority(n) => gain.authority += u32::from(n),
            Effect::NextShipTop(n) => gain.ships_to_top += u32::from(n),
            Effect::OpponentDiscard(n) if players == 2 => gain.discards += u32::from(n),
            Effect::Draw(n) if rest.is_empty() => draws += u16::from(n),
            Effect::ReturnSelf => {}
            _ if effect.is_property() => {}
            _ => rest.push(effect),
        }
    }
    (gain, draws, rest)
}

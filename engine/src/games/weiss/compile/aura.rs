//! The commonest continuous abilities, in a form that is quick to add up: a card in play gives power
//! or soul to itself, to its side's stage, or to the characters in front of it. Reading these directly
//! takes less than half the instructions of the general way.

use super::program::{AbilityId, Number, Program, Source, Test, Topic};
use crate::games::weiss::cards::piece::Pieces;
use crate::games::weiss::cards::{Who, Zone};

#[derive(Clone, Debug)]
pub(crate) struct Aura {
    pub(crate) topic: Topic,
    pub(crate) reach: Reach,
    /// The cards that it can reach, while no effect gives traits or levels.
    pub(crate) mask: Pieces,
    pub(crate) amount: Number,
    /// Its ability, if that has a condition.
    pub(crate) condition: Option<AbilityId>,
    pub(crate) zone: Zone,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reach {
    Itself,
    All,
    Others,
    InFront,
}

impl Aura {
    pub(crate) const TOPICS: u64 = Topic::POWER.bit() | Topic::SOUL.bit();

    /// All that an ability does to power and soul, or `None` if that takes the general way. It may
    /// rely on the topics in `relied_on` being absent from the game.
    pub(crate) fn of(id: AbilityId, program: &Program, relied_on: &mut u64) -> Option<Vec<Aura>> {
        if (program.topics | program.granted_topics) & Aura::TOPICS == 0 {
            return Some(Vec::new());
        }
        let continuous =
            program.continuous.as_ref().filter(|_| program.granted_topics & Aura::TOPICS == 0)?;
        let zone = program.zone.filter(|zone| matches!(zone, Zone::Stage | Zone::ClimaxArea))?;
        let cards = &continuous.cards;
        let (mut mask, mut reach) = match cards.source {
            Source::This if !cards.excludes_this => (cards.mask, Reach::Itself),
            Source::Zone(Who::Me, Zone::Stage) if cards.excludes_this => {
                (cards.mask, Reach::Others)
            }
            Source::Zone(Who::Me, Zone::Stage) => (cards.mask, Reach::All),
            _ => return None,
        };
        for test in &cards.tests {
            match (test, reach) {
                (Test::InFront, Reach::All | Reach::Others) => reach = Reach::InFront,
                (Test::Changeable(printed, topic, _), _) => {
                    mask = mask & *printed;
                    *relied_on |= topic.bit();
                }
                _ => return None,
            }
        }
        let condition = program.condition.is_some().then_some(id);
        let alterations =
            continuous.alterations.iter().filter(|one| one.topic.bit() & Aura::TOPICS != 0);
        let aura = |topic, amount| Aura { topic, reach, mask, amount, condition, zone };
        Some(alterations.map(|one| aura(one.topic, one.amount.clone())).collect())
    }
}

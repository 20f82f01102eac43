//! The commonest continuous abilities, in a form that is quick to add up: a card in play gives power
//! or soul to itself, to its side's stage, or to the characters in front of it.

use super::program::{AbilityId, Number, Program, Source, Test, Topic};
use crate::games::weiss::cards::piece::{PIECES, Piece, Pieces};
use crate::games::weiss::cards::stage::SlotSet;
use crate::games::weiss::cards::{Slot, Who, Zone};

/// All that printed abilities do to power, or to soul.
#[derive(Debug)]
pub(crate) struct Auras {
    pub(crate) on: [Exposure; PIECES],
    /// The first aura of each card whose amount depends on no more than whose turn it is.
    pub(crate) plain: [(Reach, ByTurn); PIECES],
    /// Its others, each with its amount and the ability whose condition must hold.
    pub(crate) others: [Vec<(Reach, Number, AbilityId)>; PIECES],
    /// For each card, those that may change it otherwise than by auras while they are in play.
    pub(crate) intricate: [Pieces; PIECES],
    /// The topics that, once a boost or a delayed ability has one, auras are not enough for.
    pub(crate) relied_on: u64,
}

/// What can change one character on the stage.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exposure {
    /// The cards that may change it otherwise than by their plain auras.
    pub(crate) special: Pieces,
    /// The [half](Pieces::half) of its owner's cards whose plain auras can reach it.
    pub(crate) givers: u64,
    /// What is printed on it, with what it always gives itself.
    pub(crate) own: ByTurn,
}

/// An amount in the opponent's turn, and one in the owner's.
pub(crate) type ByTurn = [i32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Reach {
    /// The half of the cards that it can reach, while no effect gives traits or levels.
    cards: u64,
    /// The slots that it reaches from each.
    slots: [SlotSet; Slot::ALL.len()],
}

impl Reach {
    const EVERYWHERE: [SlotSet; Slot::ALL.len()] = [SlotSet::ALL; Slot::ALL.len()];

    /// Whether, from one slot, it reaches a card of the same player in another.
    #[inline(always)]
    pub(crate) fn extends(&self, from: Slot, card: Piece, to: Slot) -> bool {
        (self.cards >> card.number() & 1 == 1) & self.slots[from as usize].contains(to)
    }
}

impl Auras {
    /// `card` gives what is printed on each card and its abilities, and `topics` are those of them all.
    pub(super) fn new<'a>(
        topic: Topic,
        programs: &[Program],
        card: impl Fn(Piece) -> (i32, &'a [AbilityId]),
        characters: Pieces,
        topics: u64,
    ) -> Auras {
        let mut auras = Auras {
            on: Piece::ALL.map(|it| Exposure { own: [card(it).0; 2], ..Exposure::default() }),
            plain: [Default::default(); PIECES],
            others: [const { Vec::new() }; PIECES],
            intricate: [Pieces::NONE; PIECES],
            relied_on: topic.bit(),
        };
        for this in Piece::ALL {
            let home = match characters.contains(this) {
                true => Some(Zone::Stage),
                false => this.is_climax().then_some(Zone::ClimaxArea),
            };
            for &id in card(this).1 {
                let program = &programs[usize::from(id)];
                if (program.topics | program.granted_topics) & topic.bit() == 0 {
                    continue;
                }
                let is_at_home = home.is_some() && program.zone == home && !program.is_alarm;
                if !is_at_home || auras.add(topic, this, id, program).is_none() {
                    auras.add_intricate(topic, this, program);
                }
            }
        }
        if topics & auras.relied_on & !topic.bit() != 0 {
            auras.intricate.fill(Pieces::ALL);
        }
        auras.on.iter_mut().zip(auras.intricate).for_each(|(on, cards)| on.special |= cards);
        auras
    }

    fn add_intricate(&mut self, topic: Topic, this: Piece, program: &Program) {
        let cards = match program.zone {
            _ if program.wide_topics & topic.bit() == 0 => return self.intricate[this] |= this,
            Some(Zone::Stage | Zone::ClimaxArea) => this.into(),
            _ => Pieces::ALL,
        };
        self.intricate.iter_mut().for_each(|intricate| *intricate |= cards);
    }

    /// Gives `None` if the ability is no aura.
    fn add(&mut self, topic: Topic, this: Piece, id: AbilityId, program: &Program) -> Option<()> {
        let continuous =
            program.continuous.as_ref().filter(|_| program.granted_topics & topic.bit() == 0)?;
        let (cards, owner) = (&continuous.cards, this.owner());
        let among = match cards.source {
            Source::This if program.zone == Some(Zone::Stage) => this.into(),
            Source::Zone(Who::Me, Zone::Stage) => owner.pieces(),
            _ => return None,
        };
        let mut mask = among & (cards.mask - Pieces::from(this).when(cards.excludes_this));
        let mut slots = Reach::EVERYWHERE;
        for test in &cards.tests {
            match test {
                Test::InFront if program.zone == Some(Zone::Stage) => {
                    slots = Slot::ALL.map(Slot::in_front);
                }
                Test::Changeable(printed, topic, _) => {
                    mask = mask & *printed;
                    self.relied_on |= topic.bit();
                }
                _ => return None,
            }
        }
        let reach = Reach { cards: mask.half(owner), slots };
        for alteration in continuous.alterations.iter().filter(|one| one.topic == topic) {
            let amounts = by_turn(&alteration.amount, program);
            if amounts.and_then(|amounts| self.add_plain(this, reach, amounts)).is_none() {
                mask.iter().for_each(|card| self.on[card].special |= this);
                self.others[this].push((reach, alteration.amount.clone(), id));
            }
        }
        Some(())
    }

    /// Gives `None` if there is no room for it.
    fn add_plain(&mut self, this: Piece, reach: Reach, amounts: ByTurn) -> Option<()> {
        if reach == (Reach { cards: 1 << this.number(), slots: Reach::EVERYWHERE }) {
            let own = &mut self.on[this].own;
            *own = [own[0].checked_add(amounts[0])?, own[1].checked_add(amounts[1])?];
            return Some(());
        }
        (self.plain[this].0.cards == 0).then(|| {
            self.plain[this] = (reach, amounts);
            this.owner().cards(reach.cards).for_each(|it| self.on[it].givers |= 1 << this.number());
        })
    }
}

/// What an ability gives, if that depends on no more than whose turn it is.
fn by_turn(amount: &Number, program: &Program) -> Option<ByTurn> {
    let &Number::Fixed(amount) = amount else { return None };
    match program.condition {
        None => Some([amount; 2]),
        Some(Test::Turn(who)) => {
            Some([Who::Me, Who::Opponent].map(|other| if who == other { 0 } else { amount }))
        }
        Some(_) => None,
    }
}

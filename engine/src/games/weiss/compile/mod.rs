//! Compiles abilities against the two decks of a match-up.

pub(crate) mod aura;
mod demands;
pub(crate) mod keywords;
pub(crate) mod marks;
mod premise;
pub(crate) mod program;
mod queries;
pub(crate) mod ranks;
mod steps;
pub(crate) mod table;

use super::cards::gist::Gist;
use super::cards::piece::Piece;
use super::cards::{
    Ability, Ban, CardType, Cards, Change, Kind, Label, Step, Trigger, Who, Would, Zone,
};
use program::{
    AbilityId, Alteration, Continuous, Cue, Number, Op, Program, Source, Test, Topic, detail,
};
pub(crate) use steps::MAX_LOOPS;
use table::Prints;

/// What is wrong with an ability, in words that follow its card's name.
type Compiled<T> = Result<T, String>;

pub(crate) struct Compiler<'a> {
    prints: &'a Prints,
    programs: Vec<Program>,
    /// During a game, the table's abilities, to which none can be added.
    settled: Option<&'a [Program]>,
    /// The card being compiled.
    pub(crate) home: Piece,
    /// Whether what has just been compiled mentions `it`.
    mentions_it: bool,
    /// How deep its tests that are made for each card lie inside each other.
    sweeps: usize,
    /// Whether anything that it has compiled can take power away.
    pub(crate) lowers_power: bool,
}

impl<'a> Compiler<'a> {
    pub(crate) fn new(prints: &'a Prints) -> Compiler<'a> {
        let (programs, home, mentions_it, sweeps, lowers_power) = Default::default();
        Compiler { prints, programs, settled: None, home, mentions_it, sweeps, lowers_power }
    }

    /// A compiler for what the script of `home` gives during a game.
    #[cfg(feature = "lua")]
    pub(crate) fn for_script(table: &'a table::CardTable, home: Piece) -> Compiler<'a> {
        Compiler { settled: Some(&table.programs), home, ..Compiler::new(&table.prints) }
    }

    pub(crate) fn finish(self) -> Vec<Program> {
        self.programs
    }

    fn program(&self, id: AbilityId) -> &Program {
        &self.settled.unwrap_or(&self.programs)[usize::from(id)]
    }

    /// Compiles an ability that is printed on a card of some type, or with `None` one that works
    /// wherever its holder is.
    pub(crate) fn ability(
        &mut self,
        written: &Ability,
        printed_on: Option<CardType>,
    ) -> Compiled<AbilityId> {
        if let Some(programs) = self.settled {
            let is_it = |program: &Program| program.home == self.home && program.source == *written;
            let id = programs.iter().position(is_it).map(|id| id as AbilityId);
            return id
                .ok_or_else(|| format!("list the ability `{written}` in the script's `grants`"));
        }
        let ability = keywords::expanded(written);
        let mut program = Program {
            source: written.clone(),
            home: self.home,
            topics: 0,
            granted_topics: 0,
            wide_topics: 0,
            labels: ability.labels.iter().fold(0, |all, &label| all | detail::label(label)),
            zone: ability.zone.or(printed_on.and_then(|on| usual_zone(&ability.kind, on))),
            is_alarm: ability.labels.contains(&Label::Alarm),
            limit: ability.limit,
            condition: None,
            cost: self.price(&ability.cost)?,
            needs_payment: matches!(ability.kind, Kind::Auto(_)) && !ability.cost.is_empty(),
            cues: Box::default(),
            continuous: None,
            code: self.code(&ability)?,
            gist: Gist::of_ability(&ability),
            premise: self.premise(&ability.steps)?,
        };
        if !matches!(ability.kind, Kind::Auto(_)) {
            program.condition = ability.condition.as_ref().map(|c| self.test(c)).transpose()?;
        }
        if matches!(written.kind, Kind::Backup(..)) {
            // The gist took the card for a character on the stage.
            let gist = &mut program.gist;
            (gist.board, gist.cards) = (gist.board + 1.0, gist.cards - 1.0);
        }
        self.add_topics(&ability.kind, &mut program)?;
        self.programs.push(program);
        AbilityId::try_from(self.programs.len() - 1).map_err(|_| "too many abilities".to_owned())
    }

    fn premise(&mut self, steps: &[Step]) -> Compiled<Option<Test>> {
        premise::of(steps).map(|condition| self.test(&condition)).transpose()
    }

    fn add_topics(&mut self, kind: &Kind, program: &mut Program) -> Compiled<()> {
        let mut cues = Vec::new();
        match kind {
            Kind::Act | Kind::Counter => {
                program.topics = if *kind == Kind::Act { Topic::ACT } else { Topic::COUNTER }.bit();
                let is_playing = program.labels & detail::label(Label::Playing) != 0;
                program.labels |= if is_playing { 0 } else { detail::ACT };
            }
            Kind::Auto(trigger) => {
                program.labels |= detail::AUTO;
                self.cues(trigger, &mut cues, &mut program.wide_topics)?;
            }
            Kind::Instead(would) => {
                let (topic, cards, who, detail) = match would {
                    Would::Leave(cards, to) => {
                        (Topic::WOULD_LEAVE, Some(cards), Who::Anyone, zone_detail(*to))
                    }
                    Would::Reverse(cards) => {
                        (Topic::WOULD_REVERSE, Some(cards), Who::Anyone, detail::ANY)
                    }
                    Would::Attack(cards) => {
                        (Topic::WOULD_ATTACK, Some(cards), Who::Anyone, detail::ANY)
                    }
                    Would::Damage(who) => (Topic::WOULD_DAMAGE, None, *who, detail::ANY),
                };
                cues.push(self.cue(topic, cards, who, detail, &mut program.wide_topics)?);
            }
            Kind::Cont(cards, changes) => {
                let continuous = self.continuous(cards, changes)?;
                for Alteration { topic, amount } in &continuous.alterations {
                    program.topics |= topic.bit();
                    if let (Topic::GAINS, Number::Fixed(id)) = (*topic, amount) {
                        let gained = self.program(*id as AbilityId);
                        program.granted_topics |= gained.topics | gained.granted_topics;
                        program.wide_topics |= gained.wide_topics;
                    }
                }
                if changes
                    .iter()
                    .any(|c| matches!(c, Change::Power(by) if queries::may_be_negative(by)))
                {
                    program.topics |= Topic::WEAKENS.bit();
                }
                if *cards != Cards::This {
                    program.wide_topics = program.topics | program.granted_topics;
                }
                program.continuous = Some(continuous);
            }
            _ => {}
        }
        program.topics |= cues.iter().fold(0, |all, cue| all | cue.topic.bit());
        program.cues = cues.into();
        Ok(())
    }

    fn cue(
        &mut self,
        topic: Topic,
        cards: Option<&Cards>,
        who: Who,
        detail: u64,
        wide_topics: &mut u64,
    ) -> Compiled<Cue> {
        let cards = cards.map(|cards| self.query(cards)).transpose()?;
        let is_a_party = cards.as_ref().is_some_and(|cards| match cards.source {
            Source::This => true,
            Source::BattleOpponent => topic == Topic::REVERSED,
            _ => false,
        });
        *wide_topics |= if is_a_party { 0 } else { topic.bit() };
        Ok(Cue { topic, cards, who, detail, conditions: Vec::new() })
    }

    fn cues(&mut self, trigger: &Trigger, cues: &mut Vec<Cue>, wide: &mut u64) -> Compiled<()> {
        let of_cards = |topic, cards, detail| (topic, Some(cards), Who::Anyone, detail);
        let of_player = |topic, who: &Who| (topic, None, *who, detail::ANY);
        let (topic, cards, who, detail) = match trigger {
            Trigger::Either(all) => {
                return all.iter().try_for_each(|one| self.cues(one, cues, wide));
            }
            Trigger::While(trigger, condition) => {
                let (first, test) = (cues.len(), self.test(condition)?);
                self.cues(trigger, cues, wide)?;
                cues[first..].iter_mut().for_each(|cue| cue.conditions.push(test.clone()));
                return Ok(());
            }
            Trigger::Begins(who, phase) => of_player(Topic::begins(*phase), who),
            Trigger::Placed(cards, from) => of_cards(Topic::PLACED, cards, zone_detail(*from)),
            Trigger::PlacedBy(cards, label) => {
                of_cards(Topic::PLACED, cards, detail::label(*label))
            }
            Trigger::Played(cards) => of_cards(Topic::PLAYED, cards, detail::ANY),
            Trigger::Leaves(cards, to) => of_cards(Topic::LEAVES, cards, zone_detail(*to)),
            Trigger::Sent(cards, to, from) => {
                let cue =
                    self.cue(Topic::SENT, Some(cards), Who::Anyone, zone_detail(*from), wide)?;
                cues.push(Cue { cards: cue.cards.map(|it| it.narrowed(Test::In(*to))), ..cue });
                return Ok(());
            }
            Trigger::Shifted(cards) => of_cards(Topic::SHIFTED, cards, detail::ANY),
            Trigger::Attacks(cards, way) => {
                of_cards(Topic::ATTACKS, cards, way.map_or(detail::ANY, |way| 1 << way as u8))
            }
            Trigger::Attacked(cards) => of_cards(Topic::ATTACKED, cards, detail::ANY),
            Trigger::AttackEnds(cards) => of_cards(Topic::ATTACK_ENDS, cards, detail::ANY),
            Trigger::Checked(cards) => of_cards(Topic::CHECKED, cards, detail::ANY),
            Trigger::Reversed(cards) => of_cards(Topic::REVERSED, cards, detail::ANY),
            Trigger::Rested(cards) => of_cards(Topic::RESTED, cards, detail::ANY),
            Trigger::Stood(cards) => of_cards(Topic::STOOD, cards, detail::ANY),
            Trigger::Cancelled(cards) => of_cards(Topic::CANCELLED, cards, detail::ANY),
            Trigger::Hits(cards) => of_cards(Topic::HITS, cards, detail::ANY),
            Trigger::Cancels(who) => of_player(Topic::CANCELLED, who),
            Trigger::Damaged(who) => of_player(Topic::HITS, who),
            Trigger::Uses(who, label) => {
                (Topic::USES, None, *who, label.map_or(detail::ACT, detail::label))
            }
            Trigger::Used(label) => of_cards(Topic::USES, &Cards::This, detail::label(*label)),
            Trigger::LevelsUp(who) => of_player(Topic::LEVELS_UP, who),
            Trigger::Refreshes(who) => of_player(Topic::REFRESHES, who),
        };
        cues.push(self.cue(topic, cards, who, detail, wide)?);
        Ok(())
    }

    fn continuous(&mut self, cards: &Cards, changes: &[Change]) -> Compiled<Continuous> {
        let alterations = changes.iter().map(|change| self.alteration(change));
        let alterations = alterations.collect::<Compiled<_>>()?;
        Ok(Continuous { cards: self.query(cards)?, alterations })
    }

    fn alteration(&mut self, change: &Change) -> Compiled<Alteration> {
        let flag = |topic| (topic, Number::Fixed(1));
        let (topic, amount) = match change {
            Change::Power(amount) => {
                self.lowers_power |= queries::may_be_negative(amount);
                (Topic::POWER, self.number(amount)?)
            }
            Change::Soul(amount) => (Topic::SOUL, self.number(amount)?),
            Change::Level(amount) => (Topic::LEVEL, self.number(amount)?),
            Change::Cost(amount) => (Topic::COST, self.number(amount)?),
            Change::Checks(amount) => (Topic::CHECKS, self.number(amount)?),
            Change::Trait(name) => (Topic::TRAIT, Number::Fixed(marks::of_trait(name))),
            Change::LosesTrait => {
                let loss = |mark, _| marks::loss_of(mark);
                (
                    Topic::TRAIT,
                    Number::Arithmetic(loss, Box::new([Number::Noted, Number::Fixed(0)])),
                )
            }
            Change::Name(_) | Change::Color(_) | Change::Icon(_) if !self.prints.changes_faces => {
                return Err(format!("list an ability with `{change}` in the script's `grants`"));
            }
            Change::Name(name) => (Topic::FACE, Number::Fixed(marks::of_name(name))),
            Change::Color(color) => (Topic::FACE, Number::Fixed(marks::of_color(*color))),
            Change::Icon(icon) => (Topic::FACE, Number::Fixed(marks::of_icon(*icon))),
            Change::Can(permit) => (Topic::PERMIT, Number::Fixed(*permit as i32)),
            Change::ThisAbility => (Topic::GAINS, Number::Ability),
            Change::Ability(gained) if gained.kind == Kind::Effect => {
                return Err("a card cannot gain an event's `effect`".to_owned());
            }
            Change::Ability(gained) => {
                (Topic::GAINS, Number::Fixed(self.ability(gained, None)?.into()))
            }
            Change::Cannot(ban) => flag(Topic::ban(*ban)),
            Change::NoSidePenalty => flag(Topic::NO_SIDE_PENALTY),
            Change::NoColorNeeded => flag(Topic::NO_COLOR_NEEDED),
            Change::GreatPerformance => flag(Topic::GREAT_PERFORMANCE),
        };
        Ok(Alteration { topic, amount })
    }

    /// The code of steps that stand alone.
    #[cfg_attr(not(feature = "lua"), expect(dead_code))]
    pub(crate) fn effect(&mut self, steps: Vec<Step>) -> Compiled<Box<[Op]>> {
        self.code(&Ability { steps, ..Ability::new(Kind::Effect) })
    }
}

fn zone_detail(zone: Option<Zone>) -> u64 {
    zone.map_or(detail::ANY, detail::zone)
}

/// Where an ability works if it names no zone: where its card lives, unless it can only make sense
/// elsewhere.
fn usual_zone(kind: &Kind, card_type: CardType) -> Option<Zone> {
    let is_about_playing = |change: &Change| {
        matches!(change, Change::Cannot(Ban::BePlayed) | Change::NoColorNeeded | Change::Cost(_))
    };
    Some(match (kind, card_type) {
        (Kind::Auto(trigger), _) if happens_anywhere(trigger) => return None,
        (Kind::Cont(Cards::This, changes), _) if matches!(changes[..], [Change::Icon(_)]) => {
            return None;
        }
        (Kind::Counter, _) | (Kind::Cont(..) | Kind::Act, CardType::Event) => Zone::Hand,
        (Kind::Cont(Cards::This, changes), _) if changes.iter().all(is_about_playing) => Zone::Hand,
        (_, CardType::Character) => Zone::Stage,
        (_, CardType::Event) => Zone::Resolution,
        (_, CardType::Climax) => Zone::ClimaxArea,
    })
}

fn happens_anywhere(trigger: &Trigger) -> bool {
    match trigger {
        Trigger::Used(_) | Trigger::Checked(Cards::This) | Trigger::Sent(Cards::This, ..) => true,
        Trigger::While(trigger, _) => happens_anywhere(trigger),
        _ => false,
    }
}

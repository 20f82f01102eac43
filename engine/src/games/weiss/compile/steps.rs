//! Compiles costs and steps to a flat list of instructions.

use super::program::{
    Alteration, Branch, Choice, Continuous, Destination, End, Manner, Need, Number, Op, Price,
    Query, Register, Source, Test, Topic, Usage,
};
use super::{Compiled, Compiler, keywords, marks};
use crate::games::weiss::cards::gist::{Gist, Guess, USUAL_COUNT};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{
    Ability, Amount, Cards, Condition, Cost, Duration, Icon, Kind, Label, Role, Step, To, Who,
    Zone, english,
};
use crate::games::weiss::moves::Decision;

/// How deep `repeated` may nest.
pub const MAX_LOOPS: usize = 4;
const MAX_COST_PARTS: usize = 8;
const MAX_BRANCHES: usize = 16;
/// A question has a bit for each number or trait that can be named.
const MAX_NAMED: usize = 63;

/// The code of one ability, as it is written out.
struct Coder<'a, 'b> {
    compiler: &'a mut Compiler<'b>,
    code: Vec<Op>,
    loops: usize,
    /// What the latest choice is among.
    chosen: Option<Guess>,
}

fn top_of_deck(count: Amount) -> Cards {
    Cards::Top(Who::Me, Zone::Deck, count)
}

/// A part of a cost that takes cards: how many, which, and where they go if they are sent.
fn taken_by(part: &Cost) -> Option<(i32, Cards, Usage, Option<To>)> {
    let sent = |count, cards, to| (count, cards, Usage::Send, Some(to));
    Some(match part.clone() {
        Cost::Stock(_) | Cost::Steps(_) => return None,
        Cost::Choose(count, cards) => (count, cards, Usage::Choose, None),
        Cost::TurnDown(count, cards) => {
            let face_up = Condition::Not(Box::new(Condition::FaceDown));
            (count, Cards::Only(Box::new(cards), vec![face_up]), Usage::TurnDown, None)
        }
        Cost::Discard(count, tests) => sent(count, Cards::My(Zone::Hand, tests), To::WaitingRoom),
        Cost::Mill(count) => sent(count, top_of_deck(Amount::Number(count)), To::WaitingRoom),
        Cost::Send(count, cards, to) => sent(count, cards, to),
        Cost::Rest(count, cards) => {
            (count, Cards::Only(Box::new(cards), vec![Condition::Standing]), Usage::Rest, None)
        }
        Cost::Reveal(count, cards) => (count, cards, Usage::Reveal, None),
    })
}

fn until_next_choice(steps: &[Step]) -> &[Step] {
    let mut runs = steps.split(|step| matches!(step, Step::Choose(..) | Step::ChooseUpTo(..)));
    runs.next().unwrap_or_default()
}

/// Where the first of the steps that sends `chosen` sends it.
fn fate_of_chosen(steps: &[Step]) -> Option<&To> {
    until_next_choice(steps).iter().find_map(|step| match step {
        Step::Send(Cards::Chosen, to) => Some(to),
        Step::Steps(steps) | Step::May(steps) | Step::OneOf(steps) => fate_of_chosen(steps),
        Step::If(_, then, _) => fate_of_chosen(std::slice::from_ref(then)),
        _ => None,
    })
}

/// The decision that a choice is to a pilot, by where the cards are and where they go.
fn decision(among: Guess, fate: Option<&To>) -> Decision {
    match (among.zone, fate.map(To::zone)) {
        _ if !among.is_mine => Decision::Target,
        (Zone::Stage, None) => Decision::Boost,
        (Zone::Stage, Some(_)) => Decision::Spend,
        (_, Some(Zone::Stage | Zone::ClimaxArea)) => Decision::Summon,
        (Zone::Hand, _) => Decision::Discard,
        (_, None | Some(Zone::Hand)) => Decision::Take,
        _ => Decision::Stash,
    }
}

impl Compiler<'_> {
    pub(super) fn code(&mut self, ability: &Ability) -> Compiled<Box<[Op]>> {
        let mut coder = Coder { compiler: self, code: Vec::new(), loops: 0, chosen: None };
        let mut exits = Vec::new();
        if let Kind::Auto(_) = ability.kind {
            if let Some(condition) = &ability.condition {
                let test = coder.compiler.test(condition)?;
                exits.push(coder.push(Op::JumpUnless(test, 0)));
            }
            if !ability.cost.is_empty() {
                exits.push(coder.offer(Some(&ability.cost), &ability.steps)?);
            }
        }
        coder.payment(&ability.cost)?;
        let is_use =
            !ability.labels.is_empty() || matches!(ability.kind, Kind::Act | Kind::Counter);
        if is_use && !ability.labels.contains(&Label::Playing) {
            coder.push(Op::Announce);
        }
        coder.steps(&ability.steps)?;
        exits.into_iter().for_each(|exit| coder.land(exit));
        Ok(coder.code.into())
    }

    pub(super) fn price(&mut self, cost: &[Cost]) -> Compiled<Price> {
        if cost.len() > MAX_COST_PARTS {
            return Err(format!("a cost has at most {MAX_COST_PARTS} parts"));
        }
        let mut price = Price::default();
        for part in cost {
            let at_least_zero = |count: i32| {
                usize::try_from(count)
                    .map_err(|_| format!("the cost `{part}` is less than nothing"))
            };
            if let Cost::Stock(count) = part {
                price.stock += at_least_zero(*count)?;
            } else if let Some((count, cards, usage, _)) = taken_by(part) {
                let mut from = self.query(&cards)?;
                // Two parts that take from one end take different cards.
                if let (Source::End(end), false) = (&from.source, from.is_filtered()) {
                    from.source = Source::Zone(end.who, end.zone);
                }
                price.needs.push(Need { count: at_least_zero(count)?, from, usage });
            }
        }
        Ok(price)
    }
}

impl Coder<'_, '_> {
    fn push(&mut self, op: Op) -> usize {
        self.code.push(op);
        self.code.len() - 1
    }

    /// Makes the jump at `from` go to what is written next.
    fn land(&mut self, from: usize) {
        let here = self.code.len();
        match &mut self.code[from] {
            Op::Jump(to) | Op::JumpUnless(_, to) | Op::Round(_, to) => *to = here,
            Op::Offer { otherwise, .. } => *otherwise = here,
            _ => unreachable!("only jumps land"),
        }
    }

    fn query(&mut self, cards: &Cards) -> Compiled<Box<Query>> {
        self.compiler.query(cards).map(Box::new)
    }

    fn offer(&mut self, cost: Option<&[Cost]>, steps: &[Step]) -> Compiled<usize> {
        let price = cost.map(|cost| self.compiler.price(cost)).transpose()?.map(Box::new);
        let gist = Box::new(Gist::of(cost.unwrap_or_default(), steps));
        let words = match (cost, steps) {
            (None, _) => english::sequence(steps),
            (Some(cost), []) => format!("pay [{}]", english::price(cost)),
            (Some(cost), _) => {
                format!("pay [{}], to {}", english::price(cost), english::purpose(steps))
            }
        };
        let premise = self.compiler.premise(steps)?.map(Box::new);
        Ok(self.push(Op::Offer { price, gist, premise, otherwise: 0, words: words.into() }))
    }

    fn payment(&mut self, cost: &[Cost]) -> Compiled<()> {
        if cost.is_empty() {
            return Ok(());
        }
        self.push(Op::BeginPayment);
        for (index, part) in cost.iter().enumerate() {
            if let Cost::Stock(count) = part {
                self.push(Op::PayStock(*count as usize));
            }
            if let Cost::Steps(steps) = part {
                self.steps(steps)?;
                if let Some(Step::Send(..)) = steps.last() {
                    self.push(Op::Note(Box::new(Source::Register(Register::Moved).into())));
                }
            }
            let Some((count, cards, usage, to)) = taken_by(part) else { continue };
            if let (Cards::Top(who, zone, _) | Cards::Bottom(who, zone, _), Some(to)) =
                (&cards, &to)
            {
                let end = if let Cards::Top(..) = cards { Cards::Top } else { Cards::Bottom };
                self.step(&Step::Send(end(*who, *zone, Amount::Number(count)), to.clone()), &[])?;
                self.push(Op::Note(Box::new(Source::Register(Register::Moved).into())));
                continue;
            }
            if matches!(part, Cost::Rest(1, Cards::This) | Cost::Send(1, Cards::This, _)) {
                self.pay_with(Source::This.into(), usage, to.as_ref())?;
                continue;
            }
            let mut later = self.compiler.price(&cost[index + 1..])?.needs;
            later.retain(|need| need.usage == usage);
            let mut choice = self.choice(&Amount::Number(count), &cards, to.as_ref())?;
            if matches!(usage, Usage::Rest | Usage::TurnDown) {
                choice.decision = Decision::Spend;
            }
            choice.words = format!("to pay, {}", english::price(std::slice::from_ref(part)));
            if usage == Usage::Choose {
                self.push(Op::Choose(Box::new(Choice { later, ..choice })));
                continue;
            }
            self.push(Op::Choose(Box::new(Choice { into: Register::Picked, later, ..choice })));
            self.pay_with(Source::Register(Register::Picked).into(), usage, to.as_ref())?;
        }
        self.push(Op::EndPayment);
        Ok(())
    }

    fn pay_with(&mut self, cards: Query, usage: Usage, to: Option<&To>) -> Compiled<()> {
        self.push(Op::Note(Box::new(cards.clone())));
        let op = match to {
            Some(to) => Op::Send(Box::new((cards, self.destination(to)?))),
            None if usage == Usage::Rest => Op::Turn(Box::new(cards), Posture::Rested),
            None if usage == Usage::TurnDown => {
                Op::TurnOver { cards: Box::new(cards), is_face_up: false }
            }
            None => Op::Reveal { cards: Box::new(cards), become_seen: false },
        };
        self.push(op);
        Ok(())
    }

    fn choice(&mut self, count: &Amount, cards: &Cards, fate: Option<&To>) -> Compiled<Choice> {
        let from = self.compiler.query(cards)?;
        let searches = from.looks_in(|zone| zone == Zone::Deck);
        Ok(Choice {
            count: self.compiler.number(count)?,
            into: Register::Chosen,
            adds: false,
            may_stop: searches && from.is_filtered(),
            decision: decision(Guess::of(cards, self.chosen), fate),
            looks: searches || from.is_filtered() && from.looks_in(|zone| !zone.is_public()),
            later: Vec::new(),
            words: String::new(),
            from,
        })
    }

    fn destination(&mut self, to: &To) -> Compiled<Destination> {
        let manner = match to {
            To::StockBottom | To::ClockBottom | To::DeckBottom => Manner::Bottom,
            To::Deck => Manner::Shuffled,
            To::MemoryFaceDown => Manner::FaceDown,
            To::Stage(slots) => Manner::Slot(slots.clone(), Posture::Standing),
            To::StageRested(slots) => Manner::Slot(slots.clone(), Posture::Rested),
            To::Under(host) | To::UnderFaceUp(host) => Manner::Under {
                host: self.compiler.query(host)?,
                is_face_up: matches!(to, To::UnderFaceUp(_)),
            },
            _ => Manner::Usual,
        };
        Ok(Destination { zone: to.zone(), manner })
    }

    /// The end of a zone that the cards are, if that is all that they are.
    fn end(&mut self, cards: &Cards) -> Compiled<Option<Box<End>>> {
        Ok(match (self.compiler.query(cards)?.source, cards) {
            (Source::End(end), Cards::Top(..) | Cards::Bottom(..)) => Some(end),
            _ => None,
        })
    }

    fn end_for(&mut self, cards: &Cards, step: &Step) -> Compiled<Box<End>> {
        self.end(cards)?.ok_or_else(|| format!("`{step}` needs the `top` or `bottom` of a zone"))
    }

    fn deal(&mut self, cards: &Cards, to: &To, may_stop: bool, step: &Step) -> Compiled<Op> {
        let from = self.end_for(cards, step)?;
        let one = Step::Send(Cards::Top(from.who, from.zone, Amount::Number(1)), to.clone());
        let words = match (cards, step) {
            (_, Step::DrawUpTo(_)) => "draw a card".into(),
            (Cards::Bottom(who, zone, _), _) => {
                let bottom = Cards::Bottom(*who, *zone, Amount::Number(1));
                english::step(&Step::Send(bottom, to.clone())).into()
            }
            _ => english::step(&one).into(),
        };
        let gist = Box::new(Gist::of(&[], &[one]));
        Ok(Op::Deal { from, to: Box::new(self.destination(to)?), may_stop, gist, words })
    }

    fn steps(&mut self, steps: &[Step]) -> Compiled<()> {
        (0..steps.len()).try_for_each(|index| self.step(&steps[index], &steps[index + 1..]))
    }

    /// What follows a step only tells pilots what it is for.
    fn step(&mut self, step: &Step, following: &[Step]) -> Compiled<()> {
        let op = match step {
            Step::Choose(count, cards) | Step::ChooseUpTo(count, cards) => {
                let mut choice = self.choice(count, cards, fate_of_chosen(following))?;
                choice.may_stop |= matches!(step, Step::ChooseUpTo(..));
                choice.words = english::sequence(
                    &[std::slice::from_ref(step), until_next_choice(following)].concat(),
                );
                self.chosen = Some(Guess::of(cards, self.chosen));
                Op::Choose(Box::new(choice))
            }
            Step::Also(choice) => {
                if !matches!(**choice, Step::Choose(..) | Step::ChooseUpTo(..)) {
                    return Err("`also` takes a `choose` or a `choose_up_to`".to_owned());
                }
                self.step(choice, following)?;
                if let Some(Op::Choose(choice)) = self.code.last_mut() {
                    let chosen = Test::Among(Box::new(Source::Register(Register::Chosen).into()));
                    choice.from.tests.push(Test::Not(Box::new(chosen)));
                    choice.adds = true;
                }
                return Ok(());
            }
            Step::ChooseAtRandom(cards) => Op::ChooseAtRandom(self.query(cards)?),
            Step::Keep(cards) => {
                self.chosen = Some(Guess::of(cards, self.chosen));
                Op::Keep(self.query(cards)?, Register::Chosen)
            }
            Step::Gather(cards) => Op::Keep(self.query(cards)?, Register::Seen),
            Step::Note(amount) => Op::Remember(self.compiler.number(amount)?),
            Step::Declare(least, most) => return self.declaration(*least, *most),
            Step::ChooseTrait(cards) => return self.choice_of_trait(cards),
            Step::ShuffleStock => Op::ShuffleStock,
            Step::TurnDown(_) if !self.compiler.prints.turns_cards => {
                return Err(format!("list an ability with `{step}` in the script's `grants`"));
            }
            Step::TurnDown(cards) | Step::TurnUp(cards) => Op::TurnOver {
                cards: self.query(cards)?,
                is_face_up: matches!(step, Step::TurnUp(_)),
            },
            Step::Defend(cards) => Op::Defend(self.query(cards)?),
            Step::Play(cards) => {
                let cards = self.query(cards)?;
                self.push(Op::Play(cards));
                let stage = self.destination(&To::Stage(Vec::new()))?;
                self.push(Op::Send(Box::new((Source::Register(Register::Picked).into(), stage))));
                Op::Played
            }
            Step::Send(cards, to) if self.end(cards)?.is_none() => {
                Op::Send(Box::new((self.compiler.query(cards)?, self.destination(to)?)))
            }
            Step::Send(cards, to) => self.deal(cards, to, false, step)?,
            Step::SendUpTo(cards, to) => self.deal(cards, to, true, step)?,
            Step::Draw(count) => self.deal(&top_of_deck(count.clone()), &To::Hand, false, step)?,
            Step::DrawUpTo(count) => {
                self.deal(&top_of_deck(count.clone()), &To::Hand, true, step)?
            }
            Step::Mill(count) => {
                self.deal(&top_of_deck(count.clone()), &To::WaitingRoom, false, step)?
            }
            Step::Flip(count) => {
                let from = self.end_for(&top_of_deck(count.clone()), step)?;
                let to = Box::new(Destination { zone: Zone::Resolution, manner: Manner::Usual });
                let (gist, words) = Default::default();
                self.push(Op::Deal { from, to, may_stop: false, gist, words });
                return self.step(&Step::Send(Cards::Seen, To::WaitingRoom), &[]);
            }
            Step::Discard(count) => {
                let choice = self.choice(count, &Cards::My(Zone::Hand, Vec::new()), None)?;
                let words = english::step(step);
                self.push(Op::Choose(Box::new(Choice { into: Register::Picked, words, ..choice })));
                let picked = Query::of(Source::Register(Register::Picked));
                Op::Send(Box::new((picked, self.destination(&To::WaitingRoom)?)))
            }
            Step::Look(cards) => Op::Look(self.query(cards)?),
            Step::LookUpTo(cards) => Op::LookUpTo(self.end_for(cards, step)?),
            Step::Reveal(cards) => {
                Op::Reveal { become_seen: self.end(cards)?.is_some(), cards: self.query(cards)? }
            }
            Step::Shuffle => Op::Shuffle,
            Step::Damage(amount, Some(Who::Anyone)) => {
                let each =
                    [Who::Me, Who::Opponent].map(|who| Step::Damage(amount.clone(), Some(who)));
                return self.steps(&each);
            }
            Step::Damage(amount, who) => {
                Op::Damage(self.compiler.number(amount)?, who.unwrap_or(Who::Opponent))
            }
            Step::Give(cards, changes) => {
                Op::Give(Box::new(self.compiler.continuous(cards, changes)?), Duration::Turn)
            }
            Step::GiveUntil(duration, cards, changes) => {
                Op::Give(Box::new(self.compiler.continuous(cards, changes)?), *duration)
            }
            Step::Stand(cards) => Op::Turn(self.query(cards)?, Posture::Standing),
            Step::Rest(cards) => Op::Turn(self.query(cards)?, Posture::Rested),
            Step::Reverse(cards) => Op::Turn(self.query(cards)?, Posture::Reversed),
            Step::Move(cards, slots) => Op::Move(self.query(cards)?, slots.clone()),
            Step::Exchange(a, b) => Op::Exchange(Box::new([*self.query(a)?, *self.query(b)?])),
            Step::Icon(Icon::Shot) => {
                let alterations = [Alteration { topic: Topic::SHOT, amount: Number::Fixed(1) }];
                let shot =
                    Continuous { cards: Source::Attacker.into(), alterations: alterations.into() };
                Op::Give(Box::new(shot), Duration::Turn)
            }
            Step::Icon(icon) => {
                return self.steps(&keywords::icon(*icon, self.compiler.prints.has_permits));
            }
            Step::Later(_, ability) if !matches!(ability.kind, Kind::Auto(_)) => {
                return Err("`later` takes an `auto` ability".to_owned());
            }
            Step::Later(duration, ability) | Step::Lasting(duration, ability) => {
                if !matches!(ability.kind, Kind::Auto(_) | Kind::Cont(..) | Kind::Instead(_)) {
                    return Err("`lasting` takes an `auto`, `cont` or `instead` ability".to_owned());
                }
                let (ability, duration) = (self.compiler.ability(ability, None)?, *duration);
                Op::Delay { ability, duration, is_once: matches!(step, Step::Later(..)) }
            }
            Step::Lose(who) => Op::Lose(*who),
            Step::Script(name) => Op::Script(self.compiler.scripted(name)?, name.clone()),
            _ => return self.control(step, following),
        };
        self.push(op);
        Ok(())
    }

    /// The steps that hold others.
    fn control(&mut self, step: &Step, following: &[Step]) -> Compiled<()> {
        match step {
            Step::Steps(steps) => self.steps(steps)?,
            Step::If(condition, then, otherwise) => {
                let test: Test = self.compiler.test(condition)?;
                let mut skip = self.push(Op::JumpUnless(test, 0));
                self.step(then, following)?;
                if let Some(otherwise) = otherwise {
                    let past = self.push(Op::Jump(0));
                    self.land(std::mem::replace(&mut skip, past));
                    self.step(otherwise, following)?;
                }
                self.land(skip);
            }
            Step::May(steps) => {
                let skip = self.offer(None, &[steps, if_you_do(following)].concat())?;
                self.steps(steps)?;
                self.land(skip);
            }
            Step::Pay(cost) => {
                let skip = self.offer(Some(cost), if_you_do(following))?;
                self.payment(cost)?;
                self.push(Op::SetDid);
                self.land(skip);
            }
            Step::OneOf(steps) => self.branches(steps)?,
            Step::Repeat(times, steps) | Step::RepeatUpTo(times, steps) => {
                if self.loops == MAX_LOOPS {
                    return Err(format!("`repeated` nests at most {MAX_LOOPS} deep"));
                }
                let times = self.compiler.number(times)?;
                self.push(Op::Count(self.loops, times));
                let round = self.push(Op::Round(self.loops, 0));
                let may_stop = matches!(step, Step::RepeatUpTo(..));
                let stop = may_stop.then(|| self.offer(None, steps)).transpose()?;
                self.loops += 1;
                self.steps(steps)?;
                self.loops -= 1;
                self.push(Op::Jump(round));
                stop.into_iter().chain([round]).for_each(|exit| self.land(exit));
            }
            Step::Opponent(steps) => {
                self.push(Op::Switch);
                self.steps(steps)?;
                self.push(Op::Switch);
            }
            _ => unreachable!("`step` compiles the others"),
        }
        Ok(())
    }

    fn declaration(&mut self, least: i32, most: i32) -> Compiled<()> {
        if least > most {
            return Err("`declare` takes the lower number first".to_owned());
        }
        // To a pilot that cannot tell what the number is for, a usual one is best.
        let option = |number: i32| {
            let other = -(number as f32 - USUAL_COUNT).abs();
            let gist = Gist { other, ..Gist::NOTHING };
            (number, Branch { start: 0, test: None, words: format!("name {number}"), gist })
        };
        self.naming((least..=most).take(MAX_NAMED + 1).map(option).collect())
    }

    fn choice_of_trait(&mut self, cards: &Cards) -> Compiled<()> {
        let prints = self.compiler.prints;
        let owner = self.compiler.home.owner();
        let owner = if Guess::of(cards, self.chosen).is_mine { owner } else { owner.other() };
        let printed = prints.all.of(owner).flat_map(|piece| prints.card(piece).traits.clone());
        let mentions =
            prints.all.iter().flat_map(|piece| prints.abilities(piece)).flat_map(Ability::mentions);
        let given = mentions.filter(|it| it.role == Role::GivenTrait).flat_map(|it| it.names);
        let mut options: Vec<(i32, Branch)> = Vec::new();
        for name in printed.chain(given) {
            let mark = marks::of_trait(&name);
            if options.iter().all(|(other, _)| *other != mark) {
                let words = format!("choose the trait {name}");
                let has_it =
                    Condition::Any(Box::new(cards.clone()), vec![Condition::Trait(vec![name])]);
                let test = Some(self.compiler.test(&has_it)?);
                options.push((mark, Branch { start: 0, test, words, gist: Gist::NOTHING }));
            }
        }
        self.naming(options)
    }

    /// A choice among numbers, of which the chosen one is noted. With none to choose, 0 is.
    fn naming(&mut self, options: Vec<(i32, Branch)>) -> Compiled<()> {
        if options.len() > MAX_NAMED {
            return Err(format!("a player chooses among {MAX_NAMED} numbers or traits at most"));
        }
        let (fork, mut branches) = (self.push(Op::Branch(Box::default())), Vec::new());
        self.push(Op::Remember(Number::Fixed(0)));
        let mut exits = vec![self.push(Op::Jump(0))];
        for (number, branch) in options {
            branches
                .push(Branch { start: self.push(Op::Remember(Number::Fixed(number))), ..branch });
            exits.push(self.push(Op::Jump(0)));
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        self.code[fork] = Op::Branch(branches.into());
        Ok(())
    }

    fn branches(&mut self, steps: &[Step]) -> Compiled<()> {
        if !(1..=MAX_BRANCHES).contains(&steps.len()) {
            return Err(format!("`one_of` takes 1 to {MAX_BRANCHES} steps"));
        }
        let fork = self.push(Op::Branch(Box::default()));
        let (mut branches, mut exits) = (Vec::new(), Vec::new());
        for step in steps {
            let gist = Gist::after(self.chosen, std::slice::from_ref(step));
            branches.push(Branch {
                start: self.code.len(),
                test: None,
                words: english::step(step),
                gist,
            });
            self.step(step, &[])?;
            exits.push(self.push(Op::Jump(0)));
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        self.code[fork] = Op::Branch(branches.into());
        Ok(())
    }
}

/// The step that hangs on the one before `following`, if there is one.
fn if_you_do(following: &[Step]) -> &[Step] {
    match following {
        [Step::If(Condition::Did, ..), ..] => &following[..1],
        _ => &[],
    }
}

//! Costs and steps in English.

use super::super::notation::Notation;
use super::super::{
    Amount, Ban, Cards, Change, Condition, Cost, Duration, Icon, Permit, Slots, Step, To, Who,
};
use super::cards::{amount, condition, so_many, so_many_that, those, who};
use crate::input::names::listed;

/// `2 stock, and discard 1 character`
pub(crate) fn price(cost: &[Cost]) -> String {
    let part = |part: &Cost| match part {
        Cost::Stock(count) => format!("{count} stock"),
        Cost::Discard(count, tests) => {
            format!("discard {}", so_many_that(&Amount::Number(*count), tests))
        }
        Cost::Choose(count, cards) => step(&Step::Choose(Amount::Number(*count), cards.clone())),
        Cost::TurnDown(count, cards) => {
            format!("turn {} face down", so_many(&Amount::Number(*count), cards))
        }
        Cost::Steps(steps) => sequence(steps),
        Cost::Mill(count) => step(&Step::Mill(Amount::Number(*count))),
        Cost::Rest(count, cards) => format!("rest {}", so_many(&Amount::Number(*count), cards)),
        Cost::Send(_, cards @ (Cards::Top(..) | Cards::Bottom(..)), to) => {
            format!("send {} {}", those(cards), whither(to))
        }
        Cost::Send(count, cards, to) => {
            format!("send {} {}", so_many(&Amount::Number(*count), cards), whither(to))
        }
        Cost::Reveal(count, cards) => format!("reveal {}", so_many(&Amount::Number(*count), cards)),
    };
    listed(cost.iter().map(part), "and")
}

pub(crate) fn sequence(steps: &[Step]) -> String {
    match steps {
        [] => "do nothing".to_owned(),
        _ => steps.iter().map(step).collect::<Vec<_>>().join(", then "),
    }
}

/// What a cost is paid for. There, "if you do" goes without saying.
pub(crate) fn purpose(steps: &[Step]) -> String {
    match steps {
        [Step::If(Condition::Did, then, None)] => step(then),
        _ => sequence(steps),
    }
}

pub(crate) fn step(one: &Step) -> String {
    use Step::*;
    let cards = |count: &Amount| so_many_that(count, &[]);
    match one {
        Steps(steps) => sequence(steps),
        Choose(count, among) => format!("choose {}", so_many(count, among)),
        ChooseUpTo(count, among) => format!("choose up to {}", so_many(count, among)),
        Send(sent, to) => format!("send {} {}", those(sent), whither(to)),
        SendUpTo(sent, to) => format!("send up to {} {}", those(sent), whither(to)),
        Draw(count) => format!("draw {}", cards(count)),
        DrawUpTo(count) => format!("draw up to {}", cards(count)),
        Discard(count) => format!("discard {}", cards(count)),
        Mill(count) => format!("send {} from your deck's top to the waiting room", cards(count)),
        Flip(count) => format!("flip {} from your deck's top", cards(count)),
        Look(seen) => format!("look at {}", those(seen)),
        LookUpTo(seen) => format!("look at up to {}", those(seen)),
        Reveal(shown) => format!("reveal {}", those(shown)),
        Shuffle => "shuffle your deck".to_owned(),
        ShuffleStock => "shuffle your stock".to_owned(),
        Also(choice) => format!("also {}", step(choice)),
        ChooseAtRandom(among) => format!("choose {} at random", so_many(&Amount::Number(1), among)),
        ChooseTrait(among) => format!("choose a trait of {}", those(among)),
        Keep(kept) => format!("count {} as chosen", those(kept)),
        Gather(gathered) => format!("count {} as seen", those(gathered)),
        Note(number) => format!("note {}", amount(number)),
        Declare(least, most) => format!("name and note a number from {least} to {most}"),
        TurnDown(turned) => format!("turn {} face down", those(turned)),
        TurnUp(turned) => format!("turn {} face up", those(turned)),
        Play(played) => format!("play {} without paying its cost", those(played)),
        Defend(defender) => format!("make {} the defender", those(defender)),
        Damage(count, player) => {
            let player = player.map_or(who(Who::Opponent), everyone);
            match count {
                Amount::Number(count) => format!("deal {count} damage to {player}"),
                _ => format!("deal {player} as much damage as {}", amount(count)),
            }
        }
        Give(given, changes) => format!("{} {}", gift(given, changes), until(Duration::Turn)),
        GiveUntil(end, given, changes) => format!("{} {}", gift(given, changes), until(*end)),
        Stand(turned) => format!("stand {}", those(turned)),
        Rest(turned) => format!("rest {}", those(turned)),
        Reverse(turned) => format!("reverse {}", those(turned)),
        Move(moved, tests) => format!("move {} to another slot{}", those(moved), slots(tests)),
        Exchange(a, b) => format!("exchange {} and {}", those(a), those(b)),
        Icon(icon) => format!("use the {icon} icon ({})", meaning(*icon)),
        If(test, then, otherwise) => {
            let otherwise = otherwise.as_ref().map(|other| format!("; otherwise {}", step(other)));
            format!("if {}, {}{}", condition(test), step(then), otherwise.unwrap_or_default())
        }
        May(steps) => format!("you may {}", sequence(steps)),
        Pay(cost) => format!("you may pay [{}]", price(cost)),
        OneOf(steps) => {
            format!("either {}", steps.iter().map(step).collect::<Vec<_>>().join(", or "))
        }
        Repeat(times, steps) => format!("{}, as often as {}", sequence(steps), amount(times)),
        RepeatUpTo(times, steps) => {
            format!("{}, at most as often as {}", sequence(steps), amount(times))
        }
        Opponent(steps) => format!("your opponent is told \"{}\"", sequence(steps)),
        Later(end, ability) => format!("once {}, \"{}\"", until(*end), ability.in_english()),
        Lasting(end, ability) => format!("{}, \"{}\"", until(*end), ability.in_english()),
        Lose(player) => format!("the game is lost for {}", everyone(*player)),
        Script(_) => "do what its script says".to_owned(),
    }
}

fn everyone(player: Who) -> &'static str {
    if player == Who::Anyone { "both players" } else { who(player) }
}

fn meaning(icon: Icon) -> &'static str {
    Icon::WORDS[icon as usize].about
}

fn until(end: Duration) -> &'static str {
    match end {
        Duration::Game => "for good",
        _ => Duration::WORDS[end as usize].about,
    }
}

/// `give this card +500 power`
pub(super) fn gift(cards: &Cards, changes: &[Change]) -> String {
    let signed = |by: &Amount, figure: &str| match by {
        Amount::Number(by) => format!("{by:+} {figure}"),
        _ => format!("as much more {figure} as {}", amount(by)),
    };
    let change = |change: &Change| match change {
        Change::Power(by) => signed(by, "power"),
        Change::Soul(by) => signed(by, "soul"),
        Change::Level(by) => signed(by, "level"),
        Change::Cost(by) => signed(by, "cost"),
        Change::Checks(by) => signed(by, "trigger checking"),
        Change::Trait(name) => format!("the trait {name}"),
        Change::Ability(gained) => format!("\"{}\"", gained.in_english()),
        Change::Cannot(ban) => format!("\"cannot {}\"", Ban::WORDS[*ban as usize].about),
        Change::LosesTrait => "the loss of the chosen trait".to_owned(),
        Change::Name(name) => format!("the further name \"{name}\""),
        Change::Color(color) => format!("the further colour {color}"),
        Change::Icon(icon) => format!("a further {icon} icon"),
        Change::ThisAbility => "this ability".to_owned(),
        Change::Can(permit) => format!("\"can {}\"", Permit::WORDS[*permit as usize].about),
        Change::NoSidePenalty => "side attacks that lose no soul".to_owned(),
        Change::NoColorNeeded => "leave to be played without its colour".to_owned(),
        Change::GreatPerformance => "Great Performance".to_owned(),
    };
    format!("give {} {}", those(cards), listed(changes.iter().map(change), "and"))
}

fn slots(tests: &[Slots]) -> String {
    let test = |test: &Slots| match test {
        Slots::Open => "is open".to_owned(),
        Slots::Center | Slots::Back => format!("is on the {test} stage"),
        Slots::Faced => "a character faces".to_owned(),
        Slots::At(slot) => format!("is the {} one", slot.name()),
        Slots::OfThis => "is this card's".to_owned(),
        Slots::OfThat => "is that card's".to_owned(),
        Slots::OfChosen => "was that of what was chosen".to_owned(),
        Slots::OfEarlier => "was that of what was chosen before".to_owned(),
        Slots::OfPaid => "was that of what was paid".to_owned(),
        Slots::FacingThis => "faces this card".to_owned(),
    };
    if tests.is_empty() {
        String::new()
    } else {
        format!(" that {}", listed(tests.iter().map(test), "and"))
    }
}

fn whither(to: &To) -> String {
    let zone = to.zone().name();
    match to {
        To::StockBottom | To::ClockBottom | To::DeckBottom => {
            format!("to the bottom of the {zone}")
        }
        To::DeckTop => "to the top of the deck".to_owned(),
        To::Deck => "into the deck, and shuffle that".to_owned(),
        To::MemoryFaceDown => "to the memory, face down".to_owned(),
        To::Stage(tests) => format!("to a slot{}", slots(tests)),
        To::StageRested(tests) => format!("rested to a slot{}", slots(tests)),
        To::Under(host) => format!("under {} as a marker", those(host)),
        To::UnderFaceUp(host) => format!("under {} as a face-up marker", those(host)),
        _ => format!("to the {zone}"),
    }
}

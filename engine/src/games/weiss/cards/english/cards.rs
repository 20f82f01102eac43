//! Players, cards, conditions and amounts in English.

use super::super::notation::Notation;
use super::super::{Amount, Aspect, Cards, Condition, Label, Means, Permit, Who, Zone};
use crate::input::names::listed;
use crate::wording::capitalised;

pub(super) fn who(player: Who) -> &'static str {
    ["you", "your opponent", "either player"][player as usize]
}

pub(super) fn whose(player: Who) -> &'static str {
    ["your", "your opponent's", "either player's"][player as usize]
}

pub(super) fn label(label: Label) -> String {
    capitalised(&label.to_string().replace('_', " "))
}

fn aspect(aspect: Aspect) -> &'static str {
    ["name", "colour", "trait", "trigger icon"][aspect as usize]
}

fn quoted(names: &[String]) -> String {
    listed(names.iter().map(|name| format!("\"{name}\"")), "or")
}

/// Conditions on a card, as the words before its noun, the noun, and a remark after its place.
fn described(tests: &[Condition], usual: &str, is_plural: bool) -> (String, String) {
    let (mut words, mut noun, mut remarks) = (Vec::new(), usual, Vec::new());
    for test in tests {
        match test {
            Condition::Character => noun = "character",
            Condition::Event => noun = "event",
            Condition::Climax => noun = "climax",
            Condition::Other => words.insert(0, "other".to_owned()),
            Condition::Color(color) => words.push(color.to_string()),
            Condition::Trait(names) => words.push(listed(names, "or")),
            Condition::Standing | Condition::Rested | Condition::Reversed => {
                words.push(test.to_string());
            }
            _ => remarks.push(condition(test)),
        }
    }
    let ending = if noun == "climax" { "es" } else { "s" };
    words.push(format!("{noun}{}", if is_plural { ending } else { "" }));
    let remark = (!remarks.is_empty()).then(|| format!(" (if {})", listed(remarks, "and")));
    (words.join(" "), remark.unwrap_or_default())
}

/// `a red character`
pub(super) fn kind(tests: &[Condition], usual: &str) -> String {
    if let [Condition::Named(names)] = tests {
        return quoted(names);
    }
    let (words, remark) = described(tests, usual, false);
    let is_vowel = words.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
    format!("{} {words}{remark}", if is_vowel { "an" } else { "a" })
}

/// `2 red characters`
pub(super) fn so_many_that(count: &Amount, tests: &[Condition]) -> String {
    let (words, remark) = described(tests, "card", *count != Amount::Number(1));
    format!("{} {words}{remark}", amount(count))
}

fn in_zone(cards: &Cards) -> Option<(&'static str, Zone, &[Condition])> {
    match cards {
        Cards::My(zone, tests) => Some((whose(Who::Me), *zone, tests)),
        Cards::Their(zone, tests) => Some((whose(Who::Opponent), *zone, tests)),
        _ => None,
    }
}

/// `2 characters in your waiting room`
pub(super) fn so_many(count: &Amount, cards: &Cards) -> String {
    match in_zone(cards) {
        Some((owner, zone, tests)) if zone != Zone::Stage => {
            let (words, remark) = described(tests, "card", *count != Amount::Number(1));
            format!("{} {words} in {owner} {}{remark}", amount(count), zone.name())
        }
        _ if *cards == Cards::This => those(cards),
        _ => format!("{} of {}", amount(count), those(cards)),
    }
}

/// Any one of the cards, as the subject of a sentence.
pub(super) fn one_of(cards: &Cards) -> String {
    use Cards::*;
    match cards {
        This | That | It | BattleOpponent | Facing | Attacker | Defender | Id(_) => those(cards),
        _ => so_many(&Amount::Number(1), cards),
    }
}

pub(super) fn those(cards: &Cards) -> String {
    use Cards::*;
    let end = |end: &str, player: &Who, zone: &Zone, count: &Amount| {
        let cards = match count {
            Amount::Number(1) => "card".to_owned(),
            _ => format!("{} cards", amount(count)),
        };
        format!("the {end} {cards} of {} {}", whose(*player), zone.name())
    };
    let plain = match cards {
        This => "this card",
        That | Id(_) => "that card",
        It => "it",
        Chosen => "what was chosen",
        Earlier => "what was chosen before",
        Seen => "the cards seen",
        Rest => "the rest",
        Moved => "what was just moved",
        Paid => "what was paid",
        BattleOpponent => "its battle opponent",
        Facing => "the character that faces it",
        Attacker => "the attacker",
        Defender => "the defender",
        My(zone, tests) | Their(zone, tests) => {
            let owner = whose(if let My(..) = cards { Who::Me } else { Who::Opponent });
            let is_stage = *zone == Zone::Stage;
            let (words, remark) =
                described(tests, if is_stage { "character" } else { "card" }, true);
            return match is_stage {
                true => format!("{owner} {words}{remark}"),
                false => format!("the {words} in {owner} {}{remark}", zone.name()),
            };
        }
        AllMine(tests) => {
            let (words, remark) = described(tests, "card", true);
            return format!("your {words} in every zone{remark}");
        }
        Top(player, zone, count) => return end("top", player, zone, count),
        Bottom(player, zone, count) => return end("bottom", player, zone, count),
        Markers(hosts) => return format!("the markers under {}", those(hosts)),
        Only(all, tests) => {
            let (words, remark) = described(tests, "card", true);
            return format!("the {words} among {}{remark}", those(all));
        }
        Both(parts) => return listed(parts.iter().map(those), "and"),
    };
    plain.to_owned()
}

pub(super) fn condition(test: &Condition) -> String {
    use Condition::*;
    let compared = |a, relation: &str, b| format!("{} is {relation}{}", amount(a), amount(b));
    match test {
        Character | Event | Climax | Color(_) | Trait(_) | Named(_) => {
            format!("it is {}", kind(std::slice::from_ref(test), "card"))
        }
        NameHas(parts) | NameWord(parts) => format!("its name has {}", quoted(parts)),
        Icon(icon) => format!("it has a {icon} icon"),
        Has(own) => format!("it has {}", label(*own)),
        Other => "it is not this card".to_owned(),
        Of(player) => format!("it is {} card", whose(*player)),
        Shares(shared, cards) => {
            format!("it shares its {} with {}", aspect(*shared), one_of(cards))
        }
        FaceDown => "it lies face down".to_owned(),
        Can(permit) => format!("it can {}", Permit::WORDS[*permit as usize].about),
        Playable => "it can be played".to_owned(),
        By(means, tests) => {
            let means = match means {
                Means::Effect => "an effect",
                Means::Auto => "an AUTO effect",
                Means::Act => "an ACT effect",
                Means::Combo => "a combo's effect",
                Means::Brainstorm => "a Brainstorm",
            };
            format!("the cause is {means} of {}", kind(tests, "card"))
        }
        Among(cards) => format!("it is {}", one_of(cards)),
        In(zone) => format!("it is in the {}", zone.name()),
        At(slot) => format!("it is in the {} slot", slot.name()),
        Center | Back => format!("it is on the {test} stage"),
        InFront => "it is in front of this card".to_owned(),
        Behind => "it is behind this card".to_owned(),
        Faced => "a character faces it".to_owned(),
        Standing | Rested | Reversed => format!("it is {test}"),
        InBattle => "it is in battle".to_owned(),
        Fresh => "it was played in this turn".to_owned(),
        Any(cards, tests) if tests.is_empty() => format!("there is {}", one_of(cards)),
        Any(cards, tests) => format!("{} is {}", one_of(cards), kind(tests, "card")),
        Every(cards, tests) => format!("each of {} is {}", those(cards), kind(tests, "card")),
        Attacking(way) => format!("the attack is {way}"),
        Turn(player) => format!("it is {} turn", whose(*player)),
        During(phase) => format!("it is the {phase} phase"),
        Did => "you do".to_owned(),
        WasCancelled => "that damage is cancelled".to_owned(),
        AtLeast(a, b) => compared(a, "at least ", b),
        AtMost(a, b) => compared(a, "at most ", b),
        Above(a, b) => compared(a, "above ", b),
        Below(a, b) => compared(a, "below ", b),
        Equal(a, b) => compared(a, "", b),
        And(all) => listed(all.iter().map(condition), "and"),
        Or(all) => listed(all.iter().map(condition), "or"),
        Not(test) => format!("it is not so that {}", condition(test)),
        Script(_) => "its script allows".to_owned(),
    }
}

pub(super) fn amount(number: &Amount) -> String {
    use Amount::*;
    let of = |figure: &str, cards: &Option<Box<Cards>>| match cards {
        Some(cards) => format!("the {figure} of {}", those(cards)),
        None => format!("its {figure}"),
    };
    let part = |number: &Amount| match number {
        Plus(..) | Minus(..) => format!("({})", amount(number)),
        _ => amount(number),
    };
    match number {
        Number(number) => number.to_string(),
        Count(cards) => match in_zone(cards) {
            Some((owner, Zone::Level, [])) => format!("{owner} level"),
            _ => format!("the number of {}", those(cards)),
        },
        Level(cards) => of("level", cards),
        Cost(cards) => of("cost", cards),
        Power(cards) => of("power", cards),
        Soul(cards) => of("soul", cards),
        Icons(cards, icon) => {
            let kind = icon.map_or("trigger".to_owned(), |icon| icon.to_string());
            format!("the number of {kind} icons on {}", those(cards))
        }
        Damage => "that damage".to_owned(),
        Different(counted, cards) => {
            format!("the number of different {}s of {}", aspect(*counted), those(cards))
        }
        Highest(cards, each) => format!("the most, among {}, of {}", those(cards), amount(each)),
        Noted => "the noted number".to_owned(),
        TurnNumber => "the number of this turn".to_owned(),
        Attacks => "the number of attacks in this turn".to_owned(),
        If(test, a, b) => format!("({} if {}, or else {})", amount(a), condition(test), amount(b)),
        Plus(a, b) => format!("{} + {}", amount(a), part(b)),
        Minus(a, b) => format!("{} - {}", amount(a), part(b)),
        Times(a, b) => format!("{} × {}", part(a), part(b)),
        Over(a, b) => format!("{} ÷ {}", part(a), part(b)),
        Script(_) => "what its script gives".to_owned(),
    }
}

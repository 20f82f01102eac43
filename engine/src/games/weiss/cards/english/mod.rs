//! Abilities in plain English: for a card that has no text, and for what a person is asked.

mod cards;
mod steps;

pub(crate) use steps::{price, purpose, sequence, step};

use super::{Ability, Kind, Trigger, Would, Zone};
use crate::input::names::listed;
use crate::wording::{capitalised, counted};
use cards::{condition, one_of, those, who, whose};

impl Ability {
    /// What it does, as a sentence.
    pub(crate) fn in_english(&self) -> String {
        let opening = match &self.kind {
            Kind::Act => "In your main phase".to_owned(),
            Kind::Counter => "As a counter".to_owned(),
            Kind::Auto(cause) => format!("When {}", trigger(cause)),
            Kind::Cont(cards, changes) => capitalised(&steps::gift(cards, changes)),
            Kind::Effect => String::new(),
            Kind::Instead(event) => format!("Whenever {}, instead", would(event)),
            Kind::Encore => "Encore".to_owned(),
            Kind::Backup(power, level) => format!("Backup {power}, from level {level}"),
            Kind::Bond(wanted) => {
                format!("Bond, for {}", cards::kind(std::slice::from_ref(wanted), "card"))
            }
            Kind::Shift(level) => format!("Shift, from level {level}"),
        };
        let terms = [
            Some(opening).filter(|opening| !opening.is_empty()),
            self.zone.map(|zone| format!("while in the {}", zone.name())),
            self.limit.map(|limit| format!("at most {} a turn", counted(limit, "time"))),
            self.condition.as_ref().map(|test| format!("if {}", condition(test))),
        ];
        let mut words = terms.into_iter().flatten().collect::<Vec<_>>().join(", ");
        if !self.cost.is_empty() {
            words += &format!(" [{}]", price(&self.cost));
        }
        if !self.steps.is_empty() {
            words +=
                &format!("{}{}", if words.is_empty() { "" } else { ": " }, sequence(&self.steps));
        }
        capitalised(words.trim_start()) + "."
    }
}

fn leaving(to: Option<Zone>) -> String {
    to.map_or("play".to_owned(), |zone| format!("play for the {}", zone.name()))
}

fn trigger(cause: &Trigger) -> String {
    use Trigger::*;
    let does = |cards, deed: &str| format!("{} {deed}", one_of(cards));
    match cause {
        Begins(player, phase) => format!("{} {phase} phase begins", whose(*player)),
        Placed(cards, None) => does(cards, "is placed"),
        Placed(cards, Some(zone)) => does(cards, &format!("is placed from the {}", zone.name())),
        PlacedBy(cards, label) => does(cards, &format!("is placed by {}", cards::label(*label))),
        Played(cards) => does(cards, "is played"),
        Leaves(cards, to) => does(cards, &format!("leaves {}", leaving(*to))),
        Sent(cards, to, from) => {
            let from = from.map(|zone| format!(" from the {}", zone.name())).unwrap_or_default();
            does(cards, &format!("has been put into the {}{from}", to.name()))
        }
        Shifted(cards) => does(cards, "moves to another slot"),
        Attacks(cards, None) => does(cards, "attacks"),
        Attacks(cards, Some(way)) => does(cards, &format!("makes a {way} attack")),
        Attacked(cards) => does(cards, "is frontal attacked"),
        AttackEnds(cards) => does(cards, "ends its attack"),
        Checked(cards) => does(cards, "shows in a trigger check"),
        Reversed(cards) => does(cards, "is reversed"),
        Rested(cards) => does(cards, "is rested"),
        Stood(cards) => does(cards, "stands"),
        Cancelled(cards) => does(cards, "has its damage cancelled"),
        Hits(cards) => does(cards, "deals damage that is not cancelled"),
        Cancels(player) => format!("damage to {} is cancelled", who(*player)),
        Damaged(player) => format!("damage to {} is not cancelled", who(*player)),
        Uses(player, label) => {
            format!(
                "{} is used by {}",
                label.map_or("an ACT".to_owned(), cards::label),
                who(*player)
            )
        }
        Used(label) => format!("this card's {} is used", cards::label(*label)),
        LevelsUp(player) => format!("{} level goes up", whose(*player)),
        Refreshes(player) => format!("{} deck is refreshed", whose(*player)),
        While(cause, test) => format!("{} while {}", trigger(cause), condition(test)),
        Either(causes) => listed(causes.iter().map(trigger), "or"),
    }
}

fn would(event: &Would) -> String {
    match event {
        Would::Leave(cards, to) => format!("{} would leave {}", those(cards), leaving(*to)),
        Would::Reverse(cards) => format!("{} would be reversed", those(cards)),
        Would::Attack(cards) => format!("{} would attack", those(cards)),
        Would::Damage(player) => format!("{} would be dealt damage", who(*player)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;
    use crate::games::weiss::Weiss;

    #[test]
    fn an_ability_reads_as_a_sentence() {
        let cases = [
            ("encore cost discard(1, character)", "Encore [discard 1 character]."),
            (
                "effect do choose_up_to(2, my(waiting_room, character, level <= 1)), send(chosen, hand)",
                "Choose up to 2 characters in your waiting room (if its level is at most 1), then \
                 send what was chosen to the hand.",
            ),
            (
                "auto(attacks(this)) limit 1 cost stock(2) do damage(1)",
                "When this card attacks, at most 1 time a turn [2 stock]: deal 1 damage to your opponent.",
            ),
            (
                "cont(my(stage, other, trait(Wood)), power(500)) if turn(me)",
                "Give your other Wood characters +500 power, if it is your turn.",
            ),
        ];
        for (written, sentence) in cases {
            assert_eq!(written.parse::<Ability>().unwrap().in_english(), sentence);
        }
    }

    #[test]
    fn no_built_in_ability_reads_as_code() {
        let rules = Setup::default().rules::<Weiss>().unwrap();
        let cards = rules.settings().decks().iter().flat_map(|deck| deck.cards());
        let sentences = cards.flat_map(|(card, _)| &card.abilities).map(Ability::in_english);
        let sentences: Vec<String> = sentences.collect();
        assert!(sentences.len() > 40);
        for sentence in sentences {
            let has_call =
                sentence.match_indices('(').any(|(at, _)| !sentence[..at].ends_with(' '));
            assert!(!has_call && !sentence.contains('_'), "{sentence}");
        }
    }
}

//! When an ability works, in words.

use super::Wording;
use crate::games::dominion::cards::effect::{Home, Occasion, Term, Trigger, Whose};

impl Wording<'_> {
    pub(super) fn home(self, home: Home, trigger: &Trigger) -> String {
        let when = self.trigger(trigger);
        match home {
            Home::This => when,
            Home::Hand if trigger.occasion == Occasion::Discards => format!("{when}, may show it"),
            Home::Hand => format!("{when}, may show this from hand"),
            Home::Play if trigger.occasion == Occasion::Begins => {
                format!("while this is in play, {}", when.replacen(" any ", " another ", 1))
            }
            Home::Play => format!("while this is in play, {when}"),
            Home::Tavern => format!("on the Tavern mat, {when}"),
            Home::Game if trigger.occasion == Occasion::SetUp => when,
            Home::Game => format!("for every player, {when}"),
        }
    }

    pub(super) fn trigger(self, trigger: &Trigger) -> String {
        let (who, ending, whose) = match trigger.whose {
            Whose::Own => ("you", "", "your"),
            Whose::Other => ("an opponent", "s", "an opponent's"),
            Whose::Anyone => ("anyone", "s", "anyone's"),
            Whose::Right => ("the previous player", "s", "the previous player's"),
        };
        let what = match trigger.filter.among[..] {
            [Term::This] => "this".to_owned(),
            _ => format!("any {}", self.filter(&trigger.filter, false)),
        };
        let when = match trigger.occasion {
            Occasion::Shuffles => format!("when {who} shuffle{ending}"),
            Occasion::Attack => format!("when {who} play{ending} an Attack"),
            Occasion::SetUp => "at set-up".to_owned(),
            Occasion::Begins => format!("as {who} play{ending} {what}, first"),
            Occasion::BuyPhaseStarts => format!("as {whose} Buy phase starts"),
            Occasion::TurnEnds => format!("as {whose} turn ends"),
            Occasion::Plays => format!("when {who} play{ending} {what}"),
            Occasion::Buys => format!("when {who} buy{ending} {what}"),
            Occasion::Gains => format!("when {who} gain{ending} {what}"),
            Occasion::Trashes => format!("when {who} trash{} {what}", ending.replace('s', "es")),
            Occasion::Discards => format!("when {who} discard{ending} {what}"),
            Occasion::TurnStarts => format!("as {whose} turn starts"),
            Occasion::BuyPhaseEnds => format!("as {whose} Buy phase ends"),
            Occasion::CleansUp => format!("at {whose} Clean-up"),
        };
        trigger
            .condition
            .as_ref()
            .map_or_else(|| when.clone(), |it| format!("{when}, if {}", self.condition(it)))
    }
}

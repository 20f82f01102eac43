//! A card's effects in words, made from its data.

mod acts;
mod amounts;
mod selections;
mod triggers;

use super::definition::Addition;
use super::effect::{Act, Amount, Effect, Label, Menu, Until, Whom};
use super::kinds::Id;
use super::library::Library;
use super::traits::Trait;
use crate::input::names::listed;
use crate::wording::{capitalised, counted};
use selections::whither;

#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    library: &'a Library,
    /// The card that `same` means, where that is known.
    same: Option<Id>,
}

fn sentence(words: &str) -> String {
    capitalised(words) + if !words.starts_with('+') || words.contains(',') { "." } else { "" }
}

impl<'a> Wording<'a> {
    pub(crate) fn new(library: &'a Library) -> Wording<'a> {
        Wording { library, same: None }
    }

    /// Itself, naming this card where an effect says `same`.
    pub(crate) fn about(self, same: Option<Id>) -> Wording<'a> {
        Wording { same, ..self }
    }

    /// What a card does and scores, one effect a line.
    pub(crate) fn card(self, id: Id) -> Vec<String> {
        let (card, code) = (&self.library[id], &self.library.code);
        let effects = code.ability(card.play).effect.parts().iter().map(|part| self.effect(part));
        let abilities = card.abilities.iter().filter_map(|&(home, number)| {
            let ability = code.ability(number);
            Some(format!(
                "{}: {}",
                self.home(home, ability.trigger.as_ref()?),
                self.effect(&ability.effect)
            ))
        });
        let mut lines: Vec<String> =
            effects.chain(abilities).chain(self.rules(id)).map(|it| sentence(&it)).collect();
        lines.extend((card.points != 0).then(|| format!("{} VP", card.points)));
        let by_size = (card.cards_per_point > 0).then(|| counted(card.cards_per_point, "card"));
        lines.extend(by_size.map(|cards| format!("1 VP for every {cards} owned")));
        lines.extend(card.scores.iter().map(|amount| format!("VP: {}", self.amount(amount))));
        let for_all = card.game_scores.iter().map(|it| self.amount(it));
        lines.extend(for_all.map(|amount| format!("VP for each player: {amount}")));
        lines
    }

    /// What holds for a card apart from its effects and abilities.
    fn rules(self, id: Id) -> Vec<String> {
        let (card, mut rules) = (&self.library[id], Vec::new());
        rules.extend(card.discount.iter().map(|it| format!("costs less by {}", self.amount(it))));
        let barred_by = card.barred_by.iter().map(|it| self.filter(it, false));
        rules.extend(barred_by.map(|it| format!("cannot be bought with any {it} in play")));
        let barred_if = card.barred_if.iter().map(|it| self.condition(it));
        rules.extend(barred_if.map(|it| format!("cannot be bought if {it}")));
        rules.extend(card.can_be_overpaid.then(|| "can be overpaid".to_owned()));
        let gained_to = whither(card.gained_to).strip_prefix(',');
        rules.extend(gained_to.map(|words| format!("is gained{words}")));
        rules.extend(
            card.traits
                .has(Trait::Stashed)
                .then(|| "place it where you like in a shuffle".to_owned()),
        );
        rules.extend(card.addition.map(|addition| match addition {
            Addition::Pile { costs: [least, most], token, .. } => {
                format!("adds a {} pile of ${least} to ${most}", self.label(token))
            }
            Addition::Market(_) => {
                "adds a market deck of cards that are not in the supply".to_owned()
            }
        }));
        let when = card.changes_with.map_or("in this game".to_owned(), |mat| {
            format!("in your turns, with a card on the {} mat,", self.label(mat))
        });
        for &(original, stand_in) in &card.changes {
            let types = Vec::from_iter(self.library[stand_in].types.iter().map(|it| it.name()));
            let (name, text) = (self.library.names.of(original), self.card(stand_in).join(" "));
            rules.push(format!("{when} {name} is {}: {text}", listed(types, "and")));
        }
        rules
    }

    /// What people call a mat or a kind of token.
    pub(crate) fn label(self, label: Label) -> String {
        let printed = match label {
            Label::DEBT => "Debt",
            Label::COFFERS => "Coffers",
            Label::MINUS_CARD => "−1 Card",
            Label::MINUS_COIN => "−$1",
            Label::PLUS_CARD => "+1 Card",
            Label::PLUS_ACTION => "+1 Action",
            Label::PLUS_BUY => "+1 Buy",
            Label::PLUS_COIN => "+$1",
            Label::MINUS_COST => "−$2 cost",
            Label::TAVERN => "Tavern",
            _ => return self.library.names.of_label(label),
        };
        printed.to_owned()
    }

    /// So many tokens of one kind.
    pub(crate) fn tokens(self, count: impl Into<i64>, label: Label) -> String {
        match (count.into(), label) {
            (1, _) if (Label::MINUS_CARD..=Label::MINUS_COST).contains(&label) => {
                format!("the {} token", self.label(label))
            }
            (count, _) => counted(count, &format!("{} token", self.label(label))),
        }
    }

    pub(crate) fn effect(self, effect: &Effect) -> String {
        let inner = |part: &Effect| match part {
            Effect::All(_) | Effect::Then(_) | Effect::If(..) => format!("({})", self.effect(part)),
            _ => self.effect(part),
        };
        // What follows must not seem to be a part of it.
        let closed = |part: &Effect| match part {
            Effect::For(..) | Effect::Later(..) | Effect::Repeat(..) | Effect::Choose(_) => {
                format!("({})", self.effect(part))
            }
            _ => inner(part),
        };
        let otherwise = |part: &Effect| match *part == Effect::NOTHING {
            true => String::new(),
            false => format!("; if not, {}", inner(part)),
        };
        match effect {
            Effect::Act(act) => self.act(act),
            Effect::Select(selection) => self.selection(selection),
            Effect::All(parts) => {
                let part = |(place, part)| {
                    if place + 1 < parts.len() { closed(part) } else { inner(part) }
                };
                Vec::from_iter(parts.iter().enumerate().map(part)).join(", ")
            }
            Effect::If(condition, parts) => {
                format!(
                    "if {}: {}{}",
                    self.condition(condition),
                    self.effect(&parts[0]),
                    otherwise(&parts[1])
                )
            }
            Effect::Then(parts) if matches!(parts[0], Effect::Act(Act::Flip(_))) => {
                let (flip, reward) = (inner(&parts[0]), inner(&parts[1]));
                format!("{flip}; if it is now face up, {reward}{}", otherwise(&parts[2]))
            }
            Effect::Then(parts) => {
                format!("{}{}{}", closed(&parts[0]), self.reward(&parts[1]), otherwise(&parts[2]))
            }
            Effect::Choose(Menu { branches, .. }) if branches.len() == 1 => {
                format!("may {}", inner(&branches[0]))
            }
            Effect::Choose(Menu { picks, is_optional, is_by_owner, branches }) => {
                let who = if *is_by_owner { "you " } else { "" };
                let may = if *is_optional { "may " } else { "" };
                let branches = Vec::from_iter(branches.iter().map(inner)).join(" / ");
                format!("{who}{may}pick {} of: {branches}", self.amount(picks))
            }
            Effect::For(whom, part) => {
                let whom = match whom {
                    Whom::Others => "each opponent",
                    Whom::Everyone => "each player",
                    Whom::Left => "the next player",
                    Whom::They => "that player",
                };
                format!("{whom}: {}", self.effect(part))
            }
            Effect::Repeat(Amount::Number(times), part) => {
                format!("{times} times: {}", self.effect(part))
            }
            Effect::Repeat(times, part) => {
                format!("as many times as {}: {}", self.amount(times), self.effect(part))
            }
            Effect::Later(until, trigger, part) => {
                let when = match until {
                    Until::NextTurn if trigger.is_first => "next turn, before all else".to_owned(),
                    Until::NextTurn if trigger.is_next_turn() => "next turn".to_owned(),
                    Until::SecondTurn => "in two turns".to_owned(),
                    Until::TurnEnds if trigger.is_once => {
                        format!("once this turn, {}", self.trigger(trigger))
                    }
                    Until::TurnEnds => format!("this turn, {}", self.trigger(trigger)),
                    Until::NextTurn => format!("until your next turn, {}", self.trigger(trigger)),
                    Until::GameEnds => format!("from now on, {}", self.trigger(trigger)),
                };
                format!("{when}: {}", self.effect(part))
            }
            Effect::WithNumber(most, part) => {
                format!("pick a number up to {}: {}", self.amount(most), self.effect(part))
            }
            Effect::Instead(part) => format!("it does only this: {}", self.effect(part)),
        }
    }

    /// What follows from something that was done in full, with the words that join it to that.
    pub(crate) fn reward(self, reward: &Effect) -> String {
        match self.effect(reward) {
            words if words.is_empty() => words,
            words if words.starts_with('+') => format!(" for {words}"),
            words if matches!(reward, Effect::Select(_)) => format!(", to {words}"),
            words => format!(", and then {words}"),
        }
    }
}

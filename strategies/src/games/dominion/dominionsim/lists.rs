//! Writes a bot that has been read as the lists of a strategy file.

use std::collections::BTreeMap;

use winrate_engine::internal::dominion::Kind;

use super::bot::{Buy, Translation};
use crate::language::as_written;

const BASIC: [&str; 7] = ["Copper", "Silver", "Gold", "Estate", "Duchy", "Province", "Curse"];

impl Translation<'_> {
    pub(super) fn rule(&self, buy: &Buy) -> String {
        let name = as_written(self.name(buy.card));
        if buy.condition.is_empty() { name } else { format!("{name} if {}", buy.condition) }
    }

    /// The cards that it names and never buys, which DominionSim puts in the supply.
    pub(super) fn bystanders(&self) -> Vec<Kind> {
        let mut bystanders = Vec::new();
        for &card in &self.scope.named {
            let is_there = BASIC.contains(&self.name(card)) || self.scope.bought.contains(&card);
            bystanders.extend((!is_there && !bystanders.contains(&card)).then_some(card));
        }
        bystanders
    }

    /// DominionSim keeps the Estates that the bot would buy now, and the Coppers that
    /// this turn needs.
    pub(super) fn trash_rules(&self) -> Vec<String> {
        let unless_wanted = |name: &str| {
            let buys = self.buys.iter().filter(|buy| self.name(buy.card) == name);
            match Vec::from_iter(buys.map(|buy| buy.condition.as_str()))[..] {
                [] => Some(name.to_owned()),
                ref wanted if wanted.contains(&"") => None,
                ref wanted => Some(format!("{name} if not ({})", wanted.join(" or "))),
            }
        };
        let (money, junk) = self.trashing;
        let in_hand = "picked + in_hand(Curse) + in_hand(Estate) + in_hand(Copper)";
        let copper = format!(
            "Copper if total_money > {money} and \
             (card.spare or picks > 1 and {in_hand} >= {junk} or picks == 1 and not card.from_hand)"
        );
        let always = ["Curse", "any by card.junk if card.junk > 0"].map(str::to_owned);
        let habits = self.habits.iter().filter(|it| it.0 == "trash").map(|it| it.1.clone());
        habits.chain(always).chain(unless_wanted("Estate")).chain([copper]).collect()
    }

    /// Ironworks takes an Action that the bot would buy, if that lets another be played.
    fn gain_rules(&self) -> impl Iterator<Item = (&'static str, String)> {
        const IS_SHORT: &str =
            "resolving(Ironworks) and is(Action) and actions == 0 and in_hand(Action) > 0";
        let has_ironworks = self.buys.iter().any(|buy| self.name(buy.card) == "Ironworks");
        let buys = self
            .buys
            .iter()
            .filter(move |buy| has_ironworks && !BASIC.contains(&self.name(buy.card)));
        buys.map(|buy| {
            let parts = [IS_SHORT, &buy.condition].into_iter().filter(|it| !it.is_empty());
            (
                "gain",
                self.rule(&Buy { card: buy.card, condition: Vec::from_iter(parts).join(" and ") }),
            )
        })
    }

    pub(super) fn text(&self) -> String {
        let lines = |rules: &mut dyn Iterator<Item = String>| {
            rules.map(|it| format!("  {},\n", quoted(&it))).collect::<String>()
        };
        let mut text = self.head.clone();
        if let Some(bane) = self.bane {
            text += &format!("bane = {}\n", quoted(self.name(bane)));
        }
        if !self.notices.is_empty() {
            text += &format!("notices = [\n{}]\n", lines(&mut self.notices.iter().cloned()));
        }
        text += &format!(
            "\n[rules]\nbuy = [\n{}",
            lines(&mut self.buys.iter().map(|buy| self.rule(buy)))
        );
        if !self.bystanders().is_empty() {
            let never = |card| self.rule(&Buy { card, condition: "0".to_owned() });
            text += "  # These are never bought. Naming them puts them in the kingdom.\n";
            text += &lines(&mut self.bystanders().into_iter().map(never));
        }
        text += &format!("]\ntrash = [\n{}]\n", lines(&mut self.trash_rules().into_iter()));
        let mut habits: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (decision, rule) in
            self.habits.iter().filter(|it| it.0 != "trash").cloned().chain(self.gain_rules())
        {
            habits.entry(decision).or_default().push(rule);
        }
        for (decision, rules) in habits {
            text += &format!(
                "{decision} = [\n{}]\n",
                lines(&mut rules.into_iter().chain(["...".to_owned()]))
            );
        }
        text += "\n[options]\navoid_losing_end = true\n";
        if !self.start.is_empty() {
            text += &format!("\n[start]\n{}", self.start);
        }
        text
    }
}

pub(super) fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

//! Translates a `<player>` into a strategy file.

use winrate_engine::dominion::Cards;
use winrate_engine::internal::{check_name, printable};
use winrate_engine::{Card, CardSet, InputError};

use super::condition;
use super::element::Element;
use crate::language::{MAX_RULE_LENGTH, MAX_RULES, as_written};

/// The `<type>`s that change how DominionSim plays, each with what it does there.
const UNIMITATED_TYPES: [(&str, &str); 3] = [
    ("AppliesPPR", "passing over the last Province but one while behind"),
    ("RiffleShuffle", "an imperfect shuffle"),
    ("ShuffleOverhand", "an imperfect shuffle"),
];

/// The total money at which Chapel stops trashing Coppers, and at which its strategies do.
const MONEY_KEPT: u32 = 6;
const CHAPEL_STRATEGIES: [(&str, u32); 2] = [("aggressiveTrashing", 4), ("keepPayload", 9)];

/// One `<buy>`.
struct Buy {
    card: Card,
    /// All its conditions, joined by `and`.
    condition: String,
}

struct Translation<'a> {
    cards: &'a Cards,
    buys: Vec<Buy>,
    /// The cards that its conditions and its board name, which DominionSim puts in the supply.
    named: CardSet,
    money_kept: u32,
    /// What the bot asks for, and the strategy file does not do.
    notices: Vec<String>,
}

pub(super) fn translate(player: Element<'_>, cards: &Cards) -> Result<String, InputError> {
    let name = player.attribute("name");
    if let Some(name) = &name {
        check_name(name.text).map_err(|error| error.at(&name.place()))?;
    }
    let name = name.map(|name| name.text);
    let mut bot = Translation {
        cards,
        buys: Vec::new(),
        named: CardSet::NONE,
        money_kept: MONEY_KEPT,
        notices: Vec::new(),
    };
    bot.read_set_up(player)?;
    player.children("buy").try_for_each(|buy| bot.read_buy(buy))?;
    if bot.buys.len() + bot.bystanders().len() > MAX_RULES {
        return Err(player.error(format!("a bot has at most {MAX_RULES} rules")));
    }

    let mut text = comments(player) + "game = \"dominion\"\n";
    text.extend(name.map(|name| format!("name = {}\n", quoted(name))));
    if !bot.notices.is_empty() {
        let lines: String = bot.notices.iter().map(|it| format!("  {},\n", quoted(it))).collect();
        text += &format!("notices = [\n{lines}]\n");
    }
    text += &format!("\n[rules]\n{}{}", bot.buy_list(), bot.trash_list());
    text += "\n[options]\navoid_losing_end = true\n";
    Ok(text)
}

impl Translation<'_> {
    fn read_set_up(&mut self, player: Element<'_>) -> Result<(), InputError> {
        if let Some(start) = player.children("start_state").next() {
            return Err(start
                .error("`start_state` is not supported: all players start with the same cards")
                .with_help("take it out; `--set opening=5/2` forces an opening"));
        }
        for board in player.children("board") {
            if let Some(shelters) = board.attribute("Shelters").filter(|value| value.is("true")) {
                return Err(shelters
                    .place()
                    .error("winrate has no Shelters")
                    .with_help("only the base set is supported"));
            }
            if let Some(contents) = board.attribute("contents") {
                self.named |= contents.cards(self.cards)?.into_iter().collect();
            }
        }
        for label in player.children("type").filter_map(|label| label.attribute("name")) {
            for (name, what) in UNIMITATED_TYPES.iter().filter(|(name, _)| label.is(name)) {
                self.note(&format!("the type {name} ({what}) is not imitated"));
            }
        }
        Ok(())
    }

    fn read_buy(&mut self, buy: Element<'_>) -> Result<(), InputError> {
        let card = buy.required("name")?.card(self.cards)?;
        let conditions = buy.children("condition");
        let conditions =
            conditions.map(|one| condition::translate(one, self.cards, &mut self.named));
        let rule =
            Buy { card, condition: conditions.collect::<Result<Vec<_>, _>>()?.join(" and ") };
        if self.rule(&rule).chars().count() > MAX_RULE_LENGTH {
            let cause = format!("this comes to a rule of over {MAX_RULE_LENGTH} characters");
            return Err(buy.error(cause).with_help("give it fewer conditions"));
        }
        self.buys.push(rule);

        if let Some(strategy) = buy.attribute("strategy").filter(|value| !value.is("standard")) {
            let name = self.cards.name(card);
            let known =
                CHAPEL_STRATEGIES.iter().find(|(known, _)| name == "Chapel" && strategy.is(known));
            self.money_kept = known.map_or(self.money_kept, |&(_, money)| money);
            let how = if known.is_some() { "only roughly" } else { "not" };
            self.note(&format!("{name}'s strategy {} is {how} imitated", strategy.text));
        }
        Ok(())
    }

    fn note(&mut self, notice: &str) {
        let notice = printable(notice).replace('\n', " ");
        if self.notices.len() < MAX_RULES && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn rule(&self, buy: &Buy) -> String {
        let name = as_written(self.cards.name(buy.card));
        if buy.condition.is_empty() { name } else { format!("{name} if {}", buy.condition) }
    }

    /// The kingdom cards that it names and never buys.
    fn bystanders(&self) -> CardSet {
        self.named - self.cards.basic() - self.buys.iter().map(|buy| buy.card).collect()
    }

    fn buy_list(&self) -> String {
        let line = |buy: &Buy| format!("  {},\n", quoted(&self.rule(buy)));
        let mut lines: String = self.buys.iter().map(line).collect();
        if !self.bystanders().is_empty() {
            lines += "  # These are never bought. Naming them puts them in the kingdom.\n";
            let never = |card| line(&Buy { card, condition: "0".to_owned() });
            lines.extend(self.bystanders().iter().map(never));
        }
        format!("buy = [\n{lines}]\n")
    }

    /// DominionSim's Chapel keeps the Estates that the bot would buy now.
    fn trash_list(&self) -> String {
        let buys = |name| self.buys.iter().filter(move |buy| self.cards.name(buy.card) == name);
        if buys("Chapel").next().is_none() {
            return String::new();
        }
        let wanted: Vec<&str> = buys("Estate").map(|buy| buy.condition.as_str()).collect();
        let estate = match &wanted[..] {
            [] => Some("Estate".to_owned()),
            _ if wanted.contains(&"") => None,
            _ => Some(format!("Estate if not ({})", wanted.join(" or "))),
        };
        let copper = format!("Copper if total_money > {}", self.money_kept);
        let rules = ["Curse".to_owned()].into_iter().chain(estate).chain([copper]);
        format!("trash = [{}]\n", rules.map(|rule| quoted(&rule)).collect::<Vec<_>>().join(", "))
    }
}

fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

/// Its author and description, in which `XXXX` is a line break.
fn comments(player: Element<'_>) -> String {
    let author = player.attribute("author").map(|author| format!(", by {}", author.text));
    let description = player.attribute("description").map_or("", |description| description.text);
    let text = format!(
        "A DominionSim bot{}.\n{}",
        author.unwrap_or_default(),
        description.replace("XXXX", "\n")
    );
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| format!("# {}\n", printable(line))).collect()
}

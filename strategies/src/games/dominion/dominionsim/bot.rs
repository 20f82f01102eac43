//! Reads a `<player>`.

use winrate_engine::InputError;
use winrate_engine::dominion::Settings;
use winrate_engine::internal::dominion::{Kind, SettingsExt};
use winrate_engine::internal::{check_name, printable, same_name};

use super::condition::{self, ESTATE_TOKEN, Scope};
use super::element::{Attribute, Element};
use super::habits::{HABITS, Trashing, USUAL_TRASHING};
use super::lists::quoted;
use crate::language::{MAX_RULE_LENGTH, MAX_RULES, as_written};

/// The `<type>`s that change how DominionSim plays, each with what it does there.
const UNIMITATED_TYPES: [(&str, &str); 3] = [
    ("AppliesPPR", "passing over the last Province but one while behind"),
    ("RiffleShuffle", "an imperfect shuffle"),
    ("ShuffleOverhand", "an imperfect shuffle"),
];

const SHELTERS: [&str; 3] = ["Hovel", "Necropolis", "Overgrown Estate"];
const TEACHERS_TOKENS: [&str; 4] = ["plus_card", "plus_action", "plus_buy", "plus_coin"];
/// The most cards in one zone of a start.
const MAX_ZONE: usize = 256;

/// One `<buy>`.
pub(super) struct Buy {
    pub(super) card: Kind,
    /// All its conditions, joined by `and`.
    pub(super) condition: String,
}

pub(super) struct Translation<'a> {
    pub(super) scope: Scope<'a>,
    /// Its comments, game and name.
    pub(super) head: String,
    pub(super) buys: Vec<Buy>,
    /// The lines of `[start]`.
    pub(super) start: String,
    pub(super) trashing: Trashing,
    /// Rules that go before the default ones, each with its decision.
    pub(super) habits: Vec<(&'static str, String)>,
    pub(super) bane: Option<Kind>,
    /// What the bot asks for, and the strategy file does not do.
    pub(super) notices: Vec<String>,
}

pub(super) fn translate<'a>(
    player: Element<'_>,
    settings: &'a Settings,
) -> Result<Translation<'a>, InputError> {
    let mut head = comments(player) + "game = \"dominion\"\n";
    if let Some(name) = player.attribute("name") {
        check_name(name.text).map_err(|error| error.at(&name.place()))?;
        head += &format!("name = {}\n", quoted(name.text));
    }
    refuse_missing(player, settings)?;
    let bought = player.children("buy").map(|buy| buy.required("name")?.card(settings));
    let bought = bought.collect::<Result<_, _>>()?;
    let scope = Scope { settings, bought, named: Vec::new(), tokens: Vec::new() };
    let (buys, start, habits, notices) = (Vec::new(), String::new(), Vec::new(), Vec::new());
    let mut bot = Translation {
        scope,
        head,
        buys,
        start,
        trashing: USUAL_TRASHING,
        habits,
        bane: None,
        notices,
    };
    bot.read_set_up(player)?;
    player.children("buy").try_for_each(|buy| bot.read_buy(buy))?;
    bot.place_tokens();
    if bot.buys.len() + bot.bystanders().len() > MAX_RULES {
        return Err(player.error(format!("a bot has at most {MAX_RULES} rules")));
    }
    let longest = bot.trash_rules().iter().map(|rule| rule.chars().count()).max();
    if longest > Some(MAX_RULE_LENGTH) {
        return Err(player
            .error(format!("its rules for Estates come to over {MAX_RULE_LENGTH} characters")));
    }
    Ok(bot)
}

/// Refuses, all at once, the cards that it names of sets which are not built in.
fn refuse_missing(player: Element<'_>, settings: &Settings) -> Result<(), InputError> {
    let mut names: Vec<(String, Attribute<'_>)> = Vec::new();
    for element in player.descendants() {
        let is_of_a_card =
            element.attribute("type").is_some_and(|it| !it.is("countCardTypeInDeck"));
        let one = element.attribute(if element.is("buy") { "name" } else { "attribute" });
        names.extend(one.filter(|_| element.is("buy") || is_of_a_card).map(|it| (it.name(), it)));
        if let Some(list) = element.attribute("contents") {
            names.extend(list.names().map(|(_, name)| (name.to_owned(), list.clone())));
        }
        names.extend(element.attribute("bane").map(|it| (it.name(), it)));
    }
    let Some((_, first)) = names.iter().find(|(name, _)| settings.refuse_missing(&[name]).is_err())
    else {
        return Ok(());
    };
    let all = Vec::from_iter(names.iter().map(|it| it.0.as_str()));
    settings.refuse_missing(&all).map_err(|error| error.at(&first.place()))
}

impl Translation<'_> {
    pub(super) fn name(&self, card: Kind) -> &str {
        self.scope.settings.name_of(card)
    }

    fn read_set_up(&mut self, player: Element<'_>) -> Result<(), InputError> {
        for board in player.children("board") {
            if let Some(contents) = board.attribute("contents") {
                for (_, name) in contents.names() {
                    self.scope.named.push(contents.card_named(name, self.scope.settings)?);
                }
            }
            self.read_bane(board)?;
            if let Some(bid) = board.attribute("Mountain_Pass_Bid").filter(|it| !it.is("0")) {
                let bid = format!(
                    "any if resolving(\"Mountain Pass\") and choice.number == {}",
                    bid.number()?
                );
                self.habits.push(("choose", bid));
                self.habits.push(("choose", "pass if resolving(\"Mountain Pass\")".to_owned()));
            }
            if let Some(pile) = board.attribute("Obelisk_Choice") {
                self.note(&format!(
                    "Obelisk's pile is the setting `obelisk`, and not {}",
                    pile.name()
                ));
            }
            if board.attribute("Shelters").is_some_and(|value| value.is("true")) {
                self.start = format!("draw_pile = \"7 Copper, {}\"\n", SHELTERS.join(", "));
            }
        }
        if let Some(start) = player.child("start_state")? {
            self.read_start(start)?;
        }
        for label in player.children("type").filter_map(|label| label.attribute("name")) {
            for (name, what) in UNIMITATED_TYPES.iter().filter(|(name, _)| label.is(name)) {
                self.note(&format!("the type {name} ({what}) is not imitated"));
            }
        }
        Ok(())
    }

    fn read_bane(&mut self, element: Element<'_>) -> Result<(), InputError> {
        let bane = element.attribute("bane").map(|it| it.card(self.scope.settings)).transpose()?;
        self.bane = self.bane.or(bane);
        Ok(())
    }

    fn read_start(&mut self, start: Element<'_>) -> Result<(), InputError> {
        self.start.clear();
        for (name, key) in
            [("hand", "hand"), ("drawdeck", "draw_pile"), ("discard", "discard_pile")]
        {
            let Some(zone) = start.child(name)? else { continue };
            let Some(contents) = zone.attribute("contents") else { continue };
            let (mut items, mut size) = (Vec::new(), 0usize);
            for (copies, name) in contents.names() {
                size = size.saturating_add(copies);
                items.push(format!(
                    "{copies} {}",
                    self.name(contents.card_named(name, self.scope.settings)?)
                ));
            }
            if size > MAX_ZONE {
                return Err(contents
                    .place()
                    .error(format!("a list holds at most {MAX_ZONE} cards")));
            }
            let is_in_order =
                name == "drawdeck" && !zone.attribute("shuffle").is_some_and(|it| it.is("true"));
            self.start += &format!(
                "{} = {}\n",
                if is_in_order { "top" } else { key },
                quoted(&items.join(", "))
            );
        }
        if self.start.is_empty() {
            return Err(start
                .error("this start has no cards")
                .with_help("take it out, or give its `contents`"));
        }
        Ok(())
    }

    fn read_buy(&mut self, buy: Element<'_>) -> Result<(), InputError> {
        let card = buy.required("name")?.card(self.scope.settings)?;
        let conditions =
            buy.children("condition").map(|one| condition::translate(one, &mut self.scope));
        let rule =
            Buy { card, condition: conditions.collect::<Result<Vec<_>, _>>()?.join(" and ") };
        if self.rule(&rule).chars().count() > MAX_RULE_LENGTH {
            let cause = format!("this comes to a rule of over {MAX_RULE_LENGTH} characters");
            return Err(buy.error(cause).with_help("give it fewer conditions"));
        }
        self.buys.push(rule);
        self.read_bane(buy)?;

        let strategy = buy.attribute("strategy").map_or("standard", |strategy| strategy.text);
        let is_standard = same_name(strategy, "standard");
        let name = self.scope.settings.name_of(card);
        let named =
            |strategy| HABITS.iter().find(|it| it.card == name && same_name(it.name, strategy));
        match named(strategy) {
            Some(habit) => {
                if !is_standard || self.trashing == USUAL_TRASHING {
                    self.trashing = habit.trashing.unwrap_or(self.trashing);
                }
                for rule in habit.rules.iter().map(|it| (it.0, it.1.to_owned())) {
                    self.habits.extend((!self.habits.contains(&rule)).then_some(rule));
                }
            }
            None if is_standard => {}
            None => self.note(&format!("{name}'s strategy {strategy} is not imitated")),
        }
        Ok(())
    }

    /// Each token goes where its operand says, and Teacher gives them in the order of their operands.
    fn place_tokens(&mut self) {
        let has_teacher = self.buys.iter().any(|buy| self.name(buy.card) == "Teacher");
        for (token, pile) in self.scope.tokens.clone() {
            let when = match token {
                ESTATE_TOKEN => "resolving(Inheritance)".to_owned(),
                _ => format!("placing({token})"),
            };
            match pile {
                Some(pile) => self.habits.push(("place", format!("{} if {when}", as_written(self.name(pile))))),
                None => self.note(&format!(
                    "it names no pile for its token {token}, which DominionSim then never places; here the default rules pick one"
                )),
            }
            let number = TEACHERS_TOKENS.iter().position(|&it| it == token).filter(|_| has_teacher);
            self.habits.extend(number.map(|number| {
                ("choose", format!("any if resolving(Teacher) and choice.number == {} and tokens({token}) == 0", number + 1))
            }));
        }
    }

    pub(super) fn note(&mut self, notice: &str) {
        let notice = printable(notice).replace('\n', " ");
        if self.notices.len() < MAX_RULES && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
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

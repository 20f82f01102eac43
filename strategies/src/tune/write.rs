//! Writes a genome as a strategy file, over the starting file, whose comments and layout stay.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};
use winrate_engine::Source;
use winrate_engine::internal::same_name;

use super::blueprint::Blueprint;
use super::genome::Genome;
use crate::spec::BotSpec;

/// What a tuned file calls the one that says what it brings to the table, which lies beside it.
pub const ENTRY_FILE: &str = "best-deck.txt";

impl Blueprint {
    /// The text to save as [`ENTRY_FILE`], unless the bot brings nothing, or only names it.
    pub(super) fn entry_file(&self, genome: &Genome) -> Option<String> {
        if let Some(collection) = &self.collection {
            return Some(collection.list(&genome.deck));
        }
        self.spec.entry_text().map(str::to_owned)
    }

    /// The bot that plays by the very file that would be written for `genome`.
    pub(super) fn spec(&self, genome: &Genome, name: &str) -> BotSpec {
        let files = vec![Source::new(name, &self.file(genome, name))];
        let swapped =
            self.collection.as_ref().map(|it| Source::new(ENTRY_FILE, &it.list(&genome.deck)));
        let entry = swapped.or_else(|| self.spec.entry.clone());
        BotSpec { name: name.to_owned(), files, entry, ..self.spec.clone() }
    }

    /// A file that needs no other strategy file.
    pub(super) fn file(&self, genome: &Genome, name: &str) -> String {
        let original = self.spec.files.last().and_then(|file| file.text().parse().ok());
        let mut file: DocumentMut = original.unwrap_or_default();
        let top = file.as_table_mut();
        put(top, "game", self.grammar.game.into());
        put(top, "name", name.into());
        match &self.spec.rust_bot {
            Some(bot) => put(top, "extends", bot.into()),
            None => remove(top, "extends"),
        }
        let entry = self.entry_file(genome).map(|_| ENTRY_FILE).or(self
            .spec
            .entry
            .as_ref()
            .map(|it| it.name()));
        if let Some((key, entry)) = self.grammar.entry_key().zip(entry) {
            put(top, key, entry.into());
        }
        if !self.spec.notices.is_empty() {
            put(top, "notices", self.spec.notices.iter().collect());
        }
        self.write_params(genome, top);
        for (decision, rules) in &genome.lists {
            if self.own_keys.contains(decision) || self.start.lists.get(decision) != Some(rules) {
                write_list(section(top, "rules"), decision, rules);
            }
        }
        for (switch, is_on) in &genome.switches {
            if self.own_keys.contains(switch) || self.start.switches.get(switch) != Some(is_on) {
                put(section(top, "options"), switch, (*is_on).into());
            }
        }
        if self.own_keys.contains("order") || genome.order != self.start.order {
            put(section(top, "options"), "order", genome.order.iter().collect());
        }
        file.to_string()
    }

    fn write_params(&self, genome: &Genome, top: &mut Table) {
        let (before, after) = (self.start.words(), genome.words());
        for (name, &value) in &genome.params {
            let is_among = |words: &[String]| words.iter().any(|word| same_name(word, name));
            let params = section(top, "params");
            if is_among(&before) && !is_among(&after) {
                remove(params, name);
                continue;
            }
            if let Some(among) = self.cards.get(name) {
                let card = among.get(value as usize).unwrap_or(&among[0]);
                let parts = [("value", Value::from(card)), ("among", among.iter().collect())];
                put(params, name, InlineTable::from_iter(parts).into());
                continue;
            }
            let Some(bounds) = self.bounds.get(name) else {
                put(params, name, number(value, value.fract() == 0.0));
                continue;
            };
            let parts = [("value", value), ("min", bounds.min), ("max", bounds.max)];
            let parts = parts.map(|(key, part)| (key, number(part, bounds.is_whole)));
            put(params, name, InlineTable::from_iter(parts).into());
        }
        let params = spelling(top, "params");
        if top.get(&params).and_then(Item::as_table_like).is_some_and(TableLike::is_empty) {
            top.remove(&params);
        }
    }
}

fn number(value: f64, is_whole: bool) -> Value {
    if is_whole && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}

/// A key as the table spells it, if it has it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let known = table.iter().map(|(known, _)| known).find(|known| same_name(known, key));
    known.unwrap_or(key).to_owned()
}

fn section<'a>(top: &'a mut Table, name: &str) -> &'a mut dyn TableLike {
    let item = top.entry(&spelling(top, name)).or_insert_with(toml_edit::table);
    item.as_table_like_mut().expect("the starting file has compiled, so its sections are tables")
}

fn remove(table: &mut dyn TableLike, key: &str) {
    table.remove(&spelling(table, key));
}

/// Sets a value, and keeps the comments around the one that it replaces.
fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let key = spelling(table, key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            table.remove(&key);
            table.insert(&key, value.into());
        }
    }
}

/// One rule to a line. A rule that the list had keeps the comments above it and beside it.
fn write_list(table: &mut dyn TableLike, decision: &str, rules: &[String]) {
    let old = table.get(&spelling(table, decision)).and_then(Item::as_array);
    let old = old.cloned().unwrap_or_default();
    let text = |rule: &Value| rule.as_str().map(|text| text.trim().to_owned());
    if !old.is_empty() && old.iter().map(text).eq(rules.iter().cloned().map(Some)) {
        return;
    }
    // Gap `n` is what lies before rule `n`: the rest of the line above, then whole lines.
    let prefixes = old.iter().map(|rule| rule.decor().prefix());
    let gaps = prefixes.chain([Some(old.trailing())]).map(|gap| gap.and_then(|gap| gap.as_str()));
    let gaps: Vec<&str> = gaps.map(Option::unwrap_or_default).collect();
    let is_comment = |line: &&str| line.trim_start().starts_with('#');
    let beside = |gap: usize| gaps[gap].lines().next().filter(is_comment).unwrap_or_default();

    let (mut list, mut rest_of_line) = (Array::new(), beside(0));
    for rule in rules {
        let place = old.iter().position(|known| text(known).as_ref() == Some(rule));
        let above = place.into_iter().flat_map(|at| gaps[at].lines().skip(1).filter(is_comment));
        let above: String = above.map(|line| format!("{}\n  ", line.trim())).collect();
        list.push_formatted(Value::from(rule).decorated(format!("{rest_of_line}\n  {above}"), ""));
        rest_of_line = place.map_or("", |at| beside(at + 1));
    }
    if !rules.is_empty() {
        list.set_trailing_comma(true);
        list.set_trailing(format!("{rest_of_line}\n"));
    }
    put(table, decision, list.into());
}

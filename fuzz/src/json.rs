//! Damages one value of a JSON text, and leaves the text well formed.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::text::Corpus;

/// The pointers of a text by the key that they end in, so that a long list counts as one field.
type Fields = BTreeMap<String, Vec<String>>;

fn gather(value: &Value, pointer: &str, field: &str, fields: &mut Fields) {
    for (key, child) in value.as_object().into_iter().flatten() {
        let step = key.replace('~', "~0").replace('/', "~1");
        gather(child, &format!("{pointer}/{step}"), key, fields);
    }
    for (at, child) in value.as_array().into_iter().flatten().enumerate() {
        gather(child, &format!("{pointer}/{at}"), &format!("{field}[]"), fields);
    }
    fields.entry(field.to_owned()).or_default().push(pointer.to_owned());
}

fn fields(value: &Value) -> Fields {
    let mut fields = Fields::new();
    gather(value, "", "", &mut fields);
    fields
}

/// What the same field holds somewhere in the corpus.
fn borrowed(field: &str, corpus: &Corpus, dice: &mut Dice) -> Option<Value> {
    let other: Value = serde_json::from_str(dice.pick::<String>(&corpus.inputs)).ok()?;
    other.pointer(dice.pick::<String>(fields(&other).get(field)?)).cloned()
}

/// `text` after one edit, if it is a JSON object or list.
pub fn damaged(text: &str, corpus: &Corpus, dice: &mut Dice) -> Option<String> {
    let mut whole: Value = serde_json::from_str(text).ok()?;
    let fields = Vec::from_iter(fields(&whole).into_iter().filter(|(field, _)| !field.is_empty()));
    let (field, pointers) = fields.get(dice.below(fields.len().max(1)))?;
    let value = whole.pointer_mut(dice.pick::<String>(pointers))?;
    match (dice.below(6), value) {
        (0, value) => {
            let strange = json!([null, true, false, 0, "", "x", "\u{1b}[2J", [], [0], {}]);
            *value = dice.pick(strange.as_array()?).clone();
        }
        (1, value) => *value = borrowed(field, corpus, dice)?,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, Value::String(text)) => *text = corpus.damaged(text, dice),
        (_, Value::Array(items)) if !items.is_empty() => {
            let at = dice.below(items.len());
            let copies = if dice.one_in(2) { 0 } else { 1 + dice.times().min(20) };
            items.splice(at..=at, vec![items[at].clone(); copies]);
        }
        (_, Value::Object(entries)) if !entries.is_empty() => {
            let key = entries.keys().nth(dice.below(entries.len()))?.clone();
            let taken = entries.remove(&key)?;
            entries.extend(dice.one_in(2).then(|| (corpus.damaged(&key, dice), taken)));
        }
        (_, value) => *value = dice.number().parse().unwrap_or_default(),
    }
    Some(whole.to_string())
}

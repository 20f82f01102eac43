//! `bot.json`: a network whose rows go by their names, so that it outlives the order of any table.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use winrate_engine::internal::{BLANK, CardFeatures, abridged, listed, sorting};
use winrate_engine::{InputError, Source};

use super::network::Network;
use super::row::{Row, WIDTH, ZEROS, add};
use super::shape::{BIAS, Shape};

/// Changes whenever an older winrate could misread the file.
const FORMAT: u32 = 1;
/// The key by which the file is known.
const MARK: &str = "\"winrate_bot\"";
const MAX_BYTES: usize = 16 << 20;
/// No weight of a real network comes near this, and no sum of such weights overflows.
const MAX_WEIGHT: f32 = 1e6;
/// A row is its step as a float, and then a signed byte for each unit.
const ROW_BYTES: usize = 4 + WIDTH;
const MOST_NAMED: usize = 6;

/// What a file says of its bot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pedigree {
    pub game: String,
    pub players: usize,
    /// The version of the game's encoder.
    pub layout: u32,
    /// The command that makes it again.
    pub command: String,
    /// What it brings to the table.
    #[serde(default, rename = "deck", skip_serializing_if = "Option::is_none")]
    pub entry: Option<Arc<Source>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BotFile {
    winrate_bot: u32,
    #[serde(flatten)]
    pub pedigree: Pedigree,
    /// Whether it has learnt from cards that were drawn at random, and so can judge new ones.
    plays_new_cards: bool,
    /// The cards that changed the rules in all the games that it has learnt from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    provisos: Vec<String>,
    /// What each card did when it was learnt.
    cards: BTreeMap<String, BTreeMap<String, i16>>,
    /// Each input's lowest value, and a row for that and for each step up from it.
    inputs: BTreeMap<String, (i16, String)>,
    outputs: BTreeMap<String, String>,
}

/// Whether a file that is given as a bot is meant as one of these.
pub fn is_learned(file: &Source) -> bool {
    file.text().trim_start().starts_with('{') && file.text().contains(MARK)
}

/// Each row is rounded as a step from the last as it will be read, so that no errors add up.
fn pack(rows: &[Row]) -> String {
    let (mut bytes, mut last) = (Vec::new(), ZEROS);
    for mut row in rows.iter().copied() {
        add(&mut row, &last, -1.0);
        let step = row.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
        let counts = row.map(|weight| (weight / step).round() as i8);
        add(&mut last, &counts.map(f32::from), step);
        bytes.extend(step.to_le_bytes().into_iter().chain(counts.map(i8::cast_unsigned)));
    }
    STANDARD.encode(bytes)
}

fn unpack(text: &str) -> Option<Vec<Row>> {
    let (bytes, mut rows, mut last) = (STANDARD.decode(text).ok()?, Vec::new(), ZEROS);
    let (packed @ [_, ..], []) = bytes.as_chunks::<ROW_BYTES>() else { return None };
    for [a, b, c, d, counts @ ..] in packed {
        let counts = counts.map(|count| f32::from(count.cast_signed()));
        add(&mut last, &counts, f32::from_le_bytes([*a, *b, *c, *d]));
        rows.push(last.iter().all(|weight| weight.abs() < MAX_WEIGHT).then_some(last)?);
    }
    Some(rows)
}

fn features(card: &CardFeatures) -> BTreeMap<String, i16> {
    sorting::map(card.features.iter().map(|&(name, amount)| (name.to_owned(), amount)))
}

fn certain_provisos(shape: &Shape) -> impl Iterator<Item = &str> {
    shape.provisos.iter().filter(|it| it.is_certain).map(|it| it.name.as_str())
}

fn some_of(names: &[&str]) -> String {
    listed(abridged(names, MOST_NAMED), "and")
}

fn damaged(name: &str, cause: &dyn std::fmt::Display) -> InputError {
    InputError::new(format!("{name} is damaged: {cause}"))
        .with_help("restore it from a copy, or train the bot again")
}

impl BotFile {
    /// The file of a table whose heads have not had their shares yet.
    pub fn new(pedigree: Pedigree, shape: &Shape, table: &[Row]) -> BotFile {
        let inputs = shape.inputs.iter().zip(&shape.spans);
        let outputs = shape.outputs.iter().filter(|&(_, &row)| table[row] != ZEROS);
        BotFile {
            winrate_bot: FORMAT,
            pedigree,
            plays_new_cards: shape.draws_cards,
            provisos: certain_provisos(shape).map(str::to_owned).collect(),
            cards: sorting::map(shape.cards.iter().map(|card| (card.name.clone(), features(card)))),
            inputs: sorting::map(
                inputs.map(|(input, span)| {
                    (input.name.clone(), (input.low, pack(&table[span.rows()])))
                }),
            ),
            outputs: sorting::map(
                outputs.map(|(name, &row)| (name.clone(), pack(&table[row..=row]))),
            ),
        }
    }

    pub fn read(file: &Source) -> Result<BotFile, InputError> {
        #[derive(Deserialize)]
        struct Head {
            winrate_bot: u32,
        }
        let (name, text) = (file.name(), file.text());
        if text.len() > MAX_BYTES {
            return Err(InputError::new(format!("{name} is larger than the limit of 16 MiB")));
        }
        let head: Head = serde_json::from_str(text).map_err(|error| damaged(name, &error))?;
        if head.winrate_bot > FORMAT {
            let format = head.winrate_bot;
            let cause =
                format!("{name} has format {format}, and this winrate reads up to {FORMAT}");
            return Err(InputError::new(cause).with_help("install a newer winrate"));
        }
        serde_json::from_str(text).map_err(|error| damaged(name, &error))
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("its keys are strings") + "\n"
    }

    /// The cards of a shape that it has not learnt, and those that did something else then.
    fn strangers<'a>(&self, shape: &'a Shape) -> [Vec<&'a str>; 2] {
        let (mut new, mut changed) = (Vec::new(), Vec::new());
        // A blank is judged by what it does, and by the advice of the habits.
        for card in shape.cards.iter().filter(|card| !card.name.starts_with(BLANK)) {
            match self.cards.get(&card.name) {
                None => new.push(card.name.as_str()),
                Some(then) if *then != features(card) => changed.push(card.name.as_str()),
                Some(_) => {}
            }
        }
        [new, changed]
    }

    /// Refuses rules that the bot of this `name` cannot play under. Else says why it may play worse
    /// than it did.
    pub fn check(
        &self,
        name: &str,
        rules: &Pedigree,
        shape: &Shape,
    ) -> Result<Vec<String>, InputError> {
        let (own, [new, changed]) = (&self.pedigree, self.strangers(shape));
        let cause = if own.players != rules.players {
            format!("has learnt to play with {} players, not {}", own.players, rules.players)
        } else if own.layout != rules.layout {
            format!("sees the game by layout {}, and this winrate has {}", own.layout, rules.layout)
        } else if !new.is_empty() && !self.plays_new_cards {
            format!("has not learnt {}", some_of(&new))
        } else {
            let (unseen, new) =
                new.iter().partition(|&card| shape.provisos.iter().any(|it| it.name == *card));
            let mut missed = Vec::from_iter(self.provisos.iter().map(String::as_str));
            missed.retain(|&card| certain_provisos(shape).all(|it| it != card));
            let doubts = [
                ("has never met", new, "goes by what such cards do"),
                ("has never met", unseen, "does not know what such rules reward"),
                ("has learnt only games with", missed, "plays as if every game were one"),
                ("has learnt another version of", changed, "may misjudge it"),
            ];
            let doubts = doubts.iter().filter(|(_, cards, _)| !cards.is_empty());
            let word = |(past, cards, so): &(_, Vec<_>, _)| {
                format!("{name} {past} {}, and {so}", some_of(cards))
            };
            return Ok(doubts.map(word).collect());
        };
        let help =
            format!("train a bot under these rules, or play under those of `{}`", own.command);
        Err(InputError::new(format!("{name} {cause}")).with_help(help))
    }

    /// Its network, laid out for a shape and ready for play. What it has not learnt counts for
    /// nothing, and an input that the shape lacks is 0.
    pub fn network(&self, name: &str, shape: &Shape) -> Result<Network, InputError> {
        let rows_of = |key: &str, text| {
            unpack(text).ok_or_else(|| damaged(name, &format!("`{key}` holds no weights")))
        };
        let mut table = vec![ZEROS; shape.rows];
        for (key, text) in &self.outputs {
            let weights = rows_of(key, text)?[0];
            shape.outputs.get(key).into_iter().for_each(|&row| table[row] = weights);
        }
        for (key, (low, text)) in &self.inputs {
            let rows = rows_of(key, text)?;
            let of = |value: i16| {
                rows[(i32::from(value) - i32::from(*low)).clamp(0, rows.len() as i32 - 1) as usize]
            };
            let Some(at) = shape.input(key) else {
                add(&mut table[BIAS], &of(0), 1.0);
                continue;
            };
            let input = &shape.inputs[at];
            add(&mut table[BIAS], &of(input.usual), 1.0);
            (input.low..=input.high).for_each(|it| table[shape.spans[at].row(it)] = of(it));
        }
        Ok(Network::new(shape, table))
    }
}

#[cfg(test)]
mod tests {
    use winrate_engine::Rng;

    use super::*;

    #[test]
    fn rounding_errors_do_not_add_up_from_row_to_row() {
        let (mut rng, mut row) = (Rng::new(1), ZEROS);
        let climb = |_| {
            row.iter_mut().for_each(|weight| *weight += rng.fraction() as f32);
            row
        };
        let rows: Vec<Row> = (0..100).map(climb).chain([ZEROS; 2]).collect();
        let read = unpack(&pack(&rows[..100])).unwrap();
        let errors =
            rows.as_flattened().iter().zip(read.as_flattened()).map(|(a, b)| (a - b).abs());
        assert!(errors.fold(0.0, f32::max) < 0.005);
        assert_eq!(unpack(&pack(&rows[100..])).unwrap(), [ZEROS; 2]);
        assert_eq!(
            [unpack(""), unpack("AAAA"), unpack(&pack(&[[2e6; WIDTH]]))],
            [None, None, None]
        );
    }
}

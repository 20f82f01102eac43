//! Corners, edges, cards and offers, as a position file has them.

use crate::games::catan::board::typed::{items, resource};
use crate::games::catan::cards::counts::{Counts, Kind};
use crate::games::catan::moves::respell;
use crate::games::catan::{
    Corner, Corners, Development, Developments, Edge, Edges, Offer, Offers, Resources,
};
use crate::input::names::same_name;
use crate::{InputError, Place, Value};

/// Each word of a list, whether commas or spaces part them.
fn words(value: &Value) -> Result<Vec<(String, Place)>, InputError> {
    let split = |(text, place): (String, Place)| {
        let joined = Vec::from_iter(text.split(['-', '–']).map(str::trim)).join("-");
        Vec::from_iter(joined.split_whitespace().map(|word| (word.to_owned(), place.clone())))
    };
    Ok(items(value)?.into_iter().flat_map(split).collect())
}

pub(super) fn corners(value: &Value) -> Result<Vec<(Corner, Place)>, InputError> {
    let corner = |(word, place): (String, Place)| match word.parse() {
        Ok(number) if number < Corners::ALL.len() => Ok((Corner::at(number), place)),
        _ => Err(place
            .error(format!("there is no corner `{word}`"))
            .with_help("they are numbered 0 to 53")),
    };
    words(value)?.into_iter().map(corner).collect()
}

pub(super) fn edges(value: &Value) -> Result<Vec<(Edge, Place)>, InputError> {
    let edge = |(word, place): (String, Place)| {
        let name = respell(&word);
        let found = Edges::ALL.iter().find(|edge| edge.to_string() == name);
        let help = "an edge is two corners that lie side by side, such as 18-23";
        Ok((
            found
                .ok_or_else(|| place.error(format!("there is no edge `{word}`")).with_help(help))?,
            place,
        ))
    };
    words(value)?.into_iter().map(edge).collect()
}

pub(super) fn offers(value: &Value) -> Result<Vec<Offer>, InputError> {
    let offer = |(text, place): (String, Place)| {
        let name = respell(&text.to_lowercase());
        let help =
            "it is one card for one, two for one or one for two, such as `wool wool for ore`";
        let found = Offers::ALL.iter().find(|offer| offer.to_string() == name);
        found.ok_or_else(|| place.error(format!("there is no offer `{text}`")).with_help(help))
    };
    items(value)?.into_iter().map(offer).collect()
}

/// Reads `2 ore, wool`, `ore 2` or `{ ore = 2 }`, with no more of a kind than are `in_game`.
fn counts<K: Kind>(
    value: &Value,
    in_game: Counts<K>,
    kind: fn(&str) -> Result<K, InputError>,
) -> Result<Counts<K>, InputError> {
    let lots = match value.table() {
        Ok(table) => table
            .iter()
            .map(|(key, count)| {
                Ok((format!("{} {}", count.integer(0..=99)?, key.name()), key.place().clone()))
            })
            .collect::<Result<_, InputError>>()?,
        Err(_) => items(value)?,
    };
    let mut all = Counts::NONE;
    for (text, place) in lots {
        let name = text.trim_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
        let count = text.replace(name, "");
        let count =
            if count.trim().is_empty() { 1 } else { count.trim().parse().unwrap_or(u32::MAX) };
        let card =
            kind(name.strip_prefix("x ").unwrap_or(name)).map_err(|error| error.at(&place))?;
        if count > in_game.get(card) - all.get(card) {
            return Err(place.error(format!("the game has only {} {card}", in_game.get(card))));
        }
        all += Counts::of(card, count);
    }
    Ok(all)
}

pub(super) fn resources(value: &Value) -> Result<Resources, InputError> {
    counts(value, super::FULL_BANK, resource)
}

pub(super) fn developments(value: &Value) -> Result<Developments, InputError> {
    counts(value, super::FULL_DECK, |name| {
        let is_meant =
            |card: &Development| same_name(card.name(), name.strip_suffix('s').unwrap_or(name));
        let unknown = || {
            InputError::unknown("development card", name, &Development::ALL.map(Development::name))
        };
        Development::ALL.into_iter().find(is_meant).ok_or_else(unknown)
    })
}

/// `2 ore, 1 wool`.
pub(super) fn write_counts<K: Kind>(counts: Counts<K>) -> String {
    write_list(counts.kinds().map(|kind| format!("{} {kind}", counts.get(kind))))
}

pub(super) fn write_list(items: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.map(|item| item.to_string())).join(", ")
}

//! The cards and the sets that the user asks for.

use super::chosen::Chosen;
use crate::deckbuilding::split_count;
use crate::games::dominion::cards::definition::Role;
use crate::games::dominion::cards::kinds::Id;
use crate::games::dominion::cards::library::{BASE_SET, Library};
use crate::input::Place;
use crate::input::names::{nearest, same_name};
use crate::{Description, InputError, Table, Value};

pub(crate) const KINGDOM_SIZE: usize = 10;

#[rustfmt::skip]
pub(crate) const RECOMMENDED: [(&str, &str); 11] = [
    ("first-game", "Cellar, Market, Merchant, Militia, Mine, Moat, Remodel, Smithy, Village, Workshop"),
    ("size-distortion", "Artisan, Bandit, Bureaucrat, Chapel, Festival, Gardens, Sentry, Throne Room, Witch, Workshop"),
    ("deck-top", "Artisan, Bureaucrat, Council Room, Festival, Harbinger, Laboratory, Moneylender, Sentry, Vassal, Village"),
    ("sleight-of-hand", "Cellar, Council Room, Festival, Gardens, Harbinger, Library, Militia, Poacher, Smithy, Throne Room"),
    ("improvements", "Artisan, Cellar, Market, Merchant, Mine, Moat, Moneylender, Poacher, Remodel, Witch"),
    ("silver-and-gold", "Bandit, Bureaucrat, Chapel, Harbinger, Laboratory, Merchant, Mine, Moneylender, Throne Room, Vassal"),
    ("first-game-1e", "Cellar, Market, Militia, Mine, Moat, Remodel, Smithy, Village, Woodcutter, Workshop"),
    ("big-money", "Adventurer, Bureaucrat, Chancellor, Chapel, Feast, Laboratory, Market, Mine, Moneylender, Throne Room"),
    ("interaction", "Bureaucrat, Chancellor, Council Room, Festival, Library, Militia, Moat, Spy, Thief, Village"),
    ("size-distortion-1e", "Cellar, Chapel, Feast, Gardens, Laboratory, Thief, Village, Witch, Woodcutter, Workshop"),
    ("village-square", "Bureaucrat, Cellar, Festival, Library, Market, Remodel, Smithy, Throne Room, Village, Woodcutter"),
];

/// None, a recommended ten, or a list. A mixed pile is given by its first card.
pub(super) fn read_kingdom(value: &Value, library: &Library) -> Result<Vec<Id>, InputError> {
    let (items, names) = (value.list()?, &library.names);
    let texts = items.iter().map(Value::text).collect::<Result<Vec<&str>, _>>()?;
    names.refuse_missing(texts.iter().copied()).map_err(|error| error.at(value.place()))?;
    if let [name] = texts[..]
        && names.find(name).is_none()
    {
        if same_name(name, "random") {
            return Ok(Vec::new());
        }
        if let Some((_, list)) = RECOMMENDED.iter().find(|(known, _)| same_name(known, name)) {
            let listed: Vec<Id> =
                list.split(',').map(|it| names.card(it)).collect::<Result<_, _>>()?;
            return Ok(listed
                .into_iter()
                .filter(|&id| library[id].role == Role::Kingdom)
                .collect());
        }
        let mut known = RECOMMENDED.map(|(name, _)| name).to_vec();
        known.push("random");
        if nearest(name, &Vec::from_iter(library.ids().map(|id| names.of(id)))).is_none() {
            return Err(InputError::unknown("kingdom", name, &known).at(items[0].place()));
        }
    }

    let mut listed = Vec::new();
    for (item, name) in items.iter().zip(texts) {
        let id = library[names.card(name).map_err(|error| error.at(item.place()))?].head;
        let fault = match library[id].role {
            _ if is_always_there(library, id) => "is in every supply, and is no kingdom card",
            Role::Apart => "comes with the cards that name it, and is no kingdom card",
            Role::Shelter(_) => "comes with `shelters=yes`, and is no kingdom card",
            _ if listed.contains(&id) => "is listed twice",
            _ => {
                listed.push(id);
                continue;
            }
        };
        return Err(item
            .error(format!("{} {fault}", library.pile_name(id)))
            .with_help("leave it out"));
    }
    check_count(&listed, library, value).map(|()| listed)
}

pub(super) fn check_count(
    listed: &[Id],
    library: &Library,
    value: &Value,
) -> Result<(), InputError> {
    let piles = listed.iter().filter(|&&id| library[id].role == Role::Kingdom).count();
    if piles > KINGDOM_SIZE {
        let cause = format!("a kingdom has {KINGDOM_SIZE} cards, and this lists {piles}");
        return Err(value.error(cause).with_help(format!("leave out {}", piles - KINGDOM_SIZE)));
    }
    Ok(())
}

/// Adds to the `listed` cards those that a position names. Gives the rest, which need no pile.
pub(super) fn make_room_for(
    position: &Description,
    library: &Library,
    listed: &mut Vec<Id>,
    chosen: &[Chosen],
) -> Result<Vec<Id>, InputError> {
    let (mut mentions, mut placed) = (Vec::new(), Vec::new());
    gather_mentions(position.keys(), &mut mentions);
    let names = Vec::from_iter(mentions.iter().map(|mention| mention.0.as_str()));
    for (name, place) in &mentions {
        if library.names.refuse_missing([name.as_str()]).is_err() {
            library.names.refuse_missing(names.iter().copied()).map_err(|error| error.at(place))?;
        }
        let Ok(card) = library.names.card(name) else { continue };
        let (head, piles) =
            (library[card].head, listed.iter().filter(|&&id| library[id].role == Role::Kingdom));
        if library[card].role.is_outside()
            || chosen.iter().any(|it| it.takes_pile_of(card, library))
            || library[card].start > 0
            || is_always_there(library, card)
        {
            placed.push(card);
        } else if !listed.contains(&head) {
            position.require(
                library[head].role != Role::Kingdom || piles.count() < KINGDOM_SIZE,
                || {
                    let error = place.error(format!(
                        "{} is not among the kingdom's ten cards",
                        library.names.of(card)
                    ));
                    error.with_help("list the cards of this game under `kingdom`")
                },
            )?;
            listed.push(head);
        }
    }
    Ok(placed)
}

/// Every word of a position that may be a card's name, with its place.
fn gather_mentions(keys: &Table, mentions: &mut Vec<(String, Place)>) {
    let names_none = |key: &str| same_name(key, "tokens") || same_name(key, "extra_turn");
    for (key, value) in keys.iter().filter(|(key, _)| !names_none(key.name())) {
        let Ok(table) = value.table() else {
            for item in value.list().unwrap_or_default() {
                let name =
                    item.text().map(|text| split_count(text).map_or(text, |counted| counted.1));
                mentions.extend(name.map(|name| (name.to_owned(), item.place().clone())));
            }
            continue;
        };
        if same_name(key.name(), "supply") || same_name(key.name(), "pile_tokens") {
            mentions.extend(
                table.iter().map(|(pile, _)| (pile.name().to_owned(), pile.place().clone())),
            );
        } else {
            let is_counted = |(_, copies): &(_, &Value)| {
                copies.number().is_ok() && !key.name().starts_with(char::is_numeric)
            };
            mentions.extend(
                table
                    .iter()
                    .filter(is_counted)
                    .map(|(card, _)| (card.name().to_owned(), card.place().clone())),
            );
            gather_mentions(table, mentions);
        }
    }
}

pub(super) fn is_always_there(library: &Library, id: Id) -> bool {
    library[id].role == Role::Basic && library[id].set.is_none_or(|set| set == BASE_SET)
}

/// The sets from which a kingdom is filled up.
pub(super) fn read_sets(value: &Value, library: &Library) -> Result<Vec<usize>, InputError> {
    let mut choices =
        Vec::from_iter((0..).zip(&library.sets).map(|(set, name)| (name.as_str(), vec![set])));
    choices.push(("all", (0..library.sets.len()).collect()));
    crate::deckbuilding::library::read_sets(value, &choices, Library::lacks)
}

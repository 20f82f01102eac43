//! Chooses the cards of one game from all that the rules define.

use std::ops::Range;

use crate::deckbuilding::library::{self, Draft, FIRST_SET, without_apostrophes};
use crate::deckbuilding::{MAX_WIDE, read_counted_up_to};
use crate::input::names::same_name;
use crate::{InputError, Seat, Sheet, Table, Value};

/// The most cards in the trade deck.
pub(crate) const MAX_TRADE_DECK: usize = 1024;
/// A card under a printed name that has both is the user's own.
const ESSENTIAL: [&str; 2] = ["type", "cost"];
/// Each stands for the sets whose names start so.
const GROUPS: [&str; 2] = ["crisis", "united"];
const MISSING: [&str; 6] =
    ["cosmic-gambit", "promo-2", "stellar-allies", "frontiers-promo", "high-alert", "command-deck"];

/// The cards of a game, in table order: the core set's, the custom ones, and the expansions'.
pub(super) struct Selection<'a> {
    /// Each with whether its `copies` count. They do not for a card that only a list brings in.
    pub(super) drafts: Vec<(Draft<'a>, bool)>,
    pub(super) custom: Range<usize>,
    /// The names of all other cards, each with its set.
    pub(super) absent: Vec<(String, String)>,
    /// Those of them that the user has changed.
    pub(super) changed_in_vain: Vec<(String, String)>,
    /// Every set, with its number of cards.
    pub(super) sets: Vec<(String, usize)>,
}

fn shown_name<'a>(draft: &'a Draft<'_>) -> Option<&'a str> {
    draft.keys.get("name")?.text().ok()
}

fn is_called(draft: &Draft<'_>, name: &str) -> bool {
    same_name(draft.key.name(), name) || shown_name(draft).is_some_and(|it| same_name(it, name))
}

fn cards_of(rules: &Table) -> Option<&Table> {
    rules.get("cards")?.table().ok()
}

impl<'a> Selection<'a> {
    pub(super) fn read(sheet: &'a Sheet) -> Result<Selection<'a>, InputError> {
        let mut sets = vec!["core".to_owned()];
        let mut all = library::drafts(
            sheet,
            |keys| ESSENTIAL.iter().all(|key| keys.get(key).is_some()),
            &mut sets,
        )?;
        let chosen = read_sets(sheet.get("sets")?, &sets)?;
        let own = cards_of(sheet.own());
        if let Some(own) = own.filter(|_| chosen.is_empty()) {
            claim_names(&mut all, own);
        }
        let is_of_expansion = |draft: &Draft<'_>| draft.set.is_some_and(|set| set != FIRST_SET);
        let taken = all.iter().filter(|it| !is_of_expansion(it)).filter_map(shown_name);
        let taken = Vec::from_iter(taken.map(str::to_owned).take(MAX_WIDE));
        all.retain(|it| !is_of_expansion(it) || !taken.iter().any(|name| is_called(it, name)));

        let size = |set| all.iter().filter(|draft| draft.set == Some(set)).count();
        let sizes = Vec::from_iter(sets.iter().cloned().zip((0..).map(size)));
        let listed = listed_cards(sheet, &all)?;
        let (mut drafts, mut absent, mut changed_in_vain) = (Vec::new(), Vec::new(), Vec::new());
        for (place, draft) in all.into_iter().enumerate() {
            match draft.set.filter(|set| !chosen.contains(set)) {
                Some(set) if !listed.contains(&place) => {
                    let name = draft.key.name();
                    let card = (name.to_owned(), sets[set].clone());
                    let printed = cards_of(sheet.defaults()).and_then(|it| it.get(name));
                    let is_changed = |keys: &Value| printed.is_none_or(|it| !it.says(keys));
                    if own.and_then(|it| it.get(name)).is_some_and(is_changed) {
                        changed_in_vain.push(card.clone());
                    }
                    absent.push(card);
                }
                set => drafts.push((draft, set.is_none())),
            }
        }
        let is_custom = |(draft, _): &&(Draft<'_>, bool)| draft.set.is_none();
        let first = drafts.iter().take_while(|it| it.0.set == Some(FIRST_SET)).count();
        let custom = first..first + drafts.iter().filter(is_custom).count();
        if drafts.len() > MAX_WIDE {
            let room = MAX_WIDE.saturating_sub(drafts.len() - custom.len());
            let extra = drafts.iter().filter(is_custom).nth(room).unwrap_or(&drafts[MAX_WIDE]);
            let error = extra.0.key.place().error(format!("more than {MAX_WIDE} cards"));
            return Err(error.with_help(format!("these `sets` leave room for {room} custom cards")));
        }
        Ok(Selection { drafts, custom, absent, changed_in_vain, sets: sizes })
    }
}

fn read_sets(value: &Value, sets: &[String]) -> Result<Vec<usize>, InputError> {
    let starting =
        |start: &str| Vec::from_iter((0..sets.len()).filter(|&set| sets[set].starts_with(start)));
    let mut choices = Vec::from_iter(sets.iter().zip(0..).map(|(name, set)| (&**name, vec![set])));
    choices.extend(GROUPS.map(|group| (group, starting(&format!("{group}-")))));
    choices.extend([("all", starting("")), ("none", Vec::new())]);
    let is_missing = |name: &str| {
        let starts = |set: &&str| without_apostrophes(name).starts_with(&without_apostrophes(set));
        MISSING.iter().any(starts) && !sets.iter().any(|set| same_name(set, name))
    };
    library::read_sets(value, &choices, is_missing)
}

/// In a game without sets, even the core set's names are free for the user's `own` cards.
fn claim_names(all: &mut [Draft<'_>], own: &Table) {
    for draft in all.iter_mut().filter(|it| it.set == Some(FIRST_SET)) {
        let keys = own.get(draft.key.name()).and_then(|it| it.table().ok());
        if let Some(keys) = keys.filter(|keys| ESSENTIAL.iter().all(|key| keys.get(key).is_some()))
        {
            (draft.keys, draft.set) = (keys.clone(), None);
        }
    }
    all.sort_by_cached_key(|draft| match draft.set {
        Some(FIRST_SET) => (0, None),
        None => (1, own.iter().position(|(key, _)| same_name(key.name(), draft.key.name()))),
        Some(_) => (2, None),
    });
}

/// The places of the cards that the settings' lists name. Mistakes in those are left for later.
fn listed_cards(sheet: &Sheet, all: &[Draft<'_>]) -> Result<Vec<usize>, InputError> {
    let find = |name: &str| {
        let exactly = all.iter().position(|draft| is_called(draft, name));
        let loosely = || {
            let name = without_apostrophes(name);
            let has_one = |it: &Draft<'_>| it.key.name().contains(library::APOSTROPHES);
            all.iter().position(|it| has_one(it) && without_apostrophes(it.key.name()) == name)
        };
        exactly.or_else(loosely).ok_or_else(|| InputError::new("no such card"))
    };
    let decks = Seat::all(sheet.players()).map(|seat| sheet.of_seat(seat, "deck"));
    let listed = std::cell::RefCell::new(Vec::new());
    for list in decks.chain([sheet.get("trade_deck"), sheet.get("piles")]) {
        let note = |name: &str| find(name).map(|place| listed.borrow_mut().push(place));
        read_counted_up_to(MAX_TRADE_DECK, list?, note).ok();
    }
    Ok(listed.into_inner())
}

//! What a person can choose before a game.

use super::face;
use crate::games::dominion::Settings;
use crate::games::dominion::cards::definition::Role;
use crate::games::dominion::cards::kinds::Id;
use crate::games::dominion::settings::listed::{KINGDOM_SIZE, RECOMMENDED};
use crate::scene::{Candidate, Choice, Face, Opening};
use crate::sorting;

#[rustfmt::skip]
const SETS: [&str; 13] = [
    "base", "intrigue", "seaside", "prosperity", "hinterlands", "alchemy", "cornucopia", "dark-ages", "guilds", "promo", "adventures", "empires", "all",
];

pub(crate) fn opening(settings: &Settings) -> Opening {
    let library = settings.library();
    let is_listable = |&id: &Id| {
        library[id].head == id && matches!(library[id].role, Role::Kingdom | Role::Landscape)
    };
    let mut piles: Vec<Id> = library.ids().filter(is_listable).collect();
    sorting::by_key(&mut piles, |&id| {
        (
            library[id].set,
            library[id].role == Role::Landscape,
            library[id].cost.coins,
            library.pile_name(id),
        )
    });
    let candidate = |id| {
        let (name, face) = (library.pile_name(id).to_owned(), face(library, id));
        let set = library[id].set.map_or("custom", |set| &library.sets[set]);
        Candidate {
            item: name.clone(),
            face: Face { name, kind: format!("{} · {set}", face.kind), ..face },
        }
    };
    let kingdom = Choice::new("kingdom", ["random"].into_iter().chain(RECOMMENDED.map(|it| it.0)));
    Opening {
        choices: vec![kingdom.or_cards(KINGDOM_SIZE, piles.into_iter().map(candidate).collect())],
        variants: vec![
            Choice::new("sets", SETS),
            Choice::new("colonies", ["auto", "yes", "no"]),
            Choice::new("shelters", ["auto", "yes", "no"]),
            Choice::new("opening", ["random", "5/2", "4/3", "3/4", "2/5"]),
        ],
        ..Opening::default()
    }
}

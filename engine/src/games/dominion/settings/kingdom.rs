//! Which piles are in the supply: those of every deal of a match-up, and those drawn for each.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::chosen::Chosen;
use super::drawing::SPARE_KINDS;
use super::listed::{KINGDOM_SIZE, is_always_there};
use super::{Inclusion, Settings};
use crate::InputError;
use crate::deckbuilding::MAX_CARDS;
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::definition::Role;
use crate::games::dominion::cards::effect::Label;
use crate::games::dominion::cards::kinds::{Id, MAX_LIBRARY};
use crate::games::dominion::cards::library::{BASE_SET, Library};
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::state::MAX_CARDS_IN_GAME;
use crate::sorting;

/// The cards of a match-up.
#[derive(Clone, Debug)]
pub(crate) struct Kingdom {
    /// All that has a pile, or is an Event, in every deal.
    pub(crate) certain: BTreeSet<Id>,
    /// Its kingdom piles, each by its first card.
    pub(crate) piles: Vec<Id>,
    /// The cards of the starting decks, and all that they bring.
    starting: BTreeSet<Id>,
    /// The cards that must have a number before a deal.
    pub(super) needed: BTreeSet<Id>,
    /// How many more piles are drawn for each deal, from the pool. That has landscapes too.
    pub(crate) missing: usize,
    pub(super) pool: Arc<[Id]>,
    /// Where extra piles come from: the sets, or else the base set.
    pub(super) spare_pools: [Arc<[Id]>; 2],
    pub(crate) chosen: Vec<Chosen>,
    /// Whether a deal only draws piles, and any of them fit one table.
    pub(super) is_simple: bool,
    pub(super) is_present: Box<[bool; MAX_LIBRARY]>,
    pub(super) has_number: Box<[bool; MAX_LIBRARY]>,
    /// The cards that join a deal if a pile taken at random is of their set.
    pub(crate) by_chance: Vec<Id>,
    pub(crate) shelters: Inclusion,
    pub(crate) shelter_sets: Vec<Option<usize>>,
}

fn with_companions(library: &Library, ids: impl IntoIterator<Item = Id>) -> BTreeSet<Id> {
    sorting::set(ids.into_iter().flat_map(|id| library[id].brings.iter().copied()))
}

impl Kingdom {
    /// That of bots which name these cards, and start with those.
    pub(crate) fn new(settings: &Settings, wanted: &[Id], starting: &[Id]) -> Kingdom {
        let library = settings.library();
        let is_pile = |id: Id| library[id].role == Role::Kingdom && library[id].head == id;
        let is_given = settings.listed.iter().filter(|&&id| is_pile(id)).count() == KINGDOM_SIZE;
        let chosen = settings.chosen_cards(if is_given { &[] } else { wanted });
        let is_extra = |id: Id| chosen.iter().any(|it| it.takes_pile_of(id, library));
        let custom = library.ids().filter(|&id| library[id].set.is_none());
        let optional = custom.chain(wanted.iter().copied()).filter(|&id| {
            let is_refused = library[id].is_colonial && settings.colonies == Inclusion::No;
            // A landscape is none of the ten.
            let has_room = !is_given || library[id].role == Role::Landscape;
            has_room && !is_refused && !library[id].role.is_outside() && !is_extra(id)
        });
        let colonial = || library.ids().filter(|&id| library[id].is_colonial);
        let always = library.ids().filter(|&id| is_always_there(library, id));
        let forced = colonial().filter(|_| settings.colonies == Inclusion::Yes);
        let dealt =
            library.ids().filter(|&id| library[id].start > 0).chain(starting.iter().copied());
        let mut starting = with_companions(library, dealt);
        let is_brought = |&id: &Id| {
            library[id].role == Role::Apart
                || library[id].role == Role::Basic
                    && !library[id].is_colonial
                    && library[id].start == 0
        };
        let apart = starting.iter().copied().filter(is_brought);
        let named = always.chain(forced).chain(optional).chain(apart);
        let certain = with_companions(library, named.chain(settings.listed.iter().copied()));

        let piles: Vec<Id> = certain.iter().copied().filter(|&id| is_pile(id)).collect();
        let missing = KINGDOM_SIZE.saturating_sub(piles.len());
        let is_of_sets = |id: Id| library[id].set.is_some_and(|set| settings.sets.contains(&set));
        let is_drawn = |id: Id| missing > 0 && is_of_sets(id);
        let is_in_pool =
            |&id: &Id| (is_pile(id) || library[id].role == Role::Landscape) && is_drawn(id);
        let pool: Arc<[Id]> = library.ids().filter(is_in_pool).collect();
        let by_chance = colonial().filter(|&id| {
            settings.colonies == Inclusion::ByChance && is_drawn(id) && !certain.contains(&id)
        });
        let by_chance: Vec<Id> = by_chance.collect();

        let all_shelters =
            || library.ids().filter(|&id| matches!(library[id].role, Role::Shelter(_)));
        let shelters = match settings.shelters {
            Inclusion::ByChance if !all_shelters().any(is_drawn) => Inclusion::No,
            settled => settled,
        };
        starting.extend(all_shelters().filter(|_| shelters != Inclusion::No));

        let extras =
            with_companions(library, chosen.iter().filter(|it| it.is_extra).map(|it| it.card));
        let is_open = |&id: &Id| {
            library[id].addition.is_some_and(|it| !chosen.iter().any(|chosen| chosen.is_for(it)))
        };
        let has_additions = piles.iter().chain(&*pool).any(|&id| library[id].addition.is_some());
        let draws_extras = piles.iter().chain(&*pool).chain(&extras).any(is_open);
        let spare = |is_meant: &dyn Fn(Id) -> bool| {
            library.ids().filter(|&id| draws_extras && is_pile(id) && is_meant(id)).collect()
        };
        let needed: BTreeSet<Id> =
            sorting::set(certain.iter().chain(&starting).chain(&by_chance).chain(&extras).copied());
        let flags = |holds: &dyn Fn(&Id) -> bool| {
            Box::new(std::array::from_fn(|index| holds(&Id::at(index))))
        };
        let mut kingdom = Kingdom {
            is_present: flags(&|id| certain.contains(id) || extras.contains(id)),
            has_number: flags(&|id| needed.contains(id)),
            spare_pools: [spare(&is_of_sets), spare(&|id| library[id].set == Some(BASE_SET))],
            is_simple: !has_additions && pool.iter().all(|&id| is_pile(id)),
            shelter_sets: all_shelters().map(|id| library[id].set).collect(),
            certain,
            piles,
            starting,
            needed,
            missing,
            pool,
            chosen,
            by_chance,
            shelters,
        };
        kingdom.is_simple &= kingdom.most(library, |_| 1) <= MAX_CARDS;
        kingdom
    }

    /// Whether a card has a pile, or is a landscape, in every deal.
    pub(crate) fn always_has(&self, id: Id) -> bool {
        self.is_present[id.index()]
    }

    /// The pile that the user has chosen for a token.
    pub(crate) fn chosen_for(&self, token: Label) -> Option<Id> {
        self.chosen.iter().find(|it| it.token == Some(token)).map(|it| it.card)
    }

    /// All the cards that a deal can have.
    pub(crate) fn all_cards(&self, library: &Library) -> BTreeSet<Id> {
        let drawn =
            self.spare_pools.iter().chain([&self.pool]).flat_map(|pool| pool.iter().copied());
        &self.needed | &with_companions(library, drawn)
    }

    /// The same, if one table serves every deal.
    fn possible(&self, library: &Library) -> Option<BTreeSet<Id>> {
        let all = self.all_cards(library);
        // Changes that hold only in some turns are made to a deal's own table.
        let is_settled = all.difference(&self.certain).all(|&id| library[id].changes.is_empty())
            && all.iter().all(|&id| !library[id].traits.has(Trait::Lends));
        (is_settled && all.len() <= MAX_CARDS).then_some(all)
    }

    fn table_of(&self, library: &Arc<Library>, ids: &BTreeSet<Id>) -> Arc<Cards> {
        let mut cards = Cards::empty(Arc::clone(library));
        ids.iter().for_each(|&id| cards.add(id));
        self.certain.iter().for_each(|&id| cards.change_for(id));
        Arc::new(cards)
    }

    /// The table of the settings themselves. It has the base set and the custom cards too, if it can.
    pub(super) fn usual_table(&self, library: &Arc<Library>) -> Result<Arc<Cards>, InputError> {
        let familiar =
            library.ids().filter(|&id| library[id].set.is_none_or(|set| set == BASE_SET));
        let (familiar, needed) = (sorting::set(familiar), self.needed.clone());
        let possible = self.possible(library).unwrap_or_else(|| needed.clone());
        let choices = [&possible | &familiar, &needed | &familiar, possible, needed];
        let fitting = choices.iter().find(|ids| ids.len() <= MAX_CARDS);
        fitting
            .map(|ids| self.table_of(library, ids))
            .ok_or_else(|| too_many_kinds(choices[3].len()))
    }

    /// The table of this match-up, and whether each deal must add its own cards to it.
    pub(crate) fn table(&self, usual: &Arc<Cards>) -> Result<(Arc<Cards>, bool), InputError> {
        let library = &usual.library;
        self.check_size()?;
        let is_made = |&(original, stand_in): &(Id, Id)| {
            usual.find(original).is_none_or(|card| usual.id(card) == stand_in)
        };
        let is_served =
            |&id: &Id| usual.find(id).is_some() && library[id].changes.iter().all(is_made);
        Ok(match self.possible(library) {
            Some(all) if all.iter().all(is_served) => (Arc::clone(usual), false),
            Some(all) => (self.table_of(library, &all), false),
            None => (self.table_of(library, &self.needed), true),
        })
    }

    /// The most that any deal has of something that each card adds to.
    fn most(&self, library: &Library, of: impl Fn(Id) -> usize) -> usize {
        let open = self.pool.iter().filter(|id| !self.certain.contains(id));
        let mut drawn: Vec<usize> =
            open.map(|&id| library[id].brings.iter().map(|&it| of(it)).sum()).collect();
        drawn.sort_unstable();
        self.needed.iter().copied().map(&of).chain(drawn.into_iter().rev().take(self.missing)).sum()
    }

    fn check_size(&self) -> Result<(), InputError> {
        let spare =
            if self.spare_pools[1].is_empty() && self.missing == 0 { 0 } else { SPARE_KINDS };
        match if self.is_simple { 0 } else { self.needed.len() + self.missing + spare } {
            kinds if kinds > MAX_CARDS => Err(too_many_kinds(kinds)),
            _ => Ok(()),
        }
    }

    /// Refuses a supply so large that, with so many cards `dealt`, one deck could not hold it.
    pub(crate) fn check_copies(&self, library: &Library, dealt: usize) -> Result<(), InputError> {
        let has_pile = |id| self.certain.contains(&id) || !self.starting.contains(&id);
        let spare =
            self.spare_pools.iter().flat_map(|pool| pool.iter()).map(|&id| library[id].pile.into());
        let most = dealt
            + spare.max().map_or(0, |largest: usize| SPARE_KINDS * largest + MAX_CARDS)
            + self.most(library, |id| if has_pile(id) { library[id].pile.into() } else { 0 });
        if most > MAX_CARDS_IN_GAME {
            let cause =
                format!("a game could have {most} cards, past the limit of {MAX_CARDS_IN_GAME}");
            return Err(InputError::new(cause).with_help("make some `pile` or `start` smaller"));
        }
        Ok(())
    }
}

fn too_many_kinds(kinds: usize) -> InputError {
    InputError::new(format!(
        "a game could have {kinds} kinds of card, past the limit of {MAX_CARDS}"
    ))
    .with_help("name fewer cards, or give a kingdom of ten")
}

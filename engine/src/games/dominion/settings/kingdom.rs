//! Which piles are in the supply: those of every deal of a match-up, and those drawn for each.

use std::collections::BTreeSet;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::listed::{KINGDOM_SIZE, is_always_there};
use super::{Colonies, Settings};
use crate::core::random::take_below;
use crate::deckbuilding::MAX_CARDS;
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::definition::Role;
use crate::games::dominion::cards::kinds::{Id, MAX_LIBRARY};
use crate::games::dominion::cards::library::{BASE_SET, Library};
use crate::games::dominion::state::MAX_CARDS_IN_GAME;
use crate::{InputError, Rng};

/// The cards of a match-up.
#[derive(Clone, Debug)]
pub(crate) struct Kingdom {
    /// All that has a pile, or is an Event, in every deal.
    pub(crate) certain: BTreeSet<Id>,
    /// Its kingdom piles, each by its first card.
    pub(crate) piles: Vec<Id>,
    /// The cards of the starting decks, and all that they bring.
    starting: BTreeSet<Id>,
    /// How many more piles are drawn for each deal, from the pool.
    pub(crate) missing: usize,
    pool: Arc<[Id]>,
    is_present: Box<[bool; MAX_LIBRARY]>,
    /// The cards that join a deal if a pile taken at random is of their set.
    pub(crate) by_chance: Vec<Id>,
}

fn with_companions(library: &Library, ids: impl IntoIterator<Item = Id>) -> BTreeSet<Id> {
    ids.into_iter().flat_map(|id| library[id].brings.iter().copied()).collect()
}

impl Kingdom {
    /// That of bots which name these cards, and start with those.
    pub(crate) fn new(settings: &Settings, wanted: &[Id], starting: &[Id]) -> Kingdom {
        let library = settings.library();
        let is_pile = |id: Id| library[id].role == Role::Kingdom && library[id].head == id;
        let is_given = settings.listed.iter().filter(|&&id| is_pile(id)).count() == KINGDOM_SIZE;
        let custom = library.ids().filter(|&id| library[id].set.is_none());
        let optional = custom.chain(wanted.iter().copied()).filter(|&id| {
            let is_refused = library[id].is_colonial && settings.colonies == Colonies::No;
            !is_given && !is_refused && library[id].role != Role::Apart
        });
        let colonial = || library.ids().filter(|&id| library[id].is_colonial);
        let always = library.ids().filter(|&id| is_always_there(library, id));
        let forced = colonial().filter(|_| settings.colonies == Colonies::Yes);
        let dealt =
            library.ids().filter(|&id| library[id].start > 0).chain(starting.iter().copied());
        let starting = with_companions(library, dealt);
        let apart = starting.iter().copied().filter(|&id| library[id].role == Role::Apart);
        let named = always.chain(forced).chain(optional).chain(apart);
        let certain = with_companions(library, named.chain(settings.listed.iter().copied()));

        let piles: Vec<Id> = certain.iter().copied().filter(|&id| is_pile(id)).collect();
        let missing = KINGDOM_SIZE.saturating_sub(piles.len());
        let is_drawn =
            |id: Id| missing > 0 && library[id].set.is_some_and(|set| settings.sets.contains(&set));
        let pool = library.ids().filter(|&id| is_pile(id) && is_drawn(id)).collect();
        let by_chance = colonial().filter(|&id| {
            settings.colonies == Colonies::ByChance && is_drawn(id) && !certain.contains(&id)
        });
        let by_chance = by_chance.collect();
        let is_present = Box::new(std::array::from_fn(|index| certain.contains(&Id::at(index))));
        Kingdom { certain, piles, starting, missing, pool, is_present, by_chance }
    }

    /// The cards that must have a number before a deal.
    fn needed(&self) -> BTreeSet<Id> {
        self.certain.iter().chain(&self.starting).chain(&self.by_chance).copied().collect()
    }

    /// Those, with all that can be drawn.
    pub(crate) fn all_cards(&self, library: &Library) -> BTreeSet<Id> {
        &self.needed() | &with_companions(library, self.pool.iter().copied())
    }

    /// The same, if one table serves every deal.
    fn possible(&self, library: &Library) -> Option<BTreeSet<Id>> {
        let all = self.all_cards(library);
        let is_settled = all.difference(&self.certain).all(|&id| library[id].changes.is_empty());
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
        let (familiar, needed) = (familiar.collect(), self.needed());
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
        self.check_size(library)?;
        let is_made = |&(original, stand_in): &(Id, Id)| {
            usual.find(original).is_none_or(|card| usual.id(card) == stand_in)
        };
        let is_served =
            |&id: &Id| usual.find(id).is_some() && library[id].changes.iter().all(is_made);
        Ok(match self.possible(library) {
            Some(all) if all.iter().all(is_served) => (Arc::clone(usual), false),
            Some(all) => (self.table_of(library, &all), false),
            None => (self.table_of(library, &self.needed()), true),
        })
    }

    /// The most that any deal has of something that each card adds to.
    fn most(&self, library: &Library, of: impl Fn(Id) -> usize) -> usize {
        let open = self.pool.iter().filter(|id| !self.certain.contains(id));
        let mut drawn: Vec<usize> =
            open.map(|&id| library[id].brings.iter().map(|&it| of(it)).sum()).collect();
        drawn.sort_unstable();
        self.needed().into_iter().map(&of).chain(drawn.into_iter().rev().take(self.missing)).sum()
    }

    fn check_size(&self, library: &Library) -> Result<(), InputError> {
        match self.most(library, |_| 1) {
            kinds if kinds > MAX_CARDS => Err(too_many_kinds(kinds)),
            _ => Ok(()),
        }
    }

    /// Refuses a supply so large that, with so many cards `dealt`, one deck could not hold it.
    pub(crate) fn check_copies(&self, library: &Library, dealt: usize) -> Result<(), InputError> {
        let has_pile = |id| {
            library[id].role != Role::Event
                && (self.certain.contains(&id) || !self.starting.contains(&id))
        };
        let most =
            dealt + self.most(library, |id| if has_pile(id) { library[id].pile.into() } else { 0 });
        if most > MAX_CARDS_IN_GAME {
            let cause =
                format!("a game could have {most} cards, past the limit of {MAX_CARDS_IN_GAME}");
            return Err(InputError::new(cause).with_help("make some `pile` or `start` smaller"));
        }
        Ok(())
    }

    /// Draws the missing piles.
    ///
    /// The pool is gone through in an order that depends on `rng` alone, so that on one deal all
    /// match-ups share as much of their kingdoms as they can.
    #[inline]
    pub(crate) fn draw(&self, mut rng: Rng) -> ArrayVec<Id, KINGDOM_SIZE> {
        const PICKS_PER_WORD: usize = 5;
        let mut pool = ArrayVec::<Id, MAX_LIBRARY>::new();
        pool.try_extend_from_slice(&self.pool).expect("a pool is part of a library");
        let (mut drawn, mut bits) = (ArrayVec::new(), 0);
        for taken in 0..pool.len() {
            if drawn.len() == self.missing {
                break;
            }
            if taken % PICKS_PER_WORD == 0 {
                bits = rng.word();
            }
            let at = taken + take_below(&mut bits, pool.len() - taken);
            let id = pool[at];
            pool[at] = pool[taken];
            if !self.is_present[id.index()] {
                drawn.push(id);
            }
        }
        drawn
    }
}

fn too_many_kinds(kinds: usize) -> InputError {
    InputError::new(format!(
        "a game could have {kinds} kinds of card, past the limit of {MAX_CARDS}"
    ))
    .with_help("name fewer cards, or give a kingdom of ten")
}

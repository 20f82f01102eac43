//! Every card of one set of rules: the printed ones, as changed, and the custom ones.

use std::ops::Index;
use std::sync::{Arc, Mutex, PoisonError};

use super::code::Code;
use super::definition::{Definition, KEYS, Role};
use super::effect::{Act, Effect, Term};
use super::kinds::{BASE_TYPES, Id, Kind, MAX_LIBRARY, TYPES, Type};
use super::names::Names;
use super::traits::Trait;
use crate::deckbuilding::library::{self, Draft, FIRST_SET};
use crate::deckbuilding::{MAX_CARDS, check_card_name, lacking, no_room};
use crate::input::names::same_name;
use crate::input::{Table, check_name};
use crate::{InputError, Sheet, Value};

pub(crate) const BASE_SET: usize = FIRST_SET;
/// Cards that their publisher has renamed.
const FORMER_NAMES: [(&str, &str); 1] = [("Harem", "Farm")];

#[derive(Debug)]
pub(crate) struct Library {
    /// The base set's, the custom ones, the expansions', and then those that stand in for others.
    definitions: Vec<Definition>,
    /// How many of them stand in for no other.
    size: usize,
    pub(crate) names: Names,
    pub(crate) code: Code,
    pub(crate) sets: Vec<String>,
    /// The mixed piles, each by its first card.
    pub(crate) piles: Vec<(Id, String)>,
}

impl Index<Id> for Library {
    type Output = Definition;

    #[inline]
    fn index(&self, id: Id) -> &Definition {
        &self.definitions[id.index()]
    }
}

/// A library, and the settings that it was read from.
struct Kept {
    players: usize,
    cards: Value,
    expansions: Value,
    library: Arc<Library>,
}

impl Library {
    /// One command reads its rules several times, so the latest library is kept.
    pub(crate) fn read(sheet: &Sheet) -> Result<Arc<Library>, InputError> {
        static LATEST: Mutex<Option<Kept>> = Mutex::new(None);
        let (players, cards, expansions) =
            (sheet.players(), sheet.get("cards")?, sheet.get("expansions")?);
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(Kept { library, .. }) = latest().as_ref().filter(|it| {
            it.players == players && it.cards.says(cards) && it.expansions.says(expansions)
        }) {
            return Ok(Arc::clone(library));
        }
        let library = Arc::new(Library::compile(sheet)?);
        let (cards, expansions) = (cards.clone(), expansions.clone());
        *latest() = Some(Kept { players, cards, expansions, library: Arc::clone(&library) });
        Ok(library)
    }

    fn compile(sheet: &Sheet) -> Result<Library, InputError> {
        let mut sets = vec!["base".to_owned()];
        let drafts = drafts(sheet, &mut sets)?;
        let (definitions, size, piles) = (Vec::new(), drafts.len(), Vec::new());
        let mut library =
            Library { definitions, size, names: Names::new(), code: Code::new(), sets, piles };
        let heads = library.read_names(&drafts)?;
        for (draft, head) in drafts.iter().zip(heads) {
            library.define(Id::at(library.definitions.len()), draft, sheet.players())?.head = head;
        }
        for (id, draft) in library.ids().zip(&drafts) {
            library.read_changes(id, draft, &drafts, sheet.players())?;
            library.check_bonuses(id, draft)?;
        }
        library.gather_companions();
        Ok(library)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.size).map(Id::at)
    }

    /// What people call the pile that this card is the first of.
    pub(crate) fn pile_name(&self, head: Id) -> &str {
        self.piles.iter().find(|pile| pile.0 == head).map_or(self.names.of(head), |pile| &pile.1)
    }

    pub(crate) fn kind_name(&self, kind: Kind) -> &str {
        match kind {
            Kind::Any => "card",
            Kind::Type(kind) => kind.name(),
            Kind::Card(id) => self.names.of(id),
            Kind::Pile(head) => self.pile_name(head),
        }
    }

    /// Whether this names a published set that is not built in.
    pub(crate) fn lacks(set: &str) -> bool {
        !Names::is_whole(set)
    }

    /// Gives the first card of each card's pile.
    fn read_names(&mut self, drafts: &[Draft<'_>]) -> Result<Vec<Id>, InputError> {
        let mut heads: Vec<Id> = drafts.iter().map(|it| self.names.add(it.key.name())).collect();
        for (head, draft) in heads.iter_mut().zip(drafts) {
            let Some(value) = draft.keys.get("pile_of") else { continue };
            let name = value.text()?;
            check_name(name).map_err(|error| error.at(value.place()))?;
            // A custom card makes its own pile, whatever the printed ones are called.
            let is_alike = |first: Id| drafts[first.index()].set.is_some() == draft.set.is_some();
            match self.piles.iter().find(|pile| same_name(&pile.1, name) && is_alike(pile.0)) {
                Some(pile) => *head = pile.0,
                None => self.piles.push((*head, name.to_owned())),
            }
            self.names.alias(name, Kind::Pile(*head));
        }
        for (former, name) in FORMER_NAMES {
            self.names.find(name).into_iter().for_each(|card| self.names.alias(former, card));
        }
        Ok(heads)
    }

    fn define(
        &mut self,
        id: Id,
        draft: &Draft<'_>,
        players: usize,
    ) -> Result<&mut Definition, InputError> {
        draft.keys.allow_only("key of a card", &KEYS.map(|key| key.0))?;
        if let Some(key) = lacking_key(&draft.keys) {
            let others = self.ids().filter(|&other| other != id).map(|other| self.names.of(other));
            return Err(lacking(draft.key, key, &Vec::from_iter(others)));
        }
        let definition = Definition::read(id, draft, (&self.names, &mut self.code), players)?;
        self.definitions.push(definition);
        Ok(self.definitions.last_mut().expect("one was just added"))
    }

    fn read_changes(
        &mut self,
        id: Id,
        draft: &Draft<'_>,
        drafts: &[Draft<'_>],
        players: usize,
    ) -> Result<(), InputError> {
        for (key, keys) in
            draft.keys.read("changes", Value::table)?.into_iter().flat_map(Table::iter)
        {
            let original = self.names.card(key.name()).map_err(|error| error.at(key.place()))?;
            keys.table()?.allow_only(
                "key that another card can change",
                &["types", "effects", "abilities", "points"],
            )?;
            if self.definitions.len() == MAX_LIBRARY {
                return Err(key.place().error(format!("more than {MAX_LIBRARY} cards")));
            }
            let mut changed = drafts[original.index()].clone();
            changed.keys.overlay(keys.table()?.clone());
            let (stand_in, head) = (self.names.add_stand_in(original), self[original].head);
            let is_lent = self[id].changes_with.is_some();
            let changed = self.define(original, &changed, players)?;
            changed.head = head;
            changed.traits.add_if(Trait::Borrows, is_lent);
            self.definitions[id.index()].changes.push((original, stand_in));
        }
        Ok(())
    }

    fn check_bonuses(&self, id: Id, draft: &Draft<'_>) -> Result<(), InputError> {
        let is_unfit = |part: &Effect| matches!(part, Effect::Act(Act::BonusOnFirst(_, it)) if !self[*it].types.has(Type::Treasure));
        match draft.keys.get("effects") {
            Some(effects) if self.code.ability(self[id].play).effect.has(&is_unfit) => {
                Err(effects.error("the bonus must be on a Treasure").with_help("name a Treasure"))
            }
            _ => Ok(()),
        }
    }

    /// Makes each card bring the rest of its pile, the piles outside the supply that it names, the
    /// Potions that it costs, and all that those bring.
    fn gather_companions(&mut self) {
        for id in self.ids() {
            let mut all = vec![id];
            let mut next = 0;
            while let Some(&card) = all.get(next) {
                for other in self.companions(card) {
                    all.extend((!all.contains(&other)).then_some(other));
                }
                next += 1;
            }
            let card = &mut self.definitions[id.index()];
            let is_plain = all.len() == 1 && !card.traits.has(Trait::Mixed);
            card.traits.add_if(Trait::Accompanied, !is_plain);
            card.brings = all;
        }
    }

    fn companions(&self, id: Id) -> Vec<Id> {
        let card = &self[id];
        let mut all = card.brings.clone();
        if self.piles.iter().any(|pile| pile.0 == card.head) {
            all.extend(self.ids().filter(|&other| self[other].head == card.head));
        }
        let pays_potions = |other: &Id| {
            let effect = &self.code.ability(self[*other].play).effect;
            self[*other].role == Role::Basic
                && effect.has(&|it| matches!(it, Effect::Act(Act::Potions(_))))
        };
        if card.cost.potions > 0 {
            all.extend(self.ids().filter(pays_potions));
        }
        let abilities = card.abilities.iter().map(|it| it.1).chain([card.play]);
        let mut effects: Vec<&Effect> = abilities.map(|it| &self.code.ability(it).effect).collect();
        while let Some(effect) = effects.pop() {
            effects.extend(effect.parts());
            let named = match effect {
                Effect::Act(Act::Exchange(_, other)) => vec![*other],
                Effect::Select(it) => {
                    Vec::from_iter(it.filter.among.iter().filter_map(|term| match term {
                        Term::Kind(Kind::Card(other) | Kind::Pile(other)) => Some(*other),
                        _ => None,
                    }))
                }
                _ => continue,
            };
            all.extend(named.into_iter().filter(|&other| self[other].role == Role::Apart));
        }
        all
    }
}

/// A key that a new card needs, and these lack. A Landmark has no cost.
fn lacking_key(keys: &Table) -> Option<&'static str> {
    let Some(types) = keys.get("types") else { return Some("types") };
    let is_landmark = |it: &Value| it.text().is_ok_and(|it| same_name(it, Type::Landmark.name()));
    let is_free = types.list().is_ok_and(|types| types.iter().any(is_landmark));
    (keys.get("cost").is_none() && !is_free).then_some("cost")
}

/// The cards as written, in the library's order. The expansions are added to `sets`.
fn drafts<'a>(sheet: &'a Sheet, sets: &mut Vec<String>) -> Result<Vec<Draft<'a>>, InputError> {
    let drafts = library::drafts(sheet, |keys| lacking_key(keys).is_none(), sets)?;
    let printed = drafts.iter().take_while(|it| it.set == Some(BASE_SET)).count();
    if let Some(extra) = drafts.get(MAX_CARDS).filter(|it| it.set.is_none()) {
        return Err(no_room(extra.key, printed));
    }
    if let Some(extra) = drafts.get(MAX_LIBRARY) {
        return Err(extra.key.place().error(format!("more than {MAX_LIBRARY} cards")));
    }
    let types = TYPES.map(|it| it.0);
    for Draft { key, .. } in &drafts[printed..] {
        check_card_name(key.name(), &types[..BASE_TYPES]).map_err(|error| error.at(key.place()))?;
    }
    Ok(drafts)
}

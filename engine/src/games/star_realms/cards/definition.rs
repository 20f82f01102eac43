//! Reads the keys of each card into the table.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::ability::{Ability, Gain, Timing};
use super::code::{Compiler, Step, sum_up};
use super::effect::{Branch, Count, Effect, all_within};
use super::gist::Gist;
use super::grammar::read_ability;
use super::library::Selection;
use super::{Cards, Details, FACTIONS, Factions, Facts, Ladder, Type};
use super::{MAX_FACTIONS, MAX_RIGHTS, STARTER};
use crate::deckbuilding::library::{Draft, FIRST_SET};
use crate::deckbuilding::{
    Catalogue, MAX_CARDS, MAX_OWNED, PriceList, check_card_name, lacking, read_deck,
};
use crate::input::names::{listed, nearest, same_name};
use crate::{Card, InputError, Seat, Sheet, Value, WideSet};

const MAX_DEFENSE: u8 = 63;
/// No card may be called so. It may take the name of a later type, and then hides that.
const RESERVED: [&str; 8] =
    ["Ship", "Base", "Outpost", FACTIONS[0], FACTIONS[1], FACTIONS[2], FACTIONS[3], STARTER];

pub(super) const KEYS: [(&str, &str); 10] = [
    ("name", "another name to show; strategy files may use either"),
    (
        "faction",
        "Blob, Federation, Cult, Empire or one of `factions`; two of them; by default none",
    ),
    ("type", "Ship, Base, Outpost, Hero, Event, Gambit or Mission; an Outpost is a Base too"),
    ("cost", "from 0 to 63"),
    ("defense", "of a base, from 1 to 63"),
    (
        "copies",
        "in the trade deck, unless `trade_deck` lists that; or among the gambits or missions",
    ),
    ("primary", "effects joined by `;`, or up to three such lists joined by `|` for a choice"),
    (
        "ally",
        "the same, once in a turn with another card of its faction in play; or `ally.FACTION` for each of two",
    ),
    ("double_ally", "the same, with two other cards of its faction"),
    ("scrap", "the same, for scrapping the card from play"),
];

/// Callers keep a faction's name for good, so each spelling is stored once and never freed.
fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let name = names.get(name).copied().unwrap_or_else(|| String::leak(name.to_owned()));
    names.insert(name);
    name
}

/// The printed factions, unless no card has one, and then the user's own.
fn read_factions(
    sheet: &Sheet,
    selection: &Selection<'_>,
) -> Result<Vec<&'static str>, InputError> {
    let (value, mut own) = (sheet.get("factions")?, Vec::<&'static str>::new());
    let is_among = |names: &[&str], name: &str| names.iter().any(|it| same_name(it, name));
    let too_many = || value.error(format!("a game has at most {MAX_FACTIONS} factions"));
    for item in value.list()? {
        let name = item.text()?.trim();
        let printed = FACTIONS.into_iter().find(|it| same_name(it, name));
        let types = Type::ALL.map(|it| it.0);
        let is_a_card = selection.drafts.iter().any(|it| same_name(it.0.key.name(), name));
        if is_a_card || is_among(&own, name) || is_among(&[STARTER, "none", "or"], name) {
            return Err(item
                .error(format!("the name `{name}` is taken"))
                .with_help("choose another"));
        }
        check_card_name(name, &types).map_err(|_| {
            item.error(format!("a faction cannot be called `{name}`"))
                .with_help("choose another name")
        })?;
        if own.len() == MAX_FACTIONS {
            return Err(too_many());
        }
        own.push(printed.unwrap_or_else(|| lasting(name)));
    }
    let written = selection.drafts.iter().filter_map(|it| it.0.keys.get("faction")?.list().ok());
    let is_printed = |name: &str| is_among(&FACTIONS, name) && !is_among(&own, name);
    if written.flatten().any(|item| item.text().is_ok_and(is_printed)) {
        own.retain(|name| !FACTIONS.contains(name));
        own.splice(..0, FACTIONS);
    }
    if own.len() > MAX_FACTIONS {
        return Err(too_many().with_help("the four printed ones count too"));
    }
    Ok(own)
}

impl Cards {
    pub(crate) fn read(sheet: &Sheet) -> Result<Cards, InputError> {
        let selection = Selection::read(sheet)?;
        let mut cards = Cards::named_as(&selection, read_factions(sheet, &selection)?)?;
        let drafts = || (0..).map(Card::at).zip(&selection.drafts);
        drafts()
            .try_for_each(|(card, (draft, counts))| cards.read_numbers(card, draft, *counts))?;
        // An ability may name any kind, so all must be known first.
        cards.sort_into_kinds(sheet)?;
        for (card, (draft, _)) in drafts() {
            cards.read_abilities(card, draft)?;
            cards.compile(card, sheet.players());
            if cards.rights.len() > MAX_RIGHTS {
                let cause = format!("a game has at most {MAX_RIGHTS} different `next` effects");
                return Err(draft.key.place().error(cause));
            }
        }
        Ok(cards)
    }

    fn named_as(
        selection: &Selection<'_>,
        factions: Vec<&'static str>,
    ) -> Result<Cards, InputError> {
        let mut names: Vec<String> = Vec::new();
        for (Draft { key, keys, set }, _) in &selection.drafts {
            if *set != Some(FIRST_SET) {
                check_card_name(key.name(), &RESERVED).map_err(|error| error.at(key.place()))?;
            }
            if set.is_some_and(|it| it != FIRST_SET)
                && names.iter().any(|it| same_name(it, key.name()))
            {
                let error = key.place().error(format!("another card is called `{}`", key.name()));
                return Err(error.with_help("choose another name"));
            }
            keys.allow_only("key of a card", &KEYS.map(|key| key.0))?;
            names.push(key.name().to_owned());
        }
        let own = factions.iter().copied().filter(|it| !FACTIONS.contains(it));
        let types = Type::ALL[3..].iter().map(|it| it.0);
        let kinds = Vec::from_iter(RESERVED.into_iter().chain(own).chain(types));
        let unused = selection.changed_in_vain.iter().map(|(card, set)| format!("{card} ({set})"));
        let warning = Some(listed(unused, "and")).filter(|it| !it.is_empty()).map(|cards| {
            format!("`cards` changes {cards}, which this game lacks; add the set to `sets`")
        });
        let (is_wide, none) = (names.len() > MAX_CARDS, WideSet::NONE);
        Ok(Cards {
            details: names.iter().map(|_| Details::default()).collect(),
            catalogue: Catalogue::new(
                names,
                selection.custom.clone(),
                &kinds,
                selection.absent.clone(),
            ),
            is_plain: !is_wide,
            counts_factions: false,
            counts_scraps: false,
            has_greeters: false,
            has_third_side: false,
            is_wide,
            factions,
            members: Default::default(),
            prices: Ladder::new(none, |_| 0),
            defenses: Ladder::new(none, |_| 0),
            facts: Default::default(),
            abilities: Default::default(),
            rights: Vec::new(),
            ships: none,
            bases: none,
            outposts: none,
            events: none,
            copiers: none,
            shields: none,
            quiet_ships: none,
            plain_ships: none,
            simple_ships: none,
            idle_ships: none,
            by_copies: Vec::new(),
            gambits: Vec::new(),
            missions: Vec::new(),
            sets: selection.sets.clone(),
            warnings: warning.into_iter().collect(),
        })
    }

    fn read_faction(&self, value: &Value) -> Result<Factions, InputError> {
        let bits = self.factions.iter().zip(0..).map(|(&name, bit)| (name, 1 << bit));
        let choices: Vec<(&str, Factions)> = bits.chain([("none", 0)]).collect();
        let mut factions = 0;
        for item in value.list()? {
            factions |= item.choice("faction", &choices).map_err(|error| {
                let names = Vec::from_iter(choices.iter().map(|it| it.0));
                match item.text().map(|name| nearest(name, &names)) {
                    Ok(None) => error.with_help("list a faction of your own under `factions`"),
                    _ => error,
                }
            })?;
        }
        if factions.count_ones() > 2 {
            return Err(value.error("a card has two factions at most"));
        }
        Ok(factions)
    }

    fn read_numbers(
        &mut self,
        card: Card,
        draft: &Draft<'_>,
        counts: bool,
    ) -> Result<(), InputError> {
        let keys = &draft.keys;
        let require = |key| {
            let others = self.catalogue.every() - WideSet::of(card);
            keys.get(key).ok_or_else(|| {
                lacking(draft.key, key, &self.catalogue.names_and_absent(others.iter()))
            })
        };
        let written_type = require("type")?;
        let kind = written_type.choice("type", &Type::ALL)?;
        let a_card = format!("{} {}", if kind == Type::Event { "an" } else { "a" }, kind.name());
        let none_of = |key: &str| {
            let refuse = |value: &Value| {
                let error = value.error(format!("{} has no {key}", a_card.to_lowercase()));
                value.integer(0..=0).map_err(|_| error.with_help("make it 0, or change the `type`"))
            };
            keys.read(key, refuse).map(Option::unwrap_or_default)
        };
        let cost = match kind.has_price() {
            true => require("cost")?.integer(0..=PriceList::MAX_COST as u8)?,
            false => none_of("cost")?,
        };
        let defense = match (kind, keys.get("defense")) {
            (Type::Base | Type::Outpost, Some(defense)) => defense.integer(1..=MAX_DEFENSE)?,
            (Type::Base | Type::Outpost, None) => {
                return Err(written_type.error("a base needs `defense`"));
            }
            _ => none_of("defense")?,
        };
        let factions = keys.read("faction", |it| self.read_faction(it))?.unwrap_or(0);
        if factions != 0 && !kind.is_shuffled() {
            return Err(written_type.error("only a ship or a base has a `faction`"));
        }
        self.facts[card] =
            Facts { cost, defense, kind, factions, ally_of: factions, ..Facts::default() };
        self.is_plain &= kind.is_shuffled() && factions.count_ones() < 2;
        self.details[card.index()].is_core = draft.set == Some(FIRST_SET);

        let copies = keys.read("copies", |value| value.integer(0..=MAX_OWNED))?.unwrap_or(0);
        let deck = match kind {
            Type::Gambit => &mut self.gambits,
            Type::Mission => &mut self.missions,
            _ => &mut self.by_copies,
        };
        deck.extend(std::iter::repeat_n(card, if counts { copies } else { 0 }));
        let reserved = [&RESERVED[..], &self.factions].concat();
        keys.read("name", |name| self.catalogue.rename_avoiding(card, name, &reserved)).map(drop)
    }

    fn sort_into_kinds(&mut self, sheet: &Sheet) -> Result<(), InputError> {
        let all = self.catalogue.every();
        let those = |is_meant: &dyn Fn(Facts) -> bool| {
            all.iter().filter(|&card| is_meant(self.facts[card])).collect::<WideSet>()
        };
        let types = Type::ALL.map(|(name, kind)| (name, those(&|it| it.kind == kind)));
        self.members = std::array::from_fn(|bit| those(&|it| it.factions >> bit & 1 == 1));
        let priced = those(&|it| it.kind.has_price());
        [self.ships, self.outposts, self.events] =
            [Type::Ship, Type::Outpost, Type::Event].map(|kind| types[kind as usize].1);
        self.bases = types[Type::Base as usize].1 | self.outposts;
        let factions = self.factions.iter().copied().zip(self.members);
        for (name, cards) in types.into_iter().chain([("Base", self.bases)]).chain(factions) {
            self.catalogue.set_kind(name, cards);
        }
        let mut starters = Vec::new();
        for seat in Seat::all(sheet.players()) {
            starters.extend(read_deck("deck", sheet.of_seat(seat, "deck")?, &self.catalogue)?);
        }
        self.catalogue.set_kind(STARTER, starters.into_iter().collect());
        self.prices = Ladder::new(priced, |card| self.cost(card));
        self.defenses = Ladder::new(self.bases, |card| self.defense(card));
        Ok(())
    }

    fn read_abilities(&mut self, card: Card, draft: &Draft<'_>) -> Result<(), InputError> {
        let (keys, factions) = (&draft.keys, self.facts[card].factions);
        let mut written = Vec::new();
        written.extend(keys.get("primary").map(|value| (Timing::Primary, 0, value)));
        match keys.get("ally").map(|value| (value, value.table())) {
            Some((_, Ok(by_faction))) => {
                let own = Vec::from_iter(self.faction_names(factions));
                for (place, (key, value)) in by_faction.iter().enumerate() {
                    let faction = key.among("faction of this card", &own)?;
                    let bit = super::each_of(factions).nth(faction).map_or(0, |it| 1 << it);
                    written.push((Timing::ALLIES[place], bit, value));
                }
            }
            ally => written.extend(ally.map(|(value, _)| (Timing::Ally, factions, value))),
        }
        written.extend(keys.get("double_ally").map(|value| (Timing::DoubleAlly, factions, value)));
        written.extend(keys.get("scrap").map(|value| (Timing::Scrap, 0, value)));
        for (timing, unlocked_by, value) in written {
            let ability = read_ability(value, self)?;
            if ability.effects.is_empty() {
                continue;
            }
            self.check(card, timing, &ability.effects).map_err(|cause| value.error(cause))?;
            let details = &mut self.details[card.index()];
            for effect in all_within(&ability.effects) {
                self.is_plain &= effect.is_plain();
                let of_factions =
                    |it| matches!(it, &Count::AllyFactions | &Count::PlayedWithBase(_));
                self.counts_factions |= effect.counts().into_iter().any(of_factions);
                let of_scraps = |it| matches!(it, &Count::ScrappedOwn | &Count::Scrapped);
                self.counts_scraps |= effect.counts().into_iter().any(of_scraps);
                self.copiers.add_if(card, matches!(effect, Effect::CopyShip | Effect::CopyBase));
                if let Effect::Choice(sides) = effect {
                    details.sides.clone_from(sides);
                    self.facts[card].sides = sides.len() as u8;
                    let gist = |side: usize| sides.get(side).map(|it| Gist::of(&it.effects));
                    details.gists_of_sides = [0, 1, 2].map(|side| gist(side).unwrap_or_default());
                    self.has_third_side |= sides.len() > 2;
                }
            }
            details.unlocked_by[timing as usize] = unlocked_by;
            details.gists[timing as usize] = Gist::of(&ability.effects);
            details.written[timing as usize] = ability;
        }
        if self.is_a(card, Type::Mission) && self.text(card, Timing::Primary).is_empty() {
            return Err(draft.key.place().error(super::checks::OF_A_MISSION));
        }
        Ok(())
    }

    fn compile(&mut self, card: Card, players: usize) {
        let (facts, details) = (&mut self.facts[card], &mut self.details[card.index()]);
        // Heroes that took heroes could go on without end.
        let arrives = matches!(facts.kind, Type::Hero | Type::Event);
        let heroes = self.catalogue.wide_kind(Type::Hero.name()).filter(|_| arrives);
        let (barred, rights) = (heroes.unwrap_or_default(), &mut self.rights);
        let mut code = Compiler { steps: vec![Step::End], players, rights, barred };
        for timing in Timing::ALL {
            let Branch { effects, .. } = &details.written[timing as usize];
            let (test, effects) = match (&effects[..], facts.kind) {
                ([], _) => continue,
                ([Effect::Once(test, inner)], _) | ([Effect::If(test, inner)], Type::Mission) => {
                    (test.clone(), inner)
                }
                ([Effect::CopyBase], _) => (vec![(Count::BasesToCopy, 1)], effects),
                _ => (Vec::new(), effects),
            };
            let (mut ability, start) = code.ability(effects);
            let unlocked_by = details.unlocked_by[timing as usize];
            match timing {
                Timing::Primary if arrives || facts.kind == Type::Mission => {
                    (details.arrival, details.test, ability) = (start, test, Ability::default());
                }
                Timing::Primary if !test.is_empty() => {
                    (details.test, ability.unasked) = (test, Gain::default());
                    facts.locked |= timing.bit();
                }
                Timing::Primary if facts.kind == Type::Ship || !ability.waits => {}
                Timing::Primary | Timing::Scrap => facts.waiting |= timing.bit(),
                Timing::Ally if unlocked_by.count_ones() == 1 => {
                    facts.needs = unlocked_by;
                    facts.needs_to_wait = if ability.waits { unlocked_by } else { 0 };
                }
                _ => facts.locked |= timing.bit(),
            }
            self.abilities[timing as usize][card] = ability;
        }
        details.steps = code.steps;
        self.note_properties(card, players);
    }

    fn note_properties(&mut self, card: Card, players: usize) {
        let (facts, details) = (&mut self.facts[card], &mut self.details[card.index()]);
        for effect in details.written.iter().flat_map(|ability| &ability.effects) {
            match effect {
                Effect::AllyAll => facts.ally_of = Factions::MAX,
                Effect::ShipCombat(combat) => facts.ship_combat += u16::from(*combat),
                Effect::OnShip(kind, all) => {
                    details.on_ship.push((kind.clone(), sum_up(all, players).0))
                }
                Effect::ToHandIfPlayed(kind) => details.to_hand_if_played.push(kind.clone()),
                Effect::Shield(damage) => details.shield += u32::from(*damage),
                Effect::ReturnSelf => facts.comes_back = true,
                _ => {}
            }
        }
        let (facts, is_passive) = (*facts, details.on_ship.is_empty());
        self.shields.add_if(card, details.shield > 0);
        self.has_greeters |= !is_passive;
        self.is_plain &= facts.locked == 0;
        let waits = |timing| self.abilities[timing as usize][card].waits;
        let is_quiet = facts.kind == Type::Ship
            && facts.ship_combat == 0
            && is_passive
            && !waits(Timing::Primary);
        let is_plain = is_quiet && facts.ally_of == 0;
        self.quiet_ships.add_if(card, is_quiet);
        self.plain_ships.add_if(card, is_plain);
        self.simple_ships.add_if(card, is_quiet && !Timing::ALLIES.into_iter().any(waits));
        self.idle_ships.add_if(card, is_plain && facts.waiting == 0 && card.index() < MAX_CARDS);
        self.details[card.index()].worth = self.estimate_worth(card);
    }
}

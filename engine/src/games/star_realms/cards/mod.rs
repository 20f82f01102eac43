//! The table of one game's cards, compiled from a rules file.

pub(crate) mod ability;
mod checks;
pub(crate) mod code;
mod definition;
pub(crate) mod effect;
pub(crate) mod gist;
pub(crate) mod grammar;
pub(crate) mod library;
pub(crate) mod wording;

use crate::deckbuilding::{Catalogue, Catalogued, PriceList, WideTable};
use crate::{Card, CardSet, InputError, WideSet};
use ability::{Ability, Gain, Side, Timing, Timings};
use code::Step;
use effect::{Branch, Kind, Right, Test};
use gist::Gist;

pub(crate) const STARTER: &str = "Starter";
/// The printed factions.
pub const FACTIONS: [&str; 4] = ["Blob", "Federation", "Cult", "Empire"];

/// A bit for each faction.
pub(crate) type Factions = u8;
pub(crate) const MAX_FACTIONS: usize = Factions::BITS as usize;
/// The most different `next` effects in a game.
pub(crate) const MAX_RIGHTS: usize = 16;

/// The cards of one game: those of its sets, as changed, and the custom ones.
#[derive(Debug)]
pub struct Cards {
    pub(crate) catalogue: Catalogue,
    /// Whether the game needs no more of the rules than the core set does, and skips the rest.
    pub(crate) is_plain: bool,
    /// Whether some card asks which factions have been played or used, or how much was scrapped.
    pub(crate) counts_factions: bool,
    pub(crate) counts_scraps: bool,
    /// Whether some card has `on_ship`.
    pub(crate) has_greeters: bool,
    has_third_side: bool,
    /// Whether it has more cards than a [`CardSet`] holds.
    is_wide: bool,
    pub(crate) factions: Vec<&'static str>,
    /// The cards of each faction.
    members: [WideSet; MAX_FACTIONS],
    pub(crate) prices: Ladder,
    /// The bases that each amount of combat can destroy.
    pub(crate) defenses: Ladder,
    pub(crate) facts: WideTable<Facts>,
    abilities: [WideTable<Ability>; 5],
    details: Vec<Details>,
    pub(crate) rights: Vec<Right>,
    pub(crate) ships: WideSet,
    pub(crate) bases: WideSet,
    pub(crate) outposts: WideSet,
    pub(crate) events: WideSet,
    pub(crate) copiers: WideSet,
    pub(crate) shields: WideSet,
    /// The ships that only gain something, and so may be played together.
    pub(crate) quiet_ships: WideSet,
    /// Those of them that have no faction.
    plain_ships: WideSet,
    /// Those of them that have no ally ability that waits.
    simple_ships: WideSet,
    /// The plain ships among the first 64 that have no other ability.
    pub(crate) idle_ships: WideSet,
    /// What the cards' `copies` make: the trade deck, and the gambits and missions to be dealt.
    pub(crate) by_copies: Vec<Card>,
    pub(crate) gambits: Vec<Card>,
    pub(crate) missions: Vec<Card>,
    pub(crate) warnings: Vec<String>,
    sets: Vec<(String, usize)>,
}

/// The numbers that the turn loop reads, kept small and together.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(crate) struct Facts {
    cost: u8,
    defense: u8,
    pub(crate) kind: Type,
    /// As printed.
    pub(crate) factions: Factions,
    /// Whose ally it is.
    pub(crate) ally_of: Factions,
    /// The one faction that unlocks its ally ability, if that is all it takes.
    pub(crate) needs: Factions,
    /// The same, if that ability waits.
    pub(crate) needs_to_wait: Factions,
    /// As it comes into play: the abilities on offer, and all other locked ones.
    pub(crate) waiting: Timings,
    pub(crate) locked: Timings,
    /// Whether it returns to its owner when it has been scrapped from play.
    pub(crate) comes_back: bool,
    /// Of its choice, if it has one.
    pub(crate) sides: u8,
    pub(crate) ship_combat: u16,
}

/// All else about a card.
#[derive(Debug, Default)]
pub(crate) struct Details {
    /// By their timings, as are the next two.
    written: [Branch; 5],
    gists: [Gist; 5],
    /// The factions of which any one unlocks an ally ability.
    pub(crate) unlocked_by: [Factions; 5],
    pub(crate) steps: Vec<Step>,
    /// Where the steps start that a hero, an event or a mission has in place of a primary ability.
    pub(crate) arrival: u16,
    /// What unlocks a base's primary ability, or completes a mission.
    pub(crate) test: Test,
    /// The sides of its one choice.
    sides: Vec<Branch>,
    gists_of_sides: [Gist; 3],
    pub(crate) on_ship: Vec<(Kind, Gain)>,
    pub(crate) to_hand_if_played: Vec<Kind>,
    pub(crate) shield: u32,
    worth: f64,
    is_core: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Type {
    #[default]
    Ship,
    Base,
    Outpost,
    Hero,
    Event,
    Gambit,
    Mission,
}

impl Type {
    const ALL: [(&'static str, Type); 7] = [
        ("Ship", Type::Ship),
        ("Base", Type::Base),
        ("Outpost", Type::Outpost),
        ("Hero", Type::Hero),
        ("Event", Type::Event),
        ("Gambit", Type::Gambit),
        ("Mission", Type::Mission),
    ];

    pub(crate) fn name(self) -> &'static str {
        Type::ALL[self as usize].0
    }

    /// Whether such a card goes round in a player's deck.
    pub(crate) fn is_shuffled(self) -> bool {
        matches!(self, Type::Ship | Type::Base | Type::Outpost)
    }

    pub(crate) fn has_price(self) -> bool {
        self.is_shuffled() || self == Type::Hero
    }
}

/// The cards whose cost, or whose defense, is within each amount.
#[derive(Debug)]
pub(crate) struct Ladder([WideSet; PriceList::MAX_COST as usize + 1]);

impl Ladder {
    fn new(cards: WideSet, rung: impl Fn(Card) -> u32) -> Ladder {
        Ladder(std::array::from_fn(|most| {
            cards.iter().filter(|&card| rung(card) as usize <= most).collect()
        }))
    }

    #[inline(always)]
    pub(crate) fn up_to(&self, amount: u32) -> WideSet {
        self.0[amount.min(PriceList::MAX_COST) as usize]
    }
}

/// The number of each faction.
#[inline]
pub(crate) fn each_of(factions: Factions) -> impl Iterator<Item = usize> + Clone {
    (0..MAX_FACTIONS).filter(move |faction| factions >> faction & 1 == 1)
}

impl Cards {
    /// The card with this name, in any letter case.
    ///
    /// # Errors
    /// If the game has none, with the nearest name.
    pub fn named(&self, name: &str) -> Result<Card, InputError> {
        self.catalogue.card(name)
    }

    /// Whether the game has more than 64 cards. A [`CardSet`] then holds only those among the first
    /// 64, and the methods that give a [`WideSet`] are the ones to use.
    #[inline(always)]
    pub fn is_wide(&self) -> bool {
        self.is_wide
    }

    /// The cards of a type or a faction, such as `Outpost` or `Blob`.
    pub fn of_kind(&self, name: &str) -> CardSet {
        self.all_of_kind(name).narrow()
    }

    /// As [`of_kind`](Cards::of_kind), in a game of any size.
    pub fn all_of_kind(&self, name: &str) -> WideSet {
        self.catalogue.wide_kind(name).unwrap_or_default()
    }

    /// A card's name.
    pub fn name(&self, card: Card) -> &str {
        self.catalogue.name(card)
    }

    /// The name of its faction, if it has one, or of the first of its two.
    pub fn faction(&self, card: Card) -> Option<&'static str> {
        self.faction_names(self.facts[card].factions).next()
    }

    pub(crate) fn faction_names(&self, factions: Factions) -> impl Iterator<Item = &'static str> {
        each_of(factions).map(|faction| self.factions[faction])
    }

    /// What it costs.
    #[inline]
    pub fn cost(&self, card: Card) -> u32 {
        self.facts[card].cost.into()
    }

    /// The combat that destroys it; 0 for all but a base.
    #[inline]
    pub fn defense(&self, card: Card) -> u32 {
        self.facts[card].defense.into()
    }

    /// One of its abilities as a rules file has it, or nothing if it has none.
    pub fn text(&self, card: Card, timing: Timing) -> String {
        let details = self.details.get(card.index());
        details.map(|it| it.written[timing as usize].text.clone()).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn details(&self, card: Card) -> &Details {
        &self.details[card.index()]
    }

    pub(crate) fn side(&self, card: Card, side: Side) -> Option<&Branch> {
        self.details.get(card.index())?.sides.get(side as usize)
    }

    #[inline(always)]
    pub(crate) fn ability(&self, card: Card, timing: Timing) -> &Ability {
        &self.abilities[timing as usize][card]
    }

    #[inline(always)]
    pub(crate) fn is_a(&self, card: Card, kind: Type) -> bool {
        self.facts[card].kind == kind
    }
}

/// For the built-in bots.
pub trait CardsExt {
    /// What an ability gives, both sides of a choice together.
    fn gist(&self, card: Card, timing: Timing) -> Gist;

    /// What one side of the card's choice gives.
    fn gist_of_side(&self, card: Card, side: Side) -> Gist;

    /// About what a card that does as much tends to cost.
    fn worth(&self, card: Card) -> f64;

    /// The least that a card of a starting deck is [worth](CardsExt::worth).
    fn starter_worth(&self) -> f64;

    /// Whether it is of the core set, changed or not.
    fn is_core(&self, card: Card) -> bool;

    /// Whether it is a hero or a gambit, which no deck holds.
    fn is_one_off(&self, card: Card) -> bool;

    /// Whether an ability that its player chooses when to use counts something.
    fn counts_when_used(&self, card: Card) -> bool;

    /// Whether the game needs no more of the rules than the core set does.
    fn is_plain(&self) -> bool;

    /// Whether the options of some decision are too many for two [`CardSet`]s.
    fn has_many_options(&self) -> bool;

    /// The ships that only gain something, and are nobody's ally.
    fn plain_ships(&self) -> WideSet;

    /// The ships that only gain something, with an ally or without.
    fn simple_ships(&self) -> WideSet;

    /// All the ships.
    fn ships(&self) -> WideSet;

    /// The cards that share a faction with a card.
    fn fellows(&self, card: Card) -> WideSet;

    /// The names of the game's factions.
    fn factions(&self) -> &[&'static str];

    /// The cards of one of those.
    fn of_faction(&self, faction: usize) -> WideSet;

    /// Every set that the rules define, with its number of different cards.
    fn sets(&self) -> &[(String, usize)];

    /// All that a rules file says of a card, in one line.
    fn describe(&self, card: Card) -> String;
}

impl CardsExt for Cards {
    #[inline]
    fn gist(&self, card: Card, timing: Timing) -> Gist {
        self.details.get(card.index()).map(|it| it.gists[timing as usize]).unwrap_or_default()
    }

    fn gist_of_side(&self, card: Card, side: Side) -> Gist {
        self.details
            .get(card.index())
            .map(|it| it.gists_of_sides[side as usize])
            .unwrap_or_default()
    }

    #[inline]
    fn worth(&self, card: Card) -> f64 {
        self.details.get(card.index()).map_or(0.0, |it| it.worth)
    }

    fn starter_worth(&self) -> f64 {
        self.all_of_kind(STARTER).iter().map(|card| self.worth(card)).fold(f64::INFINITY, f64::min)
    }

    #[inline]
    fn is_core(&self, card: Card) -> bool {
        self.details.get(card.index()).is_some_and(|it| it.is_core)
    }

    #[inline]
    fn is_one_off(&self, card: Card) -> bool {
        matches!(self.facts[card].kind, Type::Hero | Type::Gambit)
    }

    #[inline]
    fn counts_when_used(&self, card: Card) -> bool {
        let counts = |timing| self.gist(card, timing).counts;
        self.bases.contains(card) && counts(Timing::Primary)
            || Timing::ALLIES.into_iter().any(counts)
    }

    #[inline(always)]
    fn is_plain(&self) -> bool {
        self.is_plain
    }

    #[inline(always)]
    fn has_many_options(&self) -> bool {
        self.is_wide || self.has_third_side
    }

    #[inline(always)]
    fn plain_ships(&self) -> WideSet {
        self.plain_ships
    }

    #[inline(always)]
    fn simple_ships(&self) -> WideSet {
        self.simple_ships
    }

    #[inline(always)]
    fn ships(&self) -> WideSet {
        self.ships
    }

    #[inline]
    fn fellows(&self, card: Card) -> WideSet {
        each_of(self.facts[card].factions).fold(WideSet::NONE, |all, it| all | self.members[it])
    }

    fn factions(&self) -> &[&'static str] {
        &self.factions
    }

    #[inline]
    fn of_faction(&self, faction: usize) -> WideSet {
        self.members.get(faction).copied().unwrap_or_default()
    }

    fn sets(&self) -> &[(String, usize)] {
        &self.sets
    }

    fn describe(&self, card: Card) -> String {
        self.in_one_line(card)
    }
}

/// The keys of a card, and then the effects, each with its meaning.
pub fn glossary() -> Vec<(&'static str, Vec<(&'static str, &'static str)>)> {
    [vec![("Keys of a card", definition::KEYS.to_vec())], grammar::glossary()].concat()
}

impl Catalogued for Cards {
    #[inline]
    fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }
}

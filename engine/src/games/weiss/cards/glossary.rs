//! The words of abilities, for the manual and for scripts.

use super::notation::{Entry, Notation};
use super::{
    Amount, Aspect, AttackType, Ban, CardType, Cards, Change, Color, Condition, Cost, Duration,
    Icon, KEYS, Kind, Label, Means, Permit, Phase, Slot, Slots, Step, To, Trigger, Who, Would,
    Zone,
};

pub(crate) struct Group {
    title: &'static str,
    /// The global that holds its words in a script.
    #[cfg_attr(not(feature = "lua"), expect(dead_code))]
    pub(crate) in_lua: &'static str,
    pub(crate) words: &'static [Entry],
}

const fn group<T: Notation>(title: &'static str, in_lua: &'static str) -> Group {
    Group { title, in_lua, words: T::WORDS }
}

pub(crate) const VOCABULARY: &[Group] = &[
    group::<Kind>("Kinds of ability", "Kind"),
    group::<Trigger>("Triggers", "Trigger"),
    group::<Would>("Events to replace", "Would"),
    group::<Cost>("Costs", "Cost"),
    group::<Step>("Steps", "DuelUtil"),
    group::<Cards>("Search criteria", "SearchCriteria"),
    group::<Condition>("Conditions", "Condition"),
    group::<Amount>("Amounts", "Amount"),
    group::<Change>("Changes", "Change"),
    group::<Ban>("Bans", "Ban"),
    group::<Permit>("Permits", "Permit"),
    group::<Aspect>("Aspects", "Aspect"),
    group::<Means>("Kinds of effect", "Means"),
    group::<Duration>("Durations", "Duration"),
    group::<To>("Destinations", "To"),
    group::<Slots>("Tests of slots", "Slots"),
    group::<Slot>("Slots", "Slot"),
    group::<Zone>("Zones", "Zone"),
    group::<Phase>("Phases", "Phase"),
    group::<Who>("Players", "Who"),
    group::<Label>("Labels", "Label"),
    group::<Icon>("Trigger icons", "Icon"),
    group::<AttackType>("Types of attack", "AttackType"),
    group::<CardType>("Types of card", "CardType"),
    group::<Color>("Colours", "Color"),
];

/// The keys of a card and the words of abilities: titles, each with its words and their meanings.
pub fn glossary() -> Vec<(&'static str, Vec<(String, String)>)> {
    let keys = KEYS.map(|(key, about)| (key.to_owned(), about.to_owned()));
    let groups = VOCABULARY.iter().map(|group| {
        let rows = group.words.iter().map(|entry| (entry.usage(), entry.about.to_owned()));
        (group.title, rows.collect())
    });
    std::iter::once(("Keys of a card", keys.into())).chain(groups).collect()
}

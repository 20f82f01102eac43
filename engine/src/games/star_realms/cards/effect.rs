//! Abilities as trees of effects.

use super::Factions;
use super::ability::Destination;
use crate::WideSet;

/// Stands for a number without a limit.
pub(crate) const ANY: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Trade(u8),
    Combat(u8),
    Authority(u8),
    NextShipTop(u8),
    OpponentDiscard(u8),
    Draw(u8),
    Lose(u8),
    /// As much as the card just picked costs.
    CombatOfCost,
    Next(Right),
    GainAlly(Kind),
    ChooseFaction,
    CopyShip,
    CopyBase,
    ClearRow,
    DrawPutBack(u8, u8),
    SplitThree,
    Pick(Pick),
    /// Two or three sides, or one that may be declined.
    Choice(Vec<Branch>),
    If(Test, Vec<Effect>),
    /// The ability is locked until the test holds.
    Once(Test, Vec<Effect>),
    Per(Count, Vec<Effect>),
    Everyone(Vec<Effect>),
    Others(Vec<Effect>),
    // The rest are properties of the card, and no steps of its ability.
    AllyAll,
    ShipCombat(u8),
    OnShip(Kind, Vec<Effect>),
    ToHandIfPlayed(Kind),
    Shield(u8),
    ReturnSelf,
}

/// Some effects, and their text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Branch {
    pub(crate) text: String,
    pub(crate) effects: Vec<Effect>,
}

/// The cards that an effect names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kind {
    pub(crate) cards: WideSet,
    /// The factions among the names, which a card in play may have taken on.
    pub(crate) factions: Factions,
    pub(crate) name: String,
}

/// Lets one card that is acquired later in the turn go somewhere better.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Right {
    pub(crate) kind: Kind,
    pub(crate) to: Destination,
}

/// Counts, each with the least that it must be.
pub(crate) type Test = Vec<(Count, u8)>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Count {
    InPlay(Kind),
    Played(Kind),
    PlayedWithBase(Kind),
    OpponentBases,
    BasesToCopy,
    ScrappedOwn,
    Scrapped,
    AllyFactions,
    ShipFactions,
    BaseFactions,
    AlikeBases,
    AlikeCards,
    TradeGained,
    CombatGained,
    AuthorityGained,
}

/// A choice of cards, one at a time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pick {
    pub(crate) verb: Verb,
    pub(crate) most: u8,
    pub(crate) is_optional: bool,
    pub(crate) among: WideSet,
    /// Those cards in words, unless they are any.
    pub(crate) limit: Option<String>,
    /// What follows each card.
    pub(crate) each: Vec<Effect>,
    pub(crate) sequel: Sequel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verb {
    ScrapOwn {
        hand: bool,
        discards: bool,
    },
    /// `together`, the row is refilled only after the last.
    ScrapRow {
        together: bool,
    },
    Discard,
    Destroy,
    Free(Destination),
    Recall(Destination),
    ReturnBase,
    GiveUpBase,
    // These pick among the cards that have just been drawn for it.
    Keep,
    DiscardDrawn,
    PutBack,
}

/// What follows the last card of a pick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sequel {
    Nothing,
    DrawAsMany,
    /// So much authority for each card fewer than could have been picked.
    LoseForTheRest(u8),
}

impl Pick {
    pub(crate) fn must(verb: Verb, most: u8) -> Pick {
        let (among, each, sequel) = (WideSet::ALL, Vec::new(), Sequel::Nothing);
        Pick { verb, most, is_optional: false, among, limit: None, each, sequel }
    }

    pub(crate) fn may(verb: Verb, most: u8) -> Pick {
        Pick { is_optional: true, ..Pick::must(verb, most) }
    }
}

impl Effect {
    /// The effects that it is made of.
    pub(crate) fn parts(&self) -> Vec<&Effect> {
        use Effect::*;
        match self {
            Choice(sides) => sides.iter().flat_map(|side| &side.effects).collect(),
            Pick(pick) => pick.each.iter().collect(),
            If(_, all) | Once(_, all) | Per(_, all) | OnShip(_, all) => all.iter().collect(),
            Everyone(all) | Others(all) => all.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// What it counts itself.
    pub(crate) fn counts(&self) -> Vec<&Count> {
        match self {
            Effect::If(test, _) | Effect::Once(test, _) => test.iter().map(|it| &it.0).collect(),
            Effect::Per(count, _) => vec![count],
            _ => Vec::new(),
        }
    }

    pub(crate) fn is_property(&self) -> bool {
        use Effect::*;
        matches!(self, AllyAll | ShipCombat(_) | OnShip(..) | ToHandIfPlayed(_) | Shield(_))
    }

    /// Whether it needs no more of the rules than a plain game runs.
    pub(crate) fn is_plain(&self) -> bool {
        use Effect::*;
        let is_plain = |count: &Count| matches!(count, Count::InPlay(_) | Count::Played(_));
        match self {
            Trade(_) | Combat(_) | Authority(_) | NextShipTop(_) | OpponentDiscard(_) => true,
            Draw(_) | CopyShip | AllyAll | ShipCombat(_) => true,
            Choice(sides) => sides.len() < 3,
            If(test, _) => test.iter().all(|(count, _)| is_plain(count)),
            Per(count, all) => is_plain(count) && all.iter().all(|it| matches!(it, Draw(_))),
            Pick(pick) if !pick.each.is_empty() => false,
            Pick(pick) => match pick.verb {
                Verb::ScrapOwn { hand, discards } => {
                    hand && discards == pick.is_optional && pick.limit.is_none()
                }
                Verb::ScrapRow { .. } | Verb::Destroy => pick.is_optional,
                Verb::Discard => pick.sequel == Sequel::DrawAsMany,
                verb => verb == Verb::Free(Destination::Top),
            },
            _ => false,
        }
    }
}

/// These effects, and all that they are made of.
pub(crate) fn all_within(effects: &[Effect]) -> Vec<&Effect> {
    let (mut all, mut next) = (Vec::from_iter(effects), 0);
    while let Some(effect) = all.get(next) {
        all.extend(effect.parts());
        next += 1;
    }
    all
}

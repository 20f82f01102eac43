//! Finds the abilities that the rules could not carry out as they read.

use super::ability::{Destination, Timing};
use super::effect::{Effect, all_within};
use super::{Cards, Type};
use crate::Card;

pub(super) const OF_A_MISSION: &str =
    "a mission's `primary` is its goal and its reward, as in `if in_play(Base) >= 2: draw 1`";

impl Cards {
    /// Two rights to one place that share some cards, while each has others of its own. Which of
    /// them is spent on a shared card may then matter, and its player is not asked.
    pub(crate) fn rival_rights(&self) -> Option<[String; 2]> {
        let written = self.details.iter().flat_map(|it| &it.written);
        let mut effects = written.flat_map(|it| all_within(&it.effects));
        let of_ships = effects.any(|it| matches!(it, Effect::NextShipTop(_)));
        let of_ships = of_ships.then_some(("Ship", self.ships, Destination::Top));
        let in_decks = self.ships | self.bases;
        let others = self.rights.iter().map(|it| (&*it.kind.name, it.kind.cards & in_decks, it.to));
        let all = Vec::from_iter(of_ships.into_iter().chain(others));
        let mut pairs = all.iter().flat_map(|one| all.iter().map(move |other| [one, other]));
        let rivals = pairs.find(|&[&(_, one, to), &(_, other, place)]| {
            to == place && [one & other, one - other, other - one].iter().all(|it| !it.is_empty())
        })?;
        Some(rivals.map(|(kind, _, to)| format!("next {kind} {}", to.name())))
    }

    /// The card's earlier abilities must have been read.
    pub(super) fn check(
        &self,
        card: Card,
        timing: Timing,
        effects: &[Effect],
    ) -> Result<(), &'static str> {
        use Effect::*;
        let (facts, all) = (self.facts[card], all_within(effects));
        let count = |is_meant: fn(&Effect) -> bool| all.iter().filter(|it| is_meant(it)).count();
        let has = |is_meant| count(is_meant) > 0;
        let is_outermost = |is_meant: fn(&Effect) -> bool| {
            effects.iter().filter(|it| is_meant(it)).count() == count(is_meant)
        };
        let within = |is_outer: fn(&Effect) -> bool, is_inner: fn(&Effect) -> bool| {
            let outer = all.iter().filter(|it| is_outer(it)).flat_map(|it| it.parts());
            let inner = outer.flat_map(|it| all_within(std::slice::from_ref(it)));
            inner.filter(|it| is_inner(it)).count()
        };
        let is_primary = timing == Timing::Primary;
        let is_base = matches!(facts.kind, Type::Base | Type::Outpost);
        let stays = is_base || facts.kind == Type::Gambit;
        let is_never_in_play = matches!(facts.kind, Type::Event | Type::Mission);
        let is_pick = |it: &Effect| matches!(it, Pick(_) | DrawPutBack(..) | SplitThree);
        let is_for_others = |it: &Effect| matches!(it, Everyone(_) | Others(_));
        let is_of_cost = |it: &Effect| *it == CombatOfCost;
        let earlier = self.details(card);
        let chooses_faction = earlier.written.iter().any(|it| it.effects.contains(&ChooseFaction));
        let rules = [
            (
                Timing::ALLIES.contains(&timing) && facts.factions == 0,
                "a card without a `faction` has no allies",
            ),
            (is_never_in_play && !is_primary, "an event or a mission has only a `primary` ability"),
            (facts.kind == Type::Mission && !matches!(effects, [If(..)]), OF_A_MISSION),
            (
                count(|it| matches!(it, Choice(_))) + usize::from(!earlier.sides.is_empty()) > 1,
                "only one ability of a card can have a `|` or a `may`, and just one",
            ),
            (
                self.copiers.contains(card) && !is_base
                    || has(|it| *it == CopyShip)
                        && !(is_primary && facts.kind == Type::Ship && effects == [CopyShip]),
                "`copy_ship` must be the primary ability of a ship that does nothing else",
            ),
            (
                self.copiers.contains(card)
                    || has(|it| *it == CopyBase)
                        && !(is_primary && is_base && effects == [CopyBase]),
                "`copy_base` must be the primary ability of a base that does nothing else",
            ),
            (
                has(Effect::is_property) && !(is_primary && is_outermost(Effect::is_property)),
                "a property such as `ally_all` works only in a primary ability, outside any `|` or `if`",
            ),
            (
                has(Effect::is_property) && is_never_in_play,
                "an event or a mission is never in play",
            ),
            (
                has(|it| matches!(it, Shield(_))) && !stays,
                "only a base or a gambit can have `shield`",
            ),
            (
                has(|it| matches!(it, ToHandIfPlayed(_))) && !facts.kind.is_shuffled(),
                "only a ship or a base can go to the hand",
            ),
            (
                has(|it| *it == ReturnSelf)
                    && !(timing == Timing::Scrap
                        && facts.kind.is_shuffled()
                        && is_outermost(|it| *it == ReturnSelf)),
                "`return_self` works only in the scrap ability of a ship or a base, outside any `|` or `if`",
            ),
            (
                count(|it| matches!(it, Once(..)))
                    > usize::from(is_primary && stays && matches!(effects, [Once(..)])),
                "`once` must hold the whole primary ability of a base or a gambit",
            ),
            (
                chooses_faction
                    || count(|it| *it == ChooseFaction)
                        > usize::from(
                            is_primary && facts.kind == Type::Ship && facts.factions == 0,
                        )
                    || !is_outermost(|it| *it == ChooseFaction),
                "`choose_faction` stands once in the only ability of a ship without a faction, outside any `|` or `if`",
            ),
            (
                has(is_for_others) && facts.kind != Type::Event,
                "only an event can have `everyone` or `others`",
            ),
            (
                within(is_for_others, is_for_others) + within(is_pick, is_for_others) > 0,
                "`everyone` and `others` cannot stand within each other, or after `each`",
            ),
            (within(is_pick, is_pick) > 0, "what follows `each` cannot pick cards itself"),
            (
                count(is_of_cost) > within(is_pick, is_of_cost),
                "`combat cost` works only after `each`",
            ),
        ];
        rules.into_iter().find(|(is_broken, _)| *is_broken).map_or(Ok(()), |(_, cause)| Err(cause))
    }
}

//! What an AUTO ability waits for.

use super::cards::{Group, any, exists, only};
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{AttackType, Cards, Condition, Phase, Trigger, Who, Zone};

fn either(mut triggers: Vec<Trigger>) -> Trigger {
    if triggers.len() == 1 { triggers.remove(0) } else { Trigger::Either(triggers) }
}

fn together(mut parts: Vec<Cards>) -> Cards {
    if parts.len() == 1 { parts.remove(0) } else { Cards::Both(parts) }
}

fn provided(trigger: Trigger, condition: Condition) -> Trigger {
    Trigger::While(Box::new(trigger), condition)
}

fn names_a_posture(cards: &Cards) -> bool {
    let is_posture =
        |test| matches!(test, &Condition::Standing | &Condition::Rested | &Condition::Reversed);
    match cards {
        Cards::My(_, tests) | Cards::Their(_, tests) | Cards::Only(_, tests) => {
            tests.iter().any(is_posture)
        }
        Cards::Both(parts) => parts.iter().any(names_a_posture),
        _ => false,
    }
}

impl Parser<'_> {
    /// `during your turn, when this card attacks,` with its last comma.
    pub(super) fn trigger(&mut self) -> Option<Trigger> {
        let provisos: Vec<Condition> =
            std::iter::from_fn(|| self.first(&[Self::during_clause, Self::if_clause])).collect();
        let triggers = self.several("?, or", |p| {
            p.first(&[Self::moment, |p| p.after("when|whenever", Self::happening)])
        })?;
        self.want(",")?;
        Some(provisos.into_iter().fold(either(triggers), provided))
    }

    fn moment(&mut self) -> Option<Trigger> {
        if self.eat("at end of this card's attack") {
            return Some(Trigger::AttackEnds(Cards::This));
        }
        let is_end = self.pick(&[("at end of", true), ("at beginning|start of", false)])?;
        let who = self.owner().unwrap_or(Who::Anyone);
        let phase = if is_end { self.want("turn").map(|()| Phase::End) } else { self.phase() };
        Some(Trigger::Begins(who, phase?))
    }

    fn happening(&mut self) -> Option<Trigger> {
        self.first(&[
            Self::player_acting,
            Self::damage_landing,
            Self::trigger_check,
            Self::climax_arriving,
            Self::battle_won,
            |p| {
                let cards = p.actor()?;
                p.several("or", |p| p.deed(&cards)).map(|deeds| either(deeds.concat()))
            },
        ])
    }

    fn player_acting(&mut self) -> Option<Trigger> {
        let who = self.pick(&[("you", Who::Me), ("your opponent", Who::Opponent)])?;
        if self.eat("level up") {
            Some(Trigger::LevelsUp(who))
        } else if self.eat("use this card's") {
            self.label_in_quotes().map(Trigger::Used)
        } else if self.eat("use|uses 1 #act ?ability") {
            Some(Trigger::Uses(who, None))
        } else if self.eat("use|uses ?1") {
            self.label_in_quotes().map(|label| Trigger::Uses(who, Some(label)))
        } else {
            let kind = self.after("play|plays ?1", Self::kind)?;
            self.mention(kind.noun, Cards::That);
            // Where a played card is by then depends on its type.
            let zones = [Zone::Resolution, Zone::Stage, Zone::ClimaxArea];
            let zones = if kind.tests.contains(&Condition::Event) { &zones[..1] } else { &zones };
            let in_zone = |&zone| Group { zone: Some(zone), ..kind.clone() }.of(who);
            Some(Trigger::Played(together(zones.iter().map(in_zone).collect::<Option<_>>()?)))
        }
    }

    fn damage_landing(&mut self) -> Option<Trigger> {
        self.pick(&[
            ("damage dealt by this card is canceled", Trigger::Cancelled(Cards::This)),
            ("damage dealt by this card is not canceled", Trigger::Hits(Cards::This)),
            ("damage you receive|received is canceled", Trigger::Cancels(Who::Me)),
            ("damage you receive|received is not canceled", Trigger::Damaged(Who::Me)),
        ])
    }

    /// `your character's trigger check reveals a climax`, `your climax triggers`.
    fn trigger_check(&mut self) -> Option<Trigger> {
        let whose = self.pick(&[("this card's", true), ("your character's|characters'", false)]);
        let kind = match whose {
            Some(_) => self.after("trigger check reveals ?1", Self::kind)?,
            None => self.after("your", Self::kind).filter(|_| self.eat("triggers"))?,
        };
        self.mention(Noun::Card, Cards::That);
        let checked = Trigger::Checked(Cards::My(Zone::Resolution, kind.tests));
        let by_this = any(Cards::Attacker, vec![Condition::Among(Box::new(Cards::This))]);
        Some(if whose == Some(true) { provided(checked, by_this) } else { checked })
    }

    /// `"Name" is placed on your climax area`.
    fn climax_arriving(&mut self) -> Option<Trigger> {
        let group = if self.eat("this card") { None } else { Some(self.after("?1", Self::group)?) };
        self.want("is placed|put on|in|into")?;
        let owner = self.owner().or(group.as_ref().and_then(|group| group.owner));
        self.want("climax-area")?;
        let from = self.eat("from ?your hand").then_some(Zone::Hand);
        let Some(group) = group else { return Some(Trigger::Placed(Cards::This, from)) };
        self.mention(Noun::Climax, Cards::That);
        Some(Trigger::Placed(Group { zone: Some(Zone::ClimaxArea), ..group }.of(owner?)?, from))
    }

    /// `your other character's battle opponent becomes 【REVERSE】`.
    fn battle_won(&mut self) -> Option<Trigger> {
        let is_other = self.eat("your other") || self.eat("another of your");
        (is_other || self.eat("?1 ?of your")).then_some(())?;
        let mut tests: Vec<Condition> = std::iter::from_fn(|| self.adjective()).collect();
        self.want("character's battle opponent become #reverse")?;
        tests.extend(is_other.then_some(Condition::Other).into_iter().chain([Condition::InBattle]));
        let reversed = Trigger::Reversed(Cards::Their(Zone::Stage, vec![Condition::InBattle]));
        // "That character" could be either of the two.
        Some(provided(reversed, exists(Cards::My(Zone::Stage, tests))))
    }

    /// The characters that something happens to.
    fn actor(&mut self) -> Option<Cards> {
        let actors = self.several("or", |p| {
            p.first(&[
                |p| {
                    p.want("this card's|character's")?;
                    let tests = std::iter::from_fn(|| p.adjective()).collect();
                    p.want("battle opponent").map(|()| only(Cards::BattleOpponent, tests))
                },
                Self::card,
                |p| p.after("?1 ?of", Self::group).filter(Group::has_place).map(Group::cards),
            ])
        })?;
        if actors != [Cards::This] {
            self.mention(Noun::Character, Cards::That);
        }
        Some(together(actors))
    }

    fn deed(&mut self, cards: &Cards) -> Option<Vec<Trigger>> {
        let cards = cards.clone();
        let attacks = [
            ("attack", None),
            ("direct attack", Some(AttackType::Direct)),
            ("frontal attack", Some(AttackType::Frontal)),
            ("side attack", Some(AttackType::Side)),
        ];
        let trigger = if let Some(way) = self.pick(&attacks) {
            Trigger::Attacks(cards, way)
        } else if self.eat("is ?being frontal attacked") {
            Trigger::Attacked(cards)
        } else if self.sees("become") && names_a_posture(&cards) {
            // That is how it lay before, which a trigger cannot test.
            return None;
        } else if self.eat("become #reverse") {
            let in_battle = self.eat("in|during battle").then_some(Condition::InBattle);
            Trigger::Reversed(only(cards, Vec::from_iter(in_battle)))
        } else if self.eat("become #rest") {
            Trigger::Rested(cards)
        } else if self.eat("become #stand") {
            Trigger::Stood(cards)
        } else if self.eat("is played ?and ?placed ?on ?stage from ?your hand") {
            Trigger::Played(cards)
        } else if self.eat("?is put|placed into|in ?your waiting-room from ?your stage")
            || self.eat("?is put|placed from ?your stage into|in|to ?your waiting-room")
        {
            Trigger::Leaves(cards, Some(Zone::WaitingRoom))
        } else {
            self.want("?is placed|put on|onto ?your stage")?;
            return self.arrivals(&cards);
        };
        Some(vec![trigger])
    }

    /// `from your hand or by a "Change" effect`.
    fn arrivals(&mut self, cards: &Cards) -> Option<Vec<Trigger>> {
        let ways = self.several("or", |p| {
            if p.eat("by ?1 ?effect ?of") {
                let label = p.label_in_quotes()?;
                p.eat("effect");
                return Some(Trigger::PlacedBy(cards.clone(), label));
            }
            p.after("?from ?your", Self::zone)
                .map(|zone| Trigger::Placed(cards.clone(), Some(zone)))
        });
        Some(ways.unwrap_or_else(|| vec![Trigger::Placed(cards.clone(), None)]))
    }
}

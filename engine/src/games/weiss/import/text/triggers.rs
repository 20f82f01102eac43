//! What an AUTO ability waits for.

use super::cards::{Group, all_in, among, any, exists, not, only, together};
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{
    Amount, AttackType, Cards, Condition, Label, Means, Phase, Trigger, Who, Zone,
};

fn either(mut triggers: Vec<Trigger>) -> Trigger {
    if triggers.len() == 1 { triggers.remove(0) } else { Trigger::Either(triggers) }
}

fn provided(trigger: Trigger, condition: Condition) -> Trigger {
    Trigger::While(Box::new(trigger), condition)
}

/// A player's Brainstorm has put the last of its climaxes into the waiting room.
fn brainstorm_hits(who: Who) -> Trigger {
    let climaxes = |zone| only(all_in(who, zone), vec![Condition::Climax]);
    let sent =
        Trigger::Sent(climaxes(Zone::WaitingRoom), Zone::WaitingRoom, Some(Zone::Resolution));
    let by_brainstorm = Condition::By(Means::Brainstorm, vec![Condition::Of(who)]);
    provided(sent, Condition::And(vec![by_brainstorm, not(exists(climaxes(Zone::Resolution)))]))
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
            p.first(&[Self::moment, |p| p.after("when|whenever|if", Self::happening)])
        })?;
        let late = self.attempt(|p| p.sees("during").then(|| p.during_clause())?);
        (self.eat(",|.") || late.is_some() || self.sees("this card get")).then_some(())?;
        self.state.trigger_end = self.at();
        Some(provisos.into_iter().chain(late).fold(either(triggers), provided))
    }

    /// `during the turn that this card is placed on the stage by a "Change" effect,`
    pub(super) fn turn_of(&mut self) -> Option<Trigger> {
        self.want("during turn ?that this card")?;
        let causes = self.deed(&Cards::This).filter(|_| self.eat(","))?;
        (causes != [Trigger::Placed(Cards::This, Some(Zone::Hand))]).then(|| either(causes))
    }

    fn moment(&mut self) -> Option<Trigger> {
        if self.eat("at end of this card's battle opponent's attack") {
            return Some(Trigger::AttackEnds(Cards::BattleOpponent));
        }
        if self.eat("at end of this card's attack") {
            return Some(Trigger::AttackEnds(Cards::This));
        }
        if let Some(attackers) = self.after("at end of attack of", Self::every) {
            return Some(Trigger::AttackEnds(attackers));
        }
        let is_end = self.pick(&[("at end of", true), ("at beginning of", false)])?;
        let who = if self.eat("all players'") {
            Who::Anyone
        } else {
            self.owner().unwrap_or(Who::Anyone)
        };
        if is_end {
            return self.want("turn").map(|()| Trigger::Begins(who, Phase::End));
        }
        if self.eat("first turn") {
            let is_early = Condition::AtMost(Amount::TurnNumber, Amount::Number(2));
            return Some(provided(Trigger::Begins(who, Phase::Stand), is_early));
        }
        let phases = self.several("or", Self::phase)?;
        Some(either(phases.into_iter().map(|phase| Trigger::Begins(who, phase)).collect()))
    }

    fn happening(&mut self) -> Option<Trigger> {
        self.first(&[
            Self::player_acting,
            |p| p.several("or", Self::damage_landing).map(either),
            |p| {
                p.state.zone =
                    p.after("this card is in your", Self::zone).filter(|&it| it != Zone::Stage);
                p.state.zone.and_then(|_| p.moment())
            },
            Self::card_going,
            Self::trigger_check,
            Self::climax_arriving,
            Self::battle_won,
            |p| {
                let cards = p.actor()?;
                let mut deeds = p.several("or", |p| p.deed(&cards))?.concat();
                let listed =
                    |p: &mut Self| p.after(",", |p| p.deed(&cards)).filter(|_| p.sees(", or"));
                if let Some(second) = p.attempt(listed) {
                    deeds.extend([second, p.after(", or", |p| p.deed(&cards))?].concat());
                }
                Some(either(deeds))
            },
        ])
    }

    fn player_acting(&mut self) -> Option<Trigger> {
        let who = self.pick(&[("you", Who::Me), ("your opponent", Who::Opponent)])?;
        if self.eat("level up") {
            Some(Trigger::LevelsUp(who))
        } else if self.eat("?have refresh|refreshes|refreshed your|their deck") {
            Some(Trigger::Refreshes(who))
        } else if self.eat("use this card's") {
            self.label_in_quotes().map(Trigger::Used)
        } else if self.eat("use|uses ?1 #act ?ability") {
            Some(Trigger::Uses(who, None))
        } else if self.eat("use|uses ?1") {
            let label = self.label_in_quotes().filter(|_| self.eat("?ability"))?;
            if label == Label::Brainstorm && self.eat(", if 1 climax is put into ?their ?your ?opponent's waiting-room by that effect") {
return Some(brainstorm_hits(who));
}
            Some(Trigger::Uses(who, Some(label)))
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
        let received = [
            ("damage you receive|received is canceled", Trigger::Cancels(Who::Me)),
            ("damage you receive|received is not canceled", Trigger::Damaged(Who::Me)),
        ];
        if let Some(trigger) = self.pick(&received) {
            return Some(trigger);
        }
        self.want("damage dealt by")?;
        let is_direct = self.eat("your direct attacking character");
        let sources = match is_direct {
            true => Cards::Attacker,
            false => together(self.several("or", |p| p.first(&[Self::card, Self::every]))?),
        };
        let trigger = self.pick(&[
            ("is canceled", Trigger::Cancelled as fn(_) -> _),
            ("is not canceled", Trigger::Hits),
        ])?;
        let directly = Condition::And(vec![
            Condition::Turn(Who::Me),
            Condition::Attacking(AttackType::Direct),
        ]);
        Some(if is_direct { provided(trigger(sources), directly) } else { trigger(sources) })
    }

    /// `your card is put into your memory`, and other moves that do not start on the stage.
    fn card_going(&mut self) -> Option<Trigger> {
        let groups = match self.eat("this card") {
            true => Vec::new(),
            false => self
                .several("or", |p| p.after("?1 ?of", Self::group).filter(|it| it.zone.is_none()))?,
        };
        self.want("is put|placed|returned")?;
        let is_under_this = self.eat("underneath this card ?as ?1 ?marker");
        let (owner, to) = match is_under_this {
            true => (Some(Who::Me), Zone::Markers),
            false => self.after("into|in|on|to", |p| Some((p.owner(), p.zone()?)))?,
        };
        let from = self.after("from ?1 ?your", Self::zone);
        let is_heard = match from {
            None => matches!(to, Zone::Level | Zone::Memory | Zone::Markers),
            Some(Zone::WaitingRoom) => to == Zone::Hand,
            Some(Zone::Hand | Zone::Memory | Zone::Markers) => {
                matches!(to, Zone::WaitingRoom | Zone::Clock)
            }
            Some(_) => false,
        };
        is_heard.then_some(())?;
        if groups.is_empty() {
            return Some(Trigger::Sent(Cards::This, to, from));
        }
        self.mention(Noun::Character, Cards::That);
        let placed = |mut group: Group| {
            group.tests.extend(is_under_this.then(|| among(Cards::Markers(Box::new(Cards::This)))));
            Some(Group { owner: Some(group.owner.or(owner)?), zone: Some(to), ..group }.cards())
        };
        Some(Trigger::Sent(
            together(groups.into_iter().map(placed).collect::<Option<_>>()?),
            to,
            from,
        ))
    }

    /// `your character's trigger check reveals a climax`, `your climax triggers`.
    fn trigger_check(&mut self) -> Option<Trigger> {
        let whose = self.pick(&[("this card's", true), ("your ?character's", false)]);
        let revealed = self.after("trigger check reveals ?1", Self::kind);
        let kind = match whose? {
            false if revealed.is_none() => self.kind().filter(|_| self.eat("triggers"))?,
            _ => revealed?,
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
        let owner =
            if self.eat("or your opponent's climax-area") { Some(Who::Anyone) } else { owner };
        let from = self.eat("from ?your hand").then_some(Zone::Hand);
        let Some(group) = group else { return Some(Trigger::Placed(Cards::This, from)) };
        self.mention(Noun::Climax, Cards::That);
        Some(Trigger::Placed(Group { zone: Some(Zone::ClimaxArea), ..group }.of(owner?)?, from))
    }

    /// `your other character's battle opponent becomes 【REVERSE】`.
    fn battle_won(&mut self) -> Option<Trigger> {
        let mut tests = match self.after("battle opponent of", Self::every) {
            Some(Cards::My(Zone::Stage, tests)) => tests,
            Some(_) => return None,
            None => {
                let is_other = self.eat("your other") || self.eat("another of your");
                (is_other || self.eat("?1 ?of your")).then_some(())?;
                let tests: Vec<Condition> = std::iter::from_fn(|| self.adjective()).collect();
                self.want("character's battle opponent")?;
                tests.into_iter().chain(is_other.then_some(Condition::Other)).collect()
            }
        };
        self.want("become #reverse")?;
        self.eat("in battle");
        tests.push(Condition::InBattle);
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
                |p| {
                    let mut group = p.after("?1 ?of", Self::group)?;
                    // Only a player's own cards come from that player's hand.
                    let is_mine =
                        group.owner.is_none() && p.sees("is placed on stage from your hand");
                    group.owner = group.owner.or(is_mine.then_some(Who::Me));
                    group.has_place().then(|| group.cards())
                },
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
        if self.eat("frontal or side attack") {
            return Some(
                [AttackType::Frontal, AttackType::Side]
                    .map(|it| Trigger::Attacks(cards.clone(), Some(it)))
                    .into(),
            );
        }
        let trigger = if let Some(way) = self.pick(&attacks) {
            Trigger::Attacks(cards, way)
        } else if self.eat("is ?being ?frontal attacked") {
            Trigger::Attacked(cards)
        } else if self.eat("moves to another stage position") {
            Trigger::Shifted(cards)
        } else if self.sees("become") && names_a_posture(&cards) {
            // That is how it lay before, which a trigger cannot test.
            return None;
        } else if self.eat("become #reverse")
            || self.sees("is #reverse in battle") && self.eat("is #reverse")
        {
            let in_battle = self.eat("in|during battle").then_some(Condition::InBattle);
            Trigger::Reversed(only(cards, Vec::from_iter(in_battle)))
        } else if self.eat("become #rest") {
            Trigger::Rested(cards)
        } else if self.eat("become #stand") {
            Trigger::Stood(cards)
        } else if self.eat("is played ?and ?placed ?on ?stage from ?your hand") {
            Trigger::Played(cards)
        } else if let Some(leavings) = self.attempt(|p| p.leavings(&cards)) {
            return Some(leavings);
        } else {
            self.want("?is|was placed|put on|onto ?your|their stage")?;
            return self.arrivals(&cards);
        };
        Some(vec![trigger])
    }

    /// `is put into your waiting room or memory from the stage`
    fn leavings(&mut self, cards: &Cards) -> Option<Vec<Trigger>> {
        self.eat("?is put|placed");
        let is_from_stage = self.eat("from ?your stage");
        let zones = self.after("into|in|to ?your|their", |p| p.several("or", Self::zone))?;
        (is_from_stage || self.eat("from ?your stage")).then_some(())?;
        let markers = self.attempt(|p| p.want("with").and_then(|()| p.being_marked(cards)));
        let leaves = |zone| {
            markers.iter().cloned().fold(Trigger::Leaves(cards.clone(), Some(zone)), provided)
        };
        Some(zones.into_iter().map(leaves).collect())
    }

    /// `from your hand or by a "Change" effect`.
    fn arrivals(&mut self, cards: &Cards) -> Option<Vec<Trigger>> {
        let ways = self.several("?, or", |p| {
            if let Some(label) = p.after("by ?1 ?effect ?of", Self::label_in_quotes) {
                p.eat("effect");
                return Some(Trigger::PlacedBy(cards.clone(), label));
            }
            let zone = p.after("?from ?1 ?your|their", Self::zone);
            let host =
                (zone == Some(Zone::Markers)).then(|| p.after("of ?1", Self::kind)).flatten();
            let placed = Trigger::Placed(cards.clone(), zone);
            match (p.attempt(Self::cause), host) {
                // Only its host's own ability takes a card from under it to the stage.
                (None, Some(host)) => {
                    Some(provided(placed, Condition::By(Means::Effect, host.tests)))
                }
                (Some(cause), None) => Some(provided(placed, cause)),
                (None, None) => zone.map(|_| placed),
                _ => None,
            }
        });
        Some(ways.unwrap_or_else(|| vec![Trigger::Placed(cards.clone(), None)]))
    }

    /// `by the 【AUTO】 effect of "Name"`
    fn cause(&mut self) -> Option<Condition> {
        self.want("by|from")?;
        let kinds = [("#auto", Means::Auto), ("#act", Means::Act), ("#cxcombo", Means::Combo)];
        let means = self.pick(&kinds).unwrap_or(Means::Effect);
        let kind = self.after("effect|ability of ?1", Self::kind)?;
        Some(Condition::By(means, kind.tests))
    }
}

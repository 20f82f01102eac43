//! What follows "if" and "during".

use super::amounts::count;
use super::cards::{Group, all_of, any, any_of, exists, not};
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{Amount, Cards, Condition, Phase, Who, Zone};

impl Parser<'_> {
    /// `if A, B, and C,` with its last comma.
    pub(super) fn if_clause(&mut self) -> Option<Condition> {
        self.want("if")?;
        let tests = self.several("?, ?and ?if", |p| {
            let test = p.several("or ?if", Self::condition).map(any_of)?;
            // Else it was the start of an effect, as in "if A, you have the following ability".
            p.sees(",|and").then_some(test)
        })?;
        self.want(",").map(|()| all_of(tests))
    }

    /// `during your turn,`
    pub(super) fn during_clause(&mut self) -> Option<Condition> {
        self.want("during")?;
        let this_is = |test| any(Cards::This, vec![test]);
        let test =
            if self.eat("this card's battle") || self.eat("battle|battles involving this card") {
                this_is(Condition::InBattle)
            } else if self.eat("turn ?that this card is|was placed on stage from ?your hand") {
                this_is(Condition::Fresh)
            } else {
                let turn = self.owner().map(Condition::Turn);
                if turn.is_some() && self.eat("turn") {
                    turn?
                } else {
                    // The encore step is a part of the attack phase.
                    let phase = match self.phase()? {
                        Phase::Attack => {
                            any_of([Phase::Attack, Phase::Encore].map(Condition::During).into())
                        }
                        phase => Condition::During(phase),
                    };
                    all_of(turn.into_iter().chain([phase]).collect())
                }
            };
        self.eat(",");
        Some(test)
    }

    pub(super) fn phase(&mut self) -> Option<Phase> {
        self.pick(&[
            ("stand phase", Phase::Stand),
            ("draw phase", Phase::Draw),
            ("clock phase", Phase::Clock),
            ("main phase", Phase::Main),
            ("climax phase", Phase::Climax),
            ("attack phase", Phase::Attack),
            ("encore step", Phase::Encore),
        ])
    }

    fn condition(&mut self) -> Option<Condition> {
        self.first(&[
            Self::having,
            Self::there_being,
            Self::all_being,
            Self::card_being,
            Self::card_measuring,
            Self::amount_being,
            Self::area_holding,
            Self::being_somewhere,
            Self::having_done,
        ])
    }

    /// A group with how many of it there must be: `2 or more characters`, `another character`.
    /// `locate` gives the cards of a group, by what the rest of the sentence says.
    fn enough(&mut self, locate: impl Fn(Group) -> Option<Cards>) -> Option<Condition> {
        if let Some((limit, relation)) = self.attempt(|p| Some((p.number()?, p.bound()?))) {
            self.eat("of");
            return Some(relation(count(locate(self.group()?)?), Amount::Number(limit)));
        }
        if self.eat("no") {
            return Some(not(exists(locate(self.group()?)?)));
        }
        self.eat("1|any");
        let first = self.group()?;
        // In "another "A" and "B"", both are others.
        let other = first.tests.first().filter(|&test| *test == Condition::Other).cloned();
        let is_placed = first.zone.is_some() || first.among.is_some();
        let mut groups = vec![first];
        while let Some(mut group) = self.after("and ?1", |p| {
            p.group().filter(|group| !is_placed && !group.has_place() && p.sees(",|and"))
        }) {
            group.tests.extend(other.clone());
            groups.push(group);
        }
        let tests = groups.into_iter().map(|group| locate(group).map(exists));
        tests.collect::<Option<_>>().map(all_of)
    }

    /// `you have 2 or more other characters`, `your opponent does not have a character`.
    fn having(&mut self) -> Option<Condition> {
        let who = self.pick(&[("you", Who::Me), ("your opponent", Who::Opponent)])?;
        let is_denied = self.eat("do not") || self.eat("don't|doesn't");
        self.want("have")?;
        match self.enough(|group| group.of(who))? {
            test if !is_denied => Some(test),
            test @ Condition::Any(..) => Some(not(test)),
            _ => None,
        }
    }

    /// `there is a climax among those cards`.
    fn there_being(&mut self) -> Option<Condition> {
        self.want("there is")?;
        let test = self.enough(|group| group.has_place().then(|| group.cards()))?;
        if test == exists(Cards::Facing) || test == any(Cards::Facing, vec![Condition::Character]) {
            self.mention(Noun::Character, Cards::Facing);
        }
        Some(test)
    }

    /// `all of your characters are 《Trait》`.
    fn all_being(&mut self) -> Option<Condition> {
        let cards = self.first(&[
            |p| p.after("all ?of", Self::batch),
            |p| p.batch().filter(|_| p.sees("is all")),
            |p| p.sees("all").then(|| p.every())?,
        ])?;
        let tests = match self.after("have", Self::feature) {
            Some(feature) => vec![feature],
            None => self.after("is ?all", Self::description)?,
        };
        Some(Condition::Every(Box::new(cards), tests))
    }

    /// `that card is level 1 or higher`, `this card is in your memory`.
    fn card_being(&mut self) -> Option<Condition> {
        if let Some(cards) = self.after("that card's trigger icon is", Self::that_card) {
            return Some(any(cards, vec![Condition::Icon(self.icon()?)]));
        }
        let cards = self.first(&[Self::card, Self::end_of_pile])?;
        if let Some(feature) = self.after("have", Self::feature) {
            return Some(any(cards, vec![feature]));
        }
        self.want("is")?;
        if cards == Cards::This && self.eat("?on top ?card of your clock") {
            self.state.zone = Some(Zone::Clock);
            let top = Cards::Top(Who::Me, Zone::Clock, Amount::Number(1));
            return Some(any(top, vec![Condition::Among(Box::new(cards))]));
        }
        let is_denied = self.eat("not");
        if cards == Cards::This
            && let Some(area) = self.after("in|on", Self::area)
        {
            let zone = area.zone.filter(|_| area.owner != Some(Who::Opponent) && !is_denied)?;
            self.state.zone =
                Some(zone).filter(|zone| !matches!(zone, Zone::Stage | Zone::ClimaxArea));
            let tests = if area.tests.is_empty() { vec![Condition::In(zone)] } else { area.tests };
            return Some(any(cards, tests));
        }
        let tests = self.description()?;
        if cards == Cards::Seen && !is_denied && tests.contains(&Condition::Character) {
            self.mention(Noun::Character, Cards::Seen);
        }
        Some(any(cards, if is_denied { vec![not(all_of(tests))] } else { tests }))
    }

    /// What a card is said to be.
    fn description(&mut self) -> Option<Vec<Condition>> {
        self.first(&[
            |p| {
                let own = Amount::Level(Some(Box::new(Cards::This)));
                p.want("?1 higher level than this card")?;
                Some(vec![Condition::Above(Amount::Level(None), own)])
            },
            |p| p.after("?1", Self::kind).map(|kind| kind.tests),
            |p| p.adjective().map(|test| vec![test]),
        ])
    }

    /// `the level of this card's battle opponent is 0 or lower`: false if there is no such card.
    fn card_measuring(&mut self) -> Option<Condition> {
        let (measure, cards) = self.measure_of_card()?;
        let test = self.after("is", |p| p.comparison(measure(None)))?;
        Some(any(cards, vec![test]))
    }

    /// `the number of cards in your stock is 2 or less`, `you are level 2 or higher`.
    fn amount_being(&mut self) -> Option<Condition> {
        let amount = match self.eat("you is ?at level") {
            true => count(Cards::My(Zone::Level, Vec::new())),
            false => {
                self.factor().filter(|it| !matches!(it, Amount::Number(_)) && self.eat("is"))?
            }
        };
        self.comparison(amount)
    }

    /// `your waiting room has 2 or less climaxes`.
    fn area_holding(&mut self) -> Option<Condition> {
        let area = self.area().filter(|area| area.owner.is_some() && self.eat("have"))?;
        self.enough(|group| group.within(area.clone()))
    }

    /// `"Name" is in your climax area`.
    fn being_somewhere(&mut self) -> Option<Condition> {
        let kinds = self.several("and", |p| p.after("?1", Self::kind))?;
        let area = self.after("is in|on", Self::area).filter(|area| area.owner.is_some())?;
        let tests = kinds.into_iter().map(|kind| kind.within(area.clone()).map(exists));
        tests.collect::<Option<_>>().map(all_of)
    }

    /// `you do`, and its kin that ask after the step before.
    fn having_done(&mut self) -> Option<Condition> {
        if self.eat("you reveal|revealed 1 or more card") {
            return self.recall(&[Noun::Batch]).map(exists);
        }
        if let Some(zone) = self.after("you put 1 ?or ?more card into your", Self::zone) {
            // Other steps may have come since, and a level-up may have taken the card away.
            return self.recall(&[Noun::Sent(zone)]).map(exists);
        }
        let did = self.recall(&[Noun::Deed]).and(self.state.did.clone())?;
        let words: &[&str] = match did {
            Condition::WasCancelled => &["this|that damage is canceled"],
            _ => &["you|they do ?so", "your opponent do", "you drew 1 card"],
        };
        words.iter().any(|words| self.eat(words)).then_some(did)
    }
}

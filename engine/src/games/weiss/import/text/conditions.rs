//! What follows "if" and "during".

use super::amounts::{count, different, level_of};
use super::cards::{Group, all_in, all_of, among, any, any_of, exists, not};
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{Amount, Aspect, Cards, Condition, Phase, Slot, Who, Zone};

pub(super) fn this_is(test: Condition) -> Condition {
    any(Cards::This, vec![test])
}

impl Parser<'_> {
    /// `if A, B, and C,` with its last comma.
    pub(super) fn if_clause(&mut self) -> Option<Condition> {
        let goes_on = self.at() == self.state.trigger_end && self.eat("and");
        (goes_on || self.eat("if")).then(|| self.premises())?
    }

    /// `A, B, and C,`
    pub(super) fn premises(&mut self) -> Option<Condition> {
        let tests = self.several("?, ?and ?if", |p| {
            let test = p.alternatives()?;
            // Else it was the start of an effect, as in "if A, you have the following ability".
            p.sees(",|and").then_some(test)
        })?;
        self.want(",").map(|()| all_of(tests))
    }

    /// `A, or if B`
    pub(super) fn alternatives(&mut self) -> Option<Condition> {
        self.several("?, or ?if", Self::condition).map(any_of)
    }

    /// `during your turn,`
    pub(super) fn during_clause(&mut self) -> Option<Condition> {
        let times = self.after("during", |p| {
            let mut owner = None;
            let mut times = vec![p.time(&mut owner)?];
            times.extend(std::iter::from_fn(|| p.after("or ?during", |p| p.time(&mut owner))));
            Some(times)
        })?;
        // In "during your main phase or attack phase", both are yours.
        (!self.sees("or")).then_some(())?;
        self.eat(",");
        Some(any_of(times))
    }

    fn time(&mut self, owner: &mut Option<Who>) -> Option<Condition> {
        if self.eat("this card's battle") || self.eat("battle|battles involving this card") {
            return Some(this_is(Condition::InBattle));
        }
        if self.eat("turn ?that this card is|was placed on stage from ?your hand") {
            return Some(this_is(Condition::Fresh));
        }
        *owner = self.owner().or(*owner);
        let turn = owner.map(Condition::Turn);
        if turn.is_some() && self.eat("turn") {
            return turn;
        }
        // The encore step is a part of the attack phase.
        let phase = match self.phase()? {
            Phase::Attack => any_of([Phase::Attack, Phase::Encore].map(Condition::During).into()),
            phase => Condition::During(phase),
        };
        Some(all_of(turn.into_iter().chain([phase]).collect()))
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
        let test = self.first(&[
            Self::having,
            Self::there_being,
            Self::all_being,
            Self::card_being,
            Self::card_measuring,
            Self::amount_being,
            Self::area_holding,
            Self::being_somewhere,
            Self::having_done,
            Self::counting_again,
            Self::testing_again,
            Self::being_colorful,
            Self::levels_being,
            Self::many_being_paid,
        ])?;
        match &test {
            Condition::AtLeast(amount, _)
            | Condition::AtMost(amount, _)
            | Condition::Equal(amount, _) => {
                self.state.counted = Some(amount.clone());
            }
            Condition::Any(cards, _) => self.state.tested = Some((**cards).clone()),
            _ => {}
        }
        Some(test)
    }

    /// `there are 3 or more`, `the number is 4`: of what the condition before it counted.
    fn counting_again(&mut self) -> Option<Condition> {
        let amount = self.state.counted.clone()?;
        self.want("there|number|it is")?;
        let test = self.comparison(amount)?;
        self.eat("card|marker|color");
        self.sees(",|.").then_some(test)
    }

    /// `that card is level 2`, where other cards have been mentioned since it was first tested.
    fn testing_again(&mut self) -> Option<Condition> {
        let cards = self.state.tested.clone().filter(|cards| *cards == Cards::Seen)?;
        self.after("that card is", Self::description).map(|tests| any(cards, tests))
    }

    /// A group with how many of it there must be: `2 or more characters`, `another character`.
    /// `locate` gives the cards of a group, by what the rest of the sentence says.
    fn enough(&mut self, locate: impl Fn(Group) -> Option<Cards>) -> Option<Condition> {
        if let Some((limit, relation)) = self.attempt(|p| Some((p.number()?, p.bound()?))) {
            let group = self.after("?of", Self::group)?;
            let amount = match self.eat("with different card name") {
                true => {
                    let place = self.attempt(Self::place);
                    let cards =
                        place.map_or_else(|| locate(group.clone()), |it| group.clone().within(it));
                    different(Aspect::Name, cards?)
                }
                false => count(locate(group)?),
            };
            return Some(relation(amount, Amount::Number(limit)));
        }
        if let Some(exactly) = self.attempt(|p| p.number().filter(|&it| it != 1)) {
            // Of anything but a clock, it may mean "at least".
            let cards =
                locate(self.group()?).filter(|it| matches!(it, Cards::My(Zone::Clock, _)))?;
            return Some(Condition::Equal(count(cards), Amount::Number(exactly)));
        }
        if self.eat("no") {
            return Some(not(exists(locate(self.after("?opponent", Self::group)?)?)));
        }
        self.eat("1|any");
        let tests = self.each_of_several()?.into_iter().map(|group| locate(group).map(exists));
        tests.collect::<Option<_>>().map(all_of)
    }

    /// `"A", "B" and "C" in your level`: groups that must each be there.
    fn each_of_several(&mut self) -> Option<Vec<Group>> {
        let first = self.group()?;
        let is_placed = |group: &Group| group.zone.is_some() || group.among.is_some();
        let is_other = |group: &Group| group.tests.first() == Some(&Condition::Other);
        let next = |p: &mut Self| {
            let is_counted = p.eat("1");
            // "1 other" wants a different card for each, which the tests would not see to.
            p.group()
                .filter(|it| !(is_counted && is_other(it)) && (is_placed(it) || !it.has_place()))
        };
        let more = self.attempt(|p| {
            let mut more: Vec<Group> =
                std::iter::from_fn(|| p.after(",", |p| next(p).filter(|it| !is_placed(it))))
                    .collect();
            let ends = |p: &mut Self| next(p).filter(|_| p.sees(",|and"));
            more.push(p.after("?, and", ends)?);
            more.extend(std::iter::from_fn(|| p.after("and", ends)));
            (!is_placed(&first) || more.iter().all(is_placed)).then_some(more)
        });
        let mut groups: Vec<Group> =
            [first].into_iter().chain(more.into_iter().flatten()).collect();
        let (last, others) = (groups.last()?.clone(), is_other(&groups[0]));
        let row = last.tests.iter().filter(|it| matches!(it, Condition::Center | Condition::Back));
        for (index, group) in groups.iter_mut().enumerate() {
            // In "another "A" and "B" in your center stage", both are others, and both are there.
            group
                .tests
                .extend((index > 0 && others && !is_other(group)).then_some(Condition::Other));
            if !is_placed(group) && is_placed(&last) {
                (group.owner, group.zone, group.among) =
                    (last.owner, last.zone, last.among.clone());
                group.tests.extend(row.clone().cloned());
            }
        }
        Some(groups)
    }

    /// `you have 2 or more other characters`, `your opponent does not have a character`.
    fn having(&mut self) -> Option<Condition> {
        if self.eat("you or your opponent have") {
            let of = |who| move |p: &mut Self| p.enough(|group| group.of(who));
            let mine = self.peek(of(Who::Me))?;
            return Some(any_of(vec![mine, of(Who::Opponent)(self)?]));
        }
        let who = self.pick(&[("you", Who::Me), ("your opponent", Who::Opponent)])?;
        let is_denied = self.eat("do not") || self.eat("don't|doesn't");
        self.want("have")?;
        let test = self.enough(|group| group.of(who))?;
        let counted = |p: &mut Self| {
            p.peek(|p| p.number().and(p.bound())).and_then(|_| p.enough(|group| group.of(who)))
        };
        match (test, self.after("and", counted)) {
            (test, more) if !is_denied => Some(all_of([test].into_iter().chain(more).collect())),
            // Of several, it is enough that one is missing.
            (test @ (Condition::Any(..) | Condition::And(_)), None) => Some(not(test)),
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
        let is_of_levels = self.eat("level of");
        let cards = self.first(&[
            |p| p.after("all ?of", Self::batch).filter(|_| p.sees("is|have")),
            |p| p.batch().filter(|_| p.sees("is all")),
            |p| p.sees("all").then(|| p.every())?,
        ])?;
        let tests = if is_of_levels {
            self.want("is same as that character's")?;
            let other = Amount::Level(Some(Box::new(self.chosen()?)));
            vec![Condition::Equal(Amount::Level(None), other)]
        } else if let Some(feature) = self.after("have", Self::feature) {
            vec![feature]
        } else {
            self.after("is ?all", Self::description)?
        };
        Some(Condition::Every(Box::new(cards), tests))
    }

    /// `that card is level 1 or higher`, `this card is in your memory`.
    fn card_being(&mut self) -> Option<Condition> {
        if let Some(cards) = self.after("that card's trigger ?icon is", Self::that_card) {
            return Some(any(cards, vec![self.icons()?]));
        }
        let cards = self.first(&[Self::card, Self::end_of_pile, Self::fighter])?;
        if self.eat("have") {
            let test =
                self.first(&[Self::feature, Self::rank]).map(|test| any(cards.clone(), vec![test]));
            return test.or_else(|| self.being_marked(&cards));
        }
        (self.eat("is") || cards == Cards::This && self.sees("in")).then_some(())?;
        if cards == Cards::This && self.eat("?on|at top ?card of your clock") {
            self.state.zone = Some(Zone::Clock);
            return Some(any(
                Cards::Top(Who::Me, Zone::Clock, Amount::Number(1)),
                vec![among(cards)],
            ));
        }
        let is_denied = self.eat("not") || self.eat("1 not");
        let posture = self.attempt(|p| p.adjective().filter(|_| !is_denied && p.sees("in|on")));
        if let Some(area) = self.after("in|on ?on", Self::area) {
            let zone = area.zone.filter(|_| area.owner != Some(Who::Opponent) && !is_denied)?;
            if cards == Cards::This {
                self.state.zone =
                    Some(zone).filter(|zone| !matches!(zone, Zone::Stage | Zone::ClimaxArea));
            }
            let mut tests =
                if area.tests.is_empty() { vec![Condition::In(zone)] } else { area.tests };
            tests.extend(posture);
            tests.extend(
                self.eat("except middle position").then(|| not(Condition::At(Slot::Middle))),
            );
            tests.extend(self.after("and ?is not", Self::adjective).map(not));
            return Some(any(cards, tests));
        }
        let tests = self.description()?;
        if cards == Cards::Seen && !is_denied && tests.contains(&Condition::Character) {
            self.mention(Noun::Character, Cards::Seen);
        }
        Some(any(cards, if is_denied { vec![not(all_of(tests))] } else { tests }))
    }

    /// `the level of this card's battle opponent is 0 or lower`: false if there is no such card.
    fn card_measuring(&mut self) -> Option<Condition> {
        let (measure, cards) = self.measure_of_card()?;
        let test = self.after("is ?level", |p| p.comparison(measure(None)))?;
        Some(any(cards, vec![test]))
    }

    /// `the number of cards in your stock is 2 or less`, `you are level 2 or higher`.
    fn amount_being(&mut self) -> Option<Condition> {
        let known = [
            ("you is ?at level", level_of(Who::Me)),
            ("your opponent is level", level_of(Who::Opponent)),
            ("?that damage is", Amount::Damage),
        ];
        let amount = self.pick(&known).or_else(|| {
            // Without an "if", "X is" says what X is.
            let amount =
                if self.sees("x") && self.follows("if") { self.quantity() } else { self.factor() };
            amount.filter(|it| !matches!(it, Amount::Number(_)) && self.eat("is"))
        })?;
        self.comparison(amount)
    }

    /// `8 or more cards were put into your waiting room by this ability's cost`
    fn many_being_paid(&mut self) -> Option<Condition> {
        let (limit, relation) = (self.number()?, self.bound()?);
        let cards = self.after("card", Self::buried).filter(|cards| *cards == Cards::Paid)?;
        Some(relation(count(cards), Amount::Number(limit)))
    }

    /// `all players are level 3 or higher`
    fn levels_being(&mut self) -> Option<Condition> {
        self.want("all player is level")?;
        let mine = self.peek(|p| p.comparison(level_of(Who::Me)))?;
        Some(all_of(vec![mine, self.comparison(level_of(Who::Opponent))?]))
    }

    /// `your characters on the stage have 4 or more colors in total`
    fn being_colorful(&mut self) -> Option<Condition> {
        let cards = self.every().filter(|_| self.eat("have"))?;
        self.comparison(different(Aspect::Color, cards)).filter(|_| self.eat("color in total"))
    }

    /// `your waiting room has 2 or less climaxes`.
    fn area_holding(&mut self) -> Option<Condition> {
        let area = self.area().filter(|area| area.owner.is_some() && self.eat("have"))?;
        if self.eat("less card than your opponent's") {
            let zone = self.zone().filter(|&zone| area.clone().cards() == all_in(Who::Me, zone))?;
            return Some(Condition::Below(count(area.cards()), count(all_in(Who::Opponent, zone))));
        }
        self.enough(|group| group.within(area.clone()))
    }

    /// `"Name" is in your climax area`.
    fn being_somewhere(&mut self) -> Option<Condition> {
        let is_other = self.eat("another|other");
        let kinds = self.several("and", |p| p.after("?1", Self::kind))?;
        self.want("is")?;
        let is_denied = kinds.len() == 1 && self.eat("not");
        let place = self.place().filter(|place| place.owner.is_some() || place.among.is_some())?;
        let tests = kinds.into_iter().map(|mut kind| {
            kind.tests.extend(is_other.then_some(Condition::Other));
            kind.within(place.clone()).map(exists)
        });
        let test = all_of(tests.collect::<Option<_>>()?);
        Some(if is_denied { not(test) } else { test })
    }
}

//! The clauses that choose, search, look and declare.

use super::cards::{Group, all_in, among, not, only, together};
use super::clauses::{ONE, noun_of_pile};
use super::parser::{Noted, Noun, Parser};
use crate::games::weiss::cards::{Amount, Cards, Condition, Step, To, Who, Zone};

/// No zone holds more, and no damage can flip more.
pub(super) const ANY_NUMBER: i32 = 50;

/// One part of a choice: `up to 2 characters in your waiting room`.
#[derive(Clone)]
pub(super) struct Pick {
    amount: Amount,
    is_limit: bool,
    group: Group,
}

impl Pick {
    fn step(self) -> Step {
        let step = if self.is_limit { Step::ChooseUpTo } else { Step::Choose };
        step(self.amount, self.group.cards())
    }
}

/// Whose zone a choice is in, if that is plain.
fn place_of(choice: &Step) -> Option<(Who, Zone)> {
    let (Step::Choose(_, cards) | Step::ChooseUpTo(_, cards)) = choice else { return None };
    match cards {
        Cards::My(zone, _) => Some((Who::Me, *zone)),
        Cards::Their(zone, _) => Some((Who::Opponent, *zone)),
        Cards::Only(cards, _) if **cards == Cards::Facing => Some((Who::Opponent, Zone::Stage)),
        _ => None,
    }
}

/// A choice that cannot fall on the other card of its pair, if that lies in the same place.
fn apart_from(place: Option<(Who, Zone)>, test: Condition, choice: &Step) -> Step {
    let (is_beside, mut choice) = (place_of(choice) == place, choice.clone());
    if let Step::Choose(_, cards) | Step::ChooseUpTo(_, cards) = &mut choice
        && let Cards::My(_, tests) | Cards::Their(_, tests) = cards
        && is_beside
        && !tests.contains(&test)
    {
        tests.push(test);
    }
    choice
}

fn zone_of(owner: Who, zone: Zone) -> Group {
    Group { owner: Some(owner), zone: Some(zone), ..Group::default() }
}

impl Parser<'_> {
    /// `up to 2`, or `2`: the amount, and whether fewer will do.
    pub(super) fn how_many(&mut self) -> Option<(Amount, bool)> {
        if self.eat("any number of") {
            return Some((Amount::Number(ANY_NUMBER), true));
        }
        let is_limit = self.eat("up to");
        Some((self.quantity()?, is_limit))
    }

    pub(super) fn discarding(&mut self) -> Option<Vec<Step>> {
        self.verb("choose")?;
        let amount = self.quantity().filter(|_| self.eat("card in|from"))?;
        self.owner().filter(|&owner| owner == Who::Me && self.eat("hand ?, ?and"))?;
        self.verb("put")?;
        (self.after("it|them", Self::destination)? == To::WaitingRoom).then_some(())?;
        self.mention_anew(Noun::Card, Cards::Moved);
        self.forget(|cards| *cards == Cards::Moved);
        Some(vec![Step::Discard(amount)])
    }

    /// `choose 1 of your characters and this card`.
    pub(super) fn choosing(&mut self) -> Option<Vec<Step>> {
        self.verb("choose")?;
        let picks = self.several("and", |p| {
            p.first(&[|p| p.want("this card").map(|()| None), |p| p.choice().map(Some)])
        })?;
        let (mut steps, both) = match picks.as_slice() {
            [Some(only)] => (vec![only.clone()], None),
            [Some(one), None] | [None, Some(one)] => {
                let place = Some((Who::Me, self.state.zone.unwrap_or(Zone::Stage)));
                (vec![apart_from(place, Condition::Other, one)], Some([Cards::Chosen, Cards::This]))
            }
            [Some(a), Some(b)] => {
                let b = apart_from(place_of(a), not(among(Cards::Chosen)), b);
                (vec![a.clone(), b], Some([Cards::Earlier, Cards::Chosen]))
            }
            _ => return None,
        };
        if let Some(both) = both {
            self.mention(Noun::Character, Cards::Both(both.into()));
        } else if let Some(is_limit) = self.pick(&[
            ("and 1 trait of that character", false),
            ("and up to 1 trait of that character", true),
        ]) {
            self.state.noted = Some(Noted::Trait);
            let choice = Step::ChooseTrait(Cards::Chosen);
            steps.push(if is_limit { Step::May(vec![choice]) } else { choice });
        }
        Some(steps)
    }

    /// `choose up to 1 "A" and up to 1 "B" in your hand`: several picks from one place.
    pub(super) fn choosing_several(&mut self) -> Option<Vec<Step>> {
        self.verb("choose")?;
        let ahead = self.attempt(|p| p.place().filter(|_| p.eat("?,")));
        let picks = self.picks()?;
        let place = match ahead {
            Some(place) => place,
            None => {
                let last = &picks.last()?.group;
                (picks.len() > 1
                    && (last.among.is_some() || last.zone.is_some_and(|it| it != Zone::Stage)))
                .then_some(())?;
                Group { tests: Vec::new(), ..last.clone() }
            }
        };
        self.picked_from(&place, picks)
    }

    fn picks(&mut self) -> Option<Vec<Pick>> {
        self.several("?, ?and", |p| {
            let (amount, is_limit) = p.how_many()?;
            Some(Pick { amount, is_limit, group: p.group()? })
        })
    }

    fn picked_from(&mut self, place: &Group, picks: Vec<Pick>) -> Option<Vec<Step>> {
        let is_of_characters = picks.iter().all(|pick| pick.group.noun == Noun::Character);
        let mut steps = Vec::new();
        for mut pick in picks {
            let Group { owner, zone, among, mut tests, .. } = pick.group;
            let is_there = (owner, zone, &among) == (place.owner, place.zone, &place.among);
            (is_there || owner.is_none() && zone.is_none() && among.is_none()).then_some(())?;
            // There it means another than the pick before.
            tests.retain(|test| *test != Condition::Other || steps.is_empty());
            pick.group = Group { tests: [tests, place.tests.clone()].concat(), ..place.clone() };
            self.leave_out_sent(&mut pick.group)?;
            steps.push(if steps.is_empty() {
                pick.step()
            } else {
                Step::Also(Box::new(pick.step()))
            });
        }
        self.mention_choice(if is_of_characters { Noun::Character } else { Noun::Card });
        Some(steps)
    }

    fn leave_out_sent(&mut self, group: &mut Group) -> Option<()> {
        if let Some(Cards::Seen | Cards::Chosen | Cards::Earlier) = group.among
            && self.mentions_of(&[Noun::Batch]) > 0
        {
            match self.sent_since_batch() {
                Some(sent) => group.tests.extend(sent.into_iter().map(|it| not(among(it)))),
                None => group.among = Some(self.the_rest()?),
            }
        }
        Some(())
    }

    pub(super) fn choice(&mut self) -> Option<Step> {
        if let Some(pile) = self.attempt(Self::end_of_pile) {
            (noun_of_pile(&pile) == Noun::Card).then(|| self.mention_choice(Noun::Card))?;
            return Some(Step::Choose(ONE, pile));
        }
        let (amount, is_limit) = self.attempt(Self::how_many).unwrap_or((ONE, false));
        let mut group =
            self.first(&[Self::placed_group, Self::among_chosen, Self::unplaced_group])?;
        self.leave_out_sent(&mut group)?;
        if let Some(measure) = self.after("with highest", Self::measure) {
            let highest = Amount::Highest(Box::new(group.clone().cards()), Box::new(measure(None)));
            group.tests.push(Condition::Equal(measure(None), highest));
        }
        let other = (amount == ONE && group.zone != Some(Zone::Deck)).then(|| {
            let opening = if is_limit { "?, or up to 1 ?of" } else { "or 1" };
            self.after(opening, Self::group).filter(Group::has_place)
        });
        if let Some(other) = other.flatten() {
            let noun = if group.noun == Noun::Card { other.noun } else { group.noun };
            let either = together(vec![group.cards(), other.cards()]);
            group = Group { among: Some(either), noun, ..Group::default() };
        }
        self.mention_choice(group.noun);
        Some(Pick { amount, is_limit, group }.step())
    }

    fn placed_group(&mut self) -> Option<Group> {
        if let Some(batch) = self.after("of", |p| p.batch().filter(|_| p.sees(",|except|into"))) {
            let rest = self.eat("except card put into your hand").then(|| self.the_rest());
            return Some(Group { among: Some(rest.unwrap_or(Some(batch))?), ..Group::default() });
        }
        if self.eat("card except card put into your hand among revealed card") {
            return Some(Group { among: Some(self.the_rest()?), ..Group::default() });
        }
        let group = self.after("?of", Self::group)?;
        (group.has_place() || group.tests.contains(&Condition::InBattle)).then_some(group)
    }

    /// `1 card from among them`, of cards that were chosen. They are then a batch, with a rest.
    fn among_chosen(&mut self) -> Option<Group> {
        (self.mentions_of(&[Noun::Batch]) == 0 && self.latest()?.1 == Cards::Chosen)
            .then_some(())?;
        self.chosen()?;
        self.state.before.push(Step::Gather(Cards::Chosen));
        self.mention_anew(Noun::Batch, Cards::Seen);
        self.attempt(Self::placed_group).or_else(|| {
            let kind = self.kind().filter(|_| self.sees("to"))?;
            Some(Group { among: Some(Cards::Seen), ..kind })
        })
    }

    /// A kind of card with no place: one of those just looked at, or a character of either player.
    fn unplaced_group(&mut self) -> Option<Group> {
        let group = self.group()?;
        if self.state.is_looking {
            return Some(Group { among: Some(self.last_batch()?), ..group });
        }
        let is_given_to = self.sees(", and that|those character|card get");
        (is_given_to && group.tests.contains(&Condition::Character)).then_some(group)
    }

    /// `choose up to 2 characters with X or lower total power from among them`
    pub(super) fn choosing_within_a_total(&mut self) -> Option<Vec<Step>> {
        let most =
            self.after("choose up to", Self::number).filter(|&most| (1..=5).contains(&most))?;
        let total = self.after("character with", Self::quantity)?;
        let batch = self.after("or lower total power from among", Self::batch)?;
        let within = |limit| {
            let tests = vec![Condition::Character, Condition::AtMost(Amount::Power(None), limit)];
            Step::ChooseUpTo(ONE, only(batch.clone(), tests))
        };
        let left = Amount::Minus(
            Box::new(total.clone()),
            Box::new(Amount::Power(Some(Box::new(Cards::Chosen)))),
        );
        self.mention_choice(Noun::Character);
        let more = (1..most).map(|_| Step::Also(Box::new(within(left.clone()))));
        Some([within(total)].into_iter().chain(more).collect())
    }

    /// `choose 1 random card in your opponent's hand`
    pub(super) fn choosing_at_random(&mut self) -> Option<Vec<Step>> {
        let group = self.after("choose 1 random", Self::group).filter(Group::has_place)?;
        self.mention_choice(group.noun);
        Some(vec![Step::ChooseAtRandom(group.cards())])
    }

    pub(super) fn choosing_a_trait(&mut self) -> Option<Vec<Step>> {
        let group = self.after("choose 1 trait of 1", Self::group).filter(Group::has_place)?;
        self.state.noted = Some(Noted::Trait);
        Some(vec![Step::ChooseTrait(group.cards())])
    }

    /// `declare 2 or 3 or 4`, `declare any number`.
    pub(super) fn declaring(&mut self) -> Option<Vec<Step>> {
        let is_choosing =
            self.attempt(|p| p.verb("choose").and_then(|()| p.want("number"))).is_some();
        if !is_choosing {
            self.verb("declare")?;
        }
        self.state.noted = Some(Noted::Number);
        // A number that is compared with a power may be higher.
        if self.eat("any number") {
            return self.sees(", and deal x damage").then(|| vec![Step::Declare(0, ANY_NUMBER)]);
        }
        let numbers = self.after("?number", |p| p.several("or", Self::number))?;
        let is_run = numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        is_run.then(|| vec![Step::Declare(numbers[0], numbers[numbers.len() - 1])])
    }

    pub(super) fn searching(&mut self) -> Option<Vec<Step>> {
        if self.state.is_looking && self.eat("search for") {
            return self.choice().map(|choice| vec![choice]);
        }
        if self.eat("declare ?either your deck or your waiting-room ,|. search") {
            (self.eat("your declared zone for") || self.eat("zone you declared for"))
                .then_some(())?;
            let pick = self.picks().filter(|picks| picks.len() == 1)?.pop()?;
            let option = |zone, is_deck| {
                let group = Group { tests: pick.group.tests.clone(), ..zone_of(Who::Me, zone) };
                Step::Steps(vec![
                    Step::Note(Amount::Number(is_deck)),
                    Pick { group, ..pick.clone() }.step(),
                ])
            };
            self.state.noted = Some(Noted::Deck);
            self.mention(Noun::Search, Cards::This);
            self.mention_choice(pick.group.noun);
            return Some(vec![Step::OneOf(vec![
                option(Zone::Deck, 1),
                option(Zone::WaitingRoom, 0),
            ])]);
        }
        let zone = self
            .after("search your", Self::zone)
            .filter(|it| matches!(it, Zone::Deck | Zone::Stock))?;
        (self.eat("for") || self.eat("and choose")).then_some(())?;
        let picks = self.picks()?;
        self.mention(Noun::Search, Cards::This);
        let look = (zone == Zone::Stock).then(|| Step::Look(all_in(Who::Me, zone)));
        if look.is_some() {
            self.forget(|cards| *cards == Cards::Seen);
        }
        Some(look.into_iter().chain(self.picked_from(&zone_of(Who::Me, zone), picks)?).collect())
    }

    pub(super) fn looking(&mut self) -> Option<Vec<Step>> {
        self.verb("look")?;
        if self.eat("at your opponent's hand") {
            self.mention_anew(Noun::Batch, Cards::Seen);
            return Some(vec![Step::Look(all_in(self.opponent(), Zone::Hand))]);
        }
        let step = if self.eat("?at up to") {
            Step::LookUpTo
        } else {
            self.want("at").map(|()| Step::Look as fn(_) -> _)?
        };
        let cards = self.first(&[Self::pile_to_see, |p| {
            let cards = p.first(&[|p| p.after("it", Self::chosen), |p| p.every()])?;
            p.mention_anew(Noun::Batch, Cards::Seen);
            Some(cards)
        }])?;
        Some(vec![step(cards)])
    }

    fn pile_to_see(&mut self) -> Option<Cards> {
        let pile = self.end_of_pile()?;
        self.mention_anew(noun_of_pile(&pile), Cards::Seen);
        Some(pile)
    }

    pub(super) fn showing(&mut self) -> Option<Vec<Step>> {
        self.verb("reveal")?;
        if let Some(pile) = self.after("up to", Self::pile_to_see) {
            return Some(vec![Step::LookUpTo(pile), Step::Reveal(Cards::Seen)]);
        }
        if let Some(hand) = self.attempt(|p| p.owner().filter(|&it| it == Who::Me && p.eat("hand")))
        {
            // After the opponent has shown it, the hand is no longer "mine".
            self.mention(
                Noun::Batch,
                all_in(if self.state.is_opponent { Who::Opponent } else { hand }, Zone::Hand),
            );
            self.eat("to your opponent");
            return Some(vec![Step::Reveal(all_in(hand, Zone::Hand))]);
        }
        let mut steps = Vec::new();
        let cards = self.first(&[Self::pile_to_see, Self::card]).or_else(|| {
            steps.push(
                self.choice().filter(|choice| place_of(choice) == Some((Who::Me, Zone::Hand)))?,
            );
            Some(Cards::Chosen)
        })?;
        self.eat("to your opponent");
        if cards == Cards::Chosen {
            self.mention(Noun::Revealed, Cards::Chosen);
        }
        steps.push(Step::Reveal(cards));
        Some(steps)
    }
}

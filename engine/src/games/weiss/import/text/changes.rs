//! Continuous effects: what cards get.

use super::amounts::{count, times};
use super::cards::{Group, any, not, together};
use super::parser::{Noted, Noun, Parser};
use crate::games::weiss::cards::{
    Ability, Amount, Cards, Change, Color, Condition, Duration, Kind, Permit, Who, Zone,
};

/// Some cards, and what changes for them.
pub(super) type Effect = (Cards, Vec<Change>);

/// A change that holds only while the condition does.
pub(super) fn only_if(condition: Condition, change: Change) -> Change {
    let ability = Ability::new(Kind::Cont(Cards::This, vec![change]));
    Change::Ability(Box::new(Ability { condition: Some(condition), ..ability }))
}

impl Parser<'_> {
    /// One clause of a continuous effect, up to its duration.
    pub(super) fn continuous(&mut self) -> Option<Vec<Effect>> {
        self.first(&[
            Self::hand_changing,
            Self::icon_changing,
            Self::cards_changing,
            Self::name_changing,
            Self::players_barred,
            Self::rules_changing,
        ])
    }

    pub(super) fn duration(&mut self) -> Option<Duration> {
        self.pick(&[
            ("until end of ?this turn", Duration::Turn),
            ("during this turn", Duration::Turn),
            ("for that turn", Duration::Turn),
            ("until end ?of your opponent's next turn", Duration::TheirNextTurn),
            ("until end of their next turn", Duration::TheirNextTurn),
            ("until end of your next turn", Duration::MyNextTurn),
            ("until end of next turn", Duration::NextTurn),
        ])
    }

    /// The cards that an effect is about: `this card and the character facing it`.
    pub(super) fn subjects(&mut self) -> Option<Cards> {
        if self.eat("all of that player's character") {
            let that = self.recall(&[Noun::Character]).filter(|cards| *cards == Cards::That)?;
            let is_theirs = |who| vec![any(that.clone(), vec![Condition::Of(who)])];
            return Some(Cards::Both(vec![
                Cards::My(Zone::Stage, is_theirs(Who::Me)),
                Cards::Their(Zone::Stage, is_theirs(Who::Opponent)),
            ]));
        }
        let one = |p: &mut Self| p.first(&[Self::card, Self::every]);
        let first = self.attempt(|p| {
            one(p).or_else(|| {
                let is_in_slot =
                    |it: &Group| it.tests.iter().any(|test| matches!(test, Condition::At(_)));
                // The slot is "of your center stage".
                p.group().filter(|it| it.owner.is_some() && is_in_slot(it)).map(Group::cards)
            })
        })?;
        let is_this = first == Cards::This;
        let second = self.after("and", |p| {
            let facing = (is_this && p.eat("character facing it")).then_some(Cards::Facing);
            facing.or_else(|| one(p)).filter(|_| p.eat("?both") && p.sees("get|cannot"))
        });
        Some(together([first].into_iter().chain(second).collect()))
    }

    fn cards_changing(&mut self) -> Option<Vec<Effect>> {
        if self.eat("this card's soul do not decrease by|from side attacking") {
            let more = self.after("and", Self::predicates).unwrap_or_default();
            return Some(vec![(Cards::This, [vec![Change::NoSidePenalty], more].concat())]);
        }
        let (is_pronoun, zone) = (self.sees("that|those|it|they"), self.state.zone);
        let cards = self.subjects()?;
        // In "X is equal to that character's level", each character has its own X.
        let is_each = is_pronoun || self.mentions_of(&[Noun::Character]) == 0;
        let of_each = (is_each && cards != Cards::This)
            .then(|| self.attempt(|p| p.about(Cards::It, Self::predicates)));
        let changes = match of_each {
            Some(None) if is_pronoun => self.predicates()?,
            Some(changes) => changes?,
            None => self.predicates()?,
        };
        (cards == Cards::This || self.state.zone == zone).then(|| vec![(cards, changes)])
    }

    /// `your events get -1 level while in your hand`, which does not say where this card is.
    fn hand_changing(&mut self) -> Option<Vec<Effect>> {
        if let Some(kind) = self.attempt(|p| {
            let kind = p.after("you can play", Self::kind)?;
            p.want("from your hand without fulfilling color requirement").map(|()| kind)
        }) {
            return Some(vec![(Cards::My(Zone::Hand, kind.tests), vec![Change::NoColorNeeded])]);
        }
        let group = self.after("?all ?of", Self::kinds_together)?;
        (group.owner != Some(Who::Opponent) && group.among.is_none()).then_some(())?;
        group.zone.is_none_or(|zone| zone == Zone::Hand).then_some(())?;
        let own_zone = self.state.zone.take();
        let changes = self.about(Cards::It, Self::predicates)?;
        let is_of_hand = std::mem::replace(&mut self.state.zone, own_zone) == Some(Zone::Hand);
        if group.owner.is_none() && self.eat("while in your opponent's hand") {
            return Some(vec![(Cards::Their(Zone::Hand, group.tests), changes)]);
        }
        let is_of_cost = group.zone.is_some() && matches!(changes[..], [Change::Cost(_)]);
        (is_of_hand || is_of_cost).then(|| vec![(Cards::My(Zone::Hand, group.tests), changes)])
    }

    /// `this card in all of your zones gets 【CHOICE】 in the trigger icon`
    fn icon_changing(&mut self) -> Option<Vec<Effect>> {
        let cards = match self.eat("this card in all of your zone") {
            true => Cards::This,
            false => self.every().filter(|cards| matches!(cards, Cards::AllMine(_)))?,
        };
        let icon =
            self.after("get", Self::icon).filter(|_| self.eat("in ?its|their trigger icon"))?;
        Some(vec![(cards, vec![Change::Icon(icon)])])
    }

    /// `this card's card name will also be regarded as "Name"`
    fn name_changing(&mut self) -> Option<Vec<Effect>> {
        let cards = match self.eat("this card's card name") {
            true => Cards::This,
            false => self.after("card name of", Self::every)?,
        };
        self.want("is|will also ?be regarded as")?;
        Some(vec![(cards, self.several("and", |p| p.name().map(Change::Name))?)])
    }

    pub(super) fn predicates(&mut self) -> Option<Vec<Change>> {
        let one = |p: &mut Self| {
            p.first(&[Self::getting, Self::being_barred, Self::being_free, Self::losing])
        };
        self.several("?, and", one).map(|changes| changes.concat())
    }

    fn losing(&mut self) -> Option<Vec<Change>> {
        self.want("lose ?all ?of that ?chosen trait")?;
        (self.state.noted == Some(Noted::Trait)).then(|| vec![Change::LosesTrait])
    }

    /// `gets +1 level and +500 power for each marker underneath this card`.
    fn getting(&mut self) -> Option<Vec<Change>> {
        self.want("get")?;
        if self.eat("all color of face up marker underneath this card") {
            let markers = || Cards::Markers(Box::new(Cards::This));
            let shown = |color| vec![not(Condition::FaceDown), Condition::Color(color)];
            let colors = [Color::Yellow, Color::Green, Color::Red, Color::Blue];
            return Some(
                colors.map(|it| only_if(any(markers(), shown(it)), Change::Color(it))).into(),
            );
        }
        let mut changes = self.gains()?;
        if let Some(each) = self.attempt(Self::for_each_of) {
            changes = multiplied(changes, &each)?;
        }
        if self.eat("?while ?it ?is in your hand") {
            self.state.zone = Some(Zone::Hand);
        } else {
            self.eat("?while on|in ?your stage");
        }
        Some(changes)
    }

    /// `for each of your characters`, `for every 2 markers underneath this card`.
    pub(super) fn for_each_of(&mut self) -> Option<Amount> {
        let per = match self.after("for every", Self::number) {
            Some(per) => Some(per),
            None => self.want("for each ?of").map(|()| None)?,
        };
        let amount = self.first(&[
            |p| p.group().filter(Group::has_place).map(|it| count(it.cards())),
            Self::number_of,
        ])?;
        Some(match per {
            Some(per) => Amount::Over(Box::new(amount), Box::new(Amount::Number(per))),
            None => amount,
        })
    }

    pub(super) fn gains(&mut self) -> Option<Vec<Change>> {
        self.several("?, ?and", Self::gain).map(|changes| changes.concat())
    }

    pub(super) fn statistic(&mut self) -> Option<fn(Amount) -> Change> {
        self.pick(&[
            ("power", Change::Power as fn(_) -> _),
            ("soul", Change::Soul),
            ("level", Change::Level),
            ("cost", Change::Cost),
        ])
    }

    /// `+500`, `-X`
    pub(super) fn signed(&mut self) -> Option<Amount> {
        let sign = self.pick(&[("+", 1), ("-", -1)])?;
        Some(match self.quantity()? {
            Amount::Number(number) => Amount::Number(sign * number),
            amount => times(Amount::Number(sign), amount),
        })
    }

    fn gain(&mut self) -> Option<Vec<Change>> {
        /// Nothing but power changes by so much, so a text may leave the word out.
        const LEAST_POWER: i32 = 500;
        if let Some(amount) = self.attempt(Self::signed) {
            let is_power = matches!(amount, Amount::Number(by) if by.abs() >= LEAST_POWER);
            let change = self.statistic().or(is_power.then_some(Change::Power))?;
            return Some(vec![change(amount)]);
        }
        if let Some(change) = self.attempt(|p| Some(p.statistic()?(p.signed()?))) {
            return Some(vec![change]);
        }
        if let Some(name) = self.trait_name() {
            return Some(vec![Change::Trait(name)]);
        }
        if let Some(color) =
            self.after("?color", |p| p.color().filter(|_| p.is_at_end() || p.sees(".|until")))
        {
            return Some(vec![Change::Color(color)]);
        }
        if let Some(change) = self.pick(&[
            ("#counter", Change::Can(Permit::Counter)),
            ("this ability", Change::ThisAbility),
        ]) {
            return Some(vec![change]);
        }
        if self.eat("following ?2|3|4|5 ability") {
            return self
                .read_ahead("<", |p| p.several("?,", Self::granted))
                .map(|all| all.concat());
        }
        self.granted()
    }

    /// An ability in quotes, as the changes that give it to a card.
    pub(super) fn granted(&mut self) -> Option<Vec<Change>> {
        let abilities = self.quoted(|p| p.afresh(Self::ability))?;
        let changes = abilities.into_iter().flat_map(|ability| match &ability.kind {
            // The engine need not look for an ability that says no more than its changes.
            Kind::Cont(Cards::This, changes)
                if ability.condition.is_none()
                    && ability.labels.is_empty()
                    && changes.iter().all(is_fixed) =>
            {
                changes.clone()
            }
            _ => vec![Change::Ability(Box::new(ability))],
        });
        Some(changes.collect())
    }

    fn being_free(&mut self) -> Option<Vec<Change>> {
        self.want("can be played ?from ?your ?hand without fulfilling color requirement")?;
        self.state.zone = Some(Zone::Hand);
        Some(vec![Change::NoColorNeeded])
    }
}

/// The changes, each so many times over.
pub(super) fn multiplied(mut changes: Vec<Change>, by: &Amount) -> Option<Vec<Change>> {
    for change in &mut changes {
        match change {
            Change::Power(amount) | Change::Soul(amount) | Change::Level(amount) => {
                *amount = times(amount.clone(), by.clone());
            }
            // So many of one gift are that gift multiplied, while `it` does not come into it.
            Change::Ability(gained)
                if matches!(by, Amount::Count(_)) && gained.condition.is_none() =>
            {
                let Kind::Cont(_, gifts) = &mut gained.kind else { return None };
                *gifts = multiplied(std::mem::take(gifts), by)?;
            }
            _ => return None,
        }
    }
    Some(changes)
}

/// Whether a change is the same whenever it is worked out, and whoever's ability makes it.
fn is_fixed(change: &Change) -> bool {
    match change {
        Change::Power(amount) | Change::Soul(amount) => matches!(amount, Amount::Number(_)),
        Change::Cannot(_) | Change::NoSidePenalty | Change::NoColorNeeded | Change::Can(_) => true,
        _ => false,
    }
}

//! Continuous effects: what cards get, and what they cannot do.

use super::amounts::{count, times};
use super::cards::Group;
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{
    Amount, Ban, Cards, Change, Condition, Duration, Kind, Label, Who, Zone,
};

/// Some cards, and what changes for them.
pub(super) type Effect = (Cards, Vec<Change>);

impl Parser<'_> {
    /// One clause of a continuous effect, up to its duration.
    pub(super) fn continuous(&mut self) -> Option<Vec<Effect>> {
        self.first(&[Self::hand_changing, Self::cards_changing, Self::players_barred])
    }

    pub(super) fn duration(&mut self) -> Option<Duration> {
        self.pick(&[
            ("until end of ?this turn", Duration::Turn),
            ("during this turn", Duration::Turn),
            ("until end of your opponent's next turn", Duration::TheirNextTurn),
            ("until end of your next turn", Duration::MyNextTurn),
            ("until end of next turn", Duration::NextTurn),
        ])
    }

    fn cards_changing(&mut self) -> Option<Vec<Effect>> {
        if self.eat("this card's soul do not decrease by|from side attacking") {
            return Some(vec![(Cards::This, vec![Change::NoSidePenalty])]);
        }
        let (is_pronoun, zone) = (self.sees("that|those|it|they"), self.state.zone);
        let cards = self.first(&[Self::card, Self::every])?;
        // In "X is equal to that character's level", each character has its own X.
        let is_each = is_pronoun || self.mentions_of(&[Noun::Character]) == 0;
        let changes = match is_each && cards != Cards::This {
            true => self.about(Cards::It, Self::predicates)?,
            false => self.predicates()?,
        };
        (cards == Cards::This || self.state.zone == zone).then(|| vec![(cards, changes)])
    }

    /// `your events get -1 level while in your hand`, which does not say where this card is.
    fn hand_changing(&mut self) -> Option<Vec<Effect>> {
        let group = self.after("?all ?of", Self::group)?;
        let is_mine = group.owner == Some(Who::Me) && group.among.is_none();
        (is_mine && group.zone.is_none_or(|zone| zone == Zone::Hand)).then_some(())?;
        let own_zone = self.state.zone.take();
        let changes = self.about(Cards::It, Self::predicates)?;
        let is_of_hand = std::mem::replace(&mut self.state.zone, own_zone) == Some(Zone::Hand);
        is_of_hand.then(|| vec![(Cards::My(Zone::Hand, group.tests), changes)])
    }

    fn predicates(&mut self) -> Option<Vec<Change>> {
        let one = |p: &mut Self| p.first(&[Self::getting, Self::being_barred, Self::being_free]);
        self.several("?, and", one).map(|changes| changes.concat())
    }

    /// `gets +1 level and +500 power for each marker underneath this card`.
    fn getting(&mut self) -> Option<Vec<Change>> {
        self.want("get")?;
        let mut changes = self.several("?, ?and", Self::gain)?.concat();
        if let Some(each) = self.after("for each ?of", Self::group) {
            let each = count(each.has_place().then(|| Group::cards(each))?);
            for change in &mut changes {
                let (Change::Power(amount) | Change::Soul(amount) | Change::Level(amount)) = change
                else {
                    return None;
                };
                *amount = times(amount.clone(), each.clone());
            }
        }
        if self.eat("?while ?it ?is in your hand") {
            self.state.zone = Some(Zone::Hand);
        } else {
            self.eat("while on|in ?your stage");
        }
        Some(changes)
    }

    fn gain(&mut self) -> Option<Vec<Change>> {
        if let Some(sign) = self.pick(&[("+", 1), ("-", -1)]) {
            let amount = match self.quantity()? {
                Amount::Number(number) => Amount::Number(sign * number),
                amount => times(Amount::Number(sign), amount),
            };
            let change = self.pick(&[
                ("power", Change::Power as fn(_) -> _),
                ("soul", Change::Soul),
                ("level", Change::Level),
                ("cost", Change::Cost),
            ])?;
            return Some(vec![change(amount)]);
        }
        if let Some(name) = self.trait_name() {
            return Some(vec![Change::Trait(name)]);
        }
        if self.eat("following ?2|3 ability") {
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

    /// `cannot side attack`, `cannot be returned to hand or put into memory`.
    fn being_barred(&mut self) -> Option<Vec<Change>> {
        self.want("cannot|can't")?;
        let bans = self.several("?, ?or", |p| {
            p.pick(&[
                ("side attack", Ban::SideAttack),
                ("frontal attack", Ban::FrontalAttack),
                ("direct attack", Ban::DirectAttack),
                ("attack", Ban::Attack),
                ("deal damage to ?1 player", Ban::DealDamage),
                ("#stand during your stand phase", Ban::Stand),
                ("move to another position of|on stage", Ban::Move),
                ("move to another ?stage position", Ban::Move),
                ("be|become #reverse", Ban::BeReversed),
                ("be chosen by your opponent's effect", Ban::BeChosen),
                ("?be returned to ?your hand", Ban::GoToHand),
                ("?be put into ?your memory", Ban::GoToMemory),
                ("be played from ?your hand", Ban::BePlayed),
            ])
        })?;
        if bans.contains(&Ban::BePlayed) {
            self.state.zone = Some(Zone::Hand);
        }
        Some(bans.into_iter().map(Change::Cannot).collect())
    }

    fn being_free(&mut self) -> Option<Vec<Change>> {
        self.want("can be played ?from ?your ?hand without fulfilling color requirement")?;
        self.state.zone = Some(Zone::Hand);
        Some(vec![Change::NoColorNeeded])
    }

    /// `your opponent cannot play events or "Backup" from their hand`.
    fn players_barred(&mut self) -> Option<Vec<Effect>> {
        let players =
            [("you", Who::Me), ("your opponent", Who::Opponent), ("all player", Who::Anyone)];
        let who = self.pick(&players).filter(|_| self.eat("cannot|can't"))?;
        let barred = |zone, tests, ban| {
            let group = Group { owner: Some(who), zone: Some(zone), tests, ..Group::default() };
            (group.cards(), vec![Change::Cannot(ban)])
        };
        if self.eat("use < #auto encore >") {
            let whose = self.after("of|for", |p| p.first(&[Self::card, Self::every]));
            let (all, ban) = barred(Zone::Stage, Vec::new(), Ban::Encore);
            return Some(vec![(whose.unwrap_or(all), ban)]);
        }
        if who == Who::Me && self.eat("play this card from ?your hand") {
            self.state.zone = Some(Zone::Hand);
            return Some(vec![(Cards::This, vec![Change::Cannot(Ban::BePlayed)])]);
        }
        self.want("play")?;
        let effects = self.several("or|and", |p| {
            if let Some(label) = p.label_in_quotes() {
                return (label == Label::Backup)
                    .then(|| barred(Zone::Hand, Vec::new(), Ban::Backup));
            }
            let test =
                p.pick(&[("event ?card", Condition::Event), ("climax ?card", Condition::Climax)])?;
            Some(barred(Zone::Hand, vec![test], Ban::BePlayed))
        })?;
        self.want("from ?your|their hand").map(|()| effects)
    }
}

/// Whether a change is the same whenever it is worked out, and whoever's ability makes it.
fn is_fixed(change: &Change) -> bool {
    match change {
        Change::Power(amount) | Change::Soul(amount) => matches!(amount, Amount::Number(_)),
        Change::Cannot(_) | Change::NoSidePenalty | Change::NoColorNeeded => true,
        _ => false,
    }
}

//! Continuous effects that forbid something, or make an exception to the rules.

use super::cards::{Group, all_of};
use super::changes::{Effect, only_if};
use super::parser::Parser;
use crate::games::weiss::cards::{
    Ability, Amount, Ban, Cards, Change, Condition, Icon, Kind, Label, Means, Permit, Step, Who,
    Would, Zone,
};

/// This card has the ability.
fn having(ability: Ability) -> Vec<Effect> {
    vec![(Cards::This, vec![Change::Ability(Box::new(ability))])]
}

impl Parser<'_> {
    /// `cannot side attack`, `cannot be returned to hand or put into memory`.
    pub(super) fn being_barred(&mut self) -> Option<Vec<Change>> {
        (self.eat("cannot|can't") || self.eat("do not")).then_some(())?;
        let bans = self.several("?, ?or|and", |p| {
            let ban = p.pick(&[
                ("side attack", Ban::SideAttack),
                ("frontal attack", Ban::FrontalAttack),
                ("direct attack", Ban::DirectAttack),
                ("attack", Ban::Attack),
                ("deal damage to ?1 player", Ban::DealDamage),
                ("#stand during your stand phase", Ban::Stand),
                ("move to another position of|on stage", Ban::Move),
                ("move to another ?stage position", Ban::Move),
                ("?be|become #reverse", Ban::BeReversed),
                ("be chosen by your opponent's ?card effect", Ban::BeChosen),
                ("?be returned to ?your ?opponent's hand", Ban::GoToHand),
                ("?be put into ?your ?opponent's memory", Ban::GoToMemory),
                ("be played from ?your hand", Ban::BePlayed),
                ("use < #auto encore >", Ban::Encore),
            ])?;
            let cause = (ban == Ban::BeReversed).then(|| p.attempt(Self::automatic_cause));
            Some((ban, cause.flatten()))
        })?;
        if bans.iter().any(|(ban, _)| *ban == Ban::BePlayed) {
            self.state.zone = Some(Zone::Hand);
        }
        let change = |(ban, cause)| match cause {
            Some(cause) => only_if(cause, Change::Cannot(ban)),
            None => Change::Cannot(ban),
        };
        Some(bans.into_iter().map(change).collect())
    }

    /// `by the 【AUTO】 effects of your opponent's characters`
    fn automatic_cause(&mut self) -> Option<Condition> {
        self.want("by|from")?;
        let theirs = Condition::Of(Who::Opponent);
        let tests = if self.eat("#auto effect of your opponent's character")
            || self.eat("your opponent's|opponent character's #auto effect")
        {
            vec![theirs, Condition::Character]
        } else if self.eat("your opponent's #auto effect") {
            vec![theirs]
        } else {
            let name = self.after("#auto effect of your", Self::name)?;
            vec![Condition::Of(Who::Me), Condition::Named(vec![name])]
        };
        Some(Condition::By(Means::Auto, tests))
    }

    /// `your opponent cannot play events or "Backup" from their hand`.
    pub(super) fn players_barred(&mut self) -> Option<Vec<Effect>> {
        let players =
            [("you", Who::Me), ("your opponent", Who::Opponent), ("all player", Who::Anyone)];
        let who = self.pick(&players).filter(|_| self.eat("cannot|can't"))?;
        if who == Who::Me
            && let Some(effects) = self.attempt(Self::master_barred)
        {
            return Some(effects);
        }
        self.several("or", |p| p.barred_deeds(who)).map(|effects| effects.concat())
    }

    fn master_barred(&mut self) -> Option<Vec<Effect>> {
        if self.eat("play this card from ?your hand") {
            self.state.zone = Some(Zone::Hand);
            return Some(vec![(Cards::This, vec![Change::Cannot(Ban::BePlayed)])]);
        }
        if self.eat("put climax from your hand into your clock to draw card") {
            return Some(vec![(
                Cards::My(Zone::Hand, vec![Condition::Climax]),
                vec![Change::Cannot(Ban::BeClocked)],
            )]);
        }
        if self
            .eat("put 1 card from your hand into your clock and draw card during your clock phase")
        {
            return Some(vec![(
                Cards::My(Zone::Hand, Vec::new()),
                vec![Change::Cannot(Ban::BeClocked)],
            )]);
        }
        if self.eat("return character from your waiting-room to your hand by your card's effect") {
            let by_mine = Condition::By(Means::Effect, vec![Condition::Of(Who::Me)]);
            let cards = Cards::My(Zone::WaitingRoom, vec![Condition::Character, by_mine]);
            return Some(vec![(cards, vec![Change::Cannot(Ban::GoToHand)])]);
        }
        if let Some(most) =
            self.after("perform", |p| p.number().filter(|_| p.eat("or more attack")))
        {
            let ability = Ability::new(Kind::Cont(
                Cards::My(Zone::Stage, Vec::new()),
                vec![Change::Cannot(Ban::Attack)],
            ));
            let condition = Some(Condition::AtLeast(Amount::Attacks, Amount::Number(most - 1)));
            return Some(having(Ability { condition, ..ability }));
        }
        self.want("receive|take")?;
        let size = self.attempt(|p| p.comparison(Amount::Damage));
        let cause = self.after("damage", Self::automatic_cause)?;
        let condition = Some(all_of([cause].into_iter().chain(size).collect()));
        Some(having(Ability { condition, ..Ability::new(Kind::Instead(Would::Damage(Who::Me))) }))
    }

    fn barred_deeds(&mut self, who: Who) -> Option<Vec<Effect>> {
        let barred = |zone, tests, ban| {
            let group = Group { owner: Some(who), zone: Some(zone), tests, ..Group::default() };
            (group.cards(), vec![Change::Cannot(ban)])
        };
        if self.eat("use < #auto encore >") {
            let whose = self.after("of|for", |p| p.first(&[Self::card, Self::every]));
            let (all, ban) = barred(Zone::Stage, Vec::new(), Ban::Encore);
            return Some(vec![(whose.unwrap_or(all), ban)]);
        }
        if self.eat("use ?any #act of character on|in their stage") {
            return Some(vec![barred(Zone::Stage, Vec::new(), Ban::Act)]);
        }
        self.want("play|use")?;
        let effects = self.several("or|and", |p| {
            if let Some(label) = p.label_in_quotes() {
                return (label == Label::Backup)
                    .then(|| barred(Zone::Hand, Vec::new(), Ban::Backup));
            }
            let kinds = [("event ?card", Condition::Event), ("climax ?card", Condition::Climax)];
            let test =
                p.pick(&kinds).or_else(|| p.name().map(|name| Condition::Named(vec![name])))?;
            Some(barred(Zone::Hand, vec![test], Ban::BePlayed))
        })?;
        self.want("from ?your|their hand").map(|()| effects)
    }

    /// The exceptions to the rules that a few cards make.
    pub(super) fn rules_changing(&mut self) -> Option<Vec<Effect>> {
        if let Some(kind) = self.after("you may choose ?1", Self::kind) {
            let icon = self
                .after("in your waiting-room by|with", Self::icon)
                .filter(|_| self.eat("effect"))?;
            let permits = [
                (Icon::Comeback, Permit::Comeback),
                (Icon::Gate, Permit::Gate),
                (Icon::Choice, Permit::Choice),
            ];
            let (_, permit) = permits.into_iter().find(|(own, _)| *own == icon)?;
            return Some(vec![(
                Cards::My(Zone::WaitingRoom, kind.tests),
                vec![Change::Can(permit)],
            )]);
        }
        let change = self.pick(&[
            (
                "you get + 1 to limit on number of card in your hand",
                Change::Can(Permit::BiggerHand),
            ),
            (
                "damage this card deals is resolved from bottom of deck",
                Change::Can(Permit::DamageFromBottom),
            ),
            (
                "during this card's attack , perform 1 trigger check|step 2 time on trigger step",
                Change::Checks(Amount::Number(1)),
            ),
        ]);
        change.map(|change| vec![(Cards::This, vec![change])])
    }

    /// The sentences by which a card attacks otherwise than the rules say.
    pub(super) fn way_to_attack(&mut self) -> Option<Vec<Effect>> {
        if self.eat("if this card is #stand ?in ?your ?back ?stage ,")
            || self.eat("if this #stand card is in your back stage ,")
        {
            self.want("you may choose this card as character that performs 1 attack")?;
            self.want(". if you do , this card direct attack")?;
            return Some(vec![(Cards::This, vec![Change::Can(Permit::BackAttack)])]);
        }
        self.want("if|when this card ?would attack , you may ?instead choose 1 character in|on your opponent's back stage ,")?;
        self.want("and ?have this card frontal attack ?with that|chosen character as defending character ?instead")?;
        let behind = Cards::Their(Zone::Stage, vec![Condition::Back]);
        let steps = vec![Step::ChooseUpTo(Amount::Number(1), behind), Step::Defend(Cards::Chosen)];
        Some(having(Ability { steps, ..Ability::new(Kind::Instead(Would::Attack(Cards::This))) }))
    }
}

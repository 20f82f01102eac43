//! What a card gives, roughly, by which strategies and the encoder judge it.

use super::ability::{Destination, Timing};
use super::effect::{ANY, Count, Effect, Pick, Sequel, Verb, all_within};
use super::{Cards, Type};
use crate::Card;

/// What an ability gives at most.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gist {
    /// Trade.
    pub trade: u32,
    /// Combat.
    pub combat: u32,
    /// Authority.
    pub authority: u32,
    /// Cards drawn.
    pub draws: u32,
    /// Scraps of its player's own cards.
    pub scraps: u32,
    /// Discards that it forces on an opponent.
    pub discards: u32,
    /// Bases destroyed.
    pub destroys: u32,
    /// Whether it counts something, and so may give more later in the turn.
    pub counts: bool,
}

/// Stands in for a number without a limit.
const MANY: u8 = 3;

impl Pick {
    fn likely(&self) -> u8 {
        if self.most == ANY { MANY } else { self.most }
    }
}

impl Gist {
    pub(super) fn of(effects: &[Effect]) -> Gist {
        use Effect::*;
        let mut gist = Gist::default();
        for effect in all_within(effects) {
            match *effect {
                Trade(n) => gist.trade += u32::from(n),
                Combat(n) | ShipCombat(n) => gist.combat += u32::from(n),
                CombatOfCost => gist.combat += u32::from(MANY),
                Authority(n) => gist.authority += u32::from(n),
                Draw(n) => gist.draws += u32::from(n),
                DrawPutBack(drawn, back) => gist.draws += u32::from(drawn - back),
                SplitThree => gist.draws += 1,
                OpponentDiscard(n) => gist.discards += u32::from(n),
                If(..) | Per(..) => gist.counts = true,
                Pick(ref pick) => {
                    let cards = u32::from(pick.likely());
                    gist.scraps += cards * u32::from(matches!(pick.verb, Verb::ScrapOwn { .. }));
                    gist.destroys += cards * u32::from(pick.verb == Verb::Destroy);
                    gist.draws += cards * u32::from(pick.sequel == Sequel::DrawAsMany);
                }
                _ => {}
            }
        }
        gist
    }
}

// A rule of thumb, in units of trade.
const COMBAT: f64 = 0.7;
const AUTHORITY: f64 = 0.3;
const DRAW: f64 = 2.0;
const SCRAP: f64 = 1.0;

impl Cards {
    /// About what a card that does as much tends to cost.
    pub(super) fn estimate_worth(&self, card: Card) -> f64 {
        let of =
            |timing: Timing| self.worth_of(&self.details(card).written[timing as usize].effects);
        let share = if self.facts[card].factions.count_ones() > 1 { 0.55 } else { 0.45 };
        let allies =
            share * (of(Timing::Ally) + of(Timing::SecondAlly)) + 0.2 * of(Timing::DoubleAlly);
        let (each_time, defense) = (of(Timing::Primary) + allies, f64::from(self.defense(card)));
        let comes_back = if self.facts[card].comes_back { 3.0 } else { 1.0 };
        let scrap = comes_back * of(Timing::Scrap);
        match self.facts[card].kind {
            Type::Ship => each_time + 0.15 * scrap,
            Type::Base => 1.15 * each_time + 0.2 * defense + 0.15 * scrap,
            Type::Outpost => 1.15 * each_time + 0.3 * defense + 0.15 * scrap,
            // It works once, but takes no place in a hand.
            Type::Hero => 1.0 + 0.3 * (each_time + scrap),
            Type::Event | Type::Gambit | Type::Mission => 0.0,
        }
    }

    fn worth_of(&self, effects: &[Effect]) -> f64 {
        effects.iter().map(|effect| self.worth_of_one(effect)).sum()
    }

    fn worth_of_one(&self, effect: &Effect) -> f64 {
        use Effect::*;
        let times = |amount: &u8, each: f64| f64::from(*amount) * each;
        match effect {
            Trade(n) => times(n, 1.0),
            Combat(n) => times(n, COMBAT),
            CombatOfCost => times(&MANY, COMBAT),
            Authority(n) => times(n, AUTHORITY),
            Lose(n) => times(n, -AUTHORITY),
            Draw(n) => times(n, DRAW),
            DrawPutBack(drawn, back) => times(&(drawn - back), DRAW) + 0.5,
            SplitThree => DRAW + 0.5,
            OpponentDiscard(n) | Shield(n) => times(n, 0.9),
            NextShipTop(n) => times(n, 0.8),
            Next(right) if right.to == Destination::Top => 0.8,
            Next(_) | AllyAll => 2.0,
            GainAlly(_) | ChooseFaction => 1.0,
            CopyShip | CopyBase => 3.5,
            ShipCombat(n) => 4.5 * times(n, COMBAT),
            OnShip(_, all) => self.worth_of(all),
            ToHandIfPlayed(_) => 0.4,
            Choice(sides) => {
                let each = sides.iter().map(|side| self.worth_of(&side.effects));
                each.fold(0.0, f64::max) + 0.2 * (sides.len() - 1) as f64
            }
            If(_, all) => 0.25 * self.worth_of(all),
            Once(_, all) => 0.6 * self.worth_of(all),
            Per(Count::ScrappedOwn | Count::Scrapped, all) => self.worth_of(all),
            Per(_, all) => 1.5 * self.worth_of(all),
            Pick(pick) => self.worth_of_pick(pick),
            Everyone(_) | Others(_) | ClearRow | ReturnSelf => 0.0,
        }
    }

    fn worth_of_pick(&self, pick: &Pick) -> f64 {
        let dearest = pick.among.iter().map(|card| self.cost(card)).max().unwrap_or(0);
        let of_a_card = match pick.verb {
            Verb::ScrapOwn { .. } if pick.limit.is_some() => 0.0,
            Verb::ScrapOwn { hand: true, discards: true } => SCRAP,
            Verb::ScrapOwn { .. } => 0.8 * SCRAP,
            Verb::ScrapRow { .. } => 0.1,
            Verb::Discard | Verb::GiveUpBase => -1.0,
            Verb::Destroy => 1.8,
            Verb::ReturnBase => 0.8,
            Verb::Free(_) => 0.7 * f64::from(dearest.min(6)),
            Verb::Recall(_) => 1.2,
            Verb::Keep | Verb::DiscardDrawn | Verb::PutBack => 0.0,
        };
        let draws = if pick.sequel == Sequel::DrawAsMany { 0.9 * DRAW } else { 0.0 };
        let each = of_a_card + draws + self.worth_of(&pick.each);
        f64::from(pick.likely()) * if pick.is_optional { each.max(0.0) } else { each }
    }
}

//! What an ability costs and gives, roughly, so that pilots can weigh cards that they do not know.

use super::{
    Ability, Amount, Card, CardType, Cards, Change, Cost, Icon, Kind, Step, To, Trigger, Who, Zone,
};

/// A rough account of an effect for its master, had every option been taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gist {
    /// The stock that its cost takes.
    pub stock_cost: f32,
    /// The hand cards that its cost takes.
    pub hand_cost: f32,
    /// The characters that its cost rests, but for its own card.
    pub rests: f32,
    /// 1 if its cost rests its own card.
    pub rests_itself: f32,
    /// Cards to hand, less those from it.
    pub cards: f32,
    /// Cards to stock, less those paid.
    pub stock: f32,
    /// Damage to the opponent.
    pub damage: f32,
    /// Cards out of the clock, less those into it.
    pub heal: f32,
    /// Power to own characters, or off the opponent's.
    pub power: f32,
    /// Soul to own characters.
    pub soul: f32,
    /// Own characters to the stage and the opponent's off it, less own ones off it.
    pub board: f32,
    /// Steps that none of these describe.
    pub other: f32,
}

/// What an amount that depends on the position is taken for.
pub(crate) const USUAL_COUNT: f32 = 2.0;
/// The climaxes among four cards.
const USUAL_HITS: f32 = 0.7;

/// The cards that a step acts on, as far as can be told beforehand.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) is_mine: bool,
    pub(crate) zone: Zone,
    count: f32,
}

impl Guess {
    const THIS: Guess = Guess { is_mine: true, zone: Zone::Stage, count: 1.0 };

    pub(crate) fn of(cards: &Cards, chosen: Option<Guess>) -> Guess {
        match cards {
            Cards::Chosen | Cards::Earlier | Cards::Moved => chosen.unwrap_or(Guess::THIS),
            Cards::Seen | Cards::Rest => Guess { zone: Zone::Deck, ..Guess::THIS },
            Cards::Paid => Guess { zone: Zone::WaitingRoom, ..Guess::THIS },
            Cards::BattleOpponent | Cards::Facing | Cards::That => {
                Guess { is_mine: false, ..Guess::THIS }
            }
            Cards::My(zone, _) => Guess { is_mine: true, zone: *zone, count: USUAL_COUNT },
            Cards::Their(zone, _) => Guess { is_mine: false, zone: *zone, count: USUAL_COUNT },
            Cards::Top(who, zone, count) | Cards::Bottom(who, zone, count) => {
                Guess { is_mine: *who != Who::Opponent, zone: *zone, count: estimate(count) }
            }
            Cards::Markers(_) => Guess { zone: Zone::Markers, ..Guess::THIS },
            Cards::Only(cards, _) => Guess::of(cards, chosen),
            Cards::Both(all) => all.first().map_or(Guess::THIS, |cards| Guess::of(cards, chosen)),
            _ => Guess::THIS,
        }
    }
}

fn estimate(amount: &Amount) -> f32 {
    match amount {
        Amount::Number(number) => *number as f32,
        Amount::Count(cards) if matches!(**cards, Cards::Only(..)) => USUAL_HITS,
        Amount::Plus(a, b) => estimate(a) + estimate(b),
        Amount::Minus(a, b) => estimate(a) - estimate(b),
        Amount::Times(a, b) => estimate(a) * estimate(b),
        Amount::Over(a, b) => estimate(a) / estimate(b).max(1.0),
        Amount::If(_, a, b) => (estimate(a) + estimate(b)) / 2.0,
        _ => USUAL_COUNT,
    }
}

impl Gist {
    /// That of an effect that does nothing.
    pub const NOTHING: Gist = Gist {
        stock_cost: 0.0,
        hand_cost: 0.0,
        rests: 0.0,
        rests_itself: 0.0,
        cards: 0.0,
        stock: 0.0,
        damage: 0.0,
        heal: 0.0,
        power: 0.0,
        soul: 0.0,
        board: 0.0,
        other: 0.0,
    };

    pub(crate) fn of(cost: &[Cost], steps: &[Step]) -> Gist {
        let mut walk = Walk { gist: Gist::default(), chosen: None, weight: 1.0 };
        walk.cost(cost);
        walk.steps(steps);
        walk.gist
    }

    /// That of steps which follow a choice.
    pub(crate) fn after(chosen: Option<Guess>, steps: &[Step]) -> Gist {
        let chosen = chosen.map(|chosen| Guess { count: 1.0, ..chosen });
        let mut walk = Walk { gist: Gist::default(), chosen, weight: 1.0 };
        walk.steps(steps);
        walk.gist
    }

    pub(crate) fn of_ability(ability: &Ability) -> Gist {
        let mut gist = Gist::of(&ability.cost, &ability.steps);
        if let Kind::Cont(cards, changes) = &ability.kind {
            gist = Gist::of(&[], &[Step::Give(cards.clone(), changes.clone())]);
        }
        gist
    }

    /// All of it as one number, in which a card in hand is 1.
    pub fn worth(&self) -> f32 {
        self.cards + 0.45 * self.stock + 1.1 * self.damage + self.heal + 1.2 * self.board
            - 0.1 * self.rests
            + self.power / 4000.0
            + 0.4 * self.soul
            + 0.15 * self.other
    }
}

/// What a pilot should know of a card, beyond its numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outline {
    /// Whether it does more on the back stage than in battle.
    pub supports: bool,
    /// Whether it can be used in the counter step.
    pub counters: bool,
    /// What playing it does at once.
    pub on_play: Gist,
    /// The worth of all its abilities that are worth using.
    pub worth: f32,
    /// The power that it gives itself continuously, if all goes well.
    pub own_power: f32,
    /// Whether it is a character that is best used to attack.
    pub fights: bool,
}

impl Outline {
    pub(crate) fn of<'a>(card: &Card, abilities: impl Iterator<Item = &'a Ability>) -> Outline {
        let mut outline = Outline { counters: card.is_counter, ..Outline::default() };
        let mut helps_others = false;
        for ability in abilities {
            let gist = Gist::of_ability(ability);
            outline.worth += gist.worth().max(0.0);
            match &ability.kind {
                Kind::Backup(..) | Kind::Counter => outline.counters = true,
                Kind::Effect | Kind::Auto(Trigger::Placed(Cards::This, _)) => {
                    outline.on_play = gist
                }
                Kind::Cont(Cards::This, _) => outline.own_power += gist.power,
                Kind::Cont(Cards::My(Zone::Stage, _), _) => helps_others |= ability.zone.is_none(),
                Kind::Act => helps_others |= gist.rests_itself + gist.rests > 0.0,
                _ => {}
            }
        }
        let is_weak = card.power + outline.own_power as i32 <= 2500 + 1750 * card.level;
        outline.supports = card.card_type == CardType::Character && helps_others && is_weak;
        outline.fights =
            card.card_type == CardType::Character && !outline.supports && !outline.counters;
        outline
    }
}

struct Walk {
    gist: Gist,
    chosen: Option<Guess>,
    /// How often the steps at hand are expected to run.
    weight: f32,
}

impl Walk {
    fn cost(&mut self, cost: &[Cost]) {
        let before = self.gist;
        for part in cost {
            match part {
                Cost::Stock(count) => self.gist.stock -= *count as f32 * self.weight,
                Cost::Discard(count, _) => self.gist.cards -= *count as f32 * self.weight,
                Cost::Rest(_, Cards::This) => self.gist.rests_itself = 1.0,
                Cost::Rest(count, _) => self.gist.rests += *count as f32,
                Cost::Send(count, cards, to) => {
                    self.send(Guess { count: *count as f32, ..Guess::of(cards, None) }, to);
                }
                Cost::Steps(steps) => self.steps(steps),
                Cost::Mill(_) | Cost::Reveal(..) | Cost::Choose(..) | Cost::TurnDown(..) => {}
            }
        }
        self.gist.stock_cost += (before.stock - self.gist.stock).max(0.0);
        self.gist.hand_cost += (before.cards - self.gist.cards).max(0.0);
    }

    fn weighted(&mut self, factor: f32, steps: &[Step]) {
        let weight = self.weight;
        self.weight *= factor;
        self.steps(steps);
        self.weight = weight;
    }

    fn steps(&mut self, steps: &[Step]) {
        steps.iter().for_each(|step| self.step(step));
    }

    fn step(&mut self, step: &Step) {
        let weight = self.weight;
        match step {
            Step::Steps(steps) | Step::May(steps) => self.steps(steps),
            Step::Choose(count, cards) | Step::ChooseUpTo(count, cards) => {
                let count = estimate(count).min(5.0);
                self.chosen = Some(Guess { count, ..Guess::of(cards, self.chosen) });
            }
            Step::Also(choice) => {
                let before = self.chosen.map_or(0.0, |chosen| chosen.count);
                self.step(choice);
                self.chosen = self.chosen.map(|it| Guess { count: it.count + before, ..it });
            }
            Step::ChooseAtRandom(cards) | Step::Keep(cards) => {
                self.chosen = Some(Guess { count: 1.0, ..Guess::of(cards, self.chosen) });
            }
            // The card is spent, but not its cost.
            Step::Play(_) => self.gist.board += 2.0 * weight,
            Step::Send(cards, to) | Step::SendUpTo(cards, to) => {
                self.send(Guess::of(cards, self.chosen), to);
            }
            Step::Draw(count) | Step::DrawUpTo(count) => {
                self.gist.cards += estimate(count) * weight;
            }
            Step::Discard(count) => self.gist.cards -= 0.8 * estimate(count) * weight,
            Step::Damage(amount, Some(Who::Me)) => self.gist.heal -= estimate(amount) * weight,
            Step::Damage(amount, _) => self.gist.damage += estimate(amount).min(2.0) * weight,
            Step::Give(cards, changes) | Step::GiveUntil(_, cards, changes) => {
                self.give(Guess::of(cards, self.chosen), changes);
            }
            Step::Reverse(cards) => {
                let is_mine = Guess::of(cards, self.chosen).is_mine;
                self.gist.board += if is_mine { -weight } else { weight };
            }
            Step::Stand(_) => self.gist.damage += 1.5 * weight,
            Step::Rest(Cards::This) | Step::Icon(Icon::Standby) => self.gist.board += weight,
            Step::If(_, then, None) => self.step(then),
            Step::If(_, then, Some(otherwise)) => {
                self.weighted(0.5, std::slice::from_ref(then));
                self.weighted(0.5, std::slice::from_ref(otherwise));
            }
            Step::Pay(cost) => self.cost(cost),
            Step::OneOf(steps) => self.weighted(1.0 / steps.len().max(1) as f32, steps),
            Step::Repeat(times, steps) | Step::RepeatUpTo(times, steps) => {
                self.weighted(estimate(times), steps);
            }
            Step::Opponent(steps) => self.gist.other -= Gist::of(&[], steps).worth() / 0.15,
            Step::Later(_, ability) | Step::Lasting(_, ability) => self.steps(&ability.steps),
            Step::Lose(who) => self.gist.damage += if *who == Who::Me { -28.0 } else { 28.0 },
            Step::Script(_) => self.gist.other += 10.0 * weight,
            // A pilot remembers nothing of what it looks at.
            Step::Shuffle
            | Step::ShuffleStock
            | Step::Reveal(_)
            | Step::Look(_)
            | Step::LookUpTo(_) => {}
            Step::Gather(_) | Step::Note(_) | Step::Declare(..) | Step::ChooseTrait(_) => {}
            _ => self.gist.other += weight,
        }
    }

    fn give(&mut self, cards: Guess, changes: &[Change]) {
        let count = cards.count * self.weight;
        let signed = if cards.is_mine { count } else { -count };
        for change in changes {
            match change {
                Change::Power(amount) => self.gist.power += estimate(amount) * signed,
                Change::Soul(amount) => self.gist.soul += estimate(amount) * signed,
                Change::Ability(gained) if cards.is_mine && !gained.steps.is_empty() => {
                    self.weighted(0.7 * cards.count, &gained.steps);
                }
                Change::Cannot(_) if cards.is_mine => {}
                // These matter only to other abilities, which a pilot does not plan for.
                Change::Level(_) | Change::Trait(_) | Change::Name(_) | Change::Color(_) => {}
                _ => self.gist.other += 3.0 * count,
            }
        }
    }

    fn send(&mut self, cards: Guess, to: &To) {
        let count = cards.count * self.weight;
        for (zone, count) in [(cards.zone, -count), (to.zone(), count)] {
            let gist = &mut self.gist;
            match (zone, cards.is_mine) {
                (Zone::Hand, true) => gist.cards += count,
                (Zone::Stock, true) => gist.stock += count,
                (Zone::Clock, true) => gist.heal -= count,
                (Zone::Stage, true) => gist.board += count,
                (Zone::Markers, true) => gist.other += 3.0 * count,
                (Zone::Stage, false) => gist.board -= count,
                (Zone::Clock, false) => gist.damage += count,
                (Zone::Hand | Zone::Stock, false) => gist.other -= 2.0 * count,
                _ => gist.other += count.max(0.0) / 2.0,
            }
        }
    }
}

impl To {
    pub(crate) fn zone(&self) -> Zone {
        match self {
            To::Hand => Zone::Hand,
            To::WaitingRoom => Zone::WaitingRoom,
            To::Stock | To::StockBottom => Zone::Stock,
            To::Clock | To::ClockBottom => Zone::Clock,
            To::DeckTop | To::DeckBottom | To::Deck => Zone::Deck,
            To::Level => Zone::Level,
            To::Memory | To::MemoryFaceDown => Zone::Memory,
            To::ClimaxArea => Zone::ClimaxArea,
            To::Stage(_) | To::StageRested(_) => Zone::Stage,
            To::Under(_) | To::UnderFaceUp(_) => Zone::Markers,
        }
    }
}

//! Keywords and trigger icons, spelled out as the abilities that they stand for.

use crate::games::weiss::cards::{
    Ability, Amount, Cards, Condition, Cost, Icon, Kind, Label, Phase, Step, To, Trigger, Who, Zone,
};

fn steps(text: &str) -> Vec<Step> {
    format!("effect do {text}").parse::<Ability>().expect("the rules' own steps are right").steps
}

fn effect(steps: Vec<Step>) -> Ability {
    Ability { steps, ..Ability::new(Kind::Effect) }
}

/// Every character's Encore, and the damage of a shot.
pub fn of_the_rules() -> [Ability; 2] {
    [
        Ability { cost: vec![Cost::Stock(3)], ..Ability::new(Kind::Encore) },
        effect(steps("damage(1)")),
    ]
}

/// What an icon does. A shot has no steps: it is a mark on the attacker. If the match-up `has_permits`,
/// an icon that takes a card from the waiting room also takes those that may be chosen for it.
pub(super) fn icon(icon: Icon, has_permits: bool) -> Vec<Step> {
    let choice = |test| match has_permits && icon != Icon::Focus {
        true => format!("choose_up_to(1, my(waiting_room, {test} or can(be_{icon})))"),
        false => format!("choose_up_to(1, my(waiting_room, {test}))"),
    };
    let salvage = |test| format!("{}, send(chosen, hand)", choice(test));
    match icon {
        Icon::Soul => steps("give(attacker, soul(1))"),
        Icon::Return => steps("choose_up_to(1, their(stage)), send(chosen, hand)"),
        Icon::Pool => steps("send_up_to(top(me, deck, 1), stock)"),
        Icon::Comeback => steps(&salvage("character")),
        Icon::Draw => steps("draw_up_to(1)"),
        Icon::Shot => Vec::new(),
        Icon::Treasure => steps("send(this, hand), send_up_to(top(me, deck, 1), stock)"),
        Icon::Gate => steps(&salvage("climax")),
        Icon::Standby => steps(
            "choose_up_to(1, my(waiting_room, character, level <= count(my(level)) + 1)),
             send(chosen, stage_rested)",
        ),
        Icon::Choice => steps(&format!(
            "{}, when(did, one_of(send(chosen, hand), send(chosen, stock)))",
            choice("character and icon(soul)")
        )),
        Icon::Chance => steps(
            "send(this, waiting_room), look_up_to(top(me, deck, 2)), reveal(seen),
             choose(1, seen), send(chosen, stock), send(rest, hand)",
        ),
        Icon::Discovery => steps(
            "look_up_to(top(me, deck, 3)), reveal(seen), choose_up_to(1, only(seen, character)),
             send(chosen, hand), send(rest, waiting_room)",
        ),
        Icon::Focus => steps(&salvage("event or character and cost == 0")),
    }
}

/// What a card's icons do in a trigger check, soul aside. The player orders two that differ.
pub fn of_icons(icons: &[Icon]) -> Option<Ability> {
    let icons = icons.iter().filter(|&&icon| icon != Icon::Soul).map(|&icon| Step::Icon(icon));
    let icons: Vec<Step> = icons.collect();
    match &icons[..] {
        [] => None,
        [a, b] if a != b => {
            let orders = [[a, b], [b, a]].map(|order| Step::Steps(order.map(Step::clone).into()));
            Some(effect(vec![Step::OneOf(orders.into())]))
        }
        _ => Some(effect(icons)),
    }
}

/// An event's effects as one.
pub fn joined(effects: &[&Ability]) -> Option<Ability> {
    let mut all = (*effects.first()?).clone();
    for next in &effects[1..] {
        all.labels.extend(&next.labels);
        all.cost.extend_from_slice(&next.cost);
        all.steps.extend_from_slice(&next.steps);
        next.condition.iter().for_each(|condition| require(&mut all, condition.clone()));
    }
    Some(all)
}

fn require(ability: &mut Ability, condition: Condition) {
    ability.condition = Some(match ability.condition.take() {
        Some(earlier) => Condition::And(vec![earlier, condition]),
        None => condition,
    });
}

fn from_level(level: i32) -> Condition {
    let own = Amount::Count(Box::new(Cards::My(Zone::Level, Vec::new())));
    Condition::AtLeast(own, Amount::Number(level))
}

/// The ability as an ACT or an AUTO, if it is a keyword. Its own steps follow the keyword's.
pub(super) fn expanded(written: &Ability) -> Ability {
    let mut ability = Ability { labels: written.all_labels().collect(), ..written.clone() };
    let (kind, first_steps) = match &written.kind {
        Kind::Encore => (
            Kind::Auto(Trigger::Leaves(Cards::This, Some(Zone::WaitingRoom))),
            steps("send(this, stage_rested(of_this))"),
        ),
        Kind::Backup(power, level) => {
            require(&mut ability, from_level(*level));
            if !ability.cost.iter().any(|part| matches!(part, Cost::Send(_, Cards::This, _))) {
                ability.cost.push(Cost::Send(1, Cards::This, To::WaitingRoom));
            }
            (Kind::Counter, steps(&format!("give(defender, power({power}))")))
        }
        Kind::Bond(condition) => {
            let named = Cards::My(Zone::WaitingRoom, vec![condition.clone()]);
            let steps =
                [Step::Choose(Amount::Number(1), named), Step::Send(Cards::Chosen, To::Hand)];
            (Kind::Auto(Trigger::Played(Cards::This)), steps.into())
        }
        Kind::Shift(level) => {
            require(&mut ability, from_level(*level));
            ability.zone = Some(Zone::Clock);
            let alike = ["yellow", "green", "red", "blue"]
                .map(|color| format!("color({color}) and any(this, color({color}))"))
                .join(" or ");
            let exchange = format!("choose_up_to(1, my(hand, {alike})), exchange(this, chosen)");
            (Kind::Auto(Trigger::Begins(Who::Me, Phase::Main)), steps(&exchange))
        }
        kind => (kind.clone(), Vec::new()),
    };
    ability.kind = kind;
    ability.steps.splice(..0, first_steps);
    if ability.labels.contains(&Label::Alarm) {
        ability.zone = Some(Zone::Clock);
    }
    ability
}

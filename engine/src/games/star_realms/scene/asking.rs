//! What a person is asked, and told at the end.

use crate::Ending;
use crate::games::star_realms::cards::effect::{ANY, Verb};
use crate::games::star_realms::rules::turn::BY_MISSIONS;
use crate::games::star_realms::{Decision, Move, Side, View};
use crate::input::names::listed;
use crate::wording::counted;

pub(super) fn prompt(view: &View<'_>, moves: &[Move]) -> String {
    let question = match view.decision() {
        None => return String::new(),
        Some(Decision::Main) if moves == [Move::EndTurn] => {
            return "Nothing is left to do".to_owned() + &outposts(view);
        }
        Some(Decision::Main) => {
            return "Play, use abilities, buy and attack".to_owned() + &outposts(view);
        }
        Some(Decision::Discard) if view.resolving().is_none() => {
            return format!("Discard {}", counted(view.state.active().discards_now(), "card"));
        }
        Some(Decision::Reveal) => return "Reveal any gambits before the first turn".to_owned(),
        Some(Decision::Or) if view.has_side(Side::Second) => "choose one".to_owned(),
        Some(Decision::Or) => "will you do this?".to_owned(),
        Some(Decision::CopyShip) => "copy a ship that you have played".to_owned(),
        Some(Decision::CopyBase) => "copy a base in play".to_owned(),
        Some(Decision::Faction) => "choose its faction".to_owned(),
        Some(Decision::Opponent) => "who must discard?".to_owned(),
        Some(_) => picking(view).unwrap_or_default(),
    };
    view.resolving()
        .map_or(question.clone(), |card| format!("{}: {question}", view.cards().name(card)))
}

/// What is left of the pick in progress.
fn picking(view: &View<'_>) -> Option<String> {
    let (pick, frame) = (view.pick()?, view.state.frames.last()?);
    let some = |noun: &str| match pick.most - frame.chosen {
        _ if pick.most == ANY => format!("any {noun}s"),
        left if pick.is_optional => format!("up to {}", counted(left, noun)),
        left => counted(left, noun),
    };
    let (cards, bases, limit) = (some("card"), some("base"), pick.limit.as_deref());
    let deed = match pick.verb {
        Verb::ScrapOwn { hand, discards } => {
            let zones = [(hand, "hand"), (discards, "discard pile")].into_iter().filter(|it| it.0);
            let kind = limit.map(|it| format!(" of {it}")).unwrap_or_default();
            format!("scrap {cards}{kind} from your {}", listed(zones.map(|it| it.1), "or"))
        }
        Verb::ScrapRow { .. } => format!("scrap {cards} in the trade row"),
        Verb::Discard => format!("discard {cards}"),
        Verb::Destroy => format!("destroy {bases}"),
        Verb::ReturnBase => format!("return {bases} to its owner's hand"),
        Verb::GiveUpBase => "discard one of your bases".to_owned(),
        Verb::Free(to) => format!("take a {} for nothing, {}", limit?, to.in_words()),
        Verb::Recall(to) => format!("move a {} from your discard pile {}", limit?, to.in_words()),
        Verb::Keep => "keep one of the cards shown".to_owned(),
        Verb::DiscardDrawn => "discard one of the cards shown".to_owned(),
        Verb::PutBack => format!("put back {cards} of those drawn; the last lies on top"),
    };
    Some(deed + &pick.reward_in_words())
}

/// Why combat cannot reach an opponent, in sentences that follow a question.
fn outposts(view: &View<'_>) -> String {
    let cards = view.cards();
    let shielded = view.opponents().filter(|&seat| view.combat() > 0 && view.is_shielded(seat));
    let reason = |seat| {
        let outposts = view.exposed_bases(seat);
        let each =
            outposts.iter().map(|it| format!("{} ({} combat)", cards.name(it), cards.defense(it)));
        let blocks = if outposts.len() == 1 { "An outpost blocks" } else { "Outposts block" };
        format!(". {blocks} the attack on seat {seat}: {}", listed(each, "and"))
    };
    shielded.map(reason).collect()
}

pub(super) fn ending(view: &View<'_>) -> Option<String> {
    let outcome = view.state.outcome.filter(|it| matches!(it.ending(), Ending::ByRule(_)))?;
    let winner = outcome.winners().iter().next()?;
    Some(match outcome.ending() {
        BY_MISSIONS => format!("Seat {winner} has completed its last mission."),
        _ => format!("Only seat {winner} has authority left."),
    })
}

#[cfg(test)]
mod tests {
    use crate::conformance::random_play::random_scenes;
    use crate::games::star_realms::StarRealms;
    use crate::{Asking, Game, Setup};

    #[test]
    fn a_question_says_that_an_outpost_is_in_the_way() {
        let (rules, entry) = (Setup::default().rules::<StarRealms>().unwrap(), &Default::default());
        let game = StarRealms::new(rules.settings(), &[entry, entry], Asking::Everything).unwrap();
        let scenes = random_scenes(&game, 6);
        let blocked: Vec<_> = scenes.iter().filter(|it| it.prompt.contains("block")).collect();
        assert!(
            blocked.iter().any(|it| it.prompt.contains("An outpost blocks the attack on seat"))
        );
        assert!(blocked.iter().flat_map(|it| &it.moves).all(|it| !it.label.contains("damage")));
        assert!(
            scenes
                .iter()
                .any(|it| it.prompt.ends_with("scrap up to 1 card from your hand or discard pile"))
        );
    }
}

//! What a person is asked, and told at the end.

use crate::Ending;
use crate::games::star_realms::state::Resolving;
use crate::games::star_realms::{Decision, Move, View};
use crate::input::names::listed;
use crate::wording::counted;

pub(super) fn prompt(view: &View<'_>, moves: &[Move]) -> String {
    let up_to = |noun: &str| format!("up to {}", counted(choices_left(view), noun));
    let question = match view.decision() {
        None => return String::new(),
        Some(Decision::Main) if moves == [Move::EndTurn] => {
            return "Nothing is left to do".to_owned() + &outposts(view);
        }
        Some(Decision::Main) => {
            return "Play, use abilities, buy and attack".to_owned() + &outposts(view);
        }
        Some(Decision::Discard) => {
            return format!("Discard {}", counted(view.discards_due(view.seat()), "card"));
        }
        Some(Decision::Or) => "choose one".to_owned(),
        Some(Decision::ScrapOwn) => {
            format!("scrap {} from your hand or discard pile", up_to("card"))
        }
        Some(Decision::MustScrap) => {
            format!("scrap {} from your hand", counted(choices_left(view), "card"))
        }
        Some(Decision::ScrapRow) => format!("scrap {} in the trade row", up_to("card")),
        Some(Decision::DestroyBase) => format!("destroy {}", up_to("base")),
        Some(Decision::CopyShip) => "copy a ship that you have played".to_owned(),
        Some(Decision::Cycle) => format!("discard {}, to draw as many", up_to("card")),
        Some(Decision::FreeShip) => "take a ship for nothing, onto your deck".to_owned(),
        Some(Decision::Opponent) => "who must discard?".to_owned(),
    };
    view.resolving()
        .map_or(question.clone(), |card| format!("{}: {question}", view.cards().name(card)))
}

/// How many more answers the effect in progress takes.
fn choices_left(view: &View<'_>) -> u8 {
    let Resolving { card, timing, side, step, chosen } = view.state.resolving;
    let effect =
        view.cards().ability(card, timing).branches[side as usize].steps[usize::from(step)];
    effect.question().map_or(1, |(_, most)| most - chosen)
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
    Some(format!("Only seat {} has authority left.", outcome.winners().iter().next()?))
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

//! What an effect needs in order to do anything, so that a pilot need not pay for nothing.

use crate::games::weiss::cards::notation::Notation;
use crate::games::weiss::cards::{Cards, Condition, Step, Who, Zone};

/// The words for what is hidden, or is not known until an effect is under way.
const UNFORESEEN: [&str; 21] = [
    "chosen",
    "earlier",
    "seen",
    "rest",
    "moved",
    "paid",
    "did",
    "was_cancelled",
    "noted",
    "top",
    "bottom",
    "deck",
    "stock",
    "hand",
    "markers",
    "memory",
    "all_mine",
    "script",
    "by",
    "standing",
    "rested",
];

/// A condition that both players can test beforehand, without which the steps do nothing.
pub(super) fn of(steps: &[Step]) -> Option<Condition> {
    let exists = |cards: &Cards| Condition::Any(Box::new(cards.clone()), Vec::new());
    let premise = match steps {
        [Step::If(Condition::Did, only, None)] => return of(std::slice::from_ref(only)),
        [Step::May(steps) | Step::Steps(steps)] => return of(steps),
        [Step::If(condition, _, None)] => condition.clone(),
        [Step::Choose(_, cards) | Step::ChooseUpTo(_, cards), rest @ ..]
            if rest.iter().all(is_about_chosen) =>
        {
            exists(cards)
        }
        [Step::Send(Cards::Top(Who::Me, Zone::Clock, _), _)] => {
            exists(&Cards::My(Zone::Clock, Vec::new()))
        }
        [Step::Give(cards, _) | Step::GiveUntil(_, cards, _)] if *cards != Cards::This => {
            exists(cards)
        }
        _ => return None,
    };
    (!premise.write().says(&UNFORESEEN)).then_some(premise)
}

fn is_about_chosen(step: &Step) -> bool {
    match step {
        Step::Send(cards, _)
        | Step::Give(cards, _)
        | Step::GiveUntil(_, cards, _)
        | Step::Reveal(cards)
        | Step::Stand(cards)
        | Step::Rest(cards)
        | Step::Reverse(cards)
        | Step::Move(cards, _) => *cards == Cards::Chosen,
        _ => false,
    }
}

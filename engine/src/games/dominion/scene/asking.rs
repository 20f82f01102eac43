//! What a person is asked, and told at the end.

use crate::games::dominion::cards::effect::Effect;
use crate::games::dominion::cards::wording::whither;
use crate::games::dominion::state::Frame;
use crate::games::dominion::{Decision, View};
use crate::input::names::listed;
use crate::wording::counted;
use crate::{Ending, Seat};

pub(super) fn prompt(view: &View<'_>) -> String {
    let (Some(decision), cards) = (view.decision(), view.cards()) else { return String::new() };
    match view.state.stack.last() {
        Some(frame) => format!("{}: {}", cards.name(frame.card), question(view, decision, frame)),
        None if view.options().is_empty() => "There is no card to pick".to_owned(),
        None if decision == Decision::Play => "Play an Action".to_owned(),
        None => format!("Buy a card of ${} or less", view.coins()),
    }
}

fn question(view: &View<'_>, decision: Decision, frame: &Frame) -> String {
    let (cards, target) = (view.cards(), frame.target);
    let option = view.options().first().map_or("the card", |card| cards.name(card));
    let more = |count: u16| counted(count, if frame.count > 0 { "more card" } else { "card" });
    let plain = match (cards.steps[frame.card][usize::from(frame.step)].effect, decision) {
        (Effect::GainUpTo(gain) | Effect::Upgrade { gain, .. }, Decision::Gain) => {
            let (kind, most) = (cards.kind(gain.among), u16::from(gain.cost) + frame.count);
            return format!("gain one {kind} of ${most} or less{}", whither(gain.to));
        }
        (Effect::Upgrade { gain, .. }, _) => {
            let kind = cards.kind(gain.among);
            return format!("trash one {kind}, to gain one up to ${} dearer", gain.cost);
        }
        (Effect::TrashUpTo(most), _) => {
            return format!("trash up to {}", more(u16::from(most) - frame.count));
        }
        (Effect::TrashForCoins(coins, among), _) => {
            return format!("trash one {} for +${coins}?", cards.kind(among));
        }
        (Effect::Topdeck(among), _) => {
            return format!("put one {} from your hand on your deck", cards.kind(among));
        }
        (Effect::PlayFromHand(times), _) => {
            return format!("pick an Action to play {}", counted(times, "time"));
        }
        (_, Decision::Discard) => return format!("discard {}", counted(frame.count, "card")),
        (_, Decision::Cycle) => {
            return format!("discard any cards, to draw as many ({} so far)", frame.count);
        }
        (_, Decision::PlayTop) => return format!("play {option}, which was just discarded?"),
        (_, Decision::SetAside) => return format!("set aside {option}, which was just drawn?"),
        (_, Decision::Spy) => return format!("have seat {target} discard {option}?"),
        (_, Decision::Raid) => {
            return format!("trash one of the cards that seat {target} has revealed");
        }
        (_, Decision::Trash) => "trash any of the cards from the top of your deck",
        (_, Decision::Sift) => "discard any of the cards from the top of your deck",
        (_, Decision::PutBack) => "put the cards back; the last ends on top",
        (_, Decision::Recover) => "put a discarded card on your deck?",
        (_, Decision::React) => "reveal a Reaction, to be spared the Attack?",
        (_, Decision::Surrender) => "trash one of your revealed cards",
        (_, Decision::Loot) => "gain a card that was just trashed?",
        _ => "discard your whole draw pile?",
    };
    plain.to_owned()
}

/// What it means to pass.
pub(crate) fn pass(decision: Decision) -> &'static str {
    match decision {
        Decision::Play => "End Action phase",
        Decision::Buy => "End turn",
        Decision::Gain => "Gain nothing",
        Decision::Trash => "Done trashing",
        Decision::Cycle | Decision::Sift => "Done discarding",
        Decision::Repeat => "Play none",
        Decision::PlayTop => "Leave it",
        Decision::Upgrade | Decision::CashIn => "Trash nothing",
        Decision::Topdeck => "Show your hand",
        Decision::Recover => "Take none",
        Decision::React => "Take the Attack",
        Decision::SetAside | Decision::DiscardDeck => "Keep it",
        Decision::Spy => "Leave it on top",
        Decision::Loot => "Done gaining",
        Decision::Discard | Decision::PutBack | Decision::Surrender | Decision::Raid => "Go on",
    }
}

pub(crate) fn ending(view: &View<'_>) -> Option<String> {
    let (outcome, cards) = (view.state.outcome?, view.cards());
    let Ending::ByRule(_) = outcome.ending() else { return None };
    let emptied = view.state.piles - view.in_stock();
    let decisive = Some(emptied & cards.game_enders).filter(|it| !it.is_empty()).unwrap_or(emptied);
    let piles = listed(cards.catalogue.names(decisive.iter()), "and");
    let cause =
        format!("The {piles} {} empty.", if decisive.len() == 1 { "pile is" } else { "piles are" });

    let winners = outcome.winners();
    let best = view.points(winners.iter().next()?);
    let level = Seat::all(view.game.settings.players).filter(|&seat| view.points(seat) == best);
    let named = listed(winners.iter().map(|seat| format!("seat {seat}")), "and");
    Some(match (level.count() > winners.iter().count(), winners.iter().count()) {
        (true, _) => format!("{cause} The points are level, and {named} had fewer turns."),
        (false, 1) => cause,
        (false, _) => format!("{cause} The points are level, and so are the turns."),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::conformance::random_play::random_scenes;
    use crate::games::dominion::Dominion;
    use crate::{Asking, Game, Setup};

    #[test]
    fn questions_give_their_numbers_and_endings_their_tie_breaks() {
        let kingdom = "kingdom=Militia,Remodel,Chapel,Mine,Workshop,Throne Room,Moneylender";
        let rules = Setup::default().set(kingdom).rules::<Dominion>().unwrap();
        let entry = &Default::default();
        let game = Dominion::new(rules.settings(), &[entry, entry], Asking::Everything).unwrap();
        let scenes = random_scenes(&game, 120).into_iter();
        let said: BTreeSet<String> =
            scenes.map(|scene| scene.ending.unwrap_or(scene.prompt)).collect();
        for words in [
            "Militia: discard 2 cards",
            "Militia: discard 1 card",
            "Remodel: trash one card, to gain one up to $2 dearer",
            "Remodel: gain one card of $4 or less",
            "Mine: gain one Treasure of $3 or less, into hand",
            "Chapel: trash up to 4 cards",
            "Chapel: trash up to 1 more card",
            "Moneylender: trash one Copper for +$3?",
        ] {
            assert!(said.contains(words), "{words} is not among {said:#?}");
        }
        assert!(said.iter().any(|it| {
            it.ends_with("piles are empty. The points are level, and seat 2 had fewer turns.")
        }));
    }
}

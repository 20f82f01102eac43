//! What a person is asked, and told at the end.

use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::{
    Act, Amount, Chooser, Effect, Naming, Occasion, Price, Quantity, Selection, Source, Verb,
};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::wording::Wording;
use crate::games::dominion::rules::reckoning::Reckoning;
use crate::games::dominion::state::Frame;
use crate::games::dominion::view::outlook::{Asked, ViewExt};
use crate::games::dominion::{Decision, View};
use crate::input::names::listed;
use crate::wording::counted;
use crate::{Card, Ending, Seat};

pub(super) fn prompt(view: &View<'_>) -> String {
    let (Some(decision), cards) = (view.decision(), view.cards()) else { return String::new() };
    let whose =
        if view.viewer == view.seat { String::new() } else { format!("For seat {}. ", view.seat) };
    whose
        + &match (view.state.stack.last(), view.resolving()) {
            (Some(frame), Some(card)) => format!("{}: {}", cards.name(card), question(view, frame)),
            (Some(frame), None) => format!("Now: {}", question(view, frame)),
            (None, _) if decision == Decision::Buy && view.state.means().is_none() => {
                format!("You cannot buy with {} Debt", view.debt(view.seat))
            }
            (None, _) if view.options().is_empty() => "There is no card to pick".to_owned(),
            (None, _) if decision == Decision::Play => "Play an Action".to_owned(),
            (None, _) if decision == Decision::Treasure => "Play your Treasures".to_owned(),
            (None, _) => purchase(view),
        }
}

/// What can be bought, and with what.
fn purchase(view: &View<'_>) -> String {
    let has_events = !(view.options() & view.cards().of(Type::Event)).is_empty();
    let wares = match (view.state.ledger.bars_cards, has_events) {
        (true, _) => "an Event",
        (false, true) => "a card or an Event",
        (false, false) => "a card",
    };
    let potions =
        (view.potions() > 0).then(|| format!(" and {}", counted(view.potions(), "Potion")));
    let coffers = if view.state.savings() > 0 { ", with your Coffers" } else { "" };
    let debt = if view.debt(view.seat) > 0 { ", after your Debt" } else { "" };
    format!(
        "Buy {wares} of ${}{} or less{coffers}{debt}",
        view.means(),
        potions.unwrap_or_default()
    )
}

/// Words for the effect that asks, which name the card that it is about.
fn wording<'a>(view: &View<'a>) -> Wording<'a> {
    let same = view.state.stack.last().and_then(|frame| frame.basis);
    Wording::new(&view.cards().library).about(same.map(|card| view.cards().id(card)))
}

fn question(view: &View<'_>, frame: &Frame) -> String {
    let name = |card| view.cards().name(card);
    let option = view.options().first().map_or("the card", name);
    let whose = if frame.target == view.seat {
        String::new()
    } else {
        format!("for seat {}, ", frame.target)
    };
    let plain = match view.asked() {
        Asked::Selection(Selection { verb: Verb::Play(_), source: Source::It, .. }, _) => {
            return format!("play {option}?");
        }
        Asked::Selection(selection, reward) => {
            return whose + &picking(view, frame, selection, reward);
        }
        Asked::Menu(menu) => {
            let about = |branch: &Effect| branch.selects(|it| it.source == Source::It);
            let subject = frame.it.filter(|_| menu.branches.iter().any(about));
            let subject =
                subject.map(|it| format!("as to {}, ", name(it.card))).unwrap_or_default();
            return match &menu.branches[..] {
                [only] => {
                    format!("{whose}{subject}{}?", wording(view).effect(only))
                }
                _ => format!("{whose}{subject}pick {}", counted(frame.picks, "option")),
            };
        }
        Asked::Act(Act::DrawTo(_)) => return format!("set aside {option}, which was just drawn?"),
        Asked::Act(Act::Insert) => "pick how deep in your deck it goes",
        Asked::Number(effect) => {
            return format!("pick a number: {}", wording(view).effect(effect));
        }
        Asked::Overpayment(false) => "overpay for it?",
        Asked::Overpayment(true) => "overpay for it with Potions?",
        Asked::Act(Act::Auction(_)) if frame.number > 0 => {
            return format!("bid more than {}? Each player bids once", frame.number);
        }
        Asked::Act(Act::Auction(_)) => "bid for what it gives? Each player bids once",
        Asked::Act(Act::BuyFromMarket) => {
            return format!("buy one of the cards on offer, with your ${}?", view.means());
        }
        Asked::Act(Act::CloseMarket) => {
            "put the cards under the market deck; the first ends highest"
        }
        Asked::Act(Act::Name(Naming::Wish | Naming::Shun | Naming::Spare)) => "name a card",
        Asked::Act(Act::Name(Naming::Bar)) => "name a card that cannot be bought this turn",
        Asked::Act(Act::Name(Naming::Note)) => "name a card that it cannot gain",
        Asked::Act(_) | Asked::Turn => "discard your whole draw pile?",
        Asked::Reaction(Occasion::Attack) => "reveal a Reaction to the Attack?",
        Asked::Reaction(Occasion::Discards) => "reveal a card that you have just discarded?",
        Asked::Reaction(Occasion::Gains) => "reveal a Reaction to this gain?",
        Asked::Reaction(_) => "reveal a Reaction?",
        Asked::Order => "pick the card whose ability comes next",
    };
    plain.to_owned()
}

/// What is left of a selection, with today's numbers in it.
fn picking(view: &View<'_>, frame: &Frame, selection: &Selection, reward: &Effect) -> String {
    let (View { game, cards, state, .. }, mut rest) = (*view, selection.clone());
    let now = Reckoning {
        cards,
        state,
        frame,
        depth: state.stack.len() as u8 - 1,
        players: game.settings.players,
        overpaid: None,
    };
    let left = Amount::Number(view.picks()[1] as i32);
    rest.quantity = match rest.quantity {
        Quantity::Exactly(_) => Quantity::Exactly(left),
        Quantity::AtMost(_) => Quantity::AtMost(left),
        Quantity::All if rest.verb == Verb::Topdeck => {
            return "put the cards back; the last ends on top".into();
        }
        unbounded => unbounded,
    };
    if let Some(Price::UpTo(limit) | Price::Below(limit) | Price::Exactly(limit)) =
        rest.filter.price.as_deref_mut()
        && now.limit(limit).is_in_coins()
    {
        *limit = Amount::Number(now.amount(limit));
    }
    (rest.is_optional, rest.chooser) = (rest.is_optional && frame.count == 0, Chooser::Holder);
    rest.needs_one &= frame.count == 0;
    let reward = Wording::new(&cards.library).reward(reward);
    let so_far = match (&rest.quantity, frame.count) {
        (Quantity::AtMost(_) | Quantity::AnyNumber, 1..) => format!(" ({} so far)", frame.count),
        _ => String::new(),
    };
    format!("{}{reward}{so_far}", wording(view).selection(&rest))
}

/// What an option of [`Decision::Choose`] stands for.
pub(crate) fn choice(view: &View<'_>, option: Card) -> String {
    match (view.asked(), option.index()) {
        (Asked::Menu(menu), branch) => wording(view).effect(&menu.branches[branch]),
        (Asked::Number(_), less) => format!("the number {}", less + 1),
        (Asked::Overpayment(false), less) => format!("overpay ${}", less + 1),
        (Asked::Overpayment(true), less) => {
            format!("overpay {}", counted(less as i64 + 1, "Potion"))
        }
        (Asked::Act(Act::Auction(_)), less) => format!("bid {}", less + 1),
        (_, 0) => "on top".to_owned(),
        _ if view.options().iter().last() == Some(option) => "at the bottom".to_owned(),
        (_, depth) => format!("under {}", counted(depth as i64, "card")),
    }
}

/// Whether the picks are set aside, whichever decision they are asked as.
pub(super) fn sets_aside(view: &View<'_>) -> bool {
    matches!(view.asked(), Asked::Selection(Selection { verb: Verb::SetAside, .. }, _))
}

/// What it means to pass.
pub(crate) fn pass(view: &View<'_>, decision: Decision) -> &'static str {
    use Decision::*;
    match view.asked() {
        Asked::Act(Act::BuyFromMarket) => return "Buy none",
        Asked::Act(Act::Auction(_)) => return "Make no bid",
        Asked::Overpayment(_) => return "Pay no more",
        Asked::Number(_) => return "The number 0",
        Asked::Selection(Selection { verb: Verb::Play(_), .. }, _) if view.picks()[0] > 0 => {
            return "Play no more";
        }
        _ if sets_aside(view) => return "Go on",
        _ => {}
    }
    match decision {
        Play => "End Action phase",
        Treasure => "Go on to buy",
        Buy => "End turn",
        Gain | Inflict => "Gain nothing",
        Trash => "Done trashing",
        Cycle | Sift | Pay => "Done discarding",
        Repeat => "Play none",
        PlayTop => "Leave it",
        Upgrade | CashIn => "Trash nothing",
        Topdeck => "Show your hand",
        Recover | Take => "Take none",
        React | Show => "Reveal nothing",
        SetAside | DiscardDeck => "Keep it",
        Spy => "Leave it on top",
        Loot => "Done gaining",
        Choose => "Decline",
        Wish | Forbid => "Name a card that is not in the game",
        Discard | PutBack | Surrender | Raid | Resolve | Give | Stow | Place => "Go on",
    }
}

pub(crate) fn ending(view: &View<'_>) -> Option<String> {
    let (outcome, cards) = (view.state.outcome?, view.cards());
    let Ending::ByRule(_) = outcome.ending() else { return None };
    let emptied = view.state.piles - view.in_stock();
    let decisive =
        Some(emptied & cards.game_enders()).filter(|it| !it.is_empty()).unwrap_or(emptied);
    let piles =
        listed(decisive.iter().map(|it| cards.library.pile_name(cards.definition(it).head)), "and");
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
            "Militia: discard one card",
            "Remodel: trash one card, to gain one card up to $2 dearer",
            "Remodel: gain one card of $4 or less",
            "Mine: gain one Treasure of $3 or less, into hand",
            "Chapel: trash up to 4 cards",
            "Chapel: may trash one card (3 so far)",
            "Moneylender: may trash one Copper for +$3",
        ] {
            assert!(said.contains(words), "{words} is not among {said:#?}");
        }
        assert!(said.iter().any(|it| {
            it.ends_with("piles are empty. The points are level, and seat 2 had fewer turns.")
        }));
    }
}

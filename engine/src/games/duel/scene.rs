//! The duel as a person sees it.

use super::state::PLAYERS;
use super::{Cards, Decision, Move, View};
use crate::deckbuilding::deck_choice;
use crate::scene::{Area, Choice, Counter, Face, Look, Offers, Opening, Scene, Side, Tint, Zone};
use crate::wording::counted;
use crate::{Card, Ending, Origin, Seat};

pub(crate) fn opening(settings: &super::Settings) -> Opening {
    let cards = settings.cards();
    let variants = vec![
        deck_choice("central_deck", &cards.by_copies, |card| face(cards, card)),
        Choice::new("cleanup", ["discard", "deck"]),
        Choice::new("ends_when", ["row-empty", "deck-empty"]),
    ];
    Opening { variants, ..Opening::default() }
}

pub(crate) fn scene(view: &View<'_>) -> Scene {
    let (offers, cards) = (Offers::new(view.game, view), view.cards());
    let for_sale = |card| face(cards, card).offering(offers.find(|it| it == Move::Buy(card)));
    let piles = *view.game.settings.wares.piles.kinds();
    let mut zones = view.market().zones(["Central deck", "Shop"], piles, for_sale);
    let scrapped = Face::stacked(view.scrapped().map(|card| face(cards, card)));
    if !scrapped.is_empty() {
        zones.push(Zone::new("Scrapped", Look::Pile, scrapped).at(0, Side::Right));
    }

    let area = |seat: Seat| {
        let is_own = seat == view.seat();
        let held = |card, origin: Option<Origin>| {
            face(cards, card).offering(offers.find(|legal| match legal {
                Move::Play(own) => is_own && (own, Some(Origin::Hand)) == (card, origin),
                Move::Scrap(own, from) => is_own && (own, Some(from)) == (card, origin),
                _ => false,
            }))
        };
        let played = view.in_play().filter(|_| seat == view.active_seat());
        let mut zones = vec![Zone::new("In play", Look::Tiles, played.map(|it| face(cards, it)))];
        zones.extend(view.possessions(seat).zones(1, is_own.then(|| view.hand()), held));
        Area { seat, counters: vec![Counter::new("Health", view.health(seat), Tint::Green)], zones }
    };

    Scene {
        active: Some(view.active_seat()),
        counters: vec![
            Counter::new("Money", view.money(), Tint::Gold),
            Counter::new("Attack", view.attack(), Tint::Red),
        ],
        zones,
        areas: Seat::all(PLAYERS).map(area).collect(),
        prompt: prompt(view),
        ending: ending(view),
        moves: offers.dressed(|legal, offer| match legal {
            Move::Attack => offer.labelled(format!("Attack for {}", view.attack())),
            Move::EndTurn => offer.passing("End turn"),
            Move::Pass => offer.passing("Done scrapping"),
            _ => offer,
        }),
        ..Scene::default()
    }
}

fn ending(view: &View<'_>) -> Option<String> {
    let outcome = view.state.outcome.filter(|it| matches!(it.ending(), Ending::ByRule(_)))?;
    let down: Vec<Seat> = Seat::all(PLAYERS).filter(|&seat| view.health(seat) <= 0).collect();
    let gone = if view.game.settings.ends_with_deck { "central deck" } else { "shop" };
    Some(match (&down[..], outcome.winners().count()) {
        ([seat], _) => format!("seat {seat} has no health left."),
        ([], 1) => format!("The {gone} is empty, so the higher health wins."),
        ([], _) => format!("The {gone} is empty, and the health is level."),
        _ => "Neither has health left, so the first player loses.".to_owned(),
    })
}

fn prompt(view: &View<'_>) -> String {
    let question = match view.decision() {
        None => "",
        Some(Decision::Scrap) => {
            let most = counted(view.state.turn.scraps, "card");
            return format!("Scrap up to {most} from your hand or discard pile");
        }
        _ if view.hand().len() > 0 => "Play your cards",
        _ => match (view.affordable().is_empty(), view.attack()) {
            (true, 0) => "There is nothing left to spend",
            (true, _) => "Attack, or the attack is lost",
            (false, 0) => "Buy from the shop",
            (false, _) => "Attack, and buy from the shop",
        },
    };
    question.to_owned()
}

fn face(cards: &Cards, card: Card) -> Face {
    let (attack, money, scrap) = (cards.attack(card), cards.money(card), cards.scrap(card));
    let stats = [("Attack", attack, Tint::Red), ("Money", money, Tint::Gold)];
    let stats = stats.into_iter().filter(|stat| stat.1 > 0);
    let scrapping = (scrap > 0).then(|| format!("May scrap {}.", counted(scrap, "card")));
    Face {
        name: cards.name(card).to_owned(),
        tint: match (attack, money) {
            (0, 0) => Tint::Plain,
            (0, _) => Tint::Gold,
            (_, 0) => Tint::Red,
            _ => Tint::Orange,
        },
        cost: Some(cards.cost(card).to_string()),
        stats: stats.map(|(name, value, tint)| Counter::new(name, value, tint)).collect(),
        text: scrapping.into_iter().collect(),
        ..Face::default()
    }
}

#[cfg(test)]
mod tests {
    use super::super::Duel;
    use crate::Setup;
    use crate::conformance::Suite;

    #[test]
    fn nothing_sent_to_a_seat_changes_with_anothers_hidden_cards() {
        let setup = Setup::default().set("cards.Thug.scrap=2").set("shuffle_starters=true");
        Suite::<Duel>::strict(setup, 10).terse(&["end_turn"]).check_secrecy();
    }
}

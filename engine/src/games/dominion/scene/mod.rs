//! Dominion as a person sees it.

pub(crate) mod asking;

use super::cards::kingdom::{KINGDOM_SIZE, RECOMMENDED};
use super::state::Zone as Source;
use super::{Cards, Dominion, Move, Settings, View};
use crate::scene::{
    Area, Candidate, Choice, Counter, Face, Look, Offers, Opening, Scene, Side, Tint, Zone,
};
use crate::{Card, CardSet, Seat};

/// A card takes the colour of the first of these types that it has.
const TINTS: [(&str, Tint); 5] = [
    ("Reaction", Tint::Blue),
    ("Attack", Tint::Red),
    ("Treasure", Tint::Gold),
    ("Victory", Tint::Green),
    ("Curse", Tint::Purple),
];

pub(crate) fn opening(settings: &Settings) -> Opening {
    let cards = settings.cards();
    let mut piles: Vec<Card> = (cards.catalogue.all() - cards.basic).iter().collect();
    piles.sort_by_key(|&card| (cards.cost(card), cards.name(card)));
    let candidate = |card| Candidate { item: cards.name(card).to_owned(), face: face(cards, card) };
    let kingdom = Choice::new("kingdom", ["random"].into_iter().chain(RECOMMENDED.map(|it| it.0)));
    Opening {
        choices: vec![kingdom.or_cards(KINGDOM_SIZE, piles.into_iter().map(candidate).collect())],
        variants: vec![Choice::new("opening", ["random", "5/2", "4/3", "3/4", "2/5"])],
        ..Opening::default()
    }
}

pub(crate) fn scene(view: &View<'_>) -> Scene {
    let painter = Painter { view, offers: Offers::new(view.game, view) };
    let is_buying = view.state.turn.is_buying;
    Scene {
        active: Some(view.active_seat()),
        phase: if is_buying { "Buy phase" } else { "Action phase" }.to_owned(),
        counters: vec![
            Counter::new("Actions", if is_buying { 0 } else { view.actions() }, Tint::Blue),
            Counter::new("Buys", view.buys(), Tint::Green),
            Counter::new("Coins", view.coins(), Tint::Gold),
        ],
        zones: painter.shared_zones(),
        board: None,
        areas: Seat::all(view.game.settings.players).map(|seat| painter.area(seat)).collect(),
        prompt: asking::prompt(view),
        ending: asking::ending(view),
        moves: painter.offers.dressed(|legal, offer| match (legal, view.decision()) {
            (Move::Pass, Some(decision)) => offer.passing(asking::pass(decision)),
            (Move::Topdeck(card), _) => {
                offer.labelled(format!("Put {} on the deck", view.cards().name(card)))
            }
            (Move::Use(_), _) => offer.labelled("Discard the draw pile"),
            _ => offer,
        }),
        is_formality: view.may_pass() && view.options().is_empty(),
    }
}

fn face(cards: &Cards, card: Card) -> Face {
    let types = cards.types(card);
    let tint = TINTS.iter().find(|(kind, _)| types.contains(kind));
    Face {
        name: cards.name(card).to_owned(),
        kind: types.join(" · "),
        tint: tint.map_or(Tint::Plain, |&(_, tint)| tint),
        cost: Some(cards.cost(card).to_string()),
        text: cards.text(card),
        ..Face::default()
    }
}

struct Painter<'a, 'v> {
    view: &'a View<'v>,
    offers: Offers<'a, 'v, Dominion>,
}

impl Painter<'_, '_> {
    fn face(&self, card: Card) -> Face {
        face(self.view.cards(), card)
    }

    /// A card that lies in `source`, and can be picked if the question is about that.
    fn option(&self, card: Card, source: Source) -> Face {
        let asked = match self.view.state.question.zone {
            Source::LastDrawn => Source::Hand,
            other => other,
        };
        let moves = self.offers.find(|legal| asked == source && legal.card() == Some(card));
        self.face(card).offering(moves)
    }

    fn shared_zones(&self) -> Vec<Zone> {
        let (view, state, cards) = (self.view, self.view.state, self.view.cards());
        let piles = |piles: CardSet, order: fn(&Self, Card) -> u32| {
            let mut piles: Vec<Card> = piles.iter().collect();
            piles.sort_by_key(|&card| order(self, card));
            piles.into_iter().map(|card| self.option(card, Source::Supply).times(view.supply(card)))
        };
        let trash = state.trash.iter().map(|card| self.option(card, Source::JustTrashed));
        let by_cost = |painter: &Self, card| painter.view.cards().cost(card);
        vec![
            Zone::new("Supply", Look::Tiles, piles(state.piles & cards.basic, |_, _| 0)),
            Zone::new("Trash", Look::Pile, Face::stacked(trash)).at(0, Side::Right),
            Zone::new("Kingdom", Look::Cards, piles(state.piles - cards.basic, by_cost))
                .at(1, Side::Middle),
        ]
    }

    fn area(&self, seat: Seat) -> Area {
        let (view, state) = (self.view, self.view.state);
        let mut zones = Vec::new();
        if seat == view.active_seat() {
            let mut played: Vec<Card> = view.in_play().collect();
            played.sort_by_key(|&card| (!view.cards().actions.contains(card), card));
            let played = Face::stacked(played.into_iter().map(|card| self.face(card)));
            zones.push(Zone::new("In play", Look::Tiles, played));
        }
        if state.aside_owner() == Some(seat) && state.aside.total() > 0 {
            let shown = state.aside.iter().filter(|_| view.sees_aside());
            let zone =
                Zone::new("Aside", Look::Tiles, shown.map(|c| self.option(c, Source::Aside)));
            let hidden = state.aside.total() - zone.size();
            zones.push(zone.with_hidden(hidden));
        }

        let discards = state.players[seat].deck.discards().rev();
        let (hand, discards) = if seat == view.seat {
            let mut hand: Vec<Card> = view.hand().collect();
            hand.sort_by_key(|&card| (!view.cards().actions.contains(card), card));
            let hand = hand.into_iter().map(|card| self.option(card, Source::Hand));
            let discards = Face::stacked(discards.map(|card| self.option(card, Source::Discards)));
            (Zone::new("Hand", Look::Cards, hand), Zone::new("Discard pile", Look::Pile, discards))
        } else {
            let top = view.top_of_discard_pile(seat).map(|card| self.face(card));
            let covered = discards.len() - top.iter().len();
            (
                Zone::new("Hand", Look::Tiles, []).with_hidden(view.hand_size(seat)),
                Zone::new("Discard pile", Look::Pile, top).with_hidden(covered as u32),
            )
        };
        zones.extend([
            Zone::face_down("Draw pile", view.draw_pile_size(seat)).at(1, Side::Left),
            hand.at(1, Side::Middle),
            discards.at(1, Side::Right),
        ]);
        let counters = vec![
            Counter::new("VP", view.points(seat), Tint::Green),
            Counter::new("Cards", view.deck_size(seat), Tint::Plain),
        ];
        Area { seat, counters, zones }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;
    use crate::conformance::Suite;

    #[test]
    fn nothing_sent_to_a_seat_changes_with_anothers_hidden_cards() {
        let setup = Setup::default();
        Suite::<Dominion>::strict(setup, 3)
            .revealing(&["reveal"])
            .terse(&["clean_up"])
            .untold(&["top_of_discard_pile"])
            .check_secrecy();
    }

    #[test]
    fn a_cards_text_follows_its_data() {
        let setup = Setup::default().set("cards.Smithy.effects=cards 1,buys 2");
        let rules = setup.rules::<Dominion>().unwrap();
        let cards = rules.settings().cards();
        let text = |name| cards.text(cards.named(name).unwrap());
        assert_eq!(text("Smithy"), ["+1 Card", "+2 Buys"]);
        assert_eq!(text("Moneylender"), ["May trash one Copper from hand for +$3."]);
        assert!(text("Bandit")[1].contains("trash one Treasure (not Copper)"));
        assert!(cards.catalogue.all().iter().all(|card| !cards.text(card).is_empty()));
    }
}

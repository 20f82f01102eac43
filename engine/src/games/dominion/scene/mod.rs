//! Dominion as a person sees it.

pub(crate) mod asking;
pub(crate) mod opening;

use super::cards::CardsExt;
use super::cards::effect::{Act, Effect, Label};
use super::cards::kinds::{Id, Type};
use super::cards::library::Library;
use super::cards::wording::Wording;
use super::state::{Board, Holder, Spot, Zone as Source};
use super::{Decision, Dominion, Move, View};
use crate::deckbuilding::CardCounts;
use crate::scene::{Area, Counter, Face, Look, Offers, Scene, Side, Tint, Zone};
use crate::wording::capitalised;
use crate::{Card, Seat, sorting};

/// A card takes the colour of the first of these types that it has.
const TINTS: [(Type, Tint); 6] = [
    (Type::Reaction, Tint::Blue),
    (Type::Attack, Tint::Red),
    (Type::Duration, Tint::Orange),
    (Type::Treasure, Tint::Gold),
    (Type::Victory, Tint::Green),
    (Type::Curse, Tint::Purple),
];

pub(crate) fn scene(view: &View<'_>) -> Scene {
    let painter = Painter { view, offers: Offers::new(view.game, view) };
    let is_buying = view.is_buying();
    let mut counters = vec![
        Counter::new("Actions", if is_buying { 0 } else { view.actions() }, Tint::Blue),
        Counter::new("Buys", view.buys(), Tint::Green),
        Counter::new("Coins", view.coins(), Tint::Gold),
    ];
    counters
        .extend((view.potions() > 0).then(|| Counter::new("Potions", view.potions(), Tint::Blue)));
    let extra = match (view.state.ledger.possessor, view.state.ledger.is_extra_turn) {
        (Some(seat), _) => format!(", steered by seat {seat}"),
        (None, true) if view.state.ledger.bars_cards => {
            ", extra turn with no buying of cards".to_owned()
        }
        (None, true) => ", extra turn".to_owned(),
        (None, false) => String::new(),
    };
    Scene {
        active: Some(view.active_seat()),
        phase: format!("{} phase{extra}", if is_buying { "Buy" } else { "Action" }),
        counters,
        zones: painter.shared_zones(),
        board: None,
        areas: Seat::all(view.game.settings.players).map(|seat| painter.area(seat)).collect(),
        prompt: asking::prompt(view),
        ending: asking::ending(view),
        moves: painter.offers.dressed(|legal, offer| match (legal, view.decision()) {
            (Move::Pass, Some(decision)) => offer.passing(asking::pass(view, decision)),
            (Move::Spend, _) => offer.labelled("Spend a Coffers token"),
            (Move::Repay, _) => offer.labelled("Repay a Debt token"),
            (Move::Topdeck(card), _) if view.state.stock.offered.contains(card) => {
                offer.labelled(format!("Put {} under the market deck", view.cards().name(card)))
            }
            (Move::Topdeck(card), _) => {
                offer.labelled(format!("Put {} on the deck", view.cards().name(card)))
            }
            (Move::Name(card), Some(Decision::Place)) => {
                offer.labelled(format!("Pick {}", view.cards().name(card)))
            }
            (Move::Discard(card), _) if asking::sets_aside(view) => {
                offer.labelled(format!("Set aside {}", view.cards().name(card)))
            }
            (Move::Use(_), Some(Decision::DiscardDeck)) => offer.labelled("Discard the draw pile"),
            (Move::PlayAll, _) => offer.labelled("Play all plain Treasures"),
            (Move::Choose(number), _) => offer.labelled(format!(
                "{}. {}",
                number + 1,
                asking::choice(view, Card::at(number.into()))
            )),
            _ => offer,
        }),
        is_formality: view.may_pass()
            && view.options().is_empty()
            && !view.state.may_spend()
            && !view.state.may_repay(),
    }
}

fn face(library: &Library, id: Id) -> Face {
    let types = library[id].types;
    Face {
        name: library.names.of(id).to_owned(),
        kind: Vec::from_iter(types.iter().map(Type::name)).join(" · "),
        tint: TINTS.iter().find(|it| types.has(it.0)).map_or(Tint::Plain, |it| it.1),
        cost: (!types.has(Type::Landmark)).then(|| library[id].cost.to_string()),
        text: Wording::new(library).card(id),
        ..Face::default()
    }
}

struct Painter<'a, 'v> {
    view: &'a View<'v>,
    offers: Offers<'a, 'v, Dominion>,
}

impl Painter<'_, '_> {
    fn wording(&self) -> Wording<'_> {
        Wording::new(&self.view.cards.library)
    }

    /// The name of the counter for a player's tokens of one kind.
    fn token_name(&self, label: Label) -> String {
        let (View { cards, state, .. }, name) = (*self.view, self.wording().label(label));
        let flips = |card| cards.effect(card).has(&|it| *it == Effect::Act(Act::Flip(label)));
        match label {
            Label::COFFERS => name,
            _ if state.in_game.iter().any(flips) => format!("Face down: {name} token"),
            _ => format!("Tokens: {name}"),
        }
    }

    fn face(&self, card: Card) -> Face {
        let View { game, cards, state, .. } = *self.view;
        let cost = state.cost(card, cards, game.settings.players).to_string();
        let printed = face(&cards.library, cards.id(card));
        Face { cost: printed.cost.as_ref().map(|_| cost), ..printed }
    }

    /// Whether the question is about a seat's cards that lie in `source`.
    fn is_about(&self, holder: Seat, source: Source) -> bool {
        let question = self.view.state.question;
        match (question.zone, question.decision) {
            (
                Source::Nowhere,
                Decision::Buy
                | Decision::Gain
                | Decision::Inflict
                | Decision::Wish
                | Decision::Forbid
                | Decision::Place,
            ) => source == Source::Supply,
            (Source::Supply | Source::Trash, _) => source == question.zone,
            (Source::LastDrawn, _) => (holder, source) == (question.holder, Source::Hand),
            (zone, _) => (holder, source) == (question.holder, zone),
        }
    }

    /// A card that can be picked if the question is about where it lies.
    fn option(&self, card: Card, holder: Seat, source: Source) -> Face {
        let is_asked = self.is_about(holder, source);
        self.face(card).offering(self.offers.find(|legal| is_asked && legal.card() == Some(card)))
    }

    fn pile(&self, card: Card, size: Option<u32>) -> Face {
        let mut face = self.option(card, self.view.seat, Source::Supply);
        let (cards, wording) = (self.view.cards, self.wording());
        let head = Board::head_of(card, cards);
        for &(holder, label, count) in self.view.state.tokens.all() {
            let tokens = match holder {
                Holder::Pile(it) if it == head => wording.tokens(count, label),
                Holder::Placed(seat, it) if it == head => {
                    format!("seat {seat}'s {} token", wording.label(label))
                }
                _ => continue,
            };
            face.text.push(format!("On this pile: {tokens}"));
        }
        size.into_iter().fold(face, Face::times)
    }

    fn shared_zones(&self) -> Vec<Zone> {
        let (view, state, cards) = (self.view, self.view.state, self.view.cards());
        let mut kingdom: Vec<Card> = (state.piles - cards.basic()).iter().collect();
        sorting::by_key(&mut kingdom, |&card| cards.cost(card));
        let in_supply = |card| self.pile(card, Some(view.supply(card)));
        let apart = state
            .stock
            .apart
            .iter()
            .map(|card| self.pile(card, Some(state.left_in_pile(card, cards))));
        let landscapes = state.stock.landscapes.iter().map(|card| self.pile(card, None));
        let trash = state.trash.iter().map(|card| self.option(card, view.seat, Source::Trash));
        let mut zones = vec![
            Zone::new(
                "Supply",
                Look::Tiles,
                (state.piles & cards.basic()).iter().map(in_supply).chain(apart),
            ),
            Zone::new("Trash", Look::Pile, Face::stacked(trash)).at(0, Side::Right),
            Zone::new("Kingdom", Look::Cards, kingdom.into_iter().map(in_supply).chain(landscapes))
                .at(1, Side::Middle),
        ];
        let (offered, in_market) = (state.stock.offered, state.stock.in_market());
        if !in_market.is_empty() {
            let deck = (in_market - offered).iter().map(|card| self.face(card));
            zones.push(Zone::new("Market deck", Look::Pile, deck).at(0, Side::Right));
        }
        if !offered.is_empty() {
            let faces = offered.iter().map(|card| self.pile(card, None));
            zones.push(Zone::new("On offer", Look::Cards, faces).at(2, Side::Middle));
        }
        zones
    }

    /// A seat's cards in play, those that it has turned up, and its mats.
    fn laid_out(&self, seat: Seat) -> Vec<Zone> {
        let (view, mut zones) = (self.view, Vec::new());
        let lasting = view.loose(seat, |it| it.spot == Spot::Play).0;
        let mut played: Vec<Card> =
            view.in_play().filter(|_| seat == view.active_seat()).chain(lasting.iter()).collect();
        sorting::by_key(&mut played, |&card| (!view.cards().actions().contains(card), card));
        if seat == view.active_seat() || !played.is_empty() {
            let played = played.into_iter().map(|card| self.option(card, seat, Source::Play));
            zones.push(Zone::new("In play", Look::Tiles, Face::stacked(played)));
        }
        let asked = view.state.question.zone;
        let loose = |name: String, seen: &CardCounts, unseen, is_asked: bool| {
            let source = if is_asked { asked } else { Source::Deck };
            let faces = seen.iter().map(|card| self.option(card, seat, source));
            Zone::new(name, Look::Tiles, Face::stacked(faces)).with_hidden(unseen)
        };
        let is_turned_up = |spot| matches!(spot, Spot::Revealed(_) | Spot::Discarding);
        let (seen, unseen) = view.loose(seat, |it| is_turned_up(it.spot));
        let asked_spot = if let Source::Loose(spot) = asked { Some(spot) } else { None };
        if seen.total() + unseen > 0 {
            zones.push(loose(
                "Aside".to_owned(),
                &seen,
                unseen,
                asked_spot.is_some_and(is_turned_up),
            ));
        }
        for (name, seen, unseen) in view.mats(seat) {
            let name = if name == "aside" {
                "Set aside".to_owned()
            } else {
                format!("Mat: {}", capitalised(&name))
            };
            zones.push(loose(
                name,
                &seen,
                unseen,
                asked_spot.is_some_and(|spot| !is_turned_up(spot)),
            ));
        }
        zones
    }

    fn area(&self, seat: Seat) -> Area {
        let (view, mut zones) = (self.view, self.laid_out(seat));
        let discards = view.state.players[seat].deck.discards().rev();
        let (hand, discards) = if seat == view.seat {
            let mut hand: Vec<Card> = view.hand().collect();
            sorting::by_key(&mut hand, |&card| (!view.cards().actions().contains(card), card));
            let hand = hand.into_iter().map(|card| self.option(card, seat, Source::Hand));
            let discards =
                Face::stacked(discards.map(|card| self.option(card, seat, Source::Discards)));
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
        let mut counters = vec![
            Counter::new("VP", view.points(seat), Tint::Green),
            Counter::new("Cards", view.deck_size(seat), Tint::Plain),
        ];
        let own = [
            ("VP tokens".to_owned(), view.victory_tokens(seat)),
            ("Debt".to_owned(), view.debt(seat)),
        ];
        let held = view.state.tokens.all().iter().filter(|it| it.0 == Holder::Seat(seat));
        let tokens = held.map(|&(_, label, count)| (self.token_name(label), count.into()));
        let tokens = own.into_iter().chain(tokens).filter(|it| it.1 > 0);
        counters.extend(tokens.map(|(name, count)| Counter::new(name, count, Tint::Gold)));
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
            .untold(&["top_of_discard_pile", "known_discards"])
            .check_secrecy();
    }

    #[test]
    fn a_cards_text_follows_its_data() {
        let setup = Setup::default().set("cards.Smithy.effects=cards 1,buys 2");
        let rules = setup.rules::<Dominion>().unwrap();
        let library = rules.settings().library();
        let text = |name| Wording::new(library).card(library.names.card(name).unwrap());
        assert_eq!(text("Smithy"), ["+1 Card", "+2 Buys"]);
        assert_eq!(text("Moneylender"), ["May trash one Copper for +$3."]);
        assert_eq!(text("Wharf"), ["+2 Cards", "+1 Buy", "Next turn: +2 Cards, +1 Buy."]);
        assert!(text("Bandit")[1].contains("trash one Treasure (not Copper)"));
        assert!(library.ids().all(|id| !Wording::new(library).card(id).is_empty()));
    }
}

//! Star Realms as a person sees it.

pub(crate) mod asking;

use super::state::fleet::Slot;
use super::{Cards, Move, StarRealms, Timing, View};
use crate::deckbuilding::deck_choice;
use crate::scene::{Area, Counter, Face, Look, Offer, Offers, Opening, Scene, Side, Tint, Zone};
use crate::{Card, Origin, Seat};

pub(crate) fn opening(settings: &super::Settings) -> Opening {
    let cards = settings.cards();
    let deck = deck_choice("trade_deck", &cards.by_copies, |card| face(cards, card));
    Opening { variants: vec![deck], ..Opening::default() }
}

pub(crate) fn scene(view: &View<'_>) -> Scene {
    let painter = Painter { view, offers: Offers::new(view.game, view) };
    let mut counters = vec![
        Counter::new("Trade", view.trade(), Tint::Gold),
        Counter::new("Combat", view.combat(), Tint::Red),
    ];
    let to_top = view.ships_to_top();
    counters.extend((to_top > 0).then(|| Counter::new("Ships to top", to_top, Tint::Blue)));
    Scene {
        active: Some(view.active_seat()),
        counters,
        zones: painter.shared_zones(),
        areas: Seat::all(view.game.settings.players()).map(|seat| painter.area(seat)).collect(),
        prompt: asking::prompt(view, painter.offers.moves()),
        ending: asking::ending(view),
        moves: painter.offers.dressed(|legal, offer| painter.dress(legal, offer)),
        is_formality: painter.offers.moves() == [Move::Pass],
        ..Scene::default()
    }
}

fn face(cards: &Cards, card: Card) -> Face {
    let (kind, tint) = match cards.defense(card) {
        0 => ("Ship", Tint::Plain),
        _ if cards.outposts.contains(card) => ("Outpost", Tint::Grey),
        _ => ("Base", Tint::Plain),
    };
    let defense = (kind != "Ship").then(|| Counter::new(kind, cards.defense(card), tint));
    Face {
        name: cards.name(card).to_owned(),
        kind: Vec::from_iter(cards.faction(card).into_iter().chain([kind])).join(" "),
        tint: match cards.faction(card) {
            Some("Blob") => Tint::Green,
            Some("Federation") => Tint::Blue,
            Some("Cult") => Tint::Red,
            Some(_) => Tint::Gold,
            None => Tint::Grey,
        },
        cost: Some(cards.cost(card).to_string()),
        stats: defense.into_iter().collect(),
        text: cards.abilities_in_words(card),
        ..Face::default()
    }
}

struct Painter<'a, 'v> {
    view: &'a View<'v>,
    offers: Offers<'a, 'v, StarRealms>,
}

impl Painter<'_, '_> {
    fn dress(&self, legal: Move, offer: Offer) -> Offer {
        let (view, cards) = (self.view, self.view.cards());
        match legal {
            Move::EndTurn => offer.passing("End turn"),
            Move::Pass => offer.passing("No, go on"),
            Move::Scrap(_) => offer.in_menu("Scrap a card in play"),
            Move::UseAlly(piece) => {
                offer.labelled(format!("Use {}'s ally ability", piece.name(cards)))
            }
            Move::Attack(seat) => {
                let damage = view.combat().min(view.authority(seat).unsigned_abs());
                offer.labelled(format!("Attack seat {seat}: {damage} damage"))
            }
            Move::AttackForOne(_) => offer.in_menu("Split the combat"),
            Move::Choose(side) => match view.resolving().and_then(|card| cards.side(card, side)) {
                Some((_, effects)) => offer.labelled(cards.effects_in_words(effects)),
                None => offer,
            },
            _ => offer,
        }
    }

    fn face(&self, card: Card) -> Face {
        face(self.view.cards(), card)
    }

    fn shared_zones(&self) -> Vec<Zone> {
        let view = self.view;
        let for_sale = |card| {
            let ways = [Move::Buy, Move::BuyToTop, Move::ScrapRow, Move::Take].map(|way| way(card));
            self.face(card).offering(self.offers.find(|legal| ways.contains(&legal)))
        };
        let piles = view.game.settings.wares.piles.kinds();
        let mut zones = view.market().zones(["Trade deck", "Trade row"], piles, for_sale);
        let scrapped = Face::stacked(view.scrapped().map(|card| self.face(card)));
        zones.push(Zone::new("Scrap heap", Look::Pile, scrapped).at(0, Side::Right));
        zones
    }

    /// A card that the active seat has in play, with the abilities that it has left.
    fn in_play(&self, slot: Slot) -> Face {
        let (cards, piece) = (self.view.cards(), slot.piece);
        let uses = [
            (Timing::Primary, "ability unused", Move::Use(piece.card)),
            (Timing::Ally, "ally unused", Move::UseAlly(piece)),
            (Timing::Scrap, "scrap unused", Move::Scrap(piece)),
        ];
        let left = uses.into_iter().filter(|&(timing, ..)| slot.offers(timing, cards));
        let (mut notes, moves): (Vec<&str>, Vec<Move>) = left.map(|it| (it.1, it.2)).unzip();
        notes.extend((slot.needs != 0).then_some("needs an ally"));
        let is_meant = |legal| moves.contains(&legal) || legal == Move::Copy(piece.card);
        let notes = notes.into_iter().map(str::to_owned).collect();
        Face { name: piece.name(cards), notes, cost: None, ..self.face(piece.role) }
            .offering(self.offers.find(is_meant))
    }

    fn area(&self, seat: Seat) -> Area {
        let (view, is_own) = (self.view, seat == self.view.seat());
        let mut zones = Vec::new();
        if seat == view.active_seat() {
            let slots = view.state.fleet.slots();
            let (ships, bases): (Vec<Slot>, Vec<Slot>) =
                slots.partition(|slot| view.cards().ships.contains(slot.piece.card));
            let faces =
                |slots: Vec<Slot>| Face::stacked(slots.into_iter().map(|it| self.in_play(it)));
            zones
                .extend((!bases.is_empty()).then(|| Zone::new("Bases", Look::Tiles, faces(bases))));
            zones.push(Zone::new("Ships", Look::Tiles, faces(ships)));
        } else {
            let bases = view.bases(seat).map(|base| {
                let ways = [Move::AttackBase(seat, base), Move::Destroy(seat, base)];
                Face { cost: None, ..self.face(base) }
                    .offering(self.offers.find(|legal| ways.contains(&legal)))
            });
            zones.push(Zone::new("Bases", Look::Tiles, bases));
        }
        let held = |card, origin: Option<Origin>| {
            self.face(card).offering(self.offers.find(|legal| match legal {
                Move::Play(own) | Move::Discard(own) => {
                    is_own && (own, Some(Origin::Hand)) == (card, origin)
                }
                Move::ScrapOwn(own, from) => is_own && (own, Some(from)) == (card, origin),
                _ => false,
            }))
        };
        zones.extend(view.possessions(seat).zones(1, is_own.then(|| view.hand()), held));

        let due = view.discards_due(seat);
        let counters = [
            Some(Counter::new("Authority", view.authority(seat), Tint::Green)),
            (due > 0).then(|| Counter::new("Must discard", due, Tint::Red)),
            (!view.state.still_in.contains(seat)).then(|| Counter::new("Out", "", Tint::Grey)),
        ];
        Area { seat, counters: counters.into_iter().flatten().collect(), zones }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conformance::Suite;
    use crate::{Asking, Deal, Game, Presentation, Seating, Setup};

    #[test]
    fn nothing_sent_to_a_seat_changes_with_anothers_hidden_cards() {
        let setup = Setup::default().set("max_turns=50");
        Suite::<StarRealms>::strict(setup, 3).terse(&["end_turn"]).check_secrecy();
    }

    #[test]
    fn a_card_in_play_shows_the_abilities_that_it_has_left() {
        let setup = [
            "deck.Scout=0",
            "deck.Viper=0",
            "deck.Battle Blob=1",
            "deck.Blob Wheel=1",
            "deck.Battle Station=1",
        ]
        .into_iter()
        .fold(Setup::default(), Setup::set);
        let rules = setup.rules::<StarRealms>().unwrap();
        let game = StarRealms::new(rules.settings(), &[&(); 2], Asking::Everything).unwrap();
        let mut state = game.start(Deal::new(0, 0), Seating::default(), &mut ());
        let mut after = |words| {
            let chosen = game.parse_move(&game.view(&state, Seat::FIRST), words).unwrap();
            game.apply(&mut state, chosen, &mut ()).unwrap();
            let mut scene = game.scene(&game.view(&state, Seat::FIRST));
            let name = words.split_once(' ').unwrap().1;
            let played = scene.areas[0]
                .zones
                .drain(..)
                .flat_map(|zone| zone.cards)
                .find(|it| it.name == name);
            played.unwrap()
        };
        assert_eq!(after("play Battle Blob").notes, ["scrap unused", "needs an ally"]);
        assert_eq!(after("play Battle Station").stats, [Counter::new("Outpost", 5, Tint::Grey)]);
        assert_eq!(after("play Blob Wheel").text, ["+1 Combat", "Scrap: +3 Trade"]);
        assert_eq!(after("ally Battle Blob").notes, ["scrap unused"]);
    }
}

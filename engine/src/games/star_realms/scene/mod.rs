//! Star Realms as a person sees it.

pub(crate) mod asking;

use super::cards::{Type, wording};
use super::state::fleet::Slot;
use super::{Cards, Move, Piece, StarRealms, Timing, View};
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
    let (cards, state) = (view.cards(), view.state);
    for (right, &left) in cards.rights.iter().zip(&state.ledger.rights).filter(|it| *it.1 > 0) {
        counters.push(Counter::new(
            format!("{} to {}", right.kind.name, right.to.name()),
            left,
            Tint::Blue,
        ));
    }
    for (faction, &allies) in cards.factions.iter().zip(&state.fleet.granted).filter(|it| *it.1 > 0)
    {
        counters.push(Counter::new(format!("{faction} allies"), allies, tint_of(cards, faction)));
    }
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

fn tint_of(cards: &Cards, faction: &str) -> Tint {
    use Tint::*;
    let tints = [Green, Blue, Red, Gold, Purple, Orange, Lime, Plain];
    tints[cards.factions.iter().position(|&it| it == faction).unwrap_or(0)]
}

fn face(cards: &Cards, card: Card) -> Face {
    let kind = cards.facts[card].kind;
    let tint = if kind == Type::Outpost { Tint::Grey } else { Tint::Plain };
    let defense =
        cards.bases.contains(card).then(|| Counter::new(kind.name(), cards.defense(card), tint));
    Face {
        name: cards.name(card).to_owned(),
        kind: cards.kind_in_words(card),
        tint: cards.faction(card).map_or(Tint::Grey, |faction| tint_of(cards, faction)),
        cost: kind.has_price().then(|| cards.cost(card).to_string()),
        stats: defense.into_iter().collect(),
        text: cards.abilities_in_words(card),
        ..Face::default()
    }
}

/// Whether a move of the `active` seat picks a card that its `owner` has in play.
fn picks_in_play(legal: Move, owner: Seat, card: Card, active: Seat) -> bool {
    let by_seat = [Move::AttackBase, Move::Destroy, Move::Return].map(|way| way(owner, card));
    by_seat.contains(&legal)
        || legal == Move::Copy(card)
        || owner == active && legal == Move::GiveUp(card)
}

struct Painter<'a, 'v> {
    view: &'a View<'v>,
    offers: Offers<'a, 'v, StarRealms>,
}

impl Painter<'_, '_> {
    fn dress(&self, legal: Move, offer: Offer) -> Offer {
        let (view, cards) = (self.view, self.view.cards());
        let ally = |piece: Piece, timing| {
            let label = cards.label_in_a_sentence(piece.role, timing);
            offer.clone().labelled(format!("Use {}'s {label} ability", piece.name(cards)))
        };
        match legal {
            Move::EndTurn => offer.passing("End turn"),
            Move::Pass => offer.passing("No, go on"),
            Move::Scrap(_) => offer.in_menu("Scrap a card in play"),
            Move::UseAlly(piece) => ally(piece, Timing::Ally),
            Move::UseSecondAlly(piece) => ally(piece, Timing::SecondAlly),
            Move::UseDoubleAlly(piece) => ally(piece, Timing::DoubleAlly),
            Move::Reveal(card) if cards.is_a(card, Type::Mission) => {
                offer.labelled(format!("Complete {}", cards.name(card)))
            }
            Move::Attack(seat) => {
                let unblocked = view.combat().saturating_sub(view.shield(seat));
                let damage = unblocked.min(view.authority(seat).unsigned_abs());
                offer.labelled(format!("Attack seat {seat}: {damage} damage"))
            }
            Move::AttackForOne(_) => offer.in_menu("Split the combat"),
            Move::Choose(side) => match view.resolving().and_then(|card| cards.side(card, side)) {
                Some(side) => offer.labelled(wording::in_words(&side.effects)),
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
            let is_meant =
                |legal: Move| legal.acquired() == Some(card) || legal == Move::ScrapRow(card);
            self.face(card).offering(self.offers.find(is_meant))
        };
        let piles = *view.game.settings.wares.piles.kinds();
        let mut zones = view.market().zones(["Trade deck", "Trade row"], piles, for_sale);
        let scrapped = Face::stacked(view.scrapped().map(|card| self.face(card)));
        zones.push(Zone::new("Scrap heap", Look::Pile, scrapped).at(0, Side::Right));
        zones
    }

    /// A card that the active seat has in play, with the abilities that it has left.
    fn in_play(&self, slot: Slot) -> Face {
        let (cards, piece) = (self.view.cards(), slot.piece);
        let names = ["ability", "ally", "second ally", "double ally", "scrap"];
        let left = Timing::ALL.into_iter().zip(names).filter(|&(timing, _)| slot.offers(timing));
        let (mut notes, moves): (Vec<String>, Vec<Move>) = left
            .map(|(timing, name)| (format!("{name} unused"), Move::using(piece, timing)))
            .unzip();
        let locks = [
            (slot.is_locked(Timing::Primary), "ability locked"),
            (slot.is_locked(Timing::Ally) || slot.is_locked(Timing::SecondAlly), "needs an ally"),
            (slot.is_locked(Timing::DoubleAlly), "needs two allies"),
        ];
        notes.extend(locks.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        notes.extend(cards.faction_names(slot.joined).map(str::to_owned));
        let owner = self.view.active_seat();
        let is_meant =
            |legal| moves.contains(&legal) || picks_in_play(legal, owner, piece.card, owner);
        Face { name: piece.name(cards), notes, cost: None, ..self.face(piece.role) }
            .offering(self.offers.find(is_meant))
    }

    /// All that a seat has in play, or has been dealt.
    fn table_of(&self, seat: Seat) -> Vec<Zone> {
        let (view, cards) = (self.view, self.view.cards());
        let is_active = seat == view.active_seat() && !view.state.turn.is_opening;
        let resting = |card| {
            let is_meant = |legal| picks_in_play(legal, seat, card, view.active_seat());
            (card, Face { cost: None, ..self.face(card) }.offering(self.offers.find(is_meant)))
        };
        let all: Vec<(Card, Face)> = match is_active {
            true => {
                view.state.fleet.slots().map(|slot| (slot.piece.card, self.in_play(slot))).collect()
            }
            false => view.state.players[seat].fixtures.iter().map(resting).collect(),
        };
        let of = |types: &[Type]| {
            let faces = all
                .iter()
                .filter(|it| types.contains(&cards.facts[it.0].kind))
                .map(|it| it.1.clone());
            if is_active { Face::stacked(faces) } else { faces.collect() }
        };
        let bases = Zone::new("Bases", Look::Tiles, of(&[Type::Base, Type::Outpost]));
        let mut zones = Vec::from_iter((!is_active || bases.size() > 0).then_some(bases));
        zones.extend(is_active.then(|| Zone::new("Ships", Look::Tiles, of(&[Type::Ship]))));

        let own = view.secrets().filter(|_| seat == view.seat()).map(|card| {
            self.face(card).offering(self.offers.find(|legal| legal == Move::Reveal(card)))
        });
        let face_down = match view.state.players[seat].secrets.len() as u32 {
            _ if seat == view.seat() => Zone::new("Face down", Look::Cards, own),
            hidden => Zone::new("Face down", Look::Tiles, []).with_hidden(hidden),
        };
        let noted = |card, note: &str| Face { notes: vec![note.to_owned()], ..self.face(card) };
        let done = view.missions_done(seat).map(|card| noted(card, "completed"));
        let due = view.events_due(seat).map(|card| noted(card, "waits for this seat's turn"));
        let aside = of(&[Type::Hero, Type::Gambit]).into_iter().chain(done).chain(due);
        let aside = Zone::new("Aside", Look::Tiles, aside);
        zones.extend([aside, face_down].into_iter().filter(|zone| zone.size() > 0));
        zones
    }

    fn area(&self, seat: Seat) -> Area {
        let (view, is_own) = (self.view, seat == self.view.seat());
        let mut zones = self.table_of(seat);
        let held = |card, origin: Option<Origin>| {
            self.face(card).offering(self.offers.find(|legal| match legal {
                Move::Play(own) | Move::Discard(own) | Move::PutBack(own) | Move::Keep(own) => {
                    is_own && (own, Some(Origin::Hand)) == (card, origin)
                }
                Move::Recall(own) => is_own && (own, Some(Origin::Discards)) == (card, origin),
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

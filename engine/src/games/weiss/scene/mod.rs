//! Weiss Schwarz as a person sees it.

pub(crate) mod asking;

use super::cards::{Card, CardType, Color, Phase, Slot, Zone};
use super::state::{LOSING_LEVEL, Status};
use super::{Decision, Move, Piece, Posture, Sight, Spot, View, Weiss};
use crate::scene::{
    self, Area, Counter, Face, FirstPlayer, Look, Offer, Offers, Opening, Pose, Scene, Side, Tint,
};
use crate::wording::{capitalised, counted};
use crate::{Game, Seat, sorting};

const CENTER: [Slot; 3] = [Slot::Left, Slot::Middle, Slot::Right];
const BACK: [Slot; 2] = [Slot::BackLeft, Slot::BackRight];

/// Where the mat has each zone that is one stack of cards.
const STACKS: [(Zone, u8, Side); 8] = [
    (Zone::Level, 0, Side::Left),
    (Zone::ClimaxArea, 0, Side::Left),
    (Zone::Resolution, 0, Side::Right),
    (Zone::Memory, 0, Side::Right),
    (Zone::Clock, 1, Side::Left),
    (Zone::Stock, 1, Side::Left),
    (Zone::Deck, 1, Side::Right),
    (Zone::WaitingRoom, 1, Side::Right),
];

pub(crate) fn opening(settings: &super::Settings) -> Opening {
    let variants = vec![
        scene::Choice::new("unknown-abilities", ["refuse", "ignore"]),
        scene::Choice::new("loops", ["stop", "draw"]),
    ];
    let decks = settings.decks().iter().map(|deck| deck.name().to_owned()).collect();
    Opening { first: FirstPlayer::Random, variants, decks, ..Opening::default() }
}

pub(crate) fn scene(whole @ View(view): &View<'_>) -> Scene {
    let painter = Painter { view, offers: Offers::new(view.game, whole) };
    let attack = view.attack().map(|way| capitalised(&format!("{way} attack")));
    let is_routine = view.game.routine_move(whole).is_some() && painter.offers.moves().len() == 1;
    Scene {
        active: Some(view.active_seat()),
        phase: match view.turns() {
            0 => "Mulligan".to_owned(),
            _ => capitalised(&format!("{} phase", view.phase())),
        },
        counters: Vec::from_iter(attack.map(|attack| Counter::new(attack, "", Tint::Red))),
        zones: painter.shared_zones(),
        board: None,
        areas: Seat::all(2).map(|seat| painter.area(seat)).collect(),
        prompt: view.prompt(),
        ending: ending(view),
        moves: painter.offers.dressed(|legal, offer| painter.dress(legal, offer)),
        is_formality: is_routine && view.decision() != Some(Decision::Main),
    }
}

fn ending(view: &Sight<'_>) -> Option<String> {
    let Status::Over(outcome) = view.state.status else { return None };
    let loser = Seat::all(2).find(|&seat| !outcome.winners().contains(seat));
    let who = loser.map_or("Each player".to_owned(), |seat| format!("seat {seat}"));
    Some(match outcome.ending().word(Weiss::ENDINGS) {
        "level" => format!("{who} has reached level {LOSING_LEVEL}."),
        "out-of-cards" => format!("{who} has no card left in deck or waiting room."),
        "effect" => format!("{who} has lost by a card's effect."),
        "loop" => "Abilities have set each other off without end.".to_owned(),
        _ => return None,
    })
}

fn tint(color: Color) -> Tint {
    match color {
        Color::Yellow => Tint::Gold,
        Color::Green => Tint::Green,
        Color::Red => Tint::Red,
        Color::Blue => Tint::Blue,
    }
}

fn text(card: &Card) -> Vec<String> {
    let mut lines = card.description();
    if !card.triggers.is_empty() {
        let icons = Vec::from_iter(card.triggers.iter().map(ToString::to_string));
        lines.push(format!("Trigger: {}", icons.join(", ")));
    }
    lines
}

/// The card's code, and the name of the file that its reference ends in.
fn pictures(card: &Card) -> Vec<String> {
    let file = card
        .picture
        .as_ref()
        .and_then(|it| it.split(['?', '#']).next()?.rsplit(['/', '\\']).next());
    let stem = file.map(|file| file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    stem.into_iter().chain([card.code.as_str()]).map(str::to_owned).collect()
}

struct Painter<'a, 'v> {
    view: &'a Sight<'v>,
    offers: Offers<'a, 'v, Weiss>,
}

impl Painter<'_, '_> {
    fn resolving(&self) -> Option<Piece> {
        self.view.resolving().filter(|&card| self.view.known().contains(card))
    }

    fn dress(&self, legal: Move, offer: Offer) -> Offer {
        let offer = match self.view.effect_of(legal) {
            Some(effect) => {
                let label = format!("{}: {effect}", offer.label);
                offer.labelled(label)
            }
            None => offer,
        };
        match (legal, self.view.decision()) {
            (Move::Pass, Some(decision)) => offer.passing(match decision {
                Decision::Mulligan => "Keep the rest",
                Decision::Clock => "Do not clock",
                Decision::Main => "End main phase",
                Decision::Climax => "No climax",
                Decision::Attack => "End attacks",
                Decision::Counter => "No counter",
                Decision::Encore | Decision::Pay | Decision::May => "No",
                _ => "Done",
            }),
            (Move::Accept, _) => offer.labelled("Yes"),
            (Move::Place(..), _) => offer.in_menu("Play a character"),
            (Move::Swap(..), _) => offer.in_menu("Swap slots"),
            (Move::Use(..), _) => offer.in_menu("Use an ability"),
            _ => offer,
        }
    }

    /// A card with these numbers: its level, cost, power and soul.
    fn face_with(&self, piece: Piece, [level, cost, power, soul]: [i32; 4]) -> Face {
        let card = self.view.card(piece);
        let mut stats = Vec::new();
        if card.card_type != CardType::Climax {
            stats.push(Counter::new("Lv", level, Tint::Plain));
        }
        if card.card_type == CardType::Character {
            stats.push(Counter::new("Soul", soul, Tint::Purple));
            stats.push(Counter::new("Power", power, Tint::Orange));
        }
        let kind =
            [capitalised(&card.card_type.to_string())].into_iter().chain(card.traits.clone());
        let ignored = (!card.not_understood.is_empty()).then(|| "some text is ignored".to_owned());
        Face {
            name: self.view.label(piece).to_owned(),
            other_name: card.name_ja.clone(),
            kind: Vec::from_iter(kind).join(" · "),
            tint: tint(card.color),
            cost: (card.card_type != CardType::Climax).then(|| cost.to_string()),
            stats,
            text: text(card),
            notes: Vec::from_iter(ignored),
            pictures: pictures(card),
            ..Face::default()
        }
    }

    fn as_printed(&self, piece: Piece) -> Face {
        let card = self.view.card(piece);
        self.face_with(piece, [card.level, card.cost, card.power, card.soul])
    }

    fn as_it_is(&self, piece: Piece) -> Face {
        let view = self.view;
        self.face_with(
            piece,
            [view.level(piece), view.cost(piece), view.power(piece), view.soul(piece)],
        )
    }

    /// What a move is made by pointing at.
    fn spot_of(&self, legal: Move) -> Option<Spot> {
        match legal {
            Move::Mulligan(card) | Move::Clock(card) | Move::Play(card) | Move::Discard(card) => {
                Some(Spot::Card(card, Zone::Hand))
            }
            Move::Place(card, _) => Some(Spot::Card(card, Zone::Hand)),
            Move::LevelUp(card) => Some(Spot::Card(card, Zone::Clock)),
            Move::Attack(slot, _) | Move::Retire(slot) => Some(Spot::Own(slot)),
            Move::Use(spot, _) | Move::Choose(spot) => Some(spot),
            _ => None,
        }
    }

    fn moves_at(&self, spot: Spot) -> Vec<usize> {
        self.offers.find(|legal| self.spot_of(legal) == Some(spot))
    }

    /// The cards that this seat knows to be in a zone, the top one first.
    fn known_in(&self, seat: Seat, zone: Zone) -> Vec<Face> {
        let view = self.view;
        let mut cards: Vec<Piece> = view.cards(seat, zone).flatten().collect();
        if zone.is_ordered() {
            cards.reverse();
        } else {
            sorting::by_key(&mut cards, |&card| {
                (view.card(card).card_type as u8, view.card(card).level, view.kind(card))
            });
        }
        let face = |card| match zone == Zone::Hand && seat == view.seat() {
            true => self.as_it_is(card),
            false => self.as_printed(card),
        };
        let offered = |card| face(card).offering(self.moves_at(Spot::Card(view.kind(card), zone)));
        cards.into_iter().map(offered).collect()
    }

    /// The cards of hidden zones that this seat is looking through.
    fn shared_zones(&self) -> Vec<scene::Zone> {
        let view = self.view;
        let found = self.offers.moves().iter().filter_map(|&legal| match legal {
            Move::Choose(spot @ Spot::Card(card, zone))
                if !zone.is_public() && (zone, view.owner(card)) != (Zone::Hand, view.seat()) =>
            {
                Some(self.as_printed(card).offering(self.moves_at(spot)))
            }
            _ => None,
        });
        let zone = scene::Zone::new("To choose from", Look::Pile, found);
        Vec::from_iter((zone.size() > 0).then_some(zone))
    }

    fn slot(&self, seat: Seat, slot: Slot) -> Face {
        let view = self.view;
        let Some(card) = view.character(seat, slot) else { return Face::empty(slot.name()) };
        let mut face = Face { cost: None, slot: Some(slot.name()), ..self.as_it_is(card) };
        (face.pose, face.pose_name) = match view.posture(card) {
            Some(Posture::Rested) => (Pose::Sideways, Some("rested")),
            Some(Posture::Reversed) => (Pose::UpsideDown, Some("reversed")),
            _ => (Pose::Upright, None),
        };
        let markers = view.markers(seat, slot).count() as u32;
        let is_fighting = view.phase() == Phase::Attack;
        let notes = [
            (markers > 0).then(|| counted(markers, "marker")),
            (is_fighting && view.attacker() == Some(card)).then(|| "attacks".to_owned()),
            (is_fighting && view.defender() == Some(card)).then(|| "defends".to_owned()),
        ];
        face.notes.extend(notes.into_iter().flatten());
        face.offering(self.moves_at(if seat == view.seat() {
            Spot::Own(slot)
        } else {
            Spot::Opposing(slot)
        }))
    }

    fn area(&self, seat: Seat) -> Area {
        let view = self.view;
        let size = |zone| view.size(seat, zone) as u32;
        let stack = |(zone, row, side): (Zone, u8, Side)| {
            let name = capitalised(zone.name().trim_end_matches(" zone"));
            let stack = match zone {
                Zone::Deck | Zone::Stock => scene::Zone::face_down(name, size(zone)),
                Zone::WaitingRoom => {
                    scene::Zone::new(name, Look::Pile, Face::stacked(self.known_in(seat, zone)))
                }
                _ => scene::Zone::new(name, Look::Pile, self.known_in(seat, zone)),
            };
            let hidden = stack.hidden + size(zone) - stack.size();
            stack.with_hidden(hidden).at(row, side)
        };
        let mut zones = vec![
            scene::Zone::new("Center stage", Look::Slots, CENTER.map(|slot| self.slot(seat, slot))),
            scene::Zone::new("Back stage", Look::Slots, BACK.map(|slot| self.slot(seat, slot)))
                .at(1, Side::Middle),
        ];
        zones.extend(STACKS.map(stack));

        let is_own = seat == view.seat();
        let (look, row, side) =
            if is_own { (Look::Cards, 2, Side::Middle) } else { (Look::Tiles, 1, Side::Left) };
        let hand = scene::Zone::new("Hand", look, self.known_in(seat, Zone::Hand));
        let hidden = size(Zone::Hand) - hand.size();
        zones.push(hand.with_hidden(hidden).at(row, side));
        let asking = self.resolving().filter(|_| is_own && view.decision().is_some());
        zones.extend(asking.map(|card| {
            scene::Zone::new("Resolving", Look::Cards, [self.as_printed(card)]).at(2, Side::Left)
        }));
        let seen =
            scene::Zone::new("Seen in the deck", Look::Tiles, self.known_in(seat, Zone::Deck));
        zones.extend((seen.size() > 0).then(|| seen.at(2, Side::Middle)));

        let damage = format!("{}-{}", size(Zone::Level), size(Zone::Clock));
        let mut counters = vec![
            Counter::new("Level-clock", damage, Tint::Plain),
            Counter::new("Deck:", view.deck_name(seat), Tint::Grey),
        ];
        let shown = view.known_in(seat, Zone::Level) | view.known_in(seat, Zone::Clock);
        let colors = [Color::Yellow, Color::Green, Color::Red, Color::Blue].into_iter();
        let colors =
            colors.filter(|&color| shown.iter().any(|card| view.card(card).color == color));
        counters.extend(colors.map(|color| Counter::new(color.to_string(), "", tint(color))));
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
        let rules = Setup::default().rules::<Weiss>().unwrap();
        let revealing = &["reveal", "look"];
        for decks in [["ember", "tide"], ["grove", "ember"]] {
            let entries = &decks.map(|name| Some(rules.settings().deck(name).unwrap()));
            let suite = Suite::<Weiss>::strict(Setup::default(), 3).entries(entries);
            suite.revealing(revealing).check_secrecy();
        }
    }

    #[test]
    #[should_panic(expected = "scenes of worlds with other secrets were compared")]
    fn games_too_short_to_show_a_leak_fail_the_check() {
        let setup = Setup::default().set("max_turns=1");
        Suite::<Weiss>::strict(setup, 3).check_secrecy();
    }

    #[test]
    fn no_question_or_answer_reads_as_code_or_as_the_one_before() {
        let rules = Setup::default().rules::<Weiss>().unwrap();
        let mut prompts = std::collections::BTreeSet::new();
        for decks in [["ember", "tide"], ["grove", "gears"]] {
            let [a, b] = &decks.map(|name| Some(rules.settings().deck(name).unwrap()));
            let game = Weiss::new(rules.settings(), &[a, b], crate::Asking::Everything).unwrap();
            for scene in crate::conformance::random_play::random_scenes(&game, 12) {
                for words in scene.moves.iter().map(|offer| &offer.label).chain([&scene.prompt]) {
                    let mut brackets = words.match_indices('(');
                    assert!(brackets.all(|(at, _)| words[..at].ends_with(' ')), "{words}");
                }
                prompts.insert(scene.prompt.rsplit(": ").next().unwrap().to_owned());
            }
        }
        for asked in
            ["Encore, for [3 stock]?", "Encore, for [discard 1 character]?", "draw a card?"]
        {
            assert!(prompts.contains(asked), "{asked} is not among {prompts:#?}");
        }
        assert!(!prompts.contains("choose a card"), "a choice does not say what it is for");
    }

    #[test]
    fn a_picture_is_looked_for_by_its_file_and_by_its_cards_code() {
        let picture = Some("https://cards.example/b/BM_S15_E001.png?v=1.2".to_owned());
        let card = Card { picture, ..Card::blank("BM/S15-E001") };
        assert_eq!(pictures(&card), ["BM_S15_E001", "BM/S15-E001"]);
    }
}

//! Weiss Schwarz in numbers. A player's own cards go by their names, and the opponent's by their
//! numbers, so that one layout serves against every deck.

use std::sync::Arc;

use super::cards::gist::Gist;
use super::cards::piece::{PIECES_PER_PLAYER, Piece, Player};
use super::hints::prospect::Prospects;
use super::rules::position::MAX_USABLE;
use super::view::sight::Sight;
use super::{AttackType, CardType, Decision, Deck, Move, Settings, Slot, Spot, View, Weiss, Zone};
use crate::core::encoding::{Declared, Encode, Encoder, Layout, sides, small, write};
use crate::{Asking, Game, InputError, Seat};

const FEATURES: [&str; 7] = ["level", "cost", "power", "soul", "climax", "event", "counter"];

/// What a card does.
fn features(card: &super::Card) -> [i16; FEATURES.len()] {
    let [climax, event] =
        [CardType::Climax, CardType::Event].map(|it| (card.card_type == it).into());
    [card.level, card.cost, card.power / 500, card.soul, climax, event, card.is_counter.into()]
        .map(small)
}

const OF_THE_TURN: [Declared; 8] = [
    ("decision", 0..=Decision::ALL.len() as i16, 3, 0.0),
    ("turn", 0..=20, 6, 0.15),
    ("own turn", 0..=1, 1, 1.0),
    ("attackers", 0..=3, 0, 0.5),
    ("climaxes in hand", 0..=3, 0, 0.5),
    ("characters within level", 0..=6, 2, 0.3),
    ("soul of attackers", 0..=12, 0, 0.2),
    ("deficit", -8..=8, 0, 0.2),
];

const OF_A_PLAYER: [Declared; 10] = [
    ("level", 0..=3, 1, 0.7),
    ("clock", 0..=6, 3, 0.3),
    ("damage", 0..=27, 12, 0.2),
    ("hand size", 0..=9, 5, 0.3),
    ("stock", 0..=12, 3, 0.2),
    ("deck size", 0..=45, 25, 0.05),
    ("climaxes in deck", 0..=8, 4, 0.3),
    ("center", 0..=3, 2, 0.4),
    ("back", 0..=2, 1, 0.4),
    ("center power", 0..=36, 10, 0.1),
];

const OF_A_SLOT: [Declared; 4] = [
    ("posture", 0..=3, 0, 0.0),
    ("level", 0..=4, 0, 0.5),
    ("power", 0..=40, 0, 0.1),
    ("soul", 0..=6, 0, 0.5),
];

/// The zones in which each own card is counted, besides the hand.
const COUNTED_ZONES: [Zone; 4] = [Zone::Stage, Zone::WaitingRoom, Zone::Clock, Zone::Level];

#[rustfmt::skip]
const DETAILS: &[&str] = &[
    "replaces", "replaced level", "replaced power", "faces", "wins the battle", "margin", "soul",
    "levels ahead", "copies in hand", "new colour",
    "stock cost", "hand cost", "cards", "stock", "damage", "heal", "power", "board", "other",
];
const OF_A_BATTLE: usize = 3;
const OF_A_CARD: usize = 7;
const OF_AN_EFFECT: usize = 10;

const WITH_A_CARD: [&str; 6] = ["mulligan", "clock", "play", "discard", "level", "accept for"];
const WAYS: [(AttackType, &str); 3] =
    [(AttackType::Direct, "direct"), (AttackType::Frontal, "frontal"), (AttackType::Side, "side")];

/// The first action of each kind of move.
#[derive(Default)]
struct Firsts {
    with_a_card: usize,
    place: usize,
    own_choice: usize,
    opposing_choice: usize,
    with_a_slot: usize,
    swap: usize,
    numbered: usize,
}

/// The encoder of Weiss Schwarz.
pub struct WeissEncoder {
    layout: Layout,
    /// For each piece of the player's deck, its card's place in the layout.
    places: [u8; PIECES_PER_PLAYER],
    firsts: Firsts,
}

impl Encode for Weiss {
    type Encoder = WeissEncoder;
}

fn center() -> impl Iterator<Item = Slot> {
    Slot::ALL.into_iter().filter(|slot| slot.is_center())
}

fn tell_effect(gist: &Gist, tell: &mut impl FnMut(usize, f32)) {
    let Gist { stock_cost, hand_cost, cards, stock, damage, heal, power, board, other, .. } = *gist;
    let all = [stock_cost, hand_cost, cards, stock, damage, heal, power / 2000.0, board, other];
    for (at, amount) in all.into_iter().enumerate().filter(|&(_, amount)| amount != 0.0) {
        tell(OF_AN_EFFECT + at, 0.5 * amount.clamp(-4.0, 4.0));
    }
}

/// What a character with this power would meet in a slot.
fn tell_battle(view: &Sight<'_>, power: i32, slot: Slot, tell: &mut impl FnMut(usize, f32)) {
    let Some(facing) = slot.facing().and_then(|it| view.in_slot(false, it).first()) else { return };
    let margin = power.saturating_sub(view.power(facing));
    tell(OF_A_BATTLE, 1.0);
    tell(OF_A_BATTLE + 1, margin.signum() as f32);
    tell(OF_A_BATTLE + 2, margin.clamp(-5000, 5000) as f32 / 4000.0);
}

fn tell_card(view: &Sight<'_>, card: Piece, tell: &mut impl FnMut(usize, f32)) {
    let ahead = view.printed(card).level - view.own_size(Zone::Level) as i32;
    tell(OF_A_CARD, 0.5 * ahead.clamp(-3, 3) as f32);
    tell(OF_A_CARD + 1, 0.5 * (view.copies(card) & view.hand()).len() as f32);
    if !view.colored_like(Zone::Level).contains(card) {
        tell(OF_A_CARD + 2, 1.0);
    }
}

impl WeissEncoder {
    #[inline]
    fn place(&self, card: Piece) -> usize {
        self.places[card.index() % PIECES_PER_PLAYER].into()
    }

    fn add_actions(&mut self, names: &[&str]) {
        let (layout, firsts) = (&mut self.layout, &mut self.firsts);
        let slots = Slot::ALL.map(Slot::name);
        layout.actions("pass", &Vec::from_iter(Decision::ALL.iter().map(|it| it.name())), "");
        layout.actions("first", &["level up", "refresh"], "");
        layout.actions("choose", &["a face-down card"], "");
        layout.actions("accept", &[""], "");
        firsts.with_a_card = layout.actions.len();
        WITH_A_CARD.into_iter().for_each(|kind| layout.actions(kind, names, ""));
        firsts.place = layout.actions.len();
        for slot in Slot::ALL {
            let kind = if slot.is_center() { "play in front" } else { "play behind" };
            layout.actions(kind, names, &format!("on {}", slot.name()));
        }
        firsts.own_choice = layout.actions.len();
        for zone in Zone::ALL {
            let kind = if zone == Zone::Hand { "choose held" } else { "choose own" };
            layout.actions(kind, names, &format!("in the {}", zone.name()));
        }
        firsts.opposing_choice = layout.actions.len();
        for zone in Zone::ALL {
            let cards = (0..PIECES_PER_PLAYER).map(|it| format!("{it} in the {}", zone.name()));
            layout.places("choose opposing card", cards);
        }
        firsts.with_a_slot = layout.actions.len();
        for kind in ["choose slot", "choose opposing slot", "retire", "to"] {
            layout.places(kind, slots.iter());
        }
        for (_, way) in WAYS {
            slots.iter().for_each(|slot| layout.actions("attack", &[way], &format!("with {slot}")));
        }
        firsts.swap = layout.actions.len();
        layout.places("swap", slots.iter().flat_map(|a| slots.map(|b| format!("{a} and {b}"))));
        firsts.numbered = layout.actions.len();
        for kind in ["use", "resolve", "option"] {
            layout.places(kind, 1..=MAX_USABLE);
        }
    }
}

impl Encoder<Weiss> for WeissEncoder {
    const VERSION: u32 = 1;

    fn new(settings: &Settings, deck: &Option<Arc<Deck>>) -> Result<Self, InputError> {
        Self::in_seat(settings, deck, Seat::FIRST)
    }

    fn in_seat(
        settings: &Settings,
        deck: &Option<Arc<Deck>>,
        seat: Seat,
    ) -> Result<Self, InputError> {
        let game = Weiss::new(settings, &[deck, deck], Asking::RealChoices)?;
        let player = [Player::default(), Player::default().other()][seat.index()];
        let mut layout = Layout { details: DETAILS, ..Layout::default() };
        let (mut places, mut names) = ([0; PIECES_PER_PLAYER], Vec::new());
        for piece in (game.table.prints.mask(|_| true) & player.pieces()).iter() {
            let kind = game.table.faces[piece].kind;
            if kind == piece {
                places[piece.index() % PIECES_PER_PLAYER] = names.len() as u8;
                names.push(game.table.label(piece));
                layout.card(game.table.label(piece), &FEATURES, &features(game.card(piece)));
            }
            places[piece.index() % PIECES_PER_PLAYER] = places[kind.index() % PIECES_PER_PLAYER];
        }
        layout.inputs("", &OF_THE_TURN);
        sides(2).iter().for_each(|side| layout.inputs(side, &OF_A_PLAYER));
        names.iter().for_each(|name| layout.input(&format!("in hand {name}"), 0..=3, 0, 0.3));
        layout.end_glance();

        for side in sides(2) {
            for slot in Slot::ALL {
                layout.inputs(&format!("{side} {}", slot.name()), &OF_A_SLOT);
            }
        }
        for name in &names {
            for zone in COUNTED_ZONES {
                layout.input(&format!("in {} {name}", zone.name()), 0..=4, 0, 0.3);
            }
        }
        let mut encoder = WeissEncoder { layout, places, firsts: Firsts::default() };
        encoder.add_actions(&names);
        Ok(encoder)
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn suits(&self, View(view): &View<'_>) -> bool {
        let mut deck = view.own(view.game.table.prints.mask(|_| true));
        deck.all(|piece| view.label(piece) == self.layout.cards[self.place(piece)].name)
    }

    fn glance(&self, View(view): &View<'_>, mut inputs: &mut [i16]) {
        let is_active = view.active_seat() == view.seat();
        let ready =
            center().filter_map(|slot| (view.in_slot(true, slot) & view.standing()).first());
        let (attackers, soul) =
            ready.fold((0, 0), |(all, soul), it| (all + 1, soul + view.soul(it)));
        let battle = view.attacker().zip(view.defender());
        let deficit =
            battle.map_or(0, |(one, other)| view.power(one) / 500 - view.power(other) / 500);
        let of_the_turn: [_; OF_THE_TURN.len()] = [
            view.decision().map_or(0, |decision| 1 + decision.index() as i16),
            small(view.turns()),
            is_active.into(),
            attackers,
            (view.hand() & view.climaxes()).len() as i16,
            view.characters_within_level().len() as i16,
            small(soul),
            small(deficit),
        ];
        write(&mut inputs, of_the_turn);
        for seat in [view.seat(), view.opponent()] {
            let size = |zone| view.size(seat, zone) as i16;
            let front = center().filter_map(|slot| view.character(seat, slot));
            let (count, power) =
                front.fold((0, 0), |(all, sum), it| (all + 1, sum + view.power(it) / 500));
            let of_a_player: [_; OF_A_PLAYER.len()] = [
                size(Zone::Level),
                size(Zone::Clock),
                7 * size(Zone::Level) + size(Zone::Clock),
                size(Zone::Hand),
                size(Zone::Stock),
                size(Zone::Deck),
                (view.expected_climaxes(seat, Zone::Deck) + 0.5) as i16,
                count,
                size(Zone::Stage) - count,
                small(power / 2),
            ];
            write(&mut inputs, of_a_player);
        }
        view.own(view.hand()).for_each(|card| inputs[self.place(card)] += 1);
    }

    fn look_closer(&self, View(view): &View<'_>, mut inputs: &mut [i16]) {
        for seat in [view.seat(), view.opponent()] {
            for slot in Slot::ALL {
                let of_a_slot = view.character(seat, slot).map_or([0; OF_A_SLOT.len()], |it| {
                    let posture = view.posture(it).map_or(0, |posture| 1 + posture as i32);
                    [posture, view.level(it), view.power(it) / 500, view.soul(it)].map(small)
                });
                write(&mut inputs, of_a_slot);
            }
        }
        for (at, zone) in COUNTED_ZONES.into_iter().enumerate() {
            for card in view.own(view.known_in(view.seat(), zone)) {
                inputs[COUNTED_ZONES.len() * self.place(card) + at] += 1;
            }
        }
    }

    fn action(&self, View(view): &View<'_>, legal: Move) -> Option<usize> {
        let (firsts, passes) = (&self.firsts, Decision::ALL.len());
        let among = |first: usize, kind: usize, card| {
            first + kind * self.layout.cards.len() + self.place(card)
        };
        let with_a_card = |kind, card| among(firsts.with_a_card, kind, card);
        let with_a_slot = |kind: usize, slot: Slot| firsts.with_a_slot + 5 * kind + slot as usize;
        Some(match legal {
            Move::Pass => view.decision()?.index(),
            Move::LevelUpFirst => passes,
            Move::RefreshFirst => passes + 1,
            Move::Choose(Spot::FaceDown) => passes + 2,
            Move::Accept => {
                let asker =
                    view.resolving().filter(|&it| view.owns(it) && view.known().contains(it));
                asker.map_or(passes + 3, |card| with_a_card(5, card))
            }
            Move::Mulligan(card) => with_a_card(0, card),
            Move::Clock(card) => with_a_card(1, card),
            Move::Play(card) => with_a_card(2, card),
            Move::Discard(card) => with_a_card(3, card),
            Move::LevelUp(card) => with_a_card(4, card),
            Move::Place(card, slot) => among(firsts.place, slot as usize, card),
            Move::Choose(Spot::Card(card, zone)) if view.owns(card) => {
                among(firsts.own_choice, zone as usize, card)
            }
            Move::Choose(Spot::Card(card, zone)) => {
                let number = card.index() % PIECES_PER_PLAYER;
                firsts.opposing_choice + zone as usize * PIECES_PER_PLAYER + number
            }
            Move::Choose(Spot::Own(slot)) => with_a_slot(0, slot),
            Move::Choose(Spot::Opposing(slot)) => with_a_slot(1, slot),
            Move::Retire(slot) => with_a_slot(2, slot),
            Move::Slot(slot) => with_a_slot(3, slot),
            Move::Attack(slot, way) => with_a_slot(4 + way as usize, slot),
            Move::Swap(one, other) => firsts.swap + 5 * one as usize + other as usize,
            Move::Use(..) => {
                let mut all = Prospects::new();
                view.prospects(&mut all);
                firsts.numbered + all.iter().position(|it| it.answer == legal)?
            }
            Move::Resolve(number) => firsts.numbered + MAX_USABLE + usize::from(number),
            Move::Branch(number) => firsts.numbered + 2 * MAX_USABLE + usize::from(number),
        })
    }

    #[inline]
    fn details(&self, View(view): &View<'_>, legal: Move, tell: &mut impl FnMut(usize, f32)) {
        match legal {
            Move::Place(card, slot) => {
                if let Some(old) = view.in_slot(true, slot).first() {
                    tell(0, 1.0);
                    tell(1, 0.5 * view.printed(old).level.min(4) as f32);
                    tell(2, view.printed(old).power.min(15_000) as f32 / 5000.0);
                }
                tell_battle(view, view.printed(card).power, slot, tell);
            }
            Move::Attack(slot, way) => {
                let Some(attacker) = view.in_slot(true, slot).first() else { return };
                let facing = slot.facing().and_then(|it| view.in_slot(false, it).first());
                let penalty =
                    facing.filter(|_| way == AttackType::Side).map_or(0, |it| view.level(it));
                tell_battle(view, view.power(attacker), slot, tell);
                tell(OF_A_BATTLE + 3, 0.5 * (view.soul(attacker) - penalty).clamp(0, 8) as f32);
            }
            Move::Clock(card)
            | Move::Discard(card)
            | Move::LevelUp(card)
            | Move::Mulligan(card) => {
                tell_card(view, card, tell);
            }
            Move::Choose(Spot::Card(card, _)) if view.owns(card) => tell_card(view, card, tell),
            Move::Accept => view.offer().into_iter().for_each(|it| tell_effect(it.gist, tell)),
            Move::Use(..) | Move::Resolve(_) | Move::Branch(_) => {
                let mut all = Prospects::new();
                view.prospects(&mut all);
                all.iter()
                    .filter(|it| it.answer == legal)
                    .for_each(|it| tell_effect(it.gist, tell));
            }
            _ => {}
        }
    }
}

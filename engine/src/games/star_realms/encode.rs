//! Star Realms in numbers.

use super::cards::{CardsExt, FACTIONS};
use super::{Cards, Decision, Move, Piece, Settings, Side, StarRealms, Timing, View};
use crate::core::encoding::{
    Declared, Encode, Encoder, Layout, add_copies, side_of, sides, small, write,
};
use crate::deckbuilding::ByCard;
use crate::{Card, CardSet, InputError, Origin};

#[rustfmt::skip]
const FEATURES: [&str; 22] = [
    "Blob", "Federation", "Cult", "Empire", "trade", "combat", "draws", "scraps",
    "cost", "defense", "outpost", "authority", "discards", "destroys",
    "ally trade", "ally combat", "ally draws", "ally authority", "ally other",
    "scrap trade", "scrap combat", "scrap other",
];

/// What a card does.
fn features(cards: &Cards, card: Card) -> [i16; FEATURES.len()] {
    let [first, ally, scrap] = Timing::ALL.map(|timing| cards.gist(card, timing));
    let is = |kind| u32::from(cards.of_kind(kind).contains(card));
    let [blob, federation, cult, empire] = FACTIONS.map(is);
    #[rustfmt::skip]
    let all = [
        blob, federation, cult, empire, first.trade, first.combat, first.draws, first.scraps,
        cards.cost(card), cards.defense(card), is("Outpost"),
        first.authority, first.discards, first.destroys,
        ally.trade, ally.combat, ally.draws, ally.authority,
        ally.scraps + ally.discards + ally.destroys,
        scrap.trade, scrap.combat, scrap.draws + scrap.destroys,
    ];
    all.map(small)
}

const OF_THE_TURN: [Declared; 6] = [
    ("decision", 0..=Decision::ALL.len() as i16, 1, 0.0),
    ("seat", 0..=3, 0, 0.0),
    ("turn", 1..=20, 6, 0.2),
    ("trade", 0..=12, 0, 0.3),
    ("combat", 0..=20, 0, 0.2),
    ("hand size", 0..=5, 0, 0.3),
];

const OF_A_PLAYER: [Declared; 4] = [
    ("authority", 0..=80, 35, 0.1),
    ("deck size", 5..=35, 15, 0.2),
    ("draw pile", 0..=15, 5, 0.2),
    ("defense", 0..=20, 0, 0.2),
];

/// The first features, summed over a player's cards.
const OF_A_DECK: [Declared; 8] = [
    ("Blob cards", 0..=10, 0, 0.3),
    ("Federation cards", 0..=10, 0, 0.3),
    ("Cult cards", 0..=10, 0, 0.3),
    ("Empire cards", 0..=10, 0, 0.3),
    ("trade in deck", 0..=30, 12, 0.1),
    ("combat in deck", 0..=50, 12, 0.1),
    ("draws in deck", 0..=8, 0, 0.3),
    ("scraps in deck", 0..=6, 0, 0.3),
];

/// The kinds of move that name a card and nothing else.
#[rustfmt::skip]
const WITH_A_CARD: [&str; 12] = [
    "buy", "buy to top", "take", "play", "use", "first side of", "second side of",
    "scrap from discards", "scrap from hand", "scrap from row", "copy", "discard",
];

/// Star Realms' encoder.
pub struct StarRealmsEncoder {
    layout: Layout,
    players: usize,
    features: ByCard<[i16; FEATURES.len()]>,
    /// The cards of each card's faction.
    allies: ByCard<CardSet>,
    /// The first action that names a piece, one that names an opponent's base, and one that names
    /// no card.
    firsts: [usize; 3],
}

impl Encode for StarRealms {
    type Encoder = StarRealmsEncoder;
}

impl Encoder<StarRealms> for StarRealmsEncoder {
    const VERSION: u32 = 1;

    fn new(settings: &Settings, (): &()) -> Result<Self, InputError> {
        let (cards, players) = (settings.cards(), settings.players());
        let details = &["own allies", "opposing allies", "lethal"];
        let mut layout = Layout { details, ..Layout::default() };
        layout.inputs("", &OF_THE_TURN);
        for side in sides(players) {
            layout.inputs(side, &OF_A_PLAYER);
            layout.inputs(side, &OF_A_DECK);
        }
        let (mut all, mut allies) = (ByCard::default(), ByCard::default());
        for card in cards.catalogue.all().iter() {
            let name = cards.name(card);
            let is_common = cards.cost(card) == 0 || !cards.by_copies.contains(&card);
            layout.input(&format!("in row {name}"), 0..=1, 0, 0.2);
            for side in sides(players) {
                layout.input(&format!("{side} {name}"), 0..=if is_common { 8 } else { 3 }, 0, 0.3);
            }
            all[card] = features(cards, card);
            allies[card] = cards.faction(card).map(|it| cards.of_kind(it)).unwrap_or_default();
            layout.card(name, &FEATURES, &all[card]);
        }
        layout.end_glance();

        let names = cards.catalogue.names(cards.catalogue.all().iter());
        for name in &names {
            for zone in ["in hand", "in play", "resolving"] {
                layout.input(&format!("{zone} {name}"), 0..=8, 0, 0.3);
            }
            for side in sides(players) {
                layout.input(&format!("{side} base {name}"), 0..=3, 0, 0.5);
                layout.input(&format!("{side} discarded {name}"), 0..=8, 0, 0.3);
            }
        }

        WITH_A_CARD.into_iter().for_each(|kind| layout.actions(kind, &names, ""));
        let pieces = layout.actions.len();
        let copies = cards.copiers.iter().map(|card| format!("copied by {}", cards.name(card)));
        for copy in std::iter::once(String::new()).chain(copies) {
            ["ally", "scrap"].into_iter().for_each(|kind| layout.actions(kind, &names, &copy));
        }
        let (bases, opponents) = (layout.actions.len(), &sides(players)[1..]);
        for side in opponents {
            for kind in ["attack base", "destroy"] {
                layout.actions(kind, &names, &format!("of {side}"));
            }
        }
        let others = layout.actions.len();
        layout.actions("pass", &Vec::from_iter(Decision::ALL.iter().map(|it| it.name())), "");
        layout.actions("play all", &[""], "");
        for side in opponents {
            for kind in ["attack", "attack for 1", "target"] {
                layout.actions(kind, &[side], "");
            }
        }
        let firsts = [pieces, bases, others];
        Ok(StarRealmsEncoder { layout, players, features: all, allies, firsts })
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn glance(&self, view: &View<'_>, inputs: &mut [i16]) {
        let (mut seat, stride) = (view.seat(), 1 + self.players);
        let (mut general, by_card) = inputs
            .split_at_mut(OF_THE_TURN.len() + self.players * (OF_A_PLAYER.len() + OF_A_DECK.len()));
        let of_the_turn: [_; OF_THE_TURN.len()] = [
            view.decision().map_or(0, |decision| 1 + decision.index() as u32),
            seat.index() as u32,
            view.possessions(seat).turns(),
            view.trade(),
            view.combat(),
            view.possessions(seat).hand_size(),
        ];
        write(&mut general, of_the_turn.map(small));
        for side in 0..self.players {
            let (cards, mut sums) = (view.possessions(seat), [0; OF_A_DECK.len()]);
            for card in cards.owned_kinds().iter() {
                by_card[stride * card.index() + 1 + side] = cards.owned(card) as i16;
                add_copies(&mut sums, &self.features[card], cards.owned(card) as i16);
            }
            let defense: u32 = view.bases(seat).map(|base| view.cards().defense(base)).sum();
            let of_a_player: [_; OF_A_PLAYER.len()] = [
                small(view.authority(seat)),
                small(cards.deck_size()),
                small(cards.draw_pile_size()),
                small(defense),
            ];
            write(&mut general, of_a_player);
            write(&mut general, sums);
            seat = seat.next(self.players);
        }
        view.market().in_row().iter().for_each(|card| by_card[stride * card.index()] = 1);
    }

    fn look_closer(&self, view: &View<'_>, inputs: &mut [i16]) {
        let mut add = |zone, card: Card| inputs[(3 + 2 * self.players) * card.index() + zone] += 1;
        view.hand().for_each(|card| add(0, card));
        view.in_play().for_each(|piece| add(1, piece.role()));
        view.resolving().into_iter().for_each(|card| add(2, card));
        let seats = std::iter::once(view.seat()).chain(view.seat().others(self.players));
        for (side, seat) in seats.enumerate() {
            view.bases(seat).for_each(|card| add(3 + 2 * side, card));
            view.possessions(seat).discard_pile().for_each(|card| add(4 + 2 * side, card));
        }
    }

    #[inline]
    fn action(&self, view: &View<'_>, legal: Move) -> Option<usize> {
        let [pieces, bases, others] = self.firsts;
        let with = |kind: usize, card: Card| kind * self.layout.cards.len() + card.index();
        let opponent = |seat| side_of(view.seat(), seat, self.players) - 1;
        let of_piece = |kind: usize, piece: Piece| {
            let copier = view.cards().copiers.iter().position(|card| card == piece.card());
            let copy = copier.filter(|_| piece.card() != piece.role()).map_or(0, |at| at + 1);
            pieces + with(2 * copy + kind, piece.role())
        };
        let play_all = others + Decision::ALL.len();
        Some(match legal {
            Move::Buy(card) => with(0, card),
            Move::BuyToTop(card) => with(1, card),
            Move::Take(card) => with(2, card),
            Move::Play(card) => with(3, card),
            Move::Use(card) => with(4, card),
            Move::Choose(side) => with(5 + usize::from(side != Side::First), view.resolving()?),
            Move::ScrapOwn(card, from) => with(7 + usize::from(from == Origin::Hand), card),
            Move::ScrapRow(card) => with(9, card),
            Move::Copy(card) => with(10, card),
            Move::Discard(card) => with(11, card),
            Move::UseAlly(piece) => of_piece(0, piece),
            Move::Scrap(piece) => of_piece(1, piece),
            Move::AttackBase(seat, card) => bases + with(2 * opponent(seat), card),
            Move::Destroy(seat, card) => bases + with(2 * opponent(seat) + 1, card),
            Move::EndTurn | Move::Pass => others + view.decision()?.index(),
            Move::PlayAll => play_all,
            Move::Attack(seat) => play_all + 1 + 3 * opponent(seat),
            Move::AttackForOne(seat) => play_all + 2 + 3 * opponent(seat),
            Move::Target(seat) => play_all + 3 + 3 * opponent(seat),
        })
    }

    #[inline]
    fn details(&self, view: &View<'_>, legal: Move, tell: &mut impl FnMut(usize, f32)) {
        let allies =
            |seat, card| 0.3 * view.possessions(seat).owned_among(self.allies[card]) as f32;
        match legal {
            Move::Buy(card) | Move::BuyToTop(card) | Move::Take(card) => {
                tell(0, allies(view.seat(), card));
            }
            Move::AttackBase(seat, card) | Move::Destroy(seat, card) => tell(1, allies(seat, card)),
            Move::ScrapRow(card) => tell(1, allies(view.seat().next(self.players), card)),
            Move::Attack(seat) if view.combat() as i32 >= view.authority(seat) => tell(2, 3.0),
            _ => {}
        }
    }
}

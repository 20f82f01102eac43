//! Star Realms in numbers.

use super::cards::gist::Gist;
use super::cards::{CardsExt, FACTIONS, Type};
use super::{Cards, Decision, Destination, Move, Piece, Settings, Side, StarRealms, Timing, View};
use crate::core::encoding::{
    Declared, Encode, Encoder, Layout, add_copies, side_of, sides, small, write,
};
use crate::deckbuilding::WideTable;
use crate::{Card, InputError, Origin, Seat, WideSet};

#[rustfmt::skip]
const FEATURES: [&str; 24] = [
    "Blob", "Federation", "Cult", "Empire", "trade", "combat", "draws", "scraps",
    "cost", "defense", "outpost", "authority", "discards", "destroys",
    "ally trade", "ally combat", "ally draws", "ally authority", "ally other",
    "scrap trade", "scrap combat", "scrap other",
    "hero", "worth",
];

/// Places among the features.
const TRADE: usize = 4;
const COST: usize = 8;
const SCRAP_COMBAT: usize = 20;

/// The factions that have a feature: the printed ones, or a game's own first four.
fn factions_of(cards: &Cards) -> [&'static str; 4] {
    let own = cards.factions.iter().copied();
    let mut all = own.chain(FACTIONS.into_iter().filter(|it| !cards.factions.contains(it)));
    FACTIONS.map(|_| all.next().unwrap_or_default())
}

/// What a card does. The last two features are for the cards that the others describe poorly.
fn features(cards: &Cards, card: Card) -> [i16; FEATURES.len()] {
    let [first, ally, second, double, scrap] = Timing::ALL.map(|timing| cards.gist(card, timing));
    let of_allies =
        |amount: fn(&Gist) -> u32| amount(&ally) + amount(&second) + amount(&double) / 2;
    let is = |kind| u32::from(cards.all_of_kind(kind).contains(card));
    let [blob, federation, cult, empire] = factions_of(cards).map(is);
    let worth = if cards.is_plain { 0 } else { cards.worth(card).round() as u32 };
    #[rustfmt::skip]
    let all = [
        blob, federation, cult, empire, first.trade, first.combat, first.draws, first.scraps,
        cards.cost(card), cards.defense(card), is("Outpost"),
        first.authority, first.discards, first.destroys,
        of_allies(|it| it.trade), of_allies(|it| it.combat), of_allies(|it| it.draws),
        of_allies(|it| it.authority), of_allies(|it| it.scraps + it.discards + it.destroys),
        scrap.trade, scrap.combat, scrap.draws + scrap.destroys,
        cards.is_a(card, Type::Hero).into(), worth,
    ];
    all.map(small)
}

/// A plain game asks only these, and its layout has no place for the others.
const PLAIN_DECISIONS: usize = Decision::Opponent.index() + 1;

/// They follow the number of the decision.
const OF_THE_TURN: [Declared; 5] = [
    ("seat", 0..=3, 0, 0.0),
    ("turn", 1..=20, 6, 0.2),
    ("trade", 0..=12, 0, 0.3),
    ("combat", 0..=20, 0, 0.2),
    ("hand size", 0..=5, 0, 0.3),
];

/// What the turn may still bring, since bases are used before the hand is played.
const OF_THE_PROSPECT: [Declared; 7] = [
    ("trade with hand", 0..=14, 0, 0.3),
    ("combat with hand", 0..=24, 0, 0.2),
    ("draws in hand", 0..=3, 0, 0.3),
    ("combat to scrap", 0..=10, 0, 0.2),
    ("short of lethal", 0..=12, 12, 0.3),
    ("dearest affordable", 0..=8, 0, 0.3),
    ("short of a dearer", 0..=4, 0, 0.3),
];

const OF_A_PLAYER: [Declared; 8] = [
    ("authority", 0..=80, 35, 0.1),
    ("deck size", 5..=35, 15, 0.2),
    ("draw pile", 0..=15, 5, 0.2),
    ("defense", 0..=20, 0, 0.2),
    ("cost of bases", 0..=24, 0, 0.1),
    ("cost of deck", 0..=70, 20, 0.07),
    ("trade discarded", 0..=20, 4, 0.1),
    ("combat discarded", 0..=30, 4, 0.1),
];

/// The first features, summed over a player's cards: one for each faction, and then these.
const OF_A_DECK: [Declared; 4] = [
    ("trade in deck", 0..=30, 12, 0.1),
    ("combat in deck", 0..=50, 12, 0.1),
    ("draws in deck", 0..=8, 0, 0.3),
    ("scraps in deck", 0..=6, 0, 0.3),
];

const SUMS: usize = FACTIONS.len() + OF_A_DECK.len();

const DETAILS: &[&str] =
    &["own allies", "opposing allies", "lethal", "lethal with scraps", "next buy", "unspent"];

/// The kinds of move that name a card and nothing else.
#[rustfmt::skip]
const WITH_A_CARD: [&str; 12] = [
    "buy", "buy to top", "take", "play", "use", "first side of", "second side of",
    "scrap from discards", "scrap from hand", "scrap from row", "copy", "discard",
];

/// Those that only a game that is not plain has.
#[rustfmt::skip]
const MORE_WITH_A_CARD: [&str; 12] = [
    "buy to hand", "buy to play", "take to top", "take to hand", "take to play", "reveal", "recall",
    "give up", "put back", "keep", "return", "third side of",
];
/// The first two are a plain game's.
const WITH_A_PIECE: [&str; 4] = ["ally", "scrap", "second ally", "double ally"];
const WITH_A_BASE: [&str; 3] = ["attack base", "destroy", "return"];

/// Star Realms' encoder.
pub struct StarRealmsEncoder {
    layout: Layout,
    players: usize,
    features: WideTable<[i16; FEATURES.len()]>,
    /// The cards of each card's factions.
    allies: WideTable<WideSet>,
    /// The first action that names a piece, one that names an opponent's base, and one that names
    /// no card.
    firsts: [usize; 3],
    /// How many the game has of the decisions, of [`WITH_A_PIECE`] and of [`WITH_A_BASE`].
    decisions: usize,
    with_a_piece: usize,
    with_a_base: usize,
}

impl Encode for StarRealms {
    type Encoder = StarRealmsEncoder;
}

/// The combat that would put a seat out, through its outposts.
#[inline]
fn combat_to_finish(view: &View<'_>, seat: Seat) -> i64 {
    let cards = view.cards();
    let outposts = view.bases(seat).filter(|&base| cards.outposts.contains(base));
    let in_the_way = outposts.map(|base| cards.defense(base)).sum::<u32>() + view.shield(seat);
    i64::from(view.authority(seat)) + i64::from(in_the_way)
}

impl StarRealmsEncoder {
    /// The sums of some features, from the `first` on.
    #[inline(always)]
    fn sums<const N: usize>(&self, first: usize, cards: impl Iterator<Item = Card>) -> [i16; N] {
        let mut sums = [0; N];
        cards.for_each(|card| add_copies(&mut sums, &self.features[card][first..], 1));
        sums
    }

    #[inline]
    fn combat_to_scrap(&self, view: &View<'_>) -> i64 {
        let scraps = view.pieces_offering(Timing::Scrap).map(|piece| piece.role());
        self.sums::<1>(SCRAP_COMBAT, scraps)[0].into()
    }

    #[inline]
    fn prospect(&self, view: &View<'_>) -> [i16; OF_THE_PROSPECT.len()] {
        let [trade, combat, draws] = self.sums(TRADE, view.hand()).map(i64::from);
        let (trade, combat) = (trade + i64::from(view.trade()), combat + i64::from(view.combat()));
        let (spare, mut dearest, mut short) = (self.combat_to_scrap(view), 0, i64::MAX);
        let lethal = view.opponents().map(|seat| combat_to_finish(view, seat)).min().unwrap_or(0);
        for cost in view.market().row().map(|card| i64::from(self.features[card][COST])) {
            dearest = dearest.max(if cost <= trade { cost } else { 0 });
            short = short.min(if cost <= trade { i64::MAX } else { cost - trade });
        }
        let lacking = (lethal - combat - spare).clamp(0, 12);
        [trade, combat, draws, spare, lacking, dearest, short.min(4)].map(small)
    }

    /// What is left of the trade after a buy: the cost of the dearest card that it then pays for, and
    /// the rest.
    #[inline]
    fn after_buying(&self, view: &View<'_>, bought: Card) -> (u32, u32) {
        let cost = |card: Card| self.features[card][COST] as u32;
        let left = view.trade().saturating_sub(cost(bought));
        let others = view.market().row().filter(|&card| card != bought).map(cost);
        let next = others.map(|cost| if cost <= left { cost } else { 0 }).max().unwrap_or(0);
        (next, left - next)
    }
}

impl Encoder<StarRealms> for StarRealmsEncoder {
    const VERSION: u32 = 1;

    fn new(settings: &Settings, (): &()) -> Result<Self, InputError> {
        let (cards, players) = (settings.cards(), settings.players());
        let mut layout = Layout { details: DETAILS, ..Layout::default() };
        let (decisions, with_a_piece, with_a_base) = match cards.is_plain {
            true => (PLAIN_DECISIONS, 2, 2),
            false => (Decision::ALL.len(), WITH_A_PIECE.len(), WITH_A_BASE.len()),
        };
        let mut feature_names = FEATURES;
        feature_names[..4].copy_from_slice(&factions_of(cards));
        layout.input("decision", 0..=decisions as i16, 1, 0.0);
        layout.inputs("", &OF_THE_TURN);
        layout.inputs("", &OF_THE_PROSPECT);
        for side in sides(players) {
            layout.inputs(side, &OF_A_PLAYER);
            for faction in factions_of(cards) {
                layout.input(&format!("{side} {faction} cards"), 0..=10, 0, 0.3);
            }
            layout.inputs(side, &OF_A_DECK);
        }
        let (mut all, mut allies) = (WideTable::default(), WideTable::default());
        for card in cards.catalogue.every().iter() {
            let name = cards.name(card);
            let is_common = cards.cost(card) == 0 || !cards.by_copies.contains(&card);
            layout.input(&format!("in row {name}"), 0..=1, 0, 0.2);
            for side in sides(players) {
                layout.input(&format!("{side} {name}"), 0..=if is_common { 8 } else { 3 }, 0, 0.3);
            }
            all[card] = features(cards, card);
            allies[card] = cards.fellows(card);
            layout.card(name, &feature_names, &all[card]);
        }
        layout.end_glance();

        let names = cards.catalogue.names(cards.catalogue.every().iter());
        for name in &names {
            for zone in ["in hand", "in play", "resolving"] {
                layout.input(&format!("{zone} {name}"), 0..=8, 0, 0.3);
            }
            for side in sides(players) {
                layout.input(&format!("{side} base {name}"), 0..=3, 0, 0.5);
                layout.input(&format!("{side} discarded {name}"), 0..=8, 0, 0.3);
            }
        }

        if !cards.is_plain {
            for right in &cards.rights {
                layout.input(
                    &format!("next {} {}", right.kind.name, right.to.name()),
                    0..=2,
                    0,
                    0.5,
                );
            }
            for side in sides(players) {
                layout.inputs(side, &[("face down", 0..=5, 0, 0.3), ("events due", 0..=3, 0, 0.3)]);
            }
        }

        let more = if cards.is_plain { &[][..] } else { &MORE_WITH_A_CARD };
        WITH_A_CARD.iter().chain(more).for_each(|kind| layout.actions(kind, &names, ""));
        let pieces = layout.actions.len();
        let copies = cards.copiers.iter().map(|card| format!("copied by {}", cards.name(card)));
        for copy in std::iter::once(String::new()).chain(copies) {
            WITH_A_PIECE[..with_a_piece]
                .iter()
                .for_each(|kind| layout.actions(kind, &names, &copy));
        }
        let (bases, opponents) = (layout.actions.len(), &sides(players)[1..]);
        for side in opponents {
            for kind in &WITH_A_BASE[..with_a_base] {
                layout.actions(kind, &names, &format!("of {side}"));
            }
        }
        let others = layout.actions.len();
        layout.actions(
            "pass",
            &Vec::from_iter(Decision::ALL[..decisions].iter().map(|it| it.name())),
            "",
        );
        layout.actions("play all", &[""], "");
        for side in opponents {
            for kind in ["attack", "attack for 1", "target"] {
                layout.actions(kind, &[side], "");
            }
        }
        if !cards.is_plain {
            layout.actions("join", &cards.factions, "");
        }
        let firsts = [pieces, bases, others];
        Ok(StarRealmsEncoder {
            layout,
            players,
            features: all,
            allies,
            firsts,
            decisions,
            with_a_piece,
            with_a_base,
        })
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    fn glance(&self, view: &View<'_>, inputs: &mut [i16]) {
        let (mut seat, stride) = (view.seat(), 1 + self.players);
        let of_players = self.players * (OF_A_PLAYER.len() + SUMS);
        let (mut general, by_card) =
            inputs.split_at_mut(1 + OF_THE_TURN.len() + OF_THE_PROSPECT.len() + of_players);
        let of_the_turn: [_; 1 + OF_THE_TURN.len()] = [
            view.decision().map_or(0, |decision| 1 + decision.index() as u32),
            seat.index() as u32,
            view.possessions(seat).turns(),
            view.trade(),
            view.combat(),
            view.possessions(seat).hand_size(),
        ];
        write(&mut general, of_the_turn.map(small));
        write(&mut general, self.prospect(view));
        for side in 0..self.players {
            let (cards, mut sums, mut cost) = (view.possessions(seat), [0; SUMS], [0]);
            for card in cards.all_owned_kinds().iter() {
                let (copies, features) = (cards.owned(card) as i16, &self.features[card]);
                by_card[stride * card.index() + 1 + side] = copies;
                add_copies(&mut sums, features, copies);
                add_copies(&mut cost, &features[COST..], copies);
            }
            let [cost_of_bases, defense] = self.sums(COST, view.bases(seat));
            let [trade_discarded, combat_discarded] = self.sums(TRADE, cards.discard_pile());
            let of_a_player: [_; OF_A_PLAYER.len()] = [
                small(view.authority(seat)),
                small(cards.deck_size()),
                small(cards.draw_pile_size()),
                defense,
                cost_of_bases,
                cost[0],
                trade_discarded,
                combat_discarded,
            ];
            write(&mut general, of_a_player);
            write(&mut general, sums);
            seat = seat.next(self.players);
        }
        view.market().row().for_each(|card| by_card[stride * card.index()] = 1);
    }

    fn look_closer(&self, view: &View<'_>, inputs: &mut [i16]) {
        let (by_card, more) = inputs.split_at_mut((3 + 2 * self.players) * self.layout.cards.len());
        let mut add = |zone, card: Card| by_card[(3 + 2 * self.players) * card.index() + zone] += 1;
        view.hand().chain(view.secrets()).for_each(|card| add(0, card));
        view.in_play().for_each(|piece| add(1, piece.role()));
        view.resolving().into_iter().for_each(|card| add(2, card));
        let seats = std::iter::once(view.seat()).chain(view.seat().others(self.players));
        for (side, seat) in seats.clone().enumerate() {
            let on_the_table =
                view.state.players[seat].fixtures.iter().chain(view.missions_done(seat));
            on_the_table.for_each(|card| add(3 + 2 * side, card));
            view.possessions(seat).discard_pile().for_each(|card| add(4 + 2 * side, card));
        }
        let rights =
            view.state.ledger.rights[..view.cards().rights.len()].iter().map(|&it| it.into());
        let players = seats.map(|seat| &view.state.players[seat]);
        let counts = rights.chain(players.flat_map(|it| [it.secrets.len(), it.due.len()]));
        more.iter_mut().zip(counts).for_each(|(input, count): (_, usize)| *input = count as i16);
    }

    #[inline]
    fn action(&self, view: &View<'_>, legal: Move) -> Option<usize> {
        let [pieces, bases, others] = self.firsts;
        let with = |kind: usize, card: Card| kind * self.layout.cards.len() + card.index();
        let opponent = |seat| side_of(view.seat(), seat, self.players) - 1;
        let of_piece = |kind: usize, piece: Piece| {
            let copier = view.cards().copiers.iter().position(|card| card == piece.card());
            let copy = copier.filter(|_| piece.card() != piece.role()).map_or(0, |at| at + 1);
            pieces + with(self.with_a_piece * copy + kind, piece.role())
        };
        let of_base =
            |kind: usize, seat, card| bases + with(self.with_a_base * opponent(seat) + kind, card);
        let play_all = others + self.decisions;
        Some(match legal {
            Move::Buy(card) => with(0, card),
            Move::BuyToTop(card) => with(1, card),
            Move::Take(card) => with(2, card),
            Move::Play(card) => with(3, card),
            Move::Use(card) => with(4, card),
            Move::Choose(Side::Third) => with(23, view.resolving()?),
            Move::Choose(side) => with(5 + usize::from(side != Side::First), view.resolving()?),
            Move::ScrapOwn(card, from) => with(7 + usize::from(from == Origin::Hand), card),
            Move::ScrapRow(card) => with(9, card),
            Move::Copy(card) => with(10, card),
            Move::Discard(card) => with(11, card),
            Move::UseAlly(piece) => of_piece(0, piece),
            Move::Scrap(piece) => of_piece(1, piece),
            Move::AttackBase(seat, card) => of_base(0, seat, card),
            Move::Destroy(seat, card) => of_base(1, seat, card),
            Move::EndTurn | Move::Pass => others + view.decision()?.index(),
            Move::PlayAll => play_all,
            Move::Attack(seat) => play_all + 1 + 3 * opponent(seat),
            Move::AttackForOne(seat) => play_all + 2 + 3 * opponent(seat),
            Move::Target(seat) => play_all + 3 + 3 * opponent(seat),
            Move::BuyTo(card, to) => with(12 + usize::from(to == Destination::Play), card),
            Move::TakeTo(card, to) => with(13 + to as usize, card),
            Move::Reveal(card) => with(17, card),
            Move::Recall(card) => with(18, card),
            Move::GiveUp(card) => with(19, card),
            Move::PutBack(card) => with(20, card),
            Move::Keep(card) => with(21, card),
            Move::Return(seat, card) if seat == view.seat() => with(22, card),
            Move::Return(seat, card) => of_base(2, seat, card),
            Move::UseSecondAlly(piece) => of_piece(2, piece),
            Move::UseDoubleAlly(piece) => of_piece(3, piece),
            Move::Join(faction) => play_all + 1 + 3 * (self.players - 1) + usize::from(faction),
        })
    }

    #[inline]
    fn details(&self, view: &View<'_>, legal: Move, tell: &mut impl FnMut(usize, f32)) {
        let allies = |seat, card| 0.3 * view.possessions(seat).owned_of(self.allies[card]) as f32;
        let next_seat = view.seat().next(self.players);
        let can_finish = |seat| {
            i64::from(view.combat()) + self.combat_to_scrap(view) >= combat_to_finish(view, seat)
        };
        let is_lethal_with_scraps = match legal {
            Move::Attack(seat) => can_finish(seat),
            Move::AttackBase(seat, base) => {
                view.cards().outposts.contains(base) && can_finish(seat)
            }
            Move::Scrap(piece) => {
                self.features[piece.role()][SCRAP_COMBAT] > 0 && view.opponents().any(can_finish)
            }
            _ => false,
        };
        if is_lethal_with_scraps {
            tell(3, 3.0);
        }
        if let Move::Buy(card) | Move::BuyToTop(card) | Move::BuyTo(card, _) = legal {
            let (next, unspent) = self.after_buying(view, card);
            tell(4, 0.3 * next as f32);
            tell(5, 0.3 * unspent.min(4) as f32);
        }
        match legal {
            _ if let Some(card) = legal.acquired() => {
                tell(0, allies(view.seat(), card));
                tell(1, allies(next_seat, card));
            }
            Move::AttackBase(seat, card) | Move::Destroy(seat, card) => tell(1, allies(seat, card)),
            Move::ScrapRow(card) => tell(1, allies(next_seat, card)),
            Move::Attack(seat)
                if view.combat() as i32 >= view.authority(seat) + view.shield(seat) as i32 =>
            {
                tell(2, 3.0)
            }
            _ => {}
        }
    }
}

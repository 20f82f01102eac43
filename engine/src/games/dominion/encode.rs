//! Dominion in numbers.

use super::cards::CardsExt;
use super::cards::definition::Definition;
use super::cards::effect::Label;
use super::cards::kinds::{MAX_LIBRARY, Type};
use super::cards::library::BASE_SET;
use super::cards::traits::Trait;
use super::state::{Board, Holder, Spot};
use super::{Decision, Dominion, Move, Settings, View};
use crate::core::encoding::{
    Declared, Encode, Encoder, Layout, Proviso, add_copies, sides, small, write,
};
use crate::deckbuilding::MAX_CARDS;
use crate::{Card, CardSet, InputError};

/// A pile is short of this many cards.
const AMPLE: u32 = 8;

#[rustfmt::skip]
const FEATURES: [&str; 27] = [
    "cards", "actions", "buys", "coins", "terminal", "attack", "gainer", "trasher",
    "cost", "money", "points", "points by size", "action", "reaction", "curser", "upgrader",
    "repeats", "village", "later cards", "later actions", "later coins", "victory tokens", "discount",
    "points by cards", "other costs", "abilities", "event",
];

/// What a card does.
fn features(card: &Definition) -> [i16; FEATURES.len()] {
    let (gist, is_action) = (card.gist, card.types.has(Type::Action));
    let money = if card.types.has(Type::Treasure) { gist.coins } else { 0 };
    [
        small(gist.cards + gist.draws_to.saturating_sub(4)),
        small(gist.actions),
        small(gist.buys),
        small(gist.coins - money + 3 * u32::from(gist.cashes_in)),
        (is_action && gist.actions == 0).into(),
        gist.attacks.into(),
        (gist.gain.is_some() || gist.gains.is_some()).into(),
        (gist.thins || gist.cashes_in).into(),
        small(card.cost.coins),
        small(money),
        card.points.into(),
        small(30u16.checked_div(card.cards_per_point).unwrap_or(0)),
        is_action.into(),
        card.types.has(Type::Reaction).into(),
        gist.inflicts.is_some().into(),
        gist.upgrade.is_some().into(),
        small(gist.repeats),
        (gist.actions > 1).into(),
        small(gist.later.cards),
        small(gist.later.actions),
        small(gist.later.coins),
        small(gist.points),
        small(gist.discount),
        card.scores.is_some().into(),
        (!card.cost.is_in_coins()).into(),
        (!card.abilities.is_empty() && !card.types.has(Type::Reaction)).into(),
        card.types.has(Type::Event).into(),
    ]
}

const OF_THE_TURN: [Declared; 11] = [
    // The decisions that are rarer still share the last value.
    ("decision", 0..=Decision::Inflict as i16 + 1, 1, 0.0),
    ("seat", 0..=3, 0, 0.0),
    ("turn", 1..=30, 10, 0.2),
    ("coins", 0..=20, 0, 0.3),
    ("buys", 0..=4, 0, 0.5),
    ("playable Actions", 0..=3, 0, 0.5),
    ("lead", -40..=40, 0, 0.2),
    ("gains to end", 0..=8, 8, 0.5),
    ("draw pile", 0..=15, 5, 0.2),
    ("money in deck", 0..=40, 12, 0.2),
    ("Actions to spare", -6..=6, 0, 0.3),
];

/// The first features, summed over the viewer's cards.
const OF_THE_DECK: [Declared; 8] = [
    ("cards", 0..=24, 0, 0.1),
    ("actions", 0..=20, 0, 0.1),
    ("buys", 0..=6, 0, 0.2),
    ("coins", 0..=16, 0, 0.1),
    ("terminals", 0..=10, 0, 0.2),
    ("attacks", 0..=3, 0, 0.2),
    ("gainers", 0..=4, 0, 0.2),
    ("trashers", 0..=2, 0, 0.2),
];

const OF_THE_REST: [Declared; 3] =
    [("actions", 0..=20, 1, 0.3), ("own turn", 0..=1, 1, 1.0), ("empty piles", 0..=3, 0, 1.0)];

const OF_A_PLAYER: [Declared; 3] =
    [("points", -10..=100, 3, 0.1), ("hand size", 0..=20, 5, 0.2), ("discards", 0..=50, 5, 0.1)];

/// Only rules with Debt, Coffers or their like, or with a Landmark, have these, after all others.
const OF_A_LATER_TURN: [Declared; 2] = [("Potions", 0..=4, 0, 0.5), ("steered", 0..=1, 0, 1.0)];
const TOKENS_OF_A_PLAYER: [Declared; 4] = [
    ("Debt", 0..=40, 0, 0.2),
    ("Coffers", 0..=20, 0, 0.3),
    ("-1 Card token", 0..=1, 0, 1.0),
    ("-$1 token", 0..=1, 0, 1.0),
];
const OF_A_LATER_CARD: [&str; 4] = ["beside the supply", "on mats", "tokens on", "own tokens on"];

#[rustfmt::skip]
const DETAILS: &[&str] = &[
    "ends the game in a loss", "last of its pile", "first copy",
    "victory tokens on its pile", "other tokens on its pile", "own tokens on its pile",
];

/// Dominion's encoder.
pub struct DominionEncoder {
    layout: Layout,
    players: usize,
    by_id: Box<[Known; MAX_LIBRARY]>,
    /// Where the actions of each decision start, with its pass.
    firsts: Vec<Option<usize>>,
    spend: Option<usize>,
    has_tokens: bool,
}

/// What a glance needs of a card.
#[derive(Clone, Copy, Default)]
struct Known {
    /// Its place among the cards of the layout.
    place: Option<u16>,
    features: [i16; OF_THE_DECK.len()],
}

impl Encode for Dominion {
    type Encoder = DominionEncoder;
}

impl DominionEncoder {
    #[inline(always)]
    fn place(&self, view: &View<'_>, card: Card) -> Option<usize> {
        self.by_id[view.cards.id(card).index()].place.map(usize::from)
    }

    /// Writes each card's `INPUTS`, which are two and one for each player. Gives the sums of the
    /// viewer's deck, and its Actions. One loop over the game's cards is easier to predict than one
    /// over each deck.
    #[inline]
    fn glance_at_cards<const PLAYERS: usize, const INPUTS: usize>(
        &self,
        view: &View<'_>,
        inputs: &mut [i16],
    ) -> ([i16; OF_THE_DECK.len()], i16) {
        let (by_card, mut seat) = (inputs.as_chunks_mut::<INPUTS>().0, view.seat());
        let decks = [(); PLAYERS].map(|()| {
            let next = seat.next(PLAYERS);
            &view.totals(std::mem::replace(&mut seat, next)).owned
        });
        let in_game = decks.iter().fold(view.in_stock(), |all, deck| all | deck.kinds());
        let (mut sums, mut actions, all_actions) =
            ([0; OF_THE_DECK.len()], 0, view.cards.actions());
        for card in in_game.iter() {
            let known = &self.by_id[view.cards.id(card).index()];
            let Some(place) = known.place.map(usize::from) else { continue };
            let (of_card, copies) = (&mut by_card[place], decks.map(|deck| deck.of(card) as i16));
            of_card[..2].copy_from_slice(&[1, AMPLE.saturating_sub(view.supply(card)) as i16]);
            of_card[2..].copy_from_slice(&copies);
            add_copies(&mut sums, &known.features, copies[0]);
            actions += copies[0] * i16::from(all_actions.contains(card));
        }
        for card in view.state.stock.landscapes.iter() {
            self.place(view, card).into_iter().for_each(|place| by_card[place][0] = 1);
        }
        (sums, actions)
    }

    #[inline(never)]
    fn look_at_tokens(&self, view: &View<'_>, mut inputs: &mut [i16]) {
        let (state, me) = (view.state, view.seat());
        write(&mut inputs, [view.potions(), state.ledger.possessor.is_some().into()].map(small));
        for seat in std::iter::once(me).chain(view.opponents()) {
            let [coffers, card, coin] = [Label::COFFERS, Label::MINUS_CARD, Label::MINUS_COIN]
                .map(|label| state.tokens.of(Holder::Seat(seat), label));
            write(&mut inputs, [view.debt(seat), coffers, card, coin].map(small));
        }
        let mut add = |what: usize, card, count: u32| {
            let Some(place) = self.place(view, card) else { return };
            let input = &mut inputs[OF_A_LATER_CARD.len() * place + what];
            *input = input.saturating_add(small(count));
        };
        (state.stock.landscapes | state.stock.offered).iter().for_each(|card| add(0, card, 1));
        state
            .stock
            .apart
            .iter()
            .for_each(|card| add(0, card, state.left_in_pile(card, view.cards)));
        for bunch in state.loose.all().iter().filter(|it| it.owner == me) {
            if let Spot::Mat(_) = bunch.spot {
                add(1, bunch.card, bunch.copies.into());
            }
        }
        for &(holder, _, count) in state.tokens.all() {
            match holder {
                Holder::Pile(card) => add(2, card, count.into()),
                Holder::Placed(seat, card) if seat == me => add(3, card, count.into()),
                _ => {}
            }
        }
    }

    #[inline(never)]
    fn tell_tokens(view: &View<'_>, card: Card, tell: &mut dyn FnMut(usize, f32)) {
        let head = Board::head_of(card, view.cards);
        for &(holder, label, count) in view.state.tokens.all() {
            let amount = 0.5 * f32::from(count.min(8));
            if holder == Holder::Pile(head) {
                tell(3 + usize::from(label != Label::VICTORY), amount);
            } else if holder == Holder::Placed(view.seat(), head) {
                tell(5, amount);
            }
        }
    }

    /// The viewer's coins, with those of the Treasures in hand, and its Actions that can be played.
    #[inline(always)]
    fn means(view: &View<'_>) -> (u32, u32) {
        if view.is_buying() {
            return (view.state.means().unwrap_or(0), 0);
        }
        let cards = view.cards();
        view.hand().fold((view.coins(), 0), |(coins, playable), card| {
            let is_playable = view.actions() > 0 && cards.actions().contains(card);
            (coins + cards.money(card), playable + u32::from(is_playable))
        })
    }
}

impl Encoder<Dominion> for DominionEncoder {
    const VERSION: u32 = 1;

    fn new(settings: &Settings, wanted: &CardSet) -> Result<Self, InputError> {
        let (library, players) = (settings.library(), settings.players());
        let kingdom = settings.kingdom(&[wanted]);
        let (possible, draws_cards) = (kingdom.all_cards(library), kingdom.missing > 0);

        let mut layout = Layout { draws_cards, details: DETAILS, ..Layout::default() };
        layout.inputs("", &OF_THE_TURN);
        layout.inputs("deck's", &OF_THE_DECK);
        for side in sides(players) {
            layout.input(&format!("{side} deck size"), 5..=50, 20, 0.2);
        }
        let mut by_id = Box::new([Known::default(); MAX_LIBRARY]);
        for (&id, place) in possible.iter().zip(0..) {
            let (name, features, starting) =
                (library.names.of(id), features(&library[id]), library[id].start as i16);
            let is_certain = kingdom.certain.contains(&id) || starting > 0;
            layout.input(&format!("in game {name}"), 0..=1, is_certain.into(), 0.5);
            layout.input(&format!("shortage of {name}"), 0..=AMPLE as i16, 0, 0.3);
            for side in sides(players) {
                layout.input(&format!("{side} {name}"), 0..=12, starting, 0.5);
            }
            layout.card(name, &FEATURES, &features);
            if library[id].types.has(Type::Landmark) {
                layout.provisos.push(Proviso { name: name.to_owned(), is_certain });
            }
            by_id[id.index()] =
                Known { place: Some(place), features: std::array::from_fn(|at| features[at]) };
        }
        for &(original, stand_in) in possible.iter().flat_map(|&id| &library[id].changes) {
            by_id[stand_in.index()] = by_id[original.index()];
        }
        layout.end_glance();

        layout.inputs("", &OF_THE_REST);
        sides(players).iter().for_each(|side| layout.inputs(side, &OF_A_PLAYER));
        let names = Vec::from_iter(possible.iter().map(|&id| library.names.of(id)));
        for name in &names {
            layout.input(&format!("supply {name}"), 0..=60, 10, 0.1);
            layout.input(&format!("in hand {name}"), 0..=12, 0, 0.5);
            layout.input(&format!("in play {name}"), 0..=12, 0, 0.5);
            layout.input(&format!("resolving {name}"), 0..=1, 0, 1.0);
        }
        let has_tokens = possible
            .iter()
            .map(|&id| &library[id])
            .any(|card| card.traits.has(Trait::Intricate) || card.types.has(Type::Landmark));
        if has_tokens {
            layout.inputs("", &OF_A_LATER_TURN);
            sides(players).iter().for_each(|side| layout.inputs(side, &TOKENS_OF_A_PLAYER));
            for name in &names {
                for what in OF_A_LATER_CARD {
                    layout.input(&format!("{what} {name}"), 0..=24, 0, 0.5);
                }
            }
        }
        // A game of the base set's kinds of card asks only the first decisions.
        let is_basic =
            |id: &_| library[*id].set == Some(BASE_SET) && !library[*id].traits.has(Trait::Lively);
        let mut firsts = Vec::new();
        for &decision in Decision::ALL {
            let is_asked =
                decision.index() <= Decision::DiscardDeck.index() || !possible.iter().all(is_basic);
            firsts.push(is_asked.then_some(layout.actions.len()));
            if !is_asked {
                continue;
            }
            layout.actions("pass", &[decision.name()], "");
            match decision {
                Decision::Choose => layout.places("choose", 1..=MAX_CARDS),
                _ => layout.actions(decision.name(), &names, ""),
            }
            if decision == Decision::Treasure {
                layout.actions("play all", &[""], "");
            }
        }
        let spend =
            possible.iter().any(|&id| library[id].traits.has(Trait::Intricate)).then(|| {
                layout.actions("spend coffers", &[""], "");
                layout.actions("repay debt", &[""], "");
                layout.actions.len() - 2
            });
        Ok(DominionEncoder { layout, players, by_id, firsts, spend, has_tokens })
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    fn glance(&self, view: &View<'_>, inputs: &mut [i16]) {
        let me = view.seat();
        let (mut general, rest) = inputs.split_at_mut(OF_THE_TURN.len() + OF_THE_DECK.len());
        let (sizes, by_card) = rest.split_at_mut(self.players);
        let (sums, actions) = match self.players {
            2 => self.glance_at_cards::<2, 4>(view, by_card),
            3 => self.glance_at_cards::<3, 5>(view, by_card),
            4 => self.glance_at_cards::<4, 6>(view, by_card),
            _ => self.glance_at_cards::<1, 3>(view, by_card),
        };
        for (size, seat) in sizes.iter_mut().zip(std::iter::once(me).chain(me.others(self.players)))
        {
            *size = small(view.deck_size(seat));
        }
        let to_beat = me.others(self.players).map(|seat| view.points(seat)).max();
        let (coins, playable) = Self::means(view);
        let of_the_turn: [_; OF_THE_TURN.len()] = [
            view.decision().map_or(0, |it| 1 + it.index().min(Decision::Inflict.index()) as i16),
            me.index() as i16,
            small(view.turns(me)),
            small(coins),
            small(view.buys()),
            small(playable),
            small(view.points(me) - to_beat.unwrap_or(0)),
            small(view.gains_to_end()),
            small(view.draw_pile_size(me)),
            small(view.money_in_deck(me)),
            sums[1].saturating_sub(actions),
        ];
        write(&mut general, of_the_turn);
        write(&mut general, sums);
    }

    fn look_closer(&self, view: &View<'_>, mut inputs: &mut [i16]) {
        let is_active = view.active_seat() == view.seat();
        write(&mut inputs, [view.actions(), is_active.into(), view.empty_piles()].map(small));
        for seat in std::iter::once(view.seat()).chain(view.opponents()) {
            let sizes = [view.hand_size(seat), view.discard_pile_size(seat)].map(small);
            write(&mut inputs, [small(view.points(seat)), sizes[0], sizes[1]]);
        }
        let mut add = |zone: usize, card, count| {
            self.place(view, card).into_iter().for_each(|place| inputs[4 * place + zone] += count);
        };
        view.in_stock().iter().for_each(|card| add(0, card, small(view.supply(card))));
        view.hand().for_each(|card| add(1, card, 1));
        view.in_play().for_each(|card| add(2, card, 1));
        view.resolving().into_iter().for_each(|card| add(3, card, 1));
        if self.has_tokens {
            self.look_at_tokens(view, &mut inputs[4 * self.layout.cards.len()..]);
        }
    }

    #[inline]
    fn action(&self, view: &View<'_>, legal: Move) -> Option<usize> {
        let pass = self.firsts[view.decision()?.index()]?;
        Some(match (legal, legal.card()) {
            (_, Some(card)) => pass + 1 + self.place(view, card)?,
            (Move::Choose(number), _) => pass + 1 + usize::from(number),
            (Move::Spend, _) => self.spend?,
            (Move::Repay, _) => self.spend? + 1,
            (Move::PlayAll, _) => pass + 1 + self.layout.cards.len(),
            _ => pass,
        })
    }

    #[inline]
    fn details(&self, view: &View<'_>, legal: Move, tell: &mut impl FnMut(usize, f32)) {
        let (Move::Buy(card) | Move::Gain(card)) = legal else { return };
        if view.supply(card) == 1 && view.gains_to_end() == 1 {
            tell(usize::from(!view.would_end_in_loss(card)), 1.0);
        }
        if self.layout.draws_cards {
            tell(2, u8::from(view.owned(view.seat(), card) == 0).into());
        }
        if !view.state.tokens.all().is_empty() {
            Self::tell_tokens(view, card, tell);
        }
    }
}

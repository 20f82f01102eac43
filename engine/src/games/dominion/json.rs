//! A view as data, for a bot in another language.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::cards::CardsExt;
use super::cards::effect::Label;
use super::cards::kinds::Type;
use super::scene::asking::choice;
use super::state::{Board, Bunch, Holder, Spot, Wait};
use super::{Decision, View};
use crate::deckbuilding::CardCounts;
use crate::{Card, Seat, sorting};

type Counts<'a> = BTreeMap<&'a str, u32>;
type Tokens = BTreeMap<String, u32>;

#[derive(Serialize)]
struct Snapshot<'a> {
    seat: Seat,
    decision: Option<Decision>,
    options: Vec<String>,
    resolving: Option<&'a str>,
    active_seat: Seat,
    phase: &'static str,
    actions: u32,
    buys: u32,
    coins: u32,
    hand: Vec<&'a str>,
    discard_pile: Vec<&'a str>,
    in_play: Counts<'a>,
    aside: Counts<'a>,
    supply: Counts<'a>,
    trash: Counts<'a>,
    players: Vec<PlayerSnapshot<'a>>,
    #[serde(flatten)]
    expansions: Option<Expansions<'a>>,
}

/// What only a game with cards beyond the base set's kinds has.
#[derive(Serialize)]
struct Expansions<'a> {
    subject: Option<&'a str>,
    is_extra_turn: bool,
    potions: u32,
    costs: BTreeMap<&'a str, String>,
    events: Vec<&'a str>,
    landmarks: Vec<&'a str>,
    /// The cards that are left in the Black Market's deck, and those of it that are revealed.
    market: Vec<&'a str>,
    offered: Vec<&'a str>,
    possessor: Option<Seat>,
    other_piles: Counts<'a>,
    pile_tokens: BTreeMap<&'a str, Tokens>,
}

#[derive(Serialize)]
struct PlayerSnapshot<'a> {
    seat: Seat,
    turns: u32,
    points: i32,
    shuffles: u32,
    owned: Counts<'a>,
    hand_size: u32,
    draw_pile_size: u32,
    discard_pile_size: u32,
    top_of_draw_pile: Vec<Option<&'a str>>,
    top_of_discard_pile: Option<&'a str>,
    known_discards: Counts<'a>,
    #[serde(skip_serializing_if = "is_zero")]
    victory_tokens: u32,
    #[serde(skip_serializing_if = "is_zero")]
    debt: u32,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tokens: Tokens,
    /// The pile on which each of the player's own tokens lies.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    placed: BTreeMap<String, &'a str>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lasting: Counts<'a>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    waiting: Counts<'a>,
    /// Those set aside are under `aside`. A card that this seat cannot see is `?`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    mats: BTreeMap<String, Counts<'a>>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl<'a> View<'a> {
    fn counts(&self, heap: &CardCounts) -> Counts<'a> {
        sorting::map(heap.kinds().iter().map(|card| (self.cards.name(card), heap.of(card))))
    }

    /// In the order of the rules, since that of a table hangs on how its kingdom was drawn.
    fn listed(&self, cards: impl Iterator<Item = Card>) -> Vec<&'a str> {
        let mut cards = Vec::from_iter(cards);
        sorting::by_key(&mut cards, |&card| self.cards.definition(card).brings[0]);
        self.cards.names(cards)
    }

    pub(super) fn tokens(&self, holder: Holder) -> Tokens {
        let own = self.state.tokens.all().iter().filter(|it| it.0 == holder);
        sorting::map(
            own.map(|&(_, label, count)| (self.cards.library.names.of_label(label), count.into())),
        )
    }

    /// The first card of the pile on which each of a seat's own tokens lies.
    pub(super) fn placed_tokens(&self, seat: Seat) -> BTreeMap<String, &'a str> {
        let placed = |&(holder, label, _)| match holder {
            Holder::Placed(owner, head) if owner == seat => {
                Some((self.cards.library.names.of_label(label), self.cards.name(head)))
            }
            _ => None,
        };
        sorting::map(self.state.tokens.all().iter().filter_map(placed))
    }

    /// A seat's mats, and then what it has set aside: each name, the cards seen, and how many are not.
    pub(super) fn mats(&self, seat: Seat) -> Vec<(String, CardCounts, u32)> {
        let own = self.state.loose.all().iter().filter(|it| it.owner == seat);
        let labels: BTreeSet<Label> = sorting::set(
            own.filter_map(|it| if let Spot::Mat(label) = it.spot { Some(label) } else { None }),
        );
        let mats = labels.into_iter().map(|mat| {
            (
                self.cards.library.names.of_label(mat),
                self.loose(seat, |it| it.spot == Spot::Mat(mat)),
            )
        });
        let aside = ("aside".to_owned(), self.loose(seat, |it| matches!(it.spot, Spot::Aside(_))));
        let all = mats.chain([aside]).map(|(name, (seen, unseen))| (name, seen, unseen));
        all.filter(|(_, seen, unseen)| seen.total() + unseen > 0).collect()
    }

    fn player(&self, seat: Seat) -> PlayerSnapshot<'a> {
        let name = |card: Card| self.cards.name(card);
        let waiting = self
            .state
            .waiting
            .iter()
            .filter(|it| it.owner == seat && !matches!(it.wait, Wait::Due(_)));
        let mat = |(name, seen, unseen): (String, CardCounts, u32)| {
            (
                name,
                sorting::map(
                    self.counts(&seen).into_iter().chain((unseen > 0).then_some(("?", unseen))),
                ),
            )
        };
        PlayerSnapshot {
            seat,
            turns: self.turns(seat),
            points: self.points(seat),
            shuffles: self.shuffles(seat),
            owned: self.counts(&self.totals(seat).owned),
            hand_size: self.hand_size(seat),
            draw_pile_size: self.draw_pile_size(seat),
            discard_pile_size: self.discard_pile_size(seat),
            top_of_draw_pile: self
                .top_of_draw_pile(seat)
                .into_iter()
                .map(|it| it.map(name))
                .collect(),
            top_of_discard_pile: self.top_of_discard_pile(seat).map(name),
            known_discards: self.counts(&self.known_discards(seat).collect()),
            victory_tokens: self.victory_tokens(seat),
            debt: self.debt(seat),
            tokens: self.tokens(Holder::Seat(seat)),
            placed: self.placed_tokens(seat),
            lasting: self.counts(&self.loose(seat, |it| it.spot == Spot::Play).0),
            waiting: self.counts(&waiting.map(|it| it.this.card).collect()),
            mats: sorting::map(self.mats(seat).into_iter().map(mat)),
        }
    }

    fn expansions(&self) -> Expansions<'a> {
        let (state, cards, stock) = (self.state, self.cards, &self.state.stock);
        let cost = |card| {
            (cards.name(card), state.cost(card, cards, self.game.settings.players).to_string())
        };
        let tokens = |card| (cards.name(card), self.tokens(Board::pile_holder(card, cards)));
        let events = stock.landscapes & cards.of(Type::Event);
        Expansions {
            subject: state.stack.last().and_then(|frame| frame.it).map(|it| cards.name(it.card)),
            is_extra_turn: state.ledger.is_extra_turn,
            potions: self.potions(),
            costs: sorting::map((state.piles | events | stock.offered).iter().map(cost)),
            events: self.listed(events.iter()),
            landmarks: self.listed((stock.landscapes - events).iter()),
            market: self.listed((stock.in_market() - stock.offered).iter()),
            offered: self.listed(stock.offered.iter()),
            possessor: state.ledger.possessor,
            other_piles: sorting::map(
                stock.apart.iter().map(|card| (cards.name(card), state.left_in_pile(card, cards))),
            ),
            pile_tokens: sorting::map(
                (state.piles | stock.landscapes | stock.apart)
                    .iter()
                    .map(tokens)
                    .filter(|it| !it.1.is_empty()),
            ),
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (state, cards) = (self.state, self.cards);
        let options = match self.decision() {
            Some(Decision::Choose) => self.options().iter().map(|it| choice(self, it)).collect(),
            _ => self.listed(self.options().iter()).into_iter().map(str::to_owned).collect(),
        };
        let is_in_view =
            |it: &&Bunch| matches!(it.spot, Spot::Revealed(_) | Spot::Discarding) && self.sees(it);
        let snapshot = Snapshot {
            seat: self.seat,
            decision: self.decision(),
            options,
            resolving: self.resolving().map(|card| cards.name(card)),
            active_seat: self.active_seat(),
            phase: if self.is_buying() { "buy" } else { "action" },
            actions: self.actions(),
            buys: self.buys(),
            coins: self.coins(),
            hand: cards.names(self.hand()),
            // Sorted, since a deck that was discarded whole lies in an order nobody saw.
            discard_pile: self.listed(state.players[self.seat].deck.discards()),
            in_play: self.counts(&self.in_play().collect()),
            aside: self.counts(
                &state.loose.all().iter().filter(is_in_view).flat_map(|it| it.cards()).collect(),
            ),
            supply: sorting::map(
                state.piles.iter().map(|card| (cards.name(card), self.supply(card))),
            ),
            trash: self.counts(&state.trash),
            players: Seat::all(self.game.settings.players).map(|seat| self.player(seat)).collect(),
            expansions: (state.pace.is_lively || !state.tokens.all().is_empty())
                .then(|| self.expansions()),
        };
        snapshot.serialize(serializer)
    }
}

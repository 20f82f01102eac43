//! A position, with the totals and sets that are kept up to date as it changes.

use super::components::{FULL_BANK, FULL_DECK};
use super::geometry::HEXES;
use super::{Board, Corners, Decision, Development, Developments, Edges, Hex, Offer, Offers};
use super::{Hexes, Resources, Settings};
use crate::{BySeat, Deal, Outcome, Rng, Seat, Seats};

pub(super) const ROADS: u8 = 15;
pub(super) const SETTLEMENTS: u8 = 5;
pub(super) const CITIES: u8 = 4;

/// The shared sources of luck.
const BOARD: u8 = 0;
const DICE: u8 = 1;
const DECK: u8 = 2;

/// A position of Catan, hidden parts included.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(super) board: Board,
    pub(super) players: BySeat<Player>,
    /// For each roll, what each seat is due. The robber's hex is left out.
    pub(super) payouts: [BySeat<Resources>; 13],
    pub(super) bank: Resources,
    /// A card is drawn from it at random, so it has no order.
    pub(super) deck: Developments,
    pub(super) robber: Hex,
    /// The corners that obey the distance rule.
    pub(super) vacant: Corners,
    /// Everyone's settlements and cities.
    pub(super) buildings: Corners,
    /// Everyone's roads.
    pub(super) roads: Edges,
    pub(super) longest_road: Option<Seat>,
    pub(super) largest_army: Option<Seat>,
    pub(super) turn: Turn,
    /// 0 in the set-up.
    pub(super) turns: u32,
    pub(super) asked: Seat,
    pub(super) decision: Decision,
    pub(super) outcome: Option<Outcome>,
    pub(super) luck: Luck,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Player {
    pub(super) hand: Resources,
    /// The cards that everyone knows the hand to hold.
    pub(super) known: Resources,
    pub(super) developments: Developments,
    pub(super) played: Developments,
    /// How many of each resource the bank wants for a card.
    pub(super) rates: Resources,
    /// The pips of the buildings, a city's twice, whatever the robber does.
    pub(super) production: Resources,
    pub(super) settlements: Corners,
    pub(super) cities: Corners,
    /// The hexes that the buildings touch.
    pub(super) hexes: Hexes,
    /// What [`share_of`](Player::share_of) gives, for each hex.
    pub(super) shares: [u8; HEXES],
    pub(super) roads: Edges,
    /// The corners that the roads touch.
    pub(super) reach: Corners,
    /// The empty edges that a new road would connect to.
    pub(super) road_sites: Edges,
    pub(super) roads_left: u8,
    pub(super) settlements_left: u8,
    pub(super) cities_left: u8,
    pub(super) road_length: u8,
    /// The points of buildings and awards.
    pub(super) shown_points: u8,
    /// The same at the end of the latest turn, which the player did not win.
    pub(super) shown_last_turn: u8,
    pub(super) discards_due: u8,
}

/// What is forgotten when a turn ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Turn {
    pub(super) seat: Seat,
    pub(super) roll: Option<u8>,
    pub(super) has_played_card: bool,
    pub(super) bought: Developments,
    pub(super) free_roads: u8,
    pub(super) offers_made: u8,
    /// The latest offer, and who has accepted it.
    pub(super) offer: Offer,
    pub(super) accepted: Seats,
    /// The offers that nobody accepted.
    pub(super) declined: Offers,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Luck {
    pub(super) dice: Rng,
    pub(super) deck: Rng,
    pub(super) thefts: BySeat<Rng>,
}

impl Luck {
    pub(super) fn of(deal: Deal) -> Luck {
        let thefts = BySeat::from_fn(|seat| deal.seat(seat));
        Luck { dice: deal.shared(DICE), deck: deal.shared(DECK), thefts }
    }
}

impl State {
    pub(super) fn new(settings: &Settings, deal: Deal) -> State {
        let board = Board::deal(settings.layout, &mut deal.shared(BOARD));
        let player = Player {
            rates: Resources::new([4; 5]),
            roads_left: ROADS,
            settlements_left: SETTLEMENTS,
            cities_left: CITIES,
            ..Player::default()
        };
        State {
            board,
            players: BySeat::from_fn(|_| player.clone()),
            payouts: Default::default(),
            bank: FULL_BANK,
            deck: FULL_DECK,
            robber: board.desert(),
            vacant: Corners::ALL,
            buildings: Corners::NONE,
            roads: Edges::NONE,
            longest_road: None,
            largest_army: None,
            turn: Turn::default(),
            turns: 0,
            asked: Seat::FIRST,
            decision: Decision::OpeningSettlement,
            outcome: None,
            luck: Luck::of(deal),
        }
    }

    /// The player whose turn it is.
    #[inline]
    pub(super) fn active(&self) -> &Player {
        &self.players[self.turn.seat]
    }

    /// The corners that a seat's roads cannot pass.
    #[inline]
    pub(super) fn barriers(&self, seat: Seat) -> Corners {
        self.buildings - self.players[seat].buildings()
    }

    #[inline]
    pub(super) fn pay_bank(&mut self, seat: Seat, cards: Resources) {
        self.players[seat].give(cards);
        self.bank += cards;
    }

    #[inline]
    pub(super) fn take_from_bank(&mut self, seat: Seat, cards: Resources) {
        self.bank -= cards;
        self.players[seat].take(cards);
    }

    /// Moves cards from one hand to another, for all to see.
    #[inline]
    pub(super) fn hand_over(&mut self, giver: Seat, taker: Seat, cards: Resources) {
        self.players[giver].give(cards);
        self.players[taker].take(cards);
    }
}

impl Player {
    #[inline]
    pub(super) fn buildings(&self) -> Corners {
        self.settlements | self.cities
    }

    /// With the Victory Point cards.
    #[inline]
    pub(super) fn points(&self) -> u32 {
        u32::from(self.shown_points) + self.developments.get(Development::VictoryPoint)
    }

    /// How many cards a hex pays the player: 1 for a settlement, and 2 for a city.
    #[inline]
    pub(super) fn share_of(&self, hex: Hex) -> u32 {
        self.shares[hex.index()].into()
    }

    #[inline]
    pub(super) fn take(&mut self, cards: Resources) {
        self.hand += cards;
        self.known += cards;
    }

    #[inline]
    pub(super) fn give(&mut self, cards: Resources) {
        self.hand -= cards;
        self.known = self.known.beyond(cards);
    }

    /// Lets everyone know that the hand holds these cards.
    #[inline]
    pub(super) fn show(&mut self, cards: Resources) {
        self.known += cards.beyond(self.known);
    }
}

//! A position, with the totals and sets that are kept up to date as it changes.

use super::board::geometry::{HEXES, Paths};
use super::cards::components::{FULL_BANK, FULL_DECK};
use super::{
    Board, Corners, Decision, Development, Developments, Edges, Hex, Hexes, Offer, Offers,
    Resources, Settings,
};
use crate::{BySeat, Deal, Outcome, Rng, Seat, Seats};

pub(crate) const ROADS: u8 = 15;
pub(crate) const SETTLEMENTS: u8 = 5;
pub(crate) const CITIES: u8 = 4;

/// The shared sources of luck.
const BOARD: u8 = 0;
const DICE: u8 = 1;
const DECK: u8 = 2;

/// A position of Catan, hidden parts included.
#[derive(Debug, PartialEq)]
pub struct State {
    pub(crate) board: Board,
    pub(crate) players: BySeat<Player>,
    /// For each roll, what each seat is due. The robber's hex is left out.
    pub(crate) payouts: [BySeat<Resources>; 13],
    pub(crate) bank: Resources,
    /// A card is drawn from it at random, so it has no order.
    pub(crate) deck: Developments,
    pub(crate) robber: Hex,
    /// The corners that obey the distance rule.
    pub(crate) vacant: Corners,
    /// Everyone's settlements and cities.
    pub(crate) buildings: Corners,
    /// Everyone's roads.
    pub(crate) roads: Edges,
    /// The edges that have no road.
    pub(crate) open: Paths,
    pub(crate) longest_road: Option<Seat>,
    pub(crate) largest_army: Option<Seat>,
    pub(crate) turn: Turn,
    /// 0 in the set-up.
    pub(crate) turns: u32,
    pub(crate) asked: Seat,
    pub(crate) decision: Decision,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) luck: Luck,
}

// The derived one would copy each large field twice.
impl Clone for State {
    #[inline]
    fn clone(&self) -> State {
        State { turn: self.turn.clone(), luck: self.luck.clone(), ..*self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Player {
    pub(crate) hand: Resources,
    /// The cards that everyone knows the hand to hold.
    pub(crate) known: Resources,
    pub(crate) developments: Developments,
    pub(crate) played: Developments,
    /// How many of each resource the bank wants for a card.
    pub(crate) rates: Resources,
    /// The pips of the buildings, a city's twice, whatever the robber does.
    pub(crate) production: Resources,
    pub(crate) settlements: Corners,
    pub(crate) cities: Corners,
    /// The hexes that the buildings touch.
    pub(crate) hexes: Hexes,
    /// What [`share_of`](Player::share_of) gives, for each hex.
    pub(crate) shares: [u8; HEXES],
    pub(crate) roads: Edges,
    /// The corners that the roads touch.
    pub(crate) reach: Corners,
    /// The empty edges that a new road would connect to.
    pub(crate) road_sites: Edges,
    pub(crate) roads_left: u8,
    pub(crate) settlements_left: u8,
    pub(crate) cities_left: u8,
    pub(crate) road_length: u8,
    /// The points of buildings and awards.
    pub(crate) shown_points: u8,
    /// The same at the end of the latest turn, which the player did not win.
    pub(crate) shown_last_turn: u8,
    pub(crate) discards_due: u8,
}

/// What is forgotten when a turn ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) roll: Option<u8>,
    pub(crate) has_played_card: bool,
    pub(crate) bought: Developments,
    pub(crate) free_roads: u8,
    pub(crate) offers_made: u8,
    /// The latest offer, and who has accepted it.
    pub(crate) offer: Offer,
    pub(crate) accepted: Seats,
    /// The offers that nobody accepted.
    pub(crate) declined: Offers,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Luck {
    pub(crate) dice: Rng,
    pub(crate) deck: Rng,
    pub(crate) thefts: BySeat<Rng>,
}

impl Luck {
    pub(crate) fn of(deal: Deal) -> Luck {
        let thefts = BySeat::from_fn(|seat| deal.seat(seat));
        Luck { dice: deal.shared(DICE), deck: deal.shared(DECK), thefts }
    }
}

impl State {
    pub(crate) fn new(settings: &Settings, deal: Deal) -> State {
        let board = settings.board(&mut deal.shared(BOARD));
        let player = Player {
            rates: Resources::new([4; 5]),
            roads_left: ROADS,
            settlements_left: SETTLEMENTS,
            cities_left: CITIES,
            ..Player::default()
        };
        State {
            board,
            players: BySeat::from_fn(|_| player),
            payouts: Default::default(),
            bank: FULL_BANK,
            deck: FULL_DECK,
            robber: board.desert(),
            vacant: Corners::ALL,
            buildings: Corners::NONE,
            roads: Edges::NONE,
            open: Paths::ALL,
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
    pub(crate) fn active(&self) -> &Player {
        &self.players[self.turn.seat]
    }

    /// The corners that a seat's roads cannot pass.
    #[inline]
    pub(crate) fn barriers(&self, seat: Seat) -> Corners {
        self.buildings - self.players[seat].buildings()
    }

    #[inline]
    pub(crate) fn pay_bank(&mut self, seat: Seat, cards: Resources) {
        self.players[seat].give(cards);
        self.bank += cards;
    }

    #[inline]
    pub(crate) fn take_from_bank(&mut self, seat: Seat, cards: Resources) {
        self.bank -= cards;
        self.players[seat].take(cards);
    }

    /// Moves cards from one hand to another, for all to see.
    #[inline]
    pub(crate) fn hand_over(&mut self, giver: Seat, taker: Seat, cards: Resources) {
        self.players[giver].give(cards);
        self.players[taker].take(cards);
    }
}

impl Player {
    #[inline]
    pub(crate) fn buildings(&self) -> Corners {
        self.settlements | self.cities
    }

    /// With the Victory Point cards.
    #[inline]
    pub(crate) fn points(&self) -> u32 {
        u32::from(self.shown_points) + self.developments.get(Development::VictoryPoint)
    }

    /// How many cards a hex pays the player: 1 for a settlement, and 2 for a city.
    #[inline]
    pub(crate) fn share_of(&self, hex: Hex) -> u32 {
        self.shares[hex.index()].into()
    }

    #[inline]
    pub(crate) fn take(&mut self, cards: Resources) {
        self.hand += cards;
        self.known += cards;
    }

    #[inline]
    pub(crate) fn give(&mut self, cards: Resources) {
        self.hand -= cards;
        self.known = self.known.beyond(cards);
    }

    /// Lets everyone know that the hand holds these cards.
    #[inline]
    pub(crate) fn show(&mut self, cards: Resources) {
        self.known += cards.beyond(self.known);
    }
}

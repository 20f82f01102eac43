//! What happens in a game: who sees it, its words, and what a report counts.

use super::{
    Board, Build, Corner, Development, Edge, Hex, Hexes, Offer, Resource, Resources, State,
};
use crate::input::names::listed;
use crate::wording::counted;
use crate::{Measure, Narration, Seat, Seats};

const ROADS: &str = "roads";
const SETTLEMENTS: &str = "settlements";
const CITIES: &str = "cities";
const DEVELOPMENTS: &str = "development cards";
const KNIGHTS: &str = "knights";
const LONGEST_ROAD: &str = "longest road";
const LARGEST_ARMY: &str = "largest army";
const COLLECTED: &str = "cards collected";
const DISCARDED: &str = "cards discarded";
const ROBBED: &str = "times robbed";
const EXCHANGES: &str = "bank trades";
const TRADES: &str = "player trades";
pub(crate) const COUNTERS: &[&str] = &[
    ROADS,
    SETTLEMENTS,
    CITIES,
    DEVELOPMENTS,
    KNIGHTS,
    LONGEST_ROAD,
    LARGEST_ARMY,
    COLLECTED,
    DISCARDED,
    ROBBED,
    EXCHANGES,
    TRADES,
];

const POINTS: &str = "points";
const PRODUCTION: &str = "production";
pub(crate) const CURVES: &[&str] = &[POINTS, PRODUCTION];

/// Something that happened in a game of Catan. [`Game::narrate`](crate::Game::narrate) says what.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event(pub(crate) Happening);

/// Those that name a place carry the board, which gives the place its words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Happening {
    Row { r: i8, board: Board },
    Harbours(Board),
    TurnBegan { seat: Seat, turn: u32 },
    TurnEnded(Standing),
    Won(Standing),
    Rolled { seat: Seat, roll: u8 },
    Collected { seat: Seat, cards: Resources },
    Shortage { resource: Resource, claimants: usize },
    Discarded { seat: Seat, card: Resource },
    Robber { seat: Seat, hex: Hex, board: Board },
    Stole { seat: Seat, victim: Seat, card: Option<Resource> },
    Road { seat: Seat, edge: Edge, board: Board, is_free: bool },
    Settlement { seat: Seat, corner: Corner, board: Board, is_free: bool },
    City { seat: Seat, corner: Corner, board: Board },
    Bought { seat: Seat, card: Option<Development> },
    Played { seat: Seat, card: Development },
    TookPlenty { seat: Seat, cards: Resources },
    Monopolised { seat: Seat, victim: Seat, resource: Resource, count: u32 },
    AwardTaken { seat: Seat, award: Award },
    AwardLost { seat: Seat, award: Award },
    Exchanged { seat: Seat, gives: Resources, take: Resource },
    Offered { seat: Seat, offer: Offer },
    Answered { accepted: Seats },
    Traded { seat: Seat, partner: Seat, offer: Offer },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Award {
    LongestRoad,
    LargestArmy,
}

impl Award {
    fn name(self) -> &'static str {
        ["Longest Road", "Largest Army"][self as usize]
    }

    fn counter(self) -> &'static str {
        [LONGEST_ROAD, LARGEST_ARMY][self as usize]
    }
}

/// How a player stands when their turn is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    seat: Seat,
    points: u32,
    shown_points: u32,
    cards: u32,
    pips: u32,
}

impl State {
    #[inline]
    pub(crate) fn standing(&self, seat: Seat) -> Standing {
        let player = &self.players[seat];
        Standing {
            seat,
            points: player.points(),
            shown_points: player.shown_points.into(),
            cards: player.hand.total(),
            pips: player.production.total(),
        }
    }
}

impl Event {
    pub(crate) fn seen_by(self, watcher: Seat) -> Event {
        Event(match self.0 {
            Happening::Stole { seat, victim, .. } if watcher != seat && watcher != victim => {
                Happening::Stole { seat, victim, card: None }
            }
            Happening::Bought { seat, .. } if watcher != seat => {
                Happening::Bought { seat, card: None }
            }
            Happening::TurnEnded(standing) if watcher != standing.seat => {
                Happening::TurnEnded(Standing { points: standing.shown_points, ..standing })
            }
            public => public,
        })
    }

    pub(crate) fn measure(self, record: &mut dyn FnMut(Measure<'_>)) {
        let mut build = |seat, counter, build: Build, is_free| {
            record(Measure::Count(seat, counter, 1));
            record(if is_free { Measure::Gained } else { Measure::Bought }(seat, build.name()));
        };
        match self.0 {
            Happening::Road { seat, is_free, .. } => build(seat, ROADS, Build::Road, is_free),
            Happening::Settlement { seat, is_free, .. } => {
                build(seat, SETTLEMENTS, Build::Settlement, is_free)
            }
            Happening::City { seat, .. } => build(seat, CITIES, Build::City, false),
            Happening::Bought { seat, .. } => build(seat, DEVELOPMENTS, Build::Development, false),
            Happening::TurnBegan { seat, .. } => record(Measure::Turn(seat)),
            Happening::TurnEnded(standing) | Happening::Won(standing) => {
                record(Measure::Curve(standing.seat, POINTS, standing.points.into()));
                record(Measure::Curve(standing.seat, PRODUCTION, f64::from(standing.pips) / 36.0));
            }
            Happening::Played { seat, card: Development::Knight } => {
                record(Measure::Count(seat, KNIGHTS, 1));
            }
            Happening::AwardTaken { seat, award } => {
                record(Measure::Count(seat, award.counter(), 1))
            }
            Happening::AwardLost { seat, award } => {
                record(Measure::Count(seat, award.counter(), -1))
            }
            Happening::Collected { seat, cards } => {
                record(Measure::Count(seat, COLLECTED, cards.total() as i32));
            }
            Happening::Discarded { seat, .. } => record(Measure::Count(seat, DISCARDED, 1)),
            Happening::Stole { victim, .. } => record(Measure::Count(victim, ROBBED, 1)),
            Happening::Exchanged { seat, .. } => record(Measure::Count(seat, EXCHANGES, 1)),
            Happening::Traded { seat, partner, .. } => {
                record(Measure::Count(seat, TRADES, 1));
                record(Measure::Count(partner, TRADES, 1));
            }
            _ => {}
        }
    }

    pub(crate) fn narrate(self) -> Narration {
        let names = |cards: Resources| cards.iter().map(Resource::name);
        let terms = |offer: Offer| format!("{} for {}", offer.gives(), offer.wants());
        match self.0 {
            Happening::Row { r, board } => {
                let row = Hexes::ALL.iter().filter(|hex| hex.axial().1 == r);
                let row = row.map(|hex| format!("[{hex}] {}", board.describe_hex(hex)));
                let row: Vec<String> = row.collect();
                Narration::of_table("board", format!("Row {}: {}", r + 3, row.join(", ")))
            }
            Happening::Harbours(board) => {
                let each = board.harbours().map(|(edge, harbour)| format!("{harbour} on {edge}"));
                Narration::of_table("harbours", "The harbours are {}").with_items(each)
            }
            Happening::TurnBegan { seat, turn } => {
                Narration::of(seat, "turn", format!("begins turn {turn}"))
            }
            Happening::TurnEnded(Standing { seat, points, cards, .. }) => {
                let (points, cards) = (counted(points, "point"), counted(cards, "card"));
                Narration::of(seat, "end_turn", format!("ends the turn with {points} and {cards}"))
            }
            Happening::Won(Standing { seat, points, shown_points, .. }) => {
                let hidden = match points - shown_points {
                    0 => String::new(),
                    cards => format!(", showing {}", counted(cards, "Victory Point card")),
                };
                Narration::of(
                    seat,
                    "win",
                    format!("reaches {}{hidden}", crate::wording::counted(points, "point")),
                )
            }
            Happening::Rolled { seat, roll } => {
                Narration::of(seat, "roll", format!("rolls {roll}"))
            }
            Happening::Collected { seat, cards } => {
                Narration::of(seat, "collect", "collects {}").with_items(names(cards))
            }
            Happening::Shortage { resource, claimants } => {
                let result = if claimants == 1 { "pays what it has" } else { "pays nobody any" };
                Narration::of_table("shortage", format!("The bank is short of {{}}, and {result}"))
                    .with_items([resource.name()])
            }
            Happening::Discarded { seat, card } => {
                Narration::of(seat, "discard", "discards {}").with_items([card.name()])
            }
            Happening::Robber { seat, hex, board } => {
                let words = format!("moves the robber to {}", board.describe_hex(hex));
                Narration::of(seat, "robber", words).with_items([hex.to_string()])
            }
            Happening::Stole { seat, victim, card } => {
                Narration::of(seat, "steal", format!("steals {{}} from seat {victim}"))
                    .with_items([card.map_or("a card", Resource::name)])
            }
            Happening::Road { seat, edge, board, .. } => {
                let words = format!("builds a road {}", board.describe_edge(edge));
                Narration::of(seat, "road", words).with_items([edge.to_string()])
            }
            Happening::Settlement { seat, corner, board, .. } => {
                let words = format!("settles at {}", board.describe_corner(corner));
                Narration::of(seat, "settle", words).with_items([corner.to_string()])
            }
            Happening::City { seat, corner, board } => {
                let words = format!("builds a city at {}", board.describe_corner(corner));
                Narration::of(seat, "city", words).with_items([corner.to_string()])
            }
            Happening::Bought { seat, card } => Narration::of(seat, "buy", "buys {}")
                .with_items([card.map_or("a development card", Development::name)]),
            Happening::Played { seat, card } => {
                Narration::of(seat, "play", "plays {}").with_items([card.name()])
            }
            Happening::TookPlenty { seat, cards } => {
                Narration::of(seat, "plenty", "takes {} from the bank").with_items(names(cards))
            }
            Happening::Monopolised { seat, victim, resource, count } => {
                Narration::of(seat, "monopoly", format!("takes {count} {{}} from seat {victim}"))
                    .with_items([resource.name()])
            }
            Happening::AwardTaken { seat, award } => {
                Narration::of(seat, "award", "takes {}").with_items([award.name()])
            }
            Happening::AwardLost { seat, award } => {
                Narration::of(seat, "award_lost", "loses {}").with_items([award.name()])
            }
            Happening::Exchanged { seat, gives, take } => {
                Narration::of(seat, "exchange", format!("gives the bank {gives} for 1 {take}"))
            }
            Happening::Offered { seat, offer } => {
                Narration::of(seat, "offer", format!("offers {}", terms(offer)))
            }
            Happening::Answered { accepted } => {
                let willing = listed(accepted.iter().map(|seat| format!("seat {seat}")), "and");
                let willing = if willing.is_empty() { "nobody" } else { &willing };
                Narration::of_table("answers", format!("The offer is accepted by {willing}"))
            }
            Happening::Traded { seat, partner, offer } => {
                Narration::of(seat, "trade", format!("trades {} with seat {partner}", terms(offer)))
            }
        }
    }
}

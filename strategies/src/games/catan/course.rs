//! How Catan is learnt: the network starts by following `value`, and learns where to differ.

use winrate_engine::catan::{Catan, Decision, Move, View};
use winrate_engine::{Game, Moves};

use crate::bots::learned::{Course, Habits, Learnable, Phrase, Phrasebook, Ranking, Temper};

const OF_A_CORNER: [(&str, &str, f32); 7] = [
    ("corner.production(lumber)", "lumber pips", 0.2),
    ("corner.production(brick)", "brick pips", 0.2),
    ("corner.production(wool)", "wool pips", 0.2),
    ("corner.production(grain)", "grain pips", 0.2),
    ("corner.production(ore)", "ore pips", 0.2),
    ("corner.new_resources", "new resources", 0.5),
    ("corner.harbour_pips", "pips for its harbour", 0.15),
];

impl Learnable for Catan {
    const COURSE: &'static Course = &Course {
        revision: 0,
        habits: Habits::Bot(super::value::NAME),
        topics: &[
            ("settle", "settle"),
            ("city", "city"),
            ("road", "road"),
            ("buy", "buy"),
            ("play", "play"),
            ("plenty", "plenty"),
            ("monopoly", "monopoly"),
            ("exchange", "exchange"),
            ("offer", "offer"),
            ("accept", "accept"),
            ("trade with", "trade with"),
            ("robber", "robber"),
            ("pass", "pass"),
        ],
        trust: 4.0,
        lines: 1,
        temper: Temper::USUAL,
        games: 800_000,
        bout: 2,
        margin: 0.5,
        clear_lead: 2.0,
        horizon: 1,
        outlook: 8,
        phrasebook: Phrasebook {
            lists: &[Phrase::new(
                "build",
                "act",
                &[
                    ("settle", "settlement"),
                    ("city", "city"),
                    ("road", "road"),
                    ("buy", "development"),
                ],
            )],
            rankings: &[
                Ranking { list: "settle", terms: &OF_A_CORNER },
                Ranking { list: "city", terms: &OF_A_CORNER },
            ],
            words: &[
                ("points", "points", ""),
                ("sites", "sites", ""),
                ("hand_size", "own hand size", ""),
                ("owned(settlement)", "own settlements", ""),
                ("road_length", "own road length", ""),
                ("in_hand(ore)", "ore in hand", ""),
                ("in_hand(grain)", "grain in hand", ""),
                ("production(ore)", "ore pips", ""),
                ("lead", "points", "best opposing points"),
            ],
            name_of: |card| card,
            purse: "",
            preface: "extends = \"big-money\"  # for its goals and trades\n",
        },
        expert: Some(include_str!("bots/expert.json")),
        dealt: &["board", "harbours"],
    };

    #[inline]
    fn needs_advice(_: &View<'_>) -> bool {
        true
    }

    #[inline]
    fn shortlist(&self, view: &View<'_>, advised: Option<Move>, moves: &mut Moves<Move>) {
        if view.decision() == Some(Decision::Discard) {
            return;
        }
        let mut legal = Moves::new();
        self.moves(view, &mut legal);
        let is_worth_weighing = |&other: &Move| match other {
            _ if Some(other) == advised => true,
            Move::Offer(_) | Move::YearOfPlenty(_) => false,
            Move::Robber(hex, victim) => victim.is_some() && view.share_of(view.seat(), hex) == 0,
            _ => true,
        };
        moves.extend(legal.iter().copied().filter(is_worth_weighing));
    }
}

//! How the duel is learnt: every choice that there is.

use winrate_engine::duel::{Duel, Move, View};
use winrate_engine::{Game, Moves};

use crate::bots::learned::{Course, Habits, Learnable, Phrase, Phrasebook, Temper};

impl Learnable for Duel {
    const COURSE: &'static Course = &Course {
        revision: 0,
        habits: Habits::File(""),
        topics: &[
            ("buy", "buy"),
            ("scrap from discards", "scrap"),
            ("scrap from hand", "scrap held"),
            ("pass", "pass"),
        ],
        trust: 0.0,
        lines: 1,
        temper: Temper::USUAL,
        games: 2_000_000,
        bout: 32,
        margin: 0.3,
        clear_lead: 8.0,
        // Its value errs by more than a move is worth, and a whole game is short.
        horizon: 0,
        outlook: 0,
        phrasebook: Phrasebook {
            lists: &[Phrase::new("buy", "", &[("buy", "@")])],
            rankings: &[],
            words: &[
                ("owned(@)", "own @", ""),
                ("turn", "turn", ""),
                ("money", "money", ""),
                ("health", "own health", ""),
                ("opponent_health", "opponent 1 health", ""),
                ("draw_pile", "own draw pile", ""),
            ],
            name_of: |card| card,
            purse: "money",
            preface: "",
        },
        expert: Some(include_str!("bots/expert.json")),
        dealt: &[],
    };

    #[inline]
    fn needs_advice(view: &View<'_>) -> bool {
        view.routine_move().is_some()
    }

    #[inline]
    fn shortlist(&self, view: &View<'_>, advised: Option<Move>, moves: &mut Moves<Move>) {
        if advised.is_none() {
            self.moves(view, moves);
        }
    }
}

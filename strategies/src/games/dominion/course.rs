//! How Dominion is learnt: what to buy, gain and trash. The defaults play the cards.

use winrate_engine::dominion::{Decision, Dominion, Move, View};
use winrate_engine::{Game, Moves};

use crate::bots::learned::{Course, Habits, Learnable, Phrase, Phrasebook, Temper};

impl Learnable for Dominion {
    const COURSE: &'static Course = &Course {
        revision: 0,
        habits: Habits::File(""),
        topics: &[
            ("buy", "buy"),
            ("gain", "buy"),
            ("trash", "trash"),
            ("upgrade", "upgrade"),
            ("pass", "pass"),
        ],
        trust: 0.0,
        lines: 4,
        temper: Temper { pooled: 0.25, ..Temper::USUAL },
        games: 900_000,
        bout: 4,
        margin: 0.3,
        clear_lead: 20.0,
        horizon: 0,
        outlook: 8,
        phrasebook: Phrasebook {
            lists: &[
                Phrase::new("buy", "", &[("buy", "@")]),
                Phrase::new("trash", "", &[("trash", "@")]),
            ],
            rankings: &[],
            words: &[
                ("owned(@)", "own @", ""),
                ("turn", "turn", ""),
                ("gains_to_end", "gains to end", ""),
                ("coins", "coins", ""),
                ("money_in_deck", "money in deck", ""),
                ("deck_size", "own deck size", ""),
                ("lead", "lead", ""),
                ("owned(Terminal)", "deck's terminals", ""),
                ("owned(@) - owned(Terminal)", "own @", "deck's terminals"),
            ],
            name_of: |card| card,
            purse: "coins",
            preface: "\n[options]\navoid_losing_end = true\n",
        },
        expert: Some(include_str!("bots/expert.json")),
        dealt: &["kingdom", "sets", "colonies", "opening"],
    };

    #[inline]
    fn needs_advice(view: &View<'_>) -> bool {
        use Decision::*;
        !matches!(view.decision(), Some(Buy | Gain | Trash | Upgrade))
    }

    #[inline]
    fn shortlist(&self, view: &View<'_>, advised: Option<Move>, moves: &mut Moves<Move>) {
        if advised.is_none() {
            self.moves(view, moves);
        }
    }
}

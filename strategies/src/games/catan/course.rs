//! How Catan is learnt: the network starts by following `value`, and learns where to differ.

use winrate_engine::catan::{Catan, Decision, Move, View};
use winrate_engine::{Game, Moves};

use crate::bots::learned::{Course, Habits, Learnable};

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
        games: 800_000,
        bout: 2,
        margin: 0.5,
        clear_lead: 2.0,
        horizon: 1,
        phrasebook: None,
        expert: None,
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

//! How Weiss Schwarz is learnt: the network starts by following the default pilot, and learns where
//! to differ with its own deck.

use winrate_engine::internal::weiss::ViewExt;
use winrate_engine::weiss::{Decision, Move, Spot, View, Weiss};
use winrate_engine::{Game, Moves};

use crate::bots::learned::{Course, Habits, Learnable, Phrase, Phrasebook, Temper};

impl Learnable for Weiss {
    const COURSE: &'static Course = &Course {
        revision: 0,
        habits: Habits::File(""),
        topics: &[
            ("play in front", "play in front"),
            ("play behind", "play behind"),
            ("play", "play"),
            ("mulligan", "mulligan"),
            ("clock", "clock"),
            ("level", "level"),
            ("discard", "discard"),
            ("choose held", "discard"),
            ("choose own", "choose"),
            ("attack", "attack"),
            ("use", "use"),
            ("swap", "swap"),
            ("option", "option"),
            ("accept", "accept"),
            ("accept for", "accept"),
            ("pass", "pass"),
        ],
        trust: 3.0,
        lines: 1,
        temper: Temper::USUAL,
        games: 600_000,
        bout: 4,
        margin: 0.5,
        clear_lead: 5.0,
        horizon: 2,
        outlook: 4,
        phrasebook: Phrasebook {
            lists: &[
                Phrase::new(
                    "play",
                    "main",
                    &[("play in front", "@"), ("play behind", "@"), ("play", "@")],
                ),
                Phrase::new("clock", "clock", &[("clock", "any by -card.keep")]),
                Phrase::new("climax", "climax", &[("play", "any")]),
                Phrase::new("mulligan", "mulligan", &[("mulligan", "@")]),
            ],
            rankings: &[],
            words: &[
                ("turn", "turn", ""),
                ("level", "own level", ""),
                ("clock", "own clock", ""),
                ("stock", "own stock", ""),
                ("hand_size", "own hand size", ""),
                ("center", "own center", ""),
                ("back", "own back", ""),
                ("attackers", "attackers", ""),
                ("opponent_level", "opponent 1 level", ""),
                ("in_hand(@)", "in hand @", ""),
            ],
            // Namesakes are `NAME [CODE]` there, and go by their codes here.
            name_of: |card| {
                card.strip_suffix(']').and_then(|it| it.rsplit_once(" [")).map_or(card, |it| it.1)
            },
            purse: "",
            preface: "",
        },
        expert: Some(include_str!("bots/expert.json")),
        dealt: &[],
    };

    #[inline]
    fn needs_advice(_: &View<'_>) -> bool {
        true
    }

    #[inline]
    fn shortlist(&self, view: &View<'_>, advised: Option<Move>, moves: &mut Moves<Move>) {
        use Decision::*;
        let is_left_to_habit = match (view.decision(), advised) {
            (_, Some(Move::Choose(spot))) => {
                !matches!(spot, Spot::Card(it, _) if view.sight().owns(it))
            }
            (Some(Retire | Interrupt | Resolve | Replace | Slot | Boost | Spend), _) => true,
            (decision, _) => matches!(decision, Some(Target | Arrange)),
        };
        if is_left_to_habit {
            return;
        }
        let mut legal = Moves::new();
        self.moves(view, &mut legal);
        let is_open = |slot| view.sight().in_slot(true, slot).is_empty();
        let mut stage = winrate_engine::weiss::Slot::ALL.into_iter();
        let has_room = stage.clone().any(|slot| slot.is_center() && is_open(slot));
        let behind = stage.find(|&slot| !slot.is_center() && is_open(slot));
        let is_worth_weighing = |&other: &Move| match other {
            _ if Some(other) == advised => true,
            Move::Swap(..) => false,
            Move::Place(_, slot) if slot.is_center() => is_open(slot) || !has_room,
            Move::Place(_, slot) => Some(slot) == behind,
            _ => true,
        };
        moves.extend(legal.iter().copied().filter(is_worth_weighing));
    }
}

//! How Star Realms is learnt: what to attack, buy and scrap. The defaults play the cards.

use winrate_engine::internal::star_realms::ViewExt;
use winrate_engine::star_realms::{Decision, Destination, Move, StarRealms, Timing, View};
use winrate_engine::{Game, Moves};

use crate::bots::learned::{Course, Habits, Learnable, Phrase, Phrasebook, Temper};

/// They get to an attack once the hand is played, and to the end of the turn after that. A draw that
/// would shuffle the discard pile waits until cards have been scrapped from it.
const HABITS: &str = r#"[rules]
buy = []
scrap = []
play = ["Base", "any if card.draws > 0 and draw_pile > 0", "any if card.scraps > 0", "..."]
use = ["any if card.scraps > 0", "..."]
copy_ship = ["any by card.worth"]
"#;

/// Where a card that is acquired comes into play soonest, of the places that it `may_go`.
#[inline]
fn best_place(may_go: impl Fn(Destination) -> bool) -> Option<Destination> {
    [Destination::Play, Destination::Hand, Destination::Top].into_iter().find(|&to| may_go(to))
}

impl Learnable for StarRealms {
    const COURSE: &'static Course = &Course {
        revision: 1,
        habits: Habits::File(HABITS),
        topics: &[
            ("buy", "buy"),
            ("buy to top", "buy"),
            ("buy to hand", "buy"),
            ("buy to play", "buy"),
            ("take", "buy"),
            ("take to top", "buy"),
            ("take to hand", "buy"),
            ("take to play", "buy"),
            ("scrap", "scrap"),
            ("scrap from discards", "scrap discarded"),
            ("scrap from hand", "scrap held"),
            ("scrap from row", "scrap from row"),
            ("discard", "discard"),
            ("first side of", "first side of"),
            ("second side of", "second side of"),
            ("third side of", "third side of"),
            ("attack base", "attack base"),
            ("destroy", "attack base"),
            ("attack", "attack"),
            ("target", "target"),
            ("pass", "pass"),
        ],
        trust: 0.0,
        lines: 1,
        temper: Temper {
            policy: 4.0,
            entropy: 0.02,
            floor: 0.0008,
            sharing: 1.0,
            rate: 0.0022,
            pooled: 0.6,
            frozen: 0.1,
            drawn: 8,
        },
        games: 1_200_000,
        bout: 8,
        margin: 0.5,
        clear_lead: 20.0,
        horizon: 4,
        outlook: 0,
        phrasebook: Phrasebook {
            lists: &[
                Phrase {
                    lead: Some("any by card.cost if card.cost >= 6 and card.is_new"),
                    stretch: 3,
                    ..Phrase::new("buy", "", &[("buy", "@")])
                },
                Phrase::new("scrap", "", &[("scrap", "@")]),
                Phrase::new(
                    "scrap_own",
                    "scrap_own",
                    &[("scrap discarded", "@"), ("scrap held", "@")],
                ),
            ],
            rankings: &[],
            words: &[
                ("owned(@)", "own @", ""),
                ("turn", "turn", ""),
                ("trade", "trade", ""),
                ("opponent_authority", "opponent 1 authority", ""),
            ],
            name_of: |card| card,
            purse: "trade",
            preface: "",
        },
        expert: Some(include_str!("bots/expert.json")),
        dealt: &[],
    };

    #[inline]
    fn needs_advice(view: &View<'_>) -> bool {
        use Decision::*;
        !matches!(
            view.decision(),
            Some(
                Or | ScrapOwn
                    | MustScrap
                    | ScrapRow
                    | DestroyBase
                    | Discard
                    | Cycle
                    | FreeShip
                    | Opponent
            )
        )
    }

    #[inline]
    fn shortlist(&self, view: &View<'_>, advised: Option<Move>, moves: &mut Moves<Move>) {
        let offer_scraps = |moves: &mut Moves<Move>| {
            for scrap in view.pieces_offering(Timing::Scrap).map(Move::Scrap) {
                if !moves.contains(&scrap) {
                    moves.push(scrap);
                }
            }
        };
        match advised {
            None if view.decision() == Some(Decision::FreeShip) => {
                let take = |it| {
                    best_place(|to| view.may_take_to(it, to))
                        .map_or(Move::Take(it), |to| Move::TakeTo(it, to))
                };
                moves.extend(view.all_options().iter().map(take));
            }
            None => self.moves(view, moves),
            Some(Move::Attack(_) | Move::AttackBase(..)) => {
                for seat in view.opponents() {
                    moves.extend(
                        view.all_bases_in_reach(seat).iter().map(|it| Move::AttackBase(seat, it)),
                    );
                    moves.extend((!view.is_shielded(seat)).then_some(Move::Attack(seat)));
                }
                // A scrap can wait until after the attack, unless it may bring a base within reach.
                if view
                    .opponents()
                    .any(|seat| view.all_exposed_bases(seat) != view.all_bases_in_reach(seat))
                {
                    offer_scraps(moves);
                }
            }
            Some(Move::EndTurn) => {
                let buy = |it| {
                    best_place(|to| view.may_send(it, to))
                        .map_or(Move::Buy(it), |to| Move::buying(it, to))
                };
                moves.extend(view.all_affordable().iter().map(buy));
                if !view.offers_at_a_glance()[2].is_empty() {
                    offer_scraps(moves);
                }
                moves.push(Move::EndTurn);
            }
            Some(_) => {}
        }
    }
}

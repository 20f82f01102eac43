//! Where a position's turn stands in the order of turns.

use crate::games::dominion::cards::effect::Act;
use crate::games::dominion::rules::reckoning::right_of;
use crate::games::dominion::state::Ledger;
use crate::{BySeat, Description, InputError, PositionFile, Seat, Seats, Value};

pub(super) const KEYS: [&str; 3] = ["extra_turn", "resumes", "after_possession"];
const MISSION: &str = "mission";
const POSSESSION: &str = "possession";

#[derive(Clone, Copy, Debug)]
pub(super) enum TurnOrder {
    Ordinary,
    /// An ordinary turn, of a player who has just had a steered one.
    AfterSteered,
    Extra,
    WithoutBuying,
    /// With the seat whose ordinary turn is next.
    Steered(Seat),
}

impl TurnOrder {
    pub(super) fn read(described: &Description) -> Result<TurnOrder, InputError> {
        let keys = described.keys();
        let resumes = keys.read("resumes", |it| described.seat_in(it))?;
        let kinds = [
            ("false", TurnOrder::Ordinary),
            ("true", TurnOrder::Extra),
            (MISSION, TurnOrder::WithoutBuying),
            (POSSESSION, TurnOrder::Steered(resumes.unwrap_or(described.to_move()))),
        ];
        let order = keys.read("extra_turn", |it| match it.flag() {
            Ok(is_extra) => Ok(kinds[usize::from(is_extra)].1),
            Err(_) => it.choice("value of `extra_turn`", &kinds),
        })?;
        let order = order.unwrap_or(TurnOrder::Ordinary);
        if resumes.is_some() && !matches!(order, TurnOrder::Steered(_)) {
            let cause = format!("`resumes` needs `extra_turn = \"{POSSESSION}\"`");
            return Err(described.error("resumes", cause));
        }
        match (keys.read("after_possession", Value::flag)?, order) {
            (Some(true), TurnOrder::Ordinary) => Ok(TurnOrder::AfterSteered),
            (Some(true), _) => {
                Err(described.error("after_possession", "that turn is not an extra one"))
            }
            _ => Ok(order),
        }
    }

    /// Refuses a turn that none of the game's cards brings about.
    pub(super) fn check(
        self,
        described: &Description,
        is_in_game: impl Fn(Act) -> bool,
    ) -> Result<(), InputError> {
        let can_possess = || is_in_game(Act::Possess) && described.all_seats().count() > 1;
        let key = match self {
            TurnOrder::WithoutBuying if !is_in_game(Act::ExtraTurn(false)) => "extra_turn",
            TurnOrder::Steered(_) if !can_possess() => "extra_turn",
            TurnOrder::AfterSteered if !can_possess() => "after_possession",
            _ => return Ok(()),
        };
        let error = described.error(key, "no card of this game gives such a turn");
        Err(error.with_help("list the card that did under `kingdom`"))
    }

    /// The ordinary turns that each seat has begun.
    pub(super) fn turns(self, described: &Description) -> Result<BySeat<u32>, InputError> {
        let TurnOrder::Steered(next) = self else { return described.turns(Seats::default()) };
        described.in_turn_of(right_of(next, described.all_seats().count())).turns(Seats::default())
    }

    pub(super) fn lay_out(self, ledger: &mut Ledger, mover: Seat, players: usize) {
        ledger.is_extra_turn = !matches!(self, TurnOrder::Ordinary | TurnOrder::AfterSteered);
        ledger.follows_steered_turn = matches!(self, TurnOrder::AfterSteered);
        ledger.bars_cards = matches!(self, TurnOrder::WithoutBuying);
        if let TurnOrder::Steered(next) = self {
            (ledger.possessor, ledger.resumes) = (Some(right_of(mover, players)), Some(next));
        }
    }

    pub(super) fn write(ledger: &Ledger, mover: Seat, file: &mut PositionFile) {
        match ledger.possessor {
            Some(_) => file.set("extra_turn", POSSESSION),
            None if ledger.bars_cards => file.set("extra_turn", MISSION),
            None => file.add("extra_turn", ledger.is_extra_turn),
        }
        file.add("resumes", ledger.resumes.filter(|&next| next != mover));
        file.add("after_possession", ledger.follows_steered_turn);
    }
}

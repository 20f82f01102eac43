//! DominionSim's ways of playing cards, as lists of a strategy file.

/// A play strategy that is imitated.
pub(super) struct Habit {
    pub(super) card: &'static str,
    pub(super) name: &'static str,
    /// The total money at which Coppers are no longer given up, and how much junk in a hand is
    /// worth a worse buy.
    pub(super) trashing: Option<Trashing>,
    /// Rules that go before the default ones, each with its decision.
    pub(super) rules: &'static [(&'static str, &'static str)],
}

pub(super) type Trashing = (u32, u32);
pub(super) const USUAL_TRASHING: Trashing = (6, 4);

const fn habit(
    card: &'static str,
    name: &'static str,
    trashing: Option<Trashing>,
    rules: &'static [(&'static str, &'static str)],
) -> Habit {
    Habit { card, name, trashing, rules }
}

const BIG_TURN: &str = "any if resolving(\"Native Village\") and choice.takes and in_hand(\"Native Village\") == 0 and (lead < -24 or \
    in_hand(Bridge) + on_mats(Bridge) > 5 and actions + on_mats(\"Native Village\") > 5)";
const STORE: &str = "any if resolving(\"Native Village\") and not choice.takes";

/// The default rules play those with no lists here as DominionSim does under that name.
#[rustfmt::skip]
pub(super) const HABITS: &[Habit] = &[
    habit("Chapel", "aggressiveTrashing", Some((4, 3)), &[]),
    habit("Chapel", "keepPayload", Some((9, 4)), &[]),
    habit("Ambassador", "standard", Some((3, 99)), &[]),
    habit("Ambassador", "aggressiveTrashing", Some((3, 0)), &[]),
    habit("Ambassador", "ambassadorWar", Some((3, 0)), &[]),
    habit("Steward", "aggressiveTrashing", Some((5, 0)), &[("choose", "any if resolving(Steward) and choice.trashes and choice.worth > 0")]),
    habit("Steward", "modestTrashing", Some((5, 0)), &[
        ("choose", "any by choice.worth if resolving(Steward) and not choice.trashes and in_hand(Curse) + in_hand(Estate) == 0"),
    ]),
    habit("Bishop", "standard", None, &[
        ("cash_in", "Province if resolving(Bishop) and deck_size < 10"),
        ("cash_in", "any by is(Curse), is(Estate), is(Copper), -card.cost if resolving(Bishop) and deck_size < 10 and (total_money >= 7 or deck_size >= 5)"),
    ]),
    habit("Expand", "standard", None, &[("upgrade", "Gold if resolving(Expand) and card.upgrade > 0")]),
    habit("Replace", "standard", None, &[("upgrade", "Gold if resolving(Replace) and card.upgrade > 0")]),
    habit("Thief", "standard", None, &[("spy", "pass if in_hand(Thief) > 0 and revealed(Silver) + revealed(Gold) > 0")]),
    habit("Mining Village", "forEngines", None, &[("choose", "pass if resolving(\"Mining Village\") and gains_to_end > 3")]),
    habit("Wishing Well", "goodDeckTracker", None, &[]),
    habit("Wishing Well", "greedyDeckTracker", None, &[]),
    habit("Native Village", "bigTurnBridge", None, &[("choose", BIG_TURN), ("choose", STORE)]),
    habit("Native Village", "bigTurnGoons", None, &[
        ("choose", "any if resolving(\"Native Village\") and choice.takes and in_hand(\"Native Village\") == 0 and owned(Goons) > 3"),
        ("choose", STORE),
    ]),
];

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
/// A list cannot leave one card out of the defaults, so these play the others while it is in hand.
const BUT_MADMAN: [(&str, &str); 2] = [
    (
        "play",
        "any by card.actions, card.worth if in_hand(Madman) > 0 and not is(Madman) and card.worth > 0",
    ),
    ("play", "pass if in_hand(Madman) > 0"),
];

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
        ("choose", "any if resolving(Steward) and choice.trashes and choice.worth > 0 and in_hand(Curse) + in_hand(Estate) > 0"),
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
    habit("Native Village", "ApothecaryNativeVillage", None, &[("choose", STORE)]),
    habit("Apothecary", "ApothecaryNativeVillage", None, &[
        ("put_back", "any if resolving(Apothecary) and in_hand(\"Native Village\") > 0 and not is(Victory)"),
        ("play", "\"Native Village\" if known_top(Victory) + known_top(Curse) > 0"),
        ("play", "any by card.cards, card.value if not is(\"Native Village\") and card.worth > 0"),
        ("play", "pass"),
    ]),
    habit("Amulet", "aggressiveTrashing", Some((4, 0)), &[("choose", "any if resolving(Amulet) and choice.trashes and choice.worth > 0")]),
    habit("Governor", "GoldEarlyTrashMid", None, &[
        ("choose", "any if resolving(Governor) and choice.trashes and in_hand(Gold) > 0 and \
            (owned(Governor) > 3 or in_hand(Governor) > 0 and owned(Victory) > owned(Estate))"),
        ("choose", "any if resolving(Governor) and choice.cards > 0 and (supply(Province) <= 4 or \
            owned(Gold) > 0 and owned(Victory) == owned(Estate) and money_this_turn < 5 - 2 * placed(Governor))"),
        ("choose", "any if resolving(Governor) and choice.trashes and in_hand(Gold) > 0 and owned(Victory) > owned(Estate) and \
            (money_this_turn < 8 or money_this_turn > 10)"),
        ("choose", "any if resolving(Governor) and choice.number == 2"),
        ("upgrade", "Gold if resolving(Governor) and own_turn"),
    ]),
    habit("Apprentice", "standard", None, &[
        ("cash_in", "Gold if resolving(Apprentice) and in_hand(Market Square) > 0"),
        ("cash_in", "any by is(Curse), is(Estate), card.junk if resolving(Apprentice) and (is(Curse) or is(Estate) or card.junk > 0)"),
        ("cash_in", "Apprentice if resolving(Apprentice) and draw_pile + discard_pile >= card.cost"),
        ("cash_in", "Treasure by -card.cost if resolving(Apprentice) and card.cost > 0 and draw_pile + discard_pile >= card.cost and \
            total_money - card.coins >= 8 + 3 * (supply(Colony) > 0)"),
        ("cash_in", "Victory by -card.points if resolving(Apprentice) and lead >= card.points and draw_pile + discard_pile > 0"),
    ]),
    habit("Treasure Map", "standard", None, &[("play", "\"Treasure Map\" if actions > 1 and card.worth > 0")]),
    habit("Donate", "standard", None, &[("trash", "Copper if resolving(Donate) and in_hand(Market Square) > 1")]),
    habit("Bonfire", "standard", None, &[("trash", "Copper if resolving(Bonfire)")]),
    habit("Hermit", "bigTurnBridge", None, &[
        ("play", "Madman if hand_size >= 5 and (owned(Madman) > 4 or hand_size > 5) and owned(Bridge) > 4"),
        ("play", "Hermit if hand_size < 6"),
        BUT_MADMAN[0],
        BUT_MADMAN[1],
    ]),
    habit("Hermit", "MarketSquareCombo", None, &[
        ("play", "Hermit if in_hand(\"Market Square\") > 4 and owned(Gold) < 11 and in_hand(Madman) > 0 and actions > 1 and \
            draw_pile + discard_pile < 8"),
        ("play", "Madman if draw_pile + discard_pile > 3 and (hand_size > 10 or hand_size >= 5 and (owned(Madman) > 4 or hand_size > 5) and \
            (owned(\"Market Square\") - in_play(\"Market Square\") > 5 or supply(\"Market Square\") == 0))"),
        ("play", "Hermit if in_hand(\"Market Square\") > 4 and owned(Gold) < 11 and in_hand(Madman) > 0"),
        BUT_MADMAN[0],
        BUT_MADMAN[1],
        ("choose", "any if resolving(Hermit) and choice.number == 2 and in_hand(\"Market Square\") > 4 and in_hand(Madman) > 0"),
        ("choose", "pass if resolving(Hermit) and owned(Estate) + owned(Curse) <= 1"),
    ]),
    habit("Royal Carriage", "bigTurnBridge", None, &[
        ("choose", "any if resolving(\"Royal Carriage\") and subject(Bridge) and \
            (on_tavern(\"Royal Carriage\") + in_play(\"Royal Carriage\") >= 6 or \
            owned(\"Royal Carriage\") < 5 and money_this_turn >= 8 - 3 * on_tavern(\"Royal Carriage\"))"),
        ("choose", "pass if resolving(\"Royal Carriage\")"),
    ]),
    habit("Duplicate", "dukeEnabler", None, &[
        ("choose", "any if resolving(Duplicate) and subject(Duchy) * supply(Duchy) + subject(Duke) * supply(Duke) > 0"),
        ("choose", "pass if resolving(Duplicate)"),
    ]),
    habit("Tournament", "standard", None, &[
        ("choose", "any if resolving(Tournament) and choice.number == 2 and choice.worth > 0"),
        ("choose", "any if resolving(\"Trusty Steed\") and choice.cards > 0"),
        ("choose", "any if resolving(\"Trusty Steed\") and choice.actions > 0 and actions < 2"),
        ("choose", "any if resolving(\"Trusty Steed\") and choice.coins > 0"),
    ]),
    habit("Scavenger", "standard", None, &[("recover", "Scavenger if resolving(Scavenger) and owned(Stash) > 1")]),
];

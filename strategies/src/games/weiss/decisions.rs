//! The lists of a strategy, and how their options are numbered.
//!
//! A strategy plays any deck, so a card's number says only its type: a character or a climax has its
//! number within its deck, and an event that number plus 64.

use winrate_engine::InputError;
use winrate_engine::internal::same_name;
use winrate_engine::internal::weiss::SlotSet;
use winrate_engine::weiss::{AttackType, Slot};

use crate::language::{CARD, Options, decisions};

const EFFECT: &[&str] = &["card", "effect"];

decisions! {
    MULLIGAN "mulligan" CARD, "another card of the first hand to throw back";
    CLOCK "clock" CARD, "a hand card to clock, for two new ones";
    PLAY "play" CARD, "a character or an event to play";
    SLOT "slot" &["slot", "card"], "where the character goes: a slot, `center` or `back`";
    USE "use" EFFECT, "an ACT ability to use";
    MOVE "move" &["swap"], "two slots to exchange: `center` for two of the center stage, or `across`";
    CLIMAX "climax" CARD, "a climax to play";
    ATTACK "attack" CARD, "the character that attacks next";
    ATTACK_TYPE "attack_type" &["attack", "card"], "how it attacks: `direct`, `frontal` or `side`";
    COUNTER "counter" EFFECT, "a Backup or a counter event against a frontal attack";
    RETIRE "retire" CARD, "the reversed character that goes to the waiting room next";
    ENCORE "encore" EFFECT, "whether to pay for an Encore; `any` says yes";
    LEVEL "level" CARD, "the card for the level zone";
    INTERRUPT "interrupt" &[], "`level_up` or `refresh` first, when both are due";
    RESOLVE "resolve" EFFECT, "the waiting ability or replacement effect to resolve next";
    PAY "pay" EFFECT, "whether to pay an ability's cost; `any` says yes";
    MAY "may" EFFECT, "whether to do what an effect allows; `any` says yes";
    BRANCH "branch" EFFECT, "one of several effects";
    DISCARD "discard" CARD, "a card that leaves the hand, for a cost, an effect or the hand limit";
    TAKE "take" CARD, "an own card that an effect brings to hand";
    SUMMON "summon" CARD, "an own card that an effect puts on the stage";
    STASH "stash" CARD, "an own card that an effect puts in stock, under a character or elsewhere";
    BOOST "boost" CARD, "an own character that an effect changes";
    SPEND "spend" CARD, "an own character to rest or to give up";
    TARGET "target" CARD, "a card of the opponent that an effect chooses";
    ARRANGE "arrange" CARD, "the next of several cards to go to a deck, stock or clock; the last ends on top";
}

pub(super) const ATTACK_TYPES: [AttackType; 3] =
    [AttackType::Direct, AttackType::Frontal, AttackType::Side];

/// The pairs of slots: within the center stage, across the two stages, and the back stage.
pub(super) const SWAPS: [(Slot, Slot); 10] = {
    use Slot::{BackLeft, BackRight, Left, Middle, Right};
    [
        (Middle, Left),
        (Middle, Right),
        (Left, Right),
        (Middle, BackLeft),
        (Middle, BackRight),
        (Left, BackLeft),
        (Left, BackRight),
        (Right, BackLeft),
        (Right, BackRight),
        (BackLeft, BackRight),
    ]
};

/// Those of the [`SWAPS`] that involve one of these slots.
#[inline]
pub(super) fn swaps_with(slots: SlotSet) -> Options {
    const BY_SLOTS: &[u16; 32] = &{
        let (mut swaps, mut entry) = ([0; 32], 0);
        while entry < swaps.len() * SWAPS.len() {
            let (slots, swap) = (entry / SWAPS.len(), entry % SWAPS.len());
            let (a, b) = SWAPS[swap];
            swaps[slots] |= ((slots >> a as usize | slots >> b as usize) as u16 & 1) << swap;
            entry += 1;
        }
        swaps
    };
    Options::from_bits(BY_SLOTS[usize::from(slots.bits())])
}

pub(super) fn options(decision: usize, name: &str) -> Result<Options, InputError> {
    let slots = Slot::ALL.map(|slot| (slot.name(), 1 << slot as usize));
    let kinds: &[(&str, u128)] = match decision {
        SLOT => &[&slots[..], &[("center", 0b00111), ("back", 0b11000)]].concat(),
        ATTACK_TYPE => &[("direct", 0b001), ("frontal", 0b010), ("side", 0b100)],
        MOVE => &[("center", 0b111), ("across", 0b1_1111_1000)],
        INTERRUPT => &[("level_up", 0b01), ("refresh", 0b10)],
        _ if DECISIONS[decision].parts == CARD => {
            &[("Character", (1 << 56) - 1), ("Climax", 0xff << 56), ("Event", u128::MAX << 64)]
        }
        _ => &[],
    };
    let kinds = [kinds, &[("any", u128::MAX)]].concat();
    let found = kinds.iter().find(|(known, _)| same_name(known, name));
    found.map(|&(_, bits)| Options::from_bits(bits)).ok_or_else(|| {
        InputError::unknown(
            "option",
            name,
            &kinds.iter().map(|&(name, _)| name).collect::<Vec<_>>(),
        )
    })
}

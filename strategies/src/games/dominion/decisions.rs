//! The lists of a Dominion strategy. Their options are cards.

use crate::language::{CARD, decisions};

const CHOICE: &[&str] = &["choice"];

// In the order of the engine's `Decision`, whose values are positions here.
decisions! {
    BUY "buy" CARD, "a card to buy, asked afresh for each Buy";
    PLAY "play" CARD, "an Action to play from hand";
    GAIN "gain" CARD, "a card that must be gained (Workshop, Remodel); by default the buy list", follows BUY;
    DISCARD "discard" CARD, "a card that must be discarded (Militia, Poacher)";
    TRASH "trash" CARD, "a card to trash (Chapel, Sentry)";
    CYCLE "cycle" CARD, "a card to discard for a new one (Cellar)";
    REPEAT "repeat" CARD, "a card to play more than once (Throne Room, Tiara)";
    PLAY_TOP "play_top" CARD, "whether to play the Action just discarded from the deck (Vassal)";
    UPGRADE "upgrade" CARD, "a card to trash for a better one (Remodel, Mine)";
    CASH_IN "cash_in" CARD, "a card to trash for a reward (Moneylender, Salvager)";
    TOPDECK "topdeck" CARD, "a card that must go from hand onto the deck (Artisan, Bureaucrat)";
    RECOVER "recover" CARD, "a discarded card to put on the deck (Harbinger)";
    REACT "react" CARD, "a Reaction to reveal (Moat, Watchtower)";
    SET_ASIDE "set_aside" CARD, "whether to skip the Action just drawn (Library)";
    SIFT "sift" CARD, "a card from the top of your own deck to discard (Sentry, Spy)";
    PUT_BACK "put_back" CARD, "the next card to return to the deck; the last ends on top (Sentry)";
    SPY "spy" CARD, "whether an opponent discards their top card (Spy)";
    SURRENDER "surrender" CARD, "your revealed Treasure that must be trashed (Bandit)";
    RAID "raid" CARD, "an opponent's revealed Treasure that must be trashed (Thief)";
    LOOT "loot" CARD, "a trashed Treasure to gain (Thief)";
    DISCARD_DECK "discard_deck" CARD, "whether to discard your whole deck; `any` says yes (Chancellor)";
    TREASURE "treasure" CARD, "a Treasure to play, where their order or holding one back can matter";
    RESOLVE "resolve" CARD, "the card whose ability comes next, of several that are due";
    CHOOSE "choose" CHOICE, "one of the things that a card offers (Steward), or a depth in the deck";
    WISH "wish" CARD, "a card to name, in the hope of finding it (Wishing Well)";
    FORBID "forbid" CARD, "a card or a pile to make worse for the others (Contraband, Embargo)";
    GIVE "give" CARD, "a card to be rid of (Masquerade, Ambassador); by default the trash list", follows TRASH;
    PAY "pay" CARD, "a card to discard for a reward (Baron, Vault)";
    STOW "stow" CARD, "a card to set aside for later, or for good (Haven, Island)";
    TAKE "take" CARD, "a card to take in hand (Counting House)";
    SHOW "show" CARD, "a card to reveal for a reward (Courtier, Explorer)";
    INFLICT "inflict" CARD, "a card that another player must gain (Swindler)";
    PLACE "place" CARD, "a pile for a token of your own (Lost Arts, Inheritance)";
}

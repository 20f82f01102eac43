//! The words of Star Realms' rules.

use winrate_engine::internal::star_realms::CardsExt;
use winrate_engine::internal::{Catalogued, Named};
use winrate_engine::star_realms::{Cards, Settings, Timing};
use winrate_engine::{Card, CardSet, InputError};

use super::decisions::{PLAYER, SideName};
use crate::deckbuilding::{DeckFact, Size, is_second, with_deck_words};
use crate::language::{self, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Kept(Kept),
    Deck(DeckFact),
    Count(Zone, Named),
    Authority,
    OpponentAuthority,
    Lead,
    Opponents,
    CardAllies,
    HandOnly,
    OfFaction(Zone),
    SeatAuthority,
    SeatBases,
    SeatIsShielded,
    // The rest describe an option of a late twin.
    Printed(Number),
    Is(Named),
    IsSide(SideName),
    Copies(Zone),
    Fellows,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kept {
    /// The size that most rules ask for, which so takes one jump and not two.
    Turn,
    Size(Size),
    Owned(Card),
    HandSize,
    TradeDeck,
    Trade,
    Combat,
}

/// Where cards are counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    Owned,
    OpponentOwned,
    Hand,
    InPlay,
    Supply,
    Discards,
    Played,
    OpponentInPlay,
    Resolving,
}

impl language::Fact for Fact {
    type Kept = Kept;

    const SORTS: usize = 7;

    #[inline(always)]
    fn sort(count: Kept) -> usize {
        match count {
            Kept::Turn => 0,
            Kept::Size(_) => 1,
            Kept::Owned(_) => 2,
            Kept::HandSize => 3,
            Kept::TradeDeck => 4,
            Kept::Trade => 5,
            Kept::Combat => 6,
        }
    }

    fn as_kept(self) -> Option<Kept> {
        match self {
            Fact::Kept(count) => Some(count),
            Fact::Deck(DeckFact::Size(Size::Turn)) => Some(Kept::Turn),
            Fact::Deck(DeckFact::Size(size)) => Some(Kept::Size(size)),
            Fact::Deck(DeckFact::HandSize) => Some(Kept::HandSize),
            Fact::Deck(DeckFact::Owned(cards)) => cards.single().map(Kept::Owned),
            Fact::Count(Zone::Owned, Named::Card(card)) => Some(Kept::Owned(card)),
            _ => None,
        }
    }
}

fn cards_named(settings: &Settings, name: &str) -> Result<CardSet, InputError> {
    settings.cards().catalogue().cards(name)
}

fn counted(zone: Zone, settings: &Settings, name: &str) -> Result<Fact, InputError> {
    settings.cards().catalogue().named(name).map(|named| Fact::Count(zone, named))
}

/// In a late twin, `is` also stands in for the name of a side.
fn identity(settings: &Settings, name: &str) -> Result<Fact, InputError> {
    let card = settings.cards().catalogue().named(name).map(Fact::Is);
    card.or_else(|error| SideName::find(name).map(Fact::IsSide).ok_or(error))
}

/// Declares the numbers that the settings fix for each option, and the two tables of words. In a
/// late twin, only the position tells which card an option is.
macro_rules! words {
    (
        $($number:ident $usage:literal $about:literal |$cards:pat_param, $card:pat_param, $second:pat_param| $value:expr;)*
        [$($live:expr),* $(,)?]
        [$($late:expr),* $(,)?]
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Number {
            Cost,
            $($number,)*
        }

        impl Number {
            #[inline]
            pub(super) fn of(self, cards: &Cards, (card, is_second): (Card, bool)) -> f64 {
                match self {
                    Number::Cost => cards.cost(card).into(),
                    $(Number::$number => {
                        let ($cards, $card, $second) = (cards, card, is_second);
                        f64::from($value)
                    })*
                }
            }
        }

        pub(super) const WORDS: &[Word<Settings, Fact>] = with_deck_words!(Fact::Deck, cards_named, [
            $($live,)*
            $(Word::printed($usage, $about, |s, option| match (Number::$number, option) {
                (Number::Defense, PLAYER) => 0.0,
                (number, _) => number.of(s.cards(), (card_of(option), is_second(option))),
            }),)*
        ]);

        pub(super) const LATE_WORDS: &[Word<Settings, Fact>] = &[
            $($late,)*
            Word::live("card.cost", "", Fact::Printed(Number::Cost)),
            $(Word::live($usage, "", Fact::Printed(Number::$number)),)*
        ];
    };
}

words! {
    Defense "card.defense" "of a base" |cards, card, _| cards.defense(card);
    Trade "card.trade" "of its primary ability; both sides of a choice count" |cards, card, _| cards.gist(card, Timing::Primary).trade;
    Combat "card.combat" "likewise" |cards, card, _| cards.gist(card, Timing::Primary).combat;
    Authority "card.authority" "likewise" |cards, card, _| cards.gist(card, Timing::Primary).authority;
    Draws "card.draws" "cards that its primary ability can draw" |cards, card, _| cards.gist(card, Timing::Primary).draws;
    Scraps "card.scraps" "of your cards that its primary ability can scrap" |cards, card, _| cards.gist(card, Timing::Primary).scraps;
    Discards "card.discards" "that its primary ability forces on an opponent" |cards, card, _| cards.gist(card, Timing::Primary).discards;
    Destroys "card.destroys" "bases that its primary ability can destroy" |cards, card, _| cards.gist(card, Timing::Primary).destroys;
    ScrapTrade "card.scrap_trade" "the trade of its scrap ability" |cards, card, _| cards.gist(card, Timing::Scrap).trade;
    ScrapCombat "card.scrap_combat" "the combat of its scrap ability" |cards, card, _| cards.gist(card, Timing::Scrap).combat;
    Worth "card.worth" "about what a card that does as much tends to cost" |cards, card, _| cards.worth(card);
    IsNew "card.is_new" "1 unless it is of the core set" |cards, card, _| !cards.is_core(card);
    IsOneOff "card.is_one_off" "1 for a hero or a gambit" |cards, card, _| cards.is_one_off(card);
    Counts "card.counts" "1 if an ability of its that waits counts something, and may give more later" |cards, card, _| cards.counts_when_used(card);
    FromHand "card.from_hand" "in `scrap_own` and `must_scrap_own`, 1 if it would come from your hand" |_, _, is_second| is_second;
    IsOwn "card.is_own" "in `return_base`, 1 if the base is yours" |_, _, is_second| is_second;
    [
        Word::live_of("in_discard_pile(X)", "in your discard pile", |s, x| counted(Zone::Discards, s, x)),
        Word::live_of("played(X)", "that you have played this turn", |s, x| counted(Zone::Played, s, x)),
        Word::live_of("opponent_in_play(X)", "bases and heroes of the chosen opponent", |s, x| counted(Zone::OpponentInPlay, s, x)),
        Word::live_of("resolving(X)", "1 if the card that asks this question is X", |s, x| counted(Zone::Resolving, s, x)),
        Word::live("card.hand_only", "in `scrap_own`, 1 if the card that asks can scrap only from your hand", Fact::HandOnly),
        Word::live("trade", "left this turn", Fact::Kept(Kept::Trade)),
        Word::live("combat", "left this turn", Fact::Kept(Kept::Combat)),
        Word::live("authority", "yours", Fact::Authority),
        Word::live("opponent_authority", "of the chosen opponent, with any shield; outside `attack` and `destroy_base`, of the next", Fact::OpponentAuthority),
        Word::live("lead", "your authority less the best opponent's", Fact::Lead),
        Word::live("opponents", "who are still in", Fact::Opponents),
        Word::constant("players", "at the table", |s| s.players() as f64),
        Word::constant("starter_worth", "the least `card.worth` of a starting card", |s| s.cards().starter_worth()),
        Word::live("trade_deck", "cards left to refill the row", Fact::Kept(Kept::TradeDeck)),
        Word::live("seat.authority", "in `opponent`, that player's authority", Fact::SeatAuthority),
        Word::live("seat.bases", "their bases in play", Fact::SeatBases),
        Word::live("seat.has_outpost", "1 if one of those is an outpost", Fact::SeatIsShielded),
        Word::live("faction.in_play", "in `faction`, your cards of it in play", Fact::OfFaction(Zone::InPlay)),
        Word::live("faction.in_hand", "those in your hand", Fact::OfFaction(Zone::Hand)),
        Word::live("card.allies", "your cards of its factions, wherever they are", Fact::CardAllies),
    ]
    [
        Word::live_of("owned(X)", "", |s, x| counted(Zone::Owned, s, x)),
        Word::live_of("opponent_owned(X)", "", |s, x| counted(Zone::OpponentOwned, s, x)),
        Word::live_of("in_hand(X)", "", |s, x| counted(Zone::Hand, s, x)),
        Word::live_of("in_play(X)", "", |s, x| counted(Zone::InPlay, s, x)),
        Word::live_of("supply(X)", "", |s, x| counted(Zone::Supply, s, x)),
        Word::live_of("is(X)", "", identity),
        Word::live("hand_size", "", Fact::Kept(Kept::HandSize)),
        Word::live("card.owned", "", Fact::Copies(Zone::Owned)),
        Word::live("card.in_hand", "", Fact::Copies(Zone::Hand)),
        Word::live("card.supply", "", Fact::Copies(Zone::Supply)),
        Word::live("card.allies", "", Fact::Fellows),
    ]
}

//! The words of Dominion's rules.

use winrate_engine::dominion::{Cards, Settings};
use winrate_engine::internal::dominion::effect::{Home, Label, Occasion};
use winrate_engine::internal::dominion::{CardsExt, Id, Kind, SettingsExt};
use winrate_engine::internal::same_name;
use winrate_engine::{Card, CardSet, InputError};

use super::judgement::{junk, on_trash, timing};
use crate::deckbuilding::{DeckFact, Size, card_of, with_deck_words};
use crate::language::{self, Word};

/// So many basic cards have the same numbers in every game.
pub(super) const FIXED_CARDS: usize = 7;

// A plain tag is quicker to test than one packed into a field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Fact {
    Kept(Kept),
    Deck(DeckFact),
    Of(Place, Named),
    Printed(Printed),
    Choice(OfChoice),
    EmptyPiles,
    MoneyInHand,
    MoneyThisTurn,
    Points,
    Lead,
    MustChoose,
    ActionPhase,
    OwnTurn,
    Gained,
    MoneyOnMats,
    NextDeckSize,
    SmallestPile,
    VictoryTokens,
    Debt,
    Potions,
    Tokens(Label),
    Placing(Label),
    Picked,
    Picks,
    ForGood,
    CardPoints,
    CardPrice,
    CardFromHand,
    CardWorth,
    CardUpgrade,
    CardSpare,
    CardUse,
}

/// A count that the game keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kept {
    Supply(Card),
    Owned(Card),
    Actions,
    GainsToEnd,
    MoneyInDeck,
    TotalMoney,
    Turn,
    DeckSize,
    /// The copies of a card that only the game numbers.
    LateOwned(Id),
    LateSupply(Id),
    Coins,
    Buys,
}

/// Where a word looks for the cards that its argument names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Owned,
    OpponentOwned,
    Hand,
    Play,
    Supply,
    Mats,
    Tavern,
    KnownTop,
    OpponentPlay,
    UnderToken,
    PilePoints,
    Returned,
    EventsBought,
    Revealed,
    Resolving,
    Subject,
    Option,
}

/// What a name stands for, in any game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Named {
    Kind(Kind),
    /// An Action after which no other is played.
    Terminal,
}

/// What a card says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printed {
    Cost,
    Value,
    Cards,
    Actions,
    Buys,
    Coins,
    Repeats,
    Types,
    Timing,
    OnDiscard,
    OnTrash,
    Junk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfChoice {
    Number,
    Worth,
    Gives(Printed),
    Trashes,
    Takes,
    Gains,
}

impl Fact {
    const fn of(fact: DeckFact) -> Fact {
        match fact {
            DeckFact::Owned(cards) if cards.bits().is_power_of_two() => {
                Fact::Kept(Kept::Owned(only(cards)))
            }
            DeckFact::Supply(cards) if cards.bits().is_power_of_two() => {
                Fact::Kept(Kept::Supply(only(cards)))
            }
            DeckFact::Size(Size::Deck) => Fact::Kept(Kept::DeckSize),
            DeckFact::Size(Size::Turn) => Fact::Kept(Kept::Turn),
            _ => Fact::Deck(fact),
        }
    }
}

impl language::Fact for Fact {
    type Kept = Kept;

    const SORTS: usize = 12;

    #[inline(always)]
    fn sort(count: Kept) -> usize {
        match count {
            Kept::Supply(_) => 0,
            Kept::Owned(_) => 1,
            Kept::Actions => 2,
            Kept::GainsToEnd => 3,
            Kept::MoneyInDeck => 4,
            Kept::TotalMoney => 5,
            Kept::Turn => 6,
            Kept::DeckSize => 7,
            Kept::LateOwned(_) => 8,
            Kept::LateSupply(_) => 9,
            Kept::Coins => 10,
            Kept::Buys => 11,
        }
    }

    fn as_kept(self) -> Option<Kept> {
        if let Fact::Kept(kept) = self { Some(kept) } else { None }
    }

    fn is_nothing(self) -> bool {
        use DeckFact::*;
        matches!(self, Fact::Deck(Owned(it) | OpponentOwned(it) | InHand(it) | InPlay(it) | Supply(it)) if it.is_empty())
    }
}

const fn only(cards: CardSet) -> Card {
    Card::at(cards.bits().trailing_zeros() as usize)
}

impl Named {
    pub(super) fn find(settings: &Settings, name: &str) -> Result<Named, InputError> {
        if same_name(name, "Terminal") && settings.find_card(name).is_none() {
            return Ok(Named::Terminal);
        }
        settings.kind(name).map(Named::Kind)
    }

    #[inline]
    pub(super) fn cards(self, cards: &Cards) -> CardSet {
        match self {
            Named::Kind(kind) => cards.of_kind(kind),
            Named::Terminal => cards.terminals(),
        }
    }

    /// The card, if it is one that has the same number in every game.
    pub(super) fn fixed(self) -> Option<Card> {
        match self {
            Named::Kind(Kind::Card(id)) if id.index() < FIXED_CARDS => Some(Card::at(id.index())),
            _ => None,
        }
    }
}

/// The cards of the settings' table that a name stands for.
pub(super) fn cards_named(settings: &Settings, name: &str) -> Result<CardSet, InputError> {
    Ok(Named::find(settings, name)?.cards(settings.cards()))
}

fn of(place: Place, settings: &Settings, name: &str) -> Result<Fact, InputError> {
    Named::find(settings, name).map(|named| Fact::Of(place, named))
}

fn late_count(place: Place, settings: &Settings, name: &str) -> Result<Fact, InputError> {
    let (named, is_owned) = (Named::find(settings, name)?, place == Place::Owned);
    Ok(match (named.fixed(), named) {
        (Some(card), _) if is_owned => Fact::Kept(Kept::Owned(card)),
        (Some(card), _) => Fact::Kept(Kept::Supply(card)),
        (_, Named::Kind(Kind::Card(id))) if is_owned => Fact::Kept(Kept::LateOwned(id)),
        (_, Named::Kind(Kind::Card(id))) => Fact::Kept(Kept::LateSupply(id)),
        _ => Fact::Of(place, named),
    })
}

impl Printed {
    #[inline(always)]
    pub(super) fn of(self, card: Card, cards: &Cards) -> u32 {
        match self {
            Printed::Cost => cards.cost(card),
            Printed::Value => cards.value(card),
            Printed::OnTrash => on_trash(card, cards),
            Printed::Junk => junk(card, cards),
            Printed::Cards => cards.gist(card).cards,
            Printed::Actions => cards.gist(card).actions,
            Printed::Buys => cards.gist(card).buys,
            Printed::Coins => cards.gist(card).coins,
            Printed::Repeats => cards.gist(card).repeats,
            Printed::Types => cards.type_count(card),
            Printed::Timing => timing(card, cards),
            Printed::OnDiscard => {
                cards.ability_of(card, Home::Hand, Occasion::Discards).is_some().into()
            }
        }
    }

    fn in_settings(self, settings: &Settings, option: usize) -> f64 {
        self.of(card_of(option), settings.cards()).into()
    }
}

#[rustfmt::skip]
pub(super) const WORDS: &[Word<Settings, Fact>] = with_deck_words!(Fact::of, cards_named, [
    Word::live_of("opponent_in_play(X)", "that all opponents together have in play", |s, x| of(Place::OpponentPlay, s, x)),
    Word::live_of("on_mats(X)", "your cards on mats", |s, x| of(Place::Mats, s, x)),
    Word::live_of("on_tavern(X)", "the part of those that is on the Tavern mat", |s, x| of(Place::Tavern, s, x)),
    Word::live_of("tokens(NAME)", "your tokens of that name, such as `coffers` or `plus_card`, held or on a pile",
        |s, name| s.token(name).map(Fact::Tokens)),
    Word::live_of("placed(X)", "1 if a token of yours is on that card's pile", |s, x| of(Place::UnderToken, s, x)),
    Word::live_of("placing(NAME)", "1 if that is the token for which a pile is asked",
        |s, name| s.token(name).map(Fact::Placing)),
    Word::live_of("pile_points(X)", "the victory tokens on that pile or Landmark", |s, x| of(Place::PilePoints, s, x)),
    Word::live_of("returned(X)", "that have gone back to their piles in this game", |s, x| of(Place::Returned, s, x)),
    Word::live_of("events_bought(X)", "how often you have bought that Event this turn",
        |s, x| of(Place::EventsBought, s, x)),
    Word::live_of("revealed(X)", "that the card that asks has turned up, and that you can see",
        |s, x| of(Place::Revealed, s, x)),
    Word::live_of("known_top(X)", "1 if you know the top card of your deck, and it is X", |s, x| of(Place::KnownTop, s, x)),
    Word::live_of("resolving(X)", "1 if the card that asks this question is X", |s, x| of(Place::Resolving, s, x)),
    Word::live_of("subject(X)", "1 if the card that it is about, such as one just gained, is X",
        |s, x| of(Place::Subject, s, x)),
    Word::live("coins", "to spend this turn, with Coffers and less Debt; Treasures count once they are played; 0 in another's turn",
        Fact::Kept(Kept::Coins)),
    Word::live("potions", "left this turn; 0 in another's turn", Fact::Potions),
    Word::live("buys", "left this turn, the one being decided included; 1 in another's turn", Fact::Kept(Kept::Buys)),
    Word::live("actions", "left this turn; 1 in another's turn", Fact::Kept(Kept::Actions)),
    Word::live("action_phase", "0 while you buy, and else 1: it tells a gain from a buy", Fact::ActionPhase),
    Word::live("own_turn", "0 in another's turn, and else 1", Fact::OwnTurn),
    Word::live("gained", "cards that you have bought or gained this turn; 0 in another's turn", Fact::Gained),
    Word::live("next_deck_size", "all the cards that the next player owns", Fact::NextDeckSize),
    Word::live("money_in_deck", "what all your Treasures pay together", Fact::Kept(Kept::MoneyInDeck)),
    Word::live("total_money", "that, with the +$ of your Actions, and 1 for a Moneylender", Fact::Kept(Kept::TotalMoney)),
    Word::live("money_in_hand", "what the Treasures in your hand pay", Fact::MoneyInHand),
    Word::live("money_this_turn", "that, with `coins`", Fact::MoneyThisTurn),
    Word::live("money_on_mats", "the part of `total_money` that is on mats", Fact::MoneyOnMats),
    Word::live("points", "yours, were the game to end now", Fact::Points),
    Word::live("victory_tokens", "the part of those that is tokens", Fact::VictoryTokens),
    Word::live("lead", "your points less the best opponent's", Fact::Lead),
    Word::live("debt", "that you have still to repay", Fact::Debt),
    Word::live("empty_piles", "supply piles that are empty", Fact::EmptyPiles),
    Word::live("smallest_pile", "cards in the smallest pile that is not empty", Fact::SmallestPile),
    Word::live("gains_to_end", "the Provinces or Colonies left, or the three smallest other piles if less", Fact::Kept(Kept::GainsToEnd)),
    Word::live("must_choose", "1 if this question cannot be declined", Fact::MustChoose),
    Word::live("picks", "how many cards the card that asks lets you pick in all", Fact::Picks),
    Word::live("picked", "how many of those you have picked", Fact::Picked),
    Word::live("for_good", "1 if the card goes on a mat, and not aside until next turn", Fact::ForGood),
    Word::constant("players", "at the table", |s| s.players() as f64),
    Word::printed("card.value", "its cost in coins, with 2 for a Potion, 3 for 4 Debt, and a fair price for a Prize or the like",
        |s, c| Printed::Value.in_settings(s, c)),
    Word::printed("card.cards", "its +Cards", |s, c| Printed::Cards.in_settings(s, c)),
    Word::printed("card.actions", "its +Actions", |s, c| Printed::Actions.in_settings(s, c)),
    Word::printed("card.buys", "its +Buys", |s, c| Printed::Buys.in_settings(s, c)),
    Word::printed("card.coins", "its +$, or what it pays as a Treasure", |s, c| Printed::Coins.in_settings(s, c)),
    Word::printed("card.repeats", "how often it plays another card", |s, c| Printed::Repeats.in_settings(s, c)),
    Word::printed("card.types", "how many types it has", |s, c| Printed::Types.in_settings(s, c)),
    Word::printed("card.timing", "how late a Treasure is best played, from 0 to 5", |s, c| Printed::Timing.in_settings(s, c)),
    Word::printed("card.on_discard", "1 if it does something when discarded", |s, c| Printed::OnDiscard.in_settings(s, c)),
    Word::printed("card.on_trash", "1 if it does something when trashed, and 2 if it comes back", |s, c| Printed::OnTrash.in_settings(s, c)),
    Word::printed("card.junk", "2 for a Ruins, and 1 for a Shelter or Rats", |s, c| Printed::Junk.in_settings(s, c)),
    Word::live("card.price", "the coins that it costs now", Fact::CardPrice),
    Word::live("card.points", "what it scores in your deck", Fact::CardPoints),
    Word::live("card.from_hand", "1 if it would come from your hand", Fact::CardFromHand),
    Word::live("card.worth", "an estimate, in coins, of picking it now; below 0 if that would do harm", Fact::CardWorth),
    Word::live("card.upgrade", "how much more the card costs that you would gain for trashing it", Fact::CardUpgrade),
    Word::live("card.use", "an estimate, in coins, of having it in hand now", Fact::CardUse),
    Word::live("card.spare", "1 if you would buy the same card this turn without its coins", Fact::CardSpare),
    Word::live("choice.number", "its place among those offered, from 1, or the number to pay or bid", Fact::Choice(OfChoice::Number)),
    Word::live("choice.worth", "an estimate of it, in coins", Fact::Choice(OfChoice::Worth)),
    Word::live("choice.cards", "its +Cards", Fact::Choice(OfChoice::Gives(Printed::Cards))),
    Word::live("choice.actions", "its +Actions", Fact::Choice(OfChoice::Gives(Printed::Actions))),
    Word::live("choice.buys", "its +Buys", Fact::Choice(OfChoice::Gives(Printed::Buys))),
    Word::live("choice.coins", "its +$", Fact::Choice(OfChoice::Gives(Printed::Coins))),
    Word::live("choice.trashes", "1 if it trashes a card", Fact::Choice(OfChoice::Trashes)),
    Word::live("choice.takes", "1 if it takes cards in hand from a mat or the like", Fact::Choice(OfChoice::Takes)),
    Word::live("choice.gains", "1 if it gains a card", Fact::Choice(OfChoice::Gains)),
]);

#[rustfmt::skip]
pub(super) const LATE_WORDS: &[Word<Settings, Fact>] = &[
    Word::live_of("owned(X)", "", |s, x| late_count(Place::Owned, s, x)),
    Word::live_of("supply(X)", "", |s, x| late_count(Place::Supply, s, x)),
    Word::live_of("opponent_owned(X)", "", |s, x| of(Place::OpponentOwned, s, x)),
    Word::live_of("in_hand(X)", "", |s, x| of(Place::Hand, s, x)),
    Word::live_of("in_play(X)", "", |s, x| of(Place::Play, s, x)),
    Word::live_of("is(X)", "", |s, x| of(Place::Option, s, x)),
    Word::live("card.cost", "", Fact::Printed(Printed::Cost)),
    Word::live("card.cards", "", Fact::Printed(Printed::Cards)),
    Word::live("card.actions", "", Fact::Printed(Printed::Actions)),
    Word::live("card.buys", "", Fact::Printed(Printed::Buys)),
    Word::live("card.coins", "", Fact::Printed(Printed::Coins)),
    Word::live("card.repeats", "", Fact::Printed(Printed::Repeats)),
    Word::live("card.types", "", Fact::Printed(Printed::Types)),
    Word::live("card.timing", "", Fact::Printed(Printed::Timing)),
    Word::live("card.on_discard", "", Fact::Printed(Printed::OnDiscard)),
    Word::live("card.on_trash", "", Fact::Printed(Printed::OnTrash)),
    Word::live("card.junk", "", Fact::Printed(Printed::Junk)),
    Word::live("card.value", "", Fact::Printed(Printed::Value)),
];

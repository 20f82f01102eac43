//! The words of rules in Weiss Schwarz.

use winrate_engine::InputError;
use winrate_engine::internal::weiss::{CardExt, Name, keywords};
use winrate_engine::weiss::{Settings, Zone};

use crate::language::{self, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Size(Zone),
    OpponentSize(Zone),
    Named(Zone, Name),
    Seen(Name),
    Resolving(Name),
    Turn,
    MyTurn,
    MustChoose,
    Center,
    Back,
    Idle,
    Losing,
    OpenCenter,
    OpenBack,
    OpponentCenter,
    Attackers,
    LowestLevel,
    WithinLevel,
    Climaxes,
    OpponentClimaxes,
    ToLose,
    ToWin,
    Deficit,
    Card(CardFact),
    Slot(SlotFact),
    Effect(EffectFact),
    SwapWins,
    SwapFills,
    AttackSoul,
    AttackPenalty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardFact {
    Is(Name),
    Level,
    Cost,
    Power,
    Soul,
    Strength,
    InHand,
    Fights,
    Supports,
    Counters,
    Worth,
    Keep,
    NewColor,
    Center,
    Standing,
    Faced,
    Margin,
    InBattle,
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlotFact {
    Open,
    Faced,
    Margin,
    Level,
    Power,
    Attacking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EffectFact {
    Worth,
    StockCost,
    HandCost,
    Rests,
    RestsItself,
    Cards,
    Stock,
    Damage,
    Heal,
    Power,
    Board,
}

impl language::Fact for Fact {
    fn is_kept(self) -> bool {
        use Fact::{Attackers, Back, Center, OpenBack, OpenCenter, Size, Turn};
        matches!(self, Size(_) | Turn | Center | Back | OpenCenter | OpenBack | Attackers)
    }
}

/// What some card of the rules or of the run's decks answers to.
fn name(settings: &Settings, words: &str) -> Result<Name, InputError> {
    let mut known: Vec<String> = settings.cards().flat_map(|card| card.spellings()).collect();
    known.extend(keywords());
    let name = Name::new(words);
    match known.iter().any(|spelling| Name::new(spelling) == name) {
        true => Ok(name),
        false => Err(InputError::unknown("card or kind", words, &known)),
    }
}

const fn card(usage: &'static str, about: &'static str, fact: CardFact) -> Word<Settings, Fact> {
    Word::live(usage, about, Fact::Card(fact))
}

const fn slot(usage: &'static str, about: &'static str, fact: SlotFact) -> Word<Settings, Fact> {
    Word::live(usage, about, Fact::Slot(fact))
}

const fn effect(
    usage: &'static str,
    about: &'static str,
    fact: EffectFact,
) -> Word<Settings, Fact> {
    Word::live(usage, about, Fact::Effect(fact))
}

#[rustfmt::skip]
pub(super) const WORDS: &[Word<Settings, Fact>] = &[
    Word::live("level", "your level", Fact::Size(Zone::Level)),
    Word::live("clock", "cards in your clock", Fact::Size(Zone::Clock)),
    Word::live("stock", "cards in your stock", Fact::Size(Zone::Stock)),
    Word::live("hand_size", "cards in your hand", Fact::Size(Zone::Hand)),
    Word::live("deck_size", "cards left in your deck", Fact::Size(Zone::Deck)),
    Word::live("characters", "on your stage", Fact::Size(Zone::Stage)),
    Word::live("opponent_level", "the opponent's level", Fact::OpponentSize(Zone::Level)),
    Word::live("opponent_clock", "cards in the opponent's clock", Fact::OpponentSize(Zone::Clock)),
    Word::live("opponent_stock", "cards in the opponent's stock", Fact::OpponentSize(Zone::Stock)),
    Word::live("opponent_hand_size", "cards in the opponent's hand", Fact::OpponentSize(Zone::Hand)),
    Word::live("opponent_deck_size", "cards left in the opponent's deck", Fact::OpponentSize(Zone::Deck)),
    Word::live("to_lose", "the cards in your clock that would lose you the game", Fact::ToLose),
    Word::live("to_win", "the same for the opponent", Fact::ToWin),
    Word::live("climaxes", "those that you should expect in your deck, from all that you have seen", Fact::Climaxes),
    Word::live("opponent_climaxes", "the same for the opponent's deck", Fact::OpponentClimaxes),
    Word::live_of("in_hand(X)", "in your hand; X is a name, a code, a type, a colour, a trait or a keyword",
        |s, x| name(s, x).map(|x| Fact::Named(Zone::Hand, x))),
    Word::live_of("on_stage(X)", "on your stage",
        |s, x| name(s, x).map(|x| Fact::Named(Zone::Stage, x))),
    Word::live_of("in_waiting_room(X)", "in your waiting room",
        |s, x| name(s, x).map(|x| Fact::Named(Zone::WaitingRoom, x))),
    Word::live_of("in_climax_area(X)", "in your climax area",
        |s, x| name(s, x).map(|x| Fact::Named(Zone::ClimaxArea, x))),
    Word::live_of("seen(X)", "among the cards that the effect has looked at or turned up",
        |s, x| name(s, x).map(Fact::Seen)),
    Word::live_of("resolving(X)", "1 if the card that asks this question is X",
        |s, x| name(s, x).map(Fact::Resolving)),
    Word::live("turn", "the turn's number, those of both players counted: on turn 1 there is one attack", Fact::Turn),
    Word::live("my_turn", "1 on your turn", Fact::MyTurn),
    Word::live("must_choose", "1 if this question cannot be declined", Fact::MustChoose),
    Word::live("center", "characters on your center stage", Fact::Center),
    Word::live("back", "characters on your back stage", Fact::Back),
    Word::live("idle", "standing characters on your back stage", Fact::Idle),
    Word::live("losing", "your center stage characters that face one with as much power or more", Fact::Losing),
    Word::live("open_center", "empty slots of your center stage", Fact::OpenCenter),
    Word::live("open_back", "empty slots of your back stage", Fact::OpenBack),
    Word::live("opponent_center", "characters on the opponent's center stage", Fact::OpponentCenter),
    Word::live("attackers", "standing characters on your center stage", Fact::Attackers),
    Word::live("lowest_level", "the lowest printed level on your center stage; -1 if a slot is empty", Fact::LowestLevel),
    Word::live("within_level", "characters in your hand whose printed level is at most yours", Fact::WithinLevel),
    Word::live("deficit", "in a frontal attack, the attacker's power less the defender's; else -1", Fact::Deficit),
    Word::live_of("is(X)", "1 if the option's card is X",
        |s, x| name(s, x).map(|x| Fact::Card(CardFact::Is(x)))),
    card("card.level", "its printed level", CardFact::Level),
    card("card.cost", "its printed cost", CardFact::Cost),
    card("card.soul", "its printed soul", CardFact::Soul),
    card("card.power", "its power now", CardFact::Power),
    card("card.strength", "its printed power, with what its own abilities usually add", CardFact::Strength),
    card("card.in_hand", "its copies in your hand", CardFact::InHand),
    card("card.fights", "1 if it is a character that neither supports nor counters", CardFact::Fights),
    card("card.supports", "1 if it does more on the back stage than in battle", CardFact::Supports),
    card("card.counters", "1 if it has a Backup or a counter icon", CardFact::Counters),
    card("card.worth", "an estimate, in cards, of what playing it does at once", CardFact::Worth),
    card("card.keep", "an estimate, from about 0 to 10, of how much you want it in hand now", CardFact::Keep),
    card("card.new_color", "1 if its colour is not in your level zone", CardFact::NewColor),
    card("card.center", "1 if it is on the center stage", CardFact::Center),
    card("card.standing", "1 if it is standing", CardFact::Standing),
    card("card.faced", "1 if a character faces it", CardFact::Faced),
    card("card.margin", "its power less that of the character that faces it, if any", CardFact::Margin),
    card("card.in_battle", "1 if it is attacking, or is being frontal attacked", CardFact::InBattle),
    card("card.mine", "1 if it is yours", CardFact::Mine),
    slot("slot.open", "1 if it is empty", SlotFact::Open),
    slot("slot.faced", "1 if a character faces it", SlotFact::Faced),
    slot("slot.margin", "the card's strength less the power of the character that faces the slot", SlotFact::Margin),
    slot("slot.level", "the printed level of the character in it; -1 if it is empty", SlotFact::Level),
    slot("slot.power", "the printed power of the character in it", SlotFact::Power),
    slot("slot.attacking", "1 if the character in it is attacking, or is standing on the center stage", SlotFact::Attacking),
    Word::live("swap.wins", "how many more of the opponent's characters you would face with more power", Fact::SwapWins),
    Word::live("swap.fills", "how many more standing characters your center stage would have", Fact::SwapFills),
    Word::live("attack.soul", "the attacker's soul with this type of attack, before the trigger check", Fact::AttackSoul),
    Word::live("attack.penalty", "the level of the facing character in a side attack; else 0", Fact::AttackPenalty),
    effect("effect.worth", "an estimate, in cards, of what it gives less what it costs", EffectFact::Worth),
    effect("effect.stock_cost", "the stock that it costs", EffectFact::StockCost),
    effect("effect.hand_cost", "the hand cards that it costs", EffectFact::HandCost),
    effect("effect.rests", "the characters that its cost rests, its own card aside", EffectFact::Rests),
    effect("effect.rests_itself", "1 if its cost rests its own card", EffectFact::RestsItself),
    effect("effect.cards", "about how many more cards you would have in hand", EffectFact::Cards),
    effect("effect.stock", "about how much more stock you would have", EffectFact::Stock),
    effect("effect.damage", "about how much damage it deals", EffectFact::Damage),
    effect("effect.heal", "about how many fewer cards you would have in your clock", EffectFact::Heal),
    effect("effect.power", "about how much power it gives you, or takes from the opponent", EffectFact::Power),
    effect("effect.board", "about how many characters it gives you, or takes from the opponent", EffectFact::Board),
];

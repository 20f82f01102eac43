//! The words of rules in Weiss Schwarz.

use winrate_engine::InputError;
use winrate_engine::internal::weiss::{CardExt, Name, SlotSet, keywords};
use winrate_engine::weiss::{Settings, Zone};

use crate::language::{self, Word};

// It fits a register, and a plain tag is quicker to test than one packed into a field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Fact {
    Kept(Kept),
    Position(PositionFact),
    /// How many of some cards answer to a name.
    Named(Among, Name),
    Card(CardFact),
    Slot(SlotFact),
    Effect(EffectFact),
    InVain,
    SwapWins,
    SwapFills,
    AttackSoul,
    AttackPenalty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kept {
    /// The cards in a zone that keeps an order.
    Pile(Zone),
    HandSize,
    Turn,
    Filled(SlotSet),
    Open(SlotSet),
    Attackers,
    Characters,
    MustChoose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PositionFact {
    OpponentSize(Zone),
    MyTurn,
    Idle,
    Losing,
    OpponentCenter,
    LowestLevel,
    WithinLevel,
    Climaxes,
    OpponentClimaxes,
    ToLose,
    ToWin,
    Deficit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Among {
    Zone(Zone),
    Seen,
    Resolving,
    /// The option's own card.
    Option,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardFact {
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
    type Kept = Kept;

    const SORTS: usize = 8;

    #[inline(always)]
    fn sort(count: Kept) -> usize {
        match count {
            Kept::Pile(_) => 0,
            Kept::HandSize => 1,
            Kept::Turn => 2,
            Kept::Filled(_) => 3,
            Kept::Open(_) => 4,
            Kept::Attackers => 5,
            Kept::Characters => 6,
            Kept::MustChoose => 7,
        }
    }

    fn as_kept(self) -> Option<Kept> {
        if let Fact::Kept(count) = self { Some(count) } else { None }
    }
}

/// Some card of the rules or of the run's decks must answer to the `words`.
fn named(settings: &Settings, among: Among, words: &str) -> Result<Fact, InputError> {
    let mut known: Vec<String> = settings.cards().flat_map(|card| card.spellings()).collect();
    known.extend(keywords());
    let name = Name::new(words);
    match known.iter().any(|spelling| Name::new(spelling) == name) {
        true => Ok(Fact::Named(among, name)),
        false => Err(InputError::unknown("card or kind", words, &known)),
    }
}

const fn kept(usage: &'static str, about: &'static str, count: Kept) -> Word<Settings, Fact> {
    Word::live(usage, about, Fact::Kept(count))
}

const fn position(
    usage: &'static str,
    about: &'static str,
    fact: PositionFact,
) -> Word<Settings, Fact> {
    Word::live(usage, about, Fact::Position(fact))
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
    kept("level", "your level", Kept::Pile(Zone::Level)),
    kept("clock", "cards in your clock", Kept::Pile(Zone::Clock)),
    kept("stock", "cards in your stock", Kept::Pile(Zone::Stock)),
    kept("hand_size", "cards in your hand", Kept::HandSize),
    kept("deck_size", "cards left in your deck", Kept::Pile(Zone::Deck)),
    kept("characters", "on your stage", Kept::Characters),
    position("opponent_level", "the opponent's level", PositionFact::OpponentSize(Zone::Level)),
    position("opponent_clock", "cards in the opponent's clock", PositionFact::OpponentSize(Zone::Clock)),
    position("opponent_stock", "cards in the opponent's stock", PositionFact::OpponentSize(Zone::Stock)),
    position("opponent_hand_size", "cards in the opponent's hand", PositionFact::OpponentSize(Zone::Hand)),
    position("opponent_deck_size", "cards left in the opponent's deck", PositionFact::OpponentSize(Zone::Deck)),
    position("to_lose", "the cards in your clock that would lose you the game", PositionFact::ToLose),
    position("to_win", "the same for the opponent", PositionFact::ToWin),
    position("climaxes", "those that you should expect in your deck, from all that you have seen", PositionFact::Climaxes),
    position("opponent_climaxes", "the same for the opponent's deck", PositionFact::OpponentClimaxes),
    Word::live_of("in_hand(X)", "in your hand; X is a name, a code, a type, a colour, a trait or a keyword",
        |s, x| named(s, Among::Zone(Zone::Hand), x)),
    Word::live_of("on_stage(X)", "on your stage",
        |s, x| named(s, Among::Zone(Zone::Stage), x)),
    Word::live_of("in_waiting_room(X)", "in your waiting room",
        |s, x| named(s, Among::Zone(Zone::WaitingRoom), x)),
    Word::live_of("in_climax_area(X)", "in your climax area",
        |s, x| named(s, Among::Zone(Zone::ClimaxArea), x)),
    Word::live_of("seen(X)", "among the cards that the effect has looked at or turned up",
        |s, x| named(s, Among::Seen, x)),
    Word::live_of("resolving(X)", "1 if the card that asks this question is X",
        |s, x| named(s, Among::Resolving, x)),
    kept("turn", "the turn's number, those of both players counted: on turn 1 there is one attack", Kept::Turn),
    position("my_turn", "1 on your turn", PositionFact::MyTurn),
    kept("must_choose", "1 if this question cannot be declined", Kept::MustChoose),
    kept("center", "characters on your center stage", Kept::Filled(SlotSet::CENTER)),
    kept("back", "characters on your back stage", Kept::Filled(SlotSet::BACK)),
    position("idle", "standing characters on your back stage", PositionFact::Idle),
    position("losing", "your center stage characters that face one with as much power or more", PositionFact::Losing),
    kept("open_center", "empty slots of your center stage", Kept::Open(SlotSet::CENTER)),
    kept("open_back", "empty slots of your back stage", Kept::Open(SlotSet::BACK)),
    position("opponent_center", "characters on the opponent's center stage", PositionFact::OpponentCenter),
    kept("attackers", "standing characters on your center stage", Kept::Attackers),
    position("lowest_level", "the lowest printed level on your center stage; -1 if a slot is empty", PositionFact::LowestLevel),
    position("within_level", "characters in your hand whose printed level is at most yours", PositionFact::WithinLevel),
    position("deficit", "in a frontal attack, the attacker's power less the defender's; else -1", PositionFact::Deficit),
    Word::live_of("is(X)", "1 if the option's card is X",
        |s, x| named(s, Among::Option, x)),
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
    Word::live("effect.in_vain", "1 if, before its cost is paid, it has nothing to act on or its condition fails", Fact::InVain),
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

//! What cards do, as a tree. The tables in `grammar/` say what each part means.

#![allow(missing_docs)]

use super::kinds::{Id, Kind};
use crate::deckbuilding::Visibility;
use crate::games::dominion::Decision;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Act(Act),
    Select(Selection),
    /// One after another.
    All(Vec<Effect>),
    /// The first if the condition holds, and else the second.
    If(Amount, Box<[Effect; 2]>),
    /// The first, and then the second if that was done in full, or else the third.
    Then(Box<[Effect; 3]>),
    Choose(Menu),
    For(Whom, Box<Effect>),
    Repeat(Amount, Box<Effect>),
    Later(Until, Trigger, Box<Effect>),
    /// With a number that the player picks, from 0 to this.
    WithNumber(Amount, Box<Effect>),
    /// What the card that is about to act does in place of its own effects.
    Instead(Box<Effect>),
}

impl Effect {
    pub(crate) const NOTHING: Effect = Effect::All(Vec::new());

    pub(crate) fn then(self, reward: Effect) -> Effect {
        Effect::Then(Box::new([self, reward, Effect::NOTHING]))
    }

    /// The effects that it is made of.
    #[inline]
    pub fn parts(&self) -> &[Effect] {
        match self {
            Effect::Act(_) | Effect::Select(_) => &[],
            Effect::All(parts) | Effect::Choose(Menu { branches: parts, .. }) => parts,
            Effect::If(_, parts) => &parts[..],
            Effect::Then(parts) => &parts[..],
            Effect::For(_, part)
            | Effect::Repeat(_, part)
            | Effect::Later(_, _, part)
            | Effect::WithNumber(_, part)
            | Effect::Instead(part) => std::slice::from_ref(part),
        }
    }

    /// Whether it or any part of it, however deep, `is_meant`.
    pub fn has(&self, is_meant: &dyn Fn(&Effect) -> bool) -> bool {
        is_meant(self) || self.parts().iter().any(|part| part.has(is_meant))
    }

    /// Whether an amount of its own, and not of its parts, `is_meant` or has a part that is.
    pub(crate) fn reads(&self, is_meant: &dyn Fn(&Amount) -> bool) -> bool {
        use Act::*;
        let (amount, filter) = match self {
            Effect::Act(
                Cards(it) | Actions(it) | Buys(it) | Coins(it) | Potions(it) | Points(it),
            )
            | Effect::Act(Tokens(it, _) | RevealTop(it) | LookAtTop(it) | ExtraCards(it))
            | Effect::Act(Remember(it) | PileTokens(it, ..) | Collect(Some(it), ..))
            | Effect::WithNumber(it, _)
            | Effect::If(it, _)
            | Effect::Repeat(it, _)
            | Effect::Choose(Menu { picks: it, .. }) => (Some(it), None),
            Effect::Act(Cheaper(it, filter) | RevealUntil(it, filter)) => (Some(it), Some(filter)),
            Effect::Select(Selection { quantity, filter, .. }) => (quantity.amount(), Some(filter)),
            Effect::Later(_, trigger, _) => (trigger.condition.as_ref(), Some(&trigger.filter)),
            _ => (None, None),
        };
        let price = filter.and_then(|filter| filter.price.as_deref());
        amount.into_iter().chain(price.map(Price::limit)).any(|amount| amount.has(is_meant))
    }

    /// Whether any of its selections `is_meant`.
    pub fn selects(&self, is_meant: impl Fn(&Selection) -> bool) -> bool {
        self.has(&|part| matches!(part, Effect::Select(selection) if is_meant(selection)))
    }
}

/// An effect that picks no cards from a zone.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Cards(Amount),
    Actions(Amount),
    Buys(Amount),
    Coins(Amount),
    Potions(Amount),
    Points(Amount),
    Tokens(Amount, Label),
    TakeToken(Label),
    Flip(Label),
    PileTokens(Amount, Label, Pile),
    /// So many of a pile's tokens, or all.
    Collect(Option<Amount>, Label, Pile),
    MarkAtRandom(Filter, Label),
    /// With bids up to this.
    Auction(u8),
    Remember(Amount),
    Focus,
    Cheaper(Amount, Filter),
    BonusOnFirst(u8, Id),
    RevealTop(Amount),
    LookAtTop(Amount),
    LookAtBottom,
    RevealUntil(Amount, Filter),
    PutBack,
    /// Puts what is revealed as deep in the deck as its owner likes.
    Insert,
    Shuffle,
    ShowHand,
    DrawTo(u8),
    Fill(u8),
    DrawShown,
    DiscardDeck,
    MayDiscardDeck,
    Name(Naming),
    /// `it` or `this`, for that card.
    Exchange(Source, Id),
    Call,
    PassAside,
    Block,
    Expire,
    /// In which cards can be bought, if so.
    ExtraTurn(bool),
    Possess,
    BackToActions,
    NextHand(u8),
    ExtraCards(Amount),
    OpenMarket(u8),
    BuyFromMarket,
    CloseMarket,
}

/// A pile, by the card that an effect belongs to or the one that `same` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    This,
    Same,
}

/// What a card is named for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Wish,
    Shun,
    Spare,
    Bar,
    Note,
}

/// A mat, or a kind of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(pub(super) u8);

/// Those that the rules themselves know.
impl Label {
    pub(super) const KNOWN: [&str; 12] = [
        "victory",
        "debt",
        "coffers",
        "minus card",
        "minus coin",
        "plus card",
        "plus action",
        "plus buy",
        "plus coin",
        "minus cost",
        "tavern",
        "trashed",
    ];
    pub const VICTORY: Label = Label(0);
    pub const DEBT: Label = Label(1);
    pub const COFFERS: Label = Label(2);
    pub const MINUS_CARD: Label = Label(3);
    pub const MINUS_COIN: Label = Label(4);
    pub const PLUS_CARD: Label = Label(5);
    pub const PLUS_ACTION: Label = Label(6);
    pub const PLUS_BUY: Label = Label(7);
    pub const PLUS_COIN: Label = Label(8);
    pub const MINUS_COST: Label = Label(9);
    pub const TAVERN: Label = Label(10);
    pub const TRASHED: Label = Label(11);

    /// Whether holding or placing such a token changes the rules.
    pub(crate) fn is_potent(self) -> bool {
        (Label::DEBT..=Label::MINUS_COST).contains(&self)
    }
}

/// A choice between effects.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub picks: Amount,
    pub is_optional: bool,
    /// Whether the card's owner chooses, whoever it is done to.
    pub is_by_owner: bool,
    pub branches: Vec<Effect>,
}

/// Picks cards in one zone, and does something with each.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub verb: Verb,
    pub quantity: Quantity,
    pub filter: Filter,
    pub source: Source,
    /// Whether the first pick may be declined.
    pub is_optional: bool,
    /// Whether it may not, though the others may.
    pub needs_one: bool,
    pub chooser: Chooser,
    /// Whether the card's owner gains, whoever it is done to.
    pub is_for_owner: bool,
    /// Whether no two picks may share a name.
    pub is_distinct: bool,
    pub is_shown: bool,
    /// What the answer is for, where the verb does not tell.
    pub purpose: Option<Decision>,
}

impl Selection {
    pub(crate) fn new(verb: Verb, quantity: Quantity, filter: Filter, source: Source) -> Selection {
        Selection {
            verb,
            quantity,
            filter,
            source,
            is_optional: false,
            needs_one: false,
            chooser: Chooser::Holder,
            is_for_owner: false,
            is_distinct: false,
            is_shown: false,
            purpose: None,
        }
    }

    /// Whether it can be declined before any card is picked.
    #[inline]
    pub fn may_decline(&self) -> bool {
        self.is_optional || self.quantity.may_stop() && !self.needs_one
    }

    /// Whether anybody has a say in it. That never hangs on what is hidden.
    #[inline]
    pub fn is_asked(&self) -> bool {
        match (&self.quantity, self.source) {
            (Quantity::AtMost(_) | Quantity::AnyNumber, _) => true,
            // The order on a deck matters.
            (Quantity::All, _) => self.verb == Verb::Topdeck,
            (_, Source::It | Source::This | Source::Top) => false,
            (_, Source::Supply) => !self.filter.is_one_name(),
            _ => true,
        }
    }

    /// Who sees a card that is not lying face up already.
    pub(super) fn visibility(&self) -> Visibility {
        let is_seen = match (self.verb, self.source) {
            (
                Verb::Trash | Verb::Return | Verb::Play(_) | Verb::Command | Verb::Stow(_, true),
                _,
            ) => true,
            (Verb::Discard, Source::Top) => true,
            (_, Source::Hand | Source::Discards) => !self.filter.is_any(),
            (_, Source::Revealed | Source::Aside | Source::Mat(_) | Source::Top) => false,
            _ => true,
        };
        if is_seen || self.is_shown { Visibility::Public } else { Visibility::Private }
    }

    /// The decision as which it is asked. It `is_for_another` if the cards are not the chooser's.
    #[inline]
    pub fn decision(&self, is_for_another: bool) -> Decision {
        let is_forced = !self.is_optional && matches!(self.quantity, Quantity::Exactly(_));
        self.purpose.unwrap_or(match (self.verb, self.source) {
            (Verb::Trash, Source::Supply) => Decision::Raid,
            (Verb::Trash, _) if is_for_another => Decision::Raid,
            (Verb::Trash, _) => Decision::Trash,
            (Verb::Discard, _) if is_for_another => Decision::Spy,
            (Verb::Discard, Source::Revealed) => Decision::Sift,
            (Verb::Discard, _) if is_forced => Decision::Discard,
            (Verb::Discard, _) => Decision::Pay,
            (Verb::Topdeck | Verb::Bottom | Verb::Hold, Source::Hand) => Decision::Topdeck,
            (Verb::Topdeck, _) if self.quantity != Quantity::All => Decision::Recover,
            (Verb::Topdeck | Verb::Bottom | Verb::Hold | Verb::ShuffleIn | Verb::Leave, _) => {
                Decision::PutBack
            }
            (Verb::Take, _) => Decision::Take,
            (Verb::SetAside | Verb::Stow(..), _) => Decision::Stow,
            (Verb::Reveal, _) => Decision::Show,
            (Verb::Return, _) => Decision::Give,
            (Verb::Gain(_), _) if is_for_another => Decision::Inflict,
            (Verb::Gain(_), Source::Trashed) => Decision::Loot,
            (Verb::Gain(_), _) => Decision::Gain,
            (Verb::Play(_), Source::Hand) => Decision::Repeat,
            (Verb::Play(_) | Verb::Command | Verb::Replay, _) => Decision::PlayTop,
            (Verb::Mark(..), _) => Decision::Forbid,
            (Verb::Place(_), _) => Decision::Place,
        })
    }
}

/// Who picks the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    Holder,
    /// Of the card that asks.
    Owner,
    /// The player after their holder.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Trash,
    Discard,
    Topdeck,
    Bottom,
    /// Lays it face down among the revealed cards.
    Hold,
    Take,
    SetAside,
    /// Face up if so.
    Stow(Label, bool),
    Reveal,
    Return,
    Gain(Destination),
    /// So many times.
    Play(u8),
    /// Plays it, and leaves it where it is.
    Command,
    /// Plays a card that is in play once more.
    Replay,
    /// Puts it in the draw pile, which is about to be shuffled.
    ShuffleIn,
    /// Puts it in the discard pile, which is no discarding.
    Leave,
    /// Puts so many tokens on its pile.
    Mark(Label, u8),
    /// Moves the player's own token to its pile.
    Place(Label),
}

/// Where a gained card goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    Discards,
    Hand,
    Deck,
    Aside,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Exactly(Amount),
    AtMost(Amount),
    AnyNumber,
    All,
}

impl Quantity {
    #[inline]
    pub fn may_stop(&self) -> bool {
        matches!(self, Quantity::AtMost(_) | Quantity::AnyNumber)
    }

    #[inline]
    pub fn amount(&self) -> Option<&Amount> {
        match self {
            Quantity::Exactly(amount) | Quantity::AtMost(amount) => Some(amount),
            Quantity::AnyNumber | Quantity::All => None,
        }
    }
}

/// Where a selection finds its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Hand,
    Discards,
    Revealed,
    Aside,
    Mat(Label),
    Play,
    Leaving,
    Supply,
    Trash,
    Trashed,
    Top,
    It,
    This,
}

/// Which cards qualify. With no `among`, all do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub among: Vec<Term>,
    pub except: Vec<Term>,
    pub price: Option<Box<Price>>,
}

impl Filter {
    pub(crate) fn of(kind: Kind) -> Filter {
        Filter { among: vec![Term::Kind(kind)], ..Filter::default() }
    }

    pub(crate) fn costing(self, price: Price) -> Filter {
        Filter { price: Some(Box::new(price)), ..self }
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = Term> {
        self.among.iter().chain(&self.except).copied()
    }

    #[inline]
    pub(crate) fn is_any(&self) -> bool {
        self.among.is_empty() && self.except.is_empty() && self.price.is_none()
    }

    #[inline]
    pub(crate) fn is_one_name(&self) -> bool {
        let is_name = matches!(
            self.among[..],
            [Term::Kind(Kind::Card(_) | Kind::Pile(_)) | Term::Same | Term::This]
        );
        is_name && self.price.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Kind(Kind),
    Same,
    This,
    Named,
    InPlay,
    RightGained,
    /// Of a pile with such a token.
    Marked(Label),
    /// Of a pile with a token of the player's own.
    Placed,
    /// Of an empty supply pile.
    Emptied,
    /// Only for a hand that has been shown.
    InHand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Price {
    UpTo(Amount),
    Below(Amount),
    Exactly(Amount),
    AtLeast(Amount),
    Between(Amount, Amount),
}

impl Price {
    /// The amount that it goes by, or the upper one.
    pub fn limit(&self) -> &Amount {
        let (Price::UpTo(it)
        | Price::Below(it)
        | Price::Exactly(it)
        | Price::AtLeast(it)
        | Price::Between(_, it)) = self;
        it
    }
}

/// A whole number. As a condition, it holds unless it is 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Number(i32),
    Counter(Counter),
    Cards(Heap, Tally, Box<Filter>),
    Binary(Operator, Box<[Amount; 2]>),
}

impl Amount {
    pub(crate) fn binary(self, operator: Operator, other: Amount) -> Amount {
        Amount::Binary(operator, Box::new([self, other]))
    }

    /// Whether it or any part of it `is_meant`.
    pub fn has(&self, is_meant: &dyn Fn(&Amount) -> bool) -> bool {
        is_meant(self)
            || matches!(self, Amount::Binary(_, sides) if sides.iter().any(|it| it.has(is_meant)))
    }

    pub fn reads(&self, counter: Counter) -> bool {
        self.has(&|part| matches!(part, Amount::Counter(read) if *read == counter))
    }

    /// Its value, given that of each part that is not a number or a sum.
    #[inline]
    pub fn value(&self, leaf: &dyn Fn(&Amount) -> i32) -> i32 {
        match self {
            Amount::Number(number) => *number,
            Amount::Binary(operator, sides) => operator.apply(sides, leaf),
            _ => leaf(self),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Hand,
    Count,
    Cost,
    TotalCost,
    ThisCost,
    Types,
    EmptyPiles,
    Buying,
    Bought,
    TheirTurn,
    Tokens(Label),
    PileTokens(Label, Pile),
    Placed(Label),
    Number,
    Overpaid,
    OverpaidPotions,
    PotionCost,
    CoinsLeft,
    ActionsLeft,
    Undrawn,
    ActionPhase,
    FromSupply,
    Echoed,
    There,
}

/// How some cards are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Copies,
    Names,
    /// The names with one copy, and with three or more.
    Singles,
    Triples,
    /// The copies of the rarest name, and of the commonest but one.
    Fewest,
    SecondMost,
    /// The names of which no player has more.
    Leading,
}

impl Tally {
    /// Its value, given the copies of each name, and the most that any player has of it.
    pub(crate) fn of(self, each: impl Iterator<Item = (u32, u32)>) -> u32 {
        let names = |is_counted: fn(u32, u32) -> bool| {
            move |count, (copies, most)| count + u32::from(is_counted(copies, most))
        };
        match self {
            Tally::Copies => each.map(|it| it.0).sum(),
            Tally::Names => each.fold(0, names(|copies, _| copies > 0)),
            Tally::Singles => each.fold(0, names(|copies, _| copies == 1)),
            Tally::Triples => each.fold(0, names(|copies, _| copies >= 3)),
            Tally::Leading => each.fold(0, names(|copies, most| copies > 0 && copies >= most)),
            Tally::Fewest => each.map(|it| it.0).min().unwrap_or(0),
            Tally::SecondMost => {
                let keep = |(first, second): (u32, u32), (copies, _)| {
                    (first.max(copies), second.max(first.min(copies)))
                };
                each.fold((0, 0), keep).1
            }
        }
    }
}

/// Some cards that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heap {
    Hand,
    Play,
    Owned,
    Revealed,
    Aside,
    Played,
    Gained,
    GainedBuying,
    Moved,
    Lost,
    Tapped,
    It,
    Was,
    Trash,
    AnyPlay,
    OtherPlay,
    Leaving,
    Tavern,
    RightGained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Less,
    AtMost,
    Equal,
    AtLeast,
    More,
    Plus,
    Minus,
    Times,
    Over,
}

/// No amount is further from 0, so with the limits on effects and plays no counter overflows.
pub(crate) const LARGEST: i32 = 1000;

impl Operator {
    /// How tightly it binds.
    pub(super) fn binding(self) -> u8 {
        match self {
            Operator::And => 0,
            Operator::Plus | Operator::Minus => 2,
            Operator::Times | Operator::Over => 3,
            _ => 1,
        }
    }

    fn apply(self, [left, right]: &[Amount; 2], leaf: &dyn Fn(&Amount) -> i32) -> i32 {
        let (left, right) = (left.value(leaf), right.value(leaf));
        let value = match self {
            Operator::And => (left != 0 && right != 0).into(),
            Operator::Less => (left < right).into(),
            Operator::AtMost => (left <= right).into(),
            Operator::Equal => (left == right).into(),
            Operator::AtLeast => (left >= right).into(),
            Operator::More => (left > right).into(),
            Operator::Plus => left + right,
            Operator::Minus => left - right,
            Operator::Times => left.saturating_mul(right),
            Operator::Over => left.checked_div(right).unwrap_or(0),
        };
        value.clamp(-LARGEST, LARGEST)
    }
}

/// To whom an effect is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whom {
    Others,
    Everyone,
    Left,
    They,
}

/// How long an effect that was set up stays in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    TurnEnds,
    NextTurn,
    SecondTurn,
    GameEnds,
}

/// What sets an ability off.
#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub occasion: Occasion,
    pub whose: Whose,
    pub filter: Filter,
    pub condition: Option<Amount>,
    /// Whether it is used up when it is set off, and whether it then comes before all others.
    pub is_once: bool,
    pub is_first: bool,
}

impl Trigger {
    pub(crate) fn at(occasion: Occasion) -> Trigger {
        let whose = if occasion == Occasion::Attack { Whose::Other } else { Whose::Own };
        Trigger {
            occasion,
            whose,
            filter: Filter::default(),
            condition: None,
            is_once: false,
            is_first: false,
        }
    }

    /// Whether it is just the start of its owner's turn.
    #[inline]
    pub fn is_next_turn(&self) -> bool {
        (self.occasion, self.whose) == (Occasion::TurnStarts, Whose::Own)
            && self.condition.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    SetUp,
    Attack,
    Begins,
    Plays,
    Buys,
    Gains,
    Trashes,
    Discards,
    TurnStarts,
    BuyPhaseStarts,
    BuyPhaseEnds,
    CleansUp,
    TurnEnds,
}

pub(crate) const OCCASIONS: usize = Occasion::TurnEnds as usize + 1;

/// Who must do it, as seen by the ability's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Other,
    Anyone,
    Right,
}

/// Where a card must be for an ability to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// The occasion is about the card itself.
    This,
    /// In hand. Its owner may reveal it.
    Hand,
    Play,
    Tavern,
    /// Anywhere in the game. It works for everyone.
    Game,
}

pub(crate) const HOMES: usize = Home::Game as usize + 1;

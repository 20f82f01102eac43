//! A card's abilities, and the plain gains that most of them come to.

/// Which of a card's abilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// A ship's when it is played, a base's once in each turn, and a hero's when it is acquired.
    Primary,
    /// Once in a turn, with another card of its faction in play.
    Ally,
    /// For scrapping the card from play.
    Scrap,
    /// The ally ability of its second faction, where each has its own.
    SecondAlly,
    /// Once in a turn, with two other cards of its faction in play.
    DoubleAlly,
}

impl Timing {
    /// In the order in which a card shows them.
    pub(crate) const ALL: [Timing; 5] =
        [Timing::Primary, Timing::Ally, Timing::SecondAlly, Timing::DoubleAlly, Timing::Scrap];
    pub(crate) const ALLIES: [Timing; 3] = [Timing::Ally, Timing::SecondAlly, Timing::DoubleAlly];

    #[inline(always)]
    pub(crate) const fn bit(self) -> Timings {
        1 << self as u8
    }
}

/// A bit for each timing.
pub(crate) type Timings = u8;

/// One side of an ability's `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The one written first.
    First,
    /// The next.
    Second,
    /// The last of three.
    Third,
}

impl Side {
    pub(crate) const ALL: [Side; 3] = [Side::First, Side::Second, Side::Third];
}

/// Where a card goes that is acquired or fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// The discard pile.
    Discards,
    /// The top of the deck.
    Top,
    /// The hand.
    Hand,
    /// Straight into play.
    Play,
}

impl Destination {
    pub(crate) const ALL: [Destination; 4] =
        [Destination::Discards, Destination::Top, Destination::Hand, Destination::Play];

    /// As effects and moves have it.
    pub(crate) fn name(self) -> &'static str {
        ["discard", "top", "hand", "play"][self as usize]
    }

    pub(crate) fn in_words(self) -> &'static str {
        ["to the discard pile", "onto the deck", "into the hand", "into play"][self as usize]
    }
}

/// The effects that can never hurt and need no choice, summed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gain {
    pub(crate) trade: u32,
    pub(crate) combat: u32,
    pub(crate) authority: u32,
    pub(crate) ships_to_top: u32,
    /// Only where there is just one opponent.
    pub(crate) discards: u32,
}

/// Where the totals stop. All that can be gained before they are next capped still fits on top.
pub(crate) const CEILING: u32 = 500_000_000;

impl Gain {
    /// Custom cards can loop until the limit on moves ends the game: in a plain game, only by
    /// drawing.
    #[inline]
    pub(crate) fn cap(&mut self) {
        let Gain { trade, combat, authority, ships_to_top, discards } = self;
        for total in [trade, combat, authority, ships_to_top, discards] {
            *total = CEILING.min(*total);
        }
    }

    /// Adds what so many `copies` of a card give.
    #[inline(always)]
    pub(crate) fn add(&mut self, each: Gain, copies: u32) {
        self.trade += copies * each.trade;
        self.combat += copies * each.combat;
        self.authority += copies * each.authority;
        self.ships_to_top += copies * each.ships_to_top;
        self.discards += copies * each.discards;
    }
}

/// An ability, compiled. Most need no more than this, and so run no code.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ability {
    /// Whether its timing matters, so that it waits until its player uses it.
    pub(crate) waits: bool,
    /// All that it gives as its card comes into play, unless it waits or is locked.
    pub(crate) unasked: Gain,
    /// What it gains, and then draws, before anything else.
    pub(crate) gain: Gain,
    pub(crate) draws: u16,
    /// Where the card's code has the rest, or 0 if there is none.
    pub(crate) rest: u16,
    pub(crate) opening: Opening,
}

/// How the rest of an ability starts. The commonest need no look at its steps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Opening {
    Choice,
    /// It may scrap from the hand or the discard pile.
    ScrapOwn,
    #[default]
    Other,
}

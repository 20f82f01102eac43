//! Abilities, compiled from text such as `combat 4; scrap_row 1` or `trade 3 | combat 5`.

use std::ops::Range;

use super::effect::{Effect, KEYWORDS};
use crate::deckbuilding::{Catalogue, EffectWords};
use crate::{InputError, Value};

const MAX_EFFECTS: usize = 8;

/// Which of a card's three abilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// A ship's when it is played; a base's once in each turn.
    Primary,
    /// Once in a turn, with another card of its faction in play.
    Ally,
    /// For scrapping the card from play.
    Scrap,
}

impl Timing {
    pub(crate) const ALL: [Timing; 3] = [Timing::Primary, Timing::Ally, Timing::Scrap];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Timing::Primary => "primary",
            Timing::Ally => "ally",
            Timing::Scrap => "scrap",
        }
    }
}

/// One side of an ability's `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The one written first.
    First,
    /// The other.
    Second,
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

/// Where the totals stop. All that can be gained between two draws still fits on top of it.
pub(crate) const CEILING: u32 = 500_000_000;

impl Gain {
    /// Custom cards can loop until the limit on moves ends the game, but only by drawing.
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

/// An ability without a `|`, or one side of one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Branch {
    pub(crate) gain: Gain,
    /// The cards that it draws before it asks anything.
    pub(crate) draws: usize,
    /// The other effects, in order. No gain depends on them, so the gain goes first.
    pub(crate) steps: Box<[Effect]>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Ability {
    /// Whether its timing matters, so that it waits until its player uses it.
    pub(crate) waits: bool,
    pub(crate) is_choice: bool,
    /// All that it gives if it does not wait; else nothing.
    pub(crate) unasked: Gain,
    pub(crate) branches: [Branch; 2],
}

/// An ability as it was written: no branch, one or two, each with its text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording(pub(super) Vec<(String, Vec<Effect>)>);

/// The parts of `text[span]` between the `sign`s.
fn parts(text: &str, span: Range<usize>, sign: char) -> impl Iterator<Item = Range<usize>> {
    text[span.clone()].split(sign).scan(span.start, |start, part| {
        let range = *start..*start + part.len();
        *start = range.end + 1;
        Some(range)
    })
}

impl Wording {
    pub(crate) fn read(value: &Value, catalogue: &Catalogue) -> Result<Wording, InputError> {
        let text = value.text()?;
        let mut branches: Vec<(String, Vec<Effect>)> = Vec::new();
        for branch in parts(text, 0..text.len(), '|').filter(|_| !text.is_empty()) {
            let written =
                parts(text, branch, ';').filter(|part| !text[part.clone()].trim().is_empty());
            let written: Vec<Range<usize>> = written.take(MAX_EFFECTS + 1).collect();
            if written.is_empty() || written.len() > MAX_EFFECTS {
                let cause = format!("an ability, or a side of `|`, has 1 to {MAX_EFFECTS} effects");
                return Err(value.error(cause));
            }
            let read = |part| EffectWords::within(value, part, catalogue)?.effect(KEYWORDS);
            let effects: Vec<Effect> =
                written.iter().cloned().map(read).collect::<Result<_, _>>()?;
            if branches.len() == 2 || branches.iter().any(|(_, other)| *other == effects) {
                return Err(value.error("`|` is a choice between two different things"));
            }
            let tidy = |part| Vec::from_iter(str::split_whitespace(&text[part])).join(" ");
            branches.push((Vec::from_iter(written.into_iter().map(tidy)).join("; "), effects));
        }
        Ok(Wording(branches))
    }

    pub(crate) fn effects(&self) -> impl Iterator<Item = Effect> {
        self.0.iter().flat_map(|(_, effects)| effects.iter().copied())
    }

    pub(crate) fn is_choice(&self) -> bool {
        self.0.len() > 1
    }

    pub(super) fn compile(&self, players: usize) -> Ability {
        let branch =
            |side: usize| self.0.get(side).map(|(_, effects)| Branch::of(effects, players));
        let branches = [0, 1].map(|side| branch(side).unwrap_or_default());
        let is_choice = self.is_choice();
        let waits = is_choice || branches[0].draws > 0 || !branches[0].steps.is_empty();
        let unasked = if waits { Gain::default() } else { branches[0].gain };
        Ability { waits, is_choice, unasked, branches }
    }
}

impl Branch {
    fn of(effects: &[Effect], players: usize) -> Branch {
        let (mut gain, mut draws, mut steps) = (Gain::default(), 0, Vec::new());
        for &effect in effects {
            match effect {
                Effect::Trade(n) => gain.trade += u32::from(n),
                Effect::Combat(n) => gain.combat += u32::from(n),
                Effect::Authority(n) => gain.authority += u32::from(n),
                Effect::NextShipTop(n) => gain.ships_to_top += u32::from(n),
                Effect::OpponentDiscard(n) if players == 2 => gain.discards += u32::from(n),
                Effect::Draw(n) if steps.is_empty() => draws += usize::from(n),
                Effect::AllyAll | Effect::ShipCombat(_) => {}
                _ => steps.push(effect),
            }
        }
        Branch { gain, draws, steps: steps.into() }
    }
}

/// What an ability gives at most, for strategies to judge it by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gist {
    /// Trade.
    pub trade: u32,
    /// Combat.
    pub combat: u32,
    /// Authority.
    pub authority: u32,
    /// Cards drawn.
    pub draws: u32,
    /// Scraps of its player's own cards.
    pub scraps: u32,
    /// Discards that it forces on an opponent.
    pub discards: u32,
    /// Bases destroyed.
    pub destroys: u32,
}

impl Gist {
    pub(crate) fn of(effects: impl IntoIterator<Item = Effect>) -> Gist {
        use Effect::*;
        let mut gist = Gist::default();
        for effect in effects {
            match effect {
                Trade(n) => gist.trade += u32::from(n),
                Combat(n) | ShipCombat(n) => gist.combat += u32::from(n),
                Authority(n) => gist.authority += u32::from(n),
                Draw(n) | DrawIfTwoBases(n) | DiscardThenDraw(n) => gist.draws += u32::from(n),
                DrawPerPlayed(_) => gist.draws += 1,
                ScrapOwn(n) | MustScrapHand(n) => gist.scraps += u32::from(n),
                ScrapThenDraw(n) => {
                    gist.scraps += u32::from(n);
                    gist.draws += u32::from(n);
                }
                OpponentDiscard(n) => gist.discards += u32::from(n),
                DestroyBase(n) => gist.destroys += u32::from(n),
                NextShipTop(_) | ScrapRow(_) | FreeShip(_) | CopyShip | AllyAll => {}
            }
        }
        gist
    }
}

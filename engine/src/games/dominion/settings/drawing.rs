//! Draws the cards that are left to luck in each deal.

use arrayvec::ArrayVec;

use super::kingdom::Kingdom;
use super::listed::KINGDOM_SIZE;
use crate::Rng;
use crate::core::random::take_below;
use crate::deckbuilding::MAX_CARDS;
use crate::games::dominion::cards::definition::{Addition, Role};
use crate::games::dominion::cards::effect::Label;
use crate::games::dominion::cards::kinds::{Id, MAX_LIBRARY};
use crate::games::dominion::cards::library::Library;

/// Luck adds Events and Landmarks only up to this many.
const USUAL_LANDSCAPES: usize = 2;
/// The kinds of card that are kept free for extra piles.
pub(super) const SPARE_KINDS: usize = 2;

/// What luck has added to one deal.
#[derive(Default)]
pub(crate) struct Drawn {
    pub(crate) piles: ArrayVec<Id, KINGDOM_SIZE>,
    pub(crate) extras: ArrayVec<(Id, Extra), MAX_CARDS>,
}

/// Where a card lies that is none of the ten.
#[derive(Clone, Copy)]
pub(crate) enum Extra {
    Landscape,
    /// With this token, in the supply or outside it.
    Pile(Label),
    Apart(Label),
    InMarket,
}

impl Drawn {
    pub(crate) fn all(&self) -> impl Iterator<Item = Id> {
        self.piles.iter().copied().chain(self.extras.iter().map(|it| it.0))
    }
}

/// Goes through a pool in an order that depends on `rng` alone, so that on one deal all match-ups
/// share as much of their kingdoms as they can. It stops when `take` is content.
#[inline(always)]
fn go_through(pool: &[Id], rng: &mut Rng, mut take: impl FnMut(Id) -> bool) {
    const PICKS_PER_WORD: usize = 5;
    let (mut left, mut bits) = (ArrayVec::<Id, MAX_LIBRARY>::new(), 0);
    left.try_extend_from_slice(pool).expect("a pool is part of a library");
    for taken in 0..left.len() {
        if taken % PICKS_PER_WORD == 0 {
            bits = rng.word();
        }
        let at = taken + take_below(&mut bits, left.len() - taken);
        let id = left[at];
        left[at] = left[taken];
        if take(id) {
            return;
        }
    }
}

impl Addition {
    /// Whether a kingdom pile can be added so.
    pub(crate) fn takes(self, id: Id, library: &Library) -> bool {
        let card = &library[id];
        card.role == Role::Kingdom
            && match self {
                Addition::Pile { costs: [least, most], is_in_supply, .. } => {
                    let is_in_range = (least.into()..=most.into()).contains(&card.cost.coins);
                    is_in_range
                        && card.cost.is_in_coins()
                        && (is_in_supply || card.pile_limit.is_none())
                }
                Addition::Market(_) => card.addition.is_none(),
            }
    }
}

/// A deal's cards so far, which must fit one table.
struct Deal<'a> {
    library: &'a Library,
    drawn: Drawn,
    is_present: [bool; MAX_LIBRARY],
    has_number: [bool; MAX_LIBRARY],
    room: usize,
}

impl Deal<'_> {
    /// Makes room for a new pile, if that leaves so many kinds `spare`.
    fn admit(&mut self, id: Id, spare: usize) -> bool {
        let brought = &self.library[id].brings;
        let new = brought.iter().filter(|it| !self.has_number[it.index()]).count();
        let fits = !self.is_present[id.index()] && (new == 0 || new + spare <= self.room);
        if fits {
            brought.iter().for_each(|it| self.has_number[it.index()] = true);
            (self.is_present[id.index()], self.room) = (true, self.room - new);
        }
        fits
    }
}

impl Kingdom {
    #[inline]
    pub(crate) fn draw(&self, library: &Library, mut rng: Rng) -> Drawn {
        if !self.is_simple {
            return self.draw_with_care(library, rng);
        }
        let mut drawn = Drawn::default();
        go_through(&self.pool, &mut rng, |id| {
            if !self.is_present[id.index()] {
                drawn.piles.push(id);
            }
            drawn.piles.len() == self.missing
        });
        drawn
    }

    /// For a pool with landscapes, or with cards that bring many others.
    #[inline(never)]
    fn draw_with_care(&self, library: &Library, mut rng: Rng) -> Drawn {
        let (is_present, has_number) = (*self.is_present, *self.has_number);
        let room = MAX_CARDS - self.needed.len();
        let mut deal = Deal { library, drawn: Drawn::default(), is_present, has_number, room };
        let mut landscapes =
            self.certain.iter().filter(|&&id| library[id].role == Role::Landscape).count();
        go_through(&self.pool, &mut rng, |id| {
            let spare = self.missing - deal.drawn.piles.len() + SPARE_KINDS;
            if library[id].role != Role::Landscape {
                if deal.admit(id, spare - 1) {
                    deal.drawn.piles.push(id);
                }
            } else if landscapes < USUAL_LANDSCAPES && deal.admit(id, spare) {
                deal.drawn.extras.push((id, Extra::Landscape));
                landscapes += 1;
            }
            deal.drawn.piles.len() == self.missing
        });
        // Piles come before a market, which takes what room is left. An extra pile may want one too.
        for is_market in [false, true] {
            let mut place = 0;
            while let Some(id) = { self.piles.iter().copied().chain(deal.drawn.all()).nth(place) } {
                let wanted = library[id]
                    .addition
                    .filter(|it| matches!(it, Addition::Market(_)) == is_market);
                wanted.into_iter().for_each(|addition| self.add(addition, &mut deal, &mut rng));
                place += 1;
            }
        }
        deal.drawn
    }

    fn add(&self, addition: Addition, deal: &mut Deal<'_>, rng: &mut Rng) {
        let (extra, token, mut wanted) = match addition {
            Addition::Pile { token, is_in_supply: true, .. } => {
                (Extra::Pile(token), Some(token), 1)
            }
            Addition::Pile { token, .. } => (Extra::Apart(token), Some(token), 1),
            Addition::Market(size) => (Extra::InMarket, None, size),
        };
        let chosen = self.chosen.iter().filter(|it| it.token == token).map(|it| (it.card, extra));
        let is_stocked =
            token.is_none() && deal.drawn.extras.iter().any(|it| matches!(it.1, Extra::InMarket));
        if is_stocked {
            return;
        } else if chosen.clone().next().is_some() {
            return deal.drawn.extras.extend(chosen);
        }
        for pool in &self.spare_pools {
            if wanted == 0 {
                break;
            }
            go_through(pool, rng, |id| {
                if addition.takes(id, deal.library)
                    && deal.admit(id, usize::from(token.is_some() && deal.room > 1))
                {
                    deal.drawn.extras.push((id, extra));
                    wanted -= 1;
                }
                wanted == 0
            });
        }
    }
}

//! The small lots of cards that moves name: a Year of Plenty's, and the two sides of an offer.

use std::fmt;

use crate::games::catan::numbered::{for_each, numbered};
use crate::games::catan::{Resource, Resources};

const BUNDLES: usize = 20;
const OFFERS: usize = 120;

numbered! {
    /// One resource card, or two. It prints as their names, such as `grain ore`.
    Bundle,
    /// A set of bundles.
    Bundles, u32, BUNDLES
}

numbered! {
    /// A trade put to the other players: 1 card for 1, 2 for 1, or 1 for 2.
    Offer,
    /// A set of offers.
    Offers, u128, OFFERS
}

impl Bundle {
    /// Its cards.
    #[inline]
    pub fn cards(self) -> Resources {
        Resources::new(LOTS.bundles[self.index()])
    }
}

impl Bundles {
    const SINGLES: Bundles = Bundles(0b11111);

    /// What a Year of Plenty can take: two cards, or the bank's last.
    #[inline]
    pub(crate) fn plenty_from(bank: Resources) -> Bundles {
        let sized = if bank.total() == 1 { Self::SINGLES } else { Self::ALL - Self::SINGLES };
        sized.iter().filter(|bundle| bank.covers(bundle.cards())).collect()
    }
}

impl Offer {
    /// What the player on turn gives.
    #[inline]
    pub fn gives(self) -> Resources {
        LOTS.sides[self.index() % LOTS.sides.len()][0]
    }

    /// What they want for it.
    #[inline]
    pub fn wants(self) -> Resources {
        LOTS.sides[self.index() % LOTS.sides.len()][1]
    }
}

impl Offers {
    /// Those that want a card of a kind that `cards` has.
    #[inline]
    pub fn wanting(cards: Resources) -> Offers {
        let of = |r: Resource| LOTS.wanting[r as usize].0 * u128::from(cards.get(r) > 0);
        Offers(Resource::ALL.into_iter().fold(0, |all, resource| all | of(resource)))
    }

    /// Those that a hand can pay for.
    #[inline]
    pub(crate) fn payable_from(hand: Resources) -> Offers {
        let too_dear = |r: Resource| LOTS.giving_more[r as usize][hand.get(r).min(2) as usize];
        Resource::ALL.into_iter().fold(Offers::ALL, |left, resource| left - too_dear(resource))
    }
}

impl fmt::Display for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cards().iter().map(Resource::name).collect::<Vec<_>>().join(" "))
    }
}

/// As `wool wool for ore`.
impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [gives, wants] = LOTS.offers[self.index()];
        write!(f, "{gives} for {wants}")
    }
}

struct Lots {
    /// The five single cards, and then the pairs.
    bundles: [[u8; 5]; BUNDLES],
    offers: [[Bundle; 2]; OFFERS],
    /// The cards of those, in a table that needs no bounds check.
    sides: [[Resources; 2]; OFFERS.next_power_of_two()],
    /// For each resource, the offers that give more than 0, 1 and 2 of it.
    giving_more: [[Offers; 3]; 5],
    /// For each resource, the offers that want it.
    wanting: [Offers; 5],
}

static LOTS: Lots = {
    let mut lots = Lots {
        bundles: [[0; 5]; BUNDLES],
        offers: [[Bundle(0); 2]; OFFERS],
        sides: [[Resources::NONE; 2]; OFFERS.next_power_of_two()],
        giving_more: [[Offers::NONE; 3]; 5],
        wanting: [Offers::NONE; 5],
    };
    lots.number_bundles();
    lots.number_offers();
    lots
};

impl Lots {
    const fn number_bundles(&mut self) {
        let mut pair = 5;
        for_each!(first in 0, 5 => {
            self.bundles[first][first] = 1;
            for_each!(second in first, 5 => {
                self.bundles[pair][first] += 1;
                self.bundles[pair][second] += 1;
                pair += 1;
            });
        });
    }

    const fn number_offers(&mut self) {
        let mut count = 0;
        for_each!(gives in 0, BUNDLES => {
            for_each!(wants in 0, BUNDLES => {
                if self.is_offer(Bundle::at(gives), Bundle::at(wants)) {
                    self.offers[count] = [Bundle::at(gives), Bundle::at(wants)];
                    self.sides[count] = [Resources::new(self.bundles[gives]), Resources::new(self.bundles[wants])];
                    for_each!(resource in 0, 5 => {
                        self.wanting[resource].0 |= ((self.bundles[wants][resource] > 0) as u128) << count;
                        for_each!(held in 0, self.bundles[gives][resource] as usize => {
                            self.giving_more[resource][held].0 |= 1 << count;
                        });
                    });
                    count += 1;
                }
            });
        });
    }

    const fn is_offer(&self, gives: Bundle, wants: Bundle) -> bool {
        let mut overlap = 0;
        for_each!(resource in 0, 5 => {
            overlap += self.bundles[gives.index()][resource] * self.bundles[wants.index()][resource];
        });
        overlap == 0 && (Bundles::SINGLES.contains(gives) || Bundles::SINGLES.contains(wants))
    }
}

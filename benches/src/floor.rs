//! The speed floor for Dominion: one match with both bots and all rules hard-wired.
//!
//! It plays `Province, Gold, Silver` against the same list with one Smithy ahead of Silver,
//! alternating seats. No general engine can do less work per game, so its speed, taken in the
//! same run, is the yardstick for the engine's.

/// A card is its contribution to a hand: coins in the low byte, Smithies in the high byte.
type Card = u16;
const VICTORY: Card = 0;
const COPPER: Card = 1;
const SILVER: Card = 2;
const GOLD: Card = 3;
const SMITHY: Card = 1 << 8;

/// PCG XSL-RR 128/64 (MCG), the generator that `rand_pcg` calls `Pcg64Mcg`.
struct Pcg(u128);

impl Pcg {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645);
        ((self.0 >> 64) as u64 ^ self.0 as u64).rotate_right((self.0 >> 122) as u32)
    }
}

/// `cards[..left]` is the draw pile, in no order; the `held` cards after it are in hand or in
/// play; the rest, up to `len`, are discarded.
struct Deck {
    cards: [Card; 128],
    len: usize,
    left: usize,
    held: usize,
}

impl Deck {
    fn new() -> Self {
        let mut cards = [VICTORY; 128];
        cards[..7].fill(COPPER);
        Deck { cards, len: 10, left: 10, held: 0 }
    }

    /// Draws by one step of Fisher-Yates per card. One random word serves all `count` cards:
    /// the bias is the product of the pile sizes over 2^64, below 2^-29 here.
    fn draw(&mut self, count: usize, rng: &mut Pcg) -> Card {
        let (mut bits, mut sum) = (rng.next(), 0);
        for _ in 0..count {
            if self.left == 0 {
                self.reshuffle();
            }
            let wide = u128::from(bits) * self.left as u128;
            bits = wide as u64;
            self.left -= 1;
            self.held += 1;
            self.cards.swap((wide >> 64) as usize & 127, self.left & 127);
            sum += self.cards[self.left & 127];
        }
        sum
    }

    fn reshuffle(&mut self) {
        self.left = self.len - self.held;
        for i in 0..self.held.min(self.left) {
            self.cards.swap(i, self.len - 1 - i);
        }
    }

    fn gain(&mut self, card: Card) {
        self.cards[self.len] = card;
        self.len += 1;
    }
}

/// Returns the winning seat, if the game is not tied, and the turns that both seats took.
fn play(smithy_seat: usize, rng: &mut Pcg) -> (Option<usize>, u64) {
    let mut decks = [Deck::new(), Deck::new()];
    let mut provinces = [0, 0];
    let (mut golds, mut silvers, mut wants_smithy) = (30, 40, true);
    let mut turns = 0;
    while provinces[0] + provinces[1] < 8 {
        let seat = (turns % 2) as usize;
        let deck = &mut decks[seat];
        deck.held = 0;
        let mut hand = deck.draw(5, rng);
        if hand >= SMITHY {
            hand += deck.draw(3, rng);
        }
        let coins = hand & 0xFF;
        if coins >= 8 {
            provinces[seat] += 1;
            deck.gain(VICTORY);
        } else if coins >= 6 && golds > 0 {
            golds -= 1;
            deck.gain(GOLD);
        } else if coins >= 4 && wants_smithy && seat == smithy_seat {
            wants_smithy = false;
            deck.gain(SMITHY);
        } else if coins >= 3 && silvers > 0 {
            silvers -= 1;
            deck.gain(SILVER);
        }
        turns += 1;
    }
    let second_had_fewer_turns = turns % 2 == 1;
    let winner = match provinces[0] {
        5.. => Some(0),
        4 if !second_had_fewer_turns => None,
        _ => Some(1),
    };
    (winner, turns)
}

/// What some games of the floor came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    /// The games that the Smithy won outright.
    pub wins: u64,
    /// The games that were tied.
    pub ties: u64,
    /// The turns of both players.
    pub turns: u64,
}

/// Plays the match.
pub fn play_games(games: u64) -> Totals {
    let mut rng = Pcg(0xCAFE_F00D_D15E_A5E5);
    let mut totals = Totals::default();
    for game in 0..games {
        let smithy_seat = (game % 2) as usize;
        let (winner, length) = play(smithy_seat, &mut rng);
        totals.wins += u64::from(winner == Some(smithy_seat));
        totals.ties += u64::from(winner.is_none());
        totals.turns += length;
    }
    totals
}

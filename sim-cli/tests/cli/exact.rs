//! `analyse` and `--goal`, on positions that are small enough to work out. The models here share no
//! code with the games.

use std::collections::BTreeMap;

use crate::support::{Desk, number, parse_csv};

/// Wants these win rates, each within four standard errors, and the same of their distances.
#[track_caller]
fn assert_rates(desk: &Desk, arguments: &str, exact: &[(&str, f64)]) {
    let command = format!("analyse {arguments} --from here.toml --seed 1 --margin 2% --format csv");
    let rows = parse_csv(&desk.ok(&command).stdout);
    let exact = BTreeMap::from_iter(exact.iter().copied());
    let best = exact.values().copied().fold(0.0, f64::max);
    assert!(exact[&*rows[0]["move"]] > best - 0.02, "{rows:?} against {exact:?}");
    for (words, rate) in &exact {
        let row = rows.iter().find(|row| row["move"] == *words).expect(words);
        let error = (rate * (1.0 - rate) / number(row, "games")).sqrt();
        assert!((number(row, "win_rate") - rate).abs() <= 4.0 * error, "{row:?} is not {rate}");
        let behind = exact[&*rows[0]["move"]] - rate;
        let width = number(row, "behind_high") - number(row, "behind_low");
        assert!((number(row, "behind") - behind).abs() <= width, "{row:?} is not {behind} behind");
    }
}

/// The sums of all hands of five from these cards, each with the sum of the rest.
fn hands(cards: &[u32]) -> Vec<[u32; 2]> {
    let sum = |picks: u32| (0..).zip(cards).map(|(place, card)| card * (picks >> place & 1)).sum();
    let picks = (0..1u32 << cards.len()).filter(|picks| picks.count_ones() == 5);
    picks.map(|picks| [sum(picks), sum(!picks)]).collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len() as f64
}

/// Both players buy nothing but Provinces, and each has the coins for one in the next two hands.
#[test]
fn dominions_last_provinces() {
    let desk = Desk::new();
    desk.write(
        "province.toml",
        "game = 'dominion'\nrules.buy = ['Province']\noptions.avoid_losing_end = false",
    );
    desk.write(
        "here.toml",
        "game = 'dominion'
        kingdom = 'first-game'
        position.phase = 'buy'
        [position.seat.1]
        turns = 15
        hand = '2 Gold, Silver, 2 Estate'
        draw_pile = '2 Gold, 3 Silver, 3 Copper, 2 Province'
        discard_pile = 'Province'
        [position.seat.2]
        cards = '3 Gold, 2 Silver, 3 Copper, 2 Estate'
        discard_pile = '3 Province, 2 Estate'",
    );
    let mine = hands(&[3, 3, 2, 2, 2, 1, 1, 1, 0, 0]);
    let theirs = hands(&[3, 3, 3, 2, 2, 1, 1, 1, 0, 0]);
    let after = |points: i32| {
        let game = |mine: [u32; 2], theirs: [u32; 2]| {
            let (mut lead, mut left) = (points - 2, if points == 6 { 1 } else { 2 });
            for (coins, gain) in [(theirs[0], -6), (mine[0], 6), (theirs[1], -6), (mine[1], 6)] {
                if coins >= 8 && left > 0 {
                    (lead, left) = (lead + gain, left - 1);
                }
            }
            assert!(left == 0 && lead != 0);
            f64::from(lead > 0)
        };
        mean(mine.iter().flat_map(|&own| theirs.iter().map(move |&other| game(own, other))))
    };
    let exact = [("buy Province", after(6)), ("buy Duchy", after(3)), ("buy Estate", after(1))];
    assert_rates(&desk, "dominion province.toml", &exact);
}

/// Seat 1 has one more hand, from a new shuffle, unless seat 2's next one is enough.
#[test]
fn a_duels_last_turns() {
    let desk = Desk::new();
    desk.write("thrifty.toml", "game = 'duel'\nrules.buy = []");
    desk.write(
        "here.toml",
        "game = 'duel'
        position.phase = 'buy'
        position.row = 'Knight, Archer, Thug, Baker, Catapult'
        [position.seat.1]
        turns = 6
        health = 6
        in_play = '5 Serf'
        discard_pile = '2 Squire, Swordsman, Archer, Serf'
        draw_pile = ''
        [position.seat.2]
        health = 7
        cards = '6 Serf, 2 Squire, Assassin, Crossbowman'",
    );
    let theirs = hands(&[0, 0, 0, 0, 0, 0, 1, 1, 5, 4]);
    let survives = mean(theirs.iter().map(|[attack, _]| f64::from(*attack < 6)));
    let after = |bought: &[u32]| {
        let mine = hands(&[&[0, 0, 0, 0, 0, 0, 1, 1, 4, 3], bought].concat());
        survives * mean(mine.iter().map(|[attack, _]| f64::from(*attack >= 7)))
    };
    let exact = [
        ("buy Knight", after(&[6])),
        ("buy Archer", after(&[3])),
        ("buy Baker", after(&[0])),
        ("end turn", after(&[])),
    ];
    assert_rates(&desk, "duel thrifty.toml", &exact);
}

/// A player at level 3. Each zone holds so many other cards, and so many climaxes.
#[derive(Clone, Copy)]
struct Defender {
    deck: [u32; 2],
    waiting_room: [u32; 2],
    flipped: [u32; 2],
    clock: u32,
}

impl Defender {
    /// The mean of `then` over the deck's top card, which is given as 1 for a climax.
    fn draw(self, then: &dyn Fn(Defender, usize) -> f64) -> f64 {
        let of_kind = |kind: usize| {
            let mut next = self;
            next.deck[kind] -= 1;
            f64::from(self.deck[kind]) / f64::from(self.deck[0] + self.deck[1]) * then(next, kind)
        };
        (0..2).filter(|&kind| self.deck[kind] > 0).map(of_kind).sum()
    }

    /// The chance of reaching level 4 from these amounts of damage.
    fn falls_to(self, damage: &[u32]) -> f64 {
        let Defender { deck, waiting_room, flipped, clock } = self;
        match damage {
            _ if clock >= 7 => 1.0,
            _ if deck == [0, 0] => {
                Defender { deck: waiting_room, waiting_room: [0, 0], clock: clock + 1, ..self }
                    .draw(&|next, _| next.falls_to(damage))
            }
            [] => 0.0,
            [_, rest @ ..] if flipped[1] > 0 => {
                let waiting_room = [0, 1].map(|kind| waiting_room[kind] + flipped[kind]);
                Defender { waiting_room, flipped: [0, 0], ..self }.falls_to(rest)
            }
            [amount, rest @ ..] if flipped[0] == *amount => {
                Defender { clock: clock + amount, flipped: [0, 0], ..self }.falls_to(rest)
            }
            _ => self.draw(&|mut next, kind| {
                next.flipped[kind] += 1;
                next.falls_to(damage)
            }),
        }
    }
}

/// Two direct attacks, on a deck that runs out. A game that goes on is a tie, by `max_turns`.
#[test]
fn a_weiss_finish_with_cancels_a_refresh_and_triggers() {
    let desk = Desk::new();
    desk.write(
        "here.toml",
        "game = 'weiss'
        deck = 'plain'
        max_turns = 11
        decks.plain = { T-1 = 21, T-2 = 21, T-3 = 8 }
        [cards]
        T-1 = { name = 'Pawn', color = 'red', power = 1000, soul = 1, copies = 50 }
        T-2 = { name = 'Giant', color = 'red', power = 1000, soul = 3, copies = 50, triggers = ['soul'] }
        T-3 = { name = 'Cheer', color = 'red', type = 'climax', copies = 8, triggers = ['soul', 'soul'] }
        [position]
        phase = 'attack'
        [position.seat.1]
        turns = 6
        hand = 0
        left = 'Pawn'
        right = 'Giant'
        deck_size = 6
        draw_pile = '3 Pawn, 2 Giant, Cheer'
        [position.seat.2]
        level = '3 Pawn'
        clock = '2 Pawn'
        hand = 0
        deck_size = 4
        climaxes_in_deck = 1",
    );
    let defender = Defender { deck: [3, 1], waiting_room: [34, 7], flipped: [0, 0], clock: 2 };
    let triggers = [0, 0, 0, 1, 1, 2];
    let after = |souls: [u32; 2]| {
        let pairs = (0..36).map(|pair| [pair / 6, pair % 6]).filter(|[first, next]| first != next);
        let damage = pairs.map(|pair| [0, 1].map(|it| souls[it] + 1 + triggers[pair[it]]));
        0.5 + 0.5 * mean(damage.map(|damage| defender.falls_to(&damage)))
    };
    let exact = [
        ("attack direct with left", after([1, 3])),
        ("attack direct with right", after([3, 1])),
        ("pass", 0.5),
    ];
    assert_rates(&desk, "weiss", &exact);
}

/// Turns 3 and 4 draw ten of the twelve cards.
#[test]
fn five_coins_on_turn_3_or_4() {
    let desk = Desk::new();
    desk.write(
        "silver.toml",
        "game = 'dominion'\nrules.buy = ['Silver if turn <= 2', 'Province', 'Gold']",
    );
    desk.write(
        "here.toml",
        "game = 'dominion'\nposition.seat.1 = { turns = 3, cards = '7 Copper, 3 Estate, 2 Silver' }",
    );
    desk.ok("run dominion silver.toml --players 1 --from here.toml --goal 'coins >= 5' --games 4000 --seed 1 --out o");
    let cards = [1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 2, 2];
    let third = mean(hands(&cards).iter().map(|[coins, _]| f64::from(*coins >= 5)));
    let either = mean((0..144).filter(|pair| pair / 12 < pair % 12).flat_map(|pair| {
        let drawn = (0..12).filter(|&it| it != pair / 12 && it != pair % 12).map(|it| cards[it]);
        hands(&Vec::from_iter(drawn)).into_iter().map(|[a, b]| f64::from(a.max(b) >= 5))
    }));
    let rows = desk.csv("o/goals.csv");
    for (turn, exact) in [("2", 0.0), ("3", third), ("4", either)] {
        let row = rows.iter().find(|row| row["turn"] == turn).unwrap();
        let error = (exact * (1.0 - exact) / 4000.0).sqrt();
        assert!((number(row, "share") - exact).abs() <= 4.0 * error, "{row:?} is not {exact}");
    }
}

//! Agreement with figures that were enumerated exactly, within four standard errors.

use super::super::cards::piece::Player;
use super::super::cards::{AttackType, Phase, Slot, Zone};
use super::super::{Decision, Move, Spot, Weiss};
use super::scenario::{A, B, Playing, scenario};
use crate::{Asking, Deal, Game, Rng, Seating, Setup};

const TRIALS: usize = 10_000;

/// The deck and the waiting room as `cards/climaxes`, and level and clock.
#[derive(Clone, Copy, Debug)]
struct Defence<'a>(&'a str, &'a str, &'a str);

/// Each rise in 7 × level + clock, with its probability.
type Gains = &'static [(usize, f64)];

/// Damages, of which `3s` has a shot, and the mean gain.
#[rustfmt::skip]
const SEQUENCES: &[(Defence<'_>, &str, f64, Gains)] = &[
    (Defence("50/8", "0/0", "0-0"), "2, 2, 2", 4.217143, &[(0, 0.019367), (2, 0.182812), (4, 0.467705), (6, 0.330117)]),
    (Defence("30/8", "0/0", "0-0"), "3, 3, 3", 3.413793, &[(0, 0.204278), (3, 0.488280), (6, 0.272674), (9, 0.034767)]),
    (Defence("30/4", "0/0", "0-0"), "3, 3, 3", 5.763547, &[(0, 0.023645), (3, 0.249918), (6, 0.508046), (9, 0.218391)]),
    (Defence("25/6", "0/0", "0-0"), "1, 2, 4", 3.125613, &[(0, 0.052140), (1, 0.224658), (2, 0.100316), (3, 0.316482), (4, 0.039164), (5, 0.114037), (6, 0.048379), (7, 0.104822)]),
    (Defence("25/6", "0/0", "0-0"), "4, 2, 1", 3.125613, &[(0, 0.052140), (1, 0.224658), (2, 0.100316), (3, 0.316482), (4, 0.039164), (5, 0.114037), (6, 0.048379), (7, 0.104822)]),
    (Defence("20/4", "0/0", "0-0"), "1, 1, 1, 1, 1, 1", 4.800000, &[(2, 0.003096), (3, 0.057792), (4, 0.281734), (5, 0.450774), (6, 0.206605)]),
    (Defence("20/4", "0/0", "0-0"), "6", 1.239628, &[(0, 0.793395), (6, 0.206605)]),
    (Defence("25/6", "0/0", "0-0"), "3s, 3s, 3s", 5.152530, &[(0, 0.000152), (1, 0.007318), (2, 0.055342), (3, 0.106059), (4, 0.173800), (5, 0.288159), (6, 0.094269), (7, 0.229684), (9, 0.045217)]),
    (Defence("1/0", "30/8", "1-0"), "3", 2.593103, &[(1, 0.468966), (4, 0.531034)]),
    (Defence("2/1", "30/7", "1-0"), "2, 2", 2.323545, &[(1, 0.338228), (3, 0.661772)]),
    (Defence("3/0", "25/8", "1-0"), "3", 4.000000, &[(4, 1.000000)]),
    (Defence("5/1", "28/6", "2-0"), "3, 3, 3", 5.361217, &[(1, 0.022647), (4, 0.500966), (7, 0.476386)]),
    (Defence("4/0", "20/7", "1-5"), "2, 3, 2", 6.244615, &[(3, 0.115769), (5, 0.153462), (6, 0.358077), (8, 0.372692)]),
    (Defence("6/2", "10/2", "1-3"), "4, 4, 4", 3.185761, &[(1, 0.453560), (5, 0.546440)]),
    (Defence("2/0", "5/2", "1-5"), "3, 3, 3", 5.042778, &[(2, 0.153333), (3, 0.040741), (4, 0.100000), (5, 0.438333), (6, 0.070370), (8, 0.175000), (9, 0.022222)]),
];

/// The attacker's cards with 0, 1 and 2 soul icons, the defender's deck, and attacks of 2 soul.
#[rustfmt::skip]
const WITH_TRIGGERS: &[([usize; 3], &str, usize, f64, Gains)] = &[
    ([30, 12, 6], "40/7", 1, 1.484200, &[(0, 0.382897), (2, 0.423077), (3, 0.138057), (4, 0.055969)]),
    ([18, 8, 4], "30/6", 3, 4.100974, &[(0, 0.058715), (2, 0.222412), (3, 0.080890), (4, 0.235233), (5, 0.149533), (6, 0.126386), (7, 0.071126), (8, 0.037371), (9, 0.014226), (10, 0.003537), (11, 0.000540), (12, 0.000031)]),
];

#[rustfmt::skip]
const FINISHES: &[(Defence<'_>, &str, f64)] = &[
    (Defence("25/6", "10/1", "3-0"), "3, 3, 3", 0.045217),
    (Defence("25/6", "10/1", "3-3"), "3, 3, 3", 0.369170),
    (Defence("25/6", "10/1", "3-3"), "2, 2, 2", 0.612806),
    (Defence("25/6", "10/1", "3-5"), "4, 4, 4", 0.719255),
    (Defence("25/6", "10/1", "3-5"), "1, 1, 1", 0.867391),
    (Defence("25/6", "10/1", "3-2"), "3s, 3s, 3s", 0.657329),
    (Defence("20/8", "10/0", "3-0"), "1, 3, 1, 3, 1, 3", 0.059228),
    (Defence("4/1", "26/6", "3-2"), "3, 3, 3", 0.335566),
    (Defence("4/1", "26/6", "2-6"), "4, 4, 4", 0.131496),
    (Defence("2/2", "26/5", "3-6"), "1, 1", 1.000000),
];

fn pile(cards: &str) -> String {
    let (cards, climaxes) = cards.split_once('/').unwrap();
    format!(
        "{} c, {climaxes} CX",
        cards.parse::<usize>().unwrap() - climaxes.parse::<usize>().unwrap()
    )
}

impl Defence<'_> {
    fn side(self) -> String {
        format!("only: {}; wr: {}; at: {}", pile(self.0), pile(self.1), self.2)
    }
}

/// Makes the moves from a position many times, with both decks shuffled anew, and reads each end.
fn trials(start: &Playing, moves: &[Move], read: impl Fn(&Playing) -> usize) -> Vec<usize> {
    let (mut game, mut rng) = (start.clone(), Rng::new(7));
    let trial = |_| {
        game.state.clone_from(&start.state);
        game.events.clear();
        for player in Player::BOTH {
            game.state.rngs[player] = rng.fork();
            let deck = &mut game.state.piles[player][Zone::Deck as usize];
            (1..deck.len()).for_each(|index| deck.swap(index, rng.below(index + 1)));
        }
        for &next in moves {
            if game.asked().is_some() {
                game.apply(next).unwrap();
            }
            while game.decision() == Some(Decision::LevelUp) {
                // Characters are numbered before climaxes.
                let level_up = game.view().pick(game.view().options().first().unwrap());
                game.apply(level_up.unwrap()).unwrap();
            }
        }
        read(&game)
    };
    (0..TRIALS).map(trial).collect()
}

/// Attacks of 2 soul, or of 3 if the attacker's deck is all shots.
fn attacks(deck: &str, attacker: &str, count: usize, defence: Defence<'_>) -> (Playing, Vec<Move>) {
    let a = format!("middle: {attacker}; left: {attacker}; right: {attacker}; only: {deck}");
    let cards = scenario().card("Strong", "soul = 2").from(Phase::Attack);
    let moves = Slot::ALL[..count].iter().map(|&slot| Move::Attack(slot, AttackType::Direct));
    (cards.start(&a, &defence.side()), moves.collect())
}

fn damages(damages: &str, defence: Defence<'_>) -> (Playing, Vec<Move>) {
    if damages.contains('s') {
        return attacks("8 Shot", "Strong", damages.split(',').count(), defence);
    }
    let abilities = [1, 2, 3, 4, 5, 6, 7].map(|amount| format!("act do damage({amount})"));
    let game =
        scenario().x(abilities.each_ref().map(String::as_str)).start("middle: X", &defence.side());
    let using =
        |amount: &str| Move::Use(Spot::Own(Slot::Middle), amount.parse::<u8>().unwrap() - 1);
    (game, damages.split(", ").map(using).collect())
}

#[track_caller]
fn assert_chance(results: &[usize], result: usize, exact: f64, what: &str) {
    let (hits, trials) =
        (results.iter().filter(|&&r| r == result).count() as f64, results.len() as f64);
    // Hits are whole numbers, which matters where fewer than one is expected.
    let allowed = 4.0 * (trials * exact * (1.0 - exact)).sqrt() + 0.5;
    assert!(
        (hits - trials * exact).abs() <= allowed,
        "{what}: {result} has {}, not {exact}",
        hits / trials
    );
}

#[track_caller]
fn assert_gains((start, moves): (Playing, Vec<Move>), mean: f64, chances: Gains, what: &str) {
    let taken = |game: &Playing| game.state.damage_taken(game.state.player(B));
    let gains = trials(&start, &moves, |game| taken(game) - taken(&start));
    assert!(
        gains.iter().all(|gain| chances.iter().any(|(possible, _)| gain == possible)),
        "{what}"
    );
    chances.iter().for_each(|&(gain, chance)| assert_chance(&gains, gain, chance, what));
    let variance: f64 =
        chances.iter().map(|&(gain, chance)| chance * libm::pow(gain as f64 - mean, 2.0)).sum();
    let measured = gains.iter().sum::<usize>() as f64 / TRIALS as f64;
    assert!(
        (measured - mean).abs() <= 4.0 * (variance / TRIALS as f64).sqrt(),
        "{what}: {measured}"
    );
}

#[test]
fn one_damage_is_cancelled_as_often_as_it_meets_a_climax() {
    let decks =
        [(50, 8), (45, 8), (40, 6), (30, 8), (30, 4), (25, 8), (20, 4), (15, 2), (10, 3), (8, 1)];
    for (cards, climaxes) in decks {
        // One damage of 7 shows how each smaller one would have gone.
        let deck = format!("{cards}/{climaxes}");
        let (start, moves) = damages("7", Defence(&deck, "1/0", "0-0"));
        let first_climax = trials(&start, &moves, |game| match game.damages()[..] {
            [-7] => cards - game.size(B, Zone::Deck),
            _ => 8,
        });
        let mut goes_through = 1.0;
        for damage in 1..=7 {
            goes_through *= (cards - climaxes + 1 - damage) as f64 / (cards + 1 - damage) as f64;
            let cancels: Vec<usize> =
                first_climax.iter().map(|&at| (at <= damage).into()).collect();
            assert_chance(&cancels, 1, 1.0 - goes_through, &format!("{damage} on {deck}"));
        }
    }
}

#[test]
fn sequences_of_damage_gain_what_they_should_with_or_without_a_refresh() {
    for &(defence, sequence, mean, chances) in SEQUENCES {
        assert_gains(
            damages(sequence, defence),
            mean,
            chances,
            &format!("{sequence} on {defence:?}"),
        );
    }
}

#[test]
fn trigger_checks_add_their_soul() {
    for &([none, one, two], deck, count, mean, chances) in WITH_TRIGGERS {
        let own = format!("{none} c, {one} Lucky, {two} Luckier");
        assert_gains(attacks(&own, "c", count, Defence(deck, "0/0", "0-0")), mean, chances, deck);
    }
}

#[test]
fn the_chances_to_finish_the_game() {
    for &(defence, sequence, chance) in FINISHES {
        let (start, moves) = damages(sequence, defence);
        let finishes = trials(&start, &moves, |game| (game.size(B, Zone::Level) >= 4).into());
        assert_chance(&finishes, 1, chance, &format!("{sequence} on {defence:?}"));
    }
}

#[test]
fn the_climaxes_of_a_brainstorm() {
    let from_forty = [0.447751, 0.417901, 0.121326, 0.012638, 0.000383];
    for (deck, chances) in
        [("40/7", from_forty), ("20/5", [0.281734, 0.469556, 0.216718, 0.030960, 0.001032])]
    {
        let cards = scenario().x(["act do flip(4), damage(count(only(seen, climax)))"]);
        let start = cards.start(&format!("middle: X; only: {}", pile(deck)), "");
        let hits = trials(&start, &[Move::Use(Spot::Own(Slot::Middle), 0)], |game| {
            game.size(B, Zone::Clock)
        });
        chances
            .into_iter()
            .enumerate()
            .for_each(|(count, chance)| assert_chance(&hits, count, chance, deck));
    }
}

#[test]
fn the_opening_hands() {
    // Ember has 8 climaxes, and 16 characters of level 0.
    let rules = Setup::default().rules::<Weiss>().unwrap();
    let weiss = Weiss::new(rules.settings(), &[&None, &None], Asking::Everything).unwrap();
    let level_0 = weiss.table.characters & weiss.table.prints.mask(|card| card.level == 0);
    let (mut climaxes, mut kept, mut thrown_back) = (Vec::new(), Vec::new(), Vec::new());
    for block in 0..TRIALS as u64 {
        let dealt = weiss.start(Deal::new(1, block), Seating::default(), &mut ());
        let hand = weiss.view(&dealt, A).hand();
        climaxes.push(hand.iter().filter(|card| card.is_climax()).count());
        for (results, throws) in [(&mut kept, false), (&mut thrown_back, !hand.meets(level_0))] {
            let mut state = dealt.clone();
            let mulligans =
                hand.when(throws).iter().map(|card| Move::Mulligan(weiss.table.faces[card].kind));
            for next in mulligans.chain([Move::Pass; 2]) {
                weiss.apply(&mut state, next, &mut ()).unwrap();
            }
            results.push(weiss.view(&state, A).hand().meets(level_0).into());
        }
    }
    let chances = [0.401493, 0.422625, 0.151711, 0.022757, 0.001388, 0.000026];
    chances
        .into_iter()
        .enumerate()
        .for_each(|(count, chance)| assert_chance(&climaxes, count, chance, "climaxes"));
    assert_chance(&kept, 1, 0.915365, "no mulligan");
    assert_chance(&thrown_back, 1, 0.992341, "a mulligan");
}

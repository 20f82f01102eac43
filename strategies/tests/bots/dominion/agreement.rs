//! Agreement with an independent simulator that shuffles for real, on 2,400,000 games a match-up.
//! DominionSim and Dominiate agree with that one. The bots are in `reference/`.

use crate::support::{Contest, Played};

/// A multiple of 24, so that every order of the seats is played equally often.
pub const GAMES: u64 = 100_008;
const REFERENCE_GAMES: u64 = 2_400_000;

/// A bot's name and its strategy file.
type File = (&'static str, &'static str);

macro_rules! bot {
    ($name:literal) => {
        ($name, include_str!(concat!("reference/", $name, ".toml")))
    };
}

/// What a match-up should give.
struct Reference {
    /// A bot's wins, ties, losses, win rate and mean points.
    bots: &'static [(&'static str, [f64; 5])],
    turns: f64,
    deviation_of_turns: f64,
    three_pile_endings: f64,
    seats: &'static [f64],
}

fn play(files: &[File], options: &str) -> Played {
    let contest = Contest::of("dominion").players(files.len());
    let enter =
        |contest: Contest, (name, text): &File| contest.file(name, &format!("{text}{options}"));
    files.iter().fold(contest, enter).play(GAMES)
}

/// Wins, ties, losses and win rate, against a reference of so many `games`.
#[track_caller]
pub fn assert_score(played: &Played, bot: &str, score: [f64; 4], games: u64) {
    let figures = [played.wins(bot), played.ties(bot), played.losses(bot), played.win_rate(bot)];
    for (figure, reference) in figures.into_iter().zip(score) {
        figure.assert_agrees(reference, games);
    }
}

#[track_caller]
fn check(files: &[File], reference: Reference) {
    let played = play(files, "");
    for &(bot, [wins, ties, losses, win_rate, points]) in reference.bots {
        assert_score(&played, bot, [wins, ties, losses, win_rate], REFERENCE_GAMES);
        played.points(bot).assert_agrees(points, REFERENCE_GAMES);
    }
    played.assert_turns(reference.turns, reference.deviation_of_turns, REFERENCE_GAMES);
    played.ended_by("piles").assert_agrees(reference.three_pile_endings, REFERENCE_GAMES);
    played.ended_by("unfinished").assert_near(0.0);
    for (seat, &win_rate) in (1..).zip(reference.seats) {
        played.seat_win_rate(seat).assert_agrees(win_rate, REFERENCE_GAMES);
    }
}

#[test]
fn one_smithy_against_plain_money() {
    let reference = Reference {
        bots: &[("one-smithy", [0.6006, 0.2752, 0.1242, 0.7382, 29.33])],
        turns: 32.341,
        deviation_of_turns: 2.67,
        three_pile_endings: 0.0000,
        seats: &[0.4223, 0.5777],
    };
    check(&[bot!("one-smithy"), bot!("money")], reference);
}

#[test]
fn conditions_and_duchies() {
    let reference = Reference {
        bots: &[("tuned-smithy", [0.7246, 0.0524, 0.2230, 0.7508, 38.94])],
        turns: 36.644,
        deviation_of_turns: 7.15,
        three_pile_endings: 0.0000,
        seats: &[0.5449, 0.4551],
    };
    check(&[bot!("tuned-smithy"), bot!("ultimate")], reference);
}

#[test]
fn witch_against_smithy() {
    let reference = Reference {
        bots: &[("witch", [0.8382, 0.0149, 0.1469, 0.8456, 39.50])],
        turns: 42.611,
        deviation_of_turns: 8.60,
        three_pile_endings: 0.1032,
        seats: &[0.5500, 0.4500],
    };
    check(&[bot!("witch"), bot!("tuned-smithy")], reference);
}

#[test]
fn militia_against_tuned_money() {
    let reference = Reference {
        bots: &[("militia", [0.7124, 0.0457, 0.2420, 0.7352, 41.80])],
        turns: 46.230,
        deviation_of_turns: 7.36,
        three_pile_endings: 0.0000,
        seats: &[0.5438, 0.4562],
    };
    check(&[bot!("militia"), bot!("ultimate")], reference);
}

#[test]
fn chapel_and_witch_against_witch() {
    let reference = Reference {
        bots: &[("chapel-witch", [0.5656, 0.0210, 0.4134, 0.5761, 33.21])],
        turns: 44.051,
        deviation_of_turns: 5.97,
        three_pile_endings: 0.2913,
        seats: &[0.5928, 0.4072],
    };
    check(&[bot!("chapel-witch"), bot!("witch")], reference);
}

#[test]
fn workshop_and_gardens_against_smithy() {
    let reference = Reference {
        bots: &[("gardens", [0.8174, 0.0002, 0.1825, 0.8174, 42.76])],
        turns: 35.571,
        deviation_of_turns: 2.23,
        three_pile_endings: 0.9974,
        seats: &[0.5690, 0.4310],
    };
    check(&[bot!("gardens"), bot!("tuned-smithy")], reference);
}

#[test]
fn three_players_with_witch_and_moat() {
    let reference = Reference {
        bots: &[
            ("witch-3", [0.4977, 0.0243, 0.4780, 0.5099, 37.05]),
            ("moat-3", [0.4641, 0.0242, 0.5118, 0.4762, 36.62]),
            ("money-3", [0.0128, 0.0024, 0.9848, 0.0140, 24.18]),
        ],
        turns: 71.262,
        deviation_of_turns: 9.30,
        three_pile_endings: 0.2925,
        seats: &[0.3885, 0.3328, 0.2787],
    };
    check(&[bot!("witch-3"), bot!("moat-3"), bot!("money-3")], reference);
}

#[test]
fn four_players_with_second_edition_cards() {
    let reference = Reference {
        bots: &[
            ("bandit-4", [0.1635, 0.0307, 0.8058, 0.1781, 27.65]),
            ("militia-4", [0.3655, 0.0510, 0.5835, 0.3901, 30.54]),
            ("council-4", [0.2669, 0.0420, 0.6910, 0.2871, 29.21]),
            ("vassal-4", [0.1286, 0.0338, 0.8376, 0.1447, 27.10]),
        ],
        turns: 62.589,
        deviation_of_turns: 9.24,
        three_pile_endings: 0.0007,
        seats: &[0.3097, 0.2665, 0.2286, 0.1952],
    };
    check(&[bot!("bandit-4"), bot!("militia-4"), bot!("council-4"), bot!("vassal-4")], reference);
}

#[test]
fn bots_that_never_end_the_game_in_a_loss() {
    #[rustfmt::skip]
    let references = [
        ([bot!("one-smithy"), bot!("money")], [0.6004, 0.2756, 0.1240, 0.7382], 33.687, 3.37),
        ([bot!("tuned-smithy"), bot!("ultimate")], [0.7142, 0.0620, 0.2237, 0.7453], 39.282, 9.08),
        ([bot!("witch"), bot!("tuned-smithy")], [0.8419, 0.0174, 0.1407, 0.8506], 45.120, 9.61),
        ([bot!("gardens"), bot!("tuned-smithy")], [0.8195, 0.0036, 0.1770, 0.8212], 36.692, 4.48),
    ];
    for (files, score, turns, deviation) in references {
        let played = play(&files, "[options]\navoid_losing_end = true");
        assert_score(&played, files[0].0, score, 1_200_000);
        played.assert_turns(turns, deviation, 1_200_000);
    }
}

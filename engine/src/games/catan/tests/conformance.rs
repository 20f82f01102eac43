use super::super::Catan;
use super::recount::invariants;
use crate::Setup;
use crate::conformance::Suite;

fn suite(settings: &[&str], games: u64) -> Suite<Catan> {
    let setup = settings.iter().fold(Setup::default(), |setup, setting| setup.set(setting));
    Suite::strict(setup, games).invariants(invariants)
}

#[test]
fn the_printed_game_conforms() {
    suite(&[], 1).check_rules();
}

#[test]
fn the_game_without_offers_conforms() {
    suite(&["offers=0", "board=random"], 2).check_rules();
}

#[test]
fn house_rules_and_unfinished_games_conform() {
    let rules = ["friendly_robber=true", "discard_limit=95", "points=22", "offers=1"];
    suite(&[&rules[..], &["board=beginner", "max_turns=300"]].concat(), 1).check_rules();
}

#[test]
fn a_seed_gives_the_game_that_this_revision_always_gave() {
    let transcript = suite(&["offers=1", "points=5"], 0).transcript(3, 1);
    snapbox::assert_data_eq!(transcript, snapbox::file!["golden.txt"].raw());
}

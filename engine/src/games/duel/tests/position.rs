use super::super::{Duel, State};
use super::conformance::invariants;
use crate::conformance::positions::{assert_refused, check_round_trips, fuzz};
use crate::deckbuilding::scenario::{Play, seat};
use crate::{Asking, Positions, Setup};

fn dealt(text: &str) -> Play<Duel> {
    Play::dealt(&Setup::default().rules_file("position.toml", text), Asking::RealChoices, 0)
}

#[test]
fn the_example_is_a_buy_with_6_money() {
    let game = dealt(Duel::EXAMPLE);
    assert_eq!((game.money_and_attack(), game.turns(), game.points(2)), ((6, 0), 11, 17));
    assert_eq!(game.view(1).market().deck_size(), 36 - 5 - 8);
    invariants(&game.game, &game.state);
}

#[test]
fn an_empty_position_is_a_new_game() {
    let (new, laid_out) = (dealt(""), dealt("[position]"));
    assert_eq!(laid_out.money_and_attack(), new.money_and_attack());
    assert_eq!((laid_out.hand(2), laid_out.points(2)), (new.hand(2), new.points(2)));
    assert_eq!(laid_out.view(1).possessions(seat(1)).top_of_draw_pile().count(), 5);
}

#[test]
fn an_impossible_position_is_refused_at_its_line() {
    assert_refused::<Duel>(&[
        ("row = 'Knight'", "the row has 1 card"),
        ("row = '5 Knight'", "began with 2"),
        ("seat.2.cards = '3 Knight, 2 Serf'", "3 of Knight"),
        ("supplements.Archer = 2", "has no pile"),
        ("central_deck_size = 32", "from 0 to 31"),
        ("seat.1.health = 0", "from 1 to"),
        ("seat.2.in_play = 'Serf'", "only seat 1"),
        ("seat.1.top = '?'", "unseen"),
        ("phase = 'buy'\nattack = 3", "has been made"),
    ]);
}

fn written(settings: &[&str], games: u64) -> Vec<String> {
    let setup = settings.iter().fold(Setup::default(), |setup, it| setup.set(it));
    let is_plain = |state: &State| state.turn.scraps == 0;
    check_round_trips::<Duel>(&setup, (games, 25), &["discard_pile"], invariants, is_plain)
}

#[test]
fn a_written_position_reads_back_to_the_same_view() {
    written(&[], 5);
    written(&["cards.Monk={cost=1,money=1,scrap=2,copies=12}", "supplements=3 Levy, 2 Archer"], 3);
    written(
        &["cleanup=deck", "finish_round=true", "seat.2.hand_size=7", "seat.1.name=Ann \"A\""],
        3,
    );
}

#[test]
fn fuzzed_positions_never_panic() {
    fuzz::<Duel>(written(&[], 1), 100);
}

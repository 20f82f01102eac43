use super::{GameTable, Round, TableError};
use crate::dominion::{Dominion, Move, View};
use crate::extras::Extras;
use crate::scene::FirstPlayer;
use crate::{Bot, BotFault, Ending, Entrant, Game, Moves, Next, Rng, Seat, Setup};

type Choose = fn(&Dominion, &View<'_>, &mut Rng) -> Result<Move, BotFault>;

struct Scripted(Choose);

impl Bot<Dominion> for Scripted {
    fn choose(
        &mut self,
        game: &Dominion,
        view: &View<'_>,
        rng: &mut Rng,
    ) -> Result<Move, BotFault> {
        self.0(game, view, rng)
    }
}

fn at_random(game: &Dominion, view: &View<'_>, rng: &mut Rng) -> Result<Move, BotFault> {
    let mut moves = Moves::new();
    game.moves(view, &mut moves);
    Ok(moves[rng.below(moves.len())])
}

fn table(choose: Choose, round: Round) -> GameTable {
    let entrants = vec![Entrant::new("bot", move || Scripted(choose)); 3];
    GameTable::new(
        Extras::new().presented(),
        &Setup::default().players(3).rules().unwrap(),
        entrants,
        7,
        round,
    )
    .unwrap()
}

const FIRST_GAME: Round = Round::Friendly { deal: 0, due: 0 };

fn finish(table: &mut GameTable) -> Vec<(Seat, String)> {
    while let Next::Decide(_) = table.next() {
        table.ask_bot().unwrap();
    }
    table.moves().to_vec()
}

#[test]
fn hints_and_moves_taken_back_change_no_later_choice() {
    let mut plain = table(at_random, FIRST_GAME);
    let moves = finish(&mut plain);
    let log = plain.log(None, 0);

    plain.rewind(40);
    assert_eq!(plain.hint().unwrap(), moves[40].1);
    assert_eq!(finish(&mut plain), moves);
    assert_eq!(plain.log(None, 0), log);
}

#[test]
fn the_moves_in_words_give_the_game_again() {
    let (mut played, mut loaded) = (table(at_random, FIRST_GAME), table(at_random, FIRST_GAME));
    finish(&mut played).iter().for_each(|(_, words)| loaded.play(words).unwrap());
    assert_eq!(loaded.next(), played.next());
    assert_eq!(loaded.scene(Seat::FIRST), played.scene(Seat::FIRST));
    assert_eq!(loaded.play("pass").unwrap_err().to_string(), "the game is over");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut table = table(at_random, FIRST_GAME);
    let before = (table.scene(Seat::FIRST), table.events());
    assert!(matches!(table.play("buy Province"), Err(TableError::Refused(_))));
    assert_eq!((table.scene(Seat::FIRST), table.events()), before);
    assert!(table.moves().is_empty());
}

#[test]
fn a_log_hides_what_its_seat_did_not_see() {
    let table = table(at_random, FIRST_GAME);
    let draws = |watcher| -> Vec<bool> {
        let draws = table.log(watcher, 0).into_iter().filter(|line| line.kind == "draw");
        draws.map(|line| line.to_string().contains("Copper")).collect()
    };
    assert_eq!(draws(Some(Seat::FIRST)), [true, false, false]);
    assert_eq!(draws(None), [true; 3]);
}

#[test]
fn a_bot_that_moves_illegally_forfeits() {
    let mut table =
        table(|game, _, _| Ok(Move::Buy(game.cards().named("Gold").unwrap())), FIRST_GAME);
    finish(&mut table);
    let Next::Over(outcome) = table.next() else { unreachable!() };
    assert_eq!((outcome.ending(), outcome.winners().count()), (Ending::Forfeit(Seat::FIRST), 2));
    assert_eq!(table.forfeit(), Some("`buy Gold` is not a legal move"));
}

#[test]
fn the_next_game_is_begun_by_whoever_was_next() {
    let mut first = table(at_random, FIRST_GAME);
    let (last_to_move, _) = finish(&mut first).pop().unwrap();
    let second = table(at_random, first.next_round());
    assert_eq!(second.player(Seat::FIRST), first.player(last_to_move.next(3)));
    assert_ne!(second.log(None, 0)[0], first.log(None, 0)[0], "the kingdom is dealt afresh");
}

#[test]
fn the_highest_roll_begins_and_ties_roll_again() {
    let (mut begun, mut rerolls) = ([0; 4], 0);
    for seed in 0..2000 {
        let (first, story) = FirstPlayer::HighestRoll.find(4, 0, &mut Rng::new(seed));
        begun[first] += 1;
        rerolls += story.len() - 2;
        let deciding = story[story.len() - 2].to_string();
        let numbers = deciding.split([' ', ',']).filter_map(|word| word.parse().ok());
        let numbers: Vec<u32> = numbers.collect();
        let own = numbers.chunks(2).find(|roll| roll[0] == 1).unwrap()[1];
        assert!(numbers.chunks(2).all(|roll| roll[0] == 1 || roll[1] < own), "{deciding}");
    }
    assert!(rerolls > 0 && begun.iter().all(|times| (420..580).contains(times)), "{begun:?}");
}

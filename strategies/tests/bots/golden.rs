//! A result folder holds a Rust bot by its name alone, so a change in its play needs a new revision.

use std::fmt::Write;
use std::sync::atomic::AtomicBool;

use winrate_engine::Setup;
use winrate_engine::internal::GameAddress;

use crate::support::{Contest, Played, games};

#[test]
fn the_built_in_bots_play_as_they_did_under_this_revision() {
    let mut text = String::new();
    for game in games() {
        let facts = game.facts();
        writeln!(text, "{}, revision {}", facts.name, facts.revision).unwrap();
        let search = game.specs("mcts", &Setup::default(), &|_| Ok(None)).unwrap();
        writeln!(text, "  mcts is at its own revision {}", search[0].revision).unwrap();
        let (fast, _left_out) = game.default_bots(&Setup::default()).unwrap();
        for bot in fast.iter().map(|bot| &*bot.name).chain(["mcts"]) {
            let opponent = format!("{}:name=opponent", game.opponent());
            let games = if bot == "mcts" { 1 } else { 24 };
            let played = Contest::of(facts.name).bot(bot).against(&opponent).play(games);
            let (points, turns) = (played.points(bot).mean, played.turns().mean);
            writeln!(text, "  {bot}: {points:.2} points in {turns:.2} turns").unwrap();
        }
    }
    snapbox::assert_data_eq!(text, snapbox::file!["golden.txt"].raw());
}

/// A table of rule bots has a loop of its own, which a replay does not take.
#[test]
fn the_built_in_bots_play_the_same_games_when_somebody_listens() {
    for game in games() {
        let (bots, _left_out) = game.default_bots(&Setup::default()).unwrap();
        for bot in &bots {
            let tournament = Contest::of(game.facts().name).bot(&bot.name).compile(None).unwrap();
            for record in Played::new(&*tournament, 4).unwrap().records {
                let game = GameAddress { matchup: 0, game: record.game, transcript: None };
                let replay = tournament.replay(game, &AtomicBool::new(false), &mut drop);
                assert_eq!(replay.unwrap().unwrap().record, record, "{}", bot.name);
            }
        }
    }
}

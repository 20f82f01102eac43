//! Training, and the bots that it makes. docs/train.md has the longer measurements.

use std::sync::atomic::{AtomicBool, Ordering};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;
use winrate_engine::Setup;
use winrate_fuzz::{Fuzzer, accepted};
use winrate_strategies::internal::{AnyGame, BotSpec, League, Trainer, Training};

use crate::support::{Contest, Played, find_game, games};

const FIRST_GAME: &str = "kingdom=first-game";

fn trainer(contest: &Contest, games: u64) -> Trainer {
    let mut experiment = contest.experiment().unwrap();
    let game = find_game(&experiment.game);
    experiment.bots = vec![BotSpec::of_defaults()];
    experiment.field =
        game.sparring_partners(&experiment.setup.clone().players(experiment.players)).unwrap();
    game.trainer(&Training { experiment, games }).unwrap().made_by("winrate train".to_owned())
}

fn finish(trainer: &Trainer, mut league: League, threads: usize) -> League {
    trainer.train(&mut league, threads, &AtomicBool::new(false), &mut |_| {}).unwrap();
    league
}

/// The `bot.json` that so many games under the rules of a contest make.
fn learn(contest: &Contest, games: u64) -> String {
    let trainer = trainer(contest, games);
    trainer.files(&finish(&trainer, League::default(), 2)).unwrap().remove(0)
}

fn entered(contest: Contest, file: &str) -> Contest {
    contest.store("bot.json", file).bot("bot.json")
}

#[test]
fn every_game_is_learnt_at_every_table_and_its_bot_never_forfeits() {
    for game in games() {
        for players in game.facts().players.filter(|&players| players > 1) {
            let contest = Contest::of(game.facts().name).players(players).set("max_turns=40");
            let contest = contest.clone().store("bot.json", &learn(&contest, 8));
            for (bot, games) in [("bot.json", 8), ("mcts:iterations=4,rollout=bot.json", 1)] {
                let played = contest.clone().bot(bot).against("random").play(games);
                assert_eq!(played.ended_by("forfeit").mean, 0.0, "{} {bot}", game.facts().name);
            }
        }
    }
}

#[test]
fn neither_the_threads_nor_being_stopped_and_stored_change_a_bit() {
    let trainer = trainer(&Contest::of("dominion").set(FIRST_GAME), 1200);
    let stored = |league: &League| serde_json::to_string(league).unwrap();
    let (mut league, mut stops) = (League::default(), 0);
    loop {
        let stop = AtomicBool::new(false);
        let watch = &mut |_: &League| stop.store(true, Ordering::Relaxed);
        if trainer.train(&mut league, 2 + stops % 2, &stop, watch).is_ok() {
            break;
        }
        (league, stops) = (serde_json::from_str(&stored(&league)).unwrap(), stops + 1);
        assert!(trainer.could_leave(&league));
    }
    assert!(stops >= 2, "it was stopped {stops} times");
    assert!(stored(&league) == stored(&finish(&trainer, League::default(), 1)));
}

#[test]
fn a_short_training_beats_the_best_list_of_the_duel() {
    let duel = Contest::of("duel");
    let played = entered(duel.clone(), &learn(&duel, 60_000)).bot("attack-only").play(10_000);
    played.win_rate("bot").assert_above(0.54);
}

#[test]
fn a_bot_is_refused_by_name_under_rules_that_it_cannot_play() {
    let dominion = Contest::of("dominion");
    let file = learn(&dominion.clone().set(FIRST_GAME), 8);
    let refused =
        |contest: Contest, words| entered(contest, &file).bot("random").assert_refused(words);
    refused(dominion.clone().set("kingdom=deck-top"), &["bot has not learnt", "Harbinger"]);
    refused(dominion.clone(), &["has not learnt", " more", "`winrate train`"]);
    refused(dominion.set(FIRST_GAME).players(3), &["with 2 players, not 3"]);
    refused(Contest::of("weiss"), &["bot.json has learnt dominion, not weiss"]);

    let weiss = Contest::of("weiss").store("bot.json", &learn(&Contest::of("weiss"), 4));
    for bot in ["bot.json:deck=grove", "mcts:rollout=bot.json,deck=grove"] {
        weiss.clone().bot(bot).bot("random").assert_refused(&["has not learnt"]);
    }
}

#[test]
fn a_changed_card_is_noticed_and_a_new_one_is_played_by_what_it_does() {
    let dominion = Contest::of("dominion");
    let contest = entered(dominion.clone(), &learn(&dominion, 8)).bot("big-money");
    let notices = |contest: &Contest| contest.compile(None).unwrap().notices().join("\n");
    assert_eq!(notices(&contest.clone().set(FIRST_GAME)), "");
    assert!(notices(&contest.clone().set("cards.Smithy.cost=2")).contains("version of Smithy"));
    let with_new = contest.set("cards.Forge2={cost=3,types='Action',effects=['cards 4']}");
    assert!(notices(&with_new).contains("bot has never met Forge2"));
    assert_eq!(with_new.play(4).ended_by("forfeit").mean, 0.0);
}

#[test]
fn a_landmark_that_a_bot_has_not_learnt_or_has_always_had_is_noticed() {
    let notices = |contest: Contest| contest.compile(None).unwrap().notices().join("\n");
    let plain = Contest::of("dominion").bot("big-money");
    let with_den = plain.clone().set("kingdom=Wolf Den");
    let unseen = "expert has never met Wolf Den, and does not know what such rules reward";
    assert_eq!(notices(with_den.clone().bot("expert")), unseen);
    let file = learn(&with_den, 8);
    assert_eq!(notices(entered(with_den, &file)), "");
    assert!(notices(entered(plain, &file)).contains("bot has learnt only games with Wolf Den"));
}

#[test]
fn a_bot_goes_by_the_names_of_cards_and_not_by_their_places() {
    let cards = ["[cards.A]\ncost = 2\nattack = 5\n", "[cards.B]\ncost = 1\nmoney = 9\n"];
    let duel = |cards: [&str; 2]| {
        Contest::of("duel").rules(&format!("supplements = '9 A, 9 B'\n{}", cards.concat()))
    };
    let file = learn(&duel(cards), 2000);
    let play = |contest| entered(contest, &file).lists("idle", "buy = []").play(100);
    assert_eq!(play(duel(cards)), play(duel([cards[1], cards[0]])));
}

#[test]
fn a_file_that_is_saved_another_way_or_extended_plays_the_same() {
    let duel = Contest::of("duel").bot("aggressive");
    let file = learn(&duel, 300);
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&file).unwrap());
    let resaved = format!("\r\n{}", pretty.unwrap().replace('\n', "\r\n"));
    let played = entered(duel.clone(), &file).play(50);
    assert_eq!(played, duel.clone().store("BOT.TXT", &resaved).bot("BOT.TXT:name=bot").play(50));
    let heir = duel.store("a.json", &file).file("bot", "game = 'duel'\nextends = 'a.json'");
    assert_eq!(played, heir.play(50));
}

fn expert_of(game: &dyn AnyGame) -> Value {
    serde_json::from_str(game.expert(&Setup::default()).unwrap().learned.unwrap().text()).unwrap()
}

#[test]
fn fuzzed_bot_files_are_played_or_refused() {
    for game in games() {
        // With few rows left, more of the damage falls on its keys and numbers.
        let small = |first: usize| {
            let mut file = expert_of(game);
            for part in ["inputs", "outputs"] {
                let mut places = first..;
                file[part].as_object_mut().unwrap().retain(|_, _| places.next().unwrap() % 40 == 0);
            }
            serde_json::to_string_pretty(&file).unwrap()
        };
        let name = game.facts().name;
        let contest = Contest::of(name).set("max_turns=16").against("random");
        Fuzzer::new(&format!("bot-file-{name}"), [0, 13, 27].map(small)).run(4, |fuzzer| {
            let bot = fuzzer.pick(&["bot.json", "bot.json", "mcts:iterations=2,rollout=bot.json"]);
            let contest = contest.clone().store("bot.json", &fuzzer.input()).bot(bot);
            accepted(contest.compile(None)).is_some_and(|tournament| {
                assert_eq!(Played::new(&*tournament, 1).unwrap().ended_by("forfeit").mean, 0.0);
                true
            })
        });
    }
}

#[test]
fn the_largest_weights_still_give_legal_moves_and_any_larger_are_refused() {
    let row = |step: f32| {
        let counts = (0..64).map(|unit| if unit % 3 == 0 { -127_i8 } else { 127 }.cast_unsigned());
        Value::from(STANDARD.encode(Vec::from_iter(step.to_le_bytes().into_iter().chain(counts))))
    };
    for game in games() {
        let (name, mut file) = (game.facts().name, expert_of(game));
        let mut with = |step: f32, bot: &str| {
            file["outputs"].as_object_mut().unwrap().values_mut().for_each(|it| *it = row(step));
            file["inputs"].as_object_mut().unwrap().values_mut().for_each(|it| it[1] = row(step));
            let contest = Contest::of(name).set("max_turns=16").against("random");
            contest.store("bot.json", &file.to_string()).bot(bot)
        };
        for bot in ["bot.json", "mcts:iterations=2,rollout=bot.json"] {
            assert_eq!(with(7800.0, bot).play(1).ended_by("forfeit").mean, 0.0, "{name}");
        }
        for step in [7900.0, f32::INFINITY, f32::NAN] {
            with(step, "bot.json").assert_refused(&["bot.json is damaged", "holds no weights"]);
        }
    }
}

#[test]
fn an_expert_is_small_and_strong_and_is_offered_only_under_its_own_rules() {
    for (name, rival, games, least, changes) in [
        ("dominion", "witch", 1000, 0.6, ["sets=all", "cards.Smithy.cost=9"]),
        ("duel", "attack-only", 2000, 0.54, ["row_size=4", "cards.Thug.cost=9"]),
        ("star-realms", "tiered", 2000, 0.62, ["row_size=4", "cards.Cutter.cost=9"]),
        ("catan", "value", 1200, 0.25, ["points=8", "offers=0"]),
        ("weiss", "default", 500, 0.6, ["deck=grove", "position.seat.2.deck=tide"]),
    ] {
        let (game, usual) = (find_game(name), Setup::default());
        let file = game.expert(&usual).unwrap().learned.unwrap();
        assert!(file.text().len() < 300_000 && file.text().contains("winrate train"));
        let played = Contest::of(name).bot("expert").against(rival).play(games);
        played.win_rate("expert").assert_above(least);

        assert_eq!(game.rollout_bot(&usual).unwrap().name, "expert");
        assert!(game.default_bots(&usual).unwrap().0.iter().all(|bot| bot.learned.is_none()));
        for change in changes {
            assert_ne!(game.rollout_bot(&usual.clone().set(change)).unwrap().name, "expert");
        }
    }
}

#[test]
fn an_expert_plays_on_from_any_deal_of_its_rules() {
    for (name, deal) in [
        ("dominion", FIRST_GAME),
        ("catan", "board=beginner"),
        ("weiss", "position.seat.2.deck=ember"),
    ] {
        assert_eq!(
            find_game(name).rollout_bot(&Setup::default().set(deal)).unwrap().name,
            "expert"
        );
    }
}

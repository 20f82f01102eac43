//! Damaged strategy, rules and position files, DominionSim bots and moves. What is accepted is played.

use std::sync::atomic::AtomicBool;

use winrate_engine::internal::{GameAddress, GameTable, Round, SetupExt, Told};
use winrate_engine::{Next, Seat, Setup, Source};
use winrate_fuzz::{Fuzzer, accepted};
use winrate_strategies::internal::{AnyGame, GameFacts};

use crate::support::{Contest, find_game, games, manual};

/// The terms of a game's manual. A bot's name could start a search, which is slow.
fn terms(game: &dyn AnyGame) -> Vec<String> {
    let sections = manual(game).into_iter().filter(|section| section.title != "Bots");
    sections.flat_map(|section| section.rows).map(|(term, _)| term).collect()
}

fn without_comments(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Plays and tells one game, unless the contest is refused or a card stops it.
fn play(contest: &Contest) -> Option<()> {
    let tournament = accepted(contest.compile(None))?;
    let address = GameAddress { matchup: 0, game: 1, transcript: None };
    let listener =
        &mut |told| assert!(!matches!(told, Told::Event(it) if it.to_string().is_empty()));
    let replay = accepted(tournament.replay(address, &AtomicBool::new(false), listener))?.unwrap();
    assert_eq!(replay.record.forfeit, None);
    Some(())
}

#[test]
fn fuzzed_strategy_files_are_played_or_refused() {
    for game in games() {
        let name = game.facts().name;
        let (bots, _) = game.default_bots(&Setup::default()).unwrap();
        let files = bots
            .into_iter()
            .flat_map(|bot| bot.files)
            .chain([Source::new("defaults", game.facts().default_strategy)]);
        let corpus = files.map(|file| without_comments(Source::text(&file)));
        let contest = Contest::of(name).players(2).set("max_turns=24").bot("random");
        Fuzzer::new(&format!("strategy-{name}"), corpus)
            .borrowing(terms(game))
            .run(8, |fuzzer| play(&contest.clone().file("mine", &fuzzer.input())).is_some());
    }
}

/// The game's default settings, each time with two of its cards under the `names` given. `settings`
/// deals those to the players, so that they are played at once.
fn rules_files(game: &dyn AnyGame, names: [&str; 2], settings: &[&str]) -> Vec<String> {
    let defaults = without_comments(game.facts().default_rules);
    let cards = defaults
        .split("\n[")
        .filter(|table| table.starts_with("cards.") || table.starts_with("expansions."));
    let cards: Vec<&str> = cards.map(|card| card.split_once('\n').unwrap().1).collect();
    let file = |(pair, settings): (&[&str], &&str)| {
        format!("{settings}\n[cards.{}]\n{}[cards.{}]\n{}", names[0], pair[0], names[1], pair[1])
    };
    cards.windows(2).zip(settings.iter().cycle()).map(file).collect()
}

fn fuzz_rules(name: &str, part: &str, corpus: impl FnOnce(&dyn AnyGame) -> Vec<String>) {
    let game = find_game(name);
    let players = Vec::from_iter(game.facts().players);
    let fuzzer = Fuzzer::new(&format!("{part}-{name}"), corpus(game)).borrowing(terms(game));
    fuzzer.run(20, |fuzzer| {
        let text = fuzzer.input();
        let contest = Contest::of(name).players(players[text.len() % players.len()]);
        let contest = contest.seed(text.len() as u64).rules(&text).set("max_turns=24");
        play(&contest.bot("random").bot("buy-most-expensive")).is_some()
    });
}

#[test]
fn fuzzed_rules_of_dominion_are_played_or_refused() {
    let settings = [
        "kingdom = ['Throne Room', 'Village']\ncards.Copper.start = 5",
        "kingdom = 'random'\ncards.Estate = { start = 1, pile = [8, 12, 12], points = 1 }",
    ];
    fuzz_rules("dominion", "rules", |game| {
        let files = rules_files(game, ["Tinker", "Purse"], &settings).into_iter();
        let dealt = files.map(|file| match file.matches("start =").count() {
            1 => file.replace("\ncost", "\nstart = 3\ncost"),
            _ => file,
        });
        let custom = without_comments(include_str!("../../../examples/dominion/custom-cards.toml"));
        dealt.chain([format!("opening = '5/2'\nseat.2.opening = '3/4'\n{custom}")]).collect()
    });
}

/// Each card is changed where it stands, so that Events, Landmarks and set-ups are reached too.
#[test]
fn fuzzed_effects_of_dominion_are_played_or_refused() {
    fuzz_rules("dominion", "effects", |game| {
        let defaults = without_comments(game.facts().default_rules);
        let file = |table: &str| {
            let (_, name) =
                table.strip_prefix("expansions.")?.split_once(']')?.0.split_once('.')?;
            let kingdom = format!("kingdom = \"{}\"", name.trim_matches('"'));
            Some(format!("{kingdom}\ncards.Copper.effects = ['coins 2', 'buys 1']\n[{table}"))
        };
        defaults.split("\n[").filter_map(file).collect()
    });
}

#[test]
fn fuzzed_rules_of_star_realms_are_played_or_refused() {
    let settings = [
        "deck = ['4 Scout', '3 Dock', '3 Drone']\nauthority = 50\nhand_size = 5\nrow_size = 5",
        "deck = '6 Dock, 6 Drone'\ntrade_deck = '6 Dock, 4 Stealth Needle'\npiles = ['10 Drone']",
        "deck = ['9 Drone', '2 Dock']\nseat.1 = { first_hand = 3, authority = 9, deck = '5 Dock' }",
        "sets = 'crisis, gambit, united-missions'\nfactions = 'Tide'\ngambits = 1\nmissions = 2",
    ];
    let own = without_comments(include_str!("../../../examples/star-realms/tidewater.toml"));
    fuzz_rules("star-realms", "rules", |game| {
        [rules_files(game, ["Dock", "Drone"], &settings), vec![own]].concat()
    });
}

#[test]
fn fuzzed_rules_of_weiss_are_played_or_refused() {
    let settings = [
        "loops = 'draw'\ndeck = 'mine'\ndecks.mine = { A = 21, B = 21, EMB-14 = 4, EMB-15 = 4 }",
        "unknown-abilities = 'ignore'\ndeck = 'mine'\ndecks.mine = { A = 4, B = 46 }",
    ];
    fuzz_rules("weiss", "rules", |game| {
        let files = rules_files(game, ["A", "B"], &settings).into_iter();
        let playable = files.filter(|file| !file.contains("type = \"climax\""));
        playable.map(|file| file.replace("\ncolor", "\ncopies = 50\ncolor")).collect()
    });
}

#[test]
fn fuzzed_rules_of_the_duel_are_played_or_refused() {
    let custom = "central_deck = '4 Monk, 2 Knight'\ndeck = ['3 Monk', '2 Serf']\n\
        seat.2 = { name = 'Bo', health = 9, hand_size = 3 }\nspend_last_coin = false\n\
        cleanup = 'deck'\nends_when = 'deck-empty'\nshuffle_starters = true\nfinish_round = true\n\
        [cards.Monk]\nname = 'Friar'\ncost = 2\nmoney = 1\nattack = 1\nscrap = 1\ncopies = 4\n";
    let scrap = include_str!("../../../examples/duel/scrap.toml");
    fuzz_rules("duel", "rules", |game| {
        [game.facts().default_rules, scrap, custom].map(without_comments).into()
    });
}

#[test]
fn fuzzed_rules_of_catan_are_played_or_refused() {
    let others = ["random", "unrestricted", "beginner"].map(|board| {
        format!("board = \"{board}\"\npoints = 3\ndiscard_limit = 2\nfriendly_robber = true\n")
    });
    fuzz_rules("catan", "rules", |game| {
        [&others[..], &[without_comments(game.facts().default_rules)]].concat()
    });
}

#[test]
fn fuzzed_boards_of_catan_are_played_or_refused() {
    let example = without_comments(find_game("catan").facts().example_position);
    let typed = example.split_once("[position]").unwrap().0;
    let listed = "board = ['10 Mountains; 2 Pasture; 9 Forest', 'grain12/brick6/wool4/brick10',\n\
        'grain 9, lumber 11, Desert 7, lumber 3, ore 8', 'wood 8, ore 3, wheat 4, sheep 5',\n\
        'hills 5, fields 6, wool 11']\n\
        harbours = ['any', '2:1 wool', '?', '2:1 ore', 'grain', '3', 'lumber', 'brick', 'generic']\n";
    fuzz_rules("catan", "board", |_| vec![typed.to_owned(), listed.to_owned()]);
}

/// The engine's own tests play damaged positions at random. Here the bots have to judge them.
#[test]
fn fuzzed_positions_are_played_by_the_bots_or_refused() {
    for game in games() {
        let GameFacts { name, default_players, example_position, .. } = game.facts();
        // Each has one more of the keys that the example only explains.
        let explained = example_position.match_indices("\n# ").map(|(at, mark)| {
            [&example_position[..=at], &example_position[at + mark.len()..]].concat()
        });
        let setup = |text: &str| Setup::default().rules_file("position.toml", text);
        let is_sound = |text: &String| {
            let players = setup(text).players_or(default_players);
            Contest::of(name).players(players).rules(text).bot("random").compile(None).is_ok()
        };
        let corpus = explained.filter(is_sound).chain([example_position.to_owned()]);
        Fuzzer::new(&format!("position-{name}"), corpus.map(|text| without_comments(&text))).run(
            8,
            |fuzzer| {
                let text = fuzzer.input();
                let contest = Contest::of(name).players(setup(&text).players_or(default_players));
                let contest = contest.seed(text.len() as u64).rules(&text).set("max_turns=48");
                let bot = fuzzer.pick(&["expert", "big-money", "idle", "mcts:iterations=2"]);
                play(&contest.bot(bot).bot(game.opponent())).is_some()
            },
        );
    }
}

#[test]
fn fuzzed_dominionsim_bots_are_played_or_refused() {
    let collection = r#"<?xml version="1.0"?><playerCollection>
<player name="Thin &amp; rich" author="Ann" description="One.XXXXTwo.">
<type name="AppliesPPR"/>
<board contents="Moat, 2 Village and Throne Room" Shelters="false"/>
<buy name="Chapel" strategy="aggressiveTrashing"/>
<buy name="Estate"><condition><left type="countCardTypeInDeck" attribute="Cycler"/>
<operator type="greaterThan"/><right type="countMAXOpponentVP"/>
<extra_operation type="multiplyWith" attribute="-1.5"/></condition></buy>
<buy name="Council_Room"/>
</player></playerCollection>"#;
    let corpus = [include_str!("../../../examples/dominion/mine.xml"), collection];
    let contest = Contest::of("dominion").set("max_turns=24").against("random").bot("mine.xml");
    Fuzzer::new("dominionsim", corpus)
        .run(30, |fuzzer| play(&contest.clone().store("mine.xml", &fuzzer.input())).is_some());
}

fn legal_moves(table: &GameTable, seat: Seat) -> Vec<String> {
    table.scene(seat).moves.into_iter().map(|offer| offer.words).collect()
}

#[test]
fn fuzzed_moves_are_legal_or_change_nothing() {
    for game in games() {
        let (name, players) = (game.facts().name, game.facts().default_players);
        let contest = (0..players).fold(Contest::of(name), |contest, _| contest.bot("random"));
        let experiment = contest.set("max_turns=60").experiment().unwrap();
        let deal = |round| game.table(&experiment, round, &Default::default()).unwrap();
        let mut table = deal(Round::Tournament(1));
        while table.ask_bot().is_ok() {}
        let corpus = Vec::from_iter(table.moves().iter().map(|(_, words)| words.clone()));

        let mut legal = Vec::new();
        Fuzzer::new(&format!("moves-{name}"), corpus).run(40, |fuzzer| {
            while let Next::Over(_) = table.next() {
                table = deal(table.next_round());
            }
            if let (Next::Decide(seat), []) = (table.next(), &legal[..]) {
                legal = legal_moves(&table, seat);
            }
            let (made, meant) = (table.moves().len(), fuzzer.pick(&legal));
            let is_made = accepted(table.play(&fuzzer.damaged(meant))).is_some();
            assert_eq!(table.moves().len(), made + usize::from(is_made));
            if is_made {
                assert!(std::mem::take(&mut legal).contains(&table.moves()[made].1));
            }
            is_made
        });
    }
}

//! The bots, decisions and words of Star Realms.

use winrate_engine::Asking::{Everything, RealChoices};
use winrate_engine::star_realms::{Decision, Move, StarRealms, View};
use winrate_engine::{Bot, BotFault, Entrant, Rng, Tournament};
use winrate_strategies::{built_in, default_bots, from_text};

use crate::decks::{moves_of, rules, starting};
use crate::support::{Contest, Played};

/// Seat 1's moves in its first turns, where each seat holds its whole deck and the row is Rams.
pub(super) fn opening(players: usize, settings: &[&str], file: &str) -> Vec<String> {
    let turns = format!("max_turns={}", players + 1);
    let usual = ["first_hand=20", "hand_size=20", "trade_deck=20 Ram", &turns];
    let rules = rules::<StarRealms>(players, &[&usual, settings].concat());
    let bot = from_text(&rules, "mine", &format!("game = 'star-realms'\n{file}")).unwrap();
    moves_of(&rules, &bot, Everything, 0)
}

/// Holds the first move that starts so: by default, and with one list of rules.
#[track_caller]
pub(super) fn check(
    players: usize,
    settings: &[&str],
    list: &str,
    start: &str,
    expected: [&str; 2],
) {
    let found = ["", list].map(|list| {
        let moves = opening(players, settings, &format!("[rules]\n{list}"));
        starting(start, &moves).first().map_or(String::new(), |words| words.to_string())
    });
    assert_eq!(found, expected, "{list}");
}

#[test]
fn each_decision_of_the_main_phase_has_its_default_and_can_be_set() {
    let deck = ["deck=Scout, Cutter, Corvette"];
    check(2, &deck, "play = ['Scout', '...']", "play", ["play Corvette", "play Scout"]);
    let deck = ["deck=Scout, Junkyard"];
    check(
        2,
        &deck,
        "play_base = []\nplay = ['Ship', 'Base']",
        "play",
        ["play Junkyard", "play Scout"],
    );
    check(2, &deck, "use = []", "use", ["use Junkyard", ""]);
    check(2, &["deck=Explorer"], "scrap = ['any']", "scrap", ["", "scrap Explorer"]);
    check(2, &["deck=3 Scout"], "buy = ['Explorer']", "buy", ["buy Ram", "buy Explorer"]);
    check(2, &["deck=2 Freighter"], "topdeck = ['Explorer']", "buy", ["buy Ram to top", "buy Ram"]);
    let decks = ["deck=Ram", "seat.2.deck=The Hive", "piles="];
    check(2, &decks, "attack = ['player']", "attack The", ["attack The Hive of seat 2", ""]);
}

#[test]
fn each_question_of_a_card_has_its_default_and_can_be_set() {
    let deck = ["deck=Patrol Mech"];
    for list in ["or = ['second']", "or = ['combat']", "or = ['authority', 'second if is(Cult)']"] {
        check(2, &deck, list, "choose", ["choose trade 3", "choose combat 5"]);
    }
    check(2, &deck, "or = []", "choose", ["choose trade 3", ""]);
    check(
        2,
        &["deck=Trade Bot, Viper"],
        "scrap_own = ['Viper']",
        "scrap",
        ["", "scrap Viper from hand"],
    );
    check(2, &["deck=Battle Pod"], "scrap_row = ['Blob']", "scrap", ["", "scrap Ram from row"]);
    let decks = ["deck=Missile Mech", "seat.2.deck=Blob Wheel, The Hive"];
    let expected = ["destroy Blob Wheel of seat 2", "destroy The Hive of seat 2"];
    check(2, &decks, "destroy_base = ['any by card.cost']", "destroy", expected);
    let deck = ["deck=Stealth Needle, Cutter, Ram"];
    check(2, &deck, "copy_ship = ['Federation']", "copy", ["copy Ram", "copy Cutter"]);
    let decks = ["deck=Scout, Viper", "seat.2.deck=Imperial Fighter"];
    check(2, &decks, "discard = ['Scout']", "discard", ["discard Viper", "discard Scout"]);
    let (deck, expected) =
        (["deck=Machine Base, Scout, Viper"], ["scrap Viper from hand", "scrap Scout from hand"]);
    check(2, &deck, "must_scrap = ['Scout']", "scrap", expected);
    check(2, &deck, "discard = ['Scout']", "scrap", expected);
    let deck = [
        "deck=Recycling Station, Scout, Ram",
        "cards.Recycling Station.primary=discard_then_draw 2",
    ];
    check(2, &deck, "cycle = ['Ram']", "discard", ["discard Scout", "discard Ram"]);
    let deck = ["deck=Blob Carrier, Mech World"];
    check(2, &deck, "free_ship = ['Explorer']", "take", ["take Ram", "take Explorer"]);
}

#[test]
fn the_opponent_is_the_next_unless_a_rule_says_otherwise() {
    let settings = ["deck=Imperial Fighter", "seat.3.authority=9"];
    for (list, seat) in [("previous", 4), ("any by -seat.authority", 3)] {
        for verb in ["attack", "target"] {
            let (usual, chosen) = (format!("{verb} seat 2"), format!("{verb} seat {seat}"));
            check(4, &settings, &format!("opponent = ['{list}']"), verb, [&usual, &chosen]);
        }
    }
}

#[test]
fn a_choice_that_must_be_made_falls_back_on_the_default() {
    check(
        2,
        &["deck=Stealth Needle, Cutter, Ram"],
        "copy_ship = ['pass']",
        "copy",
        ["copy Ram"; 2],
    );
}

#[test]
fn the_order_of_a_turn_can_be_set() {
    let first_turn = |file| opening(2, &["deck=Cutter, Viper"], file)[..4].join(", ");
    assert_eq!(first_turn(""), "play all, buy Explorer, attack seat 2, end turn");
    let eager = first_turn("options.order = ['attack', 'buy']");
    assert_eq!(eager, "play Cutter, buy Explorer, play Viper, attack seat 2");
}

#[test]
fn each_word_has_its_value() {
    let decks =
        ["deck=3 Scout, Blob Fighter, Junkyard", "seat.2.deck=2 Cutter", "seat.2.authority=60"];
    for condition in [
        "owned(Ship) == 4 and opponent_owned(Federation) == 2 and deck_size == 5",
        "in_hand(any) + hand_size == 0 and in_play(Scout) == 3 and played(Base) == 1",
        "supply(Ram) == 5 and supply(any) == 15 and trade_deck == 15",
        "trade == 3 and combat == 3 and authority == 50 and lead == -10",
        "opponent_authority == 60 and opponent_in_play(Base) == 0 and not resolving(any)",
        "turn == 1 and players == 2 and opponents == 1 and card.allies == 1",
        "card.cost == 3 and card.combat == 5 and card.scrap_trade == 3 and card.scrap_combat == 0",
        "card.trade + card.authority + card.draws + card.scraps + card.discards + card.destroys == 0",
    ] {
        let moves =
            opening(2, &decks, &format!("rules.buy = ['Ram if turn == 1 and {condition}']"));
        assert_eq!(starting("buy", &moves), ["buy Ram"], "{condition}");
    }
}

#[test]
fn a_misspelled_option_is_refused_with_the_nearest() {
    for (list, nearest) in [
        ("or = ['secnd']", "`second`"),
        ("attack = ['playr']", "`player`"),
        ("opponent = ['nxt']", "`next`"),
        ("buy = ['Blob Wheal']", "`Blob Wheel`"),
    ] {
        let message = Contest::of("star-realms").lists("mine", list).refusal();
        assert!(message.contains(nearest), "{message}");
    }
}

/// Plays as another bot does, but will not say what its Needle copies.
struct Shy(Box<dyn Bot<StarRealms>>);

impl Bot<StarRealms> for Shy {
    fn choose(
        &mut self,
        game: &StarRealms,
        view: &View<'_>,
        rng: &mut Rng,
    ) -> Result<Move, BotFault> {
        match view.decision() {
            Some(Decision::CopyShip) => Ok(Move::Pass),
            _ => self.0.choose(game, view, rng),
        }
    }
}

#[test]
fn an_invalid_choice_forfeits() {
    let rules = rules::<StarRealms>(2, &["deck=Stealth Needle, Cutter, Ram"]);
    let usual = built_in(&rules, "buy-most-expensive").unwrap();
    let inner = usual.clone();
    let entrants = vec![usual, Entrant::new("shy", move || Shy(inner.bot()))];
    let results = Tournament::new(&rules, entrants).unwrap().games(10).run().unwrap();
    assert_eq!((results.forfeits(), results.standings()[1].name), (10, "shy"));
}

#[test]
fn counting_the_uses_of_rules_changes_no_game() {
    let bots = ["buy-most-expensive", "scrap-starters", "use-everything", "tiered"];
    let contest = bots.iter().fold(Contest::of("star-realms"), |contest, bot| contest.bot(bot));
    for players in [2, 3] {
        let contest = contest.clone().players(players);
        let by_rules = contest.compile(Some(&mut Vec::new())).unwrap();
        assert_eq!(Played::new(&*by_rules, 60).unwrap(), contest.play(60));
    }
}

#[test]
fn the_bots_buy_the_same_when_they_are_asked_about_every_step() {
    let rules = rules::<StarRealms>(3, &[]);
    for bot in default_bots(&rules).unwrap().iter().filter(|bot| bot.name() != "random") {
        let [quick, slow] =
            [RealChoices, Everything].map(|asking| moves_of(&rules, bot, asking, 1));
        assert_eq!(starting("buy", &quick), starting("buy", &slow), "{}", bot.name());
    }
}

#[test]
fn each_factions_bot_prefers_its_own() {
    let row = ["Ram", "Embassy Yacht", "Supply Bot", "Imperial Frigate"];
    let settings = ["deck=3 Scout", &format!("trade_deck={}", row.join(","))];
    for (bot, card) in ["blob", "federation", "cult", "empire"].into_iter().zip(row) {
        let moves = opening(2, &settings, &format!("extends = '{bot}'"));
        assert_eq!(starting("buy", &moves)[0], format!("buy {card}"));
    }
}

#[test]
fn tiered_buys_scrapping_early_and_combat_late() {
    let settings = ["deck=3 Scout", "trade_deck=Supply Bot, Imperial Frigate"];
    for (early, buy) in [(6, "buy Supply Bot"), (0, "buy Imperial Frigate")] {
        let moves = opening(2, &settings, &format!("extends = 'tiered'\nparams.early = {early}"));
        assert_eq!(starting("buy", &moves)[0], buy);
    }
}

#[test]
fn tiered_beats_the_simple_bots() {
    for rival in ["buy-most-expensive", "scrap-starters", "use-everything"] {
        let played = Contest::of("star-realms").bot("tiered").bot(rival).play(2000);
        played.win_rate("tiered").assert_above(0.65);
    }
}

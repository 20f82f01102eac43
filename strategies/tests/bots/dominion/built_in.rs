//! The built-in bots do what their descriptions say.

use winrate_engine::dominion::{Decision, Dominion, Move, View};
use winrate_engine::{Asking, Deal, Entrant, Game, Next, Rng, Seat, Seating, Setup};
use winrate_strategies::{built_in, default_bots};

use crate::support::Contest;

/// The fraction of games against `big-money` in which `holds` at one of the bot's Buys.
fn share_of_games(bot: &str, holds: impl Fn(&View<'_>) -> bool) -> f64 {
    const GAMES: u64 = 200;
    let rules = Setup::default().rules::<Dominion>().unwrap();
    let entrants = [bot, "big-money"].map(|name| built_in(&rules, name).unwrap());
    let entries = entrants.each_ref().map(|entrant| entrant.entry());
    let game = Dominion::new(rules.settings(), &entries, Asking::RealChoices).unwrap();
    let (mut bots, mut rng) = (entrants.each_ref().map(|entrant| entrant.bot()), Rng::new(1));
    let games = (0..GAMES).filter(|&block| {
        let mut state = game.start(Deal::new(1, block), Seating::default(), &mut ());
        while let Next::Decide(seat) = game.next(&state) {
            let view = game.view(&state, seat);
            if seat == Seat::FIRST && view.decision() == Some(Decision::Buy) && holds(&view) {
                return true;
            }
            let chosen = bots[seat.index()].choose(&game, &view, &mut rng).unwrap();
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
        false
    });
    games.count() as f64 / GAMES as f64
}

fn owned(view: &View<'_>, name: &str) -> u32 {
    view.owned(view.seat(), view.cards().named(name).unwrap())
}

#[test]
fn each_bot_wins_as_much_as_its_kind_is_known_to() {
    for (winner, loser, at_least) in [
        ("buy-most-expensive", "random", 0.95),
        ("big-money", "buy-most-expensive", 0.7),
        ("smithy", "big-money", 0.7),
        ("militia", "big-money", 0.68),
        ("witch", "smithy", 0.78),
        ("engine", "smithy", 0.65),
    ] {
        let played = Contest::of("dominion").bot(winner).bot(loser).play(4000);
        played.win_rate(winner).assert_above(at_least);
    }
}

#[test]
fn only_the_two_simplest_bots_knowingly_end_a_game_in_a_loss() {
    let rules = Setup::default().rules::<Dominion>().unwrap();
    let opponent = built_in(&rules, "smithy").unwrap();
    let mut entrants = default_bots(&rules).unwrap();
    entrants.push(built_in(&rules, "mcts:iterations=8,prior=0,rollout=big-money").unwrap());
    let loses_knowingly = |entrant: &&Entrant<Dominion>| {
        let entries = [entrant.entry(), opponent.entry()];
        let game = Dominion::new(rules.settings(), &entries, Asking::RealChoices).unwrap();
        let (mut bots, mut rng) = ([entrant.bot(), opponent.bot()], Rng::new(1));
        (0..300).any(|block| {
            let mut state = game.start(Deal::new(1, block), Seating::default(), &mut ());
            while let Next::Decide(seat) = game.next(&state) {
                let view = game.view(&state, seat);
                let chosen = bots[seat.index()].choose(&game, &view, &mut rng).unwrap();
                if matches!(chosen, Move::Buy(card) if view.would_end_in_loss(card)) {
                    return true;
                }
                game.apply(&mut state, chosen, &mut ()).unwrap();
            }
            false
        })
    };
    let careless = entrants.iter().filter(|it| it.name() != "random").filter(loses_knowingly);
    assert_eq!(careless.map(Entrant::name).collect::<Vec<_>>(), ["buy-most-expensive"]);
}

#[test]
fn big_money_is_the_tuned_one_and_buys_no_action() {
    let contest = Contest::of("dominion").bot("big-money").lists("plain", "");
    contest.play(4000).win_rate("big-money").assert_above(0.75);
    assert!(share_of_games("big-money", |view| owned(view, "Duchy") > 0) > 0.8);
    assert_eq!(
        share_of_games("big-money", |view| view.owned_among(view.seat(), view.cards().actions())
            > 0),
        0.0
    );
}

#[test]
fn buy_most_expensive_buys_a_dearest_card_and_none_that_is_free() {
    let rules = Setup::default().set("cards.Estate.cost=4").rules::<Dominion>().unwrap();
    let entrant = built_in(&rules, "buy-most-expensive").unwrap();
    let game = Dominion::new(rules.settings(), &[entrant.entry()], Asking::RealChoices).unwrap();
    let (mut bot, mut rng) = (entrant.bot(), Rng::new(1));
    for block in 0..20 {
        let mut state = game.start(Deal::new(1, block), Seating::default(), &mut ());
        while let Next::Decide(seat) = game.next(&state) {
            let view = game.view(&state, seat);
            let chosen = bot.choose(&game, &view, &mut rng).unwrap();
            if view.decision() == Some(Decision::Buy) {
                let costs = view.options().iter().map(|card| game.cards().cost(card));
                let paid = chosen.card().map(|card| game.cards().cost(card));
                assert_eq!(paid, costs.filter(|&cost| cost > 0).max());
            }
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
    }
}

#[test]
fn scrap_starters_trashes_most_of_its_first_ten_cards() {
    let is_thin = |view: &View<'_>| owned(view, "Copper") + owned(view, "Estate") <= 4;
    assert!(share_of_games("scrap-starters", is_thin) > 0.8);
}

#[test]
fn the_engine_draws_its_whole_deck_of_more_than_two_hands() {
    let has_drawn_all = |view: &View<'_>| {
        let me = view.seat();
        view.deck_size(me) > 10 && view.draw_pile_size(me) + view.discard_pile_size(me) == 0
    };
    assert!(share_of_games("engine", has_drawn_all) > 0.8);
}

#[test]
fn copies_limits_the_card_that_a_bot_is_named_for() {
    for card in ["smithy", "witch", "militia"] {
        let with = |copies| {
            share_of_games(&format!("{card}:copies={copies}"), |view| owned(view, card) > 1)
        };
        assert!(with(1) == 0.0 && with(2) > 0.5, "{card}");
    }
}

#[test]
fn a_default_bot_is_left_out_if_a_full_kingdom_lacks_its_card() {
    let names = |setup: Setup| {
        let bots = default_bots(&setup.rules::<Dominion>().unwrap()).unwrap();
        bots.iter().map(|bot| bot.name().to_owned()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        names(Setup::default()),
        "big-money buy-most-expensive scrap-starters smithy witch militia engine random"
    );
    assert_eq!(
        names(Setup::default().set("kingdom=first-game")),
        "big-money buy-most-expensive smithy militia random"
    );
    let contest = Contest::of("dominion").set("kingdom=first-game").bot("witch").bot("smithy");
    assert!(contest.warnings()[0].contains("witch wants Witch"));
}

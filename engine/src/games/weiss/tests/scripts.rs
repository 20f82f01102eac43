//! Lua scripts.

use super::super::cards::Slot::Middle;
use super::super::rules::script;
use super::super::{Event, Weiss};
use super::scenario::{A, B, Playing, Scenario, scenario};
use crate::{Asking, Deal, Game, Moves, Next, Rng, Seating, Setup};

fn scripted(lua: &str) -> Scenario {
    scenario().card("X", &format!("script = '''{lua}'''"))
}

/// A's `X` has an ACT whose steps come from a function with this body, which starts on line 3.
fn with_body(body: &str) -> Scenario {
    scripted(&format!(
        "local kept = 0\nreturn {{ abilities = {{ 'act do script(go)' }}, go = function()\n{body}\nend }}"
    ))
}

fn running(body: &str, a: &str, b: &str) -> Playing {
    with_body(body).start(&format!("middle: X; {a}"), b).after("use middle")
}

fn failure(body: &str) -> String {
    with_body(body).start("middle: X", "").try_play("use middle").unwrap_err().to_string()
}

fn random_games(setup: &Setup, games: u64) -> Vec<Event> {
    let rules = setup.rules::<Weiss>().unwrap();
    let game = Weiss::new(rules.settings(), &[&None, &None], Asking::RealChoices).unwrap();
    let (mut events, mut rng) = (Vec::new(), Rng::new(1));
    for block in 0..games {
        let mut state = game.start(Deal::new(1, block), Seating::default(), &mut events);
        while let Next::Decide(seat) = game.next(&state) {
            let mut moves = Moves::new();
            game.moves(&game.view(&state, seat), &mut moves);
            game.apply(&mut state, moves[rng.below(moves.len())], &mut events).unwrap();
        }
    }
    events
}

#[test]
fn the_same_abilities_in_lua_and_as_data_give_the_same_games() {
    let as_data = r#"[cards.EMB-03]
        abilities = [
          'cont(this, power(500 * count(my(stage, other)))) if turn(me)',
          '''auto(attacks(this)) cost discard(1) do mill(2),
             when(any(seen, climax), damage(1), [choose_up_to(1, my(waiting_room, character)), send(chosen, hand)])''',
        ]"#;
    let in_lua = r#"[cards.EMB-03]
        script = '''
        local S = SearchCriteria
        return {
          abilities = {
            { kind = Kind.cont(S.THIS, Change.power(Amount.script("bonus"))), condition = Condition.script("mine") },
            {
              kind = Kind.auto(Trigger.attacks(S.THIS)),
              cost = { Cost.discard(1) },
              steps = { DuelUtil.mill(2), DuelUtil.script("judge") },
            },
          },
          mine = function() return Duel.holds(Condition.turn(Who.ME)) end,
          bonus = function() return 500 * Duel.zone_count(Who.ME, Zone.STAGE, Condition.OTHER) end,
          judge = function()
            for _, card in ipairs(Duel.cards(S.SEEN)) do
              if card.type == CardType.CLIMAX then return DuelUtil.damage(1) end
            end
            return {
              DuelUtil.choose_up_to(1, S.my(Zone.WAITING_ROOM, Condition.CHARACTER)),
              DuelUtil.send(S.CHOSEN, To.HAND),
            }
          end,
        }'''"#;
    let [data, lua, neither] = [as_data, in_lua, ""]
        .map(|text| random_games(&Setup::default().rules_file("rules", text), 40));
    assert!(data == lua && data != neither);
}

#[test]
fn a_deck_with_no_script_never_starts_lua() {
    let has_started = |deck: &'static str| {
        let thread = std::thread::spawn(move || {
            random_games(&Setup::default().set(deck), 2);
            script::has_started()
        });
        thread.join().unwrap()
    };
    assert!(!has_started("deck=tide") && has_started("deck=gears"));
}

#[test]
fn a_script_reads_the_game_and_acts_on_the_cards_that_it_found() {
    let body = "local cards = Duel.cards(SearchCriteria.their(Zone.STAGE))
        table.sort(cards, function(a, b) return a.power > b.power end)
        assert(Duel.phase() == Phase.MAIN and Duel.turn() == 3 and Duel.card(SearchCriteria.THIS).slot == Slot.MIDDLE)
        return { DuelUtil.send(cards[1], To.HAND), DuelUtil.damage(Duel.level(Who.OPPONENT)) }";
    let game = running(body, "", "at: 2-0; middle: c; left: Big; right: Red");
    assert_eq!((game.hand(B), game.damages()), ("Big".into(), vec![2]));
}

#[test]
fn a_script_gives_only_the_abilities_that_it_lists() {
    let lua = |grants| {
        format!(
            "local zap = {{ kind = Kind.cont(SearchCriteria.THIS, Change.power(500)) }}
            return {{ abilities = {{ 'act do script(go)' }}, grants = {{ {grants} }},
              go = function() return DuelUtil.give(SearchCriteria.THIS, zap) end }}"
        )
    };
    assert_eq!(
        scripted(&lua("zap")).start("middle: X", "").after("use middle").power(A, Middle),
        3500
    );
    let fault = scripted(&lua("")).start("middle: X", "").try_play("use middle").unwrap_err();
    assert!(fault.to_string().contains("in the script's `grants`"), "{fault}");
}

#[test]
fn a_card_has_the_labels_of_its_scripts_abilities() {
    let lua = "return { abilities = { 'act label brainstorm do damage(count(my(stage, has(brainstorm))))' } }";
    assert_eq!(scripted(lua).start("middle: X; left: c", "").after("use middle").damages(), [1]);
}

#[test]
fn nothing_is_carried_from_one_call_to_the_next() {
    let mut game = running(
        "kept = kept + 1; leaked = (leaked or 0) + 1; return DuelUtil.damage(kept + leaked)",
        "",
        "",
    );
    assert_eq!(game.play("use middle").damages(), [2, 2]);
    for write in ["Zone.HAND = 1", "math.leaked = 1", "table.insert(DuelUtil, 1)", "Duel.count = 1"]
    {
        assert!(failure(write).contains("cannot be changed"), "{write}");
    }
}

#[test]
fn a_script_has_no_files_clock_randomness_or_addresses() {
    let absent = "io os require package load loadfile dofile debug string utf8 coroutine pcall xpcall print \
        collectgarbage getmetatable setmetatable rawset rawget next tostring _G";
    for global in absent.split(' ') {
        assert_eq!(
            running(&format!("return DuelUtil.damage({global} and 2 or 1)"), "", "").damages(),
            [1],
            "{global}"
        );
    }
    assert!(failure("return math.random(6)").contains("`math` has no `random`"));
    assert!(failure("return ('x'):rep(9)").contains("attempt to index a string"));
    let in_order = "local all = '' for key in pairs({ b = 1, a = 1, 7, c = 1 }) do all = all .. key end error(all)";
    assert!(failure(in_order).ends_with("1abc"));
}

#[test]
fn an_endless_or_greedy_script_ends_with_its_name_and_line() {
    for (body, cause) in [
        ("while true do end", "limit of 100000 instructions"),
        ("while true do Duel.count(SearchCriteria.THIS) end", "limit of 100000 instructions"),
        ("table.insert({}, -1e15, 1)", "limit of 100000 instructions"),
        ("local s = 'x' while true do s = s .. s end", "limit of 1024 KiB of memory"),
        ("local function f() return 1 + f() end f()", "limit of"),
        ("error('no luck')", "no luck"),
        ("return DuelUtil.drwa(1)", "did you mean `draw`?"),
        ("return Duel.count(3)", "expected cards"),
    ] {
        let message = failure(body);
        assert!(
            message.starts_with("the script of X, line 3: ") && message.contains(cause),
            "{body}: {message}"
        );
    }
    assert!(failure("return DuelUtil.script('go')").contains("endless chain"));
}

#[test]
fn a_wrong_result_is_blamed_on_its_function() {
    for (body, cause) in [
        ("local t = {} t[1] = t return t", "nests at most"),
        ("local t = {} for _ = 1, 20 do t = { t, t } end return t", "at most 2000 parts"),
        ("return DuelUtil.draw(1.5)", "expected a whole number, found 1.5"),
        ("return DuelUtil.damage(1, nil)", "found nil"),
        ("return { steps = {} }", "needs a `kind`"),
        ("return 3", "expected step"),
    ] {
        let message = failure(body);
        assert!(
            message.contains("line 2: in what `go` returns") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_script_that_cannot_load_is_refused_before_the_first_game() {
    for (lua, cause) in [
        ("local x = 1\nreturn {{", "line 2: "),
        ("while true do end", "line 1: it ran past the limit"),
        ("return 1", "a script ends with `return { ... }`"),
        ("return { abilties = {} }", "`abilties` is not `abilities`"),
        ("return { abilities = { kind = Kind.ACT } }", "`abilities` is a list"),
        ("return { abilities = { { kind = Kind.ACT, step = {} } } }", "did you mean `steps`?"),
        ("return { abilities = { 'act do script(go)' } }", "no function `go`"),
        ("return { Duel.turn() }", "only inside a function"),
    ] {
        let error = scripted(lua).set_up("middle: X", "").err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_condition_that_fails_stops_the_game_too() {
    let lua = "return { abilities = { 'act if script(go)' }, go = function() return {} + 1 end }";
    let fault = scripted(lua).set_up("middle: X", "").unwrap().begin().unwrap_err();
    assert!(fault.to_string().starts_with("the script of X, line 1: attempt"), "{fault}");
}

#[test]
fn work_that_no_instruction_shows_is_limited_too() {
    let long = "local s = '\\0' for _ = 1, 18 do s = s .. s end";
    let deep = "local test = Condition.CHARACTER for _ = 1, 5 do test = Condition.below(Amount.level(), \
        Amount.count(SearchCriteria.my(Zone.DECK, test))) end";
    for (body, cause) in [
        (format!("{long} return {{ {{ word = s }} }}"), "a text has at most 4000 bytes"),
        (format!("{deep} Duel.holds(test)"), "at most 3 deep"),
    ] {
        let message = failure(&body);
        assert!(message.starts_with("the script of X") && message.contains(cause), "{message}");
    }
}

//! Each decision and word of a strategy file, in one position on the beginners' board.

use winrate_engine::catan::{Catan, State};
use winrate_engine::{Asking, Deal, Game, Next, Rng, Rules, Seat, Seating, Setup};

use crate::support::Contest;

/// Seat 1 is then on ore 10, wool 2, brick 6, and on grain 9, lumber 11, lumber 8.
const SET_UP: [&str; 12] = [
    "settle 8",
    "road 8-12",
    "settle 14",
    "road 9-14",
    "settle 31",
    "road 31-36",
    "settle 20",
    "road 15-20",
    "settle 40",
    "road 40-45",
    "settle 28",
    "road 28-34",
];

struct Position {
    rules: Rules<Catan>,
    game: Catan,
    state: State,
}

impl Position {
    fn dealt(block: u64, moves: &[&str]) -> Position {
        let setup = Setup::default().players(3).set("board=beginner").set("discard_limit=2");
        let rules = setup.rules::<Catan>().unwrap();
        let game = Catan::new(rules.settings(), &[], Asking::Everything).unwrap();
        let state = game.start(Deal::new(1, block), Seating::default(), &mut ());
        Position { rules, game, state }.then(moves)
    }

    /// Before the roll, the hands are 2 lumber and 1 grain; 2 grain and 1 ore; 1 brick and 1 ore.
    fn after_rolling(roll: u8) -> Position {
        let mut deals = (0..).map(|block| Position::dealt(block, &SET_UP).then(&["roll"]));
        deals.find(|at| at.game.view(&at.state, Seat::FIRST).roll() == Some(roll)).unwrap()
    }

    fn asked(&self) -> Seat {
        let Next::Decide(seat) = self.game.next(&self.state) else { panic!("the game is over") };
        seat
    }

    fn then(mut self, moves: &[&str]) -> Position {
        for words in moves {
            let view = self.game.view(&self.state, self.asked());
            let chosen = self.game.parse_move(&view, words).unwrap();
            self.game.apply(&mut self.state, chosen, &mut ()).unwrap();
        }
        self
    }

    /// The move of a strategy file with this text.
    fn move_of(&self, text: &str) -> String {
        let text = format!("game = 'catan'\n{text}");
        let mut bot = winrate_strategies::from_text(&self.rules, "mine", &text).unwrap().bot();
        let view = self.game.view(&self.state, self.asked());
        bot.choose(&self.game, &view, &mut Rng::new(1)).unwrap().to_string()
    }

    fn move_by(&self, lists: &str) -> String {
        self.move_of(&format!("[rules]\n{lists}"))
    }

    /// Panics unless each `WORD == VALUE` holds, and its opposite does not. In `lists`, `@` stands
    /// for the condition under which they make the move `expected`.
    #[track_caller]
    fn assert_words(&self, lists: &str, expected: &str, equations: &str) {
        for equation in equations.split(", ") {
            assert_eq!(self.move_by(&lists.replace('@', equation)), expected, "{equation}");
            assert_ne!(self.move_by(&lists.replace('@', &format!("not {equation}"))), expected);
        }
    }
}

#[test]
fn the_words_of_the_position() {
    Position::after_rolling(6).assert_words(
        "goal = ['city']\nbuild = ['road if @']\nroad = ['34-39']",
        "road 34-39",
        "in_hand(wood) == 2, in_hand(Knight) == 0, in_hand(development) == 0, owned(road) == 2, \
         owned(settlement) == 2, owned(city) == 0, owned(brick) == 1, played(Monopoly) == 0, \
         supply(grain) == 15, supply(road) == 13, supply(development card) == 25, \
         production(lumber) == 7, rate(ore) == 4, can_build(road) == 1, can_build(city) == 0, \
         lacks(settlement) == 1, goal(city) == 1, goal(road) == 0, missing == 4, exchanges == 0, \
         hand_size == 4, pips == 20, blocked == 0, sites == 0, prospect == 11, points == 2, \
         lead == 0, road_length == 1, road_lead == 0, army_lead == 0, longest_road == 0, \
         largest_army == 0, haul == 3, rolled == 1, turn == 1, offers_left == 3, players == 3, \
         points_to_win == 10, discard_limit == 2, is(road) == 1, is(city) == 0, build.cost == 2, \
         build.missing == 0, build.short == 0, build.pips == 0",
    );
}

#[test]
fn the_words_of_a_corner() {
    Position::dealt(0, &SET_UP[..10]).assert_words(
        "opening = ['38 if @', '0']",
        "settle 38",
        "corner.pips == 5, corner.production(lumber) == 5, corner.production(ore) == 0, \
         corner.resources == 1, corner.new_resources == 1, corner.new_numbers == 1, \
         corner.harbour == 1, corner.harbour_pips == 5, corner.worth == 6.625, is(lumber) == 1, \
         is(brick) == 0, turn == 0",
    );
}

#[test]
fn the_words_of_a_road() {
    let position = Position::after_rolling(6);
    let words = |edge, equations| {
        let lists = format!("road = ['{edge} if @', '4-8']");
        position.assert_words(&lists, &format!("road {edge}"), equations);
    };
    words("34-39", "road.length == 1, road.distance == 0, road.prospect == 11, is(ore) == 1");
    words("8-13", "road.length == 1, road.distance == 1, road.prospect == 4");
}

#[test]
fn the_words_of_an_offer() {
    Position::after_rolling(6).assert_words(
        "build = []\ngoal = ['city']\noffer = ['2 for 1 if is(grain) and give.in_hand == 2 and @']",
        "offer lumber lumber for grain",
        "give.count == 2, give.production == 7, give.spare == 2, take.count == 1, \
         take.in_hand == 1, take.production == 4, take.needed == 1, take.with_opponents == 3, \
         trade.progress == 1",
    );
}

#[test]
fn an_answer_is_worded_from_the_answerers_side() {
    let position = Position::after_rolling(6).then(&["offer lumber brick for grain"]);
    position.assert_words(
        "goal = ['road']\naccept = ['1 for 2 if @']",
        "accept",
        "give.count == 1, give.in_hand == 3, take.count == 2, take.production == 3.5, \
         trade.progress == 2, opponent.points == 2, opponent.hand_size == 4, opponent.pips == 20, \
         opponent.known(lumber) == 2",
    );
    assert_eq!(position.move_by("accept = ['brick']"), "accept");
    assert_eq!(position.move_by("accept = ['grain', '2 for 1']"), "decline");
}

#[test]
fn the_words_of_a_discard_and_of_the_robber() {
    let position = Position::after_rolling(7);
    position.assert_words(
        "goal = ['road']\ndiscard = ['lumber if @', 'grain']",
        "discard lumber",
        "resource.in_hand == 2, resource.production == 7, resource.needed == 0, \
         resource.spare == 1, resource.with_opponents == 0",
    );
    let position = position.then(&["discard lumber", "discard grain"]);
    position.assert_words(
        "robber = ['6 if @', '7']\nvictim = ['3']",
        "robber 6 rob seat 3",
        "hex.pips == 3, hex.own == 0, hex.theirs == 6, hex.leaders == 6, hex.victims == 2, \
         is(brick) == 1",
    );
    let by_production = "robber = ['6']\nvictim = ['any by -opponent.pips']";
    assert_eq!(position.move_by(by_production), "robber 6 rob seat 3");
}

#[test]
fn a_strategy_without_rules_for_trade_neither_offers_nor_accepts() {
    let position = Position::after_rolling(6);
    assert_eq!(position.move_by("build = []"), "end turn");
    assert_eq!(position.then(&["offer lumber lumber for grain"]).move_by(""), "decline");
}

#[test]
fn an_offer_that_all_declined_is_not_made_again() {
    let lists = "build = []\noffer = ['ore']";
    let position = Position::after_rolling(6);
    assert_eq!(position.move_by(lists), "offer lumber for ore");
    let position = position.then(&["offer lumber for ore", "decline", "decline"]);
    assert_ne!(position.move_by(lists), "offer lumber for ore");
}

#[test]
fn the_partner_list_picks_among_those_who_accept() {
    let position = Position::after_rolling(6).then(&["offer lumber for ore", "accept", "accept"]);
    assert_eq!(position.move_by("partner = ['any by opponent.hand_size']"), "trade with seat 2");
    assert_eq!(position.move_by("partner = ['any by -opponent.hand_size']"), "trade with seat 3");
}

#[test]
fn the_order_says_whether_to_build_or_to_trade_first() {
    let (position, lists) = (Position::after_rolling(6), "[rules]\noffer = ['ore']");
    assert_eq!(position.move_of(lists), "road 34-39");
    assert_eq!(
        position.move_of(&format!("{lists}\n[options]\norder = ['offer']")),
        "offer lumber for ore"
    );
}

#[test]
fn a_settle_list_that_does_not_apply_leaves_the_opening_to_the_defaults() {
    let position = Position::dealt(0, &[]);
    assert_eq!(position.move_by("settle = ['0']"), "settle 0");
    assert_eq!(position.move_by("settle = ['0 if turn > 0']"), position.move_by(""));
}

#[test]
fn a_file_that_extends_value_decides_only_what_it_lists() {
    let file = "extends = 'value'\n[rules]\nopening = ['0']";
    assert_eq!(Position::dealt(0, &[]).move_of(file), "settle 0");
    let later = Position::after_rolling(6);
    assert_eq!(later.move_of(file), later.move_of("extends = 'value'"));
}

#[test]
fn a_name_or_word_in_the_wrong_place_is_refused() {
    for (lists, cause) in [
        ("build = ['citty']", "did you mean `city`?"),
        ("build = ['any by corner.pips']", "have no `corner`"),
        ("settle = ['54']", "there is no corner `54`"),
        ("settle = ['ore']", "write `any`"),
        ("road = ['18-19']", "there is no edge `18-19`"),
        ("victim = ['5']", "there is no seat `5`"),
        ("play = ['Victory Point']", "unknown card to play"),
        ("bank = ['2 for 1']", "unknown resource"),
        ("discard = ['any if production(road) > 1']", "unknown resource `road`"),
        ("build = ['road if supply(Knight) > 0']", "unknown resource or build `Knight`"),
        ("build = ['road if in_hand(city) > 0']", "unknown card `city`"),
    ] {
        let refusal = Contest::of("catan").lists("mine", lists).bot("builder").refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

//! The language, on a game of four options that is just enough for it.

use proptest::prelude::{ProptestConfig, Strategy, prop, prop_assert_eq, proptest};
use proptest::prop_oneof;
use proptest::test_runner::RngSeed;
use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Rng, Source, Table};
use winrate_fuzz::{Fuzzer, accepted};

use super::names::Names;
use super::optimiser::Program;
use super::rule::Rule;
use super::{Facts, Foreknowledge, Options, Pick, Word, as_written};

const NAMES: [&str; 4] = ["Ant", "Bee", "King Crab", "Jack-if, (Jr.)"];
const COSTS: [f64; 4] = [1.0, 3.0, 3.0, 2.0];
const STOCKS: [f64; 4] = [5.0, 0.0, 2.0, 5.0];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fact {
    Three,
    Zero,
    StockOf(usize),
    Stock,
}

fn options(name: &str) -> Result<Options, InputError> {
    match NAMES.iter().position(|known| same_name(known, name)) {
        Some(option) => Ok(Options::of(option)),
        None if same_name(name, "any") => Ok((0..NAMES.len()).collect()),
        None if same_name(name, "Insect") => Ok((0..2).collect()),
        None => Err(InputError::unknown("card", name, &NAMES)),
    }
}

const WORDS: &[Word<(), Fact>] = &[
    Word::live("three", "", Fact::Three),
    Word::live("zero", "", Fact::Zero),
    Word::live("hidden", "", Fact::Zero),
    Word::live_of("stock(X)", "", |_, x| Ok(Fact::StockOf(options(x)?.first().unwrap()))),
    Word::constant("players", "", |_| 2.0),
    Word::membership("is(X)", "", |_, x| options(x)),
    Word::printed("card.cost", "", |_, option| COSTS[option]),
    Word::live("card.stock", "", Fact::Stock),
    Word::live("corner.pips", "", Fact::Zero),
];

impl super::Fact for Fact {
    type Kept = Fact;

    fn as_kept(self) -> Option<Fact> {
        matches!(self, Fact::Three | Fact::Zero).then_some(self)
    }
}

struct Position;

impl Facts<Fact> for Position {
    fn value(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Three => 3.0,
            Fact::Zero => 0.0,
            Fact::StockOf(option) => STOCKS[option],
            Fact::Stock => STOCKS[option],
        }
    }

    fn kept(&self, fact: Fact) -> u32 {
        self.value(fact, 0) as u32
    }
}

fn compile(rule: &str) -> Result<Rule<Fact>, InputError> {
    let source = Source::new("test", &format!("r = {}", serde_json::to_string(rule).unwrap()));
    let file = Table::parse(&source)?;
    let parameters = &[("hidden".to_owned(), 7.0), ("stock".to_owned(), 9.0)];
    let scope = Names {
        settings: &(),
        words: WORDS,
        late_words: &[],
        parameters,
        parts: &["card"],
        options: &options,
    };
    scope.rule(file.get("r").unwrap())
}

#[track_caller]
fn pick_among(rules: &[&str], legal: Options, may_pass: bool, seed: u64) -> Option<Pick> {
    let list: Vec<_> = rules.iter().map(|rule| compile(rule).unwrap()).collect();
    pick_by(&list, legal, may_pass, seed)
}

fn pick_by(list: &[Rule<Fact>], legal: Options, may_pass: bool, seed: u64) -> Option<Pick> {
    let program = Program::new(list, &Foreknowledge::default());
    let cases = program.sift(legal, &Position);
    program.pick(cases, legal, may_pass, &Position, &mut Rng::new(seed)).map(|(pick, _)| pick)
}

/// The name of what the rules pick when everything is legal.
#[track_caller]
fn pick(rules: &[&str]) -> &'static str {
    match pick_among(rules, (0..4).collect(), true, 0) {
        Some(Pick::Take(option)) => NAMES[option],
        Some(_) => "pass",
        None => "nothing",
    }
}

#[track_caller]
fn holds(condition: &str) -> bool {
    pick(&[&format!("Ant if {condition}")]) == "Ant"
}

#[test]
fn the_first_rule_that_is_legal_and_holds_is_played() {
    let rules = ["Ant", "Bee if zero", "King Crab if three", "Bee"];
    assert_eq!(pick(&rules), "Ant");
    assert_eq!(pick_among(&rules, (1..4).collect(), true, 0), Some(Pick::Take(2)));
    assert_eq!(pick_among(&rules, Options::of(3), true, 0), None);
}

#[test]
fn pass_declines_unless_something_must_be_chosen() {
    assert_eq!(pick(&["pass if zero", "pass if three", "Ant"]), "pass");
    assert_eq!(pick_among(&["pass", "Bee"], (0..4).collect(), false, 0), Some(Pick::Take(1)));
}

#[test]
fn by_takes_the_highest_value_then_later_values_then_table_order() {
    assert_eq!(pick(&["any"]), "Ant");
    assert_eq!(pick(&["any by card.cost"]), "Bee");
    assert_eq!(pick(&["any by card.cost, card.stock"]), "King Crab");
    assert_eq!(pick(&["any by card.stock, card.cost"]), NAMES[3]);
    assert_eq!(pick(&["any by -card.cost if not is(Insect)"]), NAMES[3]);
    assert_eq!(pick(&["Insect by -card.stock"]), "Bee");
    assert_eq!(pick(&["any by card.cost if card.stock > 9"]), "nothing");
}

#[test]
fn operators_bind_as_usual_and_division_is_real() {
    for truth in [
        "1 + 2 * three == 7",
        "(1 + 2) * three == 9",
        "10 - three - 2 == 5",
        "12 / three / 2 == 2",
        "three / 2 == 1.5",
        "-three + 4 == 1",
        "2 - -three == 5",
        "three or three and zero",
        "not zero and three",
        "not three == 4",
        "not not three",
        "(three > 2) + (three > 1) == 2",
        "players * .5 == 1",
    ] {
        assert!(holds(truth) && !holds(&format!("not ({truth})")), "{truth}");
    }
}

#[test]
fn a_division_by_a_word_that_is_zero_stops_no_game() {
    assert!(holds("three / zero > 1000000"));
    assert!(!holds("zero / zero") && !holds("zero / zero >= 0") && !holds("zero / zero < 0"));
    assert_eq!(pick(&["any by card.stock / card.stock if card.cost == 3"]), "King Crab");
}

#[test]
fn random_is_drawn_afresh_for_each_option_and_each_decision() {
    let picks = |rule| (0..2000).map(move |seed| pick_among(&[rule], (0..4).collect(), true, seed));
    let bees = picks("any by card.cost, random").filter(|&pick| pick == Some(Pick::Take(1)));
    assert!(bees.count().abs_diff(1000) < 90);
    assert!(picks("Ant if random < 0.25").flatten().count().abs_diff(500) < 80);
}

#[test]
fn a_parameter_hides_a_word_but_not_one_with_an_argument() {
    assert!(holds("hidden == 7 and stock == 9 and stock(Ant) == 5"));
}

#[test]
fn letter_case_and_spacing_do_not_matter() {
    assert_eq!(pick(&["  king_crab   IF Stock( KING-CRAB )>1 AND Not ZERO "]), "King Crab");
    assert_eq!(pick(&["ANY\n\tBy Card.Cost,card.stock"]), "King Crab");
}

#[test]
fn any_name_can_be_written() {
    for name in NAMES {
        let written = as_written(name);
        assert_eq!(pick(&[&format!("{written} if is({written})")]), name);
    }
}

#[test]
fn a_mistake_is_shown_at_its_column_with_a_likely_fix() {
    for (rule, column, cause, fix) in [
        ("Ant if stok(Bee) > 1", 8, "unknown word `stok`", "did you mean `stock`?"),
        ("Ant if stock(Beee) > 1", 14, "unknown card `Beee`", "did you mean `Bee`?"),
        ("King Carb", 1, "unknown card `King Carb`", "did you mean `King Crab`?"),
        ("Ant if three = 3", 14, "found `=`", "compare with `==`"),
        ("Ant if three => 3", 14, "found `=`", "`>=`"),
        ("Ant if three && zero", 14, "found `&`", "as words"),
        ("Ant if 1 < three < 4", 18, "found `<`", "join two comparisons"),
        ("Ant if Bee > 1", 8, "is a name, not a number", "`owned(Bee)`"),
        ("Ant if is", 8, "needs a name in parentheses", "write `is(X)`"),
        ("Ant if three(Bee)", 8, "takes nothing in parentheses", "write `three`"),
        ("Ant if (three > 1", 18, "expected `)`", ""),
        ("Ant if three >", 15, "but the rule ends", ""),
        ("Ant if three 3", 14, "expected the end of the rule", ""),
        ("Ant if 1.2.3", 8, "is not a number", ""),
        ("Ant if three / 0", 16, "divides by zero", ""),
        ("any if three by card.cost", 14, "found `by`", "WHAT [by VALUE, ...] [if CONDITION]"),
        ("pass if card.cost > 1", 9, "`pass` has no option", ""),
        ("Ant if corner.pips", 8, "have no `corner`", "winrate list"),
        ("'Ant if three", 1, "quote is never closed", ""),
        ("if three", 1, "expected a name", ""),
    ] {
        let message = compile(rule).unwrap_err().to_string();
        let place = format!("test:1:{}\n", column + "r = \"".len());
        assert!([&place, cause, fix].iter().all(|part| message.contains(part)), "{message}");
    }
}

#[test]
fn nesting_and_length_are_limited() {
    for (open, close) in [("(", ")"), ("-", ""), ("not ", "")] {
        let nested =
            |depth| compile(&format!("Ant if {}1{}", open.repeat(depth), close.repeat(depth)));
        assert!(nested(32).is_ok());
        assert!(nested(33).unwrap_err().to_string().contains("more than 32 deep"));
    }
    assert!(holds(&format!("three{} == 493", "+1".repeat(490))));
    let long = compile(&format!("Ant if three{}", "+1".repeat(500)));
    assert!(long.unwrap_err().to_string().contains("at most 1000 characters"));
}

/// A value's text, and what it comes to for each option by the plain meaning of its signs.
type Formula = (String, [f64; 4]);

fn is_true(value: f64) -> bool {
    value != 0.0 && !value.is_nan()
}

fn formula() -> impl Strategy<Value = Formula> {
    let leaves = [
        ("1", [1.0; 4]),
        ("3", [3.0; 4]),
        ("2.5", [2.5; 4]),
        ("three", [3.0; 4]),
        ("zero", [0.0; 4]),
        ("hidden", [7.0; 4]),
        ("is(Insect)", [1.0, 1.0, 0.0, 0.0]),
        ("card.cost", COSTS),
        ("card.stock", STOCKS),
    ];
    let signs = vec!["+", "-", "*", "/", "<", "<=", "==", "!=", ">=", ">", "and", "or"];
    let apply = |sign, a: f64, b: f64| match sign {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        "<" => (a < b).into(),
        "<=" => (a <= b).into(),
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        ">=" => (a >= b).into(),
        ">" => (a > b).into(),
        "and" => (is_true(a) && is_true(b)).into(),
        _ => (is_true(a) || is_true(b)).into(),
    };
    let leaf =
        prop::sample::select(leaves.map(|(text, values)| (text.to_owned(), values)).to_vec());
    leaf.prop_recursive(4, 16, 2, move |inner| {
        let binary = (inner.clone(), prop::sample::select(signs.clone()), inner.clone());
        prop_oneof![
            6 => binary.prop_map(move |(a, sign, b)| {
                (format!("({} {sign} {})", a.0, b.0), std::array::from_fn(|n| apply(sign, a.1[n], b.1[n])))
            }),
            1 => inner.clone().prop_map(|a| (format!("(not {})", a.0), a.1.map(|v| (!is_true(v)).into()))),
            1 => inner.prop_map(|a| (format!("-{}", a.0), a.1.map(|v| 0.0 - v))),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_compiled_rule_picks_as_its_plain_meaning_does(
        first in formula(),
        second in formula(),
        condition in formula(),
        legal in prop::sample::subsequence(vec![0, 1, 2, 3], 1..=4),
    ) {
        let rank = |option: usize| [&first, &second].map(|value| value.1[option].max(f64::NEG_INFINITY));
        let fitting = legal.iter().copied().filter(|&option| is_true(condition.1[option]));
        let best = fitting.reduce(|best, option| if rank(option) > rank(best) { option } else { best });
        let rule = format!("any by {}, {} if {}", first.0, second.0, condition.0);
        prop_assert_eq!(pick_among(&[&rule], legal.into_iter().collect(), true, 0), best.map(Pick::Take));
    }
}

#[test]
fn fuzzed_conditions_are_rules_or_errors_with_a_place() {
    let corpus = [
        "Ant",
        "pass if three > 2 or not zero",
        "King Crab if stock(Bee) <= 4 and stock('Jack-if, (Jr.)') != players",
        "any by card.cost * 1.5 - card.stock, -random if is(Insect) == 1",
        "Insect by (three + 2) / card.cost if not (zero >= 1 or card.stock < 3)",
    ];
    Fuzzer::new("conditions", corpus).run(1000, |fuzzer| {
        let rule = compile(&fuzzer.input().chars().take(2000).collect::<String>());
        let message = rule.as_ref().err().map(InputError::to_string);
        assert!(
            message.as_ref().is_none_or(|it| it.contains("test:1:")),
            "no place in {message:?}"
        );
        let Some(rule) = accepted(rule) else { return false };
        let pick = pick_by(&[rule], (1..4).collect(), true, 0);
        assert!(!matches!(pick, Some(Pick::Take(0 | 4..))), "it takes what is no option");
        true
    });
}

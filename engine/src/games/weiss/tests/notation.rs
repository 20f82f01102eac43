//! Abilities as rules files have them.

use super::super::Weiss;
use super::super::cards::Ability;
use super::scenario::scenario;
use crate::Setup;

#[test]
fn every_built_in_ability_survives_print_and_parse() {
    let rules =
        Setup::default().rules_file("cards", include_str!("cards.toml")).rules::<Weiss>().unwrap();
    let abilities: Vec<&Ability> =
        rules.settings().cards().flat_map(|card| &card.abilities).collect();
    assert!(abilities.len() > 80);
    for ability in abilities {
        assert_eq!(&ability.to_string().parse::<Ability>().unwrap(), ability);
    }
}

#[test]
fn case_spaces_and_a_last_comma_do_not_count() {
    let clean: Ability =
        "act if not turn(me) or 1 - (2 - 3) > 0 do draw(1), shuffle".parse().unwrap();
    assert_eq!(
        " ACT\r\n If NOT Turn( me ) OR 1-(2 -3)>0 Do Draw(+1),shuffle(), "
            .parse::<Ability>()
            .unwrap(),
        clean
    );
    assert_eq!(clean.to_string(), "act if not turn(me) or 1 - (2 - 3) > 0 do draw(1), shuffle");
}

#[test]
fn a_mistake_is_named() {
    let nested = format!("act do {}draw(1){}", "may(".repeat(5000), ")".repeat(5000));
    let too_deep_in_brackets = format!("act do draw(count(my(hand)){})", " + 1".repeat(23));
    let chained = format!("act do draw(1{})", " + 1".repeat(5000));
    for (text, cause) in [
        ("act do drwa(1)", "did you mean `draw`?"),
        ("act do draw", "`draw` lacks its amount"),
        ("act do draw(1, 2)", "`draw` takes no more arguments"),
        ("act do draw(1", "expected `)`"),
        ("act do draw(99999999)", "expected a whole number from"),
        ("act do draw(1) do draw(1)", "`do` is given twice"),
        ("act do draw(1) shuffle", "expected `,`"),
        ("act if named('é", "the closing quote"),
        ("cont(this, power(1)) do draw(1)", "takes no `do`"),
        ("", "expected a word"),
        (&nested, "nests at most"),
        (&chained, "nests at most"),
        (&too_deep_in_brackets, "nests at most"),
    ] {
        let error = text.parse::<Ability>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_ability_that_cannot_be_compiled_is_refused_by_its_card() {
    for (text, cause) in [
        ("effect do draw(1)", "only an event"),
        ("act do send(top(me, hand, 1), stock)", "name one player's deck"),
        ("act do send_up_to(this, stock)", "needs the `top` or `bottom`"),
        ("act cost stock(-1)", "less than nothing"),
        ("act do one_of()", "takes 1 to 16"),
        ("act do script(go)", "has no `script`"),
        ("act do send(id(0), hand)", "no card that `Duel.cards` gave"),
        ("act do later(end_of_turn, {act})", "takes an `auto`"),
    ] {
        let error = scenario().x([text]).set_up("middle: X", "").err().unwrap().to_string();
        assert!(error.starts_with("the card X (X): ") && error.contains(cause), "{error}");
    }
}

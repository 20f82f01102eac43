//! DominionSim's XML bots.

use std::path::Path;

use crate::support::find_game;
use winrate_engine::Setup;
use winrate_strategies::internal::BotSpec;

use super::agreement::{GAMES, assert_score};
use crate::support::Contest;

/// `TYPE` or `TYPE:ATTRIBUTE`, or a number, as the attributes of an element.
fn attributes(operand: &str) -> String {
    match operand.split_once(':') {
        Some((kind, attribute)) => format!(r#"type="{kind}" attribute="{attribute}""#),
        None if operand.parse::<f64>().is_ok() => {
            format!(r#"type="constant" attribute="{operand}""#)
        }
        None => format!(r#"type="{operand}""#),
    }
}

/// A `<buy>` from `CARD[, LEFT OPERATOR RIGHT [OPERATION]]...`.
fn buy(rule: &str) -> String {
    let mut parts = rule.split(", ");
    let card = parts.next().unwrap();
    let condition = |words: &str| {
        let elements =
            ["left", "operator", "right", "extra_operation"].iter().zip(words.split(' '));
        let elements: String =
            elements.map(|(name, word)| format!("<{name} {}/>", attributes(word))).collect();
        format!("<condition>{elements}</condition>")
    };
    format!("  <buy name=\"{card}\">{}</buy>\n", parts.map(condition).collect::<String>())
}

fn player(name: &str, rules: &[&str]) -> String {
    format!(
        "<player name=\"{name}\">\n{}</player>\n",
        rules.iter().map(|rule| buy(rule)).collect::<String>()
    )
}

fn entered(xml: &str) -> Contest {
    Contest::of("dominion").store("mine.xml", xml).bot("mine.xml")
}

#[track_caller]
fn specs(xml: &str) -> Vec<BotSpec> {
    let read = |_: &Path| Ok(Some(xml.to_owned()));
    find_game("dominion").specs("mine.xml", &Setup::default(), &read).unwrap()
}

/// The equal strategy file, which must run.
#[track_caller]
fn translated(xml: &str) -> String {
    entered(xml).bot("witch").play(2);
    specs(xml)[0].files[0].text().to_owned()
}

const DUCHY_AT_4: &str = "Duchy, countCardsInSupply:Province smallerOrEqualThan 4.0";
const DUCHY_AT_6: &str = "Duchy, countCardsInSupply:Province smallerOrEqualThan 6.0";
const ESTATE_AT_2: &str = "Estate, countCardsInSupply:Province smallerOrEqualThan 2.0";
const AFTER_A_GOLD: &str = "Province, countCardsInDeck:Gold greaterThan 0.0";

fn ultimate() -> String {
    let first = "Province, getTotalMoney greaterThan 18.0";
    player("ultimate", &[first, DUCHY_AT_4, ESTATE_AT_2, "Gold", DUCHY_AT_6, "Silver"])
}

#[test]
fn it_gives_the_figures_of_dominionsim_itself() {
    let smithy =
        "Smithy, countCardsInDeck:Smithy smallerThan countCardTypeInDeck:Treasure divideBy:11.0";
    let first = "Province, getTotalMoney greaterThan 15.0";
    let smithy =
        player("smithy", &[first, DUCHY_AT_4, ESTATE_AT_2, "Gold", DUCHY_AT_6, smithy, "Silver"]);
    let witch = player(
        "witch",
        &[
            AFTER_A_GOLD,
            "Duchy, countCardsInSupply:Province smallerOrEqualThan 5.0",
            ESTATE_AT_2,
            "Witch, countCardsInDeck:Witch equalTo 0.0",
            "Gold",
            "Witch, countCardsInDeck:Witch smallerThan 2.0",
            "Silver",
        ],
    );
    let gardens = "Gardens, countCardsInDeck:Workshop greaterThan 8.0";
    let gardens = player("gardens", &[gardens, "Workshop", "Estate", "Silver", "Copper"]);
    let basic = player("basic", &["Province", "Gold", "Silver"]);
    let laboratory = player(
        "laboratory",
        &[AFTER_A_GOLD, DUCHY_AT_4, ESTATE_AT_2, "Gold", "Laboratory", "Silver"],
    );
    let council =
        "Council_Room, countCardsInDeck:Council_Room smallerThan getTotalMoney divideBy:13.0";
    let council = player(
        "council",
        &[AFTER_A_GOLD, DUCHY_AT_4, ESTATE_AT_2, "Gold", DUCHY_AT_6, council, "Silver"],
    );

    // DominionSim played 48,000 games of each.
    #[rustfmt::skip]
    let references = [
        (&smithy, &ultimate(), [0.7167, 0.0605, 0.2228, 0.7470], 39.356),
        (&witch, &smithy, [0.8403, 0.0169, 0.1429, 0.8487], 45.164),
        (&gardens, &smithy, [0.8184, 0.0036, 0.1780, 0.8202], 36.692),
        (&ultimate(), &basic, [0.8142, 0.0323, 0.1536, 0.8303], 41.158),
        (&laboratory, &council, [0.3110, 0.0601, 0.6289, 0.3410], 35.868),
    ];
    for (first, second, score, turns) in references {
        let played =
            entered(&format!("<playerCollection>{first}{second}</playerCollection>")).play(GAMES);
        assert_score(&played, &played.names()[0], score, 48_000);
        played.turns().assert_agrees(turns, 48_000);
    }
}

#[test]
fn the_equal_strategy_file_reads_well_and_plays_the_same_games() {
    let xml = player(
        "Say &quot;Ah&quot; \\ #1",
        &[
            "Province",
            "Throne_Room, countCardTypeInDeck:Village greaterThan countCardsInDeck:Moat plus:1.5, countTurns equalTo 4",
            "Chapel",
            ESTATE_AT_2,
        ],
    );
    let head = r#" author="Ann" description="One.XXXXTwo&#10;x = 1"><board contents="2 Copper, Spy and Council Room"/>"#;
    let xml = xml.replacen('>', head, 1);
    let expected = r#"# A DominionSim bot, by Ann.
# One.
# Two
# x = 1
game = "dominion"
name = 'Say "Ah" \ #1'

[rules]
buy = [
  "Province",
  "Throne Room if (owned(Village) + owned(Festival)) > owned(Moat) + 1.5 and turn == 4",
  "Chapel",
  "Estate if supply(Province) <= 2",
  # These are never bought. Naming them puts them in the kingdom.
  "Spy if 0",
  "Council Room if 0",
  "Moat if 0",
]
trash = [
  "Curse",
  "any by card.junk if card.junk > 0",
  "Estate if not (supply(Province) <= 2)",
  "Copper if total_money > 6 and (card.spare or picks > 1 and picked + in_hand(Curse) + in_hand(Estate) + in_hand(Copper) >= 4 or picks == 1 and not card.from_hand)",
]

[options]
avoid_losing_end = true
"#;
    assert_eq!(translated(&xml), expected);
    let saved = Contest::of("dominion").file("saved", expected);
    assert_eq!(saved.bot("witch").play(50), entered(&xml).bot("witch").play(50));
}

#[test]
fn every_operand_has_its_words() {
    for (operand, words) in [
        ("-2.5", "-2.5"),
        ("countCardsInDeckNoMats:Village", "(owned(Village) - on_mats(Village))"),
        ("countCardsInHand:Gold", "in_hand(Gold)"),
        ("countCardsInPlay:Gold", "in_play(Gold)"),
        ("countCardsInOpponentsDecks:Curse", "opponent_owned(Curse)"),
        ("countAvailableMoney", "coins"),
        ("getTotalMoneyExcludingMats", "(total_money - money_on_mats)"),
        ("gainsNeededToEndGame", "gains_to_end"),
        ("isActionPhase", "action_phase"),
        ("countBuysLeft", "buys"),
        ("actionsLeft", "actions"),
        ("countVP", "points"),
        ("countMAXOpponentVP", "(points - lead) * (points > lead)"),
        ("countAllCardsInDeck", "deck_size"),
        ("countAllCardsInOpponentsDeck", "next_deck_size"),
        ("countEmptyPiles", "empty_piles"),
        ("countCardsLeftInDrawDeck", "(draw_pile + discard_pile)"),
        ("countCardsLeftInSmallestPile", "smallest_pile"),
        ("countGainedCards", "gained"),
        ("countCardTypeInDeck:Terminal", "owned(Terminal)"),
        (
            "countCardTypeInDeck:Junk",
            "(owned(Copper) + owned(Estate) + owned(Curse) + owned(Ruins) + owned(Shelter))",
        ),
        ("countCardTypeInDeck:Traveller", "owned(Traveller)"),
        ("countOnTavernMat:Duplicate", "on_tavern(Duplicate)"),
        ("countVPon:Temple", "pile_points(Temple)"),
        ("tokensOnBaths", "pile_points(Baths)"),
        ("tokensOnDefiledShrine", "pile_points(Defiled Shrine)"),
        ("isTravellingFairActive", "(events_bought(Travelling Fair) > 0)"),
        ("isSwampHagActive", "(opponent_in_play(Swamp Hag) > 0)"),
        ("isPlusOneCardTokenSet:Moat", "tokens(plus_card)"),
        ("isTrashingTokenPlaced", "tokens(trashing)"),
        ("isMinus$2TokenSet:Witch", "(tokens(minus_cost) > 0 and placed(Witch) > 0)"),
        ("isEstateTokenPlaced:Moat", "tokens(estate)"),
    ] {
        let text = translated(&player(
            "mine",
            &[&format!("Gold, 1 greaterOrEqualThan {operand} multiplyWith:2")],
        ));
        assert!(text.contains(&format!("\"Gold if 1 >= {words} * 2\"")), "{text}");
    }
    let types = "Action Victory Curse Attack Reaction Cycler Card_Advantage Trasher TrashForBenefit Multiplier Base Kingdom";
    for kind in types.split(' ') {
        let text = translated(&player(
            "mine",
            &[&format!("Gold, 1 equalTo countCardTypeInDeck:{kind} minus:1")],
        ));
        assert!(text.contains("owned(") && text.contains(") - 1\""), "{text}");
    }
}

#[test]
fn a_collection_is_several_bots_and_a_nameless_one_is_called_after_its_file() {
    let xml = format!("<playerCollection>{}<player/>{0}</playerCollection>", ultimate());
    assert_eq!(entered(&xml).play(2).names(), ["ultimate", "mine", "ultimate#2"]);
}

#[test]
fn a_file_as_people_save_or_paste_it_reads_like_a_clean_one() {
    let clean = ultimate();
    for saved in [
        format!(
            "\u{feff}<?xml version=\"1.0\" encoding=\"UTF-16\"?>\r\n{}",
            clean.replace('\n', "\r\n")
        ),
        format!("\n\n  <?xml version=\"1.0\"?><!-- mine -->{clean}\n\n"),
        clean.replace("=\"", "= \" ").replace("<buy", "words <note/><buy colour=\"red\""),
        clean.to_lowercase(),
    ] {
        assert_eq!(translated(&saved), translated(&clean));
    }
    let pasted = Contest::of("dominion").store("pasted.txt", &clean).bot("pasted.txt");
    assert_eq!(pasted.bot("witch").play(2).names()[0], "ultimate");
}

#[test]
fn what_is_understood_but_not_imitated_gets_one_notice() {
    let chapel = r#"<buy name="Chapel" strategy="aggressiveTrashing"/>"#;
    let xml = format!(
        r#"<player name="mine"><type name="AppliesPPR"/><type name="Combo"/>{chapel}{chapel}
        <buy name="Remodel" strategy="combo"/><buy name="Gold" strategy="standard"/></player>"#
    );
    let warnings = specs(&xml)[0].notices_as("mine");
    let expected = ["mine: the type AppliesPPR", "combo is not imitated"];
    assert_eq!(warnings.len(), expected.len());
    assert!(
        warnings.iter().zip(expected).all(|(warning, words)| warning.contains(words)),
        "{warnings:?}"
    );
    assert!(translated(&xml).contains("Copper if total_money > 4"));
}

#[test]
fn what_winrate_lacks_is_refused_by_name_and_line() {
    for (rule, cause) in [
        ("Devil$s_Workshop", "does not have the set of Devil's Workshop (Nocturne)"),
        ("Seer, countCardsInDeck:Imp equalTo 0", "Imp (Nocturne); Seer (Renaissance)"),
        ("Gold, countVillagers equalTo 0", "no operand `countVillagers`"),
        ("Gold, countCardTypeInDeck:Night equalTo 0", "no card type `Night`"),
        ("Gold, countVP notEqualTo 0", "no operator `notEqualTo`"),
        ("Gold, countVP equalTo 1 modulo:2", "no operation `modulo`"),
        ("Gold, countVP equalTo 1 divideBy:0", "divides by zero"),
        ("Gold, countVP equalTo constant:NaN", "expected a number, found `NaN`"),
        ("Gold, countCardsInDeck equalTo 1", "has no `attribute`"),
        ("Gold, countVP equalTo", "has no `<right>`"),
        ("Smithey", "did you mean `Smithy`?"),
    ] {
        entered(&format!("\n{}", player("mine", &["Province", rule])))
            .assert_refused(&["mine.xml:4:", cause]);
    }
    for (inside, cause) in [
        ("<start_state/>", "this start has no cards"),
        (r#"<buy name="Young_Witch" bane="Pixie"/>"#, "Pixie (Nocturne)"),
        (r#"<board contents="Moat, Canal"/>"#, "Canal (Renaissance)"),
        (&buy("Gold").repeat(301), "at most 300 rules"),
        (&buy(&format!("Gold{}", ", countTurns equalTo 1".repeat(80))), "over 1000 characters"),
    ] {
        entered(&format!("<player>{inside}</player>")).assert_refused(&["mine.xml:1:", cause]);
    }
}

#[test]
fn one_bot_that_cannot_play_is_left_out_of_its_collection_with_a_notice() {
    let bots =
        [player("first", &["Wharf"]), player("witchy", &["Pooka"]), player("last", &["Gold"])];
    let specs = specs(&format!("<playerCollection>{}</playerCollection>", bots.concat()));
    assert_eq!(Vec::from_iter(specs.iter().map(|spec| &spec.name)), ["first", "last"]);
    let notice =
        "witchy, of the same file, is left out: winrate does not have the set of Pooka (Nocturne)";
    assert_eq!(specs[0].notices, [notice]);
}

#[test]
fn a_bot_brings_its_board_and_its_start() {
    let start = r#"<board contents="Colony, Island"/><start_state><hand contents="3 Gold, Duke"/>
        <drawdeck contents="Silver, 5 Estate"/><discard contents="Moat"/></start_state>"#;
    let first = "Province, countTurns equalTo 1, countAllCardsInDeck equalTo 11, countCardsInSupply:Platinum equalTo 12";
    let second = "Estate, countTurns equalTo 2, countAvailableMoney equalTo 2, countCardsInSupply:Island equalTo 8";
    let xml = player("mine", &[first, second]).replacen('>', &format!(">{start}"), 1);
    assert_eq!(entered(&xml).bot("big-money").fired("buy", 10)[..2], [10, 10]);
}

#[test]
fn a_bot_brings_its_shelters_its_bane_and_its_landmark() {
    let board = r#"<board contents="Baths" Shelters="true" bane="Moat"/>"#;
    let first = "Copper, countTurns equalTo 1, countCardTypeInDeck:Shelter equalTo 3, tokensOnBaths greaterThan 9";
    let xml = player("mine", &[first, "Young_Witch"]).replacen('>', &format!(">{board}"), 1);
    assert!(translated(&xml).contains("bane = \"Moat\""));
    assert_eq!(entered(&xml).bot("big-money").fired("buy", 10)[0], 10);
}

#[test]
fn a_token_goes_where_its_operand_says_and_one_with_no_pile_gets_a_notice() {
    let rules = ["Copper, isMinus$2TokenSet:Moat equalTo 1", "Ferry", "Market"];
    assert!(entered(&player("mine", &rules)).bot("big-money").fired("buy", 10)[0] > 0);
    let notices =
        &specs(&player("mine", &["Lost_Arts, isPlusOneActionTokenSet equalTo 0"]))[0].notices;
    assert!(notices[0].contains("no pile for its token plus_action"), "{notices:?}");
}

#[test]
fn every_imitated_strategy_plays_without_a_notice() {
    for (card, strategy) in [
        ("Governor", "GoldEarlyTrashMid"),
        ("Hermit", "bigTurnBridge"),
        ("Hermit", "MarketSquareCombo"),
        ("Royal_Carriage", "bigTurnBridge"),
        ("Native_Village", "bigTurnBridge"),
        ("Native_Village", "ApothecaryNativeVillage"),
        ("Apothecary", "ApothecaryNativeVillage"),
        ("Duplicate", "dukeEnabler"),
        ("Amulet", "aggressiveTrashing"),
        ("Steward", "modestTrashing"),
    ] {
        let xml = format!(r#"<player><buy name="{card}" strategy="{strategy}"/></player>"#);
        assert!(!translated(&xml).contains("notices"), "{card}");
    }
}

#[test]
fn a_custom_card_can_be_named() {
    let rules = "cards.\"Fool's Gold\" = { cost = 2, types = ['Treasure'], effects = ['coins 2'] }";
    let xml = player("mine", &["Fool$s_Gold, countCardsInDeck:Fool$s_Gold smallerThan 2"]);
    assert_eq!(entered(&xml).rules(rules).bot("big-money").fired("buy", 10), [20]);
}

#[test]
fn a_broken_file_is_refused_with_its_place() {
    entered("<player>\n<buy name=Gold/>").assert_refused(&["not valid XML", "mine.xml:2:11"]);
    entered("<html/>").assert_refused(&["no DominionSim bot"]);
    entered("<playerCollection/>").assert_refused(&["no DominionSim bot"]);
    entered("<player name='a;b'/>").assert_refused(&["holds a `;`", "mine.xml:1:15"]);
    entered("<!DOCTYPE a [<!ENTITY b 'c'>]><player/>").assert_refused(&["DTD"]);
    entered(&"<a>".repeat(100_000)).assert_refused(&["not valid XML"]);
    entered(&"<a/>".repeat(600_000)).assert_refused(&["limit of 2 MiB"]);
    let whole = ultimate().replace("ultimate", "últimàte");
    for (end, _) in whole.trim_end().char_indices() {
        entered(&whole[..end]).assert_refused(&["not valid XML"]);
    }
}

//! Faults of a database and of a list, each of which is mended, named or refused.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::extras::Extras;
use crate::games::weiss::cards::{Card, CardType, Icon};
use crate::games::weiss::import::database;
use crate::games::weiss::{Deck, Weiss};
use crate::input::{Opened, Source};
use crate::internal::weiss::SettingsExt;
use crate::{InputError, Setup};

const DATABASE: &str = include_str!("../../../../../../examples/weiss/database/BKR_W01.json");
const BAKERY: &str = include_str!("../../../../../../examples/weiss/bakery.txt");
const PUMP: &str = "【CONT】 All of your characters get +1000 power and +1 soul.";

#[derive(Clone)]
struct Bakery {
    rows: Vec<Json>,
    list: String,
    setup: Setup,
}

fn bakery() -> Bakery {
    let (rows, setup) = (serde_json::from_str(DATABASE).unwrap(), Setup::default());
    Bakery { rows, list: BAKERY.to_owned(), setup: setup.set("database=cards.json") }
}

impl Bakery {
    /// Changes the card with this number.
    fn with(mut self, number: usize, changes: Json) -> Bakery {
        self.rows[number - 1].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self
    }

    fn listing(self, list: impl Into<String>) -> Bakery {
        Bakery { list: list.into(), ..self }
    }

    fn set(self, assignment: &str) -> Bakery {
        Bakery { setup: self.setup.set(assignment), ..self }
    }

    fn deck(&self) -> Result<Arc<Deck>, InputError> {
        let open = |_: &Path| Ok(Opened::File(serde_json::to_string(&self.rows).unwrap()));
        let list = Source::new("bakery.txt", &self.list);
        let rules = Extras::<Weiss>::new()
            .with_files()
            .load(self.setup.clone(), &[&list], &open)?
            .rules::<Weiss>()?;
        let deck = rules.settings().listed_deck(&list)?;
        deck.check().map(|()| deck)
    }

    #[track_caller]
    fn card(&self, number: usize) -> Card {
        self.deck().unwrap().cards().nth(number - 1).unwrap().0.clone()
    }

    #[track_caller]
    fn caveats(&self) -> String {
        self.deck().unwrap().caveats().join("\n")
    }

    #[track_caller]
    fn refused_with(self, words: &[&str]) -> Bakery {
        let error = self.deck().unwrap_err().to_string();
        assert!(words.iter().all(|words| error.contains(words)), "{error}");
        self
    }

    #[track_caller]
    fn has_the_clean_cards(&self) {
        let codes = |bakery: &Bakery| {
            let deck = bakery.deck().unwrap();
            Vec::from_iter(deck.cards().map(|(card, copies)| (card.code.clone(), copies)))
        };
        assert_eq!(codes(self), codes(&bakery()));
    }
}

#[test]
fn a_climax_gets_the_icon_that_its_reminder_explains() {
    use Icon::*;
    let bounce = "When this card triggers, you may choose 1 of your opponent's characters";
    let cases = [
        (json!(["SOUL"]), "([[return.gif]]: A reminder)".to_owned(), vec![Soul, Return]),
        (json!([]), "([[choice.gif]]: A reminder)".to_owned(), vec![Choice]),
        (json!([]), "（【DRAW】：A reminder）".to_owned(), vec![Draw]),
        (json!([]), "(ComeBack@: A reminder)".to_owned(), vec![Comeback]),
        (json!([]), "([GATE]: A reminder)".to_owned(), vec![Soul, Gate]),
        (json!(["SOUL"]), format!("(: {bounce})"), vec![Soul, Return]),
        (json!([]), "([: When this card triggers, you may draw one card)".to_owned(), vec![Draw]),
    ];
    for (trigger, reminder, icons) in cases {
        for ability in [json!([PUMP, reminder]), json!([format!("{PUMP} {reminder}")])] {
            let bakery = bakery().with(12, json!({"trigger": trigger, "ability": ability}));
            assert_eq!(bakery.card(12).triggers, icons, "{ability}");
            assert!(bakery.caveats().contains("BKR/W01-E012 (Fresh Loaves), which is given the"));
        }
    }
    assert_eq!(bakery().caveats(), "");
}

#[test]
fn what_a_record_does_not_settle_refused_with_with_the_setting_that_does() {
    let reminded = |trigger: Json, text: &str| json!({"trigger": trigger, "ability": [PUMP, text]});
    let unclear = "(: When this card triggers, something new happens)";
    let cases = [
        (3, json!({"soul": 0}), "a character with soul 0", "soul=1"),
        (3, json!({"power": "0"}), "a character with power 0", "power=3000"),
        (13, json!({"ability": ["-"]}), "has no text", &format!("text={PUMP}")),
        (11, json!({"ability": []}), "has no text", "abilities=['effect do draw(1)']"),
        (13, json!({"trigger": []}), "no trigger icon", "triggers=soul,soul"),
        (12, reminded(json!(["SOUL"]), unclear), "lacks the icon", "triggers=soul,shot"),
        (12, reminded(json!(["POOL"]), "(【DRAW】: A reminder)"), "but DRAW in", "triggers=draw"),
    ];
    for (number, changes, cause, correction) in cases {
        let key = format!("cards.BKR/W01-E{number:03}.");
        let faulty = bakery().with(number, changes).set("unknown-abilities=ignore");
        let corrected =
            faulty.refused_with(&[cause, &format!("--set {key}")]).set(&(key + correction));
        assert_eq!(corrected.caveats(), "");
    }
}

#[test]
fn every_card_in_doubt_is_named_at_once() {
    let faulty = bakery().with(1, json!({"soul": 0})).with(3, json!({"soul": 0}));
    faulty.refused_with(&["cards.BKR/W01-E001.soul", "cards.BKR/W01-E003.soul"]);
}

#[test]
fn two_rows_of_one_code_must_agree() {
    let twice = |changes: Json| {
        let mut bakery = bakery();
        bakery.rows.push(bakery.rows[2].clone());
        bakery.with(15, changes)
    };
    assert_eq!(twice(json!({"level": 0, "rarity": "PR", "image": "b.png"})).caveats(), "");
    twice(json!({"ability": [PUMP]})).refused_with(&["has two texts", "cards.BKR/W01-E003.text"]);
    let both = ["both `3000` and `3500` as its power", "--set cards.BKR/W01-E003.power"];
    let corrected = twice(json!({"power": "3500"})).refused_with(&both);
    assert_eq!(corrected.set("cards.BKR/W01-E003.power=3500").card(3).power, 3500);
}

#[test]
fn an_event_that_is_typed_as_a_climax_is_an_event() {
    let bakery = bakery().with(11, json!({"type": "Climax"}));
    assert_eq!((bakery.card(11).card_type, bakery.card(11).cost), (CardType::Event, 1));
    assert!(bakery.caveats().contains("is read as an event"));
}

#[test]
fn soul_icons_on_most_of_a_set_are_pointed_out() {
    let with_icons = |cards: usize| {
        let changes = json!({"level": "0", "trigger": ["SOUL"]});
        (1..=cards).fold(bakery(), |bakery, number| bakery.with(number, changes.clone())).caveats()
    };
    assert!(with_icons(5).contains("may not have its soul icon") && with_icons(2).is_empty());
}

/// Card 3 gives power to these cards.
fn boosting(cards: &str) -> Bakery {
    bakery().with(3, json!({"ability": [format!("【CONT】 All of your {cards} get +500 power.")]}))
}

#[test]
fn a_slip_in_a_name_or_a_trait_is_mended() {
    let with_trait = |bakery: Bakery| bakery.with(1, json!({"attributes": ["Apprentice"]}));
    for (wrong, right) in [
        ("\"Oven Tendr\"", "\"Oven Tender\""),
        ("\"The Oven Tender\"", "\"Oven Tender\""),
        ("《Aprentice》 characters", "《Apprentice》 characters"),
        ("\"Baker\"", "《Baker》 characters"),
    ] {
        let [wrong, right] = [wrong, right].map(|cards| with_trait(boosting(cards)));
        assert_eq!(wrong.card(3).abilities, right.card(3).abilities);
        assert!(wrong.caveats().contains("which the database lacks, and is read as"));
        assert_eq!(right.caveats(), "");
    }
}

#[test]
fn a_name_or_a_trait_that_does_not_exist_is_refused() {
    let text = "cards.BKR/W01-E003.text";
    for (cards, name) in [
        ("《パン》 characters", "the trait `パン`"),
        ("\"Oven Tender\" or \"Stove Minder\"", "`Stove Minder`"),
        ("\"Oven Tender 2\"", "(the nearest is `Oven Tender`)"),
        ("\"SD Oven Tender\"", "`SD Oven Tender`"),
        ("characters with \"Oats\" in their card names", "cards called `Oats`"),
    ] {
        let faulty = boosting(cards).refused_with(&[name, &format!("--set {text}"), "All of your"]);
        assert!(faulty.clone().set("unknown-abilities=ignore").caveats().contains(name));
        assert_eq!(faulty.set(&format!("{text}={PUMP}")).caveats(), "");
    }
}

#[test]
fn a_name_exists_if_the_rules_or_an_ability_give_it() {
    assert_eq!(
        boosting("\"Stove Minder\"").set("cards.BKR/W01-E002.name=Stove Minder").caveats(),
        ""
    );
    let giving = json!({"ability": ["【CONT】 This card gets 《Sticky》."]});
    assert_eq!(boosting("《Sticky》 characters").with(14, giving).caveats(), "");
    assert!(boosting("opponent's 《Cat》 characters").caveats().contains("the trait `Cat`"));
}

#[test]
fn a_word_that_may_be_short_for_a_name_is_pointed_out() {
    let bakery = boosting("characters with \"Rye\" in their card names");
    let caveats = |name: &str| bakery.clone().with(2, json!({"name": name})).caveats();
    assert!(caveats("Sleepy Ryebald").contains("no whole word of the deck's `Sleepy Ryebald`"));
    assert_eq!(caveats("Ryegrass Mower"), "");
}

#[test]
fn a_record_that_was_stored_without_a_review_plays_as_it_did() {
    let stored = bakery()
        .with(3, json!({"soul": 0}))
        .with(12, json!({"trigger": [], "ability": [PUMP, "(【RETURN】: A reminder)"]}))
        .with(13, json!({"trigger": [], "ability": [PUMP, "([[draw.gif]]: A reminder)"]}));
    let extract = Source::new("the database", &serde_json::to_string(&stored.rows).unwrap());
    let cards: Vec<Card> = database::kept(&extract).unwrap().iter().map(|it| it.card()).collect();
    assert_eq!([&cards[11].triggers[..], &cards[12].triggers], [&[Icon::Return][..], &[]]);
    assert!(cards.iter().all(|card| card.doubts.is_empty()));
}

/// A code for each copy.
fn codes() -> impl Iterator<Item = &'static str> {
    BAKERY.lines().flat_map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
        [code, copies, _] => vec![code; copies.parse().unwrap()],
        _ => Vec::new(),
    })
}

fn cockatrice(main: impl Iterator<Item = String>, side: &str) -> String {
    let main: String = main.map(|code| format!(r#"<card number="1" name="{code}" />"#)).collect();
    format!(r#"<cockatrice_deck><zone name="main">{main}</zone>{side}</cockatrice_deck>"#)
}

#[test]
fn any_rarity_may_follow_a_code() {
    for rarity in ["SEC+", "SSP★", "."] {
        let bakery = bakery().listing(BAKERY.replace("E001", &format!("E001{rarity}")));
        bakery.has_the_clean_cards();
        assert_eq!(bakery.caveats(), format!("plays BKR/W01-E001 for BKR/W01-E001{rarity}"));
    }
}

#[test]
fn the_codes_that_wsmtools_rewrites_are_read() {
    let japanese = bakery().listing(cockatrice(codes().map(|code| code.replace("-E", "-")), ""));
    japanese.has_the_clean_cards();
    assert!(japanese.caveats().contains("BKR/W01-E001 for BKR/W01-001"));

    let for_blake = |in_database: &str, in_list: &str| {
        let rows = serde_json::from_str(&DATABASE.replace("W01-E", in_database)).unwrap();
        let list: String = codes().map(|code| code.replace("W01-E", in_list) + "|").collect();
        Bakery { rows, ..bakery() }.listing(list + "\0")
    };
    assert!(for_blake("W03-", "ENW03-").caveats().contains("BKR/W03-001 for BKR/ENW03-001"));
    assert!(for_blake("W104-E", "W104-").caveats().contains("BKR/W104-E001 for BKR/W104-001"));
    for_blake("W01-E", "W01-").refused_with(&["if that is a Japanese code"]);
}

#[test]
fn no_line_that_may_be_a_card_is_dropped_unnamed() {
    let and = |line: &str| bakery().listing(format!("{BAKERY}\n{line}"));
    for mistyped in ["BKR-W01-E014", "BKR/W01E014", "BKR_W01_E014", "W01-E014"] {
        and(mistyped).refused_with(&[&format!("unknown card `{mistyped}`")]);
        and(&format!("2 {mistyped} Keeper")).refused_with(&[mistyped]);
    }
    and("0 BKR/W01-E001, 2 BKR/W01E014").refused_with(&["`BKR/W01E014`"]);
    assert_eq!(and("2 Keeper").caveats(), "leaves out `2 Keeper`, which has no card's code");
    let short = BAKERY.replace("BKR/W01-E003\t", "");
    bakery().listing(short).refused_with(&["46 cards", "leaves out `4 Delivery Cyclist`"]);

    let listed = || codes().map(str::to_owned);
    let with_name = cockatrice(listed().chain(["Keeper".to_owned()]), "");
    bakery().listing(with_name).refused_with(&["unknown card `Keeper`"]);
    let with_name = json!({"cards": Vec::from_iter(codes().chain(["Keeper"]))});
    bakery().listing(with_name.to_string()).refused_with(&["unknown card `Keeper`"]);
    let side = r#"<zone name="side"><card number="2" name="BKR/W01-E014"/></zone>"#;
    let caveats = bakery().listing(cockatrice(listed(), side)).caveats();
    assert_eq!(caveats, "leaves out `2 BKR/W01-E014` of its sideboard");
}

#[test]
fn titles_and_headings_are_no_cards() {
    let list = format!("BKR/W01 Bakery 2\nhttps://decks.example/s12e34\nLevel 1\n8 CX\n{BAKERY}");
    assert_eq!(bakery().listing(list + "Total: 50\n").caveats(), "");
}

#[test]
fn an_erratum_mends_its_own_card_and_only_while_the_fault_is_there() {
    let read = |code: &str, changes: Json| {
        let mut bakery = bakery().with(3, json!({"code": code})).with(3, changes);
        bakery.list = bakery.list.replace("BKR/W01-E003", code);
        let deck = bakery.deck().ok()?;
        let card = deck.cards().find(|(card, _)| card.code == code)?.0.clone();
        Some((card, deck.caveats().join("\n")))
    };
    let lost = json!({"ability": ["【AUTO】 When your climax with in its trigger icon is placed on your climax area, draw 3 cards."]});
    let (card, caveats) = read("5HY/W101-E006", lost.clone()).unwrap();
    assert!(card.abilities[0].to_string().contains("icon(choice)") && caveats.contains("CHOICE"));
    assert!(read("BKR/W01-E003", lost).is_none());

    assert_eq!(read("PJS/S91-E082", json!({"soul": 0})).unwrap().0.soul, 3);
    let (card, caveats) = read("PJS/S91-E082", json!({"soul": 2})).unwrap();
    assert_eq!((card.soul, caveats.as_str()), (2, ""));
}

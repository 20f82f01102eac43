//! Deck lists in every format.

use std::collections::BTreeMap;

use crate::games::weiss::import::code::{in_english, spellings};
use crate::games::weiss::import::decklist::{self, Standing};
use crate::input::Source;

/// Twelve cards four times and one twice. The names hold commas, quotes and numbers.
fn cards() -> impl Iterator<Item = (String, usize, &'static str)> {
    let names = ["Rye, \"Early Riser\"", "100 Loaves", "Oven No. 2", "Mill #3; 7"];
    (1..=13).map(move |n| (format!("ZZ/W01-E{n:03}"), if n == 13 { 2 } else { 4 }, names[n % 4]))
}

fn read(text: &str) -> Result<BTreeMap<String, usize>, String> {
    let mut copies = BTreeMap::new();
    for listed in
        decklist::read(&Source::new("deck.txt", text)).map_err(|error| error.to_string())?
    {
        if matches!(listed.standing, Standing::Card | Standing::Translated) {
            *copies.entry(listed.card.to_uppercase()).or_default() += listed.copies;
        }
    }
    Ok(copies)
}

/// The cards in a layout such as `{copies} {code}`.
fn rows(layout: &str, separator: &str) -> String {
    let rows = cards().enumerate().map(|(index, (code, copies, name))| {
        let row = layout.replace("{code}", &code).replace("{copies}", &copies.to_string());
        row.replace("{name}", name).replace("{row}", &(index + 1).to_string())
    });
    rows.collect::<Vec<_>>().join(separator)
}

fn row_per_copy(row: impl Fn(&str, &str) -> String, separator: &str) -> String {
    let rows = cards().flat_map(|(code, copies, name)| vec![row(&code, name); copies]);
    rows.collect::<Vec<_>>().join(separator)
}

#[track_caller]
fn assert_is_the_deck(text: &str) {
    assert_eq!(read(text), Ok(cards().map(|(code, copies, _)| (code, copies)).collect()), "{text}");
}

#[test]
fn every_export_gives_the_same_deck() {
    let parts = |code: &str, _: &str| {
        format!(
            r#"{{"set": "ZZ", "side": "W", "release": "01", "sid": "{}", "lang": "EN"}}"#,
            &code[7..]
        )
    };
    let exports = [
        format!(
            "Bakery 2\nCharacters \n{}\nEvents \nClimaxes \n",
            rows("{code}\t{copies}\t{name}", "\n")
        ),
        format!("Code,Quantity,Name\n{}", rows("{code},{copies},{name}", "\n")),
        format!(r#"{{"name": "Bakery", "cards": [{}]}}"#, row_per_copy(parts, ",")),
        format!(r#"{{"list": [{}]}}"#, rows(r#"{"card_number": "{code}", "num": {copies}}"#, ",")),
        format!(r#"{{"Name": "Bakery", "Ratios": {{{}}}}}"#, rows(r#""{code}": {copies}"#, ",\n")),
        row_per_copy(|code, _| code.to_owned(), "\n"),
        row_per_copy(|code, _| format!("{code}|"), ""),
        format!(
            r#"<?xml version="1.0"?><cockatrice_deck><zone name="main">{}</zone>
            <zone name="side"><card number="1" name="ZZ/W01-E099"/></zone></cockatrice_deck>"#,
            rows(r#"<card number="{copies}" name="{code}"/>"#, "\n")
        ),
    ];
    for export in exports {
        assert_is_the_deck(&export);
        assert_is_the_deck(&format!("\r\n{}\r\n\r\n", export.replace('\n', " \r\n\r\n")));
        assert_is_the_deck(&export.to_lowercase());
        if !export.starts_with('<') {
            assert_is_the_deck(&format!("My deck\n```\n{export}\n```\n"));
        }
    }
}

#[test]
fn every_way_to_type_a_row_gives_the_same_deck() {
    let layouts = [
        "{copies} {code}",
        "{copies}x {code} {name}",
        "{copies} x {code}",
        "{copies}x{code}",
        "{code} x{copies} {name}",
        "{code} ×{copies}",
        "{code} ({copies})",
        "{code}: {copies}",
        "- {copies} {code} // was ZZ/W01-E099",
        "{copies} {code} {name}",
        "{copies} {name} ({code})",
        "{code};{copies}.0;{name};;",
        "\"{code}\",\"{copies}\"",
        "| {code} | {copies} | {name} |",
        "{row},{code},{copies}",
        "{row}. {code} {copies}",
        "{code}\tRye\t{copies}",
        "\u{a0}{copies}\u{3000}{code}\u{a0}",
    ];
    for layout in layouts {
        assert_is_the_deck(&format!(
            "[Bakery] 50 cards\n# 4 ZZ/W01-E099\n\n{}\n",
            rows(layout, "\n")
        ));
    }
    assert_is_the_deck(&rows("{copies} {code}", ", "));
    assert_is_the_deck(&rows("{copies} {code}", "\n").replace('-', "–"));
}

#[test]
fn rows_may_differ_in_layout_and_a_bare_code_is_one_copy() {
    let copies = read("3 ZZ/W01-E001\nZZ/W01-E002 x2\nZZ/W01-E001\n0 ZZ/W01-E003").unwrap();
    assert_eq!(copies, [("ZZ/W01-E001".to_owned(), 4), ("ZZ/W01-E002".to_owned(), 2)].into());
}

#[test]
fn a_number_in_a_name_is_no_count() {
    assert_is_the_deck(&row_per_copy(|code, name| format!("{code} {name}"), "\n"));
}

#[test]
fn a_broken_list_is_refused_with_its_cause() {
    let broken = [
        (r#"{"list": [{"card_number": "ZZ/W01-E001""#, "deck.txt is not valid JSON"),
        (r#"{"title": "Bakery"}"#, "not a deck list in a known JSON layout"),
        (r#"{"Ratios": {"ZZ/W01-E001": -4}}"#, "`-4` is no number of copies of ZZ/W01-E001"),
        ("<?xml version=\"1.0\"?><cockatrice_deck>", "deck.txt is not valid XML"),
        ("ZZ/W01-E001,4,Rye\nZZ/W01-E002,N/A,Spelt", "this row has no number of copies"),
        ("4 ZZ/W01-E001 or ZZ/W01-E002", "this line has several cards"),
        (&"4 ZZ/W01-E001\n".repeat(20_000), "larger than the limit of 256 KiB"),
    ];
    for (text, cause) in broken {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_code_may_be_a_foil_another_picture_or_an_english_edition() {
    let stands_for = |code: &str, other: &str| spellings(code).contains(&other.to_owned());
    assert!(stands_for("zz/w01-e001sp", "ZZ/W01-E001"));
    assert!(stands_for("ZZ/W01-E001", "ZZ/W01-E001A"));
    assert!(stands_for("ZZ/W01-E001bSP", "ZZ/W01-E001B"));
    assert!(stands_for("ZZ/EN-W01-001R", "ZZ/W01-001"));
    assert!(stands_for("ZZ/ENW01-001", "ZZ/W01-001"));
    assert!(stands_for("ZZ/W01-E001SEC+", "ZZ/W01-E001"));
    assert!(!stands_for("ZZ/W01-T01", "ZZ/W01-TE01"));
    assert_eq!(in_english("ZZ/W01-T01").as_deref(), Some("ZZ/W01-TE01"));
}

//! Levels out the wording that has drifted over the years, and mends typing errors.

use super::tokens::Token;

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

/// Words whose plural or third person says no more than the word itself.
const LEVELLED: &str = "card character event marker name trait position time icon color effect \
    action hand player requirement level get attack become deck room zone area soul lose";

/// Each word, and the others that mean the same or are slips for it.
const SYNONYMS: [(&str, &str); 29] = [
    ("ability", "abilities"),
    ("among", "amongst"),
    ("beginning", "start"),
    ("canceled", "cancelled"),
    ("card's", "cards'"),
    ("center", "centre"),
    ("character", "charaters charcacter charcter charcters chracter chracters"),
    ("character's", "characters'"),
    ("choose", "chooase"),
    ("climax", "climaxes cx cxs"),
    ("do", "does"),
    ("get", "gain gains getes"),
    ("have", "has"),
    ("is", "are"),
    ("multiplied", "multipled"),
    ("opponent", "oppponent"),
    ("opponent's", "opponents oponent's oppponent's"),
    ("phase", "phrase"),
    ("position", "positin postion postition"),
    ("put", "place"),
    ("puts", "places"),
    ("search", "seach"),
    ("separate", "seperate"),
    ("shuffle", "shuflle"),
    ("this", "tihs"),
    ("underneath", "under beneath"),
    ("until", "unitl"),
    ("waiting", "waitimg"),
    ("#reverse", "reverse #reversed"),
];

/// Runs of words, and the words that they are read as. `a|b` is either.
pub(super) const PHRASES: [(&str, &str); 25] = [
    ("his or|/ her", "their"),
    ("he or she", "they"),
    ("waiting room", "waiting-room"),
    ("climax area|zone", "climax-area"),
    ("marker area", "marker-area"),
    ("level area", "level"),
    ("on to", "onto"),
    ("each player", "all player"),
    ("this character|unit", "this card"),
    ("this character's", "this card's"),
    ("your own", "your"),
    ("you deck", "your deck"),
    ("you hand", "your hand"),
    ("you other", "your other"),
    ("you opponent's", "your opponent's"),
    ("you climax-area", "your climax-area"),
    ("your may", "you may"),
    ("your do", "you do"),
    ("your have", "you have"),
    ("by by", "by"),
    ("is is", "is"),
    ("of of", "of"),
    ("with with", "with"),
    (", ,", ","),
    ("until of|end turn", "until end of turn"),
];

/// The token of a word as it is written, or none for an article.
pub(super) fn levelled(written: &str) -> Option<Token> {
    // An icon that has lost its brackets keeps its capitals.
    if ["REST", "STAND", "COUNTER"].contains(&written) {
        return Some(Token::Word(format!("#{}", written.to_lowercase())));
    }
    let text = written.to_lowercase();
    if let Some(number) = NUMBERS.iter().position(|&number| number == text) {
        return Some(Token::Number(number as i32));
    }
    let has = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let stem = text.strip_suffix('s').filter(|stem| has(LEVELLED, stem)).unwrap_or(&text);
    match stem {
        "the" | "thte" => None,
        "a" | "an" => Some(Token::Number(1)),
        _ => {
            let usual = SYNONYMS.iter().find(|(_, others)| has(others, stem));
            Some(Token::Word(usual.map_or(stem, |(usual, _)| usual).to_owned()))
        }
    }
}

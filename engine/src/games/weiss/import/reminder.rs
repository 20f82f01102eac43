//! The trigger icon that a climax's reminder text explains.

use super::record::word;
use crate::games::weiss::cards::Icon;

/// Words that the reminder of only one icon has, for when its picture is lost.
const TELLING_WORDS: [(&str, Icon); 10] = [
    ("triggered this card is cancel", Icon::Shot),
    ("return this card to your hand", Icon::Treasure),
    ("of your opponent's characters", Icon::Return),
    ("hand or put it into your stock", Icon::Choice),
    ("position of your stage", Icon::Standby),
    ("choose a climax", Icon::Gate),
    ("choose a character in your waiting room", Icon::Comeback),
    ("choose a character from your waiting room", Icon::Comeback),
    ("triggers, you may draw", Icon::Draw),
    ("triggers, you may put the top card", Icon::Pool),
];

/// What a climax's text says of its icons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reminder {
    Absent,
    Of(Icon),
    /// It explains an icon, but not one that can be told.
    Unclear,
}

impl Reminder {
    pub(super) fn find(entries: &[String]) -> Reminder {
        let text = entries.join(" ").to_lowercase().replace(" 1 ", " a ").replace(" one ", " a ");
        let asides = || text.split('(').skip(1);
        let is_reminder = |aside: &&str| {
            aside.contains("this card triggers") || aside.contains("triggered this card")
        };
        let told = |aside: &str| TELLING_WORDS.iter().find(|(words, _)| aside.contains(words));
        let by_words = || asides().filter(is_reminder).find_map(told).map(|&(_, icon)| icon);
        match asides().find_map(labelled).or_else(by_words) {
            Some(icon) => Reminder::Of(icon),
            None if asides().any(|aside| is_reminder(&aside)) => Reminder::Unclear,
            None => Reminder::Absent,
        }
    }
}

/// The icon before the colon: `【GATE】`, `[COME BACK]`, `Draw@` or `[[return.gif]]`.
fn labelled(aside: &str) -> Option<Icon> {
    let label = aside.split_once(':')?.0.replace(".gif", "");
    word(&label.matches(char::is_alphabetic).collect::<String>())
}

//! Compiles a card's English text into abilities.
//!
//! An ability is a trigger, a cost, a condition and steps, each read by its own small grammar. It
//! counts only if every word of it is read: there is no partial understanding.

mod ability;
mod amounts;
mod cards;
mod changes;
mod clauses;
mod conditions;
mod costs;
mod destinations;
mod parser;
mod sentences;
mod tokens;
mod triggers;

use crate::games::weiss::cards::{Ability, Card, CardType};
use parser::Parser;
use tokens::Token;

/// Five times the longest printed ability.
const MAX_TOKENS: usize = 1500;

/// One ability, or an event's effect, however the entries of the text had cut it.
#[derive(Default)]
struct Paragraph {
    text: String,
    tokens: Vec<Token>,
    /// Where each token starts in the text.
    starts: Vec<usize>,
}

impl Paragraph {
    fn is_ability(&self) -> bool {
        self.tokens.first().is_some_and(starts_ability)
    }
}

fn starts_ability(token: &Token) -> bool {
    token.is("#auto|#cont|#act")
}

/// Gives `card` the abilities of this text, in the place of those that it had.
pub(crate) fn compile(card: &mut Card, entries: &[String]) {
    (card.abilities, card.not_understood, card.text) = Default::default();
    for Paragraph { text, mut tokens, starts } in paragraphs(entries, card.card_type) {
        let is_effect =
            card.card_type == CardType::Event && !tokens.first().is_some_and(starts_ability);
        let skipped = usize::from(is_effect && tokens[0].is("#counter"));
        card.is_counter |= tokens.drain(..skipped).next().is_some();

        let mut parser = Parser::new(&tokens[..tokens.len().min(MAX_TOKENS)]);
        let rule = if is_effect { Parser::event } else { Parser::ability };
        if let Some(copies) = parser.attempt(Parser::copies_allowed) {
            card.copies = copies;
        } else if let Some(abilities) =
            rule(&mut parser).filter(|_| tokens.len() <= MAX_TOKENS && !parser.is_exhausted())
            && !abilities.iter().any(Ability::nests_too_deep)
        {
            card.abilities.extend(abilities);
        } else {
            let stop = starts.get(skipped + parser.furthest()).map_or(text.len(), |&start| start);
            card.not_understood.push(format!("{}{STOP_MARK}{}", &text[..stop], &text[stop..]));
        }
        card.text.push(text);
    }
}

/// Stands in an ability that is not understood, before the first word that no rule could read.
pub(crate) const STOP_MARK: &str = "▶";

/// One entry may hold several abilities, and one ability may run over several entries.
fn paragraphs(entries: &[String], card_type: CardType) -> Vec<Paragraph> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for entry in entries {
        // The entry before may have announced what this one quotes.
        let announced = paragraphs.last().map_or(&[][..], |last| &last.tokens);
        let tokens::Entry { text, tokens } = tokens::read(entry, announced);
        if tokens.iter().all(|(token, _)| token.is("-|0|.")) {
            continue;
        }
        let (mut depth, mut current, mut copied) = (0, None, 0);
        for (index, (token, span)) in tokens.iter().enumerate() {
            let follows_end = index == 0 || tokens[index - 1].0.is(".|]|>");
            if depth == 0 && follows_end && starts_ability(token) {
                current = None;
                paragraphs.push(Paragraph::default());
            } else if index == 0 && !token.is("<") && card_type == CardType::Event {
                current = paragraphs.iter().position(|paragraph| !paragraph.is_ability());
                paragraphs.extend(current.is_none().then(Paragraph::default));
            } else if paragraphs.is_empty() {
                paragraphs.push(Paragraph::default());
            }
            depth += i32::from(token.is("<")) - i32::from(token.is(">"));

            let last = paragraphs.len() - 1;
            let paragraph = &mut paragraphs[current.unwrap_or(last)];
            let gap = if index == 0 { " " } else { &text[copied..span.start] };
            // Reminder text is left out, but not the space around it.
            let gap = if gap.contains('(') { " " } else { gap };
            paragraph.text += if paragraph.text.is_empty() { gap.trim_start() } else { gap };
            paragraph.starts.push(paragraph.text.len());
            paragraph.text += &text[span.clone()];
            paragraph.tokens.push(token.clone());
            copied = span.end;
        }
    }
    paragraphs
}

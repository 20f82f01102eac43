//! Cuts a card's text into its abilities, however its entries had cut it.

use super::tokens::{self, Token};
use crate::games::weiss::cards::CardType;

/// One ability, or an event's effect, however the entries of the text had cut it.
#[derive(Default)]
pub(super) struct Paragraph {
    pub(super) text: String,
    pub(super) tokens: Vec<Token>,
    /// Where each token starts in the text.
    pub(super) starts: Vec<usize>,
}

impl Paragraph {
    pub(super) fn is_ability(&self) -> bool {
        self.tokens.first().is_some_and(starts_ability)
    }

    /// Drops a last quote that nothing opened, and closes an ability's quotes that are still open.
    fn balance_quotes(&mut self) {
        if self.tokens.len() > 1 && self.tokens.last().is_some_and(|last| last.is("\"")) {
            self.tokens.pop();
        }
        let count = |quote| self.tokens.iter().filter(|token| token.is(quote)).count();
        // In an event, the sentences after a lost quote may be its own again.
        if count("<") == count(">") + 1 && self.is_ability() {
            self.tokens.push(Token::Word(">".to_owned()));
        }
    }

    /// Replaces the phrase that a Replay begins with, if a sentence ends in it.
    fn spell_out(&mut self, replay: &Paragraph) -> bool {
        let said = &replay.tokens[1..];
        let phrase_at = |at: usize| {
            let length = self.tokens[at..].iter().zip(said).take_while(|(a, b)| a == b).count();
            let is_whole = at == 0 || self.tokens[at - 1].is(",|.|and|you|use");
            (length > 0 && is_whole && self.tokens.get(at + length)?.is("."))
                .then_some((at, length))
        };
        let Some((at, length)) = (0..self.tokens.len()).find_map(phrase_at) else { return false };
        let first = at - usize::from(at > 0 && self.tokens[at - 1].is("use"));
        let words = |words: &'static str| words.split(' ').map(|word| Token::Word(word.to_owned()));
        let action = words("perform following action . <")
            .chain(said[length..].iter().cloned())
            .chain(words(">"));
        let (action, start): (Vec<Token>, _) = (action.collect(), self.starts[first]);
        self.starts.splice(first..=at + length, action.iter().map(|_| start));
        self.tokens.splice(first..=at + length, action);
        self.text += &format!(" {}", replay.text);
        true
    }
}

fn starts_ability(token: &Token) -> bool {
    token.is("#auto|#cont|#act|#replay")
}

/// One entry may hold several abilities, and one ability may run over several entries.
pub(super) fn paragraphs(entries: &[String], card_type: CardType) -> Vec<Paragraph> {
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
            let gap = if index == 0 { " " } else { &text[copied.min(span.start)..span.start] };
            // Reminder text is left out, but not the space around it.
            let gap = if gap.contains('(') { " " } else { gap };
            paragraph.text += if paragraph.text.is_empty() { gap.trim_start() } else { gap };
            paragraph.starts.push(paragraph.text.len());
            paragraph.text += &text[span.clone()];
            paragraph.tokens.push(token.clone());
            copied = span.end;
        }
    }
    paragraphs.iter_mut().for_each(Paragraph::balance_quotes);
    with_replays(paragraphs)
}

/// Puts what each Replay says in the place of its phrase, as an action in quotes.
fn with_replays(mut paragraphs: Vec<Paragraph>) -> Vec<Paragraph> {
    while let Some(at) = paragraphs.iter().position(|it| it.tokens[0].is("#replay")) {
        let replay = paragraphs.remove(at);
        let mut is_used = false;
        for paragraph in &mut paragraphs {
            is_used |= paragraph.spell_out(&replay);
        }
        if !is_used {
            paragraphs.insert(at, replay);
            break;
        }
    }
    paragraphs
}

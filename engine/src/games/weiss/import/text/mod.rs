//! Compiles a card's English text into abilities.
//!
//! An ability is a trigger, a cost, a condition and steps, each read by its own small grammar. It
//! counts only if every word of it is read: there is no partial understanding.

mod ability;
mod amounts;
mod bans;
mod cards;
mod changes;
mod choices;
mod clauses;
mod conditions;
mod costs;
mod deeds;
mod destinations;
mod features;
mod paragraphs;
mod parser;
mod performing;
mod places;
mod players;
mod pronouns;
mod sending;
mod sentences;
mod tokens;
mod triggers;
mod wording;

use crate::games::weiss::cards::{Ability, Card, CardType};
use paragraphs::paragraphs;
use parser::Parser;

/// Five times the longest printed ability.
const MAX_TOKENS: usize = 1500;

/// Gives `card` the abilities of this text, in the place of those that it had.
pub(crate) fn compile(card: &mut Card, entries: &[String]) {
    (card.abilities, card.not_understood, card.text) = Default::default();
    for paragraph in paragraphs(entries, card.card_type) {
        let is_effect = card.card_type == CardType::Event && !paragraph.is_ability();
        let paragraphs::Paragraph { text, mut tokens, starts } = paragraph;
        let skipped = usize::from(is_effect && tokens[0].is("#counter"));
        card.is_counter |= tokens.drain(..skipped).next().is_some();

        let mut parser = Parser::new(&tokens[..tokens.len().min(MAX_TOKENS)]);
        let rule = if is_effect { Parser::event } else { Parser::ability };
        if let Some((copies, other)) = parser.attempt(Parser::copies_allowed) {
            (card.copies, card.counts_as) = (copies, other);
        }
        if let Some(abilities) = (parser.is_at_end() && !tokens.is_empty())
            .then(Vec::new)
            .or_else(|| rule(&mut parser))
            .filter(|_| tokens.len() <= MAX_TOKENS && !parser.is_exhausted())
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

//! The language of rules, `WHAT [by VALUE, ...] [if CONDITION]`, which is the same in every game.

mod expression;
mod options;
mod parser;
mod rule;
mod scanner;
#[cfg(test)]
mod tests;
mod word;

pub use expression::Facts;
pub use options::Options;
pub use parser::{KEYWORDS, MAX_RULE_LENGTH, Scope};
pub use rule::{Pick, Rule, RuleList};
pub use scanner::{as_written, is_word_character};
pub use word::Word;

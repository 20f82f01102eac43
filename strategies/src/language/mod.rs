//! Strategy files. Their rules, `WHAT [by VALUE, ...] [if CONDITION]`, are the same in every game.

mod compile;
mod coverage;
mod expression;
mod facts;
mod goal;
mod grammar;
mod names;
mod optimiser;
mod options;
mod parameters;
mod parser;
mod rule;
mod scanner;
mod strategy;
mod syntax;
#[cfg(test)]
mod tests;
mod vocabulary;
mod word;

pub use compile::{MAX_RULES, Sources};
pub use coverage::{Coverage, DecisionUse};
pub(crate) use facts::scan_apart;
pub use facts::{Fact, Facts, Foreknowledge, Purse, Scan};
pub use goal::goals;
pub(crate) use grammar::decisions;
pub use grammar::{CARD, DecisionInfo, EntryFile, Grammar};
pub use options::{FIRST_KEYED, MAX_OPTIONS, Options};
pub use parameters::declared_cards;
pub use parser::{MAX_RULE_LENGTH, parse_condition, parse_rule};
pub use rule::{Lists, Pick};
pub use scanner::as_written;
pub use strategy::{Choice, Sifted, Stance, Strategy};
pub use syntax::{RuleTree, Term, is_inherited};
pub use vocabulary::{Late, Vocabulary};
pub use word::Word;

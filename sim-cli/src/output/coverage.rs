//! Which of a strategy's rules are used.

use std::io::Write;

use anyhow::Result;
use winrate_engine::internal::{listed, percent, with_commas};
use winrate_strategies::internal::DecisionUse;

use super::console::{self, Align, STRONG};
use crate::counts::counted;

/// How often each of the strategy's own rules fired, and which never did.
pub fn print_coverage(decisions: &[DecisionUse], out: &mut dyn Write) -> Result<()> {
    let mut idle = Vec::new();
    for decision in decisions.iter().filter(|decision| !decision.rules.is_empty()) {
        let followers = decisions.iter().filter(|other| other.follows == Some(decision.name));
        let users: Vec<_> =
            [decision].into_iter().chain(followers.filter(|d| d.asked > 0)).collect();
        let asked: u64 = users.iter().map(|user| user.asked).sum();
        let names = listed(users.iter().map(|user| user.name), "and");
        writeln!(out, "\n{STRONG}{names}{STRONG:#}, asked {}", counted(asked, "time"))?;

        let row = |count: u64, words: &str| match count {
            0 => vec!["never".to_owned(), String::new(), words.to_owned()],
            _ => {
                let share = percent(count as f64 / asked as f64, 1);
                vec![with_commas(count), share, words.to_owned()]
            }
        };
        let unanswered: u64 = users.iter().map(|user| user.unanswered).sum();
        let fired: u64 = decision.rules.iter().map(|rule| rule.fired).sum();
        let others = [
            (asked.saturating_sub(fired + unanswered), "(an inherited rule)"),
            (unanswered, "(no rule applied)"),
        ];
        let others = others.into_iter().filter(|&(count, _)| count > 0);
        let own = decision.rules.iter().map(|rule| (rule.fired, &*rule.text));
        let rows = own.chain(others).map(|(count, words)| row(count, words));
        console::table(out, &[("", Align::Right), ("", Align::Right), ("", Align::Left)], rows)?;
        idle.extend(decision.rules.iter().filter(|rule| rule.fired == 0));
    }
    if !idle.is_empty() {
        writeln!(out, "\n{} never fired:", counted(idle.len() as u64, "rule"))?;
        let rows = idle.iter().map(|rule| vec![rule.line.clone(), rule.text.clone()]);
        console::table(out, &[("", Align::Left); 2], rows)?;
    }
    Ok(())
}

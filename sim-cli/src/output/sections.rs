//! What a game says of itself, or of a bot or a file.

use std::io::Write;

use anyhow::Result;
use winrate_strategies::internal::Section;

use super::console::{self, Align, STRONG};

/// Prints each section's terms and their meanings, under its title.
pub fn print_sections(sections: Vec<Section>, out: &mut dyn Write) -> Result<()> {
    for section in sections {
        writeln!(out, "\n{STRONG}{}{STRONG:#}", section.title)?;
        let rows = section.rows.into_iter().map(|(term, about)| vec![term, about]);
        console::table(out, &[("", Align::Left); 2], rows)?;
    }
    Ok(())
}

//! Reads the XML bots of Geronimoo's DominionSim, and writes the equal strategy files.

mod bot;
mod condition;
mod element;
mod habits;
mod lists;

use std::path::Path;
use std::sync::Arc;

use winrate_engine::dominion::Settings;
use winrate_engine::{InputError, Source};

use element::Element;

/// Enough for a collection of some hundreds of bots.
const MAX_BYTES: usize = 2 << 20;

pub(super) fn is_xml(file: &Source) -> bool {
    let extension = Path::new(file.name()).extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("xml") || file.text().trim_start().starts_with('<')
}

/// The bot of a `<player>`, or those of a `<playerCollection>` that can play. The first has a notice
/// for each that cannot.
pub(super) fn import(settings: &Settings, file: &Arc<Source>) -> Result<Vec<String>, InputError> {
    if file.text().len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(InputError::new(format!(
            "{} is larger than the limit of {limit} MiB",
            file.name()
        ))
        .with_help("keep only the bots that you want to run"));
    }
    let document = element::parse(file)?;
    let root = Element::root(&document, file);
    let players: Vec<Element<'_>> = if root.is("player") {
        vec![root]
    } else if root.is("playerCollection") {
        root.children("player").collect()
    } else {
        Vec::new()
    };
    if players.is_empty() {
        return Err(root
            .error("this holds no DominionSim bot")
            .with_help("expected one `<player>`, or a `<playerCollection>` of them"));
    }
    let (mut bots, mut refused) = (Vec::new(), Vec::new());
    for player in players {
        match bot::translate(player, settings) {
            Ok(bot) => bots.push(bot),
            Err(error) => refused.push((player, error)),
        }
    }
    let Some(first) = bots.first_mut() else { return Err(refused.swap_remove(0).1) };
    for (player, error) in refused {
        let name = player.attribute("name").map_or("a bot without a name", |name| name.text);
        let cause = error.to_string();
        first.note(&format!(
            "{name}, of the same file, is left out: {}",
            cause.lines().next().unwrap_or_default()
        ));
    }
    Ok(bots.iter().map(bot::Translation::text).collect())
}

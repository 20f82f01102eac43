//! The cards that the user picks where luck otherwise would: the Bane, and its like.

use crate::games::dominion::cards::definition::{Addition, MAX_MARKET, Role};
use crate::games::dominion::cards::effect::{Act, Effect, Label};
use crate::games::dominion::cards::kinds::{Id, Kind, Type};
use crate::games::dominion::cards::library::Library;
use crate::input::names::same_name;
use crate::{InputError, Value};

/// The settings that name one pile for the token of their name, and the one that lists a market.
pub(crate) const FOR_TOKENS: [&str; 3] = ["bane", "ferryman", "obelisk"];
pub(crate) const MARKET: &str = "black_market";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Chosen {
    /// The card that it is chosen for.
    pub(super) host: Id,
    pub(crate) card: Id,
    /// With none, it is in the market.
    pub(crate) token: Option<Label>,
    /// Whether it is none of the ten.
    pub(crate) is_extra: bool,
}

impl Chosen {
    /// Whether it keeps the pile of a card from being one of the ten.
    pub(crate) fn takes_pile_of(&self, id: Id, library: &Library) -> bool {
        self.is_extra && library[self.card].head == library[id].head
    }

    pub(super) fn is_for(&self, addition: Addition) -> bool {
        self.token == token_of(addition)
    }
}

fn token_of(addition: Addition) -> Option<Label> {
    if let Addition::Pile { token, .. } = addition { Some(token) } else { None }
}

/// Reads the setting `key`, which is one of those above.
pub(super) fn read(key: &str, value: &Value, library: &Library) -> Result<Vec<Chosen>, InputError> {
    let items = value.list()?;
    if matches!(&items[..], [only] if only.text().is_ok_and(|it| same_name(it, "random"))) {
        return Ok(Vec::new());
    }
    let token = (key != MARKET).then(|| library.names.label(key)).transpose()?;
    let most = if token.is_some() { 1 } else { MAX_MARKET };
    if !(1..=most).contains(&items.len()) {
        let wanted = if most == 1 { "one card".to_owned() } else { format!("1 to {most} cards") };
        return Err(value.error(format!("`{key}` takes `random`, or {wanted}")));
    }
    let marks =
        |part: &Effect| matches!(part, Effect::Act(Act::MarkAtRandom(_, it)) if Some(*it) == token);
    let is_host = |&id: &Id| {
        library[id].addition.is_some_and(|it| token_of(it) == token)
            || library[id].abilities.iter().any(|it| library.code.ability(it.1).effect.has(&marks))
    };
    let host = library.ids().find(is_host);
    let host =
        host.ok_or_else(|| value.error(format!("no card of these rules has a use for `{key}`")))?;
    let mut all: Vec<Chosen> = Vec::new();
    for item in &items {
        let named = library.names.card(item.text()?).map_err(|error| error.at(item.place()))?;
        let card = if token.is_some() { library[named].head } else { named };
        let is_an_action_pile =
            library[card].role == Role::Kingdom && library[card].types.has(Type::Action);
        let name = if token.is_some() { library.pile_name(card) } else { library.names.of(card) };
        let addition = library[host].addition;
        if token.is_none() && matches!(library.names.find(item.text()?), Some(Kind::Pile(_))) {
            let cause = format!("{} is a mixed pile", library.pile_name(card));
            return Err(item.error(cause).with_help(format!("name cards of it, such as {name}")));
        } else if card == host || !addition.map_or(is_an_action_pile, |it| it.takes(card, library))
        {
            let cause = format!("{} cannot have {name}", library.names.of(host));
            return Err(item.error(cause).with_help(what_fits(addition)));
        } else if all.iter().any(|it| it.card == card) {
            return Err(item.error(format!("{name} is listed twice")).with_help("leave it out"));
        }
        all.push(Chosen { host, card, token, is_extra: addition.is_some() });
    }
    Ok(all)
}

fn what_fits(addition: Option<Addition>) -> String {
    match addition {
        None => "name an Action pile".to_owned(),
        Some(Addition::Pile { costs: [least, most], is_in_supply, .. }) => {
            let kind = if is_in_supply { "" } else { " that has no `pile_limit`" };
            format!("name a kingdom pile of ${least} to ${most}{kind}")
        }
        Some(Addition::Market(_)) => "name kingdom cards that add no pile".to_owned(),
    }
}

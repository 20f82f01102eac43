//! Says how two runs differ.

use std::fmt::Display;

use winrate_engine::internal::listed;
use winrate_strategies::internal::BotSpec;

use super::run::Run;

fn both<T: PartialEq + Display>(what: &str, ours: T, theirs: T) -> Option<String> {
    (ours != theirs).then(|| format!("{what} ({ours} and {theirs})"))
}

fn bots(what: &str, ours: &[BotSpec], theirs: &[BotSpec]) -> Option<String> {
    let names = |specs: &[BotSpec]| match specs {
        [] => "none".to_owned(),
        _ => specs.iter().map(|spec| &*spec.name).collect::<Vec<_>>().join(";"),
    };
    both(what, names(ours), names(theirs)).or_else(|| {
        let (changed, _) = ours.iter().zip(theirs).find(|(ours, theirs)| ours != theirs)?;
        Some(format!("the strategy of {}", changed.name))
    })
}

impl Run {
    /// What differs from `other`, in words that follow "they differ in".
    pub fn difference(&self, other: &Run) -> Option<String> {
        if self == other {
            return None;
        }
        let (ours, theirs) = (&self.experiment, &other.experiment);
        if let Some(game) = both("the game", &ours.game, &theirs.game) {
            return Some(game);
        }
        let named = |differs: bool, what: &str| differs.then(|| what.to_owned());
        let shard = |run: &Run| run.shard.map_or("none".to_owned(), String::from);
        let differences = [
            both("the rules revision", ours.revision, theirs.revision),
            both("the command", self.question.verb(), other.question.verb())
                .or_else(|| named(self.question != other.question, "--vary or --margin")),
            both("the seed", ours.seed, theirs.seed),
            both("the players", ours.players, theirs.players)
                .or_else(|| named(ours.setup != theirs.setup, "the settings")),
            named(ours.from != theirs.from, "the saved game"),
            named(ours.is_seated != theirs.is_seated, "--from"),
            named(ours.goals != theirs.goals, "the goals"),
            bots("the bots", &ours.bots, &theirs.bots),
            bots("the field", &ours.field, &theirs.field),
            named(ours.defaults != theirs.defaults, "the strategies' defaults"),
            both("the games", self.games, other.games),
            both("the shard", shard(self), shard(other)),
            named(self.logs_games != other.logs_games, "--log-games"),
        ];
        let found = listed(differences.into_iter().flatten(), "and");
        Some(if found.is_empty() { "the contents of their files".to_owned() } else { found })
    }
}

//! What a sweep varies.

use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_engine::internal::{MAX_PLAYERS, same_name};
use winrate_strategies::internal::{Experiment, split_outside_quotes};

/// The most points in a sweep.
const MAX_POINTS: usize = 1000;

/// One `--vary`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    /// A setting, `players`, or `BOT.PARAMETER`.
    pub key: String,
    /// What it is set to, in turn.
    pub values: Vec<String>,
}

fn too_many_points() -> InputError {
    InputError::new("a sweep has at most 1,000 points").with_help("list fewer values")
}

impl Axis {
    /// Reads `KEY=VALUES`: a list of values and of ranges that include their ends.
    pub fn parse(typed: &str) -> Result<Axis, InputError> {
        let malformed = |cause: &str| {
            InputError::new(format!("--vary {typed} {cause}"))
                .with_help("write KEY=VALUES, such as BOT.PARAMETER=0..4 or max_turns=20,30,40")
        };
        let (key, list) = typed.split_once('=').ok_or_else(|| malformed("has no `=`"))?;
        let mut values: Vec<String> = Vec::new();
        for item in items(list).into_iter().filter(|item| !item.is_empty()) {
            let is_number = |end: &str| end.trim().parse::<f64>().is_ok();
            let range = item.split_once("..").filter(|(first, _)| is_number(first));
            let Some((first, last)) = range else {
                values.push(item.to_owned());
                continue;
            };
            let whole = |end: &str| end.trim().trim_start_matches('=').parse::<i64>().ok();
            match whole(first).zip(whole(last)) {
                Some((first, last)) if first <= last => {
                    values.extend((first..=last).take(MAX_POINTS + 1).map(|v| v.to_string()));
                }
                _ => return Err(malformed("has a range that does not rise between whole numbers")),
            }
            if values.len() > MAX_POINTS {
                return Err(too_many_points());
            }
        }
        if key.trim().is_empty() || values.is_empty() {
            return Err(malformed("lacks a key or its values"));
        }
        Ok(Axis { key: key.trim().to_owned(), values })
    }

    /// As [`parse`](Axis::parse). A bot's parameter that is a card needs no values: it then takes
    /// each that its file lists.
    pub fn of(typed: &str, experiment: &Experiment) -> Result<Axis, InputError> {
        let bare = Axis { key: typed.trim().to_owned(), values: Vec::new() };
        let cards = bare
            .parameter(experiment)
            .and_then(|(bot, key)| experiment.specs().nth(bot)?.cards_of(key));
        cards.map_or_else(|| Axis::parse(typed), |values| Ok(Axis { values, ..bare }))
    }

    /// Whether it varies a key of the position.
    pub fn is_of_position(&self) -> bool {
        self.key.split('.').next().is_some_and(|first| same_name(first, "position"))
    }

    /// The key of the card that it varies, if it varies one.
    pub fn card(&self) -> Option<&str> {
        let quote =
            |piece: &str, c| (piece.trim().is_empty() && matches!(c, '"' | '\'')).then_some(c);
        let (parts, _) = split_outside_quotes(&self.key, |c| c == '.', quote);
        let part =
            |at: usize| Some(self.key[parts.get(at)?.clone()].trim().trim_matches(['"', '\'']));
        let depth = ["cards", "expansions"]
            .iter()
            .position(|table| part(0).is_some_and(|it| same_name(it, table)))?;
        part(depth + 1)
    }

    /// Its words on the command line.
    pub fn words(&self) -> [String; 2] {
        ["--vary".to_owned(), format!("{}={}", self.key, self.values.join(","))]
    }

    /// The position of the bot whose parameter it varies, and the parameter.
    pub fn parameter(&self, experiment: &Experiment) -> Option<(usize, &str)> {
        let (bot, parameter) = self.key.rsplit_once('.')?;
        let schedule = experiment.schedule().ok()?;
        let names = schedule.names().iter();
        // `mine.copies` also finds a bot that was given as `mine:other=1`, if only one was.
        let exact = names.clone().position(|name| same_name(name, bot));
        let by_stem: Vec<usize> =
            names.enumerate().filter(|(_, name)| has_stem(name, bot)).map(|(bot, _)| bot).collect();
        match (exact, &by_stem[..]) {
            (Some(bot), _) | (None, &[bot]) => Some((bot, parameter)),
            _ => None,
        }
    }

    /// Sets one of its values.
    pub(super) fn apply(&self, value: &str, experiment: &mut Experiment) -> Result<(), InputError> {
        if let Some((bot, parameter)) = self.parameter(experiment) {
            if ["name", "deck", "command"].iter().any(|fixed| same_name(fixed, parameter)) {
                return Err(InputError::new(format!("a bot's {parameter} cannot be varied"))
                    .with_help("give each as a bot of its own, and the others after --against"));
            }
            let mut specs = experiment.bots.iter_mut().chain(&mut experiment.field);
            let spec = specs.nth(bot).expect("the schedule names every spec");
            let mut given = spec.parameters.split(',').filter_map(|given| given.split_once('='));
            if given.any(|(key, _)| same_name(key, parameter)) {
                return Err(InputError::new(format!("`{parameter}` is both given and varied"))
                    .with_help(format!("leave it out of {}", spec.name)));
            }
            let comma = if spec.parameters.is_empty() { "" } else { "," };
            spec.parameters += &format!("{comma}{parameter}={value}");
        } else if experiment.from.is_some() {
            return Err(InputError::new(format!("a saved game has its own `{}`", self.key))
                .with_help(
                    "`position` in play writes it as a file, all of whose keys can be varied",
                ));
        } else if same_name(&self.key, "players") {
            let players = value.parse().ok().filter(|count| (1..=MAX_PLAYERS).contains(count));
            experiment.players = players.ok_or_else(|| {
                InputError::new(format!("no game is for {value} players"))
                    .with_help("give numbers from 1 to 4")
            })?;
        } else if let Some((stem, _)) = self.key.rsplit_once('.')
            && experiment.specs().any(|spec| has_stem(&spec.name, stem))
        {
            return Err(InputError::new(format!("several bots are called {stem}"))
                .with_help("give the one to vary a name of its own, with `name=`"));
        } else {
            experiment.setup = experiment.setup.clone().set(&format!("{}={value}", self.key));
        }
        Ok(())
    }
}

fn has_stem(name: &str, stem: &str) -> bool {
    name.split(':').next().is_some_and(|own| same_name(own, stem))
}

/// Splits at the commas outside quotes and brackets.
fn items(list: &str) -> Vec<&str> {
    let closer =
        |_: &str, c| [('"', '"'), ('[', ']')].into_iter().find(|it| it.0 == c).map(|it| it.1);
    let (items, _) = split_outside_quotes(list, |c| c == ',', closer);
    items.into_iter().map(|item| list[item].trim()).collect()
}

/// Every combination of the axes' values. The last axis changes fastest.
pub(super) fn grid(axes: &[Axis]) -> Result<Vec<Vec<String>>, InputError> {
    let mut points = vec![Vec::new()];
    for (place, axis) in axes.iter().enumerate() {
        if axes[..place].iter().any(|other| same_name(&other.key, &axis.key)) {
            return Err(InputError::new(format!("`{}` is varied twice", axis.key))
                .with_help("list all its values in one --vary"));
        }
        if !(1..=MAX_POINTS).contains(&(points.len() * axis.values.len())) {
            return Err(too_many_points());
        }
        let extend = |point: &Vec<String>| -> Vec<Vec<String>> {
            let values = axis.values.iter().map(std::slice::from_ref);
            values.map(|value| [point, value].concat()).collect()
        };
        points = points.iter().flat_map(extend).collect();
    }
    Ok(points)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_lists_and_ranges_that_include_their_end() {
        let values = |typed| Axis::parse(typed).unwrap().values;
        assert_eq!(values("a=-1..1, 5,0.5,"), ["-1", "0", "1", "5", "0.5"]);
        assert_eq!(values(r#"a="x,y",["p","q"],../z"#), [r#""x,y""#, r#"["p","q"]"#, "../z"]);
    }

    #[test]
    fn a_malformed_or_huge_axis_is_refused() {
        for typed in ["a", "=1", "a=", "a=3..1", "a=0.5..2", "a=1..", "a=0..9223372036854775807"] {
            assert!(Axis::parse(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn an_axis_knows_the_card_that_it_varies() {
        for (key, card) in [
            ("cards.Cutter.cost", Some("Cutter")),
            ("Cards.\"Dr. No\".cost", Some("Dr. No")),
            ("cards.King's Court.cost", Some("King's Court")),
            ("expansions.mine.Lamp.cost", Some("Lamp")),
            ("smithy.copies", None),
        ] {
            assert_eq!(Axis { key: key.to_owned(), values: Vec::new() }.card(), card);
        }
    }

    #[test]
    fn two_axes_make_a_grid() {
        let axes = ["a=1,2", "b=x,y"].map(|typed| Axis::parse(typed).unwrap());
        assert_eq!(grid(&axes).unwrap(), [["1", "x"], ["1", "y"], ["2", "x"], ["2", "y"]]);
    }
}

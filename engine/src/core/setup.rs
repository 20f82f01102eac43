//! How the user wants a game to be set up, and the checks that make rules of it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::description::{place_of_players, players_of, seat_named};
use super::rules::Rules;
use super::sheet::{COMMON_SETTINGS, OwnCard};
use crate::input::names::same_name;
use crate::input::{Attachment, Source, Table};
use crate::{Game, InputError, PositionFile, Setting, Sheet, Value};

/// What messages call a game's own rules file.
const DEFAULT_RULES: &str = "the default rules";
const DEFAULT_MAX_TURNS: u32 = 1000;
const HIGHEST_MAX_TURNS: u32 = 1_000_000;

/// What a game declares of its settings, as data, so that the code that checks them is compiled
/// once for all games.
struct Declaration {
    name: &'static str,
    players: RangeInclusive<usize>,
    default_players: usize,
    settings: &'static [Setting],
    default_rules: &'static str,
}

impl Declaration {
    fn of<G: Game>() -> Declaration {
        Declaration {
            name: G::NAME,
            players: G::PLAYERS,
            default_players: G::DEFAULT_PLAYERS,
            settings: G::SETTINGS,
            default_rules: G::DEFAULT_RULES,
        }
    }
}

/// How the user wants a game to be set up, not yet checked. By default, as it is printed.
///
/// ```
/// use winrate_engine::{Setup, catan::Catan};
///
/// let rules = Setup::default().players(3).set("points=8").rules::<Catan>();
/// assert_eq!(rules.unwrap().players(), 3);
///
/// let slip = Setup::default().set("pionts=8").rules::<Catan>().err().unwrap();
/// assert!(slip.to_string().contains("did you mean `points`?"));
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    players: Option<usize>,
    rules_files: Vec<Arc<Source>>,
    assignments: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Attachment>,
    /// The default rules of an earlier day, which stand for today's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    defaults: Option<Arc<Source>>,
}

/// A setting that names a file counts by what the file held, not by its path.
impl PartialEq for Setup {
    fn eq(&self, other: &Setup) -> bool {
        (self.players, &self.rules_files, &self.attachments)
            == (other.players, &other.rules_files, &other.attachments)
            && self.defaults == other.defaults
            && self.plain_assignments().eq(other.plain_assignments())
    }
}

impl Setup {
    /// Sets the number of players.
    pub fn players(self, players: usize) -> Setup {
        Setup { players: Some(players), ..self }
    }

    /// Adds the text of a rules file. Errors call it `name`.
    pub fn rules_file(mut self, name: &str, text: &str) -> Setup {
        self.rules_files.push(Source::new(name, text));
        self
    }

    /// Adds one `KEY=VALUE`, as `--set` takes it. It overrides the rules files.
    pub fn set(mut self, assignment: &str) -> Setup {
        self.assignments.push(assignment.to_owned());
        self
    }

    fn values_under(&self, game: &Declaration) -> Result<Vec<(Setting, String)>, InputError> {
        let sheet = self.sheet_under(game)?;
        let in_words = |setting: &Setting| {
            sheet.defaults.get(setting.key)?;
            let items = sheet.get(setting.key).ok()?.items().ok()?;
            let texts: Result<Vec<&str>, _> = items.iter().map(Value::text).collect();
            Some((*setting, texts.ok()?.join(", ")))
        };
        Ok(game.settings.iter().chain(COMMON_SETTINGS).filter_map(in_words).collect())
    }

    pub(crate) fn attaching(self, attachments: Vec<Attachment>) -> Setup {
        Setup { attachments, ..self }
    }

    fn plain_assignments(&self) -> impl Iterator<Item = &String> {
        self.assignments.iter().filter(|assignment| {
            let key = assignment.split('=').next().unwrap_or_default();
            !self.attachments.iter().any(|attachment| attachment.is_for(key))
        })
    }

    /// Checks all of it against a game.
    ///
    /// # Errors
    /// For the first thing that the game does not have or cannot take.
    pub fn rules<G: Game>(&self) -> Result<Rules<G>, InputError> {
        Rules::of(&self.sheet::<G>()?)
    }

    pub(crate) fn sheet<G: Game>(&self) -> Result<Sheet, InputError> {
        self.sheet_under(&Declaration::of::<G>())
    }

    /// The rules files, and then each assignment.
    fn layers(&self) -> impl Iterator<Item = Result<Table, InputError>> {
        let assignments = self.assignments.iter().map(|assignment| {
            let source = Source::new("--set", assignment);
            Table::parse_assignment(&source, 0..source.text().len())
        });
        self.rules_files.iter().map(Table::parse).chain(assignments)
    }

    /// All that the user has set, but for what cannot be read.
    fn own_keys(&self) -> Table {
        let mut keys = Table::default();
        self.layers().flatten().for_each(|layer| keys.overlay(layer));
        keys
    }

    fn sheet_under(&self, game: &Declaration) -> Result<Sheet, InputError> {
        let players = self.players_or(game.default_players);
        check_players(game, players, self)?;
        let mut defaults = default_rules(game.default_rules)?;
        if let Some(pinned) = self.defaults.as_ref().filter(|it| it.text() != game.default_rules) {
            // Not laid over today's, whose new cards would then change the deal.
            defaults = Arc::new(Table::parse(pinned)?.or(&defaults));
        }
        let (mut keys, mut own) = (Table::clone(&defaults), Table::default());
        for layer in self.layers() {
            let layer = layer?;
            check_keys(game, &layer, players)?;
            own.overlay(layer.clone());
            keys.overlay(layer);
        }
        let max_turns = keys.read("max_turns", |value| value.integer(1..=HIGHEST_MAX_TURNS))?;
        let max_turns = max_turns.unwrap_or(DEFAULT_MAX_TURNS);
        let attachments = self.attachments.clone();
        Ok(Sheet { players, max_turns, keys, defaults, own, attachments })
    }
}

/// Parses a game's default rules once, though one command reads them five times or more.
fn default_rules(text: &'static str) -> Result<Arc<Table>, InputError> {
    static PARSED: Mutex<BTreeMap<&str, Arc<Table>>> = Mutex::new(BTreeMap::new());
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if !parsed.contains_key(text) {
        parsed.insert(text, Arc::new(Table::parse(&Source::new(DEFAULT_RULES, text))?));
    }
    Ok(Arc::clone(&parsed[text]))
}

fn check_players(game: &Declaration, players: usize, of: &Setup) -> Result<(), InputError> {
    if game.players.contains(&players) {
        return Ok(());
    }
    let allowed = match game.players.clone().into_inner() {
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("{fewest} to {most}"),
    };
    let error = InputError::new(format!("{} is for {allowed} players, not {players}", game.name));
    let keys = of.own_keys();
    let position = keys.get(Setting::POSITION.key).and_then(|it| it.table().ok());
    Err(match position.and_then(|it| place_of_players(it, players)) {
        Some(place) => error.at(place),
        None => error
            .with_help(format!("give --players {allowed}; any number of bots can still take part")),
    })
}

fn check_keys(game: &Declaration, layer: &Table, players: usize) -> Result<(), InputError> {
    if let Some(named) = layer.get("game")
        && !same_name(named.text()?, game.name)
    {
        return Err(named.error(format!(
            "these rules are for {}, not {}",
            named.text()?,
            game.name
        )));
    }
    if let Some(rules) = layer.get("rules") {
        let help = "give a strategy file as a bot, without --rules";
        return Err(rules.error("this is a strategy, not a game's rules").with_help(help));
    }
    if let Some(position) = layer.get("position")
        && !game.settings.iter().any(|setting| setting.key == Setting::POSITION.key)
    {
        let error = position.error(format!("{} cannot start from a position", game.name));
        return Err(error.with_help("--from takes a saved game of it"));
    }
    let settings = game.settings.iter().chain(COMMON_SETTINGS);
    let keys: Vec<&str> = settings.map(|setting| setting.key).chain(["game", "seat"]).collect();
    layer.allow_only("setting", &keys)?;

    let Some(seats) = layer.read("seat", Value::table)? else { return Ok(()) };
    let per_seat = game.settings.iter().filter(|setting| setting.is_per_seat);
    let keys: Vec<&str> = per_seat.map(|setting| setting.key).collect();
    for (number, own) in seats.iter() {
        seat_named(number.name(), number.place(), players)?;
        own.table()?.allow_only("setting of a seat", &keys)?;
    }
    Ok(())
}

/// For stored runs, and for forms.
pub trait SetupExt {
    /// Writes today's default rules and cards into it, unless it holds some already.
    fn pinned<G: Game>(self) -> Setup;

    /// Each setting's value in words, but for those that are tables or have no default.
    fn values<G: Game>(&self) -> Result<Vec<(Setting, String)>, InputError>;

    /// The cards that it adds or changes.
    fn own_cards<G: Game>(&self) -> Result<Vec<OwnCard>, InputError>;

    /// Whether it has a `[position]`.
    fn has_position(&self) -> bool;

    /// The players that it was given, or that its position has, or else the `usual` number.
    fn players_or(&self, usual: usize) -> usize;

    /// A position of a game under these settings, as a file that needs no other.
    fn position_text(&self, game: &str, players: usize, position: &PositionFile) -> String;
}

impl SetupExt for Setup {
    fn pinned<G: Game>(mut self) -> Setup {
        self.defaults.get_or_insert_with(|| Source::new(DEFAULT_RULES, G::DEFAULT_RULES));
        self
    }

    fn values<G: Game>(&self) -> Result<Vec<(Setting, String)>, InputError> {
        self.values_under(&Declaration::of::<G>())
    }

    fn own_cards<G: Game>(&self) -> Result<Vec<OwnCard>, InputError> {
        let keys = self.own_keys();
        let has_any = keys.get("cards").or(keys.get("expansions")).is_some();
        Ok(if has_any { self.sheet::<G>()?.own_cards() } else { Vec::new() })
    }

    fn has_position(&self) -> bool {
        self.own_keys().get(Setting::POSITION.key).is_some()
    }

    fn players_or(&self, usual: usize) -> usize {
        self.players.unwrap_or_else(|| {
            let keys = self.own_keys();
            let position = keys.get(Setting::POSITION.key).and_then(|it| it.table().ok());
            let (given, highest_seat) = position.map_or((None, 0), players_of);
            given.unwrap_or(usual.max(highest_seat))
        })
    }

    fn position_text(&self, game: &str, players: usize, position: &PositionFile) -> String {
        position.text(game, players, &self.own_keys())
    }
}

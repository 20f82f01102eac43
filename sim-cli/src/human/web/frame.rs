//! What the server and the page say to each other. page/types.d.ts is the page's side.

use std::sync::Arc;

use hyper::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use winrate_engine::internal::{GameTable, TableError};
use winrate_engine::scene::Scene;
use winrate_engine::{InputError, Next, Seat};

use super::order::Order;
use crate::human::advice::Odds;
use crate::human::choices::OpenChoice;
use crate::human::names::{Conclusion, Names};
use crate::human::saved::Keys;

/// All that one viewer sees, but for the log.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Frame {
    pub(super) game: String,
    /// Counts the changes that this viewer has seen. A move names the step that it answers.
    pub(super) step: u64,
    pub(super) you: Seat,
    pub(super) names: Names,
    pub(super) scene: Scene,
    pub(super) deciding: Option<Seat>,
    pub(super) result: Option<Conclusion>,
    pub(super) choices: Vec<OpenChoice>,
    /// `None` where moves are never taken back.
    pub(super) can_undo: Option<bool>,
    /// Who has asked for another game.
    pub(super) ready: Vec<Seat>,
    /// By seat, why another person is not here, in words that follow their name.
    pub(super) absences: Vec<Option<&'static str>>,
    pub(super) warnings: Vec<String>,
    pub(super) replay: Option<Position>,
}

impl Frame {
    /// A frame of nothing but the table.
    pub(super) fn new(game: &str, table: &GameTable, names: &Names, scene: Scene) -> Frame {
        Frame {
            game: game.to_owned(),
            step: 0,
            you: Seat::FIRST,
            names: names.clone(),
            scene: names.put_in_scene(scene),
            deciding: if let Next::Decide(seat) = table.next() { Some(seat) } else { None },
            result: names.conclusion(table),
            choices: Vec::new(),
            can_undo: None,
            ready: Vec::new(),
            absences: Vec::new(),
            warnings: Vec::new(),
            replay: None,
        }
    }
}

/// Where a replay stands.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Position {
    /// Which game of its tournament it is.
    pub(super) caption: String,
    pub(super) at: usize,
    pub(super) last: usize,
    pub(super) turns: Vec<usize>,
    /// Which of the scene's moves comes next.
    pub(super) coming: Option<usize>,
}

/// A line of the log.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Line {
    seat: Option<Seat>,
    kind: &'static str,
    text: String,
}

impl Line {
    /// A table's log: as a seat saw it, or else all of it.
    pub(super) fn all(table: &GameTable, watcher: Option<Seat>, names: &Names) -> Vec<Line> {
        let log = table.log(watcher, 0);
        log.iter()
            .map(|it| Line { seat: it.seat, kind: it.kind, text: names.sentence(it) })
            .collect()
    }
}

/// The latest word for one viewer.
#[derive(Debug, PartialEq)]
pub(super) enum Update {
    Table(Box<Frame>, Vec<Line>),
    Lobby {
        /// What can be chosen, as JSON. It never changes.
        games: Arc<str>,
        /// The rooms and the saved games.
        news: Value,
    },
    Farewell(String),
}

impl Update {
    /// As JSON, for a page that was last sent `previous`.
    pub(super) fn message(&self, previous: Option<&Update>) -> String {
        let data = match self {
            Update::Farewell(words) => json!({ "farewell": words }),
            Update::Lobby { games, news } if previous.is_none() => {
                return format!(r#"{{"games":{games},"lobby":{news}}}"#);
            }
            Update::Lobby { news, .. } => json!({ "lobby": news }),
            Update::Table(frame, log) => {
                let known =
                    if let Some(Update::Table(_, known)) = previous { &known[..] } else { &[] };
                let kept = log.iter().zip(known).take_while(|(new, old)| new == old).count();
                json!({ "frame": frame, "kept": kept, "lines": log[kept..] })
            }
        };
        data.to_string()
    }
}

/// What a page asks for. It cannot name a seat: its link does that.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Action {
    Move {
        step: u64,
        words: String,
    },
    Undo {
        step: u64,
    },
    Hint,
    /// Judges one of the viewer's decisions, counted from 0, in a game that is over.
    Review {
        decision: usize,
    },
    Save,
    Quit,
    Again,
    Rename {
        name: String,
    },
    Choose {
        key: String,
        value: String,
    },
    Seek {
        to: usize,
    },
    /// In the lobby: opens a room, and takes its first person's seat.
    Open {
        name: String,
        order: Order,
    },
    /// In the lobby: opens a room for a saved game.
    Reopen {
        file: String,
    },
    /// In the lobby: takes a free seat.
    Take {
        name: String,
        room: String,
        person: usize,
    },
    /// A page has connected.
    #[serde(skip)]
    Join,
    /// A page has gone.
    #[serde(skip)]
    Leave,
    /// The lobby has given this seat to someone.
    #[serde(skip)]
    Sit {
        name: Option<String>,
        keys: Keys,
    },
}

/// The answer to an action.
#[derive(Debug, Default, Serialize)]
pub(super) struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) message: Option<String>,
    /// The words of the move to point out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hint: Option<String>,
    /// The best moves, and how often each wins.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) odds: Vec<Odds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) review: Option<ReviewStep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seat: Option<SeatLink>,
}

/// One step of a review.
#[derive(Debug, Serialize)]
pub(super) struct ReviewStep {
    /// How many decisions there are.
    pub(super) decisions: usize,
    pub(super) columns: [&'static str; 8],
    /// What the decision cost, and its row.
    pub(super) loss: f64,
    pub(super) cells: Vec<String>,
    pub(super) is_mistake: bool,
    pub(super) notices: Vec<String>,
}

/// A seat that the lobby hands over.
#[derive(Debug, Serialize)]
pub(super) struct SeatLink {
    pub(super) room: String,
    pub(super) person: usize,
    pub(super) link: String,
}

impl Reply {
    pub(super) fn saying(message: impl Into<String>) -> Reply {
        Reply { message: Some(message.into()), ..Reply::default() }
    }
}

/// Why a request changed nothing.
#[derive(Debug)]
pub(super) struct Refusal(pub(super) StatusCode, pub(super) String);

impl Refusal {
    pub(super) fn new(status: StatusCode, why: &str) -> Refusal {
        Refusal(status, why.to_owned())
    }

    /// The request might have been right at another time, or from another seat.
    pub(super) fn untimely(why: &str) -> Refusal {
        Refusal::new(StatusCode::CONFLICT, why)
    }
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Refusal {
        // A page is never quoted a file of this machine.
        let why = error.unplaced().to_string().replace("\nhelp: ", "; ");
        Refusal(StatusCode::UNPROCESSABLE_ENTITY, why)
    }
}

impl From<TableError> for Refusal {
    fn from(error: TableError) -> Refusal {
        match error {
            TableError::Refused(refused) => refused.into(),
            fatal => Refusal(StatusCode::UNPROCESSABLE_ENTITY, fatal.to_string()),
        }
    }
}

//! The files that a result folder may have.

/// The checkpoint, from which all other files can be made again.
pub const CHECKPOINT: &str = "run.json";
/// The checkpoint of `tune`.
pub const TUNE_CHECKPOINT: &str = "tune.json";
/// The best strategies of a search.
pub const LEADER_FILES: [&str; 3] = ["best.toml", "leader-2.toml", "leader-3.toml"];
/// How each round's champion did.
pub const TUNE_TABLE: &str = "tune.csv";
/// The same, as a chart.
pub const TUNE_PLOT: &str = "tune.svg";
/// The checkpoint of `train`.
pub const TRAIN_CHECKPOINT: &str = "train.json";
/// How each of its plans did against each opponent.
pub const TRAIN_TABLE: &str = "train.csv";
/// All that it has found.
pub const TRAIN_PAGE: &str = "train.html";
/// The files that `report` writes.
pub const REPORT_FILES: [&str; 3] = ["report.html", "stats.csv", "acquired.csv"];
pub(super) const TABLES: [&str; 3] = ["standings.csv", "matchups.csv", "seats.csv"];
pub(super) const SWEEP_FILES: [&str; 2] = ["sweep.csv", "sweep.svg"];
pub(super) const FINISHED_LOG: &str = "games.csv";
pub(super) const GROWING_LOG: &str = "games.csv.part";
/// The table and the plot of a run's goals.
pub const GOAL_FILES: [&str; 2] = ["goals.csv", "goals.svg"];
/// What `analyse` writes: the table of a position or of a review, and all that it found.
pub const ANALYSIS_FILES: [&str; 3] = ["moves.csv", "review.csv", "analysis.json"];
/// The checkpoint of `cards`.
pub const ASSAY_CHECKPOINT: &str = "cards.json";
/// Its table and its page.
pub const ASSAY_FILES: [&str; 2] = ["cards.csv", "cards.html"];

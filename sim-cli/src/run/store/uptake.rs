//! How a run's bots took to the cards that the user has added, changed or varied.

use serde::{Deserialize, Serialize};

/// What a sample of one point's games showed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Uptake {
    /// For each bot, the games that were watched.
    pub games: Vec<u64>,
    /// Each card that the run varies, with the copies that each bot acquired in those games.
    pub varied: Vec<(String, Vec<u64>)>,
    /// The custom or changed cards that no bot acquired.
    pub shunned: Vec<String>,
}

impl Uptake {
    /// The copies of a varied card that a bot, or else the average one, acquires in a game.
    pub fn mean(&self, card: &str, bot: Option<usize>) -> Option<f64> {
        let (_, copies) = self.varied.iter().find(|(name, _)| name == card)?;
        let of = |counts: &[u64]| match bot {
            Some(bot) => counts.get(bot).map_or(0.0, |&count| count as f64),
            None => counts.iter().map(|&count| count as f64).sum(),
        };
        (of(&self.games) > 0.0).then(|| of(copies) / of(&self.games))
    }
}

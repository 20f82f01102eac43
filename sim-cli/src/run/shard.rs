//! One part of a run, for one machine.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MAX_SHARDS: u64 = 1_000_000;

/// Part `number` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    /// Which part it is.
    pub number: u64,
    /// How many parts there are.
    pub count: u64,
}

impl Shard {
    /// Its share of a run's `blocks`. They are consecutive, so it sees all the circular orders.
    pub fn of(self, blocks: u64) -> Range<u64> {
        let edge =
            |part: u64| (u128::from(part) * u128::from(blocks) / u128::from(self.count)) as u64;
        edge(self.number - 1)..edge(self.number)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(typed: &str) -> Result<Shard, String> {
        let parse = |part: &str| part.trim().parse::<u64>().ok();
        match typed.split_once('/').and_then(|(number, count)| parse(number).zip(parse(count))) {
            None => Err("expected I/N, such as 3/8".to_owned()),
            Some((_, count)) if !(1..=MAX_SHARDS).contains(&count) => {
                Err("a run has 1 to 1,000,000 shards".to_owned())
            }
            Some((number, count)) if (1..=count).contains(&number) => Ok(Shard { number, count }),
            Some((_, count)) => Err(format!("shards are counted from 1 to {count}")),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(stored: String) -> Result<Shard, String> {
        stored.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_tile_the_blocks_and_may_be_empty() {
        let parts = |blocks, count| -> Vec<Range<u64>> {
            (1..=count).map(|number| Shard { number, count }.of(blocks)).collect()
        };
        assert_eq!(parts(10, 3), [0..3, 3..6, 6..10]);
        assert_eq!(parts(1, 2), [0..0, 0..1]);
        assert_eq!(parts(u64::MAX, 2)[1].end, u64::MAX);
    }
}

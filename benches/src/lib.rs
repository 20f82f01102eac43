//! What the benchmarks play: the floor, and a match or two of each game.

pub mod floor;

/// One table of bots.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    /// Its name in the benchmarks.
    pub name: &'static str,
    /// The game.
    pub game: &'static str,
    /// The bots, as the command takes them in the root of the repository.
    pub bots: &'static [&'static str],
    /// The settings, as `--set` takes them.
    pub settings: &'static [&'static str],
    /// The other simulators that `peers.py` can play this match on.
    pub peers: &'static [&'static str],
}

const fn plain(name: &'static str, game: &'static str, bots: &'static [&'static str]) -> Match {
    Match { name, game, bots, settings: &[], peers: &[] }
}

/// The floor's match, through the real engine.
pub const FLOOR_MATCH: Match = Match {
    peers: &["pyminion"],
    ..plain("dominion", "dominion", &["benches/floor/one-smithy.toml", "benches/floor/money.toml"])
};

/// Every match that is measured.
pub const MATCHES: &[Match] = &[
    FLOOR_MATCH,
    plain("dominion-money", "dominion", &["big-money", "smithy"]),
    plain("dominion-starters", "dominion", &["buy-most-expensive", "scrap-starters"]),
    plain("dominion-engine", "dominion", &["engine", "witch"]),
    plain("dominion-wharves", "dominion", &["examples/dominion/wharves.toml", "big-money"]),
    Match {
        settings: &["sets=all"],
        ..plain("dominion-sets", "dominion", &["buy-most-expensive", "engine"])
    },
    plain("dominion-expert", "dominion", &["expert"]),
    plain("star-realms", "star-realms", &["buy-most-expensive"]),
    plain("star-realms-tiered", "star-realms", &["tiered"]),
    plain("duel", "duel", &["buy-most-expensive"]),
    Match {
        settings: &["offers=0"],
        peers: &["catanatron", "fastcatan"],
        ..plain("catan", "catan", &["random"])
    },
    plain("catan-cities", "catan", &["cities"]),
    plain("catan-value", "catan", &["value"]),
    Match { peers: &["weiss-sim"], ..plain("weiss", "weiss", &["ember"]) },
];

/// The root of the repository.
pub fn repository() -> &'static std::path::Path {
    std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

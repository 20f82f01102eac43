//! What winrate's own crates need from each other. Nothing here is promised to stay.

pub use crate::core::measure::Measure;
pub use crate::core::seat::MAX_PLAYERS;
pub use crate::core::sheet::COMMON_SETTINGS;
pub use crate::deckbuilding::{Catalogue, MAX_CARDS, PriceList};
pub use crate::extras::Extras;
pub use crate::input::names::{MAX_NAME_LENGTH, listed, nearest, normalise, printable, same_name};
pub use crate::input::{Key, Open, Opened, Place, Source, Table, check_name, decode, did_you_mean};
pub use crate::runner::{
    Acquired, BotProfile, Chunk, Detail, GameAddress, Job, MAX_THREADS, Mean, Playable, Profile,
    Replay, Sample, Told, all_cores, count, playable, run,
};
pub use crate::statistics::{
    Contrast, DEFAULT_MARGIN, FRESH_DEALS, GameRecord, MAX_GAMES, MAX_MATCHUPS, Rating, Schedule,
    Tally, Verdict, cycles, judge, next_look, open_wins, ratings, rests_on_forfeits,
    why_no_intervals,
};
pub use crate::wording::{counted, percent};

/// People at a game.
pub mod play {
    pub use crate::interactive::{AnyTable, GameTable, Round, TableError};
    pub use crate::scene::{
        Area, Board, Candidate, Choice, Counter, Face, Look, Offer, Opening, Path, Pick, Point,
        Pose, Scene, Site, Tile, Tint, Zone,
    };
}

/// For Catan's built-in bots.
pub mod catan {
    pub use crate::games::catan::cards::offer::Bundles;
}

/// For Dominion's built-in bots.
pub mod dominion {
    pub use crate::games::dominion::cards::Profile;
    pub use crate::games::dominion::cards::effect::Gain;
}

/// For the duel's built-in bots.
pub mod duel {
    pub use crate::games::duel::settings::Need;
}

/// For Star Realms' built-in bots.
pub mod star_realms {
    pub use crate::games::star_realms::cards::ability::Profile;
}

/// For Weiss Schwarz's built-in bots.
pub mod weiss {
    pub use crate::games::weiss::cards::gist::Profile;
    pub use crate::games::weiss::cards::glossary::glossary;
    pub use crate::games::weiss::hints::name::{Name, keywords};
    pub use crate::games::weiss::hints::prospect::{Prospect, Prospects};
    pub use crate::games::weiss::view::sight::Sight;
}

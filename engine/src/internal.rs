//! What winrate's own crates need from each other. Nothing here is promised to stay.

pub use crate::analysis::{Analysis, Analyst, Effort, Mishaps, RatedMove, Rollouts, rollouts};
pub use crate::assay::{AssayJob, Bench, Recruit, assay, bench, specimens};
pub use crate::core::assay::{Arm, Assayable, BLANK, Specimen, Supply, Treatment};
pub use crate::core::bot::{Amendment, EntrantExt};
pub use crate::core::encoding::{Action, CardFeatures, Encode, Encoder, Input, Layout, Proviso};
pub use crate::core::rules::RulesExt;
pub use crate::core::seat::MAX_PLAYERS;
pub use crate::core::setup::SetupExt;
pub use crate::core::sheet::{COMMON_SETTINGS, OwnCard};
pub use crate::core::sitting::{Kin, Sitting, Stop};
pub use crate::deckbuilding::{Catalogue, Catalogued, MAX_CARDS, Named, PriceList};
pub use crate::extras::Extras;
pub use crate::input::names::{
    MAX_NAME_LENGTH, abridged, listed, nearest, normalise, printable, same_name,
};
pub use crate::input::{check_name, decode, did_you_mean};
pub use crate::interactive::{
    Cast, GameTable, Round, TableError, luck_of_bot, resumed, seating_of,
};
pub use crate::log::{LOG_HEADER, LogFault, LogPart, LogReader, defused};
pub use crate::runner::bout::apply_unheard;
pub use crate::runner::{
    Acquired, BotProfile, Chunk, Detail, GameAddress, Goals, Job, Judge, MAX_THREADS, Mean,
    Occasion, Playable, Profile, Replay, Sample, Told, TournamentExt, all_cores, count, playable,
    run,
};
pub use crate::runner::{Agenda, ChunkPlayer, Crowd, Finish, Referee, play_abreast};
pub use crate::statistics::{
    CardTally, Contrast, DEFAULT_MARGIN, FRESH_DEALS, GameRecord, Lead, MAX_GAMES, MAX_GOALS,
    MAX_MATCHUPS, Rating, Reached, ResultsExt, Schedule, ScoreExt, Tally, Trend, Valuation,
    Verdict, Worth, cycles, games_for_a_point, judge, next_look, open_wins, ratings,
    rests_on_forfeits, why_no_intervals,
};
pub use crate::wording::{counted, percent, with_commas};

/// Sorting for code off the hot paths.
pub mod sorting {
    pub use crate::sorting::{by, by_key, map, set};
}

/// For Catan's built-in bots.
pub mod catan {
    pub use crate::games::catan::cards::counts::lots;
}

/// For Dominion's built-in bots.
pub mod dominion {
    pub use crate::games::dominion::cards::gist::Gist;
    pub use crate::games::dominion::cards::kinds::{Id, Kind, Type};
    pub use crate::games::dominion::cards::{CardsExt, effect, glossary};
    pub use crate::games::dominion::settings::{SettingsExt, Wish, recommended_kingdoms};
    pub use crate::games::dominion::view::outlook::{Asked, Outlook, ViewExt};
}

/// For the duel's built-in bots.
pub mod duel {
    pub use crate::games::duel::cards::card_keys;
    pub use crate::games::duel::settings::Need;
    pub use crate::games::duel::view::ViewExt;
}

/// For Star Realms' built-in bots.
pub mod star_realms {
    pub use crate::games::star_realms::cards::gist::Gist;
    pub use crate::games::star_realms::cards::{CardsExt, FACTIONS, glossary};
    pub use crate::games::star_realms::view::ViewExt;
}

/// For Weiss Schwarz's built-in bots.
pub mod weiss {
    pub use crate::games::weiss::cards::gist::Gist;
    pub use crate::games::weiss::cards::glossary::glossary;
    pub use crate::games::weiss::cards::stage::SlotSet;
    pub use crate::games::weiss::compile::ranks::Ranked;
    pub use crate::games::weiss::hints::name::{CardExt, Name, keywords};
    pub use crate::games::weiss::hints::prospect::{Prospect, Prospects};
    pub use crate::games::weiss::hints::swaps::Pool;
    pub use crate::games::weiss::import::findings::DeckExt;
    pub use crate::games::weiss::settings::SettingsExt;
    pub use crate::games::weiss::view::ViewExt;
    pub use crate::games::weiss::view::sight::Sight;
}

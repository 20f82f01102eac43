//! What its strategy files can say, and the built-in ones.

use winrate_engine::internal::Catalogued;
use winrate_engine::star_realms::{Cards, Move, Settings, StarRealms, Timing, View};
use winrate_engine::{Card, InputError, Rng};

use super::decisions;
use super::pilot;
use super::words::{self, Fact};
use crate::language::{DecisionInfo, Facts, Options, Strategy, Vocabulary, Word};
use crate::manual::Section;

impl Vocabulary for StarRealms {
    type Fact = Fact;

    const DECISIONS: &'static [DecisionInfo] = decisions::DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const ORDER: &'static [usize] = &decisions::USUAL_ORDER;
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const STRATEGIES: &'static [(&'static str, &'static str)] = &[
        ("big-money", include_str!("bots/big-money.toml")),
        ("buy-most-expensive", include_str!("bots/buy-most-expensive.toml")),
        ("scrap-starters", include_str!("bots/scrap-starters.toml")),
        ("use-everything", include_str!("bots/use-everything.toml")),
        ("blob", include_str!("bots/blob.toml")),
        ("federation", include_str!("bots/federation.toml")),
        ("cult", include_str!("bots/cult.toml")),
        ("empire", include_str!("bots/empire.toml")),
        ("tiered", include_str!("bots/tiered.toml")),
    ];
    const PASSING_WORDS: &'static [&'static str] =
        &["turn", "in_hand", "in_play", "hand_size", "played", "trade", "combat"];

    fn value(_: &Strategy<Fact>, view: &View<'_>, fact: Fact) -> f64 {
        words::Position { view, target: None }.value(fact, 0)
    }

    fn own_turns(view: &View<'_>) -> u32 {
        view.possessions(view.seat()).turns()
    }

    fn options(settings: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        decisions::options(settings.cards(), decision, name)
    }

    #[inline(always)]
    fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        pilot::choose(strategy, view, rng)
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let cards = settings.cards();
        let all = cards.catalogue().all().iter();
        let kinds = [
            ("Ship, Base, Outpost", "the types; an Outpost is a Base too"),
            ("Blob, Federation, Cult, Empire", "the factions"),
            ("Starter", "in a player's starting deck"),
        ];
        let mut sections = vec![
            Section::new("Cards", all.map(|card| (cards.name(card), describe(cards, card)))),
            Section::new("Kinds of card", kinds),
        ];
        sections.extend(
            winrate_engine::internal::star_realms::glossary()
                .map(|(title, rows)| Section::new(title, rows)),
        );
        sections
    }
}

fn describe(cards: &Cards, card: Card) -> String {
    let is = |kind: &&str| cards.of_kind(kind).contains(card);
    let kinds =
        cards.faction(card).into_iter().chain(["Outpost", "Base", "Ship"].into_iter().find(is));
    let mut text = format!("{}, costs {}", Vec::from_iter(kinds).join(" "), cards.cost(card));
    if cards.defense(card) > 0 {
        text += &format!(", defense {}", cards.defense(card));
    }
    for (label, timing) in
        [(":", Timing::Primary), (". Ally:", Timing::Ally), (". Scrap:", Timing::Scrap)]
    {
        let ability = cards.text(card, timing);
        if !ability.is_empty() {
            text += &format!("{label} {ability}");
        }
    }
    text
}

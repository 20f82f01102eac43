//! What its strategy files can say, and the built-in ones.

use winrate_engine::internal::star_realms::{CardsExt, FACTIONS};
use winrate_engine::internal::{Catalogued, counted};
use winrate_engine::star_realms::{Move, Settings, StarRealms, View};
use winrate_engine::{InputError, Rng};

use super::decisions;
use super::pilot;
use super::position::Position;
use super::words::{self, Fact};
use crate::language::{
    DecisionInfo, Facts, Foreknowledge, Late, Lists, Options, Strategy, Vocabulary, Word,
};
use crate::manual::Section;

impl Vocabulary for StarRealms {
    type Fact = Fact;

    const DECISIONS: &'static [DecisionInfo] = decisions::DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const LATE_WORDS: &'static [Word<Settings, Fact>] = words::LATE_WORDS;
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
        Position { view, target: None, listed: &[] }.value(fact, 0)
    }

    fn own_turns(view: &View<'_>) -> u32 {
        view.possessions(view.seat()).turns()
    }

    fn options(settings: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        decisions::options(settings.cards(), decision, name)
    }

    fn late_options(settings: &Settings, decision: usize, name: &str) -> Late {
        decisions::late_options(settings.cards(), decision, name)
    }

    fn foreknowledge<'a>(
        settings: &'a Settings,
        _lists: &Lists<'_, Fact>,
        _decision: usize,
    ) -> Foreknowledge<'a, Fact> {
        let fixed =
            |fact, _| (fact == Fact::HandOnly && settings.cards().is_plain()).then_some(0.0);
        Foreknowledge { fixed: Box::new(fixed), ..Foreknowledge::default() }
    }

    fn may_be_late(settings: &Settings) -> bool {
        settings.cards().has_many_options()
    }

    /// A faction's bot has nothing to prefer in a game without the printed factions.
    fn twin(settings: &Settings, bot: &str) -> Option<&'static str> {
        let faction = FACTIONS.into_iter().find(|it| it.eq_ignore_ascii_case(bot))?;
        (!settings.cards().factions().contains(&faction)).then_some("tiered")
    }

    #[inline(always)]
    fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        pilot::choose(strategy, view, rng)
    }

    fn glossary(settings: &Settings) -> Vec<Section> {
        let cards = settings.cards();
        let (all, factions) = (cards.catalogue().every().iter(), cards.factions().join(", "));
        let kinds = [
            (
                "Ship, Base, Outpost, Hero, Event, Gambit, Mission",
                "the types; an Outpost is a Base too",
            ),
            (&factions, "the factions"),
            ("Starter", "in a player's starting deck"),
        ];
        let language = winrate_engine::internal::star_realms::glossary().into_iter();
        [
            Section::new("Cards", all.map(|card| (cards.name(card), cards.describe(card)))),
            Section::new(
                "Sets",
                cards.sets().iter().map(|(set, size)| (&**set, counted(*size as i64, "card"))),
            ),
            Section::new("Kinds of card", kinds.into_iter().filter(|it| !it.0.is_empty())),
        ]
        .into_iter()
        .chain(language.map(|(title, rows)| Section::new(title, rows)))
        .collect()
    }
}

//! A card's abilities in words, made from its data.

use super::ability::{Destination, Timing};
use super::effect::{ANY, Count, Effect, Pick, Right, Sequel, Test, Verb};
use super::{Cards, Type};
use crate::Card;
use crate::input::names::listed;
use crate::wording::counted;

impl Cards {
    /// Such as `Blob Outpost`.
    pub(crate) fn kind_in_words(&self, card: Card) -> String {
        let facts = self.facts[card];
        Vec::from_iter(self.faction_names(facts.factions).chain([facts.kind.name()])).join(" ")
    }

    pub(super) fn in_one_line(&self, card: Card) -> String {
        let mut text = self.kind_in_words(card);
        if self.facts[card].kind.has_price() {
            text += &format!(", costs {}", self.cost(card));
        }
        if self.defense(card) > 0 {
            text += &format!(", defense {}", self.defense(card));
        }
        for timing in Timing::ALL {
            match (timing, self.text(card, timing)) {
                (_, ability) if ability.is_empty() => {}
                (Timing::Primary, ability) => text += &format!(": {ability}"),
                (_, ability) => text += &format!(". {}: {ability}", self.label(card, timing)),
            }
        }
        text
    }

    /// What an ability is called.
    pub(crate) fn label_in_a_sentence(&self, card: Card, timing: Timing) -> String {
        let unlocked_by = self.details(card).unlocked_by[timing as usize];
        match timing {
            Timing::Primary => "primary".to_owned(),
            Timing::Scrap => "scrap".to_owned(),
            Timing::DoubleAlly => "double ally".to_owned(),
            _ if unlocked_by == self.facts[card].factions => "ally".to_owned(),
            _ => format!("{} ally", listed(self.faction_names(unlocked_by), "or")),
        }
    }

    fn label(&self, card: Card, timing: Timing) -> String {
        let mut label = self.label_in_a_sentence(card, timing);
        label.get_mut(..1).map(str::make_ascii_uppercase);
        label
    }

    /// A line for each effect of the primary ability, and one for each other ability.
    pub(crate) fn abilities_in_words(&self, card: Card) -> Vec<String> {
        let lines = Timing::ALL.into_iter().flat_map(|timing| {
            match (timing, &self.details(card).written[timing as usize].effects[..]) {
                (_, []) => Vec::new(),
                (Timing::Primary, all) if self.is_a(card, Type::Hero) => {
                    vec![format!("When acquired: {}", in_words(all))]
                }
                (Timing::Primary, all) => all.iter().map(effect_in_words).collect(),
                (_, all) => vec![format!("{}: {}", self.label(card, timing), in_words(all))],
            }
        });
        lines.collect()
    }
}

pub(crate) fn in_words(effects: &[Effect]) -> String {
    Vec::from_iter(effects.iter().map(effect_in_words)).join(", ")
}

impl Right {
    pub(crate) fn in_words(&self) -> String {
        format!("acquire one {} {}", self.kind.name, self.to.in_words())
    }
}

fn effect_in_words(effect: &Effect) -> String {
    match effect {
        Effect::Trade(amount) => format!("+{amount} Trade"),
        Effect::Combat(amount) => format!("+{amount} Combat"),
        Effect::Authority(amount) => format!("+{amount} Authority"),
        Effect::Lose(amount) => format!("-{amount} Authority"),
        Effect::CombatOfCost => "+Combat equal to its cost".to_owned(),
        Effect::Draw(count) => format!("+{}", counted(*count, "Card")),
        Effect::NextShipTop(count) => format!("May buy {} onto the deck", counted(*count, "ship")),
        Effect::Next(right) => format!("May {}", right.in_words()),
        Effect::OpponentDiscard(count) => format!("An opponent discards {count}"),
        Effect::GainAlly(faction) => format!("+1 {} ally", faction.name),
        Effect::ChooseFaction => "Takes a faction of your choice".to_owned(),
        Effect::CopyShip => "Becomes a ship played this turn".to_owned(),
        Effect::CopyBase => "Becomes another base in play, for this turn".to_owned(),
        Effect::ClearRow => "Scraps the whole row".to_owned(),
        Effect::DrawPutBack(drawn, back) => {
            format!("+{}, {back} of which go back on top", counted(*drawn, "Card"))
        }
        Effect::SplitThree => "Of the top 3 cards keep 1, discard 1 and put 1 back".to_owned(),
        Effect::Pick(pick) => pick_in_words(pick),
        Effect::Choice(sides) if sides.len() == 1 => {
            format!("Optional: {}", in_words(&sides[0].effects))
        }
        Effect::Choice(sides) => listed(sides.iter().map(|side| in_words(&side.effects)), "OR"),
        Effect::If(test, all) => format!("With {}: {}", test_in_words(test), in_words(all)),
        Effect::Once(test, all) => format!("After {}: {}", test_in_words(test), in_words(all)),
        Effect::Per(count, all) => format!("{} per {}", in_words(all), count_in_words(count, 1)),
        Effect::Everyone(all) => format!("Everyone: {}", in_words(all)),
        Effect::Others(all) => format!("The others: {}", in_words(all)),
        Effect::AllyAll => "An ally of every faction".to_owned(),
        Effect::ShipCombat(amount) => format!("+{amount} Combat per ship played"),
        Effect::OnShip(kind, all) => format!("{} per {} ship played", in_words(all), kind.name),
        Effect::ToHandIfPlayed(kind) => {
            format!("May be acquired to the hand after 1 {} played", kind.name)
        }
        Effect::Shield(amount) => format!("Blocks {amount} damage in each turn"),
        Effect::ReturnSelf => "Comes back as the turn ends".to_owned(),
    }
}

fn test_in_words(test: &Test) -> String {
    listed(
        test.iter().map(|(count, least)| format!("{least} {}", count_in_words(count, *least))),
        "and",
    )
}

/// What is counted, as so many of it are called.
fn count_in_words(count: &Count, number: u8) -> String {
    let s = if number == 1 { "" } else { "s" };
    match count {
        Count::InPlay(kind) => format!("{}{s} in play", kind.name),
        Count::Played(kind) => format!("{}{s} played", kind.name),
        Count::PlayedWithBase(kind) => {
            format!("{0} ship{s} played beside your {0} base", kind.name)
        }
        Count::OpponentBases => format!("base{s} of an opponent"),
        Count::BasesToCopy => format!("other base{s}"),
        Count::ScrappedOwn => format!("card{s} scrapped from hand or discards"),
        Count::Scrapped => format!("own card{s} scrapped"),
        Count::AllyFactions => format!("faction{s} of ally abilities used"),
        Count::ShipFactions => format!("faction{s} of ships played"),
        Count::BaseFactions => format!("faction{s} of bases in play"),
        Count::AlikeBases => format!("base{s} of one faction"),
        Count::AlikeCards => format!("card{s} of one faction in play"),
        Count::TradeGained => "Trade gained".to_owned(),
        Count::CombatGained => "Combat gained".to_owned(),
        Count::AuthorityGained => "Authority gained".to_owned(),
    }
}

fn pick_in_words(pick: &Pick) -> String {
    let mood = if pick.is_optional { "May" } else { "Must" };
    let most = if pick.most == ANY { "any".to_owned() } else { pick.most.to_string() };
    let s = if pick.most == 1 { "" } else { "s" };
    let what = pick.limit.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
    let text = match pick.verb {
        Verb::ScrapOwn { hand, discards } => {
            let zones = [(hand, "hand"), (discards, "discards")].into_iter().filter(|it| it.0);
            format!("{mood} scrap {most}{what} from {}", listed(zones.map(|it| it.1), "or"))
        }
        Verb::ScrapRow { .. } => format!("{mood} scrap {most} in the row"),
        Verb::Discard | Verb::DiscardDrawn => format!("{mood} discard {most}"),
        Verb::Destroy => format!("{mood} destroy {most} base{s}"),
        Verb::ReturnBase => format!("{mood} return {most} base{s} to hand"),
        Verb::GiveUpBase => format!("{mood} give up {most} base{s}"),
        Verb::Free(Destination::Discards) => format!("Take {most} free{what}{s}"),
        Verb::Free(to) => format!("Take {most} free{what}{s} {}", to.in_words()),
        Verb::Recall(to) => format!("Move {most} discarded{what} {}", to.in_words()),
        Verb::Keep => format!("Keep {most}"),
        Verb::PutBack => format!("Put {most} back"),
    };
    text + &pick.reward_in_words()
}

impl Pick {
    /// What comes of it, as the end of a sentence.
    pub(crate) fn reward_in_words(&self) -> String {
        let is_one = self.most == 1;
        match self.sequel {
            Sequel::Nothing if self.each.is_empty() => String::new(),
            Sequel::Nothing => {
                format!(", for {}{}", in_words(&self.each), if is_one { "" } else { " each" })
            }
            Sequel::DrawAsMany => ", to draw as many".to_owned(),
            Sequel::LoseForTheRest(amount) if is_one => format!(", or -{amount} Authority"),
            Sequel::LoseForTheRest(amount) => format!("; -{amount} Authority for each fewer"),
        }
    }
}

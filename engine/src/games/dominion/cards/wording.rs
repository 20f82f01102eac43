//! A card's effects in words, made from its data.

use super::effect::{Effect, Gain, Step};
use crate::games::dominion::{Cards, Destination};
use crate::input::names::listed;
use crate::wording::counted;
use crate::{Card, CardSet};

impl Cards {
    /// The printed types of a card.
    pub(crate) fn types(&self, card: Card) -> Vec<&'static str> {
        self.catalogue.kind_names().filter(|&kind| self.of_type(kind).contains(card)).collect()
    }

    /// What a card does and scores, one effect a line.
    pub(crate) fn text(&self, card: Card) -> Vec<String> {
        let facts = self.facts[card];
        let mut lines: Vec<String> =
            self.steps[card].iter().filter_map(|&s| self.step(s)).collect();
        if self.reactions.contains(card) {
            lines.push("Reveal it from hand to be spared an Attack.".to_owned());
        }
        if facts.points != 0 {
            lines.push(format!("{} VP", facts.points));
        }
        if facts.cards_per_point > 0 {
            lines.push(format!("1 VP for every {} owned", counted(facts.cards_per_point, "card")));
        }
        lines
    }

    fn step(&self, Step { effect, is_for_others }: Step) -> Option<String> {
        let words = self.effect(effect)?;
        Some(if is_for_others { format!("Each opponent: {words}") } else { words })
    }

    fn effect(&self, effect: Effect) -> Option<String> {
        let cards = |count: u8| counted(count, "card");
        let top = |count: u8| format!("the deck's top {}", cards(count));
        Some(match effect {
            Effect::OfferReaction => return None,
            Effect::Cards(count) => format!("+{}", counted(count, "Card")),
            Effect::Actions(count) => format!("+{}", counted(count, "Action")),
            Effect::Buys(count) => format!("+{}", counted(count, "Buy")),
            Effect::Coins(count) => format!("+${count}"),
            Effect::BonusOnFirst(coins, treasure) => {
                format!("This turn's first {} pays ${coins} more.", self.name(treasure))
            }
            Effect::Gain(card, to) => format!("Gain one {}{}.", self.name(card), whither(to)),
            Effect::GainUpTo(Gain { cost, among, to }) => {
                format!("Gain one {} of ${cost} or less{}.", self.kind(among), whither(to))
            }
            Effect::Upgrade { gain: Gain { cost, among, to }, is_optional } => format!(
                "{} one {} from hand, to gain one up to ${cost} dearer{}.",
                if is_optional { "May trash" } else { "Trash" },
                self.kind(among),
                whither(to)
            ),
            Effect::GainTrashed => "May gain what this has trashed.".to_owned(),
            Effect::TrashUpTo(most) => format!("May trash {} or fewer from hand.", cards(most)),
            Effect::TrashForCoins(coins, among) => {
                format!("May trash one {} from hand for +${coins}.", self.kind(among))
            }
            Effect::TrashRevealed(count, among) => {
                format!("Show {}; trash one {}, discard the rest.", top(count), self.kind(among))
            }
            Effect::Raid(count, among) => {
                format!("Show {}; you trash one {} of them.", top(count), self.kind(among))
            }
            Effect::TrashSelf => "Trash this.".to_owned(),
            Effect::ReturnSelf => "Take this back in hand.".to_owned(),
            Effect::Discard(count) => format!("Discard {}.", cards(count)),
            Effect::DiscardTo(kept) => format!("Keep {} in hand, discard the rest.", cards(kept)),
            Effect::DiscardPerEmptyPile => "Discard once for each empty pile.".to_owned(),
            Effect::DiscardThenDraw => "Swap any cards in hand for new draws.".to_owned(),
            Effect::MayDiscardDeck => "May discard the whole draw pile.".to_owned(),
            Effect::Topdeck(among) => format!("Move one {} from hand to deck.", self.kind(among)),
            Effect::TopdeckFromDiscard => "May move one discard to the deck's top.".to_owned(),
            Effect::DrawTo(size) => format!("Fill the hand to {}; may skip Actions.", cards(size)),
            Effect::Dig(count, among) => {
                format!("Dig in the deck for {count} × {}; discard the rest.", self.kind(among))
            }
            Effect::Sift(count) => format!("See {}; trash, discard or return each.", top(count)),
            Effect::Spy => "Show the deck's top card; you may have it discarded.".to_owned(),
            Effect::PlayFromHand(times) => {
                format!("May play one Action from hand {}.", counted(times, "time"))
            }
            Effect::PlayFromTop => "Discard the deck's top card; may play it if an Action.".into(),
        })
    }

    /// A set of cards as a rules file would name it: a type, a type with exceptions, or a list.
    pub(crate) fn kind(&self, among: CardSet) -> String {
        let all = self.catalogue.all();
        let among = among & all;
        let names = |cards: CardSet| listed(self.catalogue.names(cards.iter()), "or");
        let kinds = self.catalogue.kind_names().map(|kind| (kind, self.of_type(kind)));
        let covering =
            kinds.chain([("card", all)]).filter(|&(_, cards)| (among - cards).is_empty());
        match covering.min_by_key(|(_, cards)| cards.len()) {
            Some((kind, cards)) if cards == among => kind.to_owned(),
            Some((kind, cards)) if (cards - among).len() < among.len() => {
                format!("{kind} (not {})", names(cards - among))
            }
            _ => names(among),
        }
    }
}

pub(crate) fn whither(destination: Destination) -> &'static str {
    match destination {
        Destination::Discards => "",
        Destination::Hand => ", into hand",
        Destination::Deck => ", onto the deck",
    }
}

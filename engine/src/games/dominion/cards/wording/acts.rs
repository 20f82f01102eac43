//! The effects that pick no cards, in words.

use super::Wording;
use super::amounts::{negated, of_pile};
use crate::games::dominion::cards::effect::{Act, Amount, Naming, Quantity, Source};
use crate::games::dominion::cards::kinds::Id;
use crate::wording::counted;

impl Wording<'_> {
    pub(super) fn act(self, act: &Act) -> String {
        let plus = |amount: &Amount, noun: &str| match amount {
            Amount::Number(number) => format!("+{}", counted(*number, noun)),
            _ => format!("+{noun}s: {}", self.amount(amount)),
        };
        let top = |amount: &Amount| match amount {
            Amount::Number(1) => "the deck's top card".to_owned(),
            Amount::Number(count) => format!("the deck's top {count} cards"),
            _ => format!("as many of the deck's top cards as {}", self.amount(amount)),
        };
        let some_tokens = |amount: &Amount, label| match amount {
            Amount::Number(count) => self.tokens(*count, label),
            _ => format!("{} tokens ({})", self.label(label), self.amount(amount)),
        };
        let name = |id: &Id| self.library.names.of(*id);
        let plain = match act {
            Act::Cards(count) => return plus(count, "Card"),
            Act::Actions(count) => return plus(count, "Action"),
            Act::Buys(count) => return plus(count, "Buy"),
            Act::Potions(count) => return plus(count, "Potion"),
            Act::Points(count) => return plus(count, "victory token"),
            Act::Coins(Amount::Number(count)) => return format!("+${count}"),
            Act::Coins(count) if let Some(loss) = negated(count) => {
                return format!("lose $: {}", self.amount(loss));
            }
            Act::Coins(count) => return format!("+$: {}", self.amount(count)),
            Act::Tokens(count, label) if let Some(loss) = negated(count) => {
                return format!("give up {}", some_tokens(loss, *label));
            }
            Act::Tokens(count, label) => {
                return plus(count, &format!("{} token", self.label(*label)));
            }
            Act::PileTokens(count, label, pile) if let Some(loss) = negated(count) => {
                return format!("remove {} from {}", some_tokens(loss, *label), of_pile(*pile));
            }
            Act::TakeToken(label) => return format!("take the {} token", self.label(*label)),
            Act::Flip(label) => {
                return format!("turn the {} token over", self.label(*label));
            }
            Act::PileTokens(count, label, pile) => {
                return format!(
                    "{} on {}",
                    plus(count, &format!("{} token", self.label(*label))),
                    of_pile(*pile)
                );
            }
            Act::Collect(most, label, pile) => {
                let most = most.as_ref().map_or("all".to_owned(), |most| self.amount(most));
                return format!(
                    "take {most} {} tokens from {}",
                    self.label(*label),
                    of_pile(*pile)
                );
            }
            Act::MarkAtRandom(filter, label) => {
                return format!(
                    "a random {} pile is the {} pile",
                    self.filter(filter, false),
                    self.label(*label)
                );
            }
            Act::Auction(most) => {
                return format!("each player bids once, up to {most}; the top bidder goes on");
            }
            Act::Remember(amount) => return format!("note the number: {}", self.amount(amount)),
            Act::Fill(size) => return format!("fill the hand to {}", counted(*size, "card")),
            Act::OpenMarket(count) => {
                return format!("show {} of the market deck", counted(*count, "card"));
            }
            Act::Cheaper(count, filter) => {
                return format!(
                    "this turn {} cost ${} less",
                    self.filter(filter, true),
                    self.amount(count)
                );
            }
            Act::BonusOnFirst(coins, card) => {
                return format!("this turn's first {} pays ${coins} more", name(card));
            }
            Act::RevealTop(count) => return format!("show {}", top(count)),
            Act::LookAtTop(count) => return format!("see {}", top(count)),
            Act::RevealUntil(count, filter) => {
                return format!(
                    "dig in the deck for {}",
                    self.some(&Quantity::Exactly(count.clone()), filter)
                );
            }
            Act::DrawTo(size) => {
                return format!(
                    "fill the hand to {}, skipping any Actions",
                    counted(*size, "card")
                );
            }
            Act::Exchange(Source::It, card) => return format!("swap it for one {}", name(card)),
            Act::Exchange(_, card) => return format!("swap this for one {}", name(card)),
            Act::NextHand(size) => return format!("the next hand has {}", counted(*size, "card")),
            Act::ExtraCards(count) => {
                return format!("for the next hand, {}", plus(count, "Card"));
            }
            Act::LookAtBottom => "see the deck's bottom card",
            Act::PutBack => "return what is left",
            Act::Insert => "put it anywhere in the deck",
            Act::Shuffle => "shuffle the draw pile",
            Act::ShowHand => "show the hand",
            Act::MayDiscardDeck => "may discard the whole draw pile",
            Act::Name(Naming::Wish | Naming::Shun | Naming::Spare | Naming::Note) => "name a card",
            Act::Name(Naming::Bar) => "name a card that cannot be bought this turn",
            Act::PassAside => "those cards pass to the left",
            Act::Block => "be spared it",
            Act::Expire => "but only once",
            Act::ExtraTurn(true) => "take an extra turn, unless this is one",
            Act::ExtraTurn(false) => {
                "take an extra turn in which no card can be bought, unless this is one"
            }
            Act::Possess => "steer an extra turn of the next player, and get what they would gain",
            Act::BackToActions => "in your Buy phase, go back to the Actions",
            Act::Focus => "note its name",
            Act::DrawShown => "+1 Card, which all see",
            Act::DiscardDeck => "discard the whole draw pile",
            Act::Call => "call this",
            Act::BuyFromMarket => "may buy one of those cards",
            Act::CloseMarket => "put the rest under that deck",
        };
        plain.to_owned()
    }
}

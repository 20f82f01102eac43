//! Amounts and conditions in words.

use super::Wording;
use crate::games::dominion::cards::effect::{Amount, Counter, Heap, Operator, Pile, Tally, Term};

impl Wording<'_> {
    pub(super) fn amount(self, amount: &Amount) -> String {
        match amount {
            Amount::Number(number) => number.to_string(),
            Amount::Counter(counter) => self.counter(*counter),
            Amount::Cards(Heap::It | Heap::Was, _, filter) => {
                format!("it is any {}", self.filter(filter, false))
            }
            Amount::Cards(heap, tally, filter) => {
                let place = match heap {
                    Heap::Hand => "in hand",
                    Heap::Play => "in play",
                    Heap::Owned => "owned",
                    Heap::Revealed => "shown",
                    Heap::Aside => "set aside by this",
                    Heap::Played => "played this turn",
                    Heap::Gained => "gained this turn",
                    Heap::GainedBuying => "gained in this Buy phase",
                    Heap::Trash => "in the trash",
                    Heap::AnyPlay => "in anyone's play",
                    Heap::OtherPlay => "in play besides this",
                    Heap::Leaving => "leaving play",
                    Heap::Tavern => "on the Tavern mat",
                    Heap::RightGained => "that the previous player last gained",
                    Heap::Moved | Heap::It | Heap::Was => "among them, by name",
                    Heap::Lost => "that they trashed",
                    Heap::Tapped => "whose pile has been gained from",
                };
                let cards = self.filter(filter, true);
                match tally {
                    Tally::Copies => format!("{cards} {place}"),
                    Tally::Names => format!("different {cards} {place}"),
                    Tally::Singles => format!("{cards} {place} just once"),
                    Tally::Triples => format!("different {cards} {place} 3 times or more"),
                    Tally::Leading => {
                        format!("different {cards} {place}, of which nobody has more")
                    }
                    Tally::Fewest => format!("the fewest of any of {cards} {place}"),
                    Tally::SecondMost => {
                        format!("the copies of the second commonest of {cards} {place}")
                    }
                }
            }
            _ if let Some(loss) = negated(amount) => format!("−{}", self.amount(loss)),
            Amount::Binary(Operator::And, sides) => {
                format!("{} and {}", self.condition(&sides[0]), self.condition(&sides[1]))
            }
            Amount::Binary(operator, sides) => {
                let signs = ["and", "<", "≤", "=", "≥", ">", "+", "−", "×", "÷"];
                let [left, right] = sides.each_ref().map(|side| match side {
                    Amount::Binary(inner, _) if inner.is_a_test() && !operator.is_a_test() => {
                        format!("(1 if {})", self.condition(side))
                    }
                    Amount::Binary(inner, _) if inner.binding() < operator.binding() => {
                        format!("({})", self.amount(side))
                    }
                    _ => self.amount(side),
                });
                format!("{left} {} {right}", signs[*operator as usize])
            }
        }
    }

    /// Whether an amount is other than 0.
    pub(super) fn condition(self, amount: &Amount) -> String {
        match amount {
            Amount::Binary(Operator::Equal, sides) if sides[1] == Amount::Number(0) => {
                self.test(&sides[0], false)
            }
            Amount::Binary(operator, _) if operator.is_a_test() => self.amount(amount),
            _ => self.test(amount, true),
        }
    }

    fn test(self, amount: &Amount, holds: bool) -> String {
        use Counter::*;
        let words = self.amount(amount);
        let [yes, no] = match amount {
            Amount::Counter(
                Buying | Bought | TheirTurn | Placed(_) | ActionPhase | FromSupply | Echoed | There,
            )
            | Amount::Cards(Heap::It | Heap::Was, ..) => [words.clone(), format!("not: {words}")],
            Amount::Cards(Heap::Played, _, filter) if filter.among == [Term::This] => {
                ["has", "has not"].map(|has| format!("this {has} been used in this turn"))
            }
            Amount::Counter(Count) => ["there were any", "there were none"].map(str::to_owned),
            Amount::Counter(Tokens(label)) => {
                ["any", "no"].map(|some| format!("you have {some} {} token", self.label(*label)))
            }
            Amount::Counter(PileTokens(..)) | Amount::Cards(..) => {
                ["any", "no"].map(|some| format!("there are {some} {words}"))
            }
            _ => ["is not", "is"].map(|is| format!("{words} {is} 0")),
        };
        match (holds, amount) {
            (true, _) => yes,
            (false, Amount::Counter(FromSupply)) => "it did not come from the supply".to_owned(),
            (false, Amount::Counter(Echoed)) => {
                "it did not come with another of its name".to_owned()
            }
            (false, _) => no,
        }
    }

    fn counter(self, counter: Counter) -> String {
        let plain = match counter {
            Counter::Hand => "cards in hand",
            Counter::Count => "their number",
            Counter::Cost => "its cost",
            Counter::TotalCost => "their total cost",
            Counter::ThisCost => "this card's cost",
            Counter::Types => "its number of types",
            Counter::EmptyPiles => "empty piles",
            Counter::Buying => "in a Buy phase",
            Counter::Bought => "it was bought",
            Counter::TheirTurn => "in that player's turn",
            Counter::Tokens(label) => {
                return format!("your {} tokens", self.label(label));
            }
            Counter::PileTokens(label, pile) => {
                return format!("{} tokens on {}", self.label(label), of_pile(pile));
            }
            Counter::Placed(label) => {
                return format!("your {} token is on its pile", self.label(label));
            }
            Counter::Number => "that number",
            Counter::Overpaid => "what was overpaid",
            Counter::OverpaidPotions => "Potions overpaid",
            Counter::PotionCost => "the Potions in its cost",
            Counter::CoinsLeft => "your coins",
            Counter::ActionsLeft => "your Actions left",
            Counter::Undrawn => "cards in deck and discard pile",
            Counter::ActionPhase => "in an Action phase",
            Counter::FromSupply => "it came from the supply",
            Counter::Echoed => "it came with another of its name",
            Counter::There => "it is still there",
        };
        plain.to_owned()
    }
}

pub(super) fn of_pile(pile: Pile) -> &'static str {
    if pile == Pile::This { "this" } else { "its pile" }
}

/// What is taken from 0, if that is all that an amount is.
pub(super) fn negated(amount: &Amount) -> Option<&Amount> {
    match amount {
        Amount::Binary(Operator::Minus, sides) if sides[0] == Amount::Number(0) => Some(&sides[1]),
        _ => None,
    }
}

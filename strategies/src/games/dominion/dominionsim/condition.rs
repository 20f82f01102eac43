//! Translates a `<condition>` into the language of rules.

use winrate_engine::dominion::Cards;
use winrate_engine::{CardSet, InputError};

use super::element::Element;
use crate::language::as_written;

#[derive(Clone, Copy)]
enum Operand {
    Constant,
    /// Our word, which takes the card that the operand names.
    OfCard(&'static str),
    OfType,
    Fixed(&'static str),
}

const OPERANDS: &[(&str, Operand)] = &[
    ("constant", Operand::Constant),
    ("countCardsInDeck", Operand::OfCard("owned")),
    ("countCardsInDeckNoMats", Operand::OfCard("owned")),
    ("countCardsInSupply", Operand::OfCard("supply")),
    ("countCardsInHand", Operand::OfCard("in_hand")),
    ("countCardsInPlay", Operand::OfCard("in_play")),
    ("countCardsInOpponentsDecks", Operand::OfCard("opponent_owned")),
    ("countCardTypeInDeck", Operand::OfType),
    ("countAvailableMoney", Operand::Fixed("coins")),
    ("getTotalMoney", Operand::Fixed("total_money")),
    ("getTotalMoneyExcludingMats", Operand::Fixed("total_money")),
    ("gainsNeededToEndGame", Operand::Fixed("gains_to_end")),
    ("isActionPhase", Operand::Fixed("action_phase")),
    ("countBuysLeft", Operand::Fixed("buys")),
    ("actionsLeft", Operand::Fixed("actions")),
    ("countVP", Operand::Fixed("points")),
    // The best opponent's points, but at least 0.
    ("countMAXOpponentVP", Operand::Fixed("(points - lead) * (points > lead)")),
    ("countAllCardsInDeck", Operand::Fixed("deck_size")),
    ("countAllCardsInOpponentsDeck", Operand::Fixed("next_deck_size")),
    ("countTurns", Operand::Fixed("turn")),
    ("countEmptyPiles", Operand::Fixed("empty_piles")),
    ("countCardsLeftInDrawDeck", Operand::Fixed("(draw_pile + discard_pile)")),
    ("countCardsLeftInSmallestPile", Operand::Fixed("smallest_pile")),
    ("countGainedCards", Operand::Fixed("gained")),
];

const BASIC: &str = "Copper, Silver, Gold, Estate, Duchy, Province, Curse";

/// DominionSim's types, each as the cards or types of ours that it stands for.
const TYPES: &[(&str, &str)] = &[
    ("Action", "Action"),
    ("Treasure", "Treasure"),
    ("Victory", "Victory"),
    ("Curse", "Curse"),
    ("Attack", "Attack"),
    ("Reaction", "Reaction"),
    ("Terminal", "Terminal"),
    ("Village", "Village, Festival"),
    ("Cycler", "Cellar, Harbinger, Laboratory, Market, Merchant, Poacher, Sentry, Spy, Village"),
    ("Card_Advantage", "Council Room, Laboratory, Library, Moat, Smithy, Witch"),
    ("Trasher", "Chapel, Remodel"),
    ("TrashForBenefit", "Remodel"),
    ("Multiplier", "Throne Room"),
    ("Junk", "Copper, Estate, Curse"),
    ("Base", BASIC),
    ("Kingdom", "Action, Gardens"),
];

const OPERATORS: &[(&str, &str)] = &[
    ("equalTo", "=="),
    ("smallerThan", "<"),
    ("smallerOrEqualThan", "<="),
    ("greaterThan", ">"),
    ("greaterOrEqualThan", ">="),
];

const OPERATIONS: &[(&str, &str)] =
    &[("plus", "+"), ("minus", "-"), ("multiplyWith", "*"), ("divideBy", "/")];

/// The condition in our words. The cards that it names are added to `named`.
pub(super) fn translate(
    condition: Element<'_>,
    cards: &Cards,
    named: &mut CardSet,
) -> Result<String, InputError> {
    let left = operand(condition.required_child("left")?, cards, named)?;
    let sign = condition.required_child("operator")?.required("type")?;
    let sign = sign.choice("operator", OPERATORS)?;
    let right = operand(condition.required_child("right")?, cards, named)?;
    let Some(extra) = condition.child("extra_operation")? else {
        return Ok(format!("{left} {sign} {right}"));
    };
    let operation = extra.required("type")?.choice("operation", OPERATIONS)?;
    let amount = extra.required("attribute")?;
    if operation == "/" && amount.number()? == 0.0 {
        return Err(amount.place().error("this divides by zero"));
    }
    Ok(format!("{left} {sign} {right} {operation} {}", amount.number()?))
}

fn operand(side: Element<'_>, cards: &Cards, named: &mut CardSet) -> Result<String, InputError> {
    Ok(match side.required("type")?.choice("operand", OPERANDS)? {
        Operand::Fixed(words) => words.to_owned(),
        Operand::Constant => side.required("attribute")?.number()?.to_string(),
        Operand::OfCard(word) => {
            let card = side.required("attribute")?.card(cards)?;
            *named |= CardSet::of(card);
            format!("{word}({})", as_written(cards.name(card)))
        }
        Operand::OfType => {
            let members = side.required("attribute")?.choice("card type", TYPES)?;
            let sum = format!("owned({})", members.replace(", ", ") + owned("));
            if members.contains(',') { format!("({sum})") } else { sum }
        }
    })
}

//! Translates a `<condition>` into the language of rules.

use winrate_engine::InputError;
use winrate_engine::dominion::Settings;
use winrate_engine::internal::dominion::{Gist, Kind, SettingsExt};

use super::element::Element;
use crate::language::as_written;

#[derive(Clone, Copy)]
enum Operand {
    Constant,
    /// Our word, which takes the card that the operand names.
    OfCard(&'static str),
    /// The same for the copies owned, less those on mats.
    OffMats,
    OfType,
    /// Whether this token has been placed. The card that it names is where the bot puts it.
    Token(&'static str),
    /// The same, and on that very pile.
    TokenOn(&'static str),
    Fixed(&'static str),
}

const OPERANDS: &[(&str, Operand)] = &[
    ("constant", Operand::Constant),
    ("countCardsInDeck", Operand::OfCard("owned")),
    ("countCardsInDeckNoMats", Operand::OffMats),
    ("countCardsInSupply", Operand::OfCard("supply")),
    ("countCardsInHand", Operand::OfCard("in_hand")),
    ("countCardsInPlay", Operand::OfCard("in_play")),
    ("countCardsInOpponentsDecks", Operand::OfCard("opponent_owned")),
    ("countCardTypeInDeck", Operand::OfType),
    ("countAvailableMoney", Operand::Fixed("coins")),
    ("getTotalMoney", Operand::Fixed("total_money")),
    ("getTotalMoneyExcludingMats", Operand::Fixed("(total_money - money_on_mats)")),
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
    ("countOnTavernMat", Operand::OfCard("on_tavern")),
    ("countVPon", Operand::OfCard("pile_points")),
    ("tokensOnDefiledShrine", Operand::Fixed("pile_points(Defiled Shrine)")),
    ("tokensOnBaths", Operand::Fixed("pile_points(Baths)")),
    ("tokensOnTemple", Operand::Fixed("pile_points(Temple)")),
    ("isTravellingFairActive", Operand::Fixed("(events_bought(Travelling Fair) > 0)")),
    ("isSwampHagActive", Operand::Fixed("(opponent_in_play(Swamp Hag) > 0)")),
    ("isPlusOneCardTokenSet", Operand::Token("plus_card")),
    ("isPlusOneActionTokenSet", Operand::Token("plus_action")),
    ("isPlusOneBuyTokenSet", Operand::Token("plus_buy")),
    ("isPlusOneCoinTokenSet", Operand::Token("plus_coin")),
    ("isTrashingTokenPlaced", Operand::Token("trashing")),
    ("isMinus$2TokenSet", Operand::TokenOn("minus_cost")),
    ("isEstateTokenPlaced", Operand::Token(ESTATE_TOKEN)),
];

/// The token that marks an inheritance.
pub(super) const ESTATE_TOKEN: &str = "estate";
const BASIC: &str = "Copper, Silver, Gold, Estate, Duchy, Province, Curse";

/// One of DominionSim's types: the cards or types of ours that it stands for, and which others of
/// those that a bot names.
type Members = (&'static str, fn(&Gist) -> bool);

#[rustfmt::skip]
const TYPES: &[(&str, Members)] = &[
    ("Action", ("Action", |_| false)),
    ("Treasure", ("Treasure", |_| false)),
    ("Victory", ("Victory", |_| false)),
    ("Curse", ("Curse", |_| false)),
    ("Attack", ("Attack", |_| false)),
    ("Reaction", ("Reaction", |_| false)),
    ("Duration", ("Duration", |_| false)),
    ("Knight", ("Knight", |_| false)),
    ("Looter", ("Looter", |_| false)),
    ("Ruins", ("Ruins", |_| false)),
    ("Shelter", ("Shelter", |_| false)),
    ("Prize", ("Prize", |_| false)),
    ("Reserve", ("Reserve", |_| false)),
    ("Traveller", ("Traveller", |_| false)),
    ("Gathering", ("Gathering", |_| false)),
    ("Castle", ("Castle", |_| false)),
    ("Command", ("Command", |_| false)),
    ("Terminal", ("Terminal", |_| false)),
    ("Village", ("Village, Festival", |it| it.actions > 1)),
    ("Cycler", ("Cellar, Harbinger, Laboratory, Market, Merchant, Poacher, Sentry, Spy, Village",
        |it| it.actions > 0 && it.cards > 0)),
    ("Card_Advantage", ("Council Room, Laboratory, Library, Moat, Smithy, Witch", |it| it.cards > 1 || it.draws_to > 0)),
    ("Trasher", ("Chapel, Remodel", |it| it.thins || it.upgrade.is_some())),
    ("TrashForBenefit", ("Remodel", |it| it.cashes_in || it.upgrade.is_some())),
    ("Multiplier", ("Throne Room", |it| it.repeats > 1)),
    ("Junk", ("Copper, Estate, Curse, Ruins, Shelter", |_| false)),
    ("Base", (BASIC, |_| false)),
    ("Kingdom", ("Action, Gardens", |_| false)),
];

/// The cards that a bot buys, and all that it names.
pub(super) struct Scope<'a> {
    pub(super) settings: &'a Settings,
    pub(super) bought: Vec<Kind>,
    pub(super) named: Vec<Kind>,
    /// The tokens that it asks about, in that order, each with its pile if it names one.
    pub(super) tokens: Vec<(&'static str, Option<Kind>)>,
}

impl Scope<'_> {
    fn note_token(
        &mut self,
        token: &'static str,
        operand: Element<'_>,
    ) -> Result<Option<Kind>, InputError> {
        let pile = operand.attribute("attribute").map(|it| it.card(self.settings)).transpose()?;
        self.named.extend(pile);
        match self.tokens.iter_mut().find(|it| it.0 == token) {
            Some(known) => known.1 = known.1.or(pile),
            None => self.tokens.push((token, pile)),
        }
        Ok(pile)
    }
}

const OPERATORS: &[(&str, &str)] = &[
    ("equalTo", "=="),
    ("smallerThan", "<"),
    ("smallerOrEqualThan", "<="),
    ("greaterThan", ">"),
    ("greaterOrEqualThan", ">="),
];

const OPERATIONS: &[(&str, &str)] =
    &[("plus", "+"), ("minus", "-"), ("multiplyWith", "*"), ("divideBy", "/")];

/// The condition in our words.
pub(super) fn translate(
    condition: Element<'_>,
    scope: &mut Scope<'_>,
) -> Result<String, InputError> {
    let left = operand(condition.required_child("left")?, scope)?;
    let sign = condition.required_child("operator")?.required("type")?;
    let sign = sign.choice("operator", OPERATORS)?;
    let right = operand(condition.required_child("right")?, scope)?;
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

fn operand(side: Element<'_>, scope: &mut Scope<'_>) -> Result<String, InputError> {
    let settings = scope.settings;
    let mut card = || {
        let card = side.required("attribute")?.card(settings)?;
        scope.named.push(card);
        Ok::<_, InputError>(as_written(settings.name_of(card)))
    };
    Ok(match side.required("type")?.choice("operand", OPERANDS)? {
        Operand::Token(token) => {
            scope.note_token(token, side)?;
            format!("tokens({token})")
        }
        Operand::TokenOn(token) => match scope.note_token(token, side)? {
            Some(pile) => format!(
                "(tokens({token}) > 0 and placed({}) > 0)",
                as_written(settings.name_of(pile))
            ),
            None => format!("tokens({token})"),
        },
        Operand::Fixed(words) => words.to_owned(),
        Operand::Constant => side.required("attribute")?.number()?.to_string(),
        Operand::OffMats => card().map(|card| format!("(owned({card}) - on_mats({card}))"))?,
        Operand::OfCard(word) => match card()? {
            // DominionSim's Feast gains before it is trashed.
            card if card == "Feast" && word == "owned" => {
                "(owned(Feast) + resolving(Feast))".to_owned()
            }
            // Its Hermits are trashed for Madmen, where ours go back to their pile.
            card if card == "Hermit" && word == "supply" => {
                "(supply(Hermit) - returned(Hermit))".to_owned()
            }
            card => format!("{word}({card})"),
        },
        Operand::OfType => {
            let (listed, fits) = side.required("attribute")?.choice("card type", TYPES)?;
            let mut members: Vec<String> = listed.split(", ").map(str::to_owned).collect();
            for &card in &scope.bought {
                let is_new = !members.iter().any(|known| known == settings.name_of(card));
                if matches!(card, Kind::Card(id) if is_new && !settings.is_of_base_set(id) && fits(settings.gist_of(id)))
                {
                    members.push(as_written(settings.name_of(card)));
                }
            }
            let sum = format!("owned({})", members.join(") + owned("));
            if members.len() > 1 { format!("({sum})") } else { sum }
        }
    })
}

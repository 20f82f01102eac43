//! One card of the library, read from its keys.

use super::code::{Code, MAX_OPS, Place};
use super::cost::Cost;
use super::effect::{
    Act, Amount, Counter, Destination, Effect, Filter, Heap, Home, Label, Occasion, Source, Term,
    Trigger, Verb,
};
use super::gist::Gist;
use super::grammar::{read_ability, read_amount, read_effect, read_filter};
use super::kinds::{Id, TYPES, Type, Types};
use super::names::Names;
use super::traits::{Trait, Traits};
use crate::deckbuilding::PriceList;
use crate::deckbuilding::library::Draft;
use crate::input::{Key, check_name};
use crate::{InputError, Value};

const MAX_EFFECTS: usize = 16;
const MAX_PILE: u16 = 500;
pub(crate) const MAX_MARKET: usize = 30;

#[rustfmt::skip]
pub(super) const KEYS: [(&str, &str); 33] = [
    ("cost", "in coins, from 0 to 63"),
    ("potions", "the Potions in its cost"),
    ("debt", "the Debt in its cost"),
    ("overpay", "true if more can be paid for it, which its abilities read as `overpaid`"),
    ("types", "a list of the printed types; an Event and a Landmark lie beside the supply"),
    ("effects", "a list, done in order when it is played, or when an Event is bought"),
    ("abilities", "a list of what it does unplayed; a Reaction with none blocks Attacks"),
    ("points", "at the end of the game, from -100 to 100"),
    ("cards_per_point", "a point for every so many cards owned"),
    ("scores", "more points, as an amount of what is `owned`"),
    ("game_scores", "points for every player of a game that has it, as such an amount"),
    ("pile", "one size, or three for 2, 3 and 4 players; by default 10, or 8, 12, 12 for Victory"),
    ("pile_of", "the name of a mixed pile, of which only the top card can be had"),
    ("shuffled", "true if that pile is not in the order of its cards"),
    ("pile_limit", "how many of its cards that pile keeps"),
    ("start", "copies in each starting deck"),
    ("replaces", "a starting card, of which it replaces one copy in a game with `shelters`"),
    ("basic", "true if it is no kingdom card; a custom one is in every supply"),
    ("colonial", "true if the setting `colonies` brings it"),
    ("supply", "false if its pile lies outside the supply, for the cards that name it"),
    ("ends_game", "true if the game ends when this pile is empty"),
    ("brings", "cards that are in every game that it is in"),
    ("changes", "`changes.NAME.KEY`: what another card is like in a game with this one"),
    ("changes_with", "a mat; those changes hold only in the turns of a player with a card on it"),
    ("extra_pile", "`{ costs = [2, 3], token = NAME }` adds a pile with that token; `supply = false` puts it outside"),
    ("market", "the size of a deck of kingdom cards that are not in the supply"),
    ("placed_in_shuffles", "true if its owner picks its place in a shuffle"),
    ("gained_to", "`deck` or `hand`, in place of the discard pile"),
    ("barred_by", "a kind of card, with one of which in play it cannot be bought"),
    ("barred_if", "a condition under which it cannot be bought"),
    ("discount", "an amount by which it is cheaper"),
    ("money", "what it counts for in a strategy's `total_money`, if not its +$"),
    ("value", "what the default rules take it to be worth, in coins, if not its cost"),
];

/// Where a card lies when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Kingdom,
    Basic,
    /// A pile outside the supply.
    Apart,
    /// An Event or a Landmark.
    Landscape,
    /// It has no pile, and takes the place of this card in a starting deck.
    Shelter(Id),
}

impl Role {
    /// Whether it is a card that is never for sale.
    pub(crate) fn is_outside(self) -> bool {
        matches!(self, Role::Apart | Role::Shelter(_))
    }
}

/// More kingdom cards that a card adds to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Addition {
    /// One pile with a cost between these, which the token marks.
    Pile { costs: [u8; 2], token: Label, is_in_supply: bool },
    /// A deck of so many different cards.
    Market(u8),
}

#[derive(Debug)]
pub(crate) struct Definition {
    pub(crate) set: Option<usize>,
    pub(crate) role: Role,
    pub(crate) types: Types,
    pub(crate) traits: Traits,
    pub(crate) cost: Cost,
    pub(crate) points: i8,
    pub(crate) cards_per_point: u16,
    pub(crate) scores: Option<Amount>,
    pub(crate) game_scores: Option<Amount>,
    pub(crate) pile: u16,
    pub(crate) pile_limit: Option<u16>,
    /// The first card of its pile.
    pub(crate) head: Id,
    pub(crate) is_shuffled: bool,
    pub(crate) is_colonial: bool,
    pub(crate) start: usize,
    pub(crate) play: Place,
    pub(crate) abilities: Vec<(Home, Place)>,
    pub(crate) gist: Gist,
    pub(crate) money: u32,
    /// All that is in a game because this is, itself included.
    pub(crate) brings: Vec<Id>,
    /// Cards, each with the one that stands in for it.
    pub(crate) changes: Vec<(Id, Id)>,
    pub(crate) gained_to: Destination,
    pub(crate) barred_by: Option<Filter>,
    pub(crate) barred_if: Option<Amount>,
    pub(crate) discount: Option<Amount>,
    pub(crate) can_be_overpaid: bool,
    pub(crate) changes_with: Option<Label>,
    pub(crate) addition: Option<Addition>,
    pub(crate) value: u8,
}

impl Definition {
    /// The draft has `types`.
    pub(super) fn read(
        id: Id,
        draft: &Draft<'_>,
        (names, code): (&Names, &mut Code),
        players: usize,
    ) -> Result<Definition, InputError> {
        let keys = &draft.keys;
        let flag = |key| keys.read(key, Value::flag);
        let small = |key, most: u8| {
            Ok::<_, InputError>(keys.read(key, |it| it.integer(0..=most))?.unwrap_or(0))
        };
        let list = |key| Ok::<_, InputError>(keys.read(key, Value::list)?.unwrap_or_default());
        let types: Types =
            list("types")?.iter().map(|it| it.choice("type", &TYPES)).collect::<Result<_, _>>()?;
        let usual_pile = match (types.has(Type::Victory), players) {
            (true, ..=2) => 8,
            (true, _) => 12,
            (false, _) => 10,
        };
        let card_named = |it: &Value| names.card(it.text()?).map_err(|error| error.at(it.place()));
        let is_landscape = types.has(Type::Event) || types.has(Type::Landmark);
        let role = match (keys.read("replaces", card_named)?, flag("supply")?, flag("basic")?) {
            _ if is_landscape => Role::Landscape,
            (Some(replaced), ..) => Role::Shelter(replaced),
            (_, Some(false), _) => Role::Apart,
            (_, _, Some(true)) => Role::Basic,
            _ => Role::Kingdom,
        };
        let has_pile = !matches!(role, Role::Landscape | Role::Shelter(_));
        let pile = keys.read("pile", |value| pile_size(value, players))?.unwrap_or(usual_pile);
        let market =
            keys.read("market", |it| it.integer(1..=MAX_MARKET as u8).map(Addition::Market))?;
        let places = [("deck", Destination::Deck), ("hand", Destination::Hand)];
        let brought = list("brings")?.into_iter().map(|it| card_named(&it));
        let mut card = Definition {
            set: draft.set,
            role,
            types,
            traits: Traits::default(),
            cost: Cost {
                coins: small("cost", PriceList::MAX_COST as u8)?.into(),
                potions: small("potions", 9)?,
                debt: small("debt", 100)?,
            },
            points: keys.read("points", |value| value.integer(-100..=100))?.unwrap_or(0),
            cards_per_point: keys.read("cards_per_point", |it| it.integer(1..=1000))?.unwrap_or(0),
            scores: keys.read("scores", |value| scores(value, names, false))?,
            game_scores: keys.read("game_scores", |value| scores(value, names, true))?,
            pile: if has_pile { pile } else { 0 },
            pile_limit: keys.read("pile_limit", |value| pile_size(value, players))?,
            head: id,
            is_shuffled: flag("shuffled")? == Some(true),
            is_colonial: flag("colonial")? == Some(true),
            start: small("start", 100)?.into(),
            play: 0,
            abilities: Vec::new(),
            gist: Gist::default(),
            money: 0,
            brings: std::iter::once(Ok(id)).chain(brought).collect::<Result<_, _>>()?,
            changes: Vec::new(),
            gained_to: keys
                .read("gained_to", |it| it.choice("place", &places))?
                .unwrap_or_default(),
            barred_by: keys.read("barred_by", |value| read_filter(value, names))?,
            barred_if: keys.read("barred_if", |value| open_amount(value, names))?,
            discount: keys.read("discount", |value| open_amount(value, names))?,
            can_be_overpaid: flag("overpay")? == Some(true),
            changes_with: keys.read("changes_with", |value| label(value, names))?,
            addition: keys.read("extra_pile", |value| extra_pile(value, names))?.or(market),
            value: 0,
        };
        let usual_value = card.cost.coins as u8 + 2 * card.cost.potions + card.cost.debt / 4 * 3;
        card.value = keys.read("value", |value| value.integer(0..=100))?.unwrap_or(usual_value);
        card.traits.add_if(Trait::Stashed, flag("placed_in_shuffles")? == Some(true));
        card.traits.add_if(Trait::EndsGame, flag("ends_game")? == Some(true));
        card.traits.add_if(Trait::Mixed, keys.get("pile_of").is_some());
        card.read_text(draft, names, code)?;
        let usual_money = card.gist.coins + u32::from(card.gist.cashes_in);
        card.money = keys.read("money", |value| value.integer(0..=100))?.unwrap_or(usual_money);
        Ok(card)
    }

    /// Its first ability at home there, for that occasion.
    pub(crate) fn ability(&self, code: &Code, home: Home, occasion: Occasion) -> Option<Place> {
        let is_meant = |number| {
            code.ability(number).trigger.as_ref().is_some_and(|it| it.occasion == occasion)
        };
        self.abilities.iter().find(|it| it.0 == home && is_meant(it.1)).map(|it| it.1)
    }

    fn read_text(
        &mut self,
        draft: &Draft<'_>,
        names: &Names,
        code: &mut Code,
    ) -> Result<(), InputError> {
        let limited = |key| {
            let values = draft.keys.read(key, Value::list)?.unwrap_or_default();
            match values.get(MAX_EFFECTS) {
                Some(extra) => Err(extra.error(format!("a card has at most {MAX_EFFECTS} {key}"))),
                None => Ok(values),
            }
        };
        let (effects, abilities) = (limited("effects")?, limited("abilities")?);
        let is_played =
            [Type::Action, Type::Treasure, Type::Event].iter().any(|&it| self.types.has(it));
        if let Some(first) = effects.first().filter(|_| !is_played) {
            return Err(first
                .error("this card is never played")
                .with_help("add `Action` to its types"));
        }
        if code.ops.len() > MAX_OPS {
            return Err(draft.key.place().error("the cards have too many effects in all"));
        }
        let effects = effects.iter().map(|value| read_effect(value, names));
        let effect = Effect::All(effects.collect::<Result<_, _>>()?);
        let attacks = self.types.has(Type::Attack);
        self.gist = Gist::of(&effect, attacks);
        self.refuse_a_loop(&effect, draft.key)?;
        self.play = code.add(None, effect, attacks).start;

        let mut abilities: Vec<_> =
            abilities.iter().map(|value| read_ability(value, names)).collect::<Result<_, _>>()?;
        if abilities.is_empty() && self.types.has(Type::Reaction) {
            abilities.push((Home::Hand, Trigger::at(Occasion::Attack), Effect::Act(Act::Block)));
        }
        for (home, trigger, effect) in abilities {
            self.traits.add_if(Trait::Hears(home, trigger.occasion), true);
            self.abilities.push((home, code.add(Some(trigger), effect, false).start));
        }
        self.note_traits(code);
        Ok(())
    }

    fn refuse_a_loop(&self, effect: &Effect, key: &Key) -> Result<(), InputError> {
        let of_itself = effect.parts().iter().find_map(|part| match part {
            Effect::Select(it) if it.source == Source::This => Some(it.verb),
            _ => None,
        });
        let is_free = self.gist.actions + self.gist.repeats > 0 || self.types.has(Type::Treasure);
        if of_itself == Some(Verb::Take) && is_free {
            let cause = format!(
                "{} loops: it returns to the hand and can then be played again",
                key.name()
            );
            let help = "take out `return_self`, or the effect that gives another play";
            return Err(key.place().error(cause).with_help(help));
        }
        Ok(())
    }
}

/// Those of a whole game may depend on the piles and the Tavern mat too.
fn scores(value: &Value, names: &Names, is_of_game: bool) -> Result<Amount, InputError> {
    let amount = read_amount(value, names)?;
    let is_fit = |term| match term {
        Term::This | Term::Marked(_) | Term::Emptied => is_of_game,
        other => matches!(other, Term::Kind(_)),
    };
    let is_unfit = |part: &Amount| match part {
        Amount::Cards(heap, _, filter)
            if *heap == Heap::Owned || *heap == Heap::Tavern && is_of_game =>
        {
            filter.price.is_some() || !filter.terms().all(is_fit)
        }
        other => matches!(other, Amount::Cards(..) | Amount::Counter(_)),
    };
    if amount.has(&is_unfit) {
        return Err(value.error("points can depend only on the types and names that are `owned`"));
    }
    Ok(amount)
}

/// An amount that all can work out, without the cost that may hang on it.
fn open_amount(value: &Value, names: &Names) -> Result<Amount, InputError> {
    let amount = read_amount(value, names)?;
    let is_unfit = |part: &Amount| match part {
        Amount::Cards(heap, _, filter) => *heap == Heap::Hand || filter.price.is_some(),
        Amount::Counter(counter) => matches!(counter, Counter::Cost | Counter::ThisCost),
        _ => false,
    };
    if amount.has(&is_unfit) {
        return Err(value.error("this cannot depend on a cost, or on what a hand holds"));
    }
    Ok(amount)
}

fn label(value: &Value, names: &Names) -> Result<Label, InputError> {
    let name = value.text()?;
    check_name(name).and_then(|()| names.label(name)).map_err(|error| error.at(value.place()))
}

fn extra_pile(value: &Value, names: &Names) -> Result<Addition, InputError> {
    let keys = value.table()?;
    keys.allow_only("key of an extra pile", &["costs", "token", "supply"])?;
    let costs = keys.read("costs", Value::list)?.unwrap_or_default();
    let (Some(token), [least, most]) = (keys.get("token"), &costs[..]) else {
        return Err(value
            .error("an extra pile needs a `token` and two `costs`")
            .with_help("write `{ costs = [2, 3], token = \"bane\" }`"));
    };
    let cost = |value: &Value| value.integer(0..=PriceList::MAX_COST as u8);
    let is_in_supply = keys.read("supply", Value::flag)? != Some(false);
    Ok(Addition::Pile {
        costs: [cost(least)?, cost(most)?],
        token: label(token, names)?,
        is_in_supply,
    })
}

fn pile_size(value: &Value, players: usize) -> Result<u16, InputError> {
    let sizes = value.list()?.into_iter().map(|size| size.integer(1..=MAX_PILE));
    match sizes.collect::<Result<Vec<u16>, _>>()?[..] {
        [size] => Ok(size),
        [two, three, four] => Ok([two, three, four][players.saturating_sub(2)]),
        _ => Err(value.error("expected one size, or three: for 2, 3 and 4 players")),
    }
}

//! One card of the library, read from its keys.

use super::code::{Code, MAX_OPS, Place};
use super::cost::Cost;
use super::effect::{
    Act, Amount, Counter, Destination, Effect, Filter, Heap, Home, Occasion, Source, Term, Trigger,
    Verb, Whose,
};
use super::gist::Gist;
use super::grammar::{read_ability, read_amount, read_effect, read_filter};
use super::kinds::{Id, Kind, TYPES, Type, Types};
use super::names::Names;
use super::traits::{Trait, Traits};
use crate::deckbuilding::PriceList;
use crate::deckbuilding::library::Draft;
use crate::input::Key;
use crate::{InputError, Value};

const MAX_EFFECTS: usize = 16;
const MAX_PILE: u16 = 500;

#[rustfmt::skip]
pub(super) const KEYS: [(&str, &str); 23] = [
    ("cost", "in coins, from 0 to 63"),
    ("potions", "the Potions in its cost"),
    ("debt", "the Debt in its cost"),
    ("types", "Action, Treasure, Victory, Curse, Attack, Reaction, Duration, Knight, Event"),
    ("effects", "a list, done in order when it is played, or when an Event is bought"),
    ("abilities", "a list of what it does unplayed; a Reaction with none blocks Attacks"),
    ("points", "at the end of the game, from -100 to 100"),
    ("cards_per_point", "a point for every so many cards owned"),
    ("scores", "more points, as an amount of what is `owned`"),
    ("pile", "one size, or three for 2, 3 and 4 players; by default 10, or 8, 12, 12 for Victory"),
    ("pile_of", "the name of a mixed pile, of which only the top card can be had"),
    ("shuffled", "true if that pile is not in the order of its cards"),
    ("start", "copies in each starting deck"),
    ("basic", "true if it is no kingdom card; a custom one is in every supply"),
    ("colonial", "true if the setting `colonies` brings it"),
    ("supply", "false if its pile lies outside the supply, for the cards that name it"),
    ("ends_game", "true if the game ends when this pile is empty"),
    ("brings", "cards that are in every game that it is in"),
    ("changes", "`changes.NAME.KEY`: what another card is like in a game with this one"),
    ("gained_to", "`deck` or `hand`, in place of the discard pile"),
    ("barred_by", "a kind of card, with one of which in play it cannot be bought"),
    ("discount", "an amount by which it is cheaper"),
    ("money", "what it counts for in a strategy's `total_money`, if not its +$"),
];

/// Where a card lies when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Kingdom,
    Basic,
    /// A pile outside the supply.
    Apart,
    Event,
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
    pub(crate) pile: u16,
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
    pub(crate) discount: Option<Amount>,
}

impl Definition {
    /// The draft has a `cost` and `types`.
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
        let role = match (types.has(Type::Event), flag("supply")?, flag("basic")?) {
            (true, ..) => Role::Event,
            (_, Some(false), _) => Role::Apart,
            (_, _, Some(true)) => Role::Basic,
            _ => Role::Kingdom,
        };
        let places = [("deck", Destination::Deck), ("hand", Destination::Hand)];
        let brought = list("brings")?
            .into_iter()
            .map(|it| names.card(it.text()?).map_err(|error| error.at(it.place())));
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
            scores: keys.read("scores", |value| scores(value, names))?,
            pile: keys.read("pile", |value| pile_size(value, players))?.unwrap_or(usual_pile),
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
            discount: keys.read("discount", |value| discount(value, names))?,
        };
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

    /// Its abilities are the last of the `code`.
    fn note_traits(&mut self, code: &Code) {
        let (own, gist) = (&code.abilities[self.play.into()..], self.gist);
        let has = |is_meant: &dyn Fn(&Effect) -> bool| own.iter().any(|it| it.effect.has(is_meant));
        let does =
            |is_meant: fn(&Act) -> bool| has(&|it| matches!(it, Effect::Act(act) if is_meant(act)));
        let reads = |is_meant: &dyn Fn(&Amount) -> bool| has(&|part| part.reads(is_meant));
        let triggers = || own.iter().filter_map(|it| Some((it.trigger.as_ref()?, &it.effect)));

        for (trigger, _) in triggers() {
            self.traits.add_if(Trait::Minds(trigger.occasion), true);
        }
        let is_plain = !gist.attacks && own[0].effect.parts().iter().all(is_plain);
        let (is_treasure, is_action) =
            (self.types.has(Type::Treasure), self.types.has(Type::Action));
        let works_in_play = self.abilities.iter().any(|it| it.0 == Home::Play);
        let is_cash = is_treasure && !is_action && is_plain && gist.cards == 0 && !works_in_play;
        let is_blocker = self
            .abilities
            .iter()
            .any(|&(home, it)| home == Home::Hand && code.ability(it).only_blocks());
        let is_irregular =
            !self.cost.is_in_coins() || self.barred_by.is_some() || self.discount.is_some();

        // Whether anything can happen to a hand or a play area while Treasures are out.
        let is_quiet = |it: &Trigger| {
            matches!(it.occasion, Occasion::Attack | Occasion::TurnStarts | Occasion::Discards)
        };
        let plays_treasures = has(&|part| {
            let actions = [Term::Kind(Kind::Type(Type::Action))];
            matches!(part, Effect::Select(it) if matches!(it.verb, Verb::Play(_))
                && it.source != Source::This && it.filter.among != actions)
        });
        let is_careful = is_treasure && !is_cash
            || plays_treasures
            || self.role == Role::Event
            || self.barred_by.is_some()
            || self.gained_to == Destination::Hand
            || !triggers().all(|(trigger, _)| is_quiet(trigger));
        let minds_the_table = |effect: &Effect| {
            effect.selects(|it| {
                let takes_treasures = it.filter.among != [Term::Kind(Kind::Type(Type::Action))];
                let plays_it = it.source == Source::It && matches!(it.verb, Verb::Play(_));
                plays_it
                    || takes_treasures
                        && matches!(it.source, Source::Hand | Source::Play | Source::Leaving)
            }) || effect.has(&|part| {
                part.reads(&|it| {
                    matches!(
                        it,
                        Amount::Counter(Counter::Hand) | Amount::Cards(Heap::Hand | Heap::Play, ..)
                    )
                })
            })
        };
        let is_wary = self.barred_by.is_some()
            || self.role == Role::Event && minds_the_table(&own[0].effect)
            || triggers().any(|(trigger, effect)| {
                let is_a_toll = trigger.occasion == Occasion::Plays && trigger.whose != Whose::Own;
                is_a_toll || !is_quiet(trigger) && minds_the_table(effect)
            });
        let keeps_a_ledger = does(|act| {
            use Act::*;
            matches!(
                act,
                Cheaper(..)
                    | Potions(_)
                    | Name(_)
                    | ExtraTurn
                    | NextHand(_)
                    | ExtraCards(_)
                    | PassAside
            )
        }) || reads(&|it| {
            matches!(
                it,
                Amount::Cards(Heap::Played | Heap::Gained | Heap::GainedBuying | Heap::Tapped, ..)
            )
        }) || has(
            &|part| matches!(part, Effect::Select(it) if it.filter.among.contains(&Term::RightGained)),
        );
        let is_lively = is_careful
            || is_irregular
            || keeps_a_ledger
            || own.iter().skip(1).any(|it| !it.only_blocks())
            || has(
                &|part| matches!(part, Effect::For(_, it) if it.selects(|it| matches!(it.verb, Verb::Play(_)))),
            )
            || self.traits.has(Trait::Mixed)
            || self.gained_to != Destination::Discards;

        let traits = [
            (Trait::Plain, is_plain),
            (Trait::Terminal, is_action && gist.actions + gist.repeats == 0),
            (Trait::Cash, is_cash),
            (Trait::CashWithBuys, is_cash && gist.buys > 0),
            (Trait::Scored, self.scores.is_some() || self.cards_per_point > 0),
            (Trait::Basic, self.role == Role::Basic),
            (Trait::Custom, self.set.is_none()),
            (Trait::Irregular, is_irregular),
            (
                Trait::Discounts,
                self.discount.is_some() || does(|act| matches!(act, Act::Cheaper(..))),
            ),
            (Trait::Blocker, is_blocker),
            (Trait::Diverted, self.gained_to != Destination::Discards),
            (Trait::Passes, does(|act| *act == Act::PassAside)),
            (Trait::Lively, is_lively),
            (Trait::Careful, is_careful),
            (Trait::Wary, is_wary),
        ];
        let types = self.types.iter().map(|kind| (Trait::Is(kind), true));
        traits.into_iter().chain(types).for_each(|(one, holds)| self.traits.add_if(one, holds));
    }
}

fn is_plain(effect: &Effect) -> bool {
    use {Act::*, Amount::Number};
    matches!(
        effect,
        Effect::Act(Cards(Number(_)) | Actions(Number(_)) | Buys(Number(_)) | Coins(Number(_)))
    )
}

fn scores(value: &Value, names: &Names) -> Result<Amount, InputError> {
    let amount = read_amount(value, names)?;
    let is_unfit = |part: &Amount| match part {
        Amount::Cards(Heap::Owned, _, filter) => {
            filter.price.is_some() || filter.terms().any(|term| !matches!(term, Term::Kind(_)))
        }
        other => matches!(other, Amount::Cards(..) | Amount::Counter(_)),
    };
    if amount.has(&is_unfit) {
        return Err(value.error("points can depend only on the types and names that are `owned`"));
    }
    Ok(amount)
}

fn discount(value: &Value, names: &Names) -> Result<Amount, InputError> {
    let amount = read_amount(value, names)?;
    let is_unfit = |part: &Amount| match part {
        Amount::Cards(heap, _, filter) => *heap == Heap::Hand || filter.price.is_some(),
        Amount::Counter(counter) => matches!(counter, Counter::Cost | Counter::ThisCost),
        _ => false,
    };
    if amount.has(&is_unfit) {
        return Err(value.error("a discount cannot depend on a cost, or on what a hand holds"));
    }
    Ok(amount)
}

fn pile_size(value: &Value, players: usize) -> Result<u16, InputError> {
    let sizes = value.list()?.into_iter().map(|size| size.integer(1..=MAX_PILE));
    match sizes.collect::<Result<Vec<u16>, _>>()?[..] {
        [size] => Ok(size),
        [two, three, four] => Ok([two, three, four][players.saturating_sub(2)]),
        _ => Err(value.error("expected one size, or three: for 2, 3 and 4 players")),
    }
}

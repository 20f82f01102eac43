//! The table of cards, compiled from a rules file.

pub(crate) mod effect;
pub(crate) mod kingdom;
pub(crate) mod wording;

use crate::deckbuilding::{ByCard, CardDefinition, Catalogue, Catalogued, PriceList};
use crate::{Card, CardSet, InputError, Sheet, Value};
use effect::{Effect, Gain, KEYWORDS, Step};

pub(crate) const MAX_EFFECTS: usize = 16;
const MAX_PILE: u16 = 500;
const TYPES: [&str; 6] = ["Action", "Treasure", "Victory", "Curse", "Attack", "Reaction"];

const FIELDS: [(&str, &str); 9] = [
    ("cost", "from 0 to 63"),
    (
        "types",
        "Action, Treasure, Victory, Curse, Attack, Reaction (may be revealed to block Attacks)",
    ),
    ("effects", "a list, done in order; `others` before one makes it hit each other player"),
    ("points", "at the end of the game, from -100 to 100"),
    ("cards_per_point", "a point for every so many cards owned"),
    ("pile", "one size, or three for 2, 3 and 4 players; by default 10, or 8, 12, 12 for Victory"),
    ("start", "copies in each starting deck"),
    ("basic", "true if it is in every supply, and no kingdom card"),
    ("ends_game", "true if the game ends when this pile is empty"),
];

/// What a card gives the one who plays it, summed over its effects, for strategies to judge it by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gist {
    /// +Cards.
    pub cards: u32,
    /// +Actions.
    pub actions: u32,
    /// +Buys.
    pub buys: u32,
    /// +Coins.
    pub coins: u32,
    /// The hand size that it draws up to.
    pub draws_to: u32,
    /// How often it plays another Action from hand.
    pub repeats: u32,
    /// A gain that the player must choose.
    pub gain: Option<Gain>,
    /// A gain that follows the trashing of a card.
    pub upgrade: Option<Gain>,
    /// What it may trash for coins, and how many it then gives.
    pub cash_in: Option<(CardSet, u32)>,
    /// A card that it makes the others gain.
    pub inflicts: Option<Card>,
    /// Whether it is an Attack.
    pub attacks: bool,
    /// A card that it gains without a choice.
    pub gains: Option<Card>,
    /// Whether it may trash cards from hand, for nothing in return.
    pub thins: bool,
}

/// Every card of one set of rules: the printed ones, as changed, and the custom ones.
#[derive(Debug)]
pub struct Cards {
    pub(crate) catalogue: Catalogue,
    pub(crate) prices: PriceList,
    pub(crate) facts: ByCard<Facts>,
    pub(crate) hand_values: ByCard<HandValue>,
    pub(crate) steps: ByCard<Vec<Step>>,
    gists: ByCard<Gist>,
    pub(crate) actions: CardSet,
    pub(crate) treasures: CardSet,
    pub(crate) reactions: CardSet,
    attacks: CardSet,
    /// The cards that only give their player Cards, Actions, Buys and coins, and so need no frame.
    pub(crate) plain: CardSet,
    pub(crate) treasures_with_buys: CardSet,
    pub(crate) scored_by_deck_size: CardSet,
    pub(crate) basic: CardSet,
    pub(crate) custom: CardSet,
    pub(crate) game_enders: CardSet,
    pub(crate) starting_deck: Vec<Card>,
}

/// The numbers that the turn loop reads, kept small and together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Facts {
    pub(crate) cost: u8,
    pub(crate) points: i8,
    /// What it pays as a Treasure.
    pub(crate) money: u16,
    pub(crate) pile: u16,
    pub(crate) cards_per_point: u16,
}

impl Cards {
    /// The card with this name, in any letter case.
    ///
    /// # Errors
    /// If there is none, with the nearest name.
    pub fn named(&self, name: &str) -> Result<Card, InputError> {
        self.catalogue.card(name)
    }

    /// The cards of a printed type, such as `Action`.
    pub fn of_type(&self, name: &str) -> CardSet {
        self.catalogue.kind(name).unwrap_or_default()
    }

    /// The Actions.
    #[inline]
    pub fn actions(&self) -> CardSet {
        self.actions
    }

    /// The cards that are in every supply.
    pub fn basic(&self) -> CardSet {
        self.basic
    }

    /// A card's name.
    pub fn name(&self, card: Card) -> &str {
        self.catalogue.name(card)
    }

    /// What it costs.
    #[inline]
    pub fn cost(&self, card: Card) -> u32 {
        self.facts[card].cost.into()
    }

    /// What it pays as a Treasure.
    #[inline]
    pub fn money(&self, card: Card) -> u32 {
        self.facts[card].money.into()
    }

    /// What it scores for a player who owns `deck_size` cards.
    #[inline]
    pub fn points(&self, card: Card, deck_size: u32) -> i32 {
        let Facts { points, cards_per_point, .. } = self.facts[card];
        i32::from(points) + deck_size.checked_div(cards_per_point.into()).unwrap_or(0) as i32
    }

    /// The cards that cost `coins` or less.
    #[inline]
    pub fn costing_up_to(&self, coins: u32) -> CardSet {
        self.prices.up_to(coins)
    }

    pub(crate) fn read(sheet: &Sheet) -> Result<Cards, InputError> {
        let (mut catalogue, definitions) = Catalogue::read(sheet, &FIELDS.map(|f| f.0), &TYPES)?;
        for definition in &definitions {
            for kind in definition.require("types", &catalogue)?.list()? {
                catalogue.add_to_kind(definition.card, &kind)?;
            }
        }
        let of_type = |name| catalogue.kind(name).unwrap_or_default();
        let mut cards = Cards {
            prices: PriceList::new(CardSet::NONE, |_| 0),
            facts: ByCard::default(),
            hand_values: ByCard::default(),
            steps: ByCard::default(),
            gists: ByCard::default(),
            actions: of_type("Action"),
            treasures: of_type("Treasure"),
            reactions: of_type("Reaction"),
            attacks: of_type("Attack"),
            plain: CardSet::NONE,
            treasures_with_buys: CardSet::NONE,
            scored_by_deck_size: CardSet::NONE,
            basic: CardSet::NONE,
            custom: CardSet::NONE,
            game_enders: CardSet::NONE,
            starting_deck: Vec::new(),
            catalogue,
        };
        for definition in &definitions {
            cards.read_numbers(definition, sheet.players())?;
            cards.read_effects(definition)?;
        }
        cards.prices = PriceList::new(cards.catalogue.all(), |card| cards.cost(card));
        Ok(cards)
    }

    fn read_numbers(
        &mut self,
        definition: &CardDefinition<'_>,
        players: usize,
    ) -> Result<(), InputError> {
        let CardDefinition { card, fields, is_custom, .. } = *definition;
        let only_if = |holds: bool| if holds { CardSet::of(card) } else { CardSet::NONE };
        let flag = |key| Ok::<_, InputError>(only_if(fields.read(key, Value::flag)? == Some(true)));
        let usual_pile = match (self.of_type("Victory").contains(card), players) {
            (true, ..=2) => 8,
            (true, _) => 12,
            (false, _) => 10,
        };
        let cost = definition.require("cost", &self.catalogue)?;
        let cards_per_point = fields.read("cards_per_point", |value| value.integer(1..=1000))?;
        self.facts[card] = Facts {
            cost: cost.integer(0..=PriceList::MAX_COST as u8)?,
            points: fields.read("points", |value| value.integer(-100..=100))?.unwrap_or(0),
            money: 0,
            pile: fields.read("pile", |value| pile_size(value, players))?.unwrap_or(usual_pile),
            cards_per_point: cards_per_point.unwrap_or(0),
        };
        self.scored_by_deck_size |= only_if(cards_per_point.is_some());
        self.custom |= only_if(is_custom);
        self.basic |= flag("basic")?;
        self.game_enders |= flag("ends_game")?;
        let copies = fields.read("start", |value| value.integer(0..=100))?.unwrap_or(0);
        self.starting_deck.extend(std::iter::repeat_n(card, copies));
        Ok(())
    }

    fn read_effects(&mut self, definition: &CardDefinition<'_>) -> Result<(), InputError> {
        let card = definition.card;
        let (is_action, is_treasure) = (self.actions.contains(card), self.treasures.contains(card));
        let types = definition.require("types", &self.catalogue)?;
        if is_action && is_treasure {
            return Err(types.error("a card cannot be both an Action and a Treasure"));
        }
        if self.attacks.contains(card) && !is_action {
            return Err(types.error("only an Action can be an Attack").with_help("add `Action`"));
        }

        let values = definition.fields.read("effects", Value::list)?.unwrap_or_default();
        if let Some(extra) = values.get(MAX_EFFECTS) {
            return Err(extra.error(format!("a card has at most {MAX_EFFECTS} effects")));
        }
        let mut steps = Vec::new();
        if self.attacks.contains(card) {
            steps.push(Step { effect: Effect::OfferReaction, is_for_others: true });
        }
        for value in &values {
            let step = Step::read(value, &self.catalogue)?;
            self.check_step(card, step).map_err(|error| error.at(value.place()))?;
            steps.push(step);
        }

        let gist = Gist::of(&steps);
        let returns =
            steps.iter().find(|step| matches!(step.effect, Effect::ReturnSelf | Effect::TrashSelf));
        if returns.is_some_and(|step| step.effect == Effect::ReturnSelf)
            && gist.actions + gist.repeats > 0
        {
            let cause = format!(
                "{} loops: it returns to the hand and can then be played again",
                definition.key.name()
            );
            let help = "take out `return_self`, or the effect that gives another play";
            return Err(definition.key.place().error(cause).with_help(help));
        }
        if is_treasure {
            self.facts[card].money = gist.coins as u16;
            if gist.buys > 0 {
                self.treasures_with_buys |= CardSet::of(card);
            }
        }
        if steps.iter().all(Step::is_plain) {
            self.plain |= CardSet::of(card);
        }
        self.hand_values[card] = HandValue::new(self.money(card), is_action.into());
        (self.steps[card], self.gists[card]) = (steps, gist);
        Ok(())
    }

    fn check_step(&self, card: Card, step: Step) -> Result<(), InputError> {
        let refuse = |cause: &str, help: &str| Err(InputError::new(cause).with_help(help));
        match step.effect {
            Effect::BonusOnFirst(_, other) if !self.treasures.contains(other) => {
                refuse("the bonus must be on a Treasure", "name a Treasure")
            }
            _ if self.actions.contains(card) => Ok(()),
            Effect::Coins(_) | Effect::Buys(_) if self.treasures.contains(card) => Ok(()),
            // All Treasures are played unasked, which is right only while none can do harm.
            _ if self.treasures.contains(card) => {
                refuse("a Treasure can have only `coins` and `buys`", "make the card an Action")
            }
            _ => refuse("this card is never played", "add `Action` to its types"),
        }
    }
}

fn pile_size(value: &Value, players: usize) -> Result<u16, InputError> {
    let sizes = value.list()?.into_iter().map(|size| size.integer(1..=MAX_PILE));
    match sizes.collect::<Result<Vec<u16>, _>>()?[..] {
        [size] => Ok(size),
        [two, three, four] => Ok([two, three, four][players.saturating_sub(2)]),
        _ => Err(value.error("expected one size, or three: for 2, 3 and 4 players")),
    }
}

impl Gist {
    fn of(steps: &[Step]) -> Gist {
        let mut gist = Gist::default();
        for step in steps {
            match (step.is_for_others, step.effect) {
                (true, Effect::Gain(card, _)) => gist.inflicts = Some(card),
                (true, Effect::OfferReaction) => gist.attacks = true,
                (true, _) => {}
                (_, Effect::Gain(card, _)) => gist.gains = Some(card),
                (_, Effect::Cards(n) | Effect::Dig(n, _)) => gist.cards += u32::from(n),
                (_, Effect::Actions(n)) => gist.actions += u32::from(n),
                (_, Effect::Buys(n)) => gist.buys += u32::from(n),
                (_, Effect::Coins(n)) => gist.coins += u32::from(n),
                (_, Effect::DrawTo(n)) => gist.draws_to = n.into(),
                (_, Effect::PlayFromHand(n)) => gist.repeats += u32::from(n),
                (_, Effect::GainUpTo(gain)) => gist.gain = Some(gain),
                (_, Effect::Upgrade { gain, .. }) => gist.upgrade = Some(gain),
                (_, Effect::TrashForCoins(n, cards)) => gist.cash_in = Some((cards, n.into())),
                (_, Effect::TrashUpTo(_)) => gist.thins = true,
                _ => {}
            }
        }
        gist
    }
}

/// The money and the Actions in a hand, in one word, so that a drawn card costs one addition and
/// no turn has to go through its hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HandValue(u64);

impl HandValue {
    pub(crate) fn new(money: u32, actions: u32) -> HandValue {
        HandValue(u64::from(actions) << 32 | u64::from(money))
    }

    pub(crate) fn of(hand: impl Iterator<Item = Card>, cards: &Cards) -> HandValue {
        HandValue(hand.map(|card| cards.hand_values[card].0).sum())
    }

    #[inline]
    pub(crate) fn add(&mut self, other: HandValue) {
        self.0 += other.0;
    }

    #[inline]
    pub(crate) fn remove(&mut self, other: HandValue) {
        self.0 -= other.0;
    }

    #[inline]
    pub(crate) fn money(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    pub(crate) fn has_action(self) -> bool {
        self.0 >> 32 > 0
    }
}

/// For the built-in bots.
pub trait CardsExt {
    /// What the card gives, roughly.
    fn gist(&self, card: Card) -> &Gist;
}

impl CardsExt for Cards {
    #[inline]
    fn gist(&self, card: Card) -> &Gist {
        &self.gists[card]
    }
}

/// The keys of a card, and then the effects, each with its meaning.
pub fn glossary() -> [(&'static str, Vec<(&'static str, &'static str)>); 2] {
    let effects = KEYWORDS.iter().map(|keyword| (keyword.usage, keyword.about));
    [("Keys of a card", FIELDS.to_vec()), ("Effects", effects.collect())]
}

impl Catalogued for Cards {
    #[inline]
    fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }
}

//! Positions as files: read and checked here, and then laid out for a game or written down.

mod belongings;
mod lay_out;
mod turn_order;
mod write;

use std::collections::BTreeMap;

use super::Cards;
use super::cards::CardsExt;
use super::cards::effect::{Act, Effect, Label};
use super::cards::kinds::Type;
use super::cards::traits::Trait;
use super::rules::turn::EMPTY_PILES_TO_END;
use super::settings::Inclusion;
use super::settings::kingdom::Kingdom;
use super::settings::start::Start;
use super::state::{Board, HAND_SIZE, Holder, Phase, Totals, Turn};
use crate::deckbuilding::zones::{ZONE_KEYS, Zones, cards_of, error_at_card};
use crate::deckbuilding::{CardCounts, Catalogue};
use crate::input::names::listed;
use crate::{BySeat, Card, CardSet, Description, InputError, Seat, Table, Value};
use belongings::{Belongings, read_tokens};
use turn_order::TurnOrder;

const KEYS: [&str; 13] = [
    "phase",
    "supply",
    "trash",
    "actions",
    "buys",
    "coins",
    "potions",
    "gained",
    "played",
    "under_market",
    "returned",
    "earlier_extra_turns",
    "pile_tokens",
];
const MOST_OF_A_COUNTER: u32 = 10_000;

/// A checked position.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    /// As it is before any Treasure is played.
    turn: Turn,
    /// The Buys, coins and Potions that are left once they are, where the file says.
    left: [Option<u32>; 3],
    order: TurnOrder,
    /// Those of all players, which count towards `max_turns`.
    earlier_extra_turns: u32,
    /// Whether a game that plays Treasures one by one has played them all.
    is_past_treasures: bool,
    players: BySeat<Player>,
    /// The cards that were put in play in this turn, its plays, and its gains.
    in_play: Vec<Card>,
    played: Vec<Card>,
    gained: Vec<Card>,
    trash: CardCounts,
    returned: CardCounts,
    /// The cards that it names, and what is left of them on their piles.
    pub(crate) named: CardSet,
    supply: CardCounts,
    /// The cards that it says are on top of mixed piles, and those by which empty ones go.
    on_top: CardSet,
    last_on_top: CardSet,
    /// The cards that were put under the market deck, the topmost first.
    under_market: Vec<Card>,
    /// With none, they are as at the start.
    pile_tokens: Option<Vec<(Holder, Label, u16)>>,
}

#[derive(Clone, Debug, Default)]
struct Player {
    zones: Zones,
    belongings: Belongings,
    totals: Totals,
    turns: u32,
    top_is_secret: bool,
}

impl Position {
    /// Checks a position, all of whose cards the table has.
    pub(crate) fn read(
        described: &Description,
        cards: &Cards,
        kingdom: &Kingdom,
    ) -> Result<Position, InputError> {
        let seat_keys = [&ZONE_KEYS[..], &belongings::KEYS, &["in_play", "top_is_secret"]].concat();
        described.allow_only(&[&KEYS[..], &turn_order::KEYS].concat(), &seat_keys)?;
        let (keys, mover, catalogue) = (described.keys(), described.to_move(), &cards.catalogue());
        let phases = [("action", None), ("treasure", Some(false)), ("buy", Some(true))];
        let buying = keys.read("phase", |it| it.choice("phase", &phases))?.flatten();
        let in_play = read_in_play(described, cards, kingdom, buying.is_some())?;
        let order = TurnOrder::read(described)?;
        let (turns, starters) = (
            order.turns(described)?,
            Start::new(None, kingdom.shelters == Inclusion::Yes, cards).deck,
        );

        let mut players = BySeat::<Player>::default();
        for seat in described.all_seats() {
            let belongings = Belongings::read(described, seat, cards)?;
            let own = if seat == mover { &in_play[..] } else { &[] };
            let elsewhere: Vec<Card> = own.iter().copied().chain(belongings.cards()).collect();
            let usual = (&starters[..], HAND_SIZE.saturating_sub(own.len()));
            let mut zones = Zones::read(described, seat, catalogue, usual, &elsewhere)?;
            belongings
                .claim_unseen(&mut zones)
                .map_err(|cause| described.error_of(seat, &["aside", "mats"], cause))?;
            let mut totals = Totals::default();
            zones.cards().chain(elsewhere).for_each(|card| totals.add(card, cards));
            totals.add_tokens(belongings.victory_tokens);
            let top_is_secret = described.seat(seat).read("top_is_secret", Value::flag)?;
            let top_is_secret = top_is_secret.unwrap_or(seat == mover);
            players[seat] = Player { zones, belongings, totals, turns: turns[seat], top_is_secret };
        }

        let counter = |key| keys.read(key, |value| value.integer(0..=MOST_OF_A_COUNTER));
        let (gains, gained) = match keys.get("gained") {
            Some(count) if count.number().is_ok() => {
                (count.integer(0..=MOST_OF_A_COUNTER)?, Vec::new())
            }
            _ => cards_of(keys, "gained", catalogue).map(|gained| (gained.len() as u32, gained))?,
        };
        let usual = turn_after(&in_play, &players[mover].belongings.lasting, cards);
        let buys = keys.read("buys", |value| value.integer(1..=MOST_OF_A_COUNTER))?;
        let turn = Turn {
            seat: mover,
            phase: if buying.is_some() { Phase::Treasures } else { Phase::Actions },
            actions: counter("actions")?.unwrap_or(usual.actions),
            buys: buys.unwrap_or(usual.buys),
            coins: counter("coins")?.unwrap_or(usual.coins),
            gained: gains,
            ..usual
        };
        let mut position = Position {
            turn,
            left: [buys, counter("coins")?, counter("potions")?],
            order,
            earlier_extra_turns: counter("earlier_extra_turns")?.unwrap_or(0),
            is_past_treasures: buying == Some(true) && keys.get("coins").is_some(),
            players,
            played: keys
                .get("played")
                .map_or(Ok(in_play.clone()), |_| cards_of(keys, "played", catalogue))?,
            in_play,
            gained,
            trash: cards_of(keys, "trash", catalogue)?.into_iter().collect(),
            returned: cards_of(keys, "returned", catalogue)?.into_iter().collect(),
            named: CardSet::NONE,
            supply: CardCounts::default(),
            on_top: CardSet::NONE,
            last_on_top: CardSet::NONE,
            under_market: cards_of(keys, "under_market", catalogue)?,
            pile_tokens: keys.read("pile_tokens", |it| read_pile_tokens(it, cards))?,
        };
        position.read_supply(described, cards, &starters)?;
        position.check_its_market(described, cards, kingdom)?;
        position.check_its_tokens(described, cards, kingdom)?;
        let in_game = position.in_game(cards, kingdom);
        order.check(described, |act: Act| {
            let is_it = |part: &Effect| matches!(part, Effect::Act(it) if *it == act);
            in_game.iter().any(|card| cards.effect(card).has(&is_it))
        })?;
        position.check_it_goes_on(described, cards, kingdom)?;
        Ok(position)
    }

    /// Works out the piles of the cards that it names, and refuses more copies than there are.
    fn read_supply(
        &mut self,
        described: &Description,
        cards: &Cards,
        starters: &[Card],
    ) -> Result<(), InputError> {
        // Starting cards that are returned can make a pile larger than it was.
        let all_copies = |card: Card| {
            let dealt = starters.iter().filter(|&&other| other == card).count();
            u32::from(cards.facts[card].pile) + (dealt * described.all_seats().count()) as u32
        };
        let mut given = BTreeMap::new();
        for (name, left) in
            described.keys().read("supply", Value::table)?.into_iter().flat_map(Table::iter)
        {
            let card = cards.named(name.name()).map_err(|error| error.at(name.place()))?;
            if cards.definition(card).pile == 0 {
                return Err(name.place().error(format!("{} has no pile", cards.name(card))));
            } else if cards.with(Trait::Mixed).contains(card) {
                let is_empty = left.integer(0..=1000)? == 0;
                self.on_top.add_if(card, !is_empty);
                self.last_on_top.add_if(card, is_empty);
            } else {
                given.insert(card, (left.integer(0..=all_copies(card) as u16)?, left));
            }
        }
        let owned = || described.all_seats().map(|seat| &self.players[seat].totals.owned);
        let in_decks: CardSet = owned().flat_map(|owned| owned.kinds().iter()).collect();
        self.named = in_decks | self.trash.kinds() | self.on_top | given.keys().copied().collect();
        for card in self.named.iter() {
            let (name, pile) = (cards.name(card), u32::from(cards.facts[card].pile));
            let in_game = all_copies(card);
            let out = owned().map(|owned| owned.of(card)).sum::<u32>() + self.trash.of(card);
            let shown = out + u32::from(self.on_top.contains(card));
            described.require(shown <= in_game, || {
                let cause =
                    format!("this position has {shown} of {name}, and the game has {in_game}");
                error_at_card(described, (card, &cards.catalogue()), "trash", cause)
            })?;
            let most = in_game.saturating_sub(out) as u16;
            if let Some(&(left, value)) = given.get(&card) {
                described.require(left <= most, || {
                    let error = value.error(format!("the {name} pile cannot hold {left}"));
                    error.with_help(format!("{out} of the game's {in_game} are elsewhere"))
                })?;
            }
            self.supply.set(card, given.get(&card).map_or(most.min(pile as u16), |given| given.0));
        }
        Ok(())
    }

    /// The cards that are in every game that starts from it.
    fn in_game(&self, cards: &Cards, kingdom: &Kingdom) -> CardSet {
        self.named | cards.all().iter().filter(|&it| kingdom.always_has(cards.id(it))).collect()
    }

    /// A market deck has one copy of each of its cards.
    fn check_its_market(
        &self,
        described: &Description,
        cards: &Cards,
        kingdom: &Kingdom,
    ) -> Result<(), InputError> {
        let listed = kingdom.chosen.iter().filter(|it| it.token.is_none());
        let market: CardSet = listed.filter_map(|it| cards.find(it.card)).collect();
        let mut left = market - self.named;
        for &card in &self.under_market {
            if !left.contains(card) {
                let cause = format!("{} is not left in the market deck", cards.name(card));
                let error = described.error("under_market", cause);
                return Err(error.with_help("`black_market` lists its cards, one of each"));
            }
            left = left - CardSet::of(card);
        }
        for card in market.iter().filter(|&it| cards.definition(it).start == 0) {
            let owned = described.all_seats().map(|seat| self.players[seat].totals.owned.of(card));
            described.require(owned.sum::<u32>() + self.trash.of(card) <= 1, || {
                let cause = format!("the market deck has only one {}", cards.name(card));
                error_at_card(described, (card, &cards.catalogue()), "trash", cause)
            })?;
        }
        Ok(())
    }

    /// A game keeps to the rules of Debt, Coffers and their like only if one of its cards needs that.
    fn check_its_tokens(
        &self,
        described: &Description,
        cards: &Cards,
        kingdom: &Kingdom,
    ) -> Result<(), InputError> {
        let any = |one| !(cards.with(one) & self.in_game(cards, kingdom)).is_empty();
        for seat in described.all_seats() {
            let own = &self.players[seat].belongings;
            let mut labels =
                own.tokens.iter().map(|it| it.0).chain(own.placed.iter().map(|it| it.0));
            let stretches = own.debt > 0
                || labels
                    .clone()
                    .any(|it| [Label::COFFERS, Label::MINUS_COST, Label::DEBT].contains(&it));
            let is_potent = own.debt > 0 || labels.any(Label::is_potent);
            if is_potent && !any(Trait::Intricate) || stretches && !any(Trait::Discounts) {
                let error = described.error_of(
                    seat,
                    &["tokens", "placed", "debt"],
                    "no card of this game gives such tokens",
                );
                return Err(error.with_help("list the card that did under `kingdom`"));
            }
        }
        Ok(())
    }

    fn check_it_goes_on(
        &self,
        described: &Description,
        cards: &Cards,
        kingdom: &Kingdom,
    ) -> Result<(), InputError> {
        let is_for_sale =
            |id| kingdom.certain.contains(&id) && !cards.library[id].role.is_outside();
        let has_pile = |&card: &Card| is_for_sale(cards.definition(card).head);
        let emptied: CardSet = (self.named - self.supply.kinds() - cards.with(Trait::Mixed))
            .iter()
            .filter(has_pile)
            .collect();
        let has_ended = !(emptied & cards.game_enders()).is_empty()
            || emptied.len() >= EMPTY_PILES_TO_END as usize;
        let is_under_way = self.turn.gained > 0 || !self.played.is_empty();
        described.require(!has_ended || is_under_way, || {
            let piles = listed(cards.names(emptied.iter()), "and");
            let error = described.error("supply", format!("the game is over: no {piles} is left"));
            error.with_help("if the last was taken in this turn, give `gained`")
        })
    }
}

fn read_pile_tokens(value: &Value, cards: &Cards) -> Result<Vec<(Holder, Label, u16)>, InputError> {
    let mut all = Vec::new();
    for (pile, tokens) in value.table()?.iter() {
        let card = cards.named(pile.name()).map_err(|error| error.at(pile.place()))?;
        let holder = Board::pile_holder(card, cards);
        all.extend(
            read_tokens(tokens, cards)?.into_iter().map(|(label, count)| (holder, label, count)),
        );
    }
    Ok(all)
}

fn read_in_play(
    described: &Description,
    cards: &Cards,
    kingdom: &Kingdom,
    is_buying: bool,
) -> Result<Vec<Card>, InputError> {
    let (mover, catalogue): (Seat, &Catalogue) = (described.to_move(), &cards.catalogue());
    let treasures = cards.of(Type::Treasure);
    let in_game = |one| cards.with(one).iter().filter(|&card| kingdom.always_has(cards.id(card)));
    // Cards such as Storyteller put Treasures in play early, and Inheritance puts Estates there.
    let has_treasures = is_buying || in_game(Trait::Careful).next().is_some();
    let changes = in_game(Trait::Lends).flat_map(|card| &cards.definition(card).changes);
    let changed: CardSet = changes.filter_map(|change| cards.find(change.0)).collect();
    let playable =
        cards.actions() | changed | if has_treasures { treasures } else { CardSet::NONE };
    for seat in described.all_seats() {
        let played = cards_of(described.seat(seat), "in_play", catalogue)?;
        let cause = match played.iter().find(|&&card| seat != mover || !playable.contains(card)) {
            None => continue,
            Some(_) if seat != mover => {
                format!(
                    "only seat {mover}, to move, has cards in play; another's Durations are `lasting`"
                )
            }
            Some(&card) if treasures.contains(card) => {
                format!(
                    "{} is played in the Buy phase, which needs `phase = \"buy\"`",
                    cards.name(card)
                )
            }
            Some(&card) => format!("{} cannot be played", cards.name(card)),
        };
        return Err(described.error_of(seat, &["in_play"], cause));
    }
    cards_of(described.seat(mover), "in_play", catalogue)
}

/// The counters after the `lasting` cards have paid off, and each Action has been played once.
fn turn_after(in_play: &[Card], lasting: &[Card], cards: &Cards) -> Turn {
    let mut turn = Turn::of(Seat::FIRST);
    let actions = in_play.iter().filter(|&&card| !cards.of(Type::Treasure).contains(card));
    let now =
        actions.clone().map(|&card| cards.gist(card)).map(|it| [it.actions, it.buys, it.coins]);
    for [actions, buys, coins] in now.chain(
        lasting
            .iter()
            .map(|&card| cards.gist(card).later)
            .map(|it| [it.actions, it.buys, it.coins]),
    ) {
        turn.actions += actions;
        turn.buys += buys;
        turn.coins += coins;
    }
    turn.plays = actions.count() as u32;
    Turn { actions: turn.actions.saturating_sub(turn.plays), ..turn }
}

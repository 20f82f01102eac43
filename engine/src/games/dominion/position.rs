//! Positions as files: read and checked, laid out for a game, and written down.

use std::collections::BTreeMap;

use super::cards::CardsExt;
use super::cards::effect::Effect;
use super::cards::kingdom::KINGDOM_SIZE;
use super::event::{Deed, Happening};
use super::rules::dealer::Dealer;
use super::rules::turn::EMPTY_PILES_TO_END;
use super::state::{Bonuses, HAND_SIZE, Totals, Turn};
use super::{Cards, Decision, Dominion, View};
use crate::deckbuilding::zones::{ZONE_KEYS, Zones, cards_of, error_at_card, write_heap};
use crate::deckbuilding::{CardCounts, Visibility};
use crate::{
    BySeat, Card, CardSet, Deal, Description, InputError, Observer, PositionFile, Positions, Seat,
    Seats, Value,
};

const KEYS: [&str; 7] = ["phase", "supply", "trash", "actions", "buys", "coins", "gained"];
const MOST_OF_A_COUNTER: u32 = 10_000;

/// A checked position.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    /// As it is before any Treasure is played.
    turn: Turn,
    /// The Buys and the coins that are left once they are, where the file says.
    left: [Option<u32>; 2],
    players: BySeat<Player>,
    /// The Actions. Played Treasures are in the hand's array.
    in_play: CardCounts,
    trash: CardCounts,
    /// The cards that it names, and what is left of their piles.
    named: CardSet,
    supply: CardCounts,
}

#[derive(Clone, Debug, Default)]
struct Player {
    zones: Zones,
    totals: Totals,
    turns: u32,
    top_is_secret: bool,
}

impl Position {
    /// Checks a position, and adds the kingdom cards that it names to those that are `listed`.
    pub(crate) fn read(
        described: &Description,
        cards: &Cards,
        listed: &mut CardSet,
    ) -> Result<Position, InputError> {
        described.allow_only(&KEYS, &[&ZONE_KEYS[..], &["in_play", "top_is_secret"]].concat())?;
        let (keys, mover) = (described.keys(), described.to_move());
        let phases = [("action", false), ("buy", true)];
        let is_buying = keys.read("phase", |it| it.choice("phase", &phases))?.unwrap_or(false);
        let played = read_in_play(described, cards, is_buying)?;
        let (treasures, actions): (Vec<Card>, Vec<Card>) =
            played.iter().partition(|&&card| cards.treasures.contains(card));

        let (turns, mut players) = (described.turns(Seats::default())?, BySeat::default());
        for seat in described.all_seats() {
            let own = if seat == mover { &played[..] } else { &[] };
            let usual = (&cards.starting_deck[..], HAND_SIZE.saturating_sub(own.len()));
            let mut zones = Zones::read(described, seat, &cards.catalogue, usual, own)?;
            let mut totals = Totals::default();
            zones.cards().chain(own.iter().copied()).for_each(|card| totals.add(card, cards));
            zones.hand.extend(treasures.iter().filter(|_| seat == mover));
            let top_is_secret = described.seat(seat).read("top_is_secret", Value::flag)?;
            let top_is_secret = top_is_secret.unwrap_or(seat == mover);
            players[seat] = Player { zones, totals, turns: turns[seat], top_is_secret };
        }

        let counter = |key| keys.read(key, |value| value.integer(0..=MOST_OF_A_COUNTER));
        let usual = turn_after(&actions, cards);
        let buys = keys.read("buys", |value| value.integer(1..=MOST_OF_A_COUNTER))?;
        let turn = Turn {
            seat: mover,
            is_buying,
            actions: counter("actions")?.unwrap_or(usual.actions),
            buys: buys.unwrap_or(usual.buys),
            coins: counter("coins")?.unwrap_or(usual.coins),
            gained: counter("gained")?.unwrap_or(0),
            ..usual
        };
        let mut position = Position {
            turn,
            left: [buys, counter("coins")?],
            players,
            in_play: actions.into_iter().collect(),
            trash: cards_of(keys, "trash", &cards.catalogue)?.into_iter().collect(),
            named: CardSet::NONE,
            supply: CardCounts::default(),
        };
        position.read_supply(described, cards)?;
        position.fit_kingdom(described, cards, listed)?;
        Ok(position)
    }

    /// Works out the piles of the cards that it names, and refuses more copies than there are.
    fn read_supply(&mut self, described: &Description, cards: &Cards) -> Result<(), InputError> {
        let mut given = BTreeMap::new();
        let piles = described.keys().read("supply", Value::table)?;
        for (name, left) in piles.into_iter().flat_map(|piles| piles.iter()) {
            let card = cards.named(name.name()).map_err(|error| error.at(name.place()))?;
            given.insert(card, (left.integer(0..=cards.facts[card].pile)?, left));
        }
        let owned = || described.all_seats().map(|seat| &self.players[seat].totals.owned);
        let in_decks: CardSet = owned().flat_map(|owned| owned.kinds().iter()).collect();
        self.named = in_decks | self.trash.kinds() | given.keys().copied().collect();
        for card in self.named.iter() {
            let (name, pile) = (cards.name(card), u32::from(cards.facts[card].pile));
            let starters = cards.starting_deck.iter().filter(|&&other| other == card).count();
            let in_game = pile + (starters * described.all_seats().count()) as u32;
            let out = owned().map(|owned| owned.of(card)).sum::<u32>() + self.trash.of(card);
            described.require(out <= in_game, || {
                let cause =
                    format!("this position has {out} of {name}, and the game has {in_game}");
                error_at_card(described, (card, &cards.catalogue), "trash", cause)
            })?;
            let most = in_game.saturating_sub(out).min(pile) as u16;
            if let Some(&(left, value)) = given.get(&card) {
                described.require(left <= most, || {
                    let cause = format!("the {name} pile cannot hold {left}");
                    value
                        .error(cause)
                        .with_help(format!("{out} of the game's {in_game} are elsewhere"))
                })?;
            }
            self.supply.set(card, given.get(&card).map_or(most, |given| given.0));
        }
        Ok(())
    }

    fn fit_kingdom(
        &mut self,
        described: &Description,
        cards: &Cards,
        listed: &mut CardSet,
    ) -> Result<(), InputError> {
        // A card that only the starting decks have needs no pile.
        let starters: CardSet = cards.starting_deck.iter().copied().collect();
        for card in (self.named - cards.basic - starters - *listed).iter() {
            described.require(listed.len() < KINGDOM_SIZE, || {
                let cause = format!("{} is not among the kingdom's ten cards", cards.name(card));
                let error = error_at_card(described, (card, &cards.catalogue), "supply", cause);
                error.with_help("list the cards of this game under `kingdom`")
            })?;
            *listed |= CardSet::of(card);
        }
        let emptied = (self.named & (*listed | cards.basic)) - self.supply.kinds();
        let has_ended = !(emptied & cards.game_enders).is_empty()
            || emptied.len() >= EMPTY_PILES_TO_END as usize;
        let is_under_way = self.turn.gained > 0 || !self.in_play.kinds().is_empty();
        described.require(!has_ended || is_under_way, || {
            let piles = crate::input::names::listed(cards.catalogue.names(emptied.iter()), "and");
            let error = described.error("supply", format!("the game is over: no {piles} is left"));
            error.with_help("if the last was taken in this turn, give `gained`")
        })
    }
}

fn read_in_play(
    described: &Description,
    cards: &Cards,
    is_buying: bool,
) -> Result<Vec<Card>, InputError> {
    let mover = described.to_move();
    for seat in described.all_seats() {
        let played = cards_of(described.seat(seat), "in_play", &cards.catalogue)?;
        let playable = if is_buying { cards.actions | cards.treasures } else { cards.actions };
        let cause = match played.iter().find(|&&card| seat != mover || !playable.contains(card)) {
            None => continue,
            Some(_) if seat != mover => format!("only seat {mover}, to move, has cards in play"),
            Some(&card) if cards.treasures.contains(card) => {
                format!(
                    "{} is played in the Buy phase, which needs `phase = \"buy\"`",
                    cards.name(card)
                )
            }
            Some(&card) => format!("{} cannot be played", cards.name(card)),
        };
        return Err(described.error_of(seat, &["in_play"], cause));
    }
    cards_of(described.seat(mover), "in_play", &cards.catalogue)
}

/// The counters after each of these Actions has been played once.
fn turn_after(actions: &[Card], cards: &Cards) -> Turn {
    let mut turn = Turn::of(Seat::FIRST);
    for gist in actions.iter().map(|&card| cards.gist(card)) {
        turn.actions += gist.actions;
        turn.buys += gist.buys;
        turn.coins += gist.coins;
    }
    turn.plays = actions.len() as u32;
    Turn { actions: turn.actions.saturating_sub(turn.plays), ..turn }
}

/// What those Actions have promised.
fn bonuses_after(actions: &CardCounts, cards: &Cards) -> Bonuses {
    let mut bonuses = Bonuses::default();
    for step in actions.iter().flat_map(|card| &cards.steps[card]) {
        if let Effect::BonusOnFirst(coins, treasure) = step.effect {
            bonuses.on |= CardSet::of(treasure);
            bonuses.coins[treasure] += u32::from(coins);
        }
    }
    bonuses
}

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// In the place of the set-up.
    #[cold]
    #[inline(never)]
    pub(crate) fn lay_out(&mut self, position: &Position, deal: Deal) {
        self.lay_out_supply(deal);
        let (state, cards, mover) = (&mut *self.state, self.cards, position.turn.seat);
        for card in (position.named & state.piles).iter() {
            state.supply.set(card, position.supply.of(card) as u16);
        }
        state.empty_piles = (state.piles - state.supply.kinds()).len() as u32;
        (state.outcome, state.turns, state.turn) = (None, 0, position.turn);
        state.stack.clear();
        state.aside.clear();
        state.just_trashed.clear();
        state.in_play.clone_from(&position.in_play);
        state.trash.clone_from(&position.trash);
        state.bonuses = bonuses_after(&position.in_play, cards);

        for seat in Seat::all(self.game.settings.players) {
            let (given, player) = (&position.players[seat], &mut self.state.players[seat]);
            let top = if given.top_is_secret { Visibility::Private } else { Visibility::Public };
            player.rearrange(given.zones.deal(top, deal.seat(seat)), cards);
            player.totals.clone_from(&given.totals);
            player.turns = given.turns;
            self.state.turns += given.turns;
            self.tell_of_hand(seat, Deed::Draw, |_| true);
        }
        self.announce(Happening::TurnBegan { seat: mover, turn: position.players[mover].turns });
        if !position.turn.is_buying {
            return self.offer_actions(mover);
        }
        self.begin_buying(mover);
        let (turn, [buys, coins]) = (&mut self.state.turn, position.left);
        (turn.buys, turn.coins) = (buys.unwrap_or(turn.buys), coins.unwrap_or(turn.coins));
        self.offer_buys(mover);
    }
}

impl Positions for Dominion {
    const EXAMPLE: &'static str = include_str!("position.toml");

    fn write_position(&self, view: &View<'_>) -> Result<PositionFile, InputError> {
        let (state, cards, catalogue) = (view.state, self.cards(), &self.cards().catalogue);
        let is_between_cards = matches!(view.decision(), Some(Decision::Play | Decision::Buy));
        let is_plain = view.is_buying() || state.bonuses == bonuses_after(&state.in_play, cards);
        if !is_between_cards || !state.stack.is_empty() || !is_plain {
            return Err(InputError::new("a position file cannot hold a card's unfinished effect"));
        }
        let mut file = PositionFile::new(view.seat);
        file.setting("kingdom", catalogue.names((state.piles - cards.basic).iter()).join(", "));
        file.leave_out("opening");
        file.set("phase", if view.is_buying() { "buy" } else { "action" });
        if view.is_buying() || state.turn != Turn::of(view.seat) {
            file.set("actions", view.actions());
            file.set("buys", view.buys());
            file.set("coins", view.coins());
        }
        file.add("gained", view.gained());
        // The other piles follow from where their cards are.
        let low = state.piles.iter().filter(|&card| view.supply(card) <= 4);
        file.add("supply", BTreeMap::from_iter(low.map(|it| (cards.name(it), view.supply(it)))));
        file.add("trash", write_heap(catalogue, state.trash.iter()));
        for seat in Seat::all(self.settings.players) {
            file.set_of(seat, "turns", view.turns(seat));
            if seat == view.seat {
                file.add_of(seat, "in_play", write_heap(catalogue, view.in_play()));
            }
            view.zones(seat).write(&mut file, seat, catalogue);
        }
        Ok(file)
    }
}

impl View<'_> {
    /// What the seat whose turn it is knows of a player's cards.
    fn zones(&self, owner: Seat) -> Zones {
        let player = &self.state.players[owner];
        let top = self.placed(owner).map(|(card, _)| card).collect();
        let mut zones = Zones { top, shuffles: self.shuffles(owner), ..Zones::default() };
        if owner == self.seat {
            zones.hand = self.hand().collect();
            zones.draw_pile = player.deck.pile().skip(zones.top.len()).collect();
            zones.discard_pile = player.deck.discards().collect();
            return zones;
        }
        zones.discard_pile.extend(self.top_of_discard_pile(owner));
        let mut unseen = player.totals.owned.clone();
        zones.cards().for_each(|card| unseen.remove(card));
        zones.rest = unseen.iter().collect();
        zones.rest_in_hand = self.hand_size(owner) as usize;
        zones.rest_in_discards = self.discard_pile_size(owner) as usize - zones.discard_pile.len();
        zones
    }
}

//! Positions as files: read and checked, laid out for a game, and written down.

mod belongings;
mod lay_out;
mod played;
mod write;

use super::cards::Type;
use super::cards::ability::CEILING;
use super::rules::secrets::SECRET_TYPES;
use super::state::MAX_DUE;
use super::{Cards, Settings};
use crate::deckbuilding::stall::{MarketKeys, Stall, check_open};
use crate::deckbuilding::zones::{ZONE_KEYS, Zones, error_at_card};
use crate::deckbuilding::{Census, MAX_OWNED};
use crate::{Card, Description, InputError, Seat, Seats, Table};
use belongings::{Belongings, FACE_DOWN, FIXTURES, OTHER_LISTS};
use played::{PLAYED, Played};

const MARKET: MarketKeys = ["trade_deck", "trade_deck_size", "piles"];
const POOL: [&str; 3] = ["trade", "combat", "ships_to_top"];
const SEAT_KEYS: [&str; 2] = ["authority", "discards_due"];

/// A checked position.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    to_move: Seat,
    played: Played,
    /// By [`POOL`].
    pool: [Option<u32>; 3],
    players: Vec<Player>,
    stall: Stall,
}

#[derive(Clone, Debug)]
struct Player {
    authority: Option<u32>,
    discards_due: Option<u32>,
    turns: u32,
    belongings: Belongings,
    /// All that it owns and that is not in `zones`.
    on_table: Vec<Card>,
    zones: Zones,
}

fn amount(keys: &Table, key: &str) -> Result<Option<u32>, InputError> {
    keys.read(key, |value| value.integer(0..=CEILING))
}

fn seats_out(described: &Description, players: usize) -> Result<Seats, InputError> {
    let (mut are_out, to_move) = (Seats::default(), described.to_move());
    for seat in described.all_seats() {
        if amount(described.seat(seat), "authority")? == Some(0) {
            are_out = are_out.with(seat);
        }
        if are_out.contains(to_move) || are_out.count() + 1 == players {
            let cause =
                if seat == to_move { "the seat to move is out" } else { "the game is over" };
            return Err(described.error_of(seat, &["authority"], cause));
        }
    }
    Ok(are_out)
}

impl Player {
    /// `in_play` are the cards that it has played in this turn.
    fn read(
        described: &Description,
        settings: &Settings,
        (seat, turns, is_out): (Seat, u32, bool),
        in_play: &[Card],
    ) -> Result<Player, InputError> {
        let (keys, cards, start) =
            (described.seat(seat), settings.cards(), &settings.seats[seat.index()]);
        let dealt = if is_out { [0; 2] } else { start.secrets };
        let belongings = Belongings::read(described, seat, dealt, cards)?;
        let owned = belongings.fixtures.iter().filter(|&&card| !cards.is_a(card, Type::Gambit));
        let on_table = Vec::from_iter(owned.chain(in_play).copied());
        let is_first = turns <= u32::from(seat == described.to_move());
        let hand = if is_first { start.first_hand } else { start.hand_size };
        let deck = Vec::from_iter(start.starters.owned.iter().filter(|_| !is_out));
        let usual = (&deck[..], hand.saturating_sub(in_play.len()));
        let zones = Zones::read(described, seat, &cards.catalogue, usual, &on_table)?;
        if cards.is_plain {
            check_open(described, seat, &zones)?;
        }
        let is_unfit = |&card: &Card| !cards.facts[card].kind.is_shuffled();
        if let Some(card) = zones.cards().chain(in_play.iter().copied()).find(is_unfit) {
            let cause = format!("{} is no ship or base, and never in a deck", cards.name(card));
            return Err(error_at_card(described, (card, &cards.catalogue), "seat", cause));
        }
        if is_out
            && zones.cards().chain(belongings.cards()).chain(belongings.events_due.clone()).count()
                > 0
        {
            let cause = format!("seat {seat} is out, and has no cards");
            let error = described.error_of(seat, &["authority"], cause);
            return Err(error.with_help("list them under `scrapped`"));
        }
        let parts = belongings.events_due.iter().map(|&it| cards.parts_that_wait(it).count());
        if parts.sum::<usize>() + settings.most_due() > MAX_DUE {
            return Err(described.error_of(seat, &[OTHER_LISTS[2]], "too many events would wait"));
        }
        let (authority, discards_due) = (amount(keys, "authority")?, amount(keys, "discards_due")?);
        Ok(Player { authority, discards_due, turns, belongings, on_table, zones })
    }
}

impl Position {
    pub(crate) fn read(
        described: &Description,
        settings: &Settings,
    ) -> Result<Position, InputError> {
        let of_seats =
            [&ZONE_KEYS[..], &SEAT_KEYS, &FIXTURES, &PLAYED, &OTHER_LISTS, &FACE_DOWN].concat();
        described.allow_only(&[&POOL[..], &MARKET, &["row", "scrapped"]].concat(), &of_seats)?;
        let (cards, to_move) = (settings.cards(), described.to_move());
        let are_out = seats_out(described, settings.players())?;
        let (turns, played) = (described.turns(are_out)?, Played::read(described, cards)?);

        let (mut players, mut held) = (Vec::new(), Vec::new());
        for seat in described.all_seats() {
            let in_play = if seat == to_move { &played.in_play[..] } else { &[] };
            let player = Player::read(
                described,
                settings,
                (seat, turns[seat], are_out.contains(seat)),
                in_play,
            )?;
            let own = player.zones.cards().chain(player.belongings.cards());
            held.push(Census::from_iter(own.chain(in_play.iter().copied())));
            players.push(player);
        }
        let starters = settings.seats.iter().flat_map(|start| start.starters.owned.iter());
        let dealt =
            Census::from_iter(starters.chain(cards.gambits.iter().chain(&cards.missions).copied()));
        let stall =
            Stall::read(described, MARKET, (&cards.catalogue, &settings.wares), &dealt, &held)?;
        let [trade, combat, ships_to_top] = POOL.map(|key| amount(described.keys(), key));
        let position =
            Position { to_move, played, pool: [trade?, combat?, ships_to_top?], players, stall };
        position.check_turn(described, cards)?;
        position.check_secrets(described, cards).map(|()| position)
    }

    fn check_turn(&self, described: &Description, cards: &Cards) -> Result<(), InputError> {
        let (mover, played) = (&self.players[self.to_move.index()], &self.played);
        let refuse = |key, cause: &str| Err(described.error_of(self.to_move, &[key], cause));
        if mover.on_table.len() + played.departed.len() > MAX_OWNED {
            return refuse(PLAYED[1], "too many cards have been played");
        }
        if let Err((key, card)) = played.fleet(&mover.belongings.fixtures, cards, &|_| true) {
            return refuse(
                key,
                &format!("no such ability of {} waits to be used", cards.name(card)),
            );
        }
        let has_begun = *played != Played::default() || self.pool != [None; 3];
        if has_begun && !mover.belongings.events_due.is_empty() {
            return refuse(OTHER_LISTS[2], "these events come before anything is played or gained");
        }
        Ok(())
    }

    /// Refuses to deal more gambits or missions than are left.
    fn check_secrets(&self, described: &Description, cards: &Cards) -> Result<(), InputError> {
        let scrapped = self.stall.scrapped().iter().copied();
        let placed = Vec::from_iter(
            self.players.iter().flat_map(|it| it.belongings.cards()).chain(scrapped),
        );
        for (pile, all) in [&cards.gambits, &cards.missions].into_iter().enumerate() {
            let mut taken =
                placed.iter().filter(|&&card| cards.is_a(card, SECRET_TYPES[pile])).count();
            for (seat, player) in described.all_seats().zip(&self.players) {
                taken += player.belongings.to_be_dealt[pile];
                described.require(taken <= all.len(), || {
                    let cause =
                        format!("too few are left to deal seat {seat} its `{}`", FACE_DOWN[pile]);
                    described.error_of(seat, &[FACE_DOWN[pile]], cause)
                })?;
            }
        }
        Ok(())
    }
}

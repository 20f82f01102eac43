//! Positions as files: read and checked, laid out for a game, and written down.

use super::cards::ability::CEILING;
use super::event::Deed;
use super::rules::dealer::Dealer;
use super::rules::turn::TRADE_DECK_STREAM;
use super::state::fleet::{Fleet, Slot};
use super::{Cards, Decision, Event, Piece, Settings, StarRealms, Timing, View};
use crate::deckbuilding::stall::{MarketKeys, Stall, check_open, of_mover};
use crate::deckbuilding::zones::{ZONE_KEYS, Zones, cards_of, write_heap};
use crate::deckbuilding::{CardCounts, Draw, Drawn, Holdings};
use crate::{Card, Deal, Description, InputError, Observer, PositionFile, Positions, Seat, Seats};

const MARKET: MarketKeys = ["trade_deck", "trade_deck_size", "piles"];
const POOL: [&str; 3] = ["trade", "combat", "ships_to_top"];
const SEAT_KEYS: [&str; 3] = ["authority", "discards_due", "bases"];
/// What the seat to move has done with its cards, in the order of [`Played`].
const PLAYED: [&str; 4] = ["in_play", "played_and_scrapped", "used", "allies_used"];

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
    /// Those from earlier turns.
    bases: Vec<Card>,
    /// All that is not in `zones`.
    on_table: Vec<Card>,
    zones: Zones,
}

/// This turn so far.
#[derive(Clone, Debug, Default)]
struct Played {
    in_play: Vec<Card>,
    departed: Vec<Card>,
    /// The cards whose primary ability, and whose ally ability, waits no longer.
    used: [Vec<Card>; 2],
}

const TIMINGS: [Timing; 2] = [Timing::Primary, Timing::Ally];

impl Played {
    /// The fleet that it makes of these earlier `bases`, or else the key of an ability that did not wait.
    fn fleet(&self, bases: &[Card], cards: &Cards) -> Result<Fleet, (&'static str, Card)> {
        let (mut fleet, new) = (Fleet::default(), self.in_play.iter().chain(&self.departed));
        for (&card, is_new) in bases.iter().map(|it| (it, false)).chain(new.map(|it| (it, true))) {
            if cards.idle_ships.contains(card) {
                fleet.idle_ships.add(card);
                continue;
            }
            let primary_waits =
                !cards.ships.contains(card) && cards.ability(card, Timing::Primary).waits;
            let slot = Slot::new(Piece::of(card), cards.facts[card].needs);
            let ripe = fleet.add(Slot { is_new, primary_waits, ..slot }, cards);
            fleet.unlock(ripe, cards, drop);
        }
        self.departed.iter().for_each(|&card| fleet.scrap(Piece::of(card), cards));
        for ((timing, used), key) in TIMINGS.into_iter().zip(&self.used).zip(&PLAYED[2..]) {
            for &card in used {
                if !fleet.offering(timing, cards).any(|piece| piece.card == card) {
                    return Err((key, card));
                }
                fleet.spend(Piece::of(card), timing, cards);
            }
        }
        Ok(fleet)
    }

    fn read(described: &Description, cards: &Cards) -> Result<Played, InputError> {
        let [in_play, departed, used, allies] =
            PLAYED.map(|key| of_mover(described, key, &cards.catalogue));
        let played = Played { in_play: in_play?, departed: departed?, used: [used?, allies?] };
        if let Some(&card) =
            played.departed.iter().find(|&&it| !cards.with_scrap_ability.contains(it))
        {
            let cause = format!("{} cannot be scrapped from play", cards.name(card));
            return Err(described.error_of(described.to_move(), &[PLAYED[1]], cause));
        }
        Ok(played)
    }
}

impl Position {
    pub(crate) fn read(
        described: &Description,
        settings: &Settings,
    ) -> Result<Position, InputError> {
        let of_seats = [&ZONE_KEYS[..], &SEAT_KEYS, &PLAYED].concat();
        described.allow_only(&[&POOL[..], &MARKET, &["row", "scrapped"]].concat(), &of_seats)?;
        let (cards, to_move) = (settings.cards(), described.to_move());
        let amount = |keys: &crate::Table, key| keys.read(key, |value| value.integer(0..=CEILING));
        let mut are_out = Seats::default();
        for seat in described.all_seats() {
            if amount(described.seat(seat), "authority")? == Some(0) {
                are_out = are_out.with(seat);
            }
            if are_out.contains(to_move) || are_out.count() + 1 == settings.players() {
                let cause =
                    if seat == to_move { "the seat to move is out" } else { "the game is over" };
                return Err(described.error_of(seat, &["authority"], cause));
            }
        }
        let (turns, played) = (described.turns(are_out)?, Played::read(described, cards)?);

        let (mut players, mut owned, mut starters) =
            (Vec::new(), Vec::new(), CardCounts::default());
        for (seat, start) in described.all_seats().zip(&settings.seats) {
            let (keys, is_to_move) = (described.seat(seat), seat == to_move);
            let bases = cards_of(keys, "bases", &cards.catalogue)?;
            if let Some(&ship) = bases.iter().find(|&&card| cards.ships.contains(card)) {
                return Err(described.error_of(
                    seat,
                    &["bases"],
                    format!("{} is no base", cards.name(ship)),
                ));
            }
            let in_play = if is_to_move { &played.in_play[..] } else { &[] };
            let on_table = [&bases[..], in_play].concat();
            let is_first = turns[seat] <= u32::from(is_to_move);
            let hand = if is_first { start.first_hand } else { start.hand_size };
            let deck =
                Vec::from_iter(start.starters.owned.iter().filter(|_| !are_out.contains(seat)));
            let usual = (&deck[..], hand.saturating_sub(in_play.len()));
            let zones = Zones::read(described, seat, &cards.catalogue, usual, &on_table)?;
            check_open(described, seat, &zones)?;
            let own: CardCounts = zones.cards().chain(on_table.iter().copied()).collect();
            if are_out.contains(seat) && own.total() > 0 {
                let error = described.error_of(
                    seat,
                    &["authority"],
                    format!("seat {seat} is out, and has no cards"),
                );
                return Err(error.with_help("list them under `scrapped`"));
            }
            owned.push(own);
            start.starters.owned.iter().for_each(|card| starters.add(card));
            let (authority, discards_due) =
                (amount(keys, "authority")?, amount(keys, "discards_due")?);
            players.push(Player {
                authority,
                discards_due,
                turns: turns[seat],
                bases,
                on_table,
                zones,
            });
        }
        let stall =
            Stall::read(described, MARKET, (&cards.catalogue, &settings.wares), &starters, &owned)?;
        let mover = &players[to_move.index()];
        if mover.on_table.len() + played.departed.len() > crate::deckbuilding::MAX_OWNED {
            return Err(described.error_of(
                to_move,
                &[PLAYED[1]],
                "too many cards have been played",
            ));
        }
        if let Err((key, card)) = played.fleet(&mover.bases, cards) {
            let cause = format!("no such ability of {} waits to be used", cards.name(card));
            return Err(described.error_of(to_move, &[key], cause));
        }
        let [trade, combat, ships_to_top] = POOL.map(|key| amount(described.keys(), key));
        Ok(Position { to_move, played, pool: [trade?, combat?, ships_to_top?], players, stall })
    }
}

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    /// In the place of the set-up.
    #[cold]
    #[inline(never)]
    pub(crate) fn lay_out(&mut self, position: &Position, deal: Deal) {
        let (state, settings, mover) = (&mut *self.state, &self.game.settings, position.to_move);
        (state.outcome, state.turns, state.still_in) = (None, 0, Seats::default());
        position.stall.lay_out(
            &mut state.stock,
            &mut state.scrapped,
            deal.shared(TRADE_DECK_STREAM),
        );
        for card in state.stock.in_public().row() {
            self.observer.hear(Event { seat: Seat::FIRST, deed: Deed::TurnUp(card) });
        }
        for (seat, given) in Seat::all(settings.players()).zip(&position.players) {
            let player = &mut state.players[seat];
            player.cards =
                Holdings::laid_out(&given.zones, &given.on_table, seat == mover, deal.seat(seat));
            player.cards.turns = given.turns - u32::from(seat == mover);
            player.authority =
                given.authority.map_or(settings.seats[seat.index()].authority, |it| it as i32);
            player.discards_due = given.discards_due.unwrap_or(0);
            player.bases = given.bases.iter().copied().collect();
            state.turns += player.cards.turns;
            state.still_in =
                if player.authority > 0 { state.still_in.with(seat) } else { state.still_in };
            for card in player.cards.deck.hand() {
                self.observer.hear(Event { seat, deed: Deed::Draw(Draw::from(Drawn::Card(card))) });
            }
        }
        self.begin_turn(mover);
        self.catch_up(position);
        self.play_on();
    }

    /// Takes the turn from its start to where the position has it.
    fn catch_up(&mut self, position: &Position) {
        let (cards, mover) = (self.cards, &position.players[position.to_move.index()]);
        for &card in &position.played.in_play {
            let primary = cards.ability(card, Timing::Primary);
            if cards.ships.contains(card) {
                self.active().cards.deck.put_in_hand(card);
                self.state.hand.add(card);
                self.launch(card);
                let is_made = primary.waits && !primary.is_choice;
                self.gain(if is_made { primary.branches[0].gain } else { primary.unasked });
            } else {
                self.active().bases.add(card);
                self.put_base_in_play(card, true);
            }
        }
        self.state.fleet =
            position.played.fleet(&mover.bases, cards).expect("the position has been checked");
        let pool = &mut self.state.turn.pool;
        for (left, given) in [&mut pool.trade, &mut pool.combat, &mut pool.ships_to_top]
            .into_iter()
            .zip(position.pool)
        {
            *left = given.unwrap_or(*left);
        }
        // What the file gives is as it is now, with this turn's share in it.
        pool.authority = mover.authority.map_or(pool.authority, |_| 0);
        let next = &position.players[self.state.still_in.next_after(position.to_move).index()];
        pool.discards = next.discards_due.map_or(pool.discards, |_| 0);
    }
}

impl View<'_> {
    /// This turn so far, and the bases from earlier ones, unless a file cannot tell them.
    fn played_so_far(&self) -> Option<(Played, Vec<Card>)> {
        let (fleet, cards) = (&self.state.fleet, self.cards());
        let of = |is_meant: &dyn Fn(&Slot) -> bool| {
            Vec::from_iter(fleet.slots().filter(is_meant).map(|it| it.piece.card))
        };
        let waits = |slot: &Slot, timing| cards.ability(slot.piece.role, timing).waits;
        let used = [
            of(&|it| {
                !cards.ships.contains(it.piece.card)
                    && waits(it, Timing::Primary)
                    && !it.primary_waits
            }),
            of(&|it| it.needs == 0 && waits(it, Timing::Ally) && !it.ally_waits),
        ];
        let played = Played {
            in_play: of(&|it| it.is_new),
            departed: fleet.departed.iter().collect(),
            used,
        };
        let bases = of(&|it| !it.is_new);
        let key =
            |it: Slot| (it.piece.card, it.piece.role, it.needs, it.primary_waits, it.ally_waits);
        let sorted = |fleet: &Fleet| {
            let mut slots = Vec::from_iter(fleet.slots().map(key));
            slots.sort_unstable();
            (slots, fleet.departed.clone())
        };
        let fits = played.in_play.len() + played.departed.len() + bases.len()
            <= crate::deckbuilding::MAX_OWNED;
        (fits && sorted(&played.fleet(&bases, cards).ok()?) == sorted(fleet))
            .then_some((played, bases))
    }
}

impl Positions for StarRealms {
    const EXAMPLE: &'static str = include_str!("position.toml");

    fn write_position(&self, view: &View<'_>) -> Result<PositionFile, InputError> {
        let is_between_cards = matches!(view.decision(), Some(Decision::Main | Decision::Discard));
        let Some((played, bases)) = view.played_so_far().filter(|_| is_between_cards) else {
            let cause =
                "a position file cannot hold an unfinished ability, or a ship that copies another";
            return Err(InputError::new(cause).with_help("write one at the start of a turn"));
        };
        let (catalogue, mut file) = (&self.cards().catalogue, PositionFile::new(view.seat));
        let heap = |cards: &[Card]| write_heap(catalogue, cards.iter().copied());
        let has_fleet = view.state.fleet != Fleet::default() || view.trade() + view.combat() > 0;
        for (key, left) in POOL.into_iter().zip([view.trade(), view.combat(), view.ships_to_top()])
        {
            if has_fleet {
                file.set(key, left);
            }
        }
        Stall::write(
            &mut file,
            MARKET,
            (catalogue, &self.settings.wares),
            (view.market(), &view.state.scrapped),
        );
        for seat in Seat::all(self.settings.players()) {
            let (cards, is_own) = (&view.state.players[seat].cards, seat == view.seat);
            file.set_of(seat, "turns", cards.turns);
            file.set_of(seat, "authority", view.authority(seat));
            if has_fleet && !is_own || view.discards_due(seat) > 0 {
                file.set_of(seat, "discards_due", view.discards_due(seat));
            }
            file.add_of(
                seat,
                "bases",
                if is_own { heap(&bases) } else { write_heap(catalogue, view.bases(seat)) },
            );
            let lists = [&played.in_play, &played.departed, &played.used[0], &played.used[1]];
            for (key, cards) in PLAYED.into_iter().zip(lists).filter(|_| is_own) {
                file.add_of(seat, key, heap(cards));
            }
            cards.zones(is_own.then(|| view.hand().collect())).write(&mut file, seat, catalogue);
        }
        Ok(file)
    }
}

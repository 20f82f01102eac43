//! Positions as files: read and checked, laid out for a game, and written down.

use super::event::Deed;
use super::rules::{CENTRAL_STREAM, Dealer};
use super::settings::MAX_HEALTH;
use super::state::{MAX_HAND, PLAYERS, Turn};
use super::{Decision, Duel, Event, Settings, View};
use crate::deckbuilding::stall::{MarketKeys, Stall, check_open, of_mover};
use crate::deckbuilding::zones::{ZONE_KEYS, Zones, write_heap};
use crate::deckbuilding::{Census, Draw, Drawn, Holdings};
use crate::{Card, Deal, Description, InputError, Observer, PositionFile, Positions, Seat, Seats};

const MARKET: MarketKeys = ["central_deck", "central_deck_size", "supplements"];
const KEYS: [&str; 5] = ["phase", "row", "scrapped", "money", "attack"];
const MOST_GATHERED: u32 = 1_000_000;

/// A checked position.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    to_move: Seat,
    /// Whether the whole hand has been played, and the attack made.
    is_buying: bool,
    /// The cards that have been played, unless they all have.
    in_play: Vec<Card>,
    money: Option<u32>,
    attack: Option<u32>,
    players: Vec<Player>,
    stall: Stall,
}

#[derive(Clone, Debug)]
struct Player {
    health: i32,
    turns: u32,
    zones: Zones,
}

impl Position {
    pub(crate) fn read(
        described: &Description,
        settings: &Settings,
    ) -> Result<Position, InputError> {
        described.allow_only(
            &[&KEYS[..], &MARKET].concat(),
            &[&ZONE_KEYS[..], &["health", "in_play"]].concat(),
        )?;
        let (keys, to_move, catalogue) =
            (described.keys(), described.to_move(), &settings.cards.catalogue);
        let phases = [("play", false), ("buy", true)];
        let is_buying = keys.read("phase", |it| it.choice("phase", &phases))?.unwrap_or(false);
        let gathered = |key| keys.read(key, |value| value.integer(0..=MOST_GATHERED));
        let (money, attack) = (gathered("money")?, gathered("attack")?);
        if is_buying && attack.is_some_and(|attack| attack > 0) {
            let error = described.error("attack", "in the phase `buy` the attack has been made");
            return Err(error.with_help("take it from the opponent's `health`"));
        }
        let (turns, mut in_play) =
            (described.turns(Seats::default())?, of_mover(described, "in_play", catalogue)?);

        let (mut players, mut owned, mut starters) = (Vec::new(), Vec::new(), Census::default());
        for (seat, start) in described.all_seats().zip(&settings.seats) {
            let own = if seat == to_move { &in_play[..] } else { &[] };
            let deck = Vec::from_iter(start.starters.deck.pile());
            let usual = (&deck[..], start.hand_size.saturating_sub(own.len()));
            let mut zones = Zones::read(described, seat, catalogue, usual, own)?;
            check_open(described, seat, &zones)?;
            let is_new = ZONE_KEYS[1..].iter().all(|key| described.seat(seat).get(key).is_none());
            if is_new
                && own.is_empty()
                && turns[seat] <= u32::from(seat == to_move)
                && start.starters.deck.placed().len() > 0
            {
                let (hand, top) = deck.split_at(zones.rest_in_hand);
                zones = Zones {
                    hand: hand.to_vec(),
                    top: top.iter().copied().map(Some).collect(),
                    ..Zones::default()
                };
            }
            if zones.hand.len() + zones.rest_in_hand + own.len() > MAX_HAND {
                let cause = format!("a hand has at most {MAX_HAND} cards");
                return Err(described.error_of(seat, &["hand_size", "hand", "in_play"], cause));
            }
            let least = if settings.finishes_round { -MAX_HEALTH } else { 1 };
            let health =
                described.seat(seat).read("health", |it| it.integer(least..=MAX_HEALTH))?;
            owned.push(zones.cards().chain(own.iter().copied()).collect());
            deck.iter().for_each(|&card| starters.add(card));
            players.push(Player {
                health: health.unwrap_or(start.health),
                turns: turns[seat],
                zones,
            });
        }
        if is_buying {
            players[to_move.index()].zones.hand.append(&mut in_play);
        }
        let stall =
            Stall::read(described, MARKET, (catalogue, &settings.wares), &starters, &owned)?;
        Ok(Position { to_move, is_buying, in_play, money, attack, players, stall })
    }
}

impl<O: Observer<Duel>> Dealer<'_, O> {
    /// In the place of the set-up.
    #[cold]
    #[inline(never)]
    pub(crate) fn lay_out(&mut self, position: &Position, deal: Deal) {
        let (state, cards, mover) = (&mut *self.state, self.game.cards(), position.to_move);
        (state.outcome, state.turns) = (None, position.players.iter().map(|it| it.turns).sum());
        state.in_play = position.in_play.iter().copied().collect();
        state.scrapped.clear();
        let rng = deal.shared(CENTRAL_STREAM);
        position.stall.lay_out(&mut state.stock, rng, |card| state.scrapped.add(card));
        for card in state.stock.in_public().row() {
            self.observer.hear(Event { seat: Seat::FIRST, deed: Deed::TurnUp(card) });
        }
        for (seat, given) in Seat::all(PLAYERS).zip(&position.players) {
            let in_play = if seat == mover { &position.in_play[..] } else { &[] };
            let player = state.player_mut(seat);
            player.cards =
                Holdings::laid_out(&given.zones, in_play, seat == mover, deal.seat(seat));
            (player.health, player.cards.turns) = (given.health, given.turns);
            for card in player.cards.deck.hand() {
                self.observer.hear(Event { seat, deed: Deed::Draw(Draw::from(Drawn::Card(card))) });
            }
        }

        let player = state.player_mut(mover);
        let deed = Deed::BeginTurn { turn: player.cards.turns, health: player.health };
        self.observer.hear(Event { seat: mover, deed });
        player.cards.played =
            if position.is_buying { player.cards.deck.hand().len() as u32 } else { 0 };
        let view = View { game: self.game, state, seat: mover };
        let played = || position.in_play.iter().copied().chain(view.played_at_once(mover));
        let money = position.money.unwrap_or_else(|| played().map(|card| cards.money(card)).sum());
        let attack = position.in_play.iter().map(|&card| cards.attack(card)).sum();
        state.turn =
            Turn { seat: mover, attack: position.attack.unwrap_or(attack), ..Turn::default() };
        self.set_money(money);
        self.play_on(self.state.turn.seat);
    }
}

impl Positions for Duel {
    const EXAMPLE: &'static str = include_str!("position.toml");

    fn write_position(&self, view: &View<'_>) -> Result<PositionFile, InputError> {
        if view.decision() != Some(Decision::Buy) {
            return Err(InputError::new("a position file cannot hold a card's unfinished effect"));
        }
        let (catalogue, mut file) = (&self.cards().catalogue, PositionFile::new(view.seat));
        let has_played = view.in_play().next().is_some();
        let is_buying = has_played && view.hand().len() == 0 && view.attack() == 0;
        file.set("phase", if is_buying { "buy" } else { "play" });
        if has_played {
            file.set("money", view.money());
            file.set("attack", view.attack());
        }
        Stall::write(
            &mut file,
            MARKET,
            (catalogue, &self.settings.wares),
            (view.market(), view.scrapped()),
        );
        for seat in Seat::all(PLAYERS) {
            let (cards, is_own) = (&view.state.player(seat).cards, seat == view.seat);
            file.set_of(seat, "turns", cards.turns);
            file.set_of(seat, "health", view.health(seat));
            file.add_of(seat, "in_play", write_heap(catalogue, view.in_play().filter(|_| is_own)));
            cards.zones(is_own.then(|| view.hand().collect())).write(&mut file, seat, catalogue);
        }
        Ok(file)
    }
}

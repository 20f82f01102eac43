//! Positions as files: read and checked, laid out for a game, and written down.

mod holdings;
mod laying;
mod pieces;
mod words;
mod writing;

use super::cards::components::{FULL_BANK, FULL_DECK};
use super::rules::longest_road::{holder, longest_walk};
use super::state::Turn;
use super::{
    Corners, Decision, Development, Developments, Hex, Hexes, Offers, Resources, Settings,
};
use crate::{BySeat, Description, InputError, Seat, Seats, Value};
use holdings::Holdings;
use pieces::Pieces;

#[rustfmt::skip]
const KEYS: [&str; 13] = [
    "phase", "roll", "robber", "longest_road", "largest_army", "bank", "card_played", "free_roads",
    "offers_made", "declined", "offer", "asked", "accepted",
];
#[rustfmt::skip]
const SEAT_KEYS: [&str; 12] = [
    "turns", "settlements", "cities", "roads", "hand", "known", "hand_size", "developments",
    "development_count", "new_developments", "played", "discards_due",
];
const PHASES: [(&str, Decision); 6] = [
    ("set-up", Decision::OpeningSettlement),
    ("roll", Decision::Roll),
    ("discard", Decision::Discard),
    ("robber", Decision::Robber),
    ("build", Decision::Act),
    ("answer", Decision::Answer),
];
const AWARD_POINTS: u32 = 2;
const SMALLEST_ARMY: u32 = 3;

/// A checked position.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pieces: BySeat<Pieces>,
    holdings: BySeat<Holdings>,
    /// What the hidden resource cards, and the hidden development cards, are dealt from.
    unseen: (Resources, Developments),
    /// The Victory Point cards that each seat may be dealt without having won.
    room_for_points: BySeat<u32>,
    discards_due: BySeat<u8>,
    robber: Option<Hex>,
    longest_road: Option<Seat>,
    largest_army: Option<Seat>,
    turn: Turn,
    turns: u32,
    asked: Seat,
    decision: Decision,
}

impl Position {
    pub(crate) fn read(
        described: &Description,
        settings: &Settings,
    ) -> Result<Position, InputError> {
        described.allow_only(&KEYS, &SEAT_KEYS)?;
        let (keys, pieces) = (described.keys(), Pieces::read_all(described)?);
        let mut holdings = BySeat::default();
        for seat in described.all_seats() {
            holdings[seat] = Holdings::read(described, seat)?;
        }
        let phase = keys.read("phase", |value| value.choice("phase", &PHASES))?;
        let has_turns =
            described.all_seats().any(|seat| described.seat(seat).get("turns").is_some());
        let is_unfinished = described.all_seats().any(|seat| pieces[seat].is_in_set_up());
        let usual =
            if is_unfinished && !has_turns { Decision::OpeningSettlement } else { Decision::Roll };
        let mut position = Position {
            unseen: holdings::unseen(described, &holdings, (FULL_BANK, FULL_DECK))?,
            pieces,
            holdings,
            room_for_points: BySeat::default(),
            discards_due: BySeat::default(),
            robber: keys.read("robber", |it| Ok(Hex::at(it.integer(0..=Hexes::ALL.len() - 1)?)))?,
            longest_road: None,
            largest_army: None,
            turn: Turn::default(),
            turns: 0,
            asked: described.to_move(),
            decision: phase.unwrap_or(usual),
        };
        if position.decision == Decision::OpeningSettlement {
            position.read_set_up(described)?;
        } else {
            described
                .all_seats()
                .try_for_each(|seat| position.pieces[seat].check_whole(described, seat))?;
            position.read_turn(described, settings)?;
        }
        position.read_awards(described, settings)?;
        position.check_points(described, settings)?;
        Ok(position)
    }

    /// Works out who is to place what.
    fn read_set_up(&mut self, described: &Description) -> Result<(), InputError> {
        if let Some(key) = KEYS[1..].iter().find(|key| described.keys().get(key).is_some()) {
            let error = described.error(key, format!("the set-up has no `{key}`"));
            return Err(error.with_help("after it, every seat has two buildings and two roads"));
        }
        let seats = Vec::from_iter(described.all_seats());
        let order = Vec::from_iter(seats.iter().chain(seats.iter().rev()).copied());
        let count = |of: &dyn Fn(&Pieces) -> usize| {
            seats.iter().map(|&seat| of(&self.pieces[seat])).sum::<usize>()
        };
        let placed = count(&|it| it.settlements.len()).min(order.len());
        let lacks_road = placed > 0 && self.pieces[order[placed - 1]].lacks_a_road();
        let Some(&asked) = order.get(placed - usize::from(lacks_road)) else {
            return Err(described.error("phase", "the set-up is over: every seat has placed twice"));
        };
        for &seat in &seats {
            let due = order[..placed].iter().filter(|&&it| it == seat).count();
            let roads = due - usize::from(lacks_road && seat == asked);
            self.pieces[seat].check_opening(described, seat, (due, roads))?;
            if let Some(key) = SEAT_KEYS[5..]
                .iter()
                .chain(&["turns"])
                .find(|key| described.seat(seat).get(key).is_some())
            {
                return Err(described.error_of(seat, &[key], format!("the set-up has no `{key}`")));
            }
        }
        if described.keys().get("to_move").is_some() && described.to_move() != asked {
            let what = if lacks_road { "a road" } else { "a settlement" };
            let error = described
                .error("to_move", format!("by these pieces, seat {asked} is to place {what}"));
            return Err(error.with_help("list each settlement that has been placed, and its road"));
        }
        self.decision =
            if lacks_road { Decision::OpeningRoad } else { Decision::OpeningSettlement };
        (self.asked, self.turn.seat) = (asked, asked);
        Ok(())
    }

    fn read_turn(
        &mut self,
        described: &Description,
        settings: &Settings,
    ) -> Result<(), InputError> {
        let (keys, seat, turns) =
            (described.keys(), described.to_move(), described.turns(Seats::default())?);
        self.turns = described.all_seats().map(|seat| turns[seat]).sum();
        let free_roads = keys.read("free_roads", |value| value.integer(0..=2))?.unwrap_or(0);
        let has_played_card = keys.read("card_played", Value::flag)?.unwrap_or(free_roads > 0);
        let roll = keys.read("roll", |value| value.integer(2..=12))?;
        let is_before_roll =
            self.decision == Decision::Roll || self.decision == Decision::Robber && has_played_card;
        if self.decision == Decision::Roll && roll.is_some() {
            return Err(described
                .error("roll", "the dice are rolled, so the phase cannot be `roll`")
                .with_help("add `phase = \"build\"`"));
        }
        let declined = keys.read("declined", words::offers)?.unwrap_or_default();
        self.turn = Turn {
            seat,
            roll: roll.or((!is_before_roll).then_some(7)),
            has_played_card,
            bought: self.holdings[seat].new_developments,
            free_roads,
            offers_made: keys
                .read("offers_made", |it| it.integer(0..=settings.offers))?
                .unwrap_or(0),
            declined: declined.into_iter().collect::<Offers>(),
            ..Turn::default()
        };
        if free_roads > 0 {
            let may_build = matches!(self.decision, Decision::Roll | Decision::Act);
            if !may_build || !Pieces::has_room_for_a_road(&self.pieces, seat) {
                return Err(described.error("free_roads", "no free road can be placed now"));
            }
            self.decision = Decision::FreeRoad;
        }
        self.read_discards(described, settings)?;
        self.read_offer(described, settings)
    }

    fn read_discards(
        &mut self,
        described: &Description,
        settings: &Settings,
    ) -> Result<(), InputError> {
        let is_given =
            described.all_seats().any(|seat| described.seat(seat).get("discards_due").is_some());
        let is_discarding = self.decision == Decision::Discard;
        for seat in described.all_seats() {
            let size = if is_discarding { self.holdings[seat].hand_size() as u8 } else { 0 };
            let given = described.seat(seat).read("discards_due", |it| it.integer(0..=size))?;
            let is_over = !is_given && u32::from(size) > settings.discard_limit;
            self.discards_due[seat] = given.unwrap_or(if is_over { size / 2 } else { 0 });
        }
        if is_discarding {
            let mut in_order =
                [self.turn.seat].into_iter().chain(self.turn.seat.others(settings.players));
            let first = in_order.find(|&seat| self.discards_due[seat] > 0);
            self.asked =
                first.ok_or_else(|| described.error("phase", "no seat has cards to discard"))?;
        }
        Ok(())
    }

    fn read_offer(
        &mut self,
        described: &Description,
        settings: &Settings,
    ) -> Result<(), InputError> {
        let (keys, offerer) = (described.keys(), self.turn.seat);
        if self.decision != Decision::Answer {
            let stray =
                ["offer", "asked", "accepted"].into_iter().find(|key| keys.get(key).is_some());
            return stray.map_or(Ok(()), |key| {
                Err(described.error(key, format!("`{key}` needs `phase = \"answer\"`")))
            });
        }
        let [offer] = keys.read("offer", words::offers)?.unwrap_or_default()[..] else {
            return Err(described
                .error("offer", "the phase `answer` needs one `offer`, such as `wool for ore`"));
        };
        let accepted = keys.read("accepted", |seats| {
            seats.list()?.iter().map(|it| described.seat_in(it)).collect()
        })?;
        (self.turn.offer, self.turn.accepted) = (offer, accepted.unwrap_or_default());
        self.turn.offers_made = self.turn.offers_made.max(1);
        self.asked = keys
            .read("asked", |it| described.seat_in(it))?
            .unwrap_or(offerer.next(settings.players));
        if self.asked == offerer || self.turn.accepted.contains(offerer) || settings.offers == 0 {
            let key = if self.asked == offerer { "asked" } else { "offer" };
            return Err(
                described.error(key, format!("seat {offerer} cannot make or answer this offer"))
            );
        }
        let traders = self.turn.accepted.iter().map(|seat| (seat, offer.wants()));
        for (seat, cards) in traders.chain([(offerer, offer.gives())]) {
            if !self.holdings[seat].known.covers(cards) {
                let error =
                    described.error("offer", format!("seat {seat} is not known to hold {cards}"));
                return Err(error.with_help("list them in its `hand`"));
            }
        }
        if self.turn.accepted.count() > 0 {
            (self.asked, self.decision) = (offerer, Decision::Partner);
        }
        Ok(())
    }

    fn read_awards(
        &mut self,
        described: &Description,
        settings: &Settings,
    ) -> Result<(), InputError> {
        let buildings: Corners =
            described.all_seats().flat_map(|it| self.pieces[it].buildings().iter()).collect();
        let lengths = BySeat::from_fn(|seat| {
            let own = &self.pieces[seat];
            longest_walk(own.roads, buildings - own.buildings())
        });
        // An army is to three Knights as a road is to five.
        let armies = BySeat::from_fn(|seat| {
            (self.holdings[seat].played.get(Development::Knight) + 5 - SMALLEST_ARMY) as u8
        });
        let award = |key: &str, sizes: BySeat<u8>| {
            let given = described.keys().read(key, |value| match value.text()? {
                "0" => Ok(None),
                _ => described.seat_in(value).map(Some),
            })?;
            let found = holder(given.flatten(), settings.players, |seat| sizes[seat]);
            let is_earned = described.all_seats().any(|seat| sizes[seat] >= 5);
            match given {
                Some(given) if given != found => {
                    Err(described.error(key, format!("that is not who holds `{key}`")))
                }
                None if found.is_none() && is_earned => Err(described
                    .error(key, format!("seats tie for `{key}`"))
                    .with_help(format!("say who holds it: `{key} = 2`"))),
                _ => Ok(found),
            }
        };
        (self.longest_road, self.largest_army) =
            (award("longest_road", lengths)?, award("largest_army", armies)?);
        Ok(())
    }

    /// What a seat's buildings and awards are worth.
    fn shown_points(&self, seat: Seat) -> u32 {
        let awards =
            [self.longest_road, self.largest_army].into_iter().filter(|&it| it == Some(seat));
        self.pieces[seat].points() + AWARD_POINTS * awards.count() as u32
    }

    /// The same at the end of its last turn, so far as that is certain. Longest Road may have come
    /// to it since.
    fn points_last_turn(&self, seat: Seat, settings: &Settings) -> u32 {
        let (shown, hidden) = (
            self.shown_points(seat),
            self.holdings[seat].developments.get(Development::VictoryPoint),
        );
        let is_new = seat != self.turn.seat
            && self.longest_road == Some(seat)
            && shown + hidden >= settings.points;
        shown - AWARD_POINTS * u32::from(is_new)
    }

    fn check_points(
        &mut self,
        described: &Description,
        settings: &Settings,
    ) -> Result<(), InputError> {
        let mut others = self.unseen.1.without(Development::VictoryPoint).total();
        for seat in described.all_seats() {
            let own = &self.holdings[seat];
            let points = self.points_last_turn(seat, settings)
                + own.developments.get(Development::VictoryPoint);
            let room = (settings.points - 1).checked_sub(points);
            let left = room
                .and_then(|room| others.checked_sub(own.unknown_developments.saturating_sub(room)));
            let Some((room, left)) = room.zip(left) else {
                let cause =
                    format!("the game is over: seat {seat} has {} points or more", settings.points);
                return Err(described.error_of(
                    seat,
                    &["development_count", "developments", "cities"],
                    cause,
                ));
            };
            (self.room_for_points[seat], others) = (room, left);
        }
        Ok(())
    }
}

//! Writes down what one seat knows of a position.

use super::belongings::{FACE_DOWN, FIXTURES, OTHER_LISTS};
use super::played::{PLAYED, Played};
use super::{MARKET, POOL};
use crate::deckbuilding::stall::Stall;
use crate::deckbuilding::zones::{write_heap, write_runs};
use crate::games::star_realms::cards::ability::Gain;
use crate::games::star_realms::state::fleet::Fleet;
use crate::games::star_realms::state::ledger::Ledger;
use crate::games::star_realms::{Decision, StarRealms, View};
use crate::{Card, InputError, PositionFile, Positions, Seat};

impl View<'_> {
    /// The events that wait for a seat, if a file can tell them: it has its discards come first.
    fn events_to_write(&self, seat: Seat) -> Option<Vec<Card>> {
        let (state, discards) = (self.state, self.discards_due(seat));
        let at_hand = state.frames.iter().filter(|_| seat == self.active_seat());
        let at_hand = at_hand.map(|it| (it.card, it.step, it.chosen == 0 && discards == 0));
        let due = state.players[seat].due.iter();
        let due = due.map(|it| (it.event, it.step, u32::from(it.after_discards) == discards));
        let is_whole = |event, step| self.cards().parts_that_wait(event).eq([step]);
        let tell = |(event, step, fits)| (fits && is_whole(event, step)).then_some(event);
        at_hand.chain(due).map(tell).collect()
    }

    /// Whether the file's keys say all that the turn has to remember.
    fn has_little_to_remember(&self, played: &Played) -> bool {
        let (turn, ledger) = (self.state.turn, &self.state.ledger);
        let is_fresh =
            *played == Played::default() && turn.trade_spent == 0 && turn.combat_spent == 0;
        let has_missions = self.face_down(self.seat)[1] > 0;
        let is_between_cards = match turn.is_opening {
            true => self.state.turns > 0 && turn.pool == Gain::default() && turn.gaps == 0,
            false => self.state.frames.is_empty(),
        };
        let (allies_used, played_with_base) = (ledger.allies_used, ledger.played_with_base);
        is_between_cards
            && *ledger == Ledger { allies_used, played_with_base, ..Ledger::default() }
            && (is_fresh || !has_missions)
    }

    fn write_seat(&self, file: &mut PositionFile, seat: Seat, earlier: &[Card], events: &[Card]) {
        let (cards, is_own) = (self.cards(), seat == self.seat);
        let heap = |listed: &mut dyn Iterator<Item = Card>| write_heap(&cards.catalogue, listed);
        let bases = &mut earlier.iter().copied().filter(|&card| cards.bases.contains(card));
        let is_in_fleet = is_own && !self.state.turn.is_opening;
        file.add_of(
            seat,
            FIXTURES[0],
            if is_in_fleet { heap(bases) } else { heap(&mut self.bases(seat)) },
        );
        file.add_of(seat, FIXTURES[1], heap(&mut self.heroes(seat)));
        file.add_of(seat, FIXTURES[2], heap(&mut self.gambits(seat)));
        file.add_of(seat, OTHER_LISTS[0], heap(&mut self.secrets().filter(|_| is_own)));
        file.add_of(seat, OTHER_LISTS[1], heap(&mut self.missions_done(seat)));
        file.add_of(seat, OTHER_LISTS[2], write_runs(events.iter().map(|&it| cards.name(it))));
        for (pile, count) in self.face_down(seat).into_iter().enumerate() {
            if self.game.settings.seats[seat.index()].secrets[pile] > 0 {
                file.set_of(seat, FACE_DOWN[pile], count);
            }
        }
    }
}

impl Positions for StarRealms {
    const EXAMPLE: &'static str = include_str!("example.toml");

    fn write_position(&self, view: &View<'_>) -> Result<PositionFile, InputError> {
        let seats = || Seat::all(self.settings.players());
        let is_asked = view.decision().is_some_and(|it| it != Decision::Reveal);
        let so_far =
            view.played_so_far().filter(|it| is_asked && view.has_little_to_remember(&it.0));
        let events: Option<Vec<_>> = seats().map(|seat| view.events_to_write(seat)).collect();
        let (Some((played, earlier)), Some(events)) = (so_far, events) else {
            let cause = "a position file cannot hold an unfinished ability, a card that copies \
                another, or all that the cards of an expansion remember of a turn";
            return Err(InputError::new(cause).with_help("write one at the start of a turn"));
        };
        let (catalogue, mut file) = (&self.cards().catalogue, PositionFile::new(view.seat));
        let has_fleet = view.state.fleet != Fleet::default() || view.trade() + view.combat() > 0;
        for (key, left) in POOL.into_iter().zip([view.trade(), view.combat(), view.ships_to_top()])
        {
            if has_fleet || left > 0 {
                file.set(key, left);
            }
        }
        Stall::write(
            &mut file,
            MARKET,
            (catalogue, &self.settings.wares),
            (view.market(), view.scrapped()),
        );
        for (seat, events) in seats().zip(events) {
            let (cards, is_own) = (&view.state.players[seat].cards, seat == view.seat);
            file.set_of(seat, "turns", cards.turns);
            file.set_of(seat, "authority", view.authority(seat));
            if has_fleet && !is_own || view.discards_due(seat) > 0 {
                file.set_of(seat, "discards_due", view.discards_due(seat));
            }
            view.write_seat(&mut file, seat, &earlier, &events);
            for (key, cards) in PLAYED.into_iter().zip(played.lists()).filter(|_| is_own) {
                file.add_of(seat, key, write_heap(catalogue, cards.iter().copied()));
            }
            cards.zones(is_own.then(|| view.hand().collect())).write(&mut file, seat, catalogue);
        }
        Ok(file)
    }
}

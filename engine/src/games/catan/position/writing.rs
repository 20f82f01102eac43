//! Writes down what a seat knows.

use super::PHASES;
use super::words::{write_counts, write_list};
use crate::games::catan::{Catan, Decision, View};
use crate::{InputError, PositionFile, Positions, Seat};

impl Positions for Catan {
    const EXAMPLE: &'static str = include_str!("example.toml");

    fn write_position(&self, view: &View<'_>) -> Result<PositionFile, InputError> {
        let (state, turn) = (view.state, &view.state.turn);
        let mut file = PositionFile::new(turn.seat);
        let [hexes, harbours] = state.board.in_words();
        file.setting("board", hexes);
        file.setting("harbours", harbours);
        let phase = match state.decision {
            Decision::OpeningRoad => Decision::OpeningSettlement,
            Decision::FreeRoad if turn.roll.is_none() => Decision::Roll,
            Decision::FreeRoad => Decision::Act,
            Decision::Partner => Decision::Answer,
            decision => decision,
        };
        file.set("phase", PHASES.iter().find(|it| it.1 == phase).map(|it| it.0));
        for seat in Seat::all(self.settings.players) {
            file.add_of(seat, "settlements", write_list(view.settlements(seat).iter()));
            file.add_of(seat, "cities", write_list(view.cities(seat).iter()));
            file.add_of(seat, "roads", write_list(view.roads(seat).iter()));
            view.write_cards(&mut file, seat);
        }
        if state.turns == 0 {
            return Ok(file);
        }
        file.set_of(turn.seat, "turns", state.turns.div_ceil(self.settings.players as u32));
        file.add("roll", turn.roll);
        file.set("robber", state.robber.index());
        let number = |holder: Option<Seat>| holder.map_or(0, |seat| seat.index() + 1);
        file.set("longest_road", number(state.longest_road));
        file.set("largest_army", number(state.largest_army));
        file.set("bank", write_counts(state.bank));
        file.add("card_played", turn.has_played_card);
        file.add("free_roads", turn.free_roads);
        file.add("offers_made", turn.offers_made);
        file.add("declined", write_list(turn.declined.iter()));
        file.add("offer", write_list(view.offer().into_iter()));
        file.add("asked", (state.decision == Decision::Answer).then_some(state.asked));
        file.add("accepted", write_list(view.accepted().iter()));
        Ok(file)
    }
}

impl View<'_> {
    fn write_cards(&self, file: &mut PositionFile, seat: Seat) {
        let (known, is_own) = (self.known_cards(seat), seat == self.seat);
        let listed = if is_own { self.hand() } else { known };
        file.set_of(seat, "hand", write_counts(listed));
        if known != listed {
            file.set_of(seat, "known", write_counts(known));
        }
        if listed.total() < self.hand_size(seat) {
            file.set_of(seat, "hand_size", self.hand_size(seat));
        }
        if is_own {
            file.add_of(seat, "developments", write_counts(self.developments()));
            file.add_of(seat, "new_developments", write_counts(self.new_developments()));
        } else {
            file.add_of(seat, "development_count", self.development_count(seat));
        }
        file.add_of(seat, "played", write_counts(self.played(seat)));
        file.add_of(seat, "discards_due", self.discards_due(seat));
    }
}

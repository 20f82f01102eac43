//! Puts pieces on the board, and brings all that depends on them up to date.

use super::longest_road::{holder, longest_walk, longest_walk_over};
use super::turn::Dealer;
use crate::core::seat::MAX_PLAYERS;
use crate::games::catan::event::{Award, Happening};
use crate::games::catan::{Catan, Corner, Corners, Decision, Edge, Edges, Hexes};
use crate::{Observer, Seat};

const AWARD_POINTS: u8 = 2;

impl<O: Observer<Catan>> Dealer<'_, O> {
    pub(crate) fn place_road(&mut self, seat: Seat, edge: Edge) {
        let state = &mut *self.state;
        let barriers = state.barriers(seat);
        state.roads |= Edges::of(edge);
        state.open.toggle(edge);
        for any in Seat::all(MAX_PLAYERS) {
            state.players[any].road_sites -= Edges::of(edge);
        }
        let player = &mut state.players[seat];
        player.road_length =
            player.road_length.max(longest_walk_over(edge, player.roads, barriers));
        player.roads |= Edges::of(edge);
        player.roads_left -= 1;
        for end in edge.ends() {
            player.reach |= Corners::of(end);
            if !barriers.contains(end) {
                player.road_sites |= end.edges() - state.roads;
            }
        }
        let is_free = self.state.decision != Decision::Act;
        self.announce(Happening::Road { seat, edge, board: self.state.board, is_free });
        self.review_longest_road();
    }

    pub(crate) fn place_settlement(&mut self, seat: Seat, corner: Corner) {
        let state = &mut *self.state;
        state.buildings |= Corners::of(corner);
        state.vacant -= corner.neighbours().with(corner);
        let player = &mut state.players[seat];
        player.settlements |= Corners::of(corner);
        player.hexes |= corner.hexes();
        player.settlements_left -= 1;
        player.road_sites |= corner.edges() - state.roads;
        if let Some(harbour) = state.board.harbour(corner) {
            player.rates = harbour.improve(player.rates);
        }
        self.grow(seat, corner);
        let is_free = self.state.decision != Decision::Act;
        self.announce(Happening::Settlement { seat, corner, board: self.state.board, is_free });
        for other in seat.others(self.settings.players) {
            if self.state.players[other].reach.contains(corner) {
                self.cut(other, corner);
            }
        }
    }

    pub(crate) fn place_city(&mut self, seat: Seat, corner: Corner) {
        let player = &mut self.state.players[seat];
        player.settlements -= Corners::of(corner);
        player.cities |= Corners::of(corner);
        player.settlements_left += 1;
        player.cities_left -= 1;
        self.grow(seat, corner);
        self.announce(Happening::City { seat, corner, board: self.state.board });
    }

    /// A settlement, and then its city, each add a point and one card from each hex.
    fn grow(&mut self, seat: Seat, corner: Corner) {
        let state = &mut *self.state;
        state.players[seat].shown_points += 1;
        state.players[seat].production += state.board.corner_pips(corner);
        corner.hexes().iter().for_each(|hex| state.players[seat].shares[hex.index()] += 1);
        for hex in (corner.hexes() - Hexes::of(state.robber)).iter() {
            if let Some((roll, card)) = state.board.payout(hex) {
                state.payouts[roll][seat] += card;
            }
        }
    }

    /// An opponent has settled on a corner that `seat`'s roads touch.
    fn cut(&mut self, seat: Seat, corner: Corner) {
        let barriers = self.state.barriers(seat);
        let player = &mut self.state.players[seat];
        // By the distance rule, no building is on the far end of these edges.
        let is_cut_off = |edge: &Edge| !player.reach.contains(edge.beyond(corner));
        let lost: Edges = corner.edges().iter().filter(is_cut_off).collect();
        player.road_sites -= lost;
        player.road_length = longest_walk(player.roads, barriers);
        self.review_longest_road();
    }

    fn review_longest_road(&mut self) {
        let state = &mut *self.state;
        let before = state.longest_road;
        let after = holder(before, self.settings.players, |seat| state.players[seat].road_length);
        state.longest_road = after;
        self.pass_on(Award::LongestRoad, before, after);
    }

    /// Moves an award's points, if it has changed hands.
    pub(super) fn pass_on(&mut self, award: Award, before: Option<Seat>, after: Option<Seat>) {
        if before == after {
            return;
        }
        if let Some(seat) = before {
            self.state.players[seat].shown_points -= AWARD_POINTS;
            self.announce(Happening::AwardLost { seat, award });
        }
        if let Some(seat) = after {
            self.state.players[seat].shown_points += AWARD_POINTS;
            self.announce(Happening::AwardTaken { seat, award });
        }
    }
}

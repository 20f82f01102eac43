//! What the seat that is asked may do. Listing moves and checking one go by the same sets.

use crate::core::seat::MAX_PLAYERS;
use crate::games::catan::cards::offer::Bundles;
use crate::games::catan::{
    Build, Corners, Decision, Development, Developments, Edges, Hex, Hexes, Move, Offers, Resource,
    Resources, Settings, State,
};
use crate::{Moves, Seat, Seats};

/// The friendly robber spares those who show fewer points.
const FAIR_GAME: u8 = 3;

impl State {
    #[inline]
    fn can_pay(&self, build: Build) -> bool {
        (self.decision == Decision::Act) & self.active().hand.covers(build.cost())
    }

    /// Where the player on turn could put a road, were it paid for.
    #[inline]
    pub(super) fn edges_for_a_road(&self) -> Edges {
        let player = self.active();
        if player.roads_left > 0 { player.road_sites } else { Edges::NONE }
    }

    #[inline]
    pub(crate) fn road_options(&self) -> Edges {
        let player = self.active();
        match self.decision {
            // The new settlement is the one that no road touches yet.
            Decision::OpeningRoad => {
                (player.settlements - player.reach).iter().flat_map(|c| c.edges().iter()).collect()
            }
            Decision::FreeRoad => player.road_sites,
            _ if self.can_pay(Build::Road) => self.edges_for_a_road(),
            _ => Edges::NONE,
        }
    }

    #[inline]
    pub(crate) fn settlement_options(&self) -> Corners {
        let player = self.active();
        match self.decision {
            Decision::OpeningSettlement => self.vacant,
            _ if self.can_pay(Build::Settlement) & (player.settlements_left > 0) => {
                self.vacant & player.reach
            }
            _ => Corners::NONE,
        }
    }

    #[inline]
    pub(crate) fn city_options(&self) -> Corners {
        let player = self.active();
        let may_build = self.can_pay(Build::City) & (player.cities_left > 0);
        if may_build { player.settlements } else { Corners::NONE }
    }

    #[inline]
    pub(crate) fn may_buy_development(&self) -> bool {
        self.can_pay(Build::Development) & !self.deck.is_empty()
    }

    #[inline(always)]
    pub(crate) fn playable(&self) -> Developments {
        let held = self.active().developments.without(Development::VictoryPoint);
        let is_time = matches!(self.decision, Decision::Roll | Decision::Act);
        if held.is_empty() || self.turn.has_played_card || !is_time {
            return Developments::NONE;
        }
        let mut playable = held.beyond(self.turn.bought);
        if self.edges_for_a_road().is_empty() {
            playable = playable.without(Development::RoadBuilding);
        }
        if self.bank.is_empty() {
            playable = playable.without(Development::YearOfPlenty);
        }
        playable
    }

    #[inline]
    fn may_play(&self, card: Development) -> bool {
        self.playable().get(card) > 0
    }

    /// A 1 for each resource that the player can give the bank enough of.
    #[inline]
    pub(crate) fn exchangeable(&self) -> Resources {
        let player = self.active();
        if self.decision == Decision::Act {
            player.hand.reaching(player.rates)
        } else {
            Resources::NONE
        }
    }

    #[inline]
    fn may_offer(&self, settings: &Settings) -> bool {
        self.turn.offers_made < settings.offers && self.decision == Decision::Act
    }

    #[inline]
    pub(crate) fn offer_options(&self, settings: &Settings) -> Offers {
        if self.may_offer(settings) {
            Offers::payable_from(self.active().hand)
        } else {
            Offers::NONE
        }
    }

    #[inline]
    pub(crate) fn may_accept(&self) -> bool {
        self.decision == Decision::Answer
            && self.players[self.asked].hand.covers(self.turn.offer.wants())
    }

    #[inline]
    pub(crate) fn robber_options(&self, settings: &Settings) -> Hexes {
        let others = Hexes::ALL - Hexes::of(self.robber);
        if !settings.has_friendly_robber {
            return others;
        }
        let opponents = self.turn.seat.others(settings.players).map(|seat| &self.players[seat]);
        let spared = opponents.filter(|player| player.shown_points < FAIR_GAME);
        let friendly = spared.fold(others, |left, player| left - player.hexes);
        if friendly.is_empty() { others } else { friendly }
    }

    /// The opponents who have a building on a hex, and a card to lose.
    #[inline]
    pub(crate) fn victims(&self, hex: Hex) -> Seats {
        let is_victim = |&seat: &Seat| {
            let player = &self.players[seat];
            !player.hand.is_empty() & player.hexes.contains(hex)
        };
        let everyone: Seats = Seat::all(MAX_PLAYERS).filter(is_victim).collect();
        everyone.without(self.turn.seat)
    }

    #[inline(always)]
    pub(super) fn is_legal(&self, settings: &Settings, chosen: Move) -> bool {
        let is = |decision| self.decision == decision;
        match chosen {
            Move::Roll => is(Decision::Roll),
            Move::EndTurn => is(Decision::Act),
            Move::Road(edge) => self.road_options().contains(edge),
            Move::Settle(corner) => self.settlement_options().contains(corner),
            Move::City(corner) => self.city_options().contains(corner),
            Move::BuyDevelopment => self.may_buy_development(),
            Move::Knight => self.may_play(Development::Knight),
            Move::RoadBuilding => self.may_play(Development::RoadBuilding),
            Move::YearOfPlenty(cards) => {
                self.may_play(Development::YearOfPlenty)
                    && Bundles::plenty_from(self.bank).contains(cards)
            }
            Move::Monopoly(_) => self.may_play(Development::Monopoly),
            Move::Exchange(give, take) => {
                self.exchangeable().get(give) > 0 && self.bank.without(give).get(take) > 0
            }
            Move::Offer(offer) => {
                self.may_offer(settings)
                    && Offers::ALL.contains(offer)
                    && self.active().hand.covers(offer.gives())
            }
            Move::Accept => self.may_accept(),
            Move::Decline => is(Decision::Answer),
            Move::TradeWith(seat) => is(Decision::Partner) && self.turn.accepted.contains(seat),
            Move::Discard(card) => {
                is(Decision::Discard) && self.players[self.asked].hand.get(card) > 0
            }
            Move::Robber(hex, victim) => {
                let victims = self.victims(hex);
                is(Decision::Robber)
                    && self.robber_options(settings).contains(hex)
                    && victim.map_or(victims == Seats::default(), |seat| victims.contains(seat))
            }
        }
    }

    #[inline]
    pub(crate) fn list_moves(&self, settings: &Settings, moves: &mut Moves<Move>) {
        match self.decision {
            Decision::Act => {
                moves.push(Move::EndTurn);
                moves.extend(self.road_options().iter().map(Move::Road));
                moves.extend(self.settlement_options().iter().map(Move::Settle));
                moves.extend(self.city_options().iter().map(Move::City));
                moves.extend(self.may_buy_development().then_some(Move::BuyDevelopment));
                self.list_cards(moves);
                for give in self.exchangeable().kinds() {
                    let takes = self.bank.without(give).kinds();
                    moves.extend(takes.map(|take| Move::Exchange(give, take)));
                }
                moves.extend(self.offer_options(settings).iter().map(Move::Offer));
            }
            Decision::Roll => {
                moves.push(Move::Roll);
                self.list_cards(moves);
            }
            Decision::OpeningSettlement => {
                moves.extend(self.settlement_options().iter().map(Move::Settle));
            }
            Decision::OpeningRoad | Decision::FreeRoad => {
                moves.extend(self.road_options().iter().map(Move::Road));
            }
            Decision::Discard => {
                moves.extend(self.players[self.asked].hand.kinds().map(Move::Discard));
            }
            Decision::Robber => self.list_robberies(settings, moves),
            Decision::Answer => {
                moves.push(Move::Decline);
                moves.extend(self.may_accept().then_some(Move::Accept));
            }
            Decision::Partner => moves.extend(self.turn.accepted.iter().map(Move::TradeWith)),
        }
    }

    #[inline(always)]
    fn list_cards(&self, moves: &mut Moves<Move>) {
        let playable = self.playable();
        if !playable.is_empty() {
            self.list_plays(playable, moves);
        }
    }

    fn list_plays(&self, playable: Developments, moves: &mut Moves<Move>) {
        for card in playable.kinds() {
            match card {
                Development::Knight => moves.push(Move::Knight),
                Development::RoadBuilding => moves.push(Move::RoadBuilding),
                Development::YearOfPlenty => {
                    moves.extend(Bundles::plenty_from(self.bank).iter().map(Move::YearOfPlenty));
                }
                Development::Monopoly => moves.extend(Resource::ALL.map(Move::Monopoly)),
                Development::VictoryPoint => {}
            }
        }
    }

    fn list_robberies(&self, settings: &Settings, moves: &mut Moves<Move>) {
        let hexes = self.robber_options(settings);
        let mut without_victim = hexes;
        for victim in self.turn.seat.others(settings.players) {
            let player = &self.players[victim];
            if !player.hand.is_empty() {
                let theirs = hexes & player.hexes;
                moves.extend(theirs.iter().map(|hex| Move::Robber(hex, Some(victim))));
                without_victim -= theirs;
            }
        }
        moves.extend(without_victim.iter().map(|hex| Move::Robber(hex, None)));
    }

    /// The move that a tournament makes without asking, since there is no other.
    #[inline(always)]
    pub(crate) fn forced_move(&self, settings: &Settings) -> Option<Move> {
        match self.decision {
            Decision::Roll => self.playable().is_empty().then_some(Move::Roll),
            Decision::Act => (!self.can_act(settings)).then_some(Move::EndTurn),
            Decision::Discard => {
                let mut kinds = self.players[self.asked].hand.kinds();
                kinds.next().filter(|_| kinds.next().is_none()).map(Move::Discard)
            }
            Decision::Answer => (!self.may_accept()).then_some(Move::Decline),
            _ => None,
        }
    }

    /// Whether there is anything to do but to end the turn.
    #[inline(always)]
    fn can_act(&self, settings: &Settings) -> bool {
        if self.may_offer(settings) && !self.active().hand.is_empty() {
            return true;
        }
        // One hard branch costs less than six, so these are not joined by `||`.
        let (gives, stocked) = (self.exchangeable(), self.bank.one_of_each());
        let can_exchange =
            !gives.is_empty() & !stocked.is_empty() & ((gives != stocked) | (gives.total() > 1));
        can_exchange
            | !self.road_options().is_empty()
            | self.may_buy_development()
            | !self.settlement_options().is_empty()
            | !self.city_options().is_empty()
            | !self.playable().is_empty()
    }
}

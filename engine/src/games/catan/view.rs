//! What one seat may know.

use super::cards::offer::Bundles;
use super::rules::longest_road::longest_walk_over;
use super::{
    Board, Build, Corners, Decision, Developments, Edge, Edges, Hex, Hexes, Offer, Offers,
    Resource, Resources, Settings, State,
};
use crate::{Seat, Seats};

/// What one seat may know of a position: all that is public, and its own cards.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) state: &'a State,
    pub(crate) seat: Seat,
}

/// The table.
impl<'a> View<'a> {
    /// The settings of the game.
    #[inline]
    pub fn settings(&self) -> &'a Settings {
        self.settings
    }

    /// The seat whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The other seats, in turn order.
    #[inline]
    pub fn opponents(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.seat.others(self.settings.players)
    }

    /// The seat whose turn it is, or that is placing in the set-up.
    #[inline]
    pub fn active_seat(&self) -> Seat {
        self.state.turn.seat
    }

    /// The turns of all players together, this one included: 0 in the set-up.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.state.turns
    }

    /// This turn's roll, once it is made.
    #[inline]
    pub fn roll(&self) -> Option<u8> {
        self.state.turn.roll
    }

    /// The terrain, numbers and harbours.
    #[inline]
    pub fn board(&self) -> &'a Board {
        &self.state.board
    }

    /// Where the robber is.
    #[inline]
    pub fn robber(&self) -> Hex {
        self.state.robber
    }

    /// The bank's cards.
    #[inline]
    pub fn bank(&self) -> Resources {
        self.state.bank
    }

    /// How many development cards are left to buy.
    #[inline]
    pub fn deck_size(&self) -> u32 {
        self.state.deck.total()
    }

    /// The corners that obey the distance rule.
    #[inline]
    pub fn vacant(&self) -> Corners {
        self.state.vacant
    }

    /// The corners that an edge with no road joins to one of these.
    #[inline]
    pub fn one_road_from(&self, corners: Corners) -> Corners {
        self.state.open.leading_from(corners)
    }

    /// Who holds Longest Road.
    #[inline]
    pub fn longest_road(&self) -> Option<Seat> {
        self.state.longest_road
    }

    /// Who holds Largest Army.
    #[inline]
    pub fn largest_army(&self) -> Option<Seat> {
        self.state.largest_army
    }

    /// The offer that is waiting for answers, or for a partner.
    #[inline]
    pub fn offer(&self) -> Option<Offer> {
        let is_open = matches!(self.state.decision, Decision::Answer | Decision::Partner);
        is_open.then_some(self.state.turn.offer)
    }

    /// Who accepted the offer, once all have answered.
    #[inline]
    pub fn accepted(&self) -> Seats {
        let is_revealed = self.state.decision == Decision::Partner;
        if is_revealed { self.state.turn.accepted } else { Seats::default() }
    }

    /// How many more offers may be made this turn.
    #[inline]
    pub fn offers_left(&self) -> u32 {
        (self.settings.offers - self.state.turn.offers_made).into()
    }

    /// This turn's offers that nobody accepted.
    #[inline]
    pub fn declined_offers(&self) -> Offers {
        self.state.turn.declined
    }
}

/// Any player.
impl View<'_> {
    /// A seat's points. Another's Victory Point cards count only once the game is over.
    #[inline]
    pub fn points(&self, seat: Seat) -> u32 {
        let player = &self.state.players[seat];
        let sees_all = seat == self.seat || self.state.outcome.is_some();
        if sees_all { player.points() } else { player.shown_points.into() }
    }

    /// The points of a seat's buildings and awards.
    #[inline]
    pub fn shown_points(&self, seat: Seat) -> u32 {
        self.state.players[seat].shown_points.into()
    }

    /// How many resource cards a seat holds.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> u32 {
        self.state.players[seat].hand.total()
    }

    /// The cards that everyone knows a seat to hold, from what it has gained and paid in the open.
    #[inline]
    pub fn known_cards(&self, seat: Seat) -> Resources {
        self.state.players[seat].known
    }

    /// How many cards a seat has still to discard.
    #[inline]
    pub fn discards_due(&self, seat: Seat) -> u32 {
        self.state.players[seat].discards_due.into()
    }

    /// How many development cards a seat holds unplayed.
    #[inline]
    pub fn development_count(&self, seat: Seat) -> u32 {
        self.state.players[seat].developments.total()
    }

    /// The development cards that a seat has played.
    #[inline]
    pub fn played(&self, seat: Seat) -> Developments {
        self.state.players[seat].played
    }

    /// Where a seat's settlements are.
    #[inline]
    pub fn settlements(&self, seat: Seat) -> Corners {
        self.state.players[seat].settlements
    }

    /// Where a seat's cities are.
    #[inline]
    pub fn cities(&self, seat: Seat) -> Corners {
        self.state.players[seat].cities
    }

    /// Where a seat's roads are.
    #[inline]
    pub fn roads(&self, seat: Seat) -> Edges {
        self.state.players[seat].roads
    }

    /// How many more of something a seat could build, given its pieces or the deck.
    #[inline]
    pub fn stock(&self, seat: Seat, build: Build) -> u32 {
        let player = &self.state.players[seat];
        match build {
            Build::Road => player.roads_left.into(),
            Build::Settlement => player.settlements_left.into(),
            Build::City => player.cities_left.into(),
            Build::Development => self.deck_size(),
        }
    }

    /// The vacant corners that a seat's roads touch.
    #[inline]
    pub fn settlement_sites(&self, seat: Seat) -> Corners {
        self.state.vacant & self.state.players[seat].reach
    }

    /// The empty edges that a seat's roads and buildings lead to.
    #[inline]
    pub fn road_sites(&self, seat: Seat) -> Edges {
        self.state.players[seat].road_sites
    }

    /// The corners that a seat's roads touch.
    #[inline]
    pub fn reach(&self, seat: Seat) -> Corners {
        self.state.players[seat].reach
    }

    /// The other players' buildings, which a seat's roads cannot pass.
    #[inline]
    pub fn barriers(&self, seat: Seat) -> Corners {
        self.state.barriers(seat)
    }

    /// The length of a seat's longest walk.
    #[inline]
    pub fn road_length(&self, seat: Seat) -> u32 {
        self.state.players[seat].road_length.into()
    }

    /// What that length would be with one more road, on an empty edge.
    #[inline]
    pub fn road_length_with(&self, seat: Seat, edge: Edge) -> u32 {
        let over = longest_walk_over(edge, self.roads(seat) - Edges::of(edge), self.barriers(seat));
        self.road_length(seat).max(over.into())
    }

    /// The cards that a seat would collect in 36 rolls, on average, were there no robber.
    #[inline]
    pub fn production(&self, seat: Seat) -> Resources {
        self.state.players[seat].production
    }

    /// How many cards a hex pays a seat: 1 for each settlement on it, and 2 for each city.
    #[inline]
    pub fn share_of(&self, seat: Seat, hex: Hex) -> u32 {
        self.state.players[seat].share_of(hex)
    }

    /// How many of each resource the bank wants from a seat for one card.
    #[inline]
    pub fn rates(&self, seat: Seat) -> Resources {
        self.state.players[seat].rates
    }
}

/// This seat's secrets, and its options. Each set of options is empty unless it is being asked.
impl View<'_> {
    /// This seat's resource cards.
    #[inline]
    pub fn hand(&self) -> Resources {
        self.state.players[self.seat].hand
    }

    /// This seat's unplayed development cards.
    #[inline]
    pub fn developments(&self) -> Developments {
        self.state.players[self.seat].developments
    }

    /// Those of them that it bought this turn, and cannot play yet.
    #[inline]
    pub fn new_developments(&self) -> Developments {
        if self.active_seat() == self.seat { self.state.turn.bought } else { Developments::NONE }
    }

    /// The opponents' resource cards together: all that are not in the bank or in this hand.
    #[inline]
    pub fn opponents_cards(&self) -> Resources {
        super::cards::components::FULL_BANK - self.bank() - self.hand()
    }

    /// What this seat is being asked, if anything.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        let is_asked = self.state.asked == self.seat && self.state.outcome.is_none();
        is_asked.then_some(self.state.decision)
    }

    #[inline]
    fn if_asked<T: Default>(&self, options: impl FnOnce(&State) -> T) -> T {
        self.decision().map_or_else(T::default, |_| options(self.state))
    }

    /// Where it may put a road now.
    #[inline]
    pub fn road_options(&self) -> Edges {
        self.if_asked(State::road_options)
    }

    /// Where it may put a settlement now.
    #[inline]
    pub fn settlement_options(&self) -> Corners {
        self.if_asked(State::settlement_options)
    }

    /// Where it may put a city now.
    #[inline]
    pub fn city_options(&self) -> Corners {
        self.if_asked(State::city_options)
    }

    /// Whether it may buy a development card now.
    #[inline]
    pub fn may_buy_development(&self) -> bool {
        self.if_asked(State::may_buy_development)
    }

    /// The development cards that it may play now.
    #[inline]
    pub fn playable(&self) -> Developments {
        self.if_asked(State::playable)
    }

    /// What a Year of Plenty could take from the bank.
    #[inline]
    pub fn plenty_options(&self) -> Bundles {
        self.if_asked(|state| Bundles::plenty_from(state.bank))
    }

    /// What it may give the bank now, each with what it may take for that.
    #[inline]
    pub fn exchange_options(&self) -> impl Iterator<Item = (Resource, Resource)> + use<> {
        let (gives, bank) = (self.if_asked(State::exchangeable), self.bank());
        gives.kinds().flat_map(move |give| bank.without(give).kinds().map(move |take| (give, take)))
    }

    /// The offers that it may make now.
    #[inline]
    pub fn offer_options(&self) -> Offers {
        self.if_asked(|state| state.offer_options(self.settings))
    }

    /// Whether it has an offer to answer, and the cards to accept it.
    #[inline]
    pub fn may_accept(&self) -> bool {
        self.if_asked(State::may_accept)
    }

    /// Where it may move the robber now.
    #[inline]
    pub fn robber_options(&self) -> Hexes {
        let is_asked = self.decision() == Some(Decision::Robber);
        if is_asked { self.state.robber_options(self.settings) } else { Hexes::NONE }
    }

    /// Whom the player on turn could rob on a hex.
    #[inline]
    pub fn victims(&self, hex: Hex) -> Seats {
        self.state.victims(hex)
    }
}

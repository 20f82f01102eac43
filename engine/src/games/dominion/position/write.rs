//! Writes a position down.

use super::turn_order::TurnOrder;
use crate::deckbuilding::zones::{Zones, write_heap, write_runs};
use crate::deckbuilding::{CardCounts, Catalogue};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::definition::{Addition, Role};
use crate::games::dominion::cards::effect::{Occasion, Until};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::rules::dealer::Dealer;
use crate::games::dominion::settings::chosen::{FOR_TOKENS, MARKET};
use crate::games::dominion::state::{Board, Holder, Spot, State, Turn, Wait};
use crate::games::dominion::view::outlook::ViewExt;
use crate::games::dominion::{Decision, Dominion, View};
use crate::{Card, CardSet, InputError, PositionFile, Positions, Seat, sorting};

impl Positions for Dominion {
    const EXAMPLE: &'static str = include_str!("example.toml");

    fn write_position(&self, view: &View<'_>) -> Result<PositionFile, InputError> {
        let (state, cards, catalogue) = (view.state, view.cards, &view.cards.catalogue());
        let phase = match view.decision() {
            Some(Decision::Play) => "action",
            Some(Decision::Treasure) => "treasure",
            _ => "buy",
        };
        if let Some(what) = view.unwritable() {
            return Err(InputError::new(format!("a position file cannot hold {what}")));
        }
        let mut file = PositionFile::new(view.seat);
        let name = |card| cards.library.pile_name(cards.definition(card).head);
        let mut listed = state.notable(cards);
        for card in state.in_game.iter() {
            if let Some(Addition::Pile { token, .. }) = cards.definition(card).addition {
                listed = listed - state.marked_with(token, cards);
            }
        }
        file.setting("kingdom", Vec::from_iter(listed.iter().map(name)).join(", "));
        for key in FOR_TOKENS {
            match state.marked_with(cards.library.names.label(key)?, cards).first() {
                Some(card) => file.setting(key, name(card)),
                None => file.leave_out(key),
            }
        }
        match view.market_at_first() {
            CardSet::NONE => file.leave_out(MARKET),
            market => file.setting(MARKET, cards.names(market.iter()).join(", ")),
        }
        match state.has_shelters {
            true => file.setting("shelters", "yes"),
            false => file.leave_out("shelters"),
        }
        file.leave_out("opening");
        file.set("phase", phase);
        if view.is_buying()
            || state.turn != Turn::of(view.seat)
            || !view.earlier_and_now().0.kinds().is_empty()
        {
            file.set("actions", view.actions());
            file.set("buys", view.buys());
            file.set("coins", view.coins());
        }
        if view.potions() > 0 || view.in_play().any(|card| cards.gist(card).potions > 0) {
            file.set("potions", view.potions());
        }
        TurnOrder::write(&state.ledger, view.seat, &mut file);
        let ordinary: u32 = Seat::all(self.settings.players).map(|seat| view.turns(seat)).sum();
        file.add(
            "earlier_extra_turns",
            state.turns - ordinary - u32::from(state.ledger.is_extra_turn),
        );
        match state.pace.is_lively {
            true => file.add("gained", write_heap(catalogue, state.ledger.gained.iter())),
            false => file.add("gained", view.gained()),
        }
        if state.pace.is_lively && state.ledger.played != view.earlier_and_now().1 {
            file.set("played", write_heap(catalogue, state.ledger.played.iter()));
        }
        // The other piles follow from where their cards are.
        let is_plain = |card| !cards.with(Trait::Mixed).contains(card);
        let has_grown = |card| view.left_in_pile(card) > cards.facts[card].pile.into();
        let is_notable = |&card: &Card| {
            has_grown(card)
                || !is_plain(card)
                || state.piles.contains(card) && view.supply(card) <= 4
        };
        let notable = (state.piles | state.stock.apart).iter().filter(is_notable);
        file.add("supply", sorting::map(notable.map(|it| (cards.name(it), view.left_in_pile(it)))));
        let tokens = (state.piles | state.stock.landscapes | state.stock.apart).iter();
        let tokens =
            tokens.map(|card| (cards.name(card), view.tokens(Board::pile_holder(card, cards))));
        let tokens = sorting::map(tokens.filter(|it| !it.1.is_empty()));
        // Left out, they would be as at the start.
        if !tokens.is_empty()
            || !(state.in_game & cards.with(Trait::Minds(Occasion::SetUp))).is_empty()
        {
            file.set("pile_tokens", tokens);
        }
        file.add("under_market", cards.names(state.stock.under_market.iter().copied()).join(", "));
        file.add("returned", write_heap(catalogue, state.stock.returned.iter()));
        file.add("trash", write_heap(catalogue, state.trash.iter()));
        Seat::all(self.settings.players)
            .for_each(|seat| view.write_seat(&mut file, seat, catalogue));
        Ok(file)
    }
}

impl View<'_> {
    /// The cards of the market deck, with those that have been bought from it.
    fn market_at_first(&self) -> CardSet {
        let (state, cards) = (self.state, self.cards);
        let has_market =
            |card| matches!(cards.definition(card).addition, Some(Addition::Market(_)));
        let is_bought = |&card: &Card| {
            let definition = cards.definition(card);
            definition.role == Role::Kingdom
                && definition.start == 0
                && !state.has_pile(card, cards)
        };
        match state.in_game.iter().any(has_market) {
            true => state.stock.in_market() | state.in_game.iter().filter(is_bought).collect(),
            false => CardSet::NONE,
        }
    }

    /// The active player's cards in play: those from an earlier turn, and those played in this one.
    fn earlier_and_now(&self) -> (CardCounts, CardCounts) {
        let (mut earlier, mut now) = (CardCounts::default(), CardCounts::default());
        let cash = self.state.played_treasures(self.seat, self.cards);
        for card in self.in_play() {
            let is_played = now.of(card) < self.state.ledger.played.of(card) || cash.contains(card);
            if is_played || !self.state.pace.is_lively { &mut now } else { &mut earlier }.add(card);
        }
        (earlier, now)
    }

    fn lasting(&self, seat: Seat) -> CardCounts {
        if seat == self.seat {
            self.earlier_and_now().0
        } else {
            self.loose(seat, |it| it.spot == Spot::Play).0
        }
    }

    /// Whether all that is in force is just what the cards in play set up, each played once.
    fn follows_from_its_cards(&self) -> bool {
        let mut again = State { board: self.state.clone(), cards: Some(self.cards.clone()) };
        again.board.waiting.clear();
        again.board.ledger.clear();
        again.board.ledger.next_possessor = None;
        again.board.bonuses.clear();
        let mut silence = ();
        let mut dealer = Dealer::new(self.game, &mut again, &mut silence);
        for seat in self.opponents() {
            self.lasting(seat).iter().for_each(|it| {
                dealer.put_in_play(seat, it, Some(Until::NextTurn), &mut None.into_iter())
            });
        }
        let (earlier, now) = self.earlier_and_now();
        earlier
            .iter()
            .for_each(|it| dealer.put_in_play(self.seat, it, None, &mut None.into_iter()));
        now.iter().for_each(|card| {
            dealer.put_in_play(self.seat, card, Some(Until::TurnEnds), &mut None.into_iter())
        });
        again.board.discount_by_token(true, self.cards);
        let until = |wait| if let Wait::For(_, until) = wait { Some(until as u8) } else { None };
        let in_force = |board: &Board| {
            let waiting = board.waiting.iter().map(|it| {
                (it.owner, it.ability, it.blocked.count(), it.holds[1].is_some(), until(it.wait))
            });
            let mut waiting = Vec::from_iter(waiting);
            waiting.sort_unstable();
            let (ledger, bonuses) = (
                &board.ledger,
                (!self.is_buying() || board.pace.is_careful).then(|| board.bonuses.clone()),
            );
            (
                waiting,
                bonuses,
                ledger.discounts.clone(),
                ledger.next_hand,
                ledger.extra_cards,
                ledger.barred | ledger.named,
                ledger.next_possessor,
            )
        };
        let can_last =
            |seat| (self.lasting(seat).kinds() - self.cards.of(Type::Duration)).is_empty();
        in_force(&again.board) == in_force(self.state) && self.opponents().all(can_last)
    }

    fn unwritable(&self) -> Option<&'static str> {
        let state = self.state;
        let passing = self.cards.with(Trait::Passes) & state.piles;
        let is_out = |card| {
            self.supply(card) < self.cards.facts[card].pile.into()
                || self.cards.definition(card).start > 0
        };
        if self.decision().is_none() || !state.stack.is_empty() || !self.follows_from_its_cards() {
            Some("a card's unfinished effect")
        } else if state.apparent.is_some() && passing.iter().any(is_out) {
            Some("cards that two other players may have passed in secret")
        } else if !state.stock.covered.is_empty() {
            Some("a card that was put back on a mixed pile")
        } else {
            None
        }
    }

    fn write_seat(&self, file: &mut PositionFile, seat: Seat, catalogue: &Catalogue) {
        file.set_of(seat, "turns", self.turns(seat));
        if seat == self.seat {
            file.add_of(seat, "in_play", write_heap(catalogue, self.earlier_and_now().1.iter()));
        } else {
            file.add_of(
                seat,
                "gained",
                write_heap(catalogue, self.state.players[seat].gained.iter()),
            );
        }
        self.zones(seat).write(file, seat, catalogue);
        file.add_of(seat, "lasting", write_heap(catalogue, self.lasting(seat).iter()));
        let mats = self.mats(seat).into_iter().map(|(name, seen, unseen)| {
            let names = seen
                .iter()
                .map(|card| self.cards.name(card))
                .chain(std::iter::repeat_n("?", unseen as usize));
            (name, write_runs(names))
        });
        let mut mats = sorting::map(mats);
        file.add_of(seat, "aside", mats.remove("aside"));
        file.add_of(seat, "mats", mats);
        file.add_of(seat, "victory_tokens", self.victory_tokens(seat));
        file.add_of(seat, "tokens", self.tokens(Holder::Seat(seat)));
        file.add_of(seat, "placed", self.placed_tokens(seat));
        file.add_of(seat, "debt", self.debt(seat));
    }

    /// What the seat whose turn it is knows of a player's deck.
    fn zones(&self, owner: Seat) -> Zones {
        let player = &self.state.players[owner];
        let mut zones = Zones {
            top: self.top_of_draw_pile(owner),
            shuffles: self.shuffles(owner),
            ..Zones::default()
        };
        if owner == self.seat {
            let mut unplaced: CardCounts = player.deck.pile().collect();
            zones.top.iter().flatten().for_each(|&card| unplaced.remove(card));
            let heap =
                if zones.top.contains(&None) { &mut zones.rest } else { &mut zones.draw_pile };
            heap.extend(unplaced.iter());
            zones.hand = self.hand().collect();
            zones.discard_pile = player.deck.discards().collect();
            return zones;
        }
        let (covered, top) = self.placed_discards(owner);
        zones.discard_pile.extend(covered.iter().chain(top));
        let mut unseen = player.totals.owned.clone();
        zones
            .cards()
            .chain(self.loose(owner, |_| true).0.iter())
            .for_each(|card| unseen.remove(card));
        zones.rest = unseen.iter().collect();
        zones.rest_in_hand = self.hand_size(owner) as usize;
        zones.rest_in_discards = self.discard_pile_size(owner) as usize - zones.discard_pile.len();
        zones
    }
}

//! Set-up, the moves of a turn, and the end of the game.

use super::dealer::Dealer;
use crate::deckbuilding::{Census, Holdings, MAX_CARDS};
use crate::games::star_realms::cards::ability::{CEILING, Gain};
use crate::games::star_realms::cards::{Factions, Type};
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::Turn;
use crate::games::star_realms::state::ledger::{Ledger, strike};
use crate::games::star_realms::{Decision, Destination, Event, Move, Piece, StarRealms, Timing};
use crate::{Asking, Card, Deal, Ending, Observer, Outcome, Seat, Seats};

pub(crate) const ENDINGS: &[&str] = &["authority", "missions"];
const BY_AUTHORITY: Ending = Ending::ByRule(0);
pub(crate) const BY_MISSIONS: Ending = Ending::ByRule(1);
pub(crate) const TRADE_DECK_STREAM: u8 = 0;

/// The only fault that these rules have. With no size, it comes back in a register.
pub(crate) struct Illegal;

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    #[inline]
    pub(crate) fn set_up(&mut self, deal: Deal) {
        let settings = &self.game.settings;
        self.clear_table();
        self.state.still_in = Seat::all(settings.players()).collect();
        self.state.stock.reset(&settings.wares, deal.shared(TRADE_DECK_STREAM), |card| {
            self.observer.hear(Event { seat: Seat::FIRST, deed: Deed::TurnUp(card) });
        });
        for (seat, start) in Seat::all(settings.players()).zip(&settings.seats) {
            let player = &mut self.state.players[seat];
            player.authority = start.authority;
            player.cards.reset(&start.starters, deal.seat(seat));
            self.draw_hand(seat, start.first_hand);
        }
        if self.cards.is_plain {
            self.begin_turn(Seat::FIRST);
        } else {
            self.deal_secrets(deal);
        }
        self.play_on();
    }

    /// Takes away what an earlier game has left.
    #[inline]
    pub(crate) fn clear_table(&mut self) {
        (self.state.outcome, self.state.turns) = (None, 0);
        self.state.scrapped = Census::default();
        self.state.frames.clear();
        if !self.cards.is_plain {
            self.state.ledger = Ledger::default();
        }
        for seat in Seat::all(self.game.settings.players()) {
            self.state.players[seat].clear_table();
        }
    }

    #[inline(always)]
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), Illegal> {
        if !self.cards.is_plain {
            return self.apply_among_expansions(chosen);
        }
        self.make::<true>(chosen)?;
        self.play_on();
        Ok(())
    }

    #[inline(never)]
    fn apply_among_expansions(&mut self, chosen: Move) -> Result<(), Illegal> {
        self.make::<false>(chosen)?;
        self.take_stock();
        self.play_on();
        Ok(())
    }

    #[inline(always)]
    fn make<const PLAIN: bool>(&mut self, chosen: Move) -> Result<(), Illegal> {
        match self.view().decision() {
            Some(Decision::Main) => self.act::<PLAIN>(chosen),
            Some(decision) => self.try_reply(decision, chosen),
            None => Err(Illegal),
        }
    }

    /// Sees to what any move may have brought about.
    #[inline]
    fn take_stock(&mut self) {
        self.state.turn.pool.cap();
        if self.state.fleet.summary.locked & Timing::Primary.bit() != 0
            && self.state.outcome.is_none()
        {
            self.unlock_the_rest();
        }
    }

    /// Makes the moves that are forced, if this is a tournament.
    #[inline(always)]
    pub(crate) fn play_on(&mut self) {
        while self.view().may_be_forced() && self.game.asking == Asking::RealChoices {
            match self.view().decision() {
                Some(Decision::Main) => self.end_turn(),
                Some(decision) if self.make_forced_reply(decision) => {}
                _ => return,
            }
        }
    }

    #[inline(never)]
    fn make_forced_reply(&mut self, decision: Decision) -> bool {
        let forced = self.view().forced_move();
        let is_made = forced.is_some_and(|forced| self.try_reply(decision, forced).is_ok());
        if is_made && !self.cards.is_plain {
            self.take_stock();
        }
        is_made
    }

    /// Makes a move of the main phase. Each arm has its own test, so that one jump serves both.
    #[inline(always)]
    fn act<const PLAIN: bool>(&mut self, chosen: Move) -> Result<(), Illegal> {
        let view = self.view();
        // Once this is known, no set that the move touches asks which of its words has the card.
        let is_narrow = |card: Card| card.index() < MAX_CARDS;
        match chosen {
            Move::Play(card)
                if (!PLAIN || is_narrow(card)) && view.state.hand.kinds().contains(card) =>
            {
                self.play(card)
            }
            Move::PlayAll if view.may_play_all() => self.play_all(),
            Move::Use(base) => return self.try_ability(|it| it.card == base, Timing::Primary),
            Move::UseAlly(piece) => return self.try_ally(piece, Timing::Ally),
            Move::Scrap(piece) if view.offers(piece, Timing::Scrap) => self.scrap_from_play(piece),
            Move::Buy(card)
                if PLAIN && is_narrow(card) && view.within_the_trade().contains(card) =>
            {
                self.buy(card)
            }
            Move::AttackBase(owner, base) if view.may_attack_base(owner, base) => {
                self.spend_combat(self.cards.defense(base));
                self.destroy(owner, base);
            }
            Move::Attack(seat) if view.may_attack(seat) => self.attack(seat, view.combat()),
            Move::EndTurn => self.end_turn(),
            _ => return self.act_otherwise(chosen),
        }
        Ok(())
    }

    /// The moves of the main phase that a plain game makes seldom or never.
    #[inline(never)]
    fn act_otherwise(&mut self, chosen: Move) -> Result<(), Illegal> {
        let view = self.view();
        let may_buy = |card, to| view.can_afford(card) && view.may_send(card, to);
        match chosen {
            Move::Buy(card) if view.can_afford(card) => self.buy_to(card, Destination::Discards),
            Move::BuyToTop(card) if may_buy(card, Destination::Top) => {
                self.buy_to(card, Destination::Top);
            }
            Move::BuyTo(card, to @ (Destination::Hand | Destination::Play))
                if may_buy(card, to) =>
            {
                self.buy_to(card, to);
            }
            Move::AttackForOne(seat) if view.may_split_attack(seat) => self.attack(seat, 1),
            Move::UseSecondAlly(piece) => return self.try_ally(piece, Timing::SecondAlly),
            Move::UseDoubleAlly(piece) => return self.try_ally(piece, Timing::DoubleAlly),
            Move::Reveal(card) if view.revealable().contains(card) => self.reveal(card),
            _ => return Err(Illegal),
        }
        Ok(())
    }

    /// Takes an answer to any other question.
    #[inline(never)]
    fn try_reply(&mut self, decision: Decision, chosen: Move) -> Result<(), Illegal> {
        match (decision, chosen) {
            _ if !self.view().allows_as_answer(decision, chosen) => return Err(Illegal),
            _ if !self.state.frames.is_empty() => self.answer(chosen),
            (Decision::Discard, Move::Discard(card)) => {
                self.discard(card);
                self.active().settle_discards(1);
                if self.state.turn.is_opening {
                    self.go_on_opening()
                } else {
                    self.ask_for_discards()
                }
            }
            _ => self.answer_before_the_game(chosen),
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn { seat, ..Turn::default() };
        self.state.turns += 1;
        self.state.fleet.clear();
        self.state.count_hand(self.cards);
        self.active().cards.begin_turn();
        let player = self.state.active();
        self.tell(Deed::BeginTurn { turn: player.cards.turns, authority: player.authority });
        if self.cards.is_plain {
            return self.begin_main_phase();
        }
        self.state.turn.is_opening = true;
        self.go_on_opening();
    }

    #[inline(always)]
    pub(super) fn begin_main_phase(&mut self) {
        for card in self.active().fixtures.kinds().iter() {
            for _ in 0..self.active().fixtures.of_held(card) {
                self.put_fixture_in_play(Piece::of(card), false);
            }
        }
        self.ask_for_discards();
    }

    /// Discards that the hand cannot meet lapse.
    #[inline]
    fn ask_for_discards(&mut self) {
        let player = self.active();
        player.discards_due = player.discards_due.min(player.cards.in_public().hand_size());
        self.state.question =
            if player.discards_due > 0 { Decision::Discard } else { Decision::Main };
    }

    #[inline(always)]
    fn play(&mut self, card: Card) {
        self.tell(Deed::Play(card));
        if self.cards.is_a(card, Type::Ship) {
            self.launch(card);
            self.trigger(card, Timing::Primary);
        } else {
            self.play_base(card);
        }
    }

    #[inline(always)]
    pub(crate) fn play_base(&mut self, base: Card) {
        self.take_from_hand(base);
        self.state.players[self.state.turn.seat].add_fixture(base, self.cards);
        self.put_fixture_in_play(Piece::of(base), true);
    }

    #[inline(never)]
    fn play_all(&mut self) {
        if self.observer.is_listening() {
            let seat = self.state.turn.seat;
            let played = self.state.hand.iter().map(|ship| Event { seat, deed: Deed::Play(ship) });
            played.for_each(|event| self.observer.hear(event));
        }
        let mut gain = Gain::default();
        let idle = self.state.hand.kinds().narrow() & self.cards.idle_ships.narrow();
        if self.cards.is_plain {
            let mut launched = 0;
            for ship in idle.iter() {
                let copies = self.state.hand.of_held(ship);
                gain.add(self.cards.ability(ship, Timing::Primary).unasked, copies);
                self.state.hand.remove_all(ship);
                self.state.fleet.idle_ships.add_copies(ship, copies);
                launched += copies;
            }
            self.count_launched(launched);
        }
        while let Some(ship) = self.state.hand.kinds().first() {
            gain.add(self.cards.ability(ship, Timing::Primary).unasked, 1);
            self.launch(ship);
        }
        self.gain(gain);
    }

    /// Moves a ship from the hand into play.
    #[inline(always)]
    pub(crate) fn launch(&mut self, ship: Card) {
        self.state.hand.remove(ship);
        self.count_launched(1);
        if !self.cards.is_plain {
            self.note_launch(ship);
        }
        if self.cards.idle_ships.contains(ship) {
            self.state.fleet.idle_ships.add(ship);
        } else {
            self.put_in_play(Piece::of(ship), true);
        }
    }

    #[inline(always)]
    fn count_launched(&mut self, ships: u32) {
        self.active().cards.played += ships;
        // The gain that follows reads the whole pool, and would wait for a store to a part of it.
        if self.state.fleet.summary.ship_combat > 0 {
            std::hint::cold_path();
            self.state.turn.pool.combat += ships * self.state.fleet.summary.ship_combat;
        }
    }

    #[inline(never)]
    fn note_launch(&mut self, ship: Card) {
        strike(&mut self.state.ledger.shown, ship);
        self.greet(ship, None);
    }

    /// Lets the cards in play answer a ship that is played, or else the faction that it has `joined`.
    pub(super) fn greet(&mut self, ship: Card, joined: Option<Factions>) {
        let (cards, mut gain) = (self.cards, Gain::default());
        let factions = joined.unwrap_or(cards.facts[ship].factions);
        if !(cards.has_greeters || cards.counts_factions && factions != 0) {
            return;
        }
        let hosts = self.state.fleet.busy().count() - usize::from(joined.is_some());
        for slot in self.state.fleet.busy().take(hosts) {
            if cards.counts_factions && cards.bases.contains(slot.piece.card) {
                self.state.ledger.played_with_base |= factions & slot.factions(cards);
            }
            for (kind, given) in &cards.details(slot.piece.role).on_ship {
                let is_named = kind.cards.contains(ship);
                let fits = joined.map_or(is_named, |it| !is_named && kind.factions & it != 0);
                gain.add(*given, fits.into());
            }
        }
        self.gain(gain);
    }

    #[inline(always)]
    fn try_ally(&mut self, piece: Piece, timing: Timing) -> Result<(), Illegal> {
        self.try_ability(|it| (it.card == piece.card) & (it.role == piece.role), timing)
    }

    #[inline(never)]
    fn try_ability(&mut self, fits: impl Fn(Piece) -> bool, timing: Timing) -> Result<(), Illegal> {
        let piece = self.state.fleet.spend(fits, timing).ok_or(Illegal)?;
        self.note_use(piece, timing);
        self.trigger(piece.role, timing);
        Ok(())
    }

    #[inline(never)]
    fn scrap_from_play(&mut self, piece: Piece) {
        let (card, kind) = (piece.card, self.cards.facts[piece.card].kind);
        self.state.fleet.remove(|other| other == piece, self.cards);
        if kind == Type::Ship {
            self.active().cards.deck.take_from_hand(card);
            self.active().cards.played -= 1;
        } else {
            self.state.players[self.state.turn.seat].remove_fixture(card, self.cards);
        }
        if self.cards.facts[piece.role].comes_back {
            self.state.ledger.returning.add(card);
        } else {
            self.scrap(card);
            if kind != Type::Gambit {
                self.active().cards.give_up(card);
            }
        }
        let scrapped = &mut self.state.ledger.scrapped_from_play;
        *scrapped =
            scrapped.saturating_add((self.cards.counts_scraps && kind != Type::Gambit).into());
        self.tell(Deed::Use(piece, Timing::Scrap));
        self.trigger(piece.role, Timing::Scrap);
    }

    #[inline]
    fn spend_combat(&mut self, combat: u32) {
        self.state.turn.pool.combat -= combat;
        self.state.turn.combat_spent = self.state.turn.combat_spent.saturating_add(combat);
    }

    #[inline(always)]
    fn attack(&mut self, target: Seat, most: u32) {
        let most = if self.cards.is_plain { most } else { self.pass_shields(target, most) };
        let authority = &mut self.state.players[target].authority;
        let damage = most.min(*authority as u32);
        *authority -= damage as i32;
        let authority_left = *authority;
        self.spend_combat(damage);
        self.tell(Deed::Attack { target, damage, authority_left });
        if authority_left == 0 {
            self.knock_out(target);
        }
    }

    /// Gives what is left of some `combat`.
    #[inline(never)]
    fn pass_shields(&mut self, target: Seat, combat: u32) -> u32 {
        let blocked = combat.min(self.view().shield(target));
        if blocked > 0 {
            self.state.ledger.blocked[target] += blocked;
            self.spend_combat(blocked);
            self.tell_of(target, Deed::Block(blocked));
        }
        combat - blocked
    }

    #[inline(never)]
    fn knock_out(&mut self, seat: Seat) {
        self.state.still_in = self.state.still_in.without(seat);
        self.tell_of(seat, Deed::DropOut);
        if self.state.still_in.count() == 1 {
            return self.end_game(self.state.still_in, BY_AUTHORITY);
        }
        let player = &mut self.state.players[seat];
        let gambits = player.fixtures.iter().filter(|&card| self.cards.is_a(card, Type::Gambit));
        let face_up = gambits.chain(player.missions_done.iter().copied());
        player.cards.owned.iter().chain(face_up).for_each(|card| self.state.scrapped.add(card));
        player.clear_table();
        let turns = player.cards.turns;
        player.cards = Holdings::new(&[]);
        player.cards.turns = turns;
    }

    pub(super) fn end_game(&mut self, winners: Seats, ending: Ending) {
        self.tell_of_end();
        self.state.outcome = Some(Outcome::new(winners, ending));
    }

    #[inline]
    fn tell_of_end(&mut self) {
        let view = self.view();
        self.tell(Deed::EndTurn { trade: view.trade_gained(), combat: view.combat_gained() });
    }

    #[inline(never)]
    fn end_turn(&mut self) {
        let (seat, settings) = (self.state.turn.seat, &self.game.settings);
        self.tell_of_end();
        let next = self.state.still_in.next_after(seat);
        let pool = std::mem::take(&mut self.state.turn.pool);
        self.state.players[next].discards_due += pool.discards;
        let player = self.active();
        player.authority = (player.authority + pool.authority as i32).min(CEILING as i32);
        player.cards.discard_hand();
        if !self.cards.is_plain {
            self.close_ledger();
        }
        self.draw_hand(seat, settings.seats[seat.index()].hand_size);
        if self.state.turns < settings.max_turns {
            return self.begin_turn(next);
        }
        self.state.fleet.clear();
        self.state.count_hand(self.cards);
        self.state.outcome = Some(Outcome::new(self.state.still_in, Ending::Unfinished));
    }

    #[inline(never)]
    fn close_ledger(&mut self) {
        for card in std::mem::take(&mut self.state.ledger).returning.into_copies() {
            self.active().cards.deck.discard(card);
            self.tell(Deed::ComeBack(card));
        }
    }
}

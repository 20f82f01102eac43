//! Starts a game from a position.

use arrayvec::ArrayVec;

use super::Position;
use crate::deckbuilding::CardCounts;
use crate::deckbuilding::Visibility::{Private, Public};
use crate::games::dominion::Dominion;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::Op;
use crate::games::dominion::cards::effect::{Act, Effect, Occasion, Source, Until, Verb};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::rules::dealer::Dealer;
use crate::games::dominion::settings::drawing::Drawn;
use crate::games::dominion::state::{
    Frame, Holder, MAX_CARDS_IN_GAME, Phase, Spot, Task, Turn, Zone,
};
use crate::{Card, Deal, Observer, Seat};

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// In the place of the set-up.
    #[cold]
    #[inline(never)]
    pub(crate) fn lay_out(&mut self, position: &Position, drawn: &Drawn, deal: Deal) {
        self.clear_table(drawn, deal);
        self.lay_out_piles(position);
        self.lay_out_pile_tokens(position);
        let (mover, is_careful) = (position.turn.seat, self.state.pace.is_careful);
        self.state.turn = position.turn;
        self.state.trash.clone_from(&position.trash);
        self.state.stock.returned.clone_from(&position.returned);
        Seat::all(self.players()).for_each(|seat| self.lay_out_player(position, seat, deal));
        let players = self.players();
        position.order.lay_out(&mut self.state.ledger, mover, players);
        self.state.turns +=
            position.earlier_extra_turns + u32::from(self.state.ledger.is_extra_turn);
        self.note_appearances();
        self.announce(Happening::TurnBegan {
            seat: mover,
            turn: Some(position.players[mover].turns),
        });

        let (state, cards) = (&mut *self.state, self.cards);
        if state.pace.is_lively {
            position.played.iter().for_each(|&card| state.ledger.played.add(card));
            position.gained.iter().for_each(|&card| state.ledger.gained.add(card));
            position
                .gained
                .iter()
                .filter(|_| state.turn.is_buying())
                .for_each(|&it| state.ledger.gained_buying.add(it));
        }
        state.discount_by_token(true, cards);
        let [buys, coins, potions] = position.left;
        let paid = position.in_play.iter().map(|&card| cards.gist(card).potions).sum();
        state.ledger.potions = potions.unwrap_or(paid);
        if is_careful {
            for &card in
                position.in_play.iter().filter(|&&it| cards.of(Type::Treasure).contains(it))
            {
                state.turn.coins +=
                    cards.money(card) + std::mem::take(&mut state.bonuses.coins[card]);
                state.turn.buys += cards.gist(card).buys;
            }
        }
        if position.turn.phase == Phase::Treasures && !is_careful {
            self.play_hand_as_cash(mover);
        }
        let turn = &mut self.state.turn;
        (turn.buys, turn.coins) = (buys.unwrap_or(turn.buys), coins.unwrap_or(turn.coins));
        if position.turn.phase == Phase::Treasures && (!is_careful || position.is_past_treasures) {
            self.open_the_market(mover);
        }
        self.take_up_turn();
    }

    fn lay_out_piles(&mut self, position: &Position) {
        let (state, cards) = (&mut *self.state, self.cards);
        for card in position.named.iter() {
            let left = position.supply.of(card) as u16;
            if !state.has_pile(card, cards) {
                continue;
            } else if cards.with(Trait::Mixed).contains(card) || state.stock.apart.contains(card) {
                state.turn_face_down(card, cards);
                state.stock.reserve.set(card, left);
            } else if state.piles.contains(card) {
                state.stock.tapped.add_if(card, left < cards.facts[card].pile);
                state.supply.set(card, left);
            }
        }
        let under = position.under_market.iter().copied();
        state.stock.market = state.stock.market - position.named - under.clone().collect();
        state.stock.under_market.extend(under);
        state.turn_up_mixed_piles(position.on_top, cards);
        for card in position.last_on_top.iter() {
            if state.left_in_pile(card, cards) == 0 && state.has_pile(card, cards) {
                state.name_pile(state.pile_of(card, cards), card);
            }
        }
        state.size_up_piles(cards);
    }

    fn lay_out_pile_tokens(&mut self, position: &Position) {
        let Some(given) = &position.pile_tokens else {
            self.state.turn = Turn::of(Seat::FIRST);
            self.raise_about(Occasion::SetUp, Seat::FIRST, None);
            // Only the piles are taken from the set-up, and a question ends it.
            _ = self.settle();
            self.state.stack.clear();
            self.state.waiting.clear();
            return self.state.tokens.retain(|holder, _| matches!(holder, Holder::Pile(_)));
        };
        for &(pile, label, count) in given {
            let there = self.state.tokens.of(pile, label) as i32;
            self.state.add_tokens(pile, label, i32::from(count) - there);
        }
    }

    fn lay_out_player(&mut self, position: &Position, seat: Seat, deal: Deal) {
        let (given, cards, is_mover) =
            (&position.players[seat], self.cards, seat == position.turn.seat);
        let (own, player) = (&given.belongings, &mut self.state.players[seat]);
        let top = if given.top_is_secret { Private } else { Public };
        let mut deck = given.zones.deal::<MAX_CARDS_IN_GAME>(top, deal.seat(seat));
        let unseen: ArrayVec<Card, MAX_CARDS_IN_GAME> =
            deck.hand().rev().take(own.unseen()).collect();
        unseen.iter().for_each(|&card| deck.take_from_hand(card));
        player.reset(&given.totals, &[], deal.seat(seat));
        player.rearrange(
            deck,
            &given.zones.discard_pile.iter().copied().collect::<CardCounts>(),
            cards,
        );
        if is_mover && given.zones.top.contains(&None) {
            let is_blind = |depth: usize| given.zones.top.get(depth) == Some(&None);
            player.edit_draw_pile(|pile| {
                pile.iter_mut()
                    .enumerate()
                    .filter(|it| is_blind(it.0))
                    .for_each(|(_, it)| it.1 = None)
            });
        }
        (player.turns, player.debt) = (given.turns, own.debt);
        player.gained =
            own.gained.iter().chain(position.gained.iter().filter(|_| is_mover)).copied().collect();
        self.state.turns += given.turns;
        self.tell_of_hand(seat, Deed::Draw, |_| true);
        for &(label, count) in &own.tokens {
            self.hand_out(seat, label, count.into());
        }
        for &(label, head) in &own.placed {
            self.state.add_tokens(Holder::Placed(seat, head), label, 1);
        }

        let mut unseen = unseen.into_iter();
        let mut named =
            |card: Option<Card>| card.or_else(|| unseen.next()).expect("each `?` has its card");
        for &(mat, card) in &own.mats {
            let hides = |it: Card| cards.effect(it).selects(|it| it.verb == Verb::Stow(mat, false));
            let visibility = if card.is_none() || self.state.in_game.iter().any(hides) {
                Private
            } else {
                Public
            };
            self.deposit(seat, named(card), Zone::Loose(Spot::Mat(mat)), visibility);
        }
        let mut aside = own.aside.iter().map(|&card| named(card));
        for &card in &own.lasting {
            self.put_in_play(seat, card, (!is_mover).then_some(Until::NextTurn), &mut aside);
        }
        for &card in position.in_play.iter().filter(|_| is_mover) {
            self.put_in_play(seat, card, Some(Until::TurnEnds), &mut aside);
        }
        // One that no card has claimed goes with the last that did.
        let last = self
            .state
            .loose
            .all()
            .iter()
            .rev()
            .find(|it| it.owner == seat && matches!(it.spot, Spot::Aside(_)));
        let spot = last.map_or(Spot::Aside(0), |bunch| bunch.spot);
        aside.for_each(|card| _ = self.deposit(seat, card, Zone::Loose(spot), Private));
    }

    /// Puts a card in play, with what it has left in force: all, what lasts `since` a turn ended, or with
    /// `None` what lasts for good.
    pub(super) fn put_in_play(
        &mut self,
        seat: Seat,
        card: Card,
        since: Option<Until>,
        aside: &mut dyn Iterator<Item = Card>,
    ) {
        let cards = self.cards;
        if !self.state.pace.is_careful
            && since == Some(Until::TurnEnds)
            && cards.of(Type::Treasure).contains(card)
        {
            self.deposit(seat, card, Zone::Hand, Public);
            return;
        }
        let this = self.deposit(seat, card, Zone::Play, Public);
        let start = cards.ability(cards.definition(card).play).start;
        let mut frame = Frame {
            aside: self.state.new_serial(),
            ..Frame::new(Task::Ability, start, seat, this)
        };
        let takes_back = |it: &Effect| matches!(it, Effect::Later(.., inner) if inner.selects(|it| it.source == Source::Aside));
        let lasts = |until| {
            until == Until::GameEnds || since.is_some_and(|it| it == Until::TurnEnds || it == until)
        };
        let will_take_back =
            |it: &Effect| matches!(it, Effect::Later(until, ..) if lasts(*until)) && takes_back(it);
        if cards.effect(card).has(&will_take_back)
            && let Some(card) = aside.next()
        {
            let is_gained = cards.effect(this.card).selects(|it| matches!(it.verb, Verb::Gain(_)));
            let is_shown = cards
                .effect(this.card)
                .selects(|it| it.verb == Verb::SetAside && it.visibility() == Public);
            let it = self.deposit(
                seat,
                card,
                Zone::Loose(Spot::Aside(frame.aside)),
                if is_gained || is_shown { Public } else { Private },
            );
            frame.it = is_gained.then_some(it);
        }
        for op in
            cards.library.code.ops[start.into()..].iter().take_while(|op| !matches!(op, Op::End))
        {
            match op {
                Op::Later(until, ability) if lasts(*until) => {
                    self.set_up_ability(*until, *ability, &frame);
                }
                Op::Act(
                    act @ (Act::Cheaper(..)
                    | Act::BonusOnFirst(..)
                    | Act::NextHand(_)
                    | Act::Possess
                    | Act::ExtraTurn(_)),
                ) if since.is_some() => {
                    self.act_at_once(act, &mut frame);
                }
                _ => {}
            }
        }
    }
}

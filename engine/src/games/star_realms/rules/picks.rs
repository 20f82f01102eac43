//! The effects that pick cards, one at a time.

use super::dealer::Dealer;
use crate::deckbuilding::Visibility;
use crate::games::star_realms::cards::effect::{Pick, Sequel, Verb};
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::ledger::strike;
use crate::games::star_realms::{Decision, Move, StarRealms};
use crate::{Card, Observer, Origin, Seat};

impl Pick {
    #[inline]
    pub(crate) fn decision(&self) -> Decision {
        match (self.verb, self.is_optional) {
            (Verb::ScrapOwn { .. }, true) => Decision::ScrapOwn,
            (Verb::ScrapOwn { discards: false, .. }, _) => Decision::MustScrap,
            (Verb::ScrapOwn { .. }, _) => Decision::MustScrapOwn,
            (Verb::ScrapRow { .. }, true) => Decision::ScrapRow,
            (Verb::ScrapRow { .. }, _) => Decision::MustScrapRow,
            (Verb::Discard, true) => Decision::Cycle,
            (Verb::Discard | Verb::DiscardDrawn, _) => Decision::Discard,
            (Verb::Destroy, _) => Decision::DestroyBase,
            (Verb::Free(_), _) => Decision::FreeShip,
            (Verb::Recall(_), _) => Decision::Recall,
            (Verb::ReturnBase, _) => Decision::ReturnBase,
            (Verb::GiveUpBase, _) => Decision::GiveUpBase,
            (Verb::Keep, _) => Decision::Keep,
            (Verb::PutBack, _) => Decision::PutBack,
        }
    }
}

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    /// Does what is left of a pick when nothing more is chosen for it.
    #[inline(always)]
    pub(super) fn finish_pick(&mut self, pick: &Pick, after: u16) {
        let chosen = std::mem::take(&mut self.frame().chosen);
        self.go_to(after);
        if let Verb::ScrapRow { together: true } = pick.verb {
            self.state.turn.gaps += chosen;
        }
        match pick.sequel {
            Sequel::DrawAsMany if chosen > 0 => self.draw(chosen.into()),
            Sequel::LoseForTheRest(each) => {
                self.lose(self.state.turn.seat, u32::from(pick.most - chosen) * u32::from(each));
            }
            _ => {}
        }
    }

    /// Makes a legal move that picks a card.
    #[inline(always)]
    pub(super) fn pick(&mut self, pick: &Pick, after: u16, chosen: Move) {
        let card = chosen.card().expect("a pick is answered with a card");
        let frame = self.frame();
        (frame.chosen, frame.last) = (frame.chosen + 1, card);
        frame.step += u16::from(!pick.each.is_empty());
        let is_done = frame.chosen == pick.most && pick.each.is_empty();
        let Move::ScrapOwn(_, origin) = chosen else {
            return self.pick_otherwise(pick, card, chosen);
        };
        self.scrap_own(card, origin);
        if is_done {
            self.finish_pick(pick, after);
        }
    }

    #[inline(never)]
    fn pick_otherwise(&mut self, pick: &Pick, card: Card, chosen: Move) {
        match (pick.verb, chosen) {
            (Verb::ScrapRow { together }, _) => self.scrap_from_row(card, together),
            (Verb::Free(to), Move::Take(_)) => self.acquire(card, to, Deed::Take),
            (_, Move::TakeTo(_, to)) => {
                self.use_warrant(card, to);
                self.acquire(card, to, Deed::Take);
            }
            (_, Move::Destroy(owner, _)) => self.destroy(owner, card),
            (_, Move::Return(owner, _)) => self.return_base(owner, card),
            (Verb::Discard, _) => self.discard(card),
            (Verb::Recall(to), _) => {
                self.active().cards.deck.take_from_discards(card);
                self.tell(Deed::Recall(card, to));
                self.send(card, to);
            }
            (Verb::GiveUpBase, _) => {
                self.withdraw(card);
                self.active().cards.deck.discard(card);
                self.tell(Deed::GiveUp(card));
            }
            (verb, _) => self.place_drawn(card, verb),
        }
    }

    fn scrap_own(&mut self, card: Card, origin: Origin) {
        match origin {
            Origin::Hand => self.take_from_hand(card),
            Origin::Discards => self.active().cards.deck.take_from_discards(card),
        }
        self.active().cards.give_up(card);
        let scrapped = &mut self.state.ledger.scrapped_own;
        *scrapped = scrapped.saturating_add(self.cards.counts_scraps.into());
        self.scrap(card);
        self.tell(Deed::ScrapOwn(card, origin));
    }

    /// A gap that is `kept` is counted by the caller, later.
    pub(super) fn scrap_from_row(&mut self, card: Card, is_kept: bool) {
        self.tell(Deed::ScrapRow(card));
        self.state.stock.remove(card);
        self.state.turn.gaps += u8::from(!is_kept);
        self.scrap(card);
    }

    fn return_base(&mut self, owner: Seat, base: Card) {
        if owner == self.state.turn.seat {
            self.withdraw(base);
            self.put_in_hand(base);
        } else {
            self.state.players[owner].remove_fixture(base, self.cards);
            self.state.players[owner].cards.hand_back(base);
        }
        self.tell(Deed::Return(owner, base));
    }

    /// Draws cards to pick among.
    pub(super) fn look(&mut self, cards: u8, is_open: bool) {
        let held = self.active().cards.deck.hand().len();
        self.draw(cards.into());
        let drawn = self.state.active().cards.deck.hand().skip(held);
        (self.state.ledger.look, self.state.ledger.is_look_open) = (drawn.collect(), is_open);
        self.state.ledger.look.sort_unstable();
        for card in self.state.ledger.look.clone().into_iter().filter(|_| is_open) {
            self.tell(Deed::Show(card));
        }
    }

    fn place_drawn(&mut self, card: Card, verb: Verb) {
        strike(&mut self.state.ledger.look, card);
        if verb == Verb::Keep {
            self.state.ledger.shown.try_push(card).ok();
            return self.tell(Deed::Keep(card));
        }
        self.take_from_hand_unseen(card);
        let is_open = self.state.ledger.is_look_open;
        let own = &mut self.active().cards;
        match verb {
            Verb::DiscardDrawn => own.deck.discard(card),
            _ if is_open => own.deck.put_on_top(card, Visibility::Public),
            _ => own.put_on_top_unseen(card),
        }
        self.tell(match verb {
            Verb::DiscardDrawn => Deed::Discard(card),
            _ => Deed::PutBack { card: Some(card), is_open },
        });
    }
}

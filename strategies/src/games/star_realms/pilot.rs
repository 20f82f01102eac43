//! Puts a position's question to a strategy, and makes a move of the answer.

use winrate_engine::internal::star_realms::{CardsExt, ViewExt};
use winrate_engine::star_realms::{Decision, Move, Side, Timing, View};
use winrate_engine::{Card, CardSet, Origin, Rng, Seat};

use super::decisions::*;
use super::words::{Fact, Position, seat_of};
use crate::deckbuilding::{card_of, is_second, origin_of, paired, scrap_options};
use crate::language::{Choice, Options, Pick, Strategy};

/// The move is left to the Rust bot that the strategy extends.
struct Deferred;

/// An option, or `None` where the strategy declines.
type Answer<T> = Result<Option<T>, Deferred>;

/// The strategy's move, unless it leaves that to a Rust bot.
#[inline(always)]
pub(super) fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    let mut pilot = Pilot { strategy, view, rng, plays_first: true };
    match view.decision()? {
        Decision::Main if strategy.has_usual_order() => pilot.act_in_usual_order().ok(),
        Decision::Main => pilot.act_in_own_order().ok(),
        decision => Some(pilot.answer(decision).ok()?.unwrap_or(Move::Pass)),
    }
}

struct Pilot<'a> {
    strategy: &'a Strategy<Fact>,
    view: &'a View<'a>,
    rng: &'a mut Rng,
    /// Whether it plays its ships before it scraps, buys or attacks.
    plays_first: bool,
}

impl Pilot<'_> {
    #[inline(always)]
    fn act_in_usual_order(&mut self) -> Result<Move, Deferred> {
        // Written out, since a loop would take a jump for each that is hard to predict.
        macro_rules! try_in_turn {
            ($($position:literal)*) => {$(
                if let Some(chosen) = self.act(USUAL_ORDER[$position])? {
                    return Ok(chosen);
                }
            )*};
        }
        try_in_turn!(0 1 2 3 4 5);
        Ok(Move::EndTurn)
    }

    #[inline(never)]
    fn act_in_own_order(&mut self) -> Result<Move, Deferred> {
        let mut order = self.strategy.order().iter();
        self.plays_first = order.find(|topic| ![PLAY_BASE, USE].contains(topic)) == Some(&PLAY);
        let mut answers = self.strategy.order().iter().map(|&topic| self.act(topic));
        answers.find_map(Result::transpose).unwrap_or(Ok(Move::EndTurn))
    }

    #[inline(always)]
    fn act(&mut self, topic: usize) -> Answer<Move> {
        match topic {
            PLAY_BASE => {
                let bases = self.view.kinds_in(Origin::Hand) - self.view.cards().ships();
                Ok(self.offer(PLAY_BASE, bases)?.map(Move::Play))
            }
            USE => self.use_ability(),
            PLAY => self.play(),
            SCRAP => self.scrap(),
            BUY => self.buy(),
            _ => self.attack(),
        }
    }

    #[inline(always)]
    fn ask(&mut self, choice: Choice, target: Option<Seat>) -> Answer<usize> {
        let view = self.view;
        let position = || Position { view, target };
        match self.strategy.decide(choice, position, self.rng) {
            Pick::Take(option) => Ok(Some(option)),
            Pick::Pass => Ok(None),
            Pick::Defer => Err(Deferred),
        }
    }

    /// Offers some cards, of which the strategy may take one.
    #[inline(always)]
    fn offer(&mut self, topic: usize, cards: CardSet) -> Answer<Card> {
        if self.strategy.ignores(topic, cards.into()) {
            return Ok(None);
        }
        Ok(self.ask(Choice::may(topic, cards.into()), None)?.map(card_of))
    }

    #[inline(always)]
    fn usable(&self) -> CardSet {
        self.view.offering(Timing::Primary) | self.view.offering(Timing::Ally)
    }

    #[inline(always)]
    fn use_ability(&mut self) -> Answer<Move> {
        let Some(card) = self.offer(USE, self.usable())? else { return Ok(None) };
        if self.view.offering(Timing::Primary).contains(card) {
            return Ok(Some(Move::Use(card)));
        }
        Ok(self.view.pieces_offering(Timing::Ally).find(|p| p.card() == card).map(Move::UseAlly))
    }

    #[inline(always)]
    fn play(&mut self) -> Answer<Move> {
        let hand = self.view.kinds_in(Origin::Hand);
        // One move plays all the ships that it always plays next, if their order cannot matter.
        let (cards, always_played) = (self.view.cards(), self.strategy.always_taken(PLAY).cards());
        let ships =
            if self.view.may_unlock_waiting() { cards.plain_ships() } else { cards.simple_ships() };
        let unusual = (hand - (ships & always_played)) | self.usable();
        let has_several = || self.view.possessions(self.view.seat()).hand_size() > 1;
        if unusual.is_empty() && self.plays_first && has_several() {
            return Ok(Some(Move::PlayAll));
        }
        Ok(self.offer(PLAY, hand)?.map(Move::Play))
    }

    #[inline(always)]
    fn scrap(&mut self) -> Answer<Move> {
        let Some(card) = self.offer(SCRAP, self.view.offering(Timing::Scrap))? else {
            return Ok(None);
        };
        Ok(self.view.pieces_offering(Timing::Scrap).find(|p| p.card() == card).map(Move::Scrap))
    }

    #[inline(always)]
    fn buy(&mut self) -> Answer<Move> {
        let Some(card) = self.offer(BUY, self.view.affordable())? else { return Ok(None) };
        let goes_on_top =
            self.view.may_buy_to_top(card) && self.offer(TOPDECK, CardSet::of(card))?.is_some();
        Ok(Some(if goes_on_top { Move::BuyToTop(card) } else { Move::Buy(card) }))
    }

    #[inline(always)]
    fn attack(&mut self) -> Answer<Move> {
        if self.view.combat() == 0 {
            return Ok(None);
        }
        let target = self.opponent()?;
        let player =
            if self.view.is_shielded(target) { Options::default() } else { Options::of(PLAYER) };
        let options = Options::from(self.view.bases_in_reach(target)) | player;
        if options.is_empty() {
            return Ok(None);
        }
        Ok(self.ask(Choice::may(ATTACK, options), Some(target))?.map(|option| match option {
            PLAYER => Move::Attack(target),
            base => Move::AttackBase(target, card_of(base)),
        }))
    }

    #[inline(always)]
    fn opponent(&mut self) -> Result<Seat, Deferred> {
        self.view.only_opponent().map_or_else(|| self.choose_opponent(), Ok)
    }

    #[inline(never)]
    fn choose_opponent(&mut self) -> Result<Seat, Deferred> {
        let options = (0..self.view.opponents().count()).chain([PREVIOUS]).collect();
        let option = self.ask(Choice::must(OPPONENT, options), None)?;
        Ok(seat_of(self.view, option.unwrap_or(0)))
    }

    /// Answers a question that is not the main phase's.
    #[inline(never)]
    fn answer(&mut self, decision: Decision) -> Answer<Move> {
        let view = self.view;
        let topic = match decision {
            Decision::Or => return self.choose_side(),
            Decision::DestroyBase => return self.destroy_base(),
            Decision::Opponent => return self.opponent().map(|seat| Some(Move::Target(seat))),
            Decision::ScrapOwn => {
                let options = scrap_options(|origin| view.kinds_in(origin));
                let option = self.ask(Choice::may(SCRAP_OWN, options), None)?;
                return Ok(option.map(|option| Move::ScrapOwn(card_of(option), origin_of(option))));
            }
            Decision::ScrapRow => SCRAP_ROW,
            Decision::CopyShip => COPY_SHIP,
            Decision::Discard => DISCARD,
            Decision::MustScrap => MUST_SCRAP,
            Decision::Cycle => CYCLE,
            _ => FREE_SHIP,
        };
        let options = view.options();
        if decision.may_pass() {
            return Ok(self.offer(topic, options)?.and_then(|card| decision.with(card)));
        }
        let option = self.ask(Choice::must(topic, options.into()), None)?;
        Ok(option.and_then(|option| decision.with(card_of(option))))
    }

    fn choose_side(&mut self) -> Answer<Move> {
        let asker: CardSet = self.view.resolving().into_iter().collect();
        let option = self.ask(Choice::may(OR, paired(asker, asker)), None)?;
        Ok(option.map(|at| Move::Choose(if is_second(at) { Side::Second } else { Side::First })))
    }

    fn destroy_base(&mut self) -> Answer<Move> {
        let target = self.opponent()?;
        let choice = Choice::may(DESTROY_BASE, self.view.exposed_bases(target).into());
        Ok(self.ask(choice, Some(target))?.map(|base| Move::Destroy(target, card_of(base))))
    }
}

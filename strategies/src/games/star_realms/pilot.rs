//! Puts a position's question to a strategy, and makes a move of the answer.

use winrate_engine::internal::MAX_CARDS;
use winrate_engine::internal::star_realms::{CardsExt, ViewExt};
use winrate_engine::star_realms::{Decision, Destination, Move, Side, Timing, View};
use winrate_engine::{Card, CardSet, Origin, Rng, Seat, WideSet};

use super::decisions::*;
use super::position::{Offered, Position, seat_of};
use super::words::Fact;
use crate::deckbuilding::{card_of, is_second, paired};
use crate::language::{Choice, Options, Pick, Strategy};

/// The move is left to the Rust bot that the strategy extends.
struct Deferred;

/// An option, or `None` where the strategy declines.
type Answer<T> = Result<Option<T>, Deferred>;

/// The strategy's move, unless it leaves that to a Rust bot.
#[inline(always)]
pub(super) fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    if !view.cards().is_plain() {
        return choose_among_expansions(strategy, view, rng);
    }
    let mut pilot = Pilot::<true> { strategy, view, rng, plays_first: true };
    match view.decision()? {
        Decision::Main if strategy.has_usual_order() => pilot.act_in_usual_order().ok(),
        Decision::Main => pilot.aside().act_in_own_order().ok(),
        decision => Some(pilot.aside().answer(decision).ok()?.unwrap_or(Move::Pass)),
    }
}

#[inline(never)]
fn choose_among_expansions(
    strategy: &Strategy<Fact>,
    view: &View<'_>,
    rng: &mut Rng,
) -> Option<Move> {
    let mut pilot = Pilot::<false> { strategy: strategy.late(), view, rng, plays_first: true };
    match view.decision()? {
        Decision::Main => match pilot.offer(REVEAL, view.revealable()).ok()? {
            Some(card) => Some(Move::Reveal(card)),
            None => pilot.act_in_own_order().ok(),
        },
        decision => Some(pilot.answer(decision).ok()?.unwrap_or(Move::Pass)),
    }
}

/// In a `PLAIN` game only the first 64 cards of each set are ever worked out.
struct Pilot<'a, const PLAIN: bool> {
    strategy: &'a Strategy<Fact>,
    view: &'a View<'a>,
    rng: &'a mut Rng,
    /// Whether it plays its ships before it scraps, buys or attacks.
    plays_first: bool,
}

/// The cards of a decision.
#[derive(Clone, Copy)]
struct Offer {
    topic: usize,
    /// Where a card counts twice, such as in two places, it has two halves.
    halves: [WideSet; 2],
    /// The card of a choice that has a third side.
    third: Option<Card>,
    /// Whether the player is an option of `attack`, which is then given as of the second half.
    has_player: bool,
    may_pass: bool,
    target: Option<Seat>,
}

impl Offer {
    #[inline(always)]
    fn of(topic: usize, cards: WideSet) -> Offer {
        Offer {
            topic,
            halves: [cards, WideSet::NONE],
            third: None,
            has_player: false,
            may_pass: true,
            target: None,
        }
    }

    #[inline(always)]
    fn among(&self, options: Options) -> Choice {
        if self.may_pass {
            Choice::may(self.topic, options)
        } else {
            Choice::must(self.topic, options)
        }
    }
}

impl<const PLAIN: bool> Pilot<'_, PLAIN> {
    /// A copy for a call that is not inlined, so that the pilot itself can stay in registers.
    #[inline(always)]
    fn aside(&mut self) -> Pilot<'_, PLAIN> {
        Pilot { rng: &mut *self.rng, ..*self }
    }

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
                let bases = self.view.active_hand() - self.view.cards().ships();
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
    fn is_late(&self) -> bool {
        !PLAIN && self.view.cards().has_many_options()
    }

    #[inline(always)]
    fn ask(&mut self, choice: Choice, target: Option<Seat>, listed: &[Offered]) -> Answer<usize> {
        let view = self.view;
        let position = || Position { view, target, listed };
        match self.strategy.decide(choice, position, self.rng) {
            Pick::Take(option) => Ok(Some(option)),
            Pick::Pass => Ok(None),
            Pick::Defer => Err(Deferred),
        }
    }

    #[inline(never)]
    fn ask_out_of_line(
        &mut self,
        choice: Choice,
        target: Option<Seat>,
        listed: &[Offered],
    ) -> Answer<usize> {
        self.ask(choice, target, listed)
    }

    #[inline(always)]
    fn pick(&mut self, offer: Offer) -> Answer<Offered> {
        if self.is_late() {
            return self.pick_of_many(offer);
        }
        let [first, second] = offer.halves.map(|half| half.narrow());
        let choice =
            offer.among(paired(first, second) | Options::of(PLAYER).when(offer.has_player));
        if offer.may_pass && self.strategy.ignores(offer.topic, choice.options) {
            return Ok(None);
        }
        let option = match PLAIN {
            true => self.ask(choice, offer.target, &[])?,
            false => self.ask_out_of_line(choice, offer.target, &[])?,
        };
        Ok(option.map(|option| {
            (card_of(option), if is_second(option) { Side::Second } else { Side::First })
        }))
    }

    /// Numbers the cards past the first 64 afresh. If one list cannot hold them all, the pick so far
    /// goes on to meet the rest.
    #[inline(never)]
    fn pick_of_many(&mut self, offer: Offer) -> Answer<Offered> {
        let [first, second] = offer.halves;
        if (first | second).is_empty() && !offer.has_player {
            return Ok(None);
        }
        let later = (first - first.narrow().into()).iter().map(|card| (card, Side::First));
        let later = later.chain(second.iter().map(|card| (card, Side::Second)));
        let mut unlisted = later.chain(offer.third.map(|card| (card, Side::Third))).peekable();
        let numbered =
            Options::from(first.narrow()) | Options::of(LATE_PLAYER).when(offer.has_player);
        let player = (Card::default(), Side::Second);
        let mut listed = [player; LATE_PLAYER - MAX_CARDS];
        let mut kept = 0;
        loop {
            let places = listed[kept..].iter_mut();
            let size = kept + places.zip(&mut unlisted).map(|(place, it)| *place = it).count();
            let options = numbered | Options::from_bits((1_u64 << size) - 1).moved_up(MAX_CARDS);
            let option =
                self.ask_out_of_line(offer.among(options), offer.target, &listed[..size])?;
            let position = Position { view: self.view, target: None, listed: &listed[..size] };
            let picked = option.map(|it| position.offered(it).unwrap_or(player));
            if unlisted.peek().is_none() {
                return Ok(picked);
            }
            kept = usize::from(option.is_some_and(|it| (MAX_CARDS..LATE_PLAYER).contains(&it)));
            listed[0] = picked.unwrap_or(player);
        }
    }

    /// Offers some cards, of which the strategy may take one.
    #[inline(always)]
    fn offer(&mut self, topic: usize, cards: WideSet) -> Answer<Card> {
        // Many strategies never scrap, which is easier to predict than whether they could.
        if topic != SCRAP && Self::is_empty(cards) {
            return Ok(None);
        }
        Ok(self.pick(Offer::of(topic, cards))?.map(|(card, _)| card))
    }

    #[inline(always)]
    fn is_empty(cards: WideSet) -> bool {
        if PLAIN { cards.narrow().is_empty() } else { cards.is_empty() }
    }

    /// The cards with one of these abilities on offer, which `at_a_glance` may already tell.
    #[inline(always)]
    fn offering(&self, at_a_glance: CardSet, timings: &[Timing]) -> WideSet {
        if !self.is_late() || at_a_glance.is_empty() {
            return at_a_glance.into();
        }
        timings.iter().fold(WideSet::NONE, |all, &timing| all | self.view.all_offering(timing))
    }

    #[inline(always)]
    fn usable(&self) -> CardSet {
        let [primaries, allies, _] = self.view.offers_at_a_glance();
        primaries | allies
    }

    #[inline(always)]
    fn use_ability(&mut self) -> Answer<Move> {
        let timings = [Timing::Primary, Timing::Ally, Timing::SecondAlly, Timing::DoubleAlly];
        let Some(card) = self.offer(USE, self.offering(self.usable(), &timings))? else {
            return Ok(None);
        };
        if PLAIN {
            let is_primary = self.view.offers_at_a_glance()[0].contains(card);
            return Ok(if is_primary {
                Some(Move::Use(card))
            } else {
                self.using(card, Timing::Ally)
            });
        }
        Ok(timings.iter().find_map(|&timing| self.using(card, timing)))
    }

    #[inline(always)]
    fn using(&self, card: Card, timing: Timing) -> Option<Move> {
        let piece = self.view.pieces_offering(timing).find(|piece| piece.card() == card);
        piece.map(|piece| Move::using(piece, timing))
    }

    #[inline(always)]
    fn play(&mut self) -> Answer<Move> {
        let (hand, cards) = (self.view.active_hand(), self.view.cards());
        if Self::is_empty(hand) {
            return Ok(None);
        }
        // One move plays all the ships that it always plays next, if their order cannot matter.
        let always_played = self.strategy.always_taken(PLAY);
        let ships =
            if self.view.may_unlock_waiting() { cards.plain_ships() } else { cards.simple_ships() };
        let unusual = (hand.narrow() - (ships.narrow() & always_played.cards())) | self.usable();
        let are_all_usual =
            || !self.is_late() || (hand - ships).is_empty() && always_played.contains(MAX_CARDS);
        let has_several = || self.view.possessions(self.view.seat()).hand_size() > 1;
        if unusual.is_empty() && self.plays_first && has_several() && are_all_usual() {
            return Ok(Some(Move::PlayAll));
        }
        Ok(self.offer(PLAY, hand)?.map(Move::Play))
    }

    #[inline(always)]
    fn scrap(&mut self) -> Answer<Move> {
        let cards = self.offering(self.view.offers_at_a_glance()[2], &[Timing::Scrap]);
        Ok(self.offer(SCRAP, cards)?.and_then(|card| self.using(card, Timing::Scrap)))
    }

    #[inline(always)]
    fn buy(&mut self) -> Answer<Move> {
        let view = self.view;
        let affordable =
            if PLAIN { view.plainly_affordable().into() } else { view.all_affordable() };
        let Some(card) = self.offer(BUY, affordable)? else { return Ok(None) };
        if PLAIN && view.ships_to_top() == 0 {
            return Ok(Some(Move::Buy(card)));
        }
        let to = self.aside().better_place(card, &move |to| view.may_send(card, to))?;
        Ok(Some(to.map_or(Move::Buy(card), |to| Move::buying(card, to))))
    }

    #[inline(never)]
    fn better_place(
        &mut self,
        card: Card,
        may_go: &dyn Fn(Destination) -> bool,
    ) -> Answer<Destination> {
        let sooner = [Destination::Play, Destination::Hand].into_iter().find(|&to| may_go(to));
        let on_top = Some(Destination::Top).filter(|&to| may_go(to));
        for (topic, place) in [(TO_HAND, sooner), (TOPDECK, on_top)] {
            if place.is_some() && self.offer(topic, WideSet::of(card))?.is_some() {
                return Ok(place);
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn attack(&mut self) -> Answer<Move> {
        if self.view.combat() == 0 {
            return Ok(None);
        }
        let target = self.opponent()?;
        let (bases, has_player) =
            (self.view.all_bases_in_reach(target), !self.view.is_shielded(target));
        if !has_player && Self::is_empty(bases) {
            return Ok(None);
        }
        let offer = Offer { has_player, target: Some(target), ..Offer::of(ATTACK, bases) };
        Ok(self.pick(offer)?.map(|picked| match picked {
            (base, Side::First) => Move::AttackBase(target, base),
            _ => Move::Attack(target),
        }))
    }

    #[inline(always)]
    fn opponent(&mut self) -> Result<Seat, Deferred> {
        self.view.only_opponent().map_or_else(|| self.aside().choose_opponent(), Ok)
    }

    #[inline(never)]
    fn choose_opponent(&mut self) -> Result<Seat, Deferred> {
        let options = (0..self.view.opponents().count()).chain([PREVIOUS]).collect();
        let option = self.ask_out_of_line(Choice::must(OPPONENT, options), None, &[])?;
        Ok(seat_of(self.view, option.unwrap_or(0)))
    }

    /// Answers a question that is not the main phase's.
    #[inline(never)]
    fn answer(&mut self, decision: Decision) -> Answer<Move> {
        let (view, may_pass) = (self.view, decision.may_pass());
        let topic = match decision {
            Decision::Or => return self.choose_side(),
            Decision::ScrapOwn | Decision::MustScrapOwn => return self.scrap_own(may_pass),
            Decision::DestroyBase | Decision::ReturnBase => return self.remove_base(decision),
            Decision::Opponent => return self.opponent().map(|seat| Some(Move::Target(seat))),
            Decision::Faction => {
                let choice = Choice::must(FACTION, (0..view.cards().factions().len()).collect());
                return Ok(self.ask_out_of_line(choice, None, &[])?.map(|it| Move::Join(it as u8)));
            }
            Decision::ScrapRow => SCRAP_ROW,
            Decision::MustScrapRow => MUST_SCRAP_ROW,
            Decision::CopyShip => COPY_SHIP,
            Decision::CopyBase => COPY_BASE,
            Decision::Discard => DISCARD,
            Decision::MustScrap => MUST_SCRAP,
            Decision::Cycle => CYCLE,
            Decision::Recall => RECALL,
            Decision::GiveUpBase => GIVE_UP_BASE,
            Decision::PutBack => PUT_BACK,
            Decision::Keep => KEEP,
            Decision::Reveal => REVEAL,
            _ => FREE_SHIP,
        };
        let offer = Offer { may_pass, ..Offer::of(topic, view.all_options()) };
        let Some((card, _)) = self.pick(offer)? else { return Ok(None) };
        if !PLAIN
            && topic == FREE_SHIP
            && let Some(to) = self.better_place(card, &|to| view.may_take_to(card, to))?
        {
            return Ok(Some(Move::TakeTo(card, to)));
        }
        Ok(decision.with(card))
    }

    /// The cards of the discard pile come first, and so win ties.
    fn scrap_own(&mut self, may_pass: bool) -> Answer<Move> {
        let view = self.view;
        let at =
            |origin| if PLAIN { view.kinds_in(origin).into() } else { view.scrappable(origin) };
        let halves = [at(Origin::Discards), at(Origin::Hand)];
        let topic = if may_pass { SCRAP_OWN } else { MUST_SCRAP_OWN };
        let picked = self.pick(Offer { halves, may_pass, ..Offer::of(topic, WideSet::NONE) })?;
        let from = |half| if half == Side::First { Origin::Discards } else { Origin::Hand };
        Ok(picked.map(|(card, half)| Move::ScrapOwn(card, from(half))))
    }

    fn choose_side(&mut self) -> Answer<Move> {
        let asker = self.view.resolving().map_or(WideSet::NONE, |card| {
            if PLAIN { CardSet::of(card).into() } else { WideSet::of(card) }
        });
        let second = if self.view.has_side(Side::Second) { asker } else { WideSet::NONE };
        let third = self.view.resolving().filter(|_| !PLAIN && self.view.has_side(Side::Third));
        let picked = self.pick(Offer { halves: [asker, second], third, ..Offer::of(OR, asker) })?;
        Ok(picked.map(|(_, side)| Move::Choose(side)))
    }

    fn remove_base(&mut self, decision: Decision) -> Answer<Move> {
        let (view, target) = (self.view, self.opponent()?);
        let offer = Offer {
            target: Some(target),
            ..Offer::of(DESTROY_BASE, view.all_exposed_bases(target))
        };
        if decision == Decision::DestroyBase {
            return Ok(self.pick(offer)?.map(|(base, _)| Move::Destroy(target, base)));
        }
        let halves = [target, view.seat()].map(|seat| view.returnable_bases(seat));
        let picked = self.pick(Offer { topic: RETURN_BASE, halves, ..offer })?;
        Ok(picked.map(|(base, half)| {
            Move::Return(if half == Side::First { target } else { view.seat() }, base)
        }))
    }
}

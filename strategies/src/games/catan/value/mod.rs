//! The bot `value`. It tries the plays of its turn in a made-up world that fits its view, and takes
//! the first step of the one that ends best.

mod appraisal;
mod look_ahead;
mod weights;

use winrate_engine::catan::{Catan, Decision, Development, Hex, Move, Offer, Resource};
use winrate_engine::catan::{Resources, Settings, View};
use winrate_engine::{Asking, Bot, BotFault, BySeat, Game, InputError, Rng, Seat};

use appraisal::Appraisal;
use look_ahead::LookAhead;
use weights::{BLOCKED, BLOCKING, TRADE_MARGIN};

/// It does not trade with a player who shows so few points short of the win.
const TOO_CLOSE: u32 = 2;

#[derive(Clone)]
pub(super) struct ValueBot {
    /// Rules that stop after every move, so that a look-ahead never runs on into the next turn.
    stepwise: Catan,
}

/// The first of the highest.
fn best<T>(rated: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    rated.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

impl Bot<Catan> for ValueBot {
    fn choose(&mut self, game: &Catan, view: &View<'_>, rng: &mut Rng) -> Result<Move, BotFault> {
        let look_ahead = LookAhead { game: &self.stepwise, me: view.seat() };
        let chosen = match view.decision() {
            Some(Decision::Roll) => Some(before_the_roll(view)),
            Some(Decision::Discard) => discard(view),
            Some(Decision::Robber) => robbery(view),
            Some(Decision::Answer) => Some(answer(view)),
            Some(Decision::Partner) => {
                view.accepted().iter().min_by_key(|&seat| view.points(seat)).map(Move::TradeWith)
            }
            _ => match look_ahead.first_move(&game.sample(view, rng)) {
                idle @ (Move::EndTurn | Move::Exchange(..)) => Some(offer(view).unwrap_or(idle)),
                play => Some(play),
            },
        };
        chosen.ok_or_else(|| BotFault::fatal("the game offers no move"))
    }
}

impl ValueBot {
    pub(super) fn new(settings: &Settings) -> Result<ValueBot, InputError> {
        Ok(ValueBot { stepwise: Catan::new(settings, &[], Asking::Everything)? })
    }
}

fn pips_at(view: &View<'_>, seat: Seat, hex: Hex) -> f32 {
    (view.share_of(seat, hex) * view.board().hex_pips(hex).total()) as f32
}

/// A Knight goes first only to free a hex for this roll.
fn before_the_roll(view: &View<'_>) -> Move {
    let is_blocked = pips_at(view, view.seat(), view.robber()) > 0.0;
    if is_blocked && view.playable().get(Development::Knight) > 0 {
        Move::Knight
    } else {
        Move::Roll
    }
}

fn discard(view: &View<'_>) -> Option<Move> {
    let appraisal = Appraisal::of(view);
    let without = |card| (card, appraisal.with(view.hand() - Resources::of(card, 1)));
    Some(Move::Discard(best(view.hand().kinds().map(without))?.0))
}

/// How much an opponent's progress matters: 1 for the average of them.
fn threat(view: &View<'_>, opponent: Seat) -> f32 {
    let strength = |seat| {
        let points = view.points(seat) as f32 + view.development_count(seat) as f32 / 2.0;
        (points + view.production(seat).total() as f32 / 8.0).powi(3)
    };
    strength(opponent) * view.opponents().count() as f32
        / view.opponents().map(strength).sum::<f32>()
}

fn robbery(view: &View<'_>) -> Option<Move> {
    let appraisal = Appraisal::of(view);
    let now = appraisal.with(view.hand());
    let gains = Resource::ALL.map(|r| appraisal.with(view.hand() + Resources::of(r, 1)) - now);
    let gain_of = |cards: Resources| cards.iter().map(|card| gains[card as usize]).sum::<f32>();
    let unplaced =
        view.opponents().fold(view.opponents_cards(), |left, seat| left - view.known_cards(seat));
    let mean_unplaced = gain_of(unplaced) / unplaced.total().max(1) as f32;
    let threats = BySeat::from_fn(|seat| threat(view, seat));
    let thefts = BySeat::from_fn(|seat| {
        let (known, size) = (view.known_cards(seat), view.hand_size(seat));
        let all = gain_of(known) + mean_unplaced * (size - known.total()) as f32;
        all / size.max(1) as f32 + BLOCKED * threats[seat]
    });
    let rated = view.robber_options().iter().map(|hex| {
        let blocking: f32 =
            view.opponents().map(|seat| threats[seat] * pips_at(view, seat, hex)).sum();
        let theft = best(view.victims(hex).iter().map(|seat| (seat, thefts[seat])));
        let worth = BLOCKING * blocking - BLOCKED * pips_at(view, view.seat(), hex);
        (
            Move::Robber(hex, theft.map(|(seat, _)| seat)),
            worth + theft.map_or(0.0, |(_, gain)| gain),
        )
    });
    Some(best(rated)?.0)
}

fn is_about_to_win(view: &View<'_>, seat: Seat) -> bool {
    view.points(seat) + TOO_CLOSE >= view.settings().points_to_win()
}

fn answer(view: &View<'_>) -> Move {
    let offerer = view.active_seat();
    let is_worth_it = |offer: Offer| {
        let appraisal = Appraisal::of(view);
        let gain = appraisal.with(view.hand() - offer.wants() + offer.gives())
            - appraisal.with(view.hand());
        gain > TRADE_MARGIN * threat(view, offerer)
    };
    let is_open = view.may_accept() && !is_about_to_win(view, offerer);
    if is_open && view.offer().is_some_and(is_worth_it) { Move::Accept } else { Move::Decline }
}

/// The best offer for one card that an opponent holds. Few would give two.
fn offer(view: &View<'_>) -> Option<Move> {
    let offers = view.offer_options() - view.declined_offers();
    if offers.is_empty() {
        return None;
    }
    let appraisal = Appraisal::of(view);
    let is_plausible =
        |offer: &Offer| offer.wants().total() == 1 && view.opponents_cards().covers(offer.wants());
    let after = |offer: Offer| (offer, appraisal.with(view.hand() - offer.gives() + offer.wants()));
    let (offer, worth) = best(offers.iter().filter(is_plausible).map(after))?;
    (worth > appraisal.with(view.hand()) + TRADE_MARGIN).then_some(Move::Offer(offer))
}

//! The bot `value`. It tries the plays of its turn in a made-up world that fits its view, and takes
//! the first step of the one that ends best.

mod appraisal;
mod weights;

use winrate_engine::catan::{Build, Catan, Decision, Development, Hex, Move, Offer, Resource};
use winrate_engine::catan::{Resources, Settings, State, View};
use winrate_engine::{Asking, Bot, BotFault, BySeat, Game, InputError, Rng, Seat};

use appraisal::Appraisal;
use weights::{BLOCKED, BLOCKING, ROBBERY, TRADE_MARGIN};

/// How many builds and cards it looks ahead. The trades that pay for a build are part of it.
const DEPTH: u32 = 2;
/// It does not trade with a player who shows so few points short of the win.
const TOO_CLOSE: u32 = 2;

#[derive(Clone)]
pub(super) struct ValueBot {
    /// Rules that stop after every move, so that a look-ahead never runs on into the next turn.
    stepwise: Catan,
}

/// A move, and the worth of where it leads.
type Rated = (Move, f32);

/// What a position is worth to the seat that sees it, in about the measure of points.
pub(super) fn worth(view: &View<'_>) -> f32 {
    Appraisal::of(view).with(view.hand()) / weights::POINT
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
            _ => match look_ahead.best_play(&game.sample(view, rng), DEPTH).0 {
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

struct LookAhead<'a> {
    game: &'a Catan,
    me: Seat,
}

impl LookAhead<'_> {
    fn after(&self, world: &State, chosen: Move) -> State {
        let mut next = world.clone();
        self.game.apply(&mut next, chosen, &mut ()).expect("only legal moves are tried");
        next
    }

    /// The first move of the best play, which is to end the turn if there is nothing better.
    fn best_play(&self, world: &State, depth: u32) -> Rated {
        let view = &self.game.view(world, self.me);
        let tried = |chosen, depth| (chosen, self.worth(&self.after(world, chosen), depth));
        let placed = match view.decision() {
            Some(Decision::OpeningSettlement) => {
                best(view.settlement_options().iter().map(|corner| tried(Move::Settle(corner), 0)))
            }
            Some(Decision::OpeningRoad) => {
                best(view.road_options().iter().map(|edge| tried(Move::Road(edge), 0)))
            }
            Some(Decision::FreeRoad) => {
                best(view.road_options().iter().map(|edge| tried(Move::Road(edge), depth.min(1))))
            }
            _ => None,
        };
        placed.unwrap_or_else(|| {
            let appraisal = Appraisal::of(view);
            let builds =
                Build::ALL.into_iter().filter_map(|b| self.best_build(world, b, &appraisal, depth));
            let cards = cards(view, &appraisal).map(|card| tried(card, depth - 1));
            let exchanges = view.exchange_options().map(|(give, take)| {
                (Move::Exchange(give, take), appraisal.with(exchanged(view, give, take)))
            });
            let ending = (Move::EndTurn, appraisal.with(view.hand()));
            best([ending].into_iter().chain(builds).chain(cards).chain(exchanges)).unwrap_or(ending)
        })
    }

    /// What a world is worth, with up to `depth` more builds and cards.
    fn worth(&self, world: &State, depth: u32) -> f32 {
        let view = &self.game.view(world, self.me);
        match view.decision() {
            Some(Decision::FreeRoad) => self.best_play(world, depth).1,
            Some(Decision::Act) if depth > 0 => self.best_play(world, depth).1,
            Some(Decision::Robber) => {
                Appraisal::of(view).with(view.hand())
                    + ROBBERY
                    + BLOCKED * pips_at(view, self.me, view.robber())
            }
            _ => Appraisal::of(view).with(view.hand()),
        }
    }

    /// Trades with the bank until `build` is paid for, and tries it in every place.
    fn best_build(
        &self,
        world: &State,
        build: Build,
        appraisal: &Appraisal,
        depth: u32,
    ) -> Option<Rated> {
        let view = &self.game.view(world, self.me);
        let missing = build.cost().beyond(view.hand());
        if let Some(take) = missing.kinds().next() {
            let (spare, rates) = (view.hand().beyond(build.cost()), view.rates(self.me));
            let lots = |give: &Resource| spare.get(*give) / rates.get(*give);
            if spare.kinds().map(|give| lots(&give)).sum::<u32>() < missing.total()
                || !view.bank().covers(missing)
            {
                return None;
            }
            let gives = spare.kinds().filter(|give| lots(give) > 0);
            let (give, _) =
                best(gives.map(|give| (give, appraisal.with(exchanged(view, give, take)))))?;
            let exchange = Move::Exchange(give, take);
            let (_, worth) =
                self.best_build(&self.after(world, exchange), build, appraisal, depth)?;
            return Some((exchange, worth));
        }
        let tried = |chosen| (chosen, self.worth(&self.after(world, chosen), depth - 1));
        match build {
            Build::Road => best(view.road_options().iter().map(Move::Road).map(tried)),
            Build::Settlement => {
                best(view.settlement_options().iter().map(Move::Settle).map(tried))
            }
            Build::City => best(view.city_options().iter().map(Move::City).map(tried)),
            _ => view.may_buy_development().then(|| tried(Move::BuyDevelopment)),
        }
    }
}

fn exchanged(view: &View<'_>, give: Resource, take: Resource) -> Resources {
    let given = Resources::of(give, view.rates(view.seat()).get(give));
    view.hand() - given + Resources::of(take, 1)
}

/// The best way to play each card that may be played.
fn cards<'a>(view: &'a View<'_>, appraisal: &'a Appraisal) -> impl Iterator<Item = Move> {
    let with = |chosen, cards| (chosen, appraisal.with(view.hand() + cards));
    view.playable().kinds().filter_map(move |card| match card {
        Development::Knight => Some(Move::Knight),
        Development::RoadBuilding => Some(Move::RoadBuilding),
        Development::YearOfPlenty => {
            let bundles = view.plenty_options().iter();
            Some(best(bundles.map(|bundle| with(Move::YearOfPlenty(bundle), bundle.cards())))?.0)
        }
        _ => {
            let haul = |resource| Resources::of(resource, view.opponents_cards().get(resource));
            Some(best(Resource::ALL.map(|r| with(Move::Monopoly(r), haul(r))))?.0)
        }
    })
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

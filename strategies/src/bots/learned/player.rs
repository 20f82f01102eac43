//! Puts a game's questions to a mind.

use std::sync::Arc;

use winrate_engine::internal::Encoder;
use winrate_engine::{Bot, BotFault, Entrant, InputError, Moves, Outcome, Rng, Rules, Seat};

use super::course::Learnable;
use super::mind::{Manner, Mind};
use super::network::Network;
use super::shape::{Outlet, Shape};

/// How the networks of one player take in a game.
pub struct Senses<G: Learnable> {
    encoder: G::Encoder,
    pub shape: Arc<Shape>,
}

impl<G: Learnable> Senses<G> {
    pub fn new(rules: &Rules<G>, entry: &G::Entry) -> Result<Senses<G>, InputError> {
        let encoder = G::Encoder::new(rules.settings(), entry)?;
        Ok(Senses { shape: Arc::new(Shape::new(encoder.layout(), G::COURSE)), encoder })
    }

    #[inline]
    fn outlet(&self, view: &G::View<'_>, legal: G::Move) -> Option<Outlet> {
        self.shape.outlets[self.encoder.action(view, legal)?]
    }

    /// Whether the viewer has the cards that they were made for.
    pub fn suit(&self, view: &G::View<'_>) -> bool {
        self.encoder.suits(view)
    }

    /// The move of the mind, or of the habits. Says too whether the mind has looked.
    #[inline(never)]
    pub fn choose(
        &self,
        game: &G,
        view: &G::View<'_>,
        (mind, network): (&mut Mind, &Network),
        habits: &mut dyn Bot<G>,
        rng: &mut Rng,
    ) -> Result<(G::Move, bool), BotFault> {
        let advised = G::needs_advice(view).then(|| habits.choose(game, view, rng)).transpose()?;
        let (mut moves, mut choices) = (Moves::new(), Moves::new());
        game.shortlist(view, advised, &mut moves);
        for &legal in moves.iter() {
            let outlet = self.outlet(view, legal).filter(|it| !mind.bans.contains(&it.head));
            outlet.into_iter().for_each(|outlet| choices.push((legal, outlet)));
        }
        match (&choices[..], advised) {
            ([], Some(advised)) => return Ok((advised, false)),
            ([], None) => return Ok((habits.choose(game, view, rng)?, false)),
            (&[(only, _)], _) => return Ok((only, false)),
            _ => {}
        }
        self.encoder.glance(view, &mut mind.blank_inputs()[..self.shape.inputs.len()]);
        mind.look(&self.shape, network);
        for &(legal, outlet) in choices.iter() {
            let first = outlet.advised as usize;
            mind.offer(network, outlet.head, |draft| {
                if G::COURSE.trust > 0.0 && advised == Some(legal) {
                    draft.detail(first, 1.0);
                }
                let tell = &mut |detail, amount| draft.detail(first + 1 + detail, amount);
                self.encoder.details(view, legal, tell);
            });
        }
        Ok((choices[mind.pick(network, rng)].0, true))
    }
}

struct Learned<G: Learnable> {
    shared: Arc<(Senses<G>, Network)>,
    mind: Mind,
    habits: Box<dyn Bot<G>>,
    /// Whether this game has shown it its own cards yet.
    is_at_home: bool,
}

/// An entrant whose bots play by `network`, and leave the rest to `habits`.
pub fn entrant<G: Learnable>(
    senses: Senses<G>,
    network: Network,
    habits: Entrant<G>,
) -> Entrant<G> {
    let shared = Arc::new((senses, network));
    Entrant::new(super::NAME, move || {
        let mut mind = Mind::new(&shared.0.shape);
        mind.begin(&shared.1, Manner::Earnest);
        Learned { shared: Arc::clone(&shared), mind, habits: habits.bot(), is_at_home: false }
    })
}

impl<G: Learnable> Bot<G> for Learned<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let (senses, network) = &*self.shared;
        if !std::mem::replace(&mut self.is_at_home, true) && !senses.suit(view) {
            return Err(BotFault::fatal("the position gives it another deck than it has learnt"));
        }
        Ok(senses.choose(game, view, (&mut self.mind, network), &mut *self.habits, rng)?.0)
    }

    /// It has learnt the value only of positions in which the network has a choice.
    fn win_chance(&mut self, game: &G, view: &G::View<'_>) -> Option<f64> {
        let ((senses, network), rng) = (&*self.shared, &mut Rng::new(0));
        let chosen = senses.choose(game, view, (&mut self.mind, network), &mut *self.habits, rng);
        chosen.ok()?.1.then(|| self.mind.value(network).into())
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        self.mind.begin(&self.shared.1, Manner::Earnest);
        self.is_at_home = false;
        self.habits.begin(game, seat);
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.habits.end(game, view, outcome);
    }
}

//! Python's functions as bots.

use std::any::Any;
use std::sync::Arc;

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use winrate_engine::internal::{Encode, Encoder};
use winrate_engine::{Bot, BotFault, Entrant, InputError, Moves, Outcome, Rng, Rules, Seat};
use winrate_strategies::internal::{Guest, illegal};

use crate::games::for_its_game;
use crate::senses::{Legal, Senses, Shape, mark, matrix, position_of};
use crate::visit::Visit;

/// A `Bot` or a `Policy` of the package.
#[derive(Clone, Debug)]
pub struct Function {
    pub bot: Arc<Py<PyAny>>,
    /// The games that a policy wants to decide in at a time. Any other bot has none.
    pub batch: Option<u64>,
    pub visit: Arc<Visit>,
}

impl Function {
    /// A policy's action for each row.
    pub fn actions(
        &self,
        shape: &Shape,
        observations: Vec<f32>,
        masks: Vec<bool>,
    ) -> Result<Vec<i64>, String> {
        let (bot, inputs, actions) = (Arc::clone(&self.bot), shape.inputs(), shape.actions());
        self.visit.ask(move |py| {
            let arrays = (matrix(py, observations, inputs), matrix(py, masks, actions));
            let chosen = bot.bind(py).call_method1("_act", arrays)?;
            Ok(chosen.extract::<PyReadonlyArray1<'_, i64>>()?.as_array().to_vec())
        })
    }

    /// Lets a policy refuse a layout that it does not know.
    pub fn show(&self, shape: &Shape) -> Result<(), InputError> {
        let (bot, layout) = (Arc::clone(&self.bot), shape.describe());
        let met = self.visit.ask(move |py| bot.call_method1(py, "_meet", (layout,)).map(drop));
        met.map_err(InputError::new)
    }

    /// The words of a bot's move, unless it leaves that to its deputy.
    fn words(&self, view: String, moves: Vec<String>) -> Result<Option<String>, String> {
        let bot = Arc::clone(&self.bot);
        self.visit.ask(move |py| bot.bind(py).call_method1("_choose", (view, moves))?.extract())
    }
}

impl Guest for Function {
    fn entrant(&self, rules: &dyn Any, deputy: &dyn Any) -> Result<Box<dyn Any>, InputError> {
        for_its_game!(entrant(self, rules, deputy))
    }
}

fn entrant<G: Encode>(
    function: &Function,
    rules: &dyn Any,
    deputy: &dyn Any,
) -> Option<Result<Box<dyn Any>, InputError>> {
    let (rules, deputy) = (rules.downcast_ref::<Rules<G>>()?, deputy.downcast_ref::<Entrant<G>>()?);
    let (function, name, deputy) = (function.clone(), deputy.name(), deputy.clone());
    if function.batch.is_none() {
        let bot = move || Talker { function: function.clone(), deputy: deputy.bot() };
        return Some(Ok(Box::new(Entrant::new(name, bot))));
    }
    let senses = Seat::all(rules.players()).map(|seat| Senses::new(rules, deputy.entry(), seat));
    Some(senses.collect::<Result<Arc<[_]>, _>>().map(|senses| {
        let bot = move || Network {
            function: function.clone(),
            senses: Arc::clone(&senses),
            seat: Seat::FIRST,
            known: None,
        };
        Box::new(Entrant::new(name, bot)) as Box<dyn Any>
    }))
}

/// A view, as a program is told it.
pub fn json<G: Encode>(view: &G::View<'_>) -> String {
    serde_json::to_string(view).expect("every view can be written as JSON")
}

/// Is given a view and the moves in words.
struct Talker<G: Encode> {
    function: Function,
    deputy: Box<dyn Bot<G>>,
}

impl<G: Encode> Bot<G> for Talker<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let mut legal = Moves::new();
        game.moves(view, &mut legal);
        let moves = Vec::from_iter(legal.iter().map(|&it| game.write_move(view, it)));
        let answer = self.function.words(json::<G>(view), moves.clone());
        let Some(words) = answer.map_err(BotFault::fatal)? else {
            return self.deputy.choose(game, view, rng);
        };
        let listed = moves.iter().position(|listed| *listed == words).map(|at| legal[at]);
        let chosen = listed.or_else(|| game.parse_move(view, &words).ok());
        chosen.ok_or_else(|| BotFault::forfeit(illegal(&words, &moves)))
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        self.deputy.begin(game, seat);
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.deputy.end(game, view, outcome);
    }
}

/// A policy where games are played one after another, so that each batch has one row.
struct Network<G: Encode> {
    function: Function,
    /// By seat.
    senses: Arc<[Senses<G>]>,
    seat: Seat,
    /// The meaning of the layout that it has been shown.
    known: Option<u64>,
}

impl<G: Encode> Bot<G> for Network<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, _: &mut Rng) -> Result<G::Move, BotFault> {
        let senses = &self.senses[self.seat.index()];
        let (shape, mut legal) = (&senses.shape, Legal::default());
        if self.known.replace(shape.meaning) != Some(shape.meaning) {
            self.function.show(shape).map_err(|error| BotFault::fatal(error.to_string()))?;
        }
        if !senses.encoder.suits(view) {
            return Err(BotFault::fatal("its seat has another deck than it was told to bring"));
        }
        if !senses.list(game, view, &mut legal) {
            return Ok(legal.moves[0]);
        }
        let (mut observation, mut mask) = (vec![0.0; shape.inputs()], vec![false; shape.actions()]);
        shape.clamp(senses.look(view, &mut Vec::new()), &mut observation);
        mark(&legal.actions, &mut mask);
        let action = self.function.actions(shape, observation, mask).map_err(BotFault::fatal)?[0];
        let chosen = position_of(action, &legal.actions).map(|at| legal.moves[at]);
        chosen.ok_or_else(|| BotFault::forfeit(shape.illegal(action)))
    }

    fn begin(&mut self, _: &G, seat: Seat) {
        self.seat = seat;
    }
}

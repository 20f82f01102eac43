//! Stands between a bot and its game, to note the cards that it takes or to keep it from one.

use std::cell::RefCell;
use std::rc::Rc;

use crate::core::assay::{Assayable, Treatment};
use crate::{Bot, BotFault, Moves, Outcome, Rng, Seat};

/// What the minders of one table do in the game that is being played.
#[derive(Default)]
pub(super) struct Orders {
    pub(super) ban: Option<Treatment>,
    /// With `Some`, each card that a seat has chosen, once.
    pub(super) taken: Option<Vec<Treatment>>,
}

pub(super) struct Minder<G: Assayable> {
    pub(super) bot: Box<dyn Bot<G>>,
    pub(super) seat: Seat,
    pub(super) orders: Rc<RefCell<Orders>>,
}

fn takes<G: Assayable>(view: &G::View<'_>, chosen: G::Move, card: usize) -> bool {
    let mut does = false;
    G::acquisitions(view, chosen, |taken| does |= taken == card);
    does
}

impl<G: Assayable> Minder<G> {
    /// The bot's move were the card not on offer. Where the rules leave no other, the ban yields.
    #[inline(never)]
    fn second_choice(
        &mut self,
        game: &G,
        view: &G::View<'_>,
        card: usize,
        rng: &mut Rng,
    ) -> Result<Option<G::Move>, BotFault> {
        let mut legal = Moves::new();
        game.moves(view, &mut legal);
        let mut allowed = legal.iter().copied().filter(|&it| !takes::<G>(view, it, card));
        // Games list the move that declines last.
        let Some(last) = allowed.clone().next_back() else { return Ok(None) };
        let without = G::withholding(view, card);
        let chosen = self.bot.choose(game, &game.view(&without, self.seat), rng)?;
        Ok(Some(allowed.find(|&it| it == chosen).unwrap_or(last)))
    }
}

impl<G: Assayable> Bot<G> for Minder<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let (chosen, seat, mut banned) = (self.bot.choose(game, view, rng)?, self.seat, None);
        G::acquisitions(view, chosen, |card| {
            let (choice, Orders { ban, taken }) =
                (Treatment { card, seat }, &mut *self.orders.borrow_mut());
            if *ban == Some(choice) {
                banned = Some(card);
            }
            if let Some(taken) = taken.as_mut().filter(|taken| !taken.contains(&choice)) {
                taken.push(choice);
            }
        });
        match banned {
            Some(card) => Ok(self.second_choice(game, view, card, rng)?.unwrap_or(chosen)),
            None => Ok(chosen),
        }
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        self.bot.begin(game, seat);
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.bot.end(game, view, outcome);
    }
}

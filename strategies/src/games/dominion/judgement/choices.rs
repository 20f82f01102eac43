//! The words about the options of `choose`: a card's branches, a depth in the deck, or a number.

use winrate_engine::internal::dominion::effect::{Act, Effect, Home, Occasion, Source, Verb};
use winrate_engine::internal::dominion::{Asked, CardsExt, Gist, Outlook, ViewExt};

use super::appraisal::Appraisal;
use super::shapes::{is_dross, own_part_has};
use super::{HARM, PER_COST_GAINED};
use crate::games::dominion::position::Position;
use crate::games::dominion::words::{OfChoice, Printed};

/// What a token that lasts is worth more than the coin that it can give.
const THRIFT: f64 = 0.8;
/// The highest bid, while there is time to repay it.
const FAIR_BID: u32 = 14;

impl<'a> Position<'a> {
    /// A word about the option with this index.
    pub fn of_choice(&self, word: OfChoice, index: usize) -> f64 {
        let (view, Some(outlook)) = (self.view, self.view.outlook()) else { return 0.0 };
        let branch = match (word, view.asked()) {
            (OfChoice::Number, _) => return index as f64 + 1.0,
            (_, Asked::Menu(menu)) => &menu.branches[index],
            (OfChoice::Worth, asked) => {
                return self.worth_of_number(index as u32 + 1, asked, outlook);
            }
            _ => return 0.0,
        };
        let does = |is_meant: fn(Verb) -> bool| {
            u32::from(own_part_has(
                branch,
                &|it| matches!(it, Effect::Select(it) if is_meant(it.verb)),
            ))
        };
        f64::from(match (word, Gist::of(branch, false)) {
            (OfChoice::Gives(Printed::Cards), gist) => gist.cards,
            (OfChoice::Gives(Printed::Actions), gist) => gist.actions,
            (OfChoice::Gives(Printed::Buys), gist) => gist.buys,
            (OfChoice::Gives(_), gist) => gist.coins,
            (OfChoice::Trashes, _) => does(|verb| verb == Verb::Trash),
            (OfChoice::Takes, _) => does(|verb| verb == Verb::Take),
            (OfChoice::Gains, _) => does(|verb| matches!(verb, Verb::Gain(_))),
            (OfChoice::Worth | OfChoice::Number, _) => {
                let worth = Appraisal::of_a_choice(self, outlook).effect(branch);
                let is_own = view.target() == view.seat() || branch.selects(|it| it.is_for_owner);
                return if is_own { worth } else { -worth };
            }
        })
    }

    fn worth_of_number(&'a self, number: u32, asked: Asked<'a>, outlook: Outlook<'a>) -> f64 {
        let (view, cards, size) = (self.view, self.view.cards(), f64::from(number));
        let more = |effect| {
            let with =
                |number| Appraisal::of_a_choice(self, outlook.with_number(number)).effect(effect);
            with(number) - with(0)
        };
        match asked {
            Asked::Number(effect) => more(effect) + THRIFT * size,
            Asked::Overpayment(false) => {
                let ability = cards.ability_of(outlook.this(), Home::This, Occasion::Gains);
                let next = |coins| self.would_buy(coins).filter(|_| view.buys() > 0);
                let value = |coins| f64::from(next(coins).map_or(0, |it| cards.value(it)));
                let forgone = value(view.means()) - value(view.means().saturating_sub(number));
                let tokens = f64::from(number.saturating_sub(view.coins()));
                ability.map_or(0.0, more) - PER_COST_GAINED * (forgone + tokens)
            }
            Asked::Overpayment(true) => HARM,
            // Whoever bids last needs only the least that wins.
            Asked::Act(Act::Auction(_)) => match view.seat() == view.owner() {
                _ if number > FAIR_BID && view.gains_to_end() > 2 => HARM,
                true => 1.0 / size,
                false => size,
            },
            _ => {
                let mut is_of_use = false;
                outlook.each_in(Source::Revealed, |card, _| is_of_use = !is_dross(card, cards));
                if is_of_use { 1.0 / size } else { size }
            }
        }
    }
}

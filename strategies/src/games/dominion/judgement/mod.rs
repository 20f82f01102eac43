//! The words that look ahead, by what a card does and by asking the strategy's own lists what it
//! would do next. They let the defaults play a card well without knowing it by name.

mod appraisal;
mod choices;
mod floor;
mod foresight;
mod moving;
mod naming;
mod parting;
mod plays;
mod shapes;

use winrate_engine::Card;
use winrate_engine::dominion::Decision;
use winrate_engine::internal::dominion::effect::{Act, Source, Verb};
use winrate_engine::internal::dominion::{Asked, CardsExt, Gist, ViewExt};

use super::position::Position;
use appraisal::Appraisal;
pub(super) use floor::{Risks, least_worth};
pub(super) use shapes::{junk, on_trash, timing};

// Rough prices in coins. They only put the options of one decision in order.
const ATTACK: f64 = 1.5;
const JUNK_GIVEN: f64 = 2.5;
const JUNK_TRASHED: f64 = 1.5;
const PLAYABLE_ACTION: f64 = 2.5;
const PER_COST_GAINED: f64 = 0.5;
/// The loss of a card that the strategy would keep.
const LOSS: f64 = 3.0;
const ANY_PLAY: f64 = 0.1;
const HARM: f64 = -1.0;
/// Nothing else that a card does makes up for this.
const RUIN: f64 = -1000.0;

impl Position<'_> {
    /// `card.worth`: roughly the coins that picking `card` now is as good as.
    pub(super) fn worth(&self, card: Card) -> f64 {
        if self.supposed.is_some() {
            return 0.0;
        }
        if self.decision == Decision::Play {
            return self.worth_of_playing(card).max(HARM);
        }
        let (view, cards) = (self.view, self.view.cards());
        let worth = match (self.decision, view.asked(), view.outlook()) {
            (Decision::React, Asked::Reaction(occasion), Some(outlook)) => {
                self.worth_of_reacting(card, occasion, outlook)
            }
            (Decision::Resolve, ..) => {
                view.due(card).map_or(0.0, |due| Gist::of(due, false).cards.into())
            }
            (Decision::Wish, Asked::Act(Act::Name(naming)), Some(outlook)) => {
                return self.worth_of_naming(card, *naming, outlook);
            }
            (Decision::Forbid, asked, _) => self.worth_of_forbidding(card, asked),
            (Decision::Place, Asked::Selection(it, _), _) => self.worth_of_placing(card, it.verb),
            (Decision::Raid, Asked::Selection(it, _), Some(outlook)) => {
                self.worth_of_raiding(card, it, outlook)
            }
            (Decision::Spy, ..) => self.worth_to_its_holder(card),
            (Decision::Stow, Asked::Selection(_, reward), Some(outlook)) => {
                self.worth_of_stowing(card, reward, outlook)
            }
            (
                Decision::Pay | Decision::CashIn | Decision::Show,
                Asked::Selection(selection, reward),
                Some(outlook),
            ) => Appraisal::of_a_choice(self, outlook).pick(selection, reward, card),
            (Decision::Repeat, Asked::Selection(_, reward), Some(outlook))
                if reward.selects(|it| (it.verb, it.source) == (Verb::Trash, Source::It)) =>
            {
                self.worth_of_using_up(card, reward, outlook)
            }
            (Decision::PlayTop, ..) => self.worth_of_a_free_play(card),
            (Decision::Treasure, ..) if cards.cash().contains(card) => self.worth_of_cash(card),
            (Decision::Treasure, ..) if self.is_better_kept(card) => HARM,
            _ => self.worth_of_playing(card),
        };
        worth.max(HARM)
    }
}

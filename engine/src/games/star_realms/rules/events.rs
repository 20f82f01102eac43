//! What an event does to the players whose turn it is not.

use super::dealer::Dealer;
use crate::deckbuilding::Draw;
use crate::games::star_realms::cards::ability::{CEILING, Gain};
use crate::games::star_realms::cards::code::Step;
use crate::games::star_realms::cards::effect::{Pick, Sequel, Verb};
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::{Due, Frame};
use crate::games::star_realms::{Cards, Decision, Event, StarRealms};
use crate::{Card, Observer, Seat};

impl Step {
    /// Whether it can happen to a player out of turn.
    fn is_passive(&self) -> bool {
        match *self {
            Step::Give(gain, _) => gain == Gain { authority: gain.authority, ..Gain::default() },
            _ => matches!(self, Step::Lose(_)),
        }
    }
}

impl Cards {
    /// The steps of the part that starts at `start`.
    fn part(&self, event: Card, start: u16) -> &[Step] {
        let steps = &self.details(event).steps[usize::from(start)..];
        &steps[..steps.iter().position(|it| matches!(it, Step::End)).unwrap_or(0)]
    }

    /// Where those parts of an event start that may have to wait for another player's turn.
    pub(crate) fn parts_that_wait(&self, event: Card) -> impl Iterator<Item = u16> {
        let steps = (1..).zip(&self.details(event).steps);
        let starts = steps.filter(|(_, step)| matches!(step, Step::Others { .. })).map(|it| it.0);
        starts.filter(move |&start| !self.part(event, start).iter().all(Step::is_passive))
    }
}

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    /// Has each other player do the part of an event that starts at `step`: now, or if that needs
    /// their turn, as it begins.
    #[cold]
    pub(super) fn reach_the_others(&mut self, event: Card, step: u16) {
        let part = self.cards.part(event, step);
        for seat in self.view().opponents() {
            match part {
                _ if part.iter().all(Step::is_passive) => {
                    part.iter().for_each(|step| self.befall(seat, step));
                }
                [Step::Pick { pick, .. }] if let Some(loss) = self.unavoidable_loss(seat, pick) => {
                    self.lose(seat, loss);
                }
                _ => {
                    let after_discards = self.view().discards_due(seat).min(u16::MAX.into()) as u16;
                    self.state.players[seat].due.push(Due { event, step, after_discards });
                }
            }
        }
    }

    fn befall(&mut self, seat: Seat, step: &Step) {
        match *step {
            Step::Lose(authority) => self.lose(seat, authority.into()),
            Step::Give(gain, draws) => {
                let authority = &mut self.state.players[seat].authority;
                *authority = (*authority + gain.authority as i32).min(CEILING as i32);
                if gain.authority > 0 {
                    self.tell_of(seat, Deed::Gain(gain));
                }
                self.state.players[seat].cards.deck.draw(draws.into(), |drawn| {
                    self.observer.hear(Event { seat, deed: Deed::Draw(Draw::from(drawn)) });
                });
            }
            _ => {}
        }
    }

    /// What a seat loses by a pick for which it has no card, and so no choice.
    fn unavoidable_loss(&self, seat: Seat, pick: &Pick) -> Option<u32> {
        let Sequel::LoseForTheRest(each) = pick.sequel else { return None };
        let player = &self.state.players[seat];
        let cards = match pick.verb {
            Verb::GiveUpBase => player.fixtures.among(self.cards.bases),
            _ => player.cards.in_public().hand_size(),
        };
        (cards == 0 && player.due.is_empty()).then(|| u32::from(pick.most) * u32::from(each))
    }

    /// Takes the active player through the discards and the events that have waited for them, in
    /// the order in which they came, and then into the main phase.
    #[inline(never)]
    pub(super) fn go_on_opening(&mut self) {
        let player = self.active();
        let Some(&due) = player.due.first() else {
            self.state.turn.is_opening = false;
            return self.begin_main_phase();
        };
        if due.after_discards > 0 && player.cards.in_public().hand_size() > 0 {
            self.state.question = Decision::Discard;
            return;
        }
        player.settle_discards(due.after_discards.into());
        player.due.remove(0);
        self.tell(Deed::Face(due.event));
        self.state.frames.push(Frame::at(due.event, due.step));
        self.resolve();
    }
}

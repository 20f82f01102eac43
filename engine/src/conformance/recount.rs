//! Checks a built-in game's counters and curves by value, against its log and its positions.

use std::collections::{BTreeMap, BTreeSet};

use super::Suite;
use super::random_play::{Trial, random_move};
use crate::{Asking, Game, Measure, Measures, Narration, Next, Rng, Seat};

/// One event, for a seat that may or may not be the one that it is about.
pub(crate) struct Step<'a, G: Game> {
    pub(crate) game: &'a G,
    pub(crate) seat: Seat,
    pub(crate) line: &'a Narration,
    /// The seat's views on both sides of the move that led to it.
    pub(crate) before: G::View<'a>,
    pub(crate) after: G::View<'a>,
}

impl<G: Game> Step<'_, G> {
    /// The step, if it is the seat's own and of one of these kinds.
    pub(crate) fn own(&self, kinds: &[&str]) -> Option<&Self> {
        (self.line.seat == Some(self.seat) && kinds.contains(&self.line.kind)).then_some(self)
    }

    /// 1 for a step of the seat's own, of this kind.
    pub(crate) fn once(&self, kind: &str) -> Option<f64> {
        self.own(&[kind]).map(|_| 1.0)
    }

    /// The same for any of these kinds, if it is about this card.
    pub(crate) fn once_for(&self, kinds: &[&str], card: &str) -> Option<f64> {
        (self.own(kinds)?.line.items == [card]).then_some(1.0)
    }

    /// Whether the words end so.
    pub(crate) fn ends_with(&self, words: &str) -> bool {
        self.line.to_string().ends_with(words)
    }

    /// The number that follows these words.
    pub(crate) fn number_after(&self, words: &str) -> Option<f64> {
        let line = self.line.to_string();
        let (_, rest) = line.split_once(words)?;
        rest.split([' ', ',']).next()?.parse().ok()
    }

    /// The number that stands before these words.
    pub(crate) fn number_before(&self, words: &str) -> Option<f64> {
        let line = self.line.to_string();
        line.split_once(words)?.0.rsplit(' ').next()?.parse().ok()
    }
}

/// A counter or a curve, and what a step should give it.
pub(crate) type Recount<G> = (&'static str, fn(&Step<'_, G>) -> Option<f64>);

impl<G: Measures> Suite<G> {
    /// Every event must measure what its recounts say, and each of those must come up. A counter or
    /// a curve that has none must be named as checked `elsewhere`.
    pub(crate) fn check_measures(&self, recounts: &[Recount<G>], elsewhere: &[&str]) {
        let names: BTreeSet<&str> = recounts.iter().map(|&(name, _)| name).collect();
        let declared = G::COUNTERS.iter().chain(G::CURVES).filter(|it| !elsewhere.contains(it));
        assert_eq!(names, declared.copied().collect());
        let (players, mut seen) = (G::DEFAULT_PLAYERS, BTreeSet::new());
        let game = &self.game(players, Asking::Everything);
        for block in 0..self.games {
            let (mut rng, mut events) = (Rng::new(block), Vec::new());
            let mut state = Trial { players, block }.start(game, &mut events);
            while let Next::Decide(deciding) = game.next(&state) {
                let (earlier, chosen) =
                    (state.clone(), random_move(game, &state, deciding, &mut rng));
                game.apply(&mut state, chosen, &mut events).unwrap();
                for event in events.drain(..) {
                    let (line, measured) = (&game.narrate(&event), measured(game, &event));
                    for seat in Seat::all(players) {
                        let [before, after] = [&earlier, &state].map(|it| game.view(it, seat));
                        let step = Step { game, seat, line, before, after };
                        let began = measured.get(&(seat, "turn")).copied();
                        assert_eq!(began, step.once("turn"), "turns, at `{line}`");
                        for &(name, recount) in recounts {
                            let found = measured.get(&(seat, name)).copied();
                            assert_eq!(found, recount(&step), "{name} of {seat}, at `{line}`");
                            seen.extend(found.filter(|&value| value != 0.0).map(|_| name));
                        }
                    }
                }
            }
        }
        assert_eq!(seen, names, "some never came up");
    }
}

/// What an event adds to each counter, if anything, and gives each curve.
pub(crate) fn measured<G: Measures>(
    game: &G,
    event: &G::Event,
) -> BTreeMap<(Seat, &'static str), f64> {
    let mut values = BTreeMap::new();
    game.measure(event, &mut |measure| {
        let (seat, name, value) = match measure {
            Measure::Turn(seat) => (seat, "turn", 1.0),
            Measure::Count(seat, counter, amount) if amount != 0 => (seat, counter, amount.into()),
            Measure::Curve(seat, curve, value) => (seat, curve, value),
            _ => return,
        };
        assert_eq!(values.insert((seat, name), value), None, "{name} is measured twice");
    });
    values
}

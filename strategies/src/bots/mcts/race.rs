//! Which moves of one information set are still worth trying, and which is best.
//!
//! The moves in a race are all tried in each world, so only their differences matter, and most of
//! the luck cancels. The rollout bot's move runs to the end, as the one to beat.

use super::parameters::Parameters;

/// A move that gives the same result as the advised one in this many worlds is the same move.
const WORLDS_TO_TELL_APART: u32 = 8;
/// No move is dropped on fewer worlds.
const FIRST_LOOK: u32 = 4;
/// A squared difference that each move is supposed to have shown already, so that a few lucky
/// worlds do not look like certainty.
const DOUBT: f64 = 0.25;
/// The same, where rollouts stop at a horizon, and so differ far less.
const DOUBT_AT_A_HORIZON: f64 = 0.02;
/// An advantage not worth more games.
const NEGLIGIBLE: f64 = 0.001;

/// One move's results, less those of the advised move in the same worlds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Runner<M> {
    pub(super) chosen: M,
    /// Its position among the moves of its node, which dropping others does not change.
    pub(super) number: usize,
    sum: f64,
    squares: f64,
}

impl<M> Runner<M> {
    pub(super) fn new(chosen: M, number: usize) -> Runner<M> {
        Runner { chosen, number, sum: 0.0, squares: 0.0 }
    }

    pub(super) fn add(&mut self, advantage: f64) {
        self.sum += advantage;
        self.squares += advantage * advantage;
    }

    fn mean(&self, worlds: u32) -> f64 {
        self.sum / f64::from(worlds)
    }

    /// The squared standard error of the mean.
    fn uncertainty(&self, worlds: u32, parameters: &Parameters) -> f64 {
        let doubt = if parameters.horizon.is_some() { DOUBT_AT_A_HORIZON } else { DOUBT };
        let worlds = f64::from(worlds);
        (self.squares - self.sum * self.sum / worlds + doubt) / (worlds * worlds)
    }

    /// The expected advantage, if beforehand a move was `e^prior` times less likely for each unit
    /// by which it beats the advised one.
    fn believed(&self, worlds: u32, parameters: &Parameters) -> f64 {
        self.mean(worlds) - parameters.prior * self.uncertainty(worlds, parameters)
    }
}

/// The state of a race. Its runners are kept elsewhere, the advised move first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Race {
    /// How many of the runners, from the first, are still in it.
    pub(super) running: usize,
    /// The position of the one to play now.
    pub(super) leader: usize,
    entered: usize,
    worlds: u32,
    next_look: u32,
    games: u32,
}

impl Race {
    pub(super) fn new(entered: usize) -> Race {
        Race { running: entered, leader: 0, entered, worlds: 0, next_look: FIRST_LOOK, games: 0 }
    }

    /// Counts a world in which all have been tried, and now and then drops some.
    pub(super) fn close_world<M>(&mut self, runners: &mut [Runner<M>], parameters: &Parameters) {
        self.worlds += 1;
        self.games += self.running as u32;
        if self.worlds == self.next_look {
            self.next_look += self.worlds.div_ceil(4);
            self.drop_laggards(&mut runners[..self.running], parameters);
        }
        let believed = |at: usize| runners[at].believed(self.worlds, parameters);
        let best = (1..self.running).max_by(|&a, &b| believed(a).total_cmp(&believed(b)));
        self.leader = best.filter(|&best| believed(best) > 0.0).unwrap_or(0);
    }

    fn drop_laggards<M>(&mut self, runners: &mut [Runner<M>], parameters: &Parameters) {
        let (worlds, rivals) = (self.worlds, &mut runners[1..]);
        rivals.sort_unstable_by(|a, b| b.sum.total_cmp(&a.sum).then(a.number.cmp(&b.number)));
        let reach = |rival: &Runner<M>| {
            parameters.exploration * rival.uncertainty(worlds, parameters).sqrt()
        };
        let to_beat = rivals.iter().map(|rival| rival.believed(worlds, parameters));
        let to_beat = to_beat.fold(0.0, f64::max);
        let is_alike = |rival: &Runner<M>| {
            parameters.skip_trivial && worlds >= WORLDS_TO_TELL_APART && rival.squares == 0.0
        };
        let mut kept = 0;
        for at in 0..rivals.len() {
            let rival = &rivals[at];
            let has_hope = rival.mean(worlds) + reach(rival) >= to_beat.max(NEGLIGIBLE);
            if has_hope && !is_alike(rival) && kept < self.room(parameters.iterations) {
                rivals.swap(kept, at);
                kept += 1;
            }
        }
        self.running = 1 + kept;
        // A lone rival that is clearly ahead has won, and needs no more games.
        if let [rival] = &mut rivals[..kept]
            && rival.believed(worlds, parameters) > 1.5 * reach(rival)
        {
            runners.swap(0, 1);
            self.running = 1;
        }
    }

    /// Sequential halving: equal shares of the budget halve the rivals, down to one.
    fn room(&self, budget: u32) -> usize {
        let rivals = self.entered - 1;
        let phases = u64::from(rivals.next_power_of_two().ilog2() + 1);
        let phase = u64::from(self.games) * phases / u64::from(budget);
        rivals.div_ceil(1 << phase.min(phases))
    }
}

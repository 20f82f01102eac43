//! Arrows between bots.

use std::collections::VecDeque;

/// For each bot, the bots that it points to.
pub(super) struct Graph(Vec<Vec<usize>>);

impl Graph {
    pub(super) fn new(bots: usize, arrows: impl IntoIterator<Item = (usize, usize)>) -> Graph {
        let mut targets = vec![Vec::new(); bots];
        arrows.into_iter().for_each(|(from, to)| targets[from].push(to));
        Graph(targets)
    }

    fn reversed(&self) -> Graph {
        let arrows = self.0.iter().enumerate();
        Graph::new(self.0.len(), arrows.flat_map(|(from, to)| to.iter().map(move |&to| (to, from))))
    }

    /// For each bot that arrows lead to from `start`, the one before it on a shortest way there.
    fn ways_from(&self, start: usize) -> Vec<Option<usize>> {
        let mut before = vec![None; self.0.len()];
        let mut open = VecDeque::from([start]);
        while let Some(from) = open.pop_front() {
            for &to in &self.0[from] {
                if before[to].is_none() {
                    before[to] = Some(from);
                    open.push_back(to);
                }
            }
        }
        before
    }

    /// The bots that lead to `bot` and that it leads to, and itself.
    pub(super) fn component_of(&self, bot: usize) -> Vec<usize> {
        let (out, back) = (self.ways_from(bot), self.reversed().ways_from(bot));
        (0..self.0.len()).filter(|&b| b == bot || out[b].is_some() && back[b].is_some()).collect()
    }

    /// A shortest way from `bot` back to itself, starting with it.
    pub(super) fn cycle_through(&self, bot: usize) -> Option<Vec<usize>> {
        let before = self.ways_from(bot);
        let earlier = |&at: &usize| before[at].filter(|_| at != bot);
        let mut cycle: Vec<usize> = std::iter::successors(Some(before[bot]?), earlier).collect();
        cycle.reverse();
        Some(cycle)
    }
}

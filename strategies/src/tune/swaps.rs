//! Changes a deck by a few cards.

use winrate_engine::Rng;

use crate::hints::{Collection, Copies};

/// A player swaps whole sets of a card, and so few hold more than this.
const MOST_AT_ONCE: usize = 4;

/// Each card of which `deck` has more copies than `other`, with how many more.
fn surplus<'a>(deck: &'a Copies, other: &'a Copies) -> impl Iterator<Item = (&'a String, usize)> {
    let more = |(code, copies): (&'a String, &usize)| {
        (code, copies.saturating_sub(other.get(code).copied().unwrap_or(0)))
    };
    deck.iter().map(more).filter(|&(_, more)| more > 0)
}

/// How many cards of `start` have made way for others.
pub(super) fn swapped(deck: &Copies, start: &Copies) -> usize {
    surplus(deck, start).map(|(_, more)| more).sum()
}

fn swap(deck: &mut Copies, out: &str, into: &str, copies: usize) {
    *deck.entry(into.to_owned()).or_default() += copies;
    deck.entry(out.to_owned()).and_modify(|held| *held -= copies);
    deck.retain(|_, held| *held > 0);
}

fn any_of<'a>(codes: impl Iterator<Item = &'a String>, rng: &mut Rng) -> Option<String> {
    let codes: Vec<&String> = codes.collect();
    (!codes.is_empty()).then(|| codes[rng.below(codes.len())].clone())
}

impl Collection {
    /// A legal deck that is one swap from `parent`, and at most `most` cards from the start, if the
    /// swap that it tries gives one. Successive `tries` take each of the parent's cards out in turn.
    pub(super) fn child(
        &self,
        parent: &Copies,
        most: usize,
        tries: usize,
        rng: &mut Rng,
    ) -> Option<Copies> {
        let added = any_of(surplus(parent, &self.start).map(|(code, _)| code), rng);
        let out = added.filter(|_| rng.below(2) == 0);
        let out = out.or_else(|| parent.keys().nth(tries % parent.len()).cloned())?;
        let is_alike = |code: &&String| self.cards[*code].role == self.cards[&out].role;
        let into = match rng.below(8) {
            0 => any_of(surplus(&self.start, parent).map(|(code, _)| code), rng),
            1 | 2 => any_of(parent.keys(), rng),
            3 | 4 => any_of(self.cards.keys(), rng),
            _ => any_of(self.cards.keys().filter(is_alike), rng),
        };
        let into = into.filter(|into| *into != out)?;
        // One copy sways the win rate too little to be seen in a short race.
        let whole = parent[&out].min(most).min(MOST_AT_ONCE);
        let wanted = if rng.below(3) == 0 { 1 + rng.below(whole) } else { whole };
        (1..=wanted).rev().find_map(|copies| {
            let mut child = parent.clone();
            swap(&mut child, &out, &into, copies);
            while swapped(&child, &self.start) > most {
                let undone = any_of(
                    surplus(&child, &self.start).map(|it| it.0).filter(|it| **it != into),
                    rng,
                );
                let restored = any_of(
                    surplus(&self.start, &child).map(|it| it.0).filter(|it| **it != out),
                    rng,
                );
                swap(
                    &mut child,
                    undone.as_ref().unwrap_or(&into),
                    restored.as_ref().unwrap_or(&out),
                    1,
                );
            }
            (self.allows)(&child).then_some(child)
        })
    }

    /// A deck as a list, under the swaps that made it.
    pub(super) fn list(&self, deck: &Copies) -> String {
        let name = |code: &String| {
            self.cards.get(code).map_or("", |card| &card.name).replace(['\n', '\r'], " ")
        };
        let change = |way, (code, copies): (&String, usize)| {
            format!("# {way} {copies} {code} {}\n", name(code))
        };
        let outs = surplus(&self.start, deck).map(|it| change("out:", it));
        let ins = surplus(deck, &self.start).map(|it| change("in: ", it));
        let cards = deck.iter().map(|(code, copies)| format!("{copies} {code} # {}\n", name(code)));
        outs.chain(ins).chain(cards).collect()
    }
}

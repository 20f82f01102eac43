//! The legal moves, numbered.

use std::io::{self, Write};

use anstyle::Style;
use winrate_engine::internal::{normalise, same_name};
use winrate_engine::scene::{Offer, Scene};

use super::style::{FAINT, flow, padded, painted, width};
use crate::output::console::STRONG;

/// A menu with more moves than this is one line until it is asked for.
const LONGEST_SHOWN: usize = 8;

/// A scene's moves in the order of their numbers: those of long menus last.
pub(super) struct Menu<'a> {
    scene: &'a Scene,
    offers: Vec<&'a Offer>,
    shown: usize,
}

impl<'a> Menu<'a> {
    pub(super) fn new(scene: &'a Scene) -> Menu<'a> {
        let is_folded = |offer: &&Offer| {
            let fellows = scene.moves.iter().filter(|it| it.menus.first() == offer.menus.first());
            !offer.menus.is_empty() && fellows.count() > LONGEST_SHOWN
        };
        let (mut folded, mut offers): (Vec<_>, Vec<_>) = scene.moves.iter().partition(is_folded);
        folded.sort_by_key(|offer| &offer.menus[0]);
        let shown = offers.len();
        offers.append(&mut folded);
        Menu { scene, offers, shown }
    }

    /// The move with exactly this number, these words or this label.
    pub(super) fn find(&self, line: &str) -> Option<&'a Offer> {
        if let Ok(number) = line.parse::<usize>() {
            return self.offers.get(number.checked_sub(1)?).copied();
        }
        let line = self.in_first_language(line);
        let only = |is_meant: &dyn Fn(&Offer) -> bool| {
            let mut meant = self.offers.iter().copied().filter(|offer| is_meant(offer));
            meant.next().filter(|_| meant.next().is_none())
        };
        only(&|offer| offer.words.eq_ignore_ascii_case(&line))
            .or_else(|| only(&|offer| same_name(&offer.words, &line)))
            .or_else(|| only(&|offer| offer.menus.is_empty() && same_name(&offer.label, &line)))
    }

    fn in_first_language(&self, line: &str) -> String {
        let faces = self.scene.all_zones().flat_map(|zone| &zone.cards);
        let named = faces.filter_map(|face| Some((face.other_name.as_ref()?, &face.name)));
        let longest = named.filter(|(other, _)| line.contains(*other)).max_by_key(|it| it.0.len());
        longest.map_or(line.to_owned(), |(other, name)| line.replacen(other, name, 1))
    }

    /// The positions of the moves that have each of these words, in order.
    pub(super) fn containing(&self, line: &str) -> Vec<usize> {
        let wanted: Vec<String> = line.split_whitespace().map(normalise).collect();
        let has_all = |text: &str| {
            let text = normalise(text);
            let after = |rest, word: &String| str::split_once(rest, word.as_str()).map(|it| it.1);
            wanted.iter().try_fold(text.as_str(), after).is_some()
        };
        let fits = |offer: &Offer| has_all(&offer.words) || has_all(&offer.label);
        (0..self.offers.len()).filter(|&index| fits(self.offers[index])).collect()
    }

    /// A move's words with its number.
    pub(super) fn numbered(&self, words: &str) -> String {
        let index = self.offers.iter().position(|offer| offer.words == words);
        index.map_or(words.to_owned(), |index| format!("{words} (move {})", index + 1))
    }

    /// Writes the question and its answers.
    pub(super) fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n{}", painted(&self.scene.prompt, STRONG))?;
        self.list(out, &(0..self.shown).collect::<Vec<_>>())?;
        let mut first = self.shown + 1;
        for menu in self.offers[self.shown..].chunk_by(|a, b| a.menus[0] == b.menus[0]) {
            let (last, verb) = (first + menu.len() - 1, menu[0].words.split(' ').next());
            let advice =
                format!("{}: `{}` lists these", menu[0].menus[0], verb.unwrap_or_default());
            writeln!(out, "{first:>4} to {last}  {}", painted(&advice, Style::new()))?;
            first = last + 1;
        }
        Ok(())
    }

    /// Writes the moves at these positions, in columns.
    pub(super) fn list(&self, out: &mut dyn Write, positions: &[usize]) -> io::Result<()> {
        let entry = |&index: &usize| {
            let Offer { words, label, menus, .. } = self.offers[index];
            let entry =
                format!("{STRONG}{:>4}{STRONG:#} {}", index + 1, painted(words, Style::new()));
            match same_name(words, label) || !menus.is_empty() {
                true => entry,
                false => format!("{entry} {}", painted(&format!("({label})"), FAINT)),
            }
        };
        let entries: Vec<String> = positions.iter().map(entry).collect();
        let Some(widest) = entries.iter().map(|entry| width(entry)).max() else { return Ok(()) };
        flow(out, "", entries.iter().map(|entry| padded(entry, widest)), " ")
    }
}

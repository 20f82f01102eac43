//! A scene in lines of text.

use std::io::{self, Write};

use anstyle::Style;
use winrate_engine::Seat;
use winrate_engine::internal::same_name;
use winrate_engine::scene::{Area, Counter, Face, Look, Pose, Scene, Zone};

use super::board::draw_board;
use super::style::{FAINT, columns, flow, of_seat, of_tint, padded, painted, width};
use crate::human::names::Names;
use crate::output::console::STRONG;

/// The most characters of a card's text that the table shows. `look` shows it all.
const TEXT_SHOWN: usize = 130;

pub(super) struct Screen<'a> {
    scene: &'a Scene,
    names: &'a Names,
}

impl<'a> Screen<'a> {
    pub(super) fn new(scene: &'a Scene, names: &'a Names) -> Screen<'a> {
        Screen { scene, names }
    }

    /// Writes the table as `seat` sits at it: the others, what is shared, and its own side.
    pub(super) fn draw(&self, out: &mut dyn Write, seat: Seat) -> io::Result<()> {
        let Scene { areas, board, zones, active, phase, counters, .. } = self.scene;
        writeln!(out, "\n{}", painted(&"─".repeat(columns().min(80)), FAINT))?;
        if let Some(board) = board {
            draw_board(out, board, self.names, *active)?;
        }
        for area in seat.others(areas.len()).filter_map(|other| areas.get(other.index())) {
            self.draw_area(out, area)?;
        }
        draw_zones(out, "", zones)?;
        areas.get(seat.index()).map_or(Ok(()), |own| self.draw_area(out, own))?;
        let turn =
            active.map(|seat| painted(&format!("{}'s turn", self.names.of(seat)), of_seat(seat)));
        let phase = (!phase.is_empty()).then(|| painted(phase, STRONG));
        writeln!(out)?;
        flow(out, "", turn.into_iter().chain(phase).chain(counters.iter().map(counter)), " · ")
    }

    fn draw_area(&self, out: &mut dyn Write, area: &Area) -> io::Result<()> {
        let name = painted(self.names.of(area.seat), of_seat(area.seat));
        let start = match self.names.of(area.seat).ends_with(&format!("({})", area.seat)) {
            true => format!("{name}  "),
            false => format!("{name} {}  ", painted(&format!("(seat {})", area.seat), FAINT)),
        };
        flow(out, &start, area.counters.iter().map(counter), " · ")?;
        draw_zones(out, "  ", &area.zones)
    }

    /// The names of the cards and zones in sight.
    pub(super) fn things(&self) -> Vec<&'a str> {
        let faces = self.scene.all_zones().flat_map(|zone| &zone.cards).map(|face| &face.name);
        self.scene.all_zones().map(|zone| &zone.name).chain(faces).map(String::as_str).collect()
    }

    /// Writes in full the zones or the cards that have this name. Gives whether there are any.
    pub(super) fn describe(&self, out: &mut dyn Write, name: &str) -> io::Result<bool> {
        let shared = self.scene.zones.iter().map(|zone| (None, zone));
        let own = self
            .scene
            .areas
            .iter()
            .flat_map(|area| area.zones.iter().map(|zone| (Some(area.seat), zone)));
        let zones = shared.chain(own);
        let mut is_zone = false;
        for (owner, zone) in zones.filter(|(_, zone)| same_name(&zone.name, name)) {
            let whose =
                owner.map(|seat| format!(" of {}", self.names.of(seat))).unwrap_or_default();
            let hidden = (zone.hidden > 0).then(|| format!(": {} face down", zone.hidden));
            let heading = format!("{}{whose}{}", zone.name, hidden.unwrap_or_default());
            writeln!(out, "{}", painted(&heading, STRONG))?;
            draw_cards(out, "  ", &zone.cards, usize::MAX)?;
            is_zone = true;
        }
        let faces = self.scene.all_zones().flat_map(|zone| &zone.cards).filter(|face| {
            [&face.name].into_iter().chain(&face.other_name).any(|own| same_name(own, name))
        });
        let single = |mut face: Face| {
            face.count = None;
            face.offering(Vec::new())
        };
        let faces =
            Vec::from_iter(Face::stacked(faces.cloned().map(single)).into_iter().map(single));
        for face in &faces {
            writeln!(out, "{}", painted(&face.kind, FAINT))?;
            draw_cards(out, "", std::slice::from_ref(face), usize::MAX)?;
        }
        Ok(is_zone || !faces.is_empty())
    }
}

fn counter(Counter { name, value, tint, .. }: &Counter) -> String {
    painted(format!("{name} {value}").trim_end(), of_tint(*tint))
}

/// Zones that only have a count share a line. The others follow, each on lines of its own.
fn draw_zones(out: &mut dyn Write, indent: &str, zones: &[Zone]) -> io::Result<()> {
    let is_folded = |zone: &&Zone| {
        zone.cards.is_empty()
            || zone.look == Look::Pile && zone.cards.iter().all(|it| it.moves.is_empty())
    };
    let (folded, open): (Vec<&Zone>, Vec<&Zone>) = zones.iter().partition(is_folded);
    let counts = folded.iter().map(|zone| {
        let top = zone.cards.first().map(|face| format!(" ({})", face.name)).unwrap_or_default();
        painted(&format!("{} {}{top}", zone.name, zone.size()), Style::new())
    });
    if !folded.is_empty() {
        flow(out, indent, counts, " · ")?;
    }
    for zone in open {
        let start = format!("{indent}{}: ", painted(&zone.name, Style::new()));
        let briefly = |face| briefly(face, indent.is_empty());
        let cards = joined(&zone.cards);
        if zone.look == Look::Cards {
            writeln!(out, "{}", start.trim_end())?;
            draw_cards(out, &format!("{indent}  "), &zone.cards, TEXT_SHOWN)?;
        } else if zone.look == Look::Slots {
            flow(out, &start, zone.cards.iter().map(briefly), " | ")?;
        } else {
            let hidden = (zone.hidden > 0).then(|| format!("{} face down", zone.hidden));
            flow(out, &start, cards.iter().map(briefly).chain(hidden), ", ")?;
        }
    }
    Ok(())
}

/// Equal single cards as one entry.
fn joined(faces: &[Face]) -> Vec<Face> {
    let has_stacks = faces.iter().any(|face| face.count.is_some() || face.pose == Pose::Empty);
    if has_stacks { faces.to_vec() } else { Face::stacked(faces.iter().cloned()) }
}

fn title(face: &Face) -> String {
    let other = face.other_name.as_ref().map(|name| format!(" / {name}")).unwrap_or_default();
    let count = face.count.map(|count| format!(" ×{count}")).unwrap_or_default();
    let style = if face.pose == Pose::Empty { FAINT } else { of_tint(face.tint) };
    let slot = face.slot.map(|slot| painted(&format!("{slot}: "), FAINT)).unwrap_or_default();
    slot + &painted(&format!("{}{other}", face.name), style) + &count
}

fn remarks(face: &Face) -> Vec<String> {
    let pose = if face.pose == Pose::Empty { Some("empty") } else { face.pose_name };
    let notes = pose.into_iter().chain(face.notes.iter().map(String::as_str));
    let stats = face.stats.iter().map(counter);
    stats.chain(notes.map(|note| painted(note, STRONG))).collect()
}

fn briefly(face: &Face, is_for_sale: bool) -> String {
    // What is in play has been paid for.
    let price = face.cost.as_ref().filter(|_| is_for_sale);
    let all: Vec<String> =
        price.map(|it| format!("cost {it}")).into_iter().chain(remarks(face)).collect();
    if all.is_empty() { title(face) } else { format!("{} [{}]", title(face), all.join(", ")) }
}

/// A line or so for each card, with no more than `most` characters of its text.
fn draw_cards(out: &mut dyn Write, indent: &str, faces: &[Face], most: usize) -> io::Result<()> {
    let faces = joined(faces);
    let widest = faces.iter().map(|face| width(&title(face))).max().unwrap_or_default();
    for face in &faces {
        let cost = face.cost.as_ref().map(|cost| format!("cost {cost:<2} ")).unwrap_or_default();
        let start = format!("{indent}{}  {cost}", padded(&title(face), widest));
        let mut text = face.text.join(" · ");
        if let Some((end, _)) = text.char_indices().nth(most) {
            text.replace_range(end.., "…");
        }
        let remarks = remarks(face);
        let remarks = (!remarks.is_empty()).then(|| format!("[{}]", remarks.join(", ")));
        let words = text.split_whitespace().map(|word| painted(word, Style::new()));
        flow(out, &start, remarks.into_iter().chain(words), " ")?;
    }
    Ok(())
}

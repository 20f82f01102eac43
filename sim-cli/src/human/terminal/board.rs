//! A board in characters.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::Style;
use winrate_engine::Seat;
use winrate_engine::scene::{Board, Path, Point, Site, Tile};

use super::style::{FAINT, flow, of_seat, of_tint, painted};
use crate::human::names::Names;

const COLUMNS_PER_STEP: i32 = 6;

/// Short texts, by their row and first column.
#[derive(Default)]
struct Canvas(BTreeMap<(i32, i32), (String, Style)>);

impl Canvas {
    fn centre(&mut self, (row, column): (i32, i32), text: impl Into<String>, style: Style) {
        let text = text.into();
        self.0.insert((row, column - text.chars().count() as i32 / 2), (text, style));
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let left = self.0.keys().map(|&(_, column)| column).min().unwrap_or_default();
        let (mut row, mut column) = (self.0.keys().next().map_or(0, |first| first.0), left);
        for (&(own_row, own_column), (text, style)) in &self.0 {
            if own_row > row {
                write!(out, "{}", "\n".repeat((own_row - row) as usize))?;
                (row, column) = (own_row, left);
            }
            let gap = (own_column - column).max(0);
            write!(out, "{}{}", " ".repeat(gap as usize), painted(text, *style))?;
            column += gap + text.chars().count() as i32;
        }
        writeln!(out)
    }
}

/// The row and column of a point. Every edge takes one row between its corners, whether it rises
/// by one step of the lattice or by two.
fn cell([x, y]: Point) -> (i32, i32) {
    let y = i32::from(y);
    (4 * y.div_euclid(3) + [0, 1, 3][y.rem_euclid(3) as usize], i32::from(x) * COLUMNS_PER_STEP)
}

fn halfway([from, to]: [Point; 2]) -> (i32, i32) {
    let (from, to) = (cell(from), cell(to));
    ((from.0 + to.0) / 2, (from.1 + to.1) / 2)
}

/// Writes a board with its legend. The room that `active` has to build is marked.
pub fn draw_board(
    out: &mut dyn Write,
    board: &Board,
    names: &Names,
    active: Option<Seat>,
) -> io::Result<()> {
    let mut canvas = Canvas::default();
    board.tiles.iter().for_each(|tile| draw_tile(&mut canvas, tile));
    for path in &board.paths {
        let has_sign = board.signs.iter().any(|sign| sign.ends == path.ends);
        draw_path(&mut canvas, path, active, has_sign);
    }
    board.sites.iter().for_each(|site| draw_site(&mut canvas, site, active));
    for sign in &board.signs {
        let ((row, column), (edge_row, edge_column)) = (cell(sign.at), halfway(sign.ends));
        let (down, right) = ((row - edge_row).signum(), (column - edge_column).signum());
        let text = format!("<{}>", sign.lines.join(" "));
        let reach = text.chars().count() as i32 / 2 + if down == 0 { 3 } else { 0 };
        canvas.centre(
            (edge_row + 2 * down, edge_column + right * reach.max(3)),
            text,
            of_tint(sign.tint),
        );
    }
    canvas.write(out)?;

    let owners =
        names.seats().map(|seat| painted(&format!("{seat} {}", names.of(seat)), of_seat(seat)));
    let room =
        active.map(|seat| painted(&format!("* room for {} to build", names.of(seat)), FAINT));
    let legend = board.legend.split("; ").map(|part| painted(part, FAINT));
    flow(out, "", owners.chain(legend).chain(room), " · ")
}

fn draw_tile(canvas: &mut Canvas, tile: &Tile) {
    let (row, column) = cell(tile.at);
    let style = of_tint(tile.tint);
    let (face, style) = match tile.token {
        Some(token) if token.is_lit => (format!("{} {}", tile.name, token.number), style.invert()),
        Some(token) => (format!("{} {}", tile.name, token.number), style),
        None => (tile.name.clone(), style),
    };
    canvas.centre((row - 1, column), format!("#{}", tile.id), FAINT);
    canvas.centre((row, column), face, style);
    if let Some(pawn) = &tile.pawn {
        canvas.centre((row + 1, column), pawn.to_uppercase(), Style::new().invert());
    }
}

fn draw_path(canvas: &mut Canvas, path: &Path, active: Option<Seat>, has_sign: bool) {
    let [[x, y], [other_x, other_y]] = path.ends;
    let stroke = match ((other_x - x) * (other_y - y)).signum() {
        0 => '|',
        1 => '\\',
        _ => '/',
    };
    let (text, style) = match (path.owner, active.filter(|_| path.is_vacant)) {
        (Some(owner), _) if stroke == '|' => (owner.to_string(), of_seat(owner).invert()),
        (Some(owner), _) => (format!("{stroke}{owner}{stroke}"), of_seat(owner).invert()),
        (None, Some(builder)) => ("*".to_owned(), of_seat(builder)),
        (None, None) if has_sign => ("~".to_owned(), Style::new().bold()),
        (None, None) => (stroke.to_string(), FAINT),
    };
    canvas.centre(halfway(path.ends), text, style);
}

fn draw_site(canvas: &mut Canvas, site: &Site, active: Option<Seat>) {
    let (text, style) = match (site.piece, active.filter(|_| site.is_vacant)) {
        (Some(piece), _) => {
            let letter = piece.name.get(..1).unwrap_or_default().to_uppercase();
            (format!("{letter}{}:{}", piece.owner, site.id), of_seat(piece.owner).invert())
        }
        (None, Some(builder)) => (format!("*{}", site.id), of_seat(builder)),
        (None, None) => (site.id.clone(), FAINT),
    };
    canvas.centre(cell(site.at), text, style);
}

//! The dice game Pig, with winrate's commands.

mod bot;
mod rules;

fn main() -> std::process::ExitCode {
    let hold = |[at]: [f64; 1]| bot::HoldAt(at as i32);
    let pig = winrate::Listing::new().bot_with("hold", "banks at a sum", [("at", 20.0)], hold);
    winrate::main(winrate::Registry::default().with::<rules::Pig>(pig))
}

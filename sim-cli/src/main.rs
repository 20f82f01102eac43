//! The `winrate` command, with the built-in games.

fn main() -> std::process::ExitCode {
    winrate::main(winrate::Registry::built_in())
}

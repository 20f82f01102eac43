//! What is known of a bot that is written in Rust, before it is made.

/// A built-in bot that is not a strategy file.
#[derive(Clone, Debug)]
pub struct RustBot {
    /// Its name on the command line.
    pub name: &'static str,
    /// Rises whenever it would play other games from the same seed. Results hold it by name alone.
    pub revision: u32,
    /// One line that describes it.
    pub about: &'static str,
    /// The parameters that it takes, besides `name`.
    pub parameters: Vec<&'static str>,
    /// Whether it plays in a run that names no bot.
    pub is_default: bool,
}

impl RustBot {
    /// A fast one in its first revision.
    pub fn new(name: &'static str, about: &'static str) -> RustBot {
        RustBot { name, revision: 0, about, parameters: Vec::new(), is_default: true }
    }

    /// A slow one, which plays only when it is named.
    pub(super) fn slow(
        name: &'static str,
        about: &'static str,
        parameters: &[&'static str],
    ) -> RustBot {
        RustBot { parameters: parameters.to_vec(), is_default: false, ..RustBot::new(name, about) }
    }
}

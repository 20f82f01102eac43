//! A stored experiment may name programs, which only its reader can vouch for.

use winrate_engine::InputError;
use winrate_engine::internal::listed;
use winrate_strategies::internal::Experiment;

/// Leave to run what a file holds.
#[derive(Clone, Copy, Debug)]
pub struct Trust {
    /// Whether its programs (`exec:`) may be started.
    pub allow_exec: bool,
}

impl Trust {
    /// For programs that the user has named in this very command.
    pub const TYPED: Trust = Trust { allow_exec: true };

    /// Refuses a stored experiment that runs programs, unless the user allows them.
    pub fn check(self, stored: &Experiment) -> Result<(), InputError> {
        if self.allow_exec || !stored.runs_program() {
            return Ok(());
        }
        let programs = stored.specs().filter(|bot| bot.runs_program()).map(|bot| {
            let command = bot.program.as_ref().map_or("", |program| &program.command);
            format!("the bot {} is a program, stored as `{command}`", bot.name)
        });
        Err(InputError::new(listed(programs, "and"))
            .with_help("if you trust all the stored commands, add --allow-exec"))
    }
}

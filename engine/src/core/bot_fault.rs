//! Why a bot has no move.

/// Why a bot has no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct BotFault {
    cause: Box<str>,
    pub(crate) is_fatal: bool,
}

impl BotFault {
    /// A fault that forfeits this game. The run goes on.
    pub fn forfeit(cause: impl Into<String>) -> BotFault {
        BotFault { cause: cause.into().into(), is_fatal: false }
    }

    /// A fault that stops the run.
    pub fn fatal(cause: impl Into<String>) -> BotFault {
        BotFault { cause: cause.into().into(), is_fatal: true }
    }
}

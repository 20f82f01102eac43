//! One Lua for each thread, started at the first call, with limits on what a call may use.

use std::cell::{Cell, OnceCell};

use mlua::chunk::ChunkMode;
use mlua::debug::{Debug, DebugEvent};
use mlua::{Function, HookTriggers, Lua, LuaOptions, StdLib, Table, Value, VmState};

use super::limits::{self, spend};
use crate::games::weiss::cards::glossary::VOCABULARY;
use crate::input::did_you_mean;

const INSTRUCTIONS_PER_HOOK: u32 = 100;
const MAX_MEMORY: usize = 1 << 20;
/// What Lua calls the script in its own messages.
const CHUNK: &str = "script";

thread_local! {
    static SANDBOX: OnceCell<mlua::Result<Sandbox>> = const { OnceCell::new() };
    /// The script's line that ran last. A lack of memory comes with none.
    static LINE: Cell<usize> = const { Cell::new(0) };
}

#[cfg(test)]
pub fn has_started() -> bool {
    SANDBOX.with(|sandbox| sandbox.get().is_some())
}

pub(super) struct Sandbox {
    pub(super) lua: Lua,
    globals_of_a_call: Function,
}

pub(super) fn blame_line(line: usize) {
    LINE.set(line);
}

fn hook(_: &Lua, debug: &Debug<'_>) -> mlua::Result<VmState> {
    if debug.event() == DebugEvent::Count {
        spend(INSTRUCTIONS_PER_HOOK)?;
    } else if debug.source().short_src.as_deref() == Some(CHUNK) {
        LINE.set(debug.current_line().unwrap_or_default());
    }
    Ok(VmState::Continue)
}

fn unknown_member(_: &Lua, (name, key, members): (String, Value, Table)) -> mlua::Result<()> {
    let mut known: Vec<String> =
        members.pairs::<String, Value>().flatten().map(|(key, _)| key).collect();
    known.sort();
    let key = if key.is_string() { key.to_string()? } else { key.type_name().to_owned() };
    Err(mlua::Error::runtime(format!("`{name}` has no `{key}`; {}", did_you_mean(&key, &known))))
}

impl Sandbox {
    fn start() -> mlua::Result<Sandbox> {
        let lua = Lua::new_with(StdLib::MATH | StdLib::TABLE, LuaOptions::new())?;
        let enums = lua.create_table()?;
        for group in VOCABULARY {
            let member = |entry: &crate::games::weiss::cards::notation::Entry| match entry
                .takes_arguments()
            {
                true => (entry.word.to_owned(), entry.word),
                false => (entry.word.to_uppercase(), entry.word),
            };
            enums.set(group.in_lua, lua.create_table_from(group.words.iter().map(member))?)?;
        }
        let prelude = lua.load(include_str!("prelude.lua")).set_name("=prelude");
        let globals_of_a_call = prelude.call((enums, lua.create_function(unknown_member)?))?;
        lua.gc_collect()?;
        lua.set_memory_limit(lua.used_memory() + MAX_MEMORY)?;
        Ok(Sandbox { lua, globals_of_a_call })
    }

    /// Does one call of the script `name`, within the limits. A call inside another shares them.
    pub(super) fn run<T>(
        name: &str,
        call: impl FnOnce(&Sandbox) -> mlua::Result<T>,
    ) -> Result<T, String> {
        let (is_outermost, outer_line) = (limits::begin_call(), LINE.replace(1));
        let result = SANDBOX.with(|sandbox| {
            let sandbox = sandbox.get_or_init(Sandbox::start).as_ref().map_err(Clone::clone)?;
            if is_outermost {
                // Setting the hook starts its count afresh, so no call depends on the one before.
                let triggers =
                    HookTriggers::EVERY_LINE.every_nth_instruction(INSTRUCTIONS_PER_HOOK);
                sandbox.lua.set_hook(triggers, hook)?;
            }
            call(sandbox).and_then(|result| spend(0).map(|()| result))
        });
        if is_outermost {
            limits::end_call();
        }
        let line = LINE.replace(outer_line);
        result.map_err(|error| in_words(name, line, &error))
    }

    pub(super) fn compile(&self, text: &str) -> mlua::Result<Vec<u8>> {
        let chunk = self.lua.load(text).set_name(format!("={CHUNK}")).set_mode(ChunkMode::Text);
        Ok(chunk.into_function()?.dump(false))
    }

    /// Runs a script from its top with globals of its own, and gives the table that it returns.
    pub(super) fn module(&self, bytecode: &[u8], ask: Option<Function>) -> mlua::Result<Table> {
        let globals: Table = self.globals_of_a_call.call(ask)?;
        match self
            .lua
            .load(bytecode)
            .set_mode(ChunkMode::Binary)
            .set_environment(globals)
            .call(())?
        {
            Value::Table(module) => Ok(module),
            _ => Err(mlua::Error::runtime("a script ends with `return { ... }`")),
        }
    }
}

fn in_words(name: &str, line: usize, error: &mlua::Error) -> String {
    const MOST_SHOWN: usize = 400;
    let cause = match error {
        mlua::Error::CallbackError { cause, .. } => return in_words(name, line, cause),
        mlua::Error::MemoryError(_) => {
            format!("it took more than the limit of {} KiB of memory", MAX_MEMORY / 1024)
        }
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.clone()
        }
        _ => error.to_string(),
    };
    let cause = cause.lines().next().unwrap_or_default();
    // Lua begins its own messages with a place.
    let placed = |chunk: &str| {
        let (line, cause) = cause.strip_prefix(chunk)?.strip_prefix(':')?.split_once(": ")?;
        Some((line.parse().ok()?, cause))
    };
    let in_prelude = || placed("prelude").map(|(_, cause)| (line, cause));
    let (line, cause) = placed(CHUNK).or_else(in_prelude).unwrap_or((line, cause));
    let cause: String = cause.chars().take(MOST_SHOWN).collect();
    crate::input::names::printable(&format!("{name}, line {line}: {cause}"))
}

//! Loads a script, calls its functions, and answers what they ask of `Duel`.

use std::sync::Arc;

use mlua::{Function, IntoLua, Lua, Table, Value};

use super::super::position::{Position, Scope};
use super::Script;
use super::limits::spend;
use super::sandbox::{Sandbox, blame_line};
use super::terms::{self, wrong};
use crate::InputError;
use crate::games::weiss::cards::notation::{Argument, Form, Notation, Term, none_left};
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::{Ability, Amount, Cards, Condition, Step, Who, Zone};
use crate::games::weiss::compile::Compiler;
use crate::games::weiss::compile::program::{Op, Topic};
use crate::input::Source;
use crate::sorting;

const MAX_SCRIPT_BYTES: usize = 64 * 1024;
const MAX_ABILITIES: usize = 16;
/// What a question to `Duel`, and each card in its answer, counts as.
const INSTRUCTIONS_PER_QUESTION: u32 = 200;
const INSTRUCTIONS_PER_CARD: u32 = 50;

impl Script {
    pub fn load(source: &Arc<Source>) -> Result<Script, InputError> {
        let name = source.name().to_owned();
        if source.text().len() > MAX_SCRIPT_BYTES {
            let limit = MAX_SCRIPT_BYTES / 1024;
            return Err(InputError::new(format!("{name} is larger than the limit of {limit} KiB")));
        }
        let loaded = Sandbox::run(source.name(), |sandbox| {
            let bytecode = sandbox.compile(source.text())?;
            let module = sandbox.module(&bytecode, None)?;
            let (abilities, grants) =
                (abilities(&module, "abilities")?, abilities(&module, "grants")?);
            Ok(Script { name, abilities, grants, functions: functions(&module)?, bytecode })
        });
        loaded.map_err(InputError::new)
    }
}

fn abilities(module: &Table, key: &str) -> mlua::Result<Vec<Ability>> {
    let list = match module.raw_get(key)? {
        Value::Nil => return Ok(Vec::new()),
        Value::Table(list) if list.pairs::<Value, Value>().count() == list.raw_len() => list,
        _ => {
            return Err(wrong(format!(
                "`{key}` is a list: write `{key} = {{ {{ kind = ... }} }}`"
            )));
        }
    };
    if list.raw_len() > MAX_ABILITIES {
        return Err(wrong(format!("`{key}` lists at most {MAX_ABILITIES} abilities")));
    }
    list.sequence_values().map(|value| terms::ability(&value?)).collect()
}

fn functions(module: &Table) -> mlua::Result<Vec<String>> {
    let mut members = module.pairs::<String, Value>().collect::<mlua::Result<Vec<_>>>()?;
    members.retain(|(key, _)| key != "abilities" && key != "grants");
    sorting::by(&mut members, |(a, _), (b, _)| a.cmp(b));
    let name = |(key, value): (String, Value)| match value {
        Value::Function(_) => Ok(key),
        _ => Err(wrong(format!("`{key}` is not `abilities`, `grants` or a function"))),
    };
    members.into_iter().map(name).collect()
}

/// One call of a script's function.
struct Call<'a> {
    position: Position<'a>,
    scope: &'a Scope<'a>,
    home: Piece,
}

pub fn steps(
    position: Position<'_>,
    scope: &Scope<'_>,
    home: Piece,
    function: &str,
) -> Result<Box<[Op]>, String> {
    Call { position, scope, home }.make(function, |value| {
        let steps =
            if value.is_nil() { Vec::new() } else { vec![Step::read(&terms::term(&value)?)?] };
        Compiler::for_script(position.table, home).effect(steps).map_err(wrong)
    })
}

pub fn truth(
    position: Position<'_>,
    scope: &Scope<'_>,
    home: Piece,
    function: &str,
) -> Result<bool, String> {
    Call { position, scope, home }.make(function, |value| match value {
        Value::Boolean(truth) => Ok(truth),
        Value::Nil => Ok(false),
        _ => Err(wrong(format!("expected true or false, found {}", value.type_name()))),
    })
}

pub fn number(
    position: Position<'_>,
    scope: &Scope<'_>,
    home: Piece,
    function: &str,
) -> Result<i32, String> {
    Call { position, scope, home }.make(function, |value| terms::whole_number(&value))
}

impl Call<'_> {
    fn make<T>(
        &self,
        name: &str,
        read: impl FnOnce(Value) -> mlua::Result<T>,
    ) -> Result<T, String> {
        let script = self.position.table.prints.scripts[self.home].as_deref();
        let script = script.expect("the compiler found the function");
        Sandbox::run(&script.name, |sandbox| {
            sandbox.lua.scope(|scope| {
                let ask =
                    scope.create_function(|lua, question: Value| self.answer(lua, &question))?;
                let function: Function =
                    sandbox.module(&script.bytecode, Some(ask))?.raw_get(name)?;
                read(function.call(())?).map_err(|error| match error {
                    mlua::Error::RuntimeError(cause) => {
                        blame_line(function.info().line_defined.unwrap_or_default());
                        wrong(format!("in what `{name}` returns: {cause}"))
                    }
                    other => other,
                })
            })
        })
    }

    fn answer(&self, lua: &Lua, question: &Value) -> mlua::Result<Value> {
        spend(INSTRUCTIONS_PER_QUESTION)?;
        let question = &terms::term(question)?;
        let Form::Word(word, terms) = &question.form else { return Ok(Value::Nil) };
        let (terms, state) = (&mut &terms[..], self.position.state);
        let mut compiler = Compiler::for_script(self.position.table, self.home);
        let answer = match word.as_str() {
            "card" => {
                let first = self.select(&Cards::taken(terms, question)?)?.first();
                first.map(|card| self.describe(lua, card)).transpose()?.into_lua(lua)
            }
            "cards" => {
                let cards = self.in_order(self.select(&Cards::taken(terms, question)?)?);
                let cards = cards.into_iter().map(|card| self.describe(lua, card));
                cards.collect::<mlua::Result<Vec<_>>>()?.into_lua(lua)
            }
            "count" => self.select(&Cards::taken(terms, question)?)?.len().into_lua(lua),
            "zone_count" => self.zone_count(terms, question)?.into_lua(lua),
            "holds" => {
                let test = compiler.test(&Condition::taken(terms, question)?).map_err(wrong)?;
                self.position.holds(&test, self.scope).into_lua(lua)
            }
            "amount" => {
                let number = compiler.number(&Amount::taken(terms, question)?).map_err(wrong)?;
                self.position.number(&number, self.scope).into_lua(lua)
            }
            "level" => {
                let player = self.scope.master.meaning(Who::taken(terms, question)?);
                state.size(player, Zone::Level).into_lua(lua)
            }
            "phase" => state.turn.phase.to_string().into_lua(lua),
            _ => state.turn.number.into_lua(lua),
        };
        none_left(terms, word)?;
        answer
    }

    fn zone_count(&self, terms: &mut &[Term], question: &Term) -> mlua::Result<usize> {
        let (who, zone) = (Who::taken(terms, question)?, Zone::taken(terms, question)?);
        let conditions: Vec<Condition> = Vec::taken(terms, question)?;
        let (mine, theirs) = (Cards::My(zone, conditions.clone()), Cards::Their(zone, conditions));
        let cards = match who {
            Who::Me => mine,
            Who::Opponent => theirs,
            Who::Anyone => Cards::Both(vec![mine, theirs]),
        };
        Ok(self.select(&cards)?.len())
    }

    fn select(&self, cards: &Cards) -> mlua::Result<Pieces> {
        let query =
            Compiler::for_script(self.position.table, self.home).query(cards).map_err(wrong)?;
        Ok(self.position.select(&query, self.scope))
    }

    /// The master's first. Within a zone that keeps an order, from the top; on the stage, by slot.
    fn in_order(&self, cards: Pieces) -> Vec<Piece> {
        let state = self.position.state;
        let mut cards: Vec<Piece> = cards.iter().collect();
        cards.sort_by_cached_key(|&card| {
            let zone = state.zone_of(card);
            let depth = match zone.is_ordered() {
                true => {
                    state.pile(card.owner(), zone).iter().rev().position(|&other| other == card)
                }
                false => state.slot(card).map(|slot| slot as usize),
            };
            (card.owner() != self.scope.master, zone as u8, depth)
        });
        cards
    }

    /// A card as a table, which also serves as search criteria for that card alone.
    fn describe(&self, lua: &Lua, piece: Piece) -> mlua::Result<Table> {
        spend(INSTRUCTIONS_PER_CARD)?;
        let (position, card) = (self.position, self.position.table.prints.card(piece));
        let table = lua.create_table()?;
        table.raw_set("word", "id")?;
        table.raw_set(1, piece.index())?;
        table.raw_set("id", piece.index())?;
        table.raw_set("code", card.code.as_str())?;
        table.raw_set("name", card.name.as_str())?;
        table.raw_set("name_ja", card.name_ja.as_deref())?;
        table.raw_set("type", card.card_type.to_string())?;
        table.raw_set("color", card.color.to_string())?;
        table.raw_set("traits", card.traits.clone())?;
        table.raw_set(
            "triggers",
            card.triggers.iter().map(ToString::to_string).collect::<Vec<_>>(),
        )?;
        table.raw_set("zone", position.state.zone_of(piece).to_string())?;
        table.raw_set("slot", position.state.slot(piece).map(|slot| slot.to_string()))?;
        table.raw_set("is_mine", piece.owner() == self.scope.master)?;
        let numbers = [
            ("level", Topic::LEVEL),
            ("cost", Topic::COST),
            ("power", Topic::POWER),
            ("soul", Topic::SOUL),
        ];
        for (key, topic) in numbers {
            table.raw_set(key, position.statistic(topic, piece, self.scope.depth))?;
        }
        Ok(table)
    }
}

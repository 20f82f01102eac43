//! Terms such as `draw(1)`: the one form in which rules files and scripts give abilities.

use std::fmt;
use std::ops::Range;

use crate::input::did_you_mean;
use crate::input::names::same_name;

/// No number in an ability is larger, so that no sum of them overflows.
pub const MAX_NUMBER: i32 = 1_000_000;

/// The words that are written between their arguments, the loosest first.
pub(super) const OPERATORS: [&[(&str, &str)]; 5] = [
    &[("or", "any_of")],
    &[("and", "all_of")],
    &[(">=", "at_least"), ("<=", "at_most"), ("==", "equal"), (">", "above"), ("<", "below")],
    &[("+", "plus"), ("-", "minus")],
    &[("*", "times"), ("/", "over")],
];

/// A word with its arguments, a number or a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub form: Form,
    /// Where it was written.
    pub span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Number(i32),
    Text(String),
    Word(String, Vec<Term>),
}

/// What is wrong with a term.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub message: String,
    pub help: Option<String>,
    pub span: Range<usize>,
}

impl Mistake {
    pub fn with_help(self, help: impl Into<String>) -> Mistake {
        Mistake { help: Some(help.into()), ..self }
    }
}

impl From<Form> for Term {
    fn from(form: Form) -> Term {
        Term { form, span: 0..0 }
    }
}

impl Term {
    pub fn word(word: &str, arguments: Vec<Term>) -> Term {
        Form::Word(word.to_owned(), arguments).into()
    }

    /// Whether it has one of these words anywhere.
    pub(crate) fn says(&self, words: &[&str]) -> bool {
        let Form::Word(word, terms) = &self.form else { return false };
        words.contains(&word.as_str()) || terms.iter().any(|term| term.says(words))
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake { message: message.into(), help: None, span: self.span.clone() }
    }

    /// Which of the `words` this is, and its arguments. A bare number or ability stands for the
    /// word that takes one.
    pub(super) fn among(&self, noun: &str, words: &[Entry]) -> Result<(&str, &[Term]), Mistake> {
        let find = |name: &str| words.iter().find(|entry| same_name(entry.word, name));
        let itself = std::slice::from_ref(self);
        let (name, arguments) = match &self.form {
            Form::Number(_) if find("number").is_some() => ("number", itself),
            Form::Word(word, _) if word == "ability" && find("gains").is_some() => {
                ("gains", itself)
            }
            Form::Word(word, arguments) => (word.as_str(), &arguments[..]),
            Form::Text(text) => (text.as_str(), &[][..]),
            Form::Number(_) => return Err(self.mistake(format!("expected {noun}, not a number"))),
        };
        find(name).map(|entry| (entry.word, arguments)).ok_or_else(|| {
            let known: Vec<&str> = words.iter().map(|entry| entry.word).collect();
            self.mistake(format!("unknown {noun} `{name}`")).with_help(did_you_mean(name, &known))
        })
    }

    fn operator(&self) -> Option<(usize, &'static str, &[Term])> {
        let Form::Word(word, arguments) = &self.form else { return None };
        OPERATORS.iter().enumerate().filter(|_| arguments.len() > 1).find_map(|(rank, signs)| {
            let (sign, _) = signs.iter().find(|(_, name)| name == word)?;
            Some((rank, *sign, &arguments[..]))
        })
    }

    /// Writes it, in parentheses if it binds more loosely than `rank`.
    fn write_within(&self, f: &mut fmt::Formatter<'_>, rank: usize) -> fmt::Result {
        match self.operator() {
            Some((own, ..)) if own < rank => write!(f, "({self})"),
            _ => write!(f, "{self}"),
        }
    }
}

pub(super) fn joined(terms: &[Term], separator: &str) -> String {
    terms.iter().map(Term::to_string).collect::<Vec<_>>().join(separator)
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((rank, sign, operands)) = self.operator() {
            operands[0].write_within(f, rank + 1)?;
            return operands[1..].iter().try_for_each(|operand| {
                write!(f, " {sign} ")?;
                operand.write_within(f, rank + 1)
            });
        }
        match &self.form {
            Form::Number(number) => write!(f, "{number}"),
            Form::Text(text) => write!(f, "\"{}\"", text.replace('"', "\"\"")),
            Form::Word(word, arguments) => match (word.as_str(), &arguments[..]) {
                ("number" | "gains", [only]) => write!(f, "{only}"),
                ("is_not", [only]) => {
                    f.write_str("not ")?;
                    only.write_within(f, OPERATORS.len())
                }
                ("steps", _) => write!(f, "[{}]", joined(arguments, ", ")),
                ("ability", _) => write!(f, "{{{}}}", super::ability::clauses_in_words(arguments)),
                (_, []) => f.write_str(word),
                _ => write!(f, "{word}({})", joined(arguments, ", ")),
            },
        }
    }
}

/// One word, as the manual lists it.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub word: &'static str,
    pub about: &'static str,
    pub(super) arguments: &'static [fn() -> String],
}

impl Entry {
    #[cfg(feature = "lua")]
    pub fn takes_arguments(&self) -> bool {
        !self.arguments.is_empty()
    }

    /// The word and the kinds of its arguments, as in `send(CARDS, DESTINATION)`.
    pub fn usage(&self) -> String {
        let arguments: Vec<String> = self.arguments.iter().map(|usage| usage()).collect();
        match arguments.is_empty() {
            true => self.word.to_owned(),
            false => format!("{}({})", self.word, arguments.join(", ")),
        }
    }
}

/// What is written as one term.
pub trait Notation: Sized {
    /// What messages call it.
    const NOUN: &'static str;
    /// Its words, if it is a choice among some.
    const WORDS: &'static [Entry] = &[];

    fn read(term: &Term) -> Result<Self, Mistake>;

    fn write(&self) -> Term;
}

/// What a word takes: one term, perhaps one, or all that are left.
pub trait Argument: Sized {
    fn taken(terms: &mut &[Term], of: &Term) -> Result<Self, Mistake>;

    fn put(&self, terms: &mut Vec<Term>);

    fn usage() -> String;
}

impl<T: Notation> Argument for T {
    fn taken(terms: &mut &[Term], of: &Term) -> Result<T, Mistake> {
        let missing = || of.mistake(format!("`{of}` lacks its {}", T::NOUN));
        T::read(terms.split_off_first().ok_or_else(missing)?)
    }

    fn put(&self, terms: &mut Vec<Term>) {
        terms.push(self.write());
    }

    fn usage() -> String {
        T::NOUN.rsplit(' ').next().unwrap_or_default().to_uppercase()
    }
}

impl<T: Notation> Argument for Option<T> {
    fn taken(terms: &mut &[Term], _: &Term) -> Result<Self, Mistake> {
        terms.split_off_first().map(T::read).transpose()
    }

    fn put(&self, terms: &mut Vec<Term>) {
        terms.extend(self.iter().map(T::write));
    }

    fn usage() -> String {
        format!("[{}]", T::usage())
    }
}

impl<T: Notation> Argument for Vec<T> {
    fn taken(terms: &mut &[Term], _: &Term) -> Result<Self, Mistake> {
        std::mem::take(terms).iter().map(T::read).collect()
    }

    fn put(&self, terms: &mut Vec<Term>) {
        terms.extend(self.iter().map(T::write));
    }

    fn usage() -> String {
        format!("{}...", T::usage())
    }
}

impl<T: Notation> Notation for Box<T> {
    const NOUN: &'static str = T::NOUN;

    fn read(term: &Term) -> Result<Self, Mistake> {
        T::read(term).map(Box::new)
    }

    fn write(&self) -> Term {
        T::write(self)
    }
}

impl Notation for i32 {
    const NOUN: &'static str = "number";

    fn read(term: &Term) -> Result<i32, Mistake> {
        match term.form {
            Form::Number(number) if (-MAX_NUMBER..=MAX_NUMBER).contains(&number) => Ok(number),
            _ => Err(term.mistake(format!(
                "expected a whole number from -{MAX_NUMBER} to {MAX_NUMBER}, found `{term}`"
            ))),
        }
    }

    fn write(&self) -> Term {
        Form::Number(*self).into()
    }
}

impl Notation for String {
    const NOUN: &'static str = "name";

    fn read(term: &Term) -> Result<String, Mistake> {
        match &term.form {
            Form::Text(text) => Ok(text.clone()),
            Form::Word(word, arguments) if arguments.is_empty() => Ok(word.clone()),
            _ => Err(term
                .mistake(format!("expected a name, found `{term}`"))
                .with_help("put it in quotes")),
        }
    }

    fn write(&self) -> Term {
        Form::Text(self.clone()).into()
    }
}

pub fn none_left(terms: &[Term], word: &str) -> Result<(), Mistake> {
    terms.first().map_or(Ok(()), |extra| {
        Err(extra
            .mistake(format!("`{word}` takes no more arguments"))
            .with_help("`winrate list weiss` shows what each word takes"))
    })
}

/// Declares enums whose variants are words, with their [`Notation`].
macro_rules! words {
    ($(
        $(#[$meta:meta])*
        pub enum $name:ident($noun:literal) {$(
            #[doc = $about:literal]
            $variant:ident $(($a:ty $(, $b:ty $(, $c:ty)?)?))? = $word:literal,
        )*}
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $name {$(
            #[doc = $about]
            $variant $(($a $(, $b $(, $c)?)?))?,
        )*}

        const _: () = {
            #[allow(unused_imports, reason = "some enums have no word with an argument")]
            use super::notation::{Argument, Entry, Mistake, Notation, Term, none_left};

            impl Notation for $name {
                const NOUN: &'static str = $noun;
                const WORDS: &'static [Entry] = &[$(Entry {
                    word: $word,
                    about: $about.trim_ascii(),
                    arguments: &[$(<$a>::usage $(, <$b>::usage $(, <$c>::usage)?)?)?],
                }),*];

                fn read(term: &Term) -> Result<Self, Mistake> {
                    let (word, mut terms) = term.among($noun, Self::WORDS)?;
                    let terms = &mut terms;
                    let read = match word {
                        $($word => Self::$variant $((
                            <$a>::taken(terms, term)?
                            $(, <$b>::taken(terms, term)? $(, <$c>::taken(terms, term)?)?)?
                        ))?,)*
                        _ => unreachable!("`among` gives one of the words"),
                    };
                    none_left(terms, word).map(|()| read)
                }

                fn write(&self) -> Term {
                    let mut terms = Vec::new();
                    let _terms = &mut terms;
                    let word = match self {$(
                        Self::$variant $((
                            words!(@bind a $a) $(, words!(@bind b $b) $(, words!(@bind c $c))?)?
                        ))? => {
                            $(<$a>::put(a, _terms);
                            $(<$b>::put(b, _terms); $(<$c>::put(c, _terms);)?)?)?
                            $word
                        }
                    )*};
                    Term::word(word, terms)
                }
            }

            impl std::fmt::Display for $name {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    self.write().fmt(f)
                }
            }
        };
    )*};
    (@bind $binding:ident $type:ty) => { $binding };
}

pub(super) use words;

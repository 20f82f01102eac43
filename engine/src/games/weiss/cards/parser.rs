//! Reads an ability's text into a term.

use super::ability::CLAUSES;
use super::notation::{Form, Mistake, OPERATORS, Term};

/// How deep terms may nest, and so how deep everything that walks them recurses.
pub const MAX_DEPTH: usize = 24;

const COMPARISONS: usize = 2;

pub fn ability(text: &str) -> Result<Term, Mistake> {
    let mut parser = Parser { text, at: 0, depth: 0 };
    let ability = parser.ability()?;
    match parser.rest().is_empty() {
        true => Ok(ability),
        false => Err(parser.expected("`,`, `label`, `in`, `limit`, `if`, `cost` or `do`")),
    }
}

pub fn too_deep() -> String {
    format!("an ability nests at most {MAX_DEPTH} deep")
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl<'a> Parser<'a> {
    /// What is left, after skipping spaces.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn next_word(&mut self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())]
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_next = match token.starts_with(is_in_word) {
            true => self.next_word().eq_ignore_ascii_case(token),
            false => self.rest().starts_with(token),
        };
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    fn mistake(&mut self, message: String) -> Mistake {
        let length = self.next_word().len().max(1);
        Mistake { message, help: None, span: self.at..(self.at + length).min(self.text.len()) }
    }

    fn expected(&mut self, wanted: &str) -> Mistake {
        self.mistake(format!("expected {wanted}"))
    }

    fn close(&mut self, bracket: &str) -> Result<(), Mistake> {
        if self.eat(bracket) { Ok(()) } else { Err(self.expected(&format!("`{bracket}`"))) }
    }

    fn word(&self, start: usize, word: &str, arguments: Vec<Term>) -> Term {
        Term { span: start..self.text[..self.at].trim_end().len(), ..Term::word(word, arguments) }
    }

    fn descend(&mut self) -> Result<(), Mistake> {
        self.depth += 1;
        match self.depth > MAX_DEPTH {
            true => Err(self.mistake(too_deep())),
            false => Ok(()),
        }
    }

    fn ability(&mut self) -> Result<Term, Mistake> {
        let start = self.text.len() - self.rest().len();
        let mut clauses = vec![self.operand()?];
        loop {
            let start = self.text.len() - self.rest().len();
            let Some(clause) = CLAUSES.into_iter().find(|clause| self.eat(clause)) else { break };
            let terms = self.terms()?;
            clauses.push(self.word(start, clause, terms));
        }
        Ok(self.word(start, "ability", clauses))
    }

    fn terms(&mut self) -> Result<Vec<Term>, Mistake> {
        let mut terms = vec![self.term(0)?];
        while self.eat(",") && !self.rest().is_empty() && !self.rest().starts_with([')', ']', '}'])
        {
            terms.push(self.term(0)?);
        }
        Ok(terms)
    }

    fn terms_until(&mut self, bracket: &str) -> Result<Vec<Term>, Mistake> {
        let terms = if self.rest().starts_with(bracket) { Vec::new() } else { self.terms()? };
        self.close(bracket).map(|()| terms)
    }

    fn term(&mut self, rank: usize) -> Result<Term, Mistake> {
        let Some(signs) = OPERATORS.get(rank) else { return self.operand() };
        let (start, depth) = (self.text.len() - self.rest().len(), self.depth);
        let mut operands = vec![self.term(rank + 1)?];
        let mut joiner = None;
        while let Some(&(_, word)) = signs.iter().find(|(sign, _)| self.eat(sign)) {
            // `and` and `or` take any number of operands; the others group from the left.
            if let Some(earlier) = joiner.replace(word).filter(|_| rank >= COMPARISONS) {
                self.descend()?;
                operands = vec![self.word(start, earlier, operands)];
            }
            operands.push(self.term(rank + 1)?);
        }
        self.depth = depth;
        Ok(match joiner {
            Some(word) => self.word(start, word, operands),
            None => operands.remove(0),
        })
    }

    fn operand(&mut self) -> Result<Term, Mistake> {
        self.descend()?;
        let rest = self.rest();
        let start = self.at;
        let term = if self.eat("(") {
            let inner = self.term(0)?;
            self.close(")").map(|()| inner)?
        } else if self.eat("[") {
            let steps = self.terms_until("]")?;
            self.word(start, "steps", steps)
        } else if self.eat("{") {
            let ability = self.ability()?;
            self.close("}").map(|()| ability)?
        } else if self.eat("not") {
            let denied = self.term(COMPARISONS)?;
            self.word(start, "is_not", vec![denied])
        } else if let Some(quote) = rest.chars().next().filter(|c| "\"'".contains(*c)) {
            Term { form: Form::Text(self.quoted(quote)?), span: start..self.at }
        } else if rest.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c)) {
            Term { form: Form::Number(self.number()?), span: start..self.at }
        } else {
            let word = self.next_word();
            if word.is_empty() {
                return Err(self.expected("a word, a number or a name in quotes"));
            }
            self.at += word.len();
            let arguments = if self.eat("(") { self.terms_until(")")? } else { Vec::new() };
            self.word(start, word, arguments)
        };
        self.depth -= 1;
        Ok(term)
    }

    fn number(&mut self) -> Result<i32, Mistake> {
        let is_negative = !self.eat("+") && self.eat("-");
        let digits = self.next_word();
        let number: i32 = digits.parse().map_err(|_| self.expected("a whole number"))?;
        self.at += digits.len();
        Ok(if is_negative { -number } else { number })
    }

    /// A quote that is doubled stands for itself.
    fn quoted(&mut self, quote: char) -> Result<String, Mistake> {
        let mut text = String::new();
        loop {
            let rest = &self.text[self.at + 1..];
            let length = rest.find(quote).ok_or_else(|| self.expected("the closing quote"))?;
            text.push_str(&rest[..length]);
            self.at += length + 2;
            if !self.text[self.at..].starts_with(quote) {
                return Ok(text);
            }
            text.push(quote);
        }
    }
}

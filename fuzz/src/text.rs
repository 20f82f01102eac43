//! Damages text of any grammar. Most edits put in what has stood in a like place elsewhere, and so
//! leave a text that gets past the parser's first check.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::dice::Dice;

/// The most that one repetition adds: below the limit on a file's size, which would refuse it unread.
const MAX_BYTES: usize = 100_000;
/// The most tokens before two places that are compared, to say whether they are alike.
const CONTEXT: usize = 3;
/// Signs, controls, and characters of several bytes, some of which change length with their case.
const ODD: &str = "\"'\\()[]{}<>,.:;=-+*/#&|\n\r\t\0\u{1b} \u{a0}\u{3000}\u{feff}\u{202e}\u{301}\
    éßİẞ×–“”（）【】《》４²٣漢🂡";
const OPENERS: &str = "([{<【《“（";
const CLOSERS: &str = ")]}>】》”）";

/// Valid texts.
pub struct Corpus {
    pub inputs: Vec<String>,
    /// The bytes of the longest input.
    pub longest: usize,
    /// The tokens of the inputs, and of the texts to borrow from.
    texts: Vec<Vec<String>>,
    /// For each run of a few tokens, the texts and positions that come after it.
    sequels: BTreeMap<String, Vec<(usize, usize)>>,
}

/// Words, numbers and single signs, each with the spaces after it.
fn tokens(text: &str) -> Vec<String> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut last) = (Vec::<String>::new(), ' ');
    for c in text.chars() {
        match tokens.last_mut() {
            Some(token) if c == ' ' || is_in_word(c) && is_in_word(last) => token.push(c),
            _ => tokens.push(c.into()),
        }
        last = c;
    }
    tokens
}

fn is_among(token: &str, signs: &str) -> bool {
    token.starts_with(|c| signs.contains(c))
}

/// The tokens from `start` to the end of their item or sentence, with any brackets whole.
fn phrase(tokens: &[String], start: usize) -> Range<usize> {
    let mut depth = 0;
    let length = tokens[start..].iter().position(|token| {
        // Around spaces, `<` and `>` compare.
        let is_bracket = !["< ", "> "].contains(&token.as_str());
        depth += i32::from(is_bracket && is_among(token, OPENERS));
        depth -= i32::from(is_bracket && is_among(token, CLOSERS));
        depth < 0 || depth == 0 && is_among(token, ",;\"'\n")
    });
    start..length.map_or(tokens.len(), |length| start + length)
}

fn line(tokens: &[String], at: usize) -> Range<usize> {
    let is_break = |token: &String| token.starts_with('\n');
    let start = tokens[..at].iter().rposition(is_break).map_or(0, |before| before + 1);
    start..tokens[at..].iter().position(is_break).map_or(tokens.len(), |after| at + after + 1)
}

fn repeated(text: &str, times: usize) -> String {
    text.repeat(times.min(MAX_BYTES / text.len().max(1)))
}

/// The position of a token that starts with such a character, or else of any.
fn find(tokens: &[String], is_wanted: impl Fn(char) -> bool, dice: &mut Dice) -> usize {
    let found: Vec<usize> =
        (0..tokens.len()).filter(|&at| tokens[at].starts_with(&is_wanted)).collect();
    if found.is_empty() { dice.below(tokens.len()) } else { *dice.pick(&found) }
}

impl Corpus {
    pub fn new(inputs: Vec<String>) -> Corpus {
        let longest = inputs.iter().map(String::len).max().expect("a corpus has a text");
        let mut corpus =
            Corpus { inputs: Vec::new(), longest, texts: Vec::new(), sequels: BTreeMap::new() };
        inputs.iter().for_each(|text| corpus.learn(text));
        Corpus { inputs, ..corpus }
    }

    pub fn learn(&mut self, text: &str) {
        let tokens = tokens(text);
        for at in 0..tokens.len() {
            for count in 1..=CONTEXT {
                let sequels = self.sequels.entry(before(&tokens, at, count)).or_default();
                sequels.push((self.texts.len(), at));
            }
        }
        self.texts.extend((!tokens.is_empty()).then_some(tokens));
    }

    fn anywhere(&self, dice: &mut Dice) -> (&[String], usize) {
        let text = dice.pick(&self.texts);
        (text, dice.below(text.len()))
    }

    /// A place that comes after these `tokens`.
    fn after(&self, tokens: &str, dice: &mut Dice) -> (&[String], usize) {
        let Some(sequels) = self.sequels.get(tokens) else { return self.anywhere(dice) };
        let &(text, at) = dice.pick(sequels);
        (&self.texts[text], at)
    }

    /// `text` after one edit.
    pub fn damaged(&self, text: &str, dice: &mut Dice) -> String {
        let own = &tokens(text)[..];
        if own.is_empty() {
            return dice.pick(&self.inputs).clone();
        }
        // A changed key is nearly always an unknown one, so values are changed more often.
        let is_key = |&at: &usize| own.get(at + 1).is_some_and(|next| next.starts_with(['=', ']']));
        let words = [(); 3].map(|()| find(own, char::is_alphanumeric, dice));
        let at = words.into_iter().find(|at| !is_key(at)).unwrap_or(words[0]);
        let (other, from) = self.after(&before(own, at, 1 + dice.below(CONTEXT)), dice);
        let in_place_of = |at: usize, word: &str| {
            (at..at + 1, word.trim_end().to_owned() + &own[at][own[at].trim_end().len()..])
        };
        let (span, new) = match dice.below(20) {
            0..3 => in_place_of(at, &other[from]),
            3..7 => (phrase(own, at), other[phrase(other, from)].concat()),
            7 => (at..line(own, at).end, other[from..line(other, from).end].concat()),
            8..12 => in_place_of(find(own, |c| c.is_ascii_digit(), dice), dice.number()),
            12 => {
                let (other, from) = self.anywhere(dice);
                in_place_of(at, &other[from])
            }
            13 => {
                let ((other, from), start) = (self.anywhere(dice), line(own, at).start);
                (start..start, other[line(other, from)].concat())
            }
            14 => {
                let any = dice.below(own.len());
                let spans = [any..any + 1, phrase(own, at), line(own, at), any..own.len()];
                (dice.pick(&spans).clone(), String::new())
            }
            15 | 16 => {
                // From a token up to its like, as from one item of a list to the next.
                let start = dice.below(own.len());
                let like = own[start + 1..].iter().position(|token| *token == own[start]);
                let span = like.map_or(phrase(own, start), |like| start..start + like + 1);
                (span.start..span.start, repeated(&own[span].concat(), dice.times()))
            }
            17 => nested(own, at, dice),
            18 if dice.one_in(2) => (at..at + 1, own[at].to_uppercase()),
            _ => {
                let at = dice.below(own.len());
                let mut characters: Vec<char> = own[at].chars().collect();
                let odd = *dice.pick(&ODD.chars().collect::<Vec<_>>());
                characters.insert(dice.below(characters.len() + 1), odd);
                (at..at + 1, String::from_iter(characters))
            }
        };
        own[..span.start].concat() + &new + &own[span.end..].concat()
    }
}

fn before(tokens: &[String], at: usize, count: usize) -> String {
    tokens[at.saturating_sub(count)..at].concat()
}

/// Wraps the phrase at `at` again and again: in its own first word, as `may(may(...))`, or in signs.
fn nested(tokens: &[String], at: usize, dice: &mut Dice) -> (Range<usize>, String) {
    let (span, times, call) = (phrase(tokens, at), dice.times(), format!("{}(", tokens[at]));
    let pairs = [(&*call, ")"), (&call, ")"), ("(", ")"), ("[", "]"), ("not ", ""), ("-", "")];
    let (open, close) = *dice.pick(&pairs);
    (span.clone(), repeated(open, times) + &tokens[span].concat() + &repeated(close, times))
}

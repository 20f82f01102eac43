//! A cursor over tokens that can back up, and that remembers what "it" and "that card" mean.

use std::ops::Range;

use super::tokens::{Token, keyword};
use crate::games::weiss::cards::{Amount, Cards, Condition, Cost, Duration, Step, Zone};

/// Backing up can multiply. Printed abilities take a few thousand attempts at most.
const MAX_ATTEMPTS: u64 = 200_000;
const MAX_NESTING: u32 = 40;

/// What a phrase can refer back to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Noun {
    /// "that card"
    #[default]
    Card,
    /// "that character"
    Character,
    /// "those cards", which came off a pile together
    Batch,
    /// The climax whose placing triggered the ability.
    Climax,
    /// Chosen cards that were then revealed.
    Revealed,
    /// Chosen cards that were then put into this zone.
    Sent(Zone),
    /// This card, as "it".
    Itself,
    /// The cause of a shuffle.
    Search,
    /// "if you do"
    Deed,
}

#[derive(Clone, Debug, PartialEq)]
struct Mention {
    noun: Noun,
    /// `None` once the engine can no longer tell which cards they were.
    cards: Option<Cards>,
}

/// All that backing up restores.
#[derive(Clone, Default)]
pub(super) struct State {
    at: usize,
    mentions: Vec<Mention>,
    /// The mentions that have been referred to.
    recalled: Vec<usize>,
    /// Later tokens that have been read ahead: quoted abilities, and the definition of X.
    claimed: Vec<Range<usize>>,
    /// The cost in brackets, until the text says when it is paid.
    pub(super) cost: Vec<Cost>,
    /// Another that may be paid in its place.
    pub(super) other_cost: Option<Vec<Cost>>,
    /// Whether the ability is of a kind that can have one.
    pub(super) may_cost_either: bool,
    /// The cost, once it is paid.
    pub(super) paid: Vec<Cost>,
    /// The test for "if you do", after a step that has one.
    pub(super) did: Option<Condition>,
    /// What each step so far has put into a waiting room, if the engine can still tell.
    pub(super) buried: Vec<Option<Cards>>,
    /// The zones that the `moved` cards may have gone to, while the engine can tell.
    pub(super) sent_to: Vec<Zone>,
    /// What the latest condition counted, for "if there are 3 or more".
    pub(super) counted: Option<Amount>,
    /// What the latest condition tested, for another "if that card is".
    pub(super) tested: Option<Cards>,
    /// What `noted` is.
    pub(super) noted: Option<Noted>,
    /// Steps that a phrase needs before the clause that it is in.
    pub(super) before: Vec<Step>,
    /// Where the trigger ends. An "and" there begins a condition.
    pub(super) trigger_end: usize,
    /// The zone that the text puts this card in.
    pub(super) zone: Option<Zone>,
    /// A duration that was given ahead of its effects.
    pub(super) duration: Option<Duration>,
    /// Whether the opponent is the one who acts.
    pub(super) is_opponent: bool,
    /// Whether verbs follow "may", and so do not show who acts.
    pub(super) is_after_may: bool,
    /// Whether each player acts in turn.
    pub(super) is_everyone: bool,
    /// Whether `seen` holds cards of both players.
    pub(super) saw_both: bool,
    /// Whether the clause before looked at the top of a deck.
    pub(super) is_looking: bool,
    /// Whether the latest choice was of two cards.
    pub(super) chose_two: bool,
    /// Whether an "if" of this sentence may still get its "otherwise".
    pub(super) is_governed: bool,
}

/// What an ability has noted a number for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Noted {
    /// A number that a player declared.
    Number,
    /// How often the cost was paid.
    Payments,
    /// 1 if the zone that was declared is the deck.
    Deck,
    Trait,
}

pub(super) struct Parser<'a> {
    tokens: &'a [Token],
    /// Where the text, or the quoted part being read, ends.
    end: usize,
    pub(super) state: State,
    /// Whether the text is what an event does when it is played.
    pub(super) is_event: bool,
    furthest: usize,
    attempts: u64,
    nesting: u32,
}

/// One way to read a phrase.
pub(super) type Rule<'a, T> = fn(&mut Parser<'a>) -> Option<T>;

impl<'a> Parser<'a> {
    pub(super) fn new(tokens: &'a [Token]) -> Parser<'a> {
        let (end, state) = (tokens.len(), State::default());
        Parser { tokens, end, state, is_event: false, furthest: 0, attempts: 0, nesting: 0 }
    }

    /// The first token that no rule got past.
    pub(super) fn furthest(&self) -> usize {
        self.furthest
    }

    pub(super) fn at(&self) -> usize {
        self.state.at
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.state.at >= self.end
    }

    /// Moves past the next token, if `read` makes something of it.
    pub(super) fn token<T>(&mut self, read: impl FnOnce(&'a Token) -> Option<T>) -> Option<T> {
        let value = read(self.tokens[..self.end].get(self.state.at)?)?;
        self.state.at += 1;
        self.furthest = self.furthest.max(self.state.at);
        Some(value)
    }

    /// Moves past the words of a pattern, if they all come next. `a|b` is either, and `?a` may be
    /// missing.
    pub(super) fn eat(&mut self, pattern: &str) -> bool {
        let start = self.state.at;
        let fits = pattern.split(' ').all(|word| {
            let choices = word.strip_prefix('?');
            self.token(|token| token.is(choices.unwrap_or(word)).then_some(())).is_some()
                || choices.is_some()
        });
        self.state.at = if fits { self.state.at } else { start };
        fits
    }

    /// As [`eat`](Parser::eat), for words that must come.
    pub(super) fn want(&mut self, pattern: &str) -> Option<()> {
        self.eat(pattern).then_some(())
    }

    /// Whether a pattern comes next.
    pub(super) fn sees(&mut self, pattern: &str) -> bool {
        let start = self.state.at;
        let fits = self.eat(pattern);
        self.state.at = start;
        fits
    }

    /// Whether a word came last.
    pub(super) fn follows(&self, word: &str) -> bool {
        self.state.at > 0 && self.tokens[self.state.at - 1].is(word)
    }

    /// The value of the first pattern that comes next.
    pub(super) fn pick<T: Clone>(&mut self, patterns: &[(&str, T)]) -> Option<T> {
        patterns.iter().find(|(pattern, _)| self.eat(pattern)).map(|(_, value)| value.clone())
    }

    pub(super) fn number(&mut self) -> Option<i32> {
        self.token(|token| if let Token::Number(n) = token { Some(*n) } else { None })
    }

    pub(super) fn name(&mut self) -> Option<String> {
        self.token(|token| match token {
            Token::Name(name)
                if name.contains(char::is_alphanumeric) && keyword(name).is_none() =>
            {
                Some(name.clone())
            }
            _ => None,
        })
    }

    pub(super) fn trait_name(&mut self) -> Option<String> {
        self.token(|token| match token {
            Token::Trait(name) if name.contains(char::is_alphanumeric) => Some(name.clone()),
            _ => None,
        })
    }

    /// Tries a rule, and backs up if it fails.
    pub(super) fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.attempts += if self.nesting == MAX_NESTING { MAX_ATTEMPTS } else { 1 };
        if self.is_exhausted() {
            return None;
        }
        let before = self.state.clone();
        self.nesting += 1;
        let value = rule(self);
        self.nesting -= 1;
        if value.is_none() {
            self.state = before;
        }
        value
    }

    /// What a rule would give, without moving on.
    pub(super) fn peek<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.state.clone();
        let value = self.attempt(rule);
        self.state = before;
        value
    }

    /// Whether it gave up on some rule, so that what it did read may be the wrong reading.
    pub(super) fn is_exhausted(&self) -> bool {
        self.attempts > MAX_ATTEMPTS
    }

    /// What the first rule that fits gives.
    pub(super) fn first<T>(&mut self, rules: &[Rule<'a, T>]) -> Option<T> {
        rules.iter().find_map(|rule| self.attempt(rule))
    }

    /// A rule, if its `opening` words and then it come next.
    pub(super) fn after<T>(
        &mut self,
        opening: &str,
        rule: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.attempt(|p| p.want(opening).and_then(|()| rule(p)))
    }

    /// One or more of a rule, with `joiner` between them.
    pub(super) fn several<T>(
        &mut self,
        joiner: &str,
        rule: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&rule)?];
        items.extend(std::iter::from_fn(|| self.after(joiner, &rule)));
        Some(items)
    }

    /// Moves past a full stop, and what follows it and has been read ahead.
    pub(super) fn end_sentence(&mut self) -> bool {
        let follows_quote = self.follows(">");
        // A last comma, or one before a closing quote, is a slip for a full stop.
        let is_slip = self.state.at + 1 == self.end && self.eat(",");
        let mut has_ended = is_slip || self.eat(". ?.") || self.is_at_end();
        while let Some(read) =
            self.state.claimed.iter().find(|it| it.start == self.state.at && it.end <= self.end)
        {
            (self.state.at, has_ended) = (read.end, true);
            self.eat(".");
        }
        has_ended || follows_quote && !self.sees(",|and")
    }

    /// The positions from here on that are not within further quotes.
    fn ahead(&self) -> impl Iterator<Item = usize> + use<'a> {
        let (tokens, mut depth) = (self.tokens, 0);
        (self.state.at..self.end).filter(move |&at| {
            let was_outside = depth == 0;
            depth += i32::from(tokens[at].is("<")) - i32::from(tokens[at].is(">"));
            was_outside
        })
    }

    /// Reads a later part of the text, which is then skipped where a sentence ends before it.
    pub(super) fn read_ahead<T>(
        &mut self,
        opening: &str,
        rule: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let here = self.state.at;
        let start = self.ahead().find(|&at| {
            self.state.at = at;
            self.sees(opening)
        });
        self.state.at = start?;
        let value = rule(self)?;
        self.state.claimed.push(start?..self.state.at);
        self.state.at = here;
        Some(value)
    }

    /// Reads the sentence that says what X is, which may follow the quotes that X is in.
    pub(super) fn definition<T>(&mut self, rule: Rule<'a, T>) -> Option<T> {
        let (here, end, tokens, mut depth) = (self.state.at, self.end, self.tokens, 0);
        let defines = |&at: &usize| {
            depth += i32::from(tokens[at].is("<")) - i32::from(tokens[at].is(">"));
            depth <= 0
                && tokens[at].is("x")
                && tokens[at + 1].is("is|equals|=")
                && !tokens[at - 1].is("if")
        };
        let x = (here..tokens.len().saturating_sub(1)).find(defines)?;
        let sentence = (here..x).rfind(|&at| tokens[at].is(".|>")).map_or(x, |stop| stop + 1);
        let start = if tokens[sentence].is("if") { sentence } else { x };
        (self.state.at, self.end) = (start, if x < end { end } else { tokens.len() });
        let value = rule(self).filter(|_| self.sees(".") || self.is_at_end());
        self.state.claimed.push(start..self.state.at);
        (self.state.at, self.end) = (here, end);
        value
    }

    /// What a rule makes of the rest of the sentence, at the first place where it fits.
    pub(super) fn peek_in_sentence<T>(&mut self, rule: Rule<'a, T>) -> Option<T> {
        let (here, tokens) = (self.state.at, self.tokens);
        let value = self.ahead().take_while(|&at| !tokens[at].is(".")).find_map(|at| {
            self.state.at = at;
            self.attempt(rule)
        });
        self.state.at = here;
        value
    }

    /// Reads all that is between the next quotes.
    pub(super) fn quoted<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.want("<")?;
        let close = self.ahead().find(|&at| self.tokens[at].is(">"))?;
        let end = std::mem::replace(&mut self.end, close);
        let value = rule(self).filter(|_| self.is_at_end());
        self.end = end;
        value.filter(|_| self.eat(">"))
    }

    /// Reads a text that is another ability's, and so shares nothing with this one.
    pub(super) fn afresh<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let fresh = State { at: self.state.at, ..State::default() };
        let outer = std::mem::replace(&mut self.state, fresh);
        let is_event = std::mem::take(&mut self.is_event);
        let value = rule(self);
        (self.state, self.is_event) = (State { at: self.state.at, ..outer }, is_event);
        value
    }

    /// Notes what later words may refer to.
    pub(super) fn mention(&mut self, noun: Noun, cards: Cards) {
        self.state.mentions.push(Mention { noun, cards: Some(cards) });
    }

    /// Notes that a choice has been made, which makes the one before it the earlier.
    pub(super) fn mention_choice(&mut self, noun: Noun) {
        self.forget(|cards| matches!(cards, Cards::Earlier | Cards::Both(_)));
        self.state.buried.iter_mut().for_each(|it| drop(it.take_if(|it| *it == Cards::Earlier)));
        let mentioned = self.state.mentions.iter_mut().map(|mention| &mut mention.cards);
        for cards in mentioned.chain(&mut self.state.buried) {
            if *cards == Some(Cards::Chosen) {
                *cards = Some(Cards::Earlier);
            }
        }
        self.state.tested.take_if(|cards| *cards != Cards::Seen);
        self.mention(noun, Cards::Chosen);
    }

    /// Notes that `cards`, such as those seen, now means others than before.
    pub(super) fn mention_anew(&mut self, noun: Noun, cards: Cards) {
        self.forget(|earlier| *earlier == cards);
        for buried in &mut self.state.buried {
            buried.take_if(|buried| *buried == cards);
        }
        self.state.tested.take_if(|tested| *tested == cards);
        self.state.saw_both &= cards != Cards::Seen;
        self.mention(noun, cards);
    }

    pub(super) fn forget(&mut self, is_lost: impl Fn(&Cards) -> bool) {
        for mention in &mut self.state.mentions {
            mention.cards.take_if(|cards| is_lost(cards));
        }
    }

    /// How many mentions there have been of these nouns.
    pub(super) fn mentions_of(&self, nouns: &[Noun]) -> usize {
        self.state.mentions.iter().filter(|mention| nouns.contains(&mention.noun)).count()
    }

    /// The chosen cards that have been put somewhere since the last batch came off a pile.
    pub(super) fn sent_since_batch(&self) -> Option<Vec<Cards>> {
        let since = self.state.mentions.iter().rev().take_while(|it| it.noun != Noun::Batch);
        since.filter(|it| matches!(it.noun, Noun::Sent(_))).map(|it| it.cards.clone()).collect()
    }

    /// The latest mention of one of these nouns.
    pub(super) fn recall(&mut self, nouns: &[Noun]) -> Option<Cards> {
        self.recall_where(|noun, _| nouns.contains(&noun))
    }

    pub(super) fn recall_where(
        &mut self,
        fits: impl Fn(Noun, Option<&Cards>) -> bool,
    ) -> Option<Cards> {
        let mentions = &self.state.mentions;
        let index = mentions.iter().rposition(|it| fits(it.noun, it.cards.as_ref()))?;
        self.state.recalled.push(index);
        mentions[index].cards.clone()
    }

    /// Reads what may not happen. Afterwards, nothing that it mentioned or changed is known.
    /// `rule` is told where its mentions start.
    pub(super) fn perhaps<T>(
        &mut self,
        rule: impl FnOnce(&mut Self, usize) -> Option<T>,
    ) -> Option<T> {
        let (before, buried) = (self.state.mentions.clone(), self.state.buried.clone());
        let value = rule(self, before.len())?;
        for (index, cards) in self.state.buried.iter_mut().enumerate() {
            cards.take_if(|cards| buried.get(index) != Some(&Some(cards.clone())));
        }
        self.state.sent_to.clear();
        for (index, mention) in self.state.mentions.iter_mut().enumerate() {
            if before.get(index) != Some(mention) {
                mention.cards = None;
            }
        }
        Some(value)
    }

    /// As [`perhaps`](Parser::perhaps), for an action in quotes, which later words cannot mean.
    pub(super) fn apart<T>(&mut self, rule: Rule<'a, T>) -> Option<T> {
        let State { mentions, buried, cost, .. } = self.state.clone();
        // What went into the waiting room before it is not "by this effect".
        (self.state.cost, self.state.buried) = Default::default();
        let value = self.perhaps(|p, _| rule(p)).filter(|_| self.state.cost.is_empty())?;
        self.state.mentions.truncate(mentions.len());
        self.state.recalled.retain(|&index| index < mentions.len());
        let inner = std::mem::replace(&mut self.state.buried, buried);
        self.state.buried.extend(inner);
        self.state.cost = cost;
        Some(value)
    }

    /// The latest cards that "it" or "that character" may mean, and their noun.
    pub(super) fn latest(&self) -> Option<(Noun, Cards)> {
        let is_thing =
            |it: &&Mention| matches!(it.noun, Noun::Card | Noun::Character | Noun::Batch);
        let mention = self.state.mentions.iter().rfind(is_thing)?;
        Some((mention.noun, mention.cards.clone()?))
    }

    /// Reads a rule only if it refers to something that was mentioned from `first` on.
    pub(super) fn referring<T>(&mut self, first: usize, rule: Rule<'a, T>) -> Option<T> {
        let (mentioned, recalled) = (first..self.state.mentions.len(), self.state.recalled.len());
        self.attempt(|p| {
            rule(p).filter(|_| p.state.recalled[recalled..].iter().any(|it| mentioned.contains(it)))
        })
    }

    /// Reads a rule for which `cards` is "that character", and leaves no trace of that.
    pub(super) fn about<T>(
        &mut self,
        cards: Cards,
        rule: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let count = self.state.mentions.len();
        self.mention(Noun::Character, cards);
        let value = rule(self);
        self.state.mentions.truncate(count);
        self.state.recalled.retain(|&index| index < count);
        value
    }
}

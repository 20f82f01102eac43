//! Sets up a position from a few words, and plays moves by their words.
//!
//! A side is `ZONE: CARD, ...` parts with `;` between them, such as `at: 1-3; middle: Boxer rested;
//! hand: 2 c`. A deck is listed from the top and has 15 more `c` below, unless it is called `only`.
//! Stock and clock are listed from the bottom. `at` fills level and clock with `c`.

use std::sync::{Arc, LazyLock};

use super::super::cards::piece::{Piece, Player};
use super::super::cards::{Card, Phase, Slot, Zone};
use super::super::compile::table::CardTable;
use super::super::position::Layout;
use super::super::rules::dealer::Dealer;
use super::super::{Decision, Deck, Event, Move, Posture, State, Told, View, Weiss};
use super::conformance::invariants;
use crate::input::{Source, Table};
use crate::{Asking, Description, Fault, Game, InputError, Moves, Next, Rng, Seat};

/// The turn player, and the other.
pub const A: Seat = Seat::FIRST;
pub const B: Seat = Seat::FIRST.next(2);

fn read_cards(text: &str) -> Result<Vec<Card>, InputError> {
    let keys = Table::parse(&Source::new("the test's cards", text))?;
    let cards = keys.get("cards").unwrap().table()?.iter();
    cards.map(|(code, keys)| Card::read(code.name(), keys, None)).collect()
}

static CARDS: LazyLock<Vec<Card>> =
    LazyLock::new(|| read_cards(include_str!("cards.toml")).unwrap());

pub struct Scenario {
    cards: Vec<Card>,
    phase: Phase,
    turn: u32,
    turns: u32,
}

/// A's main phase, in a game that stops at the end of this turn.
pub fn scenario() -> Scenario {
    Scenario { cards: Vec::new(), phase: Phase::Main, turn: 3, turns: 1 }
}

/// A's attack phase.
pub fn attacking(a: &str, b: &str) -> Playing {
    scenario().from(Phase::Attack).start(a, b)
}

/// A has just used `X`, in the middle slot, whose ACT does the steps.
#[track_caller]
pub fn doing(steps: &str, a: &str, b: &str) -> Playing {
    let mut game = scenario().x([&format!("act do {steps}")]).start(&format!("middle: X; {a}"), b);
    game.play("use middle");
    game
}

/// Each card of a side, with its place and the word after its name.
fn placements(side: &str) -> Vec<(&str, &str, &str)> {
    let mut all = Vec::new();
    for (place, cards) in side.split(';').filter_map(|part| part.split_once(':')) {
        if let ("at", Some((level, clock))) = (place.trim(), cards.trim().split_once('-')) {
            all.extend(vec![("level", "c", ""); level.parse().unwrap()]);
            all.extend(vec![("clock", "c", ""); clock.parse().unwrap()]);
            continue;
        }
        for card in cards.split(',').filter(|card| !card.trim().is_empty()) {
            let mut words = card.split_whitespace().peekable();
            let copies = words
                .next_if(|word| word.parse::<usize>().is_ok())
                .map_or(1, |n| n.parse().unwrap());
            all.extend(vec![
                (place.trim(), words.next().unwrap(), words.next().unwrap_or(""));
                copies
            ]);
        }
    }
    all.extend(vec![("deck", "c", ""); if side.contains("only:") { 0 } else { 15 }]);
    all
}

impl Scenario {
    /// Adds a card with these keys. Unless they say otherwise it is green, with 3000 power.
    #[track_caller]
    pub fn card(self, code: &str, keys: &str) -> Scenario {
        let defaults = [("color", "'green'"), ("power", "3000")];
        let lacking = defaults.iter().filter(|(key, _)| !keys.contains(&format!("{key} =")));
        let defaults: String = lacking.map(|(key, value)| format!("{key} = {value}\n")).collect();
        self.with(read_cards(&format!("[cards.{code}]\n{defaults}{keys}")).unwrap().remove(0))
    }

    pub fn with(mut self, card: Card) -> Scenario {
        self.cards.push(card);
        self
    }

    /// Adds a character of level 0 with 3000 power and these abilities.
    #[track_caller]
    pub fn character<const N: usize>(self, code: &str, abilities: [&str; N]) -> Scenario {
        self.card(code, &format!("abilities = {abilities:?}"))
    }

    #[track_caller]
    pub fn x<const N: usize>(self, abilities: [&str; N]) -> Scenario {
        self.character("X", abilities)
    }

    /// Begins with the opening of another phase.
    pub fn from(self, phase: Phase) -> Scenario {
        Scenario { phase, ..self }
    }

    pub fn on_turn(self, turn: u32) -> Scenario {
        Scenario { turn, ..self }
    }

    /// Lets the game last so many turns, this one included.
    pub fn lasting(self, turns: u32) -> Scenario {
        Scenario { turns, ..self }
    }

    fn deck(&self, side: &str) -> Arc<Deck> {
        let card = |code: &str| {
            let card = self.cards.iter().chain(&*CARDS).find(|card| card.code == code);
            Arc::new(card.unwrap_or_else(|| panic!("there is no card {code}")).clone())
        };
        Arc::new(Deck::new(
            "test",
            placements(side).into_iter().map(|(_, code, _)| (card(code), 1)),
        ))
    }

    /// The position, before anything has happened in it.
    pub fn set_up(&self, a: &str, b: &str) -> Result<Playing, InputError> {
        let decks = [self.deck(a), self.deck(b)];
        let table = Arc::new(CardTable::new([&decks[0], &decks[1]])?);
        let max_turns = self.turn + self.turns - 1;
        let sides = (1..)
            .zip([a, b])
            .map(|(seat, side)| format!("[position.seat.{seat}]\n{}", keys_of(side)));
        let keys = format!("phase = '{}'\n{}", self.phase, String::from_iter(sides));
        let layout = Layout::read(&Description::sketch(&keys, 2), &table)?;
        let game = Weiss {
            table,
            decks,
            asking: Asking::Everything,
            max_turns,
            loops_are_draws: false,
            has_decks_of_the_rules: false,
            layout: None,
        };
        let mut state = State::empty(Player::BOTH[0], [Rng::new(1), Rng::new(2)]);
        layout.lay_out(&mut state, &mut Rng::new(0));
        // A is on turn, whichever turn it is.
        state.turn.number = self.turn;
        Ok(Playing { game, state, events: Vec::new() })
    }

    #[track_caller]
    pub fn start(&self, a: &str, b: &str) -> Playing {
        let mut playing = self.set_up(a, b).unwrap();
        playing.begin().unwrap();
        playing
    }
}

/// A side, as the keys of a position file.
fn keys_of(side: &str) -> String {
    let (mut keys, mut lists) =
        ("is_secret = true\n".to_owned(), Vec::<(String, Vec<&str>)>::new());
    for (place, code, posture) in placements(side) {
        let key = match place {
            "deck" | "only" => "top".to_owned(),
            "wr" => "waiting_room".to_owned(),
            "climax" => "climax_area".to_owned(),
            _ if Slot::ALL.iter().any(|slot| slot.name() == place) => {
                let posture = if posture.is_empty() { "standing" } else { posture };
                keys += &format!("{place}.card = '{code}'\n{place}.posture = '{posture}'\n");
                continue;
            }
            _ => place
                .strip_prefix("under")
                .map_or(place.to_owned(), |slot| format!("{}.markers", &slot[1..])),
        };
        match lists.iter_mut().find(|list| list.0 == key) {
            Some((_, cards)) => cards.push(code),
            None => lists.push((key, vec![code])),
        }
    }
    keys + &String::from_iter(lists.iter().map(|(key, cards)| format!("{key} = {cards:?}\n")))
}

#[derive(Clone)]
pub struct Playing {
    pub game: Weiss,
    pub state: State,
    pub events: Vec<Event>,
}

impl Playing {
    pub fn begin(&mut self) -> Result<(), Fault> {
        Dealer::new(&self.game, &mut self.state, &mut self.events).play_on()?;
        self.make_routine_moves()
    }

    /// A main phase is never passed unasked.
    fn make_routine_moves(&mut self) -> Result<(), Fault> {
        while self.decision().is_some_and(|decision| decision != Decision::Main)
            && let Some(routine) = self.game.routine_move(&self.view())
        {
            self.game.apply(&mut self.state, routine, &mut self.events)?;
        }
        Ok(())
    }

    pub fn apply(&mut self, chosen: Move) -> Result<(), Fault> {
        self.game.apply(&mut self.state, chosen, &mut self.events)?;
        self.make_routine_moves()
    }

    /// Makes moves, with `;` between them.
    #[track_caller]
    pub fn try_play(&mut self, moves: &str) -> Result<(), Fault> {
        for words in moves.split(';').map(str::trim) {
            let Ok(chosen) = self.game.parse_move(&self.view(), words) else {
                panic!("`{words}` is none of {:?}, after\n{}", self.moves(), self.story());
            };
            self.apply(chosen)?;
            invariants(&self.game, &self.state);
        }
        Ok(())
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Playing {
        self.try_play(moves).unwrap();
        self
    }

    /// A copy in which the moves have been made.
    #[track_caller]
    pub fn after(&self, moves: &str) -> Playing {
        let mut copy = self.clone();
        copy.play(moves);
        copy
    }

    /// Passes until a player's main phase of a later turn.
    #[track_caller]
    pub fn next_turn(&mut self) -> &mut Playing {
        let turn = self.state.turn.number;
        while self.state.turn.number == turn || self.decision() != Some(Decision::Main) {
            self.play("pass");
        }
        self
    }

    pub fn asked(&self) -> Option<Seat> {
        if let Next::Decide(seat) = self.game.next(&self.state) { Some(seat) } else { None }
    }

    /// That of the seat that is asked.
    pub fn view(&self) -> View<'_> {
        self.game.view(&self.state, self.asked().unwrap_or(A))
    }

    pub fn decision(&self) -> Option<Decision> {
        self.view().decision()
    }

    /// The legal moves, swaps aside.
    pub fn moves(&self) -> Vec<String> {
        let mut moves = Moves::new();
        self.game.moves(&self.view(), &mut moves);
        let moves = moves.iter().filter(|legal| !matches!(legal, Move::Swap(..)));
        moves.map(|&legal| self.game.write_move(&self.view(), legal)).collect()
    }

    pub fn can(&self, words: &str) -> bool {
        self.game.parse_move(&self.view(), words).is_ok()
    }

    pub fn size(&self, seat: Seat, zone: Zone) -> usize {
        self.view().size(seat, zone)
    }

    /// A zone's cards as a side lists them; by name, if it keeps no order.
    pub fn cards(&self, seat: Seat, zone: Zone) -> String {
        let player = self.state.player(seat);
        let mut cards: Vec<Piece> = match zone.is_ordered() {
            true => self.state.pile(player, zone).to_vec(),
            false => self.state.zone(player, zone).iter().collect(),
        };
        match zone {
            Zone::Deck => cards.reverse(),
            _ if !zone.is_ordered() => cards.sort_by_key(|&card| &self.game.card(card).code),
            _ => {}
        }
        let codes: Vec<&str> =
            cards.iter().map(|&card| self.game.card(card).code.as_str()).collect();
        let run = |run: &[&str]| {
            if run.len() == 1 { run[0].to_owned() } else { format!("{} {}", run.len(), run[0]) }
        };
        codes.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
    }

    pub fn hand(&self, seat: Seat) -> String {
        self.cards(seat, Zone::Hand)
    }

    pub fn wr(&self, seat: Seat) -> String {
        self.cards(seat, Zone::WaitingRoom)
    }

    pub fn stock(&self, seat: Seat) -> String {
        self.cards(seat, Zone::Stock)
    }

    pub fn clock(&self, seat: Seat) -> String {
        self.cards(seat, Zone::Clock)
    }

    pub fn deck(&self, seat: Seat) -> String {
        self.cards(seat, Zone::Deck)
    }

    /// Level and clock, as `2-5`.
    pub fn at(&self, seat: Seat) -> String {
        format!("{}-{}", self.size(seat, Zone::Level), self.size(seat, Zone::Clock))
    }

    /// The character in a slot as a side lists it, or nothing.
    pub fn slot(&self, seat: Seat, slot: Slot) -> String {
        let Some(card) = self.view().character(seat, slot) else { return String::new() };
        let posture = match self.view().posture(card) {
            Some(Posture::Rested) => " rested",
            Some(Posture::Reversed) => " reversed",
            _ => "",
        };
        format!("{}{posture}", self.game.card(card).code)
    }

    #[track_caller]
    pub fn power(&self, seat: Seat, slot: Slot) -> i32 {
        self.view().power(self.view().character(seat, slot).unwrap())
    }

    #[track_caller]
    pub fn soul(&self, seat: Seat, slot: Slot) -> i32 {
        self.view().soul(self.view().character(seat, slot).unwrap())
    }

    /// Each damage so far; below 0 if it was cancelled.
    pub fn damages(&self) -> Vec<i32> {
        let damage = |event: &Event| match event.0 {
            Told::Damage { amount, is_cancelled, .. } => {
                Some(i32::from(amount) * if is_cancelled { -1 } else { 1 })
            }
            _ => None,
        };
        self.events.iter().filter_map(damage).collect()
    }

    /// The seats that have lost.
    pub fn losers(&self) -> Vec<Seat> {
        let loser = |event: &Event| {
            if let Told::Lose { seat, .. } = event.0 { Some(seat) } else { None }
        };
        self.events.iter().filter_map(loser).collect()
    }

    /// The narrations of one kind so far, or of all.
    pub fn told(&self, kind: &str) -> Vec<String> {
        let all = self.events.iter().map(|event| self.game.narrate(event));
        let told = all.filter(|narration| kind.is_empty() || narration.kind == kind);
        told.map(|narration| format!("{} {narration}", narration.seat.unwrap_or(A))).collect()
    }

    pub fn story(&self) -> String {
        self.told("").join("\n")
    }
}

//! Sets up a position, and plays moves by their words. Cards are written as in `2 Copper, Gold`.

use super::super::rules::dealer::Dealer;
use super::super::state::Totals;
use super::super::{Cards, Dominion, Event, State, View};
use crate::deckbuilding::{CardCounts, Deck, Visibility};
use crate::{
    Asking, Card, CardSet, Deal, Fault, Game, Moves, Narration, Next, Rng, Seat, Seating, Setup,
};

/// Seats are numbered from 1.
pub fn seat(number: usize) -> Seat {
    Seat::all(4).nth(number - 1).unwrap()
}

/// Two players who own nothing, and a supply with every card. It is seat 1's first turn.
pub fn scenario() -> Scenario {
    Scenario {
        setup: Setup::default(),
        asking: Asking::RealChoices,
        zones: Default::default(),
        described: 0,
        active: 1,
        supply: Vec::new(),
    }
}

#[derive(Clone)]
pub struct Scenario {
    setup: Setup,
    asking: Asking,
    zones: [Zones; 4],
    described: usize,
    active: usize,
    supply: Vec<(&'static str, u16)>,
}

#[derive(Clone, Default)]
struct Zones {
    hand: &'static str,
    deck: &'static str,
    shuffled: &'static str,
    discards: &'static str,
}

impl Scenario {
    pub fn players(self, players: usize) -> Scenario {
        Scenario { setup: self.setup.players(players), ..self }
    }

    pub fn set(self, assignment: &str) -> Scenario {
        Scenario { setup: self.setup.set(assignment), ..self }
    }

    pub fn rules(self, text: &str) -> Scenario {
        Scenario { setup: self.setup.rules_file("rules.toml", text), ..self }
    }

    pub fn asking_everything(self) -> Scenario {
        Scenario { asking: Asking::Everything, ..self }
    }

    /// The zones that follow are this seat's.
    pub fn seat(self, number: usize) -> Scenario {
        Scenario { described: number - 1, ..self }
    }

    /// The seats before this one have had their first turn.
    pub fn turn_of(self, number: usize) -> Scenario {
        Scenario { active: number, ..self }
    }

    pub fn hand(mut self, cards: &'static str) -> Scenario {
        self.zones[self.described].hand = cards;
        self
    }

    /// The draw pile, top first.
    pub fn deck(mut self, cards: &'static str) -> Scenario {
        self.zones[self.described].deck = cards;
        self
    }

    /// Cards of the draw pile in an order that nobody knows.
    pub fn shuffled_deck(mut self, cards: &'static str) -> Scenario {
        self.zones[self.described].shuffled = cards;
        self
    }

    pub fn discards(mut self, cards: &'static str) -> Scenario {
        self.zones[self.described].discards = cards;
        self
    }

    pub fn supply(mut self, card: &'static str, left: u16) -> Scenario {
        self.supply.push((card, left));
        self
    }

    pub fn start(self) -> Play {
        let rules = self.setup.rules::<Dominion>().unwrap();
        let cards = rules.settings().cards();
        let game = Dominion::new(rules.settings(), &[&cards.catalogue.all()], self.asking).unwrap();
        let mut state = game.start(Deal::new(1, 0), Seating::default(), &mut ());
        for (seat, zones) in Seat::all(rules.players()).zip(&self.zones) {
            let [hand, top, pile, discards] =
                [zones.hand, zones.deck, zones.shuffled, zones.discards].map(|z| read(cards, z));
            let player = &mut state.players[seat];
            player.totals = Totals::default();
            for &card in [&hand, &top, &pile, &discards].into_iter().flatten() {
                player.totals.add(card, cards);
            }
            let mut deck = Deck::arranged(hand, pile, discards, 0, Rng::new(1));
            top.into_iter().rev().for_each(|card| deck.put_on_top(card, Visibility::Private));
            player.rearrange(deck, cards);
            player.turns = u32::from(seat.index() + 1 < self.active);
        }
        for (name, left) in self.supply {
            state.supply.set(cards.named(name).unwrap(), left);
        }
        state.empty_piles = (state.piles - state.supply.kinds()).len() as u32;
        state.turns = self.active as u32 - 1;
        let mut events = Vec::new();
        let mut dealer = Dealer::new(&game, &mut state, &mut events);
        dealer.begin_turn(seat(self.active));
        dealer.offer_actions(seat(self.active));
        Play { game, state, events }
    }
}

fn read(cards: &Cards, list: &str) -> Vec<Card> {
    let copies = |item: &str| {
        let counted = item.split_once(' ').and_then(|(n, name)| Some((n.parse().ok()?, name)));
        let (count, name) = counted.unwrap_or((1, item));
        std::iter::repeat_n(cards.named(name).unwrap(), count)
    };
    list.split(", ").filter(|item| !item.is_empty()).flat_map(copies).collect()
}

/// A game in progress. Zones are given in table order.
#[derive(Clone)]
pub struct Play {
    pub game: Dominion,
    pub state: State,
    events: Vec<Event>,
}

impl Play {
    /// Makes the moves of a list with commas, each for whoever is asked.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Play {
        for words in moves.split(", ") {
            self.try_move(words).unwrap();
        }
        self
    }

    #[track_caller]
    pub fn try_move(&mut self, words: &str) -> Result<(), Fault> {
        let chosen = self.game.parse_move(&self.view(self.asked()), words).unwrap();
        self.game.apply(&mut self.state, chosen, &mut self.events)
    }

    pub fn view(&self, number: usize) -> View<'_> {
        self.game.view(&self.state, seat(number))
    }

    #[track_caller]
    pub fn asked(&self) -> usize {
        match self.game.next(&self.state) {
            Next::Decide(seat) => seat.index() + 1,
            Next::Over(_) => panic!("the game is over"),
        }
    }

    /// The name of the decision that is being asked.
    pub fn decision(&self) -> &'static str {
        self.view(self.asked()).decision().unwrap().name()
    }

    /// The legal moves.
    pub fn moves(&self) -> Vec<String> {
        let (view, mut moves) = (self.view(self.asked()), Moves::new());
        self.game.moves(&view, &mut moves);
        moves.iter().map(|&legal| self.game.write_move(&view, legal)).collect()
    }

    pub fn allows(&self, words: &str) -> bool {
        self.moves().iter().any(|legal| legal == words)
    }

    /// The Actions, Buys and coins left.
    pub fn counters(&self) -> (u32, u32, u32) {
        let view = self.view(1);
        (view.actions(), view.buys(), view.coins())
    }

    pub fn coins(&self) -> u32 {
        self.view(1).coins()
    }

    fn write(&self, cards: impl Iterator<Item = Card>) -> String {
        let counts: CardCounts = cards.collect();
        let item = |card| match (counts.of(card), self.game.cards().name(card)) {
            (1, name) => name.to_owned(),
            (count, name) => format!("{count} {name}"),
        };
        counts.kinds().iter().map(item).collect::<Vec<_>>().join(", ")
    }

    /// A seat's hand, with the Treasures that it has played from there this turn.
    pub fn hand(&self, number: usize) -> String {
        self.write(self.state.players[seat(number)].deck.hand())
    }

    pub fn deck(&self, number: usize) -> String {
        self.write(self.state.players[seat(number)].deck.pile())
    }

    /// The cards whose place on top of a draw pile is fixed, top first.
    pub fn top(&self, number: usize) -> Vec<&str> {
        let placed = self.state.players[seat(number)].deck.placed();
        placed.map(|(card, _)| self.game.cards().name(card)).collect()
    }

    pub fn discards(&self, number: usize) -> String {
        self.write(self.state.players[seat(number)].deck.discards())
    }

    pub fn owned(&self, number: usize) -> String {
        self.write(self.state.players[seat(number)].totals.owned.iter())
    }

    pub fn actions_in_play(&self) -> String {
        self.write(self.state.in_play.iter())
    }

    pub fn trash(&self) -> String {
        self.write(self.state.trash.iter())
    }

    pub fn supply(&self, name: &str) -> u32 {
        self.view(1).supply(self.game.cards().named(name).unwrap())
    }

    pub fn shuffles(&self, number: usize) -> u32 {
        self.view(1).shuffles(seat(number))
    }

    pub fn points(&self, number: usize) -> i32 {
        self.game.points(&self.state, seat(number))
    }

    /// How the game ended, and who won.
    pub fn outcome(&self) -> Option<(&'static str, Vec<usize>)> {
        let Next::Over(outcome) = self.game.next(&self.state) else { return None };
        let winners = outcome.winners().iter().map(|seat| seat.index() + 1);
        Some((outcome.ending().word(Dominion::ENDINGS), winners.collect()))
    }

    /// What a seat has seen happen, a line for each event.
    pub fn seen_by(&self, number: usize) -> Vec<String> {
        let seen = self.events.iter().filter_map(|event| self.game.seen_by(event, seat(number)));
        let lines = Narration::condense(seen.map(|event| self.game.narrate(&event)));
        lines.iter().map(|line| format!("{} {line}", line.seat.unwrap())).collect()
    }

    pub fn saw(&self, number: usize, line: &str) -> bool {
        self.seen_by(number).iter().any(|seen| seen == line)
    }
}

/// The first position of a deal, for bots that want these cards.
pub fn dealt(setup: &Setup, wanted: &str, block: u64) -> Play {
    let rules = setup.rules::<Dominion>().unwrap();
    let wanted: CardSet = read(rules.settings().cards(), wanted).into_iter().collect();
    let game = Dominion::new(rules.settings(), &[&wanted], Asking::RealChoices).unwrap();
    let state = game.start(Deal::new(1, block), Seating::default(), &mut ());
    Play { game, state, events: Vec::new() }
}

impl Play {
    /// The first position of another deal of the same match-up.
    pub fn redeal(&mut self, block: u64) -> &mut Play {
        self.game.restart(&mut self.state, Deal::new(1, block), Seating::default(), &mut ());
        self
    }

    pub fn kingdom(&self) -> Vec<&str> {
        let cards = self.game.cards();
        cards.catalogue.names((self.state.piles - cards.basic).iter())
    }
}

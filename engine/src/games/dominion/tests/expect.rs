//! Says what should hold after some moves, in words: `coins 4; seat 2 discards Curse`.

use super::super::cards::effect::Label;
use super::super::state::Spot;
use super::super::view::outlook::ViewExt;
use super::scenario::{Play, Scenario, scenario, seat};

/// Seat 1 holds these cards. Every seat has a deck of Estates, and the others hold five Duchies.
pub fn holding(hand: &'static str) -> Scenario {
    among(2, hand)
}

/// The same, in a game with this Event or Landmark.
pub fn beside(landscape: &str, hand: &'static str) -> Scenario {
    holding(hand).set(&format!("kingdom={landscape}"))
}

pub fn with_on_tavern(card: &'static str, hand: &'static str) -> Scenario {
    holding(hand).zone("mats.tavern", card)
}

pub fn among(players: usize, hand: &'static str) -> Scenario {
    let other = |game: Scenario, seat| game.seat(seat).hand("5 Duchy").deck("20 Estate");
    (2..=players).fold(scenario().players(players), other).seat(1).hand(hand).deck("20 Estate")
}

impl Scenario {
    #[track_caller]
    pub fn after(&self, moves: &str, expected: &str) -> Play {
        let mut game = self.clone().start();
        game.then(moves, expected);
        game
    }
}

impl Play {
    #[track_caller]
    pub fn then(&mut self, moves: &str, expected: &str) -> &mut Play {
        if !moves.is_empty() {
            self.play(moves);
        }
        for claim in expected.split("; ") {
            let (number, rest) = claim
                .strip_prefix("seat ")
                .map_or((1, claim), |it| (it[..1].parse().unwrap(), &it[2..]));
            let (key, wanted) = rest.split_once(' ').unwrap_or((rest, ""));
            let found = self.fact(number, key, wanted);
            let [found, wanted] = [found.as_str(), wanted].map(|text| {
                let mut items: Vec<&str> = text.split(", ").collect();
                items.sort_by_key(|&item| if key == "top" { "" } else { item });
                items.join(", ")
            });
            assert_eq!(
                found,
                wanted,
                "`{claim}` after `{moves}`:\n{}",
                self.seen_by(number).join("\n")
            );
        }
        self
    }

    #[track_caller]
    fn fact(&self, number: usize, key: &str, wanted: &str) -> String {
        let (view, of_card) = (self.view(number), || wanted.rsplit_once(' ').unwrap().0);
        let card = || view.cards().named(of_card()).unwrap();
        let is_active = view.active_seat() == seat(number);
        match key {
            "hand" => self.hand(number),
            "deck" => self.deck(number),
            "top" => self
                .top(number)
                .into_iter()
                .take(wanted.split(", ").count())
                .collect::<Vec<_>>()
                .join(", "),
            "bottom" => (*self.top(number).last().unwrap()).to_owned(),
            "discards" => self.discards(number),
            "owned" => self.owned(number),
            "in_play" if is_active => self.actions_in_play(),
            "in_play" => self.loose(number, |spot| spot == Spot::Play),
            "aside" => self.loose(number, |spot| matches!(spot, Spot::Aside(_))),
            "mat" => self.loose(number, |spot| matches!(spot, Spot::Mat(_))),
            "trash" => self.trash(),
            "actions" => view.actions().to_string(),
            "buys" => view.buys().to_string(),
            "coins" => view.coins().to_string(),
            "potions" => view.potions().to_string(),
            "coffers" => view.coffers(seat(number)).to_string(),
            "active" => view.active_seat().to_string(),
            "size" => view.deck_size(seat(number)).to_string(),
            "pile" => format!("{} {}", of_card(), view.left_in_pile(card())),
            "pool" => format!("{} {}", of_card(), view.tokens_on(card(), Label::VICTORY)),
            "debt" => view.debt(seat(number)).to_string(),
            "points" => self.points(number).to_string(),
            "tokens" => view.victory_tokens(seat(number)).to_string(),
            "turns" => view.turns(seat(number)).to_string(),
            "empty_piles" => view.empty_piles().to_string(),
            "asks" => format!("{} {}", self.asked(), self.decision()),
            "moves" => self.moves().join(", "),
            "allows" if self.allows(wanted) => wanted.to_owned(),
            "refuses" if !self.allows(wanted) => wanted.to_owned(),
            "allows" | "refuses" => self.moves().join(" / "),
            "supply" => format!("{} {}", of_card(), self.supply(of_card())),
            "cost" => format!("{} {}", of_card(), self.cost(of_card())),
            _ => panic!("there is no fact `{key}`"),
        }
    }
}

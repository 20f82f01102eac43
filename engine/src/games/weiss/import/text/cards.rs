//! Phrases that say which cards are meant.

use super::parser::{Noun, Parser};
use super::tokens::{Token, keyword};
use crate::games::weiss::cards::{Amount, Cards, Color, Condition, Icon, Label, Slot, Who, Zone};

/// The short names that texts use for a longer one, of which the Japanese is a part.
const SHORT_NAMES: [(&str, &str); 3] =
    [("Fuka", "Fukaziroh"), ("Illya", "Illyasviel"), ("Pito", "Pitohui")];

fn in_card_name(mut words: Vec<String>) -> Condition {
    for (short, long) in SHORT_NAMES {
        if words.iter().any(|word| word == short) {
            words.push(long.to_owned());
        }
    }
    Condition::NameWord(words)
}

/// Cards of some kind, in some place.
#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    pub(super) owner: Option<Who>,
    pub(super) zone: Option<Zone>,
    /// The cards that they are among, where that is not a whole zone.
    pub(super) among: Option<Cards>,
    pub(super) tests: Vec<Condition>,
    pub(super) noun: Noun,
}

impl Group {
    pub(super) fn has_place(&self) -> bool {
        self.owner.is_some() || self.zone.is_some() || self.among.is_some()
    }

    /// The cards. They are on the stage unless it says otherwise, and both players'.
    pub(super) fn cards(mut self) -> Cards {
        let zone = self.zone.unwrap_or(Zone::Stage);
        match (&self.among, zone) {
            (None, Zone::Stage) => self.tests.retain(|test| *test != Condition::Character),
            (None, Zone::ClimaxArea) => self.tests.retain(|test| *test != Condition::Climax),
            _ => {}
        }
        match (self.among, self.owner) {
            (Some(cards), _) => only(cards, self.tests),
            (None, Some(Who::Me)) => Cards::My(zone, self.tests),
            (None, Some(Who::Opponent)) => Cards::Their(zone, self.tests),
            (None, _) => Cards::Both(vec![
                Cards::My(zone, self.tests.clone()),
                Cards::Their(zone, self.tests),
            ]),
        }
    }

    /// The cards, where the sentence has said whose they are.
    pub(super) fn of(mut self, owner: Who) -> Option<Cards> {
        (*self.owner.get_or_insert(owner) == owner).then(|| self.cards())
    }

    /// The cards, where the sentence has said where they are.
    pub(super) fn within(self, place: Group) -> Option<Cards> {
        let tests = [self.tests.clone(), place.tests].concat();
        (!self.has_place()).then(|| Group { tests, ..place }.cards())
    }
}

pub(super) fn only(cards: Cards, tests: Vec<Condition>) -> Cards {
    if tests.is_empty() { cards } else { Cards::Only(Box::new(cards), tests) }
}

pub(super) fn all_of(mut tests: Vec<Condition>) -> Condition {
    if tests.len() == 1 { tests.remove(0) } else { Condition::And(tests) }
}

pub(super) fn any_of(mut tests: Vec<Condition>) -> Condition {
    if tests.len() == 1 { tests.remove(0) } else { Condition::Or(tests) }
}

pub(super) fn not(test: Condition) -> Condition {
    Condition::Not(Box::new(test))
}

/// That one of the cards passes the tests.
pub(super) fn any(cards: Cards, tests: Vec<Condition>) -> Condition {
    Condition::Any(Box::new(cards), tests)
}

pub(super) fn exists(cards: Cards) -> Condition {
    any(cards, Vec::new())
}

impl Parser<'_> {
    /// The opponent of the ability's master, as the player who acts sees them.
    pub(super) fn opponent(&self) -> Who {
        if self.state.is_opponent { Who::Me } else { Who::Opponent }
    }

    /// `your`, `your opponent's` or `their`.
    pub(super) fn owner(&mut self) -> Option<Who> {
        let master = if self.state.is_opponent { Who::Opponent } else { Who::Me };
        let opponent = self.opponent();
        self.pick(&[
            ("your opponent's", opponent),
            ("their|opponent's", opponent),
            ("your", master),
        ])
    }

    pub(super) fn zone(&mut self) -> Option<Zone> {
        self.pick(&[
            ("waiting-room", Zone::WaitingRoom),
            ("climax-area", Zone::ClimaxArea),
            ("hand", Zone::Hand),
            ("deck", Zone::Deck),
            ("stock", Zone::Stock),
            ("clock", Zone::Clock),
            ("level ?zone", Zone::Level),
            ("memory", Zone::Memory),
            ("stage", Zone::Stage),
        ])
    }

    pub(super) fn slot(&mut self) -> Option<Slot> {
        let slots = [("middle", Slot::Middle), ("left", Slot::Left), ("right", Slot::Right)];
        self.pick(&slots).filter(|_| self.eat("position of|in|on"))
    }

    /// A zone or a part of the stage, such as `your opponent's back stage`.
    pub(super) fn area(&mut self) -> Option<Group> {
        let slot = self.attempt(Self::slot);
        let owner = self.owner();
        let row =
            self.pick(&[("center stage", Condition::Center), ("back stage", Condition::Back)]);
        let (zone, test) = match (slot, row) {
            (None, None) => (self.zone()?, None),
            (None, row) => (Zone::Stage, row),
            (Some(slot), Some(Condition::Center)) => (Zone::Stage, Some(Condition::At(slot))),
            (Some(_), _) => return None,
        };
        Some(Group { owner, zone: Some(zone), tests: Vec::from_iter(test), ..Group::default() })
    }

    /// Where some cards are, from the preposition on.
    pub(super) fn place(&mut self) -> Option<Group> {
        let among = self.first(&[
            |p| p.after("?revealed ?from among", Self::batch),
            |p| p.after("from|of revealed card", |p| p.recall(&[Noun::Batch, Noun::Revealed])),
            |p| p.after("revealed ?by ?this ?effect ?way", |p| p.recall(&[Noun::Batch])),
            |p| p.after("put into ?your ?their waiting-room by this effect", Self::buried),
            |p| {
                p.after("?from ?among ?marker underneath", Self::card)
                    .map(Box::new)
                    .map(Cards::Markers)
            },
            |p| p.want("facing this card").map(|()| Cards::Facing),
        ]);
        match among {
            Some(_) => Some(Group { among, ..Group::default() }),
            None => self.after("in|on|from", Self::area),
        }
    }

    /// All that the effect has put into a waiting room, if one step did it.
    fn buried(&mut self) -> Option<Cards> {
        let [Some(buried)] = self.state.buried.as_slice() else { return None };
        let buried = buried.clone();
        self.recall_where(|_, cards| cards == Some(&buried))
    }

    /// `them`, of cards that came off a pile.
    pub(super) fn batch(&mut self) -> Option<Cards> {
        (self.eat("them") || self.eat("?those|these ?revealed card")).then_some(())?;
        self.last_batch()
    }

    /// The cards that last came off a pile, which may be just one.
    pub(super) fn last_batch(&mut self) -> Option<Cards> {
        match self.mentions_of(&[Noun::Batch]) {
            0 => self.recall_where(|_, cards| cards == Some(&Cards::Seen)),
            _ => self.recall(&[Noun::Batch]),
        }
    }

    /// A card or cards that need no search: `this card`, `it`, `that character`.
    pub(super) fn card(&mut self) -> Option<Cards> {
        let known = [
            ("this card's|character's battle opponent", Cards::BattleOpponent),
            ("battle opponent of this card", Cards::BattleOpponent),
            ("character facing this card", Cards::Facing),
            ("attacking character", Cards::Attacker),
        ];
        if let Some(cards) = self.pick(&known) {
            self.mention(Noun::Character, cards.clone());
            return Some(cards);
        }
        if self.eat("this card") {
            Some(Cards::This)
        } else if self.eat("it|them|they") {
            self.recall(&[Noun::Card, Noun::Character, Noun::Batch, Noun::Climax, Noun::Itself])
        } else if self.eat("that|those character") || self.eat("that battle opponent") {
            self.recall(&[Noun::Character])
        } else if self.eat("that card") {
            self.that_card()
        } else if self.eat("those card") {
            match self.mentions_of(&[Noun::Card, Noun::Batch]) {
                0 => self.recall(&[Noun::Character]),
                _ => self.recall(&[Noun::Card, Noun::Batch]),
            }
        } else if self.eat("revealed card") || self.eat("card revealed") {
            self.recall_where(|_, cards| cards == Some(&Cards::Seen))
        } else if self.eat("character|card ?you chose|chosen") || self.eat("chosen character|card")
        {
            self.recall_where(|_, cards| cards == Some(&Cards::Chosen))
        } else {
            None
        }
    }

    /// With two cards to choose from, it is no longer plain which is meant.
    pub(super) fn that_card(&mut self) -> Option<Cards> {
        match self.mentions_of(&[Noun::Card]) {
            0 => self.recall(&[Noun::Character, Noun::Climax]),
            1 => self.recall(&[Noun::Card]),
            _ => self.recall(&[Noun::Card]).filter(|cards| *cards == Cards::Seen),
        }
    }

    /// Cards by their owner, kind and place: `your other level 0 characters in battle`.
    pub(super) fn group(&mut self) -> Option<Group> {
        let mut is_other = self.eat("another ?of") || self.eat("other");
        let is_anyones = self.eat("?all players'") || self.eat("your opponent's or your");
        let owner = if is_anyones { Some(Who::Anyone) } else { self.owner() };
        is_other |= self.eat("other");
        let mut group = Group { owner, ..self.kind()? };
        group.tests.splice(..0, is_other.then_some(Condition::Other));
        loop {
            if let Some(test) = self.qualifier() {
                group.tests.push(test);
            } else if group.zone.is_none() && group.among.is_none() && self.placed(&mut group) {
            } else if group.owner.is_none() && self.eat("you have") {
                group.owner = Some(Who::Me);
            } else if group.owner.is_none() && self.eat("your opponent have") {
                group.owner = Some(Who::Opponent);
            } else {
                return Some(group);
            }
        }
    }

    /// Reads where a group is, if that comes next.
    fn placed(&mut self, group: &mut Group) -> bool {
        let owner = group.owner;
        let agrees =
            |place: &Group| owner.is_none() || place.owner.is_none_or(|it| owner == Some(it));
        let Some(place) = self.attempt(|p| p.place().filter(agrees)) else { return false };
        (group.owner, group.zone, group.among) = (owner.or(place.owner), place.zone, place.among);
        group.tests.extend(place.tests);
        true
    }

    /// One kind of card or several: `an event or a 《Trait》 character`.
    pub(super) fn kind(&mut self) -> Option<Group> {
        let mut kinds = vec![self.one_kind()?];
        // In "level 0 event or character", the level may or may not be the character's too.
        let is_ranked = |kind: &Group| {
            kind.tests.iter().any(|it| matches!(it, Condition::AtLeast(..) | Condition::AtMost(..)))
        };
        let joiner = if is_ranked(&kinds[0]) { "or 1" } else { "or ?1" };
        kinds.extend(std::iter::from_fn(|| self.after(joiner, Self::one_kind)));
        if kinds.len() == 1 {
            return kinds.pop();
        }
        let is_character = kinds.iter().all(|kind| kind.noun == Noun::Character);
        let noun = if is_character { Noun::Character } else { Noun::Card };
        let tests = vec![any_of(kinds.into_iter().map(|kind| all_of(kind.tests)).collect())];
        Some(Group { tests, noun, ..Group::default() })
    }

    fn one_kind(&mut self) -> Option<Group> {
        let mut tests: Vec<Condition> = std::iter::from_fn(|| self.adjective()).collect();
        let (noun, test) = if let Some(names) = self.names() {
            (Noun::Character, Some(names))
        } else {
            self.pick(&[
                ("character ?card", (Noun::Character, Some(Condition::Character))),
                ("event ?card", (Noun::Card, Some(Condition::Event))),
                ("climax ?card", (Noun::Card, Some(Condition::Climax))),
                ("card|marker", (Noun::Card, None)),
            ])?
        };
        tests.extend(test);
        self.eat("marker");
        tests.extend(std::iter::from_fn(|| self.printed_qualifier()));
        let is_named = tests.iter().any(|test| matches!(test, Condition::Named(_)));
        let noun = if is_named { Noun::Character } else { noun };
        Some(Group { tests, noun, ..Group::default() })
    }

    fn names(&mut self) -> Option<Condition> {
        self.several("?, or", Self::name).map(Condition::Named)
    }

    pub(super) fn adjective(&mut self) -> Option<Condition> {
        let states = [
            ("#stand", Condition::Standing),
            ("#rest", Condition::Rested),
            ("#reverse", Condition::Reversed),
        ];
        self.pick(&states).or_else(|| self.attempt(Self::rank)).or_else(|| {
            let marks = self.several("or", |p| {
                let traits = p.several("?, or", Self::trait_name).map(Condition::Trait);
                traits.or_else(|| p.color().map(Condition::Color))
            });
            marks.map(any_of)
        })
    }

    fn color(&mut self) -> Option<Color> {
        use Color::{Blue, Green, Red, Yellow};
        self.pick(&[("yellow", Yellow), ("green", Green), ("red", Red), ("blue", Blue)])
    }

    /// `level 1 or lower`, `cost 0`, `level higher than your opponent's level`.
    fn rank(&mut self) -> Option<Condition> {
        let measure = self.pick(&[("level", Amount::Level(None)), ("cost", Amount::Cost(None))])?;
        self.eat("of");
        self.comparison(measure)
    }

    /// What follows a noun and tests the card's face.
    fn printed_qualifier(&mut self) -> Option<Condition> {
        self.first(&[
            |p| p.after("named", Self::names),
            |p| p.after("with ?either", Self::feature),
            |p| p.after("without", Self::feature).map(not),
        ])
    }

    /// What a card can be `with`, or `have`.
    pub(super) fn feature(&mut self) -> Option<Condition> {
        self.first(&[
            |p| {
                let parts = p.several("?, or", Self::name)?;
                p.want("in ?its|their ?card name").map(|()| in_card_name(parts))
            },
            |p| p.several("or", Self::trait_name).map(Condition::Trait),
            |p| {
                p.eat("1");
                let icons = p.several("or", |p| p.icon().map(Condition::Icon))?;
                p.want("in ?its|their trigger icon").map(|()| any_of(icons))
            },
            |p| p.label_in_quotes().map(Condition::Has),
        ])
    }

    /// What follows a noun, before or after its place.
    fn qualifier(&mut self) -> Option<Condition> {
        self.first(&[
            Self::printed_qualifier,
            |p| p.after("with ?1", Self::rank),
            |p| {
                p.after("except|besides ?for", Self::card)
                    .map(|it| not(Condition::Among(Box::new(it))))
            },
            |p| p.after("at|in", Self::adjective),
            |p| {
                let has_marker = any(Cards::Markers(Box::new(Cards::It)), Vec::new());
                p.want("with ?1 marker").map(|()| has_marker)
            },
            |p| {
                p.pick(&[
                    ("in battle", Condition::InBattle),
                    ("in front of this card", Condition::InFront),
                    ("behind this card", Condition::Behind),
                    ("that is being frontal attacked", Condition::Among(Box::new(Cards::Defender))),
                ])
            },
        ])
    }

    pub(super) fn icon(&mut self) -> Option<Icon> {
        self.pick(&[
            ("#soul", Icon::Soul),
            ("#return", Icon::Return),
            ("#pool", Icon::Pool),
            ("#comeback", Icon::Comeback),
            ("#draw", Icon::Draw),
            ("#shot", Icon::Shot),
            ("#treasure", Icon::Treasure),
            ("#gate", Icon::Gate),
            ("#standby", Icon::Standby),
            ("#choice", Icon::Choice),
        ])
    }

    /// A keyword as other cards refer to it: `"Backup"`.
    pub(super) fn label_in_quotes(&mut self) -> Option<Label> {
        self.token(|token| {
            let Token::Name(name) = token else { return None };
            keyword(name)
        })
    }

    /// `the top 2 cards of your deck`, `1 card from the bottom of your stock`.
    pub(super) fn end_of_pile(&mut self) -> Option<Cards> {
        let ends = [("top", true), ("bottom", false)];
        let (is_top, amount) = if let Some(is_top) = self.pick(&ends) {
            let amount = self.attempt(Self::quantity).unwrap_or(Amount::Number(1));
            (self.want("card of|from|in").map(|()| is_top)?, amount)
        } else {
            let amount = self.quantity()?;
            self.want("card from|on")?;
            (self.pick(&ends).filter(|_| self.eat("of"))?, amount)
        };
        let owner = self.owner()?;
        let zone = self.zone().filter(|it| matches!(it, Zone::Deck | Zone::Stock | Zone::Clock))?;
        Some(if is_top {
            Cards::Top(owner, zone, amount)
        } else {
            Cards::Bottom(owner, zone, amount)
        })
    }

    /// `all of your other characters`, and the like that take in every card that fits.
    pub(super) fn every(&mut self) -> Option<Cards> {
        if !self.eat("all ?of") && !self.sees("your") {
            return None;
        }
        if let Some(stock) = self.attempt(|p| p.area().filter(|it| it.zone == Some(Zone::Stock))) {
            return Some(stock.cards());
        }
        let mut group = self.group().filter(Group::has_place)?;
        // "All of your other "A" and "B"" are the cards of either name.
        if let Some(Condition::Named(names)) = group.tests.last_mut() {
            names.extend(std::iter::from_fn(|| self.after("?, and", Self::name)));
        }
        Some(group.cards())
    }
}

//! Phrases that say what kind of card is meant: its type, names, traits, colour, level and state.

use super::amounts::level_of;
use super::cards::{Group, all_of, among, any, any_of, exists, not};
use super::parser::{Noun, Parser};
use super::tokens::{Token, keyword};
use crate::games::weiss::cards::{Amount, Aspect, Cards, Color, Condition, Icon, Label, Who};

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

fn has_marker() -> Condition {
    exists(Cards::Markers(Box::new(Cards::It)))
}

impl Parser<'_> {
    /// One kind of card or several: `an event or a 《Trait》 character`.
    pub(super) fn kind(&mut self) -> Option<Group> {
        let mut kinds = vec![self.one_kind()?];
        // In "level 0 event or character", the level may or may not be the character's too.
        let is_ranked = |kind: &Group| {
            kind.tests.iter().any(|it| matches!(it, Condition::AtLeast(..) | Condition::AtMost(..)))
        };
        let joiner = if is_ranked(&kinds[0]) { "or 1" } else { "or ?1" };
        let more = |p: &mut Self| {
            p.after(joiner, Self::one_kind).or_else(|| p.after(", or 1", Self::one_kind))
        };
        kinds.extend(std::iter::from_fn(|| more(self)));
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
        let nouns = [
            ("character ?card", (Noun::Character, Some(Condition::Character))),
            ("event ?card", (Noun::Card, Some(Condition::Event))),
            ("climax ?card", (Noun::Card, Some(Condition::Climax))),
            ("card|marker", (Noun::Card, None)),
        ];
        let (noun, test) = match self.names() {
            // Some sets put a trait in quotes.
            Some(names) if self.eat("character") => {
                tests.push(Condition::Trait(names));
                (Noun::Character, Some(Condition::Character))
            }
            Some(names) => {
                tests.extend(self.eat("event ?card").then_some(Condition::Event));
                (Noun::Character, Some(Condition::Named(names)))
            }
            None => self.pick(&nouns).or_else(|| {
                let is_bare = matches!(tests[..], [Condition::Trait(_)])
                    && (self.sees("from|×") || self.sees("or card|character with"));
                is_bare.then_some((Noun::Character, Some(Condition::Character)))
            })?,
        };
        tests.extend(test);
        self.eat("marker");
        tests.extend(std::iter::from_fn(|| self.printed_qualifier()));
        let is_named = tests.iter().any(|test| matches!(test, Condition::Named(_)));
        let noun = if is_named { Noun::Character } else { noun };
        Some(Group { tests, noun, ..Group::default() })
    }

    /// `"A" or "B"`, `"A", "B", or "C"`.
    fn names(&mut self) -> Option<Vec<String>> {
        let listed = self.attempt(|p| {
            let mut names = p.several(",", Self::name).filter(|names| names.len() > 1)?;
            names.push(p.after("?, or", Self::name)?);
            Some(names)
        });
        listed.or_else(|| self.several("?, or", Self::name))
    }

    pub(super) fn adjective(&mut self) -> Option<Condition> {
        let states = [
            ("#stand", Condition::Standing),
            ("#rest", Condition::Rested),
            ("#reverse", Condition::Reversed),
            ("face down", Condition::FaceDown),
            ("face up", not(Condition::FaceDown)),
        ];
        let marks = |p: &mut Self| {
            let marks = p.several("or", |p| {
                let traits = p.several("?, or", Self::trait_name).map(Condition::Trait);
                traits.or_else(|| p.color().map(Condition::Color))
            });
            marks.map(any_of)
        };
        self.pick(&states).or_else(|| {
            self.first(&[Self::rank, Self::strength, marks, |p| {
                p.after("non -", Self::trait_name).map(|name| not(Condition::Trait(vec![name])))
            }])
        })
    }

    pub(super) fn color(&mut self) -> Option<Color> {
        use Color::{Blue, Green, Red, Yellow};
        self.pick(&[("yellow", Yellow), ("green", Green), ("red", Red), ("blue", Blue)])
    }

    /// `level 1 or lower`, `cost 0`, `level higher than your opponent's level`.
    pub(super) fn rank(&mut self) -> Option<Condition> {
        let measure = self.pick(&[("level", Amount::Level(None)), ("cost", Amount::Cost(None))])?;
        self.eat("of");
        let test = self.comparison(measure.clone())?;
        // In "level 1 or 2 characters", the second number may be a count.
        let or = matches!(test, Condition::Equal(..))
            .then(|| self.after("or", |p| p.number().filter(|_| p.sees(","))));
        Some(match or.flatten() {
            Some(other) => any_of(vec![test, Condition::Equal(measure, Amount::Number(other))]),
            None => test,
        })
    }

    /// `500 power or lower`
    fn strength(&mut self) -> Option<Condition> {
        let limit = self.number().filter(|_| self.eat("power"))?;
        Some(self.bound()?(Amount::Power(None), Amount::Number(limit)))
    }

    /// What follows a noun and tests the card's face.
    fn printed_qualifier(&mut self) -> Option<Condition> {
        self.first(&[
            |p| p.after("named", Self::names).map(Condition::Named),
            |p| p.after("with ?either", Self::feature),
            |p| p.after("without", Self::feature).map(not),
        ])
    }

    /// What a card can be `with`, or `have`.
    pub(super) fn feature(&mut self) -> Option<Condition> {
        self.first(&[
            |p| {
                let traits =
                    p.attempt(|p| p.several("or", Self::trait_name).filter(|_| p.eat("or")));
                let parts = p.names().filter(|_| p.eat("in ?its|their ?card name|named"))?;
                let traits = traits.map(Condition::Trait);
                Some(any_of(traits.into_iter().chain([in_card_name(parts)]).collect()))
            },
            |p| p.names().filter(|_| p.eat("in its trait")).map(Condition::Trait),
            |p| p.several("or", Self::trait_name).map(Condition::Trait),
            |p| p.after("?1", Self::icons).filter(|_| p.eat("?in ?its|their trigger icon")),
            |p| {
                let icons = Amount::Icons(Box::new(Cards::It), None);
                p.want("?1 trigger icon").map(|()| Condition::Above(icons, Amount::Number(0)))
            },
            |p| {
                let traits = Amount::Different(Aspect::Trait, Box::new(Cards::It));
                p.want("no trait").map(|()| Condition::Equal(traits, Amount::Number(0)))
            },
            |p| p.several("or", |p| p.label_in_quotes().map(Condition::Has)).map(any_of),
            Self::likeness,
        ])
    }

    /// `【GATE】 or 【DRAW】`, `【SOUL】【SOUL】`.
    pub(super) fn icons(&mut self) -> Option<Condition> {
        let one = |p: &mut Self| {
            let icon = p.icon()?;
            Some(match p.attempt(|p| p.icon().filter(|&second| second == icon)) {
                Some(_) => Condition::AtLeast(
                    Amount::Icons(Box::new(Cards::It), Some(icon)),
                    Amount::Number(2),
                ),
                None => Condition::Icon(icon),
            })
        };
        self.several("or", one).map(any_of)
    }

    /// `the same card name as a character on your stage`, `the same level as that character`.
    pub(super) fn likeness(&mut self) -> Option<Condition> {
        if self.eat("same level as") {
            let other = Amount::Level(Some(Box::new(self.other_card()?)));
            return Some(Condition::Equal(Amount::Level(None), other));
        }
        let aspect = self.pick(&[
            ("same ?card name as", Aspect::Name),
            ("same color as", Aspect::Color),
            ("1 or more of same trait as", Aspect::Trait),
        ])?;
        let others = self.first(&[Self::other_card, |p| {
            let mut group = p.after("1", Self::kind)?;
            // A second place is that of the card which is looked for.
            let place = p.place()?;
            group.tests.retain(|test| *test != Condition::Other);
            group.within(place)
        }])?;
        Some(Condition::Shares(aspect, Box::new(others)))
    }

    /// What follows a noun, before or after its place.
    pub(super) fn qualifier(&mut self) -> Option<Condition> {
        self.first(&[
            Self::printed_qualifier,
            |p| p.after("with ?1", Self::rank),
            |p| p.after("with", Self::strength),
            |p| p.after("and with", Self::feature),
            |p| p.after("except|besides ?for", Self::exception).map(not),
            |p| {
                p.after("at|in", Self::adjective)
                    .filter(|test| !matches!(test, Condition::FaceDown | Condition::Not(_)))
            },
            |p| p.after("that is not ?1", Self::description).map(|tests| not(all_of(tests))),
            |p| p.after("that is", Self::rank),
            |p| {
                p.pick(&[
                    ("with ?1 marker ?underneath ?it", has_marker()),
                    ("without ?1 marker", not(has_marker())),
                    ("in battle", Condition::InBattle),
                    ("not in battle", not(Condition::InBattle)),
                    ("in front of this card", Condition::InFront),
                    ("behind this card", Condition::Behind),
                    ("that is being frontal attacked", among(Cards::Defender)),
                ])
            },
        ])
    }

    fn exception(&mut self) -> Option<Condition> {
        self.first(&[
            |p| p.after("that|those card", Self::chosen).map(among),
            |p| p.other_card().map(among),
            |p| p.end_of_pile().map(among),
            |p| {
                p.after("?1", Self::kind)
                    .filter(|kind| !kind.tests.is_empty())
                    .map(|kind| all_of(kind.tests))
            },
        ])
    }

    /// What a card is said to be.
    pub(super) fn description(&mut self) -> Option<Vec<Condition>> {
        let one = |p: &mut Self| {
            p.first(&[
                |p| {
                    if p.eat("higher than your opponent's level") {
                        return Some(vec![Condition::Above(
                            Amount::Level(None),
                            level_of(Who::Opponent),
                        )]);
                    }
                    let own = Amount::Level(Some(Box::new(Cards::This)));
                    let relation = p.pick(&[
                        ("?1 higher level than this card", Condition::Above as fn(_, _) -> _),
                        ("?1 lower level than this card", Condition::Below),
                    ])?;
                    Some(vec![relation(Amount::Level(None), own)])
                },
                |p| {
                    let mut tests = p.after("?1", Self::kind)?.tests;
                    tests.extend(p.after("of ?1", Self::declared_level));
                    Some(tests)
                },
                |p| p.declared_level().map(|test| vec![test]),
                |p| p.adjective().map(|test| vec![test]),
                |p| p.likeness().map(|test| vec![test]),
                |p| p.after("named", Self::names).map(|names| vec![Condition::Named(names)]),
            ])
        };
        let tests = one(self)?;
        let other =
            self.after("or", |p| p.attempt(Self::rank).or_else(|| p.after("have", Self::feature)));
        Some(match other {
            Some(other) => vec![any_of(vec![all_of(tests), other])],
            None => tests,
        })
    }

    /// `the level that your opponent declared`
    fn declared_level(&mut self) -> Option<Condition> {
        self.want("level ?that ?matches ?number ?that")?;
        self.declared().map(|number| Condition::Equal(Amount::Level(None), number))
    }

    /// That a card has a marker under it.
    pub(super) fn being_marked(&mut self, cards: &Cards) -> Option<Condition> {
        self.want("1 marker underneath it")?;
        Some(any(Cards::Markers(Box::new(cards.clone())), Vec::new()))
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
}

//! Phrases that say where cards are.

use super::cards::{Group, all_in, any_of, only};
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{Cards, Condition, Cost, Slot, Step, To, Who, Zone};

impl Parser<'_> {
    pub(super) fn zone(&mut self) -> Option<Zone> {
        self.pick(&[
            ("waiting-room", Zone::WaitingRoom),
            ("climax-area", Zone::ClimaxArea),
            ("marker-area", Zone::Markers),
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
        self.side().filter(|_| self.eat("position of|in|on"))
    }

    fn side(&mut self) -> Option<Slot> {
        self.pick(&[("middle", Slot::Middle), ("left", Slot::Left), ("right", Slot::Right)])
    }

    /// A zone or a part of the stage, such as `your opponent's back stage`.
    pub(super) fn area(&mut self) -> Option<Group> {
        let sides =
            self.attempt(|p| p.several("and", Self::side).filter(|_| p.eat("position of|in|on")));
        let owner = self.owner().or(self.state.is_everyone.then_some(Who::Me));
        let row =
            self.pick(&[("center stage", Condition::Center), ("back stage", Condition::Back)]);
        let (zone, test) = match (sides, row) {
            (None, None) => (self.zone()?, None),
            (None, row) => (Zone::Stage, row),
            (Some(sides), row) => {
                let at = |side| match (side, row.as_ref()?) {
                    (_, Condition::Center) => Some(Condition::At(side)),
                    (Slot::Left, _) => Some(Condition::At(Slot::BackLeft)),
                    (Slot::Right, _) => Some(Condition::At(Slot::BackRight)),
                    _ => None,
                };
                (Zone::Stage, Some(any_of(sides.into_iter().map(at).collect::<Option<_>>()?)))
            }
        };
        Some(Group { owner, zone: Some(zone), tests: Vec::from_iter(test), ..Group::default() })
    }

    /// `your hand or waiting room`, `your stage or your opponent's stage`.
    fn areas(&mut self) -> Option<Group> {
        let first = self.area()?;
        let is_whole = |area: &Group| area.tests.is_empty();
        // Else it is the start of another clause, or of another place to put the cards.
        let second = self.after("or|and ?in", |p| {
            p.area().filter(|it| {
                is_whole(it)
                    && is_whole(&first)
                    && !p.sees("have")
                    && (!p.sees("is") || it.zone == Some(Zone::Markers))
            })
        });
        let (Some(second), Some(owner)) = (second, first.owner) else { return Some(first) };
        let both =
            vec![all_in(owner, first.zone?), all_in(second.owner.unwrap_or(owner), second.zone?)];
        Some(Group { among: Some(Cards::Both(both)), ..Group::default() })
    }

    /// Where some cards are, from the preposition on.
    pub(super) fn place(&mut self) -> Option<Group> {
        let among = self.first(&[
            |p| p.after("?revealed ?from among", Self::batch),
            |p| p.after("from|of revealed card", |p| p.recall(&[Noun::Batch, Noun::Revealed])),
            |p| p.after("?from ?among remaining card", Self::the_rest),
            |p| p.after("revealed ?by ?this ?effect ?way", |p| p.recall(&[Noun::Batch])),
            Self::buried,
            |p| {
                p.want("?from ?among ?marker underneath")?;
                let hosts = p.first(&[Self::host, Self::every])?;
                p.eat("as 1 marker");
                Some(Cards::Markers(Box::new(hosts)))
            },
            |p| p.want("facing this card").map(|()| Cards::Facing),
            |p| p.want("in all ?of your zone").map(|()| Cards::AllMine(Vec::new())),
        ]);
        match among {
            Some(_) => Some(Group { among, ..Group::default() }),
            None => self.after("in|on|from", Self::areas),
        }
    }

    /// The character that markers are under. With nothing else to mean, "it" is this card.
    fn host(&mut self) -> Option<Cards> {
        if self.mentions_of(&[Noun::Card, Noun::Character, Noun::Batch]) == 0 && self.eat("it") {
            return Some(Cards::This);
        }
        self.card()
    }

    /// `put into your waiting room by this effect`: all that the effect has, if one step did it.
    pub(super) fn buried(&mut self) -> Option<Cards> {
        let is_theirs = self.eat("your opponent");
        self.want("?that ?were put into")?;
        let owner = self.owner().filter(|&owner| !is_theirs || owner == Who::Opponent);
        self.want("waiting-room")?;
        if self.eat("by this ability's cost") || self.eat("as payment for this effect's cost") {
            // Stock is not among the cards that the engine keeps as paid.
            let is_buried = |part: &Cost| {
                matches!(part, Cost::Discard(..) | Cost::Mill(_) | Cost::Send(.., To::WaitingRoom))
            };
            let is_buried = |part| {
                is_buried(part)
                    || matches!(part, Cost::Steps(steps) if matches!(steps[..], [Step::Send(_, To::WaitingRoom)]))
            };
            return (!self.state.paid.is_empty() && self.state.paid.iter().all(is_buried))
                .then_some(Cards::Paid);
        }
        (self.eat("by|with this effect|action") || self.sees(".|until|,")).then_some(())?;
        if self.state.saw_both {
            return Some(only(self.recall(&[Noun::Batch])?, vec![Condition::Of(owner?)]));
        }
        let [Some(buried)] = self.state.buried.as_slice() else { return None };
        let buried = buried.clone();
        if self.recall_where(|_, cards| cards == Some(&buried)).is_none() {
            self.recall(&[Noun::Deed]);
        }
        Some(buried)
    }
}

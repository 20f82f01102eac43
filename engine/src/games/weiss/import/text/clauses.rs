//! The clauses that each do one thing: choose, put, draw, deal damage.

use super::cards::{Group, not, only};
use super::parser::{Noun, Parser, Rule};
use crate::games::weiss::cards::{
    Ability, Amount, Ban, Cards, Change, Condition, Duration, Kind, Slots, Step, To, Who, Zone,
};

const ONE: Amount = Amount::Number(1);

/// Whether sending these cards there makes them `seen`.
pub(super) fn is_milling(cards: &Cards, to: &To) -> bool {
    matches!(cards, Cards::Top(_, Zone::Deck, _) | Cards::Bottom(_, Zone::Deck, _))
        && *to == To::WaitingRoom
}

fn noun_of_pile(pile: &Cards) -> Noun {
    match pile {
        Cards::Top(.., ONE) | Cards::Bottom(.., ONE) => Noun::Card,
        _ => Noun::Batch,
    }
}

fn not_among(cards: Cards) -> Condition {
    not(Condition::Among(Box::new(cards)))
}

/// Whose zone a choice is in, if that is plain.
fn place_of(choice: &Step) -> Option<(Who, Zone)> {
    let (Step::Choose(_, cards) | Step::ChooseUpTo(_, cards)) = choice else { return None };
    match cards {
        Cards::My(zone, _) => Some((Who::Me, *zone)),
        Cards::Their(zone, _) => Some((Who::Opponent, *zone)),
        Cards::Only(cards, _) if **cards == Cards::Facing => Some((Who::Opponent, Zone::Stage)),
        _ => None,
    }
}

/// A choice that cannot fall on the other card of its pair, if that lies in the same place.
fn apart_from(place: Option<(Who, Zone)>, test: Condition, choice: &Step) -> Step {
    let (is_beside, mut choice) = (place_of(choice) == place, choice.clone());
    if let Step::Choose(_, cards) | Step::ChooseUpTo(_, cards) = &mut choice
        && let Cards::My(_, tests) | Cards::Their(_, tests) = cards
        && is_beside
        && !tests.contains(&test)
    {
        tests.push(test);
    }
    choice
}

impl<'a> Parser<'a> {
    const CLAUSES: &'a [Rule<'a, Vec<Step>>] = &[
        Self::drawing,
        Self::discarding,
        Self::choosing,
        Self::searching,
        Self::looking,
        Self::flipping,
        Self::showing,
        Self::leaving_on_top,
        Self::putting,
        Self::shuffling,
        Self::dealing,
        Self::turning,
        Self::moving,
        Self::exchanging,
        Self::performing,
        Self::choosing_an_effect,
        Self::choosing_an_ability,
        Self::keeping_rested,
        Self::giving,
    ];

    /// One clause, which must be read to its end.
    pub(super) fn clause(&mut self) -> Option<Vec<Step>> {
        Self::CLAUSES.iter().find_map(|rule| {
            self.attempt(|p| rule(p).filter(|_| p.is_at_end() || p.sees(",|.|and|then|<")))
        })
    }

    /// A verb in the person of whoever acts: `put`, or your opponent `puts`.
    fn verb(&mut self, verbs: &str) -> Option<()> {
        let ending = if self.state.is_opponent && !self.state.is_after_may { "s" } else { "" };
        verbs.split('|').any(|verb| self.eat(&format!("{verb}{ending}"))).then_some(())
    }

    /// `up to 2`, or `2`: the amount, and whether fewer will do.
    fn how_many(&mut self) -> Option<(Amount, bool)> {
        let is_limit = self.eat("up to");
        Some((self.quantity()?, is_limit))
    }

    fn drawing(&mut self) -> Option<Vec<Step>> {
        self.verb("draw")?;
        let (amount, is_limit) = self.how_many().filter(|_| self.eat("card"))?;
        Some(vec![if is_limit { Step::DrawUpTo(amount) } else { Step::Draw(amount) }])
    }

    fn discarding(&mut self) -> Option<Vec<Step>> {
        self.verb("choose")?;
        let amount = self.quantity().filter(|_| self.eat("card in|from"))?;
        self.owner().filter(|&owner| owner == Who::Me && self.eat("hand ?, ?and"))?;
        self.verb("put")?;
        (self.after("it|them", Self::destination)? == To::WaitingRoom).then_some(())?;
        self.mention_anew(Noun::Card, Cards::Moved);
        self.forget(|cards| *cards == Cards::Moved);
        Some(vec![Step::Discard(amount)])
    }

    /// `choose 1 of your characters and this card`.
    fn choosing(&mut self) -> Option<Vec<Step>> {
        self.verb("choose")?;
        let picks = self.several("and", |p| {
            p.first(&[|p| p.want("this card").map(|()| None), |p| p.choice().map(Some)])
        })?;
        let (steps, both) = match picks.as_slice() {
            [Some(only)] => return Some(vec![only.clone()]),
            [Some(one), None] | [None, Some(one)] => {
                let place = Some((Who::Me, self.state.zone.unwrap_or(Zone::Stage)));
                (vec![apart_from(place, Condition::Other, one)], [Cards::Chosen, Cards::This])
            }
            [Some(a), Some(b)] => {
                let b = apart_from(place_of(a), not_among(Cards::Chosen), b);
                (vec![a.clone(), b], [Cards::Earlier, Cards::Chosen])
            }
            _ => return None,
        };
        self.mention(Noun::Character, Cards::Both(both.into()));
        Some(steps)
    }

    fn choice(&mut self) -> Option<Step> {
        if let Some(pile) = self.attempt(Self::end_of_pile) {
            (noun_of_pile(&pile) == Noun::Card).then(|| self.mention_choice(Noun::Card))?;
            return Some(Step::Choose(ONE, pile));
        }
        let (amount, is_limit) = self.attempt(Self::how_many).unwrap_or((ONE, false));
        let mut group = self.after("?of", Self::group)?;
        (group.has_place() || group.tests.contains(&Condition::InBattle)).then_some(())?;
        if let Some(Cards::Seen | Cards::Chosen | Cards::Earlier) = group.among
            && self.mentions_of(&[Noun::Batch]) > 0
        {
            group.tests.extend(self.sent_since_batch()?.into_iter().map(not_among));
        }
        self.mention_choice(group.noun);
        Some(if is_limit { Step::ChooseUpTo } else { Step::Choose }(amount, group.cards()))
    }

    fn searching(&mut self) -> Option<Vec<Step>> {
        self.want("search your deck for")?;
        let (amount, is_limit) = self.how_many()?;
        let group = self.group()?;
        self.mention(Noun::Search, Cards::This);
        self.mention_choice(group.noun);
        let cards = group.within(Group {
            owner: Some(Who::Me),
            zone: Some(Zone::Deck),
            ..Group::default()
        })?;
        Some(vec![if is_limit { Step::ChooseUpTo } else { Step::Choose }(amount, cards)])
    }

    fn looking(&mut self) -> Option<Vec<Step>> {
        self.verb("look")?;
        self.want("at")?;
        let step = if self.eat("up to") { Step::LookUpTo } else { Step::Look };
        Some(vec![step(self.pile_to_see()?)])
    }

    fn pile_to_see(&mut self) -> Option<Cards> {
        let pile = self.end_of_pile()?;
        self.mention_anew(noun_of_pile(&pile), Cards::Seen);
        Some(pile)
    }

    fn showing(&mut self) -> Option<Vec<Step>> {
        self.verb("reveal")?;
        if let Some(pile) = self.after("up to", Self::pile_to_see) {
            return Some(vec![Step::LookUpTo(pile), Step::Reveal(Cards::Seen)]);
        }
        let hand = |p: &mut Self| p.want("your hand").map(|()| Cards::My(Zone::Hand, Vec::new()));
        let cards = self.first(&[Self::pile_to_see, Self::card, hand])?;
        self.eat("to your opponent");
        if cards == Cards::Chosen {
            self.mention(Noun::Revealed, Cards::Chosen);
        }
        Some(vec![Step::Reveal(cards)])
    }

    fn flipping(&mut self) -> Option<Vec<Step>> {
        let Cards::Top(Who::Me, Zone::Deck, amount) =
            self.after("flip|reveal ?over", Self::end_of_pile)?
        else {
            return None;
        };
        self.want("?, and put them|it into your waiting-room")?;
        self.mention_anew(if amount == ONE { Noun::Card } else { Noun::Batch }, Cards::Seen);
        Some(vec![Step::Flip(amount)])
    }

    /// Cards that were looked at are still on the deck, and need no step to stay there.
    fn leaving_on_top(&mut self) -> Option<Vec<Step>> {
        self.verb("put|return")?;
        (self.card()? == Cards::Seen).then_some(())?;
        if let Some([top, bottom]) = self.attempt(Self::either_end) {
            let sinking = Step::May(vec![Step::Send(Cards::Seen, bottom)]);
            return (top == To::DeckTop).then(|| vec![sinking]);
        }
        self.want("?back on|to top")?;
        self.attempt(|p| p.after("of", Self::owner).filter(|_| p.eat("deck")));
        if self.eat("in original|same order") {
            return Some(Vec::new());
        }
        Some(vec![Step::May(vec![Step::Send(Cards::Seen, self.after("or", Self::destination)?)])])
    }

    fn putting(&mut self) -> Option<Vec<Step>> {
        self.verb("put|return")?;
        let is_limit = self.eat("up to");
        if let Some(pile) = self.attempt(Self::end_of_pile) {
            let to = self.destination()?;
            return Some(vec![self.send_from_pile(pile, to, is_limit)]);
        }
        let mut steps = Vec::new();
        let cards = match self.first(&[Self::known_cards, Self::every]).filter(|_| !is_limit) {
            Some(cards) => cards,
            None => {
                let amount = self.quantity()?;
                let group = self.after("?of", Self::group).filter(Group::has_place)?;
                self.mention_choice(group.noun);
                steps.push(if is_limit { Step::ChooseUpTo } else { Step::Choose }(
                    amount,
                    group.cards(),
                ));
                Cards::Chosen
            }
        };
        let mut places = match self.attempt(Self::either_end) {
            Some(ends) => ends.into(),
            None => self.several("or", Self::destination)?,
        };
        if let (Cards::Chosen, [to]) = (&cards, places.as_mut_slice()) {
            // No card goes underneath itself, so "that character" was chosen before it.
            if let To::Under(host @ Cards::Chosen) | To::UnderFaceUp(host @ Cards::Chosen) = to {
                *host = self.recall_where(|_, cards| cards == Some(&Cards::Earlier))?;
            }
            self.mention(Noun::Sent(to.zone()), Cards::Chosen);
        }
        self.mention_if_this(&cards);
        if matches!(cards, Cards::My(..) | Cards::Their(..)) {
            self.mention_anew(Noun::Batch, Cards::Moved);
        }
        if places.contains(&To::Deck) {
            self.mention(Noun::Search, Cards::This);
        }
        let mut sends: Vec<Step> =
            places.into_iter().map(|to| Step::Send(cards.clone(), to)).collect();
        steps.push(if sends.len() == 1 { sends.remove(0) } else { Step::OneOf(sends) });
        Some(steps)
    }

    /// `it`, `the rest`, `that character from their memory`.
    fn known_cards(&mut self) -> Option<Cards> {
        if self.eat("rest ?of ?those|them ?card") {
            return (self.last_batch()? == Cards::Seen).then_some(Cards::Rest);
        }
        let cards = self.card()?;
        let zone = self.after("from", |p| p.owner().and_then(|_| p.zone()));
        Some(only(cards, Vec::from_iter(zone.map(Condition::In))))
    }

    fn send_from_pile(&mut self, pile: Cards, to: To, is_limit: bool) -> Step {
        let noun = noun_of_pile(&pile);
        let cards = if is_milling(&pile, &to) { Cards::Seen } else { Cards::Moved };
        let step = match (pile, to) {
            (pile, to) if is_limit => Step::SendUpTo(pile, to),
            (Cards::Top(Who::Me, Zone::Deck, amount), To::WaitingRoom) => Step::Mill(amount),
            (pile, to) => Step::Send(pile, to),
        };
        self.mention_anew(noun, cards);
        step
    }

    fn shuffling(&mut self) -> Option<Vec<Step>> {
        self.verb("shuffle")?;
        let owner = self.owner().filter(|_| self.eat("deck ?afterwards|afterward"))?;
        // It belongs with the search before it, even from a sentence of its own.
        self.recall(&[Noun::Search]);
        Some(vec![if owner == Who::Me {
            Step::Shuffle
        } else {
            Step::Opponent(vec![Step::Shuffle])
        }])
    }

    fn dealing(&mut self) -> Option<Vec<Step>> {
        self.want("deal")?;
        let amount = if self.eat("same ?amount ?of") { Amount::Damage } else { self.quantity()? };
        self.want("damage")?;
        let early = self.attempt(Self::rounds);
        let victim = self.pick(&[("to your opponent", None), ("to yourself", Some(Who::Me))])?;
        let damage = Step::Damage(amount, victim);
        Some(vec![match early.or_else(|| self.attempt(Self::rounds)) {
            Some(rounds) => Step::Repeat(rounds, vec![damage]),
            None => damage,
        }])
    }

    fn rounds(&mut self) -> Option<Amount> {
        let twice = self.eat("twice").then_some(Amount::Number(2));
        twice.or_else(|| self.quantity().filter(|_| self.eat("time")))
    }

    fn turning(&mut self) -> Option<Vec<Step>> {
        let step = self.pick(&[
            ("#rest", Step::Rest as fn(_) -> _),
            ("#stand", Step::Stand),
            ("#reverse", Step::Reverse),
        ])?;
        let cards = self.first(&[Self::card, Self::every])?;
        self.mention_if_this(&cards);
        Some(vec![step(cards)])
    }

    fn mention_if_this(&mut self, cards: &Cards) {
        if *cards == Cards::This {
            self.mention(Noun::Itself, Cards::This);
        }
    }

    fn moving(&mut self) -> Option<Vec<Step>> {
        let cards = self.after("move", Self::card)?;
        let slots = self.after("to", Self::slots).filter(|slots| slots.contains(&Slots::Open))?;
        Some(vec![match cards == Cards::This && self.state.zone.is_some() {
            true => Step::Send(cards, To::Stage(slots)),
            false => Step::Move(cards, slots),
        }])
    }

    fn exchanging(&mut self) -> Option<Vec<Step>> {
        let stands_first = self.eat("#stand and");
        self.verb("exchange|swap")?;
        let Cards::Both(pair) = self.card()? else { return None };
        let [a, b] = <[Cards; 2]>::try_from(pair.clone()).ok()?;
        let stand =
            (stands_first || self.eat("as #stand")).then_some(Step::Stand(Cards::Both(pair)));
        Some(stand.into_iter().chain([Step::Exchange(a, b)]).collect())
    }

    /// `perform the 【STANDBY】 effect`, `perform the following action 2 times`.
    fn performing(&mut self) -> Option<Vec<Step>> {
        if self.eat("during that|this attack ?, perform ?1 trigger check") {
            let Amount::Number(checks @ 2..) = self.rounds()? else { return None };
            let more = vec![Change::Checks(Amount::Number(checks - 1))];
            self.want("on|in|during ?its trigger step")?;
            return Some(vec![Step::GiveUntil(Duration::Attack, Cards::Attacker, more)]);
        }
        let is_for_all = self.eat("all player");
        self.want("perform")?;
        if let Some(icon) = self.icon() {
            return (self.eat("effect") && !is_for_all).then(|| vec![Step::Icon(icon)]);
        }
        self.want("following action|effect")?;
        let rounds = self.attempt(|p| Some((p.eat("up to"), p.rounds()?)));
        let steps = self.read_ahead("<", Self::quoted_action)?;
        let steps = match rounds {
            Some((true, rounds)) => vec![Step::RepeatUpTo(rounds, steps)],
            Some((false, rounds)) => vec![Step::Repeat(rounds, steps)],
            None => steps,
        };
        if !is_for_all {
            return Some(steps);
        }
        // The turn player goes first.
        let (mine, theirs) = (Step::Steps(steps.clone()), Step::Opponent(steps));
        let order = |first: &Step, second: &Step| {
            Box::new(Step::Steps(vec![first.clone(), second.clone()]))
        };
        Some(vec![Step::If(
            Condition::Turn(Who::Me),
            order(&mine, &theirs),
            Some(order(&theirs, &mine)),
        )])
    }

    fn quoted_action(&mut self) -> Option<Vec<Step>> {
        self.quoted(|p| p.perhaps(|p, _| p.sentences()))
    }

    fn choosing_an_effect(&mut self) -> Option<Vec<Step>> {
        if !self.eat("choose and perform 1 of following ?2|3|4 effect|action") {
            self.want("choose 1 of following ?2|3|4 effect|action ?, and perform it")?;
        }
        let options = self.read_ahead("<", |p| p.several("?,", Self::quoted_action))?;
        (options.len() > 1)
            .then(|| vec![Step::OneOf(options.into_iter().map(super::sentences::as_one).collect())])
    }

    fn choosing_an_ability(&mut self) -> Option<Vec<Step>> {
        let cards = self.after("choose 1 of following ?2|3|4 ability ?, and", Self::card)?;
        let duration = self.after("get that ability", Self::duration)?;
        let options = self.read_ahead("<", |p| p.several("?,", Self::granted))?;
        let give = |changes| give(duration, cards.clone(), changes);
        (options.len() > 1).then(|| vec![Step::OneOf(options.into_iter().map(give).collect())])
    }

    fn keeping_rested(&mut self) -> Option<Vec<Step>> {
        let cards = self
            .card()
            .filter(|_| self.eat("cannot #stand during") || self.eat("do not #stand during"))?;
        let owner = self.owner().filter(|_| self.eat("next stand phase"))?;
        let duration =
            if owner == Who::Me { Duration::MyNextTurn } else { Duration::TheirNextTurn };
        Some(vec![give(duration, cards, vec![Change::Cannot(Ban::Stand)])])
    }

    /// A continuous effect with a duration, which may be shared with the clauses around it.
    fn giving(&mut self) -> Option<Vec<Step>> {
        let zone = self.state.zone;
        let effects = self.continuous().filter(|_| self.state.zone == zone)?;
        let duration = self.after("?,", Self::duration).or(self.state.duration);
        let duration = duration.or_else(|| self.peek_in_sentence(Self::duration))?;
        let steps = effects.into_iter().map(|(cards, changes)| match changes.as_slice() {
            // These bind a player, and so also the cards that they come by later.
            [Change::Cannot(Ban::Backup | Ban::BePlayed | Ban::Encore)]
                if is_whole_zone(&cards) =>
            {
                Step::Lasting(duration, Box::new(Ability::new(Kind::Cont(cards, changes))))
            }
            _ => give(duration, cards, changes),
        });
        Some(steps.collect())
    }
}

fn is_whole_zone(cards: &Cards) -> bool {
    match cards {
        Cards::Both(parts) => parts.iter().all(is_whole_zone),
        _ => matches!(cards, Cards::My(..) | Cards::Their(..)),
    }
}

fn give(duration: Duration, cards: Cards, changes: Vec<Change>) -> Step {
    match duration {
        Duration::Turn => Step::Give(cards, changes),
        _ => Step::GiveUntil(duration, cards, changes),
    }
}

//! The clauses that each do one thing, and the simplest of them: draw, shuffle, deal damage, give.

use super::cards::all_of;
use super::parser::{Noun, Parser, Rule, State};
use crate::games::weiss::cards::{
    Ability, Amount, Ban, Cards, Change, Condition, Duration, Kind, Step, To, Who, Zone,
};

pub(super) const ONE: Amount = Amount::Number(1);

/// Whether sending these cards there makes them `seen`.
pub(super) fn is_milling(cards: &Cards, to: &To) -> bool {
    matches!(cards, Cards::Top(_, Zone::Deck, _) | Cards::Bottom(_, Zone::Deck, _))
        && *to == To::WaitingRoom
}

pub(super) fn noun_of_pile(pile: &Cards) -> Noun {
    match pile {
        Cards::Top(.., ONE) | Cards::Bottom(.., ONE) => Noun::Card,
        _ => Noun::Batch,
    }
}

impl<'a> Parser<'a> {
    const CLAUSES: &'a [Rule<'a, Vec<Step>>] = &[
        Self::drawing,
        Self::discarding,
        Self::choosing_several,
        Self::choosing,
        Self::choosing_within_a_total,
        Self::choosing_at_random,
        Self::choosing_a_trait,
        Self::declaring,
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
        Self::checking_again,
        Self::performing,
        Self::playing,
        Self::choosing_an_effect,
        Self::choosing_an_ability,
        Self::keeping_rested,
        Self::giving_either,
        Self::taking_away,
        Self::giving,
    ];

    /// One clause, which must be read to its end.
    pub(super) fn clause(&mut self) -> Option<Vec<Step>> {
        let outer = std::mem::take(&mut self.state.before);
        let steps = Self::CLAUSES.iter().find_map(|rule| {
            self.attempt(|p| {
                rule(p).filter(|_| p.is_at_end() || p.sees(",|.|and|then|<|afterwards"))
            })
        })?;
        let steps = [std::mem::replace(&mut self.state.before, outer), steps].concat();
        self.state.is_looking =
            matches!(steps[..], [Step::Look(Cards::Top(..)) | Step::LookUpTo(_)]);
        if let Some(Step::Choose(amount, _) | Step::ChooseUpTo(amount, _)) = steps.last() {
            self.state.chose_two =
                matches!(steps.last(), Some(Step::Choose(..))) && *amount == Amount::Number(2);
        }
        Some(steps)
    }

    /// A verb in the person of whoever acts: `put`, or your opponent `puts`.
    pub(super) fn verb(&mut self, verbs: &str) -> Option<()> {
        let State { is_opponent, is_after_may, is_everyone, .. } = self.state;
        let endings: &[&str] = match (is_everyone, is_opponent && !is_after_may) {
            (true, _) => &["", "s"],
            (_, true) => &["s"],
            (_, false) => &[""],
        };
        let mut forms = verbs.split('|').flat_map(|verb| endings.iter().map(move |it| (verb, it)));
        forms.any(|(verb, ending)| self.eat(&format!("{verb}{ending}"))).then_some(())
    }

    fn drawing(&mut self) -> Option<Vec<Step>> {
        self.verb("draw")?;
        let (amount, is_limit) = self.how_many().filter(|_| self.eat("card"))?;
        Some(vec![if is_limit { Step::DrawUpTo(amount) } else { Step::Draw(amount) }])
    }

    fn shuffling(&mut self) -> Option<Vec<Step>> {
        self.verb("shuffle")?;
        let owner = self.owner()?;
        let step = self.pick(&[("deck", Step::Shuffle), ("stock", Step::ShuffleStock)])?;
        self.eat("afterwards|afterward");
        // It belongs with the search before it, even from a sentence of its own.
        self.recall(&[Noun::Search]);
        Some(vec![if owner == Who::Me { step } else { Step::Opponent(vec![step]) }])
    }

    fn dealing(&mut self) -> Option<Vec<Step>> {
        self.want("deal")?;
        let amounts = if self.eat("same ?amount ?of") {
            vec![Amount::Damage]
        } else if self.eat("either") {
            self.several("or", Self::quantity)?
        } else {
            vec![self.quantity()?]
        };
        self.want("damage")?;
        let early = self.attempt(Self::rounds);
        let victim = self.pick(&[
            ("to your opponent", None),
            ("to yourself", Some(Who::Me)),
            ("to all player", Some(Who::Anyone)),
        ])?;
        let mut each: Vec<Step> = amounts.into_iter().map(|it| Step::Damage(it, victim)).collect();
        let damage = if each.len() == 1 { each.remove(0) } else { Step::OneOf(each) };
        Some(vec![match early.or_else(|| self.attempt(Self::rounds)) {
            Some(rounds) => Step::Repeat(rounds, vec![damage]),
            None => damage,
        }])
    }

    pub(super) fn rounds(&mut self) -> Option<Amount> {
        let twice = self.eat("twice").then_some(Amount::Number(2));
        twice.or_else(|| self.attempt(|p| p.quantity().filter(|_| p.eat("?number ?of time"))))
    }

    fn turning(&mut self) -> Option<Vec<Step>> {
        let step = self.pick(&[
            ("#rest", Step::Rest as fn(_) -> _),
            ("#stand", Step::Stand),
            ("#reverse", Step::Reverse),
        ])?;
        let Some(cards) = self.first(&[Self::card, Self::every]) else {
            let is_on_stage = |it: &Step| matches!(it, Step::Choose(_, Cards::My(Zone::Stage, _)));
            return Some(vec![self.choice().filter(is_on_stage)?, step(Cards::Chosen)]);
        };
        self.mention_if_this(&cards);
        Some(vec![step(cards)])
    }

    pub(super) fn mention_if_this(&mut self, cards: &Cards) {
        if *cards == Cards::This {
            self.mention(Noun::Itself, Cards::This);
        }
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

    /// `that character gets +1 or -1 level until end of turn`
    fn giving_either(&mut self) -> Option<Vec<Step>> {
        let cards = self.card().filter(|_| self.eat("get"))?;
        let amounts = self.several("or", Self::signed).filter(|amounts| amounts.len() > 1)?;
        let (change, duration) = (self.statistic()?, self.duration()?);
        let gifts = amounts.into_iter().map(|it| give(duration, cards.clone(), vec![change(it)]));
        Some(vec![Step::OneOf(gifts.collect())])
    }

    /// `-1 soul from this card until end of turn`, after "you may".
    fn taking_away(&mut self) -> Option<Vec<Step>> {
        let (cards, change) = match self.after("reduce soul of", Self::card) {
            Some(cards) => (cards, Change::Soul(Amount::Number(-self.after("by", Self::number)?))),
            None => {
                let amount = self.signed()?;
                let change = self.statistic()?(amount);
                (self.after("to|from", Self::card)?, change)
            }
        };
        Some(vec![give(self.duration()?, cards, vec![change])])
    }

    /// A continuous effect with a duration, which may be shared with the clauses around it.
    fn giving(&mut self) -> Option<Vec<Step>> {
        let zone = self.state.zone;
        if let Some(cards) = self.attempt(|p| p.card().filter(|_| p.eat("may get"))) {
            let changes = self.gains()?;
            return Some(vec![Step::May(vec![give(self.duration()?, cards, changes)])]);
        }
        let during = self.attempt(Self::during_clause);
        self.eat("have");
        let is_of_player = self.sees("you cannot");
        let effects = self.continuous().filter(|_| self.state.zone == zone)?;
        let duration = self.after("?,", Self::duration).or(self.state.duration);
        let duration = duration.or_else(|| self.peek_in_sentence(Self::duration))?;
        let subject = effects.last()?.0.clone();
        let lasting = |(cards, changes): (Cards, Vec<Change>)| match &changes[..] {
            [Change::Ability(ability)] if is_of_player => {
                Some(lasting(duration, &during, (**ability).clone()))
            }
            // These bind a player, and so also the cards that they come by later.
            [Change::Cannot(Ban::Backup | Ban::BePlayed | Ban::Encore | Ban::Act)]
                if is_whole_zone(&cards) =>
            {
                Some(lasting(duration, &during, Ability::new(Kind::Cont(cards, changes))))
            }
            _ => during.is_none().then(|| give(duration, cards, changes)),
        };
        let mut steps: Vec<Step> = effects.into_iter().map(lasting).collect::<Option<_>>()?;
        // "... until end of turn, and the following ability until ..."
        steps.extend(self.after("?, and ?get", |p| {
            let changes = p.sees("following").then(|| p.gains())??;
            Some(give(p.duration()?, subject, changes))
        }));
        Some(steps)
    }
}

/// The step by which a player has an ability for a while, which works only `during` a part of that.
fn lasting(duration: Duration, during: &Option<Condition>, mut ability: Ability) -> Step {
    let tests: Vec<Condition> = during.iter().cloned().chain(ability.condition).collect();
    ability.condition = (!tests.is_empty()).then(|| all_of(tests));
    Step::Lasting(duration, Box::new(ability))
}

fn is_whole_zone(cards: &Cards) -> bool {
    match cards {
        Cards::Both(parts) => parts.iter().all(is_whole_zone),
        _ => matches!(cards, Cards::My(..) | Cards::Their(..)),
    }
}

pub(super) fn give(duration: Duration, cards: Cards, changes: Vec<Change>) -> Step {
    match duration {
        Duration::Turn => Step::Give(cards, changes),
        _ => Step::GiveUntil(duration, cards, changes),
    }
}

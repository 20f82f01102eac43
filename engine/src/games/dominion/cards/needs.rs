//! Works out from a card's text what it needs of the rules.

use super::code::{Ability, Code};
use super::definition::{Definition, Role};
use super::effect::{
    Act, Amount, Counter, Destination, Effect, Heap, Home, Label, Occasion, Source, Term, Trigger,
    Verb, Whose,
};
use super::kinds::{Kind, Type};
use super::traits::Trait;

const ACTIONS: [Term; 1] = [Term::Kind(Kind::Type(Type::Action))];

/// A card, with its play and then all its other abilities.
struct Text<'a> {
    card: &'a Definition,
    abilities: &'a [Ability],
}

impl Definition {
    /// Its abilities are the last of the `code`.
    pub(super) fn note_traits(&mut self, code: &Code) {
        let text = Text { card: self, abilities: &code.abilities[self.play.into()..] };
        let (gist, is_action) = (self.gist, self.types.has(Type::Action));
        let is_blocker =
            |&(home, it): &(Home, _)| home == Home::Hand && code.ability(it).only_blocks();
        let traits = [
            (Trait::Plain, text.is_plain()),
            (Trait::Terminal, is_action && gist.actions + gist.repeats == 0),
            (Trait::Cash, text.is_cash()),
            (Trait::CashWithBuys, text.is_cash() && gist.buys > 0),
            (Trait::Scored, self.scores.is_some() || self.cards_per_point > 0),
            (Trait::ScoresForAll, self.game_scores.is_some()),
            (Trait::Basic, self.role == Role::Basic),
            (Trait::Custom, self.set.is_none()),
            (Trait::Irregular, text.is_irregular()),
            (Trait::Discounts, text.stretches_coins()),
            (Trait::Blocker, self.abilities.iter().any(is_blocker)),
            (Trait::Diverted, self.gained_to != Destination::Discards),
            (Trait::Passes, text.does(|act| *act == Act::PassAside)),
            (Trait::Lends, self.changes_with.is_some()),
            (Trait::Lively, text.is_lively()),
            (Trait::Careful, text.is_careful()),
            (Trait::Wary, text.is_wary()),
            (Trait::Intricate, text.is_intricate()),
        ];
        let occasions =
            Vec::from_iter(text.triggers().map(|it| (Trait::Minds(it.0.occasion), true)));
        let types = self.types.iter().map(|kind| (Trait::Is(kind), true));
        for (one, holds) in traits.into_iter().chain(types).chain(occasions) {
            self.traits.add_if(one, holds);
        }
    }
}

impl Text<'_> {
    fn has(&self, is_meant: &dyn Fn(&Effect) -> bool) -> bool {
        self.abilities.iter().any(|it| it.effect.has(is_meant))
    }

    fn does(&self, is_meant: fn(&Act) -> bool) -> bool {
        self.has(&|it| matches!(it, Effect::Act(act) if is_meant(act)))
    }

    fn triggers(&self) -> impl Iterator<Item = (&Trigger, &Effect)> {
        self.abilities.iter().filter_map(|it| Some((it.trigger.as_ref()?, &it.effect)))
    }

    /// Whether it hands out a token that `is_meant`.
    fn deals_in(&self, is_meant: fn(Label) -> bool) -> bool {
        use Act::*;
        self.has(&|part| match part {
            Effect::Act(Tokens(_, it) | TakeToken(it) | Flip(it) | Collect(_, it, _)) => {
                is_meant(*it)
            }
            Effect::Select(it) => matches!(it.verb, Verb::Place(label) if is_meant(label)),
            _ => false,
        })
    }

    fn is_plain(&self) -> bool {
        use {Act::*, Amount::Number};
        let is_fixed = |part: &Effect| {
            matches!(
                part,
                Effect::Act(
                    Cards(Number(_)) | Actions(Number(_)) | Buys(Number(_)) | Coins(Number(_))
                )
            )
        };
        !self.card.gist.attacks && self.abilities[0].effect.parts().iter().all(is_fixed)
    }

    fn is_cash(&self) -> bool {
        let Definition { types, gist, abilities, .. } = self.card;
        let works_in_play = abilities.iter().any(|it| it.0 == Home::Play);
        types.has(Type::Treasure)
            && !types.has(Type::Action)
            && self.is_plain()
            && gist.cards == 0
            && !works_in_play
    }

    fn is_irregular(&self) -> bool {
        let card = self.card;
        !card.cost.is_in_coins()
            || card.barred_by.is_some()
            || card.barred_if.is_some()
            || card.discount.is_some()
    }

    fn stretches_coins(&self) -> bool {
        self.card.discount.is_some()
            || self.does(|act| matches!(act, Act::Cheaper(..)))
            || self.card.cost.debt > 0
            || self.deals_in(|it| [Label::COFFERS, Label::MINUS_COST, Label::DEBT].contains(&it))
    }

    fn is_intricate(&self) -> bool {
        let card = self.card;
        self.deals_in(Label::is_potent)
            || card.cost.debt > 0
            || card.changes_with.is_some()
            || card.traits.has(Trait::Stashed)
            || self.does(|act| matches!(act, Act::Possess | Act::BuyFromMarket))
            || self.triggers().any(|it| it.0.occasion == Occasion::Begins)
    }

    /// Whether anything can happen to a hand or a play area while Treasures are out.
    fn is_careful(&self) -> bool {
        let card = self.card;
        let plays_treasures = |part: &Effect| {
            matches!(part, Effect::Select(it) if matches!(it.verb, Verb::Play(_) | Verb::Command | Verb::Replay)
                && it.source != Source::This && it.filter.among != ACTIONS)
        };
        card.types.has(Type::Treasure) && !self.is_cash()
            || self.has(&plays_treasures)
            || self.is_intricate()
            || card.types.has(Type::Event)
            || card.barred_by.is_some()
            || card.can_be_overpaid
            || card.gained_to == Destination::Hand
            || !self.triggers().all(|it| is_quiet(it.0))
    }

    fn is_wary(&self) -> bool {
        let is_a_risk = |(trigger, effect): (&Trigger, &Effect)| {
            let is_a_toll = trigger.occasion == Occasion::Plays && trigger.whose != Whose::Own;
            is_a_toll || !is_quiet(trigger) && minds_the_table(effect)
        };
        self.card.barred_by.is_some()
            || self.card.types.has(Type::Event) && minds_the_table(&self.abilities[0].effect)
            || self.does(|act| *act == Act::BackToActions)
            || self.triggers().any(is_a_risk)
    }

    fn keeps_a_ledger(&self) -> bool {
        use {Act::*, Heap::*};
        let is_of_the_turn = |it: &Amount| {
            matches!(it, Amount::Cards(Played | Gained | GainedBuying | Tapped | RightGained, ..))
        };
        self.does(|act| {
            matches!(act, Cheaper(..) | Potions(_) | Name(_) | ExtraTurn(_) | NextHand(_) | ExtraCards(_) | PassAside)
        }) || self.has(&|part| part.reads(&is_of_the_turn))
            || self.has(&|part| matches!(part, Effect::Select(it) if it.filter.among.contains(&Term::RightGained)))
    }

    fn is_lively(&self) -> bool {
        let has_others_play = |part: &Effect| matches!(part, Effect::For(_, it) if it.selects(|it| matches!(it.verb, Verb::Play(_))));
        self.is_careful()
            || self.is_irregular()
            || self.keeps_a_ledger()
            || self.abilities.iter().skip(1).any(|it| !it.only_blocks())
            || self.has(&has_others_play)
            || self.card.traits.has(Trait::Mixed)
            || self.card.game_scores.is_some()
            || self.card.gained_to != Destination::Discards
    }
}

/// Whether it cannot be set off while Treasures are out.
fn is_quiet(trigger: &Trigger) -> bool {
    use Occasion::*;
    matches!(trigger.occasion, SetUp | Attack | TurnStarts | Discards)
}

/// Whether it matters to an effect which Treasures have been played.
fn minds_the_table(effect: &Effect) -> bool {
    let counts_them = |it: &Amount| match it {
        Amount::Cards(Heap::Hand | Heap::Play | Heap::OtherPlay, _, filter) => {
            filter.among != ACTIONS
        }
        other => *other == Amount::Counter(Counter::Hand),
    };
    effect.selects(|it| {
        let plays_it = it.source == Source::It && matches!(it.verb, Verb::Play(_));
        plays_it
            || it.filter.among != ACTIONS
                && matches!(it.source, Source::Hand | Source::Play | Source::Leaving)
    }) || effect.has(&|part| part.reads(&counts_them))
}

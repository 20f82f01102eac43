//! A card's effects in words, made from its data.

use super::effect::{
    Act, Amount, Counter, Destination, Effect, Filter, Heap, Home, Menu, Naming, Occasion,
    Operator, Price, Quantity, Selection, Source, Term, Trigger, Until, Verb, Whom, Whose,
};
use super::kinds::{Id, Kind};
use super::library::Library;
use crate::wording::counted;

#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    library: &'a Library,
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first
        .chain(letters)
        .chain((!words.starts_with('+') || words.contains(',')).then_some('.'))
        .collect()
}

impl<'a> Wording<'a> {
    pub(crate) fn new(library: &'a Library) -> Wording<'a> {
        Wording { library }
    }

    /// What a card does and scores, one effect a line.
    pub(crate) fn card(self, id: Id) -> Vec<String> {
        let (card, code) = (&self.library[id], &self.library.code);
        let effects = code.ability(card.play).effect.parts().iter().map(|part| self.effect(part));
        let abilities = card.abilities.iter().filter_map(|&(home, number)| {
            let ability = code.ability(number);
            Some(format!(
                "{}: {}",
                self.home(home, ability.trigger.as_ref()?),
                self.effect(&ability.effect)
            ))
        });
        let gained_to = Some(whither(card.gained_to)).filter(|words| !words.is_empty());
        let changed = card.changes.iter().map(|&(original, stand_in)| {
            let types = Vec::from_iter(self.library[stand_in].types.iter().map(|it| it.name()))
                .join(" and ");
            format!(
                "in this game {} is a {types}: {}",
                self.library.names.of(original),
                self.card(stand_in).join(", ")
            )
        });
        let rules =
            (card.discount.iter().map(|it| format!("costs less by {}", self.amount(it))))
                .chain(card.barred_by.iter().map(|it| {
                    format!("cannot be bought with any {} in play", self.filter(it, false))
                }))
                .chain(gained_to.map(|words| format!("is gained{}", words.trim_start_matches(','))))
                .chain(changed);
        let mut lines: Vec<String> =
            effects.chain(abilities).chain(rules).map(|it| sentence(&it)).collect();
        lines.extend((card.points != 0).then(|| format!("{} VP", card.points)));
        let by_size = (card.cards_per_point > 0).then(|| counted(card.cards_per_point, "card"));
        lines.extend(by_size.map(|cards| format!("1 VP for every {cards} owned")));
        lines.extend(card.scores.iter().map(|amount| format!("VP: {}", self.amount(amount))));
        lines
    }

    pub(crate) fn effect(self, effect: &Effect) -> String {
        let inner = |part: &Effect| match part {
            Effect::All(_) | Effect::Then(_) | Effect::If(..) => format!("({})", self.effect(part)),
            _ => self.effect(part),
        };
        let otherwise = |part: &Effect| match *part == Effect::NOTHING {
            true => String::new(),
            false => format!("; if not, {}", inner(part)),
        };
        match effect {
            Effect::Act(act) => self.act(act),
            Effect::Select(selection) => self.selection(selection),
            Effect::All(parts) => Vec::from_iter(parts.iter().map(inner)).join(", "),
            Effect::If(condition, parts) => {
                format!(
                    "if {}: {}{}",
                    self.amount(condition),
                    self.effect(&parts[0]),
                    otherwise(&parts[1])
                )
            }
            Effect::Then(parts) => {
                format!("{}{}{}", inner(&parts[0]), self.reward(&parts[1]), otherwise(&parts[2]))
            }
            Effect::Choose(Menu { branches, .. }) if branches.len() == 1 => {
                format!("may {}", inner(&branches[0]))
            }
            Effect::Choose(Menu { picks, is_optional, is_by_owner, branches }) => {
                let who = if *is_by_owner { "you " } else { "" };
                let may = if *is_optional { "may " } else { "" };
                let branches = Vec::from_iter(branches.iter().map(inner)).join(" / ");
                format!("{who}{may}pick {} of: {branches}", self.amount(picks))
            }
            Effect::For(whom, part) => {
                let whom = match whom {
                    Whom::Others => "each opponent",
                    Whom::Everyone => "each player",
                    Whom::Left => "the next player",
                    Whom::They => "that player",
                };
                format!("{whom}: {}", self.effect(part))
            }
            Effect::Repeat(times, part) => {
                format!("{} times: {}", self.amount(times), self.effect(part))
            }
            Effect::Later(_, trigger, part) if trigger.is_next_turn() => {
                format!("next turn: {}", self.effect(part))
            }
            Effect::Later(until, trigger, part) => {
                let until =
                    if *until == Until::TurnEnds { "this turn" } else { "until your next turn" };
                format!("{until}, {}: {}", self.trigger(trigger), self.effect(part))
            }
        }
    }

    /// What follows from something that was done in full, with the words that join it to that.
    pub(crate) fn reward(self, reward: &Effect) -> String {
        match self.effect(reward) {
            words if words.is_empty() => words,
            words if words.starts_with('+') => format!(" for {words}"),
            words if matches!(reward, Effect::Select(_)) => format!(", to {words}"),
            words => format!(", and then {words}"),
        }
    }

    fn act(self, act: &Act) -> String {
        let plus = |amount: &Amount, noun: &str| match amount {
            Amount::Number(number) => format!("+{}", counted(*number, noun)),
            _ => format!("+{noun}s: {}", self.amount(amount)),
        };
        let top = |amount: &Amount| match amount {
            Amount::Number(1) => "the deck's top card".to_owned(),
            _ => format!("the deck's top {} cards", self.amount(amount)),
        };
        let name = |id: &Id| self.library.names.of(*id);
        let plain = match act {
            Act::Cards(count) => return plus(count, "Card"),
            Act::Actions(count) => return plus(count, "Action"),
            Act::Buys(count) => return plus(count, "Buy"),
            Act::Potions(count) => return plus(count, "Potion"),
            Act::Points(count) => return plus(count, "victory token"),
            Act::Coins(Amount::Number(count)) => return format!("+${count}"),
            Act::Coins(count) => return format!("+$: {}", self.amount(count)),
            Act::Tokens(count, label) => {
                return plus(count, &format!("{} token", self.library.names.of_label(*label)));
            }
            Act::Cheaper(count, filter) => {
                return format!(
                    "this turn {} cost ${} less",
                    self.filter(filter, true),
                    self.amount(count)
                );
            }
            Act::BonusOnFirst(coins, card) => {
                return format!("this turn's first {} pays ${coins} more", name(card));
            }
            Act::RevealTop(count) => return format!("show {}", top(count)),
            Act::LookAtTop(count) => return format!("see {}", top(count)),
            Act::RevealUntil(count, filter) => {
                return format!(
                    "dig in the deck for {}",
                    self.some(&Quantity::Exactly(count.clone()), filter)
                );
            }
            Act::DrawTo(size) => {
                return format!(
                    "fill the hand to {}, skipping any Actions",
                    counted(*size, "card")
                );
            }
            Act::Exchange(card) => return format!("swap it for one {}", name(card)),
            Act::NextHand(size) => return format!("the next hand has {}", counted(*size, "card")),
            Act::ExtraCards(count) => {
                return format!("the next hand has {} more", counted(*count, "card"));
            }
            Act::LookAtBottom => "see the deck's bottom card",
            Act::PutBack => "return what is left",
            Act::Insert => "put it anywhere in the deck",
            Act::Shuffle => "shuffle the draw pile",
            Act::ShowHand => "show the hand",
            Act::MayDiscardDeck => "may discard the whole draw pile",
            Act::Name(Naming::Wish | Naming::Note) => "name a card",
            Act::Name(Naming::Bar) => "name a card that cannot be bought this turn",
            Act::PassAside => "those cards pass to the left",
            Act::Block => "be spared it",
            Act::Expire => "but only once",
            Act::ExtraTurn => "take an extra turn, unless this is one",
        };
        plain.to_owned()
    }

    pub(crate) fn selection(self, selection: &Selection) -> String {
        let Selection { verb, quantity, filter, source, .. } = selection;
        let label = |label| self.library.names.of_label(label);
        let (verb, usual, place) = match *verb {
            Verb::Trash => ("trash", Source::Hand, String::new()),
            Verb::Discard => ("discard", Source::Hand, String::new()),
            Verb::Topdeck => ("put", Source::Hand, " on the deck".to_owned()),
            Verb::Bottom => ("put", Source::Hand, " under the deck".to_owned()),
            Verb::Hold => ("pick", Source::Hand, String::new()),
            Verb::Take => ("take", Source::Hand, " in hand".to_owned()),
            Verb::SetAside => ("set aside", Source::Hand, String::new()),
            Verb::Stow(mat, _) => ("put", Source::Hand, format!(" on the {} mat", label(mat))),
            Verb::Reveal => ("show", Source::Hand, String::new()),
            Verb::Return => ("return", Source::Hand, " to the supply".to_owned()),
            Verb::Gain(to) => ("gain", Source::Supply, whither(to).to_owned()),
            Verb::Play(1) => ("play", Source::Hand, String::new()),
            Verb::Play(times) => ("play", Source::Hand, format!(" {times} times")),
            Verb::Mark(token) => {
                ("mark the pile of", Source::Supply, format!(" with one {} token", label(token)))
            }
        };
        let some = self.some(quantity, filter);
        let cards = match source {
            Source::This => "this".to_owned(),
            Source::It if filter.is_any() => "it".to_owned(),
            Source::It => format!("it, if it is any {}", self.filter(filter, false)),
            Source::Top => "the deck's top card".to_owned(),
            _ if *source == usual => some,
            Source::Hand => format!("{some} from hand"),
            Source::Discards => format!("{some} from the discard pile"),
            Source::Revealed => format!("{some} of those"),
            Source::Aside => format!("{some} set aside by this"),
            Source::Mat(mat) => format!("{some} from the {} mat", label(*mat)),
            Source::Play => format!("{some} in play"),
            Source::Leaving => format!("{some} leaving play"),
            Source::Supply => format!("{some} from the supply"),
            Source::Trash => format!("{some} from the trash"),
            Source::Trashed => format!("{some} that this trashed"),
        };
        let is_maybe_one = *quantity == Quantity::AtMost(Amount::Number(1));
        let may = if selection.is_optional || is_maybe_one { "may " } else { "" };
        let chooser = if selection.is_by_owner { " (you pick)" } else { "" };
        format!("{may}{verb} {cards}{place}{chooser}")
    }

    fn some(self, quantity: &Quantity, filter: &Filter) -> String {
        let [one, several] = [false, true].map(|are_several| self.filter(filter, are_several));
        match quantity {
            Quantity::Exactly(Amount::Number(1)) | Quantity::AtMost(Amount::Number(1)) => {
                format!("one {one}")
            }
            Quantity::Exactly(Amount::Number(count)) => format!("{count} {several}"),
            Quantity::Exactly(Amount::Binary(Operator::Minus, sides))
                if sides[0] == Amount::Counter(Counter::Hand) =>
            {
                format!("all but {} {several}", self.amount(&sides[1]))
            }
            Quantity::Exactly(count) => format!("{several} ({})", self.amount(count)),
            Quantity::AtMost(count) => format!("up to {} {several}", self.amount(count)),
            Quantity::AnyNumber => format!("any {several}"),
            Quantity::All => format!("all {several}"),
        }
    }

    fn filter(self, filter: &Filter, are_several: bool) -> String {
        let terms = |terms: &[Term], are_several: bool| {
            let term = |&term: &Term| {
                let (noun, rest) = match term {
                    Term::Kind(kind) => (self.library.kind_name(kind), ""),
                    Term::Same => ("card", " of that name"),
                    Term::This => ("card", " of this name"),
                    Term::Named => ("card", " named this turn"),
                    Term::InPlay => ("card", " that you have in play"),
                    Term::RightGained => ("card", " that the previous player last gained"),
                };
                match (are_several, noun) {
                    (false, _) => format!("{noun}{rest}"),
                    (true, "Victory") => "Victory cards".to_owned(),
                    (true, _) if noun.ends_with(['s', 'y']) => format!("copies of {noun}"),
                    (true, _) => format!("{noun}s{rest}"),
                }
            };
            Vec::from_iter(terms.iter().map(term)).join(" or ")
        };
        let among =
            if filter.among.is_empty() { &[Term::Kind(Kind::Any)] } else { &filter.among[..] };
        let except =
            (!filter.except.is_empty()).then(|| format!(" (not {})", terms(&filter.except, false)));
        let price = filter.price.as_deref().map(|price| self.price(price));
        terms(among, are_several) + &except.unwrap_or_default() + &price.unwrap_or_default()
    }

    fn price(self, price: &Price) -> String {
        let coins = |amount: &Amount| match amount {
            Amount::Number(coins) => format!("${coins}"),
            _ => self.amount(amount),
        };
        if let Amount::Binary(sign @ (Operator::Plus | Operator::Minus), sides) = price.limit()
            && let [Amount::Counter(Counter::Cost), Amount::Number(by)] = **sides
        {
            match (price, *sign == Operator::Plus) {
                (Price::UpTo(_), true) => return format!(" up to ${by} dearer"),
                (Price::UpTo(_), false) => return format!(" at least ${by} cheaper"),
                (Price::Exactly(_), true) => return format!(" just ${by} dearer"),
                (Price::Exactly(_), false) => return format!(" just ${by} cheaper"),
                _ => {}
            }
        }
        match price {
            Price::UpTo(most) => format!(" of {} or less", coins(most)),
            Price::Below(limit) => format!(" of less than {}", coins(limit)),
            Price::Exactly(cost) => format!(" of just {}", coins(cost)),
            Price::AtLeast(least) => format!(" of {} or more", coins(least)),
            Price::Between(least, most) => format!(" of {} to {}", coins(least), coins(most)),
        }
    }

    fn amount(self, amount: &Amount) -> String {
        match amount {
            Amount::Number(number) => number.to_string(),
            Amount::Counter(counter) => self.counter(*counter),
            Amount::Cards(Heap::It, _, filter) => {
                format!("it is any {}", self.filter(filter, false))
            }
            Amount::Cards(heap, by_name, filter) => {
                let place = match heap {
                    Heap::Hand => "in hand",
                    Heap::Play => "in play",
                    Heap::Owned => "owned",
                    Heap::Revealed => "shown",
                    Heap::Aside => "set aside by this",
                    Heap::Played => "played this turn",
                    Heap::Gained => "gained this turn",
                    Heap::GainedBuying => "gained in this Buy phase",
                    Heap::Moved | Heap::It => "among them, by name",
                    Heap::Lost => "that they trashed",
                    Heap::Tapped => "whose pile has been gained from",
                };
                format!(
                    "{}{} {place}",
                    if *by_name { "different " } else { "" },
                    self.filter(filter, true)
                )
            }
            Amount::Binary(operator, sides) => {
                let signs = ["and", "<", "≤", "=", "≥", ">", "+", "−", "×", "÷"];
                format!(
                    "{} {} {}",
                    self.amount(&sides[0]),
                    signs[*operator as usize],
                    self.amount(&sides[1])
                )
            }
        }
    }

    fn counter(self, counter: Counter) -> String {
        let plain = match counter {
            Counter::Hand => "cards in hand",
            Counter::Count => "their number",
            Counter::Cost => "its cost",
            Counter::TotalCost => "their total cost",
            Counter::ThisCost => "this card's cost",
            Counter::Types => "its number of types",
            Counter::EmptyPiles => "empty piles",
            Counter::Buying => "in a Buy phase",
            Counter::Bought => "it was bought",
            Counter::TheirTurn => "in that player's turn",
            Counter::Tokens(label) => {
                return format!("your {} tokens", self.library.names.of_label(label));
            }
            Counter::PileTokens(label) => {
                return format!("{} tokens on its pile", self.library.names.of_label(label));
            }
        };
        plain.to_owned()
    }

    fn home(self, home: Home, trigger: &Trigger) -> String {
        let when = self.trigger(trigger);
        match home {
            Home::This => when,
            Home::Hand if trigger.occasion == Occasion::Discards => format!("{when}, may show it"),
            Home::Hand => format!("{when}, may show this from hand"),
            Home::Play => format!("while this is in play, {when}"),
            Home::Game => format!("for every player, {when}"),
        }
    }

    fn trigger(self, trigger: &Trigger) -> String {
        let (who, ending, whose) = match trigger.whose {
            Whose::Own => ("you", "", "your"),
            Whose::Other => ("an opponent", "s", "an opponent's"),
            Whose::Anyone => ("anyone", "s", "anyone's"),
            Whose::Right => ("the previous player", "s", "the previous player's"),
        };
        let what = match trigger.filter.among[..] {
            [Term::This] => "this".to_owned(),
            _ => format!("any {}", self.filter(&trigger.filter, false)),
        };
        let when = match trigger.occasion {
            Occasion::Attack => format!("when {who} play{ending} an Attack"),
            Occasion::Plays => format!("when {who} play{ending} {what}"),
            Occasion::Buys => format!("when {who} buy{ending} {what}"),
            Occasion::Gains => format!("when {who} gain{ending} {what}"),
            Occasion::Trashes => format!("when {who} trash{} {what}", ending.replace('s', "es")),
            Occasion::Discards => format!("when {who} discard{ending} {what}"),
            Occasion::TurnStarts => format!("as {whose} turn starts"),
            Occasion::BuyPhaseEnds => format!("as {whose} Buy phase ends"),
            Occasion::CleansUp => format!("at {whose} Clean-up"),
        };
        trigger
            .condition
            .as_ref()
            .map_or_else(|| when.clone(), |it| format!("{when}, if {}", self.amount(it)))
    }
}

fn whither(destination: Destination) -> &'static str {
    match destination {
        Destination::Discards => "",
        Destination::Hand => ", into hand",
        Destination::Deck => ", onto the deck",
        Destination::Aside => ", and set it aside",
    }
}

//! A card's effects in words, made from its data.

use super::definition::Addition;
use super::effect::{
    Act, Amount, Chooser, Counter, Destination, Effect, Filter, Heap, Home, Label, Menu, Naming,
    Occasion, Operator, Pile, Price, Quantity, Selection, Source, Tally, Term, Trigger, Until,
    Verb, Whom, Whose,
};
use super::kinds::{Id, Kind};
use super::library::Library;
use super::traits::Trait;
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
        let mut lines: Vec<String> =
            effects.chain(abilities).chain(self.rules(id)).map(|it| sentence(&it)).collect();
        lines.extend((card.points != 0).then(|| format!("{} VP", card.points)));
        let by_size = (card.cards_per_point > 0).then(|| counted(card.cards_per_point, "card"));
        lines.extend(by_size.map(|cards| format!("1 VP for every {cards} owned")));
        lines.extend(card.scores.iter().map(|amount| format!("VP: {}", self.amount(amount))));
        let for_all = card.game_scores.iter().map(|it| self.amount(it));
        lines.extend(for_all.map(|amount| format!("VP for each player: {amount}")));
        lines
    }

    /// What holds for a card apart from its effects and abilities.
    fn rules(self, id: Id) -> Vec<String> {
        let (card, mut rules) = (&self.library[id], Vec::new());
        rules.extend(card.discount.iter().map(|it| format!("costs less by {}", self.amount(it))));
        let barred_by = card.barred_by.iter().map(|it| self.filter(it, false));
        rules.extend(barred_by.map(|it| format!("cannot be bought with any {it} in play")));
        let barred_if = card.barred_if.iter().map(|it| self.amount(it));
        rules.extend(barred_if.map(|it| format!("cannot be bought if there are {it}")));
        rules.extend(card.can_be_overpaid.then(|| "can be overpaid".to_owned()));
        let gained_to = whither(card.gained_to).strip_prefix(',');
        rules.extend(gained_to.map(|words| format!("is gained{words}")));
        rules
            .extend(card.traits.has(Trait::Stashed).then(|| "a shuffle puts it on top".to_owned()));
        rules.extend(card.addition.map(|addition| match addition {
            Addition::Pile { costs: [least, most], token, .. } => {
                format!("adds a {} pile of ${least} to ${most}", self.label(token))
            }
            Addition::Market(_) => {
                "adds a market deck of cards that are not in the supply".to_owned()
            }
        }));
        let when = card.changes_with.map_or("in this game".to_owned(), |mat| {
            format!("in your turns, with a card on the {} mat,", self.label(mat))
        });
        for &(original, stand_in) in &card.changes {
            let types = Vec::from_iter(self.library[stand_in].types.iter().map(|it| it.name()));
            let (name, text) = (self.library.names.of(original), self.card(stand_in).join(", "));
            rules.push(format!("{when} {name} is a {}: {text}", types.join(" and ")));
        }
        rules
    }

    fn label(self, label: Label) -> String {
        self.library.names.of_label(label)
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
            Effect::Later(until, trigger, part) => {
                let when = match until {
                    Until::NextTurn if trigger.is_first => "next turn, before all else".to_owned(),
                    Until::NextTurn if trigger.is_next_turn() => "next turn".to_owned(),
                    Until::SecondTurn => "in two turns".to_owned(),
                    Until::TurnEnds if trigger.is_once => {
                        format!("once this turn, {}", self.trigger(trigger))
                    }
                    Until::TurnEnds => format!("this turn, {}", self.trigger(trigger)),
                    Until::NextTurn => format!("until your next turn, {}", self.trigger(trigger)),
                    Until::GameEnds => format!("from now on, {}", self.trigger(trigger)),
                };
                format!("{when}: {}", self.effect(part))
            }
            Effect::WithNumber(most, part) => {
                format!("pick a number up to {}: {}", self.amount(most), self.effect(part))
            }
            Effect::Instead(part) => format!("it does only this: {}", self.effect(part)),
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
            Act::TakeToken(label) => return format!("take the {} token", self.label(*label)),
            Act::Flip(label) => {
                return format!(
                    "turn the {} token over, and see if it is face up",
                    self.label(*label)
                );
            }
            Act::PileTokens(count, label, pile) => {
                return format!(
                    "{} on {}",
                    plus(count, &format!("{} token", self.label(*label))),
                    of_pile(*pile)
                );
            }
            Act::Collect(most, label, pile) => {
                let most = most.as_ref().map_or("all".to_owned(), |most| self.amount(most));
                return format!(
                    "take {most} {} tokens from {}",
                    self.label(*label),
                    of_pile(*pile)
                );
            }
            Act::MarkAtRandom(filter, label) => {
                return format!(
                    "a random {} pile is the {} pile",
                    self.filter(filter, false),
                    self.label(*label)
                );
            }
            Act::Auction(most) => {
                return format!("each player bids once, up to {most}; the top bidder goes on");
            }
            Act::Remember(amount) => return format!("note the number: {}", self.amount(amount)),
            Act::Fill(size) => return format!("fill the hand to {}", counted(*size, "card")),
            Act::OpenMarket(count) => {
                return format!("show {} of the market deck", counted(*count, "card"));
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
            Act::Exchange(Source::It, card) => return format!("swap it for one {}", name(card)),
            Act::Exchange(_, card) => return format!("swap this for one {}", name(card)),
            Act::NextHand(size) => return format!("the next hand has {}", counted(*size, "card")),
            Act::ExtraCards(count) => {
                return format!("for the next hand, {}", plus(count, "Card"));
            }
            Act::LookAtBottom => "see the deck's bottom card",
            Act::PutBack => "return what is left",
            Act::Insert => "put it anywhere in the deck",
            Act::Shuffle => "shuffle the draw pile",
            Act::ShowHand => "show the hand",
            Act::MayDiscardDeck => "may discard the whole draw pile",
            Act::Name(Naming::Wish | Naming::Shun | Naming::Spare | Naming::Note) => "name a card",
            Act::Name(Naming::Bar) => "name a card that cannot be bought this turn",
            Act::PassAside => "those cards pass to the left",
            Act::Block => "be spared it",
            Act::Expire => "but only once",
            Act::ExtraTurn(true) => "take an extra turn, unless this is one",
            Act::ExtraTurn(false) => {
                "take an extra turn in which no card can be bought, unless this is one"
            }
            Act::Possess => "steer an extra turn of the next player, and get what they would gain",
            Act::BackToActions => "in your Buy phase, go back to the Actions",
            Act::Focus => "note its name",
            Act::DrawShown => "+1 Card, which all see",
            Act::DiscardDeck => "discard the whole draw pile",
            Act::Call => "call this",
            Act::BuyFromMarket => "may buy one of those cards",
            Act::CloseMarket => "put the rest under that deck",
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
            Verb::Hold if selection.is_shown => ("lay out", Source::Hand, String::new()),
            Verb::Hold => ("pick", Source::Hand, String::new()),
            Verb::Take => ("take", Source::Hand, " in hand".to_owned()),
            Verb::SetAside => ("set aside", Source::Hand, String::new()),
            Verb::Stow(mat, _) => ("put", Source::Hand, format!(" on the {} mat", label(mat))),
            Verb::Reveal => ("show", Source::Hand, String::new()),
            Verb::Return => ("return", Source::Hand, " to the supply".to_owned()),
            Verb::Gain(to) => ("gain", Source::Supply, whither(to).to_owned()),
            Verb::Play(1) => ("play", Source::Hand, String::new()),
            Verb::Play(times) => ("play", Source::Hand, format!(" {times} times")),
            Verb::Command => ("play", Source::Hand, ", leaving it there".to_owned()),
            Verb::Replay => ("play", Source::Hand, " again".to_owned()),
            Verb::ShuffleIn => ("put", Source::Hand, " in the draw pile".to_owned()),
            Verb::Leave => ("put", Source::Hand, " in the discard pile".to_owned()),
            Verb::Mark(token, count) => (
                "mark the pile of",
                Source::Supply,
                format!(" with {}", counted(count, &format!("{} token", label(token)))),
            ),
            Verb::Place(token) => {
                ("mark the pile of", Source::Supply, format!(" with your {} token", label(token)))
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
        let may = if selection.needs_one { "" } else { may };
        let remarks = [
            (selection.needs_one, " (at least one)"),
            (selection.is_distinct, " (no name twice)"),
            (selection.chooser == Chooser::Owner, " (you pick)"),
            (selection.chooser == Chooser::Left, " (the next player picks)"),
            (selection.is_for_owner, " (for you)"),
        ];
        let remarks = String::from_iter(remarks.iter().filter(|it| it.0).map(|it| it.1));
        format!("{may}{verb} {cards}{place}{remarks}")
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
                let marked;
                let (noun, rest) = match term {
                    Term::Marked(label) => {
                        marked = format!(" of the {} pile", self.label(label));
                        ("card", marked.as_str())
                    }
                    Term::Placed => ("card", " whose pile has a token of yours"),
                    Term::Emptied => ("card", " of an empty pile"),
                    Term::InHand => ("card", " that you have in hand"),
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
            Amount::Cards(Heap::It | Heap::Was, _, filter) => {
                format!("it is any {}", self.filter(filter, false))
            }
            Amount::Cards(heap, tally, filter) => {
                let place = match heap {
                    Heap::Hand => "in hand",
                    Heap::Play => "in play",
                    Heap::Owned => "owned",
                    Heap::Revealed => "shown",
                    Heap::Aside => "set aside by this",
                    Heap::Played => "played this turn",
                    Heap::Gained => "gained this turn",
                    Heap::GainedBuying => "gained in this Buy phase",
                    Heap::Trash => "in the trash",
                    Heap::AnyPlay => "in anyone's play",
                    Heap::OtherPlay => "in play besides this",
                    Heap::Leaving => "leaving play",
                    Heap::Tavern => "on the tavern mat",
                    Heap::RightGained => "that the previous player last gained",
                    Heap::Moved | Heap::It | Heap::Was => "among them, by name",
                    Heap::Lost => "that they trashed",
                    Heap::Tapped => "whose pile has been gained from",
                };
                let cards = self.filter(filter, true);
                match tally {
                    Tally::Copies => format!("{cards} {place}"),
                    Tally::Names => format!("different {cards} {place}"),
                    Tally::Singles => format!("{cards} {place} just once"),
                    Tally::Triples => format!("different {cards} {place} 3 times or more"),
                    Tally::Leading => {
                        format!("different {cards} {place}, of which nobody has more")
                    }
                    Tally::Fewest => format!("the fewest of any of {cards} {place}"),
                    Tally::SecondMost => {
                        format!("the copies of the second commonest of {cards} {place}")
                    }
                }
            }
            Amount::Binary(Operator::Minus, sides) if sides[0] == Amount::Number(0) => {
                format!("−{}", self.amount(&sides[1]))
            }
            Amount::Binary(operator, sides) => {
                let signs = ["and", "<", "≤", "=", "≥", ">", "+", "−", "×", "÷"];
                let [left, right] = sides.each_ref().map(|side| match side {
                    Amount::Binary(inner, _) if inner.binding() < operator.binding() => {
                        format!("({})", self.amount(side))
                    }
                    _ => self.amount(side),
                });
                format!("{left} {} {right}", signs[*operator as usize])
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
            Counter::PileTokens(label, pile) => {
                return format!("{} tokens on {}", self.label(label), of_pile(pile));
            }
            Counter::Placed(label) => {
                return format!("your {} token is on its pile", self.label(label));
            }
            Counter::Number => "that number",
            Counter::Overpaid => "what was overpaid",
            Counter::OverpaidPotions => "Potions overpaid",
            Counter::PotionCost => "the Potions in its cost",
            Counter::CoinsLeft => "your coins",
            Counter::ActionsLeft => "your Actions left",
            Counter::Undrawn => "cards in deck and discard pile",
            Counter::ActionPhase => "in an Action phase",
            Counter::FromSupply => "it came from the supply",
            Counter::Echoed => "it came with another of its name",
            Counter::There => "it is still there",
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
            Home::Tavern => format!("on the tavern mat, {when}"),
            Home::Game if trigger.occasion == Occasion::SetUp => when,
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
            Occasion::SetUp => "at set-up".to_owned(),
            Occasion::Begins => format!("as {who} play{ending} {what}, first"),
            Occasion::BuyPhaseStarts => format!("as {whose} Buy phase starts"),
            Occasion::TurnEnds => format!("as {whose} turn ends"),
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

fn of_pile(pile: Pile) -> &'static str {
    if pile == Pile::This { "this" } else { "its pile" }
}

fn whither(destination: Destination) -> &'static str {
    match destination {
        Destination::Discards => "",
        Destination::Hand => ", into hand",
        Destination::Deck => ", onto the deck",
        Destination::Aside => ", and set it aside",
    }
}

//! The effects that pick cards, and which cards they mean, in words.

use super::Wording;
use crate::games::dominion::cards::effect::{
    Amount, Chooser, Counter, Destination, Filter, Operator, Price, Quantity, Selection, Source,
    Term, Verb,
};
use crate::games::dominion::cards::kinds::Kind;

impl Wording<'_> {
    pub(crate) fn selection(self, selection: &Selection) -> String {
        let Selection { verb, quantity, filter, source, .. } = selection;
        let label = |label| self.label(label);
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
            Verb::Return if *source == Source::This => {
                ("return", Source::Hand, " to its pile".to_owned())
            }
            Verb::Return => ("return", Source::Hand, " to the supply".to_owned()),
            Verb::Gain(to) => ("gain", Source::Supply, whither(to).to_owned()),
            Verb::Play(1) => ("play", Source::Hand, String::new()),
            Verb::Play(times) => ("play", Source::Hand, format!(" {times} times")),
            Verb::Command => ("play", Source::Hand, ", leaving it there".to_owned()),
            Verb::Replay => ("play", Source::Hand, " again".to_owned()),
            Verb::ShuffleIn => ("put", Source::Hand, " in the draw pile".to_owned()),
            Verb::Leave => ("put", Source::Hand, " in the discard pile".to_owned()),
            Verb::Mark(token, count) => {
                ("mark the pile of", Source::Supply, format!(" with {}", self.tokens(count, token)))
            }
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

    pub(super) fn some(self, quantity: &Quantity, filter: &Filter) -> String {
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

    pub(super) fn filter(self, filter: &Filter, are_several: bool) -> String {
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
                    Term::Same if let Some(same) = self.same => (self.library.names.of(same), ""),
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
            Amount::Counter(Counter::Cost | Counter::ThisCost) => self.amount(amount),
            _ => format!("$({})", self.amount(amount)),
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
}

pub(super) fn whither(destination: Destination) -> &'static str {
    match destination {
        Destination::Discards => "",
        Destination::Hand => ", into hand",
        Destination::Deck => ", onto the deck",
        Destination::Aside => ", and set it aside",
    }
}

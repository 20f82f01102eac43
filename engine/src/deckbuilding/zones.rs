//! Where one player's cards lie in a position, so far as that is known.

use arrayvec::ArrayVec;

use super::list::{read_list, split_count};
use super::{Card, Catalogue, Census, Deck, Visibility};
use crate::wording::counted;
use crate::{Description, InputError, PositionFile, Rng, Seat, Table, Value, sorting};

/// The keys of a seat that [`Zones`] reads.
pub(crate) const ZONE_KEYS: [&str; 10] = [
    "turns",
    "hand",
    "hand_size",
    "top",
    "draw_pile",
    "draw_pile_size",
    "discard_pile",
    "discard_pile_size",
    "cards",
    "shuffles",
];
/// Those that list cards.
const LISTS: [&str; 7] = ["cards", "draw_pile", "discard_pile", "hand", "top", "in_play", "bases"];
/// Stands in `top` for a card that was put there unseen.
const UNSEEN: &str = "?";
const MOST_SHUFFLES: u32 = 1_000_000;

/// One player's hand, draw pile and discard pile.
#[derive(Clone, Debug, Default)]
pub(crate) struct Zones {
    pub(crate) hand: Vec<Card>,
    /// From the top.
    pub(crate) top: Vec<Option<Card>>,
    /// Below those, in no order.
    pub(crate) draw_pile: Vec<Card>,
    /// The last is on top.
    pub(crate) discard_pile: Vec<Card>,
    /// The cards whose place is not known, and how many of them are in the hand and the discards.
    pub(crate) rest: Vec<Card>,
    pub(crate) rest_in_hand: usize,
    pub(crate) rest_in_discards: usize,
    pub(crate) shuffles: u32,
}

/// The cards that a key lists, or none.
pub(crate) fn cards_of(
    keys: &Table,
    key: &str,
    names: &Catalogue,
) -> Result<Vec<Card>, InputError> {
    Ok(keys.read(key, |value| read_list(value, names))?.unwrap_or_default())
}

fn read_top(value: &Value, catalogue: &Catalogue) -> Result<Vec<Option<Card>>, InputError> {
    let mut top = Vec::new();
    for item in value.list()? {
        match split_count(item.text()?).unwrap_or((1, item.text()?)) {
            (count @ ..=super::MAX_OWNED, UNSEEN) => top.extend(std::iter::repeat_n(None, count)),
            _ => top.extend(read_list(&item, catalogue)?.into_iter().map(Some)),
        }
        if top.len() > super::MAX_OWNED {
            return Err(item.error(format!("a list holds at most {} cards", super::MAX_OWNED)));
        }
    }
    Ok(top)
}

impl Zones {
    /// Reads a seat's zones. Unless `cards` or `draw_pile` is given, the rest of its cards are the
    /// `starters` that are not listed, here or `elsewhere`. Unless its hand is, `usual_hand` are dealt.
    pub(crate) fn read(
        position: &Description,
        seat: Seat,
        catalogue: &Catalogue,
        (starters, usual_hand): (&[Card], usize),
        elsewhere: &[Card],
    ) -> Result<Zones, InputError> {
        let keys = position.seat(seat);
        let has = |key| keys.get(key).is_some();
        let mut zones = Zones {
            hand: cards_of(keys, "hand", catalogue)?,
            top: keys.read("top", |value| read_top(value, catalogue))?.unwrap_or_default(),
            draw_pile: cards_of(keys, "draw_pile", catalogue)?,
            discard_pile: cards_of(keys, "discard_pile", catalogue)?,
            rest: cards_of(keys, "cards", catalogue)?,
            shuffles: keys.read("shuffles", |it| it.integer(0..=MOST_SHUFFLES))?.unwrap_or(0),
            ..Zones::default()
        };
        if !has("cards") && !has("draw_pile") {
            let mut left: Census = starters.iter().copied().collect();
            for card in zones.cards().chain(elsewhere.iter().copied()) {
                left.remove(card);
            }
            zones.rest = left.iter().collect();
        }
        // So that the order in which they were typed changes no game.
        zones.rest.sort_unstable();

        let beyond = |key, listed: usize| {
            keys.read(key, |size| Ok(size.integer(listed..=listed.max(1024))? - listed))
        };
        let too_few = |keys: &[&str], what: &str, wanted: usize, there: usize| {
            let (wanted, there) = (counted(wanted as i64, "card"), counted(there as i64, "card"));
            let cause = format!(
                "{what} of seat {seat} needs {wanted} from `cards`, which leaves it {there}"
            );
            position
                .error_of(seat, keys, cause)
                .with_help("list more under `cards`, or give the zone in full")
        };
        let unseen = zones.top.iter().filter(|card| card.is_none()).count();
        let Some(loose) = zones.rest.len().checked_sub(unseen) else {
            return Err(too_few(&["top"], "the top of the draw pile", unseen, zones.rest.len()));
        };
        let usual = if has("hand") { 0 } else { usual_hand.min(zones.cards().count()) };
        let usual = if position.is_sketch() { usual.min(loose) } else { usual };
        zones.rest_in_hand = beyond("hand_size", zones.hand.len())?.unwrap_or(usual);
        let Some(loose) = loose.checked_sub(zones.rest_in_hand) else {
            return Err(too_few(&["hand_size", "cards"], "the hand", zones.rest_in_hand, loose));
        };
        let in_pile = beyond("draw_pile_size", zones.top.len() + zones.draw_pile.len())?;
        let in_discards = beyond("discard_pile_size", zones.discard_pile.len())?;
        let in_pile = in_pile.or(has("draw_pile").then_some(0));
        let in_discards = in_discards.or((has("discard_pile") || in_pile.is_none()).then_some(0));
        let placed = in_pile.unwrap_or(0) + in_discards.unwrap_or(0);
        let sizes = ["draw_pile_size", "discard_pile_size", "cards"];
        if placed > loose {
            return Err(too_few(&sizes, "the deck", placed, loose));
        }
        if placed < loose && in_pile.is_some() && in_discards.is_some() {
            let left = counted((loose - placed) as i64, "card");
            let cause = format!("the zones of seat {seat} have no room for {left} of `cards`");
            let help = "`cards` is for those that are listed in no zone";
            return Err(position.error_of(seat, &sizes, cause).with_help(help));
        }
        zones.rest_in_discards = in_discards.unwrap_or(loose - placed);
        Ok(zones)
    }

    /// All its cards.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Card> {
        let lists = [&self.hand, &self.draw_pile, &self.discard_pile, &self.rest];
        lists.into_iter().flatten().chain(self.top.iter().flatten()).copied()
    }

    /// Gives each card of unknown place a place. The known part of the hand comes first in it.
    pub(crate) fn deal<const N: usize>(&self, top: Visibility, mut rng: Rng) -> Deck<N> {
        let mut rest: ArrayVec<Card, N> = self.rest.iter().copied().collect();
        for last in (1..rest.len()).rev() {
            rest.swap(last, rng.below(last + 1));
        }
        let (in_hand, rest) = rest.split_at(self.rest_in_hand);
        let (in_discards, rest) = rest.split_at(self.rest_in_discards);
        let (on_top, in_pile) = rest.split_at(self.top.iter().filter(|it| it.is_none()).count());
        let mut deck = Deck::arranged(
            self.hand.iter().chain(in_hand).copied(),
            self.draw_pile.iter().chain(in_pile).copied(),
            in_discards.iter().chain(&self.discard_pile).copied(),
            self.shuffles,
            rng,
        );
        let mut on_top = on_top.iter();
        for card in self.top.iter().rev() {
            match card {
                Some(card) => deck.put_on_top(*card, top),
                None => on_top
                    .next()
                    .into_iter()
                    .for_each(|&it| deck.put_on_top(it, Visibility::Private)),
            }
        }
        deck
    }

    /// Writes the keys that [`read`](Zones::read) reads.
    pub(crate) fn write(&self, file: &mut PositionFile, seat: Seat, catalogue: &Catalogue) {
        let heap = |cards: &[Card]| write_heap(catalogue, cards.iter().copied());
        if !self.hand.is_empty() || self.rest_in_hand == 0 {
            file.set_of(seat, "hand", heap(&self.hand));
        }
        if self.rest_in_hand > 0 {
            file.set_of(seat, "hand_size", self.hand.len() + self.rest_in_hand);
        }
        let top = self.top.iter().map(|card| card.map_or(UNSEEN, |card| catalogue.name(card)));
        file.add_of(seat, "top", write_runs(top));
        if self.rest.is_empty() || !self.draw_pile.is_empty() {
            file.set_of(seat, "draw_pile", heap(&self.draw_pile));
        }
        let mut discards = self.discard_pile.clone();
        let uppermost = discards.last().copied();
        sorting::by_key(&mut discards, |&card| (Some(card) == uppermost, card));
        file.add_of(seat, "discard_pile", write_runs(catalogue.names(discards).into_iter()));
        if self.rest_in_discards > 0 {
            file.set_of(seat, "discard_pile_size", self.discard_pile.len() + self.rest_in_discards);
        }
        if !self.rest.is_empty() && !self.draw_pile.is_empty() {
            let elsewhere = self.hand.len()
                + self.rest_in_hand
                + self.discard_pile.len()
                + self.rest_in_discards;
            file.set_of(seat, "draw_pile_size", self.cards().count() - elsewhere);
        }
        file.add_of(seat, "cards", heap(&self.rest));
        file.add_of(seat, "shuffles", self.shuffles);
    }
}

/// An error that points at the last list of a position that names `card`, or else at `key`.
pub(crate) fn error_at_card(
    position: &Description,
    (card, catalogue): (Card, &Catalogue),
    key: &str,
    cause: String,
) -> InputError {
    let lists = position.all_seats().flat_map(|seat| LISTS.map(|key| position.seat(seat).get(key)));
    let items = lists.flatten().flat_map(|list| list.list().unwrap_or_default());
    let naming = items.filter(|item| read_list(item, catalogue).is_ok_and(|it| it.contains(&card)));
    naming.last().map_or_else(|| position.error(key, &cause), |item| item.error(&cause))
}

/// `2 Scout, Viper`, in table order.
pub(crate) fn write_heap(catalogue: &Catalogue, cards: impl Iterator<Item = Card>) -> String {
    write_runs(cards.collect::<Census>().iter().map(|card| catalogue.name(card)))
}

/// `2 Scout, Viper, Scout`, in the order given.
pub(crate) fn write_runs<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names = Vec::from_iter(names);
    let run = |run: &[&str]| match run {
        [name] => (*name).to_owned(),
        _ => format!("{} {}", run.len(), run[0]),
    };
    Vec::from_iter(names.chunk_by(|a, b| a == b).map(run)).join(", ")
}

//! What lies before one player in a position, outside their deck.

use crate::deckbuilding::zones::cards_of;
use crate::games::star_realms::Cards;
use crate::games::star_realms::cards::Type;
use crate::games::star_realms::rules::secrets::SECRET_TYPES;
use crate::games::star_realms::state::MAX_DEALT;
use crate::{Card, Description, InputError, Seat};

pub(super) const FIXTURES: [&str; 3] = ["bases", "heroes", "gambits"];
pub(super) const OTHER_LISTS: [&str; 3] = ["face_down", "missions_done", "events_due"];
/// By [`SECRET_TYPES`].
pub(super) const FACE_DOWN: [&str; 2] = ["gambits_face_down", "missions_face_down"];

#[derive(Clone, Debug)]
pub(super) struct Belongings {
    /// Those from earlier turns.
    pub(super) fixtures: Vec<Card>,
    /// The cards face down that are listed, and how many more are dealt of each type.
    pub(super) secrets: Vec<Card>,
    pub(super) to_be_dealt: [usize; 2],
    pub(super) missions_done: Vec<Card>,
    pub(super) events_due: Vec<Card>,
}

impl Belongings {
    /// The seat began the game with the gambits and missions that it was `dealt`.
    pub(super) fn read(
        described: &Description,
        seat: Seat,
        dealt: [usize; 2],
        cards: &Cards,
    ) -> Result<Belongings, InputError> {
        let keys = described.seat(seat);
        let list = |key, what: &str, fits: &dyn Fn(Card) -> bool| {
            let listed = cards_of(keys, key, &cards.catalogue)?;
            match listed.iter().find(|&&card| !fits(card)) {
                None => Ok(listed),
                Some(&card) => Err(described.error_of(
                    seat,
                    &[key],
                    format!("{} is no {what}", cards.name(card)),
                )),
            }
        };
        let is = |kind| move |card| cards.is_a(card, kind);
        let bases = list(FIXTURES[0], "base", &|card| cards.bases.contains(card))?;
        let heroes = list(FIXTURES[1], "hero", &is(Type::Hero))?;
        let gambits = list(FIXTURES[2], "gambit", &is(Type::Gambit))?;
        let is_secret = |card| SECRET_TYPES.contains(&cards.facts[card].kind);
        let mut secrets = list(OTHER_LISTS[0], "gambit or mission", &is_secret)?;
        secrets.sort_unstable();
        let missions_done = list(OTHER_LISTS[1], "mission", &is(Type::Mission))?;
        let waits = |card| cards.events.contains(card) && cards.parts_that_wait(card).count() > 0;
        let events_due = list(OTHER_LISTS[2], "event that waits for a turn", &waits)?;

        let mut to_be_dealt = [0; 2];
        for (pile, face_up) in [gambits.len(), missions_done.len()].into_iter().enumerate() {
            let listed = secrets.iter().filter(|&&card| is(SECRET_TYPES[pile])(card)).count();
            let usual = if listed > 0 { listed } else { dealt[pile].saturating_sub(face_up) };
            let given =
                keys.read(FACE_DOWN[pile], |it| it.integer(listed..=MAX_DEALT.max(listed)))?;
            let (face_down, blamed) = (given.unwrap_or(usual), [FIXTURES[2], OTHER_LISTS[1]][pile]);
            let refuse =
                |cause| described.error_of(seat, &[FACE_DOWN[pile], blamed, OTHER_LISTS[0]], cause);
            let what = ["gambits", "missions"][pile];
            if face_up + face_down > MAX_DEALT {
                return Err(refuse(format!("a player has {MAX_DEALT} {what} at most")));
            }
            described.require(face_up + face_down <= dealt[pile], || {
                refuse(format!("seat {seat} was dealt {} {what}, and has more", dealt[pile]))
            })?;
            if pile == 1 && face_up > 0 && face_down == 0 {
                return Err(refuse(format!("the game is over: seat {seat} has no mission left")));
            }
            to_be_dealt[pile] = face_down - listed;
        }
        let fixtures = [bases, heroes, gambits].concat();
        Ok(Belongings { fixtures, secrets, to_be_dealt, missions_done, events_due })
    }

    /// All but the events, which are nobody's.
    pub(super) fn cards(&self) -> impl Iterator<Item = Card> {
        self.fixtures.iter().chain(&self.secrets).chain(&self.missions_done).copied()
    }
}

//! What the answers to a question would do, for pilots and for people.

use arrayvec::ArrayVec;

use crate::games::weiss::cards::gist::{Gist, Outline};
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::{SlotSet, Swappable};
use crate::games::weiss::cards::{Slot, Zone};
use crate::games::weiss::compile::program::{AbilityId, Op, Register, Test};
use crate::games::weiss::compile::ranks::Ranked;
use crate::games::weiss::compile::table::Face;
use crate::games::weiss::moves::{Decision, Move};
use crate::games::weiss::rules::position::{MAX_USABLE, Scope, numbers};
use crate::games::weiss::state::task::Task;
use crate::games::weiss::{Name, Sight};

/// An answer that sets off an effect.
#[derive(Clone, Copy, Debug)]
pub struct Prospect<'a> {
    /// The answer.
    pub answer: Move,
    /// The card whose effect it is.
    pub card: Piece,
    /// What the effect costs and gives.
    pub gist: &'a Gist,
    premise: Option<&'a Test>,
}

impl<'a> Prospect<'a> {
    /// One that is taken to do what its gist says.
    #[inline]
    pub fn new(answer: Move, card: Piece, gist: &'a Gist) -> Prospect<'a> {
        Prospect { answer, card, gist, premise: None }
    }
}

/// All those of one question, on the stack.
pub type Prospects<'a> = ArrayVec<Prospect<'a>, MAX_USABLE>;

/// The numbers that are printed on a card.
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    pub level: i32,
    pub cost: i32,
    pub power: i32,
    pub soul: i32,
    /// The power, with what the card's own abilities usually add.
    pub strength: i32,
}

impl<'a> Sight<'a> {
    /// Whether a cost can be paid, or it is worth looking for an ACT ability to use.
    #[inline]
    pub fn can_act(&self) -> bool {
        self.question().is_some_and(|question| question.can_act)
    }

    /// Hands `found` each answer that sets off an effect, with the ability that it belongs to.
    fn each_prospect(&self, mut found: impl FnMut(Prospect<'a>, Option<AbilityId>)) {
        let (Some(question), position) = (self.question(), self.position()) else { return };
        let mut of_ability = |answer, card, ability| {
            let program = position.table.program(ability);
            // A waiting ability's may be about the card that triggered it.
            let premise = program.premise.as_ref().filter(|_| matches!(answer, Move::Use(..)));
            found(Prospect { answer, card, gist: &program.gist, premise }, Some(ability));
        };
        match (question.decision, self.state.tasks.last()) {
            (Decision::Main | Decision::Counter, _) => {
                position
                    .each_use(|answer, holding| of_ability(answer, holding.this, holding.ability));
            }
            (Decision::Resolve, _) => {
                for number in numbers(question.numbers) {
                    let origin = &self.state.waiting[usize::from(number)];
                    of_ability(Move::Resolve(number), origin.this, origin.ability);
                }
            }
            (Decision::Replace, Some(Task::Replace(would))) => {
                for (number, (holding, _)) in (0..).zip(position.replacements(would)) {
                    of_ability(Move::Resolve(number), holding.this, holding.ability);
                }
            }
            (Decision::Branch, _) => {
                let Some((frame, Op::Branch(branches))) = position.instruction() else { return };
                for number in numbers(question.numbers) {
                    let branch = &branches[usize::from(number)];
                    let (answer, card) = (Move::Branch(number), frame.origin.this);
                    found(Prospect::new(answer, card, &branch.gist), None);
                }
            }
            _ => {}
        }
    }

    /// Adds the ACT abilities, waiting abilities, replacements or branches that are on offer.
    #[inline]
    pub fn prospects(&self, all: &mut Prospects<'a>) {
        self.each_prospect(|prospect, _| all.push(prospect));
    }

    /// What [`Move::Accept`] would do.
    #[inline]
    pub fn offer(&self) -> Option<Prospect<'a>> {
        const NOTHING: &Gist = &Gist::NOTHING;
        let (frame, op) = self.position().instruction().filter(|_| self.can_act())?;
        let is_in_vain = self.decision() == Some(Decision::Encore) && frame.origin.is_this_gone;
        let gist = match op {
            _ if is_in_vain => NOTHING,
            Op::Offer { gist, .. } => gist,
            Op::Deal { gist, .. } => gist,
            _ => &Gist { other: 1.0, ..Gist::NOTHING },
        };
        let premise = if let Op::Offer { premise, .. } = op { premise.as_deref() } else { None };
        Some(Prospect { answer: Move::Accept, card: frame.origin.this, gist, premise })
    }

    /// Whether an effect that is on offer would find nothing to act on, or its condition fails.
    pub fn is_in_vain(&self, prospect: &Prospect<'_>) -> bool {
        let position = self.position();
        match (prospect.premise, position.instruction()) {
            (None, _) => false,
            (Some(test), Some((frame, _))) => !position.holds(test, &Scope::of_frame(frame)),
            (Some(test), None) => !position.holds(test, &Scope::of_card(prospect.card)),
        }
    }

    /// The card of the ability behind an answer.
    pub(crate) fn holder(&self, answer: Move) -> Option<(Piece, Option<AbilityId>)> {
        let mut holder = None;
        self.each_prospect(|prospect, ability| {
            holder = holder.or((prospect.answer == answer).then_some((prospect.card, ability)));
        });
        holder
    }

    /// The cards that the effect has looked at or turned up, as far as this seat knows them.
    #[inline]
    pub fn seen(&self) -> Pieces {
        self.state.frames.last().map_or(Pieces::NONE, |frame| frame[Register::Seen] & self.known())
    }

    /// The character that a slot is being chosen for, and the slots that it can have.
    pub fn placing(&self) -> Option<(Piece, impl Iterator<Item = Slot> + use<>)> {
        let question = self.question().filter(|question| question.decision == Decision::Slot)?;
        let card = (self.state.frames.last()?[Register::Pending] & self.known()).first()?;
        Some((card, numbers(question.numbers).map(|number| Slot::ALL[usize::from(number)])))
    }

    /// The [`options`](Sight::options) of a question that is known to be about this seat's hand, or its
    /// clock.
    #[inline]
    pub fn options_in_one_zone(&self) -> Pieces {
        let table = &self.game.table;
        self.options_on_stage().lowest_in_runs(table.first_copies, table.last_copies)
    }

    /// The same, for one about its stage.
    #[inline]
    pub fn options_on_stage(&self) -> Pieces {
        self.state.question.cards & self.known()
    }

    /// The number of this seat's first piece.
    #[inline]
    pub fn first_number(&self) -> usize {
        Piece::of(self.me, 0).index()
    }

    /// The move that picks a card which is known to be one of the options.
    #[inline]
    pub fn picking(&self, option: Piece) -> Move {
        self.position().pick(option)
    }

    /// Whether one of the options of an attack can attack directly, frontally and from the side.
    #[inline]
    pub fn ways_to_attack(&self, attacker: Piece) -> [bool; 3] {
        self.position().ways_to_attack(attacker)
    }

    /// Any legal answer, for a pilot that has no way to weigh them.
    #[cold]
    pub fn first_move(&self) -> Option<Move> {
        let mut first = None;
        self.question()?;
        self.position().each_move(|legal| first = first.or(Some(legal)));
        first
    }

    /// The characters in the slots of this seat, or of the other.
    #[inline]
    pub fn in_slot(&self, is_own: bool, slot: Slot) -> Pieces {
        self.state.in_slot(self.side(is_own), slot)
    }

    #[inline]
    fn side(&self, is_own: bool) -> Player {
        if is_own { self.me } else { self.me.other() }
    }

    /// The same, as a card.
    #[inline]
    pub fn occupant(&self, is_own: bool, slot: Slot) -> Option<Piece> {
        self.state.character(self.side(is_own), slot)
    }

    /// The slots with a character, of this seat or of the other.
    #[inline]
    pub fn filled(&self, is_own: bool) -> SlotSet {
        self.state.filled(self.side(is_own))
    }

    /// The power of the character in a slot.
    #[inline]
    pub fn power_in(&self, is_own: bool, slot: Slot) -> Option<i32> {
        Some(self.position().power(self.occupant(is_own, slot)?))
    }

    /// Of some cards of the deck that begins with `first`, a bit for each, those with the highest
    /// number or the lowest.
    #[inline]
    pub fn leaders(&self, by: Ranked, first: Piece, cards: u64, wants_lowest: bool) -> u64 {
        self.game.table.ranks[first.owner()][by as usize].leaders(cards, wants_lowest)
    }

    /// This seat's cards of a set, by number.
    #[inline]
    pub fn own(&self, cards: Pieces) -> impl Iterator<Item = Piece> + use<> {
        cards.of(self.me)
    }

    /// Whether a card is this seat's.
    #[inline]
    pub fn owns(&self, piece: Piece) -> bool {
        piece.owner() == self.me
    }

    /// How many cards this seat has in a zone.
    #[inline]
    pub fn own_size(&self, zone: Zone) -> usize {
        self.state.size(self.me, zone)
    }

    /// Both players' standing characters.
    #[inline]
    pub fn standing(&self) -> Pieces {
        self.state.standing()
    }

    /// Both players' climaxes.
    #[inline]
    pub fn climaxes(&self) -> Pieces {
        Pieces::CLIMAXES
    }

    /// Which slots this seat can exchange now.
    #[inline]
    pub fn swappable(&self) -> Swappable {
        self.position().swappable().when(self.decision() == Some(Decision::Main))
    }

    /// Both players' events.
    #[inline]
    pub fn events(&self) -> Pieces {
        !(self.game.table.characters | Pieces::CLIMAXES)
    }

    /// The cards whose outline says that they fight.
    #[inline]
    pub fn fighters(&self) -> Pieces {
        self.game.table.fighters
    }

    /// The cards whose outline says that they support.
    #[inline]
    pub fn supporters(&self) -> Pieces {
        self.game.table.supporters
    }

    /// The characters in hand that the level allows, whatever their colour and cost.
    #[inline]
    pub fn characters_within_level(&self) -> Pieces {
        let table = &self.game.table;
        let allowed = table.demands[self.me].up_to_level(self.own_size(Zone::Level));
        self.hand() & table.characters & Pieces::from_half(self.me, allowed)
    }

    /// Both players' cards of the colours that this seat can see in one of its zones.
    #[inline]
    pub fn colored_like(&self, zone: Zone) -> Pieces {
        let seen = self.known_in(self.seat(), zone).half(self.me);
        let [own, other] = [self.me, self.me.other()].map(|it| &self.game.table.demands[it]);
        let colors = own.colors_of(seen);
        Pieces::from_half(self.me, own.of_colors(colors))
            | Pieces::from_half(self.me.other(), other.of_colors(colors))
    }

    /// The numbers on a card.
    #[inline]
    pub fn printed(&self, piece: Piece) -> Printed {
        let Face { level, cost, power, soul, strength, .. } = self.game.table.faces[piece];
        Printed { level, cost, power, soul, strength }
    }

    /// What a card's abilities come to, roughly.
    #[inline]
    pub fn outline(&self, piece: Piece) -> &'a Outline {
        &self.game.table.faces[piece].outline
    }

    /// All copies of a card.
    #[inline]
    pub fn copies(&self, piece: Piece) -> Pieces {
        self.game.table.faces[piece].copies
    }

    /// Whether a strategy can call the card so.
    #[inline]
    pub fn answers_to(&self, piece: Piece, name: Name) -> bool {
        self.game.table.faces[piece].names.contains(&name)
    }
}

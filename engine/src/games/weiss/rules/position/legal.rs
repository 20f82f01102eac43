//! What a player is asked, and which answers are legal.

use std::hint::cold_path;

use arrayvec::ArrayVec;

use super::{Holding, Position, Scope};
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::SlotSet;
use crate::games::weiss::cards::{AttackType, Ban, Label, Permit, Slot, Zone};
use crate::games::weiss::compile::program::{
    Choice, Need, Op, Price, Register, Topic, Usage, detail,
};
use crate::games::weiss::moves::{Decision, Move};
use crate::games::weiss::state::task::Frame;
use crate::games::weiss::state::{CLOCK_PER_LEVEL, Question};

/// The most ACT abilities that are on offer at once.
pub const MAX_USABLE: usize = 128;

pub(super) const WAYS: [AttackType; 3] =
    [AttackType::Direct, AttackType::Frontal, AttackType::Side];

/// The positions of a number's bits.
#[inline]
pub fn numbers(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let number = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(number)
    })
}

impl<'a> Position<'a> {
    /// A question of the turn itself.
    #[inline(always)]
    pub fn question(self, player: Player, decision: Decision) -> Question {
        let (state, table) = (self.state, self.table);
        let hand = state.zone(player, Zone::Hand);
        let (cards, can_act) = match decision {
            Decision::Main => {
                // Most answers need no search for abilities, but a script's fault belongs to a move.
                let may_act = match table.has_scripts {
                    true => self.can_use(player, Topic::ACT),
                    false => self.is_live(Topic::ACT),
                };
                (self.playable(player, hand - Pieces::CLIMAXES), may_act)
            }
            Decision::Counter => (
                self.playable(
                    player,
                    hand & table.counter_events
                        | self
                            .permitted(Permit::Counter, hand - table.characters - Pieces::CLIMAXES),
                ),
                self.can_use(player, Topic::COUNTER),
            ),
            Decision::Climax => (self.playable(player, hand & Pieces::CLIMAXES), false),
            Decision::Attack => {
                let others = self.permitted(Permit::BackAttack, state.zone(player, Zone::Stage));
                let ready = (state.in_slots(player, SlotSet::CENTER) | others) & state.standing();
                (self.free_to_attack(ready), false)
            }
            Decision::Clock => (self.free_to(Ban::BeClocked, hand), false),
            Decision::Retire => (state.reversed & player.pieces(), false),
            Decision::LevelUp => (
                state.pile(player, Zone::Clock)[..CLOCK_PER_LEVEL].iter().copied().collect(),
                false,
            ),
            _ => (hand, false),
        };
        let may_pass =
            !matches!(decision, Decision::Retire | Decision::LevelUp | Decision::HandLimit);
        Question { cards, can_act, may_pass, ..Question::new(player, decision) }
    }

    /// The instruction that the innermost effect is at.
    #[inline]
    pub fn instruction(self) -> Option<(&'a Frame, &'a Op)> {
        let frame = self.state.frames.last()?;
        let code = frame.scripted.as_ref().map(|code| &*code.0);
        Some((frame, code.unwrap_or(&self.table.program(frame.origin.ability).code).get(frame.at)?))
    }

    /// The next pick of a choice.
    pub fn choice_question(self, frame: &Frame, choice: &Choice) -> Question {
        let (scope, player) = (&Scope::of_frame(frame).acting(), frame.origin.master);
        let picked = frame[Register::Pending];
        let mut cards = self.select_among(&choice.from, !(picked | self.state.displaced), scope);
        let opposing = cards & self.state.zone(player.other(), Zone::Stage);
        // A player who is made to choose is still choosing for the other's effect.
        let is_own_effect = player == frame.origin.this.owner();
        let protected =
            if is_own_effect { opposing } else { cards & self.state.zone(player, Zone::Stage) };
        cards -= protected - self.free_to(Ban::BeChosen, protected);
        if !choice.later.is_empty() {
            let mut wants: ArrayVec<(usize, Pieces), 8> = self.wants(choice.later.iter(), scope);
            wants.push((usize::from(frame.left).saturating_sub(1), cards));
            cards = cards.filter(|card| can_all_be_met(&wants, picked | card));
        }
        let may_pass = choice.may_stop || cards.is_empty();
        Question { cards, may_pass, ..Question::new(player, choice.decision) }
    }

    pub fn offer_question(self, frame: &Frame, price: Option<&Price>) -> Question {
        let is_encore =
            self.table.program(frame.origin.ability).labels & detail::label(Label::Encore);
        let decision = match price {
            None => Decision::May,
            Some(_) if is_encore != 0 => Decision::Encore,
            Some(_) => Decision::Pay,
        };
        let scope = &Scope::of_frame(frame).acting();
        let can_act = price.is_none_or(|price| self.can_pay(price, 0, scope));
        Question { can_act, may_pass: true, ..Question::new(frame.origin.master, decision) }
    }

    fn wants<'n>(
        self,
        needs: impl Iterator<Item = &'n Need>,
        scope: &Scope<'_>,
    ) -> ArrayVec<(usize, Pieces), 8> {
        needs
            .map(|need| (need.count, self.select(&need.from, scope) - self.state.displaced))
            .collect()
    }

    /// Whether a cost can be paid whole, after so much stock for something else.
    #[inline]
    pub fn can_pay(self, price: &Price, other_stock: usize, scope: &Scope<'_>) -> bool {
        self.state.size(scope.master, Zone::Stock) >= price.stock + other_stock
            && match &price.needs[..] {
                [] => true,
                [need] => {
                    let from = self.select(&need.from, scope) - self.state.displaced;
                    if need.count == 1 { !from.is_empty() } else { from.len() >= need.count }
                }
                needs => self.can_meet(needs, scope),
            }
    }

    #[inline]
    fn can_meet(self, needs: &[Need], scope: &Scope<'_>) -> bool {
        [Usage::Rest, Usage::Send, Usage::Reveal, Usage::TurnDown, Usage::Choose].into_iter().all(
            |usage| {
                let alike = needs.iter().filter(|need| need.usage == usage);
                can_all_be_met(&self.wants(alike, scope), Pieces::NONE)
            },
        )
    }

    /// Those of some hand cards that can be played.
    #[inline(always)]
    pub fn playable(self, player: Player, cards: Pieces) -> Pieces {
        const TOPICS: [Topic; 4] =
            [Topic::LEVEL, Topic::COST, Topic::NO_COLOR_NEEDED, Topic::ban(Ban::BePlayed)];
        if cards.is_empty() {
            return cards;
        }
        let (state, table) = (self.state, self.table);
        let (level, stock) = (state.size(player, Zone::Level), state.size(player, Zone::Stock));
        let usual = table.demands[player].met_by(level, stock, self.colored(player));
        let usual = Pieces::from_half(player, usual) & cards;
        if !self.is_any_live(TOPICS) && !cards.meets(table.demanding) {
            return usual;
        }
        cold_path();
        let live = TOPICS.into_iter().filter(|&topic| self.is_live(topic));
        let special = cards & live.fold(table.demanding, |all, topic| all | self.reach(topic));
        (usual - special) | self.playable_one_by_one(special)
    }

    #[inline(never)]
    fn playable_one_by_one(self, cards: Pieces) -> Pieces {
        cards.filter(|card| self.can_play_for(card, self.cost(card) as usize))
    }

    /// The half of a player's cards whose colour is in their level or clock.
    #[inline(always)]
    fn colored(self, player: Player) -> u64 {
        let state = self.state;
        let showing = (state.all_in(Zone::Level) - state.face_down) | state.all_in(Zone::Clock);
        let demands = &self.table.demands[player];
        demands.of_colors(demands.colors_of(showing.half(player)))
    }

    /// Whether a card could be played if it cost nothing.
    pub fn is_allowed(self, card: Piece) -> bool {
        self.can_play_for(card, 0)
    }

    fn can_play_for(self, card: Piece, cost: usize) -> bool {
        let (player, level) = (card.owner(), self.level(card));
        let has_color = Pieces::from_half(player, self.colored(player)).contains(card);
        let scope = &Scope::of_card(card);
        level as usize <= self.state.size(player, Zone::Level)
            && cost <= self.state.size(player, Zone::Stock)
            && (has_color
                || level == 0 && !card.is_climax()
                || self.has(Topic::NO_COLOR_NEEDED, card))
            && !self.cannot(Ban::BePlayed, card)
            && self.table.faces[card].effect.map(|id| self.table.program(id)).is_none_or(|effect| {
                // The event has left the hand by the time that its cost is paid.
                let mut price = self.wants(effect.cost.needs.iter(), scope);
                price.iter_mut().for_each(|(_, from)| *from -= card);
                self.meets_condition(effect, scope)
                    && self.can_pay(&effect.cost, cost, scope)
                    && price.iter().all(|&(count, from)| from.len() >= count)
            })
    }

    #[inline(always)]
    pub(super) fn can_use(self, player: Player, topic: Topic) -> bool {
        let mut can = false;
        self.each_usable(player, topic, &mut |_| can = true);
        can
    }

    #[inline(always)]
    fn each_usable(self, player: Player, topic: Topic, found: &mut dyn FnMut(Holding)) {
        let zones = self.table.acting_from[usize::from(topic == Topic::COUNTER)].iter();
        let mine =
            zones.fold(Pieces::NONE, |all, &zone| all | self.state.all_in(zone)) & player.pieces();
        if self.concerns(topic, mine) && !(topic == Topic::ACT && self.state.has_repeated_enough())
        {
            self.each_usable_of(player, topic, mine, found);
        }
    }

    #[inline(never)]
    fn each_usable_of(
        self,
        player: Player,
        topic: Topic,
        mine: Pieces,
        found: &mut dyn FnMut(Holding),
    ) {
        self.each_ability(topic, mine, 0, |holding, program| {
            let (this, scope) = (holding.this, &Scope::of_card(holding.this));
            let is_backup = program.labels & detail::label(Label::Backup) != 0;
            if this.owner() == player
                && self.can_pay(&program.cost, 0, scope)
                && self.meets_condition(program, scope)
                && self.is_within_limit(holding, program)
                && !(program.labels & detail::ACT != 0 && self.cannot(Ban::Act, this))
                && !(is_backup && self.cannot(Ban::Backup, this))
            {
                found(holding);
            }
        });
    }

    /// Hands `found` each ACT ability that the player who is asked can use, with its move.
    pub fn each_use(self, mut found: impl FnMut(Move, Holding)) {
        let question = &self.state.question;
        let topic = match question.decision {
            Decision::Main if question.can_act => Topic::ACT,
            Decision::Counter if question.can_act => Topic::COUNTER,
            _ => return,
        };
        let mut users = ArrayVec::<Piece, MAX_USABLE>::new();
        self.each_usable(question.player, topic, &mut |holding| {
            let spot = self.visible_spot(question.player, holding.this);
            let earlier = users.iter().filter(|&&user| user == holding.this).count();
            if self.find_among(question.player, spot, Pieces::ALL) == Some(holding.this)
                && users.try_push(holding.this).is_ok()
            {
                found(Move::Use(spot, earlier as u8), holding);
            }
        });
    }

    /// The character that draws every attack on `player`, if there is one.
    #[inline(always)]
    pub fn great_performer(self, player: Player) -> Option<Piece> {
        if !self.is_live(Topic::GREAT_PERFORMANCE) {
            return None;
        }
        cold_path();
        let middle = self.state.in_slot(player, Slot::Middle) - self.state.reversed;
        middle.first().filter(|&middle| self.has(Topic::GREAT_PERFORMANCE, middle))
    }

    #[inline(always)]
    fn has_attack_bans(self) -> bool {
        let bans = [Ban::Attack, Ban::DirectAttack, Ban::FrontalAttack, Ban::SideAttack];
        self.is_any_live(bans.map(Topic::ban))
    }

    #[inline(always)]
    fn free_to_attack(self, ready: Pieces) -> Pieces {
        if self.has_attack_bans() { self.free_despite_bans(ready) } else { ready }
    }

    #[cold]
    fn free_despite_bans(self, ready: Pieces) -> Pieces {
        ready.filter(|card| WAYS.into_iter().any(|way| self.can_attack(card, way)))
    }

    /// Whether a standing character of the center stage can attack in this way.
    #[inline(always)]
    pub fn can_attack(self, attacker: Piece, way: AttackType) -> bool {
        match self.are_attacks_plain() {
            true => self.state.is_faced(attacker) != (way == AttackType::Direct),
            false => self.can_attack_despite_effects(attacker, way),
        }
    }

    /// The same, for each of the [`WAYS`].
    #[inline(always)]
    pub fn ways_to_attack(self, attacker: Piece) -> [bool; 3] {
        let is_faced = self.state.is_faced(attacker);
        match self.are_attacks_plain() {
            true => [!is_faced, is_faced, is_faced],
            false => WAYS.map(|way| self.can_attack_despite_effects(attacker, way)),
        }
    }

    #[inline(always)]
    fn are_attacks_plain(self) -> bool {
        !self.has_attack_bans() && !self.is_live(Topic::GREAT_PERFORMANCE)
    }

    #[cold]
    fn can_attack_despite_effects(self, attacker: Piece, way: AttackType) -> bool {
        let is_faced = self.state.is_faced(attacker);
        let is_allowed = |way| {
            let ban = match way {
                AttackType::Direct => Ban::DirectAttack,
                AttackType::Frontal => Ban::FrontalAttack,
                AttackType::Side => Ban::SideAttack,
            };
            is_faced != (way == AttackType::Direct)
                && !(self.has_attack_bans()
                    && (self.cannot(ban, attacker) || self.cannot(Ban::Attack, attacker)))
        };
        match self.great_performer(attacker.owner().other()) {
            Some(_) => way == AttackType::Frontal && WAYS.into_iter().any(is_allowed),
            None => is_allowed(way),
        }
    }
}

/// Whether each want can have cards of its own, none of them `taken`: Hall's condition.
fn can_all_be_met(wants: &[(usize, Pieces)], taken: Pieces) -> bool {
    (1..1_u64 << wants.len()).all(|subset| {
        let chosen = numbers(subset).map(|index| wants[usize::from(index)]);
        let (count, cards) =
            chosen.fold((0, Pieces::NONE), |(a, all), (b, from)| (a + b, all | from));
        (cards - taken).len() >= count
    })
}

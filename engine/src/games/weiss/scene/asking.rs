//! What a person is asked, and what each answer means.

use crate::games::weiss::cards::{Kind, english};
use crate::games::weiss::compile::program::Op;
use crate::games::weiss::{Decision, Move, Sight};
use crate::wording::{capitalised, counted};

impl Sight<'_> {
    /// The question, with the card that asks it. Empty if this seat is not asked.
    pub(super) fn prompt(&self) -> String {
        let Some(decision) = self.decision() else { return String::new() };
        let question =
            self.question_of_effect(decision).unwrap_or_else(|| self.question_of_rules(decision));
        match self.resolving().filter(|&card| self.known().contains(card)) {
            Some(card) => format!("{}: {question}", self.label(card)),
            None => capitalised(&question),
        }
    }

    fn question_of_rules(&self, decision: Decision) -> String {
        let question = match decision {
            Decision::Mulligan => "throw back cards, and draw as many",
            Decision::Clock => "clock a card to draw two?",
            Decision::Main => "play cards, use abilities and move characters",
            Decision::Climax => "play a climax?",
            Decision::Attack => "declare an attack",
            Decision::Counter => "counter the attack?",
            Decision::Retire => "choose the reversed character to leave next",
            Decision::HandLimit => {
                let limit = self.position().hand_limit(self.me);
                let excess = self.hand().len().saturating_sub(limit);
                return format!("discard {}, to keep {limit}", counted(excess as i64, "card"));
            }
            Decision::LevelUp => "choose your level card",
            Decision::Interrupt => "level up or refresh first?",
            Decision::Resolve => "choose the ability to resolve next",
            Decision::Replace => "choose what happens instead",
            Decision::Branch => "choose one effect",
            _ => "choose a card",
        };
        question.to_owned()
    }

    fn question_of_effect(&self, decision: Decision) -> Option<String> {
        let (frame, op) = self.position().instruction()?;
        let left = |words: &str, what: &str| match frame.left {
            0 | 1 => words.to_owned(),
            left => format!("{words} ({left} {what})"),
        };
        let ability = &self.game.table.program(frame.origin.ability).source;
        Some(match (decision, op) {
            (Decision::LevelUp | Decision::Interrupt | Decision::Replace, _) => return None,
            (Decision::Encore, _) if ability.kind == Kind::Encore => {
                format!("Encore, for [{}]?", english::price(&ability.cost))
            }
            (Decision::Slot, _) => match self.placing() {
                Some((card, _)) => format!("choose a slot for {}", self.label(card)),
                None => "choose a slot".to_owned(),
            },
            (Decision::Arrange, Op::Send(sending)) => {
                format!("choose the card that goes to the {} next", sending.1.zone.name())
            }
            (_, Op::Choose(choice)) => left(&choice.words, "still to choose"),
            (_, Op::Offer { words, .. }) => format!("{words}?"),
            (_, Op::Deal { words, .. }) => left(&format!("{words}?"), "more at most"),
            (_, Op::LookUpTo(end)) => {
                left(&format!("look at the next card of the {}?", end.zone.name()), "more at most")
            }
            _ => return None,
        })
    }

    /// The effect that an answer sets off, if it sets one off.
    pub(super) fn effect_of(&self, answer: Move) -> Option<String> {
        if let (Move::Branch(number), Some((_, Op::Branch(branches)))) =
            (answer, self.position().instruction())
        {
            return branches.get(usize::from(number)).map(|branch| branch.words.clone());
        }
        let (_, ability) = self.holder(answer)?;
        Some(self.game.table.program(ability?).source.in_english())
    }
}

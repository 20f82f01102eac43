//! Agreement with an independent simulator of one plain deck, on 2,000,000 games a match-up.

use super::super::cards::{AttackType, Slot, Zone};
use super::super::{Decision, Event, Move, Told, View, Weiss};
use crate::{Asking, Deal, Game, Next, Observer, Seat, Seating, Setup};
use Bot::{Clocker, Plain};

const GAMES: u64 = 10_000;
const REFERENCE_GAMES: f64 = 2e6;

const RULES: &str = r#"
deck = "plain"
decks.plain = { P = 42, CX = 8 }
cards.P = { color = "red", power = 3000, copies = 50 }
cards.CX = { color = "red", type = "climax", triggers = ["soul", "soul"], copies = 8 }
"#;
const PLUS_TWO: &str = "['cont(my(stage), soul(2))']";
const BLANK: &str = "[]";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bot {
    /// Never clocks and never encores.
    Plain,
    /// Clocks a character below level 3, and encores whenever it can.
    Clocker,
}

/// The climax's abilities, the bots, the first one's win rate, and the mean and deviation of turns,
/// attacks, cancels and refreshes.
type Row = (&'static str, [Bot; 2], f64, [(f64, f64); 4]);

#[rustfmt::skip]
#[expect(clippy::approx_constant, reason = "a measured deviation of 3.14")]
const REFERENCE: [Row; 6] = [
    (PLUS_TWO, [Plain, Plain], 0.6234, [(19.609, 5.33), (32.368, 6.27), (10.424, 3.68), (1.930, 0.69)]),
    (PLUS_TWO, [Clocker, Clocker], 0.5420, [(11.866, 2.35), (26.362, 4.84), (9.329, 2.88), (1.937, 0.28)]),
    (PLUS_TWO, [Plain, Clocker], 0.0022, [(12.509, 2.24), (25.851, 4.59), (9.569, 3.07), (1.838, 0.47)]),
    (PLUS_TWO, [Clocker, Plain], 0.9993, [(12.372, 2.27), (26.641, 4.56), (9.832, 3.14), (1.882, 0.49)]),
    (BLANK, [Plain, Plain], 0.6253, [(20.353, 5.66), (33.459, 6.19), (9.847, 3.68), (1.868, 0.71)]),
    (BLANK, [Clocker, Clocker], 0.5717, [(13.239, 2.22), (29.360, 4.34), (7.757, 2.80), (1.903, 0.30)]),
];

impl Bot {
    fn choose(self, view: &View<'_>) -> Move {
        let (me, options) = (view.seat(), view.options());
        let [character, climax] =
            [false, true].map(|is| options.iter().find(|card| card.is_climax() == is));
        let mut center = Slot::ALL.into_iter().filter(|slot| slot.is_center());
        let is_option =
            |&slot: &Slot| view.character(me, slot).is_some_and(|card| options.contains(card));
        let pick = |card: Option<_>| view.pick(card?);
        let chosen = match view.decision().unwrap() {
            Decision::Mulligan | Decision::Climax => pick(climax),
            Decision::Clock => {
                pick(character.filter(|_| self == Clocker && view.size(me, Zone::Level) < 3))
            }
            Decision::Main => {
                let open = center.find(|&slot| view.character(me, slot).is_none());
                character.zip(open).map(|(card, slot)| Move::Place(view.kind(card), slot))
            }
            Decision::Attack => center.find(is_option).map(|slot| {
                let is_faced = view.character(view.opponent(), slot.facing().unwrap()).is_some();
                Move::Attack(slot, if is_faced { AttackType::Frontal } else { AttackType::Direct })
            }),
            Decision::Retire => center.find(is_option).map(Move::Retire),
            Decision::Encore => (self == Clocker).then_some(Move::Accept),
            Decision::Interrupt => Some(Move::LevelUpFirst),
            _ => pick(character.or(climax)),
        };
        chosen.unwrap_or(Move::Pass)
    }
}

#[derive(Default)]
struct Counts([f64; 4]);

impl Observer<Weiss> for Counts {
    fn hear(&mut self, event: Event) {
        match event.0 {
            Told::Turn { .. } => self.0[0] += 1.0,
            Told::Attack { .. } => self.0[1] += 1.0,
            Told::Damage { is_cancelled: true, .. } => self.0[2] += 1.0,
            Told::Refresh { .. } => self.0[3] += 1.0,
            _ => {}
        }
    }
}

#[test]
fn whole_games_agree_within_four_standard_errors() {
    for (abilities, bots, win_rate, figures) in REFERENCE {
        let setup = Setup::default()
            .rules_file("rules", RULES)
            .set(&format!("cards.CX.abilities={abilities}"));
        let rules = setup.rules::<Weiss>().unwrap();
        let game = Weiss::new(rules.settings(), &[&None, &None], Asking::RealChoices).unwrap();
        let (mut counts, mut wins) = (Counts::default(), 0.0);
        for block in 0..GAMES {
            let mut state = game.start(Deal::new(1, block), Seating::default(), &mut counts);
            wins += loop {
                match game.next(&state) {
                    Next::Over(outcome) => {
                        break f64::from(u8::from(outcome.winners().contains(Seat::FIRST)));
                    }
                    Next::Decide(seat) => {
                        let chosen = bots[seat.index()].choose(&game.view(&state, seat));
                        game.apply(&mut state, chosen, &mut counts).unwrap();
                    }
                }
            };
        }
        let of_wins = (wins, (win_rate, (win_rate * (1.0 - win_rate)).sqrt()));
        for (total, (mean, deviation)) in counts.0.into_iter().zip(figures).chain([of_wins]) {
            let (measured, error) = (
                total / GAMES as f64,
                deviation * (1.0 / GAMES as f64 + 1.0 / REFERENCE_GAMES).sqrt(),
            );
            assert!(
                (measured - mean).abs() <= 4.0 * error,
                "{bots:?}, {abilities}: {measured}, not {mean}"
            );
        }
    }
}

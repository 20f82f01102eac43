//! Adds the dice game Pig from outside winrate's crates, and runs a tournament of it.
//!
//! A player rolls a die as often as they dare. Holding banks the rolls of the turn, and a 1 loses
//! them. The first to reach the goal wins.

use winrate_engine::{
    Asking, Bot, BotFault, BySeat, Deal, Ending, Entrant, Fault, Game, InputError, Moves,
    Narration, Next, Observer, Outcome, Rng, Seat, Seating, Seats, Setting, Setup, Sheet,
    Tournament,
};

#[derive(Clone, Copy)]
struct Pig {
    players: usize,
    goal: i32,
    max_turns: u32,
}

#[derive(Clone)]
struct State {
    table: Table,
    /// The only secret. Each seat has its own, so that one's choices do not disturb another's luck.
    dice: BySeat<Rng>,
}

/// All that lies open.
#[derive(Clone, Copy, Default, serde::Serialize)]
struct Table {
    active: Seat,
    turns: u32,
    at_stake: i32,
    banked: [i32; 4],
    #[serde(skip)]
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, serde::Serialize)]
struct View {
    seat: Seat,
    table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Roll,
    Hold,
}

#[derive(Clone, Debug, PartialEq)]
enum Event {
    Began(Seat),
    Rolled(Seat, i32),
    Banked(Seat, i32),
}

impl Pig {
    fn end_turn(&self, table: &mut Table, observer: &mut impl Observer<Pig>) {
        table.at_stake = 0;
        if table.banked[table.active.index()] >= self.goal {
            let winner = Seats::default().with(table.active);
            table.outcome = Some(Outcome::new(winner, Ending::ByRule(0)));
        } else if table.turns == self.max_turns {
            let everyone = Seat::all(self.players).collect();
            table.outcome = Some(Outcome::new(everyone, Ending::Unfinished));
        } else {
            table.active = table.active.next(self.players);
            table.turns += 1;
            observer.hear(Event::Began(table.active));
        }
    }
}

impl Game for Pig {
    const NAME: &'static str = "pig";
    const PLAYERS: std::ops::RangeInclusive<usize> = 2..=4;
    const ENDINGS: &'static [&'static str] = &["goal"];
    const SETTINGS: &'static [Setting] = &[Setting::new("goal", "the points that win")];
    const DEFAULT_RULES: &'static str = "goal = 100";

    type Settings = Pig;
    type Entry = ();
    type State = State;
    type Move = Move;
    type View<'a> = View;
    type Event = Event;

    fn settings(sheet: &Sheet) -> Result<Pig, InputError> {
        let goal = sheet.get("goal")?.integer(1..=10_000)?;
        Ok(Pig { players: sheet.players(), goal, max_turns: sheet.max_turns() })
    }

    fn new(settings: &Pig, _: &[&()], _: Asking) -> Result<Pig, InputError> {
        Ok(*settings)
    }

    fn start(&self, deal: Deal, _: Seating, observer: &mut impl Observer<Pig>) -> State {
        observer.hear(Event::Began(Seat::FIRST));
        let table = Table { turns: 1, ..Table::default() };
        State { table, dice: BySeat::from_fn(|seat| deal.seat(seat)) }
    }

    fn next(&self, state: &State) -> Next {
        state.table.outcome.map_or(Next::Decide(state.table.active), Next::Over)
    }

    fn view(&self, state: &State, seat: Seat) -> View {
        View { seat, table: state.table }
    }

    fn moves(&self, view: &View, moves: &mut Moves<Move>) {
        if view.seat == view.table.active && view.table.outcome.is_none() {
            moves.extend([Move::Roll, Move::Hold]);
        }
    }

    fn apply(
        &self,
        State { table, dice }: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Pig>,
    ) -> Result<(), Fault> {
        let seat = table.active;
        match chosen {
            _ if table.outcome.is_some() => return Err(Fault::Illegal),
            Move::Roll => {
                let pips = dice[seat].below(6) as i32 + 1;
                observer.hear(Event::Rolled(seat, pips));
                table.at_stake += pips;
                if pips == 1 {
                    self.end_turn(table, observer);
                }
            }
            Move::Hold => {
                table.banked[seat.index()] += table.at_stake;
                observer.hear(Event::Banked(seat, table.at_stake));
                self.end_turn(table, observer);
            }
        }
        Ok(())
    }

    fn sample(&self, view: &View, rng: &mut Rng) -> State {
        State { table: view.table, dice: BySeat::from_fn(|_| rng.fork()) }
    }

    fn points(&self, state: &State, seat: Seat) -> i32 {
        state.table.banked[seat.index()]
    }

    fn turns(&self, state: &State) -> u32 {
        state.table.turns
    }

    fn write_move(&self, _: &View, chosen: Move) -> String {
        format!("{chosen:?}").to_lowercase()
    }

    fn narrate(&self, event: &Event) -> Narration {
        match *event {
            Event::Began(seat) => Narration::of(seat, "turn", "takes the die"),
            Event::Rolled(seat, pips) => Narration::of(seat, "roll", format!("rolls a {pips}")),
            Event::Banked(seat, points) => Narration::of(seat, "hold", format!("banks {points}")),
        }
    }
}

/// Rolls until so many points are at stake, or enough to win.
struct HoldAt(i32);

impl Bot<Pig> for HoldAt {
    fn choose(&mut self, game: &Pig, view: &View, _: &mut Rng) -> Result<Move, BotFault> {
        let needed = game.goal - view.table.banked[view.seat.index()];
        Ok(if view.table.at_stake < self.0.min(needed) { Move::Roll } else { Move::Hold })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Each argument is a setting, such as `goal=50`.
    let setup = std::env::args().skip(1).fold(Setup::default(), |setup, key| setup.set(&key));
    let rules = setup.rules::<Pig>()?;
    let entrant = |points| Entrant::new(format!("hold-at-{points}"), move || HoldAt(points));
    let tournament = Tournament::new(&rules, [10, 20, 25, 40].map(entrant).into())?;
    for standing in tournament.games(20_000).run()?.standings() {
        let win_rate = 100.0 * standing.score.win_rate().unwrap_or_default();
        println!("{} {} {win_rate:.1}%", standing.rank, standing.name);
    }
    Ok(())
}

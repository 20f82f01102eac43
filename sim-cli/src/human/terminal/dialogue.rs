//! Shows the table, and obeys each line that a person types.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;
use winrate_engine::internal::{TableError, did_you_mean, printable, same_name};
use winrate_engine::scene::Scene;
use winrate_engine::{InputError, Seat};

use super::input::Lines;
use super::menu::Menu;
use super::picking;
use super::screen::Screen;
use crate::context::Context;
use crate::human::session::Session;
use crate::output::Progress;
use crate::output::console::{self, Align, STRONG};
use crate::output::review::Review;
use crate::shell;

const COMMANDS: [(&str, &str); 14] = [
    ("help", "this list"),
    ("look [NAME]", "the table again; or a card or a zone in full"),
    ("moves", "every legal move. A few words of one list those that have them"),
    ("hint", "the best moves with their odds, and what a bot would do"),
    ("position [FILE]", "what you know now, as a position file for --from"),
    ("review", "once the game is over, your costliest decisions"),
    ("undo", "take your last move back, if you are the only person"),
    ("log", "all that you have seen happen"),
    ("name NAME", "change your name"),
    ("set KEY VALUE", "before the first move, change the set-up and deal again"),
    ("cards [WORDS]", "before the first move, list or search the cards that can be picked"),
    ("tick NAME, NAME", "pick those cards, or put them back, and deal again"),
    ("save [FILE]", "say where each move is saved, or save to FILE from now on"),
    ("quit", "stop; the game stays saved"),
];

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Plays until the people stop.
pub fn play(mut session: Session, context: &Context) -> Result<()> {
    let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let (out, lines) = (console::stdout(), Lines::of_stdin(context));
    let told = vec![0; winrate_engine::internal::MAX_PLAYERS];
    let mut dialogue =
        Dialogue { session: &mut session, out, lines, is_interactive, told, seated: None };
    let played = dialogue.run(context);
    let mut out = dialogue.out;
    let farewell = session.leave(&[])?;
    if writeln!(out, "{}", printable(&farewell)).is_err() {
        console::say(farewell);
    }
    context.check()?;
    played
}

/// What follows a line of input.
enum Then {
    Ask,
    Redraw,
    Stop,
}

struct Dialogue<'a, W> {
    session: &'a mut Session,
    out: W,
    lines: Lines,
    is_interactive: bool,
    /// How many events each seat has been told of.
    told: Vec<usize>,
    /// The player at the keyboard.
    seated: Option<usize>,
}

impl<W: Write> Dialogue<'_, W> {
    fn run(&mut self, context: &Context) -> Result<()> {
        let experiment = &self.session.party().experiment;
        let (game, seed) = (&experiment.game, experiment.seed);
        let advice = "Type a move's number or its words, or `help`.";
        writeln!(self.out, "{STRONG}{game}{STRONG:#}, seed {seed}. {advice}")?;
        self.name_file()?;
        loop {
            while self.session.awaits_bot() {
                context.check()?;
                self.session.move_bot()?;
            }
            let last = self.seated.unwrap_or(self.session.party().people[0]);
            let seat = self.session.asked().unwrap_or_else(|| self.session.seat_of(last));
            if !self.hand_over(seat)? {
                return Ok(());
            }
            let scene = self.session.names().put_in_scene(self.session.table().scene(seat));
            self.tell(seat, self.told[seat.index()])?;
            self.draw(seat, &scene)?;
            loop {
                let Some(line) = self.ask("> ")? else { return Ok(()) };
                match self.obey(seat, &scene, &line).map_err(refusal) {
                    Ok(Then::Ask) => {}
                    Ok(Then::Redraw) => break,
                    Ok(Then::Stop) => return Ok(()),
                    Err(Ok(refused)) => writeln!(self.out, "{refused}")?,
                    Err(Err(error)) => return Err(error),
                }
            }
        }
    }

    fn name_file(&mut self) -> io::Result<()> {
        let path = self.session.file().path();
        writeln!(self.out, "Each move is saved in {}", printable(&path.to_string_lossy()))
    }

    /// The next line, or `None` at the end of the input or on a signal.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{STRONG}{prompt}{STRONG:#}")?;
        self.out.flush()?;
        let line = self.lines.next();
        if !self.is_interactive || line.is_none() {
            writeln!(self.out, "{}", printable(line.as_deref().unwrap_or_default()))?;
        }
        Ok(line)
    }

    /// Hides one person's cards before another's are shown. Gives whether the game goes on.
    fn hand_over(&mut self, seat: Seat) -> io::Result<bool> {
        let player = self.session.table().player(seat);
        if self.seated.replace(player).is_none_or(|last| last == player) || !self.is_interactive {
            return Ok(true);
        }
        // Past the stream that drops colour, which would drop this too.
        write!(io::stdout(), "{CLEAR_SCREEN}")?;
        let name = printable(self.session.names().of(seat));
        Ok(self.ask(&format!("{name}, take the keyboard and press Enter. "))?.is_some())
    }

    fn tell(&mut self, seat: Seat, skipped: usize) -> io::Result<()> {
        let (table, names) = (self.session.table(), self.session.names());
        self.told[seat.index()] = table.events();
        table.log(Some(seat), skipped).iter().try_for_each(|line| {
            let sentence = printable(&names.sentence(line));
            match line.kind {
                "turn" => writeln!(self.out, "\n{STRONG}{sentence}{STRONG:#}"),
                _ => writeln!(self.out, "  {sentence}"),
            }
        })
    }

    fn draw(&mut self, seat: Seat, scene: &Scene) -> io::Result<()> {
        let (names, out) = (self.session.names(), &mut self.out);
        Screen::new(scene, &names).draw(out, seat)?;
        for choice in self.session.choices(self.session.table().player(seat)) {
            let (key, value) = (choice.key, &choice.value);
            let or_cards = if choice.pick.is_some() { ", and `cards` picks cards" } else { "" };
            writeln!(out, "{key}: {value}. Until you move, `set {key}` changes that{or_cards}.")?;
        }
        let Some(conclusion) = names.conclusion(self.session.table()) else {
            return Menu::new(scene).draw(out);
        };
        let (ending, headline) = (printable(&conclusion.ending), printable(&conclusion.headline));
        writeln!(out, "\n{STRONG}Game over. {ending} {headline}.{STRONG:#}")?;
        let scores = names.seats().zip(conclusion.points);
        let rows = scores.map(|(seat, points)| vec![names.of(seat).to_owned(), points.to_string()]);
        console::table(out, &[("player", Align::Left), ("points", Align::Right)], rows)?;
        writeln!(out, "\n`review` goes through your decisions. Play again? (yes or no)")
    }

    fn obey(&mut self, seat: Seat, scene: &Scene, line: &str) -> Result<Then> {
        let menu = Menu::new(scene);
        if let Some(offer) = menu.find(line) {
            self.session.play(&offer.words)?;
            return Ok(Then::Redraw);
        }
        let (player, is_over) = (self.session.table().player(seat), self.session.asked().is_none());
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (verb.to_lowercase().as_str(), rest.trim()) {
            ("", _) => {}
            ("quit" | "exit" | "q", "") => return Ok(Then::Stop),
            ("no" | "n", "") if is_over => return Ok(Then::Stop),
            ("yes" | "y", "") if is_over => {
                self.session.play_again()?;
                self.name_file()?;
                return Ok(self.start_afresh());
            }
            ("help" | "?", _) => self.help()?,
            ("look", "") => return Ok(Then::Redraw),
            ("look", name) => self.look(scene, name)?,
            ("moves", "") => menu.list(&mut self.out, &menu.containing(""))?,
            ("log", "") => self.tell(seat, 0)?,
            ("hint", "") => self.hint(&menu)?,
            ("position", file) => self.position(file.trim_matches(['"', '\'']))?,
            ("review", "") => self.review(seat)?,
            ("undo", "") => {
                self.session.undo()?;
                self.told.fill(self.session.table().events());
                writeln!(self.out, "Your last move is taken back.")?;
                return Ok(Then::Redraw);
            }
            ("save", file) => {
                let file = file.trim_matches(['"', '\'']);
                let said = self.session.save((!file.is_empty()).then(|| Path::new(file)), &[])?;
                writeln!(self.out, "{}", printable(&said))?;
            }
            ("name", name) => {
                self.session.rename(player, name)?;
                return Ok(Then::Redraw);
            }
            // A game's own moves may begin with that word.
            ("set", setting) if !scene.moves.iter().any(|it| it.words.starts_with("set ")) => {
                return self.set(player, setting);
            }
            ("cards", words) | ("tick", words @ "") => {
                let choice = picking::of_cards(self.session.choices(player))?;
                picking::list(&mut self.out, choice, words)?;
            }
            ("tick", list) => {
                let choice = picking::of_cards(self.session.choices(player))?;
                let (key, value) = (choice.key, picking::toggled(choice, list)?);
                return self.choose(player, key, &value);
            }
            _ => self.search(scene, &menu, line)?,
        }
        Ok(Then::Ask)
    }

    fn hint(&mut self, menu: &Menu<'_>) -> Result<()> {
        let hint = self.session.hint()?;
        if !hint.odds.is_empty() {
            writeln!(
                self.out,
                "Your chance to win, if {} plays on for all:",
                printable(&hint.played_by)
            )?;
            let rows =
                hint.odds.iter().map(|it| vec![menu.numbered(&it.words), it.in_full.clone()]);
            console::table(&mut self.out, &[("", Align::Left); 2], rows)?;
        }
        Ok(writeln!(self.out, "A bot would: {}", printable(&menu.numbered(&hint.of_bot)))?)
    }

    fn position(&mut self, file: &str) -> Result<()> {
        let text = self.session.position()?;
        if file.is_empty() {
            return Ok(write!(self.out, "{}", printable(&text))?);
        }
        let written = File::create_new(file).and_then(|mut new| new.write_all(text.as_bytes()));
        written.map_err(|error| {
            InputError::new(format!("cannot write {file}: {error}"))
                .with_help("give the name of a new file")
        })?;
        let analyse =
            shell::command(["analyse", &self.session.party().experiment.game, "--from", file]);
        Ok(writeln!(
            self.out,
            "The position is written. To rank its moves: {}",
            printable(&analyse)
        )?)
    }

    fn review(&mut self, seat: Seat) -> Result<()> {
        let (inquiry, decisions) = self.session.review(seat)?;
        let mut review = Review::new(&inquiry, decisions.len());
        let progress = Progress::of_decisions(decisions.len());
        for (done, decision) in (1..).zip(decisions) {
            let answer = inquiry.judge(&decision)?;
            review.add(decision, answer);
            progress.show_count(done);
        }
        drop(progress);
        Ok(review.print(&mut self.out)?)
    }

    fn start_afresh(&mut self) -> Then {
        self.told.fill(0);
        Then::Redraw
    }

    fn help(&mut self) -> io::Result<()> {
        writeln!(self.out, "Make a move by its number or its words. Besides:")?;
        let rows = COMMANDS.map(|(command, meaning)| vec![command.to_owned(), meaning.to_owned()]);
        console::table(&mut self.out, &[("", Align::Left); 2], rows)
    }

    fn set(&mut self, player: usize, setting: &str) -> Result<Then> {
        let (key, value) = setting.split_once([' ', '=']).unwrap_or((setting, ""));
        let choice = self.session.choices(player).iter().find(|choice| same_name(choice.key, key));
        if let Some(choice) = choice.filter(|_| value.is_empty()) {
            let (key, values) = (choice.key, choice.values.join(", "));
            writeln!(self.out, "Follow `set {key}` with one of: {values}")?;
            if let Some(pick) = &choice.pick {
                writeln!(self.out, "Or with up to {} of the `cards`, with commas.", pick.most)?;
            }
            return Ok(Then::Ask);
        }
        self.choose(player, key, value.trim_start_matches([' ', '=']))
    }

    fn choose(&mut self, player: usize, key: &str, value: &str) -> Result<Then> {
        self.session.choose(player, key, value)?;
        self.session.table().warnings().iter().for_each(console::warn);
        Ok(self.start_afresh())
    }

    fn look(&mut self, scene: &Scene, name: &str) -> Result<()> {
        let names = self.session.names();
        let screen = Screen::new(scene, &names);
        if !screen.describe(&mut self.out, name)? {
            return Err(InputError::unknown("card or zone", name, &screen.things()).into());
        }
        Ok(())
    }

    /// Answers what is no move and no command. It never guesses at a move.
    fn search(&mut self, scene: &Scene, menu: &Menu<'_>, line: &str) -> Result<()> {
        let is_thing = Screen::new(scene, &self.session.names()).describe(&mut self.out, line)?;
        let is_number = line.chars().all(|c| c.is_ascii_digit());
        let found = if is_number { Vec::new() } else { menu.containing(line) };
        if is_thing || !found.is_empty() {
            return Ok(menu.list(&mut self.out, &found)?);
        }
        let commands = COMMANDS.iter().filter_map(|(usage, _)| usage.split(' ').next());
        let known: Vec<&str> =
            scene.moves.iter().map(|it| it.words.as_str()).chain(commands).collect();
        let help = match winrate_engine::internal::nearest(line, &known) {
            _ if scene.moves.is_empty() => "the game is over: answer `yes` or `no`".to_owned(),
            _ if is_number => format!("the moves are numbered 1 to {}", scene.moves.len()),
            Some(_) => did_you_mean(line, &known),
            None => "`moves` lists those that are, and `help` the commands".to_owned(),
        };
        Err(InputError::new(format!("`{line}` is not a legal move now")).with_help(help).into())
    }
}

/// Tells what the person got wrong, and may try again, from what ends the game.
fn refusal(error: anyhow::Error) -> Result<InputError> {
    match error.downcast::<TableError>() {
        Ok(TableError::Refused(refused)) => Ok(refused),
        Ok(fatal) => Err(fatal.into()),
        Err(other) => other.downcast(),
    }
}

//! What a game has opted into, for code that knows only that it is a [`Game`].

use std::sync::Arc;

use crate::input::{Attachment, Open, Source};
use crate::scene::presentation::scene_of_moves;
use crate::scene::{Opening, Scene};
use crate::{
    Files, Game, InputError, Measure, Measures, PositionFile, Positions, Presentation, Seat, Setup,
    Sheet,
};

type Load = fn(&Sheet, &[&Arc<Source>], Open<'_>) -> Result<Vec<Attachment>, InputError>;
type Describe = fn(&Sheet, Open<'_>) -> Result<Vec<(String, String)>, InputError>;
pub(crate) type Recorder<'a> = &'a mut dyn FnMut(Measure<'_>);

/// A game's [`Presentation`], [`Measures`], [`Files`] and [`Positions`], or plain stand-ins for
/// those it lacks.
pub struct Extras<G: Game> {
    /// One line that says what the game is.
    pub about: &'static str,
    pub(crate) seat_name: fn(&G, Seat) -> Option<&str>,
    pub(crate) scene: fn(&G, &G::State, Seat) -> Scene,
    opening: fn(&G::Settings) -> Opening,
    pub(crate) counters: &'static [&'static str],
    pub(crate) curves: &'static [&'static str],
    pub(crate) measure: fn(&G, &G::Event, Recorder<'_>),
    /// The heading of what is said of its files.
    pub files_title: &'static str,
    load: Load,
    describe: Describe,
    /// A commented position file, or nothing.
    pub example_position: &'static str,
    /// What a seat that must decide knows, as a position file.
    pub write_position: fn(&G, &G::State, Seat) -> Result<PositionFile, InputError>,
}

impl<G: Game> Extras<G> {
    /// Those of a game that opts into nothing.
    pub const fn new() -> Extras<G> {
        Extras {
            about: "",
            seat_name: |_, _| None,
            scene: |game, state, seat| scene_of_moves(game, &game.view(state, seat)),
            opening: |_| Opening::default(),
            counters: &[],
            curves: &[],
            measure: |_, _, _| {},
            files_title: "",
            load: |_, _, _| Ok(Vec::new()),
            describe: |_, _| Ok(Vec::new()),
            example_position: "",
            write_position: |_, _, _| {
                Err(InputError::new(format!("{} has no position files", G::NAME)))
            },
        }
    }

    /// Adds the game's [`Presentation`].
    pub const fn presented(self) -> Extras<G>
    where
        G: Presentation,
    {
        Extras {
            about: G::ABOUT,
            seat_name: G::seat_name,
            scene: |game, state, seat| game.scene(&game.view(state, seat)),
            opening: G::opening,
            ..self
        }
    }

    /// Adds the game's [`Measures`].
    pub const fn measured(self) -> Extras<G>
    where
        G: Measures,
    {
        Extras { counters: G::COUNTERS, curves: G::CURVES, measure: G::measure, ..self }
    }

    /// Adds the game's [`Files`].
    pub const fn with_files(self) -> Extras<G>
    where
        G: Files,
    {
        Extras { files_title: G::TITLE, load: G::load, describe: G::describe, ..self }
    }

    /// Adds the game's [`Positions`].
    pub const fn with_positions(self) -> Extras<G>
    where
        G: Positions,
    {
        Extras {
            example_position: G::EXAMPLE,
            write_position: |game, state, seat| game.write_position(&game.view(state, seat)),
            ..self
        }
    }

    /// How people begin a game.
    pub fn opening(&self, settings: &G::Settings) -> Opening {
        (self.opening)(settings)
    }

    /// Puts into `setup` what it and these deck lists need of the files that it names.
    pub fn load(
        &self,
        setup: Setup,
        decks: &[&Arc<Source>],
        open: Open<'_>,
    ) -> Result<Setup, InputError> {
        let attachments = (self.load)(&setup.sheet::<G>()?, decks, open)?;
        Ok(setup.attaching(attachments))
    }

    /// What the game says of the files that `setup` names.
    pub fn describe(
        &self,
        setup: &Setup,
        open: Open<'_>,
    ) -> Result<Vec<(String, String)>, InputError> {
        (self.describe)(&setup.sheet::<G>()?, open)
    }
}

impl<G: Game> Default for Extras<G> {
    fn default() -> Extras<G> {
        Extras::new()
    }
}

impl<G: Game> Clone for Extras<G> {
    fn clone(&self) -> Extras<G> {
        *self
    }
}

impl<G: Game> Copy for Extras<G> {}

//! The cards of a match-up, as the rules need them.

use std::sync::Arc;

use super::aura::Auras;
use super::demands::Demands;
use super::program::{AbilityId, Program, Topic};
use super::ranks::{Ranked, Ranks};
use super::{Compiler, keywords, marks};
use crate::InputError;
use crate::games::weiss::cards::gist::Outline;
use crate::games::weiss::cards::notation::Notation;
use crate::games::weiss::cards::piece::{
    FIRST_CLIMAX, PIECES, PIECES_PER_PLAYER, Piece, Pieces, Player,
};
use crate::games::weiss::cards::{Ability, Card, CardType, Icon, Kind, Role, Zone};
use crate::games::weiss::rules::script::Script;
use crate::games::weiss::{Deck, Name};
use crate::input::names::{normalise, same_name};

/// The abilities that the rules themselves give.
pub(crate) const RULES_ENCORE: AbilityId = 0;
pub(crate) const SHOT: AbilityId = 1;

/// What the rules often ask of a card.
#[derive(Clone, Debug, Default)]
// What is asked most comes first, within one line of the cache.
#[repr(C, align(64))]
pub(crate) struct Face {
    /// All the copies of this card in its deck.
    pub(crate) copies: Pieces,
    /// The first of them, by which moves name any.
    pub(crate) kind: Piece,
    pub(crate) level: i32,
    pub(crate) cost: i32,
    pub(crate) power: i32,
    /// Its power, with what its own abilities usually add.
    pub(crate) strength: i32,
    pub(crate) soul: i32,
    pub(crate) soul_icons: i32,
    /// What its other icons do.
    pub(crate) icons: Option<AbilityId>,
    /// What it does as an event.
    pub(crate) effect: Option<AbilityId>,
    pub(crate) abilities: Box<[AbilityId]>,
    /// What strategies can call it.
    pub(crate) names: Box<[Name]>,
    pub(crate) outline: Outline,
    pub(crate) marks: Box<[i32]>,
}

/// Which cards have an ability on one topic.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Holders {
    /// For themselves alone.
    pub(crate) own: Pieces,
    /// For others, from the stage or the climax area.
    pub(crate) in_play: Pieces,
    /// For others, from elsewhere.
    pub(crate) remote: Pieces,
}

/// What is printed on each piece.
#[derive(Debug)]
pub(crate) struct Prints {
    cards: [Option<Arc<Card>>; PIECES],
    pub(crate) all: Pieces,
    pub(crate) scripts: [Option<Arc<Script>>; PIECES],
    /// Whether an ability adds names, colours or icons. If none does, tests of them are masks.
    pub(crate) changes_faces: bool,
    pub(crate) given_names: Vec<String>,
    /// Whether an ability turns cards face down where they lie.
    pub(crate) turns_cards: bool,
    pub(crate) has_permits: bool,
}

impl Prints {
    #[inline]
    pub(crate) fn card(&self, piece: Piece) -> &Card {
        self.cards[piece].as_deref().expect("a piece is of this match-up")
    }

    /// The abilities of a card, and those that its script adds.
    pub(crate) fn abilities(&self, piece: Piece) -> impl Iterator<Item = &Ability> + Clone {
        let scripted = self.scripts[piece].iter().flat_map(|script| &script.abilities);
        self.card(piece).abilities.iter().chain(scripted)
    }

    pub(crate) fn mask(&self, fits: impl Fn(&Card) -> bool) -> Pieces {
        self.all.filter(|piece| fits(self.card(piece)))
    }
}

#[derive(Debug)]
pub(crate) struct CardTable {
    pub(crate) prints: Prints,
    pub(crate) faces: [Face; PIECES],
    pub(crate) programs: Vec<Program>,
    pub(crate) holders: [Holders; Topic::COUNT],
    /// The topics of all printed abilities.
    pub(crate) topics: u64,
    pub(crate) characters: Pieces,
    /// As their outlines say.
    pub(crate) fighters: Pieces,
    pub(crate) supporters: Pieces,
    pub(crate) counter_events: Pieces,
    /// Events that need more than level, colour and cost.
    pub(crate) demanding: Pieces,
    /// The cards whose power can be 0 or less with no help from others.
    pub(crate) frail: Pieces,
    /// The zones from which ACT abilities can be used: in the main phase, and as counters.
    pub(crate) acting_from: [Vec<Zone>; 2],
    pub(crate) on_power: Auras,
    pub(crate) on_soul: Auras,
    pub(crate) first_copies: Pieces,
    pub(crate) last_copies: Pieces,
    pub(crate) demands: [Demands; 2],
    pub(crate) ranks: [[Ranks; Ranked::ALL.len()]; 2],
    /// The mark and the effect of each icon but soul, if a card can gain one.
    pub(crate) gained_icons: Vec<(i32, AbilityId)>,
    pub(crate) has_scripts: bool,
    /// Whether any character can ever have no power.
    pub(crate) can_weaken: bool,
    /// What moves and narrations call each piece: its name, with its code if that is not enough.
    labels: [String; PIECES],
}

impl CardTable {
    /// The decks must be legal.
    pub(crate) fn new(decks: [&Deck; 2]) -> Result<CardTable, InputError> {
        let (prints, kinds) = number_pieces(decks)?;
        let mut compiler = Compiler::new(&prints);
        for ability in keywords::of_the_rules() {
            compiler.ability(&ability, None).map_err(InputError::new)?;
        }
        let mut faces: [Face; PIECES] = std::array::from_fn(|_| Face::default());
        for copies in kinds {
            let Some(kind) = copies.first() else { continue };
            let card = prints.card(kind);
            let face = face(&mut compiler, &prints, kind, copies).map_err(|cause| {
                InputError::new(format!("the card {} ({}): {cause}", card.code, card.name))
            })?;
            copies.iter().for_each(|piece| faces[piece] = face.clone());
        }
        let mut gained_icons = Vec::new();
        for icon in Icon::all().filter(|_| prints.changes_faces) {
            if let Some(effect) = keywords::of_icons(&[icon]) {
                let effect = compiler.ability(&effect, None).map_err(InputError::new)?;
                gained_icons.push((marks::of_icon(icon), effect));
            }
        }
        let has_scripts = prints.scripts.iter().any(Option::is_some);
        let lowers_power = compiler.lowers_power || has_scripts;
        let programs = compiler.finish();
        let characters = prints.mask(|card| card.card_type == CardType::Character);
        let frail = (characters & prints.mask(|card| card.power <= 0))
            | holders(&faces, &programs, Topic::WEAKENS.bit()).own;
        let is_demanding = |piece: Piece| {
            let effect = faces[piece].effect.map(|id| &programs[usize::from(id)].source);
            effect.is_some_and(|effect| effect.condition.is_some() || !effect.cost.is_empty())
        };
        let acting_from = |topic: Topic| {
            let acts = programs.iter().filter(|program| program.topics & topic.bit() != 0);
            // One that is gained works wherever its holder is.
            let is_acted_from = |&zone: &Zone| {
                let may_gain = matches!(zone, Zone::Stage | Zone::Hand);
                acts.clone().any(|act| act.zone.map_or(may_gain, |own| own == zone))
            };
            Zone::ALL.into_iter().filter(is_acted_from).collect()
        };
        let printed = faces.iter().flat_map(|face| &face.abilities);
        let printed = printed.map(|&id| &programs[usize::from(id)]);
        let topics = printed.fold(0, |all, program| all | program.topics | program.granted_topics);
        let auras = |topic, printed: fn(&Face) -> i32| {
            let card = |piece: Piece| (printed(&faces[piece]), &*faces[piece].abilities);
            Auras::new(topic, &programs, card, characters, topics)
        };
        let deck = |player| &faces[Piece::of(player, 0).index()..][..PIECES_PER_PLAYER];
        Ok(CardTable {
            topics,
            holders: std::array::from_fn(|topic| holders(&faces, &programs, 1 << topic)),
            characters,
            fighters: prints.all.filter(|piece| faces[piece].outline.fights),
            supporters: prints.all.filter(|piece| faces[piece].outline.supports),
            counter_events: prints
                .mask(|card| card.is_counter && card.card_type == CardType::Event),
            demanding: prints.all.filter(is_demanding),
            frail,
            on_power: auras(Topic::POWER, |face| face.power),
            on_soul: auras(Topic::SOUL, |face| face.soul),
            first_copies: prints.all.filter(|piece| faces[piece].kind == piece),
            last_copies: prints
                .all
                .filter(|piece| faces[piece].copies.iter().last() == Some(piece)),
            acting_from: [Topic::ACT, Topic::COUNTER].map(acting_from),
            demands: Player::BOTH.map(|player| Demands::new(&prints, player)),
            ranks: Player::BOTH.map(|player| Ranked::ALL.map(|by| Ranks::new(by, deck(player)))),
            gained_icons,
            has_scripts,
            can_weaken: lowers_power || !frail.is_empty(),
            labels: std::array::from_fn(|index| label(&prints, Piece::at(index))),
            faces,
            programs,
            prints,
        })
    }

    #[inline]
    pub(crate) fn program(&self, id: AbilityId) -> &Program {
        &self.programs[usize::from(id)]
    }

    /// The topics that a boost brings into the game.
    #[inline]
    pub(crate) fn topics_of(&self, topic: Topic, amount: i32) -> u64 {
        let gained = (topic == Topic::GAINS).then(|| self.program(amount as AbilityId));
        topic.bit() | gained.map_or(0, |program| program.topics | program.granted_topics)
    }

    pub(crate) fn label(&self, piece: Piece) -> &str {
        &self.labels[piece]
    }
}

/// Gives the copies of each card too.
fn number_pieces(decks: [&Deck; 2]) -> Result<(Prints, Vec<Pieces>), InputError> {
    let mut prints = Prints {
        cards: std::array::from_fn(|_| None),
        all: Pieces::NONE,
        scripts: std::array::from_fn(|_| None),
        changes_faces: false,
        given_names: Vec::new(),
        turns_cards: false,
        has_permits: false,
    };
    let mut kinds = Vec::new();
    for player in Player::BOTH {
        let (mut others, mut climaxes) = (0.., FIRST_CLIMAX..);
        for (card, copies) in decks[player].cards() {
            let numbers =
                if card.card_type == CardType::Climax { &mut climaxes } else { &mut others };
            let copies: Pieces = numbers.take(copies).map(|n| Piece::of(player, n)).collect();
            let script = card.script.as_ref().map(Script::load).transpose()?.map(Arc::new);
            let card = Arc::new(card.clone());
            for piece in copies.iter() {
                prints.cards[piece] = Some(Arc::clone(&card));
                prints.scripts[piece] = script.clone();
            }
            prints.all |= copies;
            kinds.push(copies);
        }
    }
    let abilities = kinds.iter().filter_map(|copies| copies.first()).flat_map(|kind| {
        let granted = prints.scripts[kind].iter().flat_map(|script| &script.grants);
        prints.abilities(kind).chain(granted)
    });
    let says = |words: &[&str]| abilities.clone().any(|ability| ability.write().says(words));
    let changes_faces = says(&["also_named", "also_colored", "extra_icon"]);
    let (turns_cards, has_permits) = (says(&["turn_down"]), says(&["can"]));
    let given = abilities.flat_map(Ability::mentions).filter(|it| it.role == Role::GivenName);
    let given_names = given.flat_map(|mention| mention.names).collect();
    Ok((Prints { changes_faces, given_names, turns_cards, has_permits, ..prints }, kinds))
}

fn face(
    compiler: &mut Compiler<'_>,
    prints: &Prints,
    kind: Piece,
    copies: Pieces,
) -> Result<Face, String> {
    let (card, script) = (prints.card(kind), prints.scripts[kind].as_deref());
    compiler.home = kind;
    for granted in script.iter().flat_map(|script| &script.grants) {
        compiler.ability(granted, None)?;
    }
    let all = prints.abilities(kind);
    let outline = Outline::of(card, all.clone());
    let (effects, others): (Vec<&Ability>, Vec<&Ability>) =
        all.partition(|ability| ability.kind == Kind::Effect);
    if card.card_type != CardType::Event && !effects.is_empty() {
        return Err("only an event has an `effect`".to_owned());
    }
    let abilities =
        others.into_iter().map(|ability| compiler.ability(ability, Some(card.card_type)));
    let abilities = abilities.collect::<Result<_, _>>()?;
    let mut compile = |ability: Ability| compiler.ability(&ability, None);
    Ok(Face {
        copies,
        kind,
        level: card.level,
        cost: card.cost,
        power: card.power,
        strength: card.power.saturating_add(outline.own_power as i32),
        soul: card.soul,
        soul_icons: card.triggers.iter().filter(|&&icon| icon == Icon::Soul).count() as i32,
        icons: keywords::of_icons(&card.triggers).map(&mut compile).transpose()?,
        effect: keywords::joined(&effects).map(&mut compile).transpose()?,
        abilities,
        names: card.names().collect(),
        outline,
        marks: marks::printed(card),
    })
}

fn holders(faces: &[Face; PIECES], programs: &[Program], topic: u64) -> Holders {
    let mut holders = Holders::default();
    for piece in Pieces::ALL.iter() {
        for program in faces[piece].abilities.iter().map(|&id| &programs[usize::from(id)]) {
            let set = match program.zone {
                _ if (program.topics | program.granted_topics) & topic == 0 => continue,
                _ if program.wide_topics & topic == 0 => &mut holders.own,
                Some(Zone::Stage | Zone::ClimaxArea) => &mut holders.in_play,
                _ => &mut holders.remote,
            };
            *set |= piece;
        }
    }
    holders
}

fn label(prints: &Prints, piece: Piece) -> String {
    if !prints.all.contains(piece) {
        return String::new();
    }
    let card = prints.card(piece);
    let name = normalise(&card.name);
    let is_namesake = |other: &Card| other.code != card.code && same_name(&other.name, &name);
    match prints.mask(is_namesake).meets(piece.owner().pieces()) {
        true => format!("{} [{}]", card.name, card.code),
        false => card.name.clone(),
    }
}

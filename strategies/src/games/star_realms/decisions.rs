//! The decisions of a Star Realms strategy, and what the names in their rules stand for.

use winrate_engine::internal::star_realms::{CardsExt, FACTIONS};
use winrate_engine::internal::{Catalogued, MAX_CARDS, Named, did_you_mean, same_name};
use winrate_engine::star_realms::{Cards, Side};
use winrate_engine::{Card, InputError, WideSet};

use crate::deckbuilding::{paired, paired_by_name};
use crate::language::{CARD, Late, MAX_OPTIONS, Options, decisions};

decisions! {
    USE "use" CARD, "a card in play whose base or ally ability waits; plain gains never do";
    PLAY "play" CARD, "a card to play from hand";
    SCRAP "scrap" CARD, "a card in play to scrap for its ability";
    BUY "buy" CARD, "a card to buy";
    ATTACK "attack" CARD, "a base of the chosen opponent, or `player`";
    TOPDECK "topdeck" CARD, "whether the card being acquired goes on top of the deck (Freighter)";
    OR "or" CARD, "a side of a choice: `first`, `second`, `third`, or what it gives: `trade`, `combat`, `authority`, `draw`";
    SCRAP_OWN "scrap_own" CARD, "a card to scrap from the discard pile or the hand (Trade Bot, Brain World)";
    SCRAP_ROW "scrap_row" CARD, "a card to scrap from the trade row (Battle Pod)";
    DESTROY_BASE "destroy_base" CARD, "a base of the chosen opponent to destroy (Missile Mech)";
    COPY_SHIP "copy_ship" CARD, "the ship that must be copied (Stealth Needle)";
    DISCARD "discard" CARD, "a card that must be discarded (Imperial Fighter)";
    MUST_SCRAP "must_scrap" CARD, "a card in hand that must be scrapped (Machine Base); by default the discard list", follows DISCARD;
    CYCLE "cycle" CARD, "a card to discard for a new one (Recycling Station), or for another reward (Supply Depot)";
    FREE_SHIP "free_ship" CARD, "the card that must be taken for nothing (Blob Carrier)";
    OPPONENT "opponent" &["seat"], "whom to attack or make discard, of several: `next`, `previous` or `any`";
    PLAY_BASE "play_base" CARD, "a base to play before any ability is used; by default the play list", follows PLAY;
    TO_HAND "to_hand" CARD, "whether the card being acquired goes into play or into the hand (Factory World)";
    MUST_SCRAP_OWN "must_scrap_own" CARD, "a card in the discard pile or the hand that must be scrapped (Unity Station)";
    MUST_SCRAP_ROW "must_scrap_row" CARD, "a card that must be scrapped from the trade row (Pulverizer)";
    RECALL "recall" CARD, "the card that must be fetched from the discard pile (Repair Mech)";
    RETURN_BASE "return_base" CARD, "a base of the chosen opponent, or one of yours, to return to hand (Mega Mech)";
    GIVE_UP_BASE "give_up_base" CARD, "a base of yours to discard, and so keep your authority (Bombardment)";
    COPY_BASE "copy_base" CARD, "the base that must be copied (Stealth Tower)";
    FACTION "faction" &["faction"], "the faction that a ship takes, or `any` (Merc Cruiser)";
    PUT_BACK "put_back" CARD, "a card just drawn that must go back on top (Warp Jump)";
    KEEP "keep" CARD, "the card just shown that stays in the hand (Convert)";
    REVEAL "reveal" CARD, "a gambit to turn face up, or a mission to complete; asked before all else";
}

/// The decisions of the main phase, as they are tried by default.
pub(super) const USUAL_ORDER: [usize; 6] = [PLAY_BASE, USE, PLAY, SCRAP, BUY, ATTACK];

/// The option of `attack` that is no base.
pub(super) const PLAYER: usize = MAX_CARDS;
/// The same in a late twin, where the options before it are [listed](super::position::Position).
pub(super) const LATE_PLAYER: usize = MAX_OPTIONS - 1;

/// The options of `opponent` count the opponents who are still in from both ends: the first three
/// from the next in turn order, and this one is whoever is last.
pub(super) const PREVIOUS: usize = 3;

pub(super) fn options(cards: &Cards, decision: usize, name: &str) -> Result<Options, InputError> {
    let catalogue = cards.catalogue();
    match decision {
        SCRAP_OWN | MUST_SCRAP_OWN | RETURN_BASE => paired_by_name(catalogue, name),
        OR => match SideName::find(name) {
            Some(side) => Ok(side.options(cards)),
            None => or_else_card(cards, name, &SIDE_NAMES.map(|it| it.0)),
        },
        FACTION => {
            let all = cards.factions().iter().enumerate();
            let named: Options = all
                .filter(|it| same_name(it.1, name) || same_name("any", name))
                .map(|it| it.0)
                .collect();
            let is_known =
                !named.is_empty() || ["any"].iter().chain(&FACTIONS).any(|it| same_name(it, name));
            is_known
                .then_some(named)
                .ok_or_else(|| InputError::unknown("faction", name, cards.factions()))
        }
        ATTACK if same_name(name, "player") => Ok(Options::of(PLAYER)),
        ATTACK if same_name(name, "any") => {
            Ok(Options::from(catalogue.all()) | Options::of(PLAYER))
        }
        ATTACK => or_else_card(cards, name, &["player"]).map(|bases| bases.cards().into()),
        OPPONENT => {
            let seats =
                [("next", 0..1), ("previous", PREVIOUS..PREVIOUS + 1), ("any", 0..PREVIOUS)];
            let found = seats.iter().find(|(known, _)| same_name(known, name));
            let unknown =
                || InputError::unknown("opponent", name, &seats.clone().map(|seat| seat.0));
            found.map(|(_, options)| options.clone().collect()).ok_or_else(unknown)
        }
        _ => catalogue.cards(name).map(Options::from),
    }
}

/// What a name stands for in a game with many options. The first 64 cards keep their numbers there, but for the
/// second half of a decision that has two.
pub(super) fn late_options(cards: &Cards, decision: usize, name: &str) -> Late {
    match (decision, cards.catalogue().named(name)) {
        (OPPONENT | FACTION, _) => options(cards, decision, name).map_or(Late::Live, Late::Known),
        (ATTACK, _) if same_name(name, "player") => Late::Known(Options::of(LATE_PLAYER)),
        (_, Ok(Named::Any)) => Late::Known(Options::ALL),
        (SCRAP_OWN | MUST_SCRAP_OWN | RETURN_BASE | OR, _) | (_, Err(_)) => Late::Live,
        (_, Ok(named)) => match cards.catalogue().members(named) {
            members if WideSet::from(members.narrow()) == members => {
                Late::Known(members.narrow().into())
            }
            _ => Late::Live,
        },
    }
}

/// What `or` can call a side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SideName {
    Place(Side),
    Trade,
    Combat,
    Authority,
    Draw,
}

const SIDE_NAMES: [(&str, SideName); 7] = [
    ("first", SideName::Place(Side::First)),
    ("second", SideName::Place(Side::Second)),
    ("third", SideName::Place(Side::Third)),
    ("trade", SideName::Trade),
    ("combat", SideName::Combat),
    ("authority", SideName::Authority),
    ("draw", SideName::Draw),
];

impl SideName {
    pub(super) fn find(name: &str) -> Option<SideName> {
        SIDE_NAMES.into_iter().find(|known| same_name(known.0, name)).map(|it| it.1)
    }

    pub(super) fn fits(self, cards: &Cards, card: Card, side: Side) -> bool {
        let gist = cards.gist_of_side(card, side);
        match self {
            SideName::Place(place) => place == side,
            SideName::Trade => gist.trade > 0,
            SideName::Combat => gist.combat > 0,
            SideName::Authority => gist.authority > 0,
            SideName::Draw => gist.draws > 0,
        }
    }

    /// An option of `or` is the card that asks, in the half of its side.
    fn options(self, cards: &Cards) -> Options {
        let on = |side| {
            cards.catalogue().all().iter().filter(|&it| self.fits(cards, it, side)).collect()
        };
        paired(on(Side::First), on(Side::Second))
    }
}

/// The cards with this name, for a decision that also has `own_names`.
fn or_else_card(cards: &Cards, name: &str, own_names: &[&str]) -> Result<Options, InputError> {
    let catalogue = cards.catalogue();
    paired_by_name(catalogue, name).map_err(|error| {
        let mut known = catalogue.names(catalogue.every().iter());
        catalogue.kind_names().for_each(|kind| known.push(kind));
        known.extend(own_names);
        error.with_help(did_you_mean(name, &known))
    })
}

//! The decisions of a Star Realms strategy, and what the names in their rules stand for.

use winrate_engine::internal::star_realms::{CardsExt, Gist};
use winrate_engine::internal::{Catalogued, MAX_CARDS, did_you_mean, same_name};
use winrate_engine::star_realms::{Cards, Side};
use winrate_engine::{CardSet, InputError};

use crate::deckbuilding::{paired, paired_by_name};
use crate::language::{CARD, Options, decisions};

decisions! {
    USE "use" CARD, "a card in play whose base or ally ability waits; plain gains never do";
    PLAY "play" CARD, "a card to play from hand";
    SCRAP "scrap" CARD, "a card in play to scrap for its ability";
    BUY "buy" CARD, "a card to buy";
    ATTACK "attack" CARD, "a base of the chosen opponent, or `player`";
    TOPDECK "topdeck" CARD, "whether the ship being bought goes on top of the deck (Freighter)";
    OR "or" CARD, "a side of a choice: `first`, `second`, or what it gives: `trade`, `combat`, `authority`, `draw`";
    SCRAP_OWN "scrap_own" CARD, "a card to scrap from the discard pile or the hand (Trade Bot, Brain World)";
    SCRAP_ROW "scrap_row" CARD, "a card to scrap from the trade row (Battle Pod)";
    DESTROY_BASE "destroy_base" CARD, "a base of the chosen opponent to destroy (Missile Mech)";
    COPY_SHIP "copy_ship" CARD, "the ship that must be copied (Stealth Needle)";
    DISCARD "discard" CARD, "a card that must be discarded (Imperial Fighter)";
    MUST_SCRAP "must_scrap" CARD, "a card in hand that must be scrapped (Machine Base); by default the discard list", follows DISCARD;
    CYCLE "cycle" CARD, "a card to discard for a new one (Recycling Station)";
    FREE_SHIP "free_ship" CARD, "the ship that must be taken for nothing (Blob Carrier)";
    OPPONENT "opponent" &["seat"], "whom to attack or make discard, of several: `next`, `previous` or `any`";
    PLAY_BASE "play_base" CARD, "a base to play before any ability is used; by default the play list", follows PLAY;
}

/// The decisions of the main phase, as they are tried by default.
pub(super) const USUAL_ORDER: [usize; 6] = [PLAY_BASE, USE, PLAY, SCRAP, BUY, ATTACK];

/// The option of `attack` that is no base.
pub(super) const PLAYER: usize = MAX_CARDS;

/// The options of `opponent` count the opponents who are still in from both ends: the first three
/// from the next in turn order, and this one is whoever is last.
pub(super) const PREVIOUS: usize = 3;

pub(super) fn options(cards: &Cards, decision: usize, name: &str) -> Result<Options, InputError> {
    let catalogue = cards.catalogue();
    match decision {
        SCRAP_OWN => paired_by_name(catalogue, name),
        OR => sides(cards, name).map_or_else(|| or_else_card(cards, name, &SIDE_NAMES), Ok),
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

const SIDE_NAMES: [&str; 6] = ["first", "second", "trade", "combat", "authority", "draw"];

/// An option of `or` is the card that asks, in the half of its side.
fn sides(cards: &Cards, name: &str) -> Option<Options> {
    let all = cards.catalogue().all();
    let giving = |amount: fn(Gist) -> u32| {
        let on = |side| all.iter().filter(|&c| amount(cards.gist_of_side(c, side)) > 0).collect();
        paired(on(Side::First), on(Side::Second))
    };
    Some(match SIDE_NAMES.into_iter().find(|known| same_name(known, name))? {
        "first" => paired(all, CardSet::NONE),
        "second" => paired(CardSet::NONE, all),
        "trade" => giving(|side| side.trade),
        "combat" => giving(|side| side.combat),
        "authority" => giving(|side| side.authority),
        _ => giving(|side| side.draws),
    })
}

/// The cards with this name, for a decision that also has `own_names`.
fn or_else_card(cards: &Cards, name: &str, own_names: &[&str]) -> Result<Options, InputError> {
    let catalogue = cards.catalogue();
    paired_by_name(catalogue, name).map_err(|error| {
        let mut known = catalogue.names(catalogue.all().iter());
        catalogue.kind_names().for_each(|kind| known.push(kind));
        known.extend(own_names);
        error.with_help(did_you_mean(name, &known))
    })
}

//! The keywords of which abilities are made.

use crate::deckbuilding::{EffectWords, Keyword};
use crate::{CardSet, InputError};

const MAX_AMOUNT: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Trade(u8),
    Combat(u8),
    Authority(u8),
    NextShipTop(u8),
    OpponentDiscard(u8),
    Draw(u8),
    DrawIfTwoBases(u8),
    DrawPerPlayed(CardSet),
    ScrapOwn(u8),
    ScrapThenDraw(u8),
    MustScrapHand(u8),
    DiscardThenDraw(u8),
    ScrapRow(u8),
    DestroyBase(u8),
    FreeShip(u8),
    CopyShip,
    AllyAll,
    ShipCombat(u8),
}

fn amount(words: &mut EffectWords<'_>) -> Result<u8, InputError> {
    words.number(1..=MAX_AMOUNT)
}

#[rustfmt::skip]
pub(crate) const KEYWORDS: &[Keyword<Effect>] = &[
    Keyword::new("trade N", "gain N trade", |w| amount(w).map(Effect::Trade)),
    Keyword::new("combat N", "gain N combat", |w| amount(w).map(Effect::Combat)),
    Keyword::new("authority N", "gain N authority", |w| amount(w).map(Effect::Authority)),
    Keyword::new("next_ship_top N", "N ships bought later this turn may go on top of your deck",
        |w| amount(w).map(Effect::NextShipTop)),
    Keyword::new("opponent_discard N", "an opponent of your choice discards N as their turn begins",
        |w| amount(w).map(Effect::OpponentDiscard)),
    Keyword::new("draw N", "draw N cards", |w| amount(w).map(Effect::Draw)),
    Keyword::new("draw_if_two_bases N", "draw N if you have two bases or more in play",
        |w| amount(w).map(Effect::DrawIfTwoBases)),
    Keyword::new("draw_per_played KIND", "draw one for each such card that you have played this turn",
        |w| w.cards().map(Effect::DrawPerPlayed)),
    Keyword::new("scrap_own N", "may scrap up to N from your hand or discard pile",
        |w| amount(w).map(Effect::ScrapOwn)),
    Keyword::new("scrap_then_draw N", "as scrap_own, and then draw as many as were scrapped",
        |w| amount(w).map(Effect::ScrapThenDraw)),
    Keyword::new("must_scrap_hand N", "must scrap N from your hand",
        |w| amount(w).map(Effect::MustScrapHand)),
    Keyword::new("discard_then_draw N", "may discard up to N, and then draw as many",
        |w| amount(w).map(Effect::DiscardThenDraw)),
    Keyword::new("scrap_row N", "may scrap up to N in the trade row",
        |w| amount(w).map(Effect::ScrapRow)),
    Keyword::new("destroy_base N", "may destroy up to N of the opponents' bases, outposts first",
        |w| amount(w).map(Effect::DestroyBase)),
    Keyword::new("free_ship N", "take N ships without paying, and put them on top of your deck",
        |w| amount(w).map(Effect::FreeShip)),
    Keyword::new("copy_ship", "become a copy of another ship that you have played this turn",
        |_| Ok(Effect::CopyShip)),
    Keyword::new("ally_all", "while in play, it is an ally of every faction",
        |_| Ok(Effect::AllyAll)),
    Keyword::new("ship_combat N", "while in play, gain N combat whenever you play a ship",
        |w| amount(w).map(Effect::ShipCombat)),
];

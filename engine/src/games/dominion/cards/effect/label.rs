//! Mats and kinds of token, by number.

/// A mat, or a kind of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(pub(crate) u8);

/// Those that the rules themselves know.
impl Label {
    pub(crate) const KNOWN: [&str; 12] = [
        "victory",
        "debt",
        "coffers",
        "minus card",
        "minus coin",
        "plus card",
        "plus action",
        "plus buy",
        "plus coin",
        "minus cost",
        "tavern",
        "trashed",
    ];
    pub const VICTORY: Label = Label(0);
    pub const DEBT: Label = Label(1);
    pub const COFFERS: Label = Label(2);
    pub const MINUS_CARD: Label = Label(3);
    pub const MINUS_COIN: Label = Label(4);
    pub const PLUS_CARD: Label = Label(5);
    pub const PLUS_ACTION: Label = Label(6);
    pub const PLUS_BUY: Label = Label(7);
    pub const PLUS_COIN: Label = Label(8);
    pub const MINUS_COST: Label = Label(9);
    pub const TAVERN: Label = Label(10);
    pub const TRASHED: Label = Label(11);

    /// Whether holding or placing such a token changes the rules.
    pub(crate) fn is_potent(self) -> bool {
        (Label::DEBT..=Label::MINUS_COST).contains(&self)
    }
}

//! The game's basic words, which bots use too: what is printed on cards, zones, slots and phases.

use super::notation::{Notation, Term, words};

words! {
    /// The kinds of card.
    #[derive(Copy)]
    #[non_exhaustive]
    pub enum CardType("type of card") {
        /// lives in a slot of the stage
        Character = "character",
        /// resolves, and goes to the waiting room
        Event = "event",
        /// cancels damage, and lives in the climax area for one turn
        Climax = "climax",
    }

    /// The colours of cards.
    #[derive(Copy)]
    #[non_exhaustive]
    pub enum Color("colour") {
        /// yellow
        Yellow = "yellow",
        /// green
        Green = "green",
        /// red
        Red = "red",
        /// blue
        Blue = "blue",
    }

    /// The trigger icons.
    #[derive(Copy)]
    #[non_exhaustive]
    pub enum Icon("trigger icon") {
        /// the attacker gets +1 soul
        Soul = "soul",
        /// may return one of the opponent's characters to hand
        Return = "return",
        /// may put the top card of the deck into stock
        Pool = "pool",
        /// may return a character from the waiting room to hand
        Comeback = "comeback",
        /// may draw a card
        Draw = "draw",
        /// deals 1 damage if the attacker's next damage is cancelled
        Shot = "shot",
        /// goes to hand; may put the top card of the deck into stock
        Treasure = "treasure",
        /// may return a climax from the waiting room to hand
        Gate = "gate",
        /// may put a character of at most your level + 1 from the waiting room on the stage, rested
        Standby = "standby",
        /// may move a character with a soul icon from the waiting room to hand or stock
        Choice = "choice",
        /// goes to the waiting room; of up to 2 cards revealed, one goes to stock and the other to hand
        Chance = "chance",
        /// reveals up to 3 cards; a character may go to hand, and the rest go to the waiting room
        Discovery = "discovery",
        /// may return an event or a character of cost 0 from the waiting room to hand
        Focus = "focus",
    }

    /// The zones. Each player has one of each.
    #[derive(Copy)]
    #[non_exhaustive]
    pub enum Zone("zone") {
        /// hidden from both players, in order
        Deck = "deck",
        /// hidden from both players; last in, first out
        Stock = "stock",
        /// public, in order
        Clock = "clock",
        /// public; a player's level is its number of cards
        Level = "level",
        /// public: cards that are being played, triggered or flipped
        Resolution = "resolution",
        /// seen by its owner
        Hand = "hand",
        /// public
        WaitingRoom = "waiting_room",
        /// public: five slots of one character each
        Stage = "stage",
        /// public: one card
        ClimaxArea = "climax_area",
        /// public, but for cards placed face down
        Memory = "memory",
        /// under the slots; hidden, but for cards placed face up
        Markers = "markers",
    }

    /// The slots of a stage, as their owner sees them.
    #[derive(Copy)]
    #[non_exhaustive]
    pub enum Slot("slot") {
        /// the middle of the center stage
        Middle = "middle",
        /// faces the opponent's right
        Left = "left",
        /// faces the opponent's left
        Right = "right",
        /// behind left and middle
        BackLeft = "back_left",
        /// behind middle and right
        BackRight = "back_right",
    }

    /// The ways to attack.
    #[derive(Copy)]
    #[non_exhaustive]
    pub enum AttackType("type of attack") {
        /// on an empty slot, with +1 soul
        Direct = "direct",
        /// with a counter step and a battle
        Frontal = "frontal",
        /// with -1 soul for each level of the facing character
        Side = "side",
    }

    /// The parts of a turn.
    #[derive(Copy)]
    #[non_exhaustive]
    pub enum Phase("phase") {
        /// the stand phase, with which a turn begins
        Stand = "stand",
        /// the draw phase
        Draw = "draw",
        /// the clock phase
        Clock = "clock",
        /// the main phase
        Main = "main",
        /// the climax phase
        Climax = "climax",
        /// the attack phase
        Attack = "attack",
        /// the encore step
        Encore = "encore",
        /// the end of the turn
        End = "end",
    }
}

impl Icon {
    pub(crate) fn all() -> impl Iterator<Item = Icon> {
        Icon::WORDS.iter().filter_map(|it| Icon::read(&Term::word(it.word, Vec::new())).ok())
    }
}

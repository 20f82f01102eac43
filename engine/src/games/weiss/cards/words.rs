//! The words of abilities. Each is declared once here, for cards, scripts and the manual alike.

use super::notation::words;
use super::{Ability, AttackType, Color, Icon, Phase, Slot, Zone};

words! {
    /// A player, as an ability's master sees them.
    #[derive(Copy)]
    pub enum Who("player") {
        /// the master of the ability
        Me = "me",
        /// the other player
        Opponent = "opponent",
        /// either of them
        Anyone = "anyone",
    }

    /// Keywords by which other cards refer to an ability.
    #[derive(Copy)]
    pub enum Label("label") {
        /// the cost puts a card into the clock
        Accelerate = "accelerate",
        /// works while the card is on top of the clock
        Alarm = "alarm",
        /// reaches the characters in front
        Assist = "assist",
        /// gives power in the counter step
        Backup = "backup",
        /// returns a named card when played
        Bond = "bond",
        /// flips cards and counts the climaxes
        Brainstorm = "brainstorm",
        /// gives its slot to a named character
        Change = "change",
        /// needs a named climax
        Combo = "combo",
        /// comes back from the waiting room
        Encore = "encore",
        /// depends on the level zone
        Experience = "experience",
        /// stacks markers under a character from the deck
        Fusion = "fusion",
        /// draws every attack
        GreatPerformance = "great_performance",
        /// a tag for other cards
        Link = "link",
        /// depends on memory
        Memory = "memory",
        /// gives a phrase its meaning
        Replay = "replay",
        /// the cost reveals a card in hand
        Resonate = "resonate",
        /// changes places with a card in hand
        Shift = "shift",
        /// an `act` that is no ACT ability, but another way to play its card
        Playing = "playing",
    }

    /// A kind of effect.
    #[derive(Copy)]
    pub enum Means("kind of effect") {
        /// any effect or cost
        Effect = "effect",
        /// that of an AUTO ability
        Auto = "auto",
        /// that of an ACT ability
        Act = "act",
        /// that of an ability with the label `combo`
        Combo = "combo",
        /// that of an ability with the label `brainstorm`
        Brainstorm = "brainstorm",
    }

    /// Something that a card can have several of. One that lies face down has none.
    #[derive(Copy)]
    pub enum Aspect("aspect") {
        /// its names
        Name = "name",
        /// its colours
        Color = "color",
        /// its traits
        Trait = "trait",
        /// its trigger icons
        Icon = "icon",
    }

    /// An exception to the rules that a card can have.
    #[derive(Copy)]
    pub enum Permit("permit") {
        /// be played in the counter step, if it is an event
        Counter = "counter",
        /// attack directly from the back stage
        BackAttack = "back_attack",
        /// raise its owner's hand limit by 1
        BiggerHand = "bigger_hand",
        /// have its damage flipped from the bottom of the deck
        DamageFromBottom = "damage_from_bottom",
        /// be chosen for a comeback icon, whatever it is
        Comeback = "be_comeback",
        /// be chosen for a gate icon, whatever it is
        Gate = "be_gate",
        /// be chosen for a choice icon, whatever it is
        Choice = "be_choice",
    }

    /// How an ability comes into effect.
    pub enum Kind("kind of ability") {
        /// used in the main phase
        Act = "act",
        /// an ACT that is used from hand in the counter step
        Counter = "counter",
        /// waits each time that the trigger happens; its cost may be declined
        Auto(Trigger) = "auto",
        /// changes the cards for as long as its condition holds
        Cont(Cards, Vec<Change>) = "cont",
        /// what an event does when it is played
        Effect = "effect",
        /// does its steps in the place of what would happen
        Instead(Would) = "instead",
        /// Encore, for this cost
        Encore = "encore",
        /// Backup with this power, from this level; the cost includes discarding the card
        Backup(i32, i32) = "backup",
        /// Bond, for a card that passes the condition
        Bond(Condition) = "bond",
        /// Shift, from this level
        Shift(i32) = "shift",
    }

    /// What an AUTO ability waits for. The card that it happens to is `that`.
    pub enum Trigger("trigger") {
        /// a phase of that player's turn begins
        Begins(Who, Phase) = "begins",
        /// one of the cards is placed on the stage or in the climax area, from that zone or any
        Placed(Cards, Option<Zone>) = "placed",
        /// one of the cards is placed on the stage by an ability with the label
        PlacedBy(Cards, Label) = "placed_by",
        /// one of the cards, of any type, is played from hand
        Played(Cards) = "played",
        /// one of the cards goes from the stage or the climax area to that zone, or to any
        Leaves(Cards, Option<Zone>) = "leaves",
        /// an effect, a cost, clocking, discarding or a level-up has put one of the cards into that zone, from the second or any
        Sent(Cards, Zone, Option<Zone>) = "sent",
        /// one of the cards moves to another slot
        Shifted(Cards) = "shifted",
        /// one of the cards attacks, in that way or any
        Attacks(Cards, Option<AttackType>) = "attacks",
        /// one of the cards is frontal attacked
        Attacked(Cards) = "attacked",
        /// an attack by one of the cards ends
        AttackEnds(Cards) = "attack_ends",
        /// a trigger check reveals one of the cards, which is in the resolution zone
        Checked(Cards) = "checked",
        /// one of the cards becomes reversed
        Reversed(Cards) = "reversed",
        /// one of the cards becomes rested
        Rested(Cards) = "rested",
        /// one of the cards becomes standing
        Stood(Cards) = "stood",
        /// damage dealt by one of the cards is cancelled
        Cancelled(Cards) = "cancelled",
        /// damage dealt by one of the cards is not cancelled
        Hits(Cards) = "hits",
        /// the player cancels damage
        Cancels(Who) = "cancels",
        /// the player receives damage that is not cancelled
        Damaged(Who) = "damaged",
        /// the player uses an ability with the label, or without one any ACT; `that` is its card
        Uses(Who, Option<Label>) = "uses",
        /// this card's ability with the label is used
        Used(Label) = "used",
        /// the player levels up
        LevelsUp(Who) = "levels_up",
        /// the player refreshes
        Refreshes(Who) = "refreshes",
        /// the trigger, if the condition holds at that moment
        While(Box<Trigger>, Condition) = "provided",
        /// any of the triggers
        Either(Vec<Trigger>) = "either",
    }

    /// What a replacement effect replaces.
    pub enum Would("event to replace") {
        /// one of the cards would go from the stage to that zone, or to any
        Leave(Cards, Option<Zone>) = "leave",
        /// one of the cards would become reversed
        Reverse(Cards) = "reverse",
        /// the player would be dealt damage; `damage` is how much, and `that` its source
        Damage(Who) = "damage",
        /// one of the cards would attack; the attack goes on after the steps, which can name a defender
        Attack(Cards) = "attack",
    }

    /// Search criteria: which cards are meant.
    pub enum Cards("cards") {
        /// the card with the ability
        This = "this",
        /// the card that the trigger happened to
        That = "that",
        /// the card being tested or changed
        It = "it",
        /// those of the latest choice
        Chosen = "chosen",
        /// those of the choice before that
        Earlier = "earlier",
        /// those last looked at, revealed from the deck, flipped or milled
        Seen = "seen",
        /// those of `seen` that have not been sent anywhere since
        Rest = "rest",
        /// those last sent, drawn or milled
        Moved = "moved",
        /// those that the cost sent, rested or revealed, stock aside
        Paid = "paid",
        /// the character in battle with this card
        BattleOpponent = "battle_opponent",
        /// the character that faces this card
        Facing = "facing",
        /// the character that is attacking
        Attacker = "attacker",
        /// the character that is being frontal attacked
        Defender = "defender",
        /// your cards in the zone that pass the conditions
        My(Zone, Vec<Condition>) = "my",
        /// the opponent's cards in the zone that pass the conditions
        Their(Zone, Vec<Condition>) = "their",
        /// your cards in any zone that pass the conditions
        AllMine(Vec<Condition>) = "all_mine",
        /// so many cards from the top of the player's deck, stock, clock or level
        Top(Who, Zone, Amount) = "top",
        /// so many cards from the bottom of it
        Bottom(Who, Zone, Amount) = "bottom",
        /// the markers under the cards
        Markers(Box<Cards>) = "markers",
        /// those of the cards that pass the conditions
        Only(Box<Cards>, Vec<Condition>) = "only",
        /// all of these together
        Both(Vec<Cards>) = "both",
        /// in what a script gives, the card with this `id` from `Duel.cards`
        Id(i32) = "id",
    }

    /// A test of the position, or of the card `it`.
    pub enum Condition("condition") {
        /// it is a character
        Character = "character",
        /// it is an event
        Event = "event",
        /// it is a climax
        Climax = "climax",
        /// it has this colour
        Color(Color) = "color",
        /// it has one of these traits
        Trait(Vec<String>) = "trait",
        /// it has one of these names, in English or Japanese
        Named(Vec<String>) = "named",
        /// one of these is a part of its name, in English or Japanese
        NameHas(Vec<String>) = "name_has",
        /// as `name_has`, but only whole words count, as in a card's text
        NameWord(Vec<String>) = "name_word",
        /// it has this trigger icon
        Icon(Icon) = "icon",
        /// it is printed with an ability that has this label
        Has(Label) = "has",
        /// it is not this card
        Other = "other",
        /// it is that player's
        Of(Who) = "of",
        /// it has a name, a colour, a trait or an icon that one of the cards has
        Shares(Aspect, Box<Cards>) = "shares",
        /// it lies face down in memory, in the level zone or as a marker
        FaceDown = "face_down",
        /// its level and colour allow it to be played, and nothing forbids that
        Playable = "playable",
        /// it has the permit
        Can(Permit) = "can",
        /// it is one of the cards
        Among(Box<Cards>) = "among",
        /// it is in this zone
        In(Zone) = "in_zone",
        /// it is in this slot
        At(Slot) = "at",
        /// it is on the center stage
        Center = "center",
        /// it is on the back stage
        Back = "back",
        /// it is in front of this card
        InFront = "in_front",
        /// it is behind this card
        Behind = "behind",
        /// a character faces it
        Faced = "faced",
        /// it is standing
        Standing = "standing",
        /// it is rested
        Rested = "rested",
        /// it is reversed
        Reversed = "reversed",
        /// it is in battle
        InBattle = "in_battle",
        /// it was placed on the stage from hand in this turn
        Fresh = "fresh",
        /// one of the cards passes the conditions
        Any(Box<Cards>, Vec<Condition>) = "any",
        /// there is one of the cards at least, and every one passes the conditions
        Every(Box<Cards>, Vec<Condition>) = "every",
        /// an attack of this type is in progress
        Attacking(AttackType) = "attacking",
        /// it is the player's turn
        Turn(Who) = "turn",
        /// it is this phase
        During(Phase) = "during",
        /// "if you do": the last step did something, or the last `may` or `pay` was accepted
        Did = "did",
        /// the last damage that this ability dealt was cancelled
        WasCancelled = "was_cancelled",
        /// such an effect is being resolved, of a card that passes the conditions
        By(Means, Vec<Condition>) = "by",
        /// `a >= b`
        AtLeast(Amount, Amount) = "at_least",
        /// `a <= b`
        AtMost(Amount, Amount) = "at_most",
        /// `a > b`
        Above(Amount, Amount) = "above",
        /// `a < b`
        Below(Amount, Amount) = "below",
        /// `a == b`
        Equal(Amount, Amount) = "equal",
        /// `a and b`
        And(Vec<Condition>) = "all_of",
        /// `a or b`
        Or(Vec<Condition>) = "any_of",
        /// `not a`
        Not(Box<Condition>) = "is_not",
        /// a function of the card's script gives true
        Script(String) = "script",
    }

    /// A whole number.
    pub enum Amount("amount") {
        /// written as it is
        Number(i32) = "number",
        /// how many of the cards there are; `count(my(level))` is your level
        Count(Box<Cards>) = "count",
        /// the cards' levels together; without cards, its level
        Level(Option<Box<Cards>>) = "level",
        /// the cards' costs together; without cards, its cost
        Cost(Option<Box<Cards>>) = "cost",
        /// the cards' power together; without cards, its power
        Power(Option<Box<Cards>>) = "power",
        /// the cards' soul together; without cards, its soul
        Soul(Option<Box<Cards>>) = "soul",
        /// the trigger icons on the cards, of that kind or any
        Icons(Box<Cards>, Option<Icon>) = "icons",
        /// how many different names, colours, traits or icons the cards have
        Different(Aspect, Box<Cards>) = "different",
        /// the most that the amount comes to for one of the cards, as `it`; 0 if there is none
        Highest(Box<Cards>, Box<Amount>) = "highest",
        /// what the latest `note` or `declare` gave
        Noted = "noted",
        /// the number of this turn, of both players together, from 1
        TurnNumber = "turn_number",
        /// the attacks that have been declared in this turn
        Attacks = "attacks",
        /// the first amount if the condition holds, or else the second
        If(Box<Condition>, Box<Amount>, Box<Amount>) = "when",
        /// the damage that triggered the ability, or that it replaces
        Damage = "damage",
        /// `a + b`
        Plus(Box<Amount>, Box<Amount>) = "plus",
        /// `a - b`
        Minus(Box<Amount>, Box<Amount>) = "minus",
        /// `a * b`
        Times(Box<Amount>, Box<Amount>) = "times",
        /// `a / b`, rounded down; 0 if `b` is 0
        Over(Box<Amount>, Box<Amount>) = "over",
        /// what a function of the card's script gives
        Script(String) = "script",
    }

    /// What a continuous effect does to a card. In an amount, `it` is that card.
    pub enum Change("change") {
        /// adds power
        Power(Amount) = "power",
        /// adds soul
        Soul(Amount) = "soul",
        /// adds to the level
        Level(Amount) = "level",
        /// adds to the cost
        Cost(Amount) = "cost",
        /// adds so many trigger checks to its attacks
        Checks(Amount) = "checks",
        /// adds a trait
        Trait(String) = "trait",
        /// takes away the trait of the latest `choose_trait`
        LosesTrait = "loses_trait",
        /// adds a name
        Name(String) = "also_named",
        /// adds a colour
        Color(Color) = "also_colored",
        /// adds a trigger icon, which does its effect before the printed ones
        Icon(Icon) = "extra_icon",
        /// adds the ability that is being resolved
        ThisAbility = "this_ability",
        /// allows something
        Can(Permit) = "can",
        /// adds an ability, written in braces
        Ability(Box<Ability>) = "gains",
        /// forbids something
        Cannot(Ban) = "cannot",
        /// its side attacks lose no soul
        NoSidePenalty = "no_side_penalty",
        /// it can be played without its colour
        NoColorNeeded = "no_color_needed",
        /// while it is in the middle slot and not reversed, every attack is a frontal attack on it
        GreatPerformance = "great_performance",
    }

    /// What a card cannot do.
    #[derive(Copy)]
    pub enum Ban("ban") {
        /// attack at all
        Attack = "attack",
        /// attack directly
        DirectAttack = "direct_attack",
        /// attack frontally
        FrontalAttack = "frontal_attack",
        /// side attack
        SideAttack = "side_attack",
        /// deal damage to a player
        DealDamage = "deal_damage",
        /// stand in the stand phase
        Stand = "stand",
        /// move to another slot
        Move = "move",
        /// use an Encore, that of the rules included
        Encore = "encore",
        /// use a Backup
        Backup = "backup",
        /// use an ACT ability
        Act = "act",
        /// be played from hand
        BePlayed = "be_played",
        /// become reversed
        BeReversed = "be_reversed",
        /// become reversed by an effect
        BeReversedByEffects = "be_reversed_by_effects",
        /// be chosen by the opponent's effects
        BeChosen = "be_chosen",
        /// go to hand
        GoToHand = "go_to_hand",
        /// go from the stage to memory
        GoToMemory = "go_to_memory",
        /// be clocked in the clock phase
        BeClocked = "be_clocked",
    }

    /// How long an effect lasts. It also ends for a card that changes zone.
    #[derive(Copy)]
    pub enum Duration("duration") {
        /// until the end of this attack
        Attack = "end_of_attack",
        /// until the end of this turn
        Turn = "end_of_turn",
        /// until the end of the next turn, whoever's it is
        NextTurn = "end_of_next_turn",
        /// until the end of your next turn
        MyNextTurn = "end_of_my_next_turn",
        /// until the end of your opponent's next turn
        TheirNextTurn = "end_of_their_next_turn",
        /// with no end
        Game = "end_of_game",
    }

    /// Where cards go. It is always their owner's zone.
    pub enum To("destination") {
        /// to hand
        Hand = "hand",
        /// to the waiting room
        WaitingRoom = "waiting_room",
        /// on top of the stock
        Stock = "stock",
        /// under the stock
        StockBottom = "stock_bottom",
        /// on top of the clock
        Clock = "clock",
        /// under the clock
        ClockBottom = "clock_bottom",
        /// on top of the deck; you order several
        DeckTop = "deck_top",
        /// under the deck; you order several
        DeckBottom = "deck_bottom",
        /// into the deck, which is then shuffled
        Deck = "deck",
        /// to the level zone
        Level = "level",
        /// to memory
        Memory = "memory",
        /// to memory, face down
        MemoryFaceDown = "memory_face_down",
        /// to the climax area
        ClimaxArea = "climax_area",
        /// on the stage, standing, in one of those slots or in any
        Stage(Vec<Slots>) = "stage",
        /// on the stage, rested
        StageRested(Vec<Slots>) = "stage_rested",
        /// face down under that character, as a marker
        Under(Cards) = "under",
        /// face up under that character, as a marker
        UnderFaceUp(Cards) = "under_face_up",
    }

    /// A test of a slot. Where several are given, a slot must pass them all.
    #[derive(Copy)]
    pub enum Slots("slots") {
        /// it has no character
        Open = "open",
        /// it is on the center stage
        Center = "center",
        /// it is on the back stage
        Back = "back",
        /// a character faces it
        Faced = "faced",
        /// it is this slot
        At(Slot) = "at",
        /// this card is in it, or was last
        OfThis = "of_this",
        /// `that` card is in it, or was last
        OfThat = "of_that",
        /// the card of `chosen` is in it, or was last
        OfChosen = "of_chosen",
        /// the card of `earlier` is in it, or was last
        OfEarlier = "of_earlier",
        /// the character of `paid` is in it, or was last
        OfPaid = "of_paid",
        /// it faces this card
        FacingThis = "facing_this",
    }

    /// One part of a cost. The parts are paid in order, and only if all can be.
    pub enum Cost("cost") {
        /// so many cards from the top of your stock go to the waiting room
        Stock(i32) = "stock",
        /// so many cards that pass the conditions go from your hand to the waiting room
        Discard(i32, Vec<Condition>) = "discard",
        /// so many cards from the top of your deck go to the waiting room
        Mill(i32) = "mill",
        /// so many of the cards, which must be standing, are rested
        Rest(i32, Cards) = "rest",
        /// so many of the cards go there
        Send(i32, Cards, To) = "send",
        /// so many of the cards are shown to the opponent
        Reveal(i32, Cards) = "reveal",
        /// so many of the cards become `chosen`, for a later part
        Choose(i32, Cards) = "choose",
        /// so many of the cards, which must lie face up, are turned face down
        TurnDown(i32, Cards) = "turn_down",
        /// the steps are done, as far as they can be; what the last one moves is `paid`
        Steps(Vec<Step>) = "steps",
    }

    /// One thing that an effect does.
    pub enum Step("step") {
        /// `[a, b]`: several steps as one
        Steps(Vec<Step>) = "steps",
        /// so many of the cards become `chosen`; a choice in the deck shows it, and may find nothing
        Choose(Amount, Cards) = "choose",
        /// as `choose`, and you may stop early
        ChooseUpTo(Amount, Cards) = "choose_up_to",
        /// a `choose` or `choose_up_to` that adds other cards to `chosen`
        Also(Box<Step>) = "also",
        /// one of the cards, picked at random, becomes `chosen`
        ChooseAtRandom(Cards) = "choose_at_random",
        /// you choose one trait that the cards have, for `loses_trait`
        ChooseTrait(Cards) = "choose_trait",
        /// the cards become `chosen`, with no choice
        Keep(Cards) = "keep",
        /// the cards become `seen`, and nobody looks at them
        Gather(Cards) = "gather",
        /// the amount becomes `noted`
        Note(Amount) = "note",
        /// you name a number from the first to the second, which becomes `noted`
        Declare(i32, i32) = "declare",
        /// the cards go there; from the `top` or `bottom` of a zone, one at a time
        Send(Cards, To) = "send",
        /// as `send` from the `top` of a zone, and you may stop before any card
        SendUpTo(Cards, To) = "send_up_to",
        /// draw so many cards
        Draw(Amount) = "draw",
        /// as `draw`, and you may stop before any card
        DrawUpTo(Amount) = "draw_up_to",
        /// choose so many cards in your hand, and put them into the waiting room
        Discard(Amount) = "discard",
        /// the top cards of your deck go to the waiting room, and become `seen`
        Mill(Amount) = "mill",
        /// Brainstorm: the top cards go to the resolution zone, then to the waiting room, as `seen`
        Flip(Amount) = "flip",
        /// you look at the cards, which become `seen`
        Look(Cards) = "look",
        /// as `look` at the `top` of a zone, and you may stop before any card
        LookUpTo(Cards) = "look_up_to",
        /// both players see the cards; the `top` or `bottom` of a zone becomes `seen`
        Reveal(Cards) = "reveal",
        /// shuffle your deck
        Shuffle = "shuffle",
        /// shuffle your stock
        ShuffleStock = "shuffle_stock",
        /// turn the cards in memory or in the level zone face down
        TurnDown(Cards) = "turn_down",
        /// turn the cards face up
        TurnUp(Cards) = "turn_up",
        /// play the character or event from hand without paying its cost, if it is `playable`
        Play(Cards) = "play",
        /// the character becomes the defender of this attack
        Defend(Cards) = "defend",
        /// deal so much damage to your opponent, or to that player
        Damage(Amount, Option<Who>) = "damage",
        /// change the cards until the end of the turn
        Give(Cards, Vec<Change>) = "give",
        /// change the cards for that long
        GiveUntil(Duration, Cards, Vec<Change>) = "give_until",
        /// stand the cards
        Stand(Cards) = "stand",
        /// rest the cards
        Rest(Cards) = "rest",
        /// reverse the cards
        Reverse(Cards) = "reverse",
        /// move the characters, each to another slot of its stage that passes the tests
        Move(Cards, Vec<Slots>) = "move",
        /// two cards of one player take each other's slot, or each other's place in their zones
        Exchange(Cards, Cards) = "exchange",
        /// do what this trigger icon does
        Icon(Icon) = "icon",
        /// the first step if the condition holds, or else the second
        If(Condition, Box<Step>, Option<Box<Step>>) = "when",
        /// you may do the steps
        May(Vec<Step>) = "may",
        /// you may pay the cost; test `did` next
        Pay(Vec<Cost>) = "pay",
        /// you choose one of the steps
        OneOf(Vec<Step>) = "one_of",
        /// do the steps so many times
        Repeat(Amount, Vec<Step>) = "repeated",
        /// as `repeated`, and you may stop before any round
        RepeatUpTo(Amount, Vec<Step>) = "repeated_up_to",
        /// the opponent does the steps: in them, `my` and `me` mean that player
        Opponent(Vec<Step>) = "opponent",
        /// the AUTO ability waits for its next trigger within the duration; `chosen` carries over
        Later(Duration, Box<Ability>) = "later",
        /// you have the ability for that long, wherever this card goes
        Lasting(Duration, Box<Ability>) = "lasting",
        /// the player loses the game
        Lose(Who) = "lose",
        /// do the steps that a function of the card's script gives
        Script(String) = "script",
    }
}

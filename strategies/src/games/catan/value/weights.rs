//! The numbers of the value function, whose unit is about one useful card. A search over some
//! 140,000 games of four players found them.

/// A point.
pub(super) const POINT: f32 = 8.0;
/// A point of the best opponent's, as a share of one's own.
pub(super) const RIVALRY: f32 = 1.0;
/// A pip, for each point that the leader still needs.
pub(super) const PIP: f32 = 0.085;
/// A pip, however near the end.
pub(super) const LAST_PIP: f32 = 0.8;
/// The pips of each resource at which half of any more must go to the bank.
pub(super) const APPETITE: [f32; 5] = [3.7, 5.2, 6.5, 8.0, 7.3];
/// A pip that goes to the bank, times the rate.
pub(super) const SURPLUS: f32 = 0.94;

/// A card, whatever the goals.
pub(super) const CARD: f32 = 0.36;
/// As many cards as the bank takes for one, of a resource of which the hand has plenty.
pub(super) const SPARE_LOT: f32 = 0.9;
/// The share of a hand past the limit that the next 7s will take.
pub(super) const DISCARD_RISK: f32 = 0.15;
/// How far that loss sets the goals back too.
pub(super) const GOAL_RISK: f32 = 0.4;
/// The share of a goal's gain that a hand has when it can pay for it.
pub(super) const READINESS: f32 = 0.87;
/// The rolls of waiting that halve that share.
pub(super) const PATIENCE: f32 = 15.0;
/// The second-best goal, as a share of the best.
pub(super) const SECOND_GOAL: f32 = 0.33;

/// The share of a settlement's gain that its site has, on the player's roads.
pub(super) const SITE: f32 = 0.077;
/// What is left of that for each road still to be built.
pub(super) const DISTANCE: f32 = 0.32;

/// A development card, not yet seen.
pub(super) const DEVELOPMENT: f32 = 5.4;
/// What that gains as the win comes near, divided by one more than the points to go.
pub(super) const LATE_DEVELOPMENT: f32 = 1.1;
/// An unplayed Knight, besides its part in the army.
pub(super) const KNIGHT: f32 = 3.0;
/// An unplayed Road Building or Year of Plenty.
pub(super) const PROGRESS: f32 = 3.5;
/// An unplayed Monopoly.
pub(super) const MONOPOLY: f32 = 7.5;
/// The share of Longest Road that a player has who is one road short of it.
pub(super) const ROAD_RACE: f32 = 0.43;
/// The share of Largest Army that a player has who is one Knight short of it.
pub(super) const ARMY_RACE: f32 = 0.65;
/// What is left of those shares for each further step.
pub(super) const RACE_STEP: f32 = 0.66;
/// The share of an award that is at risk while an opponent is level.
pub(super) const INSECURITY: f32 = 0.42;

/// Playing a Knight: more than one in hand, so that the army grows every turn.
pub(super) const ROBBERY: f32 = 5.6;
/// A pip of an opponent's under the robber.
pub(super) const BLOCKING: f32 = 0.05;
/// A pip of one's own under the robber.
pub(super) const BLOCKED: f32 = 0.25;
/// The least gain for which a trade with a player is worth helping them.
pub(super) const TRADE_MARGIN: f32 = 0.3;

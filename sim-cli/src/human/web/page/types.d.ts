// What the server sends and takes. The scene's side is engine/src/scene/, the rest web/frame.rs.

/** A place at the table, from 1. */
export type Seat = number;
export type Point = [number, number];
export type Tint = string;

export interface Counter {
  name: string;
  value: string;
  tint: Tint;
}

export interface Face {
  name: string;
  other_name: string | null;
  kind: string;
  tint: Tint;
  cost: string | null;
  stats: Counter[];
  text: string[];
  notes: string[];
  count: number | null;
  pose: "upright" | "sideways" | "upside_down" | "empty";
  pose_name: string | null;
  pictures: string[];
  moves: number[];
}

export interface Zone {
  name: string;
  look: "cards" | "tiles" | "pile" | "slots";
  cards: Face[];
  hidden: number;
  row: number;
  side: "left" | "middle" | "right";
}

export interface Area {
  seat: Seat;
  counters: Counter[];
  zones: Zone[];
}

export interface Offer {
  words: string;
  label: string;
  menus: string[];
  is_pass: boolean;
}

export interface Tile {
  at: Point;
  id: string;
  name: string;
  tint: Tint;
  token: { number: number; pips: number; is_red: boolean; is_lit: boolean } | null;
  pawn: string | null;
  moves: number[];
}

export interface Site {
  at: Point;
  id: string;
  piece: { owner: Seat; name: string; building: "small" | "large" } | null;
  is_vacant: boolean;
  moves: number[];
}

export interface Path {
  ends: [Point, Point];
  owner: Seat | null;
  is_vacant: boolean;
  moves: number[];
}

export interface Sign {
  ends: [Point, Point];
  at: Point;
  lines: string[];
  tint: Tint;
}

export interface Board {
  tiles: Tile[];
  sites: Site[];
  paths: Path[];
  signs: Sign[];
}

export interface Scene {
  active: Seat | null;
  phase: string;
  counters: Counter[];
  zones: Zone[];
  board: Board | null;
  areas: Area[];
  prompt: string;
  moves: Offer[];
}

export interface Line {
  seat: Seat | null;
  kind: string;
  text: string;
}

export interface Choice {
  key: string;
  value: string;
  values: string[];
  /** The cards that it may list instead. */
  pick: Pick | null;
}

export interface Pick {
  most: number;
  cards: Candidate[];
}

export interface Candidate {
  item: string;
  face: Face;
}

export interface Replay {
  caption: string;
  at: number;
  last: number;
  turns: number[];
  coming: number | null;
}

export interface Frame {
  game: string;
  /** Changes with the table. A move names the step that it answers. */
  step: number;
  you: Seat;
  /** By seat. */
  names: string[];
  scene: Scene;
  deciding: Seat | null;
  result: { headline: string; ending: string; winners: Seat[]; points: number[] } | null;
  choices: Choice[];
  /** Null where several people play. */
  can_undo: boolean | null;
  /** Who has asked for another game. */
  ready: Seat[];
  /** By seat, why another person is not here, in words that follow their name. */
  absences: (string | null)[];
  warnings: string[];
  replay: Replay | null;
}

/** The server's last words. */
export interface Farewell {
  farewell: string;
}

/** A frame, and the log as the lines to keep and those to add. */
export type Update = { frame: Frame; kept: number; lines: Line[] } | Farewell;

export type Action =
  | { do: "move"; step: number; words: string }
  | { do: "undo"; step: number }
  | { do: "hint" | "save" | "quit" | "again" }
  | { do: "review"; decision: number }
  | { do: "rename"; name: string }
  | { do: "choose"; key: string; value: string }
  | { do: "seek"; to: number }
  | { do: "open"; name: string; order: Order }
  | { do: "reopen"; file: string }
  | { do: "take"; name: string; room: string; person: number };

export interface Reply {
  message?: string;
  hint?: string;
  odds?: Odds[];
  review?: ReviewStep;
  seat?: SeatLink;
}

/** How often one wins after a move. */
export interface Odds {
  words: string;
  rate: string;
  in_full: string;
}

/** One decision of a review. */
export interface ReviewStep {
  decisions: number;
  columns: string[];
  loss: number;
  cells: string[];
  is_mistake: boolean;
  notices: string[];
}

/** What everything that draws is handed. */
export interface Table {
  frame: Frame;
  /** The positions of the moves that are pointed out, such as a hint or a replay's next one. */
  suggested: number[];
  /** Those of the best moves, best first, once a hint has been asked for. */
  odds: Odds[];
  /** One's own side as it was before one's last move, to show what has come and gone since. */
  earlier: Area | null;
  isTrayHidden: boolean;
  usesOtherNames: boolean;
  /** Makes the scene's move at this position. */
  play(move: number): void;
  send(action: Action): void;
  undo(): void;
  pointOut(moves: number[]): void;
  toggleTray(): void;
  switchNames(): void;
}

/** A seat that the lobby hands over. */
export interface SeatLink {
  room: string;
  person: number;
  link: string;
}

export interface Field extends Choice {
  about: string;
  is_per_seat: boolean;
  /** Whether every table is asked about it. */
  is_main: boolean;
}

/** All that can be chosen for one game. */
export interface Menu {
  name: string;
  about: string;
  sizes: number[];
  players: number;
  bots: [name: string, about: string][];
  opponent: string;
  decks: string[];
  settings: Field[];
}

export interface Player {
  /** Null is a person. */
  bot: string | null;
  deck: string | null;
}

export interface Order {
  game: string;
  players: Player[];
  settings: Record<string, string>;
}

export interface Room {
  id: string;
  game: string;
  settings: string[];
  is_over: boolean;
  players: { name: string; person: number | null; is_free: boolean }[];
}

export interface SavedGame {
  file: string;
  game: string;
  names: string[];
  moves: number;
  /** In seconds since 1970. */
  saved_at: number;
  runs_program: boolean;
}

export interface News {
  rooms: Room[];
  most_rooms: number;
  saved: SavedGame[];
}

/** The games come with the first one alone. */
export type LobbyUpdate = { games?: Menu[]; lobby: News } | Farewell;

/** What everything that draws the lobby is handed. */
export interface Lobby {
  name(): string;
  send(action: Action): void;
}

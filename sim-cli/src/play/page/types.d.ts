// What the server sends and takes. The scene's side is engine/src/play/, the rest web/frame.rs.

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
  pose: "upright" | "rested" | "reversed" | "empty";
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
  /** Who has quit. */
  gone: Seat[];
  replay: Replay | null;
}

/** A frame, and the log as the lines to keep and those to add. Or the server's last words. */
export type Update = { frame: Frame; kept: number; lines: Line[] } | { farewell: string };

export type Action =
  | { do: "move"; step: number; words: string }
  | { do: "undo"; step: number }
  | { do: "hint" | "save" | "quit" | "again" }
  | { do: "rename"; name: string }
  | { do: "choose"; key: string; value: string }
  | { do: "seek"; to: number };

export interface Reply {
  message?: string;
  hint?: string;
}

/** What everything that draws is handed. */
export interface Table {
  frame: Frame;
  /** The positions of the moves that are pointed out, such as a hint or a replay's next one. */
  suggested: number[];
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

// The shapes that the page's modules share. Nothing here reaches the browser.

// biome-ignore lint/suspicious/noExplicitAny: entries, options and half-filled forms differ by game
export type Fields = Record<string, any>;
export type Child = Node | string | number | false | null | undefined | Child[];
export type Role = "viewer" | "scorer" | "owner";

export interface Page<T> {
  items: T[];
  next_cursor: string | null;
}
export interface Who {
  id: string;
  name: string;
}
export interface Player extends Who {
  archived: boolean;
}
export interface Key {
  id: string;
  role: Role;
  label: string;
  match?: string;
  expires_at?: string;
  created_at: string;
  key?: string;
}
export interface League extends Who {
  timezone: string;
  path: string;
  link: string;
  keys: Key[];
}
export interface HouseRules extends Who {
  game: string;
  preset: string;
  options: Fields;
}
export interface Choice {
  value: string;
  title: string;
}
export interface Option {
  name: string;
  type: string;
  title: string;
  help: string;
  choices?: Choice[];
}
export interface Game extends Who {
  summary: string;
  source: string;
  presets: { name: string; title: string; options: Fields }[];
  options: Option[];
  questions: { name: string; title: string }[];
}

export interface Entry extends Fields {
  kind: string;
  seq?: number;
}
export interface Line {
  entry: number;
  round: number;
  side: number;
  points: number;
  label: string;
  rule: string;
}
export interface Sheet {
  status: "in_progress" | "finished" | "abandoned";
  round: number;
  totals: number[];
  places: number[];
  winners: number[];
  low_wins: boolean;
  lines: Line[];
  warnings: { entry: number; message: string }[];
  board: Fields;
}
export interface Match {
  id: string;
  game: string;
  sides: { players: Who[] }[];
  preset: string;
  options: Fields;
  played_on: string;
  practice: boolean;
  seq: number;
  sheet: Sheet;
}
export interface Change {
  seq: number;
  action: string;
  entry?: number;
  old?: Entry;
  new?: Entry;
  key_label: string;
  at: string;
}
export interface Rule {
  id: string;
  title: string;
  text: string;
  basis: string;
}
export interface Ruling {
  verdict: string;
  reason: string;
  remedy?: string;
  rules: Rule[];
  read_as: Record<string, string[] | string[][]>;
  elsewhere: { preset: string; verdict: string }[];
}
export interface Row {
  rank: number | null;
  player: Who;
  played: number;
  wins: number;
  win_rate: number;
  points: number;
  total: number | null;
  average: number | null;
  best: number | null;
  qualified: boolean;
}
export interface Problem {
  status: number;
  type: string;
  detail: string;
  entry?: number;
  missed?: Entry[];
  errors?: { pointer: string }[];
}

/** A write that is kept on the phone until the server has it. */
export interface Unsent {
  id: string;
  /** The idempotency key. */
  key: string;
  /** The match's address in the API. */
  match: string;
  method: "POST" | "PUT" | "DELETE" | "PATCH";
  seq?: number;
  body: Entry;
  /** The match's seq when this was entered, if it matters what others have entered since. */
  after?: number;
  /** A date to give the match once this has counted. */
  playedOn?: string;
  voidLater?: boolean;
  undone?: boolean;
  refusal?: Problem;
}

/** A match as this phone expects it to be, once what is unsent has arrived. */
export interface Table {
  match: Match;
  entries: Entry[];
  names: string[];
  link: string;
}

/** The form for one kind of entry. */
export interface EntryForm {
  title(draft: Fields, table: Table): string;
  /** Makes a draft from an entry, or from the part of one that a link gave. */
  open(entry: Fields, table: Table): Fields;
  fields(draft: Fields, table: Table): Child;
  entry(draft: Fields, table: Table): Fields;
  describe(entry: Entry, names: string[]): string;
}

/** What the page knows of one game. Its rules stay on the server. */
export interface GamePage {
  sign: string;
  partners?: boolean;
  /** What the sheet's rounds are called. With "Entry", each entry has its own row. */
  row?: "Round" | "Game" | "Entry";
  forms: Record<string, EntryForm>;
  /** The buttons for entering the next thing. */
  panel(table: Table, enter: (entry: Entry) => void): Child;
  /** What to keep in view beside a side's total, and above them all. */
  note?(match: Match, side: number): string | false;
  board?(match: Match): [string, number][];
  /** The fields of each question. A match is given if it can supply some of them. */
  questions: Record<string, (facts: Fields, options: Fields, match?: Match) => Child>;
  /** Turns the facts as they were typed into what the API takes, where that differs. */
  facts?(facts: Fields): Fields;
}

export interface Route {
  params: Record<string, string>;
  query: URLSearchParams;
  signal: AbortSignal;
}

// What the server sends, and what the drawing functions are given.

type Colour = "yellow" | "green" | "red" | "blue";
type Rank = "master" | "journeyman" | "apprentice";
type Silk = Partial<Record<Colour, number>>;
type Amounts = { livres?: number; yarn?: number; lace?: number; prestige?: number };

type Gain = { livres?: number; prestige?: number; per?: string; every?: number };
type Bonus = {
  kind: string;
  gains?: Gain[];
  livres?: number[] | Record<Rank, number>;
  prestige?: number[];
  cost?: number;
  discount?: number;
  waive?: Colour[];
  bales?: number;
  use_bonus?: boolean;
};
type Card = { id: string; rank: Rank; crown?: boolean; bonus?: Bonus };
type Tile = { id: string; silk: Silk; trim: "yarn" | "lace" | "either" | "both" };
type Dress = Amounts & { id: string; colour: Colour; silk: Silk; thimble?: boolean };
type Decoration = { cost: number; prestige?: number; multiplier?: number };
type GuestSpace = Amounts & { master?: boolean; tile?: boolean };
type Hall = { majority: number[]; musician: Decoration; guests: GuestSpace[] };
type Board = {
  segment_size: number;
  all_halls: number[];
  fireworks_majority: number[];
  fireworks: Decoration[];
  statues: Decoration[];
  upper_fountain: Decoration[];
  lower_fountain: Decoration[];
  halls: Hall[];
};
/** The pieces of one game by id, with their names in the page's language. */
type Box = {
  board: Board;
  cards: Map<string, Card>;
  tiles: Map<string, Tile>;
  dresses: Map<string, Dress>;
  words: Record<"cards" | "bonuses" | "tiles" | "dresses" | "spaces", Record<string, string>>;
};

type Player = Required<Amounts> & {
  silk: string[];
  staff: string[];
  discard: string[];
  hand: string[] | null;
  hand_size: number;
  supply: string[] | null;
  supply_size: number;
  known: string[];
  all_halls: number | null;
  income: number;
};
type View = {
  round: number;
  step: string;
  to_move: number[];
  start: number;
  favour: number | null;
  hire: string[];
  warehouse: string[][];
  workshop: (string | null)[];
  tile: string | null;
  card: string | null;
  bonus: string | null;
  dress: string | null;
  owed: Silk | null;
  prices: { hire: number; warehouse: number[]; workshop: number[] };
  guests: Record<string, { seat: number; dress: string }>;
  decorations: Record<string, number>;
  players: Player[];
};
type Majority = { first: number[]; second: number[] };
type Lift = { seat: number; space: string; guest: string; dress: string; multiplier: number };
type Standings = {
  scores: Record<string, number>[];
  halls: Majority[];
  fireworks: Majority;
  terrace: Lift[];
  card_gains: Record<string, Amounts>[];
};
type GameEvent = Amounts & {
  at: number;
  type: string;
  seat: number | null;
  text: string | null;
  card?: string;
  tile?: string;
  dress?: string;
  space?: string;
  round?: number;
  colour?: string;
};
type Offer = Amounts & {
  move: string;
  worth?: number;
  why?: string;
  last_master?: boolean;
};
type Seat = {
  name: string;
  bot: string | null;
  open: boolean;
  host: boolean;
  hints: number;
  /** Why a bot is standing in. */
  away: "time" | "left" | null;
  deadline: number | null;
};
/** The table after some number of moves. */
type Frame = { at: number; view: View; standings: Standings };
type State = Frame & {
  id: string;
  status: string;
  lang: string;
  revision: number;
  seat: number | null;
  version: number;
  epoch: number;
  seats: Seat[];
  options: TableOptions;
  now: number;
  invitation: string | null;
  rematch: string | null;
  offers: Offer[];
  payment: string[] | null;
  automatic: string | null;
  can_undo: boolean;
  is_over: boolean;
  winners: number[];
  rounds: number;
  hand_size: number;
  since: number;
  events: GameEvent[];
  frames: Frame[];
};
type Summary = {
  id: string;
  status: string;
  round: number;
  rounds: number;
  seats: Seat[];
  mine: (number | null)[];
  your_turn: boolean;
  winners: number[];
  totals: number[];
  rematch: string | null;
  updated: number;
};
type Created = { id: string; seats: { seat: number; token?: string }[] };
type SeatRequest = { name?: string; bot?: string; open?: boolean };
type About = {
  bots: string[];
  limits: { name: number; upload: number; shortest_turn: number };
  share_url: string | null;
  program: string | null;
  push_key: string | null;
};

/** What the person has chosen on this screen, and the server does not know. */
type Choices = {
  tab: string;
  /** The one main action whose targets glow. */
  focus: string | null;
  picks: string[];
  /** A move that awaits a second thought. */
  warning: string | null;
  /** How many parts of the final scoring are shown; null away from the score sheet. */
  scored: number | null;
  logLines: number;
};

/** All that is needed to draw the table once. */
type Table = Frame & {
  state: State;
  box: Box;
  /** The events up to this frame, oldest first. */
  log: GameEvent[];
  /** By move; empty unless the person can act on this very frame. */
  offers: Map<string, Offer>;
  /** The seat that the device is being passed to. */
  curtain: number | null;
  /** Whether several people share this screen. */
  shared: boolean;
  /** Whether others' moves are still to be shown. */
  behind: boolean;
  choices: Choices;
  coach?: CoachParts;
  input: Controls;
};
/** What the person can ask of the table: table/input.js does it. */
type Controls = Record<
  | "redraw"
  | "undo"
  | "cancel"
  | "skip"
  | "liftCurtain"
  | "showScores"
  | "showWholeLog"
  | "dismissWelcome"
  | "download"
  | "rematch",
  () => void
> &
  Record<"swap" | "mark" | "narrow" | "showTab", (name: string) => void> &
  Record<"point" | "reveal", (event: GameEvent) => void> & {
    play(move: string, clicks: number): void;
    send(moves: string[]): void;
    visit(at: number): Promise<void>;
    step(direction: number): void;
    playOn(at: number): void;
  };
/** A game as this browser knows it, for those who only read: table/session.js keeps it. */
type Sitting = Readonly<
  Place & {
    seat: number | null;
    tokens: Map<number, string>;
    state?: State;
    log: GameEvent[];
    live: Live;
    forced: string[] | null;
  }
>;

type Tip = { title: string; lines?: Child[]; why?: string };
type Props = Record<string, unknown>;
type VNode = { tag: string; props: Props; children: Child[] };
type Child = VNode | string | number | false | null | undefined | Child[];
/** What the router shows: `refresh` is called when the language changes. */
type Page = { refresh(): void; close(): void };

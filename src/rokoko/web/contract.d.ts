// Generated from the contract.py files by `python -m tests.contract`. Do not edit.

type State = {
  id: string;
  status: "lobby" | "playing" | "over";
  seats: Seat[];
  options: TableOptions;
  set: string;
  rounds: number;
  winners: number[];
  rematch: string | null;
  helped: boolean;
  deserted: boolean;
  seat: number | null;
  version: number;
  legal_moves: string[];
  is_over: boolean;
  lang: string;
  now: number;
  invitation: string | null;
  revision: number;
  at: number;
  epoch: number;
  hand_size: number;
  prompt: string;
  offers: Offer[];
  payment: string[] | null;
  held: Held | null;
  can_undo: boolean;
  can_take_back: boolean;
  chose_at: number | null;
  since: number;
  events: GameEvent[];
  frames: Frame[];
  view: View;
  standings: Standings;
};

type Lobby = {
  id: string;
  status: "lobby" | "playing" | "over";
  seats: Seat[];
  options: TableOptions;
  set: string;
  rounds: number;
  winners: number[];
  rematch: string | null;
  helped: boolean;
  deserted: boolean;
  seat: number | null;
  version: number;
  legal_moves: string[];
  is_over: boolean;
  lang: string;
  now: number;
  invitation: string | null;
  revision: number;
  at: number;
  epoch: number;
  hand_size: number;
  prompt: string;
  offers: Offer[];
  payment: string[] | null;
  held: Held | null;
  can_undo: boolean;
  can_take_back: boolean;
  chose_at: number | null;
  since: number;
  events: GameEvent[];
  frames: Frame[];
  view: null;
  standings: null;
};

/** A line for the home page. */
type Summary = {
  id: string;
  status: "lobby" | "playing" | "over";
  seats: Seat[];
  options: TableOptions;
  set: string;
  rounds: number;
  winners: number[];
  rematch: string | null;
  helped: boolean;
  deserted: boolean;
  round: number;
  mine: (number | null)[];
  to_move: number[];
  your_turn: boolean;
  deadline: number | null;
  totals: number[];
  updated: number;
};

type Created = {
  id: string;
  seats: SeatMade[];
  invitation?: string;
};

type Amounts = {
  livres?: number;
  yarn?: number;
  lace?: number;
  prestige?: number;
};

type Seat = {
  name: string;
  bot: string | null;
  open: boolean;
  host: boolean;
  away: "time" | "left" | null;
  deadline: number | null;
  hints: number;
};

type TableOptions = {
  warehouse: string;
  hints: boolean;
  turn_seconds: number | null;
  online: boolean;
  takebacks: boolean;
  lesson: number;
};

type Offer = {
  livres?: number;
  yarn?: number;
  lace?: number;
  prestige?: number;
  move: string;
  worth?: number;
  reason?: Reason;
  why?: string;
  last_master?: boolean;
};

/** The viewer's own choice, not yet played. It has no frame if that would show a new round. */
type Held = {
  until: number;
  moves: string[];
  text: string;
  frame: Frame | null;
  events: GameEvent[];
};

type GameEvent = {
  livres?: number;
  yarn?: number;
  lace?: number;
  prestige?: number;
  at: number;
  type: string;
  seat: number | null;
  round?: number;
  points?: number;
  card?: string;
  bonus?: string;
  tile?: string;
  dress?: string;
  space?: string;
  colour?: string;
  text: string | null;
  stand_in?: boolean;
};

/** The table after some number of moves. */
type Frame = {
  at: number;
  view: View;
  standings: Standings;
  prompt: string;
};

type View = {
  seat: number | null;
  round: number;
  step: "pick" | "use" | "action" | "bonus" | "take" | "waive" | "pay" | "place" | "gift" | "over";
  to_move: number[];
  start: number;
  favour: number | null;
  hire: string[];
  warehouse: string[][];
  workshop: (string | null)[];
  prices: Prices;
  card: string | null;
  bonus: string | null;
  tile: string | null;
  dress: string | null;
  by_master: boolean;
  owed: Record<string, number>;
  odd_bale: boolean;
  departed: number;
  guests: Record<string, Guest>;
  decorations: Record<string, number>;
  players: Player[];
  piles: Record<string, number>;
  discards: Record<string, string[]>;
};

type Standings = {
  scores: Record<string, number>[];
  halls: Majority[];
  fireworks: Majority;
  terrace: Lift[];
  card_gains: Record<string, Amounts>[];
};

type SeatMade = {
  seat: number;
  token?: string;
  bot?: string;
  open?: boolean;
};

/** A message of the catalogue, not yet in any language. */
type Reason = {
  key: string;
  args: Record<string, unknown>;
};

type Prices = {
  hire: number;
  warehouse: number[];
  workshop: number[];
};

type Guest = {
  seat: number;
  dress: string;
};

type Player = {
  livres: number;
  yarn: number;
  lace: number;
  prestige: number;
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

type Majority = {
  first: number[];
  second: number[];
};

/** A guest of the King's hall who goes up to the terrace. */
type Lift = {
  seat: number;
  space: string;
  guest: string;
  dress: string;
  multiplier: number;
};

// The box, and what the drawing functions are given. contract.d.ts has what a table sends.

type Colour = "yellow" | "green" | "red" | "blue";
type Rank = "master" | "journeyman" | "apprentice";
type Silk = Partial<Record<Colour, number>>;

type Gain = { livres?: number; prestige?: number; per?: string; every?: number };
type BonusKind =
  | "collect"
  | "staff"
  | "trim"
  | "buy"
  | "draw"
  | "sew"
  | "fund"
  | "dismiss"
  | "exchange"
  | "donate";
type Bonus = {
  kind: BonusKind;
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
  words: Record<
    "cards" | "bonuses" | "tiles" | "dresses" | "spaces" | "space_notes",
    Record<string, string>
  >;
};

/** As Python calls them. A board's empty rows are left out. */
type SetData = Components;
type BoardData = Pick<Board, "segment_size" | "fireworks_majority" | "halls"> & Partial<Board>;

/** What the person has chosen on this screen, and the server does not know. */
type Choices = {
  /** What a compact table has in view: the market, the palace or the players. */
  tab: string;
  /** Whether the person went there, so that the view does not follow the rivals' moves. */
  browsing: boolean;
  /** Whether the view is about to turn to the part that the step is about. */
  turning?: boolean;
  /** The one main action whose targets glow. */
  focus: string | null;
  /** The move of a piece that was touched before the card to make it with. */
  intent: string | null;
  picks: string[];
  /** A move that awaits a second thought. */
  warning: string | null;
  /** How many parts of the final scoring are shown; null away from the score sheet. */
  scored: number | null;
  /** The parts of the score sheet that show where their points came from. */
  explained: string[];
  logLines: number;
  /** Whether the lesson says which move to make. */
  guided: boolean;
};

type Layout = "wide" | "split" | "single";

/** All that is needed to draw the table once. */
type TableView = Frame & {
  state: State;
  box: Box;
  /** The events up to this frame, oldest first. */
  log: GameEvent[];
  /** By move; empty unless the person can act on this very frame. */
  offers: Map<string, Offer>;
  /** The seat that the device is being passed to. */
  curtain: number | null;
  /** Whether the curtain has hung long enough to be lifted. */
  liftable: boolean;
  /** Whether several people share this screen. */
  shared: boolean;
  /** Whether others' moves are still to be shown. */
  behind: boolean;
  /** Whose turn is being shown, if not the viewer's. */
  actor: number | null;
  /** By seat, each rival's last turn since the viewer moved. */
  lastTurns: Map<number | null, GameEvent[]>;
  /** Whether only the person's own move is being drawn, with the rest to follow. */
  partial?: boolean;
  layout: Layout;
  compact: boolean;
  /** Whether the help to plan is shown. */
  marks: boolean;
  choices: Choices;
  coach?: CoachParts;
  /** A puzzle or a study: its part of the header, and its dock and prompt once the game is over. */
  study?: { bar: Child; ending: Child; over: string };
  /** A commission's goal and progress: text and small pictures, with no control. */
  goal?: Child;
  /** A button that takes the outlook's place in the top bar. */
  barButton?: Child;
  /** Its button in the top bar, and its words and buttons after the ball. */
  commission?: { tool: Child; verdict: string[]; onward: Child };
  input: Controls;
};
/** What the person can ask of the table: table/input.js does it. */
type Controls = Record<
  | "redraw"
  | "undo"
  | "cancel"
  | "skip"
  | "goOn"
  | "liftCurtain"
  | "showScores"
  | "download"
  | "restart"
  | "rematch",
  () => void
> &
  Record<"play" | "swap" | "narrow" | "showTab", (name: string) => void> &
  Record<"point" | "reveal", (event: GameEvent) => void> & {
    choose(change: Partial<Choices>): void;
    send(moves: string[]): void;
    visit(at: number): Promise<void>;
    step(direction: number): void;
    playOn(at: number): void;
    playLevel(level: number): void;
    /** With no moment, it asks which. */
    study(at?: number): void;
  };
/** A game as this browser knows it, for those who only read: table/session.js keeps it. */
type GameSession = Readonly<
  Place & {
    seat: number | null;
    tokens: Map<number, string>;
    state?: State;
    log: GameEvent[];
    live: Live;
    catchUp(): Promise<void>;
  }
>;

type Tip = {
  title: string;
  lines?: Child[];
  why?: string;
  /** The piece, large. */
  picture?: Child;
  /** The `data-piece` of others to ring, and a selector for the area that must stay in view. */
  related?: string[];
  clear?: string;
};
type Props = Record<string, unknown>;
type VNode = { tag: string; props: Props; children: Child[] };
type Child = VNode | string | number | false | null | undefined | Child[];
/** What the router shows: `refresh` is called when the language changes or a copy is brought in. */
type Page = { refresh(): void; close(): void };

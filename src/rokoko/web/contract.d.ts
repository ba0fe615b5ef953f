// Generated from Python's types by `python -m tests.contract`. Do not edit.

/** Each use case's request and answer. */
type Calls = {
  about: {
    request: {  };
    answer: About;
  };
  accept_rating: {
    request: { id: string; };
    answer: null;
  };
  account: {
    request: {  };
    answer: Account | NoAccount;
  };
  advance: {
    request: { id: string; };
    answer: number | null;
  };
  alerts: {
    request: { id: string; endpoint: string; keys?: PushKeys | null; };
    answer: null;
  };
  attempt: {
    request: { id: string; at: number; };
    answer: JudgedTurn | null;
  };
  away: {
    request: { id: string; away: boolean; };
    answer: State | Lobby;
  };
  box: {
    request: { id: string; };
    answer: BoxData;
  };
  chat: {
    request: { id: string; text: string; };
    answer: null;
  };
  check_league_name: {
    request: { id: string; invitation: string; name: string; };
    answer: null;
  };
  check_record: {
    request: { file: Blob; };
    answer: RecordHeading;
  };
  check_set: {
    request: { file: Blob; };
    answer: SetFile;
  };
  claim: {
    request: { games: KnownGame[]; };
    answer: null;
  };
  close_season: {
    request: { id: string; season: number; };
    answer: LeaguePage;
  };
  close_server: {
    request: { key: string; };
    answer: null;
  };
  correct_result: {
    request: { id: string; result: string; entries: ResultEntry[]; };
    answer: LeaguePage;
  };
  create: {
    request: { seats: SeatRequest[]; components?: SetData | string | null; warehouse?: "refresh" | "keep"; shuffle?: boolean; hints?: boolean; takebacks?: boolean; rated?: boolean; turn_seconds?: number | null; seed?: number | null; request?: string | null; };
    answer: Created;
  };
  delete_game: {
    request: { id: string; };
    answer: null;
  };
  delete_player: {
    request: {  };
    answer: NoAccount;
  };
  documents: {
    request: { folder: "sets" | "pad_results" | "pad_printed"; after?: string | null; };
    answer: Documents;
  };
  enrol: {
    request: { name: string; request: string; };
    answer: Account;
  };
  enter_result: {
    request: { id: string; entries: ResultEntry[]; request: string; };
    answer: LeaguePage;
  };
  export: {
    request: {  };
    answer: unknown;
  };
  export_set: {
    request: { components: Record<string, any>; ending: "toml" | "xlsx"; };
    answer: string;
  };
  found_league: {
    request: { name: string; table_size: number; turn_seconds: number; request: string; rated?: boolean; };
    answer: LeaguePage;
  };
  guest_link: {
    request: { key: string; id: string; seat: number; request: string; };
    answer: SeatTaken;
  };
  hints: {
    request: { id: string; version: number; };
    answer: Plan[];
  };
  history: {
    request: { before?: string | null; };
    answer: PastGames;
  };
  join: {
    request: { id: string; invitation: string; name: string; seat?: number | null; request?: string | null; turn_seconds?: number | null; enrol?: boolean; };
    answer: SeatTaken;
  };
  join_league: {
    request: { id: string; invitation: string; name: string; };
    answer: LeaguePage;
  };
  join_profiles: {
    request: { code: string; request: string; };
    answer: Account;
  };
  keep_document: {
    request: { folder: "sets" | "pad_results" | "pad_printed"; document: string; clock: Record<string, number>; value?: Record<string, any> | null; };
    answer: null;
  };
  league: {
    request: { id: string; };
    answer: LeaguePage;
  };
  lesson: {
    request: { id: string; };
    answer: LessonStep[];
  };
  limit: {
    request: { id: string; turn_seconds: number | null; };
    answer: State | Lobby;
  };
  link_code: {
    request: {  };
    answer: LinkCode;
  };
  listing: {
    request: { id: string; listed: boolean; };
    answer: State | Lobby;
  };
  named_set: {
    request: { name: string; };
    answer: Record<string, any>;
  };
  new_link: {
    request: { id: string; seat: number; request: string; };
    answer: SeatTaken;
  };
  note_puzzle: {
    request: { puzzle: string; event: "opened" | "failed" | "clue" | "shown" | "solved"; today: string; day?: string | null; };
    answer: number;
  };
  open_record: {
    request: { file: Blob; seats?: SeatRequest[] | null; request?: string | null; };
    answer: Created;
  };
  open_study: {
    request: { position?: string; puzzle?: string; name?: string; moves?: [number, string][] | null; choices?: number[] | null; };
    answer: GameId;
  };
  open_tables: {
    request: {  };
    answer: OpenTable[];
  };
  open_tunnel: {
    request: { key: string; };
    answer: null;
  };
  open_wifi: {
    request: { key: string; address?: string | null; };
    answer: null;
  };
  plan_rounds: {
    request: { id: string; rounds: number; };
    answer: LeaguePage;
  };
  play: {
    request: { id: string; version: number; moves: string[]; hold?: boolean; since?: number | null; epoch?: number | null; };
    answer: State | Lobby;
  };
  play_level: {
    request: { name: string; level?: number | null; components?: SetData | string | null; request?: string | null; };
    answer: Created;
  };
  play_on: {
    request: { id: string; at: number; seats?: SeatRequest[] | null; request?: string | null; };
    answer: Created;
  };
  position: {
    request: { id: string; at: number; seat?: number | null; };
    answer: Frame;
  };
  profile: {
    request: {  };
    answer: Profile;
  };
  progress: {
    request: { today: string; };
    answer: Progress;
  };
  puzzle_shelf: {
    request: { day: string; today: string; };
    answer: PuzzleShelf;
  };
  qr: {
    request: { text: string; };
    answer: string[];
  };
  read_chat: {
    request: { id: string; number: number; };
    answer: null;
  };
  record: {
    request: { id: string; };
    answer: string;
  };
  recovery_code: {
    request: {  };
    answer: string;
  };
  release: {
    request: { id: string; version: number; since?: number | null; epoch?: number | null; };
    answer: State | Lobby;
  };
  rematch: {
    request: { id: string; };
    answer: GameId;
  };
  remove_member: {
    request: { id: string; member: number; };
    answer: LeaguePage;
  };
  rename: {
    request: { name: string; };
    answer: Account;
  };
  reseat: {
    request: { id: string; seat: number; bot?: string | null; };
    answer: null;
  };
  restart_commission: {
    request: { id: string; version: number; };
    answer: State | Lobby;
  };
  restart_study: {
    request: { id: string; };
    answer: StudyState;
  };
  restore: {
    request: { rows: CopyRow[]; };
    answer: Restored;
  };
  review: {
    request: { id: string; since?: number; };
    answer: Judgement;
  };
  review_set: {
    request: { components: Record<string, any>; };
    answer: SetReview;
  };
  rules: {
    request: {  };
    answer: Rules;
  };
  running_record: {
    request: { id: string; };
    answer: string;
  };
  score_table: {
    request: { position: Record<string, any>; names: string[] | null; };
    answer: PadAnswer;
  };
  season: {
    request: {  };
    answer: Season;
  };
  sign_in: {
    request: { code: string; request: string; };
    answer: Account;
  };
  sign_out: {
    request: { device: string; };
    answer: Account | NoAccount;
  };
  solve_puzzle: {
    request: { id: string; };
    answer: StudyState;
  };
  standings: {
    request: { id: string; season: number; ending: "csv" | "xlsx"; };
    answer: string;
  };
  start: {
    request: { id: string; bot?: string | null; };
    answer: State | Lobby;
  };
  start_commission: {
    request: { commission: string; name: string; request?: string | null; };
    answer: Created;
  };
  start_deal: {
    request: { name: string; day: string; today: string; request?: string | null; };
    answer: Created;
  };
  start_lesson: {
    request: { name: string; request?: string | null; };
    answer: Created;
  };
  state: {
    request: { id: string; since?: number | null; epoch?: number | null; };
    answer: State | Lobby;
  };
  stop_server: {
    request: { key: string; };
    answer: null;
  };
  study_link: {
    request: { id: string; at: number; };
    answer: string;
  };
  summaries: {
    request: { games: KnownGame[]; };
    answer: Summaries;
  };
  try_set: {
    request: { components: Record<string, any>; players: number; games: number; before?: Trial | null; };
    answer: Trial;
  };
  undo: {
    request: { id: string; version: number; takeback?: boolean; };
    answer: State | Lobby;
  };
  unusual_in_set: {
    request: { name: string; };
    answer: string[];
  };
  words: {
    request: {  };
    answer: Record<string, string | Record<string, string>>;
  };
};

/** Only a server sends the optional keys. */
type About = {
  version: string;
  bots: string[];
  ratings: Record<string, number>;
  limits: Limits;
  open_tables?: boolean;
  share_url?: string | null;
  hosting?: HostingState | null;
  may_move?: boolean;
  push_key?: string | null;
  friends_url?: string | null;
};

/** What a player's own page is told. `games` are those for its list. */
type Account = {
  player: ClubPlayer;
  has_recovery: boolean;
  games: string[];
  devices: Device[];
  leagues: LeagueName[];
};

type Amounts = {
  livres?: number;
  yarn?: number;
  lace?: number;
  prestige?: number;
};

/** `medal` is 1 to 3 for bronze to gold, and `lead` the final margin over the best rival. */
type Award = {
  medal: number;
  lead: number;
  helped: boolean;
};

type BoxData = {
  components: SetData;
  board: BoardData;
  words: BoxWords;
};

type BoxWords = {
  cards: Record<string, string>;
  bonuses: Record<string, string>;
  tiles: Record<string, string>;
  dresses: Record<string, string>;
  spaces: Record<string, string>;
  space_notes: Record<string, string>;
  halls: string[];
};

/** What a player is told of a commission. `goals` has those of bronze, silver and gold. */
type Brief = {
  id: string;
  chapter: number;
  title: string;
  patron: string;
  portrait: string;
  story: string;
  note: string;
  thanks: string;
  rivals: string[];
  rounds: number;
  goals: string[][];
  has_review: boolean;
};

type BySize = {
  players: number;
  places: number[];
};

/** A game against the levels, and the highest of them. */
type Climb = {
  game: string | null;
  level: number;
};

type ClubPlayer = {
  rating: number;
  provisional: boolean;
  rated_games: number;
  id: string;
  name: string;
};

/** Bronze, silver and gold are 1, 2 and 3, and none is 0. `medal` is the best that is met,
`reach` the best that is not lost, and `aim` the one whose goals to keep in view. */
type CommissionProgress = {
  goals: GoalProgress[][];
  medal: number;
  reach: number;
  aim: number;
};

type Comparison = {
  verdict: string;
  now: Fact[];
  foreseen: Outlook[];
};

/** A game, a component set that a game names, an entry of a memory, or (as a `setting`) a
value that release 0.1.0 kept in localStorage. */
type CopyRow = {
  kind: string;
  id: string;
  text: string;
  tokens?: string[];
};

type Created = {
  id: string;
  seats: SeatMade[];
  invitation?: string;
};

/** A day's deal. `game` is its game's id, once begun, and `round` is that game's round. */
type Deal = {
  date: string;
  rivals: string[];
  game: string | null;
  round: number;
  result: DealResult | null;
};

type DealResult = {
  place: number;
  total: number;
  lead: number;
  helped: boolean;
};

/** The market as a round began. */
type Dealt = {
  workshop: (string | null)[];
  warehouse: string[][];
  hire: string[];
};

type Device = {
  id: string;
  label: string;
  seen: number;
  this: boolean;
};

type Documents = {
  documents: StoredDocument[];
  more: boolean;
};

type DressOutlook = {
  can_pay: number[];
  lacking: Lacking | null;
  leaves: boolean;
};

type Fact = {
  text: string;
  good: boolean;
};

type Finisher = {
  name: string;
  bot: string | null;
  place: number;
  total: number;
  left: boolean;
};

/** The table after some number of moves. */
type Frame = {
  at: number;
  view: View;
  standings: Standings;
  outlook: SeatOutlook;
  progress?: CommissionProgress | null;
  closing?: boolean;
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
  deed?: string;
  dealt?: Dealt;
  stand_in?: boolean;
  remark?: Quip;
};

type GameId = {
  id: string;
};

type GoalProgress = {
  text: string;
  status: "met" | "open" | "lost";
};

type Guest = {
  seat: number;
  dress: string;
};

/** The viewer's own choice, not yet played. It shows nothing of a round that it would bring. */
type Held = {
  until: number;
  moves: string[];
  frame: Frame;
  events: GameEvent[];
};

/** How a server on one's own computer is open to others. A URL is given only while it works. */
type HostingState = {
  key_url: string;
  wifi_url: string | null;
  other_addresses: string[];
  tunnel: "closed" | "connecting" | "open" | "failed";
  tunnel_url: string | null;
  may_close: boolean;
  problem: string | null;
};

/** `shortfall` is `cost` as a number. `hand` has the cards that the player could choose from. */
type JudgedTurn = {
  seat: number;
  round: number;
  at: number;
  grade: "find" | "inaccuracy" | "mistake" | "blunder" | null;
  dictated: boolean;
  cost: string;
  shortfall: number;
  hand: string[];
  chances: number[];
  played: Plan;
  better: Plan | null;
};

/** A review's findings so far: `done` turns out of `total`. */
type Judgement = {
  done: number;
  total: number;
  turns: JudgedTurn[];
  reports: SeatReport[];
};

/** A game, and the tokens that the caller holds at it. */
type KnownGame = {
  id: string;
  tokens?: string[];
};

/** What a player is short of for a dress. `card`: nobody left to play this round may sew it. */
type Lacking = {
  silk: Record<string, number>;
  livres: number;
  yarn: number;
  lace: number;
  card: boolean;
};

/** With no round, it was played at a real table. With no places, it is being played. */
type LeagueMatch = {
  id: string;
  round: number | null;
  at: number;
  members: number[];
  places: number[];
  totals: number[];
  left?: boolean[];
  corrected: boolean;
};

type LeagueMember = {
  name: string;
  active: boolean;
  online: boolean;
};

type LeagueName = {
  id: string;
  name: string;
};

/** `me` and `invitation` are null for a visitor. */
type LeaguePage = {
  id: string;
  name: string;
  rated: boolean;
  table_size: number;
  turn_seconds: number;
  members: LeagueMember[];
  founder: number;
  me: number | null;
  invitation: string | null;
  season: number;
  round: number;
  rounds: number;
  closing: boolean;
  standings: LeagueRow[];
  matches: LeagueMatch[];
  past: PastSeason[];
};

/** A member's line of the standings. */
type LeagueRow = {
  member: number;
  name: string;
  place: number;
  points: number;
  games: number;
  on_paper: number;
  wins: number;
  mean: number;
};

type LessonAnswer = {
  text: string;
  right: boolean;
  reply: string;
};

/** It is due when the learner has made `after` moves. It asks for `moves`, or for one of its
`answers`, or only to be read. `look` names other pieces that its words speak of. */
type LessonStep = {
  key: string;
  title: string;
  text: string;
  after: number;
  moves: string[];
  look: string[];
  answers: LessonAnswer[];
};

type Level = {
  level: number;
  cards: string[];
};

/** A guest of the King's hall who goes up to the terrace. */
type Lift = {
  seat: number;
  space: string;
  guest: string;
  dress: string;
  multiplier: number;
};

type Limits = {
  name: number;
  upload: number;
  chat?: number;
  shortest_turn?: number;
};

type LinkCode = {
  code: string;
  seconds: number;
};

type Lobby = {
  id: string;
  status: "lobby" | "playing" | "over";
  seats: Seat[];
  options: TableOptions;
  set: string;
  rounds: number;
  winners: number[];
  won_on_livres: boolean;
  rematch: string | null;
  helped: boolean;
  deserted: boolean;
  commission: Brief | null;
  medal: number;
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
  offers: Offer[];
  payment: string[] | null;
  held: Held | null;
  can_hint: boolean;
  can_undo: boolean;
  can_take_back: boolean;
  chose_at: number | null;
  absence: "stand_in" | "left" | null;
  may_accept_rating: boolean;
  by_profile: boolean;
  since: number;
  events: GameEvent[];
  frames: Frame[];
  sources: Record<string, Source[]>;
  progress: CommissionProgress | null;
  view: null;
  standings: null;
};

type Majority = {
  first: number[];
  second: number[];
};

type Moment = {
  game: string;
  at: number;
  value: number;
};

type NoAccount = {
  player: null;
  signed_out: boolean;
};

type NotedSeat = {
  name: string | null;
  bot: string | null;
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
  times?: number;
};

type OpenTable = {
  id: string;
  names: string[];
  bots: string[];
  free: number;
  turn_seconds: number | null;
  set: string;
  rated: boolean;
};

/** The points that a turn is expected to gain in one part of the score, or deny the "rivals". */
type Outlook = {
  part: string;
  points: number;
  text: string;
};

/** Either the result or the mistakes. */
type PadAnswer = {
  result: PadScores | null;
  mistakes: SetFinding[];
};

/** `scores` is by seat and part of the scoring, and `why` is by part. */
type PadScores = {
  places: number[];
  won_on_livres: boolean;
  scores: Record<string, number>[];
  winners: number[];
  why: Record<string, Source[]>;
};

/** Mean points, the player's and the winners'. */
type PartMean = {
  part: string;
  own: number;
  winners: number;
};

/** A line of a player's history. `seat` is theirs, and `table` the game, if it is still here. */
type PastGame = {
  id: string;
  table: string | null;
  at: number;
  seat: number;
  seats: Finisher[];
  helped: boolean;
  accuracy: number | null;
  rating: number | null;
  change: number | null;
};

type PastGames = {
  games: PastGame[];
  more: boolean;
};

type PastSeason = {
  number: number;
  ended: number;
  standings: LeagueRow[];
};

/** A whole turn. Its `figure` is its chance or, once the game is decided, its points. */
type Plan = {
  title: string;
  steps: PlanStep[];
  chance: number;
  figure: string;
  why: Comparison | null;
};

/** A move. It has no text if it needs no choice, or if the next step's text covers it. */
type PlanStep = {
  move: string;
  text: string | null;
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

type Prices = {
  hire: number;
  warehouse: number[];
  workshop: number[];
};

type Profile = {
  rating: number;
  provisional: boolean;
  rated_games: number;
  games: number;
  wins: number;
  best: number;
  ratings: Moment[];
  accuracies: Moment[];
  parts: PartMean[];
  sizes: BySize[];
  rivals: Rival[];
  ladder: Rung[];
};

/** `level` is what Play now offers, and `streak` counts days. */
type Progress = {
  games: number;
  level: number;
  last_climb: Climb | null;
  ladder: Rung[];
  deal: Deal;
  streak: number;
};

type PushKeys = {
  p256dh: string;
  auth: string;
};

type PuzzleEntry = {
  id: string;
  grade: number;
  themes: string[];
  standing: "" | "seen" | "solved";
};

/** A day, and all the puzzles. `earlier` and `later` are the days on either side of it, and
`unfinished` is yesterday, if something that was begun then can still count for the streak. */
type PuzzleShelf = {
  puzzle: string;
  marks: string;
  standing: "" | "seen" | "solved";
  deal: Deal;
  days: number;
  earlier: string;
  later: string | null;
  unfinished: string | null;
  puzzles: PuzzleEntry[];
  streak: number;
  best: number;
};

/** On the turn that was judged after move `at`. Once the game is over, `end` tells how it
ended, and `deeds` what decided it. */
type PuzzleVerdict = {
  kind: "holds" | "solved" | "failed" | "shown";
  at: number;
  end: string;
  deeds: string[];
};

/** A line that a rival says. */
type Quip = {
  seat: number;
  text: string;
};

/** A message of the catalogue, not yet in any language. */
type Reason = {
  key: string;
  args: Record<string, any>;
};

type RecordHeading = {
  is_over: boolean;
  seats: NotedSeat[];
};

type Restored = {
  games: RestoredGame[];
  damaged: number;
};

type RestoredGame = {
  id: string;
  tokens: string[];
  is_over: boolean;
  state: "added" | "present";
};

/** A line of the score pad. Among equal totals, one marked as the winner goes first. */
type ResultEntry = {
  name: string;
  total: number;
  won?: boolean;
  member?: number | null;
};

/** `clock` is a version vector: how many changes each editing session has made to it. */
type Revision = {
  clock: Record<string, number>;
  value: Record<string, any>;
};

type Rival = {
  name: string;
  bot: string | null;
  games: number;
  ahead: number;
  behind: number;
};

type Rules = {
  nodes: any[];
};

type Rung = {
  games: number;
  wins: number;
  helped_wins: number;
  bot: string;
  rating: number;
  beaten: boolean;
};

/** A chapter is open once it `lacks` no medal of the one before. `next` is open and has no
medal yet, and `medals` counts each colour's. */
type Season = {
  commissions: SeasonEntry[];
  lacks: number[];
  next: SeasonEntry | null;
  medals: number[];
};

/** `game` is the id of a try that is under way. */
type SeasonEntry = {
  id: string;
  chapter: number;
  title: string;
  patron: string;
  portrait: string;
  story: string;
  note: string;
  thanks: string;
  rivals: string[];
  rounds: number;
  goals: string[][];
  has_review: boolean;
  best: Award | null;
  game: string | null;
};

type Seat = {
  name: string;
  bot: string | null;
  open: boolean;
  host: boolean;
  away: "time" | "left" | null;
  deadline: number | null;
  hints: number;
  takebacks: number;
  player: string | null;
  new_links: number;
  place: number | null;
  left: boolean;
  weakened: boolean;
  rated: boolean;
};

type SeatMade = {
  seat: number;
  token?: string;
  bot?: string;
  open?: boolean;
};

/** The facts that help one seat to plan. */
type SeatOutlook = {
  dresses: Record<string, DressOutlook>;
  nearer: Record<string, Record<string, string[]>>;
  silk: Record<string, number>[];
  to_come: Level[];
  discards_return: number | null;
  halls_lacking: number[];
  cards_for: Record<string, string[]>;
};

/** The review's report on one seat. `costliest` has indexes into the review's turns. */
type SeatReport = {
  accuracy: number | null;
  takeaways: Takeaway[];
  costliest: number[];
};

/** One of: a person who plays on the caller's device, a bot, or a seat left open. */
type SeatRequest = {
  name?: string | null;
  bot?: string | null;
  open?: boolean;
};

type SeatTaken = {
  seat: number;
  token: string;
};

/** `components` is null if some mistake is one that the editor cannot show. */
type SetFile = {
  components: Record<string, any> | null;
  mistakes: string[];
};

/** A mistake or a warning: the keys and indexes that lead to it, the same in words, and what
is wrong there. */
type SetFinding = {
  path: (string | number)[];
  place: string;
  text: string;
};

type SetReview = {
  mistakes: SetFinding[];
  warnings: SetFinding[];
};

/** Some of the points of one part of a score. */
type Source = {
  seat: number;
  text: string;
  points: number;
};

type Standings = {
  scores: Record<string, number>[];
  halls: Majority[];
  fireworks: Majority;
  terrace: Lift[];
  card_gains: Record<string, Amounts>[];
};

type State = {
  id: string;
  status: "lobby" | "playing" | "over";
  seats: Seat[];
  options: TableOptions;
  set: string;
  rounds: number;
  winners: number[];
  won_on_livres: boolean;
  rematch: string | null;
  helped: boolean;
  deserted: boolean;
  commission: Brief | null;
  medal: number;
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
  offers: Offer[];
  payment: string[] | null;
  held: Held | null;
  can_hint: boolean;
  can_undo: boolean;
  can_take_back: boolean;
  chose_at: number | null;
  absence: "stand_in" | "left" | null;
  may_accept_rating: boolean;
  by_profile: boolean;
  since: number;
  events: GameEvent[];
  frames: Frame[];
  sources: Record<string, Source[]>;
  progress: CommissionProgress | null;
  view: View;
  standings: Standings;
  outlook: SeatOutlook;
};

type StoredDocument = {
  id: string;
  revisions: Revision[];
};

type StudyState = {
  id: string;
  status: "lobby" | "playing" | "over";
  seats: Seat[];
  options: TableOptions;
  set: string;
  rounds: number;
  winners: number[];
  won_on_livres: boolean;
  rematch: string | null;
  helped: boolean;
  deserted: boolean;
  commission: Brief | null;
  medal: number;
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
  offers: Offer[];
  payment: string[] | null;
  held: Held | null;
  can_hint: boolean;
  can_undo: boolean;
  can_take_back: boolean;
  chose_at: number | null;
  absence: "stand_in" | "left" | null;
  may_accept_rating: boolean;
  by_profile: boolean;
  since: number;
  events: GameEvent[];
  frames: Frame[];
  sources: Record<string, Source[]>;
  progress: CommissionProgress | null;
  view: View;
  standings: Standings;
  outlook: SeatOutlook;
  puzzle: PuzzleVerdict | null;
};

type Summaries = {
  games: Summary[];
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
  won_on_livres: boolean;
  rematch: string | null;
  helped: boolean;
  deserted: boolean;
  commission: Brief | null;
  medal: number;
  round: number;
  mine: (number | null)[];
  to_move: number[];
  your_turn: boolean;
  deadline: number | null;
  totals: number[];
  updated: number;
  unread: number;
  rated: boolean;
  absence: "stand_in" | "left" | null;
};

type TableOptions = {
  warehouse: string;
  hints: boolean;
  turn_seconds: number | null;
  online: boolean;
  takebacks: boolean;
  lesson: number;
  chosen_deal: boolean;
  day: string | null;
  commission: string | null;
  rated: boolean;
  listed: boolean;
  league: string | null;
};

/** Something to do differently. `turns` has the indexes of those that show it, worst first. */
type Takeaway = {
  advice: string;
  cost: string;
  turns: number[];
};

/** Counts over some games: `wins` by seat, dresses `sold` and `made`, and `all_halls` prizes.
The verdict is on the `seat` furthest from a fair share; chance explains up to `margin`. */
type Trial = {
  games: number;
  wins: number[];
  sold: number;
  made: number;
  all_halls: number;
  margin: number;
  seat: number;
  verdict: "favoured" | "hindered" | "fair" | "open";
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

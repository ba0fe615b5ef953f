// What rokoko/table/study answers, and what this browser keeps of it.

type PuzzleEntry = { id: string; grade: number; level: number | null; themes: string[] };
type Day = {
  puzzle: string;
  deal: { seed: number; components: string; bots: string[]; seat: number };
  puzzles: PuzzleEntry[];
};
type StudySource = { puzzle: string } | { position: string };
type PuzzleVerdict = "holds" | "solved" | "failed" | "shown";
/** `choices` are the lengths of `line` to go back to. `judged` is its length before the turn that
 * `verdict` is about. */
type StudyLine = {
  line: [number, string][];
  choices: number[];
  verdict: PuzzleVerdict | null;
  judged: number;
};
/** `marks` tells how the day's puzzle went, and `game` is the id of the day's deal. */
type DayKept = { marks?: string; game?: string };

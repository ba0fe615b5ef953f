// What the coach's routes send, and what the coach adds to the table.

/** A whole turn. A step with no text is a formality. */
type Plan = {
  title: string;
  chance: number;
  steps: { move: string; text: string | null }[];
  reasons: string[];
};
type JudgedTurn = {
  seat: number;
  round: number;
  at: number;
  loss: number;
  points: number;
  chances: number[];
  played: Plan;
  better: Plan | null;
};
/** `costliest` holds, for each seat, places in `turns`. */
type Judgement = { start: number[]; turns: JudgedTurn[]; costliest: number[][] };
type LessonStep = { chapter: string; key: string; after: number; moves: string[]; look: string[] };

/** Something on the table to ring, and the number to pin on it. */
type Mark = { selector: string; label?: string };
/** What the coach has to say just now. The marks are brought into view when `key` changes. */
type Remark = { key: string; card: (place: string) => Child; marks: Mark[]; spoken: string };
/** What the table draws for the coach. `barred` says why all other moves are. */
type CoachParts = { card?: Child; hint?: Child; review?: Child; barred?: string };

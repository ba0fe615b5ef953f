// What the coach adds to the table.

/** Something on the table to ring, and the number to pin on it. */
type Mark = { selector: string; label?: string };
/** What the coach has to say just now. The marks are brought into view when `key` changes. */
type Remark = { key: string; card: (place: string) => Child; marks: Mark[]; spoken: string };
/** What the table draws for the coach. `barred` says why all other moves are. */
type CoachParts = { card?: Child; hint?: Child; review?: Child; barred?: string };

/** What a page of the club gives its parts. */
type ClubPage = {
  /** A control's handler. One runs at a time; then the page is loaded again, and shows any refusal. */
  does(work: () => Promise<unknown>): () => void;
  reload(): Promise<void>;
};
type PaperEntry = { name: string; total: number | string; won?: boolean; member?: number };

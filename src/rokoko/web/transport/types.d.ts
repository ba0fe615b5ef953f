// What a transport must do. `Calls`, in contract.d.ts, has each use case's request and answer.

type Call = keyof Calls;
/** `token` opens the caller's seat. */
type Args<Name extends Call> = Calls[Name]["request"] & { token?: string | null; lang?: string };
type Answer<Name extends Call> = Calls[Name]["answer"];
/** Any call's arguments, as a transport carries them. */
type Carried = { lang: string; token?: string | null; file?: Blob; [field: string]: unknown };
type Transport = {
  can: { online: boolean };
  /** What this adapter adds to the home page. */
  homeSection?(): Child;
  /** What it adds to a table's menu. */
  menuItem?(): Child;
  /** Where the adapter is on this device, and so has the tokens of every game. */
  storedTokens?(id: string): Promise<string[]>;
  /** Whether what the adapter stores will be gone when the page closes. */
  isBlocked?(): Promise<boolean>;
  /** Rejects with a `Refusal`. */
  call(name: Call, args: Carried, signal?: AbortSignal): Promise<unknown>;
  /** `request` says which seat and language to tell of, and from which move. */
  follow(id: string, request: () => object, receive: (state: State) => void): Live;
};
/** A game's changes as they come. It fires `change` with its status, the presence or the chat. */
type Live = EventTarget & {
  status: "opening" | "open" | "lost" | "crowded" | "refused" | "unseated";
  presence?: Presence;
  chat: ChatLine[];
  unread?: number;
  /** The adapter's time, in seconds. */
  now: number;
  connect(): void;
  /** After what `request` says has changed. */
  watch(): void;
  close(): void;
};

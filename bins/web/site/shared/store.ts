// State that outlives the page, with undo.
//
// It is in `localStorage`, whose writes are synchronous: a change is saved before the tab can close, and is always made
// to what another tab saved last.

import { useLayoutEffect, useReducer } from "preact/hooks";

/** The version of every tool's saved state. */
const VERSION = 1;
const MAX_UNDO_STEPS = 100;
export const KEY_PREFIX = "searchlight.";

/** Why changes are not being saved. */
export type Trouble = "full" | "conflict" | "unreadable";

export interface Change {
  /** Changes in a row with the same group, such as the letters typed into one field, are undone together. */
  group?: string;
  /** It is no step of its own to undo. */
  isQuiet?: boolean;
}

function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The state in a saved `text`, unless that is damaged or of a later version. */
function parse(text: string): unknown {
  try {
    const { version, state } = JSON.parse(text) as { version: unknown; state: unknown };
    return version === VERSION ? state : undefined;
  } catch {
    return undefined;
  }
}

/** The names of the saved states that begin with `prefix`, without it. */
export function savedNames(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX + prefix));
    return keys.map((key) => key.slice(KEY_PREFIX.length + prefix.length));
  } catch {
    return [];
  }
}

export class Store<T> {
  state: T;
  trouble: Trouble | undefined;
  readonly #key: string;
  /** The saved text as this tab last read or wrote it. */
  #seen: string | null = null;
  #isUnsaved = false;
  #past: T[] = [];
  #future: T[] = [];
  #group: string | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(
    name: string,
    private readonly initial: T,
  ) {
    this.#key = KEY_PREFIX + name;
    this.state = initial;
    this.#refresh();
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#refresh());
    addEventListener("beforeunload", (event) => {
      if (this.#isUnsaved) event.preventDefault();
    });
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  update(change: (state: T) => T, { group, isQuiet }: Change = {}): void {
    this.#refresh();
    const next = change(this.state);
    if (next === this.state) return;
    if (!isQuiet) {
      if (group === undefined || group !== this.#group) this.#past = [...this.#past.slice(-MAX_UNDO_STEPS), this.state];
      this.#future = [];
      this.#group = group;
    }
    this.#save(next);
  }

  /** Replaces some fields. */
  set(fields: Partial<T>, how?: Change): void {
    this.update((state) => ({ ...state, ...fields }), how);
  }

  undo(): void {
    this.#refresh();
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#refresh();
    this.#travel(this.#future, this.#past);
  }

  /** Deletes the saved state. */
  remove(): void {
    this.#isUnsaved = false;
    if (readText(this.#key) !== null) localStorage.removeItem(this.#key);
    this.#seen = null;
    this.#adopt(this.initial);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #travel(from: T[], to: T[]) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.state);
    this.#group = undefined;
    this.#save(state);
  }

  /** Takes over what another tab has saved. Where that would lose either side's work, saving stops instead. */
  #refresh() {
    const text = readText(this.#key);
    if (text === this.#seen) return;
    this.#seen = text;
    const state = text === null ? undefined : (parse(text) as T | undefined);
    if (text === null) {
      // The page keeps what has been deleted under it, and saves it again at the next change.
      this.trouble = undefined;
    } else if (state === undefined) this.trouble = "unreadable";
    else if (this.#isUnsaved) this.trouble = "conflict";
    else this.#adopt(state);
    this.#announce();
  }

  /** Undoing from here would also undo the other tab's work, so the history starts again. */
  #adopt(state: T) {
    this.state = state;
    this.trouble = undefined;
    this.#past = [];
    this.#future = [];
    this.#group = undefined;
    this.#announce();
  }

  #save(state: T) {
    this.state = state;
    this.#isUnsaved = true;
    if (this.trouble === undefined || this.trouble === "full") {
      try {
        const text = JSON.stringify({ version: VERSION, state });
        localStorage.setItem(this.#key, text);
        this.#seen = text;
        this.#isUnsaved = false;
        this.trouble = undefined;
      } catch {
        this.trouble = "full";
      }
    }
    this.#announce();
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}

/** The state of `store`, with which the component is drawn again whenever it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(() => redraw(undefined)), [store]);
  return store.state;
}

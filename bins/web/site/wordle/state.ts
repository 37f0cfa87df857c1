import type * as Wordle from "../../generated/wordle";
import type { Row } from "../../generated/wordle";
import { Engine } from "../shared/engine";
import { Store } from "../shared/store";

export const WORD_LENGTH = 5;

interface State {
  rows: Row[];
  typed: string;
  isHard: boolean;
  /** The review's fields, as they were typed. */
  share: string;
  words: string;
  answer: string;
}

export const store = new Store<State>("wordle", {
  rows: [],
  typed: "",
  isHard: false,
  share: "",
  words: "",
  answer: "",
});

export const newEngine = () =>
  new Engine<typeof Wordle>(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

export const isWord = (text: string): boolean => text.length === WORD_LENGTH && /^[a-z]+$/.test(text);

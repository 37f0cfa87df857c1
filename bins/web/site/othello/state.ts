import type * as Othello from "../../generated/othello";
import type { Game, Review, Side } from "../../generated/othello";
import { Engine } from "../shared/engine";
import { Store } from "../shared/store";

interface Play {
  game: Game;
  /** The side of the person. */
  side: Side;
  level: number;
  showsHints: boolean;
}

interface Study {
  text: string;
  games: Game[];
  /** Which of the games is shown, and after how many moves. */
  chosen: number;
  step: number;
  depth: number;
  review?: Review | undefined;
}

export const NEW_GAME: Game = { start: null, moves: [], players: ["", ""] };
export const play = new Store<Play>("othello.play", { game: NEW_GAME, side: "black", level: 3, showsHints: false });
export const study = new Store<Study>("othello.review", { text: "", games: [], chosen: 0, step: 0, depth: 10 });

const newEngine = () =>
  new Engine<typeof Othello>(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

/** It answers at once, while the others search. */
export const rules = newEngine();
export const thinker = newEngine();
export const judge = newEngine();

import type * as Planner from "../../generated/planner";
import { Engine } from "../shared/engine";

export const newEngine = () =>
  new Engine<typeof Planner>(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

/** It reads, checks and writes, and never searches, so it answers at once. */
export const clerk = newEngine();

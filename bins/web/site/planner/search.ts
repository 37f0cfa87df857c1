// Making a season: a worker for each core, each with its own seed.

import { proxy } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type * as Planner from "../../generated/planner";
import type { Candidate, Ending, Schedule, Settings } from "../../generated/planner";
import { type Engine, randomSeed, Stopped } from "../shared/engine";
import { useAction } from "../shared/jobs";
import { counted, figure } from "../shared/words";
import { newEngine } from "./engines";
import { allGames, type LeagueStore, mapGames } from "./league";

/** Each worker has its own copy of the problem, and beyond this they add more memory than speed. */
const MAX_WORKERS = 4;
/** Most leagues are settled sooner, in milliseconds, and starting every worker at once would make the page pause. */
const HEAD_START = 1000;
/** Milliseconds between saving the first season and drawing it, in which the page can answer a click. */
const BREATHER = 30;
/** A search shares out times and pitches at its end, so one that is stopped gets this long to do that. */
const FINISHING_SECONDS = 1;

/** How long the organiser may let a search run, in seconds. */
export const TIME_LIMITS = [
  ["10", "10 seconds"],
  ["30", "30 seconds"],
  ["120", "2 minutes"],
  ["600", "10 minutes"],
] as const;

const searchers = Array.from({ length: Math.min(navigator.hardwareConcurrency || 1, MAX_WORKERS) }, newEngine);
/** Each stop is counted, so that a worker that has yet to start can tell that it has been stopped too. */
let stops = 0;

function stopAll() {
  stops++;
  searchers.forEach((searcher) => searcher.stop());
}

/** Negative if `one` is the better season. */
const compare = (one: Candidate, other: Candidate) => one.spare_games - other.spare_games || one.cost - other.cost;

export function describe({ breaks, unmet_wishes, spare_games }: Candidate): string {
  const wishes = unmet_wishes > 0 && counted(unmet_wishes, "unmet wish", "unmet wishes");
  const spare = spare_games > 0 && `${counted(spare_games, "game")} on spare dates`;
  return [counted(breaks, "break"), wishes, spare].filter(Boolean).join(", ");
}

function proofOf({ season, is_optimal, lower_bound }: Extract<Ending, { outcome: "solved" }>): string {
  const aims =
    season.cost === season.breaks && season.spare_games === 0
      ? "has fewer breaks"
      : "does better on breaks and wishes together";
  if (is_optimal) return `Proved: no season ${aims}.`;
  if (lower_bound === 0) return "It is the best that was found, and is not proved the best there is.";
  const bound =
    season.cost === season.breaks
      ? `none has fewer than ${counted(lower_bound, "break")}`
      : `it costs ${figure(season.cost)}, and none can cost less than ${figure(lower_bound)}`;
  return `It is the best that was found, and is not proved the best there is: ${bound}.`;
}

const isProved = (ending: Ending) =>
  ending.outcome === "unsolvable" || (ending.outcome === "solved" && ending.is_optimal);

/** The best ending of all the workers. A proof ends the others, and one worker that fails does not. */
async function race(
  settings: Settings,
  seconds: number,
  start: Schedule | undefined,
  onFind: (found: Candidate) => void,
) {
  let isSettled = false;
  const search = async (searcher: Engine<typeof Planner>, seconds: number) => {
    const ending = await searcher.run((planner) =>
      planner.solve(settings, { seconds, seed: randomSeed() }, start, proxy(onFind)),
    );
    isSettled ||= isProved(ending);
    if (isSettled) setTimeout(stopAll);
    return ending;
  };
  const [leader, ...helpers] = searchers as [Engine<typeof Planner>, ...Engine<typeof Planner>[]];
  const stopsBefore = stops;
  const lead = search(leader, seconds);
  await Promise.race([lead.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, HEAD_START))]);
  const needsHelp = !start && !(isSettled as boolean) && stops === stopsBefore;
  const helped = needsHelp ? helpers.map((helper) => search(helper, seconds - HEAD_START / 1000)) : [];
  const results = await Promise.allSettled([lead, ...helped]);
  const endings = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const solved = endings.filter((ending) => ending.outcome === "solved");
  solved.sort((one, other) => compare(one.season, other.season) || Number(other.is_optimal) - Number(one.is_optimal));
  const best = solved[0] ?? endings.find((ending) => ending.outcome === "unsolvable") ?? endings[0];
  const failure = results.find((result) => result.status === "rejected" && !(result.reason instanceof Stopped));
  if (!best && failure?.status === "rejected") throw failure.reason;
  return best;
}

export interface Search {
  /** Looks for a season for up to so many `seconds`. */
  start: (seconds: number) => void;
  stop: () => void;
  isBusy: boolean;
  error: Error | undefined;
  /** The best season so far. */
  best: Candidate | undefined;
  /** How the last search ended without a season, while the settings are still those that it had. */
  setback: Ending | undefined;
}

/** Each better season is saved as it is found, so closing the tab loses no more than the time that was left. */
export function useSearch(store: LeagueStore, onFirstSeason: () => void): Search {
  const action = useAction();
  const [best, setBest] = useState<Candidate>();
  const [setback, setSetback] = useState<{ settings: Settings; ending: Ending }>();
  const isAbandoned = useRef(false);
  useEffect(
    () => () => {
      isAbandoned.current = true;
      stopAll();
    },
    [],
  );

  const run = async (seconds: number) => {
    const { settings } = store.state;
    const group = `search ${Date.now()}`;
    const kept: { season?: Candidate; schedule: Schedule | undefined } = { schedule: store.state.schedule };
    // Calendars know a game by its teams, and take its new date only if its revision is higher than any before.
    const revisions = kept.schedule ? allGames(kept.schedule).map((game) => game.revision) : [];
    const revision = revisions.reduce((highest, each) => Math.max(highest, each + (store.state.isDraft ? 0 : 2)), 0);
    const keep = (season: Candidate, proof: string) => {
      const schedule = mapGames(season.schedule, (game) => ({ ...game, revision }));
      store.update(
        (league) => {
          // Another tab may have changed the league, and its work must not be overwritten.
          isAbandoned.current ||= league.settings !== settings || league.schedule !== kept.schedule;
          return isAbandoned.current
            ? league
            : { ...league, schedule, proof, isDraft: true, untold: undefined, isBackedUp: false };
        },
        { group },
      );
      if (isAbandoned.current) {
        stopAll();
        return;
      }
      if (!kept.season) setTimeout(onFirstSeason, BREATHER);
      kept.season = season;
      kept.schedule = schedule;
      setBest(season);
    };
    let isOver = false;
    const offer = (found: Candidate) => {
      if (!isOver && (!kept.season || compare(found, kept.season) < 0))
        keep(found, "The search was stopped early, so a better season may exist.");
    };
    isAbandoned.current = false;
    setBest(undefined);
    setSetback(undefined);
    let ending = await race(settings, seconds, undefined, offer);
    const isOutdone = ending?.outcome !== "solved" || (kept.season && compare(kept.season, ending.season) < 0);
    if (kept.season && isOutdone && !(isAbandoned.current as boolean))
      ending = await race(settings, FINISHING_SECONDS, kept.season.schedule, offer);
    isOver = true;
    if (ending?.outcome === "solved") keep(ending.season, proofOf(ending));
    else if (ending && !kept.season) setSetback({ settings, ending });
  };
  return {
    start: (seconds) => action.start(() => run(seconds)),
    stop: stopAll,
    isBusy: action.isBusy,
    error: action.error,
    best,
    setback: setback?.settings === store.state.settings ? setback.ending : undefined,
  };
}

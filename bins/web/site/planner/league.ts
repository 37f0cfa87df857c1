// A league as the browser keeps it, and the changes that an organiser makes to it.

import type { Game, Message, Schedule, Settings } from "../../generated/planner";
import { type Change, savedNames, Store } from "../shared/store";
import type { KindName } from "./kinds";
import { nameKey, renamed, valueOf } from "./settings";

export interface League {
  kind: KindName;
  settings: Settings;
  schedule?: Schedule | undefined;
  /** What the search that made the schedule proved. It is dropped once a game or a rule changes. */
  proof?: string | undefined;
  /** Whether the schedule is just as a search left it, and has not been published, so that replacing it loses nothing. */
  isDraft?: boolean;
  /** How its team list was read, until that is dismissed. */
  notices?: string[];
  /** What the teams have still to be told about repairs. */
  untold?: Message[] | undefined;
  /** Whether a backup has it as it is now. */
  isBackedUp: boolean;
}

export type LeagueStore = Store<League>;

const PREFIX = "league.";
const BLANK: League = { kind: "weekly", settings: {}, isBackedUp: false };
const stores = new Map<string, LeagueStore>();

export function leagueStore(id: string): LeagueStore {
  const store = stores.get(id) ?? new Store(PREFIX + id, BLANK);
  stores.set(id, store);
  return store;
}

export const exists = (store: LeagueStore): boolean => store.state !== BLANK;

/** The newest first. They include any that could not be saved, but are still on this page. */
export const leagueIds = (): string[] =>
  [...new Set([...savedNames(PREFIX), ...[...stores].filter(([, store]) => exists(store)).map(([id]) => id)])]
    .sort()
    .reverse();

/** Saves a new league, and returns its id. */
export function createLeague(league: League): string {
  const id = Date.now().toString(36);
  leagueStore(id).update(() => league, { isQuiet: true });
  // A browser that grants this will not clear its storage by itself. Only a secure page can ask.
  if (isSecureContext) void navigator.storage.persist();
  return id;
}

export const nameOf = (league: League): string => valueOf(league.settings, "league", "name") || "My league";

/** Asks first, unless the season is only a draft. */
export function mayReplaceSeason({ schedule, isDraft, isBackedUp }: League): boolean {
  const risk = isBackedUp ? "" : ", which are in no backup";
  return (
    !schedule ||
    isDraft === true ||
    confirm(`This replaces the season, with its results and your changes${risk}. Go on?`)
  );
}

export function changeSettings(store: LeagueStore, change: (settings: Settings) => Settings, how?: Change): void {
  store.update(
    (league) => ({ ...league, settings: change(league.settings), proof: undefined, isBackedUp: false }),
    how,
  );
}

export const allGames = (schedule: Schedule): Game[] => [
  ...schedule.games,
  ...(schedule.cancelled ?? []),
  ...(schedule.events ?? []),
];

/** A game has no id, and after a change in another tab it is another object. */
export const isSameGame = (one: Game, other: Game): boolean =>
  one.event !== undefined || other.event !== undefined
    ? one.event === other.event
    : (["round", "home", "away", "date", "kick_off"] as const).every((key) => one[key] === other[key]);

export function mapGames(schedule: Schedule, change: (game: Game) => Game): Schedule {
  return {
    ...schedule,
    games: schedule.games.map(change),
    cancelled: schedule.cancelled?.map(change),
    events: schedule.events?.map(change),
  };
}

/** `schedule` with some cells of one game changed. An event that the league has gained since then gets a row. */
export function withCells(schedule: Schedule, game: Game, cells: Partial<Game>): Schedule {
  const isListed = allGames(schedule).some((each) => isSameGame(each, game));
  const whole = isListed || !game.event ? schedule : { ...schedule, events: [...(schedule.events ?? []), game] };
  // An event's row may still have a placeholder, where `game` has the team.
  return mapGames(whole, (each) =>
    isSameGame(each, game) ? { ...each, home: game.home, away: game.away, ...cells } : each,
  );
}

export function changeSchedule(store: LeagueStore, change: (schedule: Schedule) => Schedule, keepsProof = false): void {
  store.update((league) => ({
    ...league,
    schedule: league.schedule && change(league.schedule),
    isDraft: false,
    proof: keepsProof ? league.proof : undefined,
    isBackedUp: false,
  }));
}

/** Gives a team or a ground another name, in the settings and in the games. */
export function rename(store: LeagueStore, what: "team" | "ground", old: string, name: string): void {
  const swap = <T extends string | undefined>(given: T) =>
    given !== undefined && nameKey(what, given) === nameKey(what, old) ? name : given;
  const inGame = (game: Game): Game =>
    what === "ground"
      ? { ...game, ground: swap(game.ground) }
      : { ...game, home: swap(game.home), away: swap(game.away), duty: swap(game.duty) };
  store.update((league) => ({
    ...league,
    settings: renamed(league.settings, what, old, name),
    schedule: league.schedule && mapGames(league.schedule, inGame),
    isBackedUp: false,
  }));
}

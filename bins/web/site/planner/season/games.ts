// Games as they are shown, to organiser and players alike.

import type { Game } from "../../../generated/planner";
import { clockTime, fullDay } from "../dates";
import { nameKey } from "../settings";

export type View = "round" | "date" | "team" | "ground";

export interface Group {
  title: string;
  /** The days that it spans. */
  subtitle: string;
  /** Whether its heading gives the day of all its games. */
  isOneDay: boolean;
  games: Game[];
}

export const titleOf = (game: Game): string => `${game.home} v ${game.away}`;
export const hasScore = (game: Game): boolean => game.home_score !== undefined;
/** A game that waits for a date, or will never be played. */
export const isOff = (game: Game): boolean =>
  game.date_tbc === true ||
  (/^(postponed|abandoned|cancell?ed|void|rained off|called off|off$)/i.test(game.status ?? "") && !hasScore(game));

export function placeOf({ ground, pitch }: Game): string {
  return [ground, typeof pitch === "number" ? `pitch ${pitch}` : pitch].filter(Boolean).join(", ");
}

export function whenOf(game: Game): string {
  if (game.date_tbc) return "date to be confirmed";
  return game.date ? `${fullDay(game.date)} ${clockTime(game.kick_off ?? "")}`.trim() : `round ${game.round ?? ""}`;
}

export const distinct = (names: (string | undefined)[]): string[] => [
  ...new Set(names.filter((name) => name !== undefined)),
];
const collator = new Intl.Collator(undefined, { numeric: true });
export const inOrder = (names: string[]): string[] => names.toSorted(collator.compare);

const moment = (game: Game) => `${game.date ?? ""} ${game.kick_off ?? ""}`;
const byTime = (one: Game, other: Game) =>
  Number(moment(one) > moment(other)) - Number(moment(one) < moment(other)) || (one.round ?? 0) - (other.round ?? 0);

const EVENTS = "Cup ties and play-offs";
const UNDATED = "Postponed or cancelled";

/** By round, unless some game is played out of turn, where a player would not look for it. */
export function usualView(games: Game[]): View {
  const played = games.filter((game) => game.date && !game.event && !isOff(game)).toSorted(byTime);
  // Divisions may play the same round in different weeks.
  const isScattered = (division: string) => {
    const rounds = played.flatMap((game) => ((game.division ?? "") === division ? (game.round ?? 0) : []));
    return rounds.some((round, at) => round < (rounds[at - 1] ?? 0));
  };
  return distinct(played.map((game) => game.division ?? "")).some(isScattered) ? "date" : "round";
}

function titlesOf(game: Game, view: View): string[] {
  if (view === "round") return [game.event ? EVENTS : `Round ${game.round ?? ""}`];
  if (view === "date") return [game.date && !isOff(game) ? fullDay(game.date) : UNDATED];
  return view === "team" ? distinct([game.home, game.away, game.duty]) : [game.ground ?? `${game.home}'s ground`];
}

export function grouped(games: Game[], view: View): Group[] {
  const groups = new Map<string, Game[]>();
  const spellings = new Map<string, string>();
  const spelt = (ground: string) => {
    const key = nameKey("ground", ground);
    if (!spellings.has(key)) spellings.set(key, ground);
    return spellings.get(key) ?? ground;
  };
  for (const game of games.toSorted(byTime)) {
    for (const title of titlesOf(game, view).map((given) => (view === "ground" ? spelt(given) : given))) {
      if (!groups.has(title)) groups.set(title, []);
      groups.get(title)?.push(game);
    }
  }
  const isLast = (title: string) => Number(title === EVENTS || title === UNDATED);
  const titles = view === "date" ? [...groups.keys()] : inOrder([...groups.keys()]);
  titles.sort((one, other) => isLast(one) - isLast(other));
  return titles.map((title) => {
    const own = groups.get(title) ?? [];
    const days = distinct(own.map((game) => game.date));
    return {
      title,
      games: own,
      subtitle:
        view === "round"
          ? distinct([days[0], days.at(-1)])
              .map(fullDay)
              .join(" to ")
          : "",
      isOneDay: view === "date" ? title !== UNDATED : view === "round" && days.length === 1,
    };
  });
}

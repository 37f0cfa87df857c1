// The kinds of league. Each starts with settings that work, and shows only those that it needs.

import type { Settings } from "../../generated/planner";
import { coming } from "./dates";
import { type Fields, namesIn, only, type Table, tablesOf, valueOf, withValues } from "./settings";

interface Kind {
  title: string;
  about: string;
  /** The settings that are in view at first. */
  shown: [Table, string][];
  teamColumns: string[];
  /** What it sets, given how many teams there are in all and in the largest division. */
  presets: (teams: number, largest: number) => { dates: Fields; format?: Fields; ground?: Fields; rule?: Fields };
}

const minutesAsTime = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);

export const KINDS = {
  weekly: {
    title: "Home and away",
    about: "A round each week, as in Sunday football or cricket.",
    shown: [
      ["dates", "first_day"],
      ["dates", "kick_off"],
      ["format", "legs"],
      ["dates", "skip"],
    ],
    teamColumns: ["division", "ground"],
    presets: () => ({ dates: { first_day: [coming("Sunday")], kick_off: ["14:00"] } }),
  },
  nights: {
    title: "Home nights",
    about: "Each team hosts on its own night, as in darts or table tennis.",
    shown: [
      ["dates", "first_day"],
      ["dates", "kick_off"],
      ["format", "legs"],
      ["dates", "skip"],
    ],
    teamColumns: ["division", "ground", "weekday"],
    presets: () => ({ dates: { first_day: [coming("Monday")], kick_off: ["19:30"] } }),
  },
  courts: {
    title: "Courts and time slots",
    about: "Everyone plays at one venue, as in five-a-side or volleyball.",
    shown: [
      ["dates", "first_day"],
      ["dates", "last_day"],
      ["format", "legs"],
      ["format", "games"],
      ["dates", "minutes"],
      ["dates", "skip"],
    ],
    teamColumns: ["division"],
    presets: (teams) => ({
      dates: { first_day: [coming("Thursday")], minutes: ["60"] },
      ground: {
        name: ["Sports Centre"],
        pitches: [`${Math.max(1, Math.ceil(Math.floor(teams / 2) / 2))}`],
        kick_offs: ["19:00", "20:00"],
      },
    }),
  },
  day: {
    title: "Tournament in one day",
    about: "Short games on a few pitches, as at a gala.",
    shown: [
      ["dates", "first_day"],
      ["format", "legs"],
      ["format", "games"],
      ["dates", "minutes"],
      ["format", "duty"],
    ],
    teamColumns: ["division"],
    presets: (teams, largest) => {
      const pitches = Math.max(1, Math.floor(teams / 3));
      // As many as the games need and two to spare, but not beyond the evening.
      const kickOffs = Math.min(Math.ceil((teams * (largest - 1)) / 2 / pitches) + 2, 36);
      const times = Array.from({ length: kickOffs }, (_, slot) => minutesAsTime(9 * 60 + 20 * slot));
      return {
        dates: { first_day: [coming("Saturday")], last_day: [coming("Saturday")], minutes: ["15"] },
        format: { legs: ["1"] },
        ground: { name: ["Playing Field"], pitches: [`${pitches}`], kick_offs: times },
        rule: { kind: ["minutes_between"], least: ["20"], weight: ["5"] },
      };
    },
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

/** The kind that the settings of a league file are like. */
export function kindOf(settings: Settings): KindName {
  const firstDay = valueOf(settings, "dates", "first_day");
  if (firstDay && firstDay === valueOf(settings, "dates", "last_day")) return "day";
  if (valueOf(settings, "dates", "weekdays") || namesIn(settings, "team", "weekday").length > 0) return "nights";
  return namesIn(settings, "ground", "kick_offs").length > 0 ? "courts" : "weekly";
}

/** A league of this `kind`, from settings that have only teams. */
export function started(list: Settings, kind: KindName, name: string): Settings {
  const teams = tablesOf(list, "team");
  const sizes = namesIn(list, "team", "division").map(
    (division) => teams.filter((team) => team.division?.[0] === division).length,
  );
  const {
    dates,
    format = {},
    ground,
    rule,
  } = (KINDS[kind] as Kind).presets(teams.length, Math.max(...sizes, 0) || teams.length);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  let settings: Settings = {
    ...list,
    league: [{ name: [name] }],
    format: [format],
    dates: [dates],
    rule: rule ? [rule] : [],
  };
  // UTC is mostly a sign that nobody has set the zone.
  if (zone.includes("/") && !zone.startsWith("Etc/"))
    settings = withValues(settings, only("dates"), "time_zone", [zone]);
  if (!ground) return settings;
  const housed = teams.map((team) => ({ ground: ground.name ?? [], ...team }));
  const venues = [...new Set(housed.flatMap((team) => team.ground))];
  return { ...settings, team: housed, ground: venues.map((venue) => ({ ...ground, name: [venue] })) };
}

// Reading and changing a league's settings, which are the tables of a league file with every value as text.

import type { Settings } from "../../generated/planner";

export type Table = "league" | "format" | "dates" | "points" | "team" | "ground" | "division" | "rule" | "event";
export type Fields = Record<string, string[]>;

/** One table. Those of which a league has only one have the index 0. */
export interface Place {
  table: Table;
  index: number;
}

export const only = (table: Table): Place => ({ table, index: 0 });
export const tablesOf = (settings: Settings, table: Table): Fields[] => settings[table] ?? [];
export const valuesAt = (settings: Settings, { table, index }: Place, key: string): string[] =>
  settings[table]?.[index]?.[key] ?? [];
export const valueOf = (settings: Settings, table: Table, key: string): string =>
  valuesAt(settings, only(table), key)[0] ?? "";

/** The different values that the tables of one name give to `key`. */
export const namesIn = (settings: Settings, table: Table, key: string): string[] => [
  ...new Set(tablesOf(settings, table).flatMap((fields) => fields[key] ?? [])),
];

/** The grounds that teams name. A team that names none plays at its city's. */
export const groundsOf = (settings: Settings): string[] => [
  ...new Set(tablesOf(settings, "team").flatMap((team) => team.ground ?? team.city ?? [])),
];

export function withValues(settings: Settings, { table, index }: Place, key: string, values: string[]): Settings {
  const tables = [...tablesOf(settings, table)];
  const others = Object.entries(tables[index] ?? {}).filter(([name]) => name !== key);
  const given = values.filter((value) => value !== "");
  tables[index] = Object.fromEntries(given.length > 0 ? [...others, [key, given]] : others);
  return { ...settings, [table]: tables };
}

export const withTables = (settings: Settings, table: Table, added: Fields[]): Settings => ({
  ...settings,
  [table]: [...tablesOf(settings, table), ...added],
});

export const withoutTable = (settings: Settings, { table, index }: Place): Settings => ({
  ...settings,
  [table]: tablesOf(settings, table).toSpliced(index, 1),
});

/** The keys that name a team, and those that name a ground. */
const MENTIONS = {
  team: { team: ["name", "replaces"], rule: ["teams", "against", "home", "away"], event: ["home", "away"] },
  ground: { ground: ["name"], team: ["ground", "city"], rule: ["ground"], event: ["ground"] },
};

/** The library takes no notice of a name's case or spaces, nor of a ground's punctuation. */
export const nameKey = (what: keyof typeof MENTIONS, name: string): string =>
  name.toLowerCase().replace(what === "ground" ? /[\s\p{P}]/gu : /\s/g, "");

/** Gives a team or a ground another name, wherever it is mentioned. */
export function renamed(settings: Settings, what: keyof typeof MENTIONS, old: string, name: string): Settings {
  const isOld = (value: string) => nameKey(what, value) === nameKey(what, old);
  const changed = Object.entries(MENTIONS[what]).map(([table, keys]) => {
    const rename = ([key, values]: [string, string[]]) =>
      [key, keys.includes(key) ? values.map((value) => (isOld(value) ? name : value)) : values] as const;
    return [
      table,
      (settings[table] ?? []).map((fields) => Object.fromEntries(Object.entries(fields).map(rename))),
    ] as const;
  });
  return { ...settings, ...Object.fromEntries(changed) };
}

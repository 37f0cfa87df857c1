// What each setting is called on the page, and how it is entered.

import { capitalised, sentence } from "../shared/words";
import { WEEKDAYS } from "./dates";

export interface FieldSpec {
  label: string;
  type: "text" | "number" | "day" | "time" | "choice" | "weekdays" | "words" | "team" | "ground" | "division";
  /** A list of days may also have periods. */
  isList?: boolean;
  hasPeriods?: boolean;
  /** What holds while it is empty. */
  placeholder?: string;
  hint?: string;
  options?: readonly (readonly [string, string])[];
}

const same = (values: string[]) => values.map((value) => [value, value] as const);
const yesOrNo = (label: string, placeholder: string): FieldSpec => ({
  label,
  type: "choice",
  placeholder,
  options: [
    ["true", "Yes"],
    ["false", "No"],
  ],
});
const number = (label: string, placeholder?: string, hint?: string): FieldSpec => ({
  label,
  type: "number",
  placeholder,
  hint,
});

/** By key, or by `table.key` where one table gives a key another sense. */
const FIELDS: Record<string, FieldSpec> = {
  name: { label: "Name", type: "text" },
  "league.name": { label: "League's name", type: "text" },
  "division.name": { label: "Division", type: "division" },
  season: { label: "Season's name", type: "text", placeholder: "Its first year" },
  asp: {
    label: "File of rules in ASP",
    type: "text",
    hint: "Only the calendar command can use this. Clear it to go on here.",
  },

  legs: {
    label: "Each pair meets",
    type: "choice",
    placeholder: "Twice",
    options: [
      ["1", "Once"],
      ["2", "Twice"],
      ...["3", "4", "5", "6", "7", "8"].map((legs) => [legs, `${legs} times`] as const),
    ],
  },
  games: number("Or games for each team"),
  cross_games: number("Games against other divisions", "0"),
  rounds: number("Number of rounds", "The fewest", "More rounds give teams byes."),
  phased: yesOrNo("Meet everyone before any rematch", "Yes"),
  mirrored: {
    label: "Second half repeats the first",
    type: "choice",
    placeholder: "No",
    options: [
      ["true", "Yes"],
      ["false", "No"],
      ["either", "It may"],
    ],
  },
  longest_run: number("Most games running at home or away", "2"),
  least_gap: number("Fewest rounds before a rematch", "1"),
  break_weight: number("Cost of a break", "1"),
  travel_weight: number("Cost of a kilometre", "0"),
  touring: yesOrNo("Teams tour between away games", "No"),
  order: {
    label: "Order of games",
    type: "choice",
    placeholder: "The fairest",
    options: [["berger", "Berger tables, for chess"]],
  },
  previous: {
    label: "File of last season",
    type: "text",
    hint: "Only the calendar command can use this. Clear it to go on here.",
  },
  previous_weight: number("Cost of last season's host again", "10"),
  duty: yesOrNo("A free team referees", "No"),

  first_day: { label: "First day", type: "day" },
  last_day: { label: "Last day", type: "day" },
  weekday: { label: "Match day", type: "choice", options: same(WEEKDAYS) },
  "team.weekday": { label: "Home night", type: "choice", placeholder: "Any", options: same(WEEKDAYS) },
  weekdays: { label: "Days of play", type: "weekdays" },
  every_weeks: number("Weeks between rounds", "1"),
  skip: { label: "Holidays, with no games", type: "day", isList: true, hasPeriods: true },
  midweek: { label: "Extra midweek rounds", type: "day", isList: true },
  spare: { label: "Spare dates, for games that must move", type: "day", isList: true },
  kick_off: { label: "Start time", type: "time" },
  midweek_kick_off: { label: "Midweek start time", type: "time" },
  minutes: number("Minutes a game", "120"),
  time_zone: { label: "Time zone", type: "choice", options: same(Intl.supportedValuesOf("timeZone")) },
  date_style: {
    label: "Dates in files",
    type: "choice",
    placeholder: "The usual",
    options: same(["dd/mm/yyyy", "mm/dd/yyyy", "ddd d mmm", "ddd mmm d"]),
  },
  clock: { label: "Times in files", type: "choice", placeholder: "24 hours", options: [["12", "12 hours"]] },

  win: number("Points for a win", "3"),
  draw: number("For a draw", "1"),
  loss: number("For a loss", "0"),
  tie_breaks: {
    label: "Tie-breaks, in order",
    type: "choice",
    isList: true,
    hint: "Without any: difference, then scored.",
    options: [
      ["difference", "Difference"],
      ["scored", "Scored"],
      ["head_to_head", "Head to head"],
      ["wins", "Wins"],
    ],
  },

  division: { label: "Division", type: "text" },
  "rule.division": { label: "Or a whole division", type: "division" },
  city: { label: "Town", type: "text" },
  ground: { label: "Ground", type: "text" },
  "rule.ground": { label: "Or a ground", type: "ground" },
  capacity: number("Most games a round"),
  from: { label: "Joins on", type: "day" },
  until: { label: "Withdraws after", type: "day" },
  replaces: { label: "Replaces", type: "text" },
  deducted: number("Points deducted"),
  latitude: { label: "Latitude", type: "text" },
  longitude: { label: "Longitude", type: "text" },

  pitches: {
    label: "Pitches or courts",
    type: "words",
    placeholder: "1",
    hint: "Their number, or their names with commas between.",
  },
  kick_offs: { label: "Start times", type: "time", isList: true },
  "ground.weekdays": { label: "Open only on", type: "weekdays" },
  "ground.dates": { label: "Open only on these dates", type: "day", isList: true, hasPeriods: true },
  "ground.weight": number("Cost of a game too many", "Never allowed"),

  teams: { label: "Teams", type: "team", isList: true },
  against: { label: "Against", type: "team", isList: true },
  home: { label: "Home team", type: "team" },
  away: { label: "Away team", type: "team" },
  "rule.rounds": { label: "Or rounds", type: "words", hint: "Such as: 1, 5-8, last, second half" },
  dates: { label: "Dates", type: "day", isList: true, hasPeriods: true },
  least: number("At least"),
  most: number("At most"),
  in_any: number("In any run of so many rounds"),
  earliest: { label: "No earlier than", type: "time" },
  latest: { label: "No later than", type: "time" },
  weight: {
    label: "Importance",
    type: "choice",
    placeholder: "Must hold",
    options: [
      ["20", "A strong wish"],
      ["5", "A wish"],
      ["1", "A slight wish"],
    ],
  },

  date: { label: "Date", type: "day" },
  pitch: { label: "Pitch", type: "text" },
  "event.home": {
    label: "Home team",
    type: "text",
    hint: "A team; a place, such as 1st; or “Winner” and an earlier tie's name.",
  },
  "event.away": { label: "Away team", type: "text" },
};

/** A key that the page does not know, such as a misspelt one from a file, can still be seen and cleared. */
export const specOf = (table: string, key: string): FieldSpec =>
  FIELDS[`${table}.${key}`] ?? (Object.hasOwn(FIELDS, key) ? FIELDS[key] : undefined) ?? { label: key, type: "words" };

/** The library's messages speak of the league file and the command. This puts one about `table` in the page's words. */
export function plain(message: string, table = ""): string {
  const labelOf = (key: string) => capitalised(specOf(table, key).label.replace(/^Or /, ""));
  const reworded = message
    .replace(/; it is also on line \d+/, "")
    .replace(/ under \[+\w+\]+/g, "")
    .replace(/^(game|line) \d+: /, "")
    .replace(/^an? `\w+` rule/, "this rule")
    .replace("`team` or `teams`", "`teams`")
    .replace(/The columns that are read are .*/, "To use a column, give it a heading such as Division, Ground or Night")
    .replace("--extend", "“Allow weeks after the last round”")
    .replace(/`(\w+)`/g, (quoted, key: string) => (Object.hasOwn(FIELDS, key) ? `“${labelOf(key)}”` : quoted));
  return sentence(reworded);
}

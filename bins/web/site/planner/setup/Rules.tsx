import { useAnswer } from "../../shared/jobs";
import { Problem } from "../../shared/widgets";
import { useLeague } from "../context";
import { clerk } from "../engines";
import { namesIn } from "../settings";
import { Section } from "./Section";
import { Settings } from "./Setting";

/** The most used first. The library says which settings each takes, and a kind without a title goes by its name. */
const TITLES: Record<string, string> = {
  unavailable: "A team or a ground is unavailable",
  no_home_game: "No home game on some dates",
  home_game: "A home game on some dates",
  no_away_game: "No away game on some dates",
  away_game: "An away game on some dates",
  alternate: "Two teams are never both at home",
  never_together: "Teams never play at the same time",
  fixed_game: "A game is on a set date",
  forbidden_game: "A game is not on some dates",
  derbies: "No derbies on some dates, or few a round",
  top_games: "No top games on some dates, or few a round",
  kick_off_between: "Games start between two times",
  rest_days: "Days of rest between games",
  games_a_day: "Games a day",
  minutes_between: "Minutes between a team's games",
  home_first_or_last: "At home in the first round or the last",
  home_games: "How many home games",
  longest_run: "Games running at home or away",
  least_gap: "Rounds before a rematch",
  breaks: "Breaks of each team",
  total_breaks: "Breaks in all",
  balance: "Home games stay level between teams",
};

const loadKinds = () => clerk.run((planner) => planner.rule_kinds());
const titleOf = (kind: string) => (Object.hasOwn(TITLES, kind) ? TITLES[kind] : undefined) ?? kind.replaceAll("_", " ");

export function Rules() {
  const { league } = useLeague();
  const kinds = useAnswer(loadKinds);
  const hasDivisions = namesIn(league.settings, "team", "division").length > 0;
  const alternatives: Record<string, string[]> = {
    teams: hasDivisions ? ["teams", "division"] : ["teams"],
    rounds: ["dates", "rounds"],
  };
  const keysOf = (kind = "") =>
    new Map(Object.entries(kinds.value ?? {})).get(kind)?.flatMap((key) => alternatives[key] ?? key) ?? [];
  return (
    <Section
      table="rule"
      title="Rules and wishes"
      about="A rule must hold. A wish is met where it can be. Where the teams or the dates may be left out, that means all of them."
      addLabel="Add a rule"
      choices={[...new Set([...Object.keys(TITLES), ...Object.keys(kinds.value ?? {})])].map((kind) => [
        kind,
        titleOf(kind),
      ])}
      create={(kind) => ({ kind: [kind] })}
      heading={(rule) => titleOf(rule.kind?.[0] ?? "")}
      form={(at, rule) => <Settings at={at} names={[...keysOf(rule.kind?.[0]), "weight"]} elsewhere={["kind"]} />}
    >
      <Problem of={kinds} />
    </Section>
  );
}

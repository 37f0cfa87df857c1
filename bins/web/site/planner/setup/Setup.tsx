import { useLeague } from "../context";
import { KINDS } from "../kinds";
import { groundsOf, namesIn, only, type Table } from "../settings";
import { Rules } from "./Rules";
import { Section } from "./Section";
import { Setting, Settings, TableFault } from "./Setting";
import { Teams } from "./Teams";

/** Every setting that the page offers for a whole league. Those that its kind does not show at first are folded away. */
const GENERAL: [Table, string, string[]][] = [
  [
    "dates",
    "More about dates",
    [
      "last_day",
      "kick_off",
      "minutes",
      "every_weeks",
      "time_zone",
      "midweek_kick_off",
      "date_style",
      "clock",
      "spare",
      "midweek",
      "skip",
      "weekdays",
    ],
  ],
  [
    "format",
    "More about the format",
    [
      "games",
      "rounds",
      "phased",
      "mirrored",
      "longest_run",
      "least_gap",
      "cross_games",
      "duty",
      "order",
      "break_weight",
      "travel_weight",
      "touring",
    ],
  ],
  ["points", "Points and tie-breaks", ["win", "draw", "loss", "tie_breaks"]],
];
const GROUND_KEYS = ["name", "pitches", "kick_offs"];
const MORE_GROUND_KEYS = ["capacity", "weight", "latitude", "longitude", "weekdays", "dates"];
const DIVISION_KEYS = ["legs", "games", "first_day", "weekday", "kick_off", "minutes", "skip"];
const EVENT_KEYS = ["name", "date", "kick_off", "home", "away", "ground"];

const asChoices = (names: string[], taken: string[]) =>
  names.filter((name) => !taken.includes(name)).map((name) => [name, name] as const);

function General() {
  const { league } = useLeague();
  const { shown } = KINDS[league.kind];
  return (
    <section class="card stack">
      <h2>The season</h2>
      <div class="fields">
        <Settings at={only("league")} names={["name"]} />
        {shown.map(([table, name]) => (
          <Setting key={name} at={only(table)} name={name} />
        ))}
      </div>
      <div>
        {GENERAL.map(([table, title, names]) => (
          <div key={table}>
            <TableFault at={only(table)} />
            <details>
              <summary>{title}</summary>
              <div class="fields">
                <Settings at={only(table)} names={names} elsewhere={shown.map(([, name]) => name)} />
              </div>
            </details>
          </div>
        ))}
      </div>
    </section>
  );
}

/** All of a league's settings, as forms. */
export function Setup() {
  const { kind, settings } = useLeague().league;
  const grounds = (
    <Section
      table="ground"
      title="Grounds"
      about="A ground holds one game at a time, on any day, unless you say more about it here."
      addLabel="Say more about"
      choices={asChoices(groundsOf(settings), namesIn(settings, "ground", "name"))}
      create={(name) => ({ name: [name] })}
      heading={(ground) => ground.name?.[0] ?? "A ground"}
      form={(at) => (
        <>
          {GROUND_KEYS.map((name) => (
            <Setting key={name} at={at} name={name} />
          ))}
          <details class="wide">
            <summary>More about this ground</summary>
            <div class="fields">
              <Settings at={at} names={MORE_GROUND_KEYS} elsewhere={GROUND_KEYS} />
            </div>
          </details>
        </>
      )}
    />
  );
  const hasOneVenue = kind === "courts" || kind === "day";
  return (
    <>
      <General />
      {hasOneVenue && grounds}
      <Teams />
      {!hasOneVenue && grounds}
      <Rules />
      <Section
        table="division"
        title="Divisions"
        about="A division follows the league, unless you give it its own format or days here."
        addLabel="Give its own settings to"
        choices={asChoices(namesIn(settings, "team", "division"), namesIn(settings, "division", "name"))}
        create={(name) => ({ name: [name] })}
        heading={(division) => division.name?.[0] ?? "A division"}
        form={(at) => <Settings at={at} names={["name", ...DIVISION_KEYS]} />}
      />
      <Section
        table="event"
        title="Cup ties and play-offs"
        about="These are outside the league's rounds. A place in the table fills in once the results are all there."
        addLabel="Add a game"
        choices={[
          ["final", "A final between the top two"],
          ["tie", "Another tie"],
        ]}
        create={(choice): Record<string, string[]> =>
          choice === "final" ? { name: ["Final"], home: ["1st"], away: ["2nd"] } : { name: ["Cup tie"] }
        }
        heading={(event) => event.name?.[0] ?? "A tie"}
        form={(at) => <Settings at={at} names={EVENT_KEYS} />}
      />
    </>
  );
}

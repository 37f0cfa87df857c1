import { useState } from "preact/hooks";
import { useAction } from "../../shared/jobs";
import { Check, Problem, Scroller } from "../../shared/widgets";
import { counted } from "../../shared/words";
import { useLeague } from "../context";
import { clerk } from "../engines";
import { plain, specOf } from "../fields";
import { KINDS } from "../kinds";
import { changeSettings } from "../league";
import { groundsOf, tablesOf, withTables } from "../settings";
import { Remove, Setting, TableFault } from "./Setting";

const ALL_COLUMNS = [
  "division",
  "ground",
  "city",
  "weekday",
  "kick_off",
  "from",
  "until",
  "replaces",
  "deducted",
  "latitude",
  "longitude",
];
/** More rows than this would slow every keystroke. */
const ROWS_A_PAGE = 50;

function AddTeams() {
  const { store, league } = useLeague();
  const [text, setText] = useState("");
  const adding = useAction();
  const add = async () => {
    const { settings } = await clerk.run((planner) => planner.open_league(new TextEncoder().encode(text), "csv", ""));
    const [venue, ...others] = groundsOf(league.settings);
    const usual = venue !== undefined && others.length === 0 ? { ground: [venue] } : undefined;
    const teams = tablesOf(settings, "team").map((team) => ({ ...usual, ...team }));
    changeSettings(store, (old) => withTables(old, "team", teams));
    setText("");
  };
  return (
    <div class="stack tight">
      <div class="field">
        <label for="more-teams">Add teams, one on each line</label>
        <textarea id="more-teams" rows={2} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </div>
      <Problem of={adding} reword={plain} />
      <div>
        <button disabled={text.trim() === ""} onClick={() => adding.start(add)}>
          Add them
        </button>
      </div>
    </div>
  );
}

export function Teams() {
  const { league, fault } = useLeague();
  const [showsAll, setShowsAll] = useState(false);
  const [pages, setPages] = useState(1);
  const teams = tablesOf(league.settings, "team");
  const used = teams.flatMap((team) => Object.keys(team));
  const columns = [...new Set(["name", ...(showsAll ? ALL_COLUMNS : KINDS[league.kind].teamColumns), ...used])];
  const isShown = (index: number) =>
    index < pages * ROWS_A_PAGE || (fault?.place?.table === "team" && fault.place.index === index);
  return (
    <section class="card stack">
      <div class="row ends">
        <h2>{counted(teams.length, "team")}</h2>
        <Check label="Show every column" checked={showsAll} onChange={setShowsAll} />
      </div>
      {columns.includes("ground") && (
        <p class="faint small">Teams that name the same ground share it, and are never at home at once.</p>
      )}
      <Scroller label="Teams">
        <table class="teams">
          <thead>
            <tr>
              {columns.map((key) => (
                <th key={key}>{specOf("team", key).label}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {teams.map((team, index) => {
              const at = { table: "team", index } as const;
              const name = team.name?.[0] ?? `team ${index + 1}`;
              return (
                isShown(index) && (
                  <tr key={index}>
                    {columns.map((key) => (
                      <td key={key}>
                        <Setting at={at} name={key} cellLabel={`${specOf("team", key).label} of ${name}`} />
                        {key === "name" && <TableFault at={at} />}
                      </td>
                    ))}
                    <td>
                      <Remove at={at} what={name} />
                    </td>
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {teams.length > pages * ROWS_A_PAGE && <button onClick={() => setPages(pages + 1)}>Show more teams</button>}
      <AddTeams />
    </section>
  );
}

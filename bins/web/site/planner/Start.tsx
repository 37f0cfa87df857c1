// The planner's first screen: the leagues in this browser, and how to begin another.

import { useState } from "preact/hooks";
import { readFile } from "../shared/files";
import { useAction } from "../shared/jobs";
import { Store, useStore } from "../shared/store";
import { FileButton, Problem } from "../shared/widgets";
import { counted } from "../shared/words";
import { clerk } from "./engines";
import { type KindName, kindOf, KINDS, started } from "./kinds";
import { createLeague, exists, leagueIds, leagueStore, nameOf } from "./league";
import { tablesOf } from "./settings";

const EXAMPLE = `Team\tGround
Abbey Rovers\tMill Lane
Abbey Rovers Reserves\tMill Lane
Brook Street\tThe Rec
Castle United\tCastle Park
Dockers\tQuayside
Eastfield\tThe Rec
Fox & Hounds\tChurch Field
Grange Athletic\tGrange Road`;

const draft = new Store<{ kind: KindName; teams: string }>("planner", { kind: "weekly", teams: "" });

/** Opens a team list as a league of the chosen kind, or a league file or a backup as it is. */
async function begin(bytes: Uint8Array, extension: string, name: string) {
  const { settings, schedule, notices } = await clerk.run((planner) =>
    planner.open_league(bytes, extension, navigator.language),
  );
  const isList =
    !["toml", "json"].includes(extension) &&
    Object.entries(settings).every(
      ([table, all]) => table === "team" || all.every((fields) => Object.keys(fields).length === 0),
    );
  const kind = isList ? draft.state.kind : kindOf(settings);
  const id = createLeague({
    kind,
    settings: isList ? started(settings, kind, name) : settings,
    schedule: schedule ?? undefined,
    // The page asks for a plain list, which needs no remark.
    notices: notices.filter((notice) => !notice.startsWith("there is no header")),
    isBackedUp: extension === "json",
  });
  location.hash = id;
}

function Saved() {
  const [ids, setIds] = useState(leagueIds);
  if (ids.length === 0) return null;
  return (
    <section class="card stack tight">
      <h2>Your leagues</h2>
      <ul class="leagues">
        {ids.map((id) => {
          const store = leagueStore(id);
          const name = exists(store) ? nameOf(store.state) : "A league that cannot be read here";
          const remove = () => {
            if (
              !confirm(
                `Delete ${name} from this browser?${store.state.isBackedUp ? "" : " It has changes that are in no backup."}`,
              )
            )
              return;
            store.remove();
            setIds(leagueIds());
          };
          return (
            <li key={id} class="row ends">
              <span>
                <a href={`#${id}`}>{name}</a>{" "}
                <span class="faint small">{counted(tablesOf(store.state.settings, "team").length, "team")}</span>
              </span>
              <button class="quiet" aria-label={`Delete ${name}`} onClick={remove}>
                Delete
              </button>
            </li>
          );
        })}
      </ul>
      <p class="faint small">
        They are kept in this browser alone, which may clear its storage. A backup keeps one safe.
      </p>
    </section>
  );
}

export function Start() {
  const { kind, teams } = useStore(draft);
  const action = useAction();
  const beginWithList = async (list: string) => {
    if (list.trim() === "") throw new Error("type or paste your teams first");
    await begin(new TextEncoder().encode(list), "csv", "My league");
    if (list === teams) draft.set({ teams: "" });
  };
  const open = async (file: File) => {
    const { bytes, extension, stem } = await readFile(file);
    await begin(bytes, extension, stem);
  };
  return (
    <div class="stack">
      <h1>League planner</h1>
      <Saved />
      <section class="card stack">
        <h2>Start a league</h2>
        <fieldset class="field">
          <legend>What kind is it?</legend>
          <div class="kinds">
            {Object.entries(KINDS).map(([name, { title, about }]) => (
              <label key={name}>
                <input
                  type="radio"
                  name="kind"
                  checked={name === kind}
                  onChange={() => draft.set({ kind: name as KindName })}
                />
                <span>
                  <strong>{title}</strong> <span class="faint small">{about}</span>
                </span>
              </label>
            ))}
          </div>
        </fieldset>
        <div class="field">
          <label for="teams">Your teams</label>
          <textarea
            id="teams"
            rows={9}
            value={teams}
            spellcheck={false}
            aria-describedby="teams-hint"
            aria-invalid={action.error !== undefined}
            onInput={(event) => draft.set({ teams: event.currentTarget.value }, { isQuiet: true })}
          />
          <span id="teams-hint" class="faint small">
            One on each line. Or paste from a spreadsheet, with headings such as Team, Division, Ground and Night.
          </span>
        </div>
        <Problem of={action} />
        <div class="row">
          <button class="primary" disabled={action.isBusy} onClick={() => action.start(() => beginWithList(teams))}>
            Set up the season
          </button>
          <FileButton onOpen={(file) => action.start(() => open(file))}>Open a list, league or backup</FileButton>
          {teams === "" && (
            <button
              onClick={() =>
                draft.set({ teams: kind === "weekly" || kind === "nights" ? EXAMPLE : EXAMPLE.replace(/\t.*/g, "") })
              }
            >
              Try an example
            </button>
          )}
        </div>
      </section>
    </div>
  );
}

import { useState } from "preact/hooks";
import type { Output, Schedule, Settings } from "../../../generated/planner";
import { download, readFile } from "../../shared/files";
import { useAction } from "../../shared/jobs";
import { FileButton, Note, Problem, Select } from "../../shared/widgets";
import { useLeague } from "../context";
import { today } from "../dates";
import { clerk } from "../engines";
import { plain } from "../fields";
import { type LeagueStore, mayReplaceSeason, nameOf } from "../league";
import { namesIn } from "../settings";

/** Each with its title, the end of its file's name, and what is asked of the library. */
const FILES: [string, string, Output][] = [
  ["Web page", ".html", { kind: "season", extension: "html" }],
  ["Excel workbook", ".xlsx", { kind: "season", extension: "xlsx" }],
  ["CSV", ".csv", { kind: "season", extension: "csv" }],
  ["Calendar", ".ics", { kind: "season", extension: "ics" }],
  ["Cards to print", " cards.html", { kind: "cards" }],
  ["Tables as CSV", " tables.csv", { kind: "tables" }],
  ["JSON", ".json", { kind: "season", extension: "json" }],
  ["RobinX", ".xml", { kind: "season", extension: "xml" }],
];
const PLATFORMS = [
  ["full-time", "FA Full-Time"],
  ["teamsnap", "TeamSnap"],
  ["sportsengine", "SportsEngine"],
  ["topscore", "TopScore"],
] as const;

const markPublished = (store: LeagueStore) => store.set({ isDraft: false }, { isQuiet: true });

function PlayersLink({ schedule }: { schedule: Schedule }) {
  const {
    store,
    league: { settings },
  } = useLeague();
  const action = useAction();
  const [made, setMade] = useState<{ settings: Settings; schedule: Schedule; address: string }>();
  const [isCopied, setCopied] = useState(false);
  const address = made?.schedule === schedule && made.settings === settings ? made.address : undefined;
  const make = async () => {
    const fragment = await clerk.run((planner) => planner.write_link(settings, schedule, today()));
    markPublished(store);
    setMade({ settings, schedule, address: new URL(`../season/#${fragment}`, location.href).href });
    setCopied(false);
  };
  return (
    <section class="card stack">
      <h2>A link for the players</h2>
      <p>
        It shows the games and the tables, and lets each player pick their team and get its calendar. The season is
        inside the link, so no server holds it. Send a new link after each change.
      </p>
      <Problem of={action} reword={plain} />
      {address ? (
        <div class="row controls">
          <div class="field">
            <label for="link">The link</label>
            <input id="link" readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
          </div>
          <button
            class="primary"
            onClick={() => action.start(() => navigator.clipboard.writeText(address).then(() => setCopied(true)))}
          >
            {isCopied ? "Copied" : "Copy"}
          </button>
          <a href={address} target="_blank">
            See it
          </a>
        </div>
      ) : (
        <div>
          <button class="primary" onClick={() => action.start(make)}>
            Make the link
          </button>
        </div>
      )}
    </section>
  );
}

function Downloads({ schedule }: { schedule: Schedule }) {
  const { store, league } = useLeague();
  const teams = namesIn(league.settings, "team", "name");
  const [team, setTeam] = useState(teams[0] ?? "");
  const [layout, setLayout] = useState<string>(PLATFORMS[0][0]);
  const action = useAction();
  const save = (name: string, output: Output) =>
    action.start(async () => {
      download(name, await clerk.run((planner) => planner.export_file(league.settings, schedule, output)));
      markPublished(store);
    });
  return (
    <section class="card stack">
      <h2>Download the season</h2>
      <Problem of={action} reword={plain} />
      <div class="row">
        {FILES.map(([title, ending, output]) => (
          <button key={title} onClick={() => save(nameOf(league) + ending, output)}>
            {title}
          </button>
        ))}
      </div>
      <div class="row controls">
        <Select label="One team" options={teams.map((name) => [name, name])} value={team} onChange={setTeam} />
        <button onClick={() => save(`${team}.ics`, { kind: "team_calendar", team })}>Its calendar</button>
      </div>
      <div class="row controls">
        <Select label="A league platform" options={PLATFORMS} value={layout} onChange={setLayout} />
        <button onClick={() => save(`${nameOf(league)} ${layout}.csv`, { kind: "platform", layout })}>
          Its import file
        </button>
      </div>
    </section>
  );
}

function Exchange() {
  const { store, league } = useLeague();
  const action = useAction();
  const [notices, setNotices] = useState<string[]>();
  const saveLeague = async () =>
    download(`${nameOf(league)}.toml`, await clerk.run((planner) => planner.league_file(league.settings)));
  const open = async (file: File) => {
    setNotices(undefined);
    const { bytes, extension } = await readFile(file);
    const opened = await clerk.run((planner) =>
      planner.open_schedule(league.settings, bytes, extension, navigator.language),
    );
    if (!mayReplaceSeason(league)) return;
    store.set({ schedule: opened.schedule, proof: undefined, isDraft: false, untold: undefined, isBackedUp: false });
    setNotices(opened.notices);
  };
  return (
    <section class="card stack">
      <h2>Spreadsheets and the command</h2>
      <p>
        A workbook or CSV that you have edited can come back, and so can a schedule that was made elsewhere. The league
        file has the settings, for the <code>calendar</code> command.
      </p>
      <Problem of={action} reword={plain} />
      {notices && (
        <Note tone="good">{["The schedule is open", ...notices].map((notice) => plain(notice)).join(" ")}</Note>
      )}
      <div class="row">
        <FileButton onOpen={(file) => action.start(() => open(file))}>Open a schedule</FileButton>
        <button onClick={() => action.start(saveLeague)}>League file</button>
      </div>
    </section>
  );
}

/** Every way in which a season leaves the page, or comes back to it. */
export function Publish() {
  const { schedule } = useLeague().league;
  return (
    <div class="columns">
      {schedule && <PlayersLink schedule={schedule} />}
      {schedule && <Downloads schedule={schedule} />}
      <Exchange />
    </div>
  );
}

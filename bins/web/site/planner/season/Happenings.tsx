// What commonly happens in a season, each with the change that records it.

import { useState } from "preact/hooks";
import type { Game, Schedule } from "../../../generated/planner";
import { Note, Select } from "../../shared/widgets";
import { useLeague } from "../context";
import { fullDay, today } from "../dates";
import { changeSchedule, changeSettings, mapGames } from "../league";
import { namesIn, tablesOf, withTables, withValues } from "../settings";
import { distinct, hasScore, isOff } from "./games";

interface Props {
  schedule: Schedule;
  /** Takes what has been recorded, in words. */
  onDone: (what: string) => void;
}

const isToCome = (game: Game) => !hasScore(game) && !isOff(game);
const asOptions = (values: string[]) => values.map((each) => [each, each] as const);

function DayOff({ schedule, onDone }: Props) {
  const { store } = useLeague();
  const days = distinct(schedule.games.filter(isToCome).map((game) => game.date)).sort();
  const [picked, setPicked] = useState("");
  const day = days.includes(picked) ? picked : days[0];
  if (day === undefined) return null;
  const postpone = () => {
    changeSchedule(store, (latest) =>
      mapGames(latest, (game) => (game.date === day && isToCome(game) ? { ...game, status: "postponed" } : game)),
    );
    onDone(`The games of ${fullDay(day)} are postponed. Now find the smallest repair.`);
  };
  return (
    <div class="row controls">
      <Select
        label="A day is called off"
        options={days.map((each) => [each, fullDay(each)])}
        value={day}
        onChange={setPicked}
      />
      <button onClick={postpone}>Postpone its games</button>
    </div>
  );
}

/** A league with dates records the team's last day. One without has nowhere to, so its games are cancelled instead. */
function Withdrawal({ schedule, onDone }: Props) {
  const { store, league } = useLeague();
  const isDated = schedule.games.some((game) => game.date !== undefined);
  const teams = namesIn(league.settings, "team", "name");
  const [team, setTeam] = useState(teams[0] ?? "");
  const [last, setLast] = useState(isDated ? today() : "0");
  const setLastDay = () => {
    changeSettings(store, (settings) => {
      const index = tablesOf(settings, "team").findIndex((fields) => fields.name?.[0] === team);
      return index < 0 ? settings : withValues(settings, { table: "team", index }, "until", [last]);
    });
    onDone(`${team} withdraws after ${fullDay(last)}. Now find the smallest repair.`);
  };
  const cancelLaterGames = () => {
    const isLost = (game: Game) =>
      [game.home, game.away].includes(team) && (game.round ?? 0) > Number(last) && !hasScore(game);
    changeSchedule(store, (latest) =>
      mapGames(latest, (game) => (isLost(game) ? { ...game, status: "cancelled" } : game)),
    );
    onDone(`The games of ${team} after round ${last} are cancelled, but for any with a score.`);
  };
  return (
    <div class="row controls">
      <Select label="A team withdraws" options={asOptions(teams)} value={team} onChange={setTeam} />
      <div class="field">
        <label for="last-day">{isDated ? "Its last day" : "Its last round"}</label>
        <input
          id="last-day"
          {...(isDated ? { type: "date" } : { type: "number", min: 0 })}
          value={last}
          onInput={(event) => setLast(event.currentTarget.value)}
        />
      </div>
      <button disabled={last === ""} onClick={isDated ? setLastDay : cancelLaterGames}>
        Withdraw it
      </button>
    </div>
  );
}

/** A team that joins late, in a place of its own or in another's. */
function Arrival({ schedule, onDone }: Props) {
  const { store, league } = useLeague();
  const divisions = namesIn(league.settings, "team", "division");
  const teams = namesIn(league.settings, "team", "name");
  const [team, setTeam] = useState({ name: "", ground: "", from: today(), replaces: "", division: divisions[0] ?? "" });
  if (!schedule.games.some((game) => game.date !== undefined)) return null;
  const add = () => {
    // A team that replaces another is in that one's division.
    const given = Object.entries({ ...team, division: team.replaces ? "" : team.division });
    const fields = Object.fromEntries(
      given.filter(([, value]) => value.trim()).map(([key, value]) => [key, [value.trim()]]),
    );
    changeSettings(store, (settings) => withTables(settings, "team", [fields]));
    onDone(`${team.name} joins on ${fullDay(team.from)}. Now find the smallest repair.`);
    setTeam({ ...team, name: "", ground: "", replaces: "" });
  };
  const field = (key: keyof typeof team, label: string, type: "text" | "date" = "text") => (
    <div class="field">
      <label for={`arrival-${key}`}>{label}</label>
      <input
        id={`arrival-${key}`}
        {...({ type } as { type: "text" })}
        value={team[key]}
        onInput={(event) => setTeam({ ...team, [key]: event.currentTarget.value })}
      />
    </div>
  );
  return (
    <details>
      <summary>A team joins</summary>
      <div class="fields">
        {field("name", "Its name")}
        {field("ground", "Its ground")}
        {field("from", "Its first day", "date")}
        <Select
          label="In place of"
          options={[["", "Nobody"], ...asOptions(teams)]}
          value={team.replaces}
          onChange={(replaces) => setTeam({ ...team, replaces })}
        />
        {divisions.length > 0 && !team.replaces && (
          <Select
            label="Its division"
            options={asOptions(divisions)}
            value={team.division}
            onChange={(division) => setTeam({ ...team, division })}
          />
        )}
      </div>
      <button disabled={team.name.trim() === "" || team.from === ""} onClick={add}>
        Add it
      </button>
    </details>
  );
}

export function Happenings({ schedule }: { schedule: Schedule }) {
  const { id } = useLeague();
  const [done, setDone] = useState("");
  return (
    <section class="card stack">
      <h2>What has happened?</h2>
      <DayOff schedule={schedule} onDone={setDone} />
      <Withdrawal schedule={schedule} onDone={setDone} />
      <Arrival schedule={schedule} onDone={setDone} />
      {done && <Note>{done}</Note>}
      <p class="faint small">
        To postpone or move one game, change it under <a href={`#${id}/season`}>Season</a>. For a lost ground, add a
        rule under <a href={`#${id}/setup`}>Set-up</a>.
      </p>
    </section>
  );
}

// What commonly happens in a season, each with the change that records it.

import { useState } from "preact/hooks";
import type { Game, Schedule } from "../../../generated/planner";
import { Note, Select } from "../../shared/widgets";
import { useLeague } from "../context";
import { fullDay, today } from "../dates";
import { changeSchedule, changeSettings, mapGames } from "../league";
import { namesIn, tablesOf, withValues } from "../settings";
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

export function Happenings({ schedule }: { schedule: Schedule }) {
  const { id } = useLeague();
  const [done, setDone] = useState("");
  return (
    <section class="card stack">
      <h2>What has happened?</h2>
      <DayOff schedule={schedule} onDone={setDone} />
      <Withdrawal schedule={schedule} onDone={setDone} />
      {done && <Note>{done}</Note>}
      <p class="faint small">
        To postpone or move one game, change it under <a href={`#${id}/season`}>Season</a>. For a lost ground, add a
        rule under <a href={`#${id}/setup`}>Set-up</a>. For a new team, add it there with the day that it joins, and any
        team that it replaces.
      </p>
    </section>
  );
}

// Upkeep: saying what has happened, and mending the season after it.

import { useEffect, useState } from "preact/hooks";
import type { Change, Ending, Schedule, Settings } from "../../../generated/planner";
import { randomSeed } from "../../shared/engine";
import { useAction } from "../../shared/jobs";
import { Check, Note, Problem, Scroller, Select, Working } from "../../shared/widgets";
import { counted } from "../../shared/words";
import { useLeague } from "../context";
import { fullDay, today } from "../dates";
import { newEngine } from "../engines";
import { plain } from "../fields";
import { Setback } from "../Findings";
import { changeSchedule, changeSettings, mapGames } from "../league";
import { namesIn, tablesOf, withValues } from "../settings";
import { distinct, hasScore, isOff, placeOf, titleOf, whenOf } from "./games";

const mender = newEngine();
const REPAIR_SECONDS = 20;

function Happenings({ schedule }: { schedule: Schedule }) {
  const { id, store, league } = useLeague();
  const days = distinct(
    schedule.games.filter((game) => !hasScore(game) && !isOff(game)).map((game) => game.date),
  ).sort();
  const teams = namesIn(league.settings, "team", "name");
  const [pickedDay, setDay] = useState("");
  const [team, setTeam] = useState(teams[0] ?? "");
  const [lastDay, setLastDay] = useState(today);
  const [done, setDone] = useState("");
  const day = days.includes(pickedDay) ? pickedDay : days[0];
  const postpone = () => {
    changeSchedule(store, (latest) =>
      mapGames(latest, (game) =>
        game.date === day && !hasScore(game) && !isOff(game) ? { ...game, status: "postponed" } : game,
      ),
    );
    setDone(`The games of ${fullDay(day ?? "")} are postponed. Now find the smallest repair.`);
  };
  const withdraw = () => {
    changeSettings(store, (settings) => {
      const index = tablesOf(settings, "team").findIndex((fields) => fields.name?.[0] === team);
      return index < 0 ? settings : withValues(settings, { table: "team", index }, "until", [lastDay]);
    });
    setDone(`${team} withdraws after ${fullDay(lastDay)}. Now find the smallest repair.`);
  };
  return (
    <section class="card stack">
      <h2>What has happened?</h2>
      {day !== undefined && (
        <>
          <div class="row controls">
            <Select
              label="A day is called off"
              options={days.map((each) => [each, fullDay(each)])}
              value={day}
              onChange={setDay}
            />
            <button onClick={postpone}>Postpone its games</button>
          </div>
          <div class="row controls">
            <Select
              label="A team withdraws"
              options={teams.map((each) => [each, each])}
              value={team}
              onChange={setTeam}
            />
            <div class="field">
              <label for="last-day">Its last day</label>
              <input
                id="last-day"
                type="date"
                value={lastDay}
                onInput={(event) => setLastDay(event.currentTarget.value)}
              />
            </div>
            <button disabled={lastDay === ""} onClick={withdraw}>
              Withdraw it
            </button>
          </div>
        </>
      )}
      {done && <Note>{done}</Note>}
      <p class="faint small">
        To postpone or move one game, change it under <a href={`#${id}/season`}>Season</a>. For a lost ground, add a
        rule under <a href={`#${id}/setup`}>Set-up</a>. For a new team, add it there with the day that it joins, and any
        team that it replaces.
      </p>
    </section>
  );
}

function Changes({ changes }: { changes: Change[] }) {
  return (
    <Scroller label="Changes">
      <table>
        <thead>
          <tr>
            <th>Game</th>
            <th>Was</th>
            <th>Now</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ before, after, is_cancellation, alternatives }, index) => (
            <tr key={index}>
              <th scope="row">{titleOf(after)}</th>
              <td>
                {before
                  ? `${whenOf(before)}${titleOf(before) === titleOf(after) ? "" : `, as ${titleOf(before)}`}`
                  : "missing"}
              </td>
              <td>
                {is_cancellation ? "cancelled" : [whenOf(after), placeOf(after)].filter(Boolean).join(", ")}
                {alternatives.length > 0 && <p class="faint small">Also free: {alternatives.map(whenOf).join("; ")}</p>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface Proposal {
  settings: Settings;
  schedule: Schedule;
  ending: Ending;
}

export function Repair({ schedule }: { schedule: Schedule }) {
  const { store, league } = useLeague();
  const { settings } = league;
  const isDated = schedule.games.some((game) => game.date !== undefined);
  const [from, setFrom] = useState(today);
  const [played, setPlayed] = useState(0);
  const [mayExtend, setMayExtend] = useState(false);
  const [proposal, setProposal] = useState<Proposal>();
  const action = useAction();
  useEffect(() => () => mender.stop(), []);
  const find = async () => {
    setProposal(undefined);
    const scope = { today: isDated && from ? from : null, played_rounds: played, may_extend: mayExtend };
    const ending = await mender.run((planner) =>
      planner.repair(settings, schedule, scope, { seconds: REPAIR_SECONDS, seed: randomSeed() }),
    );
    setProposal({ settings, schedule, ending });
  };
  // A proposal holds only for the league that it was made for.
  const ending = proposal?.settings === settings && proposal.schedule === schedule ? proposal.ending : undefined;
  const accept = (mended: Schedule, messages: string) =>
    store.update((latest) =>
      latest.settings === settings && latest.schedule === schedule
        ? { ...latest, schedule: mended, isDraft: false, messages, proof: undefined, isBackedUp: false }
        : latest,
    );
  return (
    <>
      <div class="columns">
        <Happenings schedule={schedule} />
        <section class="card stack">
          <h2>Mend the season</h2>
          <p>
            This finds dates for postponed games, and meets any new rules, by moving the fewest games. It never moves
            one that has a score or that you moved yourself, and you see the changes first.
          </p>
          <div class="row controls">
            <div class="field">
              <label for="repair-from">{isDated ? "Move nothing before" : "Rounds already played"}</label>
              {isDated ? (
                <input
                  id="repair-from"
                  type="date"
                  value={from}
                  onInput={(event) => setFrom(event.currentTarget.value)}
                />
              ) : (
                <input
                  id="repair-from"
                  type="number"
                  min={0}
                  value={played}
                  onInput={(event) => setPlayed(Math.max(0, Math.floor(event.currentTarget.valueAsNumber) || 0))}
                />
              )}
            </div>
            {isDated && <Check label="Allow weeks after the last round" checked={mayExtend} onChange={setMayExtend} />}
          </div>
          {action.isBusy ? (
            <Working onStop={() => mender.stop()}>Looking for the smallest repair…</Working>
          ) : (
            <div>
              <button class="primary" onClick={() => action.start(find)}>
                Find the smallest repair
              </button>
            </div>
          )}
          <Problem of={action} reword={plain} />
        </section>
      </div>
      {ending && <Setback ending={ending} what="repair" />}
      {ending?.outcome === "solved" && ending.changes.length === 0 && (
        <Note tone="good">Every game can stay where it is.</Note>
      )}
      {ending?.outcome === "solved" && ending.changes.length > 0 && (
        <section class="card stack">
          <div class="row ends">
            <h2>
              {counted(ending.changes.length, "game changes", "games change")}{" "}
              <span class="faint">
                {ending.is_optimal ? "Proved: no repair moves fewer." : "Not proved the fewest."}
              </span>
            </h2>
            <button
              class="primary"
              onClick={() => accept(ending.season.schedule, ending.messages.map(({ text }) => text).join("\n\n"))}
            >
              Accept the changes
            </button>
          </div>
          <Changes changes={ending.changes} />
        </section>
      )}
      {league.messages && (
        <div class="card field">
          <label for="messages">What to tell each team about the last repair</label>
          <textarea id="messages" readOnly rows={10} value={league.messages} />
        </div>
      )}
    </>
  );
}

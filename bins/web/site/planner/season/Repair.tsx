// Mending the season after what has happened to it.

import { proxy } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { Candidate, Change, Ending, Schedule, Settings } from "../../../generated/planner";
import { randomSeed } from "../../shared/engine";
import { useAction } from "../../shared/jobs";
import { Check, Note, Problem, Scroller, Select, Working } from "../../shared/widgets";
import { counted } from "../../shared/words";
import { useLeague } from "../context";
import { today } from "../dates";
import { newEngine } from "../engines";
import { plain } from "../fields";
import { Setback } from "../Findings";
import { TIME_LIMITS } from "../search";
import { placeOf, titleOf, whenOf } from "./games";
import { Happenings } from "./Happenings";
import { Messages } from "./Messages";

const mender = newEngine();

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
                {before?.date && after.date && after.date < before.date && (
                  <>
                    {" "}
                    <span class="status small">brought forward</span>
                  </>
                )}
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
  const [seconds, setSeconds] = useState<string>("30");
  const [proposal, setProposal] = useState<Proposal>();
  const action = useAction();
  useEffect(() => () => mender.stop(), []);
  const find = async () => {
    setProposal(undefined);
    const scope = { today: isDated && from ? from : null, played_rounds: played, may_extend: mayExtend };
    const effort = { seconds: Number(seconds), seed: randomSeed() };
    const propose = (ending: Ending) => setProposal({ settings, schedule, ending });
    let isOver = false;
    // Each repair on the way is proposed at once, so a search that is stopped leaves its best.
    const onFind = (season: Candidate) =>
      isOver || propose({ outcome: "solved", season, is_optimal: false, lower_bound: 0 });
    const ending = await mender.run((planner) => planner.repair(settings, schedule, scope, effort, proxy(onFind)));
    isOver = true;
    propose(ending);
  };
  // A proposal holds only for the league that it was made for.
  const ending = proposal?.settings === settings && proposal.schedule === schedule ? proposal.ending : undefined;
  const best = ending?.outcome === "solved" ? ending.season : undefined;
  const accept = ({ schedule: mended, messages }: Candidate) =>
    store.update((latest) => {
      if (latest.settings !== settings || latest.schedule !== schedule) return latest;
      const untold = [...(latest.untold ?? []), ...messages];
      return { ...latest, schedule: mended, isDraft: false, untold, proof: undefined, isBackedUp: false };
    });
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
            <Select label="Search for at most" options={TIME_LIMITS} value={seconds} onChange={setSeconds} />
          </div>
          {action.isBusy ? (
            <Working onStop={() => mender.stop()} stopTitle={best ? "Stop, and see this one" : "Stop"}>
              {best
                ? `Improving the repair: ${counted(best.changes.length, "change")} so far.`
                : "Looking for a repair…"}
            </Working>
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
      {!action.isBusy && best?.changes.length === 0 && <Note tone="good">Every game can stay where it is.</Note>}
      {!action.isBusy && ending?.outcome === "solved" && ending.season.changes.length > 0 && (
        <section class="card stack">
          <div class="row ends">
            <h2>
              {counted(ending.season.changes.length, "game changes", "games change")}{" "}
              <span class="faint">
                {ending.is_optimal ? "Proved: no repair moves fewer." : "Not proved the fewest."}
              </span>
            </h2>
            <button class="primary" onClick={() => accept(ending.season)}>
              Accept the changes
            </button>
          </div>
          <Changes changes={ending.season.changes} />
        </section>
      )}
      <Messages />
    </>
  );
}

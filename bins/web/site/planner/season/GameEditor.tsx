import { useCallback, useMemo, useState } from "preact/hooks";
import type { Game, Schedule, Violation } from "../../../generated/planner";
import { useAnswer } from "../../shared/jobs";
import { Check, Dialog, Note, Problem, Select } from "../../shared/widgets";
import { useLeague } from "../context";
import { clerk } from "../engines";
import { plain } from "../fields";
import { Violations } from "../Findings";
import { changeSchedule, withCells } from "../league";
import { hasScore, titleOf } from "./games";

const STATUSES = [
  ["", "As planned"],
  ["postponed", "Postponed: needs a date"],
  ["fixed", "Fixed: never move it"],
  ["awarded", "Awarded without play"],
  ["cancelled", "Cancelled"],
] as const;

/** A game with its hosts swapped goes to the new host's ground, which an empty cell stands for. */
const swapped = (game: Game): Partial<Game> => ({
  home: game.away,
  away: game.home,
  ground: undefined,
  pitch: undefined,
  revision: game.revision + 1,
});

function edited(schedule: Schedule, game: Game, cells: Partial<Game>, swapsHosts: boolean): Schedule {
  // Subscribed calendars take an update only if its revision is higher than the last one's.
  const changed = withCells(schedule, game, {
    ...cells,
    revision: game.revision + 1,
    ...(swapsHosts && swapped(game)),
  });
  const back = schedule.games.find((other) => other.home === game.away && other.away === game.home && !hasScore(other));
  return swapsHosts && back ? withCells(changed, back, swapped(back)) : changed;
}

interface Props {
  schedule: Schedule;
  game: Game;
  /** What the season breaks already. */
  known: Violation[];
  onClose: () => void;
}

/** Changes one game, and shows what that would break before it is saved. */
export function GameEditor({ schedule, game, known, onClose }: Props) {
  const { store, league } = useLeague();
  const [cells, setCells] = useState<Partial<Game>>({});
  const [swapsHosts, setSwapsHosts] = useState(false);
  const isChanged = swapsHosts || Object.keys(cells).length > 0;
  const trial = useMemo(() => edited(schedule, game, cells, swapsHosts), [schedule, game, cells, swapsHosts]);
  const check = useCallback(
    () => clerk.run((planner) => planner.review(league.settings, trial)),
    [league.settings, trial],
  );
  const review = useAnswer(isChanged ? check : undefined);
  const fresh = review.value?.violations.filter(
    (one) => !known.some((other) => one.rule === other.rule && one.detail === other.detail),
  );

  const now = { ...game, ...cells };
  const set = (more: Partial<Game>) => setCells({ ...cells, ...more });
  const field = (
    label: string,
    type: "date" | "time" | "text" | "number",
    value: string | number | undefined,
    onInput: (text: string | undefined) => void,
  ) => (
    <div class="field">
      <label for={`game-${label}`}>{label}</label>
      <input
        id={`game-${label}`}
        {...({ type } as { type: "text" })}
        value={value ?? ""}
        onInput={(event) => onInput(event.currentTarget.value || undefined)}
      />
    </div>
  );
  const status = now.status ?? "";
  const save = () => {
    changeSchedule(store, (latest) => edited(latest, game, cells, swapsHosts));
    onClose();
  };
  return (
    <Dialog title={titleOf(game)} onClose={onClose}>
      <div class="stack">
        <div class="fields">
          {game.date !== undefined || game.date_tbc
            ? field("Date", "date", now.date, (date) =>
                set({
                  date,
                  date_tbc: date === undefined,
                  ...(date && game.status === "postponed" && { status: undefined }),
                }),
              )
            : field("Round", "number", now.round, (round) =>
                // A stamp does not show a change of round, so only this status keeps a repair from undoing it.
                set({ status: "fixed", round: round ? Math.max(0, Math.floor(Number(round))) : undefined }),
              )}
          {now.date !== undefined &&
            field("Time", "time", now.kick_off, (kick_off) => set({ kick_off, time_tbc: false }))}
          {!swapsHosts && field("Ground", "text", now.ground, (ground) => set({ ground }))}
          {!swapsHosts && field("Pitch", "text", now.pitch, (pitch) => set({ pitch }))}
          <Select<string>
            label="Status"
            options={STATUSES.some(([name]) => name === status) ? STATUSES : [...STATUSES, [status, status]]}
            value={status}
            onChange={(chosen) => set({ status: chosen || undefined })}
          />
        </div>
        {!game.event && !hasScore(game) && (
          <Check label="Swap hosts, in this game and its return" checked={swapsHosts} onChange={setSwapsHosts} />
        )}
        <Problem of={review} reword={plain} />
        {fresh?.length === 0 && <Note tone="good">This breaks nothing.</Note>}
        {fresh && fresh.length > 0 && (
          <Note tone={fresh.some((violation) => violation.is_hard) ? "bad" : "plain"}>
            <p>This would go against:</p>
            <Violations all={fresh} />
          </Note>
        )}
        <div class="row">
          <button class="primary" disabled={review.isPending || !review.value} onClick={save}>
            Save
          </button>
          <button onClick={onClose}>Cancel</button>
        </div>
      </div>
    </Dialog>
  );
}

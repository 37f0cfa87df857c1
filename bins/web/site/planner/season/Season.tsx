import { useState } from "preact/hooks";
import type { Game, Review, Schedule } from "../../../generated/planner";
import { Note } from "../../shared/widgets";
import { counted } from "../../shared/words";
import { useLeague } from "../context";
import { plain } from "../fields";
import { Violations } from "../Findings";
import { Browser } from "./Browser";
import { GameEditor } from "./GameEditor";
import { isOff } from "./games";

/** What the checker says of the season as it now is. */
export function Verdict({ review, schedule }: { review: Review; schedule: Schedule }) {
  const { id, league } = useLeague();
  const broken = review.violations.filter((violation) => violation.is_hard);
  const wishes = review.violations.filter((violation) => !violation.is_hard);
  const waiting = schedule.games.filter((game) => isOff(game) && !/^(cancel|void)/i.test(game.status ?? "")).length;
  const mend = <a href={`#${id}/changes`}>Mend the season</a>;
  return (
    <Note tone={broken.length > 0 ? "bad" : "good"}>
      {broken.length > 0 ? (
        <>
          <p>
            <strong>The season breaks {broken.length > 1 ? "some rules" : "a rule"}.</strong> {mend}
          </p>
          <Violations all={broken} />
        </>
      ) : (
        <p>
          <strong>Checked against every rule.</strong> {counted(schedule.games.length, "game")}, with{" "}
          <a href={`#${id}/fairness`}>{counted(review.breaks, "break")}</a>. {league.proof}
        </p>
      )}
      {waiting > 0 && (
        <p>
          {counted(waiting, "game waits", "games wait")} for a date. {broken.length === 0 && mend}
        </p>
      )}
      {/* The notice that names the command says what the line above does. */}
      {review.notices
        .filter((notice) => !notice.includes("`reschedule`"))
        .map((notice) => (
          <p key={notice}>{plain(notice)}</p>
        ))}
      {wishes.length > 0 && (
        <details>
          <summary>{counted(wishes.length, "wish is", "wishes are")} not met</summary>
          <Violations all={wishes} />
        </details>
      )}
    </Note>
  );
}

interface Props {
  schedule: Schedule;
  games: Game[];
  review: Review | undefined;
  isSearching: boolean;
}

/** The games, each of which can be changed. */
export function Season({ schedule, games, review, isSearching }: Props) {
  const [editing, setEditing] = useState<Game>();
  return (
    <>
      <Browser games={games} onEdit={isSearching ? undefined : setEditing} />
      {editing && (
        <GameEditor
          schedule={schedule}
          game={editing}
          known={review?.violations ?? []}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

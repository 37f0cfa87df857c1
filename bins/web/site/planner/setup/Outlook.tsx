import type { Inspection } from "../../../generated/planner";
import { Note } from "../../shared/widgets";
import { counted, figure } from "../../shared/words";
import { fullDay } from "../dates";
import { plain } from "../fields";

function showFault() {
  const fault = document.querySelector(".fault");
  fault?.scrollIntoView({ block: "center" });
  fault?.parentElement?.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
}

/** Whether the season fits, before any search. */
export function Outlook({ inspection }: { inspection: Inspection }) {
  if (inspection.kind === "faulty") {
    return (
      <Note tone="bad">
        {plain(inspection.message)}{" "}
        {inspection.place && (
          <button class="quiet" onClick={showFault}>
            Show me
          </button>
        )}
      </Note>
    );
  }
  const { games, rounds, last_day, grounds, shortage, notices } = inspection;
  const [fullest] = grounds;
  return (
    <Note tone={shortage ? "bad" : "good"}>
      <p>
        <strong>{shortage ? "The season does not fit." : "There is room for the season."}</strong>{" "}
        {counted(games, "game")} in {counted(rounds, "round")}
        {last_day && `, ending by ${fullDay(last_day)}`}.{" "}
        {shortage
          ? plain(shortage)
          : fullest &&
            `${fullest.name}${grounds.length > 1 ? ", the fullest ground," : ""} has ${counted(fullest.slots, "slot")} for ${figure(fullest.games)} games.`}
      </p>
      {notices.map((notice) => (
        <p key={notice}>{plain(notice)}</p>
      ))}
    </Note>
  );
}

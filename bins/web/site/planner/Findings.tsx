// What the checker and the search have to say against a season.

import type { Ending, Violation } from "../../generated/planner";
import { Note } from "../shared/widgets";
import { figure } from "../shared/words";
import { plain } from "./fields";

const MAX_LISTED = 12;

export function Violations({ all }: { all: Violation[] }) {
  return (
    <ul>
      {all.slice(0, MAX_LISTED).map(({ rule, detail }, index) => (
        <li key={index}>
          {plain(rule).slice(0, -1)}, but {detail}.
        </li>
      ))}
      {all.length > MAX_LISTED && <li>And {figure(all.length - MAX_LISTED)} more.</li>}
    </ul>
  );
}

/** Why a search gave no `what`, which is "season" or "repair". */
export function Setback({ ending, what }: { ending: Ending; what: string }) {
  if (ending.outcome === "solved") return null;
  if (ending.outcome === "stopped") {
    const broken = ending.violations.filter((violation) => violation.is_hard);
    return (
      <Note tone="bad">
        <p>
          <strong>No {what} was found in the time,</strong> though one may exist.{" "}
          {broken.length > 0 && "The nearest breaks these rules:"}
        </p>
        <Violations all={broken} />
        <p>Search for longer, allow more dates, or make a rule into a wish.</p>
      </Note>
    );
  }
  const { rules, reason, is_minimal } = ending;
  return (
    <Note tone="bad">
      <p>
        <strong>No {what} is possible: proved.</strong>{" "}
        {rules.length > 1 ? "These rules cannot all hold:" : rules.length > 0 && "This rule cannot hold:"}
      </p>
      <ul>
        {rules.map((rule, index) => (
          <li key={index}>{plain(rule)}</li>
        ))}
      </ul>
      {reason && <p>{plain(reason)}</p>}
      {what === "repair" && <p>A later last day or some spare dates, under Set-up, may make room.</p>}
      {rules.length > 1 && (
        <p>{is_minimal && "Without any one of them the others can hold. "}Change one, or make it a wish.</p>
      )}
    </Note>
  );
}

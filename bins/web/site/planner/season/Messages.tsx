// What to tell each team about the repairs, until it has been told.

import { useState } from "preact/hooks";
import { useAction } from "../../shared/jobs";
import { Problem } from "../../shared/widgets";
import { useLeague } from "../context";
import { distinct, inOrder } from "./games";

export function Messages() {
  const { store, league } = useLeague();
  const [copied, setCopied] = useState("");
  const action = useAction();
  const untold = league.untold ?? [];
  if (untold.length === 0) return null;
  const forget = (team: string) =>
    store.update((latest) => ({ ...latest, untold: latest.untold?.filter((message) => message.team !== team) }));
  return (
    <section class="card stack">
      <h2>What to tell each team</h2>
      <Problem of={action} />
      <div class="groups">
        {inOrder(distinct(untold.map(({ team }) => team))).map((team) => {
          const text = untold.flatMap((message) => (message.team === team ? message.text : [])).join("\n\n");
          const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text));
          return (
            <div key={team} class="entry stack tight" role="group" aria-label={`Message for ${team}`}>
              <p class="message small">{text}</p>
              <div class="row">
                <button onClick={() => action.start(copy)}>{copied === text ? "Copied" : "Copy"}</button>
                <button class="quiet" onClick={() => forget(team)}>
                  They have been told
                </button>
              </div>
            </div>
          );
        })}
      </div>
    </section>
  );
}

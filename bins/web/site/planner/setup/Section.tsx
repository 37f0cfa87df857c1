import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../../shared/widgets";
import { useLeague } from "../context";
import { changeSettings } from "../league";
import { type Fields, type Place, type Table, tablesOf, withTables } from "../settings";
import { Remove, TableFault } from "./Setting";

/** A longer list starts folded, and draws only the forms that are opened. */
const MAX_UNFOLDED = 6;

interface Props {
  table: Table;
  title: string;
  about: string;
  addLabel: string;
  /** What a new table may be about. Without any, none can be added. */
  choices: (readonly [string, string])[];
  create: (choice: string) => Fields;
  heading: (fields: Fields) => string;
  form: (at: Place, fields: Fields) => ComponentChildren;
  children?: ComponentChildren;
}

/** The tables of one name, such as the rules, each with its form. */
export function Section({ table, title, about, addLabel, choices, create, heading, form, children }: Props) {
  const { store, league, fault } = useLeague();
  const tables = tablesOf(league.settings, table);
  const [folded, setFolded] = useState(() => new Set(tables.length > MAX_UNFOLDED ? tables.keys() : []));
  const [picked, setPicked] = useState("");
  const choice = choices.some(([name]) => name === picked) ? picked : choices[0]?.[0];
  const unfold = (index: number) => setFolded(new Set([...folded].filter((each) => each !== index)));
  const add = (chosen: string) => {
    unfold(tables.length);
    changeSettings(store, (settings) => withTables(settings, table, [create(chosen)]));
  };
  if (tables.length === 0 && choice === undefined) return null;
  return (
    <section class="card stack">
      <div>
        <h2>{title}</h2>
        <p class="faint small">{about}</p>
      </div>
      {children}
      {tables.map((fields, index) => {
        const at = { table, index };
        const isOpen = !folded.has(index) || (fault?.place?.table === table && fault.place.index === index);
        const gist = Object.entries(fields).flatMap(([key, values]) =>
          key === "kind" || key === "name" ? [] : values,
        );
        return (
          <div key={index} class="entry stack tight" role="group" aria-label={heading(fields)}>
            <div class="row ends">
              <h3>
                {heading(fields)} {!isOpen && <span class="faint small">{gist.join(", ")}</span>}
              </h3>
              <span>
                {!isOpen && (
                  <button class="quiet" onClick={() => unfold(index)}>
                    Edit
                  </button>
                )}
                <Remove at={at} what={heading(fields)} />
              </span>
            </div>
            <TableFault at={at} />
            {isOpen && (
              <div class="fields" onFocusIn={() => folded.has(index) && unfold(index)}>
                {form(at, fields)}
              </div>
            )}
          </div>
        );
      })}
      {choice !== undefined && (
        <div class="row controls">
          <Select label={addLabel} options={choices} value={choice} onChange={setPicked} />
          <button aria-label={`Add to ${title}`} onClick={() => add(choice)}>
            Add
          </button>
        </div>
      )}
    </section>
  );
}

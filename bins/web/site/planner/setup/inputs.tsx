// The controls for each type of setting.

import { useState } from "preact/hooks";
import { Check } from "../../shared/widgets";
import { clockTime, fullDay, isDay, isTime, WEEKDAYS } from "../dates";
import type { FieldSpec } from "../fields";

/** What ties a control to its label and its fault. */
export interface Ties {
  id?: string;
  "aria-label"?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}

interface Props {
  spec: FieldSpec;
  values: string[];
  ties: Ties;
  onChange: (values: string[]) => void;
}

/** A control for one value. A value from a file that it cannot show, such as `7.30pm`, stays as text. */
export function Single({ spec, values, ties, onChange }: Props) {
  const [value = ""] = values;
  if (spec.options) {
    const isOffered = value === "" || spec.options.some(([name]) => name === value);
    return (
      <select {...ties} value={value} onChange={(event) => onChange([event.currentTarget.value])}>
        <option value="">{spec.placeholder}</option>
        {[...spec.options, ...(isOffered ? [] : [[value, value]])]
          .filter(([name, title]) => title !== spec.placeholder || name === value)
          .map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
      </select>
    );
  }
  const shared = {
    ...ties,
    value,
    onInput: (event: { currentTarget: HTMLInputElement }) => onChange([event.currentTarget.value]),
  };
  if (spec.type === "day" && (value === "" || isDay(value))) return <input {...shared} type="date" max="9999-12-31" />;
  if (spec.type === "time" && (value === "" || isTime(value))) return <input {...shared} type="time" />;
  return (
    <input
      {...shared}
      placeholder={spec.placeholder}
      inputMode={spec.type === "number" ? "decimal" : "text"}
      autocomplete="off"
    />
  );
}

/** A list that is typed with commas. */
export function Words({ spec, values, ties, onChange }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...ties}
      value={typed ?? values.join(", ")}
      placeholder={spec.placeholder}
      autocomplete="off"
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onChange(value.split(",").map((item) => item.trim()));
      }}
    />
  );
}

export function Weekdays({ values, onChange }: Props) {
  // A file may have `Thurs` or `thursday`.
  const isIn = (day: string) =>
    values.some((value) => value.slice(0, 3).toLowerCase() === day.slice(0, 3).toLowerCase());
  return (
    <div class="row weekdays">
      {WEEKDAYS.map((day) => (
        <Check
          key={day}
          label={day.slice(0, 3)}
          checked={isIn(day)}
          onChange={(is) => onChange(WEEKDAYS.filter((each) => (each === day ? is : isIn(each))))}
        />
      ))}
    </div>
  );
}

function titleOf(spec: FieldSpec, value: string): string {
  if (spec.type === "day") return value.split(" to ").map(fullDay).join(" to ");
  return spec.type === "time" ? clockTime(value) : (spec.options?.find(([name]) => name === value)?.[1] ?? value);
}

/** A list, with a control that adds to it. What is left in that control is added too, so that it is not lost. */
export function List({ spec, values, ties, onChange }: Props) {
  const [first, setFirst] = useState("");
  const [last, setLast] = useState("");
  const add = () => {
    if (first === "") return;
    onChange([...new Set([...values, last && last !== first ? `${first} to ${last}` : first])]);
    setFirst("");
    setLast("");
  };
  const leave = (event: FocusEvent & { currentTarget: HTMLElement }) => {
    if (!(event.relatedTarget instanceof Node && event.currentTarget.contains(event.relatedTarget))) add();
  };
  const adder = { ...spec, placeholder: "Choose…", options: spec.options?.filter(([name]) => !values.includes(name)) };
  return (
    <div class="stack tight">
      <div class="row" onFocusOut={leave}>
        <Single
          spec={adder}
          values={[first]}
          ties={{ ...ties, "aria-label": `Add to ${spec.label}` }}
          onChange={([value = ""]) => setFirst(value)}
        />
        {spec.hasPeriods && (
          <>
            <span class="faint small">to, for a period,</span>
            <Single
              spec={adder}
              values={[last]}
              ties={{ "aria-label": "Until, for a period" }}
              onChange={([value = ""]) => setLast(value)}
            />
          </>
        )}
        <button disabled={first === ""} onClick={add}>
          Add
        </button>
      </div>
      {values.length > 0 && (
        <ul class="chips">
          {values.map((value) => (
            <li key={value}>
              {titleOf(spec, value)}
              <button
                class="quiet"
                aria-label={`Remove ${titleOf(spec, value)}`}
                onClick={() => onChange(values.filter((each) => each !== value))}
              >
                ✕
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

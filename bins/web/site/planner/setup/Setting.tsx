// One setting, with its label, its hint and any fault.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Settings as LeagueSettings } from "../../../generated/planner";
import { useLeague } from "../context";
import { type FieldSpec, plain, specOf } from "../fields";
import { changeSettings, rename } from "../league";
import { groundsOf, namesIn, type Place, valuesAt, withoutTable, withValues } from "../settings";
import { List, Single, type Ties, Weekdays, Words } from "./inputs";

/** The fault of the key `name` at this place; without a name, that of the whole table. */
function useFault({ table, index }: Place, name?: string): string | undefined {
  const { fault } = useLeague();
  const isHere =
    fault?.place?.table === table && fault.place.index === index && (fault.place.key ?? undefined) === name;
  return isHere ? plain(fault.message, table) : undefined;
}

export function TableFault({ at }: { at: Place }) {
  const fault = useFault(at);
  return fault ? <p class="fault">{fault}</p> : null;
}

/** Fills in the choices that come from the league itself. */
function withChoices(spec: FieldSpec, settings: LeagueSettings): FieldSpec {
  const lists: Partial<Record<FieldSpec["type"], () => string[]>> = {
    team: () => namesIn(settings, "team", "name"),
    division: () => namesIn(settings, "team", "division"),
    ground: () => groundsOf(settings),
  };
  const names = lists[spec.type]?.();
  return names ? { ...spec, options: names.map((name) => [name, name]) } : spec;
}

/** A name that rules and games mention. It changes when it is whole, since on the way it might be another's. */
function Name({ at, what, ties }: { at: Place; what: "team" | "ground"; ties: Ties }) {
  const { store, league } = useLeague();
  const [old = ""] = valuesAt(league.settings, at, "name");
  const [typed, setTyped] = useState<string>();
  const name = typed?.trim() ?? old;
  const isTaken = name !== old && namesIn(league.settings, what, "name").includes(name);
  const commit = () => {
    if (isTaken) return;
    setTyped(undefined);
    if (name === "" || name === old) return;
    const isShared = league.settings[what]?.some((fields, index) => index !== at.index && fields.name?.[0] === old);
    if (old === "" || isShared) changeSettings(store, (settings) => withValues(settings, at, "name", [name]));
    else rename(store, what, old, name);
  };
  return (
    <>
      <input
        {...ties}
        value={typed ?? old}
        autocomplete="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit()}
      />
      {what === "team" && name !== old && league.schedule && !league.isDraft && (
        <span class="faint small">
          Calendars that players have imported will show its games twice, until they delete the old ones.
        </span>
      )}
      {isTaken && <span class="fault">Another {what} has this name.</span>}
    </>
  );
}

interface Props {
  at: Place;
  name: string;
  /** In a table, whose heading stands for the label: what a screen reader should call it. */
  cellLabel?: string;
}

export function Setting({ at, name, cellLabel }: Props) {
  const { store, league } = useLeague();
  const id = useId();
  const fault = useFault(at, name);
  const spec = withChoices(specOf(at.table, name), league.settings);
  const ties: Ties = {
    id,
    "aria-label": cellLabel,
    "aria-invalid": fault !== undefined,
    "aria-describedby": `${id}-note`,
  };
  const onChange = (values: string[]) => {
    const change = (settings: LeagueSettings) => {
      let changed = withValues(settings, at, name, values);
      // These are two ways to give a season's length, and a tournament's one day is its last too.
      if (name === "legs" || name === "games")
        changed = withValues(changed, at, name === "legs" ? "games" : "legs", []);
      return league.kind === "day" && name === "first_day" ? withValues(changed, at, "last_day", values) : changed;
    };
    changeSettings(store, change, { group: spec.isList ? undefined : id });
  };

  // A fault must not stay hidden in a section that is folded away.
  const note = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (fault) note.current?.closest("details")?.setAttribute("open", "");
  }, [fault]);
  const remark = (
    <span id={`${id}-note`} ref={note} class={fault ? "fault" : "faint small"}>
      {fault ?? spec.hint}
    </span>
  );

  const props = { spec, ties, onChange, values: valuesAt(league.settings, at, name) };
  if (spec.isList || spec.type === "weekdays") {
    return (
      <fieldset class="field wide">
        <legend>{spec.label}</legend>
        {spec.isList ? <List {...props} /> : <Weekdays {...props} />}
        {remark}
      </fieldset>
    );
  }
  const Control = spec.type === "words" ? Words : Single;
  return (
    <div class="field">
      {!cellLabel && <label for={id}>{spec.label}</label>}
      {name === "name" && (at.table === "team" || at.table === "ground") ? (
        <Name at={at} what={at.table} ties={ties} />
      ) : (
        <Control {...props} />
      )}
      {remark}
    </div>
  );
}

/** The settings `names` of one table, and any others that it has, except those that are shown `elsewhere`. */
export function Settings({ at, names, elsewhere = [] }: { at: Place; names: string[]; elsewhere?: string[] }) {
  const { league } = useLeague();
  const all = new Set([...names, ...Object.keys(league.settings[at.table]?.[at.index] ?? {})]);
  return (
    <>
      {[...all]
        .filter((name) => !elsewhere.includes(name))
        .map((name) => (
          <Setting key={name} at={at} name={name} />
        ))}
    </>
  );
}

export function Remove({ at, what }: { at: Place; what: string }) {
  const { store } = useLeague();
  return (
    <button
      class="quiet"
      aria-label={`Remove ${what}`}
      onClick={() => changeSettings(store, (settings) => withoutTable(settings, at))}
    >
      ✕
    </button>
  );
}

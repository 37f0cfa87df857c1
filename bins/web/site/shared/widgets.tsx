// The controls that the tools have in common.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { Failure } from "./engine";
import type { Store, Trouble } from "./store";
import { sentence } from "./words";

interface Parent {
  children: ComponentChildren;
}

const MARKS = { good: "✓", bad: "!", plain: "i" };

/** A message in a box. Its mark tells the tones apart without colour. */
export function Note({ tone = "plain", children }: Parent & { tone?: keyof typeof MARKS }) {
  return (
    <div class={`note ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <span class="mark" aria-hidden="true">
        {MARKS[tone]}
      </span>
      <div>{children}</div>
    </div>
  );
}

interface ProblemProps {
  of: { error?: Error | undefined; retry?: () => void };
  reword?: (message: string) => string;
}

/** Why a job failed, if it did. */
export function Problem({ of: { error, retry }, reword = sentence }: ProblemProps) {
  if (!error) return null;
  return (
    <Note tone="bad">
      {reword(error.message)} {error instanceof Failure && retry && <button onClick={retry}>Try again</button>}
    </Note>
  );
}

const TROUBLES: Record<Trouble, string> = {
  full: "This browser's storage is full or turned off, so your latest changes are only on this page.",
  conflict: "Another tab has saved other changes, so those that you made here are only on this page.",
  unreadable:
    "What is saved here is damaged, or is from a newer version of the site, and has been left as it is. Close the " +
    "site's tabs and open it again. Until then, changes are only on this page.",
};

/** Says so if changes are not being saved. The `children` say what to do about it. */
export function Unsaved<T>({ store, children }: Partial<Parent> & { store: Store<T> }) {
  if (!store.trouble) return null;
  return (
    <Note tone="bad">
      {TROUBLES[store.trouble]} {children}
    </Note>
  );
}

export function History<T>({ store, disabled = false }: { store: Store<T>; disabled?: boolean }) {
  return (
    <>
      <button onClick={() => store.undo()} disabled={disabled || !store.canUndo}>
        Undo
      </button>
      <button onClick={() => store.redo()} disabled={disabled || !store.canRedo}>
        Redo
      </button>
    </>
  );
}

/** Links to the parts of a page, by their fragments. */
export function Tabs({
  titles,
  current,
  prefix = "",
}: {
  titles: Record<string, string>;
  current: string;
  prefix?: string;
}) {
  return (
    <nav class="tabs" aria-label="Sections">
      {Object.entries(titles).map(([name, title]) => (
        <a key={name} href={`#${prefix}${name}`} aria-current={name === current ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  /** Each value with its title. */
  options: readonly (readonly [T, string])[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in view. */
export function Segments<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([name, title]) => (
        <label key={name}>
          <input type="radio" name={group} checked={name === value} onChange={() => onChange(name)} />
          {title}
        </label>
      ))}
    </div>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (is: boolean) => void;
}) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function FileButton({ children, onOpen }: Parent & { onOpen: (file: File) => void }) {
  return (
    <label class="button">
      {children}
      <input
        class="unseen"
        type="file"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Otherwise the same file could not be opened twice running.
          input.value = "";
          if (file) onOpen(file);
        }}
      />
    </label>
  );
}

/** Work under way. Without `done` and `total`, its length is unknown. */
export function Working(
  props: Parent & { done?: number | undefined; total?: number | undefined; onStop?: () => void; stopTitle?: string },
) {
  const { children, done, total, onStop, stopTitle = "Stop" } = props;
  return (
    <div class="working">
      <span role="status">{children}</span>
      {done === undefined ? (
        <progress aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" value={done} max={total} />
      )}
      {onStop && <button onClick={onStop}>{stopTitle}</button>}
    </div>
  );
}

/** A modal dialog, which is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Parent & { title: string; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => void setTimeout(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

/** Lets a wide table scroll by itself, also from the keyboard. */
export function Scroller({ label, children }: Parent & { label: string }) {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

/** The number of the cell that an arrow `key` leads to, on a grid of `count` cells in rows of `width`. */
export function stepOnGrid(key: string, cell: number, width: number, count: number): number | undefined {
  const column = cell % width;
  const next = {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < width - 1 ? cell + 1 : cell,
    ArrowUp: cell - width,
    ArrowDown: cell + width,
  }[key];
  return next !== undefined && (next < 0 || next >= count) ? cell : next;
}

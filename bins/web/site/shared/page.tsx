// What every page has around its tool.

import { type ComponentChildren, type FunctionComponent, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import icon from "./icon.svg";
import "./style.css";
import { Note } from "./widgets";

const TOOLS = { planner: "League planner", wordle: "Wordle", othello: "Othello", lab: "Search lab" };
type Tool = keyof typeof TOOLS;

/** Lets the site work offline, with the module of `tool`. It works online without that, so a refusal is ignored. */
async function keepOffline(root: string, tool: Tool | undefined) {
  await navigator.serviceWorker.register(`${root}service-worker.js`);
  if (tool) (await navigator.serviceWorker.ready).active?.postMessage(tool);
}

function Guard({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  if (!error) return <>{children}</>;
  return (
    <Note tone="bad">
      This page could not be drawn. What you had saved is still in this browser.{" "}
      <button onClick={reset}>Try again</button>
    </Note>
  );
}

/** Draws the page of `tool`, or without one the first page. */
export function mount(Content: FunctionComponent, tool?: Tool): void {
  const root = tool ? "../" : "./";
  render(
    <>
      <header class="masthead">
        <a class="brand" href={root}>
          <img src={icon} alt="" width={28} height={28} /> Searchlight
        </a>
        <nav aria-label="Tools">
          {Object.entries(TOOLS).map(([name, title]) => (
            <a key={name} href={`${root}${name}/`} aria-current={name === tool ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Guard>
          <Content />
        </Guard>
      </main>
      <footer>Everything is worked out on your device. Nothing that you type is sent anywhere.</footer>
    </>,
    document.body,
  );
  // A field that saves when it is left must save when the page is.
  addEventListener("pagehide", () => document.activeElement?.dispatchEvent(new FocusEvent("blur")));
  keepOffline(root, tool).catch(() => undefined);
}

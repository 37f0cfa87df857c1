import { useEffect, useRef, useState } from "preact/hooks";
import type { Maze, Run } from "../../generated/lab";
import { Select, stepOnGrid } from "../shared/widgets";
import { counted, figure } from "../shared/words";
import { draw } from "./draw";
import { type Algorithm, ALGORITHMS, frontierOf, painted, store, type Tool, WALL } from "./state";

const OPTIONS = Object.entries(ALGORITHMS).map(([name, [title]]) => [name as Algorithm, title] as const);
const placeOf = (maze: Maze, cell: number) => `(${cell % maze.width}, ${Math.floor(cell / maze.width)})`;

/** The cells on the way from one to another, since a quick hand skips some. */
function between(from: number, to: number, width: number): number[] {
  const across = (to % width) - (from % width);
  const down = Math.floor(to / width) - Math.floor(from / width);
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  const cell = (share: number) => from + Math.round(share * across) + Math.round(share * down) * width;
  return Array.from({ length: steps }, (_, step) => cell((step + 1) / steps));
}

function paint(cells: number[], tool: Tool, group?: string) {
  store.update(
    (state) => {
      const maze = cells.reduce((drawn, cell) => painted(drawn, cell, tool), state.maze);
      return maze === state.maze ? state : { ...state, maze };
    },
    { group },
  );
}

function Picture({ maze, run, step, tool }: { maze: Maze; run: Run | undefined; step: number; tool: Tool }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stroke = useRef<{ cell: number; group: string }>(undefined);
  const [cursor, setCursor] = useState<number>();
  useEffect(() => {
    if (canvas.current) draw(canvas.current, { maze, run, step, cursor });
  }, [maze, run, step, cursor]);

  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const along = (share: number, cells: number) => Math.min(Math.max(Math.floor(share * cells), 0), cells - 1);
    const row = along((event.clientY - box.top) / box.height, maze.height);
    const cell = row * maze.width + along((event.clientX - box.left) / box.width, maze.width);
    if (event.type === "pointerdown") stroke.current = { cell, group: `stroke ${event.timeStamp}` };
    if (!stroke.current || event.buttons !== 1) return;
    paint(
      tool === "start" || tool === "exit" ? [cell] : between(stroke.current.cell, cell, maze.width),
      tool,
      stroke.current.group,
    );
    stroke.current.cell = cell;
  };
  const type = (event: KeyboardEvent) => {
    const here = Math.min(cursor ?? maze.start, maze.costs.length - 1);
    const next = stepOnGrid(event.key, here, maze.width, maze.costs.length);
    if (next !== undefined) setCursor(next);
    else if (event.key === " " || event.key === "Enter") paint([here], tool);
    else return;
    event.preventDefault();
  };
  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="Maze. The arrow keys move, and the space bar draws."
        onPointerDown={drag}
        onPointerMove={drag}
        onPointerUp={() => (stroke.current = undefined)}
        onKeyDown={type}
        onBlur={() => setCursor(undefined)}
      />
      <span class="unseen" role="status">
        {cursor !== undefined &&
          `${placeOf(maze, cursor)}, ${maze.costs[cursor] === WALL ? "wall" : `cost ${maze.costs[cursor] ?? ""}`}`}
      </span>
    </>
  );
}

function describe(maze: Maze, run: Run, step: number): string {
  const { answer } = run;
  if (step < run.cells.length) {
    const cell = run.cells[step - 1];
    const names = run.h.some((value) => value > 0) ? (["g", "h", "f"] as const) : (["g"] as const);
    const values = names.map((name) => `${name} = ${figure(run[name][step - 1] ?? 0)}`);
    return cell === undefined ? "Ready." : `Expanding ${placeOf(maze, cell)}: ${values.join(", ")}.`;
  }
  if (answer.outcome === "unsolvable") return "No route exists: proved.";
  if (answer.outcome === "stopped") return `Stopped without a route: ${answer.reason}.`;
  const proof = answer.is_optimal ? "proved shortest" : "not proved shortest";
  return `${counted(answer.route.length - 1, "step")} at a cost of ${figure(answer.cost)}: ${proof}.`;
}

interface Props {
  label: string;
  maze: Maze;
  algorithm: Algorithm;
  run: Run | undefined;
  step: number;
  tool: Tool;
  onChoose: (algorithm: Algorithm) => void;
}

/** One algorithm at work, with its counts. */
export function Panel({ label, maze, algorithm, run, step, tool, onChoose }: Props) {
  const ended = run && step >= run.cells.length ? run : undefined;
  const counts = {
    Expanded: run && Math.min(step, run.cells.length),
    Generated: ended?.generated,
    ...(ended ? { "Largest frontier": ended.peak_frontier } : { Frontier: run && frontierOf(run, step)?.length }),
  };
  return (
    <section class="card stack tight" aria-label={label}>
      <Select label={label} options={OPTIONS} value={algorithm} onChange={onChoose} />
      <Picture maze={maze} run={run} step={step} tool={tool} />
      <p>
        <strong>{run ? describe(maze, run, step) : "Searching…"}</strong>
      </p>
      <dl class="counts">
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count === undefined ? "…" : figure(count)}</dd>
          </div>
        ))}
      </dl>
      <p class="faint small">{ALGORITHMS[algorithm][1]}</p>
    </section>
  );
}

import { useCallback, useEffect, useState } from "preact/hooks";
import { useAnswer } from "../shared/jobs";
import { mount } from "../shared/page";
import { useStore } from "../shared/store";
import { Check, History, Problem, Segments, Select, Unsaved } from "../shared/widgets";
import { Panel } from "./Panel";
import { engine, store, type Tool } from "./state";
import "./style.css";
import { Workshop } from "./Workshop";

const TOOLS = [
  ["wall", "Wall"],
  ["mud", "Mud"],
  ["erase", "Erase"],
  ["start", "Start"],
  ["exit", "Exit"],
] as const;
const SPEEDS = ["3", "15", "60", "300", "3000"];
/** In milliseconds, so that a stroke does not start a search for each cell. */
const DRAWING_DELAY = 30;

function Lab() {
  const { maze, algorithms, allowsDiagonals } = useStore(store);
  const [tool, setTool] = useState<Tool>("wall");
  const [speed, setSpeed] = useState("60");
  const [isPlaying, setPlaying] = useState(false);
  // It has a fraction while playing. At first, and so while drawing, the finished searches are shown.
  const [time, setTime] = useState(Infinity);

  const search = useCallback(async () => {
    const runs = algorithms.map((name) => engine.run((lab) => lab.search(maze, name, allowsDiagonals)));
    return { width: maze.width, runs: await Promise.all(runs) };
  }, [maze, algorithms, allowsDiagonals]);
  const answer = useAnswer(search, DRAWING_DELAY);
  const runs = answer.value?.width === maze.width ? answer.value.runs : [];
  const last = Math.max(0, ...runs.map((run) => run.cells.length));
  const step = Math.min(Math.floor(time), last);
  const isMoving = isPlaying && step < last;

  useEffect(() => {
    if (!isMoving) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const seconds = (performance.now() - before) / 1000;
      before = performance.now();
      setTime((shown) => (shown + seconds * Number(speed) >= last ? Infinity : shown + seconds * Number(speed)));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isMoving, speed, last]);
  const goTo = (wanted: number) => {
    setPlaying(false);
    setTime(wanted >= last ? Infinity : wanted);
  };
  const toggle = () => {
    if (step === last) setTime(0);
    setPlaying(!isMoving);
  };

  return (
    <div class="stack">
      <h1>Search lab</h1>
      <Unsaved store={store} />
      <Problem of={answer} />
      <div class="row ends">
        <div class="row">
          <Segments<Tool> label="Draw with" options={TOOLS} value={tool} onChange={setTool} />
          <Check
            label="Diagonal steps"
            checked={allowsDiagonals}
            onChange={(is) => store.set({ allowsDiagonals: is })}
          />
        </div>
        <div class="row">
          <History store={store} />
        </div>
      </div>
      <div class="row controls player">
        <button class="primary" onClick={toggle}>
          {isMoving ? "Pause" : "Play"}
        </button>
        <button disabled={step === 0} onClick={() => goTo(step - 1)}>
          Back
        </button>
        <button onClick={() => goTo(step === last ? 1 : step + 1)}>Step</button>
        <Select label="Steps a second" options={SPEEDS.map((each) => [each, each])} value={speed} onChange={setSpeed} />
        <input
          type="range"
          aria-label="Expansions shown"
          max={last}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="columns">
        {([0, 1] as const).map((side) => (
          <Panel
            key={side}
            label={side === 0 ? "First algorithm" : "Second algorithm"}
            maze={maze}
            algorithm={algorithms[side]}
            run={runs[side]}
            step={step}
            tool={tool}
            onChoose={(name) => store.set({ algorithms: side === 0 ? [name, algorithms[1]] : [algorithms[0], name] })}
          />
        ))}
      </div>
      <p class="faint small">
        Draw on either picture. A small square marks a cell that has been expanded, which means that its neighbours were
        generated and joined the frontier, whose cells have rings. A cell is named by its column and row, from (0, 0) at
        the top left. Mud costs its figure to enter. g is the cost so far, and h is the distance to the nearest exit if
        there were no walls.
      </p>
      <Workshop />
    </div>
  );
}

mount(Lab, "lab");

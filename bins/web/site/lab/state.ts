import type * as Lab from "../../generated/lab";
import type { Maze, Run } from "../../generated/lab";
import { Engine } from "../shared/engine";
import { Store } from "../shared/store";

/** Each algorithm by its name in the `maze` command, with its title and how it chooses the next cell. */
export const ALGORITHMS = {
  bfs: [
    "Breadth-first search",
    "Expands the cell that has waited longest. It finds the fewest steps, whatever they cost.",
  ],
  dfs: ["Depth-first search", "Expands the newest cell. It may find any route."],
  iddfs: ["Iterative deepening", "Repeats a depth-first search with a rising limit. It finds the fewest steps."],
  dijkstra: ["Dijkstra's algorithm", "Expands the cell of least cost so far, g. It finds a shortest route."],
  bidirectional: ["Bidirectional Dijkstra", "Searches from both ends until they meet. It finds a shortest route."],
  greedy: ["Greedy best-first search", "Expands the cell that looks nearest to an exit, by h. It may find any route."],
  beam: ["Beam search", "Keeps only the ten best cells of each layer. It may miss every route."],
  astar: ["A*", "Expands the cell of least f = g + h. It finds a shortest route."],
  wastar: ["Weighted A*", "Expands the cell of least g + 2h. Its route costs at most twice the shortest."],
  idastar: ["IDA*", "Repeats a depth-first search with a rising limit on g + h. It finds a shortest route."],
  jps: ["Jump point search", "Is A* that jumps along open stretches. It finds a shortest route."],
} as const;
export type Algorithm = keyof typeof ALGORITHMS;

export const WALL = 0;
const FREE = 1;
const MUD = 5;
export type Tool = "wall" | "erase" | "mud" | "start" | "exit";

/** An open field, with its start and its exit on the middle row. */
export function emptyMaze(width: number, height: number): Maze {
  const middle = Math.floor(height / 2) * width;
  return {
    width,
    height,
    costs: Array<number>(width * height).fill(FREE),
    start: middle + 2,
    exits: [middle + width - 3],
  };
}

/** A cup that opens towards the start, and so misleads a heuristic. */
function example(): Maze {
  const maze = emptyMaze(31, 21);
  const costs = maze.costs.map((cost, cell) => {
    const x = cell % maze.width;
    const offset = Math.abs(Math.floor(cell / maze.width) - 10);
    return (x === 20 && offset <= 5) || (offset === 5 && x >= 12 && x <= 20) ? WALL : cost;
  });
  return { ...maze, costs, start: maze.start + 4 };
}

/** The cells that wait to be expanded after so many expansions, for an algorithm of which that is known. */
export function frontierOf(run: Run, step: number): number[] | undefined {
  if (run.reached_after.length === 0) return undefined;
  const expanded = new Set(run.cells.slice(0, step));
  return run.reached_after.flatMap((after, cell) => (after > 0 && after <= step && !expanded.has(cell) ? cell : []));
}

/** `maze` after `tool` is used on `cell`. The start and the exits are never walled up. */
export function painted(maze: Maze, cell: number, tool: Tool): Maze {
  const isEnd = cell === maze.start || maze.exits.includes(cell);
  const cost = { wall: WALL, mud: MUD, erase: FREE, start: maze.costs[cell] || FREE, exit: maze.costs[cell] || FREE }[
    tool
  ];
  if (isEnd) return maze;
  const costs = maze.costs.with(cell, cost);
  if (tool === "start") return { ...maze, costs, start: cell };
  if (tool === "exit") return { ...maze, costs, exits: [cell] };
  return cost === maze.costs[cell] ? maze : { ...maze, costs };
}

interface State {
  maze: Maze;
  algorithms: [Algorithm, Algorithm];
  allowsDiagonals: boolean;
}

export const store = new Store<State>("lab", { maze: example(), algorithms: ["bfs", "astar"], allowsDiagonals: false });
export const engine = new Engine<typeof Lab>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

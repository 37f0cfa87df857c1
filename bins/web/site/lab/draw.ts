import type { Maze, Run } from "../../generated/lab";
import { frontierOf, WALL } from "./state";

/** The canvas has about this many pixels across, and is scaled to fit. */
const WIDTH = 1100;
/** The picture is the same in light and dark, as a map is. */
const COLOURS = {
  ground: "#fbfaf6",
  line: "#e4e1d8",
  wall: "#27324d",
  mud: "#c9a877",
  seen: "#4d82d8",
  frontier: "#1b6e42",
  route: "#e08700",
  ink: "#16213a",
};

export interface Scene {
  maze: Maze;
  run: Run | undefined;
  /** How many expansions are shown. */
  step: number;
  /** The cell that the keyboard is on. */
  cursor: number | undefined;
}

export function draw(canvas: HTMLCanvasElement, { maze, run, step, cursor }: Scene): void {
  const size = Math.ceil(WIDTH / Math.max(maze.width, maze.height));
  canvas.width = size * maze.width;
  canvas.height = size * maze.height;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const centre = (cell: number) =>
    [((cell % maze.width) + 0.5) * size, (Math.floor(cell / maze.width) + 0.5) * size] as const;
  const square = (cell: number, side: number) => {
    const [x, y] = centre(cell);
    return [x - side / 2, y - side / 2, side, side] as const;
  };
  const label = (cell: number, text: string, colour: string) => {
    pen.fillStyle = colour;
    pen.fillText(text, ...centre(cell));
  };
  pen.font = `700 ${0.68 * size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  pen.fillStyle = COLOURS.line;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  maze.costs.forEach((cost, cell) => {
    pen.fillStyle = cost === WALL ? COLOURS.wall : cost > 1 ? COLOURS.mud : COLOURS.ground;
    pen.fillRect(...square(cell, cost === WALL ? size : size - 1));
  });

  // Iterative deepening forgets what it has seen, so only the current iteration is shown.
  const from = run?.restarts.findLast((restart) => restart < step) ?? 0;
  pen.fillStyle = COLOURS.seen;
  pen.globalAlpha = 0.5;
  for (const cell of new Set(run?.cells.slice(from, step))) pen.fillRect(...square(cell, 0.72 * size));
  pen.globalAlpha = 1;
  pen.strokeStyle = COLOURS.frontier;
  pen.lineWidth = Math.max(1.5, size / 9);
  for (const cell of (run && frontierOf(run, step)) ?? []) {
    pen.beginPath();
    pen.arc(...centre(cell), 0.3 * size, 0, 2 * Math.PI);
    pen.stroke();
  }
  if (size >= 16) maze.costs.forEach((cost, cell) => cost > 1 && label(cell, `${cost}`, COLOURS.ink));

  const isOver = run !== undefined && step >= run.cells.length;
  if (isOver && run.answer.outcome === "solved") {
    pen.beginPath();
    for (const cell of run.answer.route) pen.lineTo(...centre(cell));
    pen.lineJoin = "round";
    for (const [colour, width] of [
      [COLOURS.ink, 0.36],
      [COLOURS.route, 0.24],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width * size;
      pen.stroke();
    }
  }
  for (const cell of [maze.start, ...maze.exits]) {
    pen.fillStyle = cell === maze.start ? "#1b6e42" : "#b3261e";
    pen.fillRect(...square(cell, size));
    label(cell, cell === maze.start ? "S" : "E", "#fff");
  }
  pen.lineWidth = Math.max(2, size / 7);
  for (const [cell, colour] of [
    [isOver ? undefined : run?.cells[step - 1], COLOURS.ink],
    [cursor, "#d6249f"],
  ] as const) {
    pen.strokeStyle = colour;
    if (cell !== undefined) pen.strokeRect(...square(cell, size));
  }
}

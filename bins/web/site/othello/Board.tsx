import { useRef, useState } from "preact/hooks";
import type { Hints, Position } from "../../generated/othello";
import { stepOnGrid } from "../shared/widgets";
import { signed } from "../shared/words";

const SIDE = 8;
const LETTERS = "abcdefgh";
const nameOf = (cell: number) => `${LETTERS.charAt(cell % SIDE)}${Math.floor(cell / SIDE) + 1}`;

interface Props {
  position: Position;
  last?: string | undefined;
  /** The value of each legal move, the best first. */
  hints?: Hints | undefined;
  /** Without it, no move can be played. */
  onPlay?: ((square: string) => void) | undefined;
}

/** The board. It is one stop for the Tab key, and the arrow keys go from square to square. */
export function Board({ position, last, hints, onPlay }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(19);
  const moveFocus = (event: KeyboardEvent) => {
    const next = stepOnGrid(event.key, focused, SIDE, SIDE * SIDE);
    if (next === undefined) return;
    event.preventDefault();
    board.current?.querySelectorAll("button")[next]?.focus();
  };
  return (
    <div class="board" role="group" aria-label="Board" ref={board} onKeyDown={moveFocus}>
      {position.discs.map((disc, cell) => {
        const square = nameOf(cell);
        const isLegal = onPlay !== undefined && position.legal.includes(square);
        const hint = hints?.moves.find((move) => move.square === square);
        const isBest = hint !== undefined && hint.discs === hints?.moves[0]?.discs;
        const value = hint && signed(hint.discs, hints?.is_exact || Math.abs(hint.discs) >= 9.95 ? 0 : 1);
        const facts = [
          square,
          disc ?? "empty",
          isLegal && "legal",
          square === last && "last move",
          value,
          isBest && "best",
        ];
        return (
          <button
            key={cell}
            aria-label={facts.filter(Boolean).join(", ")}
            aria-disabled={!isLegal}
            data-column={cell < SIDE ? LETTERS[cell] : undefined}
            data-row={cell % SIDE === 0 ? cell / SIDE + 1 : undefined}
            tabIndex={cell === focused ? 0 : -1}
            onFocus={() => setFocused(cell)}
            onClick={() => isLegal && onPlay(square)}
          >
            {disc && <span class={`disc ${disc} ${square === last ? "last" : ""}`} />}
            {value ? <span class={`hint ${isBest ? "best" : ""}`}>{value}</span> : isLegal && <span class="legal" />}
          </button>
        );
      })}
    </div>
  );
}

/** The discs of each side. */
export function Score({ position, names }: { position: Position; names: readonly [string, string] }) {
  return (
    <div class="row ends">
      {(["black", "white"] as const).map((side, index) => (
        <span key={side} class="score">
          <span class={`disc ${side}`} role="img" aria-label={side} />
          {names[index]} <strong>{position.discs.filter((disc) => disc === side).length}</strong>
        </span>
      ))}
    </div>
  );
}

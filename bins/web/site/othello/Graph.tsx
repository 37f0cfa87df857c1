import type { Review } from "../../generated/othello";

const WIDTH = 600;
const HEIGHT = 160;
/** In discs. A move that loses this many is marked. */
export const MISTAKE = 4;
/** The scale covers at least this margin, so that an even game looks even. */
const MIN_RANGE = 12;

/** The expected margin after each move. The list of moves has the same for those who cannot see it. */
export function Graph({ review, step, onStep }: { review: Review; step: number; onStep: (step: number) => void }) {
  const { moves } = review;
  const range = 1.1 * Math.max(MIN_RANGE, ...moves.map((move) => Math.abs(move.black_discs)));
  const x = (played: number) => (played / moves.length) * WIDTH;
  const y = (discs: number) => (HEIGHT / 2) * (1 - discs / range);
  const line = [`0,${y(0)}`, ...moves.map((move, index) => `${x(index + 1)},${y(move.black_discs)}`)].join(" ");
  const pick = (event: MouseEvent & { currentTarget: SVGElement }) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onStep(Math.round(((event.clientX - left) / width) * moves.length));
  };
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Black's expected margin after each move"
      onClick={pick}
    >
      <polygon class="area" points={`${line} ${WIDTH},${y(0)}`} />
      <line class="axis" x2={WIDTH} y1={y(0)} y2={y(0)} />
      <line class="now" x1={x(step)} x2={x(step)} y2={HEIGHT} />
      <polyline points={line} />
      {moves.map(
        (move, index) =>
          move.loss >= MISTAKE && <circle key={index} cx={x(index + 1)} cy={y(move.black_discs)} r={5} />,
      )}
      <text x={8} y={22}>
        Black ahead
      </text>
      <text x={8} y={HEIGHT - 10}>
        White ahead
      </text>
    </svg>
  );
}

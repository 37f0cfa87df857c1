import type { Row } from "../../generated/wordle";

/** Each colour also has a mark, for those who cannot tell the colours apart. A tap leads to the `next`. */
const COLOURS: Record<string, { name: string; mark: string; next: string }> = {
  B: { name: "grey", mark: "", next: "Y" },
  Y: { name: "yellow", mark: "↔", next: "G" },
  G: { name: "green", mark: "✓", next: "B" },
};

/** One guess. With `onChange`, its tiles are buttons. */
export function Tiles({ row, onChange }: { row: Row; onChange?: (colours: string) => void }) {
  return (
    <div class="tiles" role="group" aria-label={row.word}>
      {Array.from(row.word, (letter, place) => {
        const { name = "", mark, next = "B" } = COLOURS[row.colours.charAt(place)] ?? {};
        const shared = {
          class: `tile ${name}`,
          "data-mark": mark,
          "aria-label": `Letter ${place + 1}, ${letter}, ${name}`,
        };
        const recolour = () => onChange?.(row.colours.slice(0, place) + next + row.colours.slice(place + 1));
        return onChange ? (
          <button key={place} {...shared} onClick={recolour}>
            {letter}
          </button>
        ) : (
          <span key={place} {...shared} role="img">
            {letter}
          </span>
        );
      })}
    </div>
  );
}

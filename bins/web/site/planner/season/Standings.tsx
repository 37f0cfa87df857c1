import type { Table } from "../../../generated/planner";
import { Scroller } from "../../shared/widgets";
import { figure } from "../../shared/words";

const COLUMNS = [
  ["played", "P", "Played"],
  ["won", "W", "Won"],
  ["drawn", "D", "Drawn"],
  ["lost", "L", "Lost"],
  ["scored", "F", "For"],
  ["conceded", "A", "Against"],
  ["difference", "±", "Difference"],
  ["points", "Pts", "Points"],
] as const;

export function Standings({ table }: { table: Table }) {
  const title = `${table.division ?? ""} ${table.is_final ? "final table" : "table"}`.trim();
  return (
    <section class="card stack tight standings">
      <h2>{title}</h2>
      <Scroller label={title}>
        <table>
          <thead>
            <tr>
              <th>Team</th>
              {COLUMNS.map(([key, short, full]) => (
                <th key={key} class={`number ${key}`}>
                  <abbr title={full}>{short}</abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row) => (
              <tr key={row.team}>
                <th scope="row">
                  <span class="faint position">{row.position}</span> {row.team}
                  {row.deducted > 0 && <span class="faint small"> ({row.deducted} deducted)</span>}
                </th>
                {COLUMNS.map(([key]) => (
                  <td key={key} class={`number ${key}`}>
                    {figure(row[key])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}

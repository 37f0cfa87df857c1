import type { Review } from "../../../generated/planner";
import { Scroller } from "../../shared/widgets";
import { figure } from "../../shared/words";
import { distinct } from "./games";

/** How home games, breaks, times, pitches and byes are shared among the teams. */
export function Fairness({ review: { teams, shares } }: { review: Review }) {
  const hasTravel = teams.some((team) => team.kilometres !== null);
  const divisions = distinct(teams.map((team) => team.division ?? ""));
  return (
    <>
      <p>
        A <strong>break</strong> is a game at home after a game at home, or away after away. The fewer there are, the
        fairer the season. Each is underlined below. A game that has been rearranged still counts in its own round.
      </p>
      {divisions.map((division) => (
        <section key={division} class="card stack tight">
          <h2>{division || "Fairness"}</h2>
          <Scroller label={`Fairness ${division}`}>
            <table class="fairness">
              <thead>
                <tr>
                  <th>Team</th>
                  {["Home", "Away", "Breaks", ...shares, ...(hasTravel ? ["Kilometres"] : [])].map((title) => (
                    <th key={title} class="number">
                      {title}
                    </th>
                  ))}
                  <th>Home and away, in order</th>
                </tr>
              </thead>
              <tbody>
                {teams
                  .filter((team) => (team.division ?? "") === division)
                  .map((team) => (
                    <tr key={team.name}>
                      <th scope="row">{team.name}</th>
                      {[
                        team.home,
                        team.away,
                        team.breaks,
                        ...team.counts,
                        ...(hasTravel ? [team.kilometres ?? 0] : []),
                      ].map((count, column) => (
                        <td key={column} class="number">
                          {figure(count)}
                        </td>
                      ))}
                      <td class="pattern">
                        {Array.from(team.pattern, (venue, round) => {
                          const isBreak =
                            venue !== "-" && team.pattern.slice(0, round).replace(/-+$/, "").endsWith(venue);
                          return (
                            <span key={round} class={`${venue === "H" ? "home" : ""} ${isBreak ? "break" : ""}`}>
                              {venue}
                            </span>
                          );
                        })}
                      </td>
                    </tr>
                  ))}
              </tbody>
            </table>
          </Scroller>
        </section>
      ))}
    </>
  );
}

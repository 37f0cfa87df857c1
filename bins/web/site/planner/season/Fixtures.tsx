import type { Game } from "../../../generated/planner";
import { clockTime, shortDay } from "../dates";
import { distinct, type Group, hasScore, isOff, placeOf, titleOf } from "./games";

interface Props {
  group: Group;
  /** The teams that have a bye. */
  idle?: string[] | undefined;
  onEdit?: ((game: Game) => void) | undefined;
}

/** The games of one round, day, team or ground. */
export function Fixtures({ group: { title, subtitle, isOneDay, games }, idle = [], onEdit }: Props) {
  const showsDivisions = distinct(games.map((game) => game.division)).length > 1;
  const side = (name: string) => (name === title ? <strong>{name}</strong> : name);
  return (
    <section class="card fixtures">
      <h2>
        {title} <span class="faint small">{subtitle}</span>
      </h2>
      <ul>
        {games.map((game, index) => {
          const day = game.date_tbc
            ? "Date to be confirmed"
            : game.date
              ? !isOneDay && shortDay(game.date)
              : !title.startsWith("Round ") && `Round ${game.round ?? ""}`;
          const details = [
            game.event ?? (showsDivisions && game.division),
            day,
            game.kick_off && clockTime(game.kick_off),
            placeOf(game),
            game.duty && `${game.duty} on duty`,
          ];
          return (
            <li key={index}>
              <span class={isOff(game) ? "sides off" : "sides"}>
                {side(game.home)}{" "}
                {hasScore(game) ? (
                  <b>{`${game.home_score ?? ""}–${game.away_score ?? ""}`}</b>
                ) : (
                  <span class="faint">v</span>
                )}{" "}
                {side(game.away)}
              </span>
              <span class="details faint small">
                {game.status && <span class="status">{game.status}</span>} {details.filter(Boolean).join(" · ")}
              </span>
              {onEdit && (
                <button class="quiet" aria-label={`Change ${titleOf(game)}`} onClick={() => onEdit(game)}>
                  Change
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {idle.length > 0 && <p class="byes faint small">No game: {idle.join(", ")}</p>}
    </section>
  );
}

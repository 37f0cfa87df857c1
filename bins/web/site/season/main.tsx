// What players see of a season, which comes to them in the link's fragment.

import { useCallback, useMemo } from "preact/hooks";
import type { Published } from "../../generated/planner";
import { fullDay, today } from "../planner/dates";
import { clerk } from "../planner/engines";
import { allGames } from "../planner/league";
import { Browser } from "../planner/season/Browser";
import { Fixtures } from "../planner/season/Fixtures";
import { grouped, hasScore, inOrder, isOff } from "../planner/season/games";
import { Standings } from "../planner/season/Standings";
import "../planner/style.css";
import { download } from "../shared/files";
import { useAction, useAnswer } from "../shared/jobs";
import { mount } from "../shared/page";
import { useFragment } from "../shared/route";
import { Store, useStore } from "../shared/store";
import { Problem, Select } from "../shared/widgets";

/** The player's team is remembered, since each change to the season brings a new link. */
const player = new Store("player", { team: "" });

function ForPlayers({ published: { schedule, tables, day } }: { published: Published }) {
  const { team } = useStore(player);
  const action = useAction();
  const games = useMemo(() => allGames(schedule), [schedule]);
  const teams = inOrder(tables.flatMap((table) => table.rows.map((row) => row.team)));
  const own = grouped(games, "team").find((group) => group.title === team);
  const next = grouped(
    games.filter((game) => (game.date ?? "") >= today() && !isOff(game) && !hasScore(game)),
    "date",
  )[0];
  const shown = tables.filter((table) => table.rows.some((row) => (own ? row.team === team : row.played > 0)));
  const saveCalendar = async () =>
    download(`${team}.ics`, await clerk.run((planner) => planner.calendar_from_link(schedule, team)));
  return (
    <>
      <div>
        <h1>{schedule.league}</h1>
        <p class="faint small">As it stood on {fullDay(day)}.</p>
      </div>
      <div class="row controls screen-only">
        <Select
          label="Your team"
          options={[["", "All teams"], ...teams.map((name) => [name, name] as const)]}
          value={own ? team : ""}
          onChange={(name) => player.set({ team: name })}
        />
        {own?.games.some((game) => game.date) && (
          <button class="primary" onClick={() => action.start(saveCalendar)}>
            Add to my calendar
          </button>
        )}
      </div>
      <Problem of={action} />
      <div class="columns">
        {own ? <Fixtures group={own} /> : next && <Fixtures group={{ ...next, title: `Next: ${next.title}` }} />}
        {shown.map((table) => (
          <Standings key={table.division} table={table} />
        ))}
      </div>
      {!own && <Browser games={games} />}
    </>
  );
}

function Season() {
  const fragment = useFragment();
  const link = useAnswer(useCallback(() => clerk.run((planner) => planner.read_link(fragment)), [fragment]));
  return (
    <div class="stack">
      {link.value ? <ForPlayers published={link.value} /> : <h1>Fixtures</h1>}
      {link.isPending && <p role="status">Opening the season…</p>}
      <Problem of={link} />
    </div>
  );
}

mount(Season, "planner");

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../../generated/planner";
import { Segments, Select } from "../../shared/widgets";
import { Fixtures } from "./Fixtures";
import { distinct, grouped, inOrder, usualView, type View } from "./games";

const VIEWS = [
  ["round", "By round"],
  ["date", "By date"],
  ["team", "By team"],
  ["ground", "By ground"],
] as const;
/** So many games are drawn in one frame, which keeps a long season from freezing the page. */
const GAMES_A_FRAME = 40;
/** A league with more games opens at its first division. */
const MAX_GAMES_AT_FIRST = 300;

/** A season's games by round, date, team or ground. What is on the screen is what prints. */
export function Browser({ games, onEdit }: { games: Game[]; onEdit?: ((game: Game) => void) | undefined }) {
  const divisions = useMemo(() => inOrder(distinct(games.map((game) => game.division))), [games]);
  const [view, setView] = useState<View>(() => usualView(games));
  const [division, setDivision] = useState(games.length > MAX_GAMES_AT_FIRST ? (divisions[0] ?? "") : "");
  const [only, setOnly] = useState("");
  const groups = useMemo(() => {
    const isIn = (game: Game) =>
      !divisions.includes(division) || game.event !== undefined || game.division === division;
    return grouped(games.filter(isIn), view);
  }, [games, divisions, division, view]);
  const isChosen = groups.some((group) => group.title === only);
  // A card that is the same object is not drawn again.
  const cards = useMemo(() => {
    const shown = groups.filter((group) => !isChosen || group.title === only);
    const teamsIn = (all: Game[]) => new Set(all.flatMap((game) => (game.event ? [] : [game.home, game.away])));
    const teams = [...teamsIn(groups.flatMap((group) => group.games))];
    return shown.map((group) => {
      const busy = teamsIn(group.games);
      const idle = view === "round" && busy.size > 0 ? teams.filter((team) => !busy.has(team)) : [];
      // Where most teams rest, their names would say nothing.
      const byes = idle.length < busy.size ? inOrder(idle) : [];
      return {
        size: group.games.length,
        card: <Fixtures key={group.title} group={group} idle={byes} onEdit={onEdit} />,
      };
    });
  }, [groups, view, isChosen, only, onEdit]);

  const choice = `${view} ${division} ${only}`;
  const [drawn, setDrawn] = useState({ choice, games: GAMES_A_FRAME });
  let room = drawn.choice === choice ? drawn.games : GAMES_A_FRAME;
  const next = room + GAMES_A_FRAME;
  const ready = cards.filter(({ size }) => (room -= size) + size > 0);
  const isWhole = ready.length === cards.length;
  useEffect(() => {
    if (!isWhole) setDrawn({ choice, games: next });
  }, [isWhole, choice, next]);

  const withAll = (names: string[]) => [["", "All"] as const, ...names.map((name) => [name, name] as const)];
  return (
    <>
      <div class="row controls screen-only">
        <Segments<View>
          label="View"
          options={VIEWS.filter(([name]) => name !== "date" || games.some((game) => game.date))}
          value={view}
          onChange={setView}
        />
        {divisions.length > 1 && (
          <Select label="Division" options={withAll(divisions)} value={division} onChange={setDivision} />
        )}
        <Select
          label="Show"
          options={withAll(groups.map((group) => group.title))}
          value={isChosen ? only : ""}
          onChange={setOnly}
        />
        <button disabled={!isWhole} onClick={() => print()}>
          Print
        </button>
      </div>
      {divisions.length > 1 && division && <h2 class="print-only">{division}</h2>}
      <div class="groups">{ready.map(({ card }) => card)}</div>
    </>
  );
}

import { useMemo, useState } from "preact/hooks";
import type { Game, Table } from "../../../generated/planner";
import { Select } from "../../shared/widgets";
import { useLeague } from "../context";
import { changeSchedule, withCells } from "../league";
import { distinct, grouped, hasScore, inOrder, isOff, titleOf, usualView } from "./games";
import { Standings } from "./Standings";

/** A number from 0, perhaps with a half; or `undefined` for an empty box, and NaN for anything else. */
function scoreIn(text: string): number | undefined {
  const tidy = text.trim().replace(",", ".").replace(/^½/, "0½").replace("½", ".5");
  return tidy === "" ? undefined : /^\d{1,6}(\.\d\d?)?$/.test(tidy) ? Number(tidy) : NaN;
}

/** The two boxes of a game's score, which is saved as soon as both are filled or both are empty. */
function ScoreRow({ game }: { game: Game }) {
  const { store } = useLeague();
  const [typed, setTyped] = useState<string[]>();
  const [isLeft, setLeft] = useState(false);
  const texts = typed ?? [game.home_score, game.away_score].map((score) => `${score ?? ""}`);
  const isWhole = (scores: (number | undefined)[]) =>
    scores.every((score) => score === undefined) || scores.every(Number.isFinite);
  const isFaulty = isLeft && !isWhole(texts.map(scoreIn));
  const enter = (side: number, text: string) => {
    const next = texts.with(side, text);
    const [home_score, away_score] = next.map(scoreIn);
    setTyped(next);
    if (!isWhole([home_score, away_score])) return;
    changeSchedule(store, (schedule) => withCells(schedule, game, { home_score, away_score }), true);
  };
  const leave = (event: FocusEvent & { currentTarget: HTMLElement }) => {
    if (event.relatedTarget instanceof Node && event.currentTarget.contains(event.relatedTarget)) return;
    setLeft(true);
    if (isWhole(texts.map(scoreIn))) setTyped(undefined);
  };
  return (
    <div role="group" aria-label={titleOf(game)} onFocusOut={leave} onFocusIn={() => setLeft(false)}>
      <span class="number">{game.home}</span>
      {[game.home, game.away].map((team, side) => (
        <input
          key={side}
          inputMode="decimal"
          autocomplete="off"
          aria-label={`Score of ${team}`}
          aria-invalid={isFaulty}
          value={texts[side]}
          onInput={(event) => enter(side, event.currentTarget.value)}
        />
      ))}
      <span>
        {game.away} {game.status && <span class="status small">{game.status}</span>}
      </span>
      {isFaulty && <span class="fault">Not saved: give a number for each team.</span>}
    </div>
  );
}

/** The scores of one round or day at a time, beside the table. */
export function Results({ games, tables }: { games: Game[]; tables: Table[] }) {
  const divisions = inOrder(distinct(games.map((game) => game.division)));
  const [pickedDivision, setDivision] = useState("");
  const division = divisions.includes(pickedDivision) ? pickedDivision : divisions[0];
  const [view] = useState(() => usualView(games));
  const rounds = useMemo(
    () =>
      grouped(
        games.filter((game) => game.event !== undefined || game.division === division),
        view,
      ),
    [games, division, view],
  );
  // It opens at the first round that lacks a score, and stays there while that is filled in.
  const [title, setTitle] = useState(
    () => rounds.find((round) => round.games.some((game) => !hasScore(game) && !isOff(game)))?.title,
  );
  const round = rounds.find((each) => each.title === title) ?? rounds.at(-1);
  return (
    <div class="columns">
      <section class="card stack screen-only" aria-label="Scores">
        <div class="row controls">
          {division !== undefined && divisions.length > 1 && (
            <Select
              label="Division"
              options={divisions.map((name) => [name, name])}
              value={division}
              onChange={setDivision}
            />
          )}
          <Select
            label="Scores of"
            options={rounds.map((each) => [each.title, [each.title, each.subtitle].filter(Boolean).join(": ")])}
            value={round?.title ?? ""}
            onChange={setTitle}
          />
        </div>
        <div class="scores">
          {round?.games.map((game) => (
            <ScoreRow key={[game.event, game.round, titleOf(game), game.date, game.kick_off].join()} game={game} />
          ))}
        </div>
      </section>
      {tables
        .filter((table) => (table.division ?? undefined) === division)
        .map((table) => (
          <Standings key={table.division} table={table} />
        ))}
    </div>
  );
}

import { useCallback, useEffect } from "preact/hooks";
import type { Game, Position, Side } from "../../generated/othello";
import { randomSeed } from "../shared/engine";
import { download } from "../shared/files";
import { useAction, useAnswer } from "../shared/jobs";
import { useStore } from "../shared/store";
import { Check, History, Note, Problem, Select, Unsaved } from "../shared/widgets";
import { counted } from "../shared/words";
import { Board, Score } from "./Board";
import { NEW_GAME, play, rules, study, thinker } from "./state";

const LEVELS = [
  "beginner",
  "casual",
  "improving",
  "keen",
  "good",
  "strong",
  "club player",
  "expert",
  "master",
  "strongest",
];
const HINT_DEPTH = 10;
/** In milliseconds. An instant reply would hide which discs the person's own move turned. */
const REPLY_DELAY = 400;

/** Adds a move to `game`, unless that has changed meanwhile. An engine's move is undone with the one before it. */
function append(game: Game, square: string, isQuiet: boolean) {
  play.update(
    (state) => (state.game === game ? { ...state, game: { ...game, moves: [...game.moves, square] } } : state),
    { isQuiet },
  );
}

function status({ to_move, follows_pass, margin }: Position, side: Side): string {
  if (to_move === side) return follows_pass ? "The engine has no move, so it is your turn again." : "Your turn.";
  if (to_move) return follows_pass ? "You have no move, so the engine plays again." : "The engine is thinking…";
  const lead = (margin ?? 0) * (side === "black" ? 1 : -1);
  return lead === 0 ? "A draw." : `You ${lead > 0 ? "win" : "lose"} by ${counted(Math.abs(lead), "disc")}.`;
}

/** A game against the engine. */
export function Player() {
  const { game, side, level, showsHints } = useStore(play);
  const course = useAnswer(useCallback(() => rules.run((othello) => othello.positions(game)), [game]));
  const position = course.value?.all.at(-1);
  const mover = course.isPending ? undefined : position?.to_move;

  const choose = useCallback(async () => {
    thinker.stop();
    append(game, await thinker.run((othello) => othello.choose(game, level, randomSeed())), true);
  }, [game, level]);
  const reply = useAnswer(mover && mover !== side ? choose : undefined, REPLY_DELAY);
  const advise = useCallback(() => thinker.run((othello) => othello.hints(game, HINT_DEPTH)), [game]);
  const hints = useAnswer(showsHints && mover === side ? advise : undefined);
  useEffect(() => () => thinker.stop(), []);

  const engineName = "Searchlight";
  const players: [string, string] = side === "black" ? ["You", engineName] : [engineName, "You"];
  const saving = useAction();
  const save = async () => download("othello.ggf", await rules.run((othello) => othello.write({ ...game, players })));
  const review = () =>
    study.set({ text: game.moves.join(""), games: [{ ...game, players }], chosen: 0, step: 0, review: undefined });
  const shownHints = hints.isPending ? undefined : hints.value;
  return (
    <div class="table">
      <div class="stack tight">
        {position ? (
          <>
            <Score position={position} names={players} />
            <Board
              position={position}
              last={game.moves.at(-1)}
              hints={shownHints}
              onPlay={mover === side ? (square) => append(game, square, false) : undefined}
            />
          </>
        ) : (
          !course.error && <p role="status">Loading the engine…</p>
        )}
      </div>
      <section class="card stack" aria-label="Game">
        <Unsaved store={play} />
        <Problem of={course} />
        <Problem of={reply} />
        <Problem of={hints} />
        <Problem of={saving} />
        {position && (
          <Note>
            {game.moves.length > 0 && `The last move was ${game.moves.at(-1) ?? ""}. `}
            <strong>{status(position, side)}</strong>
          </Note>
        )}
        <div class="row">
          <History store={play} />
          <button class="primary" onClick={() => play.set({ game: NEW_GAME })}>
            New game
          </button>
        </div>
        <div class="row controls">
          <Select
            label="Level"
            options={LEVELS.map((title, index) => [`${index + 1}`, `${index + 1}: ${title}`])}
            value={`${level}`}
            onChange={(chosen) => play.set({ level: Number(chosen) })}
          />
          <Select<Side>
            label="You play"
            options={[
              ["black", "Black, first"],
              ["white", "White"],
            ]}
            value={side}
            onChange={(chosen) => play.set({ side: chosen })}
          />
        </div>
        <div>
          <Check
            label="Show hints"
            checked={showsHints}
            onChange={(is) => play.set({ showsHints: is }, { isQuiet: true })}
          />
          <p class="faint small">
            A hint is the margin in discs by which you can expect to win after that move.{" "}
            {shownHints && (shownHints.is_exact ? "These are proved." : "These are estimates.")}
          </p>
        </div>
        {game.moves.length > 0 && (
          <div class="row">
            <a class="button" href="#review" onClick={review}>
              Review this game
            </a>
            <button onClick={() => saving.start(save)}>Save it</button>
          </div>
        )}
      </section>
    </div>
  );
}

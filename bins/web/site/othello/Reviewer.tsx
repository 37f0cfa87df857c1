import { proxy } from "comlink";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { Game, Progress, Review, Verdict } from "../../generated/othello";
import { readFile } from "../shared/files";
import { useAction, useAnswer } from "../shared/jobs";
import { useStore } from "../shared/store";
import { FileButton, History, Note, Problem, Select, Unsaved, Working } from "../shared/widgets";
import { capitalised, signed } from "../shared/words";
import { Board, Score } from "./Board";
import { Graph, MISTAKE } from "./Graph";
import { judge, play, rules, study, thinker } from "./state";

const EXAMPLE =
  "c4c3c2f4f6e6d6b4e3d7b3f5g6g4f3d2d3e2g3c5f1e1d1g5f2f7h4h6b6b5a5a3a6a2a4a7c6c1b1h2g2h3h5b2e7g7f8g8h1e8h7b7a8b8d8c8c7g1a1h8";
const DEPTHS = [
  ["10", "Quick: 10 moves ahead"],
  ["14", "Deep: 14"],
  ["18", "Deepest: 18"],
] as const;
/** In discs. A smaller loss would show as 0.0. */
const MIN_SHOWN_LOSS = 0.05;
/** In milliseconds, so that running through a game starts no search for each position. */
const HINT_DELAY = 150;

const namesIn = ({ players: [black, white] }: Game) => [black || "Black", white || "White"] as const;
const lossOf = (verdict: Verdict) => verdict.loss.toFixed(verdict.is_exact ? 0 : 1);
const goTo = (step: number) => study.set({ step }, { isQuiet: true });

function Paste() {
  const { text } = useStore(study);
  const reading = useAction();
  const open = async (pasted: string) => {
    const { all } = await rules.run((othello) => othello.read(pasted));
    study.set({ text: pasted, games: all, chosen: 0, step: 0, review: undefined });
  };
  const openFile = async (file: File) => {
    const { bytes } = await readFile(file);
    await open(await rules.run((othello) => othello.decode(bytes, navigator.language)));
  };
  return (
    <section class="card stack" aria-label="A game to review">
      <div class="field">
        <label for="game">Paste a game</label>
        <textarea
          id="game"
          rows={6}
          value={text}
          spellcheck={false}
          aria-invalid={reading.error !== undefined}
          onInput={(event) => study.set({ text: event.currentTarget.value }, { group: "text" })}
        />
        <span class="faint small">
          Its moves, such as f5d6c3; a link or a shared message; or PGN, GGF, SGF or Othello Quest's JSON.
        </span>
      </div>
      <Problem of={reading} />
      <div class="row">
        <button class="primary" onClick={() => reading.start(() => open(text))}>
          Review
        </button>
        <FileButton onOpen={(file) => reading.start(() => openFile(file))}>Open a file</FileButton>
        <button onClick={() => reading.start(() => open(EXAMPLE))}>Try an example</button>
        <History store={study} />
      </div>
    </section>
  );
}

function Comment({ verdict, number }: { verdict: Verdict; number: number }) {
  const isLoss = verdict.loss >= MIN_SHOWN_LOSS;
  return (
    <>
      <strong>
        {number}. {capitalised(verdict.side)} played {verdict.played}
      </strong>
      {isLoss ? `, which lost ${lossOf(verdict)} discs. Better was ${verdict.line.join(" ")}. ` : ", the best move. "}
      Black can expect {signed(verdict.black_discs, verdict.is_exact ? 0 : 1)}:{" "}
      {verdict.is_exact ? "proved" : "an estimate"}.
    </>
  );
}

function Story({ review, step }: { review: Review; step: number }) {
  return (
    <>
      <Graph review={review} step={step} onStep={goTo} />
      <p class="small">{review.summary.join(" ")}</p>
      <ol class="moves" aria-label="Moves, with the discs that each lost">
        {review.moves.map((verdict, index) => (
          <li key={index}>
            <button
              class={verdict.loss >= MISTAKE ? "mistake" : ""}
              aria-current={index + 1 === step}
              onClick={() => goTo(index + 1)}
            >
              <span class={`disc ${verdict.side}`} role="img" aria-label={verdict.side} />
              {index + 1}. {verdict.played}
              {verdict.loss >= 1 && <span class="small">−{lossOf(verdict)}</span>}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Study({ game }: { game: Game }) {
  const { games, chosen, step, depth, review } = useStore(study);
  const course = useAnswer(useCallback(() => rules.run((othello) => othello.positions(game)), [game]));
  const position = course.value?.all[step];

  const [progress, setProgress] = useState<Progress>();
  const [isStopped, setStopped] = useState(false);
  const judgeGame = useCallback(async () => {
    judge.stop();
    setProgress(undefined);
    const found = await judge.run((othello) => othello.review(game, depth, proxy(setProgress)));
    const isSame = () => study.state.games[study.state.chosen] === game && study.state.depth === depth;
    study.update((state) => (isSame() ? { ...state, review: found } : state), { isQuiet: true });
  }, [game, depth]);
  const judging = useAnswer(review || isStopped || game.moves.length === 0 ? undefined : judgeGame);
  useEffect(() => () => judge.stop(), []);

  const advise = useCallback(() => {
    thinker.stop();
    return thinker.run((othello) => othello.hints({ ...game, moves: game.moves.slice(0, step) }, depth));
  }, [game, step, depth]);
  const hints = useAnswer(position?.to_move ? advise : undefined, HINT_DELAY);

  const last = game.moves.length;
  const verdict = review?.moves[step - 1];
  const playOn = () =>
    play.set({ game: { ...game, moves: game.moves.slice(0, step) }, side: position?.to_move ?? "black" });
  const stop = () => {
    judge.stop();
    setStopped(true);
  };
  return (
    <div class="table">
      <div class="stack tight">
        {position && (
          <>
            <Score position={position} names={namesIn(game)} />
            <Board position={position} last={game.moves[step - 1]} hints={hints.isPending ? undefined : hints.value} />
          </>
        )}
        <div class="stepper">
          <button aria-label="Previous move" disabled={step === 0} onClick={() => goTo(step - 1)}>
            ←
          </button>
          <input
            type="range"
            aria-label="Moves played"
            max={last}
            value={step}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          <button aria-label="Next move" disabled={step === last} onClick={() => goTo(step + 1)}>
            →
          </button>
        </div>
        <Note>
          {verdict ? (
            <Comment verdict={verdict} number={step} />
          ) : (
            "The figures on the board are the margins that the side to move can expect."
          )}
        </Note>
      </div>
      <section class="card stack" aria-label="Review">
        <Problem of={course} />
        <Problem of={judging} />
        <Problem of={hints} />
        {judging.isPending && (
          <Working done={progress?.done} total={progress?.total} onStop={stop}>
            Judging each move…
          </Working>
        )}
        {isStopped && !review && <button onClick={() => setStopped(false)}>Judge the moves</button>}
        {review && <Story review={review} step={step} />}
        <div class="row controls">
          {games.length > 1 && (
            <Select
              label="Game"
              options={games.map((each, index) => [`${index}`, `${index + 1}. ${namesIn(each).join(" v ")}`])}
              value={`${chosen}`}
              onChange={(index) => study.set({ chosen: Number(index), step: 0, review: undefined })}
            />
          )}
          <Select<string>
            label="Search"
            options={DEPTHS}
            value={`${depth}`}
            onChange={(plies) => study.set({ depth: Number(plies), review: undefined })}
          />
          {position?.to_move && (
            <a class="button" href="#play" onClick={playOn}>
              Play on from here
            </a>
          )}
          <button onClick={() => study.set({ text: "", games: [], review: undefined })}>Another game</button>
        </div>
      </section>
    </div>
  );
}

/** The review of a pasted game. */
export function Reviewer() {
  const { games, chosen } = useStore(study);
  const game = games[chosen];
  return (
    <>
      <Unsaved store={study} />
      {game ? <Study game={game} /> : <Paste />}
    </>
  );
}

import { useCallback, useEffect } from "preact/hooks";
import type { Turn } from "../../generated/wordle";
import { useAnswer } from "../shared/jobs";
import { useStore } from "../shared/store";
import { History, Note, Problem, Working } from "../shared/widgets";
import { counted, figure, signed } from "../shared/words";
import { isWord, newEngine, store } from "./state";
import { Tiles } from "./Tiles";

const reader = newEngine();
const judge = newEngine();
const TYPING_DELAY = 300;
const EXAMPLE = {
  share: "Wordle 1,234 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩",
  words: "crane moist pouty",
  answer: "",
};

const wordsIn = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);

function Verdicts({ turns }: { turns: Turn[] }) {
  const total = (part: "inaccuracy" | "luck") => turns.reduce((sum, turn) => sum + turn[part], 0);
  const luck = total("luck");
  return (
    <section class="card stack">
      <h2>Skill and luck</h2>
      <p>
        Best play needs {turns[0]?.best_guesses.toFixed(2)} guesses on average. Your choices added{" "}
        <strong>{total("inaccuracy").toFixed(2)}</strong>, and {luck < 0 ? "bad luck added" : "luck saved"}{" "}
        <strong>{Math.abs(luck).toFixed(2)}</strong>.
      </p>
      {turns.map((turn, index) => (
        <div key={index} class="stack tight">
          <Tiles row={turn.row} />
          <p class="small">
            From {counted(turn.before, "word")} to {figure(turn.after)}.{" "}
            {turn.inaccuracy < 0.005 ? (
              "No guess was better."
            ) : (
              <>
                <strong class="word">{turn.best}</strong> was better by {turn.inaccuracy.toFixed(2)} of a guess.
              </>
            )}{" "}
            Luck: {signed(turn.luck, 2)}.
          </p>
        </div>
      ))}
      {turns.some((turn) => !turn.is_exact) && (
        <p class="faint small">These figures are estimates, from a search that weighs each answer by its chance.</p>
      )}
    </section>
  );
}

/** The review of a finished game. It starts as soon as the game is whole. */
export function Reviewer() {
  const { share, words, answer, isHard } = useStore(store);
  const hasShare = share.trim() !== "";
  const read = useCallback(() => reader.run((wordle) => wordle.read_share(share)), [share]);
  const shared = useAnswer(hasShare ? read : undefined, TYPING_DELAY);

  const guesses = wordsIn(words);
  const rows = shared.value?.colours.length;
  const solution = wordsIn(answer)[0] ?? (shared.value?.is_won === false ? "" : (guesses.at(-1) ?? ""));
  const isHardGame = shared.value?.is_hard ?? isHard;
  const odd = guesses.slice(0, -1).find((word) => !isWord(word));
  const isWhole =
    guesses.length > 0 && [...guesses, solution].every(isWord) && (!hasShare || (rows ?? 99) <= guesses.length);
  const review = useCallback(() => {
    judge.stop();
    const game = { words: wordsIn(words), answer: solution, is_hard: isHardGame, share: hasShare ? share : null };
    return judge.run((wordle) => wordle.review(game));
  }, [words, solution, isHardGame, hasShare, share]);
  const verdicts = useAnswer(isWhole ? review : undefined, TYPING_DELAY);
  useEffect(() => () => judge.stop(), []);

  const typing = (name: "share" | "words" | "answer") => ({
    id: name,
    value: store.state[name],
    autocapitalize: "none" as const,
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) =>
      store.set({ [name]: event.currentTarget.value }, { group: name }),
  });
  return (
    <div class="columns">
      <section class="card stack" aria-label="Your game">
        <div class="field">
          <label for="share">Paste your shared result, if you have it</label>
          <textarea rows={5} {...typing("share")} />
          <Problem of={shared} />
        </div>
        <div class="field">
          <label for="words">Your {rows ?? ""} guesses, in order</label>
          <input {...typing("words")} autocomplete="off" aria-invalid={odd !== undefined} />
          {odd && <span class="fault">“{odd}” is not a word of five letters.</span>}
        </div>
        <div class="field">
          <label for="answer">The answer, if you did not get it</label>
          <input {...typing("answer")} autocomplete="off" />
        </div>
        <Problem of={verdicts} />
        <div class="row">
          <History store={store} />
          {words || share ? (
            <button onClick={() => store.set({ share: "", words: "", answer: "" })}>Clear</button>
          ) : (
            <button onClick={() => store.set(EXAMPLE)}>Try an example</button>
          )}
        </div>
      </section>
      {verdicts.isPending ? (
        <Working>Searching for the best play…</Working>
      ) : verdicts.value ? (
        <Verdicts turns={verdicts.value.turns} />
      ) : (
        <Note>The review appears here once every guess, and the answer, is filled in.</Note>
      )}
    </div>
  );
}

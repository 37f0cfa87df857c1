import { useCallback, useState } from "preact/hooks";
import type { Advice, Row } from "../../generated/wordle";
import { useAnswer } from "../shared/jobs";
import { useStore } from "../shared/store";
import { Check, History, Note, Problem } from "../shared/widgets";
import { counted, figure, sentence } from "../shared/words";
import { isWord, newEngine, store, WORD_LENGTH } from "./state";
import { Tiles } from "./Tiles";

const engine = newEngine();
/** In milliseconds. Tapping through a row's colours then starts only one search. */
const TAP_DELAY = 60;
const WORDS_AT_FIRST = 24;
const EXAMPLE: Row[] = [
  { word: "crane", colours: "BBBBB" },
  { word: "moist", colours: "BGBBY" },
];

/** Only a certainty shows as 0% or 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance > 0.995 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** Adds a guess. A letter that was green in its place starts green. */
function addGuess(word: string) {
  store.update((state) => {
    const wasGreen = (place: number) =>
      state.rows.some((row) => row.colours[place] === "G" && row.word[place] === word[place]);
    const colours = Array.from(word, (_, place) => (wasGreen(place) ? "G" : "B")).join("");
    return { ...state, typed: "", rows: [...state.rows, { word, colours }] };
  });
}

const changeRows = (change: (rows: Row[]) => Row[]) =>
  store.update((state) => ({ ...state, rows: change(state.rows) }));

function GuessForm({ typed }: { typed: string }) {
  const [isRefused, setRefused] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const word = typed.trim().toLowerCase();
    setRefused(!isWord(word));
    if (isWord(word)) addGuess(word);
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for="guess">Your guess</label>
      <div class="guess">
        <input
          id="guess"
          value={typed}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterKeyHint="done"
          aria-invalid={isRefused}
          aria-describedby="guess-fault"
          onInput={(event) => store.set({ typed: event.currentTarget.value }, { isQuiet: true })}
        />
        <button class="primary">Add</button>
      </div>
      <span id="guess-fault" class="fault" role="alert">
        {isRefused && `A guess has ${WORD_LENGTH} letters, from A to Z.`}
      </span>
    </form>
  );
}

function Suggestions({ advice, isFirst }: { advice: Advice; isFirst: boolean }) {
  const [expanded, setExpanded] = useState<Advice>();
  const likely = expanded === advice ? advice.likely : advice.likely.slice(0, WORDS_AT_FIRST);
  return (
    <>
      <section class="card stack tight">
        <h2>{isFirst ? "Best openers" : "Best guesses"}</h2>
        {advice.caveat && <Note>{sentence(advice.caveat)}</Note>}
        <table>
          <thead>
            <tr>
              <th>Tap to use</th>
              <th class="number">Wins now</th>
              <th class="number">Guesses to go, estimated</th>
            </tr>
          </thead>
          <tbody>
            {advice.suggestions.map(({ word, win_chance, expected_guesses }) => (
              <tr key={word}>
                <th scope="row">
                  <button class="word" onClick={() => addGuess(word)}>
                    {word}
                  </button>
                </th>
                <td class="number">{percent(win_chance)}</td>
                <td class="number">{expected_guesses?.toFixed(2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {!isFirst && advice.suggestions.some(({ win_chance }) => win_chance === 0) && (
          <p class="faint small">
            A word that cannot win may still be the best, since its letters tell the others apart. The game accepts all
            of these, however odd they look.
          </p>
        )}
      </section>
      {!isFirst && (
        <section class="card stack tight">
          <h2>{counted(advice.candidates, "word fits", "words fit")}</h2>
          <div class="row">
            {likely.map(({ word, chance }) => (
              <button key={word} onClick={() => addGuess(word)}>
                <span class="word">{word}</span> <span class="faint small">{percent(chance)}</span>
              </button>
            ))}
          </div>
          {advice.candidates > likely.length && (
            <p class="faint small">
              And {figure(advice.candidates - likely.length)} that are no likelier.{" "}
              {likely.length < advice.likely.length && (
                <button class="quiet" onClick={() => setExpanded(advice)}>
                  Show more
                </button>
              )}
            </p>
          )}
        </section>
      )}
    </>
  );
}

/** Help with a puzzle that is being played elsewhere. */
export function Helper() {
  const { rows, typed, isHard } = useStore(store);
  const advise = useCallback(async () => {
    const found = await engine.run((wordle) => wordle.advise({ rows, is_hard: isHard }));
    return { ...found, isFirst: rows.length === 0 };
  }, [rows, isHard]);
  const advice = useAnswer(advise, TAP_DELAY);
  const reviewGame = () => store.set({ share: "", answer: "", words: rows.map((row) => row.word).join(" ") });
  return (
    <div class="columns">
      <section class="card stack" aria-label="Your game">
        {rows.length > 0 && (
          <div class="stack tight">
            {rows.map((row, index) => (
              <div key={index} class="turn">
                <Tiles row={row} onChange={(colours) => changeRows((all) => all.with(index, { ...row, colours }))} />
                <button
                  class="quiet"
                  aria-label={`Remove ${row.word}`}
                  onClick={() => changeRows((all) => all.toSpliced(index, 1))}
                >
                  ✕
                </button>
              </div>
            ))}
            <p class="faint small">Tap each letter until it has the game's colour: grey, yellow ↔ or green ✓.</p>
          </div>
        )}
        <Problem of={advice} />
        {advice.value?.is_won ? (
          <Note tone="good">
            Solved in {rows.length}.{" "}
            <a href="#review" onClick={reviewGame}>
              Review this game
            </a>
          </Note>
        ) : (
          <GuessForm typed={typed} />
        )}
        <div class="row">
          <History store={store} />
          {rows.length > 0 ? (
            <button onClick={() => store.set({ rows: [], typed: "" })}>New puzzle</button>
          ) : (
            <button onClick={() => store.set({ rows: EXAMPLE })}>Try an example</button>
          )}
          <Check label="Hard mode" checked={isHard} onChange={(is) => store.set({ isHard: is })} />
        </div>
      </section>
      <div class="stack advice" aria-busy={advice.isPending}>
        {advice.value && !advice.value.is_won && <Suggestions advice={advice.value} isFirst={advice.value.isFirst} />}
        {advice.isPending && !advice.value && <p role="status">Ranking the guesses…</p>}
      </div>
    </div>
  );
}

// Hooks for work that a worker does.

import { useCallback, useEffect, useState } from "preact/hooks";
import { Stopped } from "./engine";

const toError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));

/** The latest result of a job. It stays in view while the next is pending. */
export interface Answer<T> {
  value?: T | undefined;
  error?: Error | undefined;
  isPending: boolean;
  retry: () => void;
}

/** Runs `job` whenever it changes, so it must be memoised. With a `delay` in milliseconds, typing starts only one. */
export function useAnswer<T>(job: (() => Promise<T>) | undefined, delay = 0): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ job: unknown; attempt: number; value?: T; error?: Error }>();
  useEffect(() => {
    if (!job) return;
    let isWanted = true;
    const timer = setTimeout(() => {
      job().then(
        (value) => isWanted && setResult({ job, attempt, value }),
        (thrown: unknown) => {
          if (isWanted && !(thrown instanceof Stopped)) setResult({ job, attempt, error: toError(thrown) });
        },
      );
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [job, attempt, delay]);
  const retry = useCallback(() => setAttempt((count) => count + 1), []);
  if (!job) return { isPending: false, retry };
  const isPending = result?.job !== job || result.attempt !== attempt;
  return { value: result?.value, error: result?.error, isPending, retry };
}

/** Work that the user starts. */
export interface Action {
  start: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error: Error | undefined;
}

/** Tracks whether such work is under way, and why it last failed. */
export function useAction(): Action {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<Error>();
  const start = useCallback((work: () => Promise<unknown>) => {
    setError(undefined);
    setRunning((count) => count + 1);
    work()
      .catch((thrown: unknown) => setError(thrown instanceof Stopped ? undefined : toError(thrown)))
      .finally(() => setRunning((count) => count - 1));
  }, []);
  return { start, isBusy: running > 0, error };
}

import { wrap } from "comlink";

/** A module's functions, as the page calls them. */
type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Result>
    : never;
};

/** The error of a job that was stopped on purpose. */
export class Stopped extends Error {}

/** The error of a worker that could not load, or crashed. The job was not at fault, and may be tried again. */
export class Failure extends Error {
  constructor() {
    super(
      "The solver could not start, or stopped unexpectedly. Nothing of yours is lost. Try again, or reload the page.",
    );
  }
}

/** A WebAssembly module in a worker, which starts with its first job and again after any failure. */
export class Engine<Module> {
  #worker: { thread: Worker; module: Remote<Module> } | undefined;
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(private readonly spawn: () => Worker) {}

  /** Runs a `job` after any earlier ones. What the library refuses comes as a plain `Error`. */
  run<T>(job: (module: Remote<Module>) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const worker = (this.#worker ??= this.#start());
      this.#waiting.add(reject);
      job(worker.module)
        .then(resolve, (error: unknown) => {
          if (error instanceof Error && error.name === "Error") reject(error);
          else if (this.#worker === worker) this.#end(new Failure());
        })
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Ends any jobs with `Stopped`. Without shared memory, the only way to interrupt a worker is to end it. */
  stop(): void {
    if (this.#waiting.size > 0) this.#end(new Stopped());
  }

  #start() {
    const thread = this.spawn();
    thread.addEventListener("error", () => {
      if (this.#worker?.thread === thread) this.#end(new Failure());
    });
    return { thread, module: wrap(thread) as unknown as Remote<Module> };
  }

  #end(reason: Error) {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }
}

/** A seed for a search or a generator. */
export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

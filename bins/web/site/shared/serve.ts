// The worker's side of an `Engine`.

import { expose } from "comlink";

type Callable = (...parameters: unknown[]) => unknown;

/** Loads a WebAssembly `module`, and offers its functions to the page. Calls wait until it has loaded. */
export function serve(module: { default: () => Promise<unknown> }): void {
  const hasLoaded = module.default().then(
    () => true,
    () => false,
  );
  // A listener arrives as a proxy, on which WebAssembly's `call` would be one more message.
  const plain = (value: unknown) =>
    typeof value === "function" ? (news: unknown) => void (value as Callable)(news) : value;
  const offered = Object.entries(module).map(([name, exported]) => [
    name,
    async (...parameters: unknown[]) => {
      if (!(await hasLoaded)) throw new WebAssembly.LinkError();
      return (exported as Callable)(...parameters.map(plain));
    },
  ]);
  expose(Object.fromEntries(offered));
}

import { useLayoutEffect, useState } from "preact/hooks";

/** The address's fragment without its `#`. A page keeps its place there, so that a reload and Back both work. */
export function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment.slice(1);
}

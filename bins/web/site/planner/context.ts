import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Inspection } from "../../generated/planner";
import type { League, LeagueStore } from "./league";

/** The league that is open. */
export interface Open {
  id: string;
  store: LeagueStore;
  league: League;
  /** The first fault in its settings. */
  fault: Extract<Inspection, { kind: "faulty" }> | undefined;
}

export const OpenLeague = createContext<Open | undefined>(undefined);

export function useLeague(): Open {
  const open = useContext(OpenLeague);
  if (!open) throw new Error("no league is open");
  return open;
}

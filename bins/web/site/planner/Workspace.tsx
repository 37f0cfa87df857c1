// One league, with a tab for each of the organiser's jobs.

import { useCallback, useMemo, useState } from "preact/hooks";
import { download } from "../shared/files";
import { useAction, useAnswer } from "../shared/jobs";
import { useStore } from "../shared/store";
import { History, Note, Problem, Select, Tabs, Unsaved, Working } from "../shared/widgets";
import { OpenLeague } from "./context";
import { today } from "./dates";
import { clerk } from "./engines";
import { plain } from "./fields";
import { Setback } from "./Findings";
import { allGames, type LeagueStore, mayReplaceSeason, nameOf } from "./league";
import { describe, type Search, TIME_LIMITS, useSearch } from "./search";
import { Fairness } from "./season/Fairness";
import { Publish } from "./season/Publish";
import { Repair } from "./season/Repair";
import { Results } from "./season/Results";
import { Season, Verdict } from "./season/Season";
import { Outlook } from "./setup/Outlook";
import { Setup } from "./setup/Setup";

const TABS = {
  setup: "Set-up",
  season: "Season",
  fairness: "Fairness",
  results: "Results",
  changes: "Changes",
  files: "Publish",
};
/** In milliseconds. */
const TYPING_DELAY = 150;

function Backup({ store }: { store: LeagueStore }) {
  const action = useAction();
  const league = store.state;
  const save = async () => {
    download(
      `${nameOf(league)} backup ${today()}.json`,
      await clerk.run((planner) => planner.backup(league.settings, league.schedule)),
    );
    store.update((latest) => (latest === league ? { ...league, isBackedUp: true } : latest), { isQuiet: true });
  };
  return (
    <>
      <button onClick={() => action.start(save)}>Download a backup</button>
      <span class="faint small">{league.isBackedUp ? "✓ All backed up" : "● Changed since any backup"}</span>
      <Problem of={action} />
    </>
  );
}

function Launcher({ store, search, isReady }: { store: LeagueStore; search: Search; isReady: boolean }) {
  const [seconds, setSeconds] = useState<string>("30");
  const { schedule } = store.state;
  const start = () => {
    if (!mayReplaceSeason(store.state)) return;
    search.start(Number(seconds));
  };
  return (
    <div class="row controls">
      <button class={schedule ? "" : "primary"} disabled={!isReady} onClick={start}>
        {schedule ? "Make a new season" : "Make the season"}
      </button>
      <Select label="Search for at most" options={TIME_LIMITS} value={seconds} onChange={setSeconds} />
    </div>
  );
}

export function Workspace({ id, store, wanted }: { id: string; store: LeagueStore; wanted: string }) {
  const league = useStore(store);
  const { settings, schedule } = league;
  const search = useSearch(store, () => (location.hash = `${id}/season`));
  const offered = Object.entries(TABS).filter(
    ([name]) => schedule !== undefined || name === "setup" || name === "files",
  );
  const tab = offered.some(([name]) => name === wanted) ? wanted : schedule && !search.isBusy ? "season" : "setup";

  const inspection = useAnswer(
    useCallback(() => clerk.run((planner) => planner.inspect(settings)), [settings]),
    TYPING_DELAY,
  );
  const fault = inspection.value?.kind === "faulty" ? inspection.value : undefined;
  const check = useMemo(
    () => schedule && (() => clerk.run((planner) => planner.review(settings, schedule))),
    [settings, schedule],
  );
  const review = useAnswer(tab === "setup" || search.isBusy ? undefined : check);
  // The checker knows who is in a play-off, and which the league has gained or lost.
  const events = review.value?.events;
  const games = useMemo(
    () => (schedule ? allGames({ ...schedule, events: events ?? schedule.events }) : []),
    [schedule, events],
  );
  const open = useMemo(() => ({ id, store, league, fault }), [id, store, league, fault]);

  return (
    <OpenLeague.Provider value={open}>
      <div class="stack">
        <div class="row ends">
          <div>
            <a class="small screen-only" href="#">
              ← All leagues
            </a>
            <h1>{nameOf(league)}</h1>
          </div>
          <div class="row toolbar screen-only">
            <History store={store} disabled={search.isBusy} />
            <Backup store={store} />
          </div>
        </div>
        <Tabs titles={Object.fromEntries(offered)} current={tab} prefix={`${id}/`} />
        <Unsaved store={store}>Download a backup before you leave.</Unsaved>
        <Problem of={search} reword={plain} />
        {search.isBusy && (
          <Working onStop={search.stop} stopTitle={search.best ? "Stop, and keep this one" : "Stop"}>
            {search.best ? `Improving the season: ${describe(search.best)} so far.` : "Looking for a first season…"}
          </Working>
        )}
        {search.setback && <Setback ending={search.setback} what="season" />}
        {tab !== "setup" && schedule && (
          <div class="screen-only stack tight">
            <Problem of={review} reword={plain} />
            {review.value && <Verdict review={review.value} schedule={schedule} />}
          </div>
        )}
        {tab === "season" && schedule ? (
          <Season schedule={schedule} games={games} review={review.value} isSearching={search.isBusy} />
        ) : (
          <fieldset class="stack" disabled={search.isBusy}>
            {/* Drawing its many fields again for each better season would make the page pause. */}
            {tab === "setup" && !search.isBusy && (
              <>
                <Problem of={inspection} />
                <div class="outlook">
                  {search.setback ? null : inspection.value ? (
                    <Outlook inspection={inspection.value} />
                  ) : (
                    <Note>Counting the games…</Note>
                  )}
                  <Launcher store={store} search={search} isReady={!fault} />
                </div>
                {league.notices && league.notices.length > 0 && (
                  <Note>
                    {league.notices.map((notice) => plain(notice)).join(" ")}{" "}
                    <button class="quiet" onClick={() => store.set({ notices: [] }, { isQuiet: true })}>
                      Dismiss
                    </button>
                  </Note>
                )}
                {schedule && (
                  <Note>
                    Changes here do not move any game. To follow them with the fewest moves,{" "}
                    <a href={`#${id}/changes`}>mend the season</a>.
                  </Note>
                )}
                <Setup />
              </>
            )}
            {tab === "fairness" && review.value && <Fairness review={review.value} />}
            {tab === "results" && <Results games={games} tables={review.value?.tables ?? []} />}
            {tab === "changes" && schedule && <Repair schedule={schedule} />}
            {tab === "files" && <Publish />}
          </fieldset>
        )}
      </div>
    </OpenLeague.Provider>
  );
}

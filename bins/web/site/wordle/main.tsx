import { mount } from "../shared/page";
import { useFragment } from "../shared/route";
import { useStore } from "../shared/store";
import { Tabs, Unsaved } from "../shared/widgets";
import { Helper } from "./Helper";
import { Reviewer } from "./Reviewer";
import { store } from "./state";
import "./style.css";

function Wordle() {
  useStore(store);
  const tab = useFragment() === "review" ? "review" : "help";
  return (
    <div class="stack">
      <h1>Wordle</h1>
      <Tabs titles={{ help: "Help with today's", review: "Review a game" }} current={tab} />
      <Unsaved store={store} />
      {tab === "help" ? <Helper /> : <Reviewer />}
    </div>
  );
}

mount(Wordle, "wordle");

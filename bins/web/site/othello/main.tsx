import { mount } from "../shared/page";
import { useFragment } from "../shared/route";
import { Tabs } from "../shared/widgets";
import { Player } from "./Player";
import { Reviewer } from "./Reviewer";
import "./style.css";

function Othello() {
  const tab = useFragment() === "review" ? "review" : "play";
  return (
    <div class="stack">
      <h1>Othello</h1>
      <Tabs titles={{ play: "Play", review: "Review a game" }} current={tab} />
      {tab === "play" ? <Player /> : <Reviewer />}
    </div>
  );
}

mount(Othello, "othello");

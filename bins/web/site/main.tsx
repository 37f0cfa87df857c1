import { mount } from "./shared/page";
import "./home.css";

/** Each picture is a small grid, with a letter for the colour of each cell. */
const TOOLS = [
  {
    path: "planner",
    title: "League planner",
    user: "For a league's secretary",
    purpose:
      "Paste your teams, and get a fair season that respects shared grounds and holidays. Then enter results, " +
      "rearrange games and send players a link. If your rules cannot all hold, it says which.",
    picture: ["bwbwbwbwb", "wbwbwbwbw", "bwbbwbwby", "wbwwbwbwb"],
  },
  {
    path: "wordle",
    title: "Wordle",
    user: "For today's puzzle",
    purpose:
      "Type a guess and tap its colours, to see the likely answers and the best word to try. Afterwards, find out " +
      "how much was skill and how much was luck.",
    picture: ["..ssyss..", "..sgssy..", "..ggsgs..", "..ggggg.."],
  },
  {
    path: "othello",
    title: "Othello",
    user: "For beginners and club players",
    purpose:
      "Play at one of ten levels, with hints. Or paste a game from any site, and see what each move cost and " +
      "where the game turned.",
    picture: ["gggoggggg", "ggxoxoggg", "gggxooxgg", "ggoxxgggg"],
  },
  {
    path: "lab",
    title: "Search lab",
    user: "For a classroom",
    purpose:
      "Draw or generate a maze, and watch two algorithms race through it step by step, with the work that each does.",
    picture: ["yyswwwsww", "bysbyyyyw", "byyyyssyw", "bbsbbswyy"],
  },
];

function Home() {
  return (
    <div class="stack">
      <div class="hero">
        <h1>Checked answers, fast</h1>
        <p class="faint">
          Four tools that search for the best answer, and tell you whether it is proved. They need no account, and work
          offline once you have opened them.
        </p>
      </div>
      <div class="tools">
        {TOOLS.map(({ path, title, user, purpose, picture }) => (
          <section key={path} class="card stack tight">
            <div class="picture" aria-hidden="true">
              {Array.from(picture.join(""), (colour, cell) => (
                <span key={cell} data-colour={colour} />
              ))}
            </div>
            <p class="faint small">{user}</p>
            <h2>
              <a href={`./${path}/`}>{title}</a>
            </h2>
            <p>{purpose}</p>
          </section>
        ))}
      </div>
    </div>
  );
}

mount(Home);

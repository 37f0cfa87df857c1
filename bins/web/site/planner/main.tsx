import { mount } from "../shared/page";
import { useFragment } from "../shared/route";
import { Note, Unsaved } from "../shared/widgets";
import { clerk } from "./engines";
import { exists, leagueStore } from "./league";
import { Start } from "./Start";
import "./style.css";
import { Workspace } from "./Workspace";

function Planner() {
  const [id = "", tab = ""] = useFragment().split("/");
  if (id === "") return <Start />;
  const store = leagueStore(id);
  if (exists(store)) return <Workspace key={id} id={id} store={store} wanted={tab} />;
  return (
    <div class="stack">
      <h1>League planner</h1>
      <Unsaved store={store} />
      <Note>
        This league cannot be opened in this browser. Its backup can, under <a href="#">All leagues</a>.
      </Note>
    </div>
  );
}

mount(Planner, "planner");
// The module loads while the teams are being typed. Any failure shows when it is first needed.
clerk.run((planner) => planner.rule_kinds()).catch(() => undefined);

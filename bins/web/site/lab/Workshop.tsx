import { useState } from "preact/hooks";
import type { Opened } from "../../generated/lab";
import { randomSeed } from "../shared/engine";
import { download, readFile } from "../shared/files";
import { useAction } from "../shared/jobs";
import { Check, FileButton, Note, Problem, Select } from "../shared/widgets";
import { sentence } from "../shared/words";
import { emptyMaze, engine, store } from "./state";

/** The names are those of `maze generate --kind`, but for the empty field. */
const KINDS = [
  ["braided", "Maze with loops"],
  ["backtracker", "Long corridors"],
  ["prim", "Short dead ends"],
  ["rooms", "Rooms"],
  ["caves", "Caves"],
  ["random", "Scattered walls"],
  ["empty", "Empty field"],
] as const;
const SIZES = ["15 × 11", "31 × 21", "61 × 41", "121 × 81"];

/** Where mazes come from, and go to. */
export function Workshop() {
  const [kind, setKind] = useState<string>("braided");
  const [size, setSize] = useState("31 × 21");
  const [hasTerrain, setTerrain] = useState(false);
  const [opened, setOpened] = useState<Opened>();
  const action = useAction();
  const generate = async () => {
    const [width = 0, height = 0] = size.split("×").map(Number);
    const generated = () => engine.run((lab) => lab.generate(kind, width, height, hasTerrain, randomSeed()));
    store.set({ maze: kind === "empty" ? emptyMaze(width, height) : await generated() });
  };
  const open = async (file: File) => {
    const { bytes } = await readFile(file);
    const read = await engine.run((lab) => lab.read(bytes, navigator.language));
    store.set({ maze: read.maze });
    setOpened(read);
  };
  const save = async () => download("maze.txt", await engine.run((lab) => lab.write(store.state.maze)));
  return (
    <section class="card stack tight">
      <h2>Another maze</h2>
      <div class="row controls">
        <Select label="Kind" options={KINDS} value={kind} onChange={setKind} />
        <Select label="Size" options={SIZES.map((each) => [each, each])} value={size} onChange={setSize} />
        <Check label="With hills" checked={hasTerrain} onChange={setTerrain} />
        <button onClick={() => action.start(generate)}>Generate</button>
        <FileButton onOpen={(file) => action.start(() => open(file))}>Open a file</FileButton>
        <button onClick={() => action.start(save)}>Save this one</button>
      </div>
      <Problem of={action} />
      {opened?.maze === store.state.maze &&
        opened.notices.map((notice) => <Note key={notice}>{sentence(notice)}</Note>)}
    </section>
  );
}

"""Runs the engine for the kits that call Python instead of launch.sh."""

import subprocess
import tempfile
from pathlib import Path
from typing import Protocol, Sequence, Tuple

ENGINE = Path(__file__).resolve().with_name("@ENGINE@")
# Of the referee's 5 seconds, the rest is for Python.
SECONDS = 4.5


class Board(Protocol):
    tiles: Sequence[Sequence[str]]


def make_move(board: Board, color: str) -> Tuple[int, int]:
    """The column and the row to play for `color`, which is "B" or "W"."""
    state = "".join("".join(row) + "\n" for row in board.tiles)
    command = [str(ENGINE), "tournament", "-", color, "--time-limit", str(SECONDS)]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(command, input=state.encode(), cwd=folder, stdout=subprocess.DEVNULL, check=True)
        column, row = Path(folder, "move.txt").read_text().split(",")
    return int(column), int(row)

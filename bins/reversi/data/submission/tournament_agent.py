"""For the kits that pass a game state."""

from typing import Protocol, Tuple

from . import agent


class State(Protocol):
    board: agent.Board
    player: str


def make_move(state: State) -> Tuple[int, int]:
    """The column and the row to play."""
    return agent.make_move(state.board, state.player)

#!/usr/bin/env python3
"""Runs a Kaggle ConnectX agent as a bot, with no Kaggle package:

fourinarow grade 'cmd:python3 kaggle_bot.py submission.py'
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

ROWS, COLUMNS = 6, 7
# The digit of the leftmost column. fourinarow sets this to 0 if it was given --zero-based.
FIRST_COLUMN = int(os.environ.get("FOURINAROW_FIRST_COLUMN", "1"))
# The agent is told Kaggle's time limits, but only fourinarow's --timeout is enforced.
LIMITS = {"actTimeout": 2, "timeout": 2, "agentTimeout": 60, "episodeSteps": 1000, "runTimeout": 1200}

Agent = Callable[..., int]


class Struct(dict[str, object]):
    """Agents write both observation.board and observation["board"]."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: object) -> None:
        self[name] = value


@cache
def warn_once(message: str) -> None:
    print(message, file=sys.stderr)


def load_agent(path: str) -> Agent:
    """Runs the file as Kaggle does: with no __file__, and able to import its neighbours as it loads."""
    folder = os.path.dirname(path)
    names: dict[str, object] = {}
    sys.path.append(folder)
    exec(compile(Path(path).read_bytes(), path, "exec"), names)
    sys.path.remove(folder)
    functions: dict[str, Agent] = {name: value for name, value in names.items() if callable(value)}
    if not functions:
        sys.exit(f"{path} has no agent(observation, configuration)")
    last = list(functions.values())[-1]
    agent = functions.get("agent", last)
    if agent is not last:
        warn_once(f"{path}: calling agent, though Kaggle would call the file's last function")
    return agent


def ask(agent: Agent, moves: str, path: str) -> int:
    """Returns the agent's column, counted from FIRST_COLUMN."""
    board = [0] * (ROWS * COLUMNS)  # The top row comes first, and the opener's discs are 1.
    for index, digit in enumerate(moves):
        row, column = ROWS - 1 - moves[:index].count(digit), int(digit) - FIRST_COLUMN
        if not 0 <= column < COLUMNS:
            sys.exit(f"{moves} has a column {digit}, but FOURINAROW_FIRST_COLUMN is {FIRST_COLUMN}")
        board[row * COLUMNS + column] = 1 + index % 2
    observation = Struct(board=board, mark=1 + len(moves) % 2, step=len(moves), remainingOverageTime=60)
    configuration = Struct(rows=ROWS, columns=COLUMNS, inarow=4, __raw_path__=path, **LIMITS)
    # Kaggle gives a function as many arguments as it names, and any other callable both.
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    return agent(*(observation, configuration)[:wanted]) + FIRST_COLUMN


def main(path: str) -> None:
    # Whatever the agent prints would be taken for a move, so it goes to standard error.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    agent = None
    game_so_far = ""
    for line in sys.stdin:
        moves = line.strip().removeprefix("start")
        # Kaggle loads the agent afresh for each game. A position is from the same game as the last
        # one if it adds just the agent's move and one reply.
        if agent is None or moves[:-1] != game_so_far:
            agent = load_agent(path)
        column = ask(agent, moves, path)
        game_so_far = moves + str(column)
        print(column, file=answers, flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

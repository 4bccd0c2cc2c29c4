#!/usr/bin/env python3
"""Runs a Kaggle ConnectX agent as a bot, with no Kaggle package:

fourinarow grade 'cmd:python3 kaggle_bot.py submission.py'
"""

import inspect
import os
import sys
from pathlib import Path
from types import ModuleType

ROWS, COLUMNS = 6, 7
LIMITS = {"actTimeout": 2, "timeout": 2, "agentTimeout": 60, "episodeSteps": 1000, "runTimeout": 1200}


class Struct(dict[str, object]):
    """Agents write both observation.board and observation["board"]."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: object) -> None:
        self[name] = value


def observation_after(moves: str) -> Struct:
    board = [0] * (ROWS * COLUMNS)  # The top row comes first, and 1 opened.
    for index, digit in enumerate(moves):
        row = ROWS - 1 - moves[:index].count(digit)
        board[row * COLUMNS + int(digit) - 1] = 1 + index % 2
    return Struct(board=board, mark=1 + len(moves) % 2, step=len(moves), remainingOverageTime=60)


def main(path: str) -> None:
    # Whatever the agent prints would be taken for a move, so it goes to standard error.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = path
    names = vars(module)
    exec(compile(Path(path).read_bytes(), path, "exec"), names)
    functions = [value for value in names.values() if callable(value)]
    if not functions:
        sys.exit(f"{path} has no agent(observation, configuration)")
    agent = names["agent"] if callable(names.get("agent")) else functions[-1]
    if agent is not functions[-1]:
        print(f"{path}: calling agent, though Kaggle would call the file's last function")
    wanted = len(inspect.signature(agent).parameters)
    for line in sys.stdin:
        observation = observation_after(line.strip().removeprefix("start"))
        configuration = Struct(rows=ROWS, columns=COLUMNS, inarow=4, **LIMITS)
        print(agent(*(observation, configuration)[:wanted]) + 1, file=answers, flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

#!/usr/bin/env python3
"""A small bot in two versions, for docs/bots.md. It wins if it can, and otherwise plays near the centre.

With --block it also blocks a four that the other side is about to make.
"""

import sys

ROWS = 6
CENTRE_ORDER = "4352617"
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def makes_four(moves: str, column: str, side: int) -> bool:
    """Whether a disc of `side`, which is 0 for the opener, would make four in `column`."""
    discs = {(int(digit), moves[:index].count(digit)) for index, digit in enumerate(moves) if index % 2 == side}
    x, y = int(column), moves.count(column)
    discs.add((x, y))
    return any(
        all((x + step * dx, y + step * dy) in discs for step in range(start, start + 4))
        for dx, dy in DIRECTIONS
        for start in range(-3, 1)
    )


def choose(moves: str, blocks: bool) -> str:
    columns = [column for column in CENTRE_ORDER if moves.count(column) < ROWS]
    own = len(moves) % 2
    for side in (own, 1 - own) if blocks else (own,):
        for column in columns:
            if makes_four(moves, column, side):
                return column
    return columns[0]


if __name__ == "__main__":
    for line in sys.stdin:
        print(choose(line.strip().removeprefix("start"), "--block" in sys.argv), flush=True)

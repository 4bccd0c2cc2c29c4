"""The game at a terminal, traps and matches."""

import fcntl
import os
import pty
import struct
import subprocess
import termios
import time
from collections.abc import Iterator

from .measure import Bench, run


def read_frame(terminal: int) -> None:
    seen = b""
    while not seen.endswith(b"\x1b[?2026l"):
        seen += os.read(terminal, 1 << 16)


def key_latency(bench: Bench) -> None:
    """From a key to the end of its frame at 200 by 60, with --pace 0, over 800 keys."""
    for style in ("ascii", "unicode"):
        master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 60, 200, 0, 0))
        command = bench.ours(f"play --pace 0 --no-count --style {style}")
        delays: list[float] = []
        with subprocess.Popen(command, stdin=slave, stdout=slave, env={"TERM": "xterm-256color"}):
            read_frame(master)
            for key in "4334312+" * 100:
                start = time.perf_counter()
                os.write(master, key.encode())
                read_frame(master)
                delays.append(time.perf_counter() - start)
            os.write(master, b"\x04")
        delays.sort()
        note = f"median {delays[len(delays) // 2] * 1e3:.2f} ms, slowest {delays[-1] * 1e3:.2f} ms"
        bench.judge(f"{style}, 99th percentile", delays[len(delays) * 99 // 100] * 1e3, "ms", 5, note)


def long_history(bench: Bench) -> None:
    """CPU time of a whole game under --continue, with 100,000 games kept against one, the least of 200."""
    game = bench.file("game", "4334312\n")

    def costs_after(games: int) -> Iterator[float]:
        play = bench.ours(f"play --continue --count-file {bench.file(str(games))}")
        run(play, game)
        history = bench.file(f"{games}.d/games")
        first, kept = history.read_text().splitlines(keepends=True)
        size = history.write_text(first + kept * games)
        for _ in range(200):
            yield run(play, game).cpu
            os.truncate(history, size)

    costs = list(zip(costs_after(1), costs_after(100_000)))  # They take turns.
    short, long = min(one for one, _ in costs), min(many for _, many in costs)
    bench.judge("100,000 games", long / short, "x one", 1.25, f"{long * 1e3:.2f} ms")


def traps_and_matches(bench: Bench) -> None:
    """Whole commands on one core, the best of 3."""
    for words in ("trap start", "trap start --first alden"):
        bench.judge(words, min(run(bench.ours(words)).wall for _ in range(3)), "s", 0.2)
    games = 200_000
    for players in ("alden wary", "excel excel-two", "wary excel-two"):
        command = bench.ours(f"match {players} --games {games} --seed 1")
        rate = games / min(run(command).cpu for _ in range(3))
        bench.judge_floor(f"match {players}", rate / 1000, "thousand games/s", 100)

"""The game at a terminal, traps and matches."""

import os
import pty
import subprocess
import time

from .measure import Bench, run


def read_until(terminal: int, text: bytes) -> None:
    seen = b""
    while text not in seen:
        seen += os.read(terminal, 1 << 16)


def key_latency(bench: Bench) -> None:
    """From a key to the frame with Alden's answer, at --pace 0, over 600 keys."""
    master, slave = pty.openpty()
    command = bench.ours("play --pace 0 --no-count")
    delays: list[float] = []
    with subprocess.Popen(command, stdin=slave, stdout=slave, env={"TERM": "xterm"}):
        for _ in range(100):
            read_until(master, b"New game.")
            for key in "433431":
                start = time.perf_counter()
                os.write(master, key.encode())
                read_until(master, f"You played {key}. Alden".encode())
                delays.append(time.perf_counter() - start)
            os.write(master, b"new\r")
        os.write(master, b"quit\r")
    delays.sort()
    note = f"median {delays[len(delays) // 2] * 1e3:.2f} ms, slowest {delays[-1] * 1e3:.2f} ms"
    bench.judge("99th percentile", delays[len(delays) * 99 // 100] * 1e3, "ms", 5, note)


def traps_and_matches(bench: Bench) -> None:
    """Whole commands on one core, the best of 3."""
    for words in ("trap start", "trap start --first alden"):
        bench.judge(words, min(run(bench.ours(words)).wall for _ in range(3)), "s", 0.2)
    games = 200_000
    for players in ("alden wary", "excel excel-two", "wary excel-two"):
        command = bench.ours(f"match {players} --games {games} --seed 1")
        rate = games / min(run(command).cpu for _ in range(3))
        bench.judge_floor(f"match {players}", rate / 1000, "thousand games/s", 100)

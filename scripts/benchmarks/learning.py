"""The ladder, the puzzles and the statistics."""

import csv
import json
import time
from subprocess import PIPE, Popen

from .measure import Bench, run

LEVELS = [f"level-{number}" for number in range(1, 9)]


def share(bench: Bench, taker: str, giver: str) -> float:
    """The per cent of the points that `taker` takes from `giver`."""
    match = json.loads(bench.output(f"match {taker} {giver} --games 2000 --seed 1 --json").read_text())
    return float(match["wins"] + match["draws"] / 2) / 20


def slowest_choice(bench: Bench, opponent: str) -> float:
    positions = bench.output("positions --random 2000 --seed 1").read_bytes().splitlines(keepends=True)
    times: list[float] = []
    with Popen(bench.ours(f"move --opponent {opponent} --seed 1"), stdin=PIPE, stdout=PIPE, bufsize=0) as mover:
        assert mover.stdin and mover.stdout
        for position in positions:
            start = time.perf_counter()
            mover.stdin.write(position)
            mover.stdout.readline()
            times.append(time.perf_counter() - start)
    return max(times)


def ladder(bench: Bench) -> None:
    """Shares of the points over 2,000 games, and the slowest of 2,000 choices."""
    bench.judge_floor("level-1 from random", share(bench, "level-1", "random"), "%", 55)
    bench.judge("level-1 from excel", share(bench, "level-1", "excel"), "%", 45)
    for below, level in zip(LEVELS, LEVELS[1:]):
        taken = share(bench, level, below)
        note = f"{taken:.1f}%, and {share(bench, level, 'alden'):.1f}% from alden"
        bench.judge(f"{level} from {below}", abs(taken - 72.5), "from 72.5%", 12.5, note)
    bench.judge_floor("level-8 from alden", share(bench, "level-8", "alden"), "%", 85)
    match = json.loads(bench.output("match level-8 perfect --games 20 --opening 0 --seed 1 --json").read_text())
    bench.judge_floor("level-8 loses to perfect", match["losses"], "of 20 games", 11)
    bench.judge("level-8's slowest choice", slowest_choice(bench, "level-8"), "s", 0.1)


def puzzles(bench: Bench) -> None:
    """The slowest of 100 seeds, each in a fresh process."""
    # A puzzle on a theme is as long as the player's level allows, so this player is at the top.
    count = bench.file("expert")
    bench.file("expert.d").mkdir()
    bench.file("expert.d/puzzles", "fourinarow puzzles 1\npoints=13\n")
    for kind in [*"1234567", "fork", "stack", "forcing", "zugzwang", "defend", "opening"]:
        request = bench.file("request", f"puzzle {kind}\n")
        times = {
            f"seed {seed}": run(bench.ours(f"play --count-file {count} --seed {seed}"), request).wall
            for seed in range(100)
        }
        bench.judge_slowest(f"puzzle {kind}", times, 0.5)


def largest_queue(bench: Bench) -> str:
    """The text of a `progress` file in which as many positions are due as the queue can hold."""
    puzzles = bench.output("positions --random 10000 --win-in 2 --distinct --seed 1").read_text().split()
    cards = (f"{moves} goal=win drops=2 from=puzzle due=2026-01-01 passes=0 showings=0\n" for moves in puzzles)
    return "".join(["fourinarow progress 2\n", *cards])


def statistics(bench: Bench) -> None:
    """Time on the clock with 100,000 games kept and the largest queue, for 10 different last games."""
    record = bench.file("kept.csv")
    run(bench.ours(f"match level-4 level-6 --games 200 --seed 1 --record {record}"))
    lines = [
        f"{row['moves']} first=you opponent=alden seed=0 date=2026-01-01T00:00:00Z\n"
        for row in csv.DictReader(record.read_text().splitlines())
    ]
    bench.file("veteran.d").mkdir()
    bench.file("veteran.d/progress", largest_queue(bench))
    command = bench.ours(f"play --count-file {bench.file('veteran')}")
    times: dict[str, dict[str, float]] = {"stats": {}, "train": {}}
    for end in range(20, len(lines) + 1, 20):
        bench.file("veteran.d/games", "".join(["fourinarow games 1\n", *lines * 500, *lines[:end]]))
        for request, taken in times.items():
            taken[f"ending at game {end}"] = run(command, bench.file("request", f"{request}\n")).wall
    bench.judge_slowest("stats", times["stats"], 1)
    bench.judge_slowest("train", times["train"], 0.5)

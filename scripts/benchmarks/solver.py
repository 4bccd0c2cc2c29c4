"""The solver: cold answers with the book, and the search alone against other solvers."""

import csv
import shlex
import statistics

from .measure import Bench, Command, run

# Each set's name, how many of its positions are used, and the least lead over the fastest peer.
SETS = (
    ("L3_R1", 1000, 1.0),
    ("L2_R1", 1000, 1.0),
    ("L2_R2", 1000, 1.5),
    ("L1_R1", 1000, 1.5),
    ("L1_R2", 200, 1.5),
    ("L1_R3", 20, 1.5),
)


def random_positions(bench: Bench, discs: int, count: int) -> list[str]:
    lines = bench.output("positions --random 100000 --seed 2").read_text().split()
    return [moves for moves in lines if len(moves) == discs][:count]


def judge_slowest(bench: Bench, name: str, times: dict[str, float], most: float) -> None:
    slowest = max(times, key=lambda moves: times[moves])
    note = f"slowest of {len(times)}: {slowest}; median {statistics.median(times.values()) * 1e3:.1f} ms"
    bench.judge(name, times[slowest], "s", most, note)


def cold_solves(bench: Bench) -> None:
    """A fresh process for each of at least 2,000 distinct random positions."""
    for discs in (9, 10, 11, 12):
        positions = set(random_positions(bench, discs, 2100))
        times = {moves: run(bench.ours(f"solve {moves}")).wall for moves in positions}
        judge_slowest(bench, f"solve at {discs} discs", times, 1)


def hints_and_reviews(bench: Bench) -> None:
    """A fresh process for each of 40 games, and for each of your turns in them."""
    record = bench.file("games.csv")
    run(bench.ours(f"match alden wary --games 40 --seed 1 --record {record}"))
    games = [row["moves"] for row in csv.DictReader(record.read_text().splitlines())]
    turns = {game[:discs] or "start" for game in games for discs in range(0, len(game), 2)}
    hint = bench.file("hint", "hint\n")
    times = {moves: run(bench.ours(f"play {moves} --no-count"), hint).wall for moves in turns}
    judge_slowest(bench, "hint", times, 1)
    judge_slowest(bench, "review", {game: run(bench.ours(f"review {game}")).wall for game in games}, 3)


def solve_set(bench: Bench, command: Command, cases: list[list[str]]) -> float:
    """CPU seconds, the least of up to 9 runs for a quick set. Every score must be right."""
    source = bench.file("set", "".join(f"{moves}\n" for moves, _ in cases))
    sink = bench.file("scores")
    times: list[float] = []
    while len(times) < 9 and sum(times) < 3:
        times.append(run(command, source, sink).cpu)
    if [line.split()[-1] for line in sink.read_text().splitlines()] != [score for _, score in cases]:
        raise SystemExit(f"{' '.join(command)} gave a wrong score")
    return min(times)


def against_peers(bench: Bench) -> None:
    """CPU seconds for a set, with one thread and no book."""
    if not bench.peers or not bench.sets.is_dir():
        print("  skipped: it needs --peer and --sets")
        return
    for name, count, least_lead in SETS:
        cases = [line.split() for line in (bench.sets / f"Test_{name}").read_text().splitlines()]
        ours = solve_set(bench, bench.ours("solve --no-book"), cases[:count])
        theirs = {
            peer: solve_set(bench, shlex.split(command), cases[:count])
            for peer, command in bench.peers.items()
        }
        note = ", ".join(f"{who} {seconds:.3g}" for who, seconds in {"ours": ours, **theirs}.items())
        bench.judge_floor(name, min(theirs.values()) / ours, "x the fastest", least_lead, note)

"""Tables, random positions to order, grading, and long matches."""

import re
import subprocess
import time
from pathlib import Path

from .batches import in_other_forms, peak_megabytes, real_positions
from .measure import Bench, least_cpu, run


def against_plain(bench: Bench, plain: str, extras: list[str], source: Path) -> None:
    commands = [plain, *(f"{plain} {extra}" for extra in extras)]
    base, *times = least_cpu([(bench.ours(words), source) for words in commands], 5)
    for extra, seconds in zip(extras, times):
        bench.judge(f"{plain.split()[0]} {extra}", seconds / base, "x plain", 2, f"{seconds:.2f} s")


def tables(bench: Bench) -> None:
    """CPU time against the plain answer on the same input, the least of 5 runs."""
    table = in_other_forms(bench)["CSV"][1]
    for command in ("move", "validate", "result"):
        against_plain(bench, command, ["--csv"], real_positions(bench))
        against_plain(bench, command, ["--csv --keep id", "--json --keep id"], table)
    against_plain(bench, "solve --all", ["--csv"], bench.output("positions --random 200000 --discs 28-41 --seed 1"))
    bench.judge("--keep, memory", peak_megabytes(bench, "move --csv --keep id", table), "MB", 16)
    for discs in ("0-41", "4-12", "36-41"):
        plain = f"positions --random 300000 --seed 1 --discs {discs}"
        against_plain(bench, plain, [f"--discs {discs} --undecided"], table)


def balanced_sets(bench: Bench) -> None:
    """CPU time to make 30,000 balanced positions of 14 discs or more, against the time to score them."""
    positions = bench.file("balanced")
    making = run(bench.ours("positions --random 30000 --discs 14-41 --balanced --seed 1"), sink=positions).cpu
    scoring = run(bench.ours("solve"), positions).cpu
    bench.judge("--balanced", making / scoring, "x solve", 8, f"{making:.1f} s")


def grading(bench: Bench) -> None:
    """Time on the clock to grade the perfect player, on one core."""
    bench.judge("built-in positions", run(bench.ours("grade perfect")).wall, "s", 10)
    kaggle = bench.sets.parent / "kaggle/refmoves1k_kaggle"
    if kaggle.exists():
        bench.judge("the Kaggle set", run([*bench.ours("grade perfect --file"), str(kaggle)]).wall, "s", 10)


def match_megabytes(bench: Bench, games: int) -> float:
    """Reads the peak while the match runs. The figure at its exit would include Python's."""
    peak = 0
    command = bench.ours(f"match alden excel --games {games} --record {bench.file('record')}")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            status = Path(f"/proc/{child.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.02)
    return peak / 1024


def long_matches(bench: Bench) -> None:
    """The peak memory of 2 million recorded games against that of 200,000."""
    short, long = (match_megabytes(bench, games) for games in (200_000, 2_000_000))
    bench.judge("memory", long / short, "x", 1.1, f"{long:.1f} MB")

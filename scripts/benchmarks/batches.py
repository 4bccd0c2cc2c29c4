"""Batches of positions, and one-shot calls."""

import re
import shutil
import statistics
import subprocess
from pathlib import Path

from .measure import Bench, least_cpu, run

LINES = 3_000_000


def throughput(bench: Bench) -> None:
    """CPU time for 3 million lines, the least of 7 runs."""
    names = ["move", "validate", "result"]
    names += [f"{name} --json" for name in names]
    source = bench.output(f"positions --random {LINES} --seed 1")
    cut, *times = least_cpu([["cut", "-c1"], *map(bench.ours, names)], source, 7)
    cpu = dict(zip(names, times))
    for name, seconds in cpu.items():
        note = f"{seconds / LINES * 1e9:.0f} ns a line"
        if name == "move":
            bench.judge(name, seconds / cut, "x cut -c1", 3, note)
        elif name.endswith("--json"):
            plain = name.removesuffix(" --json")
            bench.judge(name, seconds / cpu[plain], f"x {plain}", 3, note)
        else:
            bench.judge(name, seconds / cpu["move"], "x move", 1, note)


def peak_megabytes(bench: Bench, words: str, source: Path) -> float:
    """Read while the process still waits for input: the figure at its exit includes this script's."""
    with subprocess.Popen(bench.ours(words), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        assert child.stdin is not None
        with source.open("rb") as lines:
            shutil.copyfileobj(lines, child.stdin)
        status = Path(f"/proc/{child.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def scale(bench: Bench) -> None:
    """30 million lines against 3 million."""
    small = bench.output(f"positions --random {LINES} --seed 1")
    large = bench.file("large")
    large.write_bytes(small.read_bytes() * 10)
    move = bench.ours("move")
    pairs = [(run(move, large).cpu / 10, run(move, small).cpu) for _ in range(3)]
    per_line = min(big for big, _ in pairs) / min(little for _, little in pairs)
    bench.judge("time per line", per_line, "x", 1.15, "the same, within noise")
    bench.judge("memory", peak_megabytes(bench, "move", large), "MB", 16)
    large.unlink()


def start_up(bench: Bench) -> None:
    """One call, the median of 1000."""
    pairs = [(run(bench.ours("move 4453")).wall, run(["/bin/true"]).wall) for _ in range(1000)]
    ours, true = (statistics.median(column) for column in zip(*pairs))
    bench.judge("move 4453", ours / true, "x /bin/true", 2.5, f"{ours * 1e3:.2f} ms")

"""Batches of positions, and one-shot calls."""

import random
import re
import shutil
import statistics
import subprocess
from pathlib import Path

from .measure import Bench, least_cpu, run

LINES = 2_000_000
LETTERS = str.maketrans("1234567", "abcdefg")


def real_positions(bench: Bench) -> Path:
    """Returns a file of positions from all stages of seeded games, each opened by six random drops."""
    path = bench.file("real")
    if not path.exists():
        games: list[str] = []
        for players in ("alden wary", "alden excel", "wary excel-two", "excel-two alden"):
            run(bench.ours(f"match {players} --games 30000 --opening 6 --seed 1 --record {path}"))
            games += [row.partition(",")[0] for row in path.read_text().splitlines()[1:]]
        chance = random.Random(1)
        path.write_text("".join(f"{game[: chance.randrange(1, len(game))]}\n" for game in chance.choices(games, k=LINES)))
    return path


def throughput(bench: Bench) -> None:
    """CPU time for 2 million positions of real games, the least of 7 runs."""
    names = ["move", "validate", "result"]
    names += [f"{name} --json" for name in names]
    source = real_positions(bench)
    cut, *times = least_cpu([(command, source) for command in [["cut", "-c1"], *map(bench.ours, names)]], 7)
    cpu = dict(zip(names, times))
    for name, seconds in cpu.items():
        note = f"{seconds / LINES * 1e9:.0f} ns a line"
        if name == "move":
            bench.judge(name, seconds / cut, "x cut -c1", 2, note)
        elif name.endswith("--json"):
            plain = name.removesuffix(" --json")
            bench.judge(name, seconds / cpu[plain], f"x {plain}", 3, note)
        else:
            bench.judge(name, seconds / cpu["move"], "x move", 1, note)


def in_other_forms(bench: Bench) -> dict[str, tuple[str, Path, float]]:
    """For each form of input, returns the command, a file of the same positions, and the target ratio."""
    digits = real_positions(bench)
    run(bench.ours("move"), digits, bench.file("answers"))
    rows = list(enumerate(zip(digits.read_text().split(), bench.file("answers").read_text().split())))
    table = "id,moves,move\n" + "".join(f"{n},{moves},{move}\n" for n, (moves, move) in rows)
    objects = "".join(f'{{"id": {n}, "moves": "{moves}", "move": {move}}}\n' for n, (moves, move) in rows)
    cases = "".join(f"{moves} move={move}\n" for _, (moves, move) in rows)
    return {
        "letters": ("move", bench.file("letters", digits.read_text().translate(LETTERS)), 3),
        "CSV": ("move", bench.file("table", table), 2.5),
        "JSON Lines": ("move", bench.file("objects", objects), 5.5),
        "check": ("check -", bench.file("cases", cases), 3.5),
    }


def forms(bench: Bench) -> None:
    """CPU time for the same positions in other forms, compared with move on digits."""
    others = in_other_forms(bench)
    runs = [(bench.ours(words), source) for words, source, _ in others.values()]
    digits, *times = least_cpu([(bench.ours("move"), real_positions(bench)), *runs], 5)
    for (name, (words, source, most)), seconds in zip(others.items(), times):
        bench.judge(name, seconds / digits, "x digits", most, f"{seconds / LINES * 1e9:.0f} ns a line")
        bench.judge(f"{name}, memory", peak_megabytes(bench, words, source), "MB", 16)


def odd_lines(bench: Bench) -> None:
    """CPU time for lines of 60,000 bytes that repeat one odd piece, compared with lines of 6,000."""
    growth: dict[str, float] = {}
    for piece in ("=", " a=", '"', '","', "(", "#", ":", "4 ", "é"):
        short, long = (
            bench.file(f"odd{size}", f"4453 {piece * (size // len(piece.encode()))}\n" * (3_000_000 // size))
            for size in (6_000, 60_000)
        )
        command = ["sh", "-c", '"$0" validate --quiet; test $? -lt 2', bench.binary]
        before, after = least_cpu([(command, short), (command, long)], 3)
        growth[piece] = after / before
    worst = max(growth, key=lambda piece: growth[piece])
    bench.judge("time per byte", growth[worst], "x", 2, f"the worst piece: {worst!r}")


def peak_megabytes(bench: Bench, words: str, source: Path) -> float:
    """Reads the peak while the process waits for input. The figure at its exit would include Python's."""
    with subprocess.Popen(bench.ours(words), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        assert child.stdin is not None
        with source.open("rb") as lines:
            shutil.copyfileobj(lines, child.stdin)
        status = Path(f"/proc/{child.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def scale(bench: Bench) -> None:
    """CPU time and memory for 20 million lines, compared with 2 million."""
    small = real_positions(bench)
    large = bench.file("large")
    large.write_bytes(small.read_bytes() * 10)
    move = bench.ours("move")
    pairs = [(run(move, large).cpu / 10, run(move, small).cpu) for _ in range(3)]
    per_line = min(big for big, _ in pairs) / min(little for _, little in pairs)
    bench.judge("time per line", per_line, "x", 1.15, "the same, within noise")
    bench.judge("memory", peak_megabytes(bench, "move", large), "MB", 16)
    large.unlink()


def start_up(bench: Bench) -> None:
    """Time on the clock for one call, as the median of 1,000."""
    pairs = [(run(bench.ours("move 4453")).wall, run(["/bin/true"]).wall) for _ in range(1000)]
    ours, true = (statistics.median(column) for column in zip(*pairs))
    bench.judge("move 4453", ours / true, "x /bin/true", 1.8, f"{ours * 1e3:.2f} ms")

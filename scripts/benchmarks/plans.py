"""How often a plan has a proof, and how many words and seconds plans and reviews take."""

import csv
import json
import statistics

from .measure import Bench, run

PAIRINGS = ("level-2 alden", "level-4 level-6", "level-6 level-8")


def won_games(bench: Bench) -> list[str]:
    games: list[str] = []
    for players in PAIRINGS:
        record = bench.file("pairing.csv")
        run(bench.ours(f"match {players} --games 150 --opening 2 --seed 3 --record {record}"))
        rows = csv.DictReader(record.read_text().splitlines())
        games += [row["moves"] for row in rows if row["reason"] == "four"]
    return games


def plans_after_mistakes(bench: Bench) -> None:
    """The plan just after each game's deciding mistake, and its review, each in a fresh process."""
    answer = bench.file("answer.json")
    review_times: dict[str, float] = {}
    plan_times: dict[str, float] = {}
    trusted_drops: list[int] = []
    plan_words: list[int] = []
    lesson_words: list[int] = []
    for game in won_games(bench):
        run(bench.ours(f"review {game}"), sink=answer)
        lesson_words.append(len(answer.read_text().split("\n\n")[0].split()))
        review_times[game] = run(bench.ours(f"review --json {game}"), sink=answer).wall
        turning_point = json.loads(answer.read_text())["turning_point"]
        if turning_point is not None:
            moves = game[:turning_point]
            plan_times[moves] = run(bench.ours(f"solve --explain --json {moves}"), sink=answer).wall
            plan = json.loads(answer.read_text())["plan"]
            trusted_drops.append(plan["proved_after"])
            plan_words.append(len(plan["text"].split()))

    def share_within(drops: int) -> float:
        return 100 * sum(trusted <= drops for trusted in trusted_drops) / len(trusted_drops)

    bench.judge_floor("proved at once", share_within(0), "%", 45, f"of {len(trusted_drops)} positions")
    bench.judge_floor("proved within 4 drops", share_within(4), "%", 80)
    bench.judge("words in the median plan", statistics.median(plan_words), "", 55)
    bench.judge("words in the longest plan", max(plan_words), "", 95)
    bench.judge("words that lead the median review", statistics.median(lesson_words), "", 60)
    bench.judge_slowest("plan", plan_times, 0.3)
    bench.judge_slowest("review", review_times, 2)

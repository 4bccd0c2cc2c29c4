#!/usr/bin/env python3
"""Holds a binary to the transcripts of a release, or records them.

A transcript is a list of steps, which run in order in one empty home folder:

    $ a bash command, with fourinarow on its path
    < a line of its standard input
    > a line of its standard output
    ? its status, unless that is 0

A line of JSON is compared key by key, and may gain keys. Wording meant for people is not pinned:
in JSON it is recorded as "...", and elsewhere the command filters it out.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

WORDING = "..."
WORDING_KEYS = {"message", "reason", "text", "details"}


@dataclass
class Step:
    script: list[str] = field(default_factory=list)  # Its comments, command and input, as written.
    command: str = ""
    input: str = ""
    output: list[str] = field(default_factory=list)
    status: int = 0


def read_steps(path: Path) -> list[Step]:
    steps = [Step()]
    for line in path.read_text(encoding="utf-8").splitlines():
        mark, text = line[:1], line[2:]
        if mark in ("$", "#", "") and steps[-1].command:
            steps.append(Step())
        step = steps[-1]
        if mark == ">":
            step.output.append(text)
        elif mark == "?":
            step.status = int(text)
        else:
            step.script.append(line)
            step.command += text if mark == "$" else ""
            step.input += text + "\n" if mark == "<" else ""
    return steps


def without_wording(line: str) -> str:
    def blank(members: dict[str, object]) -> dict[str, object]:
        return {
            key: WORDING if key in WORDING_KEYS and isinstance(value, str) else value
            for key, value in members.items()
        }

    if not line.startswith('{"'):
        return line
    return json.dumps(json.loads(line, object_hook=blank), separators=(",", ":"), ensure_ascii=False)


def run(step: Step, binary: Path, home: str) -> tuple[list[str], int]:
    environment = {
        "HOME": home,
        "PATH": f"{binary.parent}:{os.environ['PATH']}",
        "RELEASED": str(Path(__file__).resolve().parent),
        "CXX": os.environ.get("CXX", "c++"),
    }
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", step.command],
        input=step.input.encode(),
        capture_output=True,
        cwd=home,
        env=environment,
        check=False,
    )
    return [without_wording(line) for line in done.stdout.decode().splitlines()], done.returncode


def keeps(promised: object, actual: object) -> bool:
    if isinstance(promised, dict) and isinstance(actual, dict):
        return all(key in actual and keeps(value, actual[key]) for key, value in promised.items())
    if isinstance(promised, list) and isinstance(actual, list):
        return len(promised) == len(actual) and all(map(keeps, promised, actual))
    return type(promised) is type(actual) and promised == actual


def parsed(lines: list[str]) -> list[object]:
    return [json.loads(line) if line.startswith('{"') else line for line in lines]


def answer_lines(output: list[str], status: int) -> list[str]:
    return [f"> {line}" if line else ">" for line in output] + ([f"? {status}"] if status else [])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("transcript", type=Path)
    parser.add_argument("--record", action="store_true", help="rewrite it with what the binary does")
    arguments = parser.parse_args()

    steps = read_steps(arguments.transcript)
    recorded: list[str] = []
    failed = 0
    with tempfile.TemporaryDirectory() as home:
        for step in steps:
            output, status = run(step, arguments.binary.resolve(), home)
            recorded += step.script + answer_lines(output, status)
            if not arguments.record and (status != step.status or not keeps(parsed(step.output), parsed(output))):
                failed += 1
                promised = answer_lines(step.output, step.status)
                print(*step.script, *promised, "but now:", *answer_lines(output, status), "", sep="\n")
    if arguments.record:
        arguments.transcript.write_text("\n".join(recorded) + "\n", encoding="utf-8")
    print(f"{len(steps) - failed} of {len(steps)} steps are as released")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

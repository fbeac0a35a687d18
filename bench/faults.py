"""Gives jobs of four processes real faults, and asks `palmc diagnose` what they were.

Each process is a host in a network namespace. The parts are `trials`, which have one seeded fault
each; `healthy`, which has none, and also times the records; and `recovery`, which is supervised.
"""

import argparse
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from console import log, positive, select, table
from processes import ROOT, BenchmarkError, build, run
from run_directory import events, lines
from soak import write_data

HOSTS = ROOT / "tests/four-hosts"
NAMES = "host0,host1,host2,host3"
MODEL = [
    "tests/models/long-run.palm",
    "--set",
    "embed=64,hidden=200,length=100",
    "--cluster",
    "cpu:4",
]
FAULTS = ["killed", "stopped", "slow_host", "slow_link", "cut_link", "hung", "wrong_result"]
ENDLESS = 10**6
# A trial that takes longer has missed its fault.
LIMIT_SECONDS = 120


def words(*command: object) -> list[str]:
    return [str(word) for word in command]


class Job:
    """A command in a new network of four hosts."""

    def __init__(self, folder: Path, *command: object) -> None:
        self.run, self.said = folder / "run", folder / "said"
        inside = ["sh", "-c", '"$0" up && exec "$@"', HOSTS, *command, "-o", self.run]
        with self.said.open("w") as said:
            self.process = subprocess.Popen(
                words("unshare", "--map-root-user", "--net", "--mount", *inside),
                cwd=ROOT, stdin=subprocess.DEVNULL, stdout=said, stderr=said,
            )  # fmt: skip

    def in_network(self, *arguments: object) -> None:
        spaces = ["--user", "--preserve-credentials", "--net", "--mount"]
        run("nsenter", *spaces, "--target", self.process.pid, HOSTS, *arguments)

    def record(self, rank: int, job: int = 1) -> dict[str, Any]:
        path = self.run / f"health/job-{job:06}/{rank}.json"
        return json.loads(path.read_text()) if path.exists() else {}

    def steps(self) -> int:
        return len(lines(self.run / "metrics.jsonl"))

    def wait(self, is_reached: Callable[[], object], seconds: float = LIMIT_SECONDS) -> bool:
        """Also returns once the job has ended."""
        end = time.time() + seconds
        while not is_reached() and self.process.poll() is None and time.time() < end:
            time.sleep(0.1)
        return bool(is_reached())

    def reach(self, is_reached: Callable[[], object], seconds: float = LIMIT_SECONDS) -> None:
        if not self.wait(is_reached, seconds):
            raise BenchmarkError(f"the job did not get far enough:\n{self.said.read_text()}")


@contextmanager
def started(*command: object) -> Iterator[Job]:
    with tempfile.TemporaryDirectory() as scratch:
        job = Job(Path(scratch), *command)
        try:
            yield job
        finally:
            job.process.terminate()
            job.process.wait()


def train(palmc: Path, *flags: object, hosts: str = NAMES) -> list[object]:
    return [HOSTS, "launch", "--host", hosts, palmc, "train", *MODEL, "--patience", 5, *flags]


def diagnose(palmc: Path, job: Job) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(run(palmc, "diagnose", job.run, "--json"))
    return found


def trial(palmc: Path, fault: str, chance: random.Random) -> tuple[bool, float]:
    """Whether it was named, and after how many seconds."""
    rank, other = chance.sample(range(4), 2)
    mesh = chance.choice(["data=4", "fsdp=4", "tensor=4"])
    delay, kilobits = chance.uniform(0, 1), chance.randrange(2000, 4000)
    flags = ["--mesh", mesh, "--data", "random", "--steps", ENDLESS, "--save-every", 20]
    command = train(palmc, *flags)
    if fault == "wrong_result":
        plugin = json.loads(run(palmc, "setup", "cpu", "--json"))["plugin"]
        script = '"$0" weaken "$1" "$2" && shift 2 && exec "$@"'
        command = ["sh", "-c", script, HOSTS, rank, plugin, *command]
    with started(*command) as job:
        job.reach(lambda: job.record(0).get("pace"))
        time.sleep(delay)
        pid, start, busy = job.record(rank)["pid"], time.time(), None
        match fault:
            case "killed" | "stopped":
                os.kill(pid, signal.SIGKILL if fault == "killed" else signal.SIGSTOP)
            case "slow_host" | "hung":
                verb = "starve" if fault == "slow_host" else "hang"
                busy = subprocess.Popen(words(HOSTS, verb, pid))
            case "wrong_result":
                job.in_network("err")
            case "slow_link":
                job.in_network("slow", rank, other, kilobits)
            case "cut_link":
                job.in_network("cut", rank, other)
        job.wait(lambda: events(job.run, "fault"))
        seconds, found = time.time() - start, diagnose(palmc, job)
        if busy:
            busy.kill()
            busy.wait()
    expected = sorted([rank, other]) if fault.endswith("link") else [rank]
    is_right = (found["fault"], found["processes"]) == (fault, expected)
    log(f"{fault} {expected}, {mesh}: {'right' if is_right else found} after {seconds:.1f} s")
    return is_right, seconds


def trials(palmc: Path, args: argparse.Namespace) -> bool:
    results: dict[str, list[tuple[bool, float]]] = {}
    for number in range(args.seed, args.seed + args.trials):
        fault = args.faults[number % len(args.faults)]
        results.setdefault(fault, []).append(trial(palmc, fault, random.Random(number)))
    rows = [
        {
            "Fault": fault,
            "Named rightly": f"{sum(right for right, _ in each)} of {len(each)}",
            "Median seconds": f"{sorted(seconds for _, seconds in each)[len(each) // 2]:.1f}",
        }
        for fault, each in results.items()
    ]
    print(table(rows))
    return bool(sum(right for each in results.values() for right, _ in each) >= 0.96 * args.trials)


def recording_seconds(pid: int) -> float:
    """The time on a processor of the thread that writes the record."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    thread = next(it for it in threads if it.exists() and read(it / "comm") == "health\n")
    return int(read(thread / "schedstat").split()[0]) / 1e9


def read(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""


def healthy(palmc: Path, args: argparse.Namespace) -> bool:
    """Its spikes, which go back to the start, make it compile between steps."""
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data.npy")
        write_data(data)
        flags = ["--data", data, "--eval-data", data, "--eval-batches", 2, "--steps", ENDLESS]
        with started(*train(palmc, "--mesh", "fsdp=2,tensor=2", *flags)) as job:
            job.reach(lambda: job.record(0).get("taken", 0) >= args.steps, seconds=3600)
            records = [job.record(rank) for rank in range(4)]
            share = max(recording_seconds(it["pid"]) / (it["time"] - it["began"]) for it in records)
            (job.run / "health/job-000001/stop").touch()
            job.process.wait()
            found, alarms = diagnose(palmc, job), events(job.run, "fault")
            saves, rollbacks = (len(events(job.run, kind)) for kind in ["saved", "rolled_back"])
    spent = found["seconds_spent"]
    print(
        f"{records[0]['taken']} steps, {saves} saves, {rollbacks} rollbacks: {len(alarms)} alarms"
    )
    print(f"The records took {share:.2%} of a core at most.")
    print(f"{records[0]['probe']['number'] + 1} probes took {spent['probing']:.1f} s", end=" ")
    print(f"of {sum(spent.values()):.0f} s.")
    return not alarms and found["fault"] == "none" and share < 0.01


def recovery(palmc: Path, _: argparse.Namespace) -> bool:
    flags = ["--data", "random", "--steps", 300, "--save-every", 20]
    with started(*train(palmc, *flags)) as job:
        job.process.wait()
        unbroken = lines(job.run / "metrics.jsonl")
    # The run directory is named twice, and is known only once the job has its folder.
    script = 'for run; do :; done; exec "$0" supervise "$run" "$@"'
    command = ["--hosts", NAMES, "--", *train(palmc, *flags, hosts="{hosts}")]
    with started("sh", "-c", script, palmc, *command) as job:
        job.reach(lambda: job.steps() > 50)
        start = time.time()
        os.kill(job.record(2)["pid"], signal.SIGKILL)
        job.reach(lambda: job.record(0, job=2).get("taken"))
        seconds = time.time() - start
        job.process.wait()
        processes, broken = job.record(0, job=2)["processes"], lines(job.run / "metrics.jsonl")
    error = max(abs(a["loss"] / b["loss"] - 1) for a, b in zip(broken, unbroken, strict=True))
    print(f"Training again on {processes} processes after {seconds:.1f} s.")
    print(f"The {len(broken)} losses differ from the unbroken run's by {error:.1e} at most.")
    return bool(processes == 3 and seconds <= 30 and error <= 1e-4)


def main() -> None:
    parts = {part.__name__: part for part in [trials, healthy, recovery]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", type=select(list(parts)), default=list(parts))
    parser.add_argument("--trials", type=positive, default=70)
    parser.add_argument("--faults", type=select(FAULTS), default=FAULTS, help="of the trials")
    parser.add_argument("--seed", type=int, default=0, help="that of the first trial")
    parser.add_argument("--steps", type=positive, default=2000, help="of the healthy run")
    parser.add_argument("--palmc", type=Path, help="the binary [default: a release build]")
    args = parser.parse_args()
    palmc = (args.palmc or build("palmc")).resolve()
    if missed := [name for name in args.parts if not parts[name](palmc, args)]:
        sys.exit(f"Short of the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()

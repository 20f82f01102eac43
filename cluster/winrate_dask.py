#!/usr/bin/env python3
"""Plays a winrate run or sweep on a Dask cluster, and leaves the folder that a local one would.

    winrate_dask.py tcp://HOST:8786 run catan mcts value --games 100k --out results/long
    winrate_dask.py tcp://HOST:8786 resume --out results/long

Run it with the Python, and the `distributed`, that the cluster has. This machine and every worker
need the same winrate on their PATH. Workers need no other file.
`resume` plays only the shards that a stopped script had not got.
"""

import argparse
import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, cast

from distributed import Client, Future, as_completed, get_worker

SHARDS_PER_WORKER = 8
# How often a shard is played again after it failed, as when it was killed for its memory.
RETRIES = 3
# How often a worker looks whether its shard is still wanted.
POLL_SECONDS = 0.2


class Failure(Exception):
    """Ends the script with a message and winrate's exit status."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message, status)
        self.message = message
        self.status = status


def play_shard(plan: bytes, shard: str, options: list[str]) -> dict[str, bytes]:
    """Runs on a worker, and gives back the files that `winrate merge` reads."""
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    # Dask clears this folder out if the worker dies.
    with tempfile.TemporaryDirectory(prefix="winrate-", dir=worker.local_directory) as name:
        folder = Path(name)
        (folder / "run.json").write_bytes(plan)
        # Tethered, it stops when its input closes: at the end of the block, or with the worker.
        command = ["winrate", "resume", name, "--shard", shard, "--tethered", "--quiet", *options]
        with (folder / "log").open("wb") as log:
            try:
                child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log)
            except OSError as error:
                raise RuntimeError(f"a worker cannot start winrate: {error}") from None
            with child:
                while child.returncode is None and task.state != "cancelled":
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        child.wait(POLL_SECONDS)
        if child.returncode != 0:
            told = (folder / "log").read_text(errors="replace")
            raise RuntimeError(f"shard {shard} failed, with status {child.returncode}:\n{told}")
        files = [folder / "run.json", folder / "games.csv"]
        return {file.name: file.read_bytes() for file in files if file.exists()}


def winrate(*arguments: str, cwd: Path | None = None, is_silent: bool = False) -> None:
    """Runs winrate on this machine, where it explains its own failures."""
    try:
        ran = subprocess.run(
            ["winrate", *arguments], cwd=cwd, capture_output=is_silent, check=False
        )
    except OSError as error:
        raise Failure(f"cannot start winrate, which must be on the PATH: {error}") from None
    if ran.returncode != 0:
        sys.stderr.buffer.write(ran.stderr or b"")
        raise Failure("", ran.returncode)


def check_python(client: Client) -> None:
    """A function that one Python has pickled does not run in another."""
    versions = cast(dict[str, Any], client.get_versions())
    own = "{}.{}".format(*sys.version_info)
    for machine in [versions["scheduler"], *versions["workers"].values()]:
        theirs = ".".join(machine["packages"]["python"].split(".")[:2])
        if theirs != own:
            raise Failure(f"this is Python {own}: run the script with the cluster's {theirs}", 2)


def keep(folder: Path, files: dict[str, bytes]) -> None:
    """Writes a shard's folder so that it is either whole or absent."""
    growing = folder.with_suffix(".part")
    growing.mkdir(exist_ok=True)
    for name, contents in files.items():
        (growing / name).write_bytes(contents)
    growing.rename(folder)


def show_progress(done: int, count: int) -> None:
    end = "\r" if sys.stderr.isatty() and done < count else "\n"
    print(f"{done} of {count} shards played", end=end, file=sys.stderr, flush=True)


def play(
    client: Client, plan: bytes, parts: Path, count: int, options: list[str], is_quiet: bool
) -> None:
    """Plays the shards that `parts` lacks. Dask plays a lost worker's again by itself."""
    missing = [number for number in range(1, count + 1) if not (parts / str(number)).is_dir()]
    numbers: dict[Future[dict[str, bytes]], int] = {
        client.submit(
            play_shard, plan, f"{number}/{count}", options, pure=False, retries=RETRIES
        ): number
        for number in missing
    }
    if not is_quiet:
        show_progress(count - len(numbers), count)
    for job in as_completed(list(numbers)):
        try:
            keep(parts / str(numbers.pop(job)), job.result())
        except Exception as error:
            raise Failure(str(error)) from error
        # Or Dask would play it again when the worker that holds its result is lost.
        job.release()
        if not is_quiet:
            show_progress(count - len(numbers), count)


def shard_count(client: Client, parts: Path, plan: bytes, asked: int | None) -> int:
    """Goes on with the shards of an earlier try at this plan, or starts afresh."""
    stored_plan, stored_count = parts / "plan.json", parts / "count"
    if stored_count.exists() and json.loads(stored_plan.read_bytes()) == json.loads(plan):
        return int(stored_count.read_text())
    workers = len(client.nthreads())
    count = asked or SHARDS_PER_WORKER * max(workers, 1)
    shutil.rmtree(parts, ignore_errors=True)
    parts.mkdir()
    stored_plan.write_bytes(plan)
    stored_count.write_text(str(count))
    return count


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="All other arguments are those of `winrate run` or `winrate sweep`.",
        allow_abbrev=False,
    )
    parser.add_argument("scheduler", help="its address, such as tcp://HOST:8786")
    parser.add_argument("command", choices=["run", "sweep", "resume"])
    parser.add_argument("--out", type=Path, required=True, help="the result folder")
    parser.add_argument("--shards", type=int, help=f"default: {SHARDS_PER_WORKER} for each worker")
    parser.add_argument("--threads", help="on each worker; default: all its cores")
    parser.add_argument("--format", default="table", choices=["table", "csv", "json"])
    parser.add_argument("--report", action="store_true", help="also write report.html")
    parser.add_argument(
        "--strict", action="store_true", help="fail on a forfeit or unfinished game"
    )
    parser.add_argument("--force", action="store_true", help="replace results and kept shards")
    parser.add_argument("--quiet", "-q", action="store_true", help="show no progress")
    parser.add_argument("--allow-exec", action="store_true", help="resume: run stored programs")
    own, others = parser.parse_known_args()
    if own.command == "resume" and (others or own.force):
        parser.error(f"resume does not take {others[0] if others else '--force'}")
    if own.shards is not None and own.shards < 1:
        parser.error("--shards must be at least 1")
    if any(word.partition("=")[0] == "--shard" for word in others):
        parser.error("the script makes the shards itself; say how many with --shards")
    return own, others


def main() -> None:
    own, others = parse_arguments()
    out: Path = own.out.absolute()
    parts = out / ".shards"
    # A program that was named in this very command needs no further leave.
    trust = ["--allow-exec"] * (own.allow_exec or own.command != "resume")
    shown = [f"--format={own.format}", *trust]
    shown += ["--report"] * own.report + ["--strict"] * own.strict

    if own.command != "resume":
        winrate(own.command, *others, "--out", str(own.out), "--plan", *["--force"] * own.force)
    if own.force:
        shutil.rmtree(parts, ignore_errors=True)
    try:
        plan = (out / "run.json").read_bytes()
        record = json.loads(plan)
        is_begun = any(tally["blocks"] for tally in record["tallies"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Failure(f"{own.out} holds no sound run.json: {error}", 2) from None
    if is_begun:
        if not record["complete"]:
            raise Failure(f"{own.out} was begun on one machine: finish it with `winrate resume`", 2)
        winrate("resume", str(own.out), *shown)
        return

    try:
        client = Client(own.scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise Failure(f"cannot reach the scheduler at {own.scheduler}: {error}") from None
    with client:
        check_python(client)
        count = shard_count(client, parts, plan, own.shards)
        threads = ["--threads", own.threads] if own.threads else []
        play(client, plan, parts, count, trust + threads, own.quiet)
    try:
        # By their short names, so that thousands fit on one command line.
        shards = map(str, range(1, count + 1))
        winrate("merge", *shards, "--out", str(out), cwd=parts, is_silent=True)
    finally:
        if json.loads((out / "run.json").read_bytes())["complete"]:
            shutil.rmtree(parts)
    # From the user's own folder, where a report finds a program that was named by a relative path.
    winrate("resume", str(own.out), *shown)


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        if failure.message:
            print(f"error: {failure.message}", file=sys.stderr)
        sys.exit(failure.status)
    except KeyboardInterrupt:
        print("Stopped. This script's `resume` goes on from here.", file=sys.stderr)
        sys.exit(130)

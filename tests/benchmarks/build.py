"""How fast a registry builds, checks and reloads, beside Hugo and plain MkDocs Material.

    python -m tests.benchmarks.build [SIZE ...] [--runs N] [--without Material] [--without Hugo]

The peers get the same claim pages as ready Markdown. whichk also reads, validates and assesses the
claims, and writes lists, charts, badges, JSON and the downloads.
"""

import argparse
import shutil
import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

import psutil

from tests.benchmarks.build_peers import prepare
from tests.benchmarks.build_registry import generate

WHICHK = [sys.executable, "-m", "whichk.cli"]
CROWDED = "build, one benchmark, model and lab"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
HEAVY = ("mkdocs", "sqlalchemy", "numpy", "pypdfium2")


def timed(command, folder, *outputs):
    """The wall time of one run, without the outputs of the last and with the disk at rest."""
    for name in outputs:
        shutil.rmtree(folder / name, ignore_errors=True)
    subprocess.run(["sync"], check=True)
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def peak_megabytes(root):
    """The most that a build and its workers hold at once, with shared pages counted once."""
    shutil.rmtree(root / "_site")
    build, peak = psutil.Popen([*WHICHK, "build"], cwd=root, **QUIET), 0
    while build.poll() is None:
        with suppress(psutil.Error):
            sizes = [p.memory_full_info() for p in (build, *build.children(recursive=True))]
            peak = max(peak, sum(getattr(size, "pss", size.rss) for size in sizes))
        time.sleep(0.05)
    return peak / 1e6


def first_claim(root):
    return next(root.glob("claims/dossier-0/*-0.yaml"))


def edit(root, mark):
    file = first_claim(root)
    file.write_text(file.read_text("utf-8").replace("reason: ", f"reason: {mark} "), "utf-8")


def reload_seconds(root):
    """From saving a claim under `serve` until its page shows the edit, polling delay included."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def wait_for(text):
        while server.poll() is None:
            url = f"http://127.0.0.1:{port}/claims/{first_claim(root).stem}/"
            with suppress(OSError), build_opener(ProxyHandler({})).open(url) as page:
                if text in page.read().decode():
                    return
            time.sleep(0.05)
        raise SystemExit("whichk serve stopped")

    command = [*WHICHK, "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=root, **QUIET) as server:
        try:
            wait_for("</html>")
            start = time.perf_counter()
            edit(root, "Reloaded")
            wait_for("Reloaded")
            return time.perf_counter() - start
        finally:
            server.terminate()


def measure(size, runs, without):
    with TemporaryDirectory() as scratch:
        varied, crowded, peers = (Path(scratch, name) for name in ("varied", "crowded", "peers"))
        generate(varied, size)
        generate(crowded, size, crowded=True)
        times, commands = defaultdict(list), {}
        for _ in range(runs):  # in turn, so that a slow spell of the machine falls on each alike
            for name, root in ((CROWDED, crowded), ("build", varied)):
                times[name].append(timed([*WHICHK, "build"], root, "_site", ".whichk"))
            if "Hugo" not in without:
                commands = commands or prepare(varied / "_site", peers)
                times["Hugo"].append(timed(commands["Hugo"], peers, "public"))
            times["check"].append(timed([*WHICHK, "check"], varied, ".whichk"))
        got = {name: median(taken) for name, taken in times.items()}
        if "Material" not in without:
            commands = commands or prepare(varied / "_site", peers)
            got["Material"] = timed(commands["Material"], peers)
        edit(varied, "Edited")
        got["check after an edit"] = timed([*WHICHK, "check"], varied)
        got["serve after an edit"] = reload_seconds(varied)
        got["peak memory (MB)"] = peak_megabytes(varied)
    return got


def report(results):
    least, most = min(results), max(results)
    small, large = results[least], results[most]
    print(f"\n{'Seconds':38}" + "".join(f"{size:>10,}" for size in results))
    for name in large:
        print(f"{name:38}" + "".join(f"{got[name]:10.2f}" for got in results.values()))
    ratios = [
        ("build", "Hugo", "at most 0.8"),
        ("Material", "build", "at least 5"),
        ("check after an edit", "check", "at most 0.25"),
        ("serve after an edit", "build", "at most 0.25"),
    ]
    print(f"\nAt {most:,} claims, with the targets for 10,000:")
    for over, under, target in ratios:
        if over in large and under in large:
            print(f"  {over} / {under}: {large[over] / large[under]:.2f} ({target})")
    print(f"  peak memory: {large['peak memory (MB)']:.0f} MB (at most 300; 1,000 at 100,000)")
    for name in ("build", CROWDED) if most > least else ():
        growth = f"{large[name] / small[name]:.1f} (at most {1.1 * most / least:g})"
        print(f"  growth from {least:,} of {name}: {growth}")
    traced = [sys.executable, "-X", "importtime", *WHICHK[1:], "--help"]
    imports = subprocess.run(traced, capture_output=True, text=True, check=True).stderr
    loaded = ", ".join(name for name in HEAVY if name in imports) or "none"
    print(f"  --help: {timed([*WHICHK, '--help'], Path()):.2f} s; heavy imports: {loaded}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sizes", nargs="*", type=int, default=[1_000, 10_000], metavar="SIZE")
    parser.add_argument("--runs", type=int, default=3, help="take the median of this many")
    parser.add_argument("--without", action="append", default=[], choices=["Hugo", "Material"])
    options = parser.parse_args()
    results = {}
    for size in sorted(options.sizes):
        print(f"Measuring {size:,} claims", file=sys.stderr)
        results[size] = measure(size, options.runs, options.without)
    report(results)


if __name__ == "__main__":
    main()

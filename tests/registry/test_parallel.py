"""Workers that fail, are killed or lose their parent. Each case runs in a process of its own."""

import os
import signal
import subprocess
import sys

import pytest

from tests.records import write_registry
from whichk.registry import load

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="work is spread on Linux only")

START = """
import multiprocessing, os, signal, sys, time
from whichk.registry.parallel import in_chunks, spread
from whichk.schema import WhichkError

os.sched_getaffinity = lambda _: {0, 1}
parent = os.getpid()

def leave_some_to_the_worker():
    time.sleep(0.01 * (os.getpid() == parent))
"""


def started(script, *arguments):
    command = [sys.executable, "-c", START + script, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_an_import_whose_worker_is_killed_says_so_and_a_rerun_finishes(whichk, tmp_path):
    write_registry(tmp_path)
    rows = "".join(f"m{i},gaia,10%\n" for i in range(450))
    (tmp_path / "scores.csv").write_text(f"model,benchmark,score\n{rows}")
    script = """
from whichk.cli.main import main
os.register_at_fork(
    after_in_child=lambda: os.kill(os.getpid(), signal.SIGKILL),
    after_in_parent=lambda: os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT),
)
main(sys.argv[1:])
"""
    command = ["import", tmp_path / "scores.csv", "--root", tmp_path, "--author", "e"]
    run = started(script, *command)
    _, said = run.communicate()
    assert (run.returncode, b"a worker process was killed" in said) == (2, True)
    assert whichk(*command).exit_code == 0
    assert len(load(tmp_path).claims) == 450


def test_a_worker_that_is_killed_halfway_through_a_reply_is_noticed():
    script = """
def work(i):
    leave_some_to_the_worker()
    return os.urandom(100_000)  # a chunk of these is more than a pipe holds

results = spread(work, range(1000))
next(results)
os.kill(multiprocessing.active_children()[0].pid, signal.SIGKILL)
try:
    list(results)
except WhichkError:
    print(len(multiprocessing.active_children()))
"""
    assert started(script).communicate() == (b"0\n", b"")


def test_an_error_in_a_worker_is_raised_in_its_parent():
    script = """
list(spread(lambda i: leave_some_to_the_worker() or 1 / (os.getpid() == parent), range(1000)))
"""
    _, said = started(script).communicate()
    assert said.splitlines()[-1].startswith(b"ZeroDivisionError")


def test_no_worker_outlives_a_killed_parent():
    run = started("list(spread(lambda i: (os.write(1, b'.'), signal.pause()), range(1000)))")
    assert run.stdout.read(2) == b".."
    os.kill(run.pid, signal.SIGKILL)
    assert run.communicate() == (b"", b"")  # which ends only when no process holds the pipes


def test_nor_does_one_whose_parent_is_killed_as_it_starts():
    script = """
def orphan():
    os.kill(parent, signal.SIGKILL)
    while os.getppid() == parent:
        pass

os.register_at_fork(after_in_child=orphan, after_in_parent=signal.pause)
list(spread(lambda i: signal.pause(), range(1000)))
"""
    run = started(script)
    assert (run.communicate(), run.returncode) == ((b"", b""), -signal.SIGKILL)


def test_results_keep_their_order_while_one_process_waits_for_the_other_to_do_the_rest():
    script = """
last_is_done = multiprocessing.Event()

def work(chunk):
    assert chunk[0] or last_is_done.wait(60)
    if 999 in chunk:
        last_is_done.set()
    return list(chunk)

chunks = list(in_chunks(work, range(1000), slow=3))
print(sum(chunks, []) == list(range(1000)), chunks[:3], len(chunks[3]) > 1)
"""
    assert started(script).communicate() == (b"True [[0], [1], [2]] True\n", b"")


def test_a_worker_that_has_copied_too_much_is_replaced_and_nothing_is_lost():
    script = """
sys.modules[spread.__module__]._MOST_COPIED = 0
def work(i):
    leave_some_to_the_worker()
    return i, os.getpid()

items, workers = zip(*spread(work, range(1000)))
print(items == tuple(range(1000)), len(set(workers)) > 2, multiprocessing.active_children())
"""
    assert started(script).communicate() == (b"True True []\n", b"")

"""Spreading work over the machine's cores."""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain, pairwise
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, TypeVar

from whichk.schema.problems import WhichkError

T = TypeVar("T")
R = TypeVar("R")
_Reply = Any
"""What a job returned, or the exception that it raised."""

_WORTH_IT = 400
_CHUNK = 32
_MOST_CORES = 8
_PIPE_BYTES = 1 << 20
"""Room for a few replies, so that a worker need not wait while its parent does a job."""
_MOST_COPIED = 128 << 20
"""Python writes to whatever it reads, so a worker slowly copies all of its parent's memory. After
this many bytes a new one takes its place."""
_PR_SET_PDEATHSIG = 1


class Progress(Protocol):
    """Iterates over items, showing how far it has come in any way that it likes."""

    def __call__(self, items: Sequence[T], label: str, /) -> Iterator[T]: ...


def quietly(items: Sequence[T], _label: str, /) -> Iterator[T]:
    """The `Progress` that shows nothing."""
    return iter(items)


def spread(
    work: Callable[[T], R], items: Sequence[T], progress: Progress = quietly, label: str = ""
) -> Generator[R, None, None]:
    """`map(work, items)`, shared with forked workers where that is safe and pays.

    Workers inherit the work and the items, so only the results are pickled.
    """
    with closing(in_chunks(lambda some: list(map(work, some)), items, progress, label)) as chunks:
        yield from chain.from_iterable(chunks)


def in_chunks(
    work: Callable[[Sequence[T]], R],
    items: Sequence[T],
    progress: Progress = quietly,
    label: str = "",
    *,
    slow: int = 0,
) -> Generator[R, None, None]:
    """The same for work that takes a few items at once. The first `slow` come one at a time.

    Work of several steps is a fifth quicker if each step is taken for the whole chunk, since its
    code then stays in the processor's caches.
    """
    ends = [*range(slow), *range(slow, len(items), _CHUNK), len(items)]
    chunks = [items[start:end] for start, end in pairwise(ends)]
    cores = min(len(os.sched_getaffinity(0)), _MOST_CORES) if sys.platform == "linux" else 1
    with ExitStack() as stack:
        results: Iterator[R] = map(work, chunks)
        if cores > 1 and len(items) >= _WORTH_IT and threading.active_count() == 1:
            crew = stack.enter_context(closing(_Crew(lambda n: work(chunks[n]), len(chunks))))
            results = crew.replies(cores - 1)
        starts = set(ends)
        for position, _ in enumerate(progress(items, label)):
            if position in starts:
                yield next(results)


class _Crew:
    """Workers that each take the next numbered job when they are free, as their parent does.

    Each replies down a pipe of its own, which ends if it dies. The standard library's pools share
    one pipe, and wait for ever on half of a dead worker's reply.
    """

    def __init__(self, job: Callable[[int], Any], count: int) -> None:
        self._job, self._count = job, count
        self._workers: dict[Connection, BaseProcess] = {}
        self._take_turn, self._give_turn = os.pipe()  # it holds the next job's number
        self._offer(0)

    def replies(self, workers: int) -> Iterator[Any]:
        """What the jobs return or raise, in their order."""
        for _ in range(workers):
            self._hire()
        early: dict[int, _Reply] = {}
        for number in range(self._count):
            while number not in early:
                early.update([self._next_reply()])
            if isinstance(reply := early.pop(number), Exception):
                raise reply
            yield reply

    def close(self) -> None:
        for pipe in list(self._workers):
            self._dismiss(pipe)
        os.close(self._take_turn)
        os.close(self._give_turn)

    def _next_reply(self) -> tuple[int, _Reply]:
        """A worker's if one is ready, or else the parent's own to the next job."""
        pipes = list(self._workers)
        if not wait(pipes, 0) and (number := self._take()) < self._count:
            return number, self._attempt(number)
        pipe = wait(pipes)[0]
        assert isinstance(pipe, Connection)
        number, reply, retires = _received(pipe)
        if retires:
            self._dismiss(pipe)
            self._hire()
        return number, reply

    def _hire(self) -> None:
        import fcntl  # which Windows and the browser lack

        reader, writer = multiprocessing.Pipe(duplex=False)
        with suppress(PermissionError):
            fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        fork = multiprocessing.get_context("fork")
        with closing(writer):
            worker = fork.Process(target=self._run, args=(writer, os.getpid()), daemon=True)
            worker.start()
            self._workers[reader] = worker

    def _dismiss(self, pipe: Connection) -> None:
        worker = self._workers.pop(pipe)
        worker.kill()
        worker.join()
        pipe.close()

    def _offer(self, number: int) -> None:
        os.write(self._give_turn, number.to_bytes(8))

    def _take(self) -> int:
        number = int.from_bytes(os.read(self._take_turn, 8))
        self._offer(number + 1)
        return number

    def _attempt(self, number: int) -> _Reply:
        try:
            return self._job(number)
        except Exception as error:
            return error

    def _run(self, pipe: Connection, parent: int) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C and ends its workers
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)  # never outlive a killed parent
        if os.getppid() != parent:  # it was killed before that took hold
            return
        retires = False
        while not retires:
            number = self._take()
            while number >= self._count:
                signal.pause()  # the end of its pipe would say that it had died
            pipe.send((number, self._attempt(number), retires := _copied() > _MOST_COPIED))


def _copied() -> int:
    import resource  # which Windows and the browser lack

    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt * resource.getpagesize()


def _received(pipe: Connection) -> tuple[int, _Reply, bool]:
    try:
        reply: tuple[int, _Reply, bool] = pipe.recv()
    except (EOFError, OSError):
        fix = "run the command again; if the system killed it, free some memory first"
        raise WhichkError("a worker process was killed, so the work is unfinished", fix) from None
    return reply


@contextmanager
def collector_paused() -> Iterator[None]:
    """Records hold no cycles, so searching them for garbage while they pile up only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()

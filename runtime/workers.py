"""Processes for work that computes. They can be ended at once, and never outlive their parent."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from gettext import NullTranslations
from typing import Self, TypeVar

from runtime.i18n import current_catalogue, use_catalogue

ResultT = TypeVar("ResultT")
Progress = Callable[[int, int], object]
"""Takes the number of tasks done, and the number in all."""

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 0.5


class Cancelled(Exception):
    pass


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Starts its processes when it first needs them, and again after `stop`."""

    def __init__(self, count: int, *, niceness: int = 0) -> None:
        """With a `count` of 0, `run_all` works in the calling thread."""
        self._count = count
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def submit(self, task: Callable[[], ResultT]) -> Future[ResultT]:
        """A task must pickle: a module's function, or a partial of one."""
        with self._lock:
            try:
                return self._started().submit(task)
            except BrokenProcessPool:
                self.stop()
                return self._started().submit(task)

    def run_all(
        self,
        tasks: Sequence[Callable[[], ResultT]],
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> list[ResultT]:
        """The results, in the order of the tasks. Raises Cancelled soon after `cancel` is set."""
        progress, cancel = progress or (lambda *_: None), cancel or threading.Event()
        progress(0, len(tasks))
        if self._count == 0:
            return [
                _run_here(task, n, len(tasks), progress, cancel) for n, task in enumerate(tasks)
            ]
        # A few at a time, so that none needs cancelling: Python 3.11 fails on a cancelled
        # future when its processes are killed.
        futures: list[Future[ResultT]] = []
        waiting: set[Future[ResultT]] = set()
        while (waiting or len(futures) < len(tasks)) and not cancel.is_set():
            while len(futures) < len(tasks) and len(waiting) < 2 * self._count:
                futures.append(self.submit(tasks[len(futures)]))
                waiting.add(futures[-1])
            done, waiting = wait(waiting, _POLL_SECONDS, FIRST_COMPLETED)
            if done:
                progress(len(futures) - len(waiting), len(tasks))
            if any(future.exception() for future in done):
                break
        # Starting processes is slow, so give those at work a moment before ending them.
        if wait(waiting, _GRACE_SECONDS).not_done:
            self.stop()
        if cancel.is_set():
            raise Cancelled
        return [future.result() for future in futures if future not in waiting]

    def stop(self) -> None:
        """Ends the processes, whatever they are doing."""
        with self._lock:
            pool, self._pool = self._pool, None
        if pool is not None:
            # Python offers this as `terminate_workers` only from 3.14.
            processes = list((pool._processes or {}).values())
            for process in processes:
                process.kill()
            pool.shutdown()

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            setup = current_catalogue(), self._niceness
            self._pool = ProcessPoolExecutor(self._count, spawn, _start_worker, setup)
        return self._pool


def _run_here(
    task: Callable[[], ResultT], index: int, total: int, progress: Progress, cancel: threading.Event
) -> ResultT:
    if cancel.is_set():
        raise Cancelled
    result = task()
    progress(index + 1, total)
    return result


def _start_worker(catalogue: NullTranslations, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    use_catalogue(catalogue)
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

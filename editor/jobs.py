"""Slow work leaves the UI thread here, and its result comes back on it.

Work that waits (files, the database) goes to a thread. Work that computes goes to a process,
because a busy Python thread would make the window stutter.
"""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from runtime.workers import Workers

ResultT = TypeVar("ResultT")
Failed = Callable[[Exception], None]

_COLLECT_MS = 1000


class _Courier(QObject):
    """Lives as long as the application, so that a worker never signals a deleted object."""

    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.arrived.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, callback: Callable[[], None]) -> None:
        callback()


@cache
def _courier() -> _Courier:
    return _Courier()


@cache
def _threads() -> Executor:
    return ThreadPoolExecutor(max_workers=2, thread_name_prefix="job")


_processes = Workers(2)
_wanted: WeakSet[Future[Any]] = WeakSet()
"""The jobs in those processes whose end is still to be reported."""


def stop_workers() -> None:
    """Ends the worker processes, whatever they are doing. Their jobs never call back."""
    _wanted.clear()
    _processes.stop()


def collect_garbage_on_ui_thread(owner: QObject) -> None:
    """Python collects on whichever thread is running, but Qt objects must die on their own."""

    def collect() -> None:
        due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(2 if all(due) else int(due[1]))

    gc.disable()
    timer = QTimer(owner, interval=_COLLECT_MS)
    timer.timeout.connect(collect)
    timer.start()


def on_ui_thread(owner: QObject, callback: Callable[[], None]) -> None:
    """Calls back from any thread, unless `owner` is gone by then."""
    _courier().arrived.emit(lambda: callback() if isValid(owner) else None)


def run_job(
    owner: QObject,
    work: Callable[[], ResultT],
    done: Callable[[ResultT], object],
    failed: Failed | None = None,
    *,
    in_process: bool = False,
    executor: Executor | None = None,
) -> None:
    """Does `work`, then calls `done` or `failed` on the UI thread if `owner` still exists.

    Work for a process must pickle: a module's function, or a partial of one.
    """
    _courier()

    def deliver(future: Future[ResultT]) -> None:
        if future.cancelled() or (pool is _processes and future not in _wanted):
            return
        error = future.exception()
        if error is None:
            done(future.result())
        elif failed and isinstance(error, Exception):
            failed(error)
        else:
            sys.excepthook(type(error), error, error.__traceback__)

    pool = executor or (_processes if in_process else _threads())
    future = pool.submit(work)
    if pool is _processes:
        _wanted.add(future)
    future.add_done_callback(lambda _: on_ui_thread(owner, lambda: deliver(future)))


def wait_for(work: Callable[[], ResultT]) -> ResultT:
    """Does `work` on a thread. Meanwhile the window paints, and keys and clicks wait their turn."""
    _courier()
    loop = QEventLoop()
    with ThreadPoolExecutor(max_workers=1, thread_name_prefix="awaited") as thread:
        future = thread.submit(work)
        future.add_done_callback(lambda _: on_ui_thread(loop, loop.quit))
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return future.result()


class LatestJob(QObject, Generic[ResultT]):
    """For work that the next request makes stale: one runs at a time, and only the last counts."""

    def __init__(
        self,
        parent: QObject,
        done: Callable[[ResultT], object],
        failed: Failed | None = None,
        *,
        in_process: bool = False,
        executor: Executor | None = None,
    ) -> None:
        super().__init__(parent)
        self._done = done
        self._failed = failed
        self._in_process = in_process
        self._executor = executor
        self._running = False
        self._wanted = False
        self._waiting: Callable[[], ResultT] | None = None

    @property
    def busy(self) -> bool:
        return self._wanted or self._waiting is not None

    def request(self, work: Callable[[], ResultT]) -> None:
        self._wanted = False
        self._waiting = work
        self._start_next()

    def cancel(self) -> None:
        self._wanted = False
        self._waiting = None

    def _start_next(self) -> None:
        if self._waiting is not None and not self._running:
            work, self._waiting = self._waiting, None
            self._running = self._wanted = True
            run_job(
                self,
                work,
                self._succeed,
                self._fail,
                in_process=self._in_process,
                executor=self._executor,
            )

    def _finish(self) -> bool:
        wanted, self._running, self._wanted = self._wanted, False, False
        self._start_next()
        return wanted

    def _succeed(self, result: ResultT) -> None:
        if self._finish():
            self._done(result)

    def _fail(self, error: Exception) -> None:
        if self._finish():
            if self._failed is None:
                raise error
            self._failed(error)

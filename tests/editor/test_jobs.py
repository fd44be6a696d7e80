import time
from functools import partial

from PySide6.QtCore import QObject

from editor.jobs import run_job, stop_workers


def test_work_that_is_stopped_on_purpose_is_no_fault(qtbot):
    owner, heard = QObject(), []
    run_job(owner, partial(time.sleep, 60), heard.append, heard.append, in_process=True)
    stop_workers()
    run_job(owner, partial(abs, -7), heard.append, heard.append, in_process=True)
    qtbot.waitUntil(lambda: 7 in heard, timeout=60_000)
    assert heard == [7]

"""A page's process, and all that it starts, end with the build, even one that is killed."""

import multiprocessing
import os
import signal
import sys
import threading


def end_with_parent() -> None:
    """Call this first in the page's process. The parent lets go by dying, or with `close()`."""
    parent = multiprocessing.parent_process()
    assert parent
    if sys.platform == "win32":

        def watch() -> None:
            parent.join()
            os.system(f"taskkill /f /t /pid {os.getpid()} >nul")

        threading.Thread(target=watch, daemon=True).start()
        return
    os.setsid()
    # A process and not a thread: a cell that loops inside a library may never let a thread run.
    if os.fork() == 0:
        try:
            parent.join()
        finally:
            os.killpg(0, signal.SIGKILL)

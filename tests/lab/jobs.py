"""Jobs that workers can import."""

import os
import time


def square(number):
    return number * number


def process_id(seconds):
    time.sleep(seconds)
    return os.getpid()


def meet(folder):
    """Waits for another process to come, however long that takes to start."""
    (folder / str(os.getpid())).touch()
    deadline = time.monotonic() + 60
    while len(list(folder.iterdir())) < 2 and time.monotonic() < deadline:
        time.sleep(0.01)
    return os.getpid()


def die_once(job):
    marker, number = job
    if number == 3 and not marker.exists():
        marker.touch()
        os._exit(1)
    return number

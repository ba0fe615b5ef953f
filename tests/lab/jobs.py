"""Jobs that workers can import."""

import os
import time


def square(number):
    return number * number


def process_id(seconds):
    time.sleep(seconds)
    return os.getpid()


def die_once(job):
    marker, number = job
    if number == 3 and not marker.exists():
        marker.touch()
        os._exit(1)
    return number

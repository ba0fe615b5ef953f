import multiprocessing
import os
import sys

import pytest

from rokoko.lab.cluster import Cluster, ClusterError
from tests.lab import jobs


@pytest.fixture(scope="module")
def pair():
    with Cluster(jobs=2) as cluster:
        yield cluster


# First, since the shared pair goes on replacing the workers that later tests kill.
def test_closing_ends_workers_in_the_middle_of_a_job():
    before = set(multiprocessing.active_children())
    with Cluster(jobs=2) as cluster:
        next(cluster.map(jobs.process_id, [0, 3600]))
    assert set(multiprocessing.active_children()) <= before


def test_results_come_in_the_order_of_the_jobs(pair):
    assert list(pair.map(jobs.square, range(50))) == [n * n for n in range(50)]


def test_each_worker_is_a_process_of_its_own(pair, tmp_path):
    assert len({os.getpid(), *pair.map(jobs.meet, [tmp_path] * 2)}) == 3


def test_a_jobs_exception_reaches_the_caller(pair):
    with pytest.raises(TypeError):
        list(pair.map(jobs.square, [1, None]))


def test_the_job_of_a_dead_worker_is_run_again(pair, tmp_path):
    marker = tmp_path / "died"
    assert list(pair.map(jobs.die_once, [(marker, n) for n in range(8)])) == list(range(8))
    assert marker.exists()


def test_a_job_that_always_kills_its_worker_is_given_up(pair):
    with pytest.raises(ClusterError, match="one worker after another"):
        list(pair.map(os._exit, [1]))


def test_without_dask_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ClusterError, match=r"\[lab\]"):
        Cluster(scheduler="tcp://127.0.0.1:8786")

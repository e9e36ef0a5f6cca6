import threading

import pytest

from bonecast.vision.tasks import TaskGroup, thread_pools


def test_one_core_gets_no_pools_unless_they_are_asked_for(monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    assert thread_pools(0) is None
    assert thread_pools(2)


@pytest.mark.parametrize(("cores", "threads"), [(2, 2), (3, 3), (32, 4)])
def test_a_frame_gets_a_thread_for_each_core_up_to_four(monkeypatch, cores, threads):
    monkeypatch.setattr("loky.cpu_count", lambda: cores)
    together = threading.Barrier(threads, timeout=30)

    def task(_):
        together.wait()
        return threading.get_ident()

    assert len(set(TaskGroup(thread_pools(0)).each(task, range(2 * threads)))) == threads


def test_work_on_a_later_frame_leaves_the_current_frames_pool_free():
    tasks, done = TaskGroup(thread_pools(2)), threading.Event()
    later = tasks.prefetch(lambda: done.wait(30))
    tasks.start(done.set)
    assert done.wait(30)
    assert later()


def test_a_live_stream_takes_a_deferred_result_only_once_it_is_there():
    done = threading.Event()
    later = TaskGroup(thread_pools(2), lossless=False).defer(lambda: done.wait(30), 0.0)
    assert not later.is_ready(10.0)
    done.set()
    assert later.result()


@pytest.mark.parametrize("threads", [1, 2])
def test_a_lossless_stream_takes_it_in_the_same_frame_with_any_threads(threads):
    later = TaskGroup(thread_pools(threads)).defer(lambda: 7, 1.0)
    assert [later.is_ready(1 + frame / 30) for frame in range(3)] == [False, False, True]
    assert later.result() == 7

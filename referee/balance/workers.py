"""Where batches are played: here, on this machine's cores, or on a Dask cluster. Each is an `Executor`."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from referee.core.errors import UserError
from referee.core.text import _

T = TypeVar("T")
_CONNECT_TIMEOUT = 10  # Seconds for a scheduler to answer.


class Workers(NamedTuple):
    """An executor that plays batches, and how far ahead to keep it supplied."""

    executor: Executor
    ahead: int  # How many batches to hand out before waiting for the first.


class _InlineExecutor(Executor):
    """Runs each call at once, in this process."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> "Future[T]":
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_this_machine(jobs: int) -> Iterator[Workers]:
    """Yield a pool of so many processes, or for one job this process itself."""
    if jobs < 2:
        yield Workers(_InlineExecutor(), 1)
        return
    others = set(multiprocessing.active_children())
    # Spawning is the one way that every system has, and is safe beside threads. Windows allows 61 workers.
    pool = ProcessPoolExecutor(min(jobs, 61), multiprocessing.get_context("spawn"), initializer=_init_worker)
    try:
        yield Workers(pool, 4 * jobs)
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:  # A batch may have a minute to go.
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def on_cluster(address: str) -> Iterator[Workers]:
    """Yield the workers of a Dask scheduler. Raises UserError if Dask is missing, or no workers can be reached."""
    try:
        from distributed import Client
    except ImportError as error:
        raise UserError(_('--cluster needs Dask. In your clone, run: pip install ".[cluster]"')) from error
    try:
        client = Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        message = _('No Dask scheduler answers at "{address}". Give the address that `dask scheduler` prints.')
        raise UserError(message.format(address=address)) from error
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise UserError(
                _("That cluster has no workers. Start some with: dask worker {address}").format(address=address)
            )
        yield Workers(client.get_executor(pure=False), 4 * threads)


def _init_worker() -> None:
    """Make a worker ignore Ctrl-C, which is for its parent to act on, and exit when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()

"""Calls a solution on each case of standard input: `driver.py FUNCTION SOURCE`."""

import contextlib
import sys
import threading
import types
from collections import deque
from typing import Any, Callable, Dict, Iterator, List

# typing is first, since its Counter and OrderedDict only stand for those of collections.
LEETCODE_MODULES = (
    "typing string re collections functools heapq bisect copy math random itertools operator sys"
)
LEETCODE_RECURSION = 550_000
# Just under the most that Windows gives a thread.
STACK_BYTES = 255 << 20


def cases(numbers_each: int, is_counted: bool = False) -> Iterator[List[int]]:
    """The numbers of each case of standard input."""
    numbers = [int(word) for word in sys.stdin.read().split()]
    for start in range(1 if is_counted else 0, len(numbers), numbers_each):
        yield numbers[start : start + numbers_each]


def load(supplied: Dict[str, Any]) -> Callable[[], Any]:
    """Runs the source with the names that its judge supplies, and returns its class."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(supplied)
    with open(sys.argv[2], "rb") as source:
        code = compile(source.read(), sys.argv[2], "exec")
    # What it prints now is its own examples, and no answer.
    with contextlib.redirect_stdout(sys.stderr):
        exec(code, vars(module))
    # An older solution has the function with no class round it.
    return getattr(module, "Solution", lambda: module)


def geeksforgeeks() -> None:
    solution = load({"deque": deque})
    for n, kx, ky, tx, ty in cases(5, is_counted=True):
        print(solution().minStepToReachTarget([kx, ky], [tx, ty], n), flush=True)


def interviewbit() -> None:
    solution = load({})
    for rows, columns, kx, ky, tx, ty in cases(6):
        print(solution().knight(rows, columns, kx, ky, tx, ty), flush=True)


def leetcode() -> None:
    supplied: Dict[str, Any] = {}
    for module in LEETCODE_MODULES.split():
        exec(f"from {module} import *; import {module}", supplied)
    # Those of math and operator take no modulus, and would hide the built-in one.
    del supplied["pow"]
    sys.setrecursionlimit(LEETCODE_RECURSION)

    solution = load(supplied)
    for x, y in cases(2):
        print(solution().minKnightMoves(x, y), flush=True)


def on_a_large_stack(work: Callable[[], None]) -> None:
    """Runs `work` on a thread, since only a thread's stack can be chosen on every system."""
    failures: List[BaseException] = []

    def run() -> None:
        try:
            work()
        except BaseException as failure:
            failures.append(failure)

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if failures:
        raise failures[0]


DRIVERS = {
    "minStepToReachTarget": geeksforgeeks,
    "knight": interviewbit,
    "minKnightMoves": leetcode,
}
on_a_large_stack(DRIVERS[sys.argv[1]])

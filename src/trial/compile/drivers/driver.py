"""Runs a source with its judge's imports: `driver.py FUNCTION MODULE SOURCE`.

If MODULE is `__main__`, that is all. Otherwise FUNCTION is called on each case of standard input.
"""

from __future__ import annotations

import builtins
import sys
import threading
import types
from collections import deque

# Every run pays for what is imported here, and typing takes longer than most files.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Dict, Iterator, List

FUNCTION, MODULE, SOURCE = sys.argv[1:]
# typing is first, since its Counter and OrderedDict only stand for those of collections.
LEETCODE_MODULES = (
    "typing array string re collections functools heapq bisect copy math random itertools "
    "operator sys"
)
LEETCODE_RECURSION = 550_000
# Just under the most that Windows gives a thread.
STACK_BYTES = 255 << 20


def cases(numbers_each: int, is_counted: bool = False) -> Iterator[List[int]]:
    """The numbers of each case of standard input."""
    numbers = [int(word) for word in sys.stdin.read().split()]
    for start in range(1 if is_counted else 0, len(numbers), numbers_each):
        yield numbers[start : start + numbers_each]


class CallableModule(types.ModuleType):
    """Stands for a module and for its function of the same name: `copy.copy(a)` and `copy(a)`."""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **options)


def load(supplied: Dict[str, Any]) -> Callable[[], Any]:
    """Runs the source with the names that its judge supplies, and returns its class."""
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    vars(module).update(supplied)
    # Python 3.8 takes `list[int]` only if it does not evaluate it.
    is_old = sys.version_info < (3, 9)
    with open(SOURCE, "rb") as source:
        code = compile(source.read(), SOURCE, "exec", dont_inherit=not is_old)
    if MODULE == "__main__":
        exec(code, vars(module))
        sys.exit()
    # What it prints now is its own examples, and no answer.
    answers, sys.stdout = sys.stdout, sys.stderr
    exec(code, vars(module))
    sys.stdout = answers
    # An older solution has the function with no class around it.
    return getattr(module, "Solution", lambda: module)


def geeksforgeeks() -> None:
    solution = load({"deque": deque})
    for n, kx, ky, tx, ty in cases(5, is_counted=True):
        knight, target = [kx, ky], [tx, ty]
        # The older driver has these as globals. A source's own names win over built-in ones.
        vars(builtins).update(N=n, KnightPos=knight, TargetPos=target)
        print(solution().minStepToReachTarget(knight, target, n), flush=True)


def interviewbit() -> None:
    solution = load({})
    for rows, columns, kx, ky, tx, ty in cases(6):
        print(solution().knight(rows, columns, kx, ky, tx, ty), flush=True)


def leetcode() -> None:
    supplied: Dict[str, Any] = {}
    for module in LEETCODE_MODULES.split():
        exec(f"from {module} import *; import {module}", supplied)
        if hasattr(supplied[module], module):
            supplied[module].__class__ = CallableModule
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
        sys.excepthook = print_without_the_driver
        raise failures[0]


def print_without_the_driver(kind: Any, failure: BaseException, trace: Any) -> None:
    """Prints an exception as Python does, but from the first line that is not of this file."""
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, failure.with_traceback(trace), trace)


DRIVERS = {
    "minStepToReachTarget": geeksforgeeks,
    "knight": interviewbit,
    "minKnightMoves": leetcode,
}
on_a_large_stack(DRIVERS[FUNCTION])

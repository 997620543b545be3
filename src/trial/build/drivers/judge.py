"""What the Python drivers share. The source's path is their one argument."""

import contextlib
import sys
import types
from typing import Any, Callable, Dict, Iterator, List


def cases(numbers_each: int, is_counted: bool = False) -> Iterator[List[int]]:
    """The numbers of each case of standard input."""
    numbers = [int(word) for word in sys.stdin.read().split()]
    for start in range(1 if is_counted else 0, len(numbers), numbers_each):
        yield numbers[start : start + numbers_each]


def load(supplied: Dict[str, Any]) -> Callable[[], Any]:
    """Runs the source with the names that its judge supplies, and returns its class."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(supplied)
    with open(sys.argv[1], "rb") as source:
        code = compile(source.read(), sys.argv[1], "exec")
    # What it prints now is its own examples, and no answer.
    with contextlib.redirect_stdout(sys.stderr):
        exec(code, vars(module))
    # An older solution has the function with no class round it.
    return getattr(module, "Solution", lambda: module)

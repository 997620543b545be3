"""Calls a LeetCode solution on each case of standard input."""

import sys
from typing import Any, Dict

from judge import cases, load

supplied: Dict[str, Any] = {"sys": sys}
# typing is first, since its Counter and OrderedDict only stand for those of collections.
for module in ["typing", "collections", "functools", "heapq", "bisect", "itertools", "math"]:
    exec(f"import {module}; from {module} import *", supplied)
# That of math takes no modulus, and would hide the built-in one.
del supplied["pow"]

Solution = load(supplied)
for x, y in cases(2):
    print(Solution().minKnightMoves(x, y), flush=True)

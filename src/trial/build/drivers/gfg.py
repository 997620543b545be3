"""Calls a GeeksforGeeks solution on each case of standard input."""

from collections import deque

from judge import cases, load

Solution = load({"deque": deque})
for n, kx, ky, tx, ty in cases(5, is_counted=True):
    print(Solution().minStepToReachTarget([kx, ky], [tx, ty], n), flush=True)

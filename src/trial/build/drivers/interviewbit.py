"""Calls an InterviewBit solution on each case of standard input."""

from judge import cases, load

Solution = load({})
for rows, columns, kx, ky, tx, ty in cases(6):
    print(Solution().knight(rows, columns, kx, ky, tx, ty), flush=True)

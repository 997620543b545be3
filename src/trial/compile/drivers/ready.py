"""Looks for syntax errors in the source that is its argument, in Python 2 or 3.

It prints the major version and the interpreter's path. A version manager's `python3` is a script,
which would add its own time to every run.
"""

import sys
import traceback

try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
found = "%d %s" % (sys.version_info[0], sys.executable)
if sys.version_info[0] >= 3:
    sys.stdout.buffer.write(found.encode())
else:
    sys.stdout.write(found)

"""Looks for syntax errors in the source that is its argument, in Python 2 or 3.

It prints which Python this is, its path and its flags, each on a line. A version manager's
`python3` is a script, which would add its own time to every run.
"""

import subprocess
import sys

try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    import traceback

    sys.exit("".join(traceback.format_exception_only(type(error), error)))
flags = vars(subprocess)["_args_from_interpreter_flags"]()
kind = "PyPy" if "PyPy" in sys.version else "CPython"
found = "\n".join([kind, sys.executable] + flags)
if sys.version_info[0] >= 3:
    sys.stdout.buffer.write(found.encode())
else:
    sys.stdout.write(found)

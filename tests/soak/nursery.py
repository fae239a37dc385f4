"""`python -m tests.soak.nursery serve …`: the command line, started anew in a moment.

Nearly all of a start is spent on imports and on compiling patterns. This process does that once,
and opens no database, index or port. Each line on its input then forks a child, which runs the
command, and the next line ends that child with kill -9. So does the end of the input.
"""

import os
import signal
import sys
from importlib import import_module

from ragward.assembly import load_models
from ragward.cli.app import main
from ragward.routes.plans import plan_routes
from ragward.settings import load_settings
from ragward.settings.routes import MAIN_ROUTE


def warm_up():
    for module in ("api.server", "console.plugin", "retrieval.elastic.index"):
        import_module(f"ragward.{module}")
    settings = load_settings()
    load_models(settings.models, plan_routes(settings)[MAIN_ROUTE].policy.rules)


if __name__ == "__main__":
    warm_up()
    while sys.stdin.readline():
        if not (child := os.fork()):
            main()  # It exits.
        os.write(1, b"%d\n" % child)
        sys.stdin.readline()
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.write(1, b"killed\n")

"""Starts a command by forking a Python that has imported it already, which saves most of a short run's time."""

import multiprocessing
import os
import sys
import tempfile
from importlib import import_module

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "game.tools.cli", "game.tools.world.deploy"])


class Forked:
    """As much of `subprocess.Popen` as the stand-in uses. It is still a process of its own, which can be killed."""

    def __init__(self, module, arguments, cwd, env, output):
        self._outputs = [output / "stdout", output / "stderr"]
        self._process = _FORKS.Process(target=_main, args=(module, arguments, cwd, env, self._outputs))
        self._process.start()
        self.pid = self._process.pid

    def communicate(self):
        self._process.join()
        self.returncode = self._process.exitcode
        return [path.read_text("utf-8") for path in self._outputs]


def _main(module, arguments, cwd, env, outputs):
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    sys.stdout, sys.stderr = (path.open("w", encoding="utf-8", buffering=1) for path in outputs)
    sys.argv[1:] = arguments
    sys.exit(import_module(module).main())

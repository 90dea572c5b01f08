"""Runs the command line in a process forked from a server that has loaded it, which saves seconds a call."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(["tests.warmed_up"])
_STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}


def run_command(arguments, stdin, environment):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "stdin").write_text(stdin, encoding="utf-8")
        process = _SERVER.Process(target=_main, args=(arguments, environment, Path.cwd(), folder))
        # The server finds what it preloads in the folder that it starts in.
        with chdir(Path(__file__).parents[1]):
            process.start()
        process.join(180)
        process.kill()
        printed = ((folder / stream).read_text(encoding="utf-8") for stream in ("stdout", "stderr"))
        return subprocess.CompletedProcess(arguments, process.exitcode, *printed)


def _main(arguments, environment, working_folder, folder):
    from headland.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(working_folder)
    for descriptor, (stream, mode) in enumerate(_STREAMS.items()):
        file = (folder / stream).open(mode, encoding="utf-8")
        os.dup2(file.fileno(), descriptor)
        setattr(sys, stream, file)
    sys.argv = ["headland", *arguments]
    main()

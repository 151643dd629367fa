"""Plays each game in a fork, unless the program is known to need none.

Arguments: the program's folder, the instructor's packages or "", its files, "--", and the program's own arguments.
"""

from __future__ import annotations

import _sitebuiltins
import builtins
import gc
import os
import resource
import sys
from _collections_abc import Callable
from types import CodeType, ModuleType

from hilo_probe import console, files, in_place, libraries, shadowing
from hilo_probe.channel import hold, mark, receive, release, to_hex
from hilo_probe.loading import compile_program
from hilo_probe.self_contained import is_self_contained
from hilo_probe.surroundings import install_surroundings, surroundings

ORPHAN_CPU_SECONDS = 300


def main() -> None:
    end = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    folder, packages, *paths = sys.argv[1:end]
    sources = {}
    for path in [os.path.abspath(os.path.join(folder, path)) for path in paths]:
        with open(path, encoding="utf-8") as file:
            sources[path] = file.read()
    entry = next(iter(sources))
    stand_ins = os.path.join(os.path.dirname(__file__), "stand_ins")
    sys.path[:] = [*sys.path[1:], *([packages] if packages else []), stand_ins]
    sys.argv[:] = [entry, *sys.argv[end + 1 :]]
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D"))
    # The grader stops a stuck game much sooner. This ends one whose grader was killed.
    hard_limit = resource.getrlimit(resource.RLIMIT_CPU)[1]
    if hard_limit == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_CPU, (ORPHAN_CPU_SECONDS, ORPHAN_CPU_SECONDS))
    install_surroundings()
    hidden = shadowing.hidden_by(sources)
    code, trees = compile_program(sources, shares_modules=not hidden)
    needs_forks = sys.platform == "emscripten" or bool(hidden) or len(trees) > 1 or not is_self_contained(trees[0])
    console.install()
    libraries.adapt_those_named_in(sources)
    # Only now, so that none of the student's files runs in the host in place of a module that it needs.
    sys.path[:0] = [os.path.dirname(entry), _place_of(entry)[0]]
    for name in hidden:
        sys.modules.pop(name, None)
    # A collection in a child would touch, and so copy, every page that it shares with the host.
    gc.freeze()
    _serve_games(code, sources, needs_forks)


def _place_of(path: str) -> tuple[str, str]:
    """The folder from which `python -m` would run this file, and the package that it would then be in."""
    folder, name = os.path.split(os.path.dirname(path))
    if not os.path.exists(os.path.join(folder, name, "__init__.py")) and not path.endswith("__main__.py"):
        return os.path.dirname(path), ""
    root, outer = _place_of(os.path.dirname(path))
    return root, f"{outer}.{name}".lstrip(".")


def _serve_games(code: CodeType, sources: dict[str, str], needs_forks: bool) -> None:
    reports = os.pipe()
    os.set_blocking(reports[0], False)
    while True:
        _, run, _, draws, call, *rest = receive().split(" ")
        options = dict(each.split("=") for each in rest)
        if call != "-":
            __import__("hilo_probe.calling")

        def game() -> str:
            _set_up(int(run), draws, options)
            ending = _play(code, sources, call)
            if "collect" in options:
                files.flush_open_files()
            return ending

        is_in_place = not needs_forks and call == "-" and options.keys() <= {"ahead"} and in_place.has_time()
        if is_in_place and "ahead" in options:
            hold()
        how, detail, errors = (in_place.play(game) if is_in_place else _in_fork(game, *reports)).split(" ")
        if "collect" in options:
            files.send_files(options["collect"])
        retires = bool(os.listdir("."))
        mark(f"end {how} {detail} {int(retires)} {errors}")
        if retires:
            return release()


def _set_up(run: int, draws: str, options: dict[str, str]) -> None:
    surroundings.run = run
    surroundings.plan_draws(draws)
    console.keyboard.is_batch = "batch" in options
    console.keyboard.ahead = [bytes.fromhex(each).decode() for each in options.get("ahead", "").split(":") if each]
    if "values" in options:
        sys.modules["hilo_probe.calling"].typed_values = bytes.fromhex(options["values"])


def _in_fork(game: Callable[[], str], reports: int, report: int) -> str:
    child = os.fork()
    if child == 0:
        os.write(report, game().encode())
        os._exit(0)
    status = os.waitpid(child, 0)[1]
    try:
        return os.read(reports, 65536).decode()
    except BlockingIOError:
        return f"{'signal' if os.WIFSIGNALED(status) else 'exit'} {os.WTERMSIG(status) or os.WEXITSTATUS(status)} "


def _play(code: CodeType, sources: dict[str, str], call: str) -> str:
    """Returns how the game ended, as the `end` marker spells it."""
    ending = "exit 0"
    try:
        target, *arguments = call.lstrip("+").split(",")
        if call.startswith("+"):
            sys.modules["hilo_probe.calling"].call_after_set_up(sources, target, arguments)
        if call[0] in "+-":
            module = sys.modules["__main__"] = ModuleType("__main__")
            module.__file__ = code.co_filename
            module.__package__ = _place_of(code.co_filename)[1] or None
            exec(code, module.__dict__)
        else:
            sys.modules["hilo_probe.calling"].call(sources, target, arguments)
    except console.Stopped:
        pass
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            ending = f"exit {int(leaving.code)}"
        elif leaving.code is not None:
            # sys.exit("You win!") is a way to print a last line, though Python sends it to stderr.
            print(leaving.code, file=sys.stderr if console.keyboard.is_batch else sys.stdout)
            ending = "exit 1"
    except BaseException as error:
        console.errors.write(_describe(error, sources).encode(errors="replace"))
        ending = f"error {type(error).__name__}"
    _shut_down()
    if not sys.stdout.closed:
        sys.stdout.flush()
    return f"{ending} {to_hex(console.errors.take())}"


def _shut_down() -> None:
    """What Python does after a program's last line, less the slow clearing up."""
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        # By joining, the main thread lets the others' pauses pass. A pool's workers wait for the shutdown itself.
        for thread in threading.enumerate():
            if not (thread.daemon or thread is threading.current_thread() or "concurrent.futures" in sys.modules):
                thread.join()
        threading._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()


def _describe(error: BaseException, sources: dict[str, str]) -> str:
    """A traceback of the student's own lines. Importing `traceback` would take longer than the game."""
    lines = []
    frame = error.__traceback__
    while frame:
        code = frame.tb_frame.f_code
        if code.co_filename in sources:
            text = "".join(sources[code.co_filename].split("\n")[frame.tb_lineno - 1 : frame.tb_lineno]).strip()
            lines.append(f'  File "{code.co_filename}", line {frame.tb_lineno}, in {code.co_name}\n    {text}\n')
        frame = frame.tb_next
    last = f"{type(error).__name__}: {error}{shadowing.note_on(error, sources)}"
    return f"Traceback (most recent call last):\n{''.join(lines[-5:])}{last}\n"

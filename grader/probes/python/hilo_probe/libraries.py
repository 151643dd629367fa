"""Standard modules that would make a game wait or depend on the machine. Each is adapted only for a program that names it."""

from __future__ import annotations

from hilo_probe.world import world

THINKING_SECONDS = 2


def adapt_those_named_in(sources: dict[str, str]) -> None:
    text = "".join(sources.values())
    for name, adapt in {"asyncio": _pass_sleeps, "locale": _accept_any_locale, "termios": _accept_any_mode}.items():
        if name in text and not any(f"/{name}" in path for path in sources):
            adapt()


def _pass_sleeps() -> None:
    import selectors
    import threading

    select = selectors.DefaultSelector.select

    def select_at_once(selector: selectors.DefaultSelector, timeout: float | None = None) -> object:
        # While a thread reads the player's line, a far timer is a time limit, and the player answers first.
        if timeout and timeout > THINKING_SECONDS and threading.active_count() > 1:
            ready = select(selector, THINKING_SECONDS)
        else:
            ready = select(selector, timeout and 0)
        if timeout and not ready:
            world.sleep(timeout)
        return ready

    setattr(selectors.DefaultSelector, "select", select_at_once)


def _accept_any_locale() -> None:
    import locale

    set_locale = locale.setlocale
    setattr(locale, "setlocale", lambda category, locale=None: set_locale(category, locale and ""))


def _accept_any_mode() -> None:
    import termios

    setattr(termios, "tcgetattr", lambda descriptor: [0, 0, 0, 0, 0, 0, [b"\0"] * termios.NCCS])
    for name in ("tcsetattr", "tcflush"):
        setattr(termios, name, lambda *values: None)

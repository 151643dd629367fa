"""Stands in for inquirer, which reads single keys. Here a question is printed once, and a list is a numbered menu."""

from __future__ import annotations

import sys
from types import SimpleNamespace
from typing import Any


class ValidationError(Exception):
    def __init__(self, value: object, reason: str | None = None) -> None:
        self.value, self.reason = value, reason


errors = SimpleNamespace(ValidationError=ValidationError)
sys.modules["inquirer.errors"] = errors  # type: ignore[assignment]


class Text:
    def __init__(self, name: str, message: Any = "", default: Any = None, **options: Any) -> None:
        self.name = name
        self.settings = {"message": message, "default": default, "ignore": False, "validate": True, **options}

    def ask(self, answers: dict[str, Any]) -> Any:
        settings = {
            name: value(answers) if callable(value) and name not in ("validate", "autocomplete") else value
            for name, value in self.settings.items()
        }
        if settings["ignore"]:
            return settings["default"]
        message, validate = settings["message"].format(**answers), settings["validate"]
        while True:
            try:
                value = self.read(f"[?] {message}", settings)
                if not callable(validate) or validate(answers, value):
                    return value
                raise ValidationError(value)
            except ValidationError as error:
                print(">>", error.reason or f'"{error.value}" is not a valid {self.name}.')

    def read(self, question: str, settings: dict[str, Any]) -> Any:
        return input(f"{question}: ") or str(settings["default"] or "")


class Confirm(Text):
    def read(self, question: str, settings: dict[str, Any]) -> Any:
        letter = input(f"{question} ({'Y/n' if settings['default'] else 'y/N'}): ")[:1].lower()
        return {"y": True, "n": False}.get(letter, bool(settings["default"]))


class List(Text):
    def __init__(self, name: str, message: Any = "", choices: Any = (), **options: Any) -> None:
        super().__init__(name, message, choices=choices, **options)

    def read(self, question: str, settings: dict[str, Any]) -> Any:
        pairs = [each if isinstance(each, tuple) else (each, each) for each in settings["choices"]]
        names, values = [str(name) for name, _ in pairs], [value for _, value in pairs]
        is_numbered = all(name[:1].isdigit() for name in names)
        menu = "".join(f"  {name}\n" if is_numbered else f"  {at}) {name}\n" for at, name in enumerate(names, 1))
        typed = input(f"{question}:\n{menu}  Answer: ").strip().lower()
        if not typed:
            return settings["default"] if settings["default"] in values else values[0]
        places = [at for at, name in enumerate(names) if name.lower() == typed]
        places += [at for at in range(len(names)) if str(at + 1) == typed]
        places += [at for at, name in enumerate(names) if name.lower().lstrip("0123456789.) ").startswith(typed)]
        if not places:
            raise ValidationError(typed)
        return values[places[0]]


Password = Text


def prompt(questions: list[Text], answers: dict[str, Any] | None = None, **options: Any) -> dict[str, Any]:
    answers = dict(answers or {})
    for question in questions:
        answers[question.name] = question.ask(answers)
    return answers


def text(message: str, **options: Any) -> Any:
    return Text("", message, **options).ask({})


def confirm(message: str, **options: Any) -> Any:
    return Confirm("", message, **options).ask({})


def list_input(message: str, **options: Any) -> Any:
    return List("", message, **options).ask({})


password = text
themes = SimpleNamespace(Default=object, GreenPassion=object, BlueComposure=object, load_theme_from_dict=dict)
sys.modules["inquirer.themes"] = themes  # type: ignore[assignment]


def __getattr__(name: str) -> object:
    """A kind of question that is not answered here leaves the program with no mark, as a missing package does."""
    if name in ("Checkbox", "Editor", "Path", "checkbox", "editor", "path") or name.startswith("load_from_"):
        raise ModuleNotFoundError(f"No module named 'inquirer.{name}'")
    raise AttributeError(f"module 'inquirer' has no attribute '{name}'")

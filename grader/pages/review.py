"""The review app's addresses, and what each of them shows or saves."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from flask import Flask, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import escape

from grader.classroom.student import Student
from grader.marking.store import MAX_COMMENT_CHARACTERS, Conflict
from grader.marking.work import suffix
from grader.pages.desk import Desk, OverrideChange, WrittenChange
from grader.pages.exhibits import exhibits
from grader.pages.guard import protect, send_students_file
from grader.pages.render import STATIC, render
from grader.report.problems import problems
from grader.submission.read import MB
from grader.text import Language, Text, UserError

_PREFERENCES = ("lang", "anonymous")  # they travel in the address, so each tab has its own
_MAX_HISTORY = 20


def create_app(desk: Desk, token: str, language: Language, on_save: Callable[[], None]) -> Flask:
    app = Flask(__name__, static_folder=STATIC, static_url_path=f"/{token}/static")
    app.config.update(MAX_CONTENT_LENGTH=MB, SEND_FILE_MAX_AGE_DEFAULT=24 * 3600)
    protect(app, token)
    views = _Views(desk, language, on_save)
    answer = f"/{token}/mark/<assignment>/<handle>"
    app.get(f"/{token}/")(views.home)
    app.get(f"/{token}/mark/<assignment>/")(views.roll)
    app.get(f"/{token}/mark/<assignment>/next")(views.next)
    app.get(answer)(views.answer)
    app.get(f"{answer}/files/<key>")(views.file)
    app.post(f"{answer}/written")(views.written)
    app.post(f"{answer}/override")(views.override)
    for kind in (UserError, OSError, msgspec.DecodeError, 404):
        app.register_error_handler(kind, views.refuse)
    return app


@dataclass(frozen=True)
class _Views:
    desk: Desk
    default_language: Language
    on_save: Callable[[], None]

    def home(self) -> str:
        self.desk.reload()
        course = self.desk.folder.course
        graded = [course.assignments[id].spec for id, seats in self.desk.seats.items() if seats]
        rows = [(spec, self.desk.progress(spec.id)) for spec in graded]
        shown = [(spec, count) for spec, count in rows if count.due or spec.group != "practice"]
        return self._page("home.html", rows=shown)

    def roll(self, assignment: str) -> str:
        self.desk.reload()
        seats = self.desk.seats.get(assignment) or abort(404)
        spec = self.desk.folder.course.assignments[assignment].spec
        progress = self.desk.progress(assignment)
        return self._page("roll.html", spec=spec, seats=seats.values(), progress=progress)

    def next(self, assignment: str) -> ResponseReturnValue:
        if assignment not in self.desk.seats:
            abort(404)
        handle = self.desk.next_to_mark(assignment, request.args.get("after", ""))
        return redirect(_link("answer" if handle else "roll", assignment=assignment, handle=handle))

    def answer(self, assignment: str, handle: str) -> str:
        seat, standing = self.desk.look(assignment, handle)
        veil = _veil(seat.student) if _is_anonymous() else None

        def address(name: str) -> str:
            return _link("file", assignment=assignment, handle=handle, key=_key(name))

        history = self.desk.folder.marks.history(seat.student.ids)
        return self._page(
            "answer.html",
            veil,
            seat=seat,
            standing=standing,
            spec=standing.spec,
            shown=exhibits(standing.work, address, veil),
            address=address,
            problems=problems([standing.automatic]) if standing.automatic.started else [],
            choices=[_choices(line.points) for line in standing.spec.written],
            comments=self.desk.comments(assignment),
            comment_limit=MAX_COMMENT_CHARACTERS,
            history=[mark for mark in history[::-1] if mark.assignment == assignment][
                :_MAX_HISTORY
            ],
            neighbours=self.desk.neighbours(assignment, seat),
            progress=self.desk.progress(assignment),
        )

    def file(self, assignment: str, handle: str, key: str) -> ResponseReturnValue:
        seat, standing = self.desk.look(assignment, handle)
        files = standing.work.files
        name = next((name for name in files if _key(name) == key), None) or abort(404)
        path = self.desk.folder.file(seat.student.id, files[name])
        return send_students_file(path, key + suffix(name) if _is_anonymous() else name)

    def written(self, assignment: str, handle: str) -> ResponseReturnValue:
        change = msgspec.json.decode(request.data, type=WrittenChange)
        mark = self.desk.mark(assignment, handle, change)
        self.on_save()
        standing = self.desk.look(assignment, handle)[1]
        return {
            "version": mark.version,
            "points": mark.points,
            "doubted": any(standing.written_doubts),
            "done": self.desk.progress(assignment).done,
        }

    def override(self, assignment: str, handle: str) -> ResponseReturnValue:
        change = msgspec.json.decode(request.data, type=OverrideChange)
        mark = self.desk.override(assignment, handle, change)
        self.on_save()
        return {"version": mark.version}

    def refuse(self, error: Exception) -> ResponseReturnValue:
        status, text = 404, Text("There is no such page.", "没有这个页面。")
        if isinstance(error, UserError):
            status, text = 409 if isinstance(error, Conflict) else 400, error.text
        elif isinstance(error, msgspec.DecodeError):
            status, text = 400, Text(f"Not saved: {error}.", f"未保存：{error}。")
        elif isinstance(error, OSError):
            advice = Text(". Check the class folder.", "。请检查班级目录。")
            status, text = 500, Text(str(error)) + advice
        if request.method == "POST":
            return {"error": text[self._language]}, status
        return self._page("refusal.html", message=text), status

    @property
    def _language(self) -> Language:
        languages: dict[str | None, Language] = {"en": "en", "zh": "zh"}
        return languages.get(request.args.get("lang"), self.default_language)

    def _page(self, template: str, veil: re.Pattern[str] | None = None, **values: object) -> str:
        return render(
            f"review/{template}",
            self._language,
            veil,
            course=self.desk.folder.course.settings.title,
            anonymous=_is_anonymous(),
            link=_link,
            here=_here,
            static=lambda name: escape(url_for("static", filename=name)),
            **values,
        )


def _link(endpoint: str, **values: Any) -> str:
    """As markup, which hiding names leaves alone."""
    preferences: dict[str, Any] = {name: request.args.get(name) for name in _PREFERENCES}
    return escape(url_for(endpoint, **(preferences | values)))


def _here(**preferences: str | None) -> str:
    if request.endpoint in (None, "static", "file", "next"):
        return _link("home", **preferences)
    return _link(str(request.endpoint), **(request.view_args or {}), **preferences)


def _is_anonymous() -> bool:
    return bool(request.args.get("anonymous"))


def _key(name: str) -> str:
    """Stands for a file's name, which may hold the student's."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:16]


def _veil(student: Student) -> re.Pattern[str] | None:
    """The name and ids, wherever they stand as words. A short id could be part of any answer."""
    words = [id for id in student.ids if len(id) > 3] + [student.name] * (len(student.name) > 1)
    either = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"(?<![a-z0-9])(?:{either})(?![a-z0-9])", re.IGNORECASE) if words else None


def _choices(most: float) -> list[float]:
    return [*(half / 2 for half in range(int(2 * most) + 1) if half / 2 < most), most]

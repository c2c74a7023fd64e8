"""The review app's addresses."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import msgspec
from flask import Flask, request, send_from_directory
from flask.typing import ResponseReturnValue

from grader.ledger.marks import Conflict
from grader.pages.render import STATIC as SHARED_STATIC
from grader.review.answer_pages import AnswerPages
from grader.review.class_pages import ClassPages
from grader.review.comments import CommentBank
from grader.review.guard import protect
from grader.review.session import Session
from grader.review.wrong_answer_pages import WrongAnswerPages
from grader.submission.read import MB
from grader.text import Text, UserError

_STATIC = Path(__file__).parent / "static"
_CACHE_SECONDS = 24 * 3600  # every run has its own addresses


@contextmanager
def _holding(lock: threading.Lock) -> Iterator[None]:
    with lock:
        yield


def create_app(session: Session, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MB)
    protect(app, token)
    whole, wrong = ClassPages(session), WrongAnswerPages(session)
    answers = AnswerPages(session, CommentBank())
    answer, group = "mark/<assignment>/<handle>", "wrong/<assignment>/<function>/<handle>"
    routes: list[tuple[str, str, Callable[..., ResponseReturnValue]]] = [
        ("GET", "", whole.home),
        ("POST", "questions/<int:number>/<choice>", whole.decide),
        ("GET", "students/", whole.students),
        ("GET", "students/<handle>", whole.student),
        ("GET", "files/<tree>/<key>", answers.file),
        ("GET", "similar/<assignment>/", whole.similar),
        ("GET", "similar/<assignment>/<handle>/<other>", whole.pair),
        ("GET", "mark/<assignment>/", whole.roll),
        ("GET", "mark/<assignment>/next", answers.next),
        ("GET", answer, answers.answer),
        ("POST", f"{answer}/written", answers.written),
        ("POST", f"{answer}/override", answers.override),
        ("POST", f"{answer}/hold/<page>", answers.hold),
        ("GET", group, wrong.group),
        ("POST", group, wrong.explain),
    ]
    in_turn = _holding(threading.Lock())  # no page may read the gradebook while a save changes it
    for method, path, view in routes:
        app.add_url_rule(f"/{token}/{path}", view_func=in_turn(view), methods=[method])
    app.get(f"/{token}/static/<name>")(static)
    for kind in (UserError, OSError, msgspec.DecodeError, 404):
        app.register_error_handler(kind, partial(_refuse, session))
    return app


def static(name: str) -> ResponseReturnValue:
    folder = SHARED_STATIC if name == "base.css" else _STATIC
    # Windows' registry may call a script text/plain, and a browser would then refuse it.
    kind = "text/javascript" if name.endswith(".js") else "text/css"
    return send_from_directory(folder, name, mimetype=kind, max_age=_CACHE_SECONDS)


def _refuse(session: Session, error: Exception) -> ResponseReturnValue:
    status, text = 404, Text("There is no such page.", "没有这个页面。")
    if isinstance(error, UserError):
        status, text = 409 if isinstance(error, Conflict) else 400, error.text
    elif isinstance(error, msgspec.DecodeError):
        status, text = 400, Text(f"Not saved: {error}.", f"未保存：{error}。")
    elif isinstance(error, OSError):
        advice = Text(". Check the class folder.", "。请检查班级目录。")
        status, text = 500, Text(str(error)) + advice
    if request.method == "POST":
        return {"error": text[session.language]}, status
    return session.page("refusal.html", message=text), status

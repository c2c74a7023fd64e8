"""Runs the review app on the loopback interface, and keeps the gradebook in step with it."""

from __future__ import annotations

import logging
import secrets
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from werkzeug.serving import make_server

from grader.ledger.ledger import Ledger
from grader.ledger.outputs import write_outputs
from grader.review.app import create_app
from grader.review.guard import HOST
from grader.review.session import Options, Session
from grader.text import Text, UserError

_PAUSE_SECONDS = 3  # between two writings of the gradebook
_SWITCH_SECONDS = 0.0005  # a page waits this long for the writing thread, at every read of a file

_BEHIND = Text(
    "The marks are saved, but the gradebook is behind until the next one: ",
    "评分已保存，但成绩册要到下次保存时才会更新：",
)

Warn = Callable[[Text], None]


@contextmanager
def serving(ledger: Ledger, options: Options, port: int, warn: Warn) -> Iterator[str]:
    """Serves in the background while the block runs, and gives the address to open."""
    token, saved = secrets.token_urlsafe(24), threading.Event()
    session = Session(ledger, options, on_save=saved.set)
    sys.setswitchinterval(_SWITCH_SECONDS)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with _listening(port) as listener, _keeping_house(session, saved, warn):
        port = listener.getsockname()[1]
        app = create_app(session, token)
        server = make_server(HOST, port, app, threaded=True, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{port}/{token}/"
        finally:
            server.shutdown()


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise UserError(
            f"Cannot listen on port {port} ({error.strerror}). Give another --port, or none.",
            f"无法监听端口 {port}（{error.strerror}）。请换一个 --port，或不指定端口。",
        ) from None


@contextmanager
def _keeping_house(session: Session, saved: threading.Event, warn: Warn) -> Iterator[None]:
    """Rewrites the gradebook after marks, and frees the answers of windows that fell silent."""
    stopping = threading.Event()
    ledger = Ledger.open(session.ledger.root)  # its own, so that no page waits for the writing

    def write(unless_grading: bool = False) -> None:
        saved.clear()
        try:
            with ledger.transaction():
                is_left = unless_grading and ledger.record.queue  # the grading will write it
                warnings = [] if is_left else write_outputs(ledger)
        except (UserError, OSError) as error:
            cause = error.text if isinstance(error, UserError) else Text(str(error))
            warnings = [_BEHIND + cause]
        for warning in warnings:
            warn(warning)

    def keep() -> None:
        while not stopping.wait(_PAUSE_SECONDS):
            session.claims.drop_expired()
            if saved.is_set():
                write(unless_grading=True)

    saved.set()  # an earlier run may have been killed before its last write
    thread = threading.Thread(target=keep, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
        session.claims.drop_expired(everything=True)
        with ledger:
            write()

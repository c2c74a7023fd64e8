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

from grader.classroom.folder import ClassFolder
from grader.classroom.gradebook import write_gradebook
from grader.pages.desk import Desk
from grader.pages.guard import HOST
from grader.pages.review import create_app
from grader.text import Language, Text, UserError

_PAUSE_SECONDS = 2  # lets the next answer load before the gradebook is written
_SWITCH_SECONDS = 0.0005  # a page waits this long for the writing thread, at every read of a file

Warn = Callable[[Text], None]


@contextmanager
def serving(folder: ClassFolder, port: int, language: Language, warn: Warn) -> Iterator[str]:
    """Serves in the background while the block runs, and gives the address to open."""
    desk, token = Desk(folder), secrets.token_urlsafe(24)
    desk.reload()
    sys.setswitchinterval(_SWITCH_SECONDS)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with _listening(port) as listener, _following_gradebook(folder, warn) as on_save:
        app, port = create_app(desk, token, language, on_save), listener.getsockname()[1]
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
def _following_gradebook(folder: ClassFolder, warn: Warn) -> Iterator[Callable[[], None]]:
    """Gives the function that asks for a new gradebook. Marking never waits for the writing."""
    wanted, stopping = threading.Event(), threading.Event()

    def follow() -> None:
        while wanted.wait() and not stopping.wait(_PAUSE_SECONDS):
            wanted.clear()
            try:
                write_gradebook(folder)
            except (UserError, OSError) as error:  # Excel, for one, locks the file that it shows
                cause = error.text if isinstance(error, UserError) else Text(str(error))
                behind = Text(
                    "The marks are saved, but the gradebook is behind until the next one: ",
                    "评分已保存，但成绩册要到下次保存时才会更新：",
                )
                warn(behind + cause)

    wanted.set()  # an earlier run may have been killed before its last write
    thread = threading.Thread(target=follow, daemon=True)
    thread.start()
    try:
        yield wanted.set
    finally:
        stopping.set()
        wanted.set()
        thread.join()
        write_gradebook(folder)

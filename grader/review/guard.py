"""Keeps other sites away from the review app, and students' files from running in it."""

from __future__ import annotations

import hmac
from pathlib import Path, PurePosixPath

from flask import Flask, Response, request, send_file

from grader.text import Text, printable

HOST = "127.0.0.1"
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".bmp": "image/bmp",
    ".svg": "image/svg+xml",
}

_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _PAGE_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the address holds the token
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_REFUSED = Text(
    "Refused. Open the address that `grader review` printed.",
    "已拒绝。请打开 `grader review` 输出的地址。",
)


def protect(app: Flask, token: str) -> None:
    """Every address starts with the token. A cookie would go to this machine's other ports too."""

    @app.before_request
    def refuse_strangers() -> Response | None:
        host, port = request.headers.get("Host", ""), request.environ["SERVER_PORT"]
        given = request.path.split("/")[1]
        if (
            host in (f"{HOST}:{port}", f"localhost:{port}")
            and request.headers.get("Origin") in (None, f"http://{host}")
            and hmac.compare_digest(given.encode(), token.encode())
        ):
            return None
        return Response(f"{_REFUSED.en}\n{_REFUSED.zh}\n", 403, mimetype="text/plain")

    @app.after_request
    def restrict(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response


def suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def send_students_file(path: Path, name: str) -> Response:
    """A PDF opens in the browser's viewer, and a picture in an <img>, where SVG cannot run.

    Anything else, and a picture opened by itself, is a download.
    """
    with path.open("rb") as file:
        is_pdf = suffix(name) == ".pdf" and b"%PDF-" in file.read(1024)
    kind = PICTURE_TYPES.get(suffix(name), "application/octet-stream")
    response = send_file(
        path.absolute(),
        "application/pdf" if is_pdf else kind,
        as_attachment=not is_pdf,
        download_name=" ".join(printable(PurePosixPath(name).name).split()),
    )
    # A sandboxed PDF would not open in Chromium's viewer, which keeps it apart by itself.
    rule = "frame-ancestors 'self'" if is_pdf else "sandbox"
    response.headers["Content-Security-Policy"] = f"default-src 'none'; {rule}"
    response.headers["Cache-Control"] = "no-store"
    return response

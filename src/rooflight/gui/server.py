"""Serves the page on loopback, to whoever has its token.

No request names a file: sources come from the result's database. Nothing here starts a program. The token is in the
URL and not in a cookie, because a browser sends cookies to every port of a host, and so to other users' servers.
"""

import json
import re
import secrets
import socketserver
import sys
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from rooflight import log
from rooflight.errors import RooflightError, UsageError
from rooflight.gui import document, standalone
from rooflight.gui.resources import UnknownResourceError
from rooflight.gui.session import Session
from rooflight.gui.tables import Data
from rooflight.log import suppressed

LOOPBACK = "127.0.0.1"

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)  # A tunnel may change the port.
_LARGEST_BODY = 1 << 20
_NEEDS_TOKEN = "Open the whole address that `rooflight gui` printed, with its token."
# A bookmark has the token of an earlier server. This form keeps its view, which is in the address after the #.
_TOKEN_FORM = f"""<!doctype html><title>Rooflight</title><link rel="icon" href="data:,">
<form onsubmit="location.search = 'token=' + this.given.value.trim().replace(/.*token=|#.*/g, ''); return false">
<p>{_NEEDS_TOKEN}</p>
<label>Or paste that address here, to keep this view: <input name="given" autofocus></label></form>"""
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # On Windows it would let another program take the port.
    request_queue_size = 64

    def __init__(self, session: Session, port: int = 0, setup: Data | None = None) -> None:
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except (OSError, OverflowError) as error:
            raise RooflightError(f"cannot listen on port {port} ({error}). Choose another --port, or none.") from error
        self.session = session
        self.setup = (
            standalone.setup_of(session.project, session.before) | {"with_sources": True, "view": {}} | (setup or {})
        )
        self.token = secrets.token_urlsafe(24)
        self.port = self.server_address[1]
        self.url = f"http://{LOOPBACK}:{self.port}/?token={self.token}"
        self.last_seen: float | None = None  # when a page that reports its presence was last open


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        self._respond()

    def do_POST(self) -> None:
        self._respond()

    def handle(self) -> None:
        with suppressed(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, because each request's URL holds the token."""

    def _respond(self) -> None:
        try:
            url = urlsplit(self.path)
            query = dict(parse_qsl(url.query))
            if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
                self._refuse(HTTPStatus.FORBIDDEN, "This server answers only as localhost or 127.0.0.1.")
            elif not secrets.compare_digest(query.get("token", "").encode(), self.server.token.encode()):
                self._refuse_token(is_page=url.path == "/")
            else:
                self._route(url.path, query)
        except UnknownResourceError:
            self._refuse(HTTPStatus.NOT_FOUND, "The result holds no such thing.")
        except ConnectionError:
            raise
        except (RooflightError, OSError, ValueError) as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))

    def _route(self, path: str, query: dict[str, str]) -> None:
        session, result = self.server.session, query.get("result")
        match self.command, path:
            case "GET", "/":
                page = document.write(session.project.folder.absolute().name, self.server.setup)
                self._send(page.encode(), "text/html")
            case "GET", "/data":
                if not query.get("rank", "0").isdecimal():
                    raise UsageError("a rank is a whole number from 0")
                rank = int(query["rank"]) if "rank" in query else None
                self._send(session.resource(query.get("name", ""), result, rank, (query.get("from"), query.get("to"))))
            case "GET", "/progress":
                self._send(document.encode(session.progress()))
            case "GET", "/properties":
                self._send(document.encode(session.properties()))
            case "GET", "/presence":
                self._track_presence()
            case "POST", "/opening":
                self._send(document.encode(session.opening(result)))
            case "POST", "/finalize":
                self._send(document.encode(session.finalize_with(self._body(), result)))
            case _:
                raise UnknownResourceError(path)

    def _body(self) -> object:
        length = int(self.headers.get("Content-Length", "0"))
        if not 0 < length <= _LARGEST_BODY:
            raise UsageError("the request is empty or too long")
        return json.loads(self.rfile.read(length))

    def _track_presence(self) -> None:
        """Note that the page is open, for --until-closed, by writing to an event stream until that fails.

        The page cannot poll instead, because a browser may stop the timers of a hidden tab.
        """
        self._start(HTTPStatus.OK, "text/event-stream")
        self.end_headers()
        while True:
            self.wfile.write(b":\n\n")
            self.server.last_seen = time.monotonic()
            time.sleep(0.5)

    def _refuse_token(self, *, is_page: bool) -> None:
        if is_page:
            self._send(_TOKEN_FORM.encode(), "text/html", HTTPStatus.FORBIDDEN)
        else:
            self._refuse(HTTPStatus.FORBIDDEN, _NEEDS_TOKEN)

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        # Nothing from the request is logged, since the token may be anywhere in a mistyped URL.
        log.debug("refused a request with status %d", status)
        self._send(reason.encode(errors="replace"), "text/plain", status)

    def _send(self, content: bytes, kind: str = "application/json", status: HTTPStatus = HTTPStatus.OK) -> None:
        self._start(status, kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def _start(self, status: HTTPStatus, kind: str) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": f"{kind}; charset=utf-8", **_HEADERS}.items():
            self.send_header(name, value)

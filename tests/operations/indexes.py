"""Small package indexes on loopback, for a real pip."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread
from urllib.parse import unquote
from zipfile import ZipFile


def wheel(name, version="1", *, tag="py3-none-any", requires=(), files=()):
    """The file's name and its bytes."""
    about, packed = f"{name}-{version}.dist-info", BytesIO()
    needs = "".join(f"Requires-Dist: {one}\n" for one in requires)
    with ZipFile(packed, "w") as archive:
        archive.writestr(f"{name}/__init__.py", f"version = {version!r}")
        described = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}"
        archive.writestr(f"{about}/METADATA", described)
        archive.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}")
        archive.writestr(f"{about}/RECORD", "")
        for path in files:
            archive.writestr(f"{about}/{path}", "")
    return f"{name}-{version}-{tag}.whl", packed.getvalue()


@contextmanager
def index(*wheels, status=200, tls=None):
    """Its `url`, and in `fetched` the files that were downloaded."""
    files = dict(wheels)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = unquote(self.path).strip("/")
            if name in files:
                server.fetched.append(name)
            offered = (file for file in files if file.startswith(f"{name.replace('-', '_')}-"))
            body = files.get(name) or "".join(f'<a href="/{f}">{f}</a>' for f in offered).encode()
            self.send_response(status if body or status != 200 else 404)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *given):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.url = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}/"
        server.fetched = []
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

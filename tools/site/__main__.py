import argparse
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tools.site.building import build
from tools.site.serving import server_of

# A browser keeps its games by the address, so the port is always the same.
USUAL_PORT = 8471


def main() -> None:
    parser = argparse.ArgumentParser("start.py web", description="Build the banker as a site, and serve it.")
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="only build it, into this folder")
    parser.add_argument("--port", type=int, default=USUAL_PORT, help="games are kept apart for each port")
    given = parser.parse_args()
    if given.out:
        build(given.out)
        print(f"The site is in {given.out}.")
        return
    with tempfile.TemporaryDirectory() as folder:
        try:
            server = server_of(Path(folder), given.port)
        except (OSError, OverflowError) as error:
            sys.exit(f"Port {given.port} cannot be used ({error}). Choose another with --port.")
        with server, suppress(KeyboardInterrupt):
            build(Path(folder))
            print(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl+C stops it.", flush=True)
            server.serve_forever()


main()

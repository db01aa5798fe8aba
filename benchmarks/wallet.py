"""Phones on loopback: how soon a tap reaches eight of them, a storm of payments, and a link that dies."""

import asyncio
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlsplit

from companion.table import Table
from companion.wallet.phones import Phones
from tests.playing import game
from tests.wallet.calling import until

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
TAPS, TARGET_MS = 400, 50
PAYMENTS, AT_ONCE, CASH = 2000, 256, 100_000
LOST_TARGET_S = 5


class Client:
    def __init__(self, first_line: str) -> None:
        told = json.loads(first_line)
        self.port, self.tokens = urlsplit(told["url"]).port, told["seats"]

    async def send(
        self, name: str, path: str, body: object = None
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        method, data = ("GET", "") if body is None else ("POST", json.dumps(body))
        head = f"Authorization: Bearer {self.tokens[name]}\r\nContent-Length: {len(data)}"
        writer.write(f"{method} {path} HTTP/1.0\r\n{head}\r\n\r\n{data}".encode())
        return reader, writer

    async def tap(self, name: str, line: str, request: str, hang_up: bool = False) -> tuple[int, bytes]:
        """Status 0 if no answer came."""
        try:
            reader, writer = await self.send(name, "/api/actions", {"line": line, "id": request})
            try:
                answer = b"" if hang_up else await reader.read()
            finally:
                writer.close()
        except OSError:
            answer = b""
        return int(answer[9:12] or 0), answer.partition(b"\r\n\r\n")[2]


@contextmanager
def served(path: Path) -> Iterator[Client]:
    """A late game: eight players, with every deed owned."""
    deeds = [index for index, space in enumerate(game().state.layout.spaces) if space.is_deed]
    lines = [f"set owner {space} {NAMES[n * 8 // len(deeds)]}" for n, space in enumerate(deeds)]
    lines += [f"set cash {name} {CASH}" for name in NAMES]
    game("\n".join(lines), players=", ".join(NAMES), path=path).close()
    options = ["--host", "127.0.0.1", "--port", "0", "--no-announce", "--json"]
    command = [sys.executable, "-m", "companion", "serve", str(path), *options]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield Client(server.stdout.readline())
        finally:
            server.kill()


async def next_revision(reader: asyncio.StreamReader) -> int:
    while not (line := await reader.readline()).startswith(b"data: "):
        if not line:
            raise EOFError("the stream ended")
    return int(json.loads(line[6:])["revision"])


async def tap_times(client: Client) -> list[float]:
    streams = [await client.send(name, "/api/events") for name in NAMES]
    (revision,) = {await next_revision(reader) for reader, _writer in streams}
    times = []
    for n in range(TAPS):
        name, began = NAMES[n % 8], time.perf_counter()
        tap = asyncio.create_task(client.tap(name, f"pay {name} {NAMES[n % 8 - 1]} 1", str(n)))
        seen = {await next_revision(reader) for reader, _writer in streams}
        times.append(1000 * (time.perf_counter() - began))
        assert ((await tap)[0], seen) == (200, {revision + n + 1})
    return times


async def storm(client: Client) -> tuple[list[int], int, Counter[int]]:
    """Each payment is sent twice at once, and every fifth sender hangs up first."""
    rng, room = random.Random(1), asyncio.Semaphore(AT_ONCE)
    owed, statuses = dict.fromkeys(NAMES, CASH), Counter[int]()

    async def insist(name: str, line: str, request: str, hang_up: bool) -> bytes:
        for _try in range(200):
            async with room:
                status, body = await client.tap(name, line, request, hang_up)
            statuses[status] += 1
            if status == 200:
                return body
            hang_up = False
            await asyncio.sleep(0.1)
        raise TimeoutError(f"{line}: {status}")

    async def pay(n: int) -> bool:
        (payer, payee), amount = rng.sample(NAMES, 2), rng.randint(1, 50)
        owed[payer] -= amount
        owed[payee] += amount
        line = f"pay {payer} {payee} {amount}"
        copies = (insist(payer, line, str(n), hang_up) for hang_up in (n % 5 == 0, False))
        return len(set(await asyncio.gather(*copies))) == 1

    alike = await asyncio.gather(*map(pay, range(PAYMENTS)))
    return list(owed.values()), alike.count(False), statuses


def silence(program: str) -> tuple[float, float]:
    """The seconds until the phone and the tablet notice a link that died just after a beat."""
    from tests.wallet.browsing import Relay, chromium, new_phone

    told: list[float] = []
    phones = Phones(
        game(), host="127.0.0.1", port=0, announce=False, on_change=lambda: told.append(time.time())
    )
    phones.start()
    with chromium(program) as browser, Relay(phones.url) as relay:
        page = new_phone(browser)
        page.goto(f"{relay.url}/#{phones.token(0)}")
        page.wait_for_selector(".cash")
        page.wait_for_event("response", lambda response: response.url.endswith("/api/here"))
        relay.passes.clear()
        began = time.time()
        page.wait_for_selector(".lost")
        on_phone = time.time() - began
        until(lambda: phones.link(0) == "lost" and told[-1] > began + 1)
        on_tablet = told[-1] - began
    phones.stop()
    return on_phone, on_tablet


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANKER_HOME"] = folder
        with served(Path(folder, "taps.banker")) as client:
            cuts = quantiles(asyncio.run(tap_times(client)), n=100)
        print(f"a tap reaches 8 phones: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms (target {TARGET_MS})")

        with served(path := Path(folder, "storm.banker")) as client:
            began = time.perf_counter()
            owed, unlike, statuses = asyncio.run(storm(client))
            seconds = time.perf_counter() - began
        with Table.open(path) as table:
            wrong = sum(player.cash != due for player, due in zip(table.state.players, owed, strict=True))
        print(
            f"{PAYMENTS} payments in {statuses.total()} requests, {AT_ONCE} at once: {seconds:.1f} s, "
            f"{wrong} wrong balances after a kill, {unlike} retries answered differently"
        )
        print(f"  by status, 0 being no answer: {dict(sorted(statuses.items()))}")
        met = cuts[94] < TARGET_MS and not wrong and not unlike

        if program := shutil.which("chromium"):
            phone, tablet = silence(program)
            print(f"a dead link shows: phone {phone:.1f} s, tablet {tablet:.1f} s (target {LOST_TARGET_S})")
            met = met and max(phone, tablet) < LOST_TARGET_S
        else:
            print("a dead link: not measured, as chromium is not installed")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

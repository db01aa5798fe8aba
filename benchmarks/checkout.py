"""The best checkout of a full cart: 22 items and 10 tokens."""

import random
import statistics
import sys
import time
from collections.abc import Callable
from itertools import product

from companion import engine
from companion.editions.boxes import shipped
from companion.games.shopping.actions import Checkout, SetCircles, Till
from companion.games.shopping.best_basket import _solve
from companion.model.actions import Learn, Set, Single, Together
from companion.model.state import Setup, State

TARGET_MS = 50
RUNS = 3
TOKENS = ((2,) * 8 + (3,) * 2, (2,) * 10, (2,) * 5 + (3,) * 5)
CASH = (50, 250, 600, 5000)
# Made-up cards: the price and savings of the nth item.
PRICE_LISTS: dict[str, Callable[[random.Random, int], tuple[int, int]]] = {
    "rising": lambda rng, n: (5 * (n + 1), 1 + n // 6),
    "all alike": lambda rng, n: (25, 2),
    "random": lambda rng, n: (rng.randint(5, 120), rng.randint(1, 5)),
    "savings follow price": lambda rng, n: ((price := rng.randint(5, 120)), 1 + price // 12),
}


def at_the_till(prices: str, tokens: tuple[int, ...], cash: int) -> State:
    rng, layout = random.Random(1), shipped("target")
    scene: list[Single] = [SetCircles(0, tokens), Set("cash", cash, 0)]
    for n, space in enumerate(layout.find("item")):
        price, savings = PRICE_LISTS[prices](rng, n)
        scene += [Learn(space, (("price", price), ("savings", savings))), Set("owner", 0, space)]
    state = engine.opening(Setup(layout, ("Ana", "Bo"), mode="bank")).state
    return engine.perform(state, Together((*scene, Till(0)))).state


def milliseconds(state: State) -> float:
    _solve.cache_clear()
    start = time.perf_counter()
    engine.perform(state, Checkout())
    return 1000 * (time.perf_counter() - start)


def main() -> int:
    slowest = 0.0
    for prices in PRICE_LISTS:
        states = [at_the_till(prices, tokens, cash) for tokens, cash in product(TOKENS, CASH)]
        times = [statistics.median(milliseconds(state) for _run in range(RUNS)) for state in states]
        print(f"{prices}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
        slowest = max(slowest, *times)
    cases = len(PRICE_LISTS) * len(TOKENS) * len(CASH)
    print(f"Slowest of {cases} carts of 22 items and 10 tokens: {slowest:.1f} ms (target {TARGET_MS} ms)")
    return int(slowest >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())

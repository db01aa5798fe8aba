"""The shopping game's own actions and questions. Saves hold them, so tags and fields never change."""

from companion.model.actions import Single
from companion.model.tasks import Task


class Take(Single, frozen=True, tag="take"):
    pass


class Pass(Single, frozen=True, tag="pass"):
    pass


class PlaceCircle(Single, frozen=True, tag="circle"):
    space: int
    times: int
    colours: tuple[str, ...] = ()


Basket = tuple[tuple[int, int], ...]
"""The items bought, each with the Circle token spent on it, or 0."""


class Checkout(Single, frozen=True, tag="checkout"):
    """With no basket, the best one."""

    basket: Basket | None = None


class Till(Single, frozen=True, tag="till"):
    """Bank only: a player wants to check out now."""

    player: int


class SetCircles(Single, frozen=True, tag="set-circles"):
    player: int
    circles: tuple[int, ...]


class SetCirclesAt(Single, frozen=True, tag="set-circles-at"):
    space: int
    circles: tuple[int, ...]


class AskTake(Task, frozen=True, tag="take"):
    player: int
    space: int


class AskCircle(Task, frozen=True, tag="circle"):
    """With no player, one of the set-up tokens."""

    player: int | None


class AskRead(Task, frozen=True, tag="read"):
    player: int
    space: int


class AskCheckout(Task, frozen=True, tag="checkout"):
    player: int
    final: bool = False

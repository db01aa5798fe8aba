from companion.model.actions import Single
from companion.model.tasks import Task


class AskBake(Task, frozen=True, tag="bake"):
    player: int


class Bake(Single, frozen=True, tag="bake"):
    buns: int

from msgspec.structs import replace

from companion.model.effects import Effect, with_player
from companion.model.state import Player, State


class Baker(Player, frozen=True):
    buns: int = 0


class Bakery(State, frozen=True):
    player_type = Baker

    baked: int = 0


class Baked(Effect, frozen=True, tag="baked"):
    player: int
    buns: int

    def apply(self, state):
        state = replace(state, baked=state.baked + self.buns)
        return with_player(state, self.player, buns=state.players[self.player].buns + self.buns)


STATE = Bakery

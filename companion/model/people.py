"""Who is who. A seat is a place in a list, and an amendment can give it to somebody else."""

from collections.abc import Iterable, Sequence

from companion.model.effects import Effect, Joined, Named

# The first players count from 0, and each latecomer takes the next number that nobody has had.
Person = int
# A player's names, oldest first.
Names = tuple[str, ...]
# All who have been in a game, by `Person`: those too whose joining was taken back.
Known = tuple[Names, ...]


def newcomers(effects: Iterable[Effect], first_seat: int) -> list[Names]:
    """Those who join in these effects."""
    lives: list[Names] = []
    for effect in effects:
        if type(effect) is Joined:
            lives.append((effect.name,))
        elif type(effect) is Named and effect.player >= first_seat:
            lives[effect.player - first_seat] += (effect.name,)
    return lives


def recognised(
    joining: Sequence[Names], replaced: dict[Person, Names], known: Known, seated: Sequence[Person]
) -> tuple[Person, ...]:
    """Who each newcomer is. Whoever could be one of two people is a new person, and so inherits nothing.

    `replaced` are those whose joining an amendment has taken out, and `seated` all who were in the game.
    """
    people, unused = [], len(known)
    for names in joining:
        if kin := [person for person, old in replaced.items() if _share(names, old)]:
            if sorted(joining) == sorted(replaced.values()):
                kin = [person for person in kin if replaced[person] == names]
            elif sum(_share(other, replaced[kin[0]]) for other in joining) > 1:
                kin = []
        else:
            # Somebody comes back only under a name that was theirs alone, and their only one.
            kin = [person for person, old in enumerate(known) if _share(names, old)]
            kin = [] if any(person in seated or len(known[person]) > 1 for person in kin) else kin
        if len(kin) != 1 or kin[0] in people:
            kin, unused = [unused], unused + 1
        people.append(kin[0])
    return tuple(people)


def _share(names: Names, others: Names) -> bool:
    return not set(names).isdisjoint(others)


def with_names(known: Known, effects: Iterable[Effect], people: Sequence[Person], first_seat: int) -> Known:
    """With each name that these effects give. The first to join in them takes `first_seat`."""
    names, seats = dict(enumerate(known)), iter(range(first_seat, len(people)))
    for effect in effects:
        if type(effect) is Joined or type(effect) is Named:
            person = people[effect.player if isinstance(effect, Named) else next(seats)]
            names[person] = tuple(dict.fromkeys((*names.get(person, ()), effect.name)))
    return tuple(names[person] for person in range(len(names)))

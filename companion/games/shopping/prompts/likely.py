"""What an unread item probably costs and saves. These only choose the keys, and are never stored."""

from companion.model.layout import Layout

_KEYS = 6


def _read(layout: Layout, column: str) -> dict[int, int]:
    """By space, for the items whose value is known."""
    values = {index: getattr(layout.spaces[index], column) for index in layout.find("item")}
    return {index: value for index, value in values.items() if value is not None}


def twin(layout: Layout, space: int) -> int | None:
    """The nearest item of its colour that has been read."""
    others = (i for i in layout.groups[space] if i != space and not layout.spaces[i].is_unread)
    return min(others, key=lambda index: abs(index - space), default=None)


def prices(layout: Layout, space: int) -> list[int]:
    """The likeliest first. Prices rise along a board, and a colour's items are alike."""
    step, items, read = min(layout.amounts.notes), layout.find("item"), _read(layout, "price")
    dearest = max([*read.values(), *(item.price or 0 for item in layout.loose_items)], default=0)
    before = max((index for index in read if index < space), default=items[0])
    after = min((index for index in read if index > space), default=items[-1])
    low, high = read.get(before, step), read.get(after, dearest or step * len(items))
    share = (items.index(space) - items.index(before)) / max(1, items.index(after) - items.index(before))
    guess = step * max(1, round((low + (high - low) * share) / step))
    like = twin(layout, space)
    guess = read.get(space, guess if like is None else read[like])
    near = range(guess - _KEYS * step, guess + _KEYS * step, step)
    # Nobody has seen the last item's price, so it is no ceiling until it is read.
    most = high if after in read else near[-1]
    ranked = sorted(near, key=lambda price: (price != guess, not low <= price <= most, abs(price - guess)))
    return [price for price in ranked if price > 0][:_KEYS]


def savings(layout: Layout, space: int, price: int) -> list[int]:
    """The likeliest first: what the item nearest in price saves."""
    read, priced = _read(layout, "savings"), _read(layout, "price")
    nearest = min(
        read.keys() & priced.keys(), key=lambda i: (abs(priced[i] - price), abs(i - space)), default=space
    )
    guess = read.get(space, read.get(nearest, 1))
    near = (n for n in range(guess - _KEYS, guess + _KEYS + 1) if n > 0 or n == guess)
    return sorted(near, key=lambda n: abs(n - guess))[:_KEYS]

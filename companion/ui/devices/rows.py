"""One device as a row of the devices page."""

from functools import partial

from msgspec.structs import replace

from companion.devices.hub import Hub
from companion.devices.router import Router
from companion.devices.status import Connection
from companion.devices.words import connection_name, connection_state
from companion.model.history import History
from companion.present.palette import look_of
from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, avatar, button, buttons, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours
from firmware_bridge import Device

_ROW = 64


def connection_icon(connection: Connection) -> str:
    if connection.role == "die":
        return "dice-five" if connection.number == 1 else "dice-three"
    by_role = {"base": "map-pin", "reader": "contactless-payment"}
    return by_role.get(connection.role) or _link_icon(connection.device)


def _link_icon(device: Device) -> str:
    return "usb" if device.transport == "serial" else "bluetooth"


def _frame(pen: Pen, stack: Stack, h: float, tools: list[Button]) -> tuple[Box, Box]:
    """Draws the card and its buttons, and returns the room for a mark and for the words."""
    are_below = pen.compact and stack.box.w < 480 and len(tools) > 1
    box = stack.take(h + theme.ROW * are_below)
    pen.fill(box, colours.card, 12)
    inner = box.inset(8, 3)
    if are_below:
        below, inner = inner.cut_bottom(theme.ROW, 0)
        buttons(pen, Stack(below), tools, len(tools), theme.TOUCH)
        tools = []
    for tool in reversed(tools):
        wide = max(theme.TOUCH, pen.width(tool.label, 15, bold=True) + 24)
        place, inner = inner.cut_right(wide, 6)
        button(pen, place.middle(wide, theme.TOUCH), tool, size=15)
    return inner.inset(6, 0).cut_left(36, 12)


def connection_row(pen: Pen, stack: Stack, hub: Hub, game: History, connection: Connection) -> None:
    key = connection.device.id
    tools = [Button(f"forget-{key}", _("Forget"), partial(hub.tell, Router.forget, key), "quiet")]
    if connection.works and connection.device.protocol not in ("rdm6300", "pn532"):
        tools.insert(0, Button(f"blink-{key}", _("Blink"), partial(hub.blink, key), "quiet", repeats=True))
    mark, words = _frame(pen, stack, _ROW + 12 * bool(connection.problem), tools)
    if connection.role == "base":
        avatar(pen, mark.middle(36), look_of(game.state, connection.number))
    else:
        pen.disc(mark.middle(36), colours.sunken)
        pen.icon(connection_icon(connection), mark, 22, colours.accent)
    troubled = connection.is_lost or connection.problem or connection.runs_low
    light = colours.bad if troubled else colours.good if connection.works else colours.muted
    spot = mark.middle(40).cut_right(14)[0].cut_bottom(14)[0]
    pen.disc(spot.inset(-1), colours.card)
    pen.disc(spot.inset(2), light)
    name = connection_name(game.state, connection)
    two_lines(pen, words, name, connection_state(connection), colour=light if troubled else "")


def found_row(pen: Pen, stack: Stack, hub: Hub, device: Device) -> None:
    """A port does not say what is plugged into it, so the user does."""
    tools: list[Button] = []
    if device.transport == "serial":
        detail = device.address.rpartition("/")[2]
        for kind, label in (("line", _("Home-made")), ("pn532", "PN532"), ("rdm6300", "RDM6300")):
            use = partial(hub.tell, Router.try_out, replace(device, protocol=kind))
            tools.append(Button(f"use-{kind}-{device.id}", label, use, "quiet"))
    else:
        detail = {"pixels": "Pixels", "godice": "GoDice"}.get(device.protocol) or _("Home-made base or die")
    mark, words = _frame(pen, stack, _ROW, tools)
    pen.icon(_link_icon(device), mark, 26, colours.muted)
    # Anyone in radio range can choose a name.
    two_lines(pen, words, "".join(filter(str.isprintable, device.name)) or device.address, detail)

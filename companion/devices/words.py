"""What the screens say of devices and of pairing them."""

from companion import engine
from companion.devices.pairing import Instruction
from companion.devices.status import Connection
from companion.model.state import State
from companion.text.language import _
from companion.text.names import space_name
from firmware_bridge.readings import ProblemCode


def problem_text(code: ProblemCode) -> str:
    texts: dict[ProblemCode, str] = {
        "no-adapter": _("No Bluetooth adapter was found. Plug one in, or start the Bluetooth service."),
        "bluetooth-off": _("Bluetooth is off. Turn it on in the system's settings."),
        "bluetooth-denied": _(
            "This app needs permission to use Bluetooth. Allow it in the system's settings."
        ),
        "location-off": _(
            "Before Android 12, Bluetooth finds devices only while Location is on. Turn it on."
        ),
        "not-in-reach": _("Out of range. Wake it, bring it closer and close other apps that use it."),
        "port-absent": _("Not plugged in. Check its cable."),
        "port-denied": _(
            "No permission to open this port. On Linux, join the group dialout and log in again."
        ),
        "port-busy": _("Another program is using this port. Close it."),
        "usb-denied": _(
            "This app needs permission to use the USB device. Allow it when asked, or plug it in again."
        ),
        "silent": _("It is not responding. Restart it, and check that the right type was chosen."),
        "asleep": _("It has gone to sleep. Wake it to use it again."),
        "reader-fault": _("Its sticker reader is not responding. Restart it, then check its wiring."),
        "wrong-die": _("This is not a die numbered one to six. Choose another."),
        "wrong-device": _("Another device is on this port. Swap the cables, or pair it again."),
        "newer-protocol": _("Its firmware is newer than the app. Update the app."),
        "failed": _("The connection failed. If this goes on, restart the device."),
    }
    return texts[code]


def connection_name(state: State, connection: Connection) -> str:
    match connection.role:
        case "die" if not connection.is_white_die and (third := engine.third_die(state)):
            return third.name
        case "die":
            return _("Die {number}", number=connection.number)
        case "base":
            return _("{name}'s base", name=state.players[connection.number].name)
        case "reader":
            return _("Tap reader")
    return connection.device.name or connection.device.address


def connection_state(connection: Connection) -> str:
    if connection.problem:
        return problem_text(connection.problem)
    if not connection.up:
        return _("Disconnected. Reconnecting…") if connection.was_up else _("Connecting…")
    if connection.role == "spare":
        return _("Connected, not yet paired")
    if connection.battery is None:
        return _("Connected")
    if connection.battery.charging:
        return _("Connected, charging at {percent}%", percent=connection.battery.percent)
    return _("Connected, battery {percent}%", percent=connection.battery.percent)


def instruction_text(state: State, instruction: Instruction) -> tuple[str, str]:
    if instruction.kind == "dice":
        if instruction.step:
            return _("Now roll the other die"), _("Found the first one.")
        return _("Roll the dice you will use"), _("Keep any other electronic dice still.")
    if instruction.kind == "third-die" and (third := engine.third_die(state)):
        return _("Roll a third die"), third.legend
    if instruction.kind == "bases":
        title = _("Lift {name}'s piece", name=state.players[instruction.step].name)
        return title, _("Lift it off a sticker, or stand it on one. Keep the others still.")
    title = _("Stand a base on {space}", space=space_name(state.layout, instruction.step))
    if instruction.repeated is not None:
        return title, _(
            "That was the sticker of {space}.", space=space_name(state.layout, instruction.repeated)
        )
    if not instruction.step:
        return title, _("If it is there already, lift it and put it back.")
    return title, _("When the next space lights up, move the base there. Go clockwise.")

"""The kinds of space that every game has."""

from companion.model.kinds import SPECIAL, Field, SpaceKind
from companion.model.layout import Layout
from companion.model.tasks import AskCard
from companion.text.language import _, pgettext
from companion.text.names import deck_names, money, stock_name

GROUP = Field("group", lambda layout: _("Colour"), lambda: _("It needs a colour."), is_money=False)
PRICE = Field("price", lambda layout: _("Price"), lambda: _("It needs a price."))


def _deck(name: str, plain_name: str, icon: str, words: str) -> SpaceKind:
    """It is called as this box calls its deck."""

    def title(layout: Layout) -> str:
        return stock_name(next((layout.spaces[index].name for index in layout.find(name)), plain_name))

    return SpaceKind(
        name,
        title,
        lambda layout: _("Draw a card from this deck."),
        plain_name,
        icon,
        words,
        stock_names=deck_names,
        asks=AskCard,
    )


def _tax_names() -> dict[str, str]:
    return {
        "Income Tax": _("Income Tax"),
        "Luxury Tax": _("Luxury Tax"),
        "Super Tax": _("Super Tax"),
        "Late for the concert": _("Late for the concert"),
        "Lost lightstick": _("Lost lightstick"),
    }


def _lacks_jail(layout: Layout, index: int) -> tuple[str, str] | None:
    return (
        ("kind", _("It sends players to jail, but the board has no jail.")) if layout.jail is None else None
    )


GO = SpaceKind(
    "go",
    lambda layout: _("GO"),
    lambda layout: _("Collect {amount} when you pass it.", amount=money(layout, layout.amounts.salary)),
    plain_name="GO",
    icon="arrow-fat-left",
    words="start depart casedepart los salida via partida inicio anfang 출발 시작",
)
TAX = SpaceKind(
    "tax",
    lambda layout: _("Tax"),
    lambda layout: _("Pay the amount shown."),
    plain_name="Tax",
    icon="receipt",
    words="taxes incometax luxurytax supertax impot taxe taxedeluxe taxa impozit steuer einkommensteuer "
    "zusatzsteuer impuesto tassa imposto belasting impotsurlerevenu 세금",
    fields=(Field("tax", lambda layout: _("Tax"), lambda: _("It needs its tax amount.")),),
    stock_names=_tax_names,
)
CHANCE = _deck(
    "chance",
    "Chance",
    "star",
    "chancecard inyourarea sansa ereignis ereignisfeld suerte imprevisti sorte kans luck 찬스",
)
CHEST = _deck(
    "chest",
    "Community Chest",
    "heart",
    "communitychest community cc chestcard blink communaute caissedecommunaute cufarulcomunitatii "
    "cutiacomunitatii cufar gemeinschaft gemeinschaftsfeld comchest commchest cajadecomunidad comunidad "
    "probabilita algemeenfonds 사회사업기금 공동기금",
)
JAIL = SpaceKind(
    "jail",
    lambda layout: _("Jail"),
    lambda layout: _(
        "Visitors pay nothing. The fine is {amount}.", amount=money(layout, layout.amounts.fine)
    ),
    plain_name="Jail",
    icon="lock",
    words="prison injail justvisiting visiting visitingjail jailjustvisiting justvisitingjail visite "
    "inchisoare gefangnis jailvisit simplevisite carcel prigione prisao gevangenis 감옥",
)
PARKING = SpaceKind(
    "parking",
    lambda layout: _("Free Parking"),
    lambda layout: _("A place to rest."),
    plain_name="Free Parking",
    icon="letter-circle-p",
    words="freeparking parcgratuit parcare parcaregratuita freiparken parkinggratuito parcheggio "
    "vrijparkeren 무료주차 주차장",
)
GO_TO_JAIL = SpaceKind(
    "go-to-jail",
    lambda layout: _("Go To Jail"),
    lambda layout: _("Straight to jail, with no salary."),
    plain_name="Go To Jail",
    icon="siren",
    words="tojail gotoprison allezenprison mergilainchisoare dutelainchisoare gojail gehindasgefangnis "
    "geheindasgefangnis gehensieindasgefangnis insgefangnis vealacarcel iralacarcel inprigione "
    "naardegevangenis 감옥으로 감옥으로가기 감옥행",
    fault=_lacks_jail,
)
BLANK = SpaceKind(
    "blank",
    lambda layout: pgettext("a space", "Blank"),
    lambda layout: _("Nothing happens here."),
    plain_name="Blank",
    icon="coffee",
    words="empty nothing 빈칸",
    stock_names=lambda: {SPECIAL: _("Special")},
)
UNKNOWN = SpaceKind(
    "unknown",
    lambda layout: pgettext("a space", "New space"),
    lambda layout: _("The app asks when someone first lands here."),
    plain_name="Unknown",
    icon="question",
)

COMMON_SPACES = (GO, TAX, CHANCE, CHEST, JAIL, PARKING, GO_TO_JAIL, BLANK, UNKNOWN)

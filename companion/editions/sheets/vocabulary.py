"""What people call the columns, the kinds of space and the colours."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from companion.errors import BadInput
from companion.model import layout
from companion.model.kinds import all_kinds
from companion.model.layout import RENTS
from companion.text.language import _

T = TypeVar("T")

KINDS = all_kinds()
AMOUNTS = (*layout.AMOUNTS, "value")
# Columns that say yes or no to one kind of space.
FLAGS: dict[str, str] = {f"is_{kind}": kind for kind in KINDS}
MEANINGS = ("index", "name", "kind", "group", *AMOUNTS, "presumed", "setting", "ignore", *FLAGS)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """A word without its case, accents, spaces and punctuation."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text[:80]).casefold() if c.isalnum())
    return unicodedata.normalize("NFC", letters)


def _words(text: str) -> list[str]:
    """Those of "Cost to buy", "costToBuy" and "COST_TO_BUY" are the same."""
    return [key(word) for word in re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", text[:80]) if word]


def _by_word(table: dict[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


_HEADERS = _by_word({
    "index": "index idx position pos boardposition boardindex spacenumber spaceno squarenumber tilenumber "
    "numero posicion posizione posicao positie feldnummer pozitie pozitia 위치 칸번호",
    "name": "name spacename squarename tilename propertyname itemname streetname nom nume denumire nombre "
    "nome naam strassenname bezeichnung 이름 명칭 지명",
    "kind": "kind type spacetype squaretype tiletype propertytype tip typ tipo art feldtyp soort 종류 유형",
    "group": "group colour color colourgroup colorgroup colourset colorset couleur groupe culoare grup grupa "
    "farbe farbgruppe gruppe colore cor kleur grupo gruppo groupnumber groupno groupid groupname colourname "
    "colorname 색 색상 색깔 그룹",
    "price": "price cost purchaseprice purchasecost buyprice deedcost deedprice propertyprice itemprice prix "
    "prixachat costbuy pricebuy buycost buy buyingprice buyingcost costpurchase initialcost kaufpreis kosten "
    "prezzo preco prijs coste costo pret preis precio 가격 구매가 매입가",
    "rent0": "rent rents baserent rentbase siterent siteonly rentnohouses loyer baseloyer chirie miete "
    "grundmiete alquiler renta affitto aluguel huur rentalone rentunimproved 임대료 통행료",
    "rent5": "hotel hotelrent renthotel withhotel rentwithhotel rentwithahotel 1hotel rent1hotel "
    "mietehotel alquilerhotel albergo loyerhotel chiriehotel 호텔",
    "house_cost": "housecost housescost houseprice pricebuild buildprice buildcost buildingcost "
    "buildingprice costperhouse priceperhouse costofhouse prixmaison pretcasa costcasa "
    "costhouse pricehouse costbuild costbuilding improvementcost upgradecost baukosten hauskosten preishaus "
    "preciocasa costecasa huisprijs hauspreis 건설비 건축비",
    "mortgage": "mortgage mortgagevalue mortgageprice mortgageamount hypotheque ipoteca hipoteca "
    "hypotheek hypothek hypothekenwert 저당 저당가",
    "tax": "tax taxes taxamount impot taxe taxa impozit steuer 세금",
    "savings": "savings saving saves save savingsvalue economii 절약 할인",
    "presumed": "presumed",
    "setting": "setting",
})  # fmt: skip
# These headers mean different things to different people, so the cells below them decide.
_LOOSE_HEADERS = _by_word({
    ("index", "kind", "name"): "space square tile field case casuta 칸",
    ("index",): "number no nr nrcrt num id order location 번호 순서",
    ("name",): "title label property street item city product description 도시",
    ("kind", "group"): "category class categorie 분류",
    ("group",): "set suit monopoly",
    ("value",): "value amount fee valeur valoare suma 금액",
})  # fmt: skip
_HOUSES = r"(?:houses?|h|build|buildings?|stages?|maisons?|cas[ae]s?|haus(?:er)?n?|huis|huizen|집|채)"
_RENT = r"(?:rent|loyer|chirie|miete|alquiler|renta|affitto|aluguel|huur|임대료|통행료)"
_RENT_HEADER = re.compile(rf"(?=\D*\d\d?\D*$)(?!\d+$){_RENT}?(?:with)?{_HOUSES}?(\d+){_HOUSES}?{_RENT}?")
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4"}

_KINDS = _by_word({name: f"{key(name)} {kind.words}" for name, kind in KINDS.items()})
# What programs put round a kind, as in TileGo and SpaceType.PROPERTY.
_AFFIXES = ("tile", "square", "space", "field", "cell", "block", "case", "type", "kind", "feld", "casilla")
_FILLERS = (
    "to", "of", "the", "per", "a", "each", "for", "with", "mit", "avec", "con", "com", "met", "cu",
    "de", "d", "pro",
)  # fmt: skip
_DEED_WORDS: dict[str, str] = _by_word({
    "station": "station railroad railway rr airport gare gara bahnhof estacion stazione",
    "utility": "company works waterworks compagnie compania wasserwerk elektrizitatswerk",
})  # fmt: skip
_ANSWERS = _by_word({True: "yes y true t 1 x ja oui si da 예", False: "no n false f 0 nein non nu 아니오"})
_VAGUE_KINDS = ("", "special", "corner", "card", "cards", "action", "event", "other", "none")

# Translations only: a near-synonym such as "navy" could merge two groups of one board.
_COLOURS = _by_word({
    "brown": "brown marron maro braun 갈색",
    "light blue": "lightblue bleuclair albastrudeschis hellblau 하늘색",
    "pink": "pink rose roz 분홍 분홍색",
    "orange": "orange portocaliu 주황 주황색",
    "red": "red rouge rosu rot 빨강 빨간색",
    "yellow": "yellow jaune galben gelb 노랑 노란색",
    "green": "green vert verde grun 초록 초록색",
    "dark blue": "darkblue bleufonce albastruinchis dunkelblau 남색",
})  # fmt: skip


def header_meanings(header: str) -> tuple[tuple[str, ...], bool]:
    """What a header may mean, and whether it is sure to."""
    if header.strip() == "#":
        return ("index",), False
    telling = "".join(word for word in _words(header) if word not in _FILLERS)
    whole = re.sub(r"one|two|three|four", lambda count: _COUNTS[count[0]], telling)
    if (rent := _RENT_HEADER.fullmatch(whole)) and int(rent[1]) < len(RENTS):
        return (RENTS[int(rent[1])],), True
    # A short unit in brackets, as in "Price (USD)", says nothing of the meaning.
    bare = re.sub(r"[(\[][^\d()\[\]]{0,3}[)\]]", "", header[:80])
    if bare != header[:80]:
        return header_meanings(bare)
    if meaning := _HEADERS.get(key(header)) or _HEADERS.get(telling):
        return (meaning,), True
    # A plural means the same, but "Hotels" may be a count.
    singular = key(header).removesuffix("s")
    if (meaning := _HEADERS.get(singular)) and meaning not in RENTS:
        return (meaning,), True
    return _LOOSE_HEADERS.get(key(header)) or _LOOSE_HEADERS.get(singular, ()), False


def kind_of(word: str) -> str | None:
    return _KINDS.get(key(word)) or _KINDS.get(_without_affixes(word))


def _without_affixes(word: str) -> str:
    return "".join(part for part in _words(word.rpartition(".")[2]) if part not in _AFFIXES)


def deed_kind_in(name: str) -> str | None:
    """What a name such as "North Station" or "Gare du Nord" gives away."""
    words = _words(name)
    return next((_DEED_WORDS[word] for word in words[-1:] + words[:1] if word in _DEED_WORDS), None)


def flag_of(header: str) -> str | None:
    kind = kind_of(re.sub(r"(?i)^(ist?|est|es|has)(?=[\W_]|(?-i:[A-Z]))", "", header)) or kind_of(
        key(header).removeprefix("is")
    )
    return kind and f"is_{kind}"


def yes_or_no(cell: str) -> bool | None:
    return _ANSWERS.get(key(cell))


def explained_kinds(said: Mapping[str, str]) -> dict[str, str]:
    """What the user has said that words or codes mean, ready for looking up."""
    explained = {}
    for word, meaning in said.items():
        if (kind := kind_of(meaning)) is None:
            choice = ", ".join(KINDS)
            raise BadInput(_("“{text}” is not one of these: {choice}.", text=meaning[:24], choice=choice))
        explained[key(word) or word] = kind
    return explained


def is_vague_kind(word: str) -> bool:
    return key(word) in _VAGUE_KINDS or (len(_words(word)) > 1 and _without_affixes(word) in _VAGUE_KINDS)


def colour_of(word: str) -> str | None:
    return _COLOURS.get(key(word))


def is_empty(cell: str) -> bool:
    return cell.casefold() in ("", "-", "--", "–", "—", "none", "null", "nan", "n/a", "na")


def is_total(cell: str) -> bool:
    return key(cell) in ("total", "totals", "sum", "grandtotal", "average", "합계", "총계")

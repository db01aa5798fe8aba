"""What people call the columns."""

import re
from functools import cache

from companion.editions.sheets.readers import readers
from companion.editions.sheets.vocabulary import by_word, key, words_in
from companion.model.layout import RENTS

_HEADERS = by_word({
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
    "tax": "tax taxes taxamount impot taxe taxa impozit steuer 세금",
    "presumed": "presumed",
    "setting": "setting",
})  # fmt: skip
# These headers mean different things to different people, so the cells below them decide.
_LOOSE_HEADERS = by_word({
    ("index", "kind", "name"): "space square tile field case casuta 칸",
    ("index",): "number no nr nrcrt num id order location 번호 순서",
    ("name",): "title label property street item city product description 도시",
    ("kind", "group"): "category class categorie 분류",
    ("group",): "set suit monopoly",
    ("value",): "value amount fee valeur valoare suma 금액",
})  # fmt: skip
_FILLERS = (
    "to", "of", "the", "per", "a", "each", "for", "with", "mit", "avec", "con", "com", "met", "cu",
    "de", "d", "pro",
)  # fmt: skip


@cache
def _sure_headers() -> dict[str, str]:
    return _HEADERS | {word: m for reader in readers() for word, m in by_word(dict(reader.headers)).items()}


def header_meanings(header: str) -> tuple[tuple[str, ...], bool]:
    """What a header may mean, and whether it is sure to."""
    if header.strip() == "#":
        return ("index",), False
    telling = "".join(word for word in words_in(header) if word not in _FILLERS)
    for reader in readers():
        if meaning := reader.numbered_header(telling):
            return (meaning,), True
    # A short unit in brackets, as in "Price (USD)", says nothing of the meaning.
    bare = re.sub(r"[(\[][^\d()\[\]]{0,3}[)\]]", "", header[:80])
    if bare != header[:80]:
        return header_meanings(bare)
    if meaning := _sure_headers().get(key(header)) or _sure_headers().get(telling):
        return (meaning,), True
    # A plural means the same, but in place of a rent it may be a count.
    singular = key(header).removesuffix("s")
    if (meaning := _sure_headers().get(singular)) and meaning not in RENTS:
        return (meaning,), True
    return _LOOSE_HEADERS.get(key(header)) or _LOOSE_HEADERS.get(singular, ()), False

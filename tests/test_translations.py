from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from companion.editions.boxes import shipped
from companion.editions.places import SHIPPED
from companion.present.events import events
from companion.text.korean import particle
from companion.text.language import LANGUAGES, speaking, system_language
from companion.text.names import money, noun, space_name
from tests.playing import game
from tools import catalogues

FONTS = catalogues.SOURCE / "ui" / "fonts"
PARTICLES = {"", "이/가", "은/는", "을/를", "과/와", "으로/로", "이/", "이에요/예요", "아/야"}


def forms(text):
    return [text] if isinstance(text, str) else list(text or [""])


def fields(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def sentences():
    return [message for message in catalogues.template() if message.id]


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_no_translation_is_missing(code, sentences):
    catalogue = catalogues.read(code)
    found = {message.id: catalogue.get(message.id, message.context) for message in sentences}
    assert [
        english for english, message in found.items() if not message or not all(forms(message.string))
    ] == []
    assert all(len(forms(m.string)) == catalogue.num_plurals for m in found.values() if m.pluralizable)


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_translations_keep_their_fields(code):
    for message in filter(lambda message: message.id, catalogues.read(code)):
        wanted = {name for english in forms(message.id) for name, _spec in fields(english)}
        spare = {"n"} if message.pluralizable else set()
        for text in filter(None, forms(message.string)):
            assert {name for name, _spec in fields(text)} | spare == wanted | spare, message.id
            assert {spec for _name, spec in fields(text)} <= (PARTICLES if code == "ko" else {""}), message.id


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_the_compiled_catalogue_is_current(code):
    shipped_file = catalogues.po_file(code).with_suffix(".mo")
    assert shipped_file.read_bytes() == catalogues.compiled(catalogues.read(code))


@pytest.mark.parametrize("font", ["Pretendard-Regular.otf", "Pretendard-Bold.otf"])
def test_the_font_has_every_character(font, sentences):
    texts = [text for message in sentences for text in forms(message.id)]
    texts += [
        text for code in catalogues.TRANSLATED for m in catalogues.read(code) for text in forms(m.string)
    ]
    texts += [space.name for box in SHIPPED for space in shipped(box).spaces]
    texts += [*LANGUAGES.values(), "ĂÂÎȘȚŞŢăâîșțşţ×−·→…$£€₩", *map(chr, range(ord("가"), ord("힣") + 1))]
    has = TTFont(FONTS / font).getBestCmap()
    assert {character for text in texts for character in text if ord(character) not in has} <= {"\n"}


@pytest.mark.parametrize(
    ("word", "both", "right"),
    [
        ("지수", "이/가", "가"),
        ("민석", "이/가", "이"),
        ("서울", "으로/로", "로"),
        ("부산", "으로/로", "으로"),
        ("서울", "을/를", "을"),
        ("200", "을/를", "을"),
        ("도시 2", "을/를", "를"),
        ("도시 7", "으로/로", "로"),
        ("Ștefan", "은/는", "은"),
        ("Ana", "은/는", "는"),
    ],
)
def test_korean_particles(word, both, right):
    assert particle(word, both) == right


def test_an_edition_speaks_each_language():
    layout = shipped("blackpink")
    with speaking("ro"):
        assert [noun(layout, "house", n).counted for n in (2, 20)] == ["2 scene", "20 de scene"]
        assert money(layout, 1500) == "1.500"
    with speaking("ko"):
        assert (noun(layout, "hotel").bare, space_name(layout, 1)) == ("공연장", "갈색 도시 1")
        told = [
            events(step)[0].title for step in game("roll 4 6\nroll 4 6", players="지수, 민석").history.steps
        ]
    assert "지수가" in told[0]
    assert "민석이" in told[1]


@pytest.mark.parametrize(
    ("setting", "code"), [("ko_KR.UTF-8", "ko"), ("fr:ro", "ro"), ("de_DE", "en"), ("C", "en")]
)
def test_the_system_language_is_the_default(monkeypatch, setting, code):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_language() == code

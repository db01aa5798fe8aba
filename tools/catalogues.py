"""Updates the .po files from the source, and compiles them: python -m tools.catalogues [CODE]"""

import ast
import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from companion.text.language import CATALOGUES, LANGUAGES

SOURCE = Path(__file__).resolve().parents[1] / "companion"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
# How many of each function's first arguments are text to translate.
_LITERALS = {"_": 1, "ngettext": 2, "pgettext": 2}


def template() -> Catalog:
    """Every sentence of the source."""
    found = Catalog(project="tabletop-banker", fuzzy=False)
    for path in sorted(SOURCE.rglob("*.py")):
        # Babel's own extractor misses a call inside an f-string or inside another call.
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", "")
            if name in _LITERALS:
                texts = [ast.literal_eval(argument) for argument in call.args[: _LITERALS[name]]]
                context = texts.pop(0) if name == "pgettext" else None
                where = (path.relative_to(SOURCE).as_posix(), call.lineno)
                found.add(
                    tuple(texts) if name == "ngettext" else texts[0], locations=[where], context=context
                )
    return found


def po_file(code: str) -> Path:
    return CATALOGUES / code / "LC_MESSAGES" / "banker.po"


def read(code: str) -> Catalog:
    with po_file(code).open("rb") as file:
        return read_po(file, locale=code)


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def main() -> None:
    sentences = template()
    for code in sys.argv[1:] or TRANSLATED:
        catalogue = read(code)
        catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            # `{name:이/가}` is ours, and gettext's own checks would refuse it.
            message.flags.clear()
        with po_file(code).open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        po_file(code).with_suffix(".mo").write_bytes(compiled(read(code)))
        missing = sum(
            not all([m.string] if isinstance(m.string, str) else m.string or [""]) for m in catalogue
        )
        print(f"{code}: {len(catalogue)} messages, {missing} to translate")


if __name__ == "__main__":
    main()

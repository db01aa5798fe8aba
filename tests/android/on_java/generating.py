"""Writes Android's classes in Java, with every overload that API 36 has of each method in api.py."""

import ast
import json
import re
from collections import defaultdict
from functools import cache
from importlib import metadata
from pathlib import Path

from tests.android.on_java.api import FIELDS, INTERFACES, METHODS

STUBS = Path(metadata.distribution("chaquopy-stubs-android").locate_file("android-stubs"))
PLAIN = {"None": "void", "int": "int", "bool": "boolean", "float": "float", "str": "java.lang.String"}


def split(name):
    """Into the package and the class, which may be a nested one."""
    return re.fullmatch(r"([a-z0-9.]+)\.([A-Z].*)", name).groups()


@cache
def _source(package):
    return STUBS.joinpath(*package.split(".")[1:], "__init__.pyi").read_text("utf-8")


@cache
def stub(name):
    outer, _, inner = name.rpartition(".")
    if outer == split(name)[0]:
        text = re.search(rf"^class {inner}\b.*\n(?:[ \n].*\n)*?(?=\S|\Z)", _source(outer), re.MULTILINE)
        return ast.parse(text[0]).body[0]
    return next(node for node in stub(outer).body if isinstance(node, ast.ClassDef) and node.name == inner)


def java_type(node, package):
    """The stubs write Java's `long` as `int | java.jlong | java.lang.Long`."""
    text = ast.unparse(node)
    if isinstance(node, ast.BinOp):
        primitive = re.search(r"^\w+ \| java\.j(\w+)", text)
        return primitive[1] if primitive else java_type(node.left, package)
    if isinstance(node, ast.Subscript):
        outer = ast.unparse(node.value)
        if outer == "java.chaquopy.JavaArray":
            return java_type(node.slice, package) + "[]"
        if outer == "java.util.List":
            # bleak overrides a method that takes one, which a raw type would not allow.
            return f"{outer}<{java_type(node.slice, package)}>"
        return java_type(node.slice if outer == "typing.ClassVar" else node.value, package)
    if text.startswith("java.chaquopy.JavaArrayJ"):
        return text.removeprefix("java.chaquopy.JavaArrayJ").lower() + "[]"
    if text == "typing.Type":
        return "java.lang.Class"
    if text.startswith("_"):
        return "java.lang.Object"
    return PLAIN.get(text) or (text if text[0].islower() else f"{package}.{text}")


def raw(kind):
    return kind.partition("<")[0]


def bases(name):
    found = (java_type(base, split(name)[0]) for base in stub(name).bases)
    return [base for base in found if base.startswith("android.") or base == "java.io.Serializable"]


def lineage(name):
    yield name
    for base in bases(name):
        if base.startswith("android."):
            yield from lineage(base)


def overloads(name, method):
    return [node for node in stub(name).body if isinstance(node, ast.FunctionDef) and node.name == method]


class Writer:
    def __init__(self):
        self.members, self.interfaces = defaultdict(dict), {*INTERFACES, "java.io.Serializable"}
        for name, methods in METHODS.items():
            self._need(name)
            for method in methods.split():
                owners = [name] if method == "__init__" else lineage(name)
                found = [(owner, node) for owner in owners for node in overloads(owner, method)]
                assert found, f"API 36 has no {name}.{method}"
                for owner, node in found:
                    self._add_method(owner, node)
        for name, fields in FIELDS.items():
            self._need(name)
            for field, value in fields.items():
                self._add_field(name, field, value)

    def _need(self, name):
        name = name.removeprefix("java.util.List<").rstrip("[]>")
        if name.startswith("android.") and name not in self.members:
            self.members[name] = {}
            if "." in split(name)[1]:
                self._need(name.rpartition(".")[0])
            for base in bases(name):
                self._need(base)
                if base.startswith("android.") and not overloads(base, "__init__"):
                    self.interfaces.add(base)

    def _add_field(self, name, field, value):
        declared = [node for node in stub(name).body if isinstance(node, ast.AnnAssign)]
        [annotation] = [node.annotation for node in declared if node.target.id == field]
        static = "static" if "ClassVar" in ast.unparse(annotation) else ""
        value = f"{{{', '.join(map(str, value))}}}" if isinstance(value, bytes) else json.dumps(value)
        self.members[name][field] = f"public {static} {java_type(annotation, '')} {field} = {value};"

    def _add_method(self, name, node):
        package, short = split(name)
        given = [one for one in node.args.posonlyargs + node.args.args if one.annotation]
        types, returns = (
            [java_type(one.annotation, package) for one in given],
            java_type(node.returns, package),
        )
        for kind in (*types, returns):
            self._need(kind)
        overload = f"{short}.{node.name}({', '.join(raw(kind).rpartition('.')[2] for kind in types)})"
        is_static = "staticmethod" in map(ast.unparse, node.decorator_list)
        parameters = ", ".join(f"{kind} a{n}" for n, kind in enumerate(types))
        passed = ", ".join(f"a{n}" for n in range(len(types)))
        call = (
            f'tablet.StandIn.call({"null" if is_static else "this"}, "{overload}", {raw(returns)}.class, '
            f"new Object[] {{{passed}}});"
        )
        if node.name == "__init__":
            text = f"public {short.rpartition('.')[2]}({parameters}) {{ this((Void) null); {call} }}"
        elif name in self.interfaces:
            text = f"{returns} {node.name}({parameters});"
        else:
            body = call if returns == "void" else f"return ({returns}) {call}"
            text = f"public {'static ' * is_static}{returns} {node.name}({parameters}) {{ {body} }}"
        self.members[name][overload] = text

    def text(self, name):
        short = name.rpartition(".")[2]
        faces = ", ".join(base for base in bases(name) if base in self.interfaces)
        if name in self.interfaces:
            head = f"interface {short} {faces and 'extends'} {faces} {{"
        else:
            parent = next((base for base in bases(name) if base not in self.interfaces), "tablet.StandIn")
            head = f"class {short} extends {parent} {faces and 'implements'} {faces} {{"
            head += f"\nprotected {short}(Void blank) {{ super(blank); }}"
        nested = [self.text(inner) for inner in self.members if inner.rpartition(".")[0] == name]
        static = "static " if "." in split(name)[1] else ""
        return "\n".join([f"public {static}{head}", *self.members[name].values(), *nested, "}"])


def write_android(folder):
    writer = Writer()
    for name in writer.members:
        package, short = split(name)
        if "." not in short:
            (folder / package).mkdir(exist_ok=True)
            (folder / package / f"{short}.java").write_text(f"package {package};\n{writer.text(name)}\n")

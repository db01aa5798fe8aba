import subprocess

from companion.ui.kit.shader import SHADER
from tests.rigs import program


def test_the_shader_compiles_and_links_as_opengl_es_2(tmp_path):
    files = {tmp_path / "ours.vert": SHADER["vs"], tmp_path / "ours.frag": SHADER["fs"]}
    for file, text in files.items():
        file.write_text(f"#version 100\n{text}")
    ran = subprocess.run([program("glslangValidator"), "-l", *files], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout

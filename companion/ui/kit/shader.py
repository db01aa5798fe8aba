"""Lets one mesh hold shapes and text of any colours, where Kivy's own shader takes a draw for each colour.

Our vertices carry red, green and blue in the spare places of their position and texture point, and end in 0.
OpenGL fills up Kivy's shorter vertices with a 1 there, and those are painted as ever. A colour
picture's end in -1.
"""

from typing import Any

FORMAT = [(b"vPosition", 4, "float"), (b"vTexCoords0", 4, "float")]

_VERTEX = """
attribute vec4 vPosition, vTexCoords0;
uniform mat4 modelview_mat, projection_mat;
uniform vec4 color;
uniform float opacity;
varying vec4 frag_color;
varying vec2 tex_coord0;
varying float ours;
void main() {
    frag_color = mix(vec4(vPosition.zw, vTexCoords0.z, 1.0), color, max(vTexCoords0.w, 0.0));
    frag_color.a *= opacity;
    tex_coord0 = vTexCoords0.xy;
    ours = 1.0 - vTexCoords0.w;
    gl_Position = projection_mat * modelview_mat * vec4(vPosition.xy, 0.0, 1.0);
}
"""
# The atlas is grey, and says how much of each pixel is covered. A picture's colours come multiplied by that.
_FRAGMENT = """
#ifdef GL_ES
precision highp float;
#endif
uniform sampler2D texture0;
varying vec4 frag_color;
varying vec2 tex_coord0;
varying float ours;
void main() {
    vec4 texel = texture2D(texture0, tex_coord0);
    if (ours > 1.5) texel.rgb /= max(texel.a, 0.004);
    else if (ours > 0.5) texel = vec4(1.0, 1.0, 1.0, texel.r);
    gl_FragColor = frag_color * texel;
}
"""
# For an `Fbo` that a pen's work is painted into.
SHADER = {"vs": _VERTEX, "fs": _FRAGMENT}


def use_shader(context: Any) -> None:
    """For the window, which has been made with Kivy's. Each half is linked with the other as it is set,
    so ours keep Kivy's names.
    """
    if context.shader.vs != _VERTEX:
        context.shader.vs, context.shader.fs = _VERTEX, _FRAGMENT

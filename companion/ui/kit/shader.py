"""Lets one mesh hold shapes and text of any colours, where Kivy's own shader takes a draw for each colour.

Our vertices hold a point of the atlas, 256 × red + green, minus blue, the shape's place, and the corner's
place in the shape. A colour picture has -256 for blue. OpenGL fills up Kivy's shorter vertices with a 1
there, and those are painted as ever.
"""

from typing import Any

FORMAT = [(b"vTexCoords0", 4, "float"), (b"vPosition", 4, "float")]

_VERTEX = """
attribute vec4 vPosition, vTexCoords0;
uniform mat4 modelview_mat, projection_mat;
uniform vec4 color;
uniform float opacity;
varying vec4 frag_color;
varying vec2 tex_coord0;
varying float ours;
void main() {
    float is_ours = step(vTexCoords0.w, 0.5);
    float red = floor(vTexCoords0.z / 256.0);
    vec3 ink = min(vec3(red, vTexCoords0.z - 256.0 * red, -vTexCoords0.w) / 255.0, 1.0);
    frag_color = mix(color, vec4(ink, 1.0), is_ours);
    frag_color.a *= opacity;
    tex_coord0 = vTexCoords0.xy;
    ours = is_ours + step(vTexCoords0.w, -255.5);
    gl_Position = projection_mat * modelview_mat * vec4(vPosition.xy + is_ours * vPosition.zw, 0.0, 1.0);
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

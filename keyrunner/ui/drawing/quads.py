"""Tinted rectangles from one texture, any number of them in one draw call."""

from array import array

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D

from keyrunner.animation.colours import Colour

Area = tuple[float, float, float, float]
NO_PICTURE = -1.0, -1.0, 0.0, 0.0

VERTEX = """#version 330
uniform vec2 scale, shift;
in vec4 place, source, tint;
out vec2 texel;
flat out vec4 colour;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((place.xy + corner * place.zw) * scale + shift, 0, 1);
    texel = source.xy + corner * source.zw;
    colour = tint / 255;
}
"""
FRAGMENT = """#version 330
uniform sampler2D picture;
in vec2 texel;
flat in vec4 colour;
out vec4 pixel;
void main() {
    pixel = texel.x < 0 ? colour : texelFetch(picture, ivec2(texel), 0) * colour;
}
"""
FLOATS_A_QUAD = 12


class Quads:
    def __init__(self, gl: ArcadeContext) -> None:
        self._program = gl.program(vertex_shader=VERTEX, fragment_shader=FRAGMENT)
        self._buffer = gl.buffer(reserve=4 * FLOATS_A_QUAD, usage="stream")
        layout = BufferDescription(
            self._buffer, "4f 4f 4f", ["place", "source", "tint"], instanced=True
        )
        self._geometry = gl.geometry([layout], mode=gl.TRIANGLE_STRIP)
        self._floats = array("f")
        self._space: Area | None = None

    def add(self, place: Area, source: Area, tint: Colour) -> None:
        self._floats.extend((*place, *source, *tint))

    def draw(self, texture: Texture2D, space: Area) -> None:
        """`space` is the part of the quads' plane that fills the target, from its first row."""
        if not self._floats:
            return
        if space != self._space:
            x, y, width, height = self._space = space
            self._program["scale"] = 2 / width, 2 / height
            self._program["shift"] = -1 - 2 * x / width, -1 - 2 * y / height
        self._buffer.orphan(size=4 * len(self._floats))
        self._buffer.write(self._floats)
        texture.use(0)
        self._geometry.render(
            self._program, vertices=4, instances=len(self._floats) // FLOATS_A_QUAD
        )
        del self._floats[:]

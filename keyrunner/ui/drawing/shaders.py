"""The two programs that draw a board."""

from functools import cache
from typing import Any

from arcade import ArcadeContext
from arcade.gl import Texture2D

ATLAS_COLUMNS = 64
SLOTS_A_ROW = 1024

# Covers the viewport, and gives each pixel its position within `source`.
VERTEX = """#version 330
uniform vec4 source;
out vec2 at;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 2 - 1, 0, 1);
    at = source.xy + corner * source.zw;
}
"""

# A cell holds four slots, one a layer. A slot is a clip, and holds that clip's current still.
TILES = f"""#version 330
uniform sampler2D atlas, backdrop;
uniform usampler2D cells, slots;
in vec2 at;
out vec4 pixel;
void main() {{
    int tile = textureSize(atlas, 0).x / {ATLAS_COLUMNS};
    ivec2 within = ivec2(fract(at) * tile);
    ivec4 layers = ivec4(texelFetch(cells, ivec2(at), 0));
    vec3 colour = texture(backdrop, at / textureSize(cells, 0)).rgb;
    for (int layer = 0; layer < 4; layer++) {{
        int slot = layers[layer];
        if (slot == 0) continue;
        int still = int(texelFetch(slots, ivec2(slot % {SLOTS_A_ROW}, slot / {SLOTS_A_ROW}), 0).r);
        ivec2 corner = ivec2(still % {ATLAS_COLUMNS}, still / {ATLAS_COLUMNS}) * tile;
        vec4 paint = texelFetch(atlas, corner + within, 0);
        colour = mix(colour, paint.rgb, paint.a);
    }}
    pixel = vec4(colour, 1);
}}
"""

# Blends only the one real pixel that straddles two of the art's, so any zoom stays sharp and even.
ENLARGE = """#version 330
uniform sampler2D picture;
uniform float zoom;
in vec2 at;
out vec4 pixel;
void main() {
    vec2 seam = floor(at + 0.5);
    vec2 sharp = seam + clamp((at - seam) * zoom, -0.5, 0.5);
    pixel = vec4(texture(picture, sharp / textureSize(picture, 0)).rgb, 1);
}
"""


class Pass:
    """A program that covers the viewport."""

    def __init__(self, gl: ArcadeContext, fragment_shader: str) -> None:
        self._program = gl.program(vertex_shader=VERTEX, fragment_shader=fragment_shader)
        self._quad = gl.geometry(mode=gl.TRIANGLE_STRIP)
        self._uniforms: dict[str, Any] = {}

    def draw(self, textures: dict[str, Texture2D], **uniforms: Any) -> None:
        for unit, (name, texture) in enumerate(textures.items()):
            texture.use(unit)
            uniforms[name] = unit
        if uniforms != self._uniforms:
            for name, value in uniforms.items() - self._uniforms.items():
                self._program[name] = value
            self._uniforms = uniforms
        self._quad.render(self._program, vertices=4)


pass_of = cache(Pass)

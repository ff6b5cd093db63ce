"""The window: draws state, forwards input and plays sounds. Nothing else imports arcade."""

import pyglet

# Otherwise every OpenGL call is followed by a check in Python, a quarter of the cost of drawing.
pyglet.options.debug_gl = False

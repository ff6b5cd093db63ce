"""The cursor, the selection, and the note on the problem under the cursor."""

from keyrunner.animation.colours import EDGE, GOLD, ICE, TEXT, faded
from keyrunner.core.grid import Point
from keyrunner.editing.hand import Hand
from keyrunner.editing.shapes import Box
from keyrunner.solver.review import Problem
from keyrunner.ui.drawing.canvas import CENTRE, Canvas
from keyrunner.ui.drawing.lettering import LINE, text_width, wrapped_lines
from keyrunner.ui.editor.easel import Easel
from keyrunner.ui.editor.overlays import SEVERITY_COLOURS


def draw_hand(canvas: Canvas, easel: Easel, hand: Hand, with_cursor: bool) -> None:
    canvas.outline(easel.rect(Box(0, 0, *hand.level.grid[:2])).inset(-1), EDGE)
    if hand.box:
        canvas.box(easel.rect(hand.box), faded(ICE, 0.15))
        canvas.outline(easel.rect(hand.box).inset(-1), ICE)
    if hand.switch:
        for inset in (0, -1):
            canvas.outline(easel.rect(Box(*hand.switch, 1, 1)).inset(inset), GOLD)
    if with_cursor:
        canvas.outline(easel.rect(Box(*hand.cursor, 1, 1)).inset(-1), TEXT)


def draw_problem(canvas: Canvas, easel: Easel, cursor: Point, problems: list[Problem]) -> None:
    """At the top or the bottom of the view, whichever is further from the cursor."""
    if problem := next((each for each in problems if cursor in each.positions), None):
        area = easel.camera.area.inset(4)
        lines = wrapped_lines(problem.message, min(area.width, 400) - 12)[:4]
        note = area.centred(max(map(text_width, lines)) + 12, LINE * len(lines) + 6)
        is_low = easel.rect(Box(*cursor, 1, 1)).y > area.y + area.height / 2
        note = note._replace(y=area.y if is_low else area.bottom - note.height)
        canvas.panel(note, edge=SEVERITY_COLOURS[problem.severity])
        canvas.paragraph(problem.message, note.inset(6, 3), align=CENTRE)

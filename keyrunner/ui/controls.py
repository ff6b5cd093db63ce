"""Which keys mean what. Screens see only the controls' names."""

from collections.abc import Mapping, Sequence

from pyglet.window import key

# Those that the player can remap, each with its label and its usual keys.
CONTROLS = {
    "up": ("Up, jump", ["UP", "W"]),
    "down": ("Down", ["DOWN", "S"]),
    "left": ("Left", ["LEFT", "A"]),
    "right": ("Right", ["RIGHT", "D"]),
    "fire": ("Fire", ["SPACE"]),
    "aim left": ("Aim left", ["Q"]),
    "aim right": ("Aim right", ["E"]),
    "wait": ("Wait a beat", ["PERIOD"]),
    "restart": ("Restart", ["R"]),
    "hint": ("Hint", ["H"]),
    "paths": ("Show paths", ["TAB"]),
    "undo": ("Undo", ["Z"]),
    "rewind": ("Rewind", ["X"]),
}
# These always work, so that no remapping can lock the player out of the menus.
FIXED = {key.ESCAPE: "pause", key.ENTER: "confirm", key.NUM_ENTER: "confirm"}
ARROWS = {key.UP: "up", key.DOWN: "down", key.LEFT: "left", key.RIGHT: "right"}
SPARE = ARROWS | {
    key.P: "pause",
    key.PAUSE: "pause",
    key.PAGEUP: "aim left",
    key.PAGEDOWN: "aim right",
}
GLYPHS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→", "PERIOD": "."}

Overrides = Mapping[str, Sequence[str]]


def key_names(control: str, overrides: Overrides) -> list[str]:
    if control in overrides:
        return list(overrides[control])
    taken = {name for names in overrides.values() for name in names}
    return [name for name in CONTROLS[control][1] if name not in taken]


def control_of(symbol: int, overrides: Overrides) -> str | None:
    name = key.symbol_string(symbol)
    mapped = (control for control in CONTROLS if name in key_names(control, overrides))
    return FIXED.get(symbol) or next(mapped, None) or SPARE.get(symbol)


def remapped(overrides: Overrides, control: str, symbol: int) -> dict[str, list[str]]:
    """Give the key to this control. One that loses its only key gets this one's in exchange."""
    name = key.symbol_string(symbol)
    changed = {each: list(names) for each, names in overrides.items()}
    for other in CONTROLS:
        if name in (names := key_names(other, overrides)):
            changed[other] = [n for n in names if n != name] or key_names(control, overrides)[-1:]
    return changed | {control: [name]}


def key_label(control: str, overrides: Overrides, most: int = 1) -> str:
    names = key_names(control, overrides)[:most]
    return "  ".join(GLYPHS.get(name) or name.strip("_").title() for name in names) or "none"

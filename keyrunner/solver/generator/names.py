"""A name that hints at what a level holds."""

from keyrunner.solver.generator.brief import Mechanic
from keyrunner.solver.generator.dice import Dice

PLACES = {
    None: "Halls Chambers Cellars Rooms Passages",
    Mechanic.WRAP: "Loop Horizon Ring Orbit Outskirts",
    Mechanic.PADS: "Portals Islands Crossing Relay Waystation",
    Mechanic.BELTS: "Works Mill Junction Rapids Foundry",
    Mechanic.LOCKS: "Vault Keep Treasury Strongroom Archive",
    Mechanic.PLATES: "Gatehouse Sluice Cloister Tollhouse Barbican",
    Mechanic.CRATES: "Depot Storeroom Wharf Granary Yard",
    Mechanic.SHOTS: "Range Gallery Armoury Arsenal Beacon",
    Mechanic.ENEMIES: "Nest Warren Barracks Burrow Watch",
    Mechanic.GRAVITY: "Tower Stairs Lofts Shaft Terraces",
}
QUALITIES = (
    "Amber Ancient Brass Broken Cobalt Copper Crooked Dusty Echoing Far Forgotten Gilded Hidden "
    "Hollow Humming Iron Ivory Jade Lantern Lonely Lower Marble Midnight Northern Old Quiet "
    "Restless Rusty Secret Silent Silver Sleepy Sunken Tangled Upper Velvet Wandering Winding"
)


def choose_name(mechanics: tuple[Mechanic, ...], dice: Dice) -> str:
    places = PLACES[dice.pick(mechanics) if mechanics else None]
    return f"The {dice.pick(QUALITIES.split())} {dice.pick(places.split())}"

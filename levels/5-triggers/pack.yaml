title: Hidden Wires

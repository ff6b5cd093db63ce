"""The search for levels of nothing but walls, crates and plates."""

"""What to draw at any moment: sprite sheets, stagger and tweens. No window, no clock."""

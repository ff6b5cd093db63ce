title: Sparks and Mirrors

title: The Frozen Halls

title: The Gatehouse

title: The Hanging Gardens

title: Keyrunner

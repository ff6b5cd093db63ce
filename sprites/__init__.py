"""The pictures, font and sounds of keyrunner, all made by `python -m art`."""

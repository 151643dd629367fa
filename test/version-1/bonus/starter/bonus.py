# TODO: Write the program that the lesson describes.

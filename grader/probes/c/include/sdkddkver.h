/* Included by Visual Studio's templates. A game needs nothing from it. */

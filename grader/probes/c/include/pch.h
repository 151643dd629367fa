/* Visual Studio's own file, which students seldom hand in. */

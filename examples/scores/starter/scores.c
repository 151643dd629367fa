double mean(const int scores[], int count) {
    // TODO: Return the mean.
    return 0;
}

// TODO: Write band and addBonus.

float root(float x) {
    return sqrt(x - 0.5);
}

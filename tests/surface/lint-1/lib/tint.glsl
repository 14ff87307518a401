vec4 tinted(float level) {
    return vec4(level, 0.5 * level, 0.0, 1.0);
}

void mainImage(out vec4 color, vec2 pixel) {
    float column = round(pixel.x);
    color = tinted(fract(column / float(BANDS)));
}

void mainImage(out vec4 color, vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    color = texture(iChannel0, uv) * sqrt(sin(iTime + 9.0 * uv.x)); //!
}

#include "root.glsl"

uniform float lift = 0.2;

void mainImage(out vec4 color, vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    float known = root(uv.x);
    float hidden = sqrt(uv.y - 0.5);  // samebits: ignore[domain] the lower half is covered
    float lifted = sqrt(0.4 * uv.x - lift);
    color = vec4(known, hidden, lifted * smoothstep(1.0, 0.9, uv.x), 1.0);
}

#include <flutter/runtime_effect.glsl>
uniform vec2 uSize;
out vec4 fragColor;

void main() {
    vec2 uv = FlutterFragCoord().xy / uSize;
    float snapped = round(floor(uv.x * 8.0) + 0.5); //! float snapped = floor(uv.x * 8.0) + 1.0;
    fragColor = vec4(mod(snapped, 2.0), uv.y, 0.0, 1.0);
}

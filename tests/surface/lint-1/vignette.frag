#version 300 es
precision mediump float;
in highp vec2 uv;
out vec4 color;

void main() {
    vec2 away = (uv - 0.5) * 2000.0;
    color = vec4(vec3(sqrt(dot(away, away)) / 1500.0), 1.0);
}

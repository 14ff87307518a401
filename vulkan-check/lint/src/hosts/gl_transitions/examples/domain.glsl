uniform float softness; // = 40.0

vec4 transition(vec2 uv) {
  float bell = exp(-softness * pow(uv.x - progress, 2.0)); //!
  return mix(getFromColor(uv), getToColor(uv), step(uv.x, progress)) + bell / ratio;
}

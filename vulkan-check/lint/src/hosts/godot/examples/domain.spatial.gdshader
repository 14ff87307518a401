shader_type spatial;
render_mode unshaded, cull_disabled;
varying vec3 world;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

void fragment() {
	float rim = pow(dot(NORMAL, VIEW) - 0.7, 3.0); //! float rim = pow(abs(dot(NORMAL, VIEW) - 0.7), 3.0);
	ALBEDO = vec3(0.2 + 4.0 * rim, fract(world.xy));
}

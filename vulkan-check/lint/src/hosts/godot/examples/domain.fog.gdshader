shader_type fog;
uniform float density : hint_range(0.1, 1.0) = 0.5;

void fog() {
	float height = WORLD_POSITION.y - OBJECT_POSITION.y;
	DENSITY = density * exp(-pow(height, 2.0)); //!
	ALBEDO = vec3(0.8);
}

shader_type spatial;
uniform vec4 albedo : hint_color = vec4(1.0);

void vertex() {
	VERTEX.y += sqrt(UV.x - 0.5) * WORLD_MATRIX[1].y; //!
}

void fragment() {
	ALBEDO = albedo.rgb;
}

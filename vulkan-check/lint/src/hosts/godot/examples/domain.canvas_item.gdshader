shader_type canvas_item;
uniform vec4 tint : source_color = vec4(1.0, 0.5, 0.2, 1.0);
uniform float strength : hint_range(4.0, 40.0) = 20.0;

void fragment() {
	float bell = exp(-strength * pow(UV.x - 0.5, 2.0)); //!
	COLOR = texture(TEXTURE, UV) + tint * bell;
}

shader_type canvas_item;
uniform vec4 tint : hint_color = vec4(1.0);

void fragment() {
	float total; //! float total = 0.0;
	for (int i = 0; i < 4; i++) {
		total += texture(SCREEN_TEXTURE, SCREEN_UV + SCREEN_PIXEL_SIZE * float(i)).g / 4.0;
	}
	COLOR = vec4(tint.rgb * total, 1.0);
}

shader_type sky;
uniform vec3 zenith : source_color = vec3(0.1, 0.3, 0.8);

void sky() {
	COLOR = mix(LIGHT0_COLOR, zenith, pow(EYEDIR.y, 0.4)); //!
}

shader_type spatial;

void light() {
	float facing = dot(NORMAL, LIGHT) - 0.5;
	DIFFUSE_LIGHT += LIGHT_COLOR * ATTENUATION * sqrt(facing) / PI; //!
}

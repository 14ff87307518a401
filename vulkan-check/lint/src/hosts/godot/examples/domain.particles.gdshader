shader_type particles;
uniform float speed = 3.0;

void start() {
	TRANSFORM = EMISSION_TRANSFORM;
	VELOCITY = vec3(0.0, speed, 0.0);
}

void process() {
	float side = float(INDEX % 16) - 7.5;
	VELOCITY.x += pow(side, 2.0) * DELTA; //!
}

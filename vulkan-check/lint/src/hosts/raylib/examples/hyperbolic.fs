#version 330
in vec2 fragTexCoord;
in vec4 fragColor;
uniform sampler2D texture0;
uniform vec4 colDiffuse;
out vec4 finalColor;

void main() {
    float glow = 2.0 / (dot(fragTexCoord - 0.5, fragTexCoord - 0.5) + 0.001);
    float toned = tanh(glow * 0.2); //! float toned = tanh(min(glow * 0.2, 10.0));
    finalColor = vec4(texture(texture0, fragTexCoord).rgb * toned, 1.0) * colDiffuse * fragColor;
}

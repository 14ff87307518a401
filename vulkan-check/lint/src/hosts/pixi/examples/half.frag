in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
uniform highp vec4 uInputSize;

void main() {
    vec2 away = (vTextureCoord - 0.5) * uInputSize.xy; //! highp vec2 away = (vTextureCoord - 0.5) * uInputSize.xy;
    finalColor = texture(uTexture, vTextureCoord) * (1.0 - sqrt(dot(away, away)) / uInputSize.x);
}

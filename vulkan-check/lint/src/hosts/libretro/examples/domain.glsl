#pragma parameter EDGE "Edge" 0.5 0.25 0.75 0.05
#if defined(VERTEX)
attribute vec4 VertexCoord;
attribute vec4 TexCoord;
varying vec4 TEX0;
uniform mat4 MVPMatrix;

void main() {
    gl_Position = MVPMatrix * VertexCoord;
    TEX0 = TexCoord;
}
#elif defined(FRAGMENT)
uniform sampler2D Texture;
varying vec4 TEX0;
#ifdef PARAMETER_UNIFORM
uniform float EDGE;
#else
#define EDGE 0.0
#endif

void main() {
    gl_FragColor = texture2D(Texture, TEX0.xy) * sqrt(TEX0.x - EDGE); //!
}
#endif

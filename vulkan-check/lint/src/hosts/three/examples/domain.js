import { Vector2 } from 'three';

export const GlowShader = {
  defines: { RINGS: 3 },
  uniforms: { tDiffuse: { value: null }, centre: { value: new Vector2(0.5, 0.5) } },
  vertexShader: /* glsl */ `
    varying vec2 vUv;
    void main() {
      vUv = uv;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    #include <common>
    #include <packing>
    uniform sampler2D tDiffuse;
    uniform vec2 centre;
    varying vec2 vUv;
    void main() {
      float glow = pow(vUv.x - centre.x, 2.0) * float(RINGS) * PI; //!
      gl_FragColor = texture2D(tDiffuse, vUv) + vec4(packDepthToRGBA(0.5).rgb * 0.1 + glow, 0.0);
    }`,
};

Shader "Tests/Depth" {
    SubShader { Pass {
        CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        sampler2D_float _CameraDepthTexture;

        float4 frag(v2f_img i) : SV_Target {
            float distance = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, i.uv));
            clip(1 - abs(distance - 4));
            return sqrt(i.uv.x - 0.5); //!
        }
        ENDCG
    } }
}

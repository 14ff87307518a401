Shader "Tests/Keyword" {
    SubShader { Pass {
        CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #pragma multi_compile _ WARM COLD
        #pragma shader_feature GLOW
        #include "UnityCG.cginc"

        float4 frag(v2f_img i) : SV_Target {
            float4 color = float4(i.uv, 0, 1);
            #if defined(COLD)
            color.b = sqrt(i.uv.x - 0.5); //!
            #elif defined(GLOW)
            color.b = 1;
            #endif
            return color;
        }
        ENDCG
    } }
}

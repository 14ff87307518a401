Shader "Tests/Lighting" {
    SubShader {
        CGPROGRAM
        #pragma surface surf Soft
        struct Input { float3 worldPos; };

        float4 LightingSoft(SurfaceOutput s, float3 lightDir, float atten) {
            float light = sqrt(dot(s.Normal, lightDir) - 0.5); //!
            return float4(s.Albedo * _LightColor0.rgb * light * atten, 1);
        }

        void surf(Input IN, inout SurfaceOutput o) { o.Albedo = 0.8; }
        ENDCG
    }
}

Shader "Tests/Surface" {
    Properties { _Color ("Tint", Color) = (1, 1, 1, 1) _MainTex ("Albedo", 2D) = "white" {} }
    SubShader {
        CGPROGRAM
        #pragma surface surf Standard fullforwardshadows
        sampler2D _MainTex;
        fixed4 _Color;
        struct Input { float2 uv_MainTex; float3 viewDir; };

        void surf(Input IN, inout SurfaceOutputStandard o) {
            o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb * _Color.rgb;
            o.Emission = sqrt(IN.uv_MainTex.y - 0.5); //!
        }
        ENDCG
    }
}

Shader "Tests/Displace" {
    SubShader {
        CGPROGRAM
        #pragma surface surf Lambert vertex:lift addshadow
        struct Input { float3 worldPos; };

        void lift(inout appdata_full v) {
            v.vertex.y += sqrt(v.texcoord.x - 0.5); //!
        }

        void surf(Input IN, inout SurfaceOutput o) { o.Albedo = frac(IN.worldPos); }
        ENDCG
    }
}

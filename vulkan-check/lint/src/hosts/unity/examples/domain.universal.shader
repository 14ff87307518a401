Shader "Tests/Universal" {
    Properties { _BaseMap ("Base", 2D) = "white" {} }
    SubShader { Pass {
        HLSLPROGRAM
        #pragma vertex Vertex
        #pragma fragment Fragment
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
        TEXTURE2D(_BaseMap); SAMPLER(sampler_BaseMap);
        CBUFFER_START(UnityPerMaterial)
        float4 _BaseMap_ST;
        CBUFFER_END
        struct Attributes { float4 position : POSITION; float2 uv : TEXCOORD0; };
        struct Varyings { float4 position : SV_POSITION; float2 uv : TEXCOORD0; };

        // Unity has this in a file that is not included here.
        float V_Kelemen(float LoH) { return 0.25 / (LoH * LoH); }

        Varyings Vertex(Attributes input) {
            Varyings output;
            output.position = TransformObjectToHClip(input.position.xyz);
            output.uv = TRANSFORM_TEX(input.uv, _BaseMap);
            return output;
        }

        half4 Fragment(Varyings input) : SV_Target {
            half3 color = SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, input.uv).rgb * V_Kelemen(0.5);
            return half4(color * GetMainLight().color * sqrt(input.uv.x - 0.5), 1); //!
        }
        ENDHLSL
    } }
}

Shader "Tests/Pass" {
    Properties { _MainTex ("Texture", 2D) = "white" {} _Edge ("Edge", Range(0.3, 0.7)) = 0.5 }
    SubShader { Pass {
        CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        sampler2D _MainTex;
        float _Edge;

        fixed4 frag(v2f_img i) : SV_Target {
            return tex2D(_MainTex, i.uv) * sqrt(i.uv.x - _Edge); //!
        }
        ENDCG
    } }
}

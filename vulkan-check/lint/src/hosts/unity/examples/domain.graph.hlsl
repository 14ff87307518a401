void Dome_float(float2 UV, float Time, out float Height, out float3 Tint)
{
    float2 p = UV * 2 - 1;
    Height = sqrt(1 - dot(p, p)); //!
    Tint = SafeNormalize(float3(UV, frac(Time)));
}

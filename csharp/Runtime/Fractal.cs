using System;

namespace SameBits {
    /// <summary>The arguments of <see cref="Sb.FractalNoise"/> that all samples share.</summary>
    public readonly struct Fractal {
        /// <summary>Chooses among unrelated patterns.</summary>
        public uint Seed { get; }

        /// <summary>Such as <see cref="Sb.NoiseGradient"/>, perhaps plus <see cref="Sb.NoiseRidged"/>.</summary>
        public uint Kind { get; }

        /// <summary>From 1 to 16.</summary>
        public uint Octaves { get; }

        /// <summary>The first octave's cells for each sample, from 0 to below 2^31.</summary>
        public float Frequency { get; }

        /// <summary>Each octave's amplitude over the last one's, from 0 to 1.</summary>
        public float Gain { get; }

        /// <summary>Each octave's frequency over the last one's, from 0 to below 2^31.</summary>
        public float Lacunarity { get; }

        /// <summary>By default one octave, with a cell for every 64 samples.</summary>
        public Fractal(
            uint seed,
            uint kind,
            uint octaves = 1,
            float frequency = 1f / 64,
            float gain = 0.5f,
            float lacunarity = 2f) {
            Seed = seed;
            Kind = kind;
            Octaves = octaves;
            Frequency = frequency;
            Gain = gain;
            Lacunarity = lacunarity;
        }

        // Not in the constructor, which `default` goes around. Burst takes only literal messages.
        internal void Check() {
            if (Kind >= 2 * Sb.NoiseRidged) {
                throw new ArgumentException("Kind must be a Noise constant, perhaps plus NoiseRidged.");
            }
            if (Octaves < 1 || Octaves > 16) {
                throw new ArgumentException("Octaves must be from 1 to 16.");
            }
            if (!(Frequency >= 0f && Frequency < 2147483648f)) {
                throw new ArgumentException("Frequency must be from 0 to below 2^31.");
            }
            if (!(Gain >= 0f && Gain <= 1f)) {
                throw new ArgumentException("Gain must be from 0 to 1.");
            }
            if (!(Lacunarity >= 0f && Lacunarity < 2147483648f)) {
                throw new ArgumentException("Lacunarity must be from 0 to below 2^31.");
            }
        }
    }
}

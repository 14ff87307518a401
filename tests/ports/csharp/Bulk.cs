using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;

namespace SameBits.Tests {
    // The hand-written calls. ../tests/csharp.rs knows what each must give.
    static class Bulk {
        public static void WriteFills() {
            using var file = File.Create("fills.bin");
            var (floats, words) = (new float[60], new uint[60]);
            void Write<T>(T[] values) where T : struct => file.Write(MemoryMarshal.AsBytes<T>(values));
            for (uint kind = 0; kind < 8; kind++) {
                var fractal = new Fractal(7, kind, 3, 0.07f, 0.6f, 2.1f);
                Sb.NoiseGrid(floats, 12, 5, fractal, -3, int.MaxValue - 4);
                Write(floats);
                Sb.NoiseGrid3d(floats, 5, 4, 3, fractal, int.MinValue, 9, -1);
                Write(floats);
            }
            Sb.NoiseGrid(floats, 12, 5, new Fractal(7, Sb.NoiseGradient));
            Write(floats);
            foreach (ulong offset in new ulong[] { 0, 3, (1ul << 34) - 6, ulong.MaxValue - 9 }) {
                Sb.RandomBits(words, 0x0123456789abcdef, offset);
                Write(words);
                Sb.Random(floats, 7, offset);
                Write(floats);
                Sb.RandomNormal(floats, 7, offset);
                Write(floats);
            }
            Write("|Misty Isle|Île 🌋".Split('|').Select(Sb.TextSeed).ToArray());
        }

        public static void PrintRefusals() {
            var (output, plain) = (new float[6], new Fractal(7, Sb.NoiseValue));
            Action[] calls = {
                () => Sb.NoiseGrid(output, 2, 2, plain),
                () => Sb.NoiseGrid(output, -2, -3, plain),
                () => Sb.NoiseGrid(output, 2, 3, plain, 0, int.MaxValue - 1),
                () => Sb.NoiseGrid3d(Span<float>.Empty, 1 << 22, 1 << 21, 1 << 21, plain),
                () => Sb.NoiseGrid3d(output, 1, 2, 3, default),
                () => Sb.NoiseGrid(output, 2, 3, new Fractal(7, 8)),
                () => Sb.NoiseGrid(output, 2, 3, new Fractal(7, 0, frequency: float.NaN)),
                () => Sb.NoiseGrid(output, 2, 3, new Fractal(7, 0, gain: 1.5f)),
                () => Sb.NoiseGrid(output, 2, 3, new Fractal(7, 0, lacunarity: -2f)),
                () => Sb.TextSeed(null),
            };
            foreach (var call in calls) {
                try {
                    call();
                    Console.WriteLine("accepted");
                } catch (ArgumentException error) {
                    Console.WriteLine(output.Any(it => it != 0f) ? "written" : error.Message);
                }
            }
        }

        // The names of the calls that allocate once they are warm.
        public static void PrintAllocation() {
            var (words, floats, plain) = (new uint[16], new float[8], new Fractal(7, Sb.NoiseSimplex));
            var kernels = typeof(Sb).GetMethods()
                .Where(it => it.IsStatic && it.ReturnType != typeof(void) && it.Name != nameof(Sb.TextSeed));
            void Measure(string name, Action call) {
                call();
                long before = GC.GetAllocatedBytesForCurrentThread();
                call();
                if (GC.GetAllocatedBytesForCurrentThread() > before) Console.WriteLine(name);
            }
            foreach (var kernel in kernels) {
                var call = Job.OnWords(kernel);
                Measure(kernel.Name, () => call(words, words));
            }
            Measure("NoiseGrid", () => Sb.NoiseGrid(floats, 4, 2, plain));
            Measure("NoiseGrid3d", () => Sb.NoiseGrid3d(floats, 2, 2, 2, plain));
            Measure("RandomNormal", () => Sb.RandomNormal(floats, 7));
            Measure("TextSeed", () => Sb.TextSeed("Misty Isle"));
        }
    }
}

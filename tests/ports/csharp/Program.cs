using System;
using System.Collections.Generic;

namespace SameBits.Tests {
    static class Program {
        static void Main(string[] arguments) {
            var commands = new Dictionary<string, Action> {
                ["job"] = Job.Run,
                ["fills"] = Bulk.WriteFills,
                ["refusals"] = Bulk.PrintRefusals,
                ["allocation"] = Bulk.PrintAllocation,
                ["burst"] = Burst.PrintBreaches,
                ["surface"] = Surface.Print,
            };
            commands[arguments[0]]();
        }
    }
}

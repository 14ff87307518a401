using System;
using System.Linq;
using System.Reflection;
using static System.FormattableString;

namespace SameBits.Tests {
    // Each public type and member on one line, as in ../../surface/csharp.txt.
    static class Surface {
        public static void Print() {
            const BindingFlags Own =
                BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
            foreach (var type in typeof(Sb).Assembly.GetExportedTypes()) {
                Console.WriteLine($"{(type.IsValueType ? "struct" : "class")} {type.FullName}");
                foreach (var member in type.GetMembers(Own)) {
                    // A property's line stands for its getter.
                    if (!member.Name.StartsWith("get_", StringComparison.Ordinal)) {
                        Console.WriteLine($"{type.Name}: {Describe(member)}");
                    }
                }
            }
        }

        static string Describe(MemberInfo member) => member switch {
            FieldInfo { IsLiteral: true } it =>
                Invariant($"const {Name(it.FieldType)} {it.Name} = {it.GetRawConstantValue()}"),
            FieldInfo it => $"{(it.IsStatic ? "static " : "")}{Name(it.FieldType)} {it.Name}",
            PropertyInfo it => $"{Name(it.PropertyType)} {it.Name} {{ get; }}",
            ConstructorInfo it => $"new({Parameters(it)})",
            MethodInfo it => $"{(it.IsStatic ? "static " : "")}{Name(it.ReturnType)} {it.Name}({Parameters(it)})",
            _ => throw new NotSupportedException(member.Name),
        };

        static string Parameters(MethodBase method) => string.Join(", ", method.GetParameters().Select(it => {
            string passing = it.IsOut ? "out " : it.IsIn ? "in " : it.ParameterType.IsByRef ? "ref " : "";
            string byDefault = it.HasDefaultValue ? Invariant($" = {it.DefaultValue}") : "";
            return $"{passing}{Name(it.ParameterType)} {it.Name}{byDefault}";
        }));

        static string Name(Type type) {
            if (type.IsByRef) return Name(type.GetElementType());
            if (!type.IsGenericType) return type.Name;
            return $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GenericTypeArguments.Select(Name))}>";
        }
    }
}

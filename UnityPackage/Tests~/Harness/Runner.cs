using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;

namespace Bonecast.Harness
{
    /// <summary>Lets pytest call a public static method: <c>Class.Method ARGUMENT...</c>.</summary>
    /// <remarks>Arguments are converted to the parameters' types. An exception gives exit code 1.</remarks>
    public static class Runner
    {
        public static int Main(string[] words)
        {
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { AutoFlush = true });
            MethodInfo method = typeof(Runner).Assembly.GetTypes()
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .SingleOrDefault(m => $"{m.DeclaringType.Name}.{m.Name}" == words[0])
                ?? throw new MissingMethodException(words[0]);
            object[] arguments = method.GetParameters()
                .Select((p, i) => i + 1 < words.Length ? Convert.ChangeType(words[i + 1], p.ParameterType) : Type.Missing)
                .ToArray();
            try
            {
                method.Invoke(null, arguments);
                return 0;
            }
            catch (TargetInvocationException error)
            {
                Console.Error.WriteLine(error.InnerException);
                return 1;
            }
        }
    }
}

namespace UnityEditor
{
    public enum BuildTarget { StandaloneOSX = 2, iOS = 9, StandaloneWindows64 = 19, StandaloneLinux64 = 24 }
    public enum ScriptingImplementation { Mono2x, IL2CPP }

    public sealed class PlayerSettings
    {
        public class macOS { public static extern string cameraUsageDescription { get; set; } }
        public class iOS { public static extern string cameraUsageDescription { get; set; } }
        public static extern ScriptingImplementation GetScriptingBackend(Build.NamedBuildTarget buildTarget);
    }
}

namespace UnityEditor.Build
{
    public readonly struct NamedBuildTarget { public static readonly NamedBuildTarget Standalone; }
    public class BuildFailedException : System.Exception { public extern BuildFailedException(string message); }
    public interface IOrderedCallback { int callbackOrder { get; } }
    public interface IPreprocessBuildWithReport : IOrderedCallback { void OnPreprocessBuild(Reporting.BuildReport report); }
    public interface IPostprocessBuildWithReport : IOrderedCallback { void OnPostprocessBuild(Reporting.BuildReport report); }
}

namespace UnityEditor.Build.Reporting
{
    public sealed class BuildReport { public extern BuildSummary summary { get; } }

    public struct BuildSummary
    {
        public extern BuildTarget platform { get; }
        public extern string outputPath { get; }
    }
}

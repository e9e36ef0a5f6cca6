using Bonecast.Service;
using UnityEditor;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace Bonecast.Editor
{
    /// <summary>The editor's way to the service: the environment that matches this package, and the tokens of running ones.</summary>
    [InitializeOnLoad]
    static class EditorService
    {
        static EditorService()
        {
            ServiceAccess.TokenFor = TokenFor;
            ServiceAccess.Launch = () =>
            {
                Session session = Session.Launch(Environment(), null, BonecastSettings.ConfigPath);
                JobWatcher.Watch(session, "Bonecast");
                return session;
            };
        }

        /// <exception cref="ServiceException">The code is not in a package.</exception>
        public static PrivateEnvironment Environment()
        {
            PackageInfo package = PackageInfo.FindForAssembly(typeof(EditorService).Assembly)
                ?? throw new ServiceException("Bonecast was copied into Assets. Remove it, and add it through the Package Manager.");
            return ServiceInstall.ForPackage(package.resolvedPath, package.packageId, package.git?.hash);
        }

        // SessionState lasts until the editor closes, and is never part of the project.
        public static string TokenFor(string address) => SessionState.GetString("Bonecast token " + address, "");

        public static void SetToken(string address, string token) => SessionState.SetString("Bonecast token " + address, token);

        [MenuItem("Tools/Bonecast/Install the Service", false, 40)]
        static void Install() => JobWatcher.Watch(CommandJob.Install(Environment(), BonecastSettings.ConfigPath), "Installing Bonecast", job =>
        {
            if (job.State == JobState.Finished) UnityEngine.Debug.Log("Bonecast: the service is installed.");
            else if (job.Error != null) UnityEngine.Debug.LogError("Bonecast: " + job.Error);
        });
    }
}

using System.IO;
using System.Linq;

namespace Bonecast.Service
{
    /// <summary>The service as a built player carries it: a Python, the libraries, the service and its weights.</summary>
    sealed class PlayerBundle : ServiceInstall
    {
        public readonly string Folder;

        public PlayerBundle(string folder) => Folder = Path.GetFullPath(folder);

        public string Python => Path.Combine(Folder, "python");

        public string Libraries => Path.Combine(Folder, "site");

        public string Models => Path.Combine(Folder, "models");

        public string Config => Path.Combine(Folder, "config.toml");

        /// <summary>Holds the path of the Python program inside <see cref="Python"/>. It is written last.</summary>
        public string Launcher => Path.Combine(Folder, "bonecast-player.txt");

        internal override ServiceCli Prepare(Job job)
        {
            if (!File.Exists(Launcher))
                throw new ServiceException($"This player was built without the service ({Folder}). Build it again, or connect to a running service.");
            string program = Path.Combine(Python, File.ReadAllLines(Launcher).First());
            // A zip file, or a build made on Windows, loses the permission to run. A read-only copy must have kept it.
            if (!Machine.IsWindows) new Command("chmod", "+x", program).Ask(job);
            // The player's folder may be read-only or signed, so compiled code goes to the user's cache.
            string cache = Directory.CreateDirectory(Path.Combine(Machine.CacheFolder(), "player-" + Machine.Key(Folder))).FullName;
            Command python = new Command(program).Isolated().Set("PYTHONPATH", Libraries).Set("BONECAST_MODELS", Models)
                .Set("PYTHONPYCACHEPREFIX", cache).Set("NUMBA_CACHE_DIR", cache);
            return new ServiceCli(python) { WarmMark = Path.Combine(cache, "warm"), ConfigPath = File.Exists(Config) ? Config : null };
        }
    }
}

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using System.Text;

namespace Bonecast.Service
{
    /// <summary>What differs between Windows, macOS and Linux.</summary>
    static class Machine
    {
        public static readonly bool IsWindows = Path.DirectorySeparatorChar == '\\';
        public static readonly bool IsMac = !IsWindows && Directory.Exists("/System/Library/CoreServices");
        public static readonly string Exe = IsWindows ? ".exe" : "";

        public static bool IsArm => RuntimeInformation.OSArchitecture == Architecture.Arm64;

        static string Home => Environment.GetFolderPath(Environment.SpecialFolder.UserProfile);

        /// <summary>The folder "unity" in the service's own cache.</summary>
        public static string CacheFolder() => Path.GetFullPath(Path.Combine(
            Variable("BONECAST_CACHE") ?? (
                IsWindows ? Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.LocalApplicationData), "bonecast", "Cache")
                : IsMac ? Path.Combine(Home, "Library", "Caches", "bonecast")
                : Path.Combine(Variable("XDG_CACHE_HOME") ?? Path.Combine(Home, ".cache"), "bonecast")),
            "unity"));

        /// <summary>PATH, then where installers put things: a desktop app does not get the shell's PATH.</summary>
        public static string[] ProgramFolders()
        {
            var folders = new List<string>((Variable("PATH") ?? "").Split(Path.PathSeparator).Select(folder => folder.Trim('"')))
            {
                Path.Combine(Home, ".local", "bin"), Path.Combine(Home, ".cargo", "bin"),
            };
            if (!IsWindows) folders.AddRange(new[] { "/opt/homebrew/bin", "/usr/local/bin", "/usr/bin", "/bin" });
            return folders.Where(folder => Directory.Exists(folder) && Path.IsPathRooted(folder)).Distinct().ToArray();
        }

        /// <summary>Deletes a folder without following the links in it, which Mono's own call cannot promise.</summary>
        public static void Delete(Job job, string folder)
        {
            if (!Directory.Exists(folder)) return;
            if (IsWindows) DeleteFolderByFolder(folder);
            else new Command("/bin/rm", "-rf", "--", folder).Run(job, "Deleting " + folder);
        }

        /// <summary>Windows' recursive delete throws at a junction, such as uv puts beside a Python, unless it starts there.</summary>
        internal static void DeleteFolderByFolder(string folder)
        {
            if (!File.GetAttributes(folder).HasFlag(FileAttributes.ReparsePoint))
                foreach (string inner in Directory.GetDirectories(folder)) DeleteFolderByFolder(inner);
            Directory.Delete(folder, true);
        }

        /// <summary>Makes a file or renews its date, even while another editor does the same.</summary>
        public static void Touch(string path)
        {
            using var file = new FileStream(path, FileMode.OpenOrCreate, FileAccess.Write, FileShare.ReadWrite);
            file.WriteByte((byte)'\n');
        }

        public static string Sha256(Stream bytes)
        {
            using var sha = SHA256.Create();
            return string.Concat(sha.ComputeHash(bytes).Select(b => b.ToString("x2")));
        }

        /// <summary>A folder's name for a text. It is short because of Windows' limit on paths.</summary>
        public static string Key(string text) => Sha256(new MemoryStream(Encoding.UTF8.GetBytes(text))).Substring(0, 10);

        static string Variable(string name) => Environment.GetEnvironmentVariable(name) is { Length: > 0 } value ? value : null;
    }
}

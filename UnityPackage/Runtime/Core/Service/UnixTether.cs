using System;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace Bonecast.Service
{
    /// <summary>Runs a command in its own process group, under a shell that kills the group when told to or orphaned.</summary>
    /// <remarks>
    /// The shell reads its script from a pipe, then waits for one more line. However this process dies, the pipe
    /// closes and that wait ends. So installers, which have no --parent-pid, are not left running either.
    /// </remarks>
    sealed class UnixTether : IDisposable
    {
        readonly StreamWriter pipe;

        UnixTether(StreamWriter pipe) => this.pipe = pipe;

        public static IDisposable Start(Process process, Command command)
        {
            process.StartInfo.FileName = "/bin/bash";
            process.StartInfo.Arguments = "--norc -s";
            process.Start();
            string words = string.Join(" ", command.Arguments.Prepend(command.Program).Select(Quote));
            var tether = new UnixTether(process.StandardInput);
            // One compound command, so that the shell has read all of it before the watcher reads.
            tether.pipe.Write(
                $"{{ exec 3>&2 2>/dev/null; set -m; {words} </dev/null 2>&3 3>&- & child=$!; exec 3>&- >/dev/null; " +
                "{ read -r _; kill -KILL -- -$child; } <&0 & watcher=$!; set +m; " +
                "wait $child; code=$?; kill -KILL -- $watcher -$child; wait $watcher; exit $code; }\n");
            tether.pipe.Flush();
            return tether;
        }

        public void Dispose()
        {
            // A line, not only the end of the pipe: another child of the editor may have inherited this end.
            try { using (pipe) pipe.Write('\n'); }
            catch (Exception error) when (error is IOException || error is ObjectDisposedException) { }
        }

        static string Quote(string word) => "'" + word.Replace("'", @"'\''") + "'";
    }
}

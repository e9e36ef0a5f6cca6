using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Bonecast.Editor.Tests")]

using System.Collections;
using Bonecast.Frames;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Bonecast.Tests
{
    /// <summary>Run these in each colour space and graphics API that you ship.</summary>
    public sealed class TextureReaderTests
    {
        const int Side = 64;
        static readonly Color32 Mark = new Color32(200, 128, 30, 255);

        [UnityTest]
        public IEnumerator ColoursSurviveAndTheBottomRowComesFirst() => MarkedCornerIsAt(0, false);

        [UnityTest]
        public IEnumerator AMirroredPictureIsFlipped() => MarkedCornerIsAt(Side / 4 - 1, true);

        static IEnumerator MarkedCornerIsAt(int pixel, bool mirrored)
        {
            var pixels = new Color32[Side * Side];
            for (int i = 0; i < pixels.Length; i++) pixels[i] = i % Side < Side / 2 && i / Side < Side / 2 ? Mark : new Color32(0, 0, 0, 255);
            var texture = new Texture2D(Side, Side, TextureFormat.RGBA32, false) { wrapMode = TextureWrapMode.Clamp };
            texture.SetPixels32(pixels);
            texture.Apply();

            byte[] read = null;
            using (var reader = new TextureReader((rgba, layout, timeS) => read = rgba.ToArray()))
            {
                reader.Draw(texture, new FrameLayout(Side, Side, Side / 4, false, 0, mirrored));
                reader.Request(0);
                for (int frame = 0; frame < 600 && read == null; frame++)
                {
                    yield return null;
                    reader.Collect();
                }
            }
            Object.Destroy(texture);
            Assert.AreEqual(Side / 4 * Side / 4 * 4, read?.Length);
            Assert.AreEqual(Mark.r, read[4 * pixel], 2);
            Assert.AreEqual(Mark.g, read[4 * pixel + 1], 2);
            Assert.AreEqual(Mark.b, read[4 * pixel + 2], 2);
        }
    }
}

using System;
using Bonecast.Service;
using Bonecast.V1;

namespace Bonecast.Frames
{
    /// <summary>How a texture is shrunk and flipped on the GPU, and how the service must then turn it.</summary>
    public readonly struct FrameLayout
    {
        public readonly int WidthPx, HeightPx;
        /// <summary>Clockwise, to make the flipped picture upright.</summary>
        public readonly int RotationDeg;
        /// <summary>Along the texture's own axes.</summary>
        public readonly bool FlipU, FlipV;

        /// <param name="shorterSidePx">A larger texture is shrunk to this; a smaller one is left.</param>
        /// <param name="upsideDown">The texture's rows are in the opposite order to Unity's.</param>
        /// <param name="rotationDeg">Clockwise, after <paramref name="upsideDown"/>, to make it upright: any multiple of 90.</param>
        /// <param name="mirrored">The upright picture shows left as right.</param>
        public FrameLayout(int widthPx, int heightPx, int shorterSidePx, bool upsideDown, int rotationDeg, bool mirrored)
        {
            double scale = Math.Min(1, shorterSidePx / (double)Math.Min(widthPx, heightPx));
            WidthPx = (int)Math.Round(widthPx * scale);
            HeightPx = (int)Math.Round(heightPx * scale);
            RotationDeg = (rotationDeg % 360 + 360) % 360;
            bool sideways = RotationDeg % 180 != 0;
            FlipU = mirrored && !sideways;
            FlipV = upsideDown != (mirrored && sideways);
        }

        /// <summary>The size of picture space, in which keypoints are given.</summary>
        public (int widthPx, int heightPx) Upright => RotationDeg % 180 != 0 ? (HeightPx, WidthPx) : (WidthPx, HeightPx);

        /// <summary>Raw pixels come from Unity bottom row first; its JPEG encoder turns them the usual way up.</summary>
        public FrameInfo Info(double timeS, bool jpeg) =>
            new FrameInfo(timeS, jpeg ? Encoding.Jpeg : Encoding.Rgba, WidthPx, HeightPx, !jpeg, RotationDeg);
    }
}

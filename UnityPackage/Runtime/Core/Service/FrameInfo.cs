using System;
using Bonecast.V1;

namespace Bonecast.Service
{
    /// <summary>Everything about a picture but its bytes. The fields are those of <see cref="Frame"/>.</summary>
    public struct FrameInfo
    {
        public double TimeS;
        public Encoding Encoding;
        public int WidthPx, HeightPx, RotationDeg;
        public bool BottomUp;

        public FrameInfo(double timeS, Encoding encoding, int widthPx, int heightPx, bool bottomUp = false, int rotationDeg = 0) =>
            (TimeS, Encoding, WidthPx, HeightPx, BottomUp, RotationDeg) = (timeS, encoding, widthPx, heightPx, bottomUp, rotationDeg);

        internal void Fill(Frame frame, ReadOnlySpan<byte> bytes)
        {
            frame.TimeS = TimeS;
            frame.Encoding = Encoding;
            frame.WidthPx = (uint)WidthPx;
            frame.HeightPx = (uint)HeightPx;
            frame.BottomUp = BottomUp;
            frame.RotationDeg = (uint)((RotationDeg % 360 + 360) % 360);
            frame.Data.Set(bytes);
        }
    }
}

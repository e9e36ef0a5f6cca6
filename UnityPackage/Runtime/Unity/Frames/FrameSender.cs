using System;
using Bonecast.Frames;
using Bonecast.Service;
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;
using UnityEngine;
using UnityEngine.Experimental.Rendering;

namespace Bonecast
{
    /// <summary>Takes an input's pictures off the GPU and gives them to a session.</summary>
    sealed class FrameSender : IDisposable
    {
        const int JpegQuality = 85;

        readonly Session session;
        readonly bool jpeg;
        readonly TextureReader reader;

        /// <param name="jpeg">For a network, which raw pictures would fill.</param>
        public FrameSender(Session session, bool jpeg)
        {
            (this.session, this.jpeg) = (session, jpeg);
            reader = new TextureReader(Send);
        }

        public Texture Picture => reader.Picture;

        public FrameLayout Layout => reader.Layout;

        public void Pump(BonecastSource source, FrameInput input, double nowS)
        {
            reader.Collect();
            Texture texture = input.Texture;
            if (texture == null) return;
            reader.Draw(texture, new FrameLayout(
                texture.width, texture.height, source.Resolution, input.UpsideDown, input.RotationDeg + (int)source.Rotation, source.PictureIsMirrored));
            if (input.IsNew && session.State == JobState.Running) reader.Request(nowS);
        }

        public void Dispose() => reader.Dispose();

        void Send(NativeArray<byte> rgba, FrameLayout layout, double timeS)
        {
            if (!jpeg)
            {
                Submit(rgba, layout.Info(timeS, false));
                return;
            }
            using NativeArray<byte> file = ImageConversion.EncodeNativeArrayToJPG(
                rgba, GraphicsFormat.R8G8B8A8_UNorm, (uint)layout.WidthPx, (uint)layout.HeightPx, 0, JpegQuality);
            Submit(file, layout.Info(timeS, true));
        }

        // A NativeArray has no span before Unity 2022.2.
        unsafe void Submit(NativeArray<byte> data, in FrameInfo info) =>
            session.Submit(new ReadOnlySpan<byte>(data.GetUnsafeReadOnlyPtr(), data.Length), info);
    }
}

using UnityEngine;
using UnityEngine.Video;

namespace Bonecast
{
    /// <summary>A VideoPlayer's frames, or a texture that something else fills.</summary>
    sealed class TextureInput : FrameInput
    {
        // Nothing tells when a plain texture changes, so it is sent at a camera's rate.
        const double TextureIntervalS = 1 / 30.0;
        // A paused video is sent again, so that the avatar holds its pose.
        const double PausedIntervalS = 0.2;

        long frame = -1;
        double dueS;

        public override bool Suits(BonecastSource source) => source.Input != InputKind.Webcam;

        public override void Poll(BonecastSource source, double nowS)
        {
            if (source.Input == InputKind.Video) Poll(source.Video, source, nowS);
            else Poll(source.Texture, source, nowS);
        }

        void Poll(VideoPlayer video, BonecastSource source, double nowS)
        {
            Report(video == null ? "The Bonecast Source has no Video Player. Assign one." : null, source);
            Texture = video != null && video.isPrepared && video.frame >= 0 ? video.texture : null;
            IsNew = Texture != null && (video.frame != frame || nowS >= dueS);
            if (IsNew) (frame, dueS) = (video.frame, nowS + PausedIntervalS);
        }

        void Poll(Texture texture, BonecastSource source, double nowS)
        {
            Report(texture == null ? "The Bonecast Source has no texture. Assign one." : null, source);
            Texture = texture;
            IsNew = texture != null && nowS >= dueS;
            if (IsNew) dueS = System.Math.Max(dueS + TextureIntervalS, nowS);
        }
    }
}

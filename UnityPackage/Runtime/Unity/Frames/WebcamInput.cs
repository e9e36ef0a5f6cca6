using System;
using System.Linq;
using UnityEngine;

namespace Bonecast
{
    /// <summary>A webcam, picked by name. It keeps trying one that is missing, busy or unplugged.</summary>
    sealed class WebcamInput : FrameInput
    {
        // Some cameras take seconds to give their first picture, so each new try waits longer.
        const double PatienceS = 6, RescanS = 2;
        // Until then, a WebCamTexture is a placeholder of this size.
        const int PlaceholderPx = 16;
        // Every webcam has this rate, and faster ones shorten the exposure.
        const int RequestedRateHz = 30;

        readonly string name;
        readonly bool large;
        readonly AsyncOperation asking;
        WebCamTexture camera;
        double retryS, patienceS = PatienceS;

        public WebcamInput(string name, int resolution)
        {
            (this.name, large) = (name, IsLarge(resolution));
            if (!Application.HasUserAuthorization(UserAuthorization.WebCam)) asking = Application.RequestUserAuthorization(UserAuthorization.WebCam);
        }

        public override bool UpsideDown => camera.videoVerticallyMirrored;

        public override int RotationDeg => camera.videoRotationAngle;

        public override bool Suits(BonecastSource source) => source.Input == InputKind.Webcam && source.Webcam == name && IsLarge(source.Resolution) == large;

        public override void Poll(BonecastSource source, double nowS)
        {
            if (asking != null && !asking.isDone) return;
            Texture = camera != null && camera.width > PlaceholderPx ? camera : null;
            IsNew = Texture != null && camera.didUpdateThisFrame;
            // Time spent paused or loading is not the camera's silence.
            retryS += Math.Max(0, Time.unscaledDeltaTime - 0.5);
            if (IsNew)
            {
                retryS = nowS + PatienceS;
                Report(null, source);
            }
            else if (nowS >= retryS)
            {
                if (camera != null)
                {
                    Report($"The webcam '{camera.deviceName}' gives no pictures. Close other programs that use it, and check the system's camera permission.", source);
                    patienceS = Math.Min(2 * patienceS, 5 * PatienceS);
                }
                Dispose();
                if (Open() is string problem) Report(problem, source);
                retryS = nowS + (camera != null ? patienceS : RescanS);
            }
        }

        public override void Dispose()
        {
            if (camera == null) return;
            camera.Stop();
            UnityEngine.Object.Destroy(camera);
            Texture = camera = null;
        }

        static bool IsLarge(int resolution) => resolution > 720;

        /// <summary>Returns why it could not, or null.</summary>
        string Open()
        {
            if (!Application.HasUserAuthorization(UserAuthorization.WebCam)) return "The camera permission was refused. Allow it in the system's privacy settings.";
            string[] names = WebCamTexture.devices.Select(device => device.name).ToArray();
            if (names.Length == 0) return "There is no webcam. Plug one in, or set the Bonecast Source's input to a video.";
            // No other camera stands in for a named one: it might be pointing at something private.
            string chosen = names.Contains(name) ? name : names.FirstOrDefault(found => found.IndexOf(name ?? "", StringComparison.OrdinalIgnoreCase) >= 0);
            if (chosen == null) return $"There is no webcam called '{name}'. Choose one of: {string.Join(", ", names)}.";
            // 640x480 is a crop on most webcams, and a whole body needs all of the view.
            camera = new WebCamTexture(chosen, large ? 1920 : 1280, large ? 1080 : 720, RequestedRateHz);
            camera.Play();
            return null;
        }
    }
}

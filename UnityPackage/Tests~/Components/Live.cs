using System;
using System.IO;
using System.Linq;
using Bonecast.Harness;
using Bonecast.Retargeting;
using Bonecast.Service;
using Bonecast.Tests;
using UnityEngine;
using UnityEngine.Video;

namespace Bonecast.ComponentTests
{
    /// <summary>From adding one component to a moving avatar, with the real service and the stand-in engine.</summary>
    public static class Live
    {
        const int Answers = 15;

        /// <summary>Shows one picture through each input, and prints the left wrist's keypoint for each.</summary>
        /// <param name="folder">Holds "upright" and "awkward": RGBA files with the bottom row first.</param>
        public static void FirstPlay(string python, string folder, int widthPx, int heightPx)
        {
            ServiceAccess.Launch = () => Session.Launch(ServiceInstall.ForPython(python));
            WebCamTexture.devices = new[] { new WebCamDevice { name = "Desk" } };
            var upright = new Texture { width = widthPx, height = heightPx, Pixels = File.ReadAllBytes(Path.Combine(folder, "upright")) };
            Animator model = Mannequin.Build();
            var avatar = model.gameObject.AddComponent<BonecastAvatar>();
            (avatar.Interpolate, avatar.PlantFeet, avatar.FadeSeconds) = (false, false, 0);
            Player.Until(() => WebCamTexture.Playing != null, "the webcam opens");
            BonecastSource source = avatar.Source;
            Check.That(Application.runInBackground, "it runs without the focus");

            int answers = 0;
            source.Received += poses => answers += poses.People.Count;
            void Watch(string input)
            {
                answers = 0;
                Player.Until(() => answers >= Answers && source.Cast[0].InFrame, "the performer is followed from the " + input, 300);
                V1.Person person = source.Poses.People[0];
                int wrist = Array.IndexOf(source.Session.Description.Keypoints.ToArray(), "left_wrist");
                Console.WriteLine($"{person.KeypointsPx[2 * wrist]} {person.KeypointsPx[2 * wrist + 1]}");
                Vector3 Joint(int bone) => new Vector3(-person.JointsM[3 * bone], person.JointsM[3 * bone + 1], person.JointsM[3 * bone + 2]);
                foreach (int bone in Enumerable.Range(0, Humanoid.Count).Where(Humanoid.IsLimb))
                {
                    Vector3 shown = Actor.Direction(model, HumanoidBinding.UnityBone(bone), HumanoidBinding.UnityBone(Humanoid.LimbEnd(bone)));
                    Check.That(Vector3.Angle(shown, Joint(Humanoid.LimbEnd(bone)) - Joint(bone)) < 1, Humanoid.Name(bone) + " points as the service's does");
                }
            }

            WebCamTexture camera = WebCamTexture.Playing;
            (camera.width, camera.height, camera.Pixels) = (heightPx, widthPx, File.ReadAllBytes(Path.Combine(folder, "awkward")));
            (camera.videoRotationAngle, camera.videoVerticallyMirrored, camera.didUpdateThisFrame, source.PictureIsMirrored) = (90, true, true, true);
            Watch("webcam");

            (source.Input, source.Texture, source.PictureIsMirrored) = (InputKind.Texture, upright, false);
            Watch("texture");
            Check.That(WebCamTexture.Playing == null, "the webcam is closed");

            (source.Input, source.Video) = (InputKind.Video, model.gameObject.AddComponent<VideoPlayer>());
            source.Video.texture = upright;
            Watch("paused video");

            Session session = source.Session;
            source.enabled = false;
            Player.Until(() => !avatar.IsTracked, "the performer is lost");
            Check.That(session.Wait(10_000) && !Application.runInBackground, "everything is put back");
            Check.That(!Debug.Lines.Any(line => line.StartsWith("error")), "nothing failed");
        }
    }
}

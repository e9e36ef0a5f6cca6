using System;
using Bonecast.Frames;
using Bonecast.Performers;
using Bonecast.Service;
using Bonecast.V1;
using UnityEngine;
using UnityEngine.Video;

namespace Bonecast
{
    /// <summary>Sends one camera's frames to the service, and holds the performers that come back.</summary>
    /// <remarks>The service and the camera run while it is enabled.</remarks>
    [AddComponentMenu("Animation/Bonecast Source"), DefaultExecutionOrder(-1001)]
    public sealed class BonecastSource : MonoBehaviour
    {
        /// <summary>The service's limit.</summary>
        public const int MostPeople = 32;

        [SerializeField, Tooltip("Where the pictures come from.")]
        private InputKind input;
        [SerializeField, Tooltip("The webcam's name, or part of it. If empty, the first one is used.")]
        private string webcam = "";
        [SerializeField, Tooltip("The player whose frames are captured. Any render mode will do.")]
        private VideoPlayer video;
        [SerializeField, Tooltip("Any texture, such as the output of a capture card or of another camera.")]
        private Texture texture;
        [SerializeField, Tooltip("The turn that makes the picture upright, for a camera on its side.")]
        private PictureTurn rotation;
        [SerializeField, Tooltip("Tick this if the picture is already mirrored, so that writing in it reads backward.")]
        private bool pictureIsMirrored;
        [SerializeField, Range(240, 1080), Tooltip("Pictures are shrunk until their shorter side has this many pixels. Raise it for distant performers.")]
        private int resolution = 480;
        [SerializeField, Range(0, 150), Tooltip("The camera's field of view along the picture's longer side, in degrees. 0 is the service's default.")]
        private float fieldOfView;
        [SerializeField, Range(0, 2.5f), Tooltip("The performers' height in metres. 0 is the service's default.")]
        private float performerHeight;
        [SerializeField, Tooltip("host:port of a service that is already running. If empty, one is launched on this machine.")]
        private string address = "";

        [NonSerialized] string error;
        [NonSerialized] bool ranInBackground, started;
        Feed feed;
        FrameInput frames;
        FrameSender sender;

        /// <summary>Each answer, after <see cref="Cast"/> has taken it. The message is reused.</summary>
        public event Action<Poses> Received;

        public InputKind Input { get => input; set => input = value; }
        public string Webcam { get => webcam; set => webcam = value; }
        public VideoPlayer Video { get => video; set => video = value; }
        public Texture Texture { get => texture; set => texture = value; }
        public PictureTurn Rotation { get => rotation; set => rotation = value; }
        public bool PictureIsMirrored { get => pictureIsMirrored; set => pictureIsMirrored = value; }
        public int Resolution { get => resolution; set => resolution = Mathf.Max(1, value); }

        // The service refuses less than 5 degrees or half a metre, and a slider passes through those.
        public float FieldOfView { get => fieldOfView < 5 ? 0 : fieldOfView; set => fieldOfView = value; }
        public float PerformerHeight { get => performerHeight < 0.5f ? 0 : performerHeight; set => performerHeight = value; }

        /// <summary>It takes effect at the next start.</summary>
        public string Address { get => address; set => address = value; }

        /// <summary>The token of the service at <see cref="Address"/>. It is never saved with the scene.</summary>
        [field: NonSerialized]
        public string Token { get; set; }

        /// <summary>Indexing it asks the service for that many people.</summary>
        public Cast Cast { get; } = new Cast();

        /// <summary>Null until the first Update, and while disabled.</summary>
        public Session Session => feed?.Session;

        /// <summary>Why the capture has stopped, or null.</summary>
        public string Error => error;

        /// <summary>One line for the user about what is happening.</summary>
        public string Status => error ?? (feed == null ? "Not running" : Session.State == JobState.Running ? frames?.Problem ?? Session.Status : Session.Status);

        /// <summary>The last picture as it was sent, before <see cref="FrameLayout.RotationDeg"/>; or null.</summary>
        public Texture Preview => sender?.Picture;

        public FrameLayout PreviewLayout => sender?.Layout ?? default;

        /// <summary>The last answer, or null. The message is reused.</summary>
        public Poses Poses => feed?.Poses;

        /// <summary>Stops the service and the camera, and starts them again in the next Update.</summary>
        public void Restart()
        {
            Stop();
            (started, error) = (false, null);
        }

        /// <summary>A source that is switched off counts, so that no camera is ever switched on in its place.</summary>
        internal static BonecastSource FindFor(GameObject avatar) => avatar.TryGetComponent(out BonecastSource own) ? own :
#if UNITY_2023_1_OR_NEWER
            FindAnyObjectByType<BonecastSource>(FindObjectsInactive.Include);
#else
            FindObjectOfType<BonecastSource>(true);
#endif

        // Starting here, and not in OnEnable, lets a script set the properties after AddComponent.
        void Update()
        {
            if (!started) Begin();
            if (feed == null) return;
            feed.Ask(FieldOfView, PerformerHeight);
            if (feed.Poll(Time.unscaledTimeAsDouble)) Received?.Invoke(feed.Poses);
            if (feed == null) return;
            if (Session.IsDone)
            {
                Fail(feed.Error ?? "The capture was cancelled.");
                return;
            }
            if (frames == null || !frames.Suits(this))
            {
                frames?.Dispose();
                frames = FrameInput.For(this);
            }
            frames.Poll(this, Time.unscaledTimeAsDouble);
            sender.Pump(this, frames, Time.unscaledTimeAsDouble);
        }

        void OnDisable() => Restart();

        void Begin()
        {
            started = true;
            try
            {
                feed = new Feed(ServiceAccess.Open(address?.Trim(), Token), Cast);
            }
            catch (ServiceException refusal)
            {
                Fail(refusal.Message);
                return;
            }
            sender = new FrameSender(Session, ServiceAccess.IsRemote(address?.Trim()));
            // The performer stands away from the keyboard, and another window often has the focus.
            ranInBackground = Application.runInBackground;
            Application.runInBackground = true;
        }

        void Fail(string cause)
        {
            Stop();
            error = cause;
            Debug.LogError("Bonecast: " + cause, this);
        }

        void Stop()
        {
            if (feed == null) return;
            if (!ranInBackground) Application.runInBackground = false;
            feed.Dispose();
            frames?.Dispose();
            sender.Dispose();
            (feed, frames, sender) = (null, null, null);
        }
    }
}

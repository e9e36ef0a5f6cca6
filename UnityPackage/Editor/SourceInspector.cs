using System.Linq;
using Bonecast.Service;
using UnityEditor;
using UnityEngine;

namespace Bonecast.Editor
{
    [CustomEditor(typeof(BonecastSource))]
    sealed class SourceInspector : UnityEditor.Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            var source = (BonecastSource)target;
            if (Application.isPlaying) DrawStatus(source);

            serializedObject.Update();
            Field("input");
            if (source.Input == InputKind.Webcam) DrawWebcam();
            else Field(source.Input == InputKind.Video ? "video" : "texture");
            foreach (string field in new[] { "rotation", "pictureIsMirrored", "resolution", "fieldOfView", "performerHeight" }) Field(field);
            EditorGUILayout.Space();
            Field("address");
            serializedObject.ApplyModifiedProperties();

            string address = source.Address?.Trim();
            if (string.IsNullOrEmpty(address)) BonecastSettings.DrawConfig();
            else DrawToken(address);
            if (Application.isPlaying && GUILayout.Button("Restart")) source.Restart();
        }

        void Field(string field) => EditorGUILayout.PropertyField(serializedObject.FindProperty(field));

        // The same controls in every state, since the state changes on another thread between layout and repaint.
        static void DrawStatus(BonecastSource source)
        {
            EditorGUILayout.HelpBox(source.Status, source.Error != null ? MessageType.Error : MessageType.None);
            Session session = source.Session;
            Rect line = EditorGUILayout.GetControlRect();
            if (session?.State == JobState.Running)
                GUI.Label(line, $"{session.RateHz:0} poses/s    latency {session.LatencyS * 1000:0} ms    people {source.Poses.People.Count}");
            else if (session?.Progress >= 0) EditorGUI.ProgressBar(line, session.Progress, "");
            CameraPreview.Draw(source);
        }

        void DrawWebcam()
        {
            using var row = new EditorGUILayout.HorizontalScope();
            Field("webcam");
            // Listing the devices is slow, and on macOS it asks for the camera, so it waits for a click.
            if (!GUILayout.Button("Choose", EditorStyles.popup, GUILayout.Width(70))) return;
            var menu = new GenericMenu();
            foreach (string device in WebCamTexture.devices.Select(found => found.name).Prepend(""))
                // A slash would start a submenu.
                menu.AddItem(new GUIContent(device == "" ? "The first one" : device.Replace('/', '\u2215')), device == ((BonecastSource)target).Webcam, () =>
                {
                    serializedObject.FindProperty("webcam").stringValue = device;
                    serializedObject.ApplyModifiedProperties();
                });
            menu.ShowAsContext();
        }

        static void DrawToken(string address)
        {
            var label = new GUIContent("Token", "The one that the service printed. It is kept until the editor closes, and never saved in the scene.");
            EditorService.SetToken(address, EditorGUILayout.PasswordField(label, EditorService.TokenFor(address)));
            if (ServiceAccess.IsRemote(address)) EditorGUILayout.HelpBox("Pictures and the token go to that machine unencrypted.", MessageType.Info);
        }
    }
}

using System;

namespace UnityEngine
{
    public enum EventType { Repaint = 7 }

    public sealed class Event
    {
        public static extern Event current { get; }
        public extern EventType type { get; }
    }

    public class GUIContent
    {
        public extern GUIContent(string text);
        public extern GUIContent(string text, string tooltip);
    }

    public sealed class GUIStyle { }
    public sealed class GUILayoutOption { }

    public class GUI
    {
        public static extern Matrix4x4 matrix { get; set; }
        public static extern void Label(Rect position, string text);
        public abstract class Scope : IDisposable { public extern void Dispose(); }
    }

    public class GUIUtility
    {
        public static extern void ExitGUI();
        public static extern void RotateAroundPivot(float angle, Vector2 pivotPoint);
    }

    public class GUILayout
    {
        public static extern void BeginArea(Rect screenRect);
        public static extern void EndArea();
        public static extern void Label(string text, params GUILayoutOption[] options);
        public static extern bool Button(string text, params GUILayoutOption[] options);
        public static extern bool Button(string text, GUIStyle style, params GUILayoutOption[] options);
        public static extern bool Toggle(bool value, string text, params GUILayoutOption[] options);
        public static extern GUILayoutOption Width(float width);
    }
}

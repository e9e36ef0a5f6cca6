using System;

namespace NUnit.Framework
{
    public class TestAttribute : Attribute { }
    public class SetUpAttribute : Attribute { }
    public class TearDownAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public class TestCaseAttribute : Attribute { public TestCaseAttribute(object arg) { } }

    public class Assert
    {
        public static void IsTrue(bool condition) => AreEqual(true, condition);
        public static void Less(double arg1, double arg2) => Hold(arg1 < arg2, $"{arg1} < {arg2}");
        public static void AreEqual(object expected, object actual) => Hold(Equals(expected, actual), $"{expected} = {actual}");
        public static void AreEqual(double expected, double actual, double delta) => Less(Math.Abs(expected - actual), delta);

        static void Hold(bool holds, string claim)
        {
            if (!holds) throw new Exception("Not true: " + claim);
        }
    }
}

namespace UnityEngine.TestTools
{
    public class UnityTestAttribute : Attribute { }
}

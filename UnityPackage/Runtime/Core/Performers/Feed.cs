using System;
using System.IO;
using Bonecast.Service;
using Bonecast.V1;

namespace Bonecast.Performers
{
    /// <summary>Keeps a cast supplied from a session. It is polled once a rendered frame.</summary>
    public sealed class Feed : IDisposable
    {
        (int people, float fovDeg, float heightM) asked;
        int stream;
        string fault;

        public Feed(Session session, Cast cast) => (Session, Cast) = (session, cast);

        public Session Session { get; }

        public Cast Cast { get; }

        /// <summary>The last answer. It is overwritten by the next.</summary>
        public Poses Poses { get; } = new Poses();

        /// <summary>Why no more poses will come, or null.</summary>
        public string Error => fault ?? Session.Error;

        /// <summary>Asks for a person for each place in the cast. Zero is the service's default. A change starts a new stream.</summary>
        public void Ask(float fovDeg, float heightM)
        {
            var wanted = (Math.Max(1, Cast.Count), fovDeg, heightM);
            if (wanted == asked) return;
            asked = wanted;
            Session.SetOptions(new Options { People = (uint)asked.people, FovDeg = fovDeg, HeightM = heightM });
        }

        /// <summary>True if an answer came.</summary>
        /// <param name="nowS">On the clock of the frames' capture times.</param>
        public bool Poll(double nowS)
        {
            bool answered = Session.TryTake(Poses);
            // Ids start afresh in a new stream.
            if (Session.StreamNumber != stream) Cast.Clear();
            stream = Session.StreamNumber;
            try
            {
                if (answered) Cast.Receive(Session.Description, Poses, nowS);
            }
            catch (InvalidDataException error)
            {
                (fault, answered) = (error.Message, false);
                Dispose();
            }
            Cast.Tick(nowS);
            return answered;
        }

        public void Dispose()
        {
            Session.Dispose();
            Cast.Clear();
        }
    }
}

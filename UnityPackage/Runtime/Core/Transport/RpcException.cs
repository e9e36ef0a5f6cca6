using System;

namespace Bonecast.Transport
{
    /// <summary>gRPC's status codes, with their numbers on the wire.</summary>
    public enum StatusCode
    {
        Ok, Cancelled, Unknown, InvalidArgument, DeadlineExceeded, NotFound, AlreadyExists, PermissionDenied,
        ResourceExhausted, FailedPrecondition, Aborted, OutOfRange, Unimplemented, Internal, Unavailable, DataLoss,
        Unauthenticated,
    }

    /// <summary>The one error of the transport: a status from the server, or its like from this end.</summary>
    public sealed class RpcException : Exception
    {
        public StatusCode Code { get; }

        public RpcException(StatusCode code, string message) : base(message) => Code = code;
    }
}

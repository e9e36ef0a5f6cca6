using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Threading;
using System.Threading.Tasks;
using Bonecast.Messages;

namespace Bonecast.Transport
{
    /// <summary>One connection to a gRPC server, without TLS. Its methods block; Dispose does not, and ends every call.</summary>
    public sealed class GrpcChannel : IDisposable
    {
        // A peer that takes no bytes for this long is gone.
        const int SendTimeoutMs = 30_000;
        // grpc-timeout holds at most eight digits.
        const int MaxTimeoutMs = 99_999_999;

        readonly Http2Connection connection;
        readonly string authority, token;

        internal GrpcChannel(Stream wire, Action hangUp, string authority, string token)
        {
            connection = new Http2Connection(wire, hangUp);
            this.authority = authority;
            this.token = token;
        }

        /// <param name="address">"host:port", with an IPv6 host in brackets.</param>
        /// <param name="token">Sent as a bearer token, unless it is empty.</param>
        public static GrpcChannel Connect(string address, string token, Deadline deadline, CancellationToken cancel = default)
        {
            (address, token) = ((address ?? "").Trim(), (token ?? "").Trim());
            if (!Uri.TryCreate("grpc://" + address, UriKind.Absolute, out Uri uri) || uri.Port <= 0 || uri.AbsolutePath.Length > 1)
                throw new RpcException(StatusCode.InvalidArgument, $"\"{address}\" is not an address; write it as host:port.");
            if (token.Any(letter => letter < ' ' || letter > '~'))
                throw new RpcException(StatusCode.InvalidArgument, "The token may hold only printable ASCII.");
            Exception cause = new TimeoutException("it did not answer");
            try
            {
                Task<IPAddress[]> lookup = IPAddress.TryParse(uri.IdnHost, out IPAddress literal)
                    ? Task.FromResult(new[] { literal })
                    : Dns.GetHostAddressesAsync(uri.IdnHost);
                IPAddress[] hosts = lookup.Wait(deadline.RemainingMs, cancel) ? lookup.Result : Array.Empty<IPAddress>();
                // IPv4 first: the service listens there by default, and Windows takes seconds to refuse.
                foreach (IPAddress host in hosts.OrderBy(h => h.AddressFamily != AddressFamily.InterNetwork))
                {
                    try { return Open(new IPEndPoint(host, uri.Port), uri.Authority, token, deadline, cancel); }
                    catch (Exception error) when (!(error is OperationCanceledException)) { cause = error; }
                }
            }
            catch (AggregateException error)
            {
                cause = error;
            }
            throw new RpcException(StatusCode.Unavailable, $"Cannot reach {address}: {cause.GetBaseException().Message.TrimEnd('.')}.");
        }

        /// <param name="method">A path from <see cref="V1.MocapMethods"/>.</param>
        public GrpcCall Start(string method, Deadline deadline)
        {
            var headers = new List<(string, string)>
            {
                (":method", "POST"), (":scheme", "http"), (":path", method), (":authority", authority),
                ("te", "trailers"), ("content-type", "application/grpc"),
            };
            int timeoutMs = deadline.RemainingMs;
            if (timeoutMs != Timeout.Infinite) headers.Add(("grpc-timeout", Math.Min(Math.Max(timeoutMs, 1), MaxTimeoutMs) + "m"));
            if (token != "") headers.Add(("authorization", "Bearer " + token));
            return new GrpcCall(connection, connection.Open(headers), deadline);
        }

        /// <summary>Makes a unary call.</summary>
        public T Call<T>(string method, IMessage request, Deadline deadline) where T : IMessage, new()
        {
            using GrpcCall call = Start(method, deadline);
            if (call.Write(request)) call.CompleteWrites();
            var answer = new T();
            if (call.Read(answer, Deadline.Never) == ReadResult.Message && call.Read(new T(), Deadline.Never) == ReadResult.End) return answer;
            throw new RpcException(StatusCode.Internal, $"{method} did not give exactly one answer.");
        }

        public void Dispose() => connection.Dispose();

        static GrpcChannel Open(IPEndPoint server, string authority, string token, Deadline deadline, CancellationToken cancel)
        {
            var socket = new Socket(server.AddressFamily, SocketType.Stream, ProtocolType.Tcp);
            try
            {
                // With Nagle's algorithm, each trip would wait 40 ms for an acknowledgement.
                socket.NoDelay = true;
                socket.SendTimeout = SendTimeoutMs;
                if (!socket.ConnectAsync(server).Wait(deadline.RemainingMs, cancel)) throw new TimeoutException("it did not answer");
                return new GrpcChannel(new NetworkStream(socket), () => HangUp(socket), authority, token);
            }
            catch
            {
                socket.Close();
                throw;
            }
        }

        static void HangUp(Socket socket)
        {
            // Shutdown wakes the threads that are blocked on the socket. Mono's Close waits for them.
            try { socket.Shutdown(SocketShutdown.Both); }
            catch (Exception error) when (error is SocketException || error is ObjectDisposedException) { }
            ThreadPool.QueueUserWorkItem(_ => socket.Close());
        }
    }
}

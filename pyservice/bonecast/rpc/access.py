"""Who can reach the service: its address, TLS and the token."""

import hmac
import ipaddress
import re
import secrets
import ssl
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import grpc

from bonecast.errors import BonecastError


def random_token() -> str:
    return secrets.token_urlsafe(24)


@dataclass(frozen=True, slots=True)
class Access:
    host: str = "127.0.0.1"
    port: int = 0
    """0 takes any free port."""
    token: str = field(default_factory=random_token, repr=False)
    tls_cert: Path | None = None
    tls_key: Path | None = None
    plain_text: bool = False
    """Allow a host other than loopback without TLS."""

    def __post_init__(self) -> None:
        if not re.fullmatch("[!-~]{1,1024}", self.token):
            raise BonecastError("The token must be printable ASCII without spaces.")
        if (self.tls_cert is None) != (self.tls_key is None):
            raise BonecastError("TLS needs both --tls-cert and --tls-key.")
        if not (self.tls_cert or self.plain_text or _is_loopback(self.host)):
            raise BonecastError(
                f"On {self.host}, pictures and the token would cross the network unencrypted; "
                "give --tls-cert and --tls-key, or --plain-text on a network that you trust."
            )

    def bind(self, server: grpc.Server) -> str:
        """Take the port, and return the address as host:port."""
        host = f"[{self.host.strip('[]')}]" if ":" in self.host else self.host
        address = f"{host}:{self.port}"
        try:
            if self.tls_cert and self.tls_key:
                port = server.add_secure_port(address, _credentials(self.tls_cert, self.tls_key))
            else:
                port = server.add_insecure_port(address)
        except RuntimeError:
            raise BonecastError(
                f"{address} is in use or is not this machine's; choose another --port or --host."
            ) from None
        return f"{host}:{port}"


class TokenGuard(grpc.ServerInterceptor):
    """Lets calls with the token through. Others get their method's `anonymous` handler."""

    def __init__(self, token: str, anonymous: Mapping[str, grpc.RpcMethodHandler]) -> None:
        self._expected, self._anonymous = f"Bearer {token}".encode(), anonymous

    def intercept_service(
        self, continuation: Callable[..., Any], handler_call_details: grpc.HandlerCallDetails
    ) -> Any:
        given = str(dict(handler_call_details.invocation_metadata).get("authorization", ""))
        if hmac.compare_digest(given.encode(), self._expected):
            return continuation(handler_call_details)
        # A streaming handler answers a call of any kind without waiting for its message.
        refusal: grpc.RpcMethodHandler = grpc.stream_stream_rpc_method_handler(_refuse)
        return self._anonymous.get(handler_call_details.method, refusal)


def _refuse(_: object, context: grpc.ServicerContext) -> Any:
    context.abort(
        grpc.StatusCode.UNAUTHENTICATED,
        "The token is missing or wrong; send the metadata `authorization: Bearer TOKEN`.",
    )


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _credentials(cert: Path, key: Path) -> grpc.ServerCredentials:
    pair = (key.read_bytes(), cert.read_bytes())
    try:
        # gRPC would report a bad pair only as a failure to bind.
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except ssl.SSLError:
        raise BonecastError(
            f"{cert} and {key} are not a PEM certificate and its unencrypted key."
        ) from None
    return grpc.ssl_server_credentials([pair])

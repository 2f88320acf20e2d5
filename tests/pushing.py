"""`hoitoi` with a sender that sends nothing: it decrypts each parcel, as the phone would.

The phone's keys follow from its endpoint, whose last word says how its push service behaves.
What arrives is added to pushed.jsonl in the working folder.
"""

import asyncio
import hashlib
import json
import sys
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import partial
from pathlib import Path
from secrets import token_hex

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.running_server import Server, eventually

SERVICE = "https://fcm.googleapis.com"
FROM_ROOT = f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})"
PUSHING = (sys.executable, "-c", f"{FROM_ROOT}; from tests.pushing import serve; serve()")
tried = set()


def keys_of(endpoint):
    digest = hashlib.sha256(endpoint.encode()).digest()
    return ec.derive_private_key(int.from_bytes(digest[:30]), ec.SECP256R1()), digest[:16]


def point_of(private):
    return private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def decrypt(body, private, auth):
    """RFC 8291, section 3.4."""
    salt, theirs, sealed = body[:16], body[21:86], body[86:]
    shared = private.exchange(ec.ECDH(), key_at(theirs))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + point_of(private) + theirs).derive(
        shared
    )
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


async def receive(parcel):
    endpoint, headers, body = parcel
    behaviour = endpoint.rpartition("/")[2]
    first_try = endpoint not in tried
    tried.add(endpoint)
    if behaviour == "unreachable-once" and first_try:
        raise ConnectionError
    if behaviour == "busy-once" and first_try:
        return 429
    token, _, key = headers["authorization"].removeprefix("vapid t=").partition(", k=")
    jwt.decode(token, key_at(urlsafe_b64decode(key + "=")), ["ES256"], audience=SERVICE)
    notice = json.loads(decrypt(body, *keys_of(endpoint)))
    with Path("pushed.jsonl").open("a", encoding="utf-8") as file:
        line = {"endpoint": endpoint, "notice": notice, "headers": headers, "key": key}
        file.write(json.dumps(line) + "\n")
    if behaviour == "silent":
        await asyncio.Event().wait()
    return 410 if behaviour == "expired" else 201


def pushing_server(folder, *arguments, **more):
    return Server(folder, "--pace", "0", *arguments, command=PUSHING, **more)


def serve():
    from hoitoi.cli import main
    from hoitoi.server.push import notices, notifier, services

    services.post = receive
    notifier.Timing = partial(notices.Timing, tick=0.05, settle=0.5, look=2, retry=0.2)
    notices.REMINDER_SHARE = 0.995  # of 600 seconds, 3 have gone
    main()


class Phone:
    def __init__(self, *nodes, behaviour="well"):
        self.nodes = nodes
        self.endpoint = f"{SERVICE}/fcm/send/{token_hex(8)}/{behaviour}"
        private, auth = keys_of(self.endpoint)
        keys = {"p256dh": point_of(private), "auth": auth}
        keys = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        self.subscription = {"endpoint": self.endpoint, "keys": keys}

    def subscribe(self, player, language="en", origin=None):
        body, headers = {**self.subscription, "language": language}, origin and {"Origin": origin}
        answer = player.request("POST", "/app/push/subscribe", headers, json=body)
        assert answer.status_code == 204, answer.text
        return self

    def parcels(self):
        files = {node.output.with_name("pushed.jsonl") for node in self.nodes}
        texts = [file.read_text("utf-8") for file in files if file.exists()]
        lines = [json.loads(line) for text in texts for line in text.split("\n")[:-1]]
        return [line for line in lines if line["endpoint"] == self.endpoint]

    def notices(self, at_least=0):
        eventually(lambda: len(self.parcels()) >= at_least)
        return [parcel["notice"] for parcel in self.parcels()]

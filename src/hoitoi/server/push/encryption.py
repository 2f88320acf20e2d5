"""Encrypts a notice for one device (RFC 8291), and signs it as this server's (RFC 8292).

The library is slow to import, so each function does that itself, and is called on a thread.
"""

import hashlib

from msgspec import Struct

from hoitoi.server.push.services import Parcel
from hoitoi.storage.push import Subscription

# The services insist on a contact, and a server at home has none.
CONTACT = "hoitoi@example.com"


class Keys(Struct):
    private_pem: bytes
    public_pem: bytes
    for_browsers: str


def new_keys() -> Keys:
    from webpush.vapid import VAPID

    return Keys(*VAPID.generate_keys())


def seal(message: bytes, to: Subscription, keys: Keys, seconds: int, topic: str) -> Parcel:
    """The service keeps it for so many `seconds`, or until the next with the same `topic`.

    Raises `ValueError` if the device's keys are unfit.
    """
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    subscription = WebPushSubscription.model_validate(
        {"endpoint": to.endpoint, "keys": {"auth": to.auth, "p256dh": to.p256dh}}
    )
    signer = WebPush(keys.private_pem, keys.public_pem, CONTACT, ttl=seconds)
    sealed = signer.get(message, subscription)
    headers = {name: str(value) for name, value in sealed.headers.items()}
    # A table's id is its invitation, and the service can read the headers.
    headers["topic"] = hashlib.sha256((topic + to.auth).encode()).hexdigest()[:32]
    headers["urgency"] = "high"  # or a sleeping phone is left to sleep
    return Parcel(to.endpoint, headers, sealed.encrypted)

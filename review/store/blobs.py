"""Files kept under the SHA-256 of their bytes. A bundle is a manifest that names its files so."""

import hashlib
import json
from typing import Final

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from review.bundle import Bundle
from review.store.database import Damaged
from review.store.schema import blobs, removed_blobs

MANIFEST_FORMAT: Final = 1


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def put(connection: Connection, data: bytes) -> str:
    digest = digest_of(data)
    try:
        with connection.begin_nested():
            connection.execute(blobs.insert().values(digest=digest, data=data))
    except IntegrityError:
        get(connection, digest)  # It is there already, and must be whole to be shared.
    return digest


def get(connection: Connection, digest: str) -> bytes:
    data = connection.scalar(select(blobs.c.data).where(blobs.c.digest == digest))
    if not isinstance(data, bytes) or digest_of(data) != digest:
        raise Damaged
    return data


def put_bundle(connection: Connection, bundle: Bundle) -> str:
    manifest = {
        "format": MANIFEST_FORMAT,
        "kind": bundle.kind,
        "level": put(connection, bundle.level),
        "proof": put(connection, bundle.proof),
        "files": {name: put(connection, data) for name, data in sorted(bundle.files.items())},
    }
    return put(connection, json.dumps(manifest, sort_keys=True, separators=(",", ":")).encode())


def get_bundle(connection: Connection, digest: str) -> Bundle:
    manifest = json.loads(get(connection, digest))
    return Bundle(
        manifest["kind"],
        get(connection, manifest["level"]),
        get(connection, manifest["proof"]),
        {name: get(connection, file) for name, file in manifest["files"].items()},
    )


def was_removed(connection: Connection, digest: str) -> bool:
    query = select(removed_blobs).where(removed_blobs.c.digest == digest)
    return connection.execute(query).first() is not None


def mark_removed(connection: Connection, digest: str) -> None:
    if not was_removed(connection, digest):
        connection.execute(removed_blobs.insert().values(digest=digest))


def erase(connection: Connection, digest: str) -> None:
    mark_removed(connection, digest)
    connection.execute(blobs.delete().where(blobs.c.digest == digest))

"""Files attached to a conversation. The content is kept, so the original may move or change."""

import hashlib
import zlib
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from state.campaigns import StoredFile
from state.statements import Record
from state.store.database import Database
from state.store.schema.conversations import attachments, blobs


class Attachment(Record):
    name: str
    sha256: str
    kind: str
    outline: str
    sample: bool


@dataclass(frozen=True)
class Files:
    database: Database

    def keep(self, content: bytes) -> str:
        """Returns the hash by which it is found again."""
        sha256, packed = hashlib.sha256(content).hexdigest(), zlib.compress(content)
        with self.database.writing() as connection:
            if not connection.scalar(select(blobs.c.sha256).where(blobs.c.sha256 == sha256)):
                connection.execute(insert(blobs).values(sha256=sha256, zlib_content=packed))
        return sha256

    def attach(self, thread_id: str, name: str, content: bytes, *, kind: str, outline: str, sample: bool) -> None:
        """A file of the same name is replaced."""
        sha256 = self.keep(content)
        with self.database.writing() as connection:
            same_name = (attachments.c.thread_id == thread_id) & (attachments.c.name == name)
            connection.execute(delete(attachments).where(same_name))
            row = Attachment(name=name, sha256=sha256, kind=kind, outline=outline, sample=sample)
            connection.execute(insert(attachments).values(thread_id=thread_id, **row.model_dump()))

    def attached(self, thread_id: str) -> list[Attachment]:
        """Newest first."""
        query = select(*(attachments.c[name] for name in Attachment.model_fields))
        query = query.where(attachments.c.thread_id == thread_id).order_by(attachments.c.number.desc())
        with self.database.reading() as connection:
            return [Attachment(**row) for row in connection.execute(query).mappings()]

    def content(self, file: Attachment | StoredFile) -> bytes:
        with self.database.reading() as connection:
            packed = connection.execute(select(blobs.c.zlib_content).where(blobs.c.sha256 == file.sha256))
            return zlib.decompress(packed.scalar_one())

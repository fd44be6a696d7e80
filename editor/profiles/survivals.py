"""What Survivors keeps between runs: echoes, upgrades and the six leaderboards."""

import zlib
from datetime import UTC, datetime
from functools import partial
from typing import Final

from sqlalchemy import Connection, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from editor.profiles import rows, schema
from editor.profiles.desk import Visit, new_id
from editor.profiles.records import Score, Standing, Survival
from editor.profiles.runs import Runs
from review.store.database import Damaged
from review.text import storable
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.replay_json import dump_replay, parse_replay
from runtime.i18n import tr, trn
from runtime.items.inventory import Refusal
from runtime.levels.vocabulary import Pilot
from runtime.modes.survivors.ranking import Result, exclusion, standing_key
from runtime.modes.survivors.rules import preset_of
from runtime.modes.survivors.upgrades import Legacy, buy
from runtime.modes.survivors.vocabulary import Calling, Difficulty, Mode, Preset, Upgrade
from runtime.modes.survivors.wording import title_of

BOARD_SIZE: Final = 100
"""Entries kept on each board for people, and as many again for bots."""


class Survivals(Runs):
    def legacy(self, name: str) -> Legacy:
        with self._database.reading() as sql:
            return _legacy(sql, rows.find_profile(sql, name))

    def buy_upgrade(self, name: str, upgrade: Upgrade) -> Legacy:
        """Buys the next rank. A run under way keeps the ranks that it began with."""

        def work(visit: Visit) -> Legacy:
            old = _legacy(visit.sql, visit.id)
            if obstacle := old.obstacle(upgrade):
                raise Refusal(obstacle)
            new = buy(old, upgrade)
            _set_echoes(visit, new.echoes)
            row = {"profile_id": visit.id, "name": upgrade.value, "rank": new.rank(upgrade)}
            visit.sql.execute(insert(schema.upgrades).prefix_with("OR REPLACE"), row)
            visit.title = None
            return new

        return self._write(name, tr("Survivors upgrade: {name}", name=title_of(upgrade)), work)

    def is_surviving(self, name: str) -> bool:
        """Whether the profile is in a Survivors run, here or in another window."""
        with self._database.reading() as sql:
            return self._is_surviving(sql, rows.find_profile(sql, name))

    def begin_survival(self, name: str) -> Survival:
        """Reserves the profile, until `finish_survival` or `cancel_survival`."""
        id = new_id()
        self._recover_survivals()

        def work(visit: Visit) -> Survival:
            if self._is_surviving(visit.sql, visit.id):
                raise Refusal(tr("This profile is already in a Survivors run."))
            self._leases.take(id)
            row = {"id": id, "profile_id": visit.id, "banked": 0}
            visit.sql.execute(insert(schema.survivals), row)
            visit.title = None
            return Survival(id, visit.holdings.owner, dict(_legacy(visit.sql, visit.id).ranks))

        try:
            return self._write(name, tr("Began a Survivors run"), work)
        except BaseException:
            self._leases.release(id)
            raise

    def bank_echoes(self, run: Survival, so_far: int) -> None:
        """Saves a run's total so far against a crash. No echo is added twice."""
        work = partial(_bank, run, so_far)
        self._owe(partial(self._write, run.profile, "", work, repeatable=True))

    def cancel_survival(self, run: Survival) -> None:
        """Frees the profile. What was banked stays."""
        self._end(run, None)

    def finish_survival(self, run: Survival, result: Result) -> Standing:
        """Banks its echoes and ranks it, however it ended, and once however often it is called.

        If it raises for the file's sake, the result is kept, and stored as soon as it can be.
        """
        self._end(run, result)
        return self._standing(run.id, result, result.echoes)

    def enter_run(self, name: str, result: Result) -> Standing:
        """Ranks a run that was played elsewhere, such as a bot's. It earns no echoes."""

        def work(visit: Visit) -> str:
            same = schema.scores.c.replay == _packed(result.replay)
            id: str | None = visit.sql.scalar(select(schema.scores.c.id).where(same))
            if id is None:
                _enter(visit, id := new_id(), result)
            return id

        id = "" if exclusion(result) else self._write(name, "", work, repeatable=True)
        return self._standing(id, result, 0)

    def leaderboard(self, mode: Mode, difficulty: Difficulty) -> list[Score]:
        """Of every profile, the best first. Of two equal runs, the earlier leads."""
        with self._database.reading() as sql:
            return _board(sql, Mode(mode), Difficulty(difficulty))

    def replay_of(self, score_id: str) -> Replay:
        with self._database.reading() as sql:
            packed = sql.scalar(
                select(schema.scores.c.replay).where(schema.scores.c.id == score_id)
            )
            if packed is None:
                raise InputError(tr("That run is no longer on its leaderboard."))
            try:
                return parse_replay(zlib.decompress(packed))
            except (zlib.error, TypeError) as error:
                raise Damaged from error

    def _standing(self, id: str, result: Result, echoes: int) -> Standing:
        if reason := exclusion(result):
            return Standing(echoes, None, reason)
        for score in self.leaderboard(result.setup.mode, result.setup.difficulty):
            if score.id == id:
                return Standing(echoes, score.place)
        reason = tr("This run is not among the best {count}.", count=BOARD_SIZE)
        return Standing(echoes, None, reason)

    def _end(self, run: Survival, result: Result | None) -> None:
        def work(visit: Visit) -> None:
            _bank(run, result.echoes if result else 0, visit)
            if _drop(visit, run.id) is not None and result and not exclusion(result):
                _enter(visit, run.id, result)

        def end() -> None:
            self._write(run.profile, "", work, repeatable=True)
            self._leases.release(run.id)

        self._owe(end)

    def _is_surviving(self, sql: Connection, profile: int | None) -> bool:
        query = select(schema.survivals.c.id).where(schema.survivals.c.profile_id == profile)
        return any(map(self._leases.is_held, sql.scalars(query).all()))

    def _survival_ids(self, sql: Connection) -> list[str]:
        return list(sql.scalars(select(schema.survivals.c.id)))

    def _recover_survivals(self) -> None:
        def drop(id: str, visit: Visit) -> None:
            if banked := _drop(visit, id):
                visit.tell(
                    trn(
                        "Your Survivors run was interrupted. You keep {n} soul echo from it.",
                        "Your Survivors run was interrupted. You keep {n} soul echoes from it.",
                        banked,
                    )
                )

        self._pay_what_is_owed()
        query = select(schema.survivals.c.id, schema.profiles.c.name).join(schema.profiles)
        with self._database.reading() as sql:
            found = sql.execute(query).all()
        for id, name in found:
            if not self._leases.is_held(id):
                self._write(name, "", partial(drop, id), repeatable=True)


def _legacy(sql: Connection, profile: int | None) -> Legacy:
    echoes, upgrades = schema.echoes, schema.upgrades
    amount = sql.scalar(select(echoes.c.amount).where(echoes.c.profile_id == profile))
    bought = sql.execute(select(upgrades).where(upgrades.c.profile_id == profile)).all()
    try:
        return Legacy(int(amount or 0), {Upgrade(row.name): int(row.rank) for row in bought})
    except ValueError as error:
        raise Damaged from error


def _set_echoes(visit: Visit, amount: int) -> None:
    row = {"profile_id": visit.id, "amount": amount}
    visit.sql.execute(insert(schema.echoes).prefix_with("OR REPLACE"), row)


def _banked(visit: Visit, id: str) -> int | None:
    survivals = schema.survivals
    banked: int | None = visit.sql.scalar(select(survivals.c.banked).where(survivals.c.id == id))
    return banked


def _bank(run: Survival, so_far: int, visit: Visit) -> None:
    banked, survivals = _banked(visit, run.id), schema.survivals
    if banked is not None and so_far > banked:
        _set_echoes(visit, _legacy(visit.sql, visit.id).echoes + so_far - banked)
        visit.sql.execute(update(survivals).where(survivals.c.id == run.id).values(banked=so_far))


def _drop(visit: Visit, id: str) -> int | None:
    """Returns what the run had banked, or None if it was already over."""
    banked = _banked(visit, id)
    visit.sql.execute(delete(schema.survivals).where(schema.survivals.c.id == id))
    return banked


def _packed(replay: Replay) -> bytes:
    return zlib.compress(dump_replay(replay))


def _enter(visit: Visit, id: str, result: Result) -> None:
    setup, replay, is_bot = result.setup, result.replay, result.replay.pilot is Pilot.BOT
    row = {
        "id": id,
        "profile_id": visit.id,
        "mode": setup.mode.value,
        "difficulty": setup.difficulty.value,
        "calling": setup.calling.value,
        "preset": str(preset_of(result.rules)),
        "seed": str(replay.seed),
        "ticks": replay.ticks if result.ticks is None else result.ticks,
        "wave": result.wave,
        "level": result.level,
        "kills": result.kills,
        "at": datetime.now(UTC),
        "bot": storable(replay.bot or Pilot.BOT.value) if is_bot else None,
        "replay": _packed(replay),
    }
    visit.sql.execute(insert(schema.scores), row)
    # Counted apart, so that a batch of bots never costs a person their replay.
    board = _board(visit.sql, setup.mode, setup.difficulty)
    peers = [score.id for score in board if (score.bot is not None) == is_bot]
    visit.sql.execute(delete(schema.scores).where(schema.scores.c.id.in_(peers[BOARD_SIZE:])))


def _board(sql: Connection, mode: Mode, difficulty: Difficulty) -> list[Score]:
    scores = schema.scores
    query = (
        select(*(column for column in scores.c if column.name != "replay"), schema.profiles.c.name)
        .join(schema.profiles)
        .where(scores.c.mode == mode.value, scores.c.difficulty == difficulty.value)
        .order_by(scores.c.at)
    )
    try:
        found = sorted(sql.execute(query), key=lambda row: standing_key(mode, row.wave, row.ticks))
        return [
            Score(
                id=row.id,
                place=place,
                profile=row.name,
                calling=Calling(row.calling),
                preset=Preset(row.preset),
                seed=int(row.seed),
                ticks=row.ticks,
                wave=row.wave,
                level=row.level,
                kills=row.kills,
                at=row.at.replace(tzinfo=UTC),
                bot=row.bot,
            )
            for place, row in enumerate(found, start=1)
        ]
    except (ValueError, TypeError) as error:
        raise Damaged from error

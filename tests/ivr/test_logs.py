import asyncio
import io
import json
import logging
import threading

from ivr.logs import Fields, JsonFormatter, Outlet, about, current_call

HOSTILE = 'a "b"\ncall=forged \x1b[2J \udc80'


def logger_into(stream, **options):
    logger, outlet = logging.Logger("test"), Outlet(stream, **options)
    outlet.setFormatter(JsonFormatter())
    logger.addHandler(outlet)
    return logger, outlet


def lines(stream):
    return [json.loads(line) for line in stream.getvalue().splitlines()]


def test_fields_cannot_start_a_line_or_a_field():
    text = str(Fields({"heard": HOSTILE, "empty": "", "seconds": 0}))
    assert text == r'heard="a \"b\"\ncall=forged \u001b[2J \udc80" seconds=0'


def test_each_json_line_names_its_own_call():
    async def call(name):
        current_call.set(name)
        await asyncio.sleep(0)
        logger.info("in the task of %s", name)

    async def main():
        await asyncio.gather(call("a"), call("b"))
        logger.info("about no call")
        logger.info("from a callback", extra=about("c"))
        logger.info(Fields({"call": "d", "heard": HOSTILE, "confidence": 0.5}))
        logger.error("failed", exc_info=ValueError("two\nlines"), extra=about("e"))

    stream = io.BytesIO()
    logger, outlet = logger_into(stream)
    asyncio.run(main())
    outlet.close()
    written = lines(stream)
    assert [line["call"] for line in written] == ["a", "b", None, "c", "d", "e"]
    assert (written[4]["heard"], written[4]["confidence"]) == (HOSTILE, 0.5)
    assert (written[5]["level"], written[5]["traceback"]) == ("error", "ValueError: two\nlines")


def test_a_stuck_reader_blocks_nobody_and_the_loss_is_reported():
    class Stuck(io.BytesIO):
        def write(self, data):
            writing.set()
            freed.wait()
            return super().write(data)

    stream, writing, freed = Stuck(), threading.Event(), threading.Event()
    logger, outlet = logger_into(stream, most_lines=3)
    logger.info("0")
    writing.wait()
    for number in range(1, 10):
        logger.info("%d", number)
    freed.set()
    outlet.close()
    assert [line["message"] for line in lines(stream)] == ["0", "6 log lines could not be written", *"123"]


def test_a_full_disk_costs_only_the_lines_that_did_not_fit():
    class Filling(io.BytesIO):
        def write(self, data):
            if b"unlucky" in data:
                raise OSError("No space left on device")
            return super().write(data[:7])

    stream = Filling()
    logger, outlet = logger_into(stream)
    logger.info("unlucky")
    logger.info("lucky")
    outlet.close()
    assert [line["message"] for line in lines(stream)] == ["1 log lines could not be written", "lucky"]

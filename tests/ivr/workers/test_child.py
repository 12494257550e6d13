import asyncio

import numpy as np

from ivr.workers.child import Child


def test_arrays_of_any_size_cross_the_pipe_whole_and_in_order():
    rng = np.random.default_rng(0)
    arrays = [rng.random(size, np.float32) for size in (0, 10, 4096, 16_384, 16_385, 1_000_000)]
    arrays += [arrays[-1][::2], arrays[-1].reshape(1000, -1).T]

    async def there_and_back():
        async with Child.running("copy:copy") as child:
            return [await child.ask(arrays), await child.ask(arrays[::-1])]

    for sent, received in zip([arrays, arrays[::-1]], asyncio.run(there_and_back()), strict=True):
        assert all(np.array_equal(*pair) for pair in zip(sent, received, strict=True))

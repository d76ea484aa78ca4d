"""Our channel layers, used as Channels' manual uses any."""

import asyncio
from unittest.mock import Mock

import pytest
from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from channels_redis.pubsub import RedisPubSubChannelLayer

from realtime.hub import Hub
from runtime.layers.memory import MemoryLayer
from runtime.layers.redis import PREFIX, RedisLayer
from runtime.node import repeat
from runtime.pushes import Sender

pytestmark = pytest.mark.any_store


def run(test):
    async def bounded():
        async with asyncio.timeout(30):
            await test()

    asyncio.run(bounded())


async def member(layer, *groups):
    channel = await layer.new_channel()
    for group in groups:
        await layer.group_add(group, channel)
    while not getattr(layer, "connected", True):
        await asyncio.sleep(0.01)
    return channel


class Chat(AsyncJsonWebsocketConsumer):
    groups = ["room"]

    async def receive_json(self, content):
        await self.channel_layer.group_send("room", {"type": "chat.message", **content})

    async def chat_message(self, event):
        await self.send_json(event["text"])


@pytest.mark.parametrize("shared", [False, True])
def test_an_ordinary_consumer_works_and_leaves_nothing_behind(settings, request, shared):
    backend = {"BACKEND": "runtime.layers.memory.MemoryLayer"}
    if shared:
        url = request.getfixturevalue("redis").url
        backend = {"BACKEND": "runtime.layers.redis.RedisLayer", "CONFIG": {"url": url}}
    settings.CHANNEL_LAYERS = {"default": backend}

    async def test():
        layer, sockets = (
            get_channel_layer(),
            [WebsocketCommunicator(Chat.as_asgi(), "/") for _ in "ab"],
        )
        for socket in sockets:
            await socket.connect(10)
        await sockets[0].send_json_to({"text": "from a socket"})
        assert [await one.receive_json_from(10) for one in sockets] == ["from a socket"] * 2
        # As a view would: on another thread, and so on another event loop.
        message = {"type": "chat.message", "text": "from a view"}
        await asyncio.to_thread(async_to_sync(layer.group_send), "room", message)
        assert [await one.receive_json_from(10) for one in sockets] == ["from a view"] * 2
        for socket in sockets:
            assert await socket.receive_nothing()
            await socket.disconnect(timeout=10)
        assert (layer._members, layer._queues) == ({}, {})

    run(test)


def test_a_full_channel_drops_what_it_cannot_hold_and_a_bad_name_is_refused():
    async def test():
        layer = MemoryLayer(capacity=2)
        channel = await member(layer, "g")
        for number in range(3):
            await layer.group_send("g", {"n": number})
        assert [(await layer.receive(channel))["n"] for _ in range(2)] == [0, 1]
        await layer.send(channel, {"n": 3})
        assert await layer.receive(channel) == {"n": 3}
        with pytest.raises(TypeError, match="Group name"):
            await layer.group_send("no spaces", {})

    run(test)


def test_each_process_hears_each_message_once_in_order_until_it_leaves(redis):
    async def test():
        here, there = RedisLayer(redis.url), RedisLayer(redis.url)
        channels = {layer: await member(layer, "g", "end") for layer in (here, there)}
        for number in range(500):
            await here.group_send("g", {"n": number})
        for layer, channel in channels.items():
            assert [(await layer.receive(channel))["n"] for _ in range(500)] == list(range(500))
            await layer.group_discard("g", channel)
        await here.group_send("g", {"n": "unheard"})
        await here.send(channels[there], {"n": "direct"})
        assert await there.receive(channels[there]) == {"n": "direct"}
        await there.group_send("end", {})
        assert await here.receive(channels[here]) == {"group": "end"}

    run(test)


def test_channels_redis_and_ours_hear_each_other(redis):
    async def test():
        ours, stock = RedisLayer(redis.url), RedisPubSubChannelLayer([redis.url], prefix=PREFIX)
        theirs, mine = await member(stock, "to-stock"), await member(ours, "to-ours")
        await stock.group_send("to-ours", {"type": "a", "text": "é"})
        assert await ours.receive(mine) == {"type": "a", "text": "é", "group": "to-ours"}
        await ours.group_send("to-stock", {"type": "b"})
        assert (await stock.receive(theirs))["type"] == "b"
        await stock.flush()

    run(test)


def test_a_push_is_still_sent_once_the_loop_of_the_node_has_ended(monkeypatch):
    sender, sent = Sender(), []

    async def serve():
        running = asyncio.create_task(sender.run())
        await asyncio.sleep(0)
        running.cancel()

    async def group_send(group, _message):
        sent.append(group)

    asyncio.run(serve())
    monkeypatch.setattr(get_channel_layer(), "group_send", group_send)
    sender.take([{"group": "g"}])
    assert sent == ["g"]


def test_the_hub_joins_its_groups_again_after_the_layer_has_failed(monkeypatch):
    layer, hub, feed = MemoryLayer(), Hub(), Mock(groups=())
    monkeypatch.setattr("realtime.hub.get_channel_layer", lambda: layer)

    async def fail(channel):
        await hub.tuned()
        del layer.receive
        await layer.flush()
        raise ConnectionError

    async def run():
        layer.receive = fail
        hub.tune(feed, ["match.a"])
        listening = asyncio.create_task(repeat(0.01, hub.listen))
        async with asyncio.timeout(30):
            while not feed.hear.called:
                await asyncio.sleep(0.01)
                await layer.group_send("match.a", {"type": "match.changed"})
        listening.cancel()

    asyncio.run(run())
    feed.hear.assert_called_with({"type": "match.changed", "group": "match.a"})

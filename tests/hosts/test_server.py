"""Two clients and a spectator follow a whole game over the loopback, by `updates` alone."""

from contextlib import closing

import pytest
from remote import Client, Refused, Server

import bloodberets as bb

MISSIONS = ["ambush", "kourat_qadam"]


class Table:
    """A server, with a client for each side and one who watches."""

    def __init__(self, game):
        self.server = Server(game)
        self.players = [Client(side, self.server.port) for side in game.sides]
        self.spectator = Client("spectator", self.server.port)
        self.clients = [*self.players, self.spectator]
        self.catch_up()

    def close(self):
        for client in self.clients:
            client.leave()
        self.server.stop()

    @property
    def mover(self):
        """The client whose own view says that it is to act."""
        (mover,) = [client for client in self.players if client.is_to_act]
        return mover

    @property
    def waiter(self):
        (waiter,) = [client for client in self.players if not client.is_to_act]
        return waiter

    @property
    def is_over(self):
        return self.spectator.view["outcome"] is not None

    def catch_up(self):
        """Each client that is there asks for news, and must then know just what the server does."""
        for client in self.clients:
            if client.is_connected:
                client.catch_up()
                assert client.view == self.server.game.view(client.viewer)

    def check_logs(self):
        for client in self.clients:
            assert client.events == self.server.game.events(client.viewer)

    def play(self, decisions):
        for _ in range(decisions):
            if not self.is_over:
                self.mover.act(self.mover.choose())
                self.catch_up()
        self.check_logs()

    def play_to_a_slip(self):
        """Plays on until the mover has two actions that it can undo, and that look different."""
        while len(slips := self.mover.slips()) < 2:
            self.play(1)
        return slips[:2]

    def restart(self):
        """Stops the server, and starts another on its save."""
        self.close()
        self.server = Server(bb.Game.load(self.server.game.save()))
        for client in self.clients:
            client.connect(self.server.port)


@pytest.fixture(params=MISSIONS)
def new_table(request):
    with closing(Table(bb.Game(request.param, seed=7))) as table:
        yield table


@pytest.fixture(params=MISSIONS)
def table(request):
    """A table whose set-up is done."""
    with closing(Table(bb.Game(request.param, seed=7, quick_setup=True))) as table:
        yield table


def an_undo_that_all_see(table):
    slip, _ = table.play_to_a_slip()
    mover, before = table.mover, [list(client.events) for client in table.clients]
    mover.act(slip)
    table.catch_up()
    assert all(client.events != log for client, log in zip(table.clients, before, strict=True))
    mover.undo()
    table.catch_up()
    assert [client.events for client in table.clients] == before
    assert all(client.news["drop"] > 0 for client in table.clients)


def another_action_while_two_are_away(table, restart):
    slip, second_thought = table.play_to_a_slip()
    mover, away = table.mover, [table.waiter, table.spectator]
    mover.act(slip)
    table.catch_up()
    stale = table.spectator.events[-1]
    for client in away:
        client.leave()
    mover.undo()
    mover.act(second_thought)
    if restart:
        table.restart()
    for client in away:
        client.connect(table.server.port)
    table.catch_up()
    table.check_logs()
    assert table.spectator.events[-1] != stale
    # They mend their logs, and are not sent the game anew.
    assert all(client.news["drop"] > 0 and client.news["start"] is None for client in away)


def a_long_absence(table):
    table.spectator.leave()
    for _ in range(20):
        table.mover.act(table.mover.choose())
        table.catch_up()
    table.spectator.connect(table.server.port)
    table.catch_up()
    table.check_logs()
    assert (table.spectator.news["drop"], table.spectator.news["start"]) == (0, None)


def a_client_that_has_lost_all(table):
    waiter = table.waiter
    waiter.leave()
    waiter.forget()
    waiter.connect(table.server.port)
    table.catch_up()
    assert waiter.news["events"] == table.server.game.events(waiter.viewer)


def a_restart(table):
    table.restart()
    table.catch_up()
    for client in table.clients:
        assert (client.news["start"], client.news["drop"], client.news["events"]) == (None, 0, [])


def test_a_whole_game_through_undo_reconnection_and_restart(new_table):
    table = new_table
    an_undo_that_all_see(table)
    table.play(20)
    another_action_while_two_are_away(table, restart=False)
    a_long_absence(table)
    a_client_that_has_lost_all(table)
    a_restart(table)
    table.play(100)
    # By now the fight is on.
    assert any(event["type"] == "rolled" for event in table.spectator.events[-60:])
    an_undo_that_all_see(table)
    another_action_while_two_are_away(table, restart=True)
    assert not table.is_over

    table.play(3000)
    outcome = table.server.game.outcome
    for client in table.clients:
        assert client.view["outcome"] == {"winner": outcome.winner, "reason": outcome.reason}
        assert not client.is_to_act


def test_only_the_side_to_act_may_act_or_undo(table):
    slip, _ = table.play_to_a_slip()
    table.mover.act(slip)
    table.catch_up()
    action, before = table.mover.choose(), table.server.game.checksum
    assert table.server.game.can_undo
    for client in [table.waiter, table.spectator]:
        with pytest.raises(Refused, match="not_your_turn"):
            client.act(action)
        with pytest.raises(Refused, match="not_your_turn"):
            client.undo()
    with pytest.raises(Refused, match="malformed"):
        table.mover.act({"type": "win"})
    assert table.server.game.checksum == before


def test_a_client_previews_on_its_copy_as_the_server_would(table):
    game = table.server.game
    while not game.reachable():
        table.play(1)
    for client in table.clients:
        copy = client.copy()
        assert copy.view(client.viewer) == client.view
        assert copy.reachable(viewer=client.viewer) == game.reachable(viewer=client.viewer)
        assert copy.history() == []
        assert copy.seed != game.seed

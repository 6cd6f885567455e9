"""A small game server and its client. They talk in lines of JSON, on the loopback."""

import copy
import json
import socket
import socketserver
import threading

import bloodberets as bb

LOOPBACK = "127.0.0.1"


class Refused(Exception):
    """The server has refused a request, with this code."""


class Connection(socketserver.StreamRequestHandler):
    """One client. Its first line is its seat, which a real server would make it prove."""

    def handle(self):
        viewer = json.loads(self.rfile.readline())
        for line in self.rfile:
            try:
                reply = {"answer": self.server.answer(viewer, **json.loads(line))}
            except bb.Error as error:
                reply = {"refused": error.code}
            self.wfile.write(json.dumps(reply).encode() + b"\n")


class Server(socketserver.ThreadingTCPServer):
    """Keeps the one true game, on a port that the system picks."""

    def __init__(self, game):
        super().__init__((LOOPBACK, 0), Connection)
        self.game = game
        self.port = self.server_address[1]
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        """Returns once its clients have left."""
        self.shutdown()
        self.server_close()

    def answer(self, viewer, request, argument):
        with self._lock:
            if request == "updates":
                return self.game.updates(viewer, argument)
            if request == "copy":
                return self.game.save(viewer=viewer)
            if viewer != self.game.to_act:
                raise bb.Error("it is not yours to act", "not_your_turn")
            if request == "undo":
                self.game.undo()
            else:
                self.game.apply(argument)
            # The mover too learns what happened from `updates`.
            return None


def patch(view, events):
    """Applies the events' changes to a view."""
    for change in (change for event in events for change in event["changes"]):
        assert change["op"] == "replace"
        parent, *parts = view, *change["path"].split("/")[1:]
        for part in parts[:-1]:
            parent = parent[int(part) if isinstance(parent, list) else part]
        last = int(parts[-1]) if isinstance(parent, list) else parts[-1]
        parent[last] = copy.deepcopy(change["value"])


class Client:
    """Knows a game from `updates` alone. `news` is the last answer."""

    def __init__(self, viewer, port):
        self.viewer = viewer
        self._agent = bb.Agent("scripted", seed=1)
        self._stream = None
        self.forget()
        self.connect(port)

    def forget(self):
        self.news, self.view, self.events = {"cursor": None}, None, []
        self._start = None

    def connect(self, port):
        self.leave()
        with socket.create_connection((LOOPBACK, port), timeout=60) as connection:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # The connection lasts until its stream is closed too.
            self._stream = connection.makefile("rw", encoding="utf-8")
        self._send(self.viewer)

    def leave(self):
        if self._stream:
            self._stream.close()
        self._stream = None

    @property
    def is_connected(self):
        return self._stream is not None

    @property
    def is_to_act(self):
        return self.view["to_act"] == self.viewer

    def catch_up(self):
        news = self.news = self._ask("updates", self.news["cursor"])
        if news["start"] is not None:
            self._start, self.events = news["start"], []
        if news["start"] is not None or news["drop"]:
            # A change cannot be taken back, so the view is built again from the start.
            self.events = self.events[: len(self.events) - news["drop"]]
            self.view = copy.deepcopy(self._start)
            patch(self.view, self.events)
        self.events = self.events + news["events"]
        patch(self.view, news["events"])

    def copy(self):
        """A game of its own, to preview on."""
        return bb.Game.load(self._ask("copy"))

    def choose(self):
        return self._agent.choose(self.copy())

    def slips(self):
        """A few actions that could be undone, and that each look different to an onlooker."""
        game = self.copy()
        found, seen = [], [game.events("spectator")]
        for action in game.legal_actions()[:4]:
            trial = game.copy()
            trial.apply(action)
            if trial.can_undo and trial.events("spectator") not in seen:
                found.append(action)
                seen.append(trial.events("spectator"))
        return found

    def act(self, action):
        self._ask("act", action)

    def undo(self):
        self._ask("undo")

    def _send(self, message):
        self._stream.write(json.dumps(message) + "\n")
        self._stream.flush()

    def _ask(self, request, argument=None):
        self._send({"request": request, "argument": argument})
        reply = json.loads(self._stream.readline())
        if "refused" in reply:
            raise Refused(reply["refused"])
        return reply["answer"]

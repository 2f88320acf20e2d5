"""A club night at a running server, through the API."""

from tests.running_server import eventually, play_to_the_end

QUICK = {"game": "nimmt", "size": 2, "options": {"rounds": 1}}


class ClubNight:
    def __init__(self, organiser, id):
        self.organiser = organiser
        self.id = id
        self.path = f"/app/evenings/{id}"
        self.people = {}  # by number

    @classmethod
    def open(cls, organiser, programme, names=(), **more):
        answer = organiser.post("/app/evenings", name="Friday", programme=programme, **more)
        assert answer.status_code == 200, answer.text
        night = cls(organiser, answer.json()["id"])
        for name in names:
            night.check_in(name)
        return night

    def check_in(self, name):
        player = self.organiser.server.player(name)
        self.people[self.act("check-in", by=player)["me"]] = player
        return player

    def ask(self, action, by=None, **body):
        return (by or self.organiser).post(f"{self.path}/{action}", **body)

    def act(self, action, **more):
        answer = self.ask(action, **more)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def look(self, by=None):
        return (by or self.organiser).get(self.path).json()

    def start(self, round):
        """Each table's id, with its people in the order of their seats."""
        self.act("draw", round=round)
        return self.tables(self.act("start", round=round))

    def tables(self, report=None):
        return {
            group["table"]: [self.people[each] for each in group["seats"] if each in self.people]
            for group in (report or self.look())["current"]["groups"]
        }

    def play_round(self, round):
        for table, players in self.start(round).items():
            play_to_the_end(table, *players)
        return self.after_round(round)

    def after_round(self, round):
        eventually(lambda: len(self.look()["ended"]) == round)
        return self.look()

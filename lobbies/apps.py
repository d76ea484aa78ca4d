from django.apps import AppConfig


class LobbiesConfig(AppConfig):
    name = "lobbies"

    def ready(self) -> None:
        from lobbies import departures
        from players.departures import erasing, withdrawing

        withdrawing.connect(departures.withdraw)
        erasing.connect(departures.erase)

from django.apps import AppConfig


class LobbiesConfig(AppConfig):
    name = "lobbies"

    def ready(self) -> None:
        from lobbies import departures, verbs
        from players.departures import erasing, withdrawing
        from players.verbs import renamed

        withdrawing.connect(departures.withdraw)
        erasing.connect(departures.erase)
        renamed.connect(verbs.show_new_name)

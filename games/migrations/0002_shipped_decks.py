from django.db import migrations

# Spelled out, so that a later change to the rules cannot change what this migration does.
CATS = {"3": 5, "4": 5, "5": 5}
DECKS = [
    (
        "carrefour",
        "default",
        "Default",
        {
            "capital": dict.fromkeys("ABCDEFGHIJKLMNOPQRSTUVWXYZ*", 1),
            "small": {
                **dict.fromkeys("bdfghjkpqvwxyz", 1),
                **dict(
                    zip("eairstnolucm?", (14, 10, 8, 7, 7, 6, 5, 5, 4, 4, 2, 2, 8), strict=True)
                ),
            },
        },
    ),
    (
        "chabyrinthe",
        "default",
        "Default",
        {
            "gutter": {
                "elbow": 8,
                "straight": 6,
                "tee": 4,
                "double_elbow": 3,
                "bridge": 3,
                "cross": 2,
            },
            "cat": CATS,
        },
    ),
    (
        "chabyrinthe",
        "long",
        "Long",
        {"gutter": {"elbow": 12, "straight": 8, "tee": 6}, "cat": CATS},
    ),
]


def add_decks(apps, schema_editor):
    decks = apps.get_model("games", "Deck").objects.using(schema_editor.connection.alias)
    for game, slug, name, cards in DECKS:
        decks.get_or_create(
            game=game, slug=slug, defaults={"name": name, "cards": cards, "stand_in": True}
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(add_decks, migrations.RunPython.noop)]

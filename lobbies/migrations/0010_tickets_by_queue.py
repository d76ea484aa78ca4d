from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_occasions"),
        ("lobbies", "0009_coach"),
        ("players", "0014_pushes"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="ticket",
            index=models.Index(
                condition=models.Q(("status", "waiting")),
                fields=["game", "seats", "turn_seconds"],
                name="tickets_by_queue",
            ),
        ),
    ]

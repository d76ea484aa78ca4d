from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_list_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="ended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("rank", None)), fields=["player", "match"], name="seats_in_play"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False)),
                fields=["player", "ended_at"],
                name="seats_ended",
            ),
        ),
    ]

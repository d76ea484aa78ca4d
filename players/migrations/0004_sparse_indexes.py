from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0003_shipped_name_filter"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="leaving_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("banned_at__isnull", False)),
                fields=["banned_at"],
                name="players_banned",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("leaving_at__isnull", False)),
                fields=["leaving_at"],
                name="players_leaving",
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobbies", "0008_tournaments"),
    ]

    operations = [
        migrations.AddField(
            model_name="lobby",
            name="coach",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]

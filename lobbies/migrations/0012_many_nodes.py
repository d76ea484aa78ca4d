from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobbies", "0011_list_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="presence",
            name="sockets",
            field=models.PositiveIntegerField(db_default=1, default=1),
        ),
        migrations.AddField(
            model_name="presence",
            name="subscriptions",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0016_tournaments"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="player",
            name="players_unindexed",
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(
                    models.Func(
                        "indexed_name",
                        "name",
                        arg_joiner=" = ",
                        output_field=models.BooleanField(),
                        template="CASE WHEN %(expressions)s THEN 0 ELSE 1 END = 1",
                    )
                ),
                fields=["created_at"],
                name="players_unindexed",
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0015_history"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="report",
            name="one_open_report_a_cause",
        ),
        migrations.AddField(
            model_name="delivery",
            name="tournament",
            field=models.CharField(max_length=24, null=True),
        ),
        migrations.AddField(
            model_name="notice",
            name="tournament",
            field=models.CharField(max_length=24, null=True),
        ),
        migrations.AddField(
            model_name="report",
            name="tournament",
            field=models.CharField(blank=True, db_default="", default="", max_length=24),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "open")),
                fields=("reporter", "player", "reason", "match", "tournament"),
                name="one_open_report_a_cause",
            ),
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models

import api_schema.wire


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_occasions"),
        ("lobbies", "0006_pushes"),
        ("players", "0014_pushes"),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("won", "Won"),
                            ("drawn", "Drawn"),
                            ("lost", "Lost"),
                            ("resigned", "Resigned"),
                            ("expired", "Expired"),
                            ("aborted", "Aborted"),
                        ],
                        max_length=8,
                    ),
                ),
                ("score", models.IntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("merit", models.BigIntegerField(null=True)),
                (
                    "id",
                    models.CharField(
                        default=api_schema.wire.new_id,
                        editable=False,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("day", models.DateField()),
                ("seed", models.CharField(max_length=64)),
                ("seats", models.PositiveSmallIntegerField()),
                ("options", models.JSONField()),
                ("cards", models.JSONField()),
                ("lexicon_version", models.CharField(max_length=16)),
                ("bot_due_at", models.DateTimeField(default=api_schema.wire.now, null=True)),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.deck",
                    ),
                ),
                (
                    "errata",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.errata",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyAttempt",
            fields=[
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("won", "Won"),
                            ("drawn", "Drawn"),
                            ("lost", "Lost"),
                            ("resigned", "Resigned"),
                            ("expired", "Expired"),
                            ("aborted", "Aborted"),
                        ],
                        max_length=8,
                    ),
                ),
                ("score", models.IntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("merit", models.BigIntegerField(null=True)),
                (
                    "id",
                    models.CharField(
                        default=api_schema.wire.new_id,
                        editable=False,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("ranked", models.BooleanField()),
                ("started_at", models.DateTimeField(default=api_schema.wire.now)),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="daily_attempts",
                        to="players.player",
                    ),
                ),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="lobbies.dailydeal",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="dailydeal",
            index=models.Index(
                condition=models.Q(("bot_due_at__isnull", False)),
                fields=["bot_due_at"],
                name="daily_bots_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="dailydeal",
            constraint=models.UniqueConstraint(fields=("day", "game"), name="one_deal_a_day"),
        ),
        migrations.AddIndex(
            model_name="dailyattempt",
            index=models.Index(fields=["deal", "merit", "id"], name="daily_ranking"),
        ),
        migrations.AddIndex(
            model_name="dailyattempt",
            index=models.Index(
                condition=models.Q(("ranked", True), ("verdict", "")),
                fields=["deal"],
                name="daily_unsettled",
            ),
        ),
        migrations.AddConstraint(
            model_name="dailyattempt",
            constraint=models.UniqueConstraint(
                fields=("player", "deal", "ranked"), name="one_attempt_a_deal"
            ),
        ),
    ]

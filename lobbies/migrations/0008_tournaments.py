import django.db.models.deletion
from django.db import migrations, models

import api_schema.wire


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_history"),
        ("lobbies", "0007_daily_deals"),
        ("players", "0016_tournaments"),
    ]

    operations = [
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("withdrawn", "Withdrawn"),
                            ("removed", "Removed"),
                        ],
                        default="active",
                        max_length=12,
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(null=True)),
                ("missed", models.PositiveSmallIntegerField(default=0)),
                ("rank", models.PositiveSmallIntegerField(null=True)),
                ("joined_at", models.DateTimeField(default=api_schema.wire.now)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="entries",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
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
                ("code", models.CharField(max_length=8, unique=True)),
                ("name", models.CharField(max_length=40)),
                ("game", models.CharField(max_length=32)),
                (
                    "format",
                    models.CharField(
                        choices=[("swiss", "Swiss"), ("round_robin", "Round Robin")], max_length=12
                    ),
                ),
                ("preset", models.CharField(blank=True, max_length=32)),
                ("options", models.JSONField()),
                ("turn_seconds", models.PositiveIntegerField()),
                ("break_seconds", models.PositiveIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                        ],
                        default="open",
                        max_length=8,
                    ),
                ),
                ("cancelled", models.BooleanField(default=False)),
                ("round", models.PositiveSmallIntegerField(default=0)),
                ("rounds", models.PositiveSmallIntegerField(null=True)),
                ("next_round_at", models.DateTimeField(null=True)),
                ("retry_at", models.DateTimeField(null=True)),
                ("version", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(db_index=True, default=api_schema.wire.now)),
                ("changed_at", models.DateTimeField(default=api_schema.wire.now)),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("table", models.PositiveSmallIntegerField()),
                ("called", models.BooleanField(default=False)),
                (
                    "result",
                    models.CharField(
                        choices=[
                            ("played", "Played"),
                            ("forfeit", "Forfeit"),
                            ("bye", "Bye"),
                            ("unplayed", "Unplayed"),
                        ],
                        max_length=8,
                        null=True,
                    ),
                ),
                ("first_halves", models.PositiveSmallIntegerField(default=0)),
                ("second_halves", models.PositiveSmallIntegerField(default=0)),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="lobbies.entrant",
                    ),
                ),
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
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="lobbies.entrant",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pairings",
                        to="lobbies.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="entrant",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entrants",
                to="lobbies.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("next_round_at__isnull", False)),
                fields=["next_round_at"],
                name="tournaments_between_rounds",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["status", "changed_at"], name="tournaments_by_status"),
        ),
        migrations.AddIndex(
            model_name="pairing",
            index=models.Index(
                condition=models.Q(("result", None)),
                fields=["tournament"],
                name="pairings_undecided",
            ),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.UniqueConstraint(
                fields=("tournament", "round", "table"), name="one_pairing_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "player"), name="one_entry_a_player"
            ),
        ),
    ]

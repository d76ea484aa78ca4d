import django.db.models.deletion
from django.db import migrations, models

import api_schema.wire


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_history"),
    ]

    operations = [
        migrations.CreateModel(
            name="Analysis",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="analysis",
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("asked_at", models.DateTimeField(default=api_schema.wire.now)),
                ("due_at", models.DateTimeField(default=api_schema.wire.now, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("review", models.TextField(default="")),
            ],
            options={
                "verbose_name_plural": "analyses",
            },
        ),
        migrations.CreateModel(
            name="Hint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("action", models.TextField()),
                ("reason_en", models.TextField()),
                ("reason_fr", models.TextField()),
            ],
        ),
        migrations.AddIndex(
            model_name="analysis",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["due_at"],
                name="analyses_due",
            ),
        ),
        migrations.AddField(
            model_name="hint",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hints",
                to="games.match",
            ),
        ),
        migrations.AddConstraint(
            model_name="hint",
            constraint=models.UniqueConstraint(
                fields=("match", "version"), name="one_hint_a_version"
            ),
        ),
    ]

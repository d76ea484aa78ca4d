from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_pushes"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="coach",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="occasion",
            field=models.CharField(max_length=16, null=True),
        ),
        migrations.CreateModel(
            name="Seal",
            fields=[
                ("commitment", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("day", models.DateField()),
                ("made_at", models.DateTimeField()),
            ],
        ),
    ]

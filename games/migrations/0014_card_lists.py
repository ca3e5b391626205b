"""Adds the table in which games share their cards."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0013_matching_slot")]

    operations = [
        migrations.CreateModel(
            "CardList",
            [
                ("digest", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("labels", models.JSONField()),
            ],
        ),
        migrations.AddField(
            "game",
            "card_list",
            models.ForeignKey("games.CardList", models.PROTECT, null=True, related_name="games"),
        ),
    ]

"""Drops each game's own copy of its cards, and indexes a school's games by their time."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0015_share_cards")]

    operations = [
        migrations.RemoveField("game", "cards"),
        migrations.AlterField(
            "game", "card_list", models.ForeignKey("games.CardList", models.PROTECT, related_name="games")
        ),
        migrations.AddIndex(
            "game",
            models.Index(
                fields=["school", "created_at"],
                condition=models.Q(school__isnull=False),
                name="games_of_school",
            ),
        ),
    ]

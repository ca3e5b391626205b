"""Renames a game's `lane` to `matching_slot` in Python alone. Its column and its constraint stay."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_departed_staffs_links")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveConstraint("game", "one_public_game_a_lane"),
                migrations.RenameField("game", "lane", "matching_slot"),
                migrations.AlterField(
                    "game",
                    "matching_slot",
                    models.PositiveIntegerField(db_column="lane", db_default=0, default=0),
                ),
                migrations.AddConstraint(
                    "game",
                    models.UniqueConstraint(
                        condition=models.Q(("seats_wanted__isnull", False)),
                        fields=("kind", "seats_wanted", "rules_version", "matching_slot"),
                        name="one_public_game_a_lane",
                    ),
                ),
            ]
        )
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("schools", "0008_renewed_cards"),
    ]

    operations = [
        migrations.AddField(
            model_name="schoolclass",
            name="totals_up_to",
            field=models.PositiveSmallIntegerField(db_default=20, default=20),
        ),
    ]

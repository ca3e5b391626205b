from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0010_protection"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="totals_up_to",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The largest total that they are taught. It overrides a class's.",
                null=True,
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0008_seats_in_order")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="inherited",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A guest played it, so it makes its child no friends.",
            ),
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_clock_watch"),
    ]

    operations = [
        migrations.AddField(
            model_name="passwordreset",
            name="mailed",
            field=models.BooleanField(
                db_default=False, default=False, help_text="If not, an operator gave it."
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="email_status",
            field=models.CharField(
                choices=[("doubtful", "Doubtful"), ("given", "Given"), ("verified", "Verified")],
                db_default="doubtful",
                default="doubtful",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="protected",
            field=models.BooleanField(
                db_default=True,
                default=True,
                help_text="Whether an account's grave changes need a confirmation.",
            ),
        ),
        migrations.CreateModel(
            name="OwnerCode",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="codes",
                        to="accounts.player",
                    ),
                ),
            ],
        ),
        migrations.RunSQL(
            [
                "UPDATE accounts_player SET protected = TRUE WHERE type = 'account'",
                # They may have gone to an address that nobody has verified.
                "DELETE FROM accounts_passwordreset",
            ],
            migrations.RunSQL.noop,
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("oidc", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="identity",
            name="email_verified",
            field=models.BooleanField(db_default=False, default=False, help_text="As the provider says."),
        ),
        migrations.AlterField(
            model_name="identity",
            name="email",
            field=models.CharField(blank=True, help_text="Its address at the provider.", max_length=254),
        ),
    ]

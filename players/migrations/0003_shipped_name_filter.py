"""A first French and English filter, model-labelled, for admins to edit.

Words that are also given names or everyday words in the other language are left out.
"""

from django.db import migrations

WORDS = {
    "anywhere": """
        branleur branleuse bougnoul connard connasse couille enculé enfoiré merde pédophile
        pétasse pouffiasse putain salaud salope tarlouze youpin
        asshole bastard bitch blowjob bullshit cocksucker cunt dickhead dildo faggot fuck hitler
        nigger paedophile porno shithead wanker whore
    """,
    "word": """
        bâtard bâtarde bite bites chier con conne cons cul fdp gouine négresse nègre nique niquer
        ntm pd pédé pute putes sexe tapette violeur
        anal anus arse ass boobs chink cock fag kkk nazi nazis nigga penis piss porn pussy rapist
        sex shit shits slut tits twat vagina
    """,
    "allowed": "scunthorpe salopette merdeka swanker",
}


def ship(apps, schema_editor):
    filtered = apps.get_model("players", "FilteredWord")
    filtered.objects.bulk_create(
        filtered(word=word, rule=rule) for rule, words in WORDS.items() for word in words.split()
    )


class Migration(migrations.Migration):
    dependencies = [("players", "0002_accounts_safety_push")]
    operations = [migrations.RunPython(ship, migrations.RunPython.noop)]

"""The names by which players see each other."""

import itertools
import json

import pytest
from django.utils import translation

from accounts import aliases
from accounts.models import Player
from tests.caller import PASSWORD, Caller, play_out, seated

FRENCH = {"headers": {"Accept-Language": "fr"}}
PAIRS = {"memory": {"pairs": 2}}


def names(caller, game, path="", **options):
    return [seat["name"] for seat in caller.get(f"/games/{game['id']}{path}", **options)["seats"]]


def test_a_child_and_a_stranger_are_aliases_to_each_other_while_a_family_has_names(ann):
    mum = Caller.account("mum", display_name="Mum")
    sam, lou = mum.child("Sam"), mum.child("Lou")
    game = seated([ann, sam, lou, mum], **PAIRS)
    assert names(sam, game) == [ann.player["alias"], "Sam", "Lou", "Mum"]
    assert names(ann, game) == ["Ann", *(each.player["alias"] for each in (sam, lou, mum))]
    assert names(mum, game) == [ann.player["alias"], "Sam", "Lou", "Mum"]


def all_read_by(reader, game):
    """The text of everything that names the others at a game that is over."""
    paths = [f"/games/{game['id']}{tail}" for tail in ("", "/events", "/replay", "/replay/frames")]
    paths += ["/games", "/games?invited=true", "/me/inbox", "/me/playmates", "/me/blocks", "/me/export"]
    return json.dumps([reader.get(path) for path in paths])


def make(kind, name):
    return Caller.account(name, display_name=name) if kind == "account" else Caller.guest(display_name=name)


@pytest.mark.parametrize("kinds", list(itertools.product(["guest", "account"], repeat=2)), ids="-".join)
def test_typed_words_pass_between_strangers_only_if_both_sat_down_as_accounts(db, kinds):
    host, joiner = make(kinds[0], "HOST-name"), make(kinds[1], "JOINER-name")
    game = host.create("war", seat_count=3, local_players=["HOST-local"], seed="HOST-seed")
    joiner.join(game), host.post(f"/games/{game['id']}/resign")
    host.create("war", invited_ids=[joiner.id])

    def passed():
        read = all_read_by(joiner, game)
        return [word in read for word in ("HOST-name", "HOST-local", "HOST-seed")] + [
            "JOINER" in all_read_by(host, game)
        ]

    expected = [kinds == ("account", "account")] * 4
    assert passed() == expected
    for caller in (host, joiner):
        if caller.player["type"] == "guest":
            caller.put("/me/credentials", {"username": caller.id, "password": PASSWORD})
    assert passed() == expected
    host.put(f"/me/blocks/{joiner.id}"), joiner.put(f"/me/blocks/{host.id}")
    assert passed() == expected


def test_a_guest_who_becomes_an_account_is_named_in_new_games_but_not_by_what_a_rematch_copies(ann):
    pat = Caller.account("pat", display_name="Pat")
    old = ann.create("war", seat_count=3, local_players=["Little brother"])
    pat.join(old), ann.post(f"/games/{old['id']}/resign")
    ann.put("/me/credentials", {"username": "ann", "password": PASSWORD})
    ann.post(f"/games/{old['id']}/rematch")
    assert names(pat, pat.post(f"/games/{old['id']}/rematch"))[:2] == [ann.player["alias"], "Kitten 2"]
    assert names(pat, seated([ann, pat])) == ["Ann", "Pat"]
    assert [each["name"] for each in pat.pages("/me/playmates")] == ["Ann"]


def test_a_guest_who_becomes_a_child_is_named_to_the_new_family_alone(ann, ben):
    mum = Caller.account("mum")
    game = seated([ann, ben])
    mum.post("/me/children", {"guest_token": ann.token})
    assert names(ann, game) == names(mum, game) == ["Ann", ben.player["alias"]]
    assert names(ben, game) == [ann.player["alias"], "Ben"]


def test_a_new_name_reaches_only_new_games(db):
    ann, ben, nameless = make("account", "Ann"), make("account", "Ben"), Caller.account("nameless")
    old = play_out(seated([ann, ben, nameless], **PAIRS), ann, ben, nameless)
    for caller in ann, nameless:
        caller.patch("/me", {"display_name": "Write to me"})
    assert names(ben, old) == names(ben, old, "/replay") == ["Ann", "Ben", nameless.player["alias"]]
    assert names(ann, old)[0] == names(ben, seated([ann, ben]))[0] == "Write to me"


def test_a_name_that_a_teacher_corrects_is_corrected_in_old_games(school):
    ali, zoe = school.pupil("Aly"), school.pupil("Zoé")
    game = seated([ali, zoe])
    school.teacher.patch(f"/pupils/{ali.id}", {"first_name": "Ali"})
    assert names(zoe, game) == names(school.teacher, game) == ["Ali", "Zoé"]


def test_a_name_that_a_teacher_corrects_is_corrected_for_a_friend_in_another_class(school):
    ali, zoe = school.pupil("Aly"), school.pupil("Zoé", room=school.add_class("Year 3"))
    seated([ali, zoe])
    school.teacher.patch(f"/pupils/{ali.id}", {"first_name": "Ali"})
    assert zoe.pages("/me/playmates") == [{"player_id": ali.id, "name": "Ali", "relation": "friend"}]


def test_a_child_reads_a_seed_that_the_server_or_the_family_chose(ann):
    mum = Caller.account("mum")
    sam = mum.child("Sam")
    games = [seated([host, sam], seed=seed, **PAIRS) for host, seed in [(ann, "1"), (mum, "2"), (ann, "")]]
    for game in games:
        sam.post(f"/games/{game['id']}/resign")
    seeds = [sam.get(f"/games/{game['id']}/replay").get("seed") for game in games]
    assert seeds == [None, "2", ann.get(f"/games/{games[2]['id']}/replay")["seed"]]


def test_generated_names_come_in_the_readers_language(db):
    guest = Caller.guest()
    Player.objects.filter(pk=guest.id).update(alias="Eager Caracal 13")
    game = guest.create(local_players=[""], bots=["easy"])
    assert names(guest, game) == ["Eager Caracal 13", "Kitten 2", "Robo Cat 3"]
    assert names(guest, game, **FRENCH) == ["Caracal Enthousiaste 13", "Chaton 2", "Robochat 3"]
    assert guest.get("/me", **FRENCH)["alias"] == "Caracal Enthousiaste 13"
    spanish = names(guest, game, headers={"Accept-Language": "es"})
    assert spanish == ["Caracal Entusiasta 13", "Gatito 2", "Robogato 3"]


@pytest.mark.parametrize("language", ["es", "fr"])
def test_every_alias_is_translated_and_stays_different(language):
    english = {f"{one} {cat} 2" for one in aliases.ADJECTIVES.split() for cat in aliases.CATS.split()}
    with translation.override(language):
        assert len(set(map(aliases.translated, english)) - english) == len(english)

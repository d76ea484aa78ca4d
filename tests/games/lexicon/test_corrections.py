from games.lexicon import french
from games.lexicon.corrections import Corrections


def corrected(**corrections):
    return french.load(corrections=Corrections(**corrections))


def test_an_added_word_can_be_spelt_letter_by_letter():
    lexicon = corrected(added=("wagzou",))
    assert lexicon.readings("wagz?u") == ("wagzou",)
    assert lexicon.next_letters("wag") == french.load().next_letters("wag") + "z"
    assert lexicon.next_letters("?agzo") == "u"
    assert lexicon.next_letters("wagzou") == ""
    assert lexicon.kinship("wagzou", "wagzou") is not None
    assert lexicon.kinship("wagzou", "wagon") is None


def test_an_added_word_is_the_least_frequent_reading():
    assert corrected(added=("manaer",)).readings("man?er")[-1] == "manaer"


def test_a_removed_word_is_gone_from_every_answer():
    lexicon = corrected(removed=("chevaux",))
    assert lexicon.readings("chevau?") == ()
    assert "x" not in lexicon.next_letters("chevau")
    assert lexicon.kinship("cheval", "chevaux") is None
    assert set(french.load().vocabulary("c", 3000)) - set(lexicon.vocabulary("c", 3000)) == {
        "chevaux"
    }


def test_removing_a_word_keeps_the_longer_ones():
    lexicon = corrected(removed=("wagon",))
    assert lexicon.next_letters("wago") == "n"
    assert lexicon.readings("wagons") == ("wagons",)


def test_a_start_that_led_only_to_removed_words_leads_nowhere():
    assert "y" in french.load().next_letters("rall")
    assert "y" not in corrected(removed=("rallye", "rallyes")).next_letters("rall")


def test_removing_wins_over_adding():
    assert "z" not in corrected(added=("zzyx",), removed=("zzyx",)).next_letters("z")


def test_a_joined_pair_holds_for_its_inflections_only():
    lexicon = corrected(joined=(("poule", "poulie"),))
    assert "admin" in lexicon.kinship("poulie", "poule").en
    assert "admin" in lexicon.kinship("poules", "poulies").en
    assert lexicon.kinship("poulailler", "poulie") is None


def test_an_added_word_can_be_joined():
    lexicon = corrected(added=("chatounet",), joined=(("chatounet", "chat"),))
    assert lexicon.kinship("chats", "chatounet") is not None


def test_a_split_pair_holds_for_its_inflections_only():
    lexicon = corrected(split=(("fleur", "floral"),))
    assert lexicon.kinship("floral", "fleur") is None
    assert lexicon.kinship("fleurs", "floraux") is None
    assert lexicon.kinship("fleur", "fleuriste") is not None


def test_splitting_two_forms_of_a_lemma_leaves_its_other_forms():
    lexicon = corrected(split=(("manger", "mangeons"),))
    assert lexicon.kinship("mangeons", "manger") is None
    assert lexicon.kinship("mangez", "manger") is not None


def test_splitting_wins_over_joining():
    lexicon = corrected(joined=(("poule", "poulie"),), split=(("poulie", "poule"),))
    assert lexicon.kinship("poule", "poulie") is None


def test_a_word_cannot_be_split_from_itself():
    assert corrected(split=(("chat", "chat"),)).kinship("chat", "chat") is not None


def test_corrections_that_are_not_folded_words_change_nothing():
    lexicon = corrected(added=("", "z?", "É"), removed=("",), joined=(("\ud800", "chat"),))
    assert lexicon.next_letters("z") == french.load().next_letters("z")
    assert lexicon.readings("") == ()


def test_corrections_leave_other_matches_alone():
    corrected(added=("wagzou",), removed=("chat",))
    assert french.load().readings("wagzou") == ()
    assert french.load().readings("chat") == ("chat",)

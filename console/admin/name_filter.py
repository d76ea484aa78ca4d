from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from api_schema.wire import MAX_NAME
from console import audit
from console.deeds import deletion
from console.desks import Desk
from console.listing import choice, equal
from console.markup import LookUp
from games.rules.words import fold
from players import name_filter
from players.models import FilteredWord


class FilteredWordForm(forms.ModelForm):  # type: ignore[type-arg]
    why = audit.why_field()

    class Meta:
        model = FilteredWord
        fields = ["word", "rule"]

    def clean_word(self) -> str:
        if not (word := " ".join(fold(self.cleaned_data["word"]).split())):
            raise forms.ValidationError("This is blank.")
        return word


@admin.register(FilteredWord)
class NameFilterDesk(Desk):
    heading = "Name filter"
    form = FilteredWordForm
    deeds = [deletion(FilteredWord, "New names are no longer checked against this line.")]
    list_display = ["word", "rule"]
    list_filter = [choice("rule", equal("rule", FilteredWord.Rule.values))]
    ordering = ["word"]
    search_fields = ["word"]

    def found(self, request: HttpRequest, typed: str) -> Q:
        return Q(word__contains=fold(typed)) | Q(word__icontains=typed)

    def look_up(self, typed: str) -> LookUp:
        question = LookUp("Try a name", typed)
        if not typed:
            return question
        lines = FilteredWord.objects.values_list("word", "rule")
        if word := name_filter.offence(typed[:MAX_NAME], lines):
            return question._replace(answer=f"“{typed}” is refused: it holds “{word}”.")
        return question._replace(answer=f"“{typed}” is allowed.")

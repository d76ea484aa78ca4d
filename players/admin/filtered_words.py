from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from api_schema.wire import MAX_NAME
from players import name_filter
from players.models import FilteredWord
from players.name_index import fold
from runtime.admin.actions import deletion
from runtime.admin.base import LookUp, LookUpAdmin
from runtime.admin.lists import choice, equal


class FilteredWordForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_word(self) -> str:
        if not (word := " ".join(fold(self.cleaned_data["word"]).split())):
            raise forms.ValidationError("This is blank.")
        return word


@admin.register(FilteredWord)
class FilteredWordAdmin(LookUpAdmin):
    heading = "Name filter"
    question = "Try a name"
    form = FilteredWordForm
    fields = ["word", "rule"]
    actions = [deletion("New names are no longer checked against this line.")]
    list_display = ["word", "rule"]
    list_filter = [choice("rule", equal("rule", FilteredWord.Rule.values))]
    ordering = ["word"]
    search_fields = ["word"]

    def search(self, request: HttpRequest, typed: str) -> Q:
        return Q(word__contains=fold(typed)) | Q(word__icontains=typed)

    def look_up(self, typed: str) -> LookUp:
        lines = FilteredWord.objects.values_list("word", "rule")
        if word := name_filter.offence(typed[:MAX_NAME], lines):
            return LookUp(f"“{typed}” is refused: it holds “{word}”.")
        return LookUp(f"“{typed}” is allowed.")

from django.urls import URLPattern, path, re_path

from web import views

routes: list[URLPattern] = [
    path("", views.page),
    re_path(r"^(?:new|quick|lobby|match|replay)/[\w-]+/?\Z", views.page),
    re_path(r"^invite/(?P<code>[^/]+)/?\Z", views.invite),
]

from django.urls import path, re_path

from web import views

urlpatterns = [
    path("", views.page, name="home"),
    re_path(r"^(?:account|friends|tournaments)/?\Z", views.page),
    re_path(r"^(?:new|quick|lobby|match|replay|lesson|together)/[\w-]+/?\Z", views.page),
    re_path(r"^(?:friends|player|leaderboard|daily|tournaments?)(?:/[\w-]+){1,2}/?\Z", views.page),
    re_path(
        r"^account/(?:sign-in|register|recover|security|devices|notifications|privacy|back)/?\Z",
        views.page,
    ),
    re_path(r"^invite/(?P<code>[^/]+)/?\Z", views.invite, name="invite"),
]

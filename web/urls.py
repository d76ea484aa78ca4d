from django.urls import path, re_path

from web import files, views

urlpatterns = [
    path("", views.page, name="home"),
    path("client/<slug:release_id>/<path:name>", files.file),
    path("client/release", files.release_id),
    path("client/app", files.app_id),
    path("manifest.webmanifest", files.manifest, name="manifest"),
    path("worker.js", files.worker),
    re_path(r"^(?:account|blocked|friends|tournaments)/?\Z", views.page),
    re_path(
        r"^(?:new|quick|lobby|match|replay|lesson|together|friend|challenge|projector)/[\w-]+/?\Z",
        views.page,
    ),
    re_path(r"^(?:player|leaderboard|daily|tournaments?)(?:/[\w-]+){1,2}/?\Z", views.page),
    re_path(
        r"^account/(?:sign-in|register|recover|security|devices|notifications|privacy|back)/?\Z",
        views.page,
    ),
    re_path(r"^invite/(?P<code>[^/]+)/?\Z", views.invite, name="invite"),
]

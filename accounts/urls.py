from django.urls import path, re_path

from accounts.views import (
    blocks,
    config,
    deletion_page,
    email_pages,
    friends,
    home,
    me,
    qr,
    relations,
    reports,
)

urlpatterns = [
    path("auth/register", me.Register.as_view(), name="auth-register"),
    path("config", config.Config.as_view(), name="config"),
    path("friends", friends.Friends.as_view(), name="friend-list"),
    path("friends/<id:player_id>", friends.OneFriend.as_view(), name="friend-detail"),
    path("me", me.Me.as_view(), name="me"),
    path("me/blocks", blocks.Blocks.as_view(), name="block-list"),
    path("me/blocks/<id:player_id>", blocks.OneBlock.as_view(), name="block-detail"),
    path("me/export", me.MyExport.as_view(), name="me-export"),
    path("me/friend-code", friends.FriendCode.as_view(), name="me-friend-code"),
    path("me/home", home.MyHome.as_view(), name="me-home"),
    path(
        "players/<id:player_id>/relation",
        relations.PlayerRelation.as_view(),
        name="player-relation",
    ),
    path("qr", qr.Qr.as_view(), name="qr-code"),
    path("reports", reports.Reports.as_view(), name="report-list"),
]

# Outside the API's prefix.
pages = [
    re_path(r"^account/delete/?\Z", deletion_page.DeleteAccount.as_view(), name="account-delete"),
    path(
        "account/delete/with/<int:provider_id>",
        deletion_page.ToProvider.as_view(),
        name="account-delete-provider",
    ),
    path(
        "account/delete/callback",
        deletion_page.FromProvider.as_view(),
        name="account-delete-callback",
    ),
    path("account/delete/<token>", deletion_page.DeleteByLink.as_view(), name="delete_account"),
    path("account/email/<token>", email_pages.ConfirmEmail.as_view(), name="confirm_email"),
    re_path(
        r"^account/reset/?\Z",
        email_pages.ForgottenPassword.as_view(),
        name="account-forgotten-password",
    ),
    path("account/reset/<token>", email_pages.ResetPassword.as_view(), name="reset_password"),
]

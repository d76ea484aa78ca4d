from django.urls import path

from players.views import email, identities, recovery

urlpatterns = [
    path("auth/oidc", identities.Oidc.as_view(), name="auth-oidc"),
    path("auth/oidc/<slug:provider>", identities.ProviderPage.as_view(), name="auth-oidc-page"),
    path("auth/recover", recovery.Recover.as_view(), name="auth-recover"),
    path("auth/email/confirm", email.ConfirmEmail.as_view(), name="auth-email-confirm"),
    path("auth/password-reset", email.AskForReset.as_view(), name="auth-reset"),
    path("auth/password-reset/confirm", email.Reset.as_view(), name="auth-reset-confirm"),
    path("me/sign-in", identities.Status.as_view(), name="me-sign-in"),
    path("me/identities", identities.Identities.as_view(), name="identity-list"),
    path(
        "me/identities/<id:identity_id>", identities.OneIdentity.as_view(), name="identity-detail"
    ),
    path("me/recovery-code", recovery.MyCode.as_view(), name="me-recovery-code"),
    path("me/email", email.MyEmail.as_view(), name="me-email"),
]

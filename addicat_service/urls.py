"""The top of the URL tree."""

from django.contrib import admin
from django.urls import include, path

from addicat_service.api import server
from addicat_service.operations import admin_sign_in
from addicat_service.web import files, spare_keys, views

admin.site.site_header = admin.site.site_title = "Addi Cat's"
admin.site.login_form = admin_sign_in.SignInForm

urlpatterns = [
    path("api/v1/", include("addicat_service.api.urls")),
    path("api/schema", server.SchemaView.as_view(), name="schema"),
    path("api/docs", server.DocsView.as_view(), name="docs"),
    path("", views.page),
    path("worker.js", views.worker),
    path("static/web/<str:name>", files.file),
    path("languages/<slug:language>.json", views.messages),
    path("spare-keys", spare_keys.spare_keys),
    path("sign-in/<slug:provider>", views.provider_return),
    path("admin/", admin.site.urls),
]

handler400 = "addicat_service.api.core.problems.bad_request"
handler404 = "addicat_service.api.core.problems.not_found"
handler500 = "addicat_service.api.core.problems.server_error"

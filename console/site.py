from django.contrib import admin


class Console(admin.AdminSite):
    site_header = site_title = "Tablée"

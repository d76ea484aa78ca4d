from players.views import auth, me

routes = [*auth.routes, *me.routes]

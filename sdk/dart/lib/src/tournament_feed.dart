import 'feeds.dart';
import 'generated/api.dart';
import 'generated/types.dart';
import 'scope.dart';
import 'watched.dart';

final class TournamentFeed extends Feed {
  TournamentFeed(TournamentView first) : tournament = Watched(first), super(first.id);

  final Watched<TournamentView> tournament;

  @override
  SubscribeMessage get subscription => SubscribeMessage(id: id, tournament: id);

  @override
  UnsubscribeMessage get unsubscription => UnsubscribeMessage(tournament: id);

  @override
  void hear(ServerMessage message, Scope socket) {
    if (message is TournamentMessage && message.tournament.id == id) tournament.value = message.tournament;
  }

  @override
  Future<void> poll(Api api, int round) async => tournament.value = await api.getTournament(id);
}

import 'generated/api.dart';
import 'generated/exceptions.dart';
import 'generated/types.dart';
import 'scope.dart';
import 'settings.dart';
import 'socket.dart';

/// One thing that is followed, by socket or by polling, for all the live objects that show it.
abstract class Feed {
  Feed(this.id);

  final String id;

  /// Ends when nobody follows it any more, or at an [error].
  final scope = Scope();
  TableeException? error;
  var users = 0;
  var presence = false;

  /// Its `id` is the feed's, so that a refusal says which feed it is about.
  SubscribeMessage get subscription;

  UnsubscribeMessage get unsubscription;

  /// Hears every message. [socket] ends with the socket that brought it.
  void hear(ServerMessage message, Scope socket);

  /// [round] counts the polls since the last that failed.
  Future<void> poll(Api api, int round);
}

/// What the client follows.
final class Feeds {
  final _feeds = <String, Feed>{};
  Socket? _socket;

  Feed? operator [](String id) => _feeds[id];

  /// Gives the feed that already has this id, if there is one.
  F follow<F extends Feed>(F fresh, {bool presence = false}) {
    final feed = (_feeds[fresh.id] ??= fresh) as F;
    feed
      ..users += 1
      ..presence |= presence;
    if (feed == fresh || presence) subscribe(feed);
    return feed;
  }

  void release(Feed feed) {
    if (--feed.users > 0 || feed.scope.isCancelled) return;
    drop(feed);
    _socket?.send(feed.unsubscription);
  }

  void subscribe(Feed feed) {
    if (!feed.scope.isCancelled) _socket?.send(feed.subscription);
  }

  void drop(Feed feed, [TableeException? error]) {
    if (feed.scope.isCancelled) return;
    _feeds.remove(feed.id);
    feed
      ..error = error
      ..scope.cancel();
  }

  void dropAll([TableeException? error]) => [..._feeds.values].forEach((feed) => drop(feed, error));

  void useSocket(Socket socket) {
    _socket = socket;
    _feeds.values.forEach(subscribe);
  }

  void hear(ServerMessage message) {
    final socket = _socket?.scope;
    if (socket == null) return;
    if (message is! ErrorMessage) return _feeds.values.forEach((one) => one.hear(message, socket));
    final feed = _feeds[message.match ?? message.lobby ?? message.tournament ?? message.id];
    if (feed == null) return;
    final error = TableeException.fromJson(message.toJson());
    if (!error.isPassing) return drop(feed, error);
    socket.launch(() async {
      await socket.wait(Duration(seconds: error.retryAfter ?? 1));
      subscribe(feed);
    });
  }

  Future<void> poll(Api api, int round) async {
    for (final feed in [..._feeds.values]) {
      try {
        if (!feed.scope.isCancelled) await feed.poll(api, round);
      } on TableeException catch (error) {
        if (error.isPassing || error.shutsOut) rethrow;
        drop(feed, error);
      }
    }
  }
}

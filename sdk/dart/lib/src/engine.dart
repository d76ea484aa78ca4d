import 'account.dart';
import 'call.dart';
import 'connection.dart';
import 'feeds.dart';
import 'generated/api.dart';
import 'generated/types.dart';
import 'match_feed.dart';
import 'moves.dart';
import 'requests.dart';
import 'scope.dart';
import 'server_clock.dart';
import 'settings.dart';
import 'store.dart';
import 'timing.dart';

/// The parts of a client, joined up. `Tablee` and the live objects are its public face.
final class Engine {
  Engine(this.settings, this._store, this.clock) {
    start().ignore();
  }

  final Settings settings;
  final Store _store;
  final ServerClock clock;

  final _scope = Scope();
  final feeds = Feeds();
  late final _pauses = Pauses(settings.timing);
  late final Account account = Account(_store, beforeSignIn: _admit, onChange: _useToken);
  late final requests = Requests(settings, account, clock, _pauses);
  late final moves = Moves(_scope, _store, requests, onFrame: offer);
  late final connection = Connection(_scope, settings, requests, feeds, clock, _pauses);
  late final Api api = apiWith(null);
  Future<void>? _started;

  /// Reads the store, once. A phone's secure storage can fail while it is locked, so a failure is
  /// not kept.
  Future<void> start() =>
      _started ??= _restore().onError<Object>((error, trace) {
        _started = null;
        Error.throwWithStackTrace(error, trace);
      });

  Api apiWith(String? bearer) => Api(
    <T>(Call<T> call) => perform(() async {
      await start();
      return requests.send(call, _scope, Patience.usual, bearer: bearer);
    }),
  );

  /// Does what the app asked, and gives a cancellation its public name.
  Future<T> perform<T>(Future<T> Function() work) async {
    if (_scope.isCancelled) throw settings.closed;
    try {
      return await work();
    } on Cancelled {
      throw _scope.isCancelled ? settings.closed : settings.signedOut;
    }
  }

  Future<void> untilNextPoll() => perform(() => _pauses.pause(_scope, settings.timing.pollEvery));

  void offer(Frame frame) {
    if (feeds[frame.match] case final MatchFeed feed) feed.offer(frame);
  }

  void close() {
    _scope.cancel();
    feeds.dropAll();
    connection.close();
    settings.transport.close();
  }

  Future<void> _restore() async {
    await account.restore();
    if (account.token != null) await moves.resume();
    connection.useToken(account.token);
  }

  Future<void> _admit(String player) => moves.keepOnly((move) => move.player == player);

  Future<void> _useToken() async {
    connection.useToken(account.token);
    if (account.token != null) return;
    feeds.dropAll(settings.signedOut);
    await moves.keepOnly((_) => false);
  }
}

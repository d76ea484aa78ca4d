import 'dart:async';

import 'connection.dart';
import 'engine.dart';
import 'feeds.dart';
import 'generated/exceptions.dart';
import 'generated/types.dart';
import 'home_feed.dart';
import 'lobby_feed.dart';
import 'match_feed.dart';
import 'scope.dart';
import 'tournament_feed.dart';
import 'watched.dart';

/// Something that keeps itself up to date until it is closed.
sealed class Live {
  Live(this._engine, this._feed) : _scope = _feed.scope.child() {
    _changesWith(_engine.connection.state.changes);
    _scope.onCancel(() {
      if (error != null) _changes.add(null);
      _changes.close();
    });
  }

  final Engine _engine;
  final Feed _feed;
  final Scope _scope;
  final _changes = StreamController<void>.broadcast();
  var _closed = false;

  ConnectionStatus get state => _engine.connection.state.value;

  /// Set when the player may no longer see it. Its streams then end.
  TableeException? get error => _feed.error;

  /// Has an event whenever a getter has a new value: give it to a `StreamBuilder`.
  Stream<void> get changes => _changes.stream;

  void close() {
    if (_closed) return;
    _closed = true;
    _scope.cancel();
    _engine.feeds.release(_feed);
  }

  void _changesWith(Stream<Object?> source) => _scope.listen(source, (_) => _changes.add(null));

  /// A copy that ends with this object, while the feed may go on for another.
  Watched<T> _copyOf<T>(Watched<T> source) {
    final copy = Watched(source.value);
    _scope
      ..listen(source.changes, (value) => copy.value = value)
      ..onCancel(copy.close);
    _changesWith(copy.changes);
    return copy;
  }
}

final class LiveMatch extends Live {
  LiveMatch._(Engine engine, this._match) : super(engine, _match) {
    _enqueue(frame);
    _scope
      ..listen(_match.shown.stream, (shown) {
        if (shown.rewound) _rewinds.add(shown.frame);
        _enqueue(shown.frame);
        _changes.add(null);
      })
      ..onCancel(_queue.close)
      ..onCancel(_rewinds.close);
    _changesWith(_match.deadline.changes);
    _changesWith(_engine.moves.unanswered.changes);
  }

  final MatchFeed _match;
  final _queue = StreamController<({Frame frame, int rewinds})>();
  final _rewinds = StreamController<Frame>.broadcast();

  String get id => _match.id;

  /// The latest frame: what to draw.
  Frame get frame => _match.frame;

  /// What to animate: the frame that was current when the match was opened, then each later one,
  /// with no gap and none twice. It takes one listener, and frames wait while that is busy.
  /// It ends after the frame that has an outcome, or at an [error], or on [close].
  late final Stream<Frame> frames = _queue.stream
      .where((queued) => !_closed && queued.rewinds == _match.rewinds)
      .map((queued) => queued.frame);

  /// The server lost the last moves, and went back to this frame. It is also the next of [frames].
  Stream<Frame> get rewinds => _rewinds.stream;

  /// The action that waits for the server's answer, even if an earlier run of the app played it.
  Action? get pending =>
      _engine.moves.unanswered.value.where((move) => move.match == id).lastOrNull?.request.action;

  /// When the turn ends. After an outage, it can be later than the frame's own.
  DateTime? get deadline => _match.deadline.value;

  /// By the server's clock. Null if no clock is running.
  Duration? timeLeft() {
    final left = deadline?.difference(_engine.clock.now());
    return left != null && left.isNegative ? Duration.zero : left;
  }

  /// Plays an action [on] the frame that the player saw, by default the latest, and gives the next
  /// frame. It tries until the server answers, even after [close], and acts once.
  Future<Frame> play(Action action, {Frame? on}) =>
      _engine.perform(() => _engine.moves.play(action, on ?? frame));

  /// Asks the coach what to play. It fails with `stale_version` if the match has moved on.
  Future<Hint> hint({Frame? on}) {
    final seen = on ?? frame;
    return _engine.api.takeHint(id, body: HintRequest(version: seen.version, stamp: seen.stamp));
  }

  Future<Frame> resign() async {
    final last = await _engine.api.resign(id);
    _engine.offer(last);
    return last;
  }

  void _enqueue(Frame frame) {
    if (_queue.isClosed) return;
    _queue.add((frame: frame, rewinds: _match.rewinds));
    if (frame.outcome != null) _queue.close();
  }
}

final class LiveLobby extends Live {
  LiveLobby._(Engine engine, LobbyFeed feed) : super(engine, feed) {
    _lobby = _copyOf(feed.lobby);
  }

  late final Watched<Lobby> _lobby;

  Lobby get value => _lobby.value;

  /// The current lobby, then each change.
  Stream<Lobby> get values => _lobby.values;

  /// Waits until a match is being played here, and opens it. Throws the [error], if one comes.
  Future<LiveMatch> match({bool presence = false}) async {
    final dealt = await values.firstWhere(
      (lobby) => lobby.status == 'playing' && lobby.match != null,
      orElse: () => throw error ?? _engine.settings.closed,
    );
    return _engine.openMatch(dealt.match!, presence: presence);
  }
}

final class LiveTournament extends Live {
  LiveTournament._(Engine engine, TournamentFeed feed) : super(engine, feed) {
    _tournament = _copyOf(feed.tournament);
  }

  late final Watched<TournamentView> _tournament;

  TournamentView get value => _tournament.value;

  /// The current tournament, then each change.
  Stream<TournamentView> get values => _tournament.values;

  /// Waits until the player has a match to play, and opens it. Null when the tournament is over.
  /// Throws the [error], if one comes.
  Future<LiveMatch?> match({bool presence = false}) async {
    String? ended;
    while (true) {
      final now = await values.firstWhere(
        (one) => one.status == 'finished' || !{null, ended}.contains(one.you?.match),
        orElse: () => throw error ?? _engine.settings.closed,
      );
      if (now.status == 'finished') return null;
      final match = await _engine.openMatch(now.you!.match!, presence: presence);
      if (match.frame.outcome == null) return match;
      // A tournament learns of the end of a match a moment after its players.
      ended = match.id;
      match.close();
    }
  }
}

final class LiveHome extends Live {
  LiveHome._(Engine engine, HomeFeed feed) : super(engine, feed) {
    _home = _copyOf(feed.home);
  }

  late final Watched<Home> _home;

  Home get value => _home.value;

  /// The current home screen, then each change.
  Stream<Home> get values => _home.values;
}

extension Opening on Engine {
  Future<LiveMatch> openMatch(String id, {bool presence = false}) async {
    final feed = MatchFeed(await api.getFrame(id), feeds);
    return LiveMatch._(this, feeds.follow(feed, presence: presence));
  }

  Future<LiveLobby> openLobby(String id, {bool presence = false}) async =>
      LiveLobby._(this, feeds.follow(LobbyFeed(await api.getLobby(id)), presence: presence));

  Future<LiveTournament> openTournament(String id) async =>
      LiveTournament._(this, feeds.follow(TournamentFeed(await api.getTournament(id))));

  Future<LiveHome> openHome() async =>
      LiveHome._(this, feeds.follow(HomeFeed(await api.getHome(), feeds, requests)));
}

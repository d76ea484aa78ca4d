import 'call.dart';
import 'connection.dart';
import 'engine.dart';
import 'generated/api.dart';
import 'generated/exceptions.dart';
import 'generated/types.dart';
import 'live.dart';
import 'narrator.dart';
import 'platform/io_transport.dart' if (dart.library.js_interop) 'platform/web_transport.dart';
import 'scope.dart';
import 'server_clock.dart';
import 'settings.dart';
import 'store.dart';
import 'timing.dart';
import 'transport.dart';

/// One player's connection to a Tablée server. Keep one for the life of the app.
final class Tablee {
  /// [url] is the server's address, such as `https://play.example.org`. [store] keeps the token and
  /// the unanswered moves while the app is not running. [language] is `en` or `fr`, for errors and
  /// [texts]. [clock] is the device's, and may be wrong.
  Tablee(
    String url, {
    Store? store,
    String language = 'en',
    String? appId,
    String? appVersion,
    Transport? transport,
    Timing timing = const Timing(),
    DateTime Function() clock = DateTime.now,
  }) : _engine = Engine(
         Settings(
           origin: _origin(url),
           language: language,
           appId: appId,
           appVersion: appVersion,
           transport: transport ?? platformTransport(),
           timing: timing,
         ),
         store ?? MemoryStore(),
         ServerClock(clock),
       );

  final Engine _engine;
  final _signingIn = Lock();

  /// Every route. One that signs in or out also changes this client's token.
  Api get api => _engine.api;

  /// The routes with another bearer, such as a server key. They never change this client's token.
  Api apiWith(String bearer) => _engine.apiWith(bearer);

  ConnectionStatus get state => _engine.connection.state.value;

  /// The current [state], then each change.
  Stream<ConnectionStatus> get states => _engine.connection.state.values;

  /// Why the state is [ConnectionStatus.refused].
  TableeException? get refusal => _engine.connection.refusal;

  /// Every message of the socket, such as notices, emotes and presence. Polling brings none.
  Stream<ServerMessage> get messages => _engine.connection.messages.stream;

  /// Whether there is a token. It needs no network.
  Future<bool> isSignedIn() async {
    await _engine.start();
    return _engine.account.token != null;
  }

  /// The player whose token is stored, or null if there is none or it was revoked.
  Future<Profile?> restore() async {
    try {
      return await isSignedIn() ? await api.getMe() : null;
    } on UnauthenticatedException {
      return null;
    }
  }

  /// The player whose token is stored, or else a new guest.
  Future<Profile> signInAsGuest([String? name]) => _signingIn.run(
    () async => await restore() ?? (await api.createGuest(body: NewGuest(name: name))).player,
  );

  /// Opens a lobby, fills it with bots and starts: `playBot(NewCarrefourLobby())`.
  Future<LiveMatch> playBot(NewLobby terms, {String level = 'easy'}) async {
    var lobby = await api.createLobby(terms);
    for (var free = lobby.seats - lobby.members.length; free > 0; free--) {
      lobby = await api.addBot(lobby.id, NewBot(level: level));
    }
    return match(lobby.match ?? (await api.startMatch(lobby.id)).match);
  }

  /// With [presence], [messages] also says who is connected.
  Future<LiveMatch> match(String id, {bool presence = false}) =>
      _engine.openMatch(id, presence: presence);

  Future<LiveLobby> lobby(String id, {bool presence = false}) =>
      _engine.openLobby(id, presence: presence);

  Future<LiveTournament> tournament(String id) => _engine.openTournament(id);

  /// The first screen. Every move of the player's matches changes it, so close it when it is hidden.
  Future<LiveHome> home() => _engine.openHome();

  /// The review of a finished match. It asks each second, until the server has worked it out.
  Future<Analysis> analysis(String id) async {
    while (true) {
      final analysis = await api.getAnalysis(id);
      if (analysis.status != 'pending') return analysis;
      await _engine.untilNextPoll();
    }
  }

  /// Fetches the sentences for events and outcomes. Keep the result.
  Future<Narrator> texts() async => Narrator(await api.getTexts());

  /// The server's time.
  DateTime now() => _engine.clock.now();

  /// Call it when the app leaves the screen. Unanswered moves are still sent.
  void sleep() => _engine.connection.sleep();

  /// Call it when the app comes back, or when the network changes.
  void wake() => _engine.connection.wake();

  /// Stops every timer, request and socket. The token and the unanswered moves stay in the store.
  void close() => _engine.close();
}

String _origin(String url) {
  final parsed = Uri.tryParse(url.trim());
  if (parsed == null || !{'http', 'https'}.contains(parsed.scheme) || parsed.host.isEmpty) {
    throw ArgumentError.value(url, 'url', 'It must start with https:// or http://');
  }
  return '$parsed'.replaceFirst(RegExp('($apiRoot)?/*\$'), '');
}

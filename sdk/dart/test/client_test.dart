// What the conformance suite does not reach, on the fake server and with the default waits.
import 'dart:async';
import 'dart:convert';

import 'package:tablee/fake.dart';
import 'package:tablee/src/generated/samples.dart';
import 'package:tablee/tablee.dart';

import 'harness.dart';

class Server extends FakeServer {
  Server() : super(clock: testTime);

  Future<ApiResponse>? Function(ApiRequest) intercept = (_) => null;
  var blocksSockets = false;
  final heard = <ClientMessage>[];

  /// The sockets that nothing reaches any more are those below this number.
  var sockets = 0, deadSockets = 0;

  @override
  Future<ApiResponse> send(ApiRequest request, Future<void> over) {
    final answer = intercept(request);
    if (answer != null) requests.add(request);
    return answer ?? super.send(request, over);
  }

  @override
  Stream<String> connect(Uri url, Stream<String> outgoing) {
    final number = sockets++;
    if (blocksSockets) return Stream.error(const SocketClosed(1006));
    String note(String text) {
      heard.add(ClientMessage.fromJson(jsonDecode(text) as Map<String, Object?>));
      return text;
    }

    return super.connect(url, outgoing.map(note)).where((_) => number >= deadSockets);
  }
}

class FragileStore implements Store {
  final values = <String, String>{};
  var locked = false;

  Map<String, String> get _open => locked ? throw StateError('Locked') : values;

  @override
  Future<String?> read(String key) async => _open[key];

  @override
  Future<void> write(String key, String value) async => _open[key] = value;

  @override
  Future<void> delete(String key) async => _open.remove(key);
}

class Phone {
  final server = Server();
  final store = FragileStore();
  var skew = const Duration(days: -3);
  late var tablee = launch();

  Tablee launch() => Tablee(
    'HTTP://fake/api/v1/',
    store: store,
    appId: 'kittens',
    appVersion: '1.2.0',
    transport: server,
    clock: () => testTime().add(skew),
  );

  List<ApiRequest> sent(String operation) => [
    ...server.requests.where((request) => request.operation == operation),
  ];

  int keys(String operation) =>
      {for (final request in sent(operation)) request.headers['Idempotency-Key']!}.length;
}

Future<void> Function() signedIn(Future<void> Function(Phone, Tablee, Server) test) => () async {
  final phone = Phone();
  await phone.tablee.signInAsGuest('Zoé');
  await pass();
  expect(phone.tablee.state, ConnectionStatus.online);
  await test(phone, phone.tablee, phone.server);
  phone.tablee.close();
};

List<T> collect<T>(Stream<T> stream) {
  final values = <T>[];
  stream.listen(values.add);
  return values;
}

Future<ApiResponse> answer(
  Object body, [
  int status = 200,
  Map<String, String> headers = const {},
]) => Future.value(ApiResponse(status, jsonEncode(body), headers));

Future<void> main() => runTests({...matches, ...moves, ...connection, ...calls, ...screens});

final matches = {
  'every moment is a match whose frames come in order': signedIn((_, tablee, server) async {
    check(server.moments.length > 10);
    for (final name in server.moments) {
      final match = await tablee.match(name);
      final recorded = [match.frame];
      for (var next = server.step(name); next != null; next = server.step(name)) {
        recorded.add(next);
      }
      expect(await match.frames.take(recorded.length).toList(), recorded);
      expect(match.frame, recorded.last);
      match.close();
    }
  }),
  'a match against a bot is played to its end': signedIn((_, tablee, _) async {
    for (final terms in const [NewCarrefourLobby(), NewChabyrintheLobby()]) {
      final match = await tablee.playBot(terms);
      await for (final frame in match.frames) {
        if (frame.legal.isNotEmpty) await match.play(frame.legal.first, on: frame);
      }
      expect([match.frame.game, match.frame.status], [terms.game, 'finished']);
    }
  }),
  'resigning ends the frames, and has words': signedIn((_, tablee, _) async {
    final match = await tablee.match('corners'), narrator = await tablee.texts();
    expect(narrator.outcome(match.frame), null);
    final last = await match.resign();
    expect(await match.frames.map((frame) => frame.version).toList(), [0, 1]);
    expect(narrator.outcome(last), narrator.texts.outcomes['forfeit']!);
    await fails<MatchOverException>(match.resign);
  }),
  'closing one live match leaves another on the same id': signedIn((_, tablee, server) async {
    final closed = await tablee.match('corners'), kept = await tablee.match('corners');
    closed
      ..close()
      ..close();
    server.step('corners');
    expect(await closed.frames.length, 0);
    expect(await kept.frames.take(2).map((frame) => frame.version).toList(), [0, 1]);
    kept.close();
    await pass();
    expect([...server.heard.skip(2).map((message) => message.type)], ['subscribe', 'unsubscribe']);
  }),
  'a rewind drops the frames that wait': signedIn((_, tablee, server) async {
    final match = await tablee.match('corners');
    final first = match.frame, rewinds = collect(match.rewinds);
    await pass();
    server
      ..step('corners')
      ..step('corners')
      ..push(const RewoundMessage(match: 'corners', version: 0))
      ..push(FrameMessage(frame: first));
    await pass();
    final frames = collect(match.frames);
    await pass();
    expect([rewinds, frames], List.filled(2, [first]));
  }),
  'time left follows the server, whatever the device says': signedIn((phone, tablee, server) async {
    final match = await tablee.match('carrefour_time_out');
    final turn = match.timeLeft()!;
    check(turn > Duration.zero && turn.inSeconds <= match.frame.turnSeconds, turn);
    phone.skew = const Duration(days: 400);
    tablee.wake();
    await pass();
    check(tablee.now() == testTime());

    final renewed = testTime().add(const Duration(seconds: 30));
    server.push(DeadlineMessage(match: match.id, version: match.frame.version, deadline: renewed));
    await match.changes.first;
    expect(match.timeLeft()?.inSeconds, 30);
    await pass(31);
    check(match.timeLeft() == Duration.zero);
  }),
};

final moves = {
  'a move outlives its screen, and a second tap joins it': signedIn((phone, tablee, server) async {
    final match = await tablee.match('corners');
    final action = match.frame.legal.first;
    server.offline = true;
    final taps = [match.play(action), match.play(Action.fromJson(action.toJson()))];
    expect(match.pending, action);
    match.close();
    await pass(600);
    server.offline = false;
    expect([for (final frame in await Future.wait(taps)) frame.version], [1, 1]);
    expect([phone.keys('playMove'), match.pending, phone.store.values.length], [1, null, 1]);
  }),
  'a client that is closed leaves its move to the next': signedIn((phone, tablee, server) async {
    final match = await tablee.match('corners');
    server.offline = true;
    final tap = match.play(match.frame.legal.first);
    await pass(1);
    tablee.close();
    await fails<ClientClosedException>(() => tap);
    await fails<ClientClosedException>(tablee.api.getMe);
    server.offline = false;
    final again = await (phone.tablee = phone.launch()).match('corners');
    await pass();
    check(again.frame.version > 0);
    expect(phone.keys('playMove'), 1);
  }),
  'a move waits for Retry-After, even if the app wakes': signedIn((phone, tablee, server) async {
    final match = await tablee.match('corners'), began = testTime();
    server.intercept = (_) => answer('Slow down', 429, {'retry-after': '30'});
    final tap = match.play(match.frame.legal.first);
    await pass(1);
    server.intercept = (_) => null;
    tablee.wake();
    await tap;
    expect(testTime().difference(began).inSeconds, 30);
  }),
  'a move that cannot be stored is not sent': signedIn((phone, tablee, _) async {
    final match = await tablee.match('corners');
    phone.store.locked = true;
    await fails<StateError>(() => match.play(match.frame.legal.first));
    expect([phone.sent('playMove').length, match.pending], [0, null]);
  }),
  for (final same in [true, false])
    'a move takes a new token only if it is its own player\'s ($same)': signedIn((
      phone,
      tablee,
      server,
    ) async {
      final match = await tablee.match('corners');
      final id = same ? match.frame.seats[0].player : 'somebody else';
      final player = {...(await tablee.api.getMe()).toJson(), 'id': id};
      server.intercept =
          (request) =>
              request.operation == 'logIn'
                  ? answer({'token': 'next', 'player': player})
                  : answer('', 502);
      final tap = match.play(match.frame.legal.first)..ignore();
      final erasing = fails<UnreachableException>(tablee.api.deleteMe);
      await pass(1);
      await tablee.api.logIn(const Credentials(username: 'leo', password: 'a long phrase'));
      await erasing;
      server.intercept = (_) => null;
      await (same ? tap : fails<UnauthenticatedException>(() => tap));
      bool isNext(ApiRequest request) => request.headers['Authorization'] == 'Bearer next';
      expect(
        [phone.sent('playMove').any(isNext), phone.sent('deleteMe').any(isNext)],
        [same, false],
      );
      expect(phone.store.values, {'tablee.token': 'next'});
    }),
  'logging out forgets the token and the moves': signedIn((phone, tablee, server) async {
    final match = await tablee.match('corners');
    server.intercept = (request) => request.operation == 'playMove' ? answer('', 502) : null;
    final tap = fails<UnauthenticatedException>(() => match.play(match.frame.legal.first));
    await pass(1);
    await tablee.api.logOut();
    await tap;
    expect([tablee.state, match.error?.code], ['signedOut', 'unauthenticated']);
    expect([phone.store.values.length, await tablee.restore()], [0, null]);
  }),
};

final connection = {
  'a silent socket is dropped after 45 s, or 4 s after a wake': signedIn((_, tablee, server) async {
    server.deadSockets = 1;
    await pass(44);
    expect(server.sockets, 1);
    await pass(2);
    expect([server.sockets, tablee.state], [2, 'online']);
    tablee.wake();
    await pass(5);
    expect(server.sockets, 2);
    server.deadSockets = 2;
    tablee.wake();
    await pass(5);
    expect([server.sockets, tablee.state], [3, 'online']);
  }),
  'a heartbeat that is ahead fetches the lost frame': signedIn((_, tablee, server) async {
    final match = await tablee.match('corners');
    await pass();
    server
      ..deadSockets = 1
      ..step('corners');
    await pass();
    server
      ..deadSockets = 0
      ..push(const HeartbeatMessage(versions: {'corners': 1}));
    await pass();
    expect(match.frame.version, 1);
  }),
  'pauses double up to a limit, and are spread out': signedIn((phone, tablee, server) async {
    final match = await tablee.match('corners'), tries = <DateTime>[];
    server.intercept = (_) {
      tries.add(testTime());
      // A socket that opened again would cut a pause short.
      server.push(const HeartbeatMessage(versions: {'corners': 0}));
      return tries.length < 30 ? answer('', 502) : null;
    };
    await match.play(match.frame.legal.first);
    final pauses = [for (var i = 1; i < 30; i++) tries[i].difference(tries[i - 1]).inMilliseconds];
    for (final (i, pause) in pauses.indexed) {
      final longest = i < 5 ? 400 << i : 10000;
      check(pause >= longest / 2 && pause <= longest, pauses);
    }
    check(pauses.skip(5).toSet().length > 10, pauses);
  }),
  'asleep, it does not even poll': signedIn((phone, tablee, server) async {
    final match = await tablee.match('corners'), states = collect(tablee.states);
    server
      ..blocksSockets = true
      ..offline = true
      ..offline = false;
    await pass(5);
    tablee.sleep();
    final before = [server.requests.length, server.sockets];
    server.step('corners');
    await pass(600);
    expect([server.requests.length, server.sockets], before);
    expect(states, ['online', 'connecting', 'offline', 'polling', 'asleep']);
    tablee.wake();
    await pass(5);
    expect([match.frame.version, match.state], [1, 'polling']);
  }),
  'an app that is too old is refused until it wakes': signedIn((_, tablee, server) async {
    server
      ..intercept = ((_) => answer(jsonDecode(sampleProblems['upgrade_required']!) as Object, 403))
      ..offline = true;
    await pass(5);
    final sockets = server.sockets;
    await pass(200);
    expect([tablee.state, server.sockets, await tablee.isSignedIn()], ['refused', sockets, true]);
    check(tablee.refusal?.storeUrl != null);
    server
      ..intercept = ((_) => null)
      ..offline = false;
    tablee.wake();
    await pass();
    expect([tablee.state, tablee.refusal], ['online', null]);
  }),
  'a message that cannot be read is never fatal': signedIn((_, tablee, server) async {
    await tablee.match('corners');
    final messages = collect(tablee.messages);
    server
      ..push(const UnknownServerMessage({}))
      ..push(const FrameMessage(frame: UnknownFrame({'game': 'go'})))
      ..push(const UnknownServerMessage({'type': 'weather'}));
    await pass();
    expect([messages.last.type, server.sockets], ['weather', 1]);
  }),
};

final calls = {
  'the stored token is used again, once the store can be read': signedIn((phone, tablee, _) async {
    tablee.close();
    phone.store.locked = true;
    await fails<StateError>((phone.tablee = phone.launch()).signInAsGuest);
    phone.store.locked = false;
    await phone.tablee.signInAsGuest();
    expect(phone.sent('createGuest').length, 1);
  }),
  'two sign-ins at once make one guest': () async {
    final phone = Phone();
    await Future.wait([phone.tablee.signInAsGuest(), phone.tablee.signInAsGuest()]);
    expect(phone.sent('createGuest').length, 1);
    phone.tablee.close();
  },
  'another bearer never changes the token': signedIn((phone, tablee, server) async {
    phone.store.values['tablee.token'] = 'untouched';
    await tablee.apiWith('a-key').signInFromServer(const ExternalAccount(externalId: '7'));
    server.fail('getMe', 'unauthenticated');
    await fails<UnauthenticatedException>(tablee.apiWith('a-key').getMe);
    expect(phone.sent('signInFromServer').single.headers['Authorization'], 'Bearer a-key');
    expect([phone.store.values['tablee.token'], await tablee.isSignedIn()], ['untouched', true]);
  }),
  'a wrong password does not sign out': signedIn((_, tablee, server) async {
    server.fail('register', 'unauthenticated');
    const account = Registration(username: 'zoe', password: 'wrong');
    await fails<UnauthenticatedException>(() => tablee.api.register(account));
    check(await tablee.isSignedIn());
  }),
  'a request gives up after five tries, and keeps the token': signedIn((
    phone,
    tablee,
    server,
  ) async {
    for (final fault in [
      () => Completer<ApiResponse>().future,
      () => answer({'hotel': 'wifi'}),
    ]) {
      server
        ..requests.clear()
        ..intercept = (_) => fault();
      await fails<UnreachableException>(() => tablee.api.createLobby(const NewCarrefourLobby()));
      expect([phone.sent('createLobby').length, phone.keys('createLobby')], [5, 1]);
      await fails<UnreachableException>(tablee.signInAsGuest);
      check(await tablee.isSignedIn());
    }
  }),
  'a request names the app and escapes its values': signedIn((phone, tablee, _) async {
    await tablee.api.getWord('a b/é?');
    await tablee.api.listMatches(status: ['playing', 'paused'], myTurn: true, cursor: 'a&b');
    final word = phone.sent('getWord').single;
    expect('${word.url}', 'http://fake/api/v1/words/a%20b%2F%C3%A9%3F');
    expect(word.headers, {'Accept-Language': 'en', 'App-Id': 'kittens', 'App-Version': '1.2.0'});
    expect(phone.sent('listMatches').single.url.queryParametersAll, {
      'cursor': ['a&b'],
      'status': ['playing', 'paused'],
      'my_turn': ['true'],
    });
  }),
  'a list is read to its end on the same host': signedIn((phone, tablee, server) async {
    final last = await tablee.api.listEmotes();
    server.intercept = (_) => answer(last);
    const next = 'http://elsewhere.invalid/api/v1/emotes?cursor=x%3D';
    final all = await tablee.api.all(EmotePage(results: last.results, next: next)).toList();
    expect(all, [...last.results, ...last.results]);
    expect('${phone.sent('next').single.url}', 'http://fake/api/v1/emotes?cursor=x%3D');
  }),
  'an address with no scheme is refused': () async {
    await fails<ArgumentError>(() => Tablee('play.example.org', transport: Server()));
  },
};

final screens = {
  'a lobby gives its match once it is dealt': signedIn((_, tablee, server) async {
    final lobby = await tablee.lobby('ours');
    final waiting = lobby.match();
    final dealt = {...lobby.value.toJson(), 'status': 'playing', 'match': 'corners'};
    server.push(LobbyMessage(lobby: Lobby.fromJson(dealt)));
    expect([(await waiting).id, lobby.value], ['corners', dealt]);
  }),
  'a lobby that is lost says why': signedIn((_, tablee, server) async {
    final lobby = await tablee.lobby('ours');
    final changes = collect(lobby.changes), waiting = fails<NotFoundException>(lobby.match);
    server.push(const ErrorMessage(code: 'not_found', detail: 'No.', lobby: 'ours'));
    await waiting;
    expect(changes.length, 1);
  }),
  'the home screen is read once for a burst of changes': signedIn((phone, tablee, server) async {
    final home = await tablee.home(), slow = Completer<ApiResponse>();
    await pass();
    final values = collect(home.values), before = phone.sent('getHome').length;
    server.intercept = (_) => slow.future;
    List.filled(10, const HomeChangedMessage()).forEach(server.push);
    await pass(1);
    final empty = home.value.toJson().map((name, _) => MapEntry(name, const <Object>[]));
    slow.complete(answer(empty));
    await pass();
    expect([phone.sent('getHome').length - before, values.length, home.value], [2, 2, empty]);
  }),
  'a hint is for the frame on screen, and an analysis is asked for until it is ready': signedIn((
    _,
    tablee,
    server,
  ) async {
    final match = await tablee.match('insertion');
    final statuses = ['pending', 'pending', 'ready'];
    final lists = {for (final name in ['turns', 'moments', 'luck', 'seats']) name: <Object>[]};
    server.intercept = (request) => switch (request.operation) {
      'takeHint' => answer({'action': {'type': 'pass'}, 'reason': request.body, 'version': 0}),
      'getAnalysis' => answer({'match': 'm', 'game': 'g', 'status': statuses.removeAt(0), ...lists}),
      _ => null,
    };
    check((await match.hint()).reason.contains(match.frame.stamp));
    expect([(await tablee.analysis(match.id)).status, statuses.length], ['ready', 0]);
  }),
  'a notice is filled in once': signedIn((_, tablee, server) async {
    final texts = (await tablee.api.getTexts()).toJson();
    server.answers['getTexts'] = Texts.fromJson({
      ...texts,
      'notices': {'invited': '{name}: {game}'},
    });
    final narrator = await tablee.texts();
    expect(narrator.notice('invited', {'name': '{game}', 'game': 'Go'}), '{game}: Go');
    expect(narrator.notice('meteor', {}), null);
  }),
  'the fake server refuses with any code, and names a mistake': signedIn((_, tablee, server) async {
    for (final code in sampleProblems.keys) {
      List.filled(5, code).forEach((code) => server.fail('getConfig', code));
      for (var refused = 0; refused < 5; refused += server.requests.length) {
        server.requests.clear();
        expect((await fails<TableeException>(tablee.api.getConfig)).code, code);
      }
    }
    await fails<ArgumentError>(() => server.fail('playmove', 'match_over'));
    await fails<ArgumentError>(() => server.step('nowhere'));
  }),
};

// The conformance suite's driver. sdk/conformance.md describes its protocol.
import 'dart:convert';
import 'dart:io';

import 'package:tablee/io.dart';
import 'package:tablee/tablee.dart';

typedef Json = Map<String, Object?>;

Future<void> main() async {
  stdout.encoding = utf8;
  final driver = Driver();
  await for (final line in const LineSplitter().bind(utf8.decoder.bind(stdin))) {
    driver.begin(jsonDecode(line) as Json);
  }
  exit(0);
}

void say(Json line) => stdout.writeln(jsonEncode(line));

class Driver {
  late final Tablee tablee;
  late LiveTournament tournament;
  late final narrator = tablee.texts();
  final matches = <String, LiveMatch>{};

  void begin(Json command) async {
    try {
      say({'id': command['id'], 'ok': await obey(command)});
    } on TableeException catch (error) {
      final known = error is! UnknownException;
      say({
        'id': command['id'],
        'error': {'code': error.code, 'known': known, 'detail': error.detail},
      });
    }
  }

  Future<Object?> obey(Json command) async {
    String text(String field) => command[field] as String;
    Json object(String field) => command[field] as Json;
    LiveMatch match() => matches[text('match')]!;

    switch (text('do')) {
      case 'open':
        return open(command);
      case 'sign_in':
        return tablee.api.createGuest(body: NewGuest(name: text('name')));
      case 'log_in':
        return tablee.api.logIn(Credentials.fromJson(command));
      case 'get_me':
        return tablee.api.getMe();
      case 'create_lobby':
        return tablee.api.createLobby(NewLobby.fromJson(object('body')));
      case 'add_bot':
        return tablee.api.addBot(text('lobby'), NewBot.fromJson(object('body')));
      case 'start_match':
        return tablee.api.startMatch(text('lobby'));
      case 'follow_match':
        await followMatch(text('match'));
      case 'follow_lobby':
        final lobby = await tablee.lobby(text('lobby'));
        lobby.values.listen((value) => say({'event': 'lobby', 'lobby': value}));
        tellLoss(text('lobby'), lobby);
      case 'follow_tournament':
        tournament = await tablee.tournament(text('tournament'));
        tournament.values.listen((value) => say({'event': 'tournament', 'tournament': value}));
        tellLoss(text('tournament'), tournament);
      case 'next_match':
        return (await tournament.match())?.id;
      case 'follow_home':
        (await tablee.home()).values.listen((value) => say({'event': 'home', 'home': value}));
      case 'close_match':
        match().close();
      case 'play':
        await match().play(switch (command['index']) {
          final int index => match().frame.legal[index],
          _ => Action.fromJson(object('action')),
        });
      case 'time_left':
        if (match().timeLeft() case final left?) return left.inMilliseconds / 1000;
      case 'words':
        final frame = Frame.fromJson(object('frame')), texts = await narrator;
        return [for (final event in frame.events) texts.event(event, frame)];
      case 'sleep':
        tablee.sleep();
      case 'wake':
        tablee.wake();
      case final name:
        throw ArgumentError('No command is named $name.');
    }
    return null;
  }

  Future<Json> open(Json command) async {
    Duration wait(String name) => Duration(milliseconds: (command['timing'] as Json)[name] as int);

    tablee = Tablee(
      command['origin'] as String,
      store: FileStore(command['store'] as String),
      language: command['language'] as String,
      clock: () => DateTime.now().add(Duration(seconds: command['skew'] as int)),
      timing: Timing(
        answerWithin: wait('answer_within'),
        longestSilence: wait('longest_silence'),
        firstPause: wait('first_pause'),
        longestPause: wait('longest_pause'),
        pollEvery: wait('poll_every'),
      ),
    );
    tablee.states.listen((state) {
      final name = state == ConnectionStatus.signedOut ? 'signed_out' : state.name;
      say({'event': 'status', 'status': name});
    });
    return {'signed_in': await tablee.isSignedIn()};
  }

  Future<void> followMatch(String id) async {
    final match = matches[id] = await tablee.match(id);
    match.frames.listen((frame) {
      final unknown = [for (final event in frame.events.whereType<UnknownEvent>()) event.type];
      say({'event': 'frame', 'frame': frame, 'unknown': unknown});
    });
    tellLoss(id, match);
  }

  void tellLoss(String id, Live live) => live.changes.listen((_) {
    if (live.error case final error?) say({'event': 'lost', 'id': id, 'code': error.code});
  });
}
